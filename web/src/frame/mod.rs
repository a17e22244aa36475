//! What stands around every view: the navigation, the two sheets, and their absence in a frame.

mod embed;
mod embedded;
mod game;
mod header;
mod more;
mod navigation;
mod present;
mod save_animation;
mod share;
mod sheet;

use embedded::EmbeddedFooter;
use game::GameSheet;
use header::Header;
use more::MoreSheet;
use navigation::{Destinations, SectionBar};
use present::Presenting;
use share::ShareSheet;
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::settings::Embed;
use tchoukaillon_app::{App, Sheet};
use yew::prelude::*;

use crate::components::{BringBack, LinkFaults, Reminder};
use crate::hooks::{use_autoplay, use_text};
use crate::pages;

#[derive(Properties)]
pub struct FrameProps {
    pub app: App,
}

/// It is only ever given a new state, and comparing two would cost more than drawing.
impl PartialEq for FrameProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[component]
pub fn Frame(FrameProps { app }: &FrameProps) -> Html {
    let (text, shell, here) = (use_text(), &app.shell, app.page.route());
    use_autoplay();
    let is_embedded = shell.settings.is_embedded();
    let is_board_alone = shell.settings.embed == Embed::Board && here.view().can_stand_alone();
    let destinations = (!is_embedded && !shell.is_presenting).then(|| Destinations::of(app));
    let class = classes!(
        "app",
        is_embedded.then_some("embedded"),
        is_board_alone.then_some("board-alone"),
        shell.is_presenting.then_some("presenting")
    );
    html! {
        <div {class}>
            if let Some(destinations) = destinations.clone() {
                <Header {destinations} />
            }
            <Reminder is_above=true />
            <main class={<&str>::from(here.view())} tabindex="-1">
                if destinations.is_none() {
                    <h1 class="unseen">{text.brand()}</h1>
                }
                <LinkFaults />
                {pages::view(&app.page)}
                <BringBack here={here.clone()} />
                if shell.is_presenting {
                    <Presenting />
                }
            </main>
            <Reminder is_above=false />
            if let Some(destinations) = destinations {
                <SectionBar {destinations} />
            }
            if is_embedded {
                <EmbeddedFooter {here} {is_board_alone} is_playing={app.page.is_playing()} />
            }
            if shell.sheet == Some(Sheet::Share) {
                <ShareSheet app={app.at_rest()} />
            }
            if let (Some(Sheet::Game), Page::Kalah(model)) = (shell.sheet, &app.page) {
                <GameSheet model={model.clone()} />
            }
            if shell.sheet == Some(Sheet::More) {
                <MoreSheet page={app.page.clone()} />
            }
        </div>
    }
}

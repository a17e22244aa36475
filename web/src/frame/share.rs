//! Share: the link, and what else can be taken away from a view.

use tchoukaillon_app::App;
use tchoukaillon_app::pages::Page;
use yew::prelude::*;

use super::embed::EmbedChoices;
use super::game::CopyMoves;
use super::save_animation::SaveAnimation;
use super::sheet::{Fold, Sheet};
use crate::board::BoardView;
use crate::components::{Button, Icon, use_tray};
use crate::hooks::{use_dispatcher, use_text};
use crate::i18n::Text;
use crate::pages;
use crate::platform::{history, navigator};

fn link(text: Text, app: &App) -> String {
    history::url(&app.address().shared(text.0).query())
}

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    /// With no stone in flight.
    pub app: App,
}

#[component]
pub fn ShareSheet(ShareProps { app }: &ShareProps) -> Html {
    let (text, dispatcher, tray) = (use_text(), use_dispatcher(), use_tray());
    let (picture, address) = (pages::picture(text, app), link(text, app));
    let send = dispatcher.reading(move |app| navigator::share(&link(text, app)));
    let save = dispatcher.reading(move |app| {
        let picture = pages::picture(text, &app.at_rest());
        tray.save_picture(picture.and_then(|picture| picture.png(text)));
    });
    html! {
        <Sheet title={text.share()}>
            <figure class="link-preview">
                if let Some(picture) = &picture {
                    <BoardView
                        showing={picture.showing.clone()}
                        marks={picture.marks.clone()}
                        illustrates={text.link_opens()}
                    />
                }
                <figcaption>
                    <strong>
                        {picture.as_ref().map_or_else(|| pages::title(text, &app.page), |it| it.title.clone())}
                    </strong>
                    <span class="address" translate="no">{address}</span>
                </figcaption>
            </figure>
            <div class="leading">
                <CopyLink class="primary" />
                if navigator::can_share() {
                    <Button label={text.send()} icon={Icon::Share} is_single=true on_press={send} />
                }
            </div>
            <div class="sheet-rows">
                if picture.is_some() {
                    <SaveAnimation page={app.page.clone()} />
                    <Button class="quiet" label={text.save_picture()} is_single=true on_press={save} />
                }
                if let Page::Kalah(model) = &app.page {
                    <CopyMoves model={model.clone()} />
                }
                <Fold label={text.embed()}>
                    <EmbedChoices address={app.address().shared(text.0)} />
                </Fold>
            </div>
        </Sheet>
    }
}

#[derive(Properties, PartialEq)]
pub struct CopyLinkProps {
    pub class: Classes,
}

#[component]
pub fn CopyLink(CopyLinkProps { class }: &CopyLinkProps) -> Html {
    let (text, tray) = (use_text(), use_tray());
    let on_press = use_dispatcher().reading(move |app| tray.copy(link(text, app)));
    html! { <Button class={class.clone()} label={text.copy_link()} icon={Icon::Link} {on_press} /> }
}

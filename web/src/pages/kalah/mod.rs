//! Kalah: a game on two rows, its best turn, and its review.

mod actions;
mod analysis;
mod caption;
mod choices;
mod game;
mod graph;
mod keypad;
mod moves;
mod paste;
mod practice;
mod reason;
mod record;
mod review;
mod setup;
mod title_bar;
mod way_in;
mod window;

use actions::GameButtons;
pub use actions::StartButtons;
use analysis::AnalysisCard;
use caption::CaptionView;
pub use choices::Choices;
use game::GameView;
use moves::MovesCard;
use review::{ReviewButtons, ReviewCard};
use setup::SetupCard;
use tchoukaillon_app::Action::OpenSheet;
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::pages::kalah::{Action, Caption, Kalah, Mode, SetupAction};
use tchoukaillon_app::route::KalahLayout;
use tchoukaillon_app::{App, Sheet};
use title_bar::TitleBar;
use way_in::{BeforeAGame, WaysIn};
use window::use_fitting_layout;
pub use window::use_is_wide;
use yew::prelude::*;

use crate::board::Picture;
use crate::components::{Button, nothing};
use crate::hooks::{use_dispatcher, use_player_keys, use_search, use_text};
use crate::i18n::{Sentence, Text};

#[derive(Properties, PartialEq)]
pub struct KalahProps {
    pub model: Kalah,
}

#[component]
pub fn KalahPage(KalahProps { model }: &KalahProps) -> Html {
    let (text, dispatcher, is_wide) = (use_text(), use_dispatcher(), use_is_wide());
    let hear = dispatcher.with(|(request, news)| Action::Hear(request, Box::new(news)));
    use_search(model.request(), hear);

    let open_menu = dispatcher.on(OpenSheet(Sheet::Game));
    let menu =
        html! { <Button class="quiet menu" label={text.menu_title(model)} on_press={open_menu} /> };
    let fitting = use_fitting_layout();
    let is_upright = model.layout().unwrap_or(fitting) == KalahLayout::Upright;
    let (is_before, is_reviewing) = (model.is_before_a_game(), model.review().is_some());
    let is_playing = matches!(model.mode(), Mode::Playing(_));
    let lists_moves = is_reviewing
        || is_playing && model.played().moves() > 0 && (is_wide || model.lists_moves());
    let mode = match model.mode() {
        Mode::Playing(_) if lists_moves && !is_wide => "listing",
        Mode::Playing(_) => "playing",
        Mode::SettingUp(_) => "setting-up",
        Mode::Reviewing(_) => "reviewing",
    };
    let has_long_turns = model.is_analysing() && model.staged().position().rules().has_long_turns();
    html! {
        <>
            <div class={classes!("playfield", mode, is_upright.then_some("on-end"), has_long_turns.then_some("long-turns"))}>
                if is_before {
                    <WaysIn opponent={model.opponent()} />
                } else {
                    <TitleBar model={model.clone()} menu={menu.clone()} />
                }
                <GameView model={model.clone()} {is_upright}>
                    <CaptionView model={model.clone()}>
                        if is_before && !is_wide {
                            {menu}
                        } else if let Some(is_pasting) = model.setting_up().map(|it| it.pasting.is_some()) {
                            <Button
                                class="quiet other-way"
                                label={if is_pasting { text.keypad_instead() } else { text.paste_instead() }}
                                on_press={dispatcher.on(Action::Setup(SetupAction::UsePaste(!is_pasting)))}
                            />
                        }
                    </CaptionView>
                </GameView>
                if is_reviewing {
                    <ReviewButtons model={model.clone()} />
                } else if is_playing {
                    <GameButtons model={model.clone()} />
                }
            </div>
            if model.setting_up().is_none() {
                <PlayerKeys />
            }
            <div class="aside">
                if model.setting_up().is_some() {
                    <SetupCard model={model.clone()} />
                }
                if model.is_analysing() {
                    <AnalysisCard model={model.clone()} />
                }
                if is_reviewing {
                    <ReviewCard model={model.clone()} />
                }
                if lists_moves && !model.is_practising() {
                    <MovesCard model={model.clone()} />
                }
                if !is_playing && !model.is_practising() {
                    <GameButtons model={model.clone()} />
                }
                if is_before {
                    <BeforeAGame board={model.route().board} start={model.played().game().start()} />
                }
                if is_before && is_wide {
                    <section class="card" aria-label={text.game_settings()}>
                        <Choices model={model.clone()} />
                    </section>
                }
            </div>
        </>
    }
}

/// Set up has other uses for the arrows.
#[component]
fn PlayerKeys() -> Html {
    use_player_keys(|control| Some(Action::Control(control).into()));
    nothing()
}

pub fn picture(text: Text, app: &App) -> Option<Picture> {
    let Page::Kalah(model) = &app.page else { return None };
    let (staged, player) = (model.staged(), model.staged().player());
    let position = staged.position();
    let caption = model.caption();
    let note = match caption {
        Caption::Guide { .. } | Caption::Verdict(_) => {
            let Sentence { lead, rest } = text.caption(&caption, model.opponent());
            let turn = caption.best_turn().filter(|pits| pits.len() > 1);
            text.join([lead, rest].into_iter().chain(turn.map(|pits| text.whole_turn(&pits))))
        }
        _ => text.standing(position, None),
    };
    Some(Picture {
        showing: model.showing(),
        marks: model.marks_in_full(),
        title: text.game_title(
            text.rules_title(position.rules()),
            player.step(),
            player.part() > 0,
        ),
        note,
        file_name: "tchoukaillon-kalah.png".into(),
    })
}

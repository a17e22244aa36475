//! Kalah: a game on two rows, its best turn, and its review.

mod actions;
mod analysis;
mod caption;
mod game;
mod graph;
mod moves;
mod openings;
mod record;
mod review;
mod settings;
mod setup;

use actions::GameButtons;
use analysis::AnalysisCard;
use game::GameView;
use moves::MovesCard;
use openings::BeforeAGame;
use review::{ReviewButtons, ReviewCard};
use settings::TitleBar;
use setup::SetupCard;
use tchoukaillon_app::App;
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::pages::kalah::{Action, Caption, Kalah};
use tchoukaillon_app::route::{KalahLayout, Opponent};
use yew::prelude::*;

use crate::board::Picture;
use crate::components::PartButtons;
use crate::hooks::{use_dispatcher, use_player_keys, use_search};
use crate::i18n::{Sentence, Text};

#[derive(Properties, PartialEq)]
pub struct KalahProps {
    pub model: Kalah,
}

#[component]
pub fn KalahPage(KalahProps { model }: &KalahProps) -> Html {
    let dispatcher = use_dispatcher();
    use_player_keys(|control| Some(Action::Control(control).into()));
    let hear = dispatcher.with(|(request, news)| Action::Hear(request, Box::new(news)));
    use_search(model.request(), hear);

    let is_menu_open = use_state(|| false);
    let set_menu = is_menu_open.setter();
    let (staged, is_reviewing) = (model.staged(), model.review().is_some());
    let is_idle = model.played().moves() == 0 && model.setting_up().is_none();
    let class = classes!("playfield", (model.layout() == KalahLayout::Upright).then_some("on-end"));
    html! {
        <>
            <div {class}>
                <TitleBar
                    model={model.clone()}
                    is_open={*is_menu_open}
                    on_open={move |is_open| set_menu.set(is_open)}
                />
                <GameView model={model.clone()} />
                if is_reviewing {
                    <ReviewButtons model={model.clone()} />
                } else {
                    <GameButtons model={model.clone()} />
                }
            </div>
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
                if model.played().moves() > 0 {
                    <MovesCard model={model.clone()} />
                }
                if is_reviewing {
                    <GameButtons model={model.clone()} />
                }
                if is_idle && !*is_menu_open {
                    <BeforeAGame
                        board={model.route().board}
                        start={model.played().game().start()}
                        opening={model.opening()}
                    />
                }
                <PartButtons
                    player={staged.player()}
                    moves={staged.moves()}
                    on_control={dispatcher.with(Action::Control)}
                />
            </div>
        </>
    }
}

pub fn picture(text: Text, app: &App) -> Option<Picture> {
    let Page::Kalah(model) = &app.page else { return None };
    let (staged, player) = (model.staged(), model.staged().player());
    let position = staged.position();
    // Whoever sees a picture is not "you".
    let caption = model.caption();
    let note = match caption {
        Caption::Guide { .. } | Caption::Verdict(_) => {
            let Sentence { lead, rest } = text.caption(&caption, Opponent::Friend);
            let turn = caption.best_turn().filter(|pits| pits.len() > 1);
            text.join([lead, rest].into_iter().chain(turn.map(|pits| text.whole_turn(&pits))))
        }
        _ => text.standing(position, Opponent::Friend),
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

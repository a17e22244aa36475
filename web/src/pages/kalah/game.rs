use tchoukaillon_app::pages::kalah::{Action, Kalah};
use tchoukaillon_app::route::side_name;
use tchoukaillon_stage::Marks;
use yew::prelude::*;

use super::caption::CaptionView;
use crate::board::BoardView;
use crate::hooks::{use_dispatcher, use_text};

#[derive(Properties, PartialEq)]
pub struct GameProps {
    pub model: Kalah,
}

/// The board, and its sentence.
#[component]
pub fn GameView(GameProps { model }: &GameProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let showing = model.showing();
    let badge = text.kalah_badge(model.staged().story()).filter(|_| showing.has_landed());
    html! {
        <div class="game" data-turn={model.mover().map_or("over", side_name)}>
            <BoardView
                {showing}
                marks={Marks { badge, ..model.marks() }}
                on_control={dispatcher.with(Action::Control)}
                on_tap={dispatcher.on_tap()}
                pickable={model.pickable()}
            />
            <CaptionView model={model.clone()} />
        </div>
    }
}

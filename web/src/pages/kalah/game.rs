use tchoukaillon::Pit;
use tchoukaillon_app::kalah::{hollow_at, place_of};
use tchoukaillon_app::pages::kalah::{Action, Kalah};
use tchoukaillon_app::route::side_name;
use tchoukaillon_kalah::Hollow;
use tchoukaillon_stage::{Marks, Meaning, Place};
use yew::prelude::*;

use crate::board::BoardView;
use crate::components::{Button, Narration};
use crate::hooks::{use_dispatcher, use_text};
use crate::i18n::Sentence;
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct GameProps {
    pub model: Kalah,
    /// The pit with which the best turn starts, once the player has asked.
    pub best_pit: Option<Pit>,
}

/// The board, and its sentence.
#[component]
pub fn GameView(GameProps { model, best_pit }: &GameProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let (staged, opponent) = (model.staged(), model.opponent());
    let (showing, story, mover) = (staged.showing(), staged.story(), staged.position().mover());
    let best = mover.zip(*best_pit).filter(|_| showing.motion.is_none() && showing.parts() == 0);
    let mut marks =
        Marks { badge: text.kalah_badge(story).filter(|_| showing.has_landed()), ..staged.marks() };
    marks
        .rings
        .extend(Meaning::Best.rings(best.map(|(side, pit)| place_of(Hollow::Pit(side, pit)))));

    let pick = dispatcher.with(Action::Pick);
    let on_pick =
        move |place: Place| hollow_at(place).into_iter().for_each(|hollow| pick.emit(hollow));
    let hollows = staged.position().playable().filter_map(|pit| Some(Hollow::Pit(mover?, pit)));
    let pickable: Vec<Place> = hollows.filter(|&pit| model.can_pick(pit)).map(place_of).collect();

    let sentence = match model.refused() {
        Some(hollow) => text.refusal(hollow, staged.position()),
        None => text.kalah_story(story, opponent),
    };
    let offer = if model.is_computer_waiting() {
        Some(text.let_computer_move())
    } else {
        model.is_looking_back().then(|| text.back_to_game())
    };
    // The button takes the second line's room, so that nothing under it moves.
    let sentence = if offer.is_some() { Sentence::new(sentence.lead, "") } else { sentence };
    let resume = dispatcher.with(|()| {
        screen::focus_main_board();
        Action::Resume
    });
    html! {
        <div class="game" data-turn={mover.map_or("over", side_name)}>
            <BoardView
                {showing}
                {marks}
                on_control={dispatcher.with(Action::Control)}
                on_pick={Callback::from(on_pick)}
                {pickable}
            />
            <Narration {sentence} is_quiet={staged.is_in_mid_move()}>
                if let Some(label) = offer {
                    <Button class="primary" {label} on_press={resume} />
                }
            </Narration>
        </div>
    }
}

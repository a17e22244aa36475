use tchoukaillon::{Outcome, Row};
use tchoukaillon_app::pages::try_it::{Action, Story, Try};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::{Route, View};
use tchoukaillon_app::solitaire::{Chain, StagedTurn};
use tchoukaillon_stage::{Badge, Marks, Place};
use yew::prelude::*;

use super::answer::NarratedAnswer;
use crate::board::BoardView;
use crate::components::{Button, Narration, Phrased, PlayButton, nothing};
use crate::hooks::{
    Dispatcher, use_dispatcher, use_player_keys, use_pointing, use_shell, use_text,
};
use crate::i18n::{Stones, Text, grouped};
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct GameProps {
    pub model: Try,
}

#[component]
pub fn GameView(GameProps { model }: &GameProps) -> Html {
    let (text, dispatcher, pointing) = (use_text(), use_dispatcher(), use_pointing());
    use_player_keys(|control| match control {
        Control::Previous => Some(Action::Undo.into()),
        Control::Seek(0) => Some(Action::GoBack(0).into()),
        _ => None,
    });
    let is_presenting = use_shell().is_presenting;
    let Some((game, story)) = model.game().zip(model.story()) else { return nothing() };
    let (showing, player, turn) = (game.showing(), game.player(), game.shown_turn());
    let beat = match story {
        Story::Again { stored, .. } if showing.has_landed() => Some(text.beat(stored)),
        Story::Cleared(_) => Some(text.cleared_badge()),
        _ => None,
    };
    let marks = Marks {
        badge: beat.map(|words| Badge { place: Place::STORE, words }),
        ..model.marks(&showing, pointing.pit)
    };
    let (outcome, is_playing) = match turn.outcome() {
        Outcome::Playing => ("playing", true),
        Outcome::Cleared => ("cleared", false),
        Outcome::Over(_) => ("over", false),
    };
    let is_at_start = game.moves().is_empty() && player.part() == 0;
    let has_past = showing.scene.plan.has(Place::Past);
    let show_answer = dispatcher.with(|()| {
        screen::bring_into_sight(".answer.chain h2");
        Action::ShowAnswer
    });
    html! {
        <div class="playfield" data-outcome={outcome}>
            <BoardView
                {showing}
                {marks}
                may_scroll=true
                on_control={dispatcher.with(Action::Control)}
                on_tap={dispatcher.on_tap()}
                pickable={game.pickable()}
                on_point={pointing.on_place}
            >
                if !has_past {
                    <span hidden=true data-past="" data-stones="0" />
                }
            </BoardView>
            if is_presenting && model.is_just_answered() {
                <NarratedAnswer row={game.start().clone()} />
            } else {
                <Narration
                    sentence={text.try_story(story, model.route().row.is_some())}
                    is_quiet={player.motion().is_some()}
                >
                    {offer(text, &dispatcher, model, game, story)}
                </Narration>
            }
            <div class="steps">
                <Button
                    label={text.undo()}
                    is_idle={is_at_start}
                    on_press={dispatcher.on(Action::Undo)}
                />
                <Button
                    label={text.restart()}
                    is_idle={is_at_start}
                    on_press={dispatcher.on(Action::GoBack(0))}
                />
                <Button
                    label={text.hint()}
                    is_idle={!is_playing}
                    on_press={dispatcher.on(Action::Hint)}
                />
                <Button label={text.show_answer()} on_press={show_answer} />
            </div>
            if let Some((pit, stones)) = Chain::lapping_pit(turn.row()).filter(|_| !model.is_answered()) {
                <p class="note"><Phrased text={text.would_lap(text.say(Stones(stones)), grouped(pit))} /></p>
            }
        </div>
    }
}

/// What to do next, if that is not to sow: go on with the chain, go back to a mistake, or go one better.
fn offer(
    text: Text,
    dispatcher: &Dispatcher,
    model: &Try,
    game: &StagedTurn,
    story: Story,
) -> Html {
    if model.is_in_chain() {
        let on_control = dispatcher.with(|control| {
            if control == Control::Play { Action::PlayChain } else { Action::Control(control) }
        });
        return html! { <PlayButton class="primary" is_playing={game.player().is_playing()} {on_control} /> };
    }
    let next = game
        .start()
        .winning_board()
        .and_then(|board| board.grown())
        .filter(|next| next.stones() <= Row::MAX_STONES);
    let (label, on_press) = match (story.mistake(), next) {
        (Some(mistake), _) => {
            let made = mistake.moves_before as u64;
            (text.go_back_to(grouped(made + 1)), dispatcher.on(Action::GoBack(made)))
        }
        (None, Some(next)) if matches!(story, Story::Cleared(_)) => (
            text.try_next(text.say(next)),
            dispatcher.on(tchoukaillon_app::Action::Follow(Route::start(View::Try, next))),
        ),
        (None, _) => return Html::default(),
    };
    html! { <Button class="primary" {label} {on_press} /> }
}

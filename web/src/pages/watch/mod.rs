//! Watch: a winning board sows itself into the store.

mod invitation;
mod moves;

use invitation::Invitation;
use moves::MovesCard;
use tchoukaillon::{Board, Row};
use tchoukaillon_app::App;
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::pages::watch::{Action, Story, Watch};
use tchoukaillon_app::route::{Route, View};
use tchoukaillon_app::solitaire::goes_beyond;
use tchoukaillon_stage::{Badge, MOST_PITS, Marks, Place};
use yew::prelude::*;

use super::winning;
use crate::board::{BoardView, Picture};
use crate::components::{
    CountBar, Link, Narration, Options, Panel, PartButtons, PitsField, Presets, Profile,
    StepButtons, TimelineSlider,
};
use crate::hooks::{use_dispatcher, use_player_keys, use_pointing, use_text};
use crate::i18n::{Text, plural};

/// Offered to someone who has watched a board too large to try.
const BOARD_TO_TRY: Board = Board::new(17);

#[derive(Properties, PartialEq)]
pub struct WatchProps {
    pub model: Watch,
}

#[component]
pub fn WatchPage(WatchProps { model }: &WatchProps) -> Html {
    let (text, dispatcher, pointing) = (use_text(), use_dispatcher(), use_pointing());
    use_player_keys(|control| Some(Action::Control(control).into()));
    let (start, player, story) = (model.route().board, model.player(), model.story());
    let (showing, shown_step) = (model.showing(), model.shown_step());
    let (board, moves) = (model.board_at(shown_step), start.stones());
    let beat = match story {
        Story::Again(chain) => Some(text.beat(chain)),
        Story::Cleared(_) => Some(text.cleared_badge()),
        _ => None,
    };
    let marks = Marks {
        badge: beat.map(|words| Badge { place: Place::STORE, words }),
        ..model.marks(&showing, pointing.pit)
    };
    let on_control = dispatcher.with(Action::Control);
    let has_profile = goes_beyond(start, MOST_PITS);
    let to_try = if moves <= Row::MAX_STONES { start } else { BOARD_TO_TRY };
    html! {
        <>
            <CountBar
                board={start}
                headline={text.stones_in_one_turn(plural(moves))}
            >
                <Invitation class="beside" board={start} />
            </CountBar>
            <div class={classes!("playfield", has_profile.then_some("low"))}>
                <BoardView
                    {showing}
                    {marks}
                    on_control={&on_control}
                    on_tap={dispatcher.on_tap()}
                    on_point={pointing.on_place}
                />
                <Narration sentence={text.watch_story(story)} is_quiet={player.motion().is_some()}>
                    if matches!(story, Story::Cleared(_)) {
                        <Link class="offer" to={Route::start(View::Try, to_try)}>
                            {text.now_you_try()}
                        </Link>
                    }
                </Narration>
                <div class="transport">
                    <StepButtons {player} {moves} on_control={&on_control} />
                    <div class="fine-steps">
                        <PartButtons {player} {moves} on_control={&on_control} />
                        <TimelineSlider {player} {moves} {on_control} />
                    </div>
                </div>
            </div>
            if has_profile {
                <Profile {board} resting={model.board_at(player.resting_step())} pit={model.route().pit} on_pit={dispatcher.with(Action::GoTo)} />
            }
            <Invitation class="below" board={start} />
            <div class="details">
                <Panel
                    view={View::Watch}
                    {board}
                    pointed={pointing.pit}
                    on_point={pointing.on_pit}
                />
                <Options page={Page::Watch(model.clone())} {picture}>
                    <Presets />
                    <div class="row"><PitsField board={start} /></div>
                </Options>
                <MovesCard {start} step={shown_step} />
            </div>
        </>
    }
}

fn picture((text, app): (Text, App)) -> Option<Picture> {
    let Page::Watch(model) = &app.page else { return None };
    let (start, player) = (text.winning_board_of(text.say(model.route().board)), model.player());
    let title = text.game_title(start, player.step(), player.part() > 0);
    let showing = model.showing();
    let marks = model.marks(&showing, None);
    Some(winning::picture(text, &app, (showing, marks), model.board_at(player.step()), title))
}

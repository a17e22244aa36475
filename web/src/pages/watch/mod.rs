//! Watch: a winning board sows itself into the store.

mod invitation;
mod moves;

use invitation::{Ending, Invitation};
use moves::MovesCard;
use tchoukaillon_app::App;
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::pages::watch::{Action, Story, Watch};
use tchoukaillon_app::route::View;
use tchoukaillon_app::solitaire::goes_beyond;
use tchoukaillon_stage::{Badge, MOST_PITS, Marks, Place};
use yew::prelude::*;

use super::winning;
use crate::board::{BoardView, Picture};
use crate::components::{
    CountBar, Narration, Panel, PartButtons, Phrased, PitsField, Presets, Profile, StepButtons,
    TimelineSlider,
};
use crate::hooks::{use_dispatcher, use_player_keys, use_pointing, use_text};
use crate::i18n::{Text, plural};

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
    let is_cleared = matches!(story, Story::Cleared(_));
    let beat = if is_cleared {
        Some(text.cleared_badge())
    } else {
        model.chain().map(|chain| text.beat(chain))
    };
    let marks = Marks {
        badge: beat.map(|words| Badge { place: Place::STORE, words }),
        ..model.marks(&showing, pointing.pit)
    };
    let on_control = dispatcher.with(Action::Control);
    let has_profile = goes_beyond(start, MOST_PITS);
    html! {
        <>
            <CountBar
                board={start}
                headline={text.stones_in_one_turn(plural(moves))}
            >
                <Invitation class="beside" board={start} />
            </CountBar>
            <div class={classes!("playfield", has_profile.then_some("low"), is_cleared.then_some("cleared"))}>
                <BoardView
                    {showing}
                    {marks}
                    on_control={&on_control}
                    on_tap={dispatcher.on_tap()}
                    on_point={pointing.on_place}
                />
                <Narration sentence={text.watch_story(story)} is_quiet={player.motion().is_some()}>
                    if is_cleared {
                        <Ending board={start} />
                    } else if moves > 0 {
                        <p class="the-rule"><Phrased text={text.the_rule()} /></p>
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
                <div class="options">
                    <Presets />
                    <div class="row"><PitsField board={start} /></div>
                </div>
                <MovesCard {start} step={shown_step} />
            </div>
        </>
    }
}

pub fn picture(text: Text, app: &App) -> Option<Picture> {
    let Page::Watch(model) = &app.page else { return None };
    let (start, player) = (text.winning_board_of(text.say(model.route().board)), model.player());
    let title = text.game_title(start, player.step(), player.part() > 0);
    let showing = model.showing();
    let marks = model.marks(&showing, None);
    Some(winning::picture(text, app, (showing, marks), model.board_at(player.step()), title))
}

//! Build: a winning board grows backwards.

use tchoukaillon::Board;
use tchoukaillon_app::App;
use tchoukaillon_app::course::why;
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::pages::build::{Action, Build};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::{Route, View};
use tchoukaillon_app::solitaire::{BoardRow, BoardStack, goes_beyond};
use tchoukaillon_stage::MOST_PITS;
use yew::prelude::*;

use super::winning;
use crate::board::{BoardView, Picture};
use crate::components::{
    Button, Checkbox, CountBar, Link, Narration, Panel, PitsField, PlayButton, Presets, Profile,
    Stack, WhyLink,
};
use crate::hooks::{use_dispatcher, use_player_keys, use_pointing, use_shell, use_text};
use crate::i18n::{Text, plural};

/// How many of the latest boards are listed.
const RECENT_BOARDS: u64 = 8;

#[derive(Properties, PartialEq)]
pub struct BuildProps {
    pub model: Build,
}

#[component]
pub fn BuildPage(BuildProps { model }: &BuildProps) -> Html {
    let (text, dispatcher, pointing) = (use_text(), use_dispatcher(), use_pointing());
    use_player_keys(|control| {
        (!matches!(control, Control::Seek(_))).then(|| Action::Control(control).into())
    });
    let (built, board, player) = (model.board(), model.shown_board(), model.player());
    let on_control = dispatcher.with(Action::Control);
    // Settled on arrival, so that Add a stone holds still as the board outgrows its pits.
    let is_low = goes_beyond(model.opened_at(), MOST_PITS);
    html! {
        <>
            <CountBar board={built} headline={text.stones_built(plural(built.stones()))} />
            <div class={classes!("playfield", is_low.then_some("low"))}>
                <BoardView
                    showing={model.showing()}
                    marks={model.marks(pointing.pit)}
                    on_control={&on_control}
                    on_tap={dispatcher.on_tap()}
                    pickable={model.pickable()}
                    has_single_taps={model.asks_first()}
                    on_point={pointing.on_place}
                />
                <Narration
                    sentence={text.build_story(model.story())}
                    is_quiet={player.motion().is_some()}
                />
                <div class="transport">
                    <div class="steps">
                        <Button
                            label={text.remove_stone()}
                            is_idle={built.stones() == 0}
                            on_press={on_control.reform(|()| Control::Previous)}
                        />
                        <Button
                            class="primary"
                            label={text.add_stone()}
                            on_press={on_control.reform(|()| Control::Next)}
                        />
                        <PlayButton class="round" is_playing={player.is_playing()} {on_control} />
                    </div>
                    <div class="row">
                        <Checkbox
                            label={text.ask_first()}
                            is_checked={model.asks_first()}
                            on_change={dispatcher.with(Action::AskFirst)}
                        />
                        <Link
                            class="button quiet"
                            to={Route::start(View::Watch, built)}
                            action={tchoukaillon_app::Action::WatchItClear}
                        >
                            {text.watch_it_clear()}
                        </Link>
                    </div>
                </div>
            </div>
            if goes_beyond(board, MOST_PITS) {
                <Profile {board} resting={Board::new(player.resting_step())} />
            }
            <div class={classes!("details", model.asks_first().then_some("unspoiled"))}>
                <Panel
                    view={View::Build}
                    {board}
                    pointed={pointing.pit}
                    on_point={pointing.on_pit}
                />
                <div class="options">
                    <Presets />
                    <div class="row"><PitsField board={built} /></div>
                </div>
                <RecentBoards newest={board} />
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct RecentProps {
    newest: Board,
}

#[component]
fn RecentBoards(&RecentProps { newest }: &RecentProps) -> Html {
    let (text, shell) = (use_text(), use_shell());
    let stack = use_memo(newest, |newest| {
        let counts = newest.stones().saturating_sub(RECENT_BOARDS - 1)..=newest.stones();
        BoardStack::of(counts.map(Board::new), &shell.cache)
    });
    let on_choose = use_dispatcher().with(tchoukaillon_app::Action::ChooseBoard);
    html! {
        <section class="card stacked" aria-label={text.boards_so_far()}>
            <h2>{text.boards_so_far()}</h2>
            <Stack
                {stack}
                current={newest}
                name={move |row: BoardRow| text.open_board(text.say(row.board))}
                {on_choose}
            />
            <WhyLink lesson={&why::UNIQUE} board={newest} />
        </section>
    }
}

pub fn picture(text: Text, app: &App) -> Option<Picture> {
    let Page::Build(model) = &app.page else { return None };
    let (board, drawn) = (model.board(), (model.showing(), model.marks(None)));
    Some(winning::picture(text, app, drawn, board, text.winning_board_of(text.say(board))))
}

//! Your games: the list alone, for whatever holds it.

use std::cmp::Reverse;

use tchoukaillon_app::Action;
use tchoukaillon_app::route::{Address, Route};
use tchoukaillon_app::saved::{LISTED_GAMES, SavedGame};
use tchoukaillon_app::settings::Settings;
use yew::prelude::*;

use crate::components::button::Button;
use crate::components::icon::Icon;
use crate::components::nothing;
use crate::components::prose::Phrased;
use crate::components::small_board::SmallBoard;
use crate::hooks::{on_plain_click, use_dispatcher, use_shell, use_text};
use crate::i18n::grouped;
use crate::platform::clock;

#[derive(Properties, PartialEq)]
pub struct YourGamesProps {
    /// Called when a game is opened, so that whatever holds the list can close.
    pub on_open: Callback<()>,
}

#[component]
pub fn YourGames(YourGamesProps { on_open }: &YourGamesProps) -> Html {
    let (text, shell) = (use_text(), use_shell());
    let games = &shell.keeper.saved().games;
    // A game that was just deleted keeps its place, so no other moves under a second tap.
    let kept = games.newest_first().take(LISTED_GAMES).map(|game| (game, false));
    let mut rows: Vec<_> = kept.chain(shell.deleted.iter().map(|game| (game, true))).collect();
    rows.sort_by_key(|&(game, _)| Reverse((game.played(), game.link())));
    html! {
        <div class="your-games">
            if rows.is_empty() {
                <p><Phrased text={text.no_games()} /></p>
            } else {
                <ol>
                    for (game, is_deleted) in rows {
                        <GameRow
                            key={game.id()}
                            game={game.clone()}
                            {is_deleted}
                            settings={shell.settings}
                            {on_open}
                        />
                    }
                </ol>
            }
            <p class="note"><Phrased text={text.games_listed(grouped(LISTED_GAMES as u64))} /></p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct GameRowProps {
    game: SavedGame,
    is_deleted: bool,
    /// Not read from the shell, which would draw every row again at each move.
    settings: Settings,
    on_open: Callback<()>,
}

#[component]
fn GameRow(props: &GameRowProps) -> Html {
    let &GameRowProps { ref game, is_deleted, settings, ref on_open } = props;
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let Some(route) = game.route() else { return nothing() };
    let (position, has_moves) = (route.game.position(), route.game.moves().len() > 0);
    let date = game.played().map(|time| clock::date(time, text.0));
    let (open, on_open) = (Action::Continue(Route::Kalah(route.clone())), on_open.clone());
    let open = dispatcher.on(open);
    let onclick = on_plain_click(move || {
        open.emit(());
        on_open.emit(());
    });
    let href = Address { route: Route::Kalah(route.clone()), settings }.query();
    let (rules, opponent) =
        (text.rules_title(position.rules()), text.opponent_name(route.opponent));
    let summary = html! {
        <>
            <SmallBoard {position} />
            <strong>{if is_deleted { text.game_deleted() } else { text.game_result(&route) }}</strong>
            {" "}<span><Phrased text={text.rules_and_opponent(rules, opponent)} /></span>
            {" "}<span>{date}</span>
        </>
    };
    let (label, icon, action) = match is_deleted {
        true => (text.restore_game(), None, Action::RestoreGame(game.clone())),
        false => (text.delete_game(), Some(Icon::Delete), Action::DeleteGame(game.clone())),
    };
    let class = classes!("quiet", icon.map(|_| "round"));
    html! {
        <li>
            if is_deleted {
                <div class="game-summary deleted">{summary}</div>
            } else {
                <a class="game-summary" {href} {onclick} data-game={has_moves.then(|| game.link().to_owned())}>
                    {summary}
                </a>
            }
            <Button {class} {label} {icon} is_single=true on_press={dispatcher.on(action)} />
        </li>
    }
}

//! Try: the user chooses the pits. Nothing gives the answer away until they ask.

mod answer;
mod clues;
mod editor;
mod game;
mod own_row;

use game::GameView;
use own_row::OwnRow;
use tchoukaillon::Row;
use tchoukaillon_app::App;
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::pages::try_it::Try;
use tchoukaillon_app::solitaire::StackLine;
use tchoukaillon_app::timeline::Timeline;
use yew::prelude::*;

use crate::board::Picture;
use crate::components::{CountBar, Presets, SaveMoves, stack_png, too_many_stones};
use crate::hooks::use_text;
use crate::i18n::{Text, grouped, plural};
use crate::platform::canvas::Png;

#[derive(Properties, PartialEq)]
pub struct TryProps {
    pub model: Try,
}

#[component]
pub fn TryPage(TryProps { model }: &TryProps) -> Html {
    let text = use_text();
    let route = model.route();
    let headline = match route.row {
        Some(_) => text.stones_in_your_row(plural(route.board.stones())),
        None => text.stones_to_clear(plural(route.board.stones())),
    };
    html! {
        <>
            <CountBar board={route.board} {headline} limit={Row::MAX_STONES} />
            if model.game().is_some() {
                <GameView model={model.clone()} />
            } else {
                <p class="alert" role="alert">
                    {too_many_stones(text, route.board, Row::MAX_STONES)}
                </p>
            }
            <OwnRow model={model.clone()} />
            <div class="options">
                <Presets limit={Row::MAX_STONES} />
                if model.game().is_some_and(|game| !game.moves().is_empty()) {
                    <SaveMoves picture={moves_picture} />
                }
            </div>
        </>
    }
}

pub fn picture(text: Text, app: &App) -> Option<Picture> {
    let Page::Try(model) = &app.page else { return None };
    let (route, game) = (model.route(), model.game()?);
    let start = if route.row.is_some() {
        text.row_of(text.say(route.board))
    } else {
        text.winning_board_of(text.say(route.board))
    };
    let showing = game.showing();
    Some(Picture {
        marks: model.marks(&showing, None),
        showing,
        title: text.game_title(start, game.player().step(), game.player().part() > 0),
        note: String::new(),
        file_name: format!("tchoukaillon-{}.png", route.board.stones()),
    })
}

fn moves_picture((text, app): (Text, App)) -> Option<Png> {
    let Page::Try(model) = &app.page else { return None };
    let game = model.game().filter(|game| !game.moves().is_empty())?;
    let (start, made) = (game.start(), game.player().step());
    let steps = Timeline(made).pictured(made);
    let title =
        text.moves_range(text.row_title(start), grouped(steps.start + 1), grouped(steps.end));
    let name = format!("tchoukaillon-{}-moves.png", start.stones());
    stack_png(text, &StackLine::of_turn(start, game.moves(), steps), &title, name)
}

//! Knuth's array: finding a number's place, or a place's number.

use tchoukaillon::{Board, CountError, Place, Sequence, parse_count};
use tchoukaillon_app::pages::sequences::{Action, SURELY_ON_A_SHEET, place_in_reach};
use tchoukaillon_app::route::{ARRAY_LINES, Route, SequencesRoute, View};
use yew::prelude::*;

use super::array_grid::ArrayGrid;
use super::catalogue::SequenceLink;
use crate::components::{Field, Link, Phrased, count_between};
use crate::hooks::{use_dispatcher, use_text};
use crate::i18n::{Text, grouped};

#[derive(Properties, PartialEq)]
pub struct ArrayCardProps {
    pub route: SequencesRoute,
    pub places_chosen: u64,
}

#[component]
pub fn ArrayCard(&ArrayCardProps { ref route, places_chosen }: &ArrayCardProps) -> Html {
    let (text, dispatcher, place) = (use_text(), use_dispatcher(), route.place);
    let (number, Place { row, column }) = (place.number().unwrap_or_default(), place);
    let its_board = Board::new(number);
    let line = |label: String, line: u64, action: fn(u64) -> Action| {
        let on_commit = dispatcher.with(move |line: u64| action(line - 1));
        let read = count_between(text, 1, ARRAY_LINES);
        html! { <Field<u64> {label} value={grouped(line + 1)} {read} {on_commit} /> }
    };
    html! {
        <section class="array card" aria-label={text.knuths_array()}>
            <h2>{text.knuths_array()}</h2>
            <div class="row">
                <Field<Place>
                    class="number"
                    label={text.array_number()}
                    value={grouped(number)}
                    read={move |typed: String| place_of(text, &typed).map_err(Html::from)}
                    on_commit={dispatcher.with(Action::SetPlace)}
                />
                {line(text.array_row(), row, Action::SetRow)}
                {line(text.array_column(), column, Action::SetColumn)}
            </div>
            <ArrayGrid {place} {places_chosen} on_pick={dispatcher.with(Action::SetPlace)} />
            <p role="status">
                <Phrased
                    text={text.number_at(grouped(number), grouped(row + 1), grouped(column + 1), grouped(row), grouped(column)) + &text.between_sentences()}
                />
                <Link to={Route::start(View::Watch, its_board)}>{text.open_board(text.say(its_board))}</Link>
            </p>
            <ul class="row note array-key">
                <li class="first-row">
                    <SequenceLink to={route.switched_to(Sequence::A002491)}>
                        {text.first_row_is()}
                    </SequenceLink>
                </li>
                <li class="first-column">
                    <SequenceLink to={route.switched_to(Sequence::A000960)}>
                        {text.first_column_is()}
                    </SequenceLink>
                </li>
            </ul>
        </section>
    }
}

fn place_of(text: Text, typed: &str) -> Result<Place, String> {
    let too_far = || text.beyond_array(grouped(ARRAY_LINES), grouped(SURELY_ON_A_SHEET));
    match parse_count(typed) {
        Ok(0) => Err(text.zero_in_array()),
        Ok(number) => place_in_reach(number).ok_or_else(too_far),
        Err(CountError::TooLarge) => Err(too_far()),
        Err(error) => Err(text.count_error_from(error, 1)),
    }
}

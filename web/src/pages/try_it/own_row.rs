//! Typing, pasting or editing a row, and asking what it can do.

use tchoukaillon::{Board, Clues, Order, PasteError, Row};
use tchoukaillon_app::Action::CarryRow;
use tchoukaillon_app::kalah::paste::{self, Pasted};
use tchoukaillon_app::pages::try_it::{Action, Entry, EntryError, Reading, Try, possible_rows};
use tchoukaillon_app::route::{KalahRoute, Route};
use tchoukaillon_kalah::{Position, Side};
use yew::prelude::*;

use super::answer::Answer;
use super::clues::CluesAnswer;
use super::editor::Editor;
use crate::components::{Button, Checkbox, Field, FieldKind, Link, Phrased, ReadingBoard};
use crate::hooks::{use_dispatcher, use_shell, use_text};
use crate::i18n::Text;
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct OwnRowProps {
    pub model: Try,
}

#[component]
pub fn OwnRow(OwnRowProps { model }: &OwnRowProps) -> Html {
    let (text, shell, dispatcher) = (use_text(), use_shell(), use_dispatcher());
    let (order, is_editing) = (shell.typing_order, use_state(|| false));
    let choose = dispatcher.with(Action::SetRow);
    let choose_clues = dispatcher.with(Action::SetClues);
    let read = move |typed: String| match Entry::read(&typed, order) {
        Ok(_) => Ok(typed),
        Err(EntryError::Clues(error)) => Err(text.clues_error(&error).into()),
        Err(EntryError::MayHoldStore { without, with }) => Err(html! {
            <>
                {text.may_hold_store()}
                <div class="row">
                    for entry in [without].into_iter().chain(with) {
                        {entry_button(text, entry, &choose, &choose_clues)}
                    }
                </div>
            </>
        }),
        Err(EntryError::Row(error)) => Err(question(text, &error, &typed, &choose)),
    };
    let (start, clues) = (model.route().start(), model.route().clues);
    // While there are clues, the field holds them.
    let row = start.clone().filter(|_| clues.is_none());
    let written = row.as_ref().map(|row| {
        if order == Order::FarFirst { row.to_string() } else { row.reversed().to_string() }
    });
    let written = clues.as_ref().map(|clues| clues.written(order).replace('x', "?")).or(written);
    let set_order = dispatcher.with(|is_store_first: bool| {
        Action::SetOrder(if is_store_first { Order::StoreFirst } else { Order::FarFirst })
    });
    let enter = dispatcher.with(|typed| {
        screen::bring_into_sight(".other-reading > *");
        Action::Enter(typed)
    });
    let toggle = is_editing.clone();
    html! {
        <section class="own-row card" aria-label={text.own_row()}>
            <div class="asking">
                <h2>{text.own_row()}</h2>
                <p class="note">
                    <Phrased text={text.join([text.row_help(), text.clues_help()])} />
                </p>
                <div class="row">
                    <Field<String>
                        kind={FieldKind::Rows}
                        label={text.board()}
                        value={written.unwrap_or_default()}
                        {read}
                        on_commit={enter}
                    />
                    <Checkbox
                        label={text.store_first()}
                        is_checked={order == Order::StoreFirst}
                        on_change={set_order}
                    />
                </div>
                if let Some(row) = &row {
                    <div class="row">
                        <Button
                            class="quiet"
                            label={text.edit_pits()}
                            is_expanded={*is_editing}
                            on_press={move |()| toggle.set(!*toggle)}
                        />
                        <Button
                            class="quiet"
                            label={text.find_chain()}
                            is_idle={model.is_answered()}
                            on_press={dispatcher.on(Action::ShowAnswer)}
                        />
                        <Button
                            class="quiet"
                            label={text.row_to_kalah()}
                            on_press={dispatcher.on(CarryRow)}
                        />
                    </div>
                    if *is_editing {
                        <Editor row={row.clone()} />
                    }
                }
                <div class="other-reading" aria-live="polite">
                    if let Some(reading) = model.other_reading() {
                        {offer(text, reading, &dispatcher.with(Action::SetRow))}
                    }
                </div>
            </div>
            if let Some(clues) = clues {
                <CluesAnswer {clues} />
            }
            if let Some(row) = start.filter(|_| model.is_answered() && !shell.is_presenting) {
                <Answer {row} />
            }
        </section>
    }
}

fn entry_button(
    text: Text,
    entry: Entry,
    set_row: &Callback<Row>,
    set_clues: &Callback<Clues>,
) -> Html {
    let (written, on_press) = match entry {
        Entry::Row(row) => (text.say(&row), set_row.reform(move |()| row.clone())),
        Entry::Clues(clues) => {
            let written = clues.to_string().replace('x', "?").replace(',', ", ");
            (format!("[{written}]"), set_clues.reform(move |()| clues.clone()))
        }
    };
    html! { <Button label={text.use_row(written)} {on_press} /> }
}

fn offer(text: Text, reading: Reading, choose: &Callback<Row>) -> Html {
    let row = reading.row().clone();
    let (note, label) = match reading {
        Reading::Reversed(_) => (text.wins_reversed(), text.reverse_it()),
        Reading::ByDigit(_) => (text.wins_by_digit(), text.use_row(text.say(&row))),
        Reading::WithoutTotal(_) => (text.wins_without_total(), text.use_row(text.say(&row))),
        Reading::WithoutStore(_) => (text.wins_without_store(), text.use_row(text.say(&row))),
        Reading::KalahRow(_) => (text.may_be_kalah_row(), text.use_row(text.say(&row))),
    };
    html! {
        <div class="row">
            <p><Phrased text={note} /></p>
            <Button {label} on_press={choose.reform(move |()| row.clone())} />
        </div>
    }
}

/// What is wrong with a text, and a button for each row that it may mean.
fn question(text: Text, error: &PasteError, typed: &str, choose: &Callback<Row>) -> Html {
    let pasted = Pasted::read(typed, Position::default(), &[]);
    let boards = pasted.as_ref().map_or(&[][..], Pasted::readings);
    let boards = if matches!(error, PasteError::TwoRows(..) | PasteError::ManyRows(_)) {
        boards
    } else {
        &[]
    };
    let in_kalah = |reading: &paste::Reading| {
        let start = reading.game().start();
        Route::Kalah(KalahRoute::of_position(
            start,
            Board::new(start.counts(Side::Near).iter().copied().map(u64::from).sum()),
        ))
    };
    html! {
        <>
            {text.paste_error(error)}
            <div class="row">
                for row in possible_rows(error) {
                    <Button
                        label={text.use_row(text.say(&row))}
                        on_press={choose.reform(move |()| row.clone())}
                    />
                }
                if let [only] = boards {
                    <Link class="button" to={in_kalah(only)}>{text.rows_to_kalah()}</Link>
                }
            </div>
            if boards.len() > 1 {
                <p>{text.rows_to_kalah()}</p>
                <div class="readings">
                    for reading in boards {
                        <Link to={in_kalah(reading)}><ReadingBoard reading={reading.clone()} /></Link>
                    }
                </div>
            }
        </>
    }
}

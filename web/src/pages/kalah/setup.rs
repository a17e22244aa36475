//! Copying a real board: by tapping, typing or pasting.

use tchoukaillon::Pit;
use tchoukaillon_app::Action::CarryRow;
use tchoukaillon_app::kalah::parse_stones;
use tchoukaillon_app::pages::kalah::{
    Action, Edit, Kalah, SeenRows, SetupAction, SetupField, near_row,
};
use tchoukaillon_app::route::{KalahLayout, Route, TryRoute, side_name};
use tchoukaillon_kalah::{MAX_PITS, MIN_PITS, Position, Setup, Side};
use yew::prelude::*;

use crate::components::{Button, Field, FieldKind, Link, Phrased, Select, Stepper};
use crate::hooks::{use_dispatcher, use_text};
use crate::i18n::{Text, grouped};
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct SetupProps {
    pub model: Kalah,
}

#[component]
pub fn SetupCard(SetupProps { model }: &SetupProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    use_effect_with((), |()| screen::bring_into_sight(".setup .steppers"));
    let position = model.staged().position();
    let on_edit = dispatcher.with(|edit: Edit| Action::from(edit));
    let on_refusal = |entry: SetupField| {
        dispatcher.with(move |is_refused| Action::Setup(SetupAction::Refusal(entry, is_refused)))
    };
    let finish = |action: SetupAction| {
        dispatcher.with(move |()| {
            screen::focus_main_board();
            screen::bring_into_sight(".title-bar");
            Action::Setup(action.clone())
        })
    };
    let edit = |edit: Edit| dispatcher.on(Action::from(edit));
    let read_rows = move |typed: String| {
        let rows = typed.parse().map_err(|error| html! { {text.rows_error(&error)} })?;
        checked(text, position, Edit::Rows(rows))
    };
    let read_store = |side: Side| {
        move |typed: String| {
            let stones =
                parse_stones(&typed).map_err(|error| html! { {text.count_error(error)} })?;
            checked(text, position, Edit::Store(side, stones))
        }
    };
    let movers = Side::ALL.map(|side| (side_name(side).into(), text.side_title(side)));
    let set_mover = on_edit.reform(|name: String| {
        Edit::Mover(if name == side_name(Side::Far) { Side::Far } else { Side::Near })
    });
    let sizes = (MIN_PITS..=MAX_PITS).map(|pits| (pits.to_string().into(), pits.to_string()));
    html! {
        <section class="card setup" aria-label={text.your_position()}>
            <h2>{text.your_position()}</h2>
            <div class={classes!("steppers", (model.layout() == KalahLayout::Upright).then_some("on-end"))}>
                <Steppers {position} side={Side::Far} />
                <Steppers {position} side={Side::Near} />
            </div>
            <div class="row">
                for side in [Side::Far, Side::Near] {
                    <Field<Edit>
                        label={text.store_title(side)}
                        value={position.store(side).to_string()}
                        read={read_store(side)}
                        on_refusal={on_refusal(SetupField::Store(side))}
                        on_commit={&on_edit}
                    />
                }
            </div>
            <div class="row">
                <Select
                    label={text.to_move()}
                    options={movers.to_vec()}
                    value={side_name(Setup::from(position).mover)}
                    on_change={set_mover}
                />
                <Select
                    label={text.pits_a_side()}
                    options={sizes.collect::<Vec<_>>()}
                    value={position.pit_count().to_string()}
                    on_change={on_edit.reform(|pits: String| Edit::Pits(pits.parse().unwrap_or(MAX_PITS)))}
                />
            </div>
            <p class="note">
                <Phrased text={text.rows_help()} />
                {" "}
                <span class="example" translate="no">{"2 0 1 3 0 0 / 1 0 3 1 0 0"}</span>
            </p>
            <div class="row">
                <Field<Edit>
                    class="both-rows"
                    kind={FieldKind::Rows}
                    label={text.both_rows()}
                    value={SeenRows::from(position).to_string()}
                    read={read_rows}
                    is_unfinished={Callback::from(|typed: String| SeenRows::awaits_second_line(&typed))}
                    on_refusal={on_refusal(SetupField::Rows)}
                    on_commit={&on_edit}
                />
            </div>
            if model.setting_up().is_some_and(|setup| setup.has_old_stores) {
                <div class="row notice">
                    <p aria-live="polite">
                        <Phrased text={text.stores_were_kept(grouped(position.store(Side::Near)), grouped(position.store(Side::Far)))} />
                    </p>
                    <Button label={text.empty_the_stores()} on_press={edit(Edit::EmptyStores)} />
                </div>
            }
            <div class="row">
                <Button
                    class="primary"
                    label={text.follow_this_game()}
                    is_idle={model.has_refused_text()}
                    on_press={finish(SetupAction::Follow)}
                />
                <Button
                    label={text.play_the_computer()}
                    is_idle={model.has_refused_text()}
                    on_press={finish(SetupAction::PlayComputer)}
                />
            </div>
            <div class="row">
                <Button
                    class="quiet"
                    label={text.reverse_far_row()}
                    on_press={edit(Edit::ReverseFarRow)}
                />
                <Button class="quiet" label={text.swap_sides()} on_press={edit(Edit::SwapSides)} />
                if let Some(row) = near_row(position) {
                    <Link
                        class="button quiet"
                        to={Route::Try(TryRoute::of_row(row))}
                        action={CarryRow}
                    >
                        {text.near_row_to_try()}
                    </Link>
                }
            </div>
        </section>
    }
}

/// An edit, unless it would pass a limit.
fn checked(text: Text, position: Position, edit: Edit) -> Result<Edit, Html> {
    edit.clone().apply(position).map(|_| edit).map_err(|error| html! { {text.setup_error(error)} })
}

#[derive(Properties, PartialEq)]
struct SteppersProps {
    position: Position,
    side: Side,
}

/// A stepper for each pit of a row, in the order of the board.
#[component]
fn Steppers(&SteppersProps { position, side }: &SteppersProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let edit = |edit: Edit| dispatcher.on(Action::from(edit));
    let mut pits: Vec<(Pit, u8)> = Pit::all().zip(position.counts(side).iter().copied()).collect();
    if side == Side::Near {
        pits.reverse();
    }
    html! {
        <div role="group" aria-label={text.side_title(side)}>
            <span class="note" aria-hidden="true">{text.side_title(side)}</span>
            <ol>
                for (pit, count) in pits {
                    <li key={pit.get()}>
                        <Stepper
                            {pit}
                            count={u64::from(count)}
                            on_more={edit(Edit::AddStone(side, pit))}
                            on_fewer={edit(Edit::RemoveStone(side, pit))}
                        />
                    </li>
                }
            </ol>
        </div>
    }
}

//! Copying a real board: on the board itself, or from text.

use tchoukaillon_app::Action::CarryRow;
use tchoukaillon_app::pages::kalah::{Action, Edit, Kalah, SetupAction, near_row};
use tchoukaillon_app::route::{Route, TryRoute};
use tchoukaillon_kalah::{MAX_PITS, MIN_PITS, Setup, Side};
use yew::prelude::*;

use super::keypad::Keypad;
use super::paste::Paste;
use crate::components::{Button, Choice, Link, Phrased, Radios, nothing};
use crate::hooks::{use_dispatcher, use_text};
use crate::i18n::grouped;
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct SetupProps {
    pub model: Kalah,
}

#[component]
pub fn SetupCard(SetupProps { model }: &SetupProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    use_effect_with((), |()| {
        screen::focus_main_board();
        screen::bring_into_sight(".title-bar");
    });
    let Some(setup) = model.setting_up() else { return nothing() };
    let position = model.staged().position();
    let is_idle = model.has_refused_text() || position.mover().is_none();
    let finish = |action: SetupAction| {
        dispatcher.with(move |()| {
            screen::focus_main_board();
            screen::bring_into_sight(".title-bar");
            screen::bring_into_sight(".setup .alert");
            Action::Setup(action.clone())
        })
    };
    let edit = |edit: Edit| dispatcher.on(Action::from(edit));
    let movers = [(Side::Near, text.my_move()), (Side::Far, text.their_move())];
    let movers = movers.map(|(value, label)| Choice { value, label, note: None });
    let sizes =
        (MIN_PITS..=MAX_PITS).map(|value| Choice { value, label: value.to_string(), note: None });
    let [near, far] = Side::ALL.map(|side| grouped(position.store(side)));
    html! {
        <section class="setup" aria-label={text.set_up()}>
            if let Some(pasting) = setup.pasting.clone() {
                <Paste {pasting} {position} />
            } else {
                <Keypad mark={setup.mark} />
            }
            if setup.has_old_stores {
                <div class="row notice">
                    <p aria-live="polite"><Phrased text={text.stores_were_kept(near, far)} /></p>
                    <Button label={text.empty_the_stores()} on_press={edit(Edit::EmptyStores)} />
                </div>
            }
            <div class="finish">
                <Radios<Side>
                    class="chips"
                    label={text.whose_move()}
                    choices={movers.to_vec()}
                    value={Setup::from(position).mover}
                    on_change={dispatcher.with(|side| Action::from(Edit::Mover(side)))}
                />
                <Button class="primary" label={text.best_move()} {is_idle} on_press={finish(SetupAction::Follow)} />
            </div>
            <Button label={text.play_the_computer()} {is_idle} on_press={finish(SetupAction::PlayComputer)} />
            <Radios<usize>
                class="chips sizes"
                label={text.pits_a_side()}
                choices={sizes.collect::<Vec<_>>()}
                value={usize::from(position.pit_count())}
                on_change={dispatcher.with(|pits| Action::from(Edit::Pits(pits)))}
            />
            <div class="row">
                <Button class="quiet" label={text.reverse_far_row()} on_press={edit(Edit::ReverseFarRow)} />
                <Button class="quiet" label={text.swap_sides()} on_press={edit(Edit::SwapSides)} />
                if let Some(row) = near_row(position) {
                    <Link class="button quiet" to={Route::Try(TryRoute::of_row(row))} action={CarryRow}>
                        <Phrased text={text.near_row_to_try()} />
                    </Link>
                }
            </div>
        </section>
    }
}

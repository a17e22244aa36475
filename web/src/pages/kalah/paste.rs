use tchoukaillon_app::kalah::parse_stones;
use tchoukaillon_app::kalah::paste::Reading;
use tchoukaillon_app::pages::kalah::{Action, Edit, Pasting, SetupAction};
use tchoukaillon_kalah::{Game, Hollow, Position, Side};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::components::{Field, Phrased, ReadingBoard};
use crate::hooks::{use_dispatcher, use_text};
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct PasteProps {
    pub pasting: Pasting,
    pub position: Position,
}

/// The field for a board or a game's moves, and what its text may mean.
#[component]
pub fn Paste(&PasteProps { ref pasting, position }: &PasteProps) -> Html {
    let (text, dispatcher, field) = (use_text(), use_dispatcher(), use_node_ref());
    use_effect_with(field.clone(), screen::focus);
    use_effect_with(pasting.offered.is_empty(), |_| screen::bring_into_sight(".readings > *"));
    // Text that is half typed is not wrong yet.
    let is_typing = use_state_eq(|| false);
    let (typing, left) = (is_typing.setter(), is_typing.setter());
    let paste = dispatcher.with(|text| Action::Setup(SetupAction::Paste(text)));
    let oninput = paste.reform(move |event: InputEvent| {
        typing.set(
            event.data().is_some_and(|typed| typed.chars().count() == 1)
                || event.input_type().starts_with("delete"),
        );
        event.target_unchecked_into::<HtmlTextAreaElement>().value()
    });
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" && !event.is_composing() {
            paste.emit(String::new());
        }
    };
    let problem =
        pasting.problem.as_ref().map(|it| text.about_field(text.both_rows(), text.unread(it)));
    let offer = |reading: &Reading| {
        let (chosen, is_game) = (reading.clone(), matches!(reading, Reading::Game { .. }));
        let onclick = dispatcher.with(move |_| {
            if is_game {
                screen::focus_main_board();
                screen::bring_into_sight(".title-bar");
            }
            Action::Setup(SetupAction::Choose(chosen.clone()))
        });
        let is_on_board = reading.game() == Game::new(position);
        html! {
            <button type="button" data-reading={reading.query()} aria-current={is_on_board.then_some("true")} {onclick}>
                <ReadingBoard reading={reading.clone()} />
            </button>
        }
    };
    html! {
        <>
            <textarea
                ref={field} class="pasted" rows="3" wrap="off"
                autocapitalize="off" spellcheck="false" translate="no"
                aria-label={text.both_rows()} placeholder={text.paste_example()}
                aria-invalid={(problem.is_some() && !*is_typing).then_some("true")}
                value={pasting.text.clone()} {oninput} {onkeydown}
                onblur={move |_| left.set(false)}
            />
            if let Some(problem) = problem {
                if *is_typing {
                    <p class="unread">{problem}</p>
                } else {
                    <div class="unread alert" role="alert">{problem}</div>
                }
            }
            if !pasting.offered.is_empty() {
                <p class="note" aria-live="polite">
                    <Phrased text={if pasting.offered.len() == 1 { text.is_it_this() } else { text.which_reading() }} />
                </p>
                <div class="readings">{for pasting.offered.iter().map(offer)}</div>
            }
            <div class="row">
                for side in Side::ALL {
                    <StoreField {position} {side} />
                }
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct StoreFieldProps {
    position: Position,
    side: Side,
}

/// For rows that came without their stores.
#[component]
fn StoreField(&StoreFieldProps { position, side }: &StoreFieldProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let read = move |typed: String| {
        let stones = parse_stones(&typed).map_err(|error| Html::from(text.count_error(error)))?;
        let edit = Edit::Fill(Hollow::Store(side), stones);
        edit.clone().apply(position).map(|_| edit).map_err(|error| text.setup_error(error).into())
    };
    html! {
        <Field<Edit>
            label={text.store_title(side)}
            value={position.store(side).to_string()}
            {read}
            on_refusal={dispatcher.with(move |is_refused| Action::Setup(SetupAction::Refusal(side, is_refused)))}
            on_commit={dispatcher.with(|edit: Edit| Action::from(edit))}
        />
    }
}

//! Text fields that are committed by Enter, or by leaving them once edited.

use tchoukaillon::{Board, CountError, ParseRowError, Row};
use tchoukaillon_state::link::View;
use tchoukaillon_state::range::RangeError;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::alert;
use crate::ui::{Ui, list};

/// The key code of a key press that an input method is handling. Safari gives
/// only this for the Enter that confirms a conversion.
const IME_KEY_CODE: u32 = 229;

/// Why typed text was refused. It is put into words late, so that it follows the language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rejection {
    /// The field at this position holds no count.
    Count(usize, CountError),
    Row(ParseRowError),
    Range(RangeError),
    OverLimit(u64),
    NoSuchPit {
        pits: u64,
    },
    TooLargeToTry(Board),
}

impl Rejection {
    pub fn message(self, ui: &Ui, labels: &[&str]) -> Html {
        let text = ui.text;
        let problem = match self {
            Self::Count(_, error) => text.count_error(error),
            Self::Row(error) => text.parse_row_error(error),
            Self::Range(error) => {
                return text.about_field(text.range(), &text.range_error(error)).into();
            }
            Self::OverLimit(limit) => text.over_limit(limit),
            Self::NoSuchPit { pits } => text.no_such_pit(pits),
            Self::TooLargeToTry(board) => {
                let offer = ui.anchor(ui.to(View::Watch, board)).around(text.watch_instead(board));
                return list([
                    text.join(&[&text.too_large_to_try(Row::MAX_STONES), ""]).into(),
                    offer,
                ]);
            }
        };
        let position = if let Self::Count(position, _) = self { position } else { 0 };
        text.about_field(labels.get(position).unwrap_or(&""), &problem).into()
    }
}

#[derive(Properties, PartialEq)]
pub struct FieldsProps {
    pub ui: Ui,
    /// Names the error message, and the class of the labels.
    pub id: &'static str,
    /// The label and the accepted value of each field. They are committed together.
    pub fields: Vec<(&'static str, String)>,
    pub commit: Callback<Vec<String>, Result<(), Rejection>>,
    /// Typed text is given up when this changes.
    pub arrival: u64,
    #[prop_or(true)]
    pub numeric: bool,
    /// Shown after the fields; the argument says whether what they hold was refused.
    #[prop_or_default]
    pub then: Option<Callback<bool, Html>>,
}

#[derive(Default)]
struct Draft {
    arrival: u64,
    /// What each field holds, once any has been edited.
    typed: Option<Vec<String>>,
    is_uncommitted: bool,
    rejection: Option<Rejection>,
}

#[component]
pub fn Fields(props: &FieldsProps) -> Html {
    let FieldsProps { ui, id, fields, commit, arrival, numeric, then } = props;
    let draft = use_mut_ref(Draft::default);
    let redraw = use_force_update();
    let arrival = *arrival;
    if draft.borrow().arrival != arrival {
        *draft.borrow_mut() = Draft { arrival, ..Draft::default() };
    }
    let accepted = || fields.iter().map(|(_, value)| value.clone()).collect();
    let values: Vec<String> = draft.borrow().typed.clone().unwrap_or_else(accepted);
    let rejection = draft.borrow().rejection;

    let handle = {
        let (values, commit) = (values.clone(), commit.clone());
        Callback::from(move |input: Input| {
            let mut typed = draft.borrow().typed.clone().unwrap_or_else(|| values.clone());
            let Draft { is_uncommitted, rejection, .. } = *draft.borrow();
            let next = match input {
                Input::Typed(position, text) => {
                    typed[position] = text;
                    Draft { arrival, typed: Some(typed), is_uncommitted: true, rejection }
                }
                Input::Left if !is_uncommitted => return,
                Input::Enter | Input::Left => {
                    let rejection = commit.emit(typed.clone()).err();
                    Draft {
                        arrival,
                        typed: rejection.map(|_| typed),
                        is_uncommitted: false,
                        rejection,
                    }
                }
                Input::Escape => Draft { arrival, ..Draft::default() },
                Input::OtherKey => return,
            };
            *draft.borrow_mut() = next;
            redraw.force_update();
        })
    };

    let labels: Vec<&str> = fields.iter().map(|&(label, _)| label).collect();
    let field = |(position, value): (usize, String)| {
        let typed = move |event: InputEvent| {
            Input::Typed(position, event.target_unchecked_into::<HtmlInputElement>().value())
        };
        let style = format!("--chars:{}", value.len().min(26));
        html! {
            <label class={classes!("field", *id)}>
                <span>{labels[position]}</span>
                <input
                    type="text"
                    inputmode={numeric.then_some("numeric")}
                    enterkeyhint="go"
                    autocomplete="off"
                    spellcheck="false"
                    {style}
                    {value}
                    aria-invalid={rejection.map(|_| "true")}
                    aria-describedby={rejection.map(|_| *id)}
                    oninput={handle.reform(typed)}
                    onkeydown={handle.reform(key)}
                    onblur={handle.reform(|_| Input::Left)}
                />
            </label>
        }
    };
    list([
        list(values.into_iter().enumerate().map(field)),
        rejection
            .map(|rejection| alert(Some(id), rejection.message(ui, &labels)))
            .unwrap_or_default(),
        then.as_ref().map(|then| then.emit(rejection.is_some())).unwrap_or_default(),
    ])
}

enum Input {
    Typed(usize, String),
    Enter,
    Escape,
    OtherKey,
    Left,
}

fn key(event: KeyboardEvent) -> Input {
    match event.key().as_str() {
        _ if event.is_composing() || event.key_code() == IME_KEY_CODE => Input::OtherKey,
        "Enter" => Input::Enter,
        "Escape" => Input::Escape,
        _ => Input::OtherKey,
    }
}

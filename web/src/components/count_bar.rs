//! Choosing a board by its stones or its pits.

use tchoukaillon::{Board, CountError, parse_count};
use tchoukaillon_app::Action;
use tchoukaillon_app::route::{Route, View};
use yew::prelude::*;

use super::button::Button;
use super::field::Field;
use super::icon::Icon;
use super::link::Link;
use super::prose::Phrased;
use crate::hooks::{use_dispatcher, use_survey, use_text};
use crate::i18n::{Text, compact, grouped};
use crate::platform::screen;

/// The first row where order matters, Kalah's fullest, the next, and some that amaze.
const PRESETS: [u64; 6] = [3, 17, 18, 117, 1_000_000, 10_u64.pow(18)];

/// On a phone, a count from this on needs a line to itself.
const LONG_FROM: u64 = 10_000;

#[derive(Properties, PartialEq)]
pub struct CountBarProps {
    pub board: Board,
    /// The words that follow the count.
    pub headline: AttrValue,
    /// The most stones that the view can take.
    #[prop_or(u64::MAX)]
    pub limit: u64,
    #[prop_or_default]
    pub children: Html,
}

/// The view's headline, with the stone count as its first word.
#[component]
pub fn CountBar(
    &CountBarProps { board, ref headline, limit, ref children }: &CountBarProps,
) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let read = Callback::from(move |typed: String| match parse_count(&typed) {
        Ok(stones) if stones > limit => Err(too_many_stones(text, Board::new(stones), limit)),
        Ok(stones) => Ok(stones),
        Err(error) => Err(html! { {text.count_error(error)} }),
    });
    let choose = dispatcher.with(|stones: u64| Action::ChooseBoard(Board::new(stones)));
    let size = (board.stones() >= LONG_FROM).then_some("long");
    html! {
        <div class={classes!("count-bar", size)}>
            <Field<u64>
                class="stones-field"
                label={text.stones()}
                value={grouped(board.stones())}
                {read}
                on_commit={choose}
            />
            <p class="headline"><Phrased text={headline} /></p>
            <div class="nudges">
                <Button
                    class="round"
                    label={text.one_fewer()}
                    icon={Icon::Minus}
                    is_idle={board.stones() == 0}
                    on_press={dispatcher.on(Action::Nudge(-1))}
                />
                <Button
                    class="round"
                    label={text.one_more()}
                    icon={Icon::Plus}
                    on_press={dispatcher.on(Action::Nudge(1))}
                />
            </div>
            {children.clone()}
        </div>
    }
}

pub fn too_many_stones(text: Text, board: Board, limit: u64) -> Html {
    html! {
        <>
            {text.too_large_to_try(grouped(limit)) + &text.between_sentences()}
            <Link to={Route::start(View::Watch, board)}>{text.watch_instead(text.say(board))}</Link>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct PitsFieldProps {
    pub board: Board,
}

#[component]
pub fn PitsField(&PitsFieldProps { board }: &PitsFieldProps) -> Html {
    let text = use_text();
    let value = use_survey(board).map_or_else(|| "…".to_owned(), |survey| grouped(survey.pits));
    let read = Callback::from(move |typed: String| match parse_count(&typed) {
        Ok(pits @ ..=Board::MAX_PITS) => Ok(pits),
        Ok(_) | Err(CountError::TooLarge) => {
            Err(html! { {text.over_limit(grouped(Board::MAX_PITS))} })
        }
        Err(error) => Err(html! { {text.count_error(error)} }),
    });
    let on_commit = use_dispatcher().with(Action::ChoosePits);
    html! { <Field<u64> class="pits-field" label={text.pits()} {value} {read} {on_commit} /> }
}

#[derive(Properties, PartialEq)]
pub struct PresetsProps {
    #[prop_or(u64::MAX)]
    pub limit: u64,
}

#[component]
pub fn Presets(&PresetsProps { limit }: &PresetsProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    // A larger board is taller, and would push the presets from under the pointer.
    let onclick = |event: MouseEvent| screen::hold_in_place(event.target_unchecked_into());
    html! {
        <div class="row presets" role="group" aria-label={text.presets()} {onclick}>
            <span class="note" aria-hidden="true">{text.presets()}</span>
            for stones in PRESETS.into_iter().filter(|&stones| stones <= limit) {
                <Button
                    class="quiet"
                    label={compact(stones)}
                    on_press={dispatcher.on(Action::ChooseBoard(Board::new(stones)))}
                />
            }
        </div>
    }
}

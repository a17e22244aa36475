use itertools::Itertools;
use tchoukaillon::Pit;
use tchoukaillon_app::pages::kalah::{Action, Caption, Kalah, Topic};
use yew::prelude::*;

use crate::components::{Button, Narration};
use crate::hooks::{use_dispatcher, use_text};
use crate::i18n::Sentence;
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct CaptionProps {
    pub model: Kalah,
    /// A control that stands beside the sentence.
    #[prop_or_default]
    pub children: Html,
}

/// The sentence under the board, and with it either one button or the turn to play.
#[component]
pub fn CaptionView(CaptionProps { model, children }: &CaptionProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let (caption, staged) = (model.caption(), model.staged());
    let offer = match caption {
        Caption::Failed(_) => Some((text.try_again(), Action::RestartSearch)),
        _ if model.review().is_some() || model.setting_up().is_some() => None,
        _ if model.is_computer_waiting() => Some((text.let_computer_move(), Action::Resume)),
        _ => model.is_looking_back().then(|| (text.back_to_game(), Action::Resume)),
    };
    let sentence = text.caption(&caption, model.opponent());
    let (guide, sown) = match &caption {
        Caption::Guide { guide, sown } => (Some(guide), &sown[..]),
        _ => (None, &[][..]),
    };
    // A button takes the second line's room, so that nothing under it moves.
    let is_short = offer.is_some() && guide.is_none();
    let sentence = if is_short { Sentence::new(sentence.lead, "") } else { sentence };
    let sentence = match model.refusal().filter(|_| !matches!(caption, Caption::Refused(_))) {
        Some(refusal) => Sentence { rest: text.refusal(refusal).lead, ..sentence },
        None => sentence,
    };
    // A short turn needs no list: each of its moves gets the arrow as it comes.
    let has_long_turns = staged.position().rules().has_long_turns();
    let listed = guide.filter(|guide| has_long_turns && sown.len() + guide.pits().len() > 1);

    let findings = model.findings().filter(|found| found.position == staged.shown_position());
    let answer = guide.filter(|_| findings.is_some());
    let most = findings.filter(|_| answer.is_some()).and_then(|found| found.most());
    let press = |action: Action| {
        dispatcher.with(move |()| {
            screen::focus_main_board();
            action.clone()
        })
    };
    html! {
        <div
            class={classes!("caption", guide.map(|_| "guide"))}
            data-reason={model.explanation_on_show().map(|it| <&str>::from(Topic::of(it.reason)))}
            data-best-turn={answer.map(|guide| guide.pits().iter().join(","))}
            data-value={answer.map(|guide| guide.value.get().to_string())}
            data-exact={answer.map(|guide| guide.value.is_proved().to_string())}
            data-wins={answer.map(|guide| guide.is_sure_to_win.to_string())}
            data-most={most.map(|most| most.to_string())}
        >
            <Narration {sentence} is_quiet={staged.is_in_mid_move() || model.is_verdict_changing()}>
                if let Some((label, action)) = offer {
                    <Button class="primary" {label} on_press={press(action)} />
                } else if let Some(guide) = listed {
                    <TurnList sown={sown.to_vec()} to_sow={guide.pits().to_vec()} />
                }
            </Narration>
            {children.clone()}
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct TurnListProps {
    sown: Vec<Pit>,
    to_sow: Vec<Pit>,
}

/// A whole turn, to be copied pit by pit.
#[component]
fn TurnList(TurnListProps { sown, to_sow }: &TurnListProps) -> Html {
    let text = use_text();
    let class = classes!("turn-list", (sown.len() + to_sow.len() > 12).then_some("long"));
    html! {
        <ol {class} aria-label={text.best_turn()} translate="no">
            for (index, pit) in sown.iter().chain(to_sow).enumerate() {
                <li
                    key={index}
                    class={(index < sown.len()).then_some("sown")}
                    aria-current={(index == sown.len()).then_some("step")}
                >
                    {pit.get()}
                </li>
            }
        </ol>
    }
}

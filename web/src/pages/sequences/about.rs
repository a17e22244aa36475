use tchoukaillon::{GapSearch, Sequence};
use tchoukaillon_jobs::gaps::is_searched;
use tchoukaillon_jobs::range::{MAX_LEN, MAX_MEGABYTES, Source};
use yew::prelude::*;

use crate::components::Phrased;
use crate::hooks::use_text;
use crate::i18n::grouped;

#[derive(Properties, PartialEq)]
pub struct AboutProps {
    pub sequence: Sequence,
}

/// What is proved, where it comes from, and how far the page can go.
#[component]
pub fn About(&AboutProps { sequence }: &AboutProps) -> Html {
    let text = use_text();
    let (background, whole) = (text.background(sequence), sequence.whole());
    let limits = match is_searched(sequence) {
        true => text.search_limits(grouped(GapSearch::MAX)),
        false => text.index_limits(
            grouped(whole.from),
            grouped(whole.to),
            grouped(MAX_LEN),
            grouped(MAX_MEGABYTES),
        ),
    };
    let entries = [
        (text.proved(), Some(background.proved)),
        (text.observed(), background.observed),
        (
            text.sources(),
            Some(text.join([text.oeis_entry(sequence.to_string()), background.sources])),
        ),
        (text.limits(), Some(limits)),
    ];
    html! {
        <dl class="about">
            for (name, words) in entries {
                if let Some(words) = words {
                    <dt>{name}</dt>
                    <dd><Phrased text={words} /></dd>
                }
            }
        </dl>
    }
}

//! Sequences: meaning, terms, plots and downloads.

mod listing;

use listing::Listing;
use tchoukaillon::Sequence;
use tchoukaillon_state::app::App;
use tchoukaillon_state::work::Job;
use yew::prelude::*;

use crate::hooks::use_job;
use crate::parts::{Export, Plot};
use crate::picture::charts;
use crate::text::Text;
use crate::ui::{Ui, flag, list, oeis_link, tag, when, words};

pub fn view(ui: &Ui, app: &App) -> Html {
    let (text, link) = (ui.text, &app.link);
    let (sequence, range) = (link.sequence, link.range);
    let choice = |&other: &Sequence| {
        let label = list([
            words("strong", "", other.to_string()),
            " ".into(),
            words("span", "", text.sequence_name(other)),
        ]);
        ui.anchor(link.to_sequence(other)).current(other == sequence).around(label)
    };
    list([
        html! { <nav class="catalogue" aria-label={text.sequence_list()}>{list(Sequence::ALL.iter().map(choice))}</nav> },
        tag(
            "div",
            "entry",
            [
                tag(
                    "div",
                    "heading",
                    [
                        words("h2", "", format!("{sequence} · {}", text.sequence_name(sequence))),
                        oeis_link(sequence, text.in_the_oeis(&sequence.to_string())),
                    ],
                ),
                words("p", "meaning", text.sequence_meaning(sequence)),
                html! { <Export ui={ui.clone()} source={link.source()} {range} arrival={app.arrival} /> },
                html! { <Listing ui={ui.clone()} {sequence} {range} /> },
                when(sequence == Sequence::A002491, || html! { <Growth {text} /> }),
            ],
        ),
    ])
}

#[derive(Properties, PartialEq)]
struct GrowthProps {
    text: Text,
}

/// The two plots of how A002491 grows, drawn as the terms arrive.
#[component]
fn Growth(&GrowthProps { text }: &GrowthProps) -> Html {
    let output = use_job(Some(Job::Growth));
    let terms = output.as_ref().map_or(&[][..], |output| output.piece.terms());
    let plot =
        |chart| tag("div", "card", [html! { <Plot {text} chart={std::rc::Rc::new(chart)} /> }]);
    html! {
        <div class="growth" aria-busy={flag(output.as_ref().is_none_or(|output| output.percent < 100))}>
            {plot(charts::growth_ratio(text, terms))}
            {plot(charts::growth_error(text, terms))}
        </div>
    }
}

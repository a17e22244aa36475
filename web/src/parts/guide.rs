//! How it works: from Kalah's extra turn to π.

use tchoukaillon::{Board, Pit, Row, Sequence};
use tchoukaillon_state::app::App;
use tchoukaillon_state::link::{Link, View};
use yew::prelude::*;

use super::illustration;
use crate::ui::{Ui, tag, words};

struct Step {
    title: &'static str,
    body: &'static str,
    invitation: &'static str,
    /// Where the invitation leads.
    link: Link,
    /// The moment to draw.
    drawn: Link,
}

fn steps(ui: &Ui) -> [Step; 10] {
    let text = ui.text;
    let to = |view, stones| ui.to(view, Board::new(stones));
    let watch = |stones| to(View::Watch, stones);
    let step = |[title, body, invitation]: [&'static str; 3], link, drawn| Step {
        title,
        body,
        invitation,
        link,
        drawn,
    };
    let mistake = Link { moves: Pit::new(2).into_iter().collect(), ..to(View::Try, 3) };
    let sixth_move = Link { step: 5, ..watch(17) };
    let banded = Link { period: Pit::new(3), ..to(View::Table, 17) };
    let terms = |sequence| watch(17).to_sequence(sequence);
    [
        step([text.turn_title(), text.turn_body(), text.turn_link()], watch(2), watch(2)),
        step([text.order_title(), text.order_body(), text.order_link()], mistake, to(View::Try, 3)),
        step(
            [text.rule_title(), text.rule_body(), text.rule_link()],
            Link { step: 1, ..watch(17) },
            Link { step: 1, ..watch(17) },
        ),
        step([text.six_title(), text.six_body(), text.six_link()], to(View::Try, 17), watch(17)),
        step(
            [text.back_title(), text.back_body(), text.back_link()],
            to(View::Build, 3),
            to(View::Build, 3),
        ),
        step([text.repeat_title(), text.repeat_body(), text.repeat_link()], banded, sixth_move),
        step(
            [text.seventh_title(), text.seventh_body(), text.seventh_link()],
            to(View::Build, 17),
            watch(18),
        ),
        step(
            [text.reading_title(), text.reading_body(), text.reading_link()],
            terms(Sequence::A028931),
            watch(4),
        ),
        step(
            [text.opening_title(), text.opening_body(), text.opening_link()],
            watch(117),
            watch(117),
        ),
        step(
            [text.pi_title(), text.pi_body(), text.pi_link()],
            terms(Sequence::A002491),
            watch(34),
        ),
    ]
}

#[derive(Properties, PartialEq)]
pub struct GuideProps {
    pub ui: Ui,
}

#[component]
pub fn Guide(GuideProps { ui }: &GuideProps) -> Html {
    let card = |(Step { title, body, invitation, link, drawn: moment }, number): (Step, u32)| {
        let app = App::open(&moment.query());
        let row = Row::try_from(moment.remaining()).map(|row| row.to_string()).unwrap_or_default();
        let label = ui.text.about_field(ui.text.board(), &row);

        let board = app.scene().map(|scene| illustration(ui.text, &scene, app.cue(), label));
        tag(
            "li",
            "card",
            [
                words("h3", "", format!("{number}. {title}")),
                board.unwrap_or_default(),
                words("p", "", body),
                ui.anchor(link).around(invitation),
            ],
        )
    };
    tag(
        "section",
        "guide",
        [words("h2", "", ui.text.guide()), tag("ol", "", steps(ui).into_iter().zip(1..).map(card))],
    )
}

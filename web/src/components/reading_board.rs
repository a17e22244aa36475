use tchoukaillon_app::kalah::paste::Reading;
use tchoukaillon_kalah::Side;
use yew::prelude::*;

use super::prose::Phrased;
use crate::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct ReadingBoardProps {
    pub reading: Reading,
}

/// What a text may mean, as a small board of numbers. It is the content of a button or a link.
#[component]
pub fn ReadingBoard(ReadingBoardProps { reading }: &ReadingBoardProps) -> Html {
    let (text, position) = (use_text(), reading.game().position());
    let rows = position.counts(Side::Far).iter().chain(position.counts(Side::Near).iter().rev());
    html! {
        <>
            <span class="reading-board" aria-hidden="true" translate="no" ~style={format!("--pits:{}", position.pit_count())}>
                <b class="far">{position.store(Side::Far)}</b>
                <b class="near">{position.store(Side::Near)}</b>
                for stones in rows {
                    <span>{*stones}</span>
                }
            </span>
            if let Some(note) = text.reading_note(reading) {
                <small><Phrased text={note} /></small>
            }
            <span class="unseen">{text.reading_spoken(reading)}</span>
        </>
    }
}

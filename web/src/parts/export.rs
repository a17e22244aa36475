//! A range, and the ways to take it away.

use js_sys::Array;
use tchoukaillon::parse_count;
use tchoukaillon_state::app::Action;
use tchoukaillon_state::range::{Range, Source};
use tchoukaillon_state::work::{Format, Job, Piece};
use yew::prelude::*;

use super::{Fields, Rejection, alert};
use crate::browser::{self, files};
use crate::hooks::{Slot, use_clipboard, use_slot, use_task};
use crate::text::grouped;
use crate::ui::{Button, Ui, tag, when, words};

/// The least number that a spreadsheet rounds.
const ROUNDED_FROM: u64 = 10_u64.pow(15);

#[derive(Properties, PartialEq)]
pub struct ExportProps {
    pub ui: Ui,
    pub source: Source,
    pub range: Range,
    pub arrival: u64,
}

#[component]
pub fn Export(&ExportProps { ref ui, source, range, arrival }: &ExportProps) -> Html {
    let text = ui.text;
    let clipboard = use_clipboard(text);
    let job: Slot<Option<Job>> = use_slot(None);
    let percent = use_slot(0);
    let failed = use_slot(false);

    // The file is made only from the last piece, so a cancelled job leaves none.
    let parts = Array::new();
    let (running, progress, failure, copy) =
        (job.clone(), percent.clone(), failed.clone(), clipboard.copy);
    let on_piece = move |(piece, percent): (Piece, u8)| {
        let (Piece::Text(part), Some(Job::Export(source, range, format))) = (piece, running.get())
        else {
            return;
        };
        parts.push(&part.into());
        progress.set(percent);
        if percent == 100 {
            running.set(None);
            match format {
                Format::Pasted => copy.emit(parts.join("").into()),
                _ => {
                    failure.set(files::save_text(&format.file_name(source, range), &parts).is_err())
                }
            }
        }
    };
    use_task(job.get(), on_piece.into());

    let (setter, progress) = (job.clone(), percent.clone());
    let start = Callback::from(move |next: Option<Job>| {
        progress.set(0);
        setter.set(next);
    });
    let cancel = Button::new(text.cancel(), start.reform(|_| None));
    let buttons = move |refused: bool| {
        let export = |label, format| {
            Button::new(label, start.reform(move |_| Some(Job::Export(source, range, format))))
        };
        let csv = export(text.download_csv(), Format::Csv);
        let buttons = match source {
            Source::Rows(_) => {
                let print = Button::new(text.print(), (|_| drop(browser::window().print())).into());
                [export(text.copy_rows(), Format::Pasted), csv, print]
            }
            Source::Terms(_) => [
                export(text.download_b_file(), Format::BFile),
                csv,
                export(text.copy_terms(), Format::Pasted),
            ],
        };
        tag("div", "row", buttons.map(|button| button.enabled(!refused).html()))
    };

    let send = ui.send.clone();
    let commit = move |typed: Vec<String>| {
        let end = |position: usize| {
            parse_count(&typed[position]).map_err(|error| Rejection::Count(position, error))
        };
        send.emit(Action::SetRange(source.range(end(0)?, end(1)?).map_err(Rejection::Range)?));
        Ok(())
    };
    let fields = vec![(text.from(), grouped(range.from)), (text.to(), grouped(range.to))];
    let note = match source {
        Source::Terms(_) => Some(text.rounding()),
        Source::Rows(_) => (range.to >= ROUNDED_FROM).then(|| text.rounding_rows()),
    };
    html! {
        <div class="export row" tabindex="-1">
            <Fields ui={ui.clone()} id="range" {fields} {commit} {arrival} then={Callback::from(buttons)} />
            {note.map(|note| words("p", "note", note))}
            if job.get().is_some() {
                <div class="row progress">
                    <progress max="100" value={percent.get().to_string()} aria-label={text.working()} />
                    {cancel.html()}
                </div>
            }
            {when(failed.get(), || alert(None, text.save_failed().into()))}
            {clipboard.feedback}
        </div>
    }
}

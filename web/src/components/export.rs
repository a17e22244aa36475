//! A range of rows or terms, and the ways to take it away.

use tchoukaillon::{Sequence, parse_count};
use tchoukaillon_jobs::range::{Range, RangeError, Source};
use tchoukaillon_jobs::{Export, Format, Table};
use yew::prelude::*;

use super::button::Button;
use super::field::Field;
use super::tray::use_tray;
use crate::hooks::{use_refusals, use_text};
use crate::i18n::{Text, grouped};

/// A spreadsheet rounds a number of more digits than this.
const EXACT_DIGITS: usize = 15;

#[derive(Clone, Copy, PartialEq)]
pub enum Exported {
    /// The rows as they are shown. They are exported whole, where that is within the limits.
    Rows(Table),
    Terms(Sequence),
}

impl Exported {
    fn source(&self) -> &dyn Source {
        match self {
            Self::Rows(table) => table,
            Self::Terms(sequence) => sequence,
        }
    }

    fn export(self, range: Range, format: Format) -> Result<Export, RangeError> {
        match self {
            Self::Rows(shown) => {
                let whole = Table { nearest: None, ..shown };
                whole.range(range.from, range.to).map(|range| Export::Rows(whole, range, format))
            }
            Self::Terms(sequence) => Ok(Export::Terms(sequence, range, format)),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct ExportFormProps {
    pub exported: Exported,
    pub range: Range,
    pub on_range: Callback<Range>,
    /// How many digits the longest term has.
    #[prop_or_default]
    pub longest_term: usize,
    /// Adds a Print button.
    #[prop_or_default]
    pub on_print: Option<Callback<()>>,
}

#[component]
pub fn ExportForm(props: &ExportFormProps) -> Html {
    let &ExportFormProps { exported, range, .. } = props;
    let (text, tray) = (use_text(), use_tray());
    // A press can commit a field, and must then act on the new range before it is drawn.
    let latest = use_mut_ref(|| range);
    latest.replace(range);
    let refusals = use_refusals();
    let [on_from_refusal, on_to_refusal] = refusals.callbacks();
    let too_much = use_state_eq(|| None::<(Range, Format, RangeError)>);

    let on_commit = {
        let latest = latest.clone();
        props.on_range.reform(move |range| {
            latest.replace(range);
            range
        })
    };
    let reader = |end: fn(&dyn Source, Range, u64) -> Result<Range, RangeError>| {
        let latest = latest.clone();
        Callback::from(move |typed: String| {
            let source = exported.source();
            let index = parse_count(&typed)
                .map_err(|error| text.count_error_from(error, source.whole().from));
            let range = index.and_then(|index| {
                end(source, *latest.borrow(), index).map_err(|error| text.range_error(error))
            });
            range.map_err(|problem| html! { {problem} })
        })
    };
    let button = |label: String, act: Callback<Range>| {
        let (latest, is_idle, refusals) = (latest.clone(), refusals.any(), refusals.clone());
        let on_press = move |()| {
            if !refusals.any() {
                act.emit(*latest.borrow());
            }
        };
        html! { <Button {label} {is_idle} is_single=true {on_press} /> }
    };
    let take = |format: Format| {
        let (tray, too_much) = (tray.clone(), too_much.setter());
        Callback::from(move |range| match exported.export(range, format) {
            Ok(export) => tray.export(export),
            Err(error) => too_much.set(Some((range, format, error))),
        })
    };
    let offer = |(asked, format, error)| {
        let Exported::Rows(shown @ Table { nearest: Some(pits), .. }) = exported else {
            return None;
        };
        let (tray, too_much) = (tray.clone(), too_much.setter());
        let on_press = move |()| {
            too_much.set(None);
            tray.export(Export::Rows(shown, asked, format));
        };
        Some(html! {
            <div class="alert">
                <p role="alert">{text.whole_rows(text.range_error(error))}</p>
                <Button label={text.nearest_only(grouped(pits))} is_single=true {on_press} />
            </div>
        })
    };
    let nearest_only =
        too_much.filter(|&(asked, ..)| asked == range && !refusals.any()).and_then(offer);
    // The complaint goes as soon as the range is being corrected.
    let setter = too_much.setter();
    let oninput = move |_| setter.set(None);
    let rounding = match exported {
        Exported::Rows(_) => text.rounding_rows(),
        Exported::Terms(_) => text.rounding(),
    };
    html! {
        <div class="export">
            <div class="row range" role="group" aria-label={text.range()} {oninput}>
                <Field<Range>
                    label={text.from()}
                    value={grouped(range.from)}
                    read={reader(|source, range, from| source.moved(range, from))}
                    on_commit={&on_commit}
                    on_refusal={on_from_refusal}
                />
                <Field<Range>
                    label={text.to()}
                    value={grouped(range.to)}
                    read={reader(|source, range, to| source.range(range.from, to))}
                    {on_commit}
                    on_refusal={on_to_refusal}
                />
            </div>
            <div class="row">
                if matches!(exported, Exported::Terms(_)) {
                    {button(text.download_b_file(), take(Format::BFile))}
                }
                {button(text.download_csv(), take(Format::Csv))}
                {button(copy_label(text, exported), take(Format::Clipboard))}
                if let Some(on_print) = &props.on_print {
                    {button(text.print(), on_print.reform(drop))}
                }
            </div>
            if let Some(offer) = nearest_only {
                {offer}
            }
            if props.longest_term.max(range.to.to_string().len()) > EXACT_DIGITS {
                <p class="note">{rounding}</p>
            }
        </div>
    }
}

fn copy_label(text: Text, exported: Exported) -> String {
    match exported {
        Exported::Rows(_) => text.copy_rows(),
        Exported::Terms(_) => text.copy_terms(),
    }
}

use tchoukaillon::Sequence;
use tchoukaillon_app::Action;
use tchoukaillon_app::pages::sequences;
use tchoukaillon_jobs::Format;
use tchoukaillon_jobs::range::Range;
use web_sys::Blob;
use yew::prelude::*;

use crate::components::button::Button;
use crate::components::gap_meter::GapMeter;
use crate::hooks::{use_dispatcher, use_shell, use_text};
use crate::platform::files;

#[derive(Properties, PartialEq)]
pub struct SearchedDownloadProps {
    pub name: AttrValue,
    pub sequence: Sequence,
    pub range: Range,
    pub format: Format,
    /// Gets the text, or `None` if the user cancels.
    pub on_end: Callback<Option<Blob>>,
}

/// Searches until the terms of a range are known, and then writes them, if there are any.
#[component]
pub fn SearchedDownload(props: &SearchedDownloadProps) -> Html {
    let &SearchedDownloadProps { ref name, sequence, range, format, ref on_end } = props;
    let (text, shell, dispatcher) = (use_text(), use_shell(), use_dispatcher());
    let known = shell.known_gaps.clone();
    let (needed, count, searched) =
        (known.needs(sequence, range), known.count(sequence), known.searched());
    let has_terms = count >= range.from;
    let (finish, pause_listing) =
        (on_end.clone(), dispatcher.on(sequences::Action::PauseListing(true)));
    use_effect_with(needed.is_some(), move |&is_searching| {
        if is_searching {
            // The listing hears these finds, and so need not search the same k beside it.
            pause_listing.emit(());
        } else if has_terms {
            let terms =
                format.write_terms(sequence, known.terms(sequence, range).into_iter(), true);
            finish.emit(
                files::text_blob(&js_sys::Array::of1(&terms.into()), format.media_type()).ok(),
            );
        }
    });
    let on_cancel = on_end.reform(|()| None);
    html! {
        if let Some(left) = needed {
            <div class="card">
                <span>{name}</span>
                <GapMeter {left} on_found={dispatcher.with(Action::LearnGaps)} {on_cancel} />
            </div>
        } else if !has_terms {
            <div class="alert notices">
                <p role="alert">
                    {text.no_terms_from(&sequence.to_string(), range.from, count, searched)}
                </p>
                <Button class="quiet" label={text.close()} on_press={on_cancel} />
            </div>
        }
    }
}

use std::mem;

use tchoukaillon::Sequence;
use tchoukaillon_app::Action;
use tchoukaillon_app::pages::sequences;
use tchoukaillon_jobs::Format;
use tchoukaillon_jobs::gaps::Readiness;
use tchoukaillon_jobs::range::Range;
use web_sys::Blob;
use yew::prelude::*;

use crate::components::button::Button;
use crate::components::gap_meter::GapMeter;
use crate::components::nothing;
use crate::hooks::{use_dispatcher, use_shell, use_text};
use crate::i18n::grouped;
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
    let known = shell.known_gaps();
    let readiness = known.readiness(sequence, range);
    let pause_listing = dispatcher.on(sequences::Action::PauseListing(true));
    let (finish, now) = (on_end.clone(), readiness.clone());
    use_effect_with(mem::discriminant(&readiness), move |_| match now {
        // The listing hears these finds, and so need not search the same k beside it.
        Readiness::Needs(_) => pause_listing.emit(()),
        Readiness::Ready(terms) => {
            let written = format.write_terms(sequence, terms.into_iter(), true);
            let parts = js_sys::Array::of1(&written.into());
            finish.emit(files::text_blob(&parts, format.media_type()).ok());
        }
        Readiness::PastLastTerm => {}
    });
    let (count, searched) = (known.count(sequence), known.searched());
    let on_cancel = on_end.reform(|()| None);
    html! {
        if let Readiness::Needs(left) = readiness {
            <div class="card">
                <span>{name}</span>
                <GapMeter {left} on_found={dispatcher.with(Action::LearnGaps)} {on_cancel} />
            </div>
        } else if readiness == Readiness::PastLastTerm {
            <div class="alert notices">
                <p role="alert">
                    {text.no_terms_from(sequence.to_string(), grouped(count), grouped(searched), grouped(range.from))}
                </p>
                <Button class="quiet" label={text.close()} on_press={on_cancel} />
            </div>
        } else {
            {nothing()}
        }
    }
}

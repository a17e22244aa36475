use gloo_events::EventListener;
use gloo_utils::window;
use yew::prelude::*;

/// Whether a media query matches. The hook of this name in `yew-hooks` never removes its listener.
#[hook]
pub fn use_media_query(query: &str) -> bool {
    let list = use_memo(query.to_owned(), |query| window().match_media(query).ok().flatten());
    let redraw = use_force_update();
    let matches = Option::as_ref(&list).is_some_and(|list| list.matches());
    use_effect_with(list, move |list| {
        let redraw = move |_: &Event| redraw.force_update();
        let listener = Option::as_ref(list).map(|list| EventListener::new(list, "change", redraw));
        || drop(listener)
    });
    matches
}

#[hook]
pub fn use_reduced_motion() -> bool {
    use_media_query("(prefers-reduced-motion: reduce)")
}

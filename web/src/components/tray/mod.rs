//! What must stay in sight wherever the page is scrolled, and outlast the page:
//! downloads under way, the outcome of a copy, and the limits that a press has met.

mod animation;
mod download;
mod searched;

use std::rc::Rc;

use animation::{Animation, AnimationCard};
use download::Download;
use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Promise};
use searched::SearchedDownload;
use tchoukaillon_app::Notice;
use tchoukaillon_app::animation::Clip;
use tchoukaillon_jobs::gaps::is_searched;
use tchoukaillon_jobs::{Export, Format};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, HtmlTextAreaElement};
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::button::Button;
use super::notices::Notices;
use crate::hooks::{use_shell, use_text};
use crate::platform::{clipboard, files};

const COPIED_MS: u32 = 2_500;

#[derive(Clone, PartialEq)]
enum Item {
    /// The callback gets the finished text, or `None` if the user cancels.
    Export(Export, Callback<Option<Blob>>),
    Animation(Animation),
    Copied,
    CopyByHand(AttrValue),
    SaveFailed,
}

impl Item {
    /// An item takes the place of any other with the same key.
    fn key(&self) -> String {
        match self {
            Self::Export(export, _) => format!("{export:?}"),
            Self::Animation(_) => "animation".into(),
            Self::Copied => "copied".into(),
            Self::CopyByHand(_) => "by hand".into(),
            Self::SaveFailed => "failure".into(),
        }
    }
}

#[derive(Default, PartialEq)]
struct Items(Vec<Item>);

enum Edit {
    Add(Item),
    Remove(Item),
}

impl Reducible for Items {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let (Edit::Add(item) | Edit::Remove(item)) = &edit;
        let mut items: Vec<Item> =
            self.0.iter().filter(|other| other.key() != item.key()).cloned().collect();
        if let Edit::Add(item) = edit {
            items.push(item);
        }
        Rc::new(Self(items))
    }
}

#[derive(Clone, PartialEq)]
pub struct Tray(UseReducerDispatcher<Items>);

impl Tray {
    pub fn copy(&self, text: String) {
        let (tray, written) = (self.clone(), clipboard::write(&text));
        spawn_local(async move { tray.report_copy(written.await, text).await });
    }

    /// Saves a text that is already written.
    pub fn save(&self, name: &str, format: Format, text: &str) {
        let blob = files::text_blob(&Array::of1(&text.into()), format.media_type());
        if blob.and_then(|blob| files::save(name, &blob)).is_err() {
            self.add(Item::SaveFailed);
        }
    }

    /// Saves a clip as a GIF, in place of any that is being made.
    pub fn animate(&self, clip: Option<Clip>) {
        self.add(Item::Animation(clip.map_or(Animation::NoMoves, Animation::Asked)));
    }

    /// Saves an export as a file, or copies it if that is its format.
    pub fn export(&self, export: Export) {
        let tray = self.clone();
        if export.format() != Format::Clipboard {
            let save = Callback::from(move |blob: Option<Blob>| {
                if blob.is_some_and(|blob| files::save(&export.file_name(), &blob).is_err()) {
                    tray.add(Item::SaveFailed);
                }
            });
            return self.add(Item::Export(export, save));
        }
        let blob = Promise::new(&mut |resolve, reject| {
            let settle = Callback::from(move |blob: Option<Blob>| match blob {
                Some(blob) => drop(resolve.call1(&JsValue::NULL, &blob)),
                None => drop(reject.call0(&JsValue::NULL)),
            });
            self.add(Item::Export(export, settle));
        });
        let written = clipboard::write_later(&blob);
        spawn_local(async move {
            let Ok(blob) = JsFuture::from(blob).await else { return };
            let text = JsFuture::from(blob.unchecked_into::<Blob>().text()).await;
            tray.report_copy(
                written.await,
                text.ok().and_then(|text| text.as_string()).unwrap_or_default(),
            )
            .await;
        });
    }

    async fn report_copy(&self, is_written: bool, text: String) {
        if !is_written {
            return self.add(Item::CopyByHand(text.into()));
        }
        self.add(Item::Copied);
        TimeoutFuture::new(COPIED_MS).await;
        self.0.dispatch(Edit::Remove(Item::Copied));
    }

    fn add(&self, item: Item) {
        self.0.dispatch(Edit::Add(item));
    }
}

#[hook]
pub fn use_tray() -> Tray {
    use_context().unwrap_throw()
}

#[component]
pub fn TrayProvider(ChildrenProps { children }: &ChildrenProps) -> Html {
    let (text, shell) = (use_text(), use_shell());
    let items = use_reducer(Items::default);
    let notices: Vec<Notice> =
        shell.notices.iter().filter(|notice| !matches!(notice, Notice::Link(_))).cloned().collect();
    let view = |item: &Item| {
        let (dispatcher, removed) = (items.dispatcher(), item.clone());
        let remove = Callback::from(move |()| dispatcher.dispatch(Edit::Remove(removed.clone())));
        let key = item.key();
        match item {
            Item::Export(export, deliver) => {
                let deliver = deliver.clone();
                let on_end = Callback::from(move |blob| {
                    remove.emit(());
                    deliver.emit(blob);
                });
                let name = match export.format() {
                    Format::Clipboard => text.preparing_copy(),
                    _ => export.file_name(),
                };
                match *export {
                    Export::Terms(sequence, range, format) if is_searched(sequence) => {
                        html! {
                            <SearchedDownload {key} {name} {sequence} {range} {format} {on_end} />
                        }
                    }
                    export => html! { <Download {key} {name} {export} {on_end} /> },
                }
            }
            Item::Animation(animation) => {
                let tray = Tray(items.dispatcher());
                let on_change = move |next: Option<Animation>| match next {
                    Some(next) => tray.add(Item::Animation(next)),
                    None => remove.emit(()),
                };
                html! { <AnimationCard {key} animation={animation.clone()} {on_change} /> }
            }
            Item::Copied => html! { <p {key} class="card copied">{text.copied()}</p> },
            Item::CopyByHand(value) => html! { <CopyByHand {key} {value} on_close={remove} /> },
            Item::SaveFailed => html! {
                <div {key} class="alert notices">
                    <p role="alert">{text.save_failed()}</p>
                    <Button class="quiet" label={text.close()} on_press={remove} />
                </div>
            },
        }
    };
    html! {
        <ContextProvider<Tray> context={Tray(items.dispatcher())}>
            {children.clone()}
            <aside class="tray" aria-label={text.messages()} aria-live="polite">
                <Notices {notices} />
                <>{for items.0.iter().map(view)}</>
            </aside>
        </ContextProvider<Tray>>
    }
}

#[derive(Properties, PartialEq)]
struct CopyByHandProps {
    value: AttrValue,
    on_close: Callback<()>,
}

#[component]
fn CopyByHand(CopyByHandProps { value, on_close }: &CopyByHandProps) -> Html {
    let text = use_text();
    let node = use_node_ref();
    use_effect_with((node.clone(), value.clone()), |(node, _)| {
        if let Some(area) = node.cast::<HtmlTextAreaElement>() {
            let _ = area.focus();
            area.select();
        }
    });
    html! {
        <div class="card">
            <label class="selectable">
                <span>{text.copy_by_hand()}</span>
                <textarea ref={node} readonly=true rows="2" {value} />
            </label>
            <Button class="quiet" label={text.close()} on_press={on_close} />
        </div>
    }
}

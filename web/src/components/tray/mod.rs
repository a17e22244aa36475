//! What must stay in sight wherever the page is scrolled, and outlast the page:
//! downloads under way, the outcome of a copy, and the limits that a press has met.

mod animation;
mod cards;
mod download;
mod searched;
mod stall;

use std::rc::Rc;

use animation::{Animation, AnimationCard};
use cards::{CopyByHand, Shareable};
use download::Download;
use gloo_timers::future::TimeoutFuture;
use js_sys::Promise;
use searched::SearchedDownload;
use stall::StallAlert;
use tchoukaillon_app::animation::Clip;
use tchoukaillon_app::{Action, Notice};
use tchoukaillon_jobs::gaps::is_searched;
use tchoukaillon_jobs::{Export, Format};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File};
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::button::Button;
use super::notices::Notices;
use crate::hooks::{use_dispatcher, use_shell, use_text};
use crate::platform::canvas::Png;
use crate::platform::{clipboard, files, navigator};

const COPIED_MS: u32 = 2_500;

#[derive(Clone, PartialEq)]
enum Item {
    /// The callback gets the finished text, or `None` if the user cancels.
    Export(Export, Callback<Option<Blob>>),
    Animation(Animation),
    /// It has been downloaded, which an app on an iPhone's home screen cannot rely on.
    Shareable(File),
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
            Self::Shareable(_) => "shareable".into(),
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
pub struct Tray {
    items: UseReducerDispatcher<Items>,
    /// An open sheet would cover the tray.
    close_sheet: Callback<()>,
}

impl Tray {
    pub fn copy(&self, text: String) {
        self.close_sheet.emit(());
        let (tray, written) = (self.clone(), clipboard::write(&text));
        spawn_local(async move { tray.report_copy(written.await, text).await });
    }

    /// Saves a text that is already written.
    pub fn save_text(&self, name: &str, media_type: &str, text: &str) {
        self.close_sheet.emit(());
        self.save(files::file(name, media_type, &text.into()));
    }

    /// `None` is a picture that the browser would not draw.
    pub fn save_picture(&self, png: Option<Png>) {
        self.close_sheet.emit(());
        let tray = self.clone();
        spawn_local(async move { tray.save(async { png?.file().await }.await) });
    }

    /// Saves a clip as a GIF, in place of any that is being made.
    pub fn animate(&self, clip: Clip) {
        self.close_sheet.emit(());
        self.add(Item::Animation(Animation::Asked(clip)));
    }

    /// Saves an export as a file, or copies it if that is its format.
    pub fn export(&self, export: Export) {
        let tray = self.clone();
        if export.format() != Format::Clipboard {
            let save = Callback::from(move |blob: Option<Blob>| {
                if let Some(blob) = blob {
                    tray.save(files::file(&export.file_name(), &blob.type_(), &blob));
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

    /// The one way out for every file. `None` is a file that the browser would not make.
    fn save(&self, file: Option<File>) {
        match file.filter(|file| files::download(file).is_ok()) {
            Some(file) if navigator::can_share_file(&file) => self.add(Item::Shareable(file)),
            Some(_) => {}
            None => self.add(Item::SaveFailed),
        }
    }

    async fn report_copy(&self, is_written: bool, text: String) {
        if !is_written {
            return self.add(Item::CopyByHand(text.into()));
        }
        self.add(Item::Copied);
        TimeoutFuture::new(COPIED_MS).await;
        self.items.dispatch(Edit::Remove(Item::Copied));
    }

    fn add(&self, item: Item) {
        self.items.dispatch(Edit::Add(item));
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
    let dispatcher = use_dispatcher();
    let close_sheet = use_callback((), move |(), ()| dispatcher.send(Action::CloseSheet));
    let tray = Tray { items: items.dispatcher(), close_sheet };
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
                let (saver, asker, done) = (tray.clone(), tray.clone(), remove.clone());
                let on_made = move |file: Option<File>| {
                    done.emit(());
                    saver.save(file);
                };
                let on_change = move |next: Option<Animation>| match next {
                    Some(next) => asker.add(Item::Animation(next)),
                    None => remove.emit(()),
                };
                html! { <AnimationCard {key} animation={animation.clone()} {on_change} {on_made} /> }
            }
            Item::Shareable(file) => {
                html! { <Shareable {key} file={file.clone()} on_close={remove} /> }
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
        <ContextProvider<Tray> context={tray.clone()}>
            {children.clone()}
            <aside class="tray" aria-label={text.messages()} aria-live="polite">
                <Notices {notices} />
                <StallAlert />
                <>{for items.0.iter().map(view)}</>
            </aside>
        </ContextProvider<Tray>>
    }
}

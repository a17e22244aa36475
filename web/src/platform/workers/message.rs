//! What crosses between the page and a worker.

use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tchoukaillon_jobs::{AnyOutput, Slice};
use tchoukaillon_kalah::Request;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent};

/// What a worker is asked, one at a time.
#[derive(Serialize, Deserialize)]
pub enum Command {
    Slice(Slice),
    Search(Request),
}

/// A worker's answer: one to a job's slice, and one for each slice of a search.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    Ready,
    Done(AnyOutput),
    /// `None` if the search's answer is as it was.
    Searched(Option<Box<Found>>),
}

impl Reply {
    pub fn promises_more(&self) -> bool {
        matches!(self, Self::Searched(found) if !found.as_ref().is_some_and(|found| found.is_final))
    }
}

/// A search's answer so far.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Found {
    pub reply: tchoukaillon_kalah::Reply,
    pub is_final: bool,
}

pub fn encode(message: &impl Serialize) -> JsValue {
    Uint8Array::from(postcard::to_allocvec(message).unwrap_or_default().as_slice()).into()
}

pub fn decode<T: DeserializeOwned>(event: &Event) -> Option<T> {
    let bytes: Uint8Array = event.unchecked_ref::<MessageEvent>().data().dyn_into().ok()?;
    postcard::from_bytes(&bytes.to_vec()).ok()
}

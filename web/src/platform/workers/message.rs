//! What crosses between the page and a worker.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::Serializer;
use tchoukaillon_jobs::{AnyOutput, Slice};
use tchoukaillon_kalah::{Request, Response};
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
    pub response: Response,
    pub is_final: bool,
}

/// A `u64` crosses as a `BigInt`, which is exact.
pub fn encode(message: &impl Serialize) -> JsValue {
    let serializer = Serializer::new().serialize_large_number_types_as_bigints(true);
    message.serialize(&serializer).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(event: &Event) -> Option<T> {
    serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data()).ok()
}

//! Formulas are plain text, which any screen reader can read.

use itertools::Itertools;
use tchoukaillon_app::why::wallis;
use yew::prelude::*;

use crate::i18n::grouped;

/// More factors than this are cut short.
const WRITTEN_FACTORS: u64 = 3;

pub const ESTIMATE: &str = "1 ÷ (M × P²)";

pub fn formula(written: String) -> Html {
    html! { <span class="formula" translate="no">{written}</span> }
}

/// `1/2 × 3/4 × …`, over this many ramps.
pub fn product(ramps: u64) -> String {
    let mut factors = wallis::factors(ramps);
    if ramps <= WRITTEN_FACTORS {
        return factors.join(" × ");
    }
    let first = factors.by_ref().take(2).join(" × ");
    format!("{first} × … × {}", factors.last().iter().join(""))
}

pub fn whole(value: f64) -> String {
    grouped(value.round() as u64)
}

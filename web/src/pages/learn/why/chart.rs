//! A whole board as bars, coloured by how often each pit is sown, and what is laid over it.
//!
//! A place is given by its distance from the store, in pits. The store is on the right.

use tchoukaillon::{Pit, Run};
use tchoukaillon_app::why::Ramps;
use yew::prelude::*;

use crate::i18n::{Pits, Text, grouped};

/// Up to this many pits are drawn as separate bars.
const BARS: u64 = 64;
/// Up to this many have their counts written over them.
const COUNTED_BARS: u64 = 18;
const TONES: [&str; 6] = ["sown-0", "sown-1", "sown-2", "sown-3", "sown-4", "sown-5"];

/// The class that colours a pit. Past the named colours, neighbouring ramps take turns.
pub fn tone(plays: u64) -> &'static str {
    let grey = if plays.is_multiple_of(2) { "sown-even" } else { "sown-odd" };
    TONES.get(plays as usize).copied().unwrap_or(grey)
}

/// The named colours over and over, for bands that have no key.
pub fn cycled_tone(band: usize) -> &'static str {
    TONES[1 + band % (TONES.len() - 1)]
}

pub fn key(text: Text) -> Html {
    html! {
        <p class="tones" aria-hidden="true">
            {text.times_sown_key()}
            for plays in 1..TONES.len() as u64 {
                <b class={tone(plays)}>{plays}</b>
            }
            <b class={tone(TONES.len() as u64)}>{text.sown_more()}</b>
        </p>
    }
}

#[derive(Clone, Copy)]
pub struct Chart<'a> {
    ramps: &'a Ramps,
    /// The distance at the left edge, which is also the count at the top.
    reach: f64,
}

impl<'a> Chart<'a> {
    pub fn of(ramps: &'a Ramps) -> Self {
        Self { ramps, reach: ramps.pits() as f64 }
    }

    /// Only as far out as this pit.
    pub fn within(self, pits: u64) -> Self {
        Self { reach: pits as f64, ..self }
    }

    pub fn summary(self, text: Text) -> String {
        let [first, second, third] = [1, 2, 3].map(|ramp| self.ramps.length(ramp));
        text.ramps_summary(grouped(first), grouped(second), grouped(third))
    }

    pub fn caption(self, text: Text) -> String {
        text.board_in_pits(text.say(self.ramps.board), text.say(Pits(self.ramps.pits())))
    }

    pub fn draw(self, text: Text, summary: String, over: Html) -> Html {
        let view_box = format!("-{0} -{0} {0} {0}", self.reach);
        let count = |(pit, count): (u32, u64)| {
            let stretch = self.stretch(f64::from(pit), f64::from(pit - 1));
            let style = format!("{stretch};bottom:{}", self.percent(count as f64));
            html! { <small ~style={style}>{count}</small> }
        };
        html! {
            <div class="ramps" role="img" aria-label={summary}>
                <svg viewBox={view_box} preserveAspectRatio="none">
                    for &run in &self.ramps.runs {
                        <path class={tone(run.plays())} d={self.outline(run)} />
                    }
                </svg>
                if self.ramps.pits() <= COUNTED_BARS {
                    {for (1..).zip(self.ramps.board.counts()).map(count)}
                }
                <span class="to-store">{text.store()}{" →"}</span>
                {over}
            </div>
        }
    }

    /// A path in pits and stones, with the store at the origin.
    pub fn outline(self, run: Run) -> String {
        let (near, far) = (run.first_pit(), run.last_pit());
        let height = |pit: Pit| run.stones_in(pit).unwrap_or(0);
        if self.ramps.pits() > BARS {
            let (foot, top) = (height(near), height(far));
            return format!("M-{far} 0V-{top}L-{} -{foot}V0z", near.get() - 1);
        }
        // An empty pit is a sliver, so that it still shows its colour.
        let bar = |pit| {
            format!("M-{pit} 0m.06 0v-{}h.88V0z", (height(pit) as f64).max(self.reach / 80.0))
        };
        (near.get()..=far.get()).filter_map(Pit::new).map(bar).collect()
    }

    fn percent(self, length: f64) -> String {
        format!("{:.2}%", 100.0 * length / self.reach)
    }

    fn stretch(self, from: f64, to: f64) -> String {
        format!("right:{};width:{}", self.percent(to), self.percent(from - to))
    }

    /// Hides everything between here and the store.
    pub fn cover(self, from: f64) -> Html {
        html! { <span class="cover" ~style={self.stretch(from, 0.0)}>{"?"}</span> }
    }

    /// A dashed line from the top left corner to the floor.
    pub fn slope(self, to: f64) -> Html {
        html! {
            <svg>
                <line x1="0" y1="0" x2={self.percent(self.reach - to)} y2="100%" />
            </svg>
        }
    }

    /// An upright line with a label. Each rank is shorter than the last, to keep the labels apart.
    pub fn post(self, at: f64, rank: usize, label: Html) -> Html {
        let style = format!("{};--rank:{rank}", self.stretch(at, 0.0));
        html! { <span class="post" ~style={style}><b>{label}</b></span> }
    }

    /// Picks one ramp out.
    pub fn highlight(self, ramp: u64) -> Html {
        let [top, foot] = [ramp - 1, ramp].map(|ramp| self.ramps.left_by(ramp) as f64);
        let style = format!("{};height:{}", self.stretch(top, foot), self.percent(top));
        html! { <span class="highlight of-ramp" ~style={style} /> }
    }

    /// A measure of a stretch of pits, for a [`ruler`].
    pub fn span(self, from: f64, to: f64, label: String) -> Html {
        html! { <span ~style={self.stretch(from, to)}>{label}</span> }
    }
}

/// A line of spans, under a chart.
pub fn ruler(spans: Html) -> Html {
    html! { <div class="spans" aria-hidden="true">{spans}</div> }
}

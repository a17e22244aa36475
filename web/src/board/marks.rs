//! The marks that lie on the wood, outside any hollow's element. The hollows' names say the same.

use tchoukaillon_stage::{
    Arrow, ArrowShape, Badge, Hand, Layout, Meaning, Point, Position, Rect, Side, Size, Stage,
};
use yew::prelude::*;

use crate::hooks::Furigana;

use super::lettering::Lettering;
use super::stones::transform;
use super::tags::{Kind, Tag};
use crate::i18n::{Stones, Text};

/// An open hand, in a square of 24.
pub const HAND_EMBLEM: &str = "M8 13V5.5a1.5 1.5 0 0 1 3 0V11M11 10V3.5a1.5 1.5 0 0 1 3 0V11\
    M14 10V5a1.5 1.5 0 0 1 3 0v7M17 11V8.5a1.5 1.5 0 0 1 3 0V15a7 7 0 0 1-12.5 4.3\
    L3.5 14a1.5 1.5 0 0 1 2.3-2L8 14.5V13";

pub fn placed(Rect { left, top, width, height }: Rect) -> String {
    format!("left:{left:.1}px;top:{top:.1}px;width:{width:.1}px;height:{height:.1}px")
}

pub fn lettered(rect: Rect, lettering: &Lettering) -> String {
    format!("{};font-size:{:.1}px", placed(rect), lettering.size)
}

/// The row that is to move.
pub fn mover(layout: &Layout, side: Side) -> Option<Html> {
    Some(html! {
        <>
            <div class="mover" ~style={placed(layout.row_lettering(side)?)} />
            <div class="mover-edge" ~style={placed(layout.row_edge(side)?)} />
        </>
    })
}

pub fn arrow(layout: &Layout, arrow: &Arrow) -> Option<Html> {
    let (ArrowShape { path, width: line }, Size { width, height }) =
        (arrow.shape(layout)?, layout.size);
    Some(html! {
        <svg class={classes!("arrow", arrow.is_warning.then_some("warning"))} viewBox={format!("0 0 {width} {height}")} aria-hidden="true">
            <path d={path} stroke-width={format!("{line:.1}")} />
        </svg>
    })
}

pub fn tag(Tag { rect, lettering, kind }: Tag) -> Html {
    let class = match kind {
        Kind::Path => classes!("path-tag"),
        Kind::Excess => classes!("worth-tag", "warning"),
        Kind::Worth { ring, is_proved } => classes!(
            "worth-tag",
            ring.map(|ring| if Meaning::is_warning(ring) { "warning" } else { "good" }),
            (!is_proved).then_some("estimated"),
        ),
    };
    html! {
        <b {class} aria-hidden="true" translate="no" ~style={lettered(rect, &lettering)}>
            {lettering.words}
        </b>
    }
}

pub fn badge(layout: &Layout, Badge { place, words }: &Badge, furigana: Furigana) -> Option<Html> {
    let Point { x, y } = layout.hollow(*place)?.hand;
    let style = format!("--across:{:.1}%;top:{y:.0}px", 100.0 * x / layout.size.width);
    Some(html! { <b class="badge" aria-hidden="true" ~style={style}>{furigana.over(words)}</b> })
}

/// The hand of a relay. It stays in the page while it is empty, so that its flight can be set up.
pub fn hand(text: Text, stage: &Stage, position: &Position, node: &NodeRef) -> Option<Html> {
    let Hand { palm, emblem, count } = stage.hand()?;
    let (point, held) = (stage.hand_point(position), position.hand().count);
    let number = Lettering::fitted(held.to_string(), count, 0.85 * count.height);
    Some(html! {
        <div
            ref={node}
            class="hand"
            role="img"
            aria-label={text.hand_holding(text.say(Stones(held)))}
            hidden={point.is_none()}
            data-hand={held.to_string()}
            ~style={format!("transform:{}", transform(point.unwrap_or_default(), 1.0))}
        >
            <span class="palm" ~style={placed(palm)} />
            <svg viewBox="0 0 24 24" ~style={placed(emblem)}><path d={HAND_EMBLEM} /></svg>
            <b translate="no" ~style={lettered(count, &number)}>{number.words}</b>
        </div>
    })
}

use tchoukaillon_state::stage::{STONE_SIZE, Stone};
use yew::prelude::*;

use crate::ui::tag;

/// How much larger a stone looks in the hand, in percent.
const LIFT_GROWTH: f32 = 14.0;

/// Every stone in one layer and a fixed order.
pub fn layer(stones: &[Stone], with_hooks: bool) -> Html {
    let one = |&stone: &Stone| html! { <Marble key={stone.id} {stone} hook={with_hooks && !stone.spare} /> };
    tag("div", "stones", stones.iter().map(one))
}

#[derive(Properties, PartialEq)]
struct MarbleProps {
    stone: Stone,
    hook: bool,
}

/// A component of its own, so that a stone at rest is not redrawn.
#[component]
fn Marble(MarbleProps { stone, hook }: &MarbleProps) -> Html {
    // Percentages of the stone's own size scale with the board.
    let percent = |length: f32| (length / STONE_SIZE * 100.0).round() as i32;
    let (x, y) = (percent(STONE_SIZE / 2.0 - stone.point.x), percent(stone.point.y));
    let level = stone.level;
    // A transform or a z-index costs the browser work on every frame, so a stone at rest has neither.
    let (state, style) = if stone.lift > 0.0 {
        let scale = 100 + (stone.lift * LIFT_GROWTH) as i32;
        (" lifted", format!("transform:translate({x}%,{y}%) scale({scale}%);z-index:{level}"))
    } else {
        ("", format!("margin:{y}% 0 0 {x}%;order:{level}"))
    };
    let class = format!("stone tone-{}{state}", stone.tone());
    html! { <i {class} {style} data-stone={hook.then_some("")} /> }
}

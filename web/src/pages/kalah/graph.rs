//! A reviewed game's value, move by move.

use itertools::Itertools;
use tchoukaillon_app::pages::kalah::{Action, ReviewAction, Reviewing};
use tchoukaillon_app::route::Opponent;
use tchoukaillon_kalah::{Goal, Side};
use web_sys::Element;
use yew::prelude::*;

use crate::components::Phrased;
use crate::hooks::{use_dispatcher, use_text};

/// A close game must not look like a rout.
const LEAST_REACH: i32 = 8;
/// The share of each half that the line may use. The sides' names have the rest.
const FILL: f64 = 0.72;

#[derive(Properties, PartialEq)]
pub struct GraphProps {
    pub review: Reviewing,
    /// The moves made on the board.
    pub step: usize,
    pub opponent: Opponent,
}

/// Places a step and the near side's lead, in hundredths of the graph.
#[derive(Clone, Copy)]
struct Scale {
    moves: usize,
    reach: i32,
}

impl Scale {
    fn x(self, step: usize) -> f64 {
        100.0 * step as f64 / self.moves.max(1) as f64
    }

    fn y(self, lead: f64) -> f64 {
        50.0 - 50.0 * FILL * lead / f64::from(self.reach)
    }
}

#[component]
pub fn Graph(&GraphProps { ref review, step, opponent }: &GraphProps) -> Html {
    let (text, node) = (use_text(), use_node_ref());
    let moves = review.game().moves().len();
    let values: Vec<_> = (0..=moves).map(|step| review.value(step)).collect();
    let widest = values.iter().flatten().map(|value| value.get().abs()).max().unwrap_or(0);
    let scale = match review.game().start().rules().goal() {
        Goal::MostStones => Scale { moves, reach: widest.max(LEAST_REACH) },
        Goal::EmptyRow => Scale { moves, reach: 1 },
    };

    let (mut proved, mut estimated, mut unknown) = (String::new(), String::new(), String::new());
    let (mut proved_area, mut estimated_area) = (String::new(), String::new());
    for (index, (from, to)) in values.iter().tuple_windows().enumerate() {
        let (left, right) = (scale.x(index), scale.x(index + 1));
        let Some((from, to)) = from.zip(*to) else {
            unknown += &format!("M{left:.2} 0H{right:.2}V100H{left:.2}z");
            continue;
        };
        let [start, end] = [from, to].map(|value| scale.y(value.get().into()));
        let stroke = format!("M{left:.2} {start:.2}L{right:.2} {end:.2}");
        let (line, area) = match from.is_proved() && to.is_proved() {
            true => (&mut proved, &mut proved_area),
            false => (&mut estimated, &mut estimated_area),
        };
        *area += &format!("{stroke}V50H{left:.2}z");
        *line += &stroke;
    }

    let show = use_dispatcher().with(|index| Action::Review(ReviewAction::Show(index)));
    let (plot, tapped) = (node.clone(), review.clone());
    let onclick = move |event: MouseEvent| {
        let Some(bounds) = plot.cast::<Element>().map(|plot| plot.get_bounding_client_rect())
        else {
            return;
        };
        show.emit(tapped.move_near((f64::from(event.client_x()) - bounds.left()) / bounds.width()));
    };
    let dot = |index: usize| {
        let lead = values.get(index).copied()??.get();
        let style = format!("left:{:.2}%;top:{:.2}%", scale.x(index), scale.y(lead.into()));
        let class = classes!("dot", (review.key_move() == Some(index)).then_some("key"));
        Some(html! { <i key={index} {class} ~style={style} /> })
    };
    let mistakes = review.all_mistakes();
    let half = |class: &'static str, top: &'static str| {
        html! {
            <svg
                {class}
                y={top}
                width="100"
                height="50"
                viewBox={format!("0 {top} 100 50")}
                preserveAspectRatio="none"
            >
                <path d={proved_area.clone()} />
                <path class="estimated" d={estimated_area.clone()} />
            </svg>
        }
    };
    html! {
        <div class="graph" role="img" aria-label={text.graph_name()} data-plot="" {onclick}>
            <div ref={node}>
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                    <path class="unknown" d={unknown} />
                    {half("near-ahead", "0")}
                    {half("far-ahead", "50")}
                    <path class="level" d="M0 50H100" />
                    <path class="cursor" d={format!("M{:.2} 0V100", scale.x(step))} />
                    <path class="lead" d={proved} />
                    <path class="lead estimated" d={estimated} />
                </svg>
                <span class="near"><Phrased text={text.is_ahead(text.player_name(Side::Near, opponent))} /></span>
                <span class="far"><Phrased text={text.is_ahead(text.player_name(Side::Far, opponent))} /></span>
                <>{for mistakes.filter_map(|(index, _)| dot(index))}</>
            </div>
        </div>
    }
}

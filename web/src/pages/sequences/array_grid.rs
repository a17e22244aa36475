//! Knuth's array as a grid that scrolls both ways, drawing only the numbers in sight.

use tchoukaillon::Place;
use tchoukaillon_app::pages::sequences::ARRAY_SIDE;
use tchoukaillon_app::scrolling::ScrollPosition;
use tchoukaillon_jobs::Block;
use yew::prelude::*;

use crate::hooks::{
    Axis, Results, use_job, use_measured, use_scroll, use_scrolled_frame, use_text,
};
use crate::i18n::grouped;
use crate::platform::screen;

/// In rem: a row's height, a digit's width, and the room beside a number.
const ROW: f64 = 1.9;
const DIGIT: f64 = 0.55;
const PADDING: f64 = 0.7;

#[derive(Properties, PartialEq)]
pub struct ArrayGridProps {
    pub place: Place,
    /// Each choice scrolls to the place, if it is out of sight.
    pub places_chosen: u64,
    pub on_pick: Callback<Place>,
}

/// The size in pixels of a cell that fits the number at this place.
fn cell_size(last: Place) -> (u64, u64) {
    let (rem, digits) = (screen::rem(), last.number().unwrap_or(u64::MAX).to_string().len());
    ((rem * (DIGIT * digits as f64 + PADDING)) as u64, (rem * ROW) as u64)
}

fn cell_size_on((rows, columns): (ScrollPosition, ScrollPosition)) -> (u64, u64) {
    cell_size(Place { row: rows.window.to, column: columns.window.to })
}

#[component]
pub fn ArrayGrid(&ArrayGridProps { place, places_chosen, ref on_pick }: &ArrayGridProps) -> Html {
    let text = use_text();
    let node = use_node_ref();
    let frame = use_measured(&node);
    // The headings take one line each way.
    let in_sight = move |(width, height): (u64, u64)| {
        let lines = |frame: u32, cell: u64| (u64::from(frame) / cell).saturating_sub(1).max(1);
        (lines(frame.1, height), lines(frame.0, width))
    };
    let around = move |place: Place| {
        let both = |(down, across)| {
            (ARRAY_SIDE.around(place.row, down), ARRAY_SIDE.around(place.column, across))
        };
        both(in_sight(cell_size_on(both(in_sight(cell_size(place))))))
    };
    let down_to = use_scroll(Axis::Down, || around(place).0);
    let across_to = use_scroll(Axis::Across, || around(place).1);
    let (rows, columns) = (down_to.position(), across_to.position());
    let (width, height) =
        *use_memo((rows.window, columns.window, frame), |_| cell_size_on((rows, columns)));
    let (down, across) = in_sight((width, height));
    let block = Block { rows: rows.drawn(down), columns: columns.drawn(across) };
    let results = use_job(Some(block));
    use_scrolled_frame(&node, &down_to, height, Callback::noop());
    use_scrolled_frame(&node, &across_to, width, Callback::noop());
    let centre = Callback::from(move |()| {
        let (rows, columns) = around(place);
        down_to.jump_to(rows);
        across_to.jump_to(columns);
    });
    let on_measured = centre.clone();
    use_effect_with(frame.0 > 0, move |_| on_measured.emit(()));
    use_effect_with((place, places_chosen), move |_| {
        if !(rows.shows(place.row, down) && columns.shows(place.column, across)) {
            centre.emit(());
        }
    });

    let style = format!(
        "--width:{width}px;--height:{height}px;width:{}px;height:{}px;padding:{}px 0 0 {}px",
        (columns.window.count() + 1) * width,
        (rows.window.count() + 1) * height,
        (block.rows.from - rows.window.from) * height,
        (block.columns.from - columns.window.from) * width,
    );
    let is_busy = results.as_ref().is_none_or(|results| results.job != block);
    html! {
        <div
            ref={node}
            class="array-grid"
            role="group"
            aria-label={text.array_grid()}
            aria-busy={is_busy.to_string()}
            tabindex="0"
        >
            <div ~style={style}>{table(block, place, results.as_deref(), on_pick)}</div>
        </div>
    }
}

/// The last block's numbers serve for as much of this one as they cover.
fn table(
    block: Block,
    chosen: Place,
    results: Option<&Results<Block>>,
    on_pick: &Callback<Place>,
) -> Html {
    let number =
        |place: Place| results?.outputs().next()?.get(results?.job.position(place)?).copied();
    let cell = |place: Place| {
        let class = classes!(
            (place.row == 0).then_some("first-row"),
            (place.column == 0).then_some("first-column"),
        );
        let (current, onclick) =
            ((place == chosen).then_some("true"), on_pick.reform(move |_| place));
        html! { <td {class} aria-current={current} {onclick}>{number(place)}</td> }
    };
    let columns = || block.columns.from..=block.columns.to;
    html! {
        <table translate="no">
            <thead>
                <tr>
                    <td />
                    for column in columns() {
                        <th scope="col">{grouped(column + 1)}</th>
                    }
                </tr>
            </thead>
            <tbody>
                for row in block.rows.from..=block.rows.to {
                    <tr key={row}>
                        <th scope="row">{grouped(row + 1)}</th>
                        {for columns().map(|column| cell(Place { row, column }))}
                    </tr>
                }
            </tbody>
        </table>
    }
}

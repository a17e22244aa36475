//! The two plots of how A002491 grows, drawn as the terms arrive.

use std::rc::Rc;

use itertools::Itertools;
use tchoukaillon::{Board, ErrorScale, Growth};
use tchoukaillon_app::course::why;
use tchoukaillon_app::pages::sequences::Action;
use tchoukaillon_app::route::ErrorPlot;
use tchoukaillon_jobs::Format;
use tchoukaillon_jobs::growth::{Sample, csv};
use tchoukaillon_jobs::range::Range;
use yew::prelude::*;

use crate::charts;
use crate::components::{Button, Checkbox, Plot, Select, WhyLink, use_tray};
use crate::hooks::{use_dispatcher, use_job, use_text, use_when_ready};

const SCALES: [(&str, ErrorScale); 2] =
    [("k", ErrorScale::Linear), ("k^(4/3)", ErrorScale::FourThirds)];

#[derive(Properties, PartialEq)]
pub struct GrowthPlotsProps {
    pub board: Board,
    pub range: Range,
    pub plot: ErrorPlot,
    /// Stands between the two.
    pub children: Html,
}

#[component]
pub fn GrowthPlots(
    &GrowthPlotsProps { board, range, plot, ref children }: &GrowthPlotsProps,
) -> Html {
    let (text, dispatcher, tray) = (use_text(), use_dispatcher(), use_tray());
    let ErrorPlot { scale, is_wide } = plot;
    let (wide, ranged) = (use_points(Sample::WIDE), use_points(Sample::of(range)));
    let shown = Rc::clone(if is_wide { &wide } else { &ranged });
    let ratio = use_memo((Rc::clone(&wide), text), |_| {
        charts::growth_ratio(text, &wide.points).so_far(text, wide.percent)
    });
    let error = use_memo((Rc::clone(&shown), scale, text), |_| {
        charts::growth_error(text, shown.sample, &shown.points, scale).so_far(text, shown.percent)
    });

    let saved = Rc::clone(&shown);
    let (is_waiting, download) = use_when_ready(shown.percent == 100, move || {
        let name = format!("{}.csv", saved.sample.file_stem());
        tray.save_text(&name, Format::Csv.media_type(), &csv(&saved.points, scale));
    });
    let set_scale = dispatcher.with(move |chosen: String| {
        let scale =
            SCALES.iter().find(|(name, _)| *name == chosen).map_or(scale, |&(_, scale)| scale);
        Action::SetErrorPlot(ErrorPlot { scale, ..plot })
    });
    let set_wide =
        dispatcher.with(move |is_wide| Action::SetErrorPlot(ErrorPlot { is_wide, ..plot }));
    html! {
        <>
            <div class="card">
                <Plot chart={ratio} is_busy={wide.percent < 100} />
                <WhyLink lesson={&why::RAMPS} {board} />
            </div>
            {children.clone()}
            <div class="card">
                <Plot chart={error} is_busy={shown.percent < 100}>
                    <div class="row">
                        <Select
                            label={text.divide_by()}
                            options={SCALES.map(|(name, _)| (name.into(), name.into())).to_vec()}
                            value={SCALES[usize::from(scale == ErrorScale::FourThirds)].0}
                            on_change={set_scale}
                        />
                        <Checkbox
                            label={text.wide_span()}
                            is_checked={is_wide}
                            on_change={set_wide}
                        />
                        <Button
                            class="quiet"
                            label={text.download_points()}
                            is_idle={is_waiting}
                            is_single=true
                            on_press={download}
                        />
                    </div>
                </Plot>
            </div>
        </>
    }
}

/// As much of a sample as has arrived, by rising k.
#[derive(PartialEq)]
struct Points {
    sample: Sample,
    points: Vec<Growth>,
    percent: u64,
}

#[hook]
fn use_points(sample: Sample) -> Rc<Points> {
    let results = use_job(Some(sample)).filter(|results| results.job == sample);
    use_memo((results, sample), |(results, _)| {
        let points = results.iter().flat_map(|results| results.outputs().flatten());
        Points {
            sample,
            points: points.copied().sorted_by_key(|point| point.pit).collect(),
            percent: results.as_ref().map_or(0, |results| results.percent),
        }
    })
}

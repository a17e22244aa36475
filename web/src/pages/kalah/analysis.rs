use tchoukaillon_app::pages::kalah::{Action, Findings, Kalah, Status, WinningTurn};
use tchoukaillon_app::route::{Route, View};
use tchoukaillon_kalah::Side;
use yew::prelude::*;

use super::window::use_is_wide;
use crate::components::{Button, Icon, Link, Phrased};
use crate::hooks::{use_dispatcher, use_text};
use crate::i18n::{Text, grouped};
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct AnalysisProps {
    pub model: Kalah,
}

#[component]
pub fn AnalysisButtons(AnalysisProps { model }: &AnalysisProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let close = dispatcher.with(|()| {
        screen::focus_main_board();
        Action::CloseAnalysis
    });
    html! {
        <>
            <ShowMe class="primary" is_idle={model.turn_to_show().is_none()} />
            <Button
                label={text.every_pit()}
                is_expanded={model.shows_values()}
                on_press={dispatcher.on(Action::ShowValues(!model.shows_values()))}
            />
            <Button class="quiet round" label={text.close()} icon={Icon::Close} is_single=true on_press={close} />
        </>
    }
}

/// How the search stands. Its answer is on the board, so this keeps one height from move to move.
#[component]
pub fn AnalysisCard(AnalysisProps { model }: &AnalysisProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let (findings, guide, position) = (model.findings(), model.guide(), model.staged().position());
    let is_wide = use_is_wide();
    let summary = findings.as_ref().and_then(|findings| findings.summary.as_ref());
    let is_cut_short = summary.is_some_and(|summary| summary.is_cut_short);
    let aim = |aim: WinningTurn| {
        let turn = findings.as_ref().and_then(|findings| findings.outright(aim));
        let is_chosen = turn
            .zip(guide.as_ref())
            .is_some_and(|(turn, guide)| turn.pits().eq(guide.pits().iter().copied()));
        let choose = dispatcher.with(move |_| Action::Aim(aim));
        html! {
            <button
                type="button"
                class="button"
                aria-pressed={is_chosen.to_string()}
                aria-disabled={turn.is_none().then_some("true")}
                onclick={choose}
            >
                <b><Phrased text={text.aim_title(aim, is_cut_short)} /></b>
                <small>{turn.map_or("—".into(), |turn| text.turn_size(turn))}</small>
            </button>
        }
    };
    let note = findings.as_ref().map(|findings| text.search_note(findings, guide.as_ref()));
    html! {
        <section class="card analysis" aria-label={text.best_turn()}>
            if is_wide {
                <div class="row"><AnalysisButtons model={model.clone()} /></div>
            }
            if position.rules().has_long_turns() {
                <div class="aims">{aim(WinningTurn::Shortest)}{aim(WinningTurn::Most)}</div>
            }
            <div class="search-state">
                <p class="note search-note"><Phrased text={note.unwrap_or_default()} /></p>
                <StopOrGoOn status={findings.as_ref().map(|findings| findings.status())} />
            </div>
            if model.shows_values() {
                <p class="note"><Phrased text={text.worths_key(position.rules())} /></p>
            }
            <details>
                <summary><Phrased text={text.more_about_position()} /></summary>
                if let Some(findings) = &findings {
                    {more(text, findings, model)}
                }
            </details>
        </section>
    }
}

fn more(text: Text, findings: &Findings, model: &Kalah) -> Html {
    let Findings { position, summary, .. } = findings;
    html! {
        <>
            for side in Side::ALL {
                if let Some(board) = position.winning_board(side) {
                    <p class="found">
                        <Phrased text={text.solitaire_found(*position, side, board, model.opponent())} />
                        {" "}
                        <Link to={Route::start(View::Watch, board)}>
                            <Phrased text={text.watch_instead(text.say(board))} />
                        </Link>
                    </p>
                }
            }
            if let Some((summary, greed)) = summary.as_ref().zip(findings.greed()) {
                <p><Phrased text={text.longest_turn(summary)} /></p>
                <p><Phrased text={text.greedy_turn(summary, greed)} /></p>
            }
            if let Some(margin) = position.published_value() {
                <p class="note"><Phrased text={text.start_is_solved(grouped(margin.unsigned_abs()))} /></p>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct ShowMeProps {
    pub class: Classes,
    pub is_idle: bool,
}

#[component]
pub fn ShowMe(&ShowMeProps { ref class, is_idle }: &ShowMeProps) -> Html {
    let on_press = use_dispatcher().with(|()| {
        screen::bring_into_sight(screen::MAIN_BOARD);
        Action::ShowMe
    });
    let label = use_text().show_me();
    html! { <Button class={class.clone()} {label} {is_idle} is_single=true {on_press} /> }
}

#[derive(Properties, PartialEq)]
pub struct StopProps {
    pub status: Option<Status>,
}

#[component]
pub fn StopOrGoOn(&StopProps { status }: &StopProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let (label, action) = match status {
        Some(Status::Stopped) => (text.search_again(), Action::RestartSearch),
        Some(Status::AtLimit) => (text.go_deeper(), Action::GoDeeper),
        _ => (text.stop_search(), Action::StopSearch),
    };
    html! {
        <Button
            class="quiet stop"
            {label}
            is_idle={!matches!(status, Some(Status::Running | Status::AtLimit | Status::Stopped))}
            is_single=true
            on_press={dispatcher.on(action)}
        />
    }
}

//! What goes with a mistake's reason: Show me why, where the stones go, and the lesson.

use gloo_timers::callback::Timeout;
use tchoukaillon_app::course::Exercise;
use tchoukaillon_app::pages::kalah::{Action, Kalah, ReviewAction, lesson_for};
use tchoukaillon_app::route::{LearnRoute, Route};
use tchoukaillon_kalah::{Line, Side, Way};
use yew::prelude::*;

use crate::components::{Button, Link, Phrased, nothing};
use crate::hooks::{use_dispatcher, use_shell, use_text};
use crate::i18n::grouped;
use crate::platform::screen;

/// How long Show me why rests at a moment, at normal speed: enough to read one sentence.
const MOMENT_MS: f64 = 3_500.0;

#[derive(Properties, PartialEq)]
pub struct ReasonProps {
    pub model: Kalah,
}

#[component]
pub fn ShowMeWhy(ReasonProps { model }: &ReasonProps) -> Html {
    let on_press = use_dispatcher().on(Action::Review(ReviewAction::ShowWhy));
    let is_idle = model.mistake().is_none_or(|mistake| mistake.explanation.is_none());
    let label = use_text().show_me_why();
    html! { <Button {label} {is_idle} is_single=true {on_press} /> }
}

/// Show me why goes on by itself. This is for a reader who is quicker.
#[component]
pub fn GoOn(ReasonProps { model }: &ReasonProps) -> Html {
    let go_on = use_dispatcher().on(Action::Review(ReviewAction::GoOn));
    let (wait, later) = (MOMENT_MS / use_shell().settings.speed.factor(), go_on.clone());
    use_effect_with(model.why().filter(|_| model.is_at_moment()), move |moment| {
        let timer = moment.map(|_| Timeout::new(wait as u32, move || later.emit(())));
        || drop(timer)
    });
    let (label, is_idle) = (use_text().go_on(), !model.is_at_moment());
    html! { <Button class="primary" {label} {is_idle} on_press={go_on} /> }
}

/// Where the stones go after the mistake and after the best move, and the lesson that teaches it.
#[component]
pub fn ReasonNotes(ReasonProps { model }: &ReasonProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let Some((mistake, explanation)) = model.mistake().zip(model.explanation_on_show()) else {
        return nothing();
    };
    let rules = mistake.best.end().rules();
    let play_out = |label: String, is_better: bool| {
        let on_press = dispatcher.with(move |()| {
            screen::bring_into_sight(screen::MAIN_BOARD);
            Action::Review(ReviewAction::PlayOut { is_better })
        });
        html! { <th scope="col"><Button class="quiet" {label} is_single=true {on_press} /></th> }
    };
    let counts = |line: &Line, way: Way| {
        let [own, other] = Side::ALL.map(|side| line.stones(way, side));
        html! { <td translate="no">{format!("{own} : {other}")}</td> }
    };
    let lesson = lesson_for(explanation.reason, rules).map(|lesson| {
        let route = LearnRoute::of(Exercise::Lesson(lesson), model.route().board);
        (Route::Learn(route), text.lesson_on_this((lesson.title)(&text)))
    });
    html! {
        <div class={classes!("reason", explanation.counted().map(|_| "card"))}>
            if let Some(whole) = explanation.counted() {
                <table>
                    <thead>
                        <tr>
                            <th scope="col"><Phrased text={text.where_stones_go()} /></th>
                            {play_out(text.as_played(grouped(mistake.pit)), false)}
                            {play_out(text.at_best(), true)}
                        </tr>
                    </thead>
                    <tbody>
                        for way in Way::ALL {
                            <tr class={(explanation.reason.way() == Some(way)).then_some("named")}>
                                <th scope="row"><Phrased text={text.way_title(way)} /></th>
                                {counts(&whole.played, way)}
                                {counts(&whole.better, way)}
                            </tr>
                        }
                    </tbody>
                </table>
            }
            if let Some((to, label)) = lesson {
                <Link class="leads-on" {to}><Phrased text={label} /></Link>
            }
        </div>
    }
}

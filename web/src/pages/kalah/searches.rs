use tchoukaillon_app::pages::kalah::{Action, Kalah};
use tchoukaillon_kalah::{Glance, Reply, Report, Request};
use yew::prelude::*;

use crate::hooks::{use_dispatcher, use_search};
use crate::platform::workers::Found;

/// What is known of the position that is being analysed.
#[derive(Clone, Default, PartialEq)]
pub struct Findings {
    pub glance: Option<Glance>,
    pub report: Option<Report>,
    pub is_searching: bool,
}

/// Runs the search that the model asks for. The computer's choice is played, and an analysis given.
#[hook]
pub fn use_searches(model: &Kalah) -> Findings {
    let dispatcher = use_dispatcher();
    // Drawn afresh for each position, so that no two games go alike.
    let seed = use_memo(model.staged().position(), |_| {
        (js_sys::Math::random() * f64::from(u32::MAX)) as u32
    });
    let request = model.request(*seed);
    let answer = use_search(request.clone());

    let choice = match answer.clone().filter(|(asked, _)| Some(asked) == request.as_ref()) {
        Some((
            Request::Choose { position, .. },
            Found { reply: Reply::Choice(turn), is_final: true },
        )) => turn.map(|turn| Action::ComputerPlays(position, turn)),
        _ => None,
    };
    use_effect_with(choice, move |choice| {
        choice.iter().for_each(|action| dispatcher.send(action.clone()));
    });

    let analysed = model.analysed().map(Request::Analyse);
    let is_on = analysed.is_some() && request == analysed;
    match answer.filter(|(asked, _)| Some(asked) == analysed.as_ref()) {
        Some((_, Found { reply: Reply::Analysis { glance, report }, is_final })) => {
            Findings { glance, report, is_searching: is_on && !is_final }
        }
        _ => Findings { is_searching: is_on, ..Findings::default() },
    }
}

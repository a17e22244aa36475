#![allow(dead_code)]

use proptest::test_runner::{Config, RngSeed};
use tchoukaillon_state::app::{Action, App};

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(642_311), failure_persistence: None, ..Config::default() }
}

/// Lets the worker answer everything that the app wants to know.
pub fn informed(mut app: App) -> App {
    while let Some(question) = app.question() {
        app.reduce(Action::Learn(question.answer()));
    }
    app
}

pub fn after(query: &str, actions: impl IntoIterator<Item = Action>) -> App {
    let mut app = App::open(query);
    actions.into_iter().for_each(|action| app.reduce(action));
    app
}

use tchoukaillon_app::App;
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::pages::kalah::{Action, Kalah, News};
use tchoukaillon_kalah::{Engine, Hollow, Pit, Position, Request, Side};

use crate::common::{pit, play_out, query};

pub const SEED: u32 = 7;

pub fn open(rest: &str) -> App {
    App::open(&format!("?view=kalah{rest}"))
}

pub fn rest_of_link(app: &App) -> String {
    query(app).replace("?view=kalah", "")
}

pub fn model(app: &App) -> &Kalah {
    let Page::Kalah(model) = &app.page else { unreachable!() };
    model
}

pub fn near(distance: u64) -> Action {
    Action::Pick(Hollow::Pit(Side::Near, pit(distance)))
}

pub fn far(distance: u64) -> Action {
    Action::Pick(Hollow::Pit(Side::Far, pit(distance)))
}

/// Acts, and waits for the stones to land.
pub fn act(app: &mut App, action: impl Into<Action>) {
    app.reduce(action.into());
    play_out(app);
}

pub fn sow(app: &mut App, pit: Pit) {
    let mover = model(app).staged().position().mover().unwrap();
    act(app, Action::Pick(Hollow::Pit(mover, pit)));
}

pub fn request(app: &App) -> Option<Request> {
    model(app).request()
}

/// What the search that is asked for says after so many positions.
pub fn news(app: &App, positions: u64) -> Option<Action> {
    let request = request(app)?;
    let mut engine = Engine::new(request.clone(), SEED);
    engine.advance(positions);
    let news = if engine.is_finished() { News::Final } else { News::SoFar };
    Some(Action::Hear(request, Box::new(news(engine.response()))))
}

/// Runs the search that is asked for to its end, as a worker would.
pub fn search(app: &mut App) {
    let asked = request(app).unwrap();
    let mut engine = Engine::new(asked.clone(), SEED);
    while request(app).as_ref() == Some(&asked) {
        engine.advance(20_000);
        let news = if engine.is_finished() { News::Final } else { News::SoFar };
        app.reduce(Action::Hear(asked.clone(), Box::new(news(engine.response()))));
    }
}

pub fn fail(app: &mut App) {
    app.reduce(Action::Hear(request(app).unwrap(), Box::new(News::Failed)));
}

pub fn numbers(pits: &[Pit]) -> Vec<u64> {
    pits.iter().map(|pit| pit.get()).collect()
}

/// The position whose analysis is asked for.
pub fn analysed(app: &App) -> Option<Position> {
    let Request::Analyse { position, .. } = request(app)? else { return None };
    Some(position)
}

/// Ends the search as its budget would, but after so many positions. Gives the true budget.
pub fn reach_limit(app: &mut App, positions: u64) -> u64 {
    let (asked, mut shorter) = (request(app).unwrap(), request(app).unwrap());
    let (Request::Analyse { budget, .. } | Request::Review { budget, .. }) = &mut shorter else {
        panic!("it has no budget")
    };
    let budget = std::mem::replace(budget, positions);
    let mut engine = Engine::new(shorter, SEED);
    engine.advance(u64::MAX);
    assert!(engine.is_finished());
    app.reduce(Action::Hear(asked, Box::new(News::Final(engine.response()))));
    budget
}

use std::collections::HashMap;

use proptest::test_runner::{Config, RngSeed};
use tchoukaillon::Pit;
use tchoukaillon_app::course::{Exercise, Lesson, Task};
use tchoukaillon_app::kalah::place_of;
use tchoukaillon_app::player::Control;
use tchoukaillon_app::saved::{self, Change, Key, Report, Saved, Storage, Trouble};
use tchoukaillon_app::{Action, App};
use tchoukaillon_kalah::{Hollow, Side};
use tchoukaillon_wording::{Lang, Message};

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(642_311), failure_persistence: None, ..Config::default() }
}

pub fn pit(distance: u64) -> Pit {
    Pit::new(distance).unwrap()
}

/// A tap on a pit of the near row.
pub fn tap(distance: u64) -> Action {
    Action::Tap(pit(distance).into())
}

pub fn tap_far(distance: u64) -> Action {
    Action::Tap(place_of(Hollow::Pit(Side::Far, pit(distance))))
}

pub fn exercise(name: &str) -> Exercise {
    Exercise::all().find(|exercise| exercise.name() == name).unwrap()
}

pub fn english(message: Message) -> String {
    message(Lang::En.messages())
}

/// The task of the first question that asks this.
pub fn task_of(ask: Message) -> Task {
    let mut questions = Lesson::all().flat_map(|lesson| lesson.questions);
    questions.find(|question| english(question.asked[0]) == english(ask)).unwrap().task
}

pub fn after(query: &str, actions: impl IntoIterator<Item: Into<Action>>) -> App {
    let mut app = App::open(query);
    actions.into_iter().for_each(|action| app.reduce(action));
    app
}

pub fn query(app: &App) -> String {
    app.address().query()
}

/// Sends a control to whichever view with a board is open.
pub fn control(app: &mut App, control: Control) {
    if let Some(action) = app.page.control(control) {
        app.reduce(Action::Page(action));
    }
}

/// Reports that the motion on show has made this many parts.
pub fn reach(app: &mut App, parts: u64) {
    let motion = app.page.showing().unwrap().motion.unwrap();
    control(app, Control::Reached(motion.id, parts));
}

/// Lets every motion run to its end.
pub fn play_out(app: &mut App) {
    while let Some(motion) = app.page.showing().and_then(|showing| showing.motion) {
        control(app, Control::Ended(motion.id));
    }
}

/// Stands in for the browser's storage.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Disk(pub HashMap<Key, String>);

impl Disk {
    pub fn holding(record: &str) -> Self {
        Self([(Key::Record, record.into())].into())
    }

    pub fn open(&mut self, link: &str) -> App {
        App::open_with(link, saved::update(self, &[]))
    }

    /// Writes a tab's changes, as the page does after each action.
    pub fn store(&mut self, app: &mut App) {
        app.reduce(Action::Storage(saved::update(self, app.shell.keeper.unwritten())));
    }

    /// Takes an action a moment after the tab's last, and stores what it changes.
    pub fn act(&mut self, app: &mut App, action: impl Into<Action>) {
        app.now += 1;
        app.reduce(action);
        self.store(app);
    }

    pub fn update(&mut self, changes: &[Change]) -> Result<Saved, Trouble> {
        match saved::update(self, changes) {
            Report::Holds(saved, _) => Ok(Saved::clone(&saved)),
            Report::Failed(trouble) => Err(trouble),
        }
    }

    pub fn saved(&mut self) -> Saved {
        self.update(&[]).unwrap()
    }

    /// The links of Your games, from the top.
    pub fn games(&mut self) -> Vec<String> {
        self.saved().games.newest_first().map(|game| game.link().into()).collect()
    }
}

impl Storage for Disk {
    fn get(&self, key: Key) -> Result<Option<String>, Trouble> {
        Ok(self.0.get(&key).cloned())
    }

    fn set(&mut self, key: Key, text: &str) -> Result<(), Trouble> {
        self.0.insert(key, text.into());
        Ok(())
    }

    fn remove(&mut self, key: Key) -> Result<(), Trouble> {
        self.0.remove(&key);
        Ok(())
    }
}

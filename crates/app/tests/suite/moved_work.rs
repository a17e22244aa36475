//! Half-done lessons from format 2, which holds the place that each question had then.

use itertools::Itertools;
use tchoukaillon_app::App;
use tchoukaillon_app::course::{Diagram, Line, Task};
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::pages::learn::{Learn, Standing};
use tchoukaillon_app::saved::Key;

use crate::common::{Disk, pit};

fn opened(name: &str, question: usize, deeds: &str) -> Learn {
    let work = format!(r#""{name}":{{"question":{question},"helped":false,"deeds":[{deeds}]}}"#);
    let record = format!(r#"{{"version":2,"played":false,"unfinished":{{"units":{{{work}}}}}}}"#);
    let mut disk = Disk([(Key::SecondRecord, record)].into());
    let App { page: Page::Learn(model), .. } = disk.open(&format!("?view=learn&lesson={name}"))
    else {
        unreachable!()
    };
    model
}

#[test]
fn each_move_of_the_long_turn_is_still_made() {
    let turn = [1, 1, 3, 1, 2, 1, 6, 1, 5, 1, 2, 1, 4, 1, 3, 1, 2, 1];
    for made in 1..turn.len() {
        let picks = turn[..made].iter().map(|pit| format!(r#"{{"pick":{pit}}}"#)).join(",");
        let model = opened("capture", 3, &picks);
        let scene = model.task().showing().scene;
        let position = scene.position.clone().after(&scene.steps);
        let left: u64 = (1..=6).map(|at| position.count(pit(at).into())).sum();
        assert_eq!(left as usize, turn.len() - made);
        assert_ne!(model.task().standing(), Standing::Lost);
    }
    let astray = opened("capture", 3, r#"{"pick":6}"#);
    assert_eq!((astray.index(), astray.task().standing()), (3, Standing::Lost));
}

#[test]
fn a_step_of_why_keeps_its_question_and_its_right_answer() {
    for (name, question, deeds, diagram, is_won) in [
        ("ramps", 2, r#"{"choose":1}"#, Diagram::Cups(15), true),
        ("ramps", 3, r#"{"choose":2}"#, Diagram::Share(1), true),
        ("ramps", 4, r#"{"choose":0}"#, Diagram::Share(2), false),
        ("circle", 0, r#"{"choose":1}"#, Diagram::Fit, true),
        ("circle", 1, r#"{"choose":2}"#, Diagram::StoreEnd, true),
        ("circle", 2, r#"{"choose":1}"#, Diagram::Meeting(Line::Store), false),
        ("circle", 3, r#"{"choose":3},{"set":10000}"#, Diagram::Product, true),
        ("circle", 4, r#"{"choose":1}"#, Diagram::Circle, false),
    ] {
        let model = opened(name, question, deeds);
        let Task::Guess { diagram: asked, .. } = model.question().unwrap().task else { panic!() };
        assert_eq!((asked, model.is_won()), (diagram, is_won));
        assert_eq!(model.steps().count(), model.index() + 1);
    }
}

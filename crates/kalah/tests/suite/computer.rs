//! The levels, and the messages that carry their work.

use fastrand::Rng;
use tchoukaillon_kalah::{
    Advice, Engine, Game, Level, Position, Request, Response, Rules, Side, Turn, random_start,
};

use crate::common::{choose, computer, play_match, position, random_taps, scattered};

fn assert_beats(start: Position, strong: Level, weak: Level, games: usize) {
    let [won, lost] = play_match(start, [&computer(strong), &computer(weak)], &Side::ALL, games);
    println!("{strong:?} {won}, {weak:?} {lost}, under {:?}", start.rules());
    assert!(won > 2 * lost);
}

#[test]
fn random_taps_beat_gentle_in_four_games_of_ten() {
    for rules in Rules::ALL {
        for (pits, stones) in [(6, 4), (3, 3)] {
            let start = Position::start(rules, pits, stones).unwrap();
            // The reader has the near side, and moves first.
            let [won, _] =
                play_match(start, [&random_taps, &computer(Level::Gentle)], &[Side::Near], 1_000);
            println!("{won} of 1,000 on {pits}×{stones} under {rules:?}");
            assert!(won >= 400);
        }
    }
}

#[test]
fn easy_beats_gentle() {
    for rules in Rules::ALL {
        assert_beats(Position::start(rules, 6, 4).unwrap(), Level::Easy, Level::Gentle, 400);
    }
}

#[test]
fn medium_beats_easy() {
    for rules in Rules::ALL {
        assert_beats(Position::start(rules, 6, 4).unwrap(), Level::Medium, Level::Easy, 100);
    }
}

#[test]
fn hard_beats_medium() {
    for rules in Rules::ALL {
        assert_beats(Position::start(rules, 6, 4).unwrap(), Level::Hard, Level::Medium, 20);
    }
}

#[test]
fn hard_beats_the_habits_of_the_lessons_in_three_games_of_four() {
    let habits = |position, _: &mut Rng| {
        Turn::chosen_by(position, |now| Advice::at(now)?.pits.first().copied())
    };
    for rules in Rules::ALL {
        let start = Position::start(rules, 6, 4).unwrap();
        let [won, _] = play_match(start, [&computer(Level::Hard), &habits], &Side::ALL, 20);
        println!("{won} of 20 under {rules:?}");
        assert!(won >= 15);
    }
}

#[test]
fn best_beats_hard() {
    // Boards on which Best does not spend its whole budget, and the first move does not decide.
    let boards = [
        (Rules::Kalah, 5, 2),
        (Rules::Empty, 5, 2),
        (Rules::Basic, 4, 2),
        (Rules::Avalanche, 6, 4),
    ];
    for (rules, pits, stones) in boards {
        assert_beats(Position::start(rules, pits, stones).unwrap(), Level::Best, Level::Hard, 10);
    }
}

#[test]
fn only_best_takes_an_avalanche_that_ends_the_contest() {
    for stones in 4..=6 {
        let start = Position::start(Rules::Avalanche, 6, stones).unwrap();
        assert!(choose(start, Level::Best, 0).unwrap().wins());
        for level in [Level::Gentle, Level::Easy, Level::Medium, Level::Hard] {
            let mut turns = (0..50).map(|seed| choose(start, level, seed).unwrap());
            assert!(turns.all(|turn| turn.stored() <= start.total() / 3));
        }
    }
}

#[test]
fn a_random_start_has_like_rows_and_no_first_turn_that_wins() {
    for (rules, pits) in Rules::ALL.into_iter().flat_map(|r| (3..=6).map(move |p| (r, p))) {
        let starts = Vec::from_iter((0..40).map(|seed| random_start(rules, pits, seed).unwrap()));
        for start in &starts {
            assert_eq!(start.counts(Side::Near), start.counts(Side::Far));
            assert!(start.counts(Side::Near).iter().all(|stones| (1..=5).contains(stones)));
            assert!(Turn::all(*start).all(|turn| !turn.wins()));
        }
        assert!(starts.iter().any(|start| *start != starts[0]));
    }
}

#[test]
fn best_stops_at_its_budget_with_the_known_opening() {
    assert_eq!(choose(Position::default(), Level::Best, 0).unwrap().to_string(), "4,1");
}

#[test]
fn easy_takes_an_obvious_extra_turn_and_then_varies() {
    let turns: Vec<_> = (0..20).flat_map(|s| choose(Position::default(), Level::Easy, s)).collect();
    assert!(turns.iter().all(|turn| turn.to_string().starts_with("4,")));
    assert!(turns.iter().any(|turn| *turn != turns[0]));
}

#[test]
fn a_choice_depends_on_the_seed_and_not_on_the_slices() {
    let mut rng = Rng::with_seed(6);
    for (rules, level) in Rules::ALL.into_iter().flat_map(|rules| Level::ALL.map(|l| (rules, l))) {
        let (position, seed) = (scattered(&mut rng, rules, 20), rng.u32(..));
        let mut engine = Engine::new(Request::Choose { position, level }, seed);
        while !engine.is_finished() {
            engine.advance(7);
        }
        assert_eq!(engine.response(), Response::Choice(choose(position, level, seed)));
    }
}

#[test]
fn requests_and_responses_survive_serialisation() {
    let position = position("empty", "1,1,1,1,0,3", "0,1,4,0,0,0", "18,18");
    let choice = Request::Choose { position, level: Level::Best };
    let mut game = Game::new(position);
    game.play(crate::common::pit(6)).unwrap();
    let budget = u64::MAX;
    for request in [Request::Analyse { position, budget }, choice, Request::Review { game, budget }]
    {
        let received = serde_json::from_value(serde_json::json!(request)).unwrap();
        assert_eq!(request, received);
        let mut engine = Engine::new(received, u32::MAX);
        engine.advance(u64::MAX);
        assert_eq!(
            engine.response(),
            serde_json::from_value(serde_json::json!(engine.response())).unwrap()
        );
    }
}

#[test]
fn an_engine_stops_at_its_budget_and_says_whether_more_could_be_proved() {
    for (position, is_hard) in
        [(Position::default(), true), (position("kalah", "1,1,1", "1,1,1", "0,0"), false)]
    {
        let (game, budget) = (Game::new(position), 30_001);
        for request in [Request::Analyse { position, budget }, Request::Review { game, budget }] {
            let mut engine = Engine::new(request, 0);
            (0..4).for_each(|_| engine.advance(10_000));
            let (Response::Analysis { is_at_limit, .. } | Response::Review { is_at_limit, .. }) =
                engine.response()
            else {
                panic!("the reply is to another request")
            };
            assert_eq!((engine.is_finished(), is_at_limit), (true, is_hard));
        }
    }
}

#[test]
fn a_position_is_checked_as_it_is_read() {
    let mut message = serde_json::json!(Position::default());
    message["stores"]["near"] = 100.into();
    let error = serde_json::from_value::<Position>(message).unwrap_err();
    assert_eq!(error.to_string(), "a board has at most 120 stones, not 148");
}

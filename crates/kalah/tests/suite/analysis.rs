//! The solver, against known values and plain minimax.

use fastrand::Rng;
use tchoukaillon_kalah::{Analysis, GameValue, Position, Rules, TurnSummary};

use crate::common::{Minimax, position, prove, scattered, solved_positions};

#[test]
fn the_starts_have_their_known_values() {
    // The `Empty` values for six pits are from Irving, Donkers and Uiterwijk (2000).
    let starts = [(4, 3), (4, 4), (5, 2), (5, 3), (6, 1), (6, 2), (6, 3)];
    let known = [(Rules::Kalah, [6, 2, 2, 6, 2, 6, 2]), (Rules::Empty, [8, 2, 0, 8, 2, 10, 2])];
    for (rules, values) in known {
        for ((pits, stones), value) in starts.into_iter().zip(values) {
            let mut analysis = Analysis::new(Position::start(rules, pits, stones).unwrap());
            assert_eq!(prove(&mut analysis).value, GameValue::Proved(value), "{pits}×{stones}");
            assert!(analysis.visited() < 2_500_000, "{} positions", analysis.visited());
        }
    }
}

#[test]
fn the_cases_have_their_known_values() {
    for (position, value) in solved_positions() {
        assert_eq!(
            prove(&mut Analysis::new(position)).value,
            GameValue::Proved(value),
            "{position:?}"
        );
    }
}

#[test]
fn whatever_is_called_proved_agrees_with_minimax() {
    let mut rng = Rng::with_seed(2);
    for rules in Rules::ALL.into_iter().cycle().take(1_200) {
        let stones = rng.u64(2..=11);
        let position = scattered(&mut rng, rules, stones);
        let (side, mut minimax) = (position.mover().unwrap(), Minimax::default());
        let mut analysis = Analysis::new(position);
        let greedy = TurnSummary::new(position).unwrap().greedy;
        while !analysis.is_finished() {
            analysis.advance(rng.u64(1..40));
            let Some(report) = analysis.report() else { continue };
            let mut claims = vec![(position, report.value), (report.best.end(), report.value)];
            claims.extend(report.greedy_value.map(|value| (greedy.end(), value)));
            for (pit, value) in report.pit_values() {
                let mut next = position;
                next.play(pit).unwrap();
                claims.push((next, value));
                assert!(
                    value.get() <= report.value.get(),
                    "pit {pit} beats the best in {position:?}"
                );
            }
            assert!(report.best.is_whole());
            if analysis.is_finished() {
                assert_eq!(claims.len(), 3 + position.playable().count());
                assert!(claims.iter().all(|(_, value)| value.is_proved()));
                assert_eq!(
                    report.best == greedy,
                    report.greedy_cost() == Some(GameValue::Proved(0))
                );
            }
            for (end, value) in claims.into_iter().filter(|(_, value)| value.is_proved()) {
                assert_eq!(value.get(), minimax.value(end, side), "{end:?} from {position:?}");
            }
        }
    }
}

#[test]
fn the_size_of_a_slice_changes_nothing() {
    let reports = [1, 250, 50_000].map(|slice| {
        let mut analysis = Analysis::new(Position::default());
        (0..50_000 / slice).for_each(|_| analysis.advance(slice));
        analysis.report().unwrap()
    });
    assert!(reports.iter().all(|report| *report == reports[0]));
}

#[test]
fn crowded_boards_soon_have_an_estimate_for_every_pit() {
    let mut rng = Rng::with_seed(4);
    for rules in Rules::ALL.into_iter().filter(|rules| !rules.has_long_turns()).cycle().take(60) {
        let position = scattered(&mut rng, rules, 120);
        let mut analysis = Analysis::new(position);
        analysis.advance(50_000);
        let report = analysis.report().unwrap();
        assert!(report.best.is_whole());
        assert!(report.pit_values().map(|(pit, _)| pit).eq(position.playable()), "{position:?}");
    }
}

#[test]
fn the_usual_start_deepens_within_its_memory() {
    let mut analysis = Analysis::new(Position::default());
    assert!(analysis.memory() <= 16 << 10);
    analysis.advance(10_000);
    let early = analysis.report().unwrap();
    analysis.advance(6_000_000);
    let late = analysis.report().unwrap();
    assert!(late.depth > early.depth && !late.value.is_proved());
    assert_eq!(late.best.to_string(), "4,1");
    assert_eq!(analysis.memory(), 64 << 20);
}

#[test]
fn a_finished_game_has_no_report() {
    let analysis = Analysis::new(position("kalah", "1,1,1", "0,0,0", "0,0"));
    assert!(analysis.is_finished() && analysis.report().is_none());
}

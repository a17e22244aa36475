//! Positions and moves from other people's text.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use tchoukaillon_app::kalah::paste::{Pasted, Reading, Unread, write_moves};
use tchoukaillon_kalah::{BySide, Game, PlayError, Position, Rules, Setup, Side};

use crate::common::{pit, seeded};

fn read(text: &str) -> Result<Pasted, Unread> {
    Pasted::read(text, Position::default(), &[Position::default()])
}

fn games_in(text: &str) -> Vec<Game> {
    read(text).iter().flat_map(Pasted::readings).map(Reading::game).collect()
}

#[test]
fn each_text_is_read_or_offered_or_refused_as_listed() {
    let table = include_str!("../../data/pasted-boards.tsv");
    let mut wrong = Vec::new();
    for line in table.lines().filter(|line| line.starts_with('"')) {
        let (text, wanted, meaning) = line.split('\t').collect_tuple().unwrap();
        let (outcome, meanings) = match read(&serde_json::from_str::<String>(text).unwrap()) {
            Ok(Pasted::Sure(reading)) => ("read", vec![reading.query()]),
            Ok(Pasted::Choice(readings)) => {
                ("offer", readings.iter().map(Reading::query).collect())
            }
            Err(unread) => ("refuse", vec![format!("{unread:?}")]),
        };
        if outcome != wanted || !meanings.iter().any(|it| it == meaning) || meanings.len() > 8 {
            wrong.push(format!("{text}: {outcome} {meanings:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn moves_that_no_numbering_allows_name_the_latest_failure() {
    let Err(Unread::Numbers { lines, as_moves: Some(bad) }) = read("4 4 99") else { panic!() };
    assert_eq!((lines, bad.number, bad.cause), (vec![3], 3, None));
    let rows = BySide { near: vec![1, 0, 1], far: vec![1; 3] };
    let start = Position::try_from(Setup { rows, ..Setup::default() }).unwrap();
    let Err(Unread::Numbers { as_moves: Some(bad), .. }) = Pasted::read("B A", start, &[start])
    else {
        panic!()
    };
    assert_eq!((bad.number, bad.cause), (1, Some(PlayError::EmptyPit(pit(2)))));
}

/// Each choice picks among the pits that can be played.
fn game_of(start: Position, choices: &[usize]) -> Game {
    let mut game = Game::new(start);
    for choice in choices {
        let pits = game.position().playable().collect_vec();
        let Some(&pit) = pits.get(choice % pits.len().max(1)) else { break };
        game.play(pit).unwrap();
    }
    game
}

fn choices() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..60_usize, 1..70)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_real_position_is_found_in_each_layout_and_no_other_is_taken_unasked(
        choices in choices(),
        between in select(vec![" ", ", ", "\t", " | ", ";", "　"]),
        newline in select(vec!["\n", "\r\n", "\n\n"]),
    ) {
        let setup = Setup { mover: Side::Near, ..game_of(Position::default(), &choices).position().into() };
        let wanted = Game::new(setup.clone().try_into().unwrap());
        let (near, far) = (setup.rows.near.iter().join(between), setup.rows.far.iter().join(between));
        let top = setup.rows.far.iter().rev().join(between);
        let (own, other) = (setup.stores.near, setup.stores.far);
        for text in [
            format!("{top}\n{other}{between}{own}\n{near}"),
            format!("{other}{between}{top}\n{near}{between}{own}"),
            format!("({other}) {top}\n{near} ({own})"),
            format!("{far}{between}{other}\n{near}{between}{own}"),
            format!("{top}\n{near}\nScore: {own} - {other}"),
            format!("You: {near} store {own}\nThem: {far} store {other}"),
            format!("[{near}{between}{own}{between}{far}{between}{other}]"),
        ] {
            let text = text.replace('\n', newline);
            prop_assert!(games_in(&text).contains(&wanted), "{:?}", text);
        }
    }

    #[test]
    fn a_game_is_found_under_each_numbering(choices in choices()) {
        let game = game_of(Position::default(), &choices);
        let names: [fn(bool, u64) -> String; 7] = [
            |_, pit| pit.to_string(),
            |_, pit| (pit - 1).to_string(),
            |_, pit| (7 - pit).to_string(),
            |is_far, pit| (6 - pit + 7 * u64::from(is_far)).to_string(),
            |is_far, pit| (7 - pit + 6 * u64::from(is_far)).to_string(),
            |is_far, pit| (if is_far { pit } else { 7 - pit }).to_string(),
            |is_far, pit| char::from(if is_far { b'g' } else { b'G' } - pit as u8).to_string(),
        ];
        for name in names {
            let text = game.moves().map(|it| name(it.side == Side::Far, it.pit.get())).join(" ");
            prop_assert!(games_in(&text).contains(&game), "{:?}", text);
        }
    }

    #[test]
    fn copied_moves_are_read_back(rules in select(&Rules::ALL[..]), pits in 3..=6_u8, choices in choices()) {
        let game = game_of(Position::start(rules, pits, 3).unwrap(), &choices);
        prop_assert_eq!(games_in(&write_moves(&game, "https://example.org/")), [game]);
    }

    #[test]
    fn any_text_is_read_or_refused(
        text in "([-0-9,;:|/ \t\n\"\\[\\]().穴１a-f]|pit ?|store|p1|you|番|44444){0,40}|\\PC{0,40}",
    ) {
        if let Ok(pasted) = read(&text) {
            prop_assert!(!pasted.readings().is_empty());
        }
        let _ = tchoukaillon_app::pages::try_it::Entry::read(&text, tchoukaillon::Order::FarFirst);
    }
}

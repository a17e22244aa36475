use proptest::prelude::*;
use proptest::sample::{Index, select};
use strum::VariantArray;
use tchoukaillon::Board;
use tchoukaillon_app::route::{Address, Cause, KalahRoute, Opponent, Route};
use tchoukaillon_kalah::{BySide, Game, PlayError, Rules, Setup, Side};

use crate::common::{pit, seeded};

/// The link as it is written back, and the parameters that were refused.
fn reread(rest: &str) -> (String, Vec<&'static str>) {
    let (link, faults) = Address::read(&format!("?view=kalah{rest}"));
    (link.query().replace("?view=kalah", ""), faults.iter().map(|fault| fault.name).collect())
}

fn route(rest: &str) -> KalahRoute {
    let Route::Kalah(route) = Address::read(&format!("?view=kalah{rest}")).0.route else {
        unreachable!()
    };
    route
}

#[test]
fn links_keep_their_meaning() {
    for rest in [
        "",
        "&moves=4,1,2&step=1&opponent=friend",
        "&rules=basic&near=6,4,2,3,1,1&far=0,0,0,0,0,1&stores=3,0&turn=far&opponent=best",
        "&rules=avalanche&opponent=gentle&analyse=1&layout=upright",
        "&layout=wide",
        "&moves=4,1,2&step=1&line=6,3&review=1",
        "&moves=4,1,2&step=1&stone=4",
        "&moves=4,1,2&step=1&line=6,3&stone=1",
        "&n=21&rules=empty&near=1,2,3&far=12,0,0&opponent=medium",
    ] {
        assert_eq!(reread(rest), (rest.to_owned(), vec![]));
    }
    let start = route("&near=1,2,3&far=4,5,6&stores=7,8&turn=far").game.start();
    assert_eq!(Side::ALL.map(|side| start.counts(side)), [[3, 2, 1], [6, 5, 4]]);
    assert_eq!(Side::ALL.map(|side| start.store(side)), [7, 8]);
    assert_eq!(start.mover(), Some(Side::Far));
}

#[test]
fn defaults_are_left_out() {
    let usual = "&rules=KALAH&near=4,4,4,4,4,4&stores=0,0&turn=near&step=9&opponent=easy&analyse=0&review=1";
    assert_eq!(reread(usual), (String::new(), vec![]));
}

#[test]
fn a_bad_value_is_named_and_the_rest_applies() {
    for (rest, kept, names) in [
        ("&rules=oware&moves=4", "&moves=4", &["rules"][..]),
        ("&turn=me&opponent=brutal&stores=1,2", "&stores=1,2", &["turn", "opponent"]),
        ("&near=1,x,3,0,0,0&far=1,1,1,1,1,1", "&far=1,1,1,1,1,1", &["near"]),
        ("&near=1,2,3,4,5,6&far=1,2,3", "&near=1,2,3,4,5,6", &["far"]),
        ("&near=1,2&far=1,2&rules=basic", "&rules=basic", &["near", "far"]),
        ("&near=97,0,0,0,0,0", "", &["near"]),
        ("&stores=72,1", "", &["stores"]),
        ("&moves=4&review=yes&analyse=2&layout=tall", "&moves=4", &["review", "analyse", "layout"]),
        ("&moves=4,1&step=1&line=6,9", "&moves=4,1&step=1&line=6", &["line"]),
        ("&stores=3", "", &["stores"]),
        ("&moves=4,1&step=0&stone=4", "&moves=4,1&step=0", &["stone"]),
        ("&moves=4&stone=1", "&moves=4", &["stone"]),
    ] {
        assert_eq!(reread(rest), (kept.to_owned(), names.to_vec()), "{rest}");
    }
}

#[test]
fn an_impossible_move_opens_just_before_it() {
    for (rest, made, error) in [
        ("&moves=4,4,1", 1, PlayError::EmptyPit(pit(4))),
        ("&moves=4,1,7", 2, PlayError::NoSuchPit(pit(7))),
        ("&near=0,0,1&far=1,1,1&moves=1,1", 1, PlayError::GameOver),
    ] {
        assert_eq!(route(rest).game.moves().len() as u64, made);
        let (_, faults) = Address::read(&format!("?view=kalah{rest}"));
        assert_eq!(faults[0].cause, Cause::ImpossibleKalahMove(made + 1, error));
    }
}

prop_compose! {
    fn any_game()(
        rules in select(&Rules::ALL[..]),
        pits in prop::collection::vec((0..9_u64, 0..9_u64), 3..=6),
        stores in [0..12_u64, 0..12],
        mover in select(&Side::ALL[..]),
        choices in prop::collection::vec(any::<Index>(), 0..80),
    ) -> Game {
        let (near, far) = pits.into_iter().unzip();
        let setup = Setup { rules, rows: BySide { near, far }, stores: stores.into(), mover };
        let mut game = Game::new(setup.try_into().unwrap());
        for choice in choices {
            let playable: Vec<_> = game.position().playable().collect();
            if !playable.is_empty() {
                game.play(*choice.get(&playable)).unwrap();
            }
        }
        game
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_link_carries_the_whole_game(
        game in any_game(),
        step in 0..40_u64,
        opponent in select(Opponent::VARIANTS),
    ) {
        let step = Some(step).filter(|&step| step < game.moves().len() as u64);
        let route = Route::Kalah(KalahRoute { step, opponent, game: game.clone(), ..KalahRoute::of_position(game.start(), Board::new(5)) });
        let link = Address { route, settings: Default::default() };
        prop_assert_eq!(Address::read(&link.query()), (link, vec![]));
    }

    #[test]
    fn whatever_is_read_writes_back_cleanly(
        rest in "(&(rules|near|far|stores|turn|moves|step|stone|line|review|opponent)=(([0-9]{1,2},){0,6}[0-9]|[0-9]{19,20},1|basic|far|best|\\PC{0,6})){0,7}",
    ) {
        let (link, _) = Address::read(&format!("?view=kalah{rest}"));
        prop_assert_eq!(Address::read(&link.query()), (link, vec![]));
    }
}

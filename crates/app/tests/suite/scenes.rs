//! The solitaire's moves on a stage.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use proptest::prelude::*;
use tchoukaillon::{Board, Order, Pit, Row, Turn};
use tchoukaillon_app::pages::{build, try_it, watch};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::solitaire::StagedTurn;
use tchoukaillon_app::{Action, App, Showing};
use tchoukaillon_stage::{Place, Size, Stage, StoneId};

use crate::common::{after, pit, play_out, seeded};

/// Where each stone lies, and how far up its heap.
fn places(showing: &Showing, steps: usize) -> BTreeMap<StoneId, (Option<Place>, usize)> {
    let stage = Stage::new(showing.scene.clone(), Size { width: 800.0, height: 240.0 });
    let counted =
        stage.stones(steps).into_iter().filter(|stone| stone.place != Some(Place::Supply));
    counted.map(|stone| (stone.id, (stone.place, stone.level))).collect()
}

/// Each action must start from the last picture, and end on the next one.
fn assert_seamless(query: &str, actions: impl IntoIterator<Item: Into<Action>>) {
    let at_rest =
        |app: &App| app.page.showing().map(|still| places(&still, still.steps())).unwrap();
    let mut app = App::open(query);
    for action in actions {
        let before = at_rest(&app);
        app.reduce(action);
        let moving = app.page.showing().unwrap();
        assert!(moving.motion.is_some());
        assert_eq!(places(&moving, moving.steps()), before);
        play_out(&mut app);
        assert_eq!(places(&moving, moving.final_steps()), at_rest(&app));
    }
}

#[test]
fn no_stone_jumps_or_changes_in_a_whole_game_either_way() {
    let watching = |control, times| repeat_n(watch::Action::Control(control), times);
    assert_seamless("?n=117", watching(Control::Next, 117));
    assert_seamless("?step=17", watching(Control::Previous, 17));
    assert_seamless("", watching(Control::NextPart, 20).chain(watching(Control::PreviousPart, 20)));
    let building = repeat_n(Control::Next, 40).chain([Control::Previous]);
    assert_seamless("?view=build&n=0", building.map(build::Action::Control));
    let (sow, undo) = (|distance| try_it::Action::Sow(pit(distance)), || try_it::Action::Undo);
    assert_seamless("?view=try&board=2,9,2,1", [sow(2), sow(4), undo(), sow(3), undo()]);
}

#[test]
fn a_far_move_shows_true_counts_wherever_the_hand_is() {
    let board = Board::new(318_309_886_063_239_022);
    for presses in [0, 1, 2, 3, 8] {
        let next_stone = watch::Action::Control(Control::NextPart);
        let mut app = after("?n=318309886063239022", repeat_n(next_stone, presses));
        play_out(&mut app);
        let showing = app.page.showing().unwrap();
        let (position, drawn) =
            (showing.scene.position_after(showing.steps()), showing.scene.plan.pits());
        let hand = 1_000_000_000 - presses as u64;
        assert!(drawn.contains(&pit(hand)));
        for pit in drawn {
            let lifted = presses > 0 && pit.get() == 1_000_000_000;
            let sown = presses > 0 && pit.get() >= hand;
            assert_eq!(
                position.count(pit.into()),
                if lifted { 0 } else { board.stones_in(pit) + u64::from(sown) }
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_steps_of_any_move_agree_with_the_core(
        counts in prop::collection::vec(0..40_u64, 1..30),
        index: prop::sample::Index,
    ) {
        let sown = pit(index.index(counts.len()) as u64 + 1);
        let row = Row::new(counts, Order::StoreFirst).unwrap();
        let (mut game, mut turn) = (StagedTurn::new(row.clone(), Vec::new()), Turn::new(row.clone()));
        prop_assert_eq!(game.sow(sown), turn.sow(sown).is_ok());
        let showing = game.showing();
        let position = showing.scene.position_after(showing.final_steps());
        for pit in Pit::all().take(row.counts().len()) {
            prop_assert_eq!(position.count(pit.into()), turn.row().stones_in(pit));
        }
        prop_assert_eq!([Place::STORE, Place::Past].map(|place| position.count(place)), [turn.stored(), turn.past()]);
    }
}

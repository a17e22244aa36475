#![allow(clippy::unwrap_used)]
mod common;

use std::iter::repeat_n;

use common::{after, informed, seeded};
use proptest::prelude::*;
use tchoukaillon::{Board, Index, Pit, Sequence, Shape};
use tchoukaillon_state::app::{Action, App};
use tchoukaillon_state::motion::Pose;
use tchoukaillon_state::panel::{self, Cell};
use tchoukaillon_state::profile::{Viewport, WIDTH, extremes};
use tchoukaillon_state::stage::{Frame, Place, Point, Stage};
use tchoukaillon_state::table::{Repeat, Scroll};

fn stage(app: &App) -> Stage {
    Stage::new(&app.scene().unwrap())
}

fn places(frame: &Frame) -> Vec<(u64, Point)> {
    frame.stones.iter().filter(|stone| !stone.spare).map(|stone| (stone.id, stone.point)).collect()
}

/// The frames of the current motion, two milliseconds apart.
fn film(app: &App) -> Vec<Frame> {
    let (stage, motion) = (stage(app), app.motion.unwrap());
    let poses = (0..).map_while(|tick| motion.pose(&stage, tick as f32 * 2.0));
    poses.chain([Pose::Still(motion.to)]).map(|pose| stage.frame(pose)).collect()
}

/// Each action must start from the last picture and glide to the next one.
fn assert_seamless(query: &str, actions: impl IntoIterator<Item = Action>) {
    let mut app = App::open(query);
    for action in actions {
        let before = stage(&app).frame(Pose::Still(app.dropped));
        app.reduce(action);
        let frames = film(&app);
        app.reduce(Action::Settle);
        assert_eq!(places(&frames[0]), places(&before));
        assert_eq!(
            places(frames.last().unwrap()),
            places(&stage(&app).frame(Pose::Still(app.dropped)))
        );
        for pair in frames.windows(2) {
            assert_eq!(pair[0].stones.len(), pair[1].stones.len());
            for (a, b) in pair[0].stones.iter().zip(&pair[1].stones) {
                assert_eq!(a.id, b.id);
                assert!((a.point.x - b.point.x).hypot(a.point.y - b.point.y) < 0.1);
            }
        }
    }
}

#[test]
fn no_stone_jumps_or_changes_in_a_whole_game_either_way() {
    assert_seamless("?n=117", repeat_n(Action::Forward, 117));
    assert_seamless("?step=17", repeat_n(Action::Back, 17));
    assert_seamless("", repeat_n(Action::NextStone, 20).chain(repeat_n(Action::PreviousStone, 20)));
    assert_seamless("?view=build&n=0", repeat_n(Action::Forward, 17).chain([Action::Back]));
    let sow = |distance| Action::Sow(Pit::new(distance).unwrap());
    assert_seamless(
        "?view=try&board=2,9,2,1",
        [sow(2), sow(4), Action::Back, sow(3), Action::Back],
    );
}

#[test]
fn poses_said_to_have_the_same_counts_do() {
    let stage = stage(&App::open("?step=5"));
    let carrying =
        (0..6).map(|dropped| Pose::Carrying { dropped, next: dropped + 1, progress: 0.9 });
    let poses: Vec<_> =
        (0..=6).map(Pose::Still).chain([Pose::Lifting(0.5)]).chain(carrying).collect();
    for &a in &poses {
        for &b in &poses {
            assert_eq!(
                a.has_same_counts(b),
                stage.frame(a).counts == stage.frame(b).counts,
                "{a:?} {b:?}"
            );
        }
    }
}

#[test]
fn a_far_move_shows_true_counts_wherever_the_hand_is() {
    let board = Board::new(318_309_886_063_239_022);
    for presses in [0, 1, 2, 3, 8] {
        let mut app = after("?n=318309886063239022", repeat_n(Action::NextStone, presses));
        app.reduce(Action::Settle);
        let stage = stage(&informed(app));
        let frame = stage.frame(Pose::Still(presses as u64));
        let hand = 1_000_000_000 - presses as u64;
        assert!(
            stage
                .layout
                .columns
                .iter()
                .any(|column| Pit::new(hand).map(Place::Pit) == Some(column.place))
        );
        for (column, count) in stage.layout.columns.iter().zip(frame.counts) {
            if let Place::Pit(pit) = column.place {
                let lifted = presses > 0 && pit.get() == 1_000_000_000;
                let sown = presses > 0 && pit.get() >= hand;
                assert_eq!(count, if lifted { 0 } else { board.stones_in(pit) + u64::from(sown) });
            }
        }
    }
}

#[test]
fn the_repeat_names_the_rows_so_far() {
    let repeat = |n| Repeat::ending_at(Board::new(n), 12);
    assert_eq!(repeat(17), Repeat { from: 13, to: 17, len: 5 });
    assert_eq!(repeat(3), Repeat { from: 13, to: 24, len: 12 });
}

#[test]
fn the_table_opens_at_its_row_and_scrolls_on_past_its_sheet() {
    for stones in [0, 17, 10_u64.pow(18), u64::MAX] {
        assert_eq!(Scroll::opening(Board::new(stones), 20).current(), Board::new(stones));
    }
    let mut scroll = Scroll::opening(Board::new(17), 20);
    assert_eq!(scroll.top, 1);
    for _ in 0..1_000 {
        let offset = scroll.top - scroll.origin + 100;
        assert!(offset < scroll.sheet_rows());
        scroll = scroll.moved_to(offset);
    }
    assert_eq!(scroll.current(), Board::new(100_017));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_term_in_the_panel_is_the_term_at_its_index(
        n in prop_oneof![0..300_u64, 0..20_000_u64, 999_998..1_000_003_u64],
        width in 20..200_usize,
    ) {
        let app = App::open(&format!("?n={n}"));
        for line in panel::lines(Board::new(n), &app.facts, width) {
            for group in line.before.iter().chain(&line.current).chain(&line.after) {
                for cell in &group.cells {
                    let Cell::Number { value, index, pit } = *cell else { continue };
                    if line.sequence.shape() != Shape::Numbers {
                        prop_assert_eq!(value, group.board.stones_in(pit));
                    }
                    if let Some(index) = index.filter(|_| line.sequence != Sequence::A028931 && pit.get() % 6 == 1) {
                        let term = line.sequence.terms(Index(index.0)).next().unwrap();
                        prop_assert_eq!(term.value.to_string(), value.to_string());
                    }
                }
            }
        }
    }

    #[test]
    fn the_picture_keeps_each_columns_extremes(n in 1..1_000_000_u64, first in 1..1500_u64, len in 1..1500_u64, columns in 1..300_u64) {
        let view = Viewport { first, len };
        let counts: Vec<u64> = Board::new(n).counts().chain(std::iter::repeat(0)).take(3000).collect();
        let found = extremes(Board::new(n), view, columns);
        prop_assert_eq!(found.len() as u64, columns.min(len));
        for (column, extreme) in (0..).zip(&found) {
            let start = |column| view.column_start(column, found.len() as u64) as usize - 1;
            let pits = &counts[start(column)..start(column + 1)];
            prop_assert_eq!(*extreme, (*pits.iter().min().unwrap(), *pits.iter().max().unwrap()));
        }
    }

    #[test]
    fn zooming_stays_on_the_board_and_keeps_its_anchor(pits in 25..=Board::MAX_PITS, anchor in 0..WIDTH, pan in -9000..9000_i64) {
        let mut view = Viewport::whole(pits);
        for _ in 0..35 {
            let closer = view.zoomed(WIDTH / 2, anchor, pits);
            prop_assert!(closer.pit_at(anchor).abs_diff(view.pit_at(anchor)) <= 1);
            view = closer.panned(pan, pits);
            prop_assert!(view.first >= 1 && view.last() <= pits);
        }
        prop_assert_eq!(view.len, 8);
    }
}

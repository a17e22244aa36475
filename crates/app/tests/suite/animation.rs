use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;
use strum::VariantArray;
use tchoukaillon_app::App;
use tchoukaillon_app::animation::{
    Clip, Excess, Frame, Limit, MOST_BYTES, Pace, Phase, Selection, Shot, Storyboard,
};
use tchoukaillon_app::pages::try_it;
use tchoukaillon_app::player::Control;
use tchoukaillon_jobs::Cache;
use tchoukaillon_stage::{Instant, Size, Stage};

use crate::common::{after, control};

const KALAH: &str = "?view=kalah&moves=4,1,2,5,6";

fn offered(app: &App) -> Vec<(Selection, Range<u64>)> {
    Clip::offered(&app.page).into_iter().map(|clip| (clip.selection, clip.steps)).collect()
}

fn planned(query: &str, selection: Selection, pace: Pace) -> Result<Storyboard, Excess> {
    let clip = Clip::chosen(&App::open(query).page, Some(selection), pace).unwrap();
    Storyboard::of(clip, &Cache::default())
}

fn whole(query: &str) -> Result<Storyboard, Excess> {
    planned(query, Selection::All, Pace::Normal)
}

fn seconds(storyboard: &Storyboard) -> f64 {
    storyboard.frames().map(|frame| f64::from(frame.hundredths)).sum::<f64>() / 100.0
}

fn instants((shot, frames): &(Shot, Vec<Frame>)) -> Vec<Instant> {
    let stage = Stage::new(Rc::clone(&shot.scene), Size { width: 736.0, height: 360.0 });
    frames.iter().map(|frame| stage.at(frame.time)).collect()
}

#[test]
fn each_view_offers_first_what_its_reader_would_expect() {
    let first = |query: &str| offered(&App::open(query)).into_iter().next();
    assert_eq!(first("?step=5"), Some((Selection::All, 0..17)));
    assert_eq!(first("?view=build&n=9"), Some((Selection::All, 0..9)));
    assert_eq!(first("?view=try&moves=1,3,1"), Some((Selection::All, 0..3)));
    assert_eq!(first("?view=kalah&moves=4,1"), Some((Selection::Turn, 0..2)));
    assert_eq!(first(&format!("{KALAH}&step=3")), Some((Selection::Turn, 2..3)));
    for query in ["?n=0", "?view=build&n=0", "?view=try", "?view=try&n=1e6", "?view=kalah"] {
        assert_eq!(first(query), None, "{query}");
    }
}

#[test]
fn the_other_choices_are_counted_from_the_move_on_show() {
    use Selection::*;
    assert_eq!(
        offered(&App::open("?step=5")),
        [(All, 0..17), (UpToHere, 0..5), (FromHere, 5..17), (LastMove, 4..5), (NextMove, 5..6)]
    );
    assert_eq!(planned("", FromHere, Pace::Normal).unwrap().clip.selection, All);
}

#[test]
fn the_longest_chain_is_offered_only_once_it_has_been_asked_for() {
    let app = after("?view=try", [try_it::Action::ShowAnswer]);
    assert_eq!(offered(&app), [(Selection::LongestChain, 0..17)]);
}

#[test]
fn the_board_of_17_takes_under_30_seconds_with_a_pause_at_each_end() {
    let storyboard = whole("").unwrap();
    assert!((20.0..30.0).contains(&seconds(&storyboard)));
    let frames = storyboard.frames().collect_vec();
    let [first, between @ .., last] = &frames[..] else { panic!("too few frames") };
    assert_eq!((first.phase, last.phase), (Phase::Look, Phase::End));
    assert!(first.hundredths >= 100 && last.hundredths >= 200);
    // Browsers slow a frame of less than two hundredths to ten.
    assert!(between.iter().all(|frame| (2..100).contains(&frame.hundredths)));
    let marks = storyboard.shots[0].0.marks(first.phase);
    assert!(marks.rings.len() == 3 && marks.trail.is_some());
}

#[test]
fn each_move_starts_where_the_last_ended() {
    let avalanche = "?view=kalah&rules=avalanche&layout=upright&moves=6,6";
    for query in ["", "?view=build", "?view=try&moves=1,3,1,4", KALAH, avalanche] {
        let lying = |instant: &Instant| {
            let stones = instant.stones.iter().map(|stone| (stone.id, stone.point));
            stones.sorted_by_key(|&(id, _)| id).collect_vec()
        };
        let shots = whole(query).unwrap().shots.iter().map(instants).collect_vec();
        assert!(shots.len() > 1, "{query}");
        for (one, next) in shots.iter().tuple_windows() {
            assert_eq!(lying(one.last().unwrap()), lying(&next[0]), "{query}");
        }
    }
}

#[test]
fn no_stone_is_lost_in_any_frame_under_any_rules() {
    for rules in ["kalah", "empty", "basic", "avalanche"] {
        let query = format!("?view=kalah&rules={rules}&near=1,0,5&far=2,3,1&moves=3");
        let frames = whole(&query).unwrap().shots.iter().flat_map(instants).collect_vec();
        assert!(frames.len() > 10 && frames.iter().all(|frame| frame.stones.len() == 12));
    }
}

#[test]
fn past_a_minute_the_moves_that_fit_are_offered_and_one_more_would_not() {
    for (query, &pace) in ["?n=117", "?n=1e18"].into_iter().cartesian_product(Pace::VARIANTS) {
        let Excess { limit, fitting } = planned(query, Selection::All, pace).unwrap_err();
        let clip = *fitting.unwrap();
        assert_eq!((limit, clip.steps.start), (Limit::Time, 0));
        let longer = Clip { steps: 0..clip.steps.end + 1, ..clip.clone() };
        assert!(seconds(&Storyboard::of(clip, &Cache::default()).unwrap()) <= 60.0);
        assert!(Storyboard::of(longer, &Cache::default()).is_err());
    }
}

#[test]
fn a_growth_that_is_too_long_keeps_its_end() {
    let clip = whole("?view=build&n=18446744073709551615").unwrap_err().fitting.unwrap();
    assert!(clip.steps.end == u64::MAX && clip.moves() > 10);
    assert!(Storyboard::of(*clip, &Cache::default()).is_ok());
}

#[test]
fn past_ten_megabytes_the_moves_that_fit_with_room_to_spare_are_offered() {
    let storyboard = whole("").unwrap();
    assert_eq!(storyboard.check_size(&[1, MOST_BYTES]), Ok(()));
    let excess = storyboard.check_size(&[1, 2, MOST_BYTES - 1, MOST_BYTES + 1]).unwrap_err();
    assert_eq!((excess.limit, excess.fitting.unwrap().steps), (Limit::Size, 0..2));
    assert_eq!(storyboard.check_size(&[MOST_BYTES + 1]).unwrap_err().fitting, None);
}

#[test]
fn a_picture_taken_during_play_shows_the_move_made() {
    let mut app = App::open("");
    control(&mut app, Control::Play);
    assert_eq!(app.at_rest().page.showing(), App::open("?step=1").page.showing());
}

#[test]
fn a_clip_of_over_350_frames_has_a_version_for_x_that_keeps_every_move_if_it_can() {
    let cache = Cache::default();
    let versions = |query: &str| {
        let clip = Clip::chosen(&App::open(query).page, None, Pace::Normal).unwrap();
        let usual = Storyboard::of_what_fits(clip, &cache).unwrap();
        (usual.for_x(&cache), usual)
    };
    assert_eq!(versions("?n=17").0, None);
    for (query, is_whole) in
        [("?n=18", true), ("?n=25", true), ("?n=117", false), ("?view=build&n=117", false)]
    {
        let (Some(for_x), usual) = versions(query) else { panic!("{query} has no version") };
        assert!(usual.frames().count() > 350, "{query}");
        assert!((280..=350).contains(&for_x.frames().count()), "{query}");
        assert_eq!(for_x.clip.is_whole(), is_whole, "{query}");
    }
}

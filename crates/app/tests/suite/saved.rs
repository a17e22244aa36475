//! The stored record. What one release stores, every later one must open.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};
use tchoukaillon::Sequence;
use tchoukaillon_app::course::Exercise;
use tchoukaillon_app::pages::learn::Act;
use tchoukaillon_app::saved::{Change, Finish, Key, Report, SavedAct, Trouble, Work};
use tchoukaillon_app::settings::Lang;
use tchoukaillon_app::{Action, Notice};
use tchoukaillon_jobs::gaps::Stretch;
use tchoukaillon_jobs::range::Range;

use crate::common::{Disk, exercise, pit, query, seeded, tap, tap_far};

pub const FIRST: &str = include_str!("../data/saved-1.json").trim_ascii_end();
const SECOND: &str = include_str!("../data/saved-2.json").trim_ascii_end();
const SECOND_WITH_WORK: &str = include_str!("../data/saved-2-work.json").trim_ascii_end();
pub const THIRD: &str = include_str!("../data/saved-3.json").trim_ascii_end();

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn in_format_2(second: &str) -> Disk {
    let mut disk = Disk::holding(FIRST);
    disk.0.insert(Key::SecondRecord, second.into());
    disk
}

fn change() -> impl Strategy<Value = Change> {
    let exercise = || select(Exercise::all().collect::<Vec<_>>());
    let finish = select(&[Finish::Helped, Finish::Unaided]);
    prop_oneof![
        1 => select(&[Lang::En, Lang::Ja]).prop_map(Change::Lang),
        1 => any::<bool>().prop_map(Change::Sound),
        2 => exercise().prop_map(Change::Work),
        9 => (exercise(), finish).prop_map(|(exercise, finish)| Change::Finish(exercise, finish)),
        1 => Just(Change::StartAgain),
    ]
}

#[test]
fn each_format_opens_with_its_settings_and_progress_and_a_look_writes_nothing() {
    for mut disk in [Disk::holding(FIRST), in_format_2(SECOND), Disk::holding(THIRD)] {
        let (before, saved) = (disk.clone(), disk.saved());
        assert_eq!((saved.lang, saved.sound), (Some(Lang::Ja), true));
        assert_eq!(
            ["sowing", "again", "order", "hidden-1"].map(|name| saved.progress.of(exercise(name))),
            [Some(Finish::Unaided), Some(Finish::Helped), None, Some(Finish::Unaided)]
        );
        assert_eq!(disk, before);
    }
}

#[test]
fn format_2_becomes_one_record_with_its_game_its_search_and_its_work() {
    let mut disk = in_format_2(SECOND_WITH_WORK);
    let before = disk.saved();
    disk.update(&[Change::Sound(true)]).unwrap();
    assert_eq!(disk.0.keys().collect::<Vec<_>>(), [&Key::Record]);
    assert_eq!(json(&disk.0[&Key::Record])["version"], 3);

    let saved = disk.saved();
    assert_eq!(saved, before);
    assert!(saved.has_played);
    assert_eq!(disk.games(), ["?view=kalah&near=1,2,3&far=3,2,1&opponent=friend&analyse=1"]);
    assert_eq!(saved.searches, ["?view=sequences&seq=A185001&search_to=5000"]);
    assert_eq!((saved.searched.searched(), saved.searched.count(Sequence::A185001)), (12, 3));
    let work = Work { question: 0, helped: true, acts: vec![SavedAct::Pick(3), SavedAct::Check] };
    assert_eq!(saved.work(exercise("lay-9")), Some(&work));
}

#[test]
fn finds_that_format_2_took_from_a_link_make_no_false_terms() {
    let searched = in_format_2(SECOND).saved().searched;
    assert_eq!(searched, vec![Stretch::of(Range { from: 2, to: 100 })].try_into().unwrap());
}

#[test]
fn a_migrated_game_goes_on_as_the_same_game_and_stays_deleted() {
    let mut disk = in_format_2(&SECOND.replace("4,1", "4"));
    let mut app = disk.open("?view=kalah&moves=4&opponent=best");
    disk.act(&mut app, tap(1));
    assert_eq!(disk.games(), ["?view=kalah&moves=4,1&opponent=best"]);
    let game = disk.saved().games.newest_first().next().unwrap().clone();
    disk.act(&mut app, Action::DeleteGame(game));
    assert_eq!(disk.games(), [""; 0]);
}

#[test]
fn format_3_is_read_whole_and_written_as_it_was() {
    let mut disk = Disk::holding(THIRD);
    let saved = disk.update(&[Change::Sound(true)]).unwrap();
    assert_eq!(json(&disk.0[&Key::Record]), json(THIRD));
    assert_eq!(disk.games()[0], "?view=kalah&moves=4,1&opponent=best");
    assert_eq!(saved.games.newest_first().next().unwrap().played(), Some(1_798_600_060_000));
    assert_eq!((saved.searched.searched(), saved.searches.len()), (5, 1));
    assert!(saved.has_played && saved.work(exercise("lay-9")).is_some());
    assert!(saved.latest().is_some());
}

#[test]
fn what_only_a_later_release_knows_outlasts_work_here() {
    let mut later = json(THIRD);
    later["hand"] = json!(true);
    later["practice"] = json!([{ "link": "?view=kalah&moves=4", "due": 1.5 }]);
    later["progress"]["stars"] = json!(3);
    later["progress"]["finished"]["hidden-99"] = json!("unaided");
    later["games"][1]["name"] = json!("石");
    let mut disk = Disk::holding(&later.to_string());
    let mut app = disk.open("?view=kalah&moves=4,1&opponent=friend");
    disk.act(&mut app, tap_far(2));

    let stored = json(&disk.0[&Key::Record]);
    for field in ["hand", "practice", "progress"] {
        assert_eq!(stored[field], later[field]);
    }
    assert_eq!(stored["games"][1]["link"], "?view=kalah&moves=4,1,2&opponent=friend");
    assert_eq!(stored["games"][1]["name"], "石");
}

#[test]
fn a_damaged_second_record_stays_and_costs_no_progress() {
    let mut disk = in_format_2(&SECOND[..30]);
    assert_eq!(disk.saved(), Disk::holding(FIRST).saved());
    assert!(!disk.update(&[Change::Sound(false)]).unwrap().sound);
    assert_eq!(disk.0[&Key::SecondRecord], SECOND[..30]);
}

#[test]
fn learn_opens_where_it_was_left_and_start_again_forgets_only_that() {
    let mut disk = Disk::holding(THIRD);
    let mut app = disk.open("?view=learn");
    assert_eq!(query(&app), "?view=learn&puzzle=hidden-2");
    disk.act(&mut app, Action::StartAgain);
    assert_eq!(query(&app), "?view=learn&lesson=sowing");
    let saved = disk.saved();
    assert_eq!((saved.progress.of(Exercise::FIRST), saved.work(exercise("lay-9"))), (None, None));
    assert_eq!((saved.lang, disk.games().len(), saved.searches.len()), (Some(Lang::Ja), 2, 1));

    let mut finished = Disk::holding(&FIRST.replace("hidden-2", "again"));
    assert_eq!(query(&finished.open("?view=learn")), "?view=learn&lesson=order");
}

#[test]
fn what_cannot_be_read_is_never_overwritten_and_start_again_sets_it_aside() {
    let later = THIRD.replace(r#""version":3"#, r#""version":4"#);
    let reversed = THIRD.replace(r#""from":2"#, r#""from":9"#);
    let mut disk = Disk::default();
    let texts = ["", "null", "[]", "{}", r#"{"version":2}"#, &THIRD[..90], &later, &reversed];
    for (text, number) in texts.into_iter().zip(1..) {
        disk.0.insert(Key::Record, text.into());
        let (before, mut app) = (disk.clone(), disk.open("?view=kalah"));
        disk.act(&mut app, tap(4));
        assert_eq!(app.shell.notices, [Notice::NotKept(Trouble::Unreadable)], "{text}");
        assert_eq!(disk, before);

        disk.act(&mut app, Action::StartAgain);
        assert_eq!(app.shell.keeper.trouble(), None, "{text}");
        assert_eq!(disk.0[&Key::SetAside(number)], text);
        assert_eq!(disk.games(), ["?view=kalah&moves=4"]);
    }
}

#[test]
fn two_tabs_keep_each_other_s_progress() {
    let mut disk = Disk::default();
    let (mut one, mut other) = (disk.open("?view=learn"), disk.open("?view=learn&puzzle=lay-1"));
    disk.act(&mut one, Act::Pick(pit(5)));
    disk.act(&mut other, Act::ShowMe);
    let progress = &other.shell.keeper.saved().progress;
    let finishes = ["sowing", "lay-1"].map(|name| progress.of(exercise(name)));
    assert_eq!(finishes, [Some(Finish::Unaided), Some(Finish::Helped)]);
}

#[test]
fn a_refusal_is_told_the_first_time_and_all_is_written_when_there_is_room() {
    let refused = Action::Storage(Report::Failed(Trouble::Refused));
    let mut disk = Disk::default();
    let mut app = disk.open("?view=kalah&opponent=friend");
    app.reduce(tap(4));
    app.reduce(refused.clone());
    assert_eq!(app.shell.notices, [Notice::NotKept(Trouble::Refused)]);
    app.reduce(tap(1));
    app.reduce(Action::Return("?view=learn&puzzle=lay-1".into()));
    app.reduce(Act::ShowMe);
    app.reduce(refused);
    assert_eq!(app.shell.notices, []);

    disk.store(&mut app);
    assert_eq!(disk.saved().progress.of(exercise("lay-1")), Some(Finish::Helped));
    assert_eq!(disk.games(), ["?view=kalah&moves=4,1&opponent=friend"]);
    assert_eq!(app.shell.keeper.trouble(), None);
}

#[test]
fn two_copies_on_one_host_keep_apart() {
    for (key, name) in
        [(Key::Record, "tchoukaillon:/a/"), (Key::SecondRecord, "tchoukaillon-2:/a/")]
    {
        assert_eq!([key.name("/a/"), key.name("/a/index.html")], [name; 2]);
        assert_ne!(key.name("/a/b/"), name);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn each_exercise_keeps_its_best_finish_since_the_last_fresh_start(
        changes in prop::collection::vec(change(), 0..60),
    ) {
        let mut disk = Disk::default();
        for change in changes.chunks(1) {
            disk.update(change).unwrap();
        }
        let saved = disk.saved();
        let since = changes.rsplit(|change| *change == Change::StartAgain).next().unwrap();
        for exercise in Exercise::all() {
            let was_made = |&finish: &Finish| since.contains(&Change::Finish(exercise, finish));
            prop_assert_eq!(saved.progress.of(exercise), [Finish::Unaided, Finish::Helped].into_iter().find(was_made));
        }
    }

    #[test]
    fn damaged_text_opens_every_view_and_is_left_alone_or_else_still_readable(
        at in any::<Index>(),
        cut in 0..6_usize,
        noise in r#"[a-z0-9{}\[\]":,\\ 石-]{0,3}"#,
    ) {
        let at = at.index(THIRD.len());
        let text = [&THIRD[..at], &noise, THIRD.get(at + cut..).unwrap_or("")].concat();
        let mut disk = Disk::holding(&text);
        for link in ["", "?view=learn", "?view=kalah", "?view=sequences&seq=A185001"] {
            prop_assert!(query(&disk.open(link)).starts_with(link));
        }
        match disk.update(&[Change::Sound(false)]) {
            Ok(saved) => prop_assert_eq!(disk.saved(), saved),
            Err(trouble) => prop_assert_eq!((trouble, disk), (Trouble::Unreadable, Disk::holding(&text))),
        }
    }
}

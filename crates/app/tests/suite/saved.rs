//! What the browser keeps. What one release stores, every later one must open.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tchoukaillon_app::course::Exercise;
use tchoukaillon_app::pages::learn::Act;
use tchoukaillon_app::saved::{Change, Finish, Pastime, Record, Report, Trouble};
use tchoukaillon_app::settings::Lang;
use tchoukaillon_app::{Action, App, Notice};

use crate::common::{Disk, exercise, pit, query, seeded};

const SAMPLE: &str = include_str!("../data/saved-1.json").trim_ascii_end();
const SECOND_SAMPLE: &str = include_str!("../data/saved-2.json").trim_ascii_end();

fn open(link: &str, stored: Option<&str>) -> App {
    Disk::holding(stored).open(link)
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
fn version_1_opens_whole_and_stays_as_an_old_tab_can_read_it() {
    let mut disk = Disk::holding(Some(SAMPLE));
    let saved = disk.update(&[]).unwrap();
    assert_eq!((saved.lang, saved.sound), (Some(Lang::Ja), true));
    let finishes =
        ["sowing", "again", "order", "hidden-1"].map(|name| saved.progress.of(exercise(name)));
    assert_eq!(
        finishes,
        [Some(Finish::Unaided), Some(Finish::Helped), None, Some(Finish::Unaided)]
    );

    let game = Change::Bookmark(Pastime::Game, Some("?view=kalah&moves=4".into()));
    disk.update(&[game, Change::Sound(false)]).unwrap();
    assert_eq!(disk.0[&Record::Progress], SAMPLE.replace("true", "false"));
    assert!(disk.0[&Record::Unfinished].starts_with(r#"{"version":2,"#));
}

#[test]
fn version_2_keeps_its_work_and_takes_in_what_an_old_tab_finishes() {
    let mut disk = Disk::holding(Some(SAMPLE));
    disk.0.insert(Record::Unfinished, SECOND_SAMPLE.into());
    let mut app = disk.open("?view=learn");
    disk.0.insert(Record::Progress, SAMPLE.replace(r#""sowing""#, r#""order":"helped","sowing""#));
    app.reduce(Action::SetSound(false));
    disk.store(&mut app);
    let saved = disk.update(&[]).unwrap();
    assert_eq!(&saved, app.shell.keeper.saved());
    assert_eq!(saved.progress.of(exercise("order")), Some(Finish::Helped));
    assert_eq!(saved.unfinished.link(Pastime::Game), Some("?view=kalah&moves=4,1&opponent=best"));
    assert!(saved.unfinished.link(Pastime::Search).unwrap().ends_with("searched=100"));
}

#[test]
fn damage_to_unfinished_work_costs_no_progress() {
    let mut disk = Disk::holding(Some(SAMPLE));
    disk.0.insert(Record::Unfinished, SECOND_SAMPLE[..30].into());
    assert_eq!(disk.update(&[]), Disk::holding(Some(SAMPLE)).update(&[]));
    disk.update(&[Change::Bookmark(Pastime::Game, Some("?view=kalah".into()))]).unwrap();
    assert_eq!(disk.update(&[]).unwrap().unfinished.link(Pastime::Game), Some("?view=kalah"));
}

#[test]
fn learn_opens_where_it_was_left_and_the_saved_language_stays_out_of_the_address() {
    let mut app = open("?view=learn", Some(SAMPLE));
    assert_eq!(query(&app), "?view=learn&puzzle=hidden-2");
    app.reduce(Action::StartAgain);
    assert_eq!(query(&app), "?view=learn&lesson=sowing");
    let saved = app.shell.keeper.saved();
    assert_eq!((saved.progress.of(Exercise::FIRST), saved.lang), (None, Some(Lang::Ja)));

    let finished = SAMPLE.replace("hidden-2", "again");
    assert_eq!(query(&open("?view=learn", Some(&finished))), "?view=learn&lesson=order");
}

#[test]
fn what_is_damaged_or_later_is_left_alone_until_start_again() {
    let later = SAMPLE.replace(r#""version":1"#, r#""version":2"#);
    let wider = SAMPLE.replace(r#""sound""#, r#""theme":"dark","sound""#);
    for text in ["", "null", "[]", "{}", &SAMPLE[..40], &later, &wider] {
        let mut disk = Disk::holding(Some(text));
        let mut app = disk.open("?view=learn");
        app.reduce(Action::SetSound(true));
        disk.store(&mut app);
        assert_eq!(app.shell.keeper.trouble(), Some(Trouble::Unreadable), "{text}");
        assert_eq!(disk, Disk::holding(Some(text)));

        app.reduce(Action::StartAgain);
        disk.store(&mut app);
        assert_eq!(app.shell.keeper.trouble(), None, "{text}");
        assert!(disk.update(&[]).unwrap().sound);
    }
}

#[test]
fn an_exercise_that_only_a_later_release_has_is_kept() {
    let stored = SAMPLE.replace("hidden-1", "hidden-99");
    let mut disk = Disk::holding(Some(&stored));
    disk.update(&[Change::Work(Exercise::FIRST)]).unwrap();
    assert!(disk.0[&Record::Progress].contains(r#""hidden-99":"unaided""#));
}

#[test]
fn two_tabs_keep_each_other_s_progress() {
    let mut disk = Disk::default();
    let (mut one, mut other) = (open("?view=learn", None), open("?view=learn&puzzle=lay-1", None));
    one.reduce(Act::Pick(pit(5)));
    other.reduce(Act::ShowMe);
    disk.store(&mut one);
    disk.store(&mut other);
    let progress = &other.shell.keeper.saved().progress;
    let finishes = ["sowing", "lay-1"].map(|name| progress.of(exercise(name)));
    assert_eq!(finishes, [Some(Finish::Unaided), Some(Finish::Helped)]);
}

#[test]
fn a_refusal_is_told_once_and_the_progress_is_written_when_there_is_room() {
    let refused = Action::Storage(Report::Failed(Trouble::Refused));
    let mut app = open("?view=learn", None);
    app.reduce(Act::Pick(pit(5)));
    app.reduce(refused.clone());
    assert_eq!(app.shell.notices, [Notice::NotKept(Trouble::Refused)]);
    app.reduce(Action::Return("?view=learn&puzzle=lay-1".into()));
    app.reduce(Act::ShowMe);
    app.reduce(refused);
    assert_eq!(app.shell.notices, []);

    let mut disk = Disk::default();
    disk.store(&mut app);
    assert!(disk.0[&Record::Progress].contains(r#"{"lay-1":"helped","sowing":"unaided"}"#));
    assert_eq!(app.shell.keeper.trouble(), None);
}

#[test]
fn two_copies_on_one_host_keep_apart() {
    for (record, key) in
        [(Record::Progress, "tchoukaillon:/a/"), (Record::Unfinished, "tchoukaillon-2:/a/")]
    {
        assert_eq!([record.key("/a/"), record.key("/a/index.html")], [key; 2]);
        assert_ne!(record.key("/a/b/"), key);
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
        let saved = disk.update(&[]).unwrap();
        let since = changes.rsplit(|change| *change == Change::StartAgain).next().unwrap();
        for exercise in Exercise::all() {
            let was_made = |&finish: &Finish| since.contains(&Change::Finish(exercise, finish));
            prop_assert_eq!(saved.progress.of(exercise), [Finish::Unaided, Finish::Helped].into_iter().find(was_made));
        }
    }

    #[test]
    fn damaged_text_opens_learn_and_is_refused_or_else_kept_whole(
        at in any::<Index>(),
        cut in 0..6_usize,
        noise in r#"[a-z0-9{}\[\]":,\\ 石-]{0,3}"#,
    ) {
        let at = at.index(SAMPLE.len());
        let text = [&SAMPLE[..at], &noise, SAMPLE.get(at + cut..).unwrap_or("")].concat();
        prop_assert!(query(&open("?view=learn", Some(&text))).starts_with("?view=learn&"));
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        let mut disk = Disk::holding(Some(&text));
        match disk.update(&[Change::Sound(false)]).and(disk.update(&[Change::Sound(true)])) {
            Ok(_) => prop_assert_eq!(json(&disk.0[&Record::Progress]), json(&text)),
            Err(trouble) => prop_assert_eq!(trouble, Trouble::Unreadable),
        }
    }
}

//! Save my data and Load my data.

use tchoukaillon_app::pages::learn::Act;
use tchoukaillon_app::saved::{FileError, Finish, MAX_FILE_BYTES, Saved};
use tchoukaillon_app::settings::Lang;
use tchoukaillon_app::{Action, App};
use tchoukaillon_jobs::gaps::Stretch;
use tchoukaillon_jobs::range::Range;

use crate::common::{Disk, exercise, pit, play_out, tap, tap_far};
use crate::saved::{FIRST, THIRD};

fn load(disk: &mut Disk, app: &mut App, file: &str) {
    disk.act(app, Action::Load(Saved::from_file(file).unwrap().into()));
}

#[test]
fn an_empty_browser_gets_everything_and_shows_it_at_once() {
    let mut disk = Disk::default();
    let mut app = disk.open("?view=learn&puzzle=lay-9");
    load(&mut disk, &mut app, &format!("\u{feff}{THIRD}\r\n"));
    assert_eq!(disk.saved(), Disk::holding(THIRD).saved());
    assert_eq!((app.shell.settings.lang, app.shell.has_sound), (Some(Lang::Ja), true));
    assert_eq!(app.page, disk.open("?view=learn&puzzle=lay-9").page);
    assert_ne!(app.page, App::open("?view=learn&puzzle=lay-9").page);
}

#[test]
fn loading_adds_to_what_is_here_and_a_second_time_adds_nothing() {
    let mut disk = Disk::default();
    let mut app = disk.open("?view=learn&lesson=sowing");
    disk.act(&mut app, Act::ShowMe);
    disk.act(&mut app, Action::SetLang(Lang::En));
    disk.act(&mut app, Action::LearnGaps(Stretch::of(Range { from: 4, to: 30 })));
    app.reduce(Action::Return("?view=learn&puzzle=lay-9".into()));
    for _ in 0..5 {
        disk.act(&mut app, Act::Pick(pit(1)));
    }
    app.reduce(Action::Return("?view=kalah".into()));
    disk.act(&mut app, tap(4));
    let own = disk.saved();

    load(&mut disk, &mut app, THIRD);
    let saved = disk.saved();
    assert_eq!(
        (saved.lang, disk.games().len(), saved.searched.searched()),
        (Some(Lang::En), 3, 30)
    );
    assert_eq!(saved.progress.of(exercise("sowing")), Some(Finish::Unaided));
    let acts = |saved: &Saved| saved.work(exercise("lay-9")).unwrap().acts.clone();
    assert_eq!(acts(&saved), acts(&own));

    load(&mut disk, &mut app, THIRD);
    load(&mut disk, &mut app, &own.to_text());
    assert_eq!(disk.saved(), saved);
}

#[test]
fn a_game_that_went_on_in_one_browser_is_one_game_and_in_both_is_two() {
    let link = |moves| format!("?view=kalah&moves={moves}&opponent=friend");
    let mut phone = Disk::default();
    let mut on_phone = phone.open("?view=kalah&opponent=friend");
    phone.act(&mut on_phone, tap(4));
    let (mut laptop, early) = (phone.clone(), phone.saved().to_text());
    let mut on_laptop = laptop.open(&link("4"));

    phone.act(&mut on_phone, tap(1));
    load(&mut phone, &mut on_phone, &early);
    load(&mut laptop, &mut on_laptop, &phone.saved().to_text());
    assert_eq!([phone.games(), laptop.games()], [[link("4,1")], [link("4,1")]]);

    let mut on_laptop = laptop.open(&link("4,1"));
    laptop.act(&mut on_laptop, tap_far(2));
    play_out(&mut on_phone);
    phone.act(&mut on_phone, tap_far(3));
    load(&mut phone, &mut on_phone, &laptop.saved().to_text());
    assert_eq!(phone.games(), [link("4,1,3"), link("4,1,2")]);
}

#[test]
fn a_wrong_file_gets_its_cause() {
    let changed = |from, to| THIRD.replacen(from, to, 1);
    let padded = |len| THIRD.to_owned() + &" ".repeat(len - THIRD.len());
    assert!(Saved::from_file(&padded(MAX_FILE_BYTES)).is_ok());
    for (text, cause) in [
        (padded(MAX_FILE_BYTES + 1), FileError::TooLarge),
        (" \n".into(), FileError::Empty),
        ("1 2\n2 4\n".into(), FileError::Foreign),
        ("\u{fffd}PNG".into(), FileError::Foreign),
        (r#"{"name":"other","version":"1.0"}"#.into(), FileError::Foreign),
        (r#"{"version":3}"#.into(), FileError::Foreign),
        (FIRST.into(), FileError::Foreign),
        ("[".repeat(100_000), FileError::Foreign),
        (THIRD[..THIRD.len() / 2].into(), FileError::Damaged),
        (changed(r#""sound":true"#, r#""sound":7"#), FileError::Damaged),
        (changed("moves=4,1", "moves=4,4"), FileError::Damaged),
        (changed("?view=kalah", "https://example.org/"), FileError::Damaged),
        (changed(r#""stones":2"#, r#""stones":4"#), FileError::Damaged),
        (changed(r#""to":5"#, r#""to":18446744073709551615"#), FileError::Damaged),
        (changed(r#""version":3"#, r#""version":4"#), FileError::Later),
    ] {
        assert_eq!(Saved::from_file(&text), Err(cause), "{text:.80}");
    }
}

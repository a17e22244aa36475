//! When the setting is on.

use tchoukaillon_app::route::View;
use tchoukaillon_app::{Action, App};

use crate::common::{Disk, after, query, tap};

const COURSE: &str = "?view=learn&lesson=side";

#[test]
fn the_course_turns_it_on_for_the_rest_of_the_way() {
    for link in ["", "?view=kalah", "?view=learn&lesson=sowing"] {
        assert!(!App::open(link).shell.has_furigana(), "{link}");
    }
    assert!(after(COURSE, [Action::Show(View::Kalah)]).shell.has_furigana());
    assert!(after("", [Action::Return(COURSE.into())]).shell.has_furigana());

    let mut disk = Disk::default();
    let mut app = disk.open(COURSE);
    disk.act(&mut app, tap(6));
    assert!(disk.open("?view=kalah").shell.has_furigana());
}

#[test]
fn a_choice_outlasts_the_course_and_a_link_overrules_both() {
    let mut disk = Disk::default();
    let mut app = disk.open(COURSE);
    disk.act(&mut app, Action::SetFurigana(false));
    disk.act(&mut app, tap(6));
    assert_eq!(query(&app), format!("{COURSE}&furigana=0"));
    assert!(!disk.open(COURSE).shell.has_furigana());
    assert!(disk.open("?furigana=1").shell.has_furigana());
    assert!(!App::open(&format!("{COURSE}&furigana=0")).shell.has_furigana());
}

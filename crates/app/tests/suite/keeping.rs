//! Nothing is lost: by a look at another view, a closed tab, or a press that replaces work.

use strum::VariantArray;
use tchoukaillon::Board;
use tchoukaillon_app::pages::{kalah, sequences, try_it};
use tchoukaillon_app::route::{Address, Route, SequencesRoute, View};
use tchoukaillon_app::{Action, App};
use tchoukaillon_jobs::gaps::{Readiness, Stretch};
use tchoukaillon_jobs::range::Range;

use crate::common::{Disk, query, tap};

const GAPS: &str = "?view=sequences&seq=A185001";

fn can_bring_back(app: &App) -> bool {
    app.shell.replaced.latest(&app.page.route()).is_some()
}

/// The view that the reminder leads to, and whether it stands above the page's own.
fn reminder(app: &App) -> Option<(View, bool)> {
    let reminder = app.shell.reminder.as_ref()?;
    reminder.is_due(app.shell.keeper.saved()).then(|| (reminder.route.view(), reminder.is_above))
}

fn go_on(app: &mut App) {
    app.reduce(Action::Continue(app.shell.reminder.clone().unwrap().route));
}

/// A browser in which a game was left after one move.
fn after_a_game() -> Disk {
    let mut disk = Disk::default();
    let mut app = disk.open("?view=kalah&opponent=friend");
    disk.act(&mut app, tap(4));
    disk
}

#[test]
fn each_view_keeps_its_place_through_a_look_at_every_other() {
    for link in [
        "?view=learn&puzzle=lay-9",
        "?step=5",
        "?view=try&moves=1,3&clues=6,x,2",
        "?view=kalah&rules=basic&moves=4,1&step=1&opponent=best",
        "?view=table&from=5&to=50&order=store&period=3",
        "?view=sequences&seq=A028932&to=500&page=3&terms=line",
    ] {
        let mut app = App::open(link);
        let (home, before) = (app.page.view(), query(&app));
        for &view in View::VARIANTS {
            app.reduce(Action::Show(view));
        }
        app.reduce(Action::Show(home));
        assert_eq!((query(&app), can_bring_back(&app)), (before, false), "{link}");
    }
}

#[test]
fn a_new_count_starts_the_moves_again_and_offers_a_row_back() {
    let mut app = App::open("?step=5");
    app.reduce(Action::Follow(Address::read("?view=try&board=3,1,1&moves=1").0.route));
    app.reduce(Action::Show(View::Build));
    app.reduce(Action::ChooseBoard(Board::new(21)));
    app.reduce(Action::Show(View::Watch));
    assert_eq!(query(&app), "?n=21");
    app.reduce(Action::Show(View::Try));
    assert_eq!(query(&app), "?view=try&n=21");
    app.reduce(Action::BringBack);
    assert_eq!(query(&app), "?view=try&board=3,1,1&moves=1");
}

#[test]
fn the_rules_and_the_opponent_last_through_try() {
    let mut app = App::open("?view=kalah&rules=basic&moves=4&opponent=best");
    app.reduce(Action::CarryRow);
    app.reduce(Action::CarryRow);
    assert_eq!(query(&app), "?view=kalah&n=23&rules=basic&near=4,4,0,5,5,5&opponent=best");
}

#[test]
fn in_try_only_what_is_really_replaced_is_offered() {
    let mut app = App::open("?view=try&moves=1,3");
    app.reduce(try_it::Action::Enter("6,x,2".into()));
    assert!(!can_bring_back(&app));
    app.reduce(try_it::Action::GoBack(0));
    app.reduce(Action::BringBack);
    assert_eq!(query(&app), "?view=try&moves=1,3&clues=6,x,2");
    assert!(!can_bring_back(&app));
}

#[test]
fn each_row_and_clue_that_was_replaced_comes_back_in_its_turn() {
    let mut app = App::open("?view=try&clues=6,x,2");
    for row in ["3,1,1", "2,0", "4,2,0,0"] {
        app.reduce(try_it::Action::Enter(row.into()));
    }
    for link in ["board=2,0", "board=3,1,1", "clues=6,x,2", "board=4,2,0,0"] {
        app.reduce(Action::BringBack);
        assert_eq!(query(&app), format!("?view=try&{link}"));
    }
}

#[test]
fn a_returning_visitor_is_reminded_of_the_latest_work_or_of_the_view_s_own() {
    let mut disk = after_a_game();
    assert_eq!(reminder(&disk.open("")), Some((View::Kalah, true)));
    let mut app = disk.open("?view=learn&puzzle=lay-9");
    disk.act(&mut app, tap(1));
    assert_eq!(reminder(&app), None);
    assert_eq!(reminder(&disk.open("?view=kalah")), Some((View::Kalah, true)));

    let mut app = disk.open("");
    assert_eq!(reminder(&app), Some((View::Learn, true)));
    app.reduce(Action::Show(View::Build));
    assert_eq!(reminder(&app), None);
    app.reduce(Action::ChooseBoard(Board::new(21)));
    app.reduce(Action::Show(View::Kalah));
    go_on(&mut app);
    assert_eq!(
        (query(&app).as_str(), reminder(&app)),
        ("?view=kalah&n=21&moves=4&opponent=friend", None)
    );
}

#[test]
fn the_reminder_never_moves_a_board() {
    let mut disk = after_a_game();
    for shared in ["?n=117", "?lang=en", "?view=kalah&moves=1,2"] {
        assert_eq!(reminder(&disk.open(shared)), Some((View::Kalah, false)), "{shared}");
    }
    let mut app = disk.open("?view=kalah");
    for action in [tap(1), Action::Nudge(1), kalah::Action::NewGame(None, 0).into()] {
        disk.act(&mut app, action);
        assert_eq!(reminder(&app), Some((View::Kalah, true)));
    }
}

#[test]
fn there_is_no_reminder_of_what_is_on_show_finished_deleted_or_waved_away() {
    let mut disk = after_a_game();
    assert_eq!(reminder(&disk.open("?view=kalah&moves=4&opponent=friend")), None);
    let mut app = disk.open("");
    disk.act(&mut app, Action::CloseReminder);
    assert_eq!((reminder(&app), reminder(&disk.open(""))), (None, None));

    let mut app = disk.open("?view=kalah");
    assert!(reminder(&app).is_some());
    let game = disk.saved().games.newest_first().next().unwrap().clone();
    disk.act(&mut app, Action::DeleteGame(game));
    assert_eq!(reminder(&app), None);

    let mut app = disk.open("?view=kalah&rules=basic&near=0,0,1&far=1,1,1");
    disk.act(&mut app, tap(1));
    assert_eq!((disk.games().len(), reminder(&disk.open(""))), (1, None));
}

/// Presses Search, and lets it come as far as this k.
fn search(disk: &mut Disk, app: &mut App, to: u64) {
    disk.act(app, sequences::Action::StartSearch);
    if let Some(left) = listing(app).search.left().filter(|left| left.from <= to) {
        disk.act(app, sequences::Action::Found(Stretch::of(Range { to, ..left })));
    }
}

fn listing(app: &App) -> SequencesRoute {
    let Route::Sequences(route) = app.page.route() else { panic!("not in Sequences") };
    route
}

#[test]
fn a_shorter_search_leaves_a_longer_one_which_then_goes_on() {
    let mut disk = Disk::default();
    let mut long = disk.open(&format!("{GAPS}&search_to=5000"));
    search(&mut disk, &mut long, 300);
    let mut short = disk.open(&format!("{GAPS}&search_to=50"));
    disk.act(&mut short, sequences::Action::StartSearch);
    assert_eq!((listing(&short).search.searched, short.page.is_playing()), (50, false));

    let mut later = disk.open("");
    go_on(&mut later);
    assert_eq!(query(&later), query(&long));
    assert!(later.page.is_playing() && reminder(&later).is_none());
    search(&mut disk, &mut later, 5000);
    assert_eq!(reminder(&disk.open("")), None);
}

#[test]
fn a_search_steps_over_a_range_that_is_known() {
    let mut disk = Disk::default();
    let mut high = disk.open(&format!("{GAPS}&search_from=101&search_to=400"));
    let mut low = disk.open(&format!("{GAPS}&search_to=5000"));
    search(&mut disk, &mut high, 400);
    disk.store(&mut low);
    search(&mut disk, &mut low, 100);
    let whole = Stretch::of(Range { from: 2, to: 400 });
    assert_eq!((listing(&low).search.searched, listing(&low).search.finds), (400, whole.finds));
}

#[test]
fn the_terms_include_all_31_that_are_found_by_a_million_in_any_later_visit() {
    let mut disk = Disk::default();
    let mut first = disk.open(GAPS);
    search(&mut disk, &mut first, 200_000);
    let mut second = disk.open("?view=sequences");
    go_on(&mut second);
    search(&mut disk, &mut second, 1_000_000);
    for app in [second, disk.open(GAPS)] {
        let SequencesRoute { sequence, range, .. } = listing(&app);
        let terms = app.shell.known_gaps().readiness(sequence, range);
        assert!(matches!(terms, Readiness::Ready(terms) if terms.len() == 31));
    }
}

#[test]
fn the_listing_searches_for_what_a_link_has_found() {
    let mut disk = Disk::default();
    let mut app = disk.open(&format!("{GAPS}&to=1&finds=2,3,4,5,6,8&searched=9"));
    search(&mut disk, &mut app, 12);
    let SequencesRoute { sequence, range, .. } = listing(&app);
    assert_eq!(range.to, 3);
    assert_eq!(app.shell.known_gaps().needs(sequence, range).map(|left| left.from), Some(2));
}

//! Nothing is lost: by a look at another view, a closed tab, or a press that replaces work.

use strum::VariantArray;
use tchoukaillon::Board;
use tchoukaillon_app::offer::Origin;
use tchoukaillon_app::pages::{kalah, sequences, try_it};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::{Address, View};
use tchoukaillon_app::{Action, App};
use tchoukaillon_jobs::gaps::Stretch;
use tchoukaillon_jobs::range::Range;
use tchoukaillon_kalah::{Hollow, Side};

use crate::common::{Disk, pit, query};

const FRIENDS: &str = "?view=kalah&opponent=friend";

fn sow(app: &mut App, number: u64) {
    app.reduce(kalah::Action::Pick(Hollow::Pit(Side::Near, pit(number))));
}

fn offer(app: &App) -> Option<(Origin, bool)> {
    app.shell.offer.as_ref().map(|offer| (offer.origin, offer.is_prominent))
}

/// A browser in which a game was left after one move.
fn after_a_game() -> Disk {
    let mut disk = Disk::default();
    let mut app = disk.open(FRIENDS);
    sow(&mut app, 4);
    disk.store(&mut app);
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
        assert_eq!((query(&app), offer(&app)), (before, None), "{link}");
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
    app.reduce(Action::TakeOffer);
    assert_eq!(query(&app), "?view=try&board=3,1,1&moves=1");
}

#[test]
fn the_rules_and_the_opponent_last_through_try_and_the_game_is_offered_back() {
    let link = "?view=kalah&rules=basic&moves=4&opponent=best";
    let mut app = App::open(link);
    app.reduce(Action::CarryRow);
    app.reduce(Action::CarryRow);
    assert_eq!(query(&app), "?view=kalah&n=23&rules=basic&near=4,4,0,5,5,5&opponent=best");
    assert_eq!(offer(&app), Some((Origin::Replaced, true)));
    app.reduce(Action::TakeOffer);
    assert_eq!(query(&app), link);
}

#[test]
fn an_unfinished_game_is_offered_when_the_view_opens_with_none() {
    let mut disk = after_a_game();
    assert!(disk.update(&[]).unwrap().has_played);
    let mut app = disk.open("?view=kalah&n=21");
    assert_eq!(
        (query(&app), offer(&app)),
        ("?view=kalah&n=21".into(), Some((Origin::Saved, true)))
    );
    app.reduce(Action::TakeOffer);
    assert_eq!(
        (query(&app), offer(&app)),
        ("?view=kalah&n=21&moves=4&opponent=friend".into(), None)
    );

    let mut app = disk.open("");
    assert_eq!(offer(&app), None);
    app.reduce(Action::Show(View::Kalah));
    assert_eq!(offer(&app), Some((Origin::Saved, true)));
    // To play another game saves that one, and the first can still be had.
    sow(&mut app, 1);
    assert_eq!(offer(&app), Some((Origin::Saved, false)));
    app.reduce(Action::TakeOffer);
    assert_eq!(query(&app), "?view=kalah&moves=4&opponent=friend");
}

#[test]
fn a_look_at_a_link_or_play_in_a_frame_leaves_the_saved_game() {
    let mut disk = after_a_game();
    let kept = disk.clone();
    let mut app = disk.open("?view=kalah&moves=1,2");
    assert_eq!((query(&app), offer(&app)), ("?view=kalah&moves=1,2".into(), None));
    app.reduce(kalah::Action::Control(Control::Seek(1)));
    disk.store(&mut app);

    let mut frame = disk.open("?view=kalah&embed=1");
    assert_eq!(offer(&frame), None);
    sow(&mut frame, 1);
    disk.store(&mut frame);
    assert_eq!(disk, kept);
}

#[test]
fn a_game_that_ends_is_forgotten() {
    let mut disk = Disk::default();
    let mut app = disk.open("?view=kalah&near=0,2,1&far=1,1,1&rules=basic&opponent=friend");
    sow(&mut app, 1);
    disk.store(&mut app);
    assert!(offer(&disk.open("?view=kalah")).is_some());
    sow(&mut app, 2);
    sow(&mut app, 1);
    disk.store(&mut app);
    assert_eq!(offer(&disk.open("?view=kalah")), None);
}

#[test]
fn a_new_game_offers_the_old_one_back_which_is_then_saved_again() {
    let mut disk = after_a_game();
    let mut app = disk.open("?view=kalah&moves=4&opponent=friend");
    app.reduce(kalah::Action::NewGame(None, 0));
    disk.store(&mut app);
    assert_eq!(offer(&app), Some((Origin::Replaced, true)));
    assert_eq!(offer(&disk.open("?view=kalah")), None);
    app.reduce(Action::PassOffer);
    app.reduce(Action::TakeOffer);
    disk.store(&mut app);
    assert_eq!(query(&app), "?view=kalah&moves=4&opponent=friend");
    assert_eq!(disk, after_a_game());
}

#[test]
fn in_try_only_what_is_really_replaced_is_offered_and_quietly() {
    let mut app = App::open("?view=try&moves=1,3");
    app.reduce(try_it::Action::Enter("6,x,2".into()));
    assert_eq!(offer(&app), None);
    app.reduce(try_it::Action::GoBack(0));
    assert_eq!(offer(&app), Some((Origin::Replaced, false)));
    app.reduce(Action::TakeOffer);
    assert_eq!((query(&app), offer(&app)), ("?view=try&moves=1,3&clues=6,x,2".into(), None));
}

#[test]
fn a_search_is_saved_as_it_goes_and_goes_on_when_continued() {
    let mut disk = Disk::default();
    let mut app = disk.open("?view=sequences&seq=A185001&search_to=5000");
    app.reduce(sequences::Action::StartSearch);
    for (from, to) in [(2, 50), (51, 100)] {
        app.reduce(sequences::Action::Found(Stretch {
            range: Range { from, to },
            finds: Vec::new(),
        }));
    }
    assert_eq!(app.shell.keeper.unwritten().len(), 1);
    disk.store(&mut app);

    let mut later = disk.open("?view=sequences");
    assert_eq!(offer(&later), Some((Origin::Saved, true)));
    later.reduce(Action::TakeOffer);
    assert_eq!(query(&later), query(&app));
    assert!(query(&later).contains("searched=100") && later.page.is_playing());
}

//! Every game that has a move is kept, whatever takes its place on the board.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use tchoukaillon_app::pages::kalah::{self, Edit, Opening, SetupAction};
use tchoukaillon_app::pages::learn::{self, Act};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::{Opponent, Route};
use tchoukaillon_app::saved::{self, LISTED_GAMES, SavedGame};
use tchoukaillon_app::{Action, App};
use tchoukaillon_kalah::{Game, Hollow, Rules, Side};

use crate::common::{Disk, pit, play_out, query, seeded, tap, tap_far};

const FRIENDS: &str = "?view=kalah&opponent=friend";
const NEW_GAME: kalah::Action = kalah::Action::NewGame(None, 7);
const FIRST: kalah::Action = kalah::Action::Control(Control::Seek(0));

fn link(moves: &str) -> String {
    format!("?view=kalah&moves={moves}&opponent=friend")
}

fn game(app: &App) -> Game {
    let Route::Kalah(route) = app.page.route() else { panic!("not in Kalah") };
    route.game
}

/// Sows these pits, each for the side whose move it is.
fn sow(disk: &mut Disk, app: &mut App, pits: &[u64]) {
    for &pit in pits {
        let is_near = game(app).position().mover() == Some(Side::Near);
        disk.act(app, if is_near { tap(pit) } else { tap_far(pit) });
        play_out(app);
    }
}

fn after_playing(pits: &[u64]) -> (Disk, App) {
    let mut disk = Disk::default();
    let mut app = disk.open(FRIENDS);
    sow(&mut disk, &mut app, pits);
    (disk, app)
}

fn newest(disk: &mut Disk) -> SavedGame {
    disk.saved().games.newest_first().next().unwrap().clone()
}

#[test]
fn a_random_game_outlasts_two_presses_of_new_game_and_the_unplayed_ones_are_not_kept() {
    let (mut disk, mut app) = after_playing(&[]);
    disk.act(&mut app, kalah::Action::NewGame(Some(Opening::Random), 1));
    sow(&mut disk, &mut app, &[6, 6]);
    let played = query(&app);
    assert_eq!(game(&app).moves().len(), 2);
    disk.act(&mut app, kalah::Action::NewGame(None, 2));
    disk.act(&mut app, kalah::Action::NewGame(None, 3));
    assert_eq!(disk.games(), [played.as_str()]);

    app.reduce(Action::Continue(Route::Kalah(newest(&mut disk).route().unwrap())));
    assert_eq!(query(&app), played);
}

#[test]
fn a_move_from_an_earlier_position_starts_another_game() {
    let (mut disk, mut app) = after_playing(&[4, 1, 2]);
    disk.act(&mut app, FIRST);
    sow(&mut disk, &mut app, &[6, 5]);
    assert_eq!(disk.games(), [link("6,5"), link("4,1,2")]);

    disk.act(&mut app, kalah::Action::Undo);
    sow(&mut disk, &mut app, &[3]);
    assert_eq!(disk.games(), [link("6,3"), link("6,5"), link("4,1,2")]);
}

#[test]
fn the_same_moves_after_undo_are_the_same_game_and_after_new_game_another() {
    let (mut disk, mut app) = after_playing(&[4, 1, 2]);
    disk.act(&mut app, kalah::Action::Undo);
    disk.act(&mut app, kalah::Action::Undo);
    sow(&mut disk, &mut app, &[1, 2, 5]);
    assert_eq!(disk.games(), [link("4,1,2,5")]);

    disk.act(&mut app, NEW_GAME);
    sow(&mut disk, &mut app, &[4, 1]);
    assert_eq!(disk.games(), [link("4,1"), link("4,1,2,5")]);
}

#[test]
fn two_tabs_keep_both_games_even_from_one_link() {
    let (mut disk, mut one) = after_playing(&[4]);
    let (mut same, mut other) = (disk.open(&link("4")), disk.open(FRIENDS));
    sow(&mut disk, &mut one, &[1]);
    sow(&mut disk, &mut same, &[2]);
    sow(&mut disk, &mut other, &[6]);
    assert_eq!(disk.games().into_iter().sorted().collect_vec(), ["4,1", "4,2", "6"].map(link));
}

#[test]
fn a_finished_game_opens_in_its_review_and_keeps_its_opponent() {
    let mut disk = Disk::default();
    let mut app = disk.open("?view=kalah&rules=basic&near=0,2,1&far=1,1,1&opponent=friend");
    sow(&mut disk, &mut app, &[1, 2, 1]);
    disk.act(&mut app, kalah::Action::SetOpponent(Opponent::Best));
    disk.act(&mut app, NEW_GAME);
    assert_eq!(disk.games().len(), 1);
    let route = newest(&mut disk).route().unwrap();
    assert_eq!((route.is_reviewing, route.opponent), (true, Opponent::Friend));
}

#[test]
fn a_coached_game_outlasts_restart() {
    let mut disk = Disk::default();
    let mut app = disk.open("?view=learn&lesson=match");
    disk.act(&mut app, Act::Pick(pit(4)));
    play_out(&mut app);
    disk.act(&mut app, Act::Pick(pit(1)));
    disk.act(&mut app, learn::Action::Restart);
    let [kept] = &disk.games()[..] else { panic!("{:?}", disk.games()) };
    assert!(kept.starts_with("?view=kalah&moves=4,1,") && kept.ends_with("&opponent=gentle"));
}

#[test]
fn a_game_in_a_link_is_kept_only_once_it_is_played_on_or_replaced() {
    let mut disk = Disk::default();
    let mut app = disk.open(&link("4,1"));
    disk.act(&mut app, FIRST);
    assert_eq!(disk, Disk::default());
    disk.act(&mut app, tap(6));
    assert_eq!(disk.games(), [link("6"), link("4,1")]);
}

#[test]
fn a_frame_saves_no_game_and_offers_back_each_that_is_replaced() {
    let mut disk = Disk::default();
    let mut frame = disk.open(&format!("{FRIENDS}&embed=1"));
    sow(&mut disk, &mut frame, &[4]);
    disk.act(&mut frame, NEW_GAME);
    disk.act(&mut frame, NEW_GAME);
    disk.act(&mut frame, Action::BringBack);
    assert_eq!((disk, query(&frame)), (Disk::default(), link("4") + "&embed=1"));
}

#[test]
fn a_position_that_is_set_up_is_kept_once_and_becomes_its_game() {
    let (mut disk, mut app) = after_playing(&[]);
    disk.act(&mut app, kalah::Action::from(SetupAction::Toggle));
    for stones in [5, 6] {
        disk.act(
            &mut app,
            kalah::Action::from(Edit::Fill(Hollow::Pit(Side::Near, pit(1)), stones)),
        );
    }
    disk.act(&mut app, kalah::Action::from(SetupAction::Toggle));
    assert_eq!(disk.games(), ["?view=kalah&near=4,4,4,4,4,6&opponent=friend"]);
    sow(&mut disk, &mut app, &[4]);
    assert_eq!(disk.games(), ["?view=kalah&near=4,4,4,4,4,6&moves=4&opponent=friend"]);
}

#[test]
fn a_deleted_game_stays_deleted_though_it_was_on_the_board_and_can_be_restored() {
    let (mut disk, mut app) = after_playing(&[4, 1]);
    let game = newest(&mut disk);
    disk.act(&mut app, Action::DeleteGame(game.clone()));
    disk.act(&mut app, NEW_GAME);
    sow(&mut disk, &mut app, &[6]);
    assert_eq!(disk.games(), [link("6")]);
    disk.act(&mut app, Action::RestoreGame(game));
    assert_eq!(disk.games(), [link("6"), link("4,1")]);
}

#[test]
fn games_beyond_the_list_are_still_kept() {
    let mut disk = Disk::default();
    let mut app = disk.open(FRIENDS);
    for _ in 0..=LISTED_GAMES {
        app.now += 1;
        app.reduce(tap(4));
        app.reduce(NEW_GAME);
    }
    disk.store(&mut app);
    assert_eq!(disk.games().len(), LISTED_GAMES + 1);
}

fn action() -> impl Strategy<Value = kalah::Action> {
    let hollow = (select(&Side::ALL), 1..=6_u64).prop_map(|(side, at)| Hollow::Pit(side, pit(at)));
    prop_oneof![
        20 => hollow.prop_map(kalah::Action::Pick),
        2 => Just(kalah::Action::Undo),
        2 => (0..6_u64).prop_map(|step| kalah::Action::Control(Control::Seek(step))),
        1 => (select(&[None, Some(Opening::Random)]), 0..9_u32)
            .prop_map(|(opening, seed)| kalah::Action::NewGame(opening, seed)),
        1 => select(&Rules::ALL).prop_map(kalah::Action::SetRules),
        1 => Just(SetupAction::Toggle.into()),
        1 => Just(Edit::Fill(Hollow::Pit(Side::Far, pit(2)), 7).into()),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_move_in_either_of_two_tabs_is_ever_lost(
        steps in prop::collection::vec((0..2_usize, action(), any::<bool>()), 0..50),
    ) {
        let mut disk = Disk::default();
        let mut tabs = [disk.open(FRIENDS), disk.open(FRIENDS)];
        let mut seen = Vec::new();
        for (now, (tab, action, is_stored)) in (1..).zip(steps) {
            let app = &mut tabs[tab];
            app.now = now;
            app.reduce(action);
            seen.push(game(app));
            if is_stored {
                // As when a page is hidden just after it has saved.
                saved::update(&mut disk, app.shell.keeper.unwritten());
                disk.store(app);
            }
        }
        tabs.iter_mut().for_each(|app| disk.store(app));
        let kept = disk.saved().games.newest_first().map(|it| it.route().unwrap().game).collect_vec();
        for game in seen.iter().filter(|game| game.moves().len() > 0) {
            let cut = |mut kept: Game| { kept.truncate(game.moves().len()); kept };
            prop_assert!(kept.iter().cloned().map(cut).contains(game), "{game:?}");
        }
    }
}

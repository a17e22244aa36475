use proptest::prelude::*;
use tchoukaillon::{Board, Order};
use tchoukaillon_app::pages::try_it::{Edit, Reading};
use tchoukaillon_app::pages::{Page, build, try_it, watch};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::{Address, View};
use tchoukaillon_app::settings::Lang;
use tchoukaillon_app::solitaire::Chain;
use tchoukaillon_app::{Action, App, Notice};
use tchoukaillon_stage::{Place, Size, Stage};

use crate::common::{after, control, pit, play_out, query, reach, seeded};

fn watch_story(app: &App) -> watch::Story {
    let Page::Watch(page) = &app.page else { unreachable!() };
    page.story()
}

fn build_story(app: &App) -> build::Story {
    let Page::Build(page) = &app.page else { unreachable!() };
    page.story()
}

fn try_story(app: &App) -> try_it::Story {
    let Page::Try(page) = &app.page else { unreachable!() };
    page.story().unwrap()
}

#[test]
fn only_choices_add_history() {
    let visits = |link, action: Action| after(link, [action]).shell.visit;
    assert_eq!(visits("", watch::Action::Control(Control::Seek(9)).into()), 0);
    assert_eq!(visits("?view=build", build::Action::Control(Control::Next).into()), 0);
    assert_eq!(visits("", Action::ChooseBoard(Board::new(17))), 0);
    assert_eq!(visits("", Action::Nudge(1)), 1);
    assert_eq!(visits("", Action::ChoosePits(18)), 1);
}

#[test]
fn back_keeps_the_language() {
    let app = after("?n=3", [Action::SetLang(Lang::Ja), Action::Return("?n=4&lang=en".into())]);
    assert_eq!(query(&app), "?n=4&lang=ja");
}

#[test]
fn the_story_in_watch_is_true_at_each_instant() {
    let mut app = after("?step=5", [watch::Action::Control(Control::Next)]);
    assert_eq!(watch_story(&app), watch::Story::Ready { pit: pit(6), is_last: false });
    reach(&mut app, 0);
    assert_eq!(watch_story(&app), watch::Story::Sowing(pit(6)));
    reach(&mut app, 6);
    assert_eq!(watch_story(&app), watch::Story::Again(6));
}

#[test]
fn one_story_lasts_the_whole_of_a_played_move() {
    let mut app = after("?step=5", [watch::Action::Control(Control::Play)]);
    for dropped in 0..=6 {
        assert_eq!(watch_story(&app), watch::Story::Playing { pit: pit(6), is_last: false });
        reach(&mut app, dropped);
    }
    play_out(&mut app);
    assert_eq!(watch_story(&app), watch::Story::Cleared(17));
}

#[test]
fn picking_in_watch_sows_the_ready_pit_and_explains_the_others() {
    let picked = |link, distance| after(link, [watch::Action::Pick(pit(distance))]);
    assert_eq!(query(&picked("", 1)), "?step=1");
    assert_eq!(
        watch_story(&picked("", 3)),
        watch::Story::Overfills { pit: pit(3), nearer: pit(1) }
    );
    let short = watch::Story::FallsShort { pit: pit(4), stones: 2, lands_in: pit(2) };
    assert_eq!(watch_story(&picked("", 4)), short);
    assert_eq!(watch_story(&picked("?step=1", 1)), watch::Story::Empty(pit(1)));
}

#[test]
fn build_asks_first_and_judges_the_guess() {
    let asked = || after("?view=build&n=3", [build::Action::AskFirst(true)]);
    assert_eq!(build_story(&asked()), build::Story::Asking);
    for (guess, story) in [
        (3, build::Story::Right(pit(3))),
        (2, build::Story::NotEmpty { guess: pit(2), pit: pit(3) }),
        (5, build::Story::NotNearest { guess: pit(5), pit: pit(3) }),
    ] {
        let mut app = asked();
        app.reduce(build::Action::Pick(pit(guess)));
        assert_eq!((build_story(&app), query(&app).as_str()), (story, "?view=build&n=3&ask=1"));
        control(&mut app, Control::Next);
        play_out(&mut app);
        assert_eq!(build_story(&app), build::Story::Asking);
    }
}

#[test]
fn build_stops_at_the_largest_board() {
    let mut app =
        after("?view=build&n=18446744073709551613", [build::Action::Control(Control::Play)]);
    play_out(&mut app);
    assert_eq!((app.page.route().board(), app.page.is_playing()), (Board::MAX, false));
    assert_eq!(app.shell.notices, [Notice::AtLimit]);
    control(&mut app, Control::Play);
    assert_eq!(app.page.route().board(), Board::MAX);
}

#[test]
fn a_hint_after_a_losing_move_says_that_the_game_is_lost() {
    assert_eq!(
        try_story(&after("?view=try&n=4", [try_it::Action::Hint])),
        try_it::Story::Hint(pit(3))
    );
    let story = try_story(&after("?view=try&moves=3", [try_it::Action::Hint]));
    assert!(matches!(story, try_it::Story::AlreadyLost(mistake) if mistake.better == pit(1)));
}

#[test]
fn whatever_discards_moves_in_try_leaves_them_for_back() {
    for action in [
        try_it::Action::Edit(Edit::AddPit),
        try_it::Action::GoBack(0),
        try_it::Action::PlayChain,
        try_it::Action::SetRow("1,1".parse().unwrap()),
    ] {
        assert_eq!(
            after("?view=try&board=2,1&moves=2", [action.clone()]).shell.visit,
            1,
            "{action:?}"
        );
    }
    assert_eq!(after("?view=try&board=2,1&moves=2", [try_it::Action::Undo]).shell.visit, 0);
    assert_eq!(after("?view=try", [Edit::AddPit; 3].map(try_it::Action::Edit)).shell.visit, 1);
}

#[test]
fn a_game_in_try_outlasts_a_visit_and_a_change_of_order() {
    let link = "?view=try&board=2,1&moves=2";
    let away = [
        Action::Show(View::Table),
        Action::Show(View::Try),
        try_it::Action::SetOrder(Order::StoreFirst).into(),
    ];
    assert_eq!(query(&after(link, away)), link);
    let another_count = [Action::Show(View::Watch), Action::Nudge(1), Action::Show(View::Try)];
    assert_eq!(query(&after(link, another_count)), "?view=try&n=4");
}

#[test]
fn a_paused_chain_goes_on_from_where_it_stopped() {
    let mut app = after("?view=try&n=4", [try_it::Action::PlayChain]);
    reach(&mut app, 1);
    control(&mut app, Control::Pause);
    play_out(&mut app);
    app.reduce(try_it::Action::PlayChain);
    assert_eq!(app.page.showing().unwrap().motion.unwrap().from, 2);
    play_out(&mut app);
    assert_eq!(try_story(&app), try_it::Story::Cleared(4));
}

#[test]
fn a_chain_says_why_the_rest_is_stuck_and_what_would_lap() {
    let chain = Chain::of(&"444444".parse().unwrap());
    assert_eq!((chain.moves, chain.short), (vec![pit(4)], vec![pit(5), pit(6)]));
    assert_eq!((chain.overfull, chain.lapping), ([1, 2, 3].map(pit).to_vec(), None));
    assert_eq!(Chain::of(&"0,15,0".parse().unwrap()).lapping, Some((pit(2), 15)));
    assert_eq!(Chain::of(&"0,0,0,0,0,15,0".parse().unwrap()).lapping, None);
}

#[test]
fn another_reading_is_offered_only_if_it_wins() {
    let reading = |text: &str| Reading::of(&text.parse().unwrap());
    assert_eq!(reading("1,2"), Some(Reading::Reversed("2,1".parse().unwrap())));
    assert_eq!(reading("4200,"), Some(Reading::ByDigit("4,2,0,0".parse().unwrap())));
    assert_eq!(["2,1", "4,4", "12,", "1"].map(reading), [None, None, None, None]);
}

fn action() -> impl Strategy<Value = Action> {
    let controls = [
        Control::Next,
        Control::Previous,
        Control::NextPart,
        Control::PreviousPart,
        Control::Toggle,
    ];
    let mut plain: Vec<Action> =
        vec![Action::Nudge(-1), Action::WatchItClear, build::Action::AskFirst(true).into()];
    plain.extend(controls.map(|control| watch::Action::Control(control).into()));
    plain.extend(controls.map(|control| build::Action::Control(control).into()));
    plain.extend(
        [
            try_it::Action::Undo,
            try_it::Action::Hint,
            try_it::Action::PlayChain,
            try_it::Action::Control(Control::Pause),
        ]
        .map(Action::from),
    );
    plain.extend([Edit::AddPit, Edit::RemovePit].map(|edit| try_it::Action::Edit(edit).into()));
    plain.extend([View::Watch, View::Build, View::Try].map(Action::Show));
    let of_pit = |distance| {
        let pit = pit(distance);
        let sow = try_it::Action::Sow(pit).into();
        let edit = try_it::Action::Edit(Edit::AddStone(pit)).into();
        prop::sample::select(vec![
            watch::Action::Pick(pit).into(),
            build::Action::Pick(pit).into(),
            sow,
            edit,
        ])
    };
    prop_oneof![
        12 => prop::sample::select(plain),
        6 => (1..8_u64).prop_flat_map(of_pit),
        1 => (0..24_u64).prop_map(|stones| Action::ChooseBoard(Board::new(stones))),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_actions_keep_the_stones_and_the_link_in_step(
        actions in prop::collection::vec((action(), 0..3_u8), 1..60),
    ) {
        let mut app = App::open("");
        for (action, progress) in actions {
            app.reduce(action);
            match (app.page.showing().unwrap().motion, progress) {
                (Some(motion), 1) => reach(&mut app, motion.from.midpoint(motion.to)),
                (Some(motion), 2) => control(&mut app, Control::Ended(motion.id)),
                _ => {}
            }
            prop_assert_eq!(Address::read(&query(&app)), (app.address(), vec![]));
            let showing = app.page.showing().unwrap();
            let stage = Stage::new(showing.scene.clone(), Size { width: 800.0, height: 240.0 });
            let stones = stage.stones(showing.final_steps());
            let counted = stones.iter().filter(|stone| stone.place != Some(Place::Supply));
            prop_assert_eq!(counted.count() as u64, app.page.route().board().stones());
        }
    }
}

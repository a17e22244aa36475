//! What holds after any series of actions.

use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;
use tchoukaillon_app::App;
use tchoukaillon_app::kalah::place_of;
use tchoukaillon_app::pages::kalah::{Action, Edit, ReviewAction, SetupAction, WinningTurn};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::Opponent;
use tchoukaillon_kalah::{Hollow, Pit, Rules, Side};

use super::support::{fail, model, news, open, request};
use crate::common::{control, pit, query, seeded};

#[derive(Clone, Debug)]
enum Event {
    User(Action),
    Answer,
    Failure,
    Landing,
}

fn any_event() -> impl Strategy<Value = Event> {
    use Control::{Next, NextPart, Pause, Play, Previous, PreviousPart, Seek, Toggle};
    use ReviewAction::{
        Close, GoOn, NextMistake, Open, PlayOut, PreviousMistake, Show, ShowWhy, TakeOffer,
        TryAgain,
    };
    let hollow = || (select(&Side::ALL[..]), (1..=4_u64).prop_map(pit));
    let controls = vec![Next, NextPart, Pause, Play, Previous, PreviousPart, Seek(3), Toggle];
    let plain = vec![
        Action::Undo,
        Action::Resume,
        Action::Hint,
        Action::Analyse,
        Action::ShowMe,
        Action::Aim(WinningTurn::Most),
        Action::StopSearch,
        Action::RestartSearch,
        Action::GoDeeper,
        SetupAction::Toggle.into(),
        SetupAction::Follow.into(),
        SetupAction::PlayComputer.into(),
    ];
    let review = vec![
        Open,
        Open,
        Close,
        NextMistake,
        PreviousMistake,
        Show(2),
        TryAgain,
        TryAgain,
        ShowWhy,
        GoOn,
        GoOn,
        PlayOut { is_better: true },
        TakeOffer,
    ];
    let user = prop_oneof![
        30 => hollow().prop_map(|(side, pit)| Action::Pick(Hollow::Pit(side, pit))),
        6 => select(controls).prop_map(Action::Control),
        9 => select(plain),
        6 => select(review).prop_map(Action::Review),
        1 => select(Opponent::VARIANTS).prop_map(Action::SetOpponent),
        1 => select(&Rules::ALL[..]).prop_map(Action::SetRules),
        1 => Just(Edit::SwapSides.into()),
    ];
    prop_oneof![
        24 => user.prop_map(Event::User),
        8 => Just(Event::Answer),
        8 => Just(Event::Landing),
        1 => Just(Event::Failure),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_stage_the_rules_and_the_link_agree_after_anything(
        start in select(vec!["", "&near=0,14,1&far=2,0,1", "&rules=basic&near=9,2,1,1&far=1,0,2,8", "&near=3,3,3,3&far=3,3,3,3&moves=3,1,1,4,1,3&review=1", "&near=3,3,3,3&far=3,3,3,3&moves=3,1,1,4&step=2&review=1&practice=1"]),
        events in prop::collection::vec(any_event(), 0..120),
    ) {
        let mut app = open(start);
        let total = model(&app).staged().position().total();
        for event in events {
            let before = model(&app).route();
            match event {
                Event::User(action) => app.reduce(action),
                Event::Answer => news(&app, 3_000).into_iter().for_each(|action| app.reduce(action)),
                Event::Failure => request(&app).into_iter().for_each(|_| fail(&mut app)),
                Event::Landing => {
                    let motion = model(&app).staged().player().motion();
                    motion.into_iter().for_each(|motion| control(&mut app, Control::Ended(motion.id)));
                }
            }
            let model = model(&app);
            prop_assert_eq!(model.staged().position().total(), total);
            prop_assert_eq!(App::open(&query(&app)).page.route(), app.page.route());
            if let Some(review) = model.review() {
                prop_assert_eq!(review.game(), &before.game);
                prop_assert_eq!(model.played().game(), &before.game);
            }
            let marks = model.marks();
            let playable = model.staged().position().playable().count();
            prop_assert!(marks.worths.len() <= playable);
            assert_stage_ends_on_the_position(&app);
        }
    }
}

fn assert_stage_ends_on_the_position(app: &App) {
    let (staged, showing) = (model(app).staged(), app.page.showing().unwrap());
    if staged.player().part() > 0 {
        return;
    }
    let (position, drawn) =
        (staged.position(), showing.scene.position_after(showing.final_steps()));
    for side in Side::ALL {
        let pits = Pit::all().map(|pit| Hollow::Pit(side, pit)).zip(position.counts(side).to_vec());
        for (hollow, stones) in pits.chain([(Hollow::Store(side), position.store(side))]) {
            assert_eq!(drawn.count(place_of(hollow)), u64::from(stones), "{hollow:?}");
        }
    }
}

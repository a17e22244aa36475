use tchoukaillon_app::pages::kalah::{
    Action, Attempt, Better, Caption, Certainty, Cost, Judgement, News, Offer, Prospect, Purpose,
    ReviewAction, Reviewing, Status, Tally, first_pit_taken,
};
use tchoukaillon_app::route::View;
use tchoukaillon_app::{Action as AppAction, App};
use tchoukaillon_kalah::{Engine, GameValue, Hollow, Reviewer, Side};
use tchoukaillon_stage::{Meaning, Place};

use super::support::{
    act, analysed, fail, model, near, news, open, reach_limit, request, rest_of_link, search, sow,
};
use crate::common::pit;

/// Moves 3, 4, 7 and 11 lose 4, 12, 2 and 8. The last is the turning point.
pub const GAME: &str = "&near=2,2,2,2,2,2&far=2,2,2,2,2,2&moves=2,4,1,1,2,1,3,3,1,2,2,5,1,5,4";

pub fn reviewed(rest: &str) -> App {
    let mut app = open(&format!("{rest}&review=1"));
    search(&mut app);
    app
}

fn move_on_show(app: &App) -> usize {
    model(app).reviewed_move() + 1
}

/// Each call searches a little further, and gives the review as it then stands.
fn listener(app: &App) -> impl FnMut(&mut App) -> Reviewing + use<> {
    let asked = request(app).unwrap();
    let mut engine = Engine::new(asked.clone(), 0);
    move |app| {
        engine.advance(100_000);
        app.reduce(Action::Hear(asked.clone(), Box::new(News::SoFar(engine.response()))));
        model(app).review().unwrap().clone()
    }
}

#[test]
fn a_review_leads_with_the_turning_point_and_hides_the_better_pit_until_asked() {
    let mut app = reviewed(GAME);
    let Caption::Verdict(remark) = model(&app).caption() else { panic!("no verdict") };
    assert_eq!((move_on_show(&app), remark.judgement), (11, Judgement::LostTheGame));
    assert_eq!(remark.verdict.loss, GameValue::Proved(8));
    let marks = model(&app).marks_in_full();
    assert!(remark.better.is_none() && marks.worths.is_empty() && marks.path.is_empty());
    assert!(marks.rings.iter().all(|ring| ring.meaning != Meaning::Best));

    act(&mut app, Action::ShowMe);
    act(&mut app, Action::Resume);
    let marks = model(&app).marks();
    let worth = |index: usize| marks.worth(marks.rings[index].place).unwrap().value.number();
    assert_eq!([0, 1].map(|index| marks.rings[index].meaning), [Meaning::Mistake, Meaning::Best]);
    assert_eq!(worth(1) - worth(0), 8);
    assert_eq!(rest_of_link(&app), format!("{GAME}&step=10&review=1"));
}

#[test]
fn with_no_turning_point_it_leads_with_the_largest_loss() {
    let app = reviewed("&near=3,3,3,3&far=3,3,3,3&moves=3,1,1,4,1,3,2,2,1,1,3,2");
    let Caption::Verdict(remark) = model(&app).caption() else { panic!("no verdict") };
    assert_eq!(
        (move_on_show(&app), remark.judgement),
        (3, Judgement::Costliest(remark.verdict.loss))
    );
}

#[test]
fn a_winner_with_no_mistake_is_told_so() {
    let app = reviewed("&near=0,0,1&far=1,0,0&stores=5,0&moves=1");
    let Caption::Blameless { flawless: Some(winner), is_proved: true } = model(&app).caption()
    else {
        panic!("no praise")
    };
    assert!(winner.side == Side::Near && winner.is_proved);
}

#[test]
fn verdicts_do_not_move_a_reader_who_has_chosen_a_move() {
    assert_eq!(move_on_show(&reviewed(&format!("{GAME}&step=2"))), 3);
    let mut app = open(&format!("{GAME}&review=1"));
    act(&mut app, ReviewAction::Show(5));
    search(&mut app);
    assert_eq!(move_on_show(&app), 6);
}

#[test]
fn nothing_is_said_until_it_is_ready_and_then_nothing_changes_unasked() {
    let moves = "4,3,3,6,1,4,4,1,5,1,3,3,5,6,1,2,4,1,3,3,1,6,4,2,1,2,1,4,3,5,1,4,3,2,2,1";
    let mut app = open(&format!("&moves={moves}&review=1"));
    let mut listen = listener(&app);
    while !listen(&mut app).is_ready() {
        assert_eq!(model(&app).caption(), Caption::Unjudged(Status::Running));
        assert!(model(&app).played().is_at_end() && !model(&app).has_mistakes());
    }
    let said = (model(&app).caption(), model(&app).marks(), move_on_show(&app));
    assert!(matches!(said.0, Caption::Verdict(_)));
    let offers = (0..100).find_map(|_| listen(&mut app).offer());
    assert!(offers.is_some());
    assert_eq!((model(&app).caption(), model(&app).marks(), move_on_show(&app)), said);

    act(&mut app, ReviewAction::TakeOffer);
    assert!(model(&app).caption() != said.0 && model(&app).review().unwrap().offer().is_none());
}

#[test]
fn the_list_keeps_the_cost_that_the_sentence_gave() {
    let mut app = open("&moves=4,1,5,1,5,1,6,3,4,1,6,1,2,5,1,4,1,4,1,2,5&review=1");
    let mut listen = listener(&app);
    while !listen(&mut app).is_ready() {}
    let Caption::Verdict(said) = model(&app).caption() else { panic!("no verdict") };
    let index = model(&app).reviewed_move();
    let has_changed = |it: &Reviewing| it.verdict(index).unwrap().loss != said.verdict.loss;
    let deeper = (0..300).map(|_| listen(&mut app)).find(has_changed).unwrap();
    assert_eq!(deeper.cost(index), Some(Cost::Stones(said.verdict.loss)));
}

#[test]
fn a_later_capture_rings_the_pit_that_is_emptied_first() {
    let mut app = open("&moves=4,5,3,6,4,6,4,5,3,1,4,4,3,1,3,5,5,2,1,3,6,4,1,2,4,5&review=1");
    let mut listen = listener(&app);
    while !listen(&mut app).is_ready() {}
    let explanation = model(&app).explanation_on_show().unwrap().clone();
    assert!(!explanation.is_at_once());
    let mut moves = explanation.telling_line().0.moves();
    let capture = moves.find(|played| played.side == Side::Far && played.captured > 0).unwrap();
    let Hollow::Pit(_, landing) = capture.landing else { panic!("no pit") };
    let facing = pit(7 - landing.get());
    assert_eq!(first_pit_taken(Side::Near, &explanation), Some((Side::Near, facing)));
    let rings = model(&app).marks().rings;
    assert!(rings.iter().any(|ring| ring.place == Place::Pit(Side::Near, facing)));
}

#[test]
fn another_turning_point_is_offered() {
    let mut app = open(&format!("{GAME}&review=1"));
    app.reduce(news(&app, 10).unwrap());
    app.reduce(Action::StopSearch);
    let before = move_on_show(&app);
    app.reduce(Action::RestartSearch);
    search(&mut app);
    assert_eq!(model(&app).review().unwrap().offer(), Some(Offer::KeyMove(10)));
    assert!(move_on_show(&app) == before && before != 11);
    act(&mut app, ReviewAction::TakeOffer);
    assert_eq!((move_on_show(&app), model(&app).review().unwrap().turning_point()), (11, Some(10)));
}

#[test]
fn next_mistake_goes_round_the_mistakes_that_people_made() {
    let round = |opponent: &str, action: ReviewAction| {
        let mut app = reviewed(&format!("{GAME}&opponent={opponent}"));
        [(); 4].map(|()| {
            act(&mut app, action);
            move_on_show(&app)
        })
    };
    assert_eq!(round("friend", ReviewAction::NextMistake), [3, 4, 7, 11]);
    assert_eq!(round("friend", ReviewAction::PreviousMistake), [7, 4, 3, 11]);
    let game = model(&open(GAME)).played().game().clone();
    let is_own = |number: usize| game.moves().nth(number - 1).unwrap().side == Side::Near;
    assert!(round("best", ReviewAction::NextMistake).into_iter().all(is_own));
}

#[test]
fn each_pit_that_is_tried_is_judged_and_the_game_stays() {
    let mut app = reviewed(&format!("{GAME}&opponent=friend"));
    let game = model(&app).played().game().clone();
    for _ in 0..4 {
        let index = model(&app).reviewed_move();
        let verdict = model(&app).review().unwrap().verdict(index).unwrap().clone();
        for pit in game.position_after(index).playable() {
            act(&mut app, ReviewAction::TryAgain);
            let marks = model(&app).marks();
            assert!(marks.worths.is_empty() && marks.path.is_empty(), "the answer is withheld");
            sow(&mut app, pit);
            let choice = verdict.choice(pit).unwrap();
            match model(&app).attempt().unwrap() {
                Attempt::Right(..) => assert_eq!(choice.loss, GameValue::Proved(0)),
                Attempt::Wrong { reply, .. } => {
                    assert!(choice.loss.get() > 0 && choice.line.ends_with(&reply));
                    assert_eq!(model(&app).route().line, choice.line);
                    assert!(model(&app).pickable().is_empty());
                }
                other => panic!("{other:?}"),
            }
            assert_eq!(model(&app).route().game, game);
        }
        act(&mut app, ReviewAction::NextMistake);
        assert_eq!(model(&app).attempt(), Some(Attempt::Asked));
    }
    act(&mut app, Action::Resume);
    assert_eq!((model(&app).attempt(), move_on_show(&app)), (None, 11));
}

#[test]
fn an_explored_line_is_analysed_and_the_computer_stays_out_of_it() {
    let mut app = reviewed(&format!("{GAME}&step=0"));
    act(&mut app, near(1));
    assert_eq!(analysed(&app), Some(model(&app).staged().position()));
    assert_eq!(rest_of_link(&app), format!("{GAME}&step=0&line=1&review=1"));
    act(&mut app, Action::Undo);
    act(&mut app, Action::Undo);
    assert_eq!(rest_of_link(&app), format!("{GAME}&step=0&review=1"));
}

#[test]
fn a_review_that_stops_or_fails_keeps_its_verdicts_and_can_go_on() {
    for (end, status) in [
        ((|app| app.reduce(Action::StopSearch)) as fn(&mut App), Status::Stopped),
        (fail, Status::Failed),
    ] {
        let mut app = open(&format!("{GAME}&review=1"));
        app.reduce(news(&app, 3_000).unwrap());
        let proved = model(&app).review().unwrap().proved();
        assert!((1..15).contains(&proved), "{proved}");
        end(&mut app);
        assert_eq!((model(&app).review().unwrap().status(), request(&app)), (status, None));
        app.reduce(Action::RestartSearch);
        app.reduce(news(&app, 1).unwrap());
        assert_eq!(model(&app).review().unwrap().proved(), proved);
        search(&mut app);
        act(&mut app, ReviewAction::TakeOffer);
        assert_eq!(model(&app).review().unwrap().proved(), 15);
    }
}

#[test]
fn verdicts_outlast_closing_and_a_look_at_another_view() {
    let mut app = reviewed(GAME);
    app.reduce(AppAction::Show(View::Watch));
    app.reduce(AppAction::Show(View::Kalah));
    act(&mut app, ReviewAction::Close);
    assert_eq!(rest_of_link(&app), GAME);
    act(&mut app, ReviewAction::Open);
    assert_eq!((request(&app), move_on_show(&app)), (None, 11));

    act(&mut app, ReviewAction::Close);
    act(&mut app, Action::Undo);
    act(&mut app, ReviewAction::Open);
    assert!(request(&app).is_some(), "it is another game");
}

#[test]
fn a_tap_beside_a_mistake_on_the_graph_means_that_mistake() {
    let app = reviewed(GAME);
    let near = |share| model(&app).review().unwrap().move_near(share);
    assert_eq!([-0.2, 10.4 / 15.0, 12.0 / 15.0, 1.3].map(near), [0, 10, 12, 15]);
}

fn judgement(app: &mut App, number: usize) -> Judgement {
    act(app, ReviewAction::Show(number - 1));
    let Caption::Verdict(remark) = model(app).caption() else { panic!("no verdict") };
    remark.judgement
}

#[test]
fn each_move_is_judged_by_its_loss_and_its_place_in_the_game() {
    let mut app = reviewed(GAME);
    act(&mut app, Action::ShowMe);
    act(&mut app, Action::Resume);
    let Caption::Verdict(remark) = model(&app).caption() else { panic!("no verdict") };
    assert!(matches!(
        remark.better,
        Some(Better::LeadsTo(_, Prospect::WinsBy(_) | Prospect::Draws))
    ));
    assert_eq!(
        [1, 4, 11].map(|number| judgement(&mut app, number)),
        [
            Judgement::LostNothing,
            Judgement::Mistake(Cost::Stones(GameValue::Proved(12))),
            Judgement::LostTheGame
        ]
    );
    let unfinished = GAME.strip_suffix(",5,4").unwrap();
    assert_eq!(judgement(&mut reviewed(unfinished), 11), Judgement::LostTheLead);
}

#[test]
fn a_tally_counts_stones_only_where_the_rules_do() {
    let tallies = |rest| Side::ALL.map(|side| model(&reviewed(rest)).review().unwrap().tally(side));
    let lost = |count, stones| Tally::Mistakes { count, loss: Some(GameValue::Proved(stones)) };
    assert_eq!(tallies(GAME), [lost(1, 12), lost(3, 14)]);
    assert_eq!(
        tallies("&rules=basic&near=3,1,1&far=0,0,1&moves=2,1"),
        [Tally::Mistakes { count: 1, loss: None }, Tally::Clean { is_proved: true }]
    );
}

#[test]
fn an_estimate_praises_only_a_move_that_nothing_seems_to_beat() {
    let mut app = open("&moves=3,3,4,6,2,1,5,2,6,3,2,1&review=1");
    reach_limit(&mut app, 600_000);
    let review = model(&app).review().unwrap().clone();
    assert_eq!(review.certainty(), Certainty::SomeEstimated);
    let judgements = Vec::from_iter((1..=12).map(|number| judgement(&mut app, number)));
    for (index, judgement) in judgements.iter().enumerate() {
        let is_praised = matches!(judgement, Judgement::LooksSound | Judgement::LostNothing);
        assert_eq!(is_praised, review.verdict(index).unwrap().loss.get() == 0);
    }
    assert!(judgements.iter().any(|it| matches!(it, Judgement::TooClose(_))));
}

#[test]
fn a_pit_that_seems_worse_than_another_does_not_pass() {
    let moves =
        "3,3,4,6,2,1,5,2,6,3,2,1,1,6,3,3,1,4,1,3,6,2,1,2,1,5,4,5,1,2,4,3,2,1,3,5,1,2,1,2,1,3,1";
    let mut app = open(&format!("&opponent=medium&moves={moves}&review=1"));
    app.reduce(news(&app, Reviewer::SETTLING).unwrap());
    app.reduce(Action::StopSearch);
    assert_eq!(move_on_show(&app), 4);
    let verdict = model(&app).review().unwrap().verdict(3).unwrap().clone();
    let fifth = verdict.choice(pit(5)).unwrap();
    assert!(matches!(fifth.loss, GameValue::Estimated(1..)));

    act(&mut app, ReviewAction::TryAgain);
    sow(&mut app, pit(5));
    assert_eq!(model(&app).attempt(), Some(Attempt::Unjudged(pit(5), Status::Running)));
    search(&mut app);
    let Some(Attempt::Wrong { cost, .. }) = model(&app).attempt() else { panic!("it passed") };
    assert!(matches!(cost, Cost::Stones(GameValue::Estimated(5..))));
    assert_eq!(request(&app), None, "the review stays stopped");

    act(&mut app, ReviewAction::TryAgain);
    sow(&mut app, verdict.best.pits().next().unwrap());
    assert!(matches!(model(&app).attempt(), Some(Attempt::Right(_, Prospect::WinsBy(_)))));
}

#[test]
fn a_pit_that_the_review_has_not_reached_is_searched_at_once() {
    let (whole, mut searched) = (reviewed(GAME), 0);
    let mut early = open(&format!("{GAME}&step=10&review=1"));
    early.reduce(news(&early, 3_000).unwrap());
    early.reduce(Action::StopSearch);
    for choice in &model(&whole).review().unwrap().verdict(10).unwrap().choices {
        act(&mut early, ReviewAction::Show(10));
        act(&mut early, ReviewAction::TryAgain);
        sow(&mut early, choice.pit);
        if request(&early).is_some() && analysed(&early).is_none() {
            fail(&mut early);
            assert_eq!(model(&early).caption(), Caption::Failed(Purpose::Attempt));
            early.reduce(Action::RestartSearch);
            search(&mut early);
            searched += 1;
        }
        match model(&early).attempt().unwrap() {
            Attempt::Right(..) => assert_eq!(choice.loss, GameValue::Proved(0)),
            Attempt::Wrong { cost, .. } => assert_eq!(cost, Cost::Stones(choice.loss)),
            other => panic!("{other:?}"),
        }
    }
    assert!(searched > 0);
}

#[test]
fn between_right_and_wrong_a_pit_is_too_close_to_call() {
    let mut app = open("&opponent=friend&moves=1,1,2,2,3,5,6,4,1,3&review=1");
    reach_limit(&mut app, 1_000_000);
    let review = model(&app).review().unwrap().clone();
    let mut close_calls = 0;
    for (index, mistake) in review.found().unwrap().mistakes() {
        for tried in review.game().position_after(index).playable() {
            act(&mut app, ReviewAction::Show(index));
            act(&mut app, ReviewAction::TryAgain);
            sow(&mut app, tried);
            if request(&app).is_some() {
                reach_limit(&mut app, 300_000);
            }
            let seems_worse = mistake.choice(tried).is_some_and(|it| it.loss.get() > 0);
            match model(&app).attempt().unwrap() {
                Attempt::Right(choice, _) => assert!(choice.loss.get() == 0 && !seems_worse),
                Attempt::Wrong { choice, .. } => assert!(choice.loss.get() > 4),
                Attempt::TooClose(_) => close_calls += 1,
                other => panic!("{other:?}"),
            }
        }
    }
    assert!(close_calls > 0);
}

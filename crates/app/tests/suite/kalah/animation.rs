use tchoukaillon_app::App;
use tchoukaillon_app::animation::{Advice, Clip, Selection, Subject};
use tchoukaillon_app::pages::kalah::ReviewAction;
use tchoukaillon_kalah::Pit;

use super::support::{act, model, open, search};

/// The pits of the first clip on offer, if it is a turn that is proved best.
fn advised(app: &App) -> Option<Vec<Pit>> {
    let Clip { subject, steps, .. } = Clip::offered(&app.page).into_iter().next()?;
    let Subject::Game { game, advice: Some(Advice::Proved), .. } = subject else { return None };
    assert_eq!(steps.end, game.moves().len() as u64);
    Some(game.moves().skip(steps.start as usize).map(|played| played.pit).collect())
}

#[test]
fn the_best_turn_is_animated_once_it_is_on_show() {
    let mut app = open("&near=1,0,3,1,0,0&far=2,0,1,3,0,0&stores=21,16&analyse=1");
    assert_eq!(advised(&app), None);
    search(&mut app);
    assert_eq!(advised(&app).unwrap(), model(&app).guide().unwrap().pits());
}

#[test]
fn a_review_animates_the_better_turn_except_while_it_is_asked_for() {
    let mut app = open("&near=2,2,2,2,2,2&far=2,2,2,2,2,2&moves=2,4,1,1,2,1,3,3,1,2,2,5&review=1");
    search(&mut app);
    assert_eq!(advised(&app).unwrap(), model(&app).turn_to_show().unwrap());
    act(&mut app, ReviewAction::TryAgain);
    let first = &Clip::offered(&app.page)[0];
    assert_eq!(first.selection, Selection::Turn);
    assert!(first.steps.contains(&(model(&app).reviewed_move() as u64)));
}

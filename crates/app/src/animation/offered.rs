//! What each view can animate. Nothing is offered that the page has yet to give away.

use std::ops::Range;

use tchoukaillon_kalah::{Game, Pit};

use super::{Advice, Clip, Pace, Selection, Subject};
use crate::pages::Page;
use crate::pages::kalah::{Caption, Kalah, Remark};
use crate::pages::try_it::Try;

/// 25 frames a second.
const FRAME_HUNDREDTHS: u16 = 4;

impl Clip {
    /// The clips of a page, with the one that its reader would expect first.
    pub fn offered(page: &Page) -> Vec<Self> {
        let mut clips = match page {
            Page::Watch(model) => {
                of_game(&Subject::Clearing(model.route().board), model.player().step())
            }
            Page::Build(model) => of_moves_made(&Subject::Growth(model.board())),
            Page::Try(model) => of_try(model),
            Page::Kalah(model) => of_kalah(model),
            Page::Learn(_) | Page::Table(_) | Page::Sequences(_) => Vec::new(),
        };
        clips.retain(|clip| !clip.steps.is_empty());
        clips
    }

    /// The page's clip of this selection if it still has one, or else its first.
    pub fn chosen(page: &Page, selection: Option<Selection>, pace: Pace) -> Option<Self> {
        let clips = Self::offered(page).into_iter();
        let clip = clips.min_by_key(|clip| Some(clip.selection) != selection)?;
        Some(Self { pace, ..clip })
    }
}

fn clip(subject: &Subject, selection: Selection, steps: Range<u64>) -> Clip {
    Clip {
        subject: subject.clone(),
        selection,
        steps,
        pace: Pace::default(),
        frame_hundredths: FRAME_HUNDREDTHS,
    }
}

/// For a game that the reader has stepped through as far as `here`.
fn of_game(subject: &Subject, here: u64) -> Vec<Clip> {
    let end = subject.moves();
    let mut clips = vec![clip(subject, Selection::All, 0..end)];
    if 0 < here && here < end {
        clips.push(clip(subject, Selection::UpToHere, 0..here));
        clips.push(clip(subject, Selection::FromHere, here..end));
    }
    clips.push(clip(subject, Selection::LastMove, here.saturating_sub(1)..here));
    clips.push(clip(subject, Selection::NextMove, here..end.min(here.saturating_add(1))));
    clips
}

fn of_moves_made(subject: &Subject) -> Vec<Clip> {
    of_game(subject, subject.moves())
}

fn of_try(model: &Try) -> Vec<Clip> {
    let Some(game) = model.game() else { return Vec::new() };
    let turn = |moves| Subject::Turn { start: game.start().clone(), moves };
    let mut clips = of_moves_made(&turn(game.moves().to_vec()));
    if model.is_answered() {
        let chain = turn(game.start().best_line());
        clips.push(clip(&chain, Selection::LongestChain, 0..chain.moves()));
    }
    clips
}

fn of_kalah(model: &Kalah) -> Vec<Clip> {
    let (staged, layout) = (model.staged(), model.layout().unwrap_or_default());
    let (game, here) = (staged.game(), staged.player().step());
    let played = Subject::Game { game: game.clone(), layout, advice: None };
    // A review speaks of the move to come, and a game of the move just made.
    let looks_ahead = staged.player().part() > 0 || (model.review().is_some() && !model.has_line());
    let on_show = if looks_ahead && !staged.is_at_end() { here } else { here.saturating_sub(1) };

    let best = advised(model).map(|(pits, advice)| {
        let (mut game, from) = (game.clone(), staged.shown_step());
        game.truncate(from as usize);
        let moves = pits.into_iter().map_while(|pit| game.play(pit).ok()).count() as u64;
        let subject = Subject::Game { game, layout, advice: Some(advice) };
        clip(&subject, Selection::BestTurn, from..from + moves)
    });
    let turn = clip(&played, Selection::Turn, turn_around(game, on_show));
    best.into_iter().chain([turn]).chain(of_game(&played, here)).collect()
}

/// The turn that the board points out, if it does.
fn advised(model: &Kalah) -> Option<(Vec<Pit>, Advice)> {
    let best = |is_proved| if is_proved { Advice::Proved } else { Advice::Estimated };
    match model.caption() {
        Caption::Guide { guide, .. } if guide.is_outright => {
            Some((guide.pits().to_vec(), Advice::Winning))
        }
        Caption::Guide { guide, .. } if !guide.is_guess() => {
            Some((guide.pits().to_vec(), best(guide.value.is_proved())))
        }
        Caption::Verdict(Remark { verdict, .. }) if verdict.is_mistake => {
            Some((verdict.best.pits().collect(), best(verdict.before.is_proved())))
        }
        _ => None,
    }
}

/// The steps of the turn to which the move from this step belongs.
fn turn_around(game: &Game, step: u64) -> Range<u64> {
    let mut end = 0;
    let mut turns = game.turns().into_iter().map(|turn| {
        let start = end;
        end += turn.pits().len() as u64;
        start..end
    });
    turns.find(|turn| turn.contains(&step)).unwrap_or_default()
}

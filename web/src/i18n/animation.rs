//! Saved animations: their choices, their captions and their limits.

use tchoukaillon::{Board, Pit};
use tchoukaillon_app::animation::{
    Advice, Clip, Limit, MOST_BYTES, MOST_SECONDS, Pace, Phase, Selection, Shot, Story, Subject,
};
use tchoukaillon_app::kalah;
use tchoukaillon_app::pages::{build, try_it, watch};
use tchoukaillon_app::route::Opponent;
use tchoukaillon_stage::{Badge, Place};

use super::{Sentence, Steps, Stones, Text};

phrases! {
    save_animation { en: "Save animation", ja: "アニメーションを保存" }
    animation_options { en: "Animation options", ja: "アニメーションの設定" }
    moves_to_animate { en: "Moves", ja: "手順" }
    animation_speed { en: "Animation speed", ja: "アニメーションの速さ" }
    share_animation { en: "Share the animation", ja: "アニメーションを共有" }
    nothing_to_animate { en: "There is no move to animate yet.", ja: "アニメーションにする手が、まだありません。" }
    lasts_at_most(seconds: u64) { en: "An animation can last {seconds} seconds at most.", ja: "アニメーションの長さは{seconds}秒までです。" }
    takes_at_most(megabytes: u64) { en: "An animation can take {megabytes} MB at most.", ja: "アニメーションの大きさは{megabytes} MBまでです。" }
    try_faster { en: "Not one move fits at this speed.", ja: "この速さでは、1手も収まりません。" }
    save_range(from: u64, to: u64) { en: "Save moves {from} to {to}", ja: "{from}〜{to}手目を保存" }
    save_one_move(number: u64) { en: "Save move {number}", ja: "{number}手目を保存" }

    at_move(number: u64) { en: ", move {number}", ja: "（{number}手目）" }
    building_up(board: Board) { en: "Building the winning board of {board}", ja: "{board}の勝ちパターンを作る" }
    sow_ready(pit: Pit, stones: Stones, steps: Steps) { en: "Sow pit {pit}: {stones}, {steps} from the store.", ja: "{pit}番の穴をまきます（{stones}、大穴まで{steps}）。" }
    fill_nearest(pit: Pit) { en: "Fill the nearest empty pit: pit {pit}.", ja: "いちばん近い空の穴（{pit}番）を埋めます。" }
    built_up(board: Board) { en: "This is the winning board of {board}.", ja: "{board}の勝ちパターンができました。" }
    proved_turn(rules: &str) { en: "{rules}: the best turn", ja: "{rules}：最善の手順" }
    estimated_turn(rules: &str) { en: "{rules}: the best turn found, not proved", ja: "{rules}：見つかった最善の手順（推定）" }
    winning_turn(rules: &str) { en: "{rules}: a winning turn", ja: "{rules}：勝ちを決める手順" }
}

/// Whoever sees an animation is not "you".
const ONLOOKER: Opponent = Opponent::Friend;

impl Text {
    pub fn selection_name(self, selection: Selection) -> &'static str {
        match selection {
            Selection::All => self.pick("All moves", "すべての手"),
            Selection::UpToHere => self.pick("Up to here", "最初からここまで"),
            Selection::FromHere => self.pick("From here on", "ここから最後まで"),
            Selection::NextMove => self.pick("The next move", "次の1手"),
            Selection::LastMove => self.pick("The move just made", "直前の1手"),
            Selection::Turn => self.pick("This turn", "この手番"),
            Selection::BestTurn => self.best_turn(),
            Selection::LongestChain => self.pick("The longest chain", "最長の連鎖"),
        }
    }

    pub fn pace_name(self, pace: Pace) -> &'static str {
        match pace {
            Pace::Slow => self.pick("Slow", "ゆっくり"),
            Pace::Normal => self.pick("Normal", "ふつう"),
            Pace::Fast => self.pick("Fast", "速い"),
        }
    }

    pub fn animation_limit(self, limit: Limit) -> String {
        match limit {
            Limit::Time => self.lasts_at_most(MOST_SECONDS),
            Limit::Size => self.takes_at_most(MOST_BYTES as u64 / 1_000_000),
        }
    }

    pub fn save_clip(self, clip: &Clip) -> String {
        match clip.moves() {
            1 => self.save_one_move(clip.steps.end),
            _ => self.save_range(clip.steps.start + 1, clip.steps.end),
        }
    }

    pub fn clip_title(self, clip: &Clip) -> String {
        let name = match &clip.subject {
            Subject::Clearing(board) => self.winning_board_of(*board),
            Subject::Growth(board) => return self.building_up(*board),
            Subject::Turn { start, .. } => self.row_title(start),
            Subject::Game { game, advice, .. } => {
                let rules = self.rules_title(game.start().rules());
                match advice {
                    Some(Advice::Proved) => self.proved_turn(rules),
                    Some(Advice::Estimated) => self.estimated_turn(rules),
                    Some(Advice::Winning) => self.winning_turn(rules),
                    None => rules.into(),
                }
            }
        };
        match clip.moves() {
            _ if clip.is_whole() => name,
            1 => name + &self.at_move(clip.steps.end),
            _ => name + &self.moves_range(clip.steps.start + 1, clip.steps.end),
        }
    }

    /// How far a clip has come, during its move with this index.
    pub fn clip_count(self, clip: &Clip, index: usize, has_landed: bool) -> String {
        let step = clip.steps.start + index as u64;
        match clip.subject {
            Subject::Growth(_) => self.say(Stones(step + u64::from(has_landed))),
            _ if clip.moves() == 1 => String::new(),
            Subject::Game { advice: Some(_), .. } => {
                self.move_of(index as u64 + 1, clip.subject.moves() - clip.steps.start)
            }
            _ => self.move_of(step + 1, clip.subject.moves()),
        }
    }

    pub fn shot_caption(self, shot: &Shot, phase: Phase) -> Sentence {
        let Sentence { lead, rest } = match shot.story(phase) {
            // These leads stay true while the pit empties or fills, as the page's need not.
            Story::Watch(story @ watch::Story::Ready { pit, .. }) => Sentence {
                lead: self.sow_ready(pit, Stones(pit.get()), Steps(pit.get())),
                ..self.watch_story(story)
            },
            Story::Build(story @ build::Story::ToFill { pit, .. }) => {
                Sentence { lead: self.fill_nearest(pit), ..self.build_story(story) }
            }
            Story::Watch(story) => self.watch_story(story),
            Story::Build(story) => self.build_story(story),
            Story::Built(board) => Sentence::new(self.built_up(board), ""),
            Story::Try(story) => self.try_story(story, false),
            // The page's own sentence invites a tap.
            Story::Kalah(story @ kalah::Story::Sowing(played)) if played.lifts > 1 => {
                Sentence::new(self.kalah_story(story, ONLOOKER).lead, self.lifts_them_all())
            }
            Story::Kalah(story) => self.kalah_story(story, ONLOOKER),
        };
        let note = if shot.scene.is_cut_off { self.row_goes_on() } else { "" };
        Sentence::new(lead, self.join(&[&rest, note]).trim())
    }

    /// The beat after a move that has left this story.
    pub fn shot_badge(self, made: Story) -> Option<Badge> {
        let words = match made {
            Story::Watch(watch::Story::Again(stored))
            | Story::Try(try_it::Story::Again { stored, .. }) => self.beat(stored),
            Story::Watch(watch::Story::Cleared(_)) | Story::Try(try_it::Story::Cleared(_)) => {
                self.cleared_badge().into()
            }
            Story::Kalah(story) => return self.kalah_badge(story),
            _ => return None,
        };
        Some(Badge { place: Place::STORE, words })
    }
}

//! A game of Kalah: its players, its rules, and what happens on its board.

use tchoukaillon::Pit;
use tchoukaillon_app::kalah::{Story, place_of};
use tchoukaillon_app::pages::kalah::Opening;
use tchoukaillon_app::route::Opponent;
use tchoukaillon_kalah::{Goal, Hollow, Move, Outcome, Position, Rules, Side};
use tchoukaillon_stage::Badge;

use super::{Sentence, Stones, Text};

phrases! {
    new_game { en: "New game", ja: "新規対戦" }
    new_game_with { en: "New game, with this many stones a pit", ja: "1つの穴の石の数を選んで、新しく始める" }
    choose_a_start { en: "Choose a start", ja: "最初の並びを選ぶ" }
    small_board(pits: u64, stones: u64) { en: "{pits} pits of {stones}", ja: "穴{pits}つに石{stones}個ずつ" }
    random_start { en: "Random start", ja: "ランダムな並び" }
    first_player_wins { en: "From this start, the first player can force a win in a single turn.", ja: "この並びでは、先手が最初の手番だけで勝ちを決められます。" }
    fair_start { en: "Use a fair random start", ja: "公平なランダムの並びにする" }
    never_played { en: "Never played?", ja: "はじめてですか？" }
    follow_elsewhere { en: "Follow a game played elsewhere", ja: "ほかでの対戦を追う" }
    upright_board { en: "Upright board", ja: "盤を縦にする" }
    game_settings { en: "Opponent and rules", ja: "相手とルール" }
    opponent { en: "Opponent", ja: "相手" }
    rules { en: "Rules", ja: "ルール" }
    let_computer_move { en: "Let the computer move", ja: "コンピューターの手を進める" }
    record_key { en: "The board before each move, with the near side below. The marked pit is sown.", ja: "各手をまく前の盤面です（下が手前側）。印のついた穴をまきます。" }
    back_to_game { en: "Back to the game", ja: "対戦に戻る" }

    kalah_rules { en: "A last stone in your store earns another move, and one in an empty pit of yours captures any stones that face it. When a row is empty, each side keeps what is left in its own, and the fuller store wins.", ja: "最後の石が自分の大穴に入ればもう一度まくことができ、自分の空の穴に入れば向かいの石を横取りできます。どちらかの列が空になったら残りの石をそれぞれの大穴に入れ、多いほうが勝ちです。" }
    empty_rules { en: "As in Kalah, a last stone in your store earns another move, and the fuller store wins. But a last stone in an empty pit of yours is stored even when nothing faces it.", ja: "カラハと同じく、最後の石が自分の大穴に入ればもう一度まくことができ、大穴の石が多いほうが勝ちです。ただし、自分の空の穴に入った最後の石は、向かいが空でも大穴に入ります。" }
    basic_rules { en: "Both stores take stones, a last stone in either earns another move, and nothing is captured. The first to empty their own row wins.", ja: "石は両方の大穴にまき、最後の石がどちらかの大穴に入ればもう一度まくことができます（横取りはありません）。自分の列を先に空にしたほうが勝ちです。" }
    avalanche_rules { en: "A last stone that lands among others, on either side, lifts them all, and the sowing goes on. In your store it earns another move, and in an empty pit it ends your turn. When a row is empty, the side with more stones wins.", ja: "最後の石が石のある穴に入ったら、どちらの列でも、その穴の石をすべて取ってまき続けます。自分の大穴に入ればもう一度まくことができ、空の穴に入れば手番は終わりです。どちらかの列が空になったとき、石の多いほうが勝ちです。" }

    how_to_move { en: "Its stones are sown anticlockwise.", ja: "その石を反時計回りにまきます。" }
    goes_right_round { en: "There are enough stones to go right round the board.", ja: "石が多いので、盤を1周します。" }
    lifts_them_all { en: "A last stone that lands among others lifts them all.", ja: "最後の石が石のある穴に入ると、全部取って続けます。" }
    tap_to_hurry { en: "Tap to hurry.", ja: "タップで早送り。" }
    lifted_times(lifts: u64) { en: "The move lifted {lifts} times.", ja: "{lifts}回続けてまきました。" }
    went_right_round { en: "The stones went right round.", ja: "石が盤を1周しました。" }
    sowing_own_pit(who: &str, pit: Pit) { en: "{who}: sowing pit {pit}.", ja: "{who}が{pit}番の穴をまいています。" }
    sowed_pit(who: &str, pit: Pit) { en: "{who} sowed pit {pit}.", ja: "{who}が{pit}番の穴をまきました。" }
    moves_again { en: "The last stone landed in a store, which earns another move.", ja: "最後の石が大穴に入ったので、追加アクション！" }
    a_capture { en: "A capture!", ja: "横取り！" }
    takes_facing(stones: Stones) { en: "The last stone fell in an empty pit, and takes the {stones} facing it.", ja: "最後の石が空の穴に入ったので、向かいの{stones}を取ります。" }
    takes_itself { en: "The last stone fell in an empty pit, so it goes to the store.", ja: "最後の石が空の穴に入ったので、大穴に移します。" }
    captured_stones(who: &str, stones: Stones) { en: "{who} captured {stones}.", ja: "{who}が{stones}を横取りしました。" }
    row_ran_out { en: "A row is empty, so the game ends.", ja: "片方の列が空になったので、終局です。" }
    sweeps_up(stones: Stones) { en: "The other side stores what is left in its row: {stones}.", ja: "もう片方の列に残った{stones}は、その側の大穴に入ります。" }
    final_score(result: &str, most: u64, least: u64) { en: "{result}, {most} to {least}.", ja: "{most}対{least}で、{result}です。" }
    cleared_first(result: &str, stones: Stones) { en: "{result}, with {stones} left in the other row.", ja: "{result}です。もう片方の列には{stones}が残りました。" }
    score_counts_rows { en: "Stones left in a row count for its owner.", ja: "列に残った石は、その列の持ち主のものになります。" }
    first_to_clear { en: "The first empty row wins, and the stores do not count.", ja: "列を先に空にしたほうが勝ちで、大穴の石は数えません。" }
    has_over_half(who: &str) { en: "{who} stored over half: the game is won.", ja: "{who}が半分を超え、勝ちが決まりました。" }
    a_draw { en: "A draw", ja: "引き分け" }
    full_stop(words: &str) { en: "{words}.", ja: "{words}です。" }
    other_sides_pit { en: "That pit is the other side’s.", ja: "それは相手側の穴です。" }
    pick_near_row { en: "Pick a pit in the near row.", ja: "手前の列から穴を選んでください。" }
    pick_far_row { en: "Pick a pit in the far row.", ja: "奥の列から穴を選んでください。" }
}

/// Who plays a side, as the page speaks of them.
#[derive(Clone, Copy)]
pub(super) enum Who {
    You,
    Computer,
    Friend(Side),
}

impl Who {
    pub fn of(side: Side, opponent: Opponent) -> Self {
        match (opponent, side) {
            (Opponent::Friend, _) => Self::Friend(side),
            (_, Side::Near) => Self::You,
            (_, Side::Far) => Self::Computer,
        }
    }
}

impl Text {
    pub fn rules_title(self, rules: Rules) -> &'static str {
        match rules {
            Rules::Kalah => self.pick("Kalah", "カラハ"),
            Rules::Empty => self.pick("Empty capture", "向かいが空でも横取り"),
            Rules::Basic => self.pick("Basic", "ベーシック"),
            Rules::Avalanche => self.pick("Avalanche", "アバランチ"),
        }
    }

    pub fn rules_explained(self, rules: Rules) -> &'static str {
        match rules {
            Rules::Kalah => self.kalah_rules(),
            Rules::Empty => self.empty_rules(),
            Rules::Basic => self.basic_rules(),
            Rules::Avalanche => self.avalanche_rules(),
        }
    }

    /// What else people may call them.
    pub fn rules_other_names(self, rules: Rules) -> &'static str {
        match rules {
            Rules::Kalah => self.pick(
                "Often just called mancala, or capture mode.",
                "単に「マンカラ」や「キャプチャー」と呼ばれることもあります。",
            ),
            Rules::Empty => self.pick(
                "A common house rule, also called Kalah.",
                "これも「カラハ」と呼ばれる、よくある変形ルールです。",
            ),
            Rules::Basic => self.pick(
                "Known in Japan as Mancala Basic, the children’s game.",
                "「マンカラ・ベーシック」として、子どもたちに親しまれているルールです。",
            ),
            Rules::Avalanche => self.pick(
                "The second mode of GamePigeon’s mancala, according to its solvers.",
                "GamePigeonのマンカラの2つ目のモードにあたる、とされるルールです。",
            ),
        }
    }

    /// Among the choices, where it must be plain that a level is the computer's.
    pub fn opponent_name(self, opponent: Opponent) -> String {
        let title = self.opponent_title(opponent);
        match opponent {
            Opponent::Friend => title.into(),
            _ => self.pick(title.into(), format!("コンピューター（{title}）")),
        }
    }

    pub(super) fn opponent_title(self, opponent: Opponent) -> &'static str {
        match opponent {
            Opponent::Friend => self.pick("A friend", "ふたりで"),
            Opponent::Gentle => self.pick("Computer, gentle", "とてもやさしい"),
            Opponent::Easy => self.pick("Computer, easy", "やさしい"),
            Opponent::Medium => self.pick("Computer, medium", "ふつう"),
            Opponent::Best => self.pick("Computer, best", "最強"),
        }
    }

    pub fn opening_name(self, opening: Opening) -> String {
        match opening {
            Opening::Even { stones, .. } if Opening::FULL_BOARDS.contains(&opening) => {
                stones.to_string()
            }
            Opening::Even { pits, stones } => self.small_board(pits.into(), stones.into()),
            Opening::Random => self.random_start().into(),
        }
    }

    pub fn side_title(self, side: Side) -> &'static str {
        match side {
            Side::Near => self.pick("Near side", "手前側"),
            Side::Far => self.pick("Far side", "奥側"),
        }
    }

    pub fn player_name(self, side: Side, opponent: Opponent) -> &'static str {
        match Who::of(side, opponent) {
            Who::You => self.pick("You", "あなた"),
            Who::Computer => self.pick("Computer", "コンピューター"),
            Who::Friend(side) => self.side_title(side),
        }
    }

    /// Whose turn it is, or who has won.
    pub fn kalah_headline(self, position: Position, opponent: Opponent) -> String {
        match (position.mover(), position.outcome()) {
            (Some(side), _) => match Who::of(side, opponent) {
                Who::You => self.pick("Your turn", "あなたの番").into(),
                _ => [self.player_name(side, opponent), self.pick("’s turn", "の番")].concat(),
            },
            (None, Some(Outcome::Won(side))) => self.wins(side, opponent),
            (None, _) => self.a_draw().into(),
        }
    }

    /// The headline as a sentence, with the score once the game is over.
    pub fn standing(self, position: Position, opponent: Opponent) -> String {
        let headline = self.kalah_headline(position, opponent);
        let [near, far] = Side::ALL.map(|side| u64::from(position.score(side)));
        match (position.outcome(), position.rules().goal()) {
            (None, _) | (Some(Outcome::Draw), Goal::EmptyRow) => self.full_stop(&headline),
            (Some(Outcome::Won(side)), Goal::EmptyRow) => {
                let left = position.score(!side) - position.store(!side);
                self.cleared_first(&headline, Stones(left.into()))
            }
            (Some(_), Goal::MostStones) => {
                self.final_score(&headline, near.max(far), near.min(far))
            }
        }
    }

    pub fn kalah_story(self, story: Story, opponent: Opponent) -> Sentence {
        match story {
            Story::Start(position) | Story::Made(_, position) if position.outcome().is_some() => {
                let is_basic = position.rules().goal() == Goal::EmptyRow;
                let reason =
                    if is_basic { self.first_to_clear() } else { self.score_counts_rows() };
                Sentence::new(self.standing(position, opponent), reason)
            }
            Story::Start(position) => {
                match position.mover().filter(|&side| opponent.level(side).is_none()) {
                    Some(side) => Sentence::new(self.pick_a_pit(side), self.how_to_move()),
                    None => Sentence::new(self.standing(position, opponent), ""),
                }
            }
            Story::Sowing(played) => Sentence::new(
                self.sowing_own_pit(self.player_name(played.side, opponent), played.pit),
                match played.lifts {
                    2.. => self.join(&[self.lifts_them_all(), self.tap_to_hurry()]),
                    _ if played.laps() => self.goes_right_round().into(),
                    _ => self.one_by_one().into(),
                },
            ),
            Story::Capturing(played) => match played.captured - 1 {
                0 => Sentence::new(self.a_capture(), self.takes_itself()),
                facing => Sentence::new(self.a_capture(), self.takes_facing(Stones(facing.into()))),
            },
            Story::Sweeping(played) => {
                let swept = played.swept(Side::Near) + played.swept(Side::Far);
                Sentence::new(self.row_ran_out(), self.sweeps_up(Stones(swept.into())))
            }
            Story::Made(played, position) => {
                self.made(played, position, story.early_winner(), opponent)
            }
            Story::TakingBack(played) => Sentence::new(self.taking_back(played.pit), ""),
        }
    }

    /// The beat after a move that earns another.
    pub fn kalah_badge(self, story: Story) -> Option<Badge> {
        let Story::Made(played, _) = story else { return None };
        let badge = || Badge { place: place_of(played.landing), words: self.again().into() };
        played.earns_extra_turn().then(badge)
    }

    /// Why a pit that was picked cannot be sown.
    pub fn refusal(self, hollow: Hollow, position: Position) -> Sentence {
        match (hollow, position.mover()) {
            (Hollow::Pit(side, pit), Some(mover)) if side == mover => {
                Sentence::new(self.pit_has_none(pit), self.nothing_to_sow())
            }
            (_, mover) => Sentence::new(
                self.other_sides_pit(),
                mover.map_or("", |side| self.pick_a_pit(side)),
            ),
        }
    }

    fn pick_a_pit(self, side: Side) -> &'static str {
        if side == Side::Near { self.pick_near_row() } else { self.pick_far_row() }
    }

    pub(super) fn wins(self, side: Side, opponent: Opponent) -> String {
        let verb = if matches!(Who::of(side, opponent), Who::You) { " win" } else { " wins" };
        [self.player_name(side, opponent), self.pick(verb, "の勝ち")].concat()
    }

    fn made(
        self,
        played: Move,
        position: Position,
        winner: Option<Side>,
        opponent: Opponent,
    ) -> Sentence {
        let who = self.player_name(played.side, opponent);
        let lead = match played.captured {
            0 => self.sowed_pit(who, played.pit),
            stones => self.captured_stones(who, Stones(stones.into())),
        };
        let next = self.standing(position, opponent);
        if let Some(winner) = winner {
            let decided = self.has_over_half(self.player_name(winner, opponent));
            return Sentence::new(lead, self.join(&[&decided, &next]));
        }
        match (played.earns_extra_turn(), played.laps()) {
            (true, _) => Sentence::new(lead, self.moves_again()),
            _ if played.lifts > 1 => {
                Sentence::new(lead, self.join(&[&self.lifted_times(played.lifts.into()), &next]))
            }
            (false, true) => Sentence::new(lead, self.join(&[self.went_right_round(), &next])),
            (false, false) => Sentence::new(lead, next),
        }
    }
}

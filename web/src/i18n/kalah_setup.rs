//! Setting up a position, and what can be wrong with one.

use tchoukaillon::{PasteError, Pit};
use tchoukaillon_app::pages::kalah::RowsError;
use tchoukaillon_kalah::{MAX_PITS, MAX_STONES, MIN_PITS, PlayError, SetupError, Side};

use super::Text;

phrases! {
    set_up { en: "Set up", ja: "並べる" }
    your_position { en: "Your position", ja: "手もとの盤面を並べる" }
    to_move { en: "To move", ja: "手番" }
    pits_a_side { en: "Pits a side", ja: "片側の穴の数" }
    both_rows { en: "Rows", ja: "2つの列" }
    rows_help { en: "Or type or paste both rows as you see them, the far one first:", ja: "見えるとおりに、奥の列、手前の列の順で入力や貼り付けもできます。例：" }
    stores_were_kept(near: u64, far: u64) { en: "The stores still hold {near} (near) and {far} (far).", ja: "大穴の石は、手前{near}個、奥{far}個のままです。" }
    empty_the_stores { en: "Empty the stores", ja: "大穴を空にする" }
    follow_this_game { en: "Follow this game", ja: "この対戦を追う" }
    play_the_computer { en: "Play the computer", ja: "コンピューターと対戦" }
    reverse_far_row { en: "Reverse the far row", ja: "奥の列を左右逆にする" }
    swap_sides { en: "Swap sides", ja: "手前と奥を入れ替える" }
    near_row_to_try { en: "Open the near row in Try", ja: "手前の列を「解く」で開く" }
    row_to_kalah { en: "Play it in Kalah", ja: "この並びを「対戦」で開く" }
    rows_to_kalah { en: "Open both in Kalah", ja: "2列とも「対戦」で開く" }

    not_two_rows { en: "this is not two rows. Type the far row, a slash, and then the near row.", ja: "2つの列として読めません。奥の列と手前の列を「/」で区切って入力してください。" }
    in_far_row(problem: &str) { en: "in the far row, {problem}", ja: "奥の列：{problem}" }
    in_near_row(problem: &str) { en: "in the near row, {problem}", ja: "手前の列：{problem}" }
    unequal_rows(near: u64, far: u64) { en: "the rows are unequal: the near one has {near} and the far one {far}. They need the same number of pits.", ja: "穴の数が、手前は{near}個、奥は{far}個です。同じ数にしてください。" }
    pits_outside(pits: u64, least: u64, most: u64) { en: "a row in Kalah has {least} to {most} pits, not {pits}. The store is not one of them.", ja: "カラハの穴は、大穴を除いて片側{least}個から{most}個までです（{pits}個あります）。" }
    over_kalah_stones(limit: u64) { en: "this is over Kalah’s limit of {limit} stones in all.", ja: "カラハの石は、全部で{limit}個が上限です。" }
    not_two_stores { en: "this must be two counts: the near store and the far one.", ja: "手前と奥の大穴の石の数を、2つ指定してください。" }
    game_had_ended { en: "the game is over", ja: "対戦が終わっている" }
    has_no_pit(pit: Pit) { en: "there is no pit {pit}", ja: "{pit}番の穴がない" }
}

impl Text {
    pub fn store_title(self, side: Side) -> &'static str {
        match side {
            Side::Near => self.pick("Near store", "手前の大穴"),
            Side::Far => self.pick("Far store", "奥の大穴"),
        }
    }

    pub fn rows_error(self, error: &RowsError) -> String {
        match error {
            RowsError::NotTwoRows
            | RowsError::Row(_, PasteError::TwoRows(..) | PasteError::ManyRows(_)) => {
                self.not_two_rows().into()
            }
            RowsError::Row(Side::Near, error) => self.in_near_row(&self.paste_error(error)),
            RowsError::Row(Side::Far, error) => self.in_far_row(&self.paste_error(error)),
        }
    }

    pub fn setup_error(self, error: SetupError) -> String {
        match error {
            SetupError::UnequalRows { near, far } => self.unequal_rows(near as u64, far as u64),
            SetupError::TooFewPits(pits) | SetupError::TooManyPits(pits) => {
                self.pits_outside(pits as u64, MIN_PITS as u64, MAX_PITS as u64)
            }
            SetupError::TooManyStones(_) => self.over_kalah_stones(MAX_STONES),
        }
    }

    /// Why a move cannot be made, as a clause.
    pub(super) fn play_error(self, error: PlayError) -> String {
        match error {
            PlayError::GameOver => self.game_had_ended().into(),
            PlayError::NoSuchPit(pit) => self.has_no_pit(pit),
            PlayError::EmptyPit(pit) => self.pit_is_empty(pit),
        }
    }
}

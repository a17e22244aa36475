//! The frame around the views: navigation, sharing and the list of keys.

use tchoukaillon_app::offer::{Offer, Origin};
use tchoukaillon_app::route::{Route, View};
use tchoukaillon_app::settings::Lang;

use super::{Moves, Text};

phrases! {
    brand { en: "Tchoukaillon", ja: "ひとりマンカラ" }
    tagline { en: "solitaire mancala", ja: "チョウカリオン" }
    about { en: "Tchoukaillon is the solitaire inside Kalah, a game of mancala.", ja: "ひとりマンカラ（チョウカリオン）は、マンカラの一種カラハから生まれたパズルです。" }
    credit { en: "Sequences as catalogued by the OEIS", ja: "数列の出典：OEIS" }
    views { en: "Views", ja: "画面の切り替え" }
    own_name { en: "English", ja: "日本語" }
    close { en: "Close", ja: "閉じる" }
    full_app { en: "Open in Tchoukaillon", ja: "ひとりマンカラで開く" }
    back_to(view: &str) { en: "Back to {view}", ja: "「{view}」に戻る" }
    messages { en: "Messages", ja: "お知らせ" }

    saved_game(moves: Moves) { en: "You left a game after {moves}.", ja: "途中の対戦があります（{moves}）。" }
    saved_position { en: "You left a position set up.", ja: "前に並べた盤面があります。" }
    saved_search(k: u64) { en: "Your search for gaps reached k = {k}.", ja: "前回は k = {k} まで探索しました。" }
    replaced_game { en: "Your game was replaced.", ja: "前の対戦が置き換わりました。" }
    replaced_search { en: "Your search was replaced.", ja: "前の探索が置き換わりました。" }
    replaced_clues { en: "Your clues were replaced.", ja: "前の手がかりが置き換わりました。" }
    replaced_row { en: "Your row was replaced.", ja: "前の並びが置き換わりました。" }
    replaced_moves { en: "Your moves were replaced.", ja: "前の手順が置き換わりました。" }
    continue_saved { en: "Continue", ja: "続きから" }
    bring_back { en: "Bring it back", ja: "取り戻す" }
    not_now { en: "Not now", ja: "あとで" }

    copy_link { en: "Copy link", ja: "リンクをコピー" }
    copied { en: "Copied", ja: "コピーしました" }
    copy_by_hand { en: "The browser would not copy this. It is selected, so you can copy it yourself.", ja: "自動でコピーできませんでした。選択されている文字列をコピーしてください。" }
    share { en: "Share", ja: "共有" }
    address { en: "Address of this moment", ja: "この場面のURL" }
    snippet { en: "HTML that embeds it in your own page", ja: "自分のページに埋め込むHTML" }
    copy_snippet { en: "Copy HTML", ja: "HTMLをコピー" }
    reuse { en: "Pictures and animations saved here may be reused freely. Where sequences’ terms show, credit “The On-Line Encyclopedia of Integer Sequences, oeis.org” and the A-number.", ja: "保存した画像やアニメーションは自由に使えます。数列の項が写っているときは、「出典：オンライン整数列大辞典（oeis.org）」とA番号を添えてください。" }
    save_picture { en: "Save picture", ja: "画像を保存" }

    keys { en: "Keys", ja: "キー操作" }
    key_moves { en: "Previous and next move; in Build, a stone fewer and a stone more", ja: "前の手・次の手（「作る」では石を減らす・増やす）" }
    key_stones { en: "Previous and next stone", ja: "前の石・次の石" }
    key_play { en: "Play or pause", ja: "再生・一時停止" }
    key_ends { en: "First and last", ja: "最初へ・最後へ" }
    key_pits { en: "Reach the board and choose a pit. On a pit, ← and → go to its neighbours", ja: "盤面に移動して穴を選ぶ。穴の上では ← → で隣の穴へ" }
    key_plot { en: "On a plot: arrows read the values. On the whole board they pan, and these zoom", ja: "グラフでは矢印キーで値を読む。盤面の全体図では矢印キーで移動し、このキーで拡大・縮小" }
}

impl Text {
    pub fn view_name(self, view: View) -> &'static str {
        match view {
            View::Learn => self.pick("Learn", "学ぶ"),
            View::Watch => self.pick("Watch", "見る"),
            View::Build => self.pick("Build", "作る"),
            View::Try => self.pick("Try", "解く"),
            View::Kalah => self.pick("Kalah", "対戦"),
            View::Table => self.pick("Table", "表"),
            View::Sequences => self.pick("Sequences", "数列"),
        }
    }

    pub fn offered(self, Offer { route, origin, .. }: &Offer) -> String {
        match (origin, route) {
            (Origin::Saved, Route::Kalah(route)) => match route.game.moves().len() {
                0 => self.saved_position().into(),
                moves => self.saved_game(Moves(moves as u64)),
            },
            (Origin::Saved, Route::Sequences(route)) => self.saved_search(route.search.searched),
            (_, Route::Kalah(_)) => self.replaced_game().into(),
            (_, Route::Sequences(_)) => self.replaced_search().into(),
            (_, Route::Try(route)) if route.clues.is_some() => self.replaced_clues().into(),
            (_, Route::Try(route)) if route.moves.is_empty() => self.replaced_row().into(),
            _ => self.replaced_moves().into(),
        }
    }

    /// The language that the switch offers.
    pub fn other(self) -> Self {
        Self(self.pick(Lang::Ja, Lang::En))
    }
}

//! The Sequences view. What each sequence means is in the catalogue.

use tchoukaillon_app::catalogue::Group;

use super::Text;

phrases! {
    sequence_list { en: "Choose a sequence", ja: "数列を選ぶ" }
    in_the_oeis(name: &str) { en: "{name} in the OEIS", ja: "OEISで{name}を見る" }
    terms(from: u64, to: u64) { en: "Terms {from} to {to}", ja: "第{from}項〜第{to}項" }
    terms_lead { en: "Each term opens its board.", ja: "項を選ぶと、その盤面が開きます。" }
    one_line { en: "As one line", ja: "カンマ区切り" }
    previous_page { en: "Previous page", ja: "前のページ" }
    next_page { en: "Next page", ja: "次のページ" }
    b_file_start(first: u64) { en: "The OEIS would not take this b-file as it is: it must start at index {first}.", ja: "このb-fileは、そのままではOEISに登録できません。第{first}項から始める必要があります。" }
    b_file_width(limit: u64) { en: "The OEIS would not take this b-file as it is: it has lines of over {limit} characters.", ja: "このb-fileは{limit}文字を超える行があるため、そのままではOEISに登録できません。" }

    proved { en: "Proved", ja: "証明済み" }
    observed { en: "Only observed", ja: "観察のみ" }
    sources { en: "Sources", ja: "出典" }
    limits { en: "Limits", ja: "上限" }
    oeis_entry(name: &str) { en: "The OEIS entry {name}, whose indices are used here.", ja: "OEISの{name}（項の番号もこれに合わせています）。" }
    index_limits(first: u64, last: u64, terms: u64, megabytes: u64) { en: "Indices {first} to {last}. One range can have {terms} terms, {megabytes} MB and about a minute’s work.", ja: "第{first}項から第{last}項まで。一度に扱えるのは{terms}項、{megabytes} MB、計算時間およそ1分までです。" }
    search_limits(limit: u64) { en: "A search can reach k = {limit}. A term is listed once every k before it has been searched in this page.", ja: "探索は k = {limit}まで。項として並ぶのは、それより前の k をこのページですべて調べ終えたものだけです。" }

    search_title { en: "Search for small gaps", ja: "小さな間隔を探す" }
    search_lead { en: "Finds each pit k that opens at most 4 stones after the one before, using all the processor’s cores. The link keeps the progress and the finds.", ja: "ひとつ手前の穴から石4個以内で開く穴 k を、CPUのすべてのコアで探します。進み具合と結果はリンクに残ります。" }
    search_from { en: "Search from", ja: "探索の開始" }
    search_to { en: "Search to", ja: "探索の終了" }
    search { en: "Search", ja: "探す" }
    search_on { en: "Search on", ja: "続きを探す" }
    search_takes(time: &str) { en: "It will take {time}.", ja: "所要時間は{time}です。" }
    search_goes_on { en: "Search goes on from there.", ja: "「探す」を押すと続きから再開します。" }
    searching_to(k: u64) { en: "Searching to k = {k}.", ja: "k = {k}まで探しています。" }
    time_left(time: &str) { en: "Time left: {time}.", ja: "残りは{time}です。" }
    found_between(from: u64, to: u64, finds: u64) { en: "Searched from k = {from} to {to}. Gaps of 2 or 4 found: {finds}.", ja: "k = {from}から{to}まで調べて、2か4の間隔が{finds}件見つかりました。" }
    finds_lead { en: "Latest first. Each links to the boards that open pits k − 1 and k, and is confirmed by working both out in full.", ja: "新しい順です。どれも2つの盤面を最後まで計算して確かめてあります。リンクは k − 1番と k 番の穴が開く盤面です。" }
    gap_at(k: u64, gap: u64) { en: "k = {k}, gap {gap}", ja: "k = {k}、間隔{gap}" }
    listed_in(name: &str) { en: "Listed in {name}", ja: "{name}に掲載" }
    beyond_report(name: &str, k: u64) { en: "Beyond the search to {k} that {name} reports", ja: "{name}が報告している探索範囲（{k}まで）の外" }
    listed_so_far(k: u64, count: u64) { en: "Searched as far as k = {k}. Terms found: {count}. Each opens its board.", ja: "k = {k}まで調べて、{count}項が見つかっています。項を選ぶと、その盤面が開きます。" }
    terms_missing(k: u64) { en: "The rest of this range needs a search, up to k = {k} at most.", ja: "この範囲の残りの項には、最大で k = {k}までの探索が必要です。" }
    terms_end_at(count: u64, k: u64) { en: "The list and its downloads end at term {count}. For more, search from k = {k}.", ja: "一覧とダウンロードは第{count}項までです。続きは k = {k}から探してください。" }
    no_terms_from(name: &str, from: u64, count: u64, k: u64) { en: "Nothing was saved or copied: {name} has only {count} terms up to k = {k}, and this range starts at term {from}.", ja: "保存もコピーもしていません。{name}は k = {k}までに{count}項しかなく、この範囲は第{from}項からです。" }
    a_moment { en: "a second or two", ja: "1〜2秒" }
    about_seconds(count: u64) { en: "about {count} seconds", ja: "約{count}秒" }
    about_minutes(count: u64) { en: "about {count} minutes", ja: "約{count}分" }
    about_hours(count: u64) { en: "about {count} hours", ja: "約{count}時間" }

    knuths_array { en: "The array", ja: "配列" }
    array_grid { en: "The numbers of the array", ja: "配列の数の表" }
    array_number { en: "Number", ja: "数" }
    array_row { en: "Row", ja: "行" }
    array_column { en: "Column", ja: "列" }
    number_at(number: u64, row: u64, column: u64, i: u64, j: u64) { en: "{number} is in row {row}, column {column}: at ({i}, {j}), if counted from 0.", ja: "{number}は第{row}行、第{column}列にあります（0から数えると ({i}, {j})）。" }
    first_row_is { en: "First row: A002491", ja: "第1行：A002491" }
    first_column_is { en: "First column: the Flavius sieve, A000960", ja: "第1列：ヨセフスのふるい、A000960" }
    zero_in_array { en: "the array starts at 1.", ja: "配列の数は1から始まります。" }
    beyond_array(lines: u64, number: u64) { en: "this lies beyond the limit of {lines} rows and columns. Every number up to {number} is within it.", ja: "上限の{lines}行・{lines}列の外にあります。{number}までの数なら必ず見つかります。" }
}

impl Text {
    /// Short enough for all five to share a phone's width.
    pub fn group_tab(self, group: Group) -> &'static str {
        match group {
            Group::Boards => self.pick("Boards", "盤面"),
            Group::Pits => self.pick("Pits", "穴"),
            Group::Moves => self.pick("Moves", "手順"),
            Group::Gaps => self.pick("Gaps", "間隔"),
            Group::Array => self.pick("Array", "配列"),
        }
    }

    pub fn group_name(self, group: Group) -> &'static str {
        match group {
            Group::Pits => self.pick("Pits and thresholds", "穴と石の数"),
            Group::Array => self.pick("Knuth’s array", "クヌースの配列"),
            Group::Boards | Group::Moves | Group::Gaps => self.group_tab(group),
        }
    }

    /// In a unit of which there are at least two.
    pub fn duration(self, seconds: f64) -> String {
        match seconds.round() as u64 {
            0..3 => self.a_moment().into(),
            seconds @ 3..90 => self.about_seconds(seconds),
            seconds @ 90..5_400 => self.about_minutes((seconds + 30) / 60),
            seconds => self.about_hours(seconds.saturating_add(1_800) / 3_600),
        }
    }
}

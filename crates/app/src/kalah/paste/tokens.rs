//! A text as lines of numbers and labels. Rules, frames and other drawing are left out.

use itertools::Itertools;

const STORE_WORDS: &[&str] = &["store", "score", "home", "goal", "bank", "大穴", "ゴール", "得点"];
const PIT_WORDS: &[&str] = &["pit", "pits", "hole", "house", "pocket", "穴"];
const NEAR_WORDS: &[&str] = &[
    "near",
    "you",
    "your",
    "me",
    "my",
    "human",
    "south",
    "bottom",
    "手前",
    "自分",
    "あなた",
    "先手",
];
const FAR_WORDS: &[&str] = &[
    "far",
    "opponent",
    "computer",
    "cpu",
    "ai",
    "bot",
    "them",
    "their",
    "friend",
    "north",
    "top",
    "奥",
    "相手",
    "後手",
    "コンピュータ",
];
const PLAYER_WORDS: &[&str] = &["player", "p", "プレイヤー", "プレーヤー"];
/// A lone number after one of these is no count.
const TALLY_WORDS: &[&str] = &["move", "turn", "round", "game", "total", "ply", "合計", "手番"];
/// These may stand among counts, and say nothing.
const UNIT_WORDS: &[&str] = &["stone", "stones", "seed", "seeds", "s", "個", "石"];
/// What spreadsheets and programs write where they have no number.
const FAILURES: &[&str] =
    &["#div/0!", "#n/a", "#name?", "#num!", "#ref!", "#value!", "n/a", "nan", "inf", "infinity"];

const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>')];

/// Who a label names. Of two numbered players, the first is the near one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    Near,
    PlayerOne,
    #[default]
    Unnamed,
    Far,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Number(Number),
    /// A fraction, or a negative number.
    NotACount(String),
    /// The word, with the pit's number if it has one.
    Pit(Option<u64>),
    Store,
    Owner(Owner),
    Word(String),
    /// A spreadsheet's cell with nothing in it.
    Blank,
    /// The bracket after several numbers.
    EndOfList,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number {
    pub digits: String,
    /// The bracket that holds it alone.
    pub bracket: Option<char>,
    /// Whether it is written as in a numbered list: `3.` or `3)`.
    pub is_ordinal: bool,
}

impl Number {
    /// One too large to hold is left for Kalah's own limit to refuse.
    pub fn value(&self) -> u64 {
        self.digits.parse().unwrap_or(u64::MAX)
    }
}

impl Token {
    pub fn number(&self) -> Option<&Number> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

/// It would otherwise pass for a label, or for a 0 on a new line.
pub fn failed_cell(text: &str) -> Option<&str> {
    let mut cells = text.split(|c: char| c.is_whitespace() || ",;\"[]".contains(c));
    cells.find(|cell| FAILURES.iter().any(|failure| cell.eq_ignore_ascii_case(failure)))
}

/// A slash ends a line too, as when two rows are typed on one.
pub fn lines(text: &str) -> Vec<Vec<Token>> {
    let folded: String = text.chars().filter_map(fold).collect::<String>().to_lowercase();
    folded.split(['\n', '/']).map(line).filter(|line| !line.is_empty()).collect()
}

fn fold(c: char) -> Option<char> {
    match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '・' => Some('/'),
        '、' => Some(','),
        '−' => Some('-'),
        '【' | '「' => Some('['),
        '】' | '」' => Some(']'),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '"' | '“' | '”' => None,
        '\t' => Some(c),
        _ => Some(if c.is_whitespace() { ' ' } else { c }),
    }
}

fn line(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let before = &text[..text.len() - rest.len()];
        let (token, after) = match c {
            '0'..='9' => number(before, rest),
            _ if c.is_alphabetic() => word(rest),
            _ => (mark(before, c, &rest[c.len_utf8()..]), &rest[c.len_utf8()..]),
        };
        tokens.extend(token);
        rest = after;
    }
    tokens
}

fn mark(before: &str, mark: char, after: &str) -> Option<Token> {
    let is_edge = |cell: Option<char>| cell.is_none_or(|other| other == mark);
    let (last, next) =
        (before.trim_end_matches(' ').chars().last(), after.trim_start_matches(' ').chars().next());
    if let Some(&(opener, _)) = BRACKETS.iter().find(|&&(_, closer)| closer == mark) {
        let (_, inside) = before.rsplit_once([opener, mark])?;
        return (digit_runs(inside) > 2).then_some(Token::EndOfList);
    }
    match mark {
        '\t' if last.is_none() || is_edge(next) => Some(Token::Blank),
        ',' | ';' if last.is_none() || next == Some(mark) => Some(Token::Blank),
        '?' if last.is_none_or(|c| !c.is_alphabetic()) => Some(Token::NotACount(mark.into())),
        _ => None,
    }
}

fn number<'a>(before: &str, text: &'a str) -> (Option<Token>, &'a str) {
    let (digits, after) = split_while(text, |c| c.is_ascii_digit());
    let (decimals, after) = match after.strip_prefix('.').map(split_digits) {
        Some((decimals, after)) if !decimals.is_empty() => (decimals, after),
        _ => ("", after),
    };
    let is_negative = before
        .strip_suffix('-')
        .is_some_and(|before| before.is_empty() || before.ends_with([' ', '\t', ',', ';', '[']));
    if is_negative || decimals.contains(|c| c != '0') {
        let written = &text[..text.len() - after.len()];
        return (
            Some(Token::NotACount(format!("{}{written}", if is_negative { "-" } else { "" }))),
            after,
        );
    }
    if let Some(after) =
        ["番目の穴", "番の穴", "番"].iter().find_map(|word| after.strip_prefix(word))
    {
        return (Some(Token::Pit(digits.parse().ok())), after);
    }
    let encloses = |&&(opener, closer): &&(char, char)| {
        before.trim_end().ends_with(opener) && after.trim_start().starts_with(closer)
    };
    let bracket = BRACKETS.iter().find(encloses).map(|&(opener, _)| opener);
    let is_ordinal = bracket.is_none() && after.starts_with(['.', ')', ':']);
    (Some(Token::Number(Number { digits: digits.into(), bracket, is_ordinal })), after)
}

fn word(text: &str) -> (Option<Token>, &str) {
    let (word, after) = split_while(text, char::is_alphabetic);
    let is = |words: &[&str]| words.contains(&word);
    // Japanese has no spaces, and a program runs words together, as in `myStore`.
    let has =
        |words: &[&str]| words.iter().any(|it| word == *it || !it.is_ascii() && word.contains(it));
    let (digits, beyond) = split_digits(after.strip_prefix([' ', '_', '#']).unwrap_or(after));
    let (own, is_glued) = (digits.parse::<u64>().ok(), after.starts_with(digits));
    let token = match own {
        _ if STORE_WORDS.iter().any(|store| word.contains(store)) => Token::Store,
        _ if has(NEAR_WORDS) => Token::Owner(Owner::Near),
        _ if has(FAR_WORDS) => Token::Owner(Owner::Far),
        Some(player @ 0..=2) if is(PLAYER_WORDS) => {
            let owner = [Owner::Near, Owner::PlayerOne, Owner::Far][player as usize];
            return (Some(Token::Owner(owner)), beyond);
        }
        Some(_) if is(PIT_WORDS) && (is_glued || !starts_with_number(beyond)) => {
            return (Some(Token::Pit(own)), beyond);
        }
        _ if is(PIT_WORDS) => Token::Pit(None),
        _ if is(UNIT_WORDS) => return (None, after),
        _ if is(TALLY_WORDS) => {
            let (digits, beyond) = split_digits(after.trim_start_matches([' ', ':', '=', '#']));
            return (
                None,
                if digits.is_empty() || starts_with_number(beyond) { after } else { beyond },
            );
        }
        Some(_) if is_glued && word.is_ascii() => return (Some(Token::Word(word.into())), beyond),
        _ => Token::Word(word.into()),
    };
    (Some(token), after)
}

fn starts_with_number(text: &str) -> bool {
    text.trim_start_matches([' ', '\t', ',', ';', '|', '-'])
        .starts_with(|c: char| c.is_ascii_digit())
}

fn digit_runs(text: &str) -> usize {
    text.chars().map(|c| c.is_ascii_digit()).dedup().filter(|&is_digit| is_digit).count()
}

fn split_digits(text: &str) -> (&str, &str) {
    split_while(text, |c| c.is_ascii_digit())
}

fn split_while(text: &str, holds: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !holds(c)).unwrap_or(text.len()))
}

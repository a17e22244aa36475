use super::MAX_TEXT_LEN;

pub(super) const OPENERS: [char; 7] = ['"', '\'', '`', '(', '[', '{', '<'];
pub(super) const CLOSERS: [char; 7] = ['"', '\'', '`', ')', ']', '}', '>'];

/// Folds the many ways to type the same thing into lower-case ASCII with single
/// spaces, and drops quotes, brackets and a full stop around it. `None` if too long.
pub(super) fn clean(text: &str) -> Option<String> {
    if is_too_long(text) {
        return None;
    }
    let folded = fold_text(text);
    let inner = folded
        .trim_start_matches(|c| c == ' ' || OPENERS.contains(&c))
        .trim_end_matches(|c| c == ' ' || c == '.' || CLOSERS.contains(&c));
    Some(inner.to_owned())
}

/// The folding of [`clean`], with nothing dropped from the ends.
pub(super) fn fold_text(text: &str) -> String {
    let mut folded = String::new();
    let mut raised = false;
    for c in text.chars().filter(|&c| !is_invisible(c)) {
        let exponent = superscript_digit(c);
        if exponent.is_some() && !raised {
            folded.push('^');
        }
        raised = exponent.is_some();
        let c = exponent.unwrap_or_else(|| fold(c));
        if c != ' ' || !folded.ends_with(' ') {
            folded.push(c);
        }
    }
    folded.to_lowercase()
}

/// Folds only what parts or encloses entries, so that an entry can be quoted as written.
/// Tabs stay, and every kind of line break becomes `\n`.
pub(super) fn fold_marks(text: &str) -> String {
    let is_mark = |c: &char| " ,;|/:.".contains(*c) || OPENERS.contains(c) || CLOSERS.contains(c);
    let fold_mark = |c| match c {
        '\t' => c,
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ => Some(fold(c)).filter(is_mark).unwrap_or(c),
    };
    text.replace("\r\n", "\n").chars().filter(|&c| !is_invisible(c)).map(fold_mark).collect()
}

/// Whether a text has more than [`MAX_TEXT_LEN`] characters. It looks no farther than that.
pub fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_TEXT_LEN).is_some()
}

fn is_invisible(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

fn superscript_digit(c: char) -> Option<char> {
    "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..='9').find(|&(raised, _)| raised == c).map(|(_, digit)| digit)
}

fn fold(c: char) -> char {
    let shifted = |from: char, to: char| char::from_u32(c as u32 - from as u32 + to as u32);
    let plain = match c {
        '！'..='～' => shifted('！', '!'),
        '٠'..='٩' => shifted('٠', '0'),
        '۰'..='۹' => shifted('۰', '0'),
        '०'..='९' => shifted('०', '0'),
        '、' | '､' | '・' | '،' | '٬' => Some(','),
        '。' | '｡' => Some('.'),
        // A Japanese keyboard types the long-vowel mark for a minus.
        '−' | '‐'..='―' | 'ー' => Some('-'),
        '‘' | '’' => Some('\''),
        '“' | '”' | '„' | '«' | '»' => Some('"'),
        '「' | '『' | '【' | '｢' => Some('['),
        '」' | '』' | '】' | '｣' => Some(']'),
        '×' => Some('*'),
        _ if c.is_whitespace() => Some(' '),
        _ => None,
    };
    plain.unwrap_or(c)
}

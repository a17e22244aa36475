use super::MAX_TEXT_LEN;

const OPENERS: [char; 7] = ['"', '\'', '`', '(', '[', '{', '<'];
const CLOSERS: [char; 7] = ['"', '\'', '`', ')', ']', '}', '>'];

/// Folds the many ways to type the same thing into lower-case ASCII with single
/// spaces, and drops quotes, brackets and a full stop around it. `None` if too long.
pub(super) fn clean(text: &str) -> Option<String> {
    if is_too_long(text) {
        return None;
    }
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
    let inner = folded
        .trim_start_matches(|c| c == ' ' || OPENERS.contains(&c))
        .trim_end_matches(|c| c == ' ' || c == '.' || CLOSERS.contains(&c));
    Some(inner.to_owned())
}

pub(super) fn is_too_long(text: &str) -> bool {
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
    plain.unwrap_or(c).to_ascii_lowercase()
}

//! Pasted wording made regular: typography, Markdown, quotations, brackets, numbers and dice.

use crate::dice::{Expression, Roll};

/// Quoted letters wait in this private-use plane, where no label, comma or bracket can be seen in them.
const SEAL: u32 = 0xF_0000;

/// A line with plain punctuation, single spaces, no emphasis, and its quotations sealed.
pub(super) fn tidy(line: &str) -> String {
    let mut tidy = String::with_capacity(line.len());
    let (mut rest, mut emphasis, mut unclosed) = (line, false, false);
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        let last = tidy.chars().next_back().unwrap_or(' ');
        // After a digit the same mark means inches.
        if matches!(letter, '"' | '“') && " (:".contains(last) && !unclosed && !rest.starts_with(NOT_QUOTED) {
            match quotation(rest, if letter == '"' { '"' } else { '”' }) {
                Some((sealed, after)) => {
                    tidy.extend(["\"", &sealed, "\""]);
                    rest = after;
                    continue;
                }
                None => unclosed = true,
            }
        }
        match letter {
            '*' => {
                let after = rest.trim_start_matches('*');
                if emphasis || !last.is_alphanumeric() && after.starts_with(|next: char| !" ,;()".contains(next)) {
                    emphasis = !emphasis;
                } else {
                    tidy.extend(["*", &rest[..rest.len() - after.len()]]);
                }
                rest = after;
            }
            '‐'..='―' | '−' => tidy.push('-'),
            '‘' | '’' | '′' => tidy.push('\''),
            '“' | '”' | '″' => tidy.push('"'),
            '×' => tidy.push('x'),
            '！'..='～' => tidy.extend(char::from_u32(u32::from(letter) - 0xfee0)),
            '½' | '¼' => {
                tidy.extend([if last.is_ascii_digit() { " " } else { "" }, if letter == '½' { "1/2" } else { "1/4" }])
            }
            '⁄' => tidy.push('/'),
            'ﬁ' => tidy.push_str("fi"),
            'ﬂ' => tidy.push_str("fl"),
            '\u{ad}' | '\u{200b}' | '\u{feff}' | '`' => {}
            _ if letter.is_whitespace() || letter == '_' => tidy.extend((last != ' ').then_some(' ')),
            _ => tidy.push(letter),
        }
    }
    tidy.truncate(tidy.trim_end().len());
    tidy
}

const NOT_QUOTED: [char; 5] = [' ', ',', ';', ')', '/'];

fn quotation(text: &str, close: char) -> Option<(String, &str)> {
    let (mut sealed, mut letters) = (String::new(), text.chars());
    loop {
        let letter = match letters.next()? {
            letter if letter == close => return Some((sealed, letters.as_str())),
            '\\' => match letters.next()? {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                letter => letter,
            },
            letter => letter,
        };
        sealed.push(char::from_u32(SEAL + u32::from(letter)).filter(|_| letter <= '\u{ffff}').unwrap_or(letter));
    }
}

/// Text in the quotation marks that make it read back letter for letter.
pub(super) fn quoted(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"");
    let escaped = escaped.replace('\n', "\\n").replace('\r', "\\r").replace('\t', "\\t");
    format!("\"{}{escaped}\"", if text.starts_with(NOT_QUOTED) { "\\" } else { "" })
}

/// Tidied text with its quotations legible again.
pub(super) fn unsealed(text: &str) -> String {
    let opened = |letter| u32::from(letter).checked_sub(SEAL).filter(|code| *code <= 0xffff).and_then(char::from_u32);
    text.chars().map(|letter| opened(letter).unwrap_or(letter)).collect()
}

/// The words of a tidied text that is one quotation and nothing else.
pub(super) fn exact(text: &str) -> Option<String> {
    let inner = text.trim().strip_prefix('"')?.strip_suffix('"')?;
    inner.chars().all(|letter| letter > '\u{ffff}').then(|| unsealed(inner))
}

/// A line without its bullet or heading mark, and that mark. A line all in bold counts as a heading.
pub(super) fn unmarked(line: &str) -> (&str, Option<char>) {
    let line = line.trim();
    let rest = line.trim_start_matches(['#', '>', '-', '–', '*', '+']);
    let rest = if rest.starts_with([' ', '\t']) { rest } else { line };
    let rest = rest.trim_start_matches(['•', '◦', '▪', '●', '‣', '▶', '►', '·']);
    let bold = line.starts_with("**") && line.ends_with("**") && line.matches("**").count() == 2;
    (rest.trim_start(), line.chars().next().filter(|_| rest.len() < line.len()).or(bold.then_some('#')))
}

/// Whether a line only rules off others, as `---` and `|:--|--:|` do.
pub(super) fn is_rule(line: &str) -> bool {
    line.chars().all(|letter| "-=_*|:+`— \t".contains(letter))
}

/// The text without the punctuation that parts it from its neighbours.
pub(super) fn bare(text: &str) -> &str {
    text.trim_matches([' ', '\n', ',', ';', ':', '.', '|', '•', '·']).trim_end_matches(" -")
}

/// What follows `start`, whatever its case.
pub(super) fn after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    text.split_at_checked(start.len()).filter(|(head, _)| head.eq_ignore_ascii_case(start)).map(|(_, rest)| rest)
}

/// Whether the text is one of some words written with `|` between them, whatever its case.
pub(super) fn is_any(text: &str, words: &str) -> bool {
    words.split('|').any(|word| word.eq_ignore_ascii_case(text))
}

/// Whether the text says that there is nothing to say.
pub(super) fn is_nothing(text: &str) -> bool {
    is_any(bare(text), "|-|--|none|nil|no|n/a|na|null|standard")
}

/// The runs of plain letters in a text.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether the text starts with a digit.
pub(super) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_digit())
}

/// The whole number, perhaps negative, that a text starts with, and the rest.
pub(super) fn number(text: &str) -> Option<(i32, &str)> {
    let rest = text.strip_prefix('-').unwrap_or(text).trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// Dice as the app writes them, or as people do.
pub(super) fn dice(text: &str) -> Option<Roll> {
    Roll::parse(text).filter(|roll| roll.to_string() == text).or_else(|| Expression::parse_roll(text).ok())
}

/// The dice that a text starts with, and the rest.
pub(super) fn leading_dice(text: &str) -> Option<(Roll, &str)> {
    let run = text.bytes().take(40).take_while(|letter| b"0123456789dDxX*%+-() ,".contains(letter)).count();
    let ends_well = |end: &usize| {
        let (head, rest) = text.split_at(*end);
        head.ends_with(|last: char| last.is_ascii_digit() || "%)".contains(last))
            && !rest.starts_with(|next: char| next.is_ascii_digit() || "dD%".contains(next))
            && !rest.strip_prefix(['-', '+', '.']).is_some_and(starts_with_digit)
    };
    (1..=run).rev().filter(ends_well).find_map(|end| Some((dice(&text[..end])?, &text[end..])))
}

/// Splits a text at any of the marks outside brackets. Each part comes with the mark before it.
pub(super) fn parts<'a>(text: &'a str, marks: &[&'static str]) -> Vec<(&'static str, &'a str)> {
    let (mut parts, mut start, mut before, mut depth) = (Vec::new(), 0, "", 0u32);
    for (at, letter) in text.char_indices() {
        match letter {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ if depth > 0 || at < start || letter.is_alphanumeric() => {}
            _ => {
                if let Some(mark) = marks.iter().find(|mark| after(&text[at..], mark).is_some()) {
                    parts.push((before, text[start..at].trim()));
                    (start, before) = (at + mark.len(), mark);
                }
            }
        }
    }
    parts.push((before, text[start..].trim()));
    parts.retain(|(_, part)| !part.is_empty());
    parts
}

/// What comes before, inside and after the first round brackets.
pub(super) fn bracketed(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('(')?;
    let mut depth = 1;
    let close = rest.find(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    });
    let (inside, after) = close.map_or((rest, ""), |close| (&rest[..close], &rest[close + 1..]));
    Some((before.trim(), inside.trim(), after.trim()))
}

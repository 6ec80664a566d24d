//! Writing tables as Markdown and as CSV.

use super::wording::quoted;
use super::{read_tables, to_csv};
use crate::dice::Table;

/// A table as Markdown that [`read_tables`] reads back the same.
pub fn table_text(table: &Table<String>) -> String {
    legible(table, |name, book| {
        let mut text = format!("## {}\n\n", to_markdown(name));
        if !table.book.is_empty() {
            text += &format!("Source: {}\n\n", to_markdown(book));
        }
        text += &format!("| {} | Result |\n|---|---|\n", table.die);
        for (low, high, result) in table.rows.iter() {
            text += &format!("| {} | {} |\n", rolls(*low, *high), to_markdown(result));
        }
        text
    })
}

/// A table as CSV that [`read_tables`] reads back the same.
pub fn table_csv(table: &Table<String>) -> String {
    legible(table, |name, book| {
        let mut rows = vec![vec![name.into(), String::new()]];
        rows.extend((!table.book.is_empty()).then(|| vec![format!("Source: {book}"), String::new()]));
        rows.push(vec![table.die.to_string(), "Result".into()]);
        rows.extend(table.rows.iter().map(|(low, high, result)| vec![rolls(*low, *high), result.clone()]));
        to_csv(&rows)
    })
}

/// Puts the name in quotation marks only if it would be misread without, as "d6 rumours" would.
fn legible(table: &Table<String>, write: impl Fn(&str, &str) -> String) -> String {
    let plain = write(&table.name, &table.book);
    let reads_back =
        read_tables(&plain).is_ok_and(|pasted| matches!(&pasted.found[..], [read] if read.table == *table));
    if reads_back { plain } else { write(&quoted(&table.name), &quoted(&table.book)) }
}

fn rolls(low: i32, high: i32) -> String {
    if low == high { low.to_string() } else { format!("{low}{}{high}", if low < 0 { " to " } else { "-" }) }
}

const ESCAPED: &str = "\\|*_<`&";

fn to_markdown(text: &str) -> String {
    let mut marked = String::new();
    for (at, letter) in text.char_indices() {
        let at_edge = at == 0 || at + letter.len_utf8() == text.len();
        match letter {
            '\n' => marked.push_str("<br>"),
            '&' if !text[at..].starts_with("&#") => marked.push('&'),
            _ if letter.is_control() || letter.is_whitespace() && at_edge => {
                marked += &format!("&#{};", u32::from(letter))
            }
            _ => marked.extend(ESCAPED.contains(letter).then_some('\\').into_iter().chain([letter])),
        }
    }
    marked
}

/// The words of some Markdown, without its emphasis and escapes.
pub(super) fn from_markdown(text: &str) -> String {
    let mut rest = text.trim();
    for mark in ['*', '_'] {
        let inner = rest.strip_prefix(mark).and_then(|inner| inner.strip_suffix(mark));
        rest = inner.filter(|inner| !inner.contains(mark)).unwrap_or(rest);
    }
    let mut plain = String::new();
    while let Some(first) = rest.chars().next() {
        let tail = &rest[first.len_utf8()..];
        let coded = || {
            let (code, tail) = super::wording::number(tail.strip_prefix('#')?)?;
            Some((Some(char::from_u32(code.try_into().ok()?)?), tail.strip_prefix(';')?))
        };
        let (letter, tail) = match first {
            '\\' if tail.starts_with(|next: char| next.is_ascii_punctuation()) => (tail.chars().next(), &tail[1..]),
            '*' | '_' if tail.starts_with(first) => (None, &tail[1..]),
            '<' if tail.starts_with("br>") => (Some('\n'), &tail[3..]),
            '&' => coded().unwrap_or((Some('&'), tail)),
            _ => (Some(first), tail),
        };
        plain.extend(letter);
        rest = tail;
    }
    plain
}

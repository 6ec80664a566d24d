//! What a paste gives, and the limits on it.

use crate::order_by;
use crate::words::thousands;

/// What was read from a paste.
#[derive(Clone, Debug, PartialEq)]
pub struct Pasted<T> {
    /// What it held, in the order written.
    pub found: Vec<T>,
    /// The lines that gave nothing, each beginning with its number: "Line 3: …".
    pub unread: Vec<String>,
}

/// The most bytes in one paste.
pub const MOST_TEXT: usize = 5_000_000;
/// The most monsters in one paste.
pub const MOST_MONSTERS: usize = 5000;
/// The most rows in one table.
pub const MOST_ROWS: usize = 1000;
/// The most tables in one paste.
pub const MOST_TABLES: usize = 500;
/// The most characters in the name of a monster or table.
pub const MOST_NAME: usize = 100;

/// Refuses a count that is over its limit.
pub(super) fn within(count: usize, limit: usize, what: &str) -> Result<(), String> {
    if count > limit { Err(format!("The limit is {} {what}.", thousands(limit as i64))) } else { Ok(()) }
}

/// Refuses a name that is too long.
pub(super) fn short_name(name: &str, line: usize) -> Result<(), String> {
    within(name.chars().count(), MOST_NAME, &format!("characters in a name, and the one on line {line} is longer"))
}

/// The text of a paste, unless it is too long or is not text.
pub(super) fn admitted(text: &str) -> Result<&str, String> {
    within(text.len(), MOST_TEXT, "bytes of text at a time")?;
    if text.contains('\0') {
        return Err("This is not plain text. Save it as CSV or text in UTF-8, or copy and paste it.".into());
    }
    Ok(text.trim_start_matches('\u{feff}'))
}

/// The lines of a text with their numbers, whichever way they end.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r')))
}

/// Somebody's words in quotation marks, cut short if they would swamp a message.
pub(super) fn cited(text: &str) -> String {
    let text = super::wording::unsealed(text.trim());
    match text.char_indices().nth(160) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}

/// The report of a line that gave nothing.
pub(super) fn unread(line: usize, text: &str) -> (usize, String) {
    (line, cited(text))
}

/// Puts the reports of unread lines in order and numbers them.
pub(super) fn numbered(mut unread: Vec<(usize, String)>) -> Vec<String> {
    order_by(&mut unread, |(line, _)| *line as i64);
    unread.iter().map(|(line, why)| format!("Line {line}: {why}")).collect()
}

//! Rows and cells: CSV, TSV and Markdown tables, and what spreadsheets do to them.

use super::pasted::{cited, lines};
use super::wording::{after, is_any, starts_with_digit, words};

/// Rows as CSV. A cell that a spreadsheet would take for a formula or a date gets a leading apostrophe,
/// which the readers here take off again. Plain numbers stay numbers.
pub fn to_csv(rows: &[Vec<String>]) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for row in rows {
        let cells = row.iter().map(|cell| if needs_guard(cell) { format!("'{cell}") } else { cell.clone() });
        // Writing rows of any length to memory cannot fail.
        let _ = writer.write_record(cells);
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

fn needs_guard(cell: &str) -> bool {
    let cell = cell.trim_start_matches('\'');
    let digits = |text: &str| !text.is_empty() && text.bytes().all(|letter| letter.is_ascii_digit());
    let unsigned = cell.strip_prefix('-').unwrap_or(cell);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    if digits(whole) && digits(fraction) {
        return whole.len() > 1 && whole.starts_with('0');
    }
    cell.starts_with(['=', '+', '-', '@'])
        || cell.trim() != cell
        || cell.contains('\r')
        || starts_with_digit(cell)
            && cell.chars().all(|letter| letter.is_ascii_digit() || "+-–/:., eE".contains(letter))
        || is_date(cell)
}

fn unguarded(cell: &str) -> String {
    if let Some(kept) = cell.strip_prefix('\'').filter(|kept| needs_guard(kept)) {
        return kept.into();
    }
    let cell = cell.trim();
    cell.strip_prefix("=\"").and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell).replace("\r\n", "\n")
}

const MONTHS: &str = "jan|feb|mar|apr|may|jun|jul|aug|sep|sept|oct|nov|dec|january|february|march|april|june|july|\
    august|september|october|november|december|mrz|mai|okt|dez|janv";

/// Whether a cell is a date, such as a spreadsheet makes of `1-2` or `1/2`.
pub(super) fn is_date(cell: &str) -> bool {
    if cell.len() > 30 {
        return false;
    }
    let numbers: Vec<&str> =
        cell.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
    let is_year = |run: &&str| run.len() == 4 && (run.starts_with("19") || run.starts_with("20"));
    match words(cell).find(|word| !is_any(word, "t|z|am|pm")) {
        Some(word) => !numbers.is_empty() && is_any(word, MONTHS) && words(cell).count() == 1,
        None => numbers.len() >= 3 && numbers[..3].iter().any(is_year),
    }
}

/// Whether a cell that should hold one figure or a range is a date, counting "1/2/26" and a day's serial number.
pub(super) fn was_date(cell: &str) -> bool {
    let is_figure = |run: &str| run.parse::<u8>().is_ok();
    is_date(cell)
        || cell.parse().is_ok_and(|day: u32| (36_526..55_000).contains(&day))
        || ['/', '-', '.']
            .iter()
            .any(|mark| cell.split(*mark).count() == 3 && cell.split(*mark).all(is_figure) && cell.len() > 5)
}

/// Says that a cell has become a date, and how to mend it.
pub(super) fn date_report(what: &str, cell: &str) -> String {
    let cure = "Format that column as text in the spreadsheet and type it again.";
    format!("{} is a date, which a spreadsheet has probably made of the {what}. {cure}", cited(cell))
}

/// A row of cells and the line that it starts on.
pub(super) type Record = (usize, Vec<String>);

/// The separator that a first line such as `sep=;` names.
pub(super) fn declared(text: &str) -> Option<u8> {
    let line = lines(text).next()?.1.trim_matches(['"', ' ']);
    after(line, "sep=")?.bytes().next().filter(|mark| b",;\t|".contains(mark))
}

/// The rows of a text whose cells are parted by `separator`. Empty lines give no row.
pub(super) fn records(text: &str, separator: u8) -> Result<Vec<Record>, String> {
    // Cells copied out of a spreadsheet or a web page may open with a quotation that is only speech.
    let is_speech = |cell: &str| {
        cell.strip_prefix('"')
            .is_some_and(|rest| rest.contains('"') && !rest.contains("\"\"") && !rest.trim_end().ends_with('"'))
    };
    let quoting = separator != b'\t' || !text.split(['\t', '\n', '\r']).any(is_speech);
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator).quoting(quoting);
    let mut reader = builder.from_reader(text.as_bytes());
    let (mut rows, mut record) = (Vec::new(), csv::ByteRecord::new());
    let (bytes, mut at, mut line) = (text.as_bytes(), 0, 1);
    let ends_line = |at: usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
    while reader.read_byte_record(&mut record).unwrap_or(false) {
        let end = (reader.position().byte() as usize).min(bytes.len());
        let start = (at..end).find(|at| !b"\r\n".contains(&bytes[*at])).unwrap_or(end);
        line += (at..start).filter(|at| ends_line(*at)).count();
        let raw = bytes[start..end].trim_ascii_end();
        let is_odd = || raw.iter().filter(|letter| **letter == b'"').count() % 2 == 1;
        if end == bytes.len() && raw.iter().any(|letter| b"\r\n".contains(letter)) && is_odd() {
            return Err(format!(
                "A quotation mark on line {line} is never closed, so the rows after it cannot be read."
            ));
        }
        if line > 1 || declared(text).is_none() {
            rows.push((line, record.iter().map(|cell| unguarded(&String::from_utf8_lossy(cell))).collect()));
        }
        line += (start..end).filter(|at| ends_line(*at)).count();
        at = end;
    }
    Ok(rows)
}

/// The cells of a row of a Markdown table, with their escapes still in them.
pub(super) fn piped(line: &str) -> Vec<&str> {
    let line = line.trim();
    let mut escaped = false;
    let parts_cells = |letter| {
        let parts = letter == '|' && !escaped;
        escaped = letter == '\\' && !escaped;
        parts
    };
    line.strip_prefix('|').unwrap_or(line).split_terminator(parts_cells).map(str::trim).collect()
}

//! Reading monsters from stat lines, stat blocks and sheets.

use super::blocks::read_blocks;
use super::figures::read_figures;
use super::labels::{DEFINING, Entry, Field, entries};
use super::pasted::{MOST_MONSTERS, Pasted, admitted, lines, numbered, short_name, unread, within};
use super::sheet::{Record, date_report, declared, piped, records, was_date};
use super::wording::{is_any, is_rule, number, starts_with_digit, tidy};
use crate::rules::bestiary::Monster;

/// Reads one or many stat lines or blocks, or a CSV, TSV or Markdown table of monsters under a header row.
///
/// It is refused only for passing a limit, or where nothing in it could be trusted.
pub fn read_monsters(text: &str) -> Result<Pasted<ReadMonster>, String> {
    let text = admitted(text)?;
    let mut reading = Reading::default();
    match separator(text) {
        None => read_blocks(&mut lines(text), &mut reading)?,
        Some(b'|') if declared(text).is_none() => {
            let cells = |line| piped(line).iter().map(|cell| cell.replace("\\|", "|")).collect();
            read_sheet(text, lines(text).map(|(at, line)| (at, cells(line))).collect(), &mut reading)?;
        }
        Some(separator) => read_sheet(text, records(text, separator)?, &mut reading)?,
    }
    if reading.found.is_empty() && reading.unread.is_empty() {
        // A header row with nothing under it.
        reading.unread.extend(lines(text).find(|(_, line)| !is_rule(line)).map(|(at, line)| unread(at, line)));
    }
    Ok(Pasted { found: reading.found, unread: numbered(reading.unread) })
}

/// A monster as it was pasted.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadMonster {
    /// Its figures. It is the referee's own and has no id yet.
    pub monster: Monster,
    /// How many there are, if the text said.
    pub number: Option<u32>,
    /// The hit points of each, if the text said.
    pub hit_points: Vec<i16>,
    /// Everything that was defaulted, converted or not understood.
    pub remarks: Vec<String>,
    /// The armour class as written, if it looked ascending. The monster then has 19 less this.
    pub ascending: Option<i8>,
}

/// Names of the row that sums a sheet up.
pub(super) const TOTALS: &str = "total|totals|grand total|sum";

/// What has been read so far.
#[derive(Default)]
pub(super) struct Reading {
    found: Vec<ReadMonster>,
    pub unread: Vec<(usize, String)>,
}

impl Reading {
    /// Adds the monster that starts on this line.
    pub fn add(&mut self, line: usize, heading: &str, entries: &[Entry]) -> Result<(), String> {
        if let Some(entry) = entries.iter().find(|entry| entry.field == Field::HitDice && is_dated(entry.value)) {
            self.unread.push((line, date_report("hit dice", entry.value)));
            return Ok(());
        }
        within(self.found.len() + 1, MOST_MONSTERS, "monsters at a time")?;
        let read = read_figures(heading, entries);
        short_name(&read.monster.name, line)?;
        match read.monster.attacks_objection() {
            Some(objection) => self.unread.push((line, objection)),
            None => self.found.push(read),
        }
        Ok(())
    }
}

/// Nobody writes hit dice as "01-02".
fn is_dated(hit_dice: &str) -> bool {
    was_date(hit_dice) || matches!(hit_dice.as_bytes(), [b'0', b'1'..=b'9', b'-' | b'/' | b'.', _, ..])
}

/// The separator of the first line that is a header row.
fn separator(text: &str) -> Option<u8> {
    let heads = |line: &str, mark: u8| {
        let cells = line.split(char::from(mark)).map(|cell| cell.trim().trim_matches('"'));
        line.contains(char::from(mark)) && header(&mut cells.take(200)).is_some() && !has_figures(line)
    };
    let mut opening = lines(text).filter(|(_, line)| !line.trim().is_empty()).take(100);
    declared(text).or_else(|| opening.find_map(|(_, line)| b"\t,;|".iter().copied().find(|mark| heads(line, *mark))))
}

/// Whether a line is a stat line, whose notes may happen to look like a header row.
fn has_figures(line: &str) -> bool {
    entries(&tidy(line)).1.iter().any(|entry| entry.field.bit() & DEFINING != 0 && number(entry.value).is_some())
}

/// The field and wording of each column, if these cells are a header row.
fn header(cells: &mut dyn Iterator<Item = &str>) -> Option<Vec<(Field, String)>> {
    let (mut columns, mut seen) = (Vec::new(), 0);
    for cell in cells {
        if starts_with_digit(cell) {
            return None;
        }
        // Every row may cite its header, so a long one is cut short.
        let cell: String = tidy(cell).chars().take(60).collect();
        let field = match Field::heading(&cell) {
            Some(Field::ArmourClass) if cell.to_ascii_lowercase().contains("(asc") => Field::Ascending,
            field => field.unwrap_or(Field::Unused),
        };
        columns.push((if field.is_single() && seen & field.bit() != 0 { Field::Unused } else { field }, cell));
        seen |= field.bit();
    }
    if seen & DEFINING == 0 || (seen & !Field::Unused.bit()).count_ones() < 2 {
        return None;
    }
    if seen & Field::Name.bit() == 0
        && let Some(first) = columns.first_mut().filter(|(field, _)| matches!(field, Field::Unused | Field::Kind))
    {
        first.0 = Field::Name;
    }
    Some(columns)
}

fn read_sheet(text: &str, rows: Vec<Record>, reading: &mut Reading) -> Result<(), String> {
    let written: Vec<&str> = lines(text).map(|(_, line)| line).collect();
    // Titles, and any stat lines round the sheet, are read as they would be without it.
    let (mut columns, mut loose) = (Vec::new(), Vec::new());
    for (line, cells) in rows {
        let whole = written.get(line - 1).copied().unwrap_or_default();
        let filled = cells.iter().filter(|cell| !is_rule(cell)).count();
        if let Some(header) = header(&mut cells.iter().map(String::as_str)) {
            columns = header;
        } else if filled == 1 || filled > 1 && columns.is_empty() {
            loose.push((line, whole.trim_end_matches([',', ';'])));
        } else if filled > 1 {
            read_blocks(&mut loose.drain(..), reading)?;
            let cells: Vec<String> = cells.iter().map(|cell| unformatted(tidy(cell))).collect();
            let entry = |(index, value): (usize, _)| {
                let (field, label) = columns.get(index).map_or((Field::Stray, ""), |(field, label)| (*field, label));
                Entry { field, label, value }
            };
            let mut entries: Vec<Entry> = cells.iter().map(String::as_str).enumerate().map(entry).collect();
            entries.retain(|entry| !entry.value.is_empty());
            let name = entries.iter().find(|entry| entry.field == Field::Name).map_or("", |entry| entry.value);
            if entries.iter().any(|entry| entry.field.bit() & DEFINING != 0) && !is_any(name, TOTALS) {
                reading.add(line, name, &entries)?;
            } else {
                reading.unread.push(unread(line, whole));
            }
        }
    }
    read_blocks(&mut loose.into_iter(), reading)
}

/// A column's format may show 6 as "6.00", and −1 as "1-".
fn unformatted(cell: String) -> String {
    match number(&cell) {
        Some((whole, ".0" | ".00" | ",0" | ",00")) => whole.to_string(),
        Some((whole @ 1.., "-")) => format!("-{whole}"),
        _ => cell,
    }
}

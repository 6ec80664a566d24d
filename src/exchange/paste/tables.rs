//! Reading roll tables: where each one starts, its name and its die.

use super::pasted::{MOST_ROWS, MOST_TABLES, Pasted, admitted, cited, numbered, short_name, unread, within};
use super::rows::{Line, RESULTS, Role, Rolls, die, read_lines};
use super::sheet::date_report;
use super::wording::{after, dice, exact, is_any, tidy};
use crate::dice::{MOST_SIDES, Roll, Table};
use crate::words::{span, thousands};

/// Reads one or many roll tables, as plain lines, Markdown, CSV or TSV.
///
/// A table with gaps or overlaps is still read, and its remarks name them.
pub fn read_tables(text: &str) -> Result<Pasted<ReadTable>, String> {
    let mut lines = read_lines(admitted(text)?)?;
    demote_false_rows(&mut lines);
    let (mut found, mut unread) = (Vec::new(), Vec::new());
    for ends in starts(&lines).windows(2) {
        found.extend(read_table(&lines[ends[0]..ends[1]], &mut unread)?);
        within(found.len(), MOST_TABLES, "tables at a time")?;
    }
    Ok(Pasted { found, unread: numbered(unread) })
}

/// A table as it was pasted.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadTable {
    /// The table, which has at least one row.
    pub table: Table<String>,
    /// Everything that was inferred, and every gap and overlap.
    pub remarks: Vec<String>,
}

impl Line {
    fn rolls(&self) -> Option<Rolls> {
        if let Role::Row(rolls) = self.role { Some(rolls) } else { None }
    }

    /// Whether it is a heading by its looks alone. "1d4 skeletons" is a result, but "d4 Skeletons" is a heading.
    fn is_heading(&self) -> bool {
        let bare_die = || {
            title(&self.whole).1.is_some()
                && self.whole.split([' ', '(']).any(|word| word.starts_with(['d', 'D']) && die(word).is_some())
        };
        self.role == Role::Text
            && (self.mark == Some('#') || self.mark.is_none() && (self.whole.ends_with(':') || bare_die()))
    }
}

/// A title ("20 rumours") or a wrapped line ("200 gold pieces") may start with a number that is no roll.
fn demote_false_rows(lines: &mut [Line]) {
    let mut last: Option<Rolls> = None;
    for index in 0..lines.len() {
        let Some(mut rolls) = lines[index].rolls() else { continue };
        let next = lines[index + 1..].iter().take(5).find_map(Line::rolls);
        let header_next = lines.get(index + 1).is_some_and(|line| matches!(line.role, Role::Header(_)));
        let line = &mut lines[index];
        // "2 - 3 darts" is no range if the next row is 3.
        if rolls.high > rolls.low
            && next.is_some_and(|next| next.low == rolls.low + 1)
            && line.mark != Some('|')
            && let Some((_, text)) = line
                .whole
                .split_once(" - ")
                .or(line.whole.split_once(" – "))
                .filter(|(low, _)| low.parse() == Ok(rolls.low))
        {
            rolls.high = rolls.low;
            (line.role, line.text) = (Role::Row(rolls), text.into());
        }
        let follows = |rolls: Rolls| last.is_some_and(|last| rolls.low == last.high + 1);
        let titles =
            (last.is_none() || line.apart) && (header_next || rolls.low > 2 && next.is_some_and(|next| next.low == 1));
        let far = || {
            next.is_none()
                && last.is_some_and(|last| rolls.low > last.high.saturating_mul(2))
                && line.text.starts_with(char::is_lowercase)
        };
        let wraps = !line.apart
            && (next.is_some_and(follows) || far())
            && !line.whole.contains(['.', ':', ')'])
            && !line.text.starts_with(char::is_uppercase);
        if line.mark.is_none_or(|mark| mark == '#') && !follows(rolls) && (titles || wraps) {
            (line.role, line.text) = (Role::Text, line.whole.clone());
        } else {
            last = Some(rolls);
        }
    }
}

/// The first line of each table, and then the end.
fn starts(lines: &[Line]) -> Vec<usize> {
    // For each line, the lowest roll of the next row; a header counts as lower than any.
    let mut coming = vec![None; lines.len() + 1];
    for (index, line) in lines.iter().enumerate().rev() {
        let header = matches!(line.role, Role::Header(_)).then_some(i32::MIN);
        coming[index] = line.rolls().map(|rolls| rolls.low).or(header).or(coming[index + 1]);
    }
    let mut starts = vec![0];
    // The lowest rolls of the first and last rows in hand, and how many other lines have run together.
    let (mut rows, mut run): (Option<(i32, i32)>, usize) = (None, 0);
    for (index, line) in lines.iter().enumerate() {
        let restarts = rows
            .zip(coming[index])
            .is_some_and(|((first, last), low)| low < last + i32::from(line.apart) || low <= first);
        let next = lines.get(index + 1);
        let begins = match (line.role, rows) {
            (Role::Dated, _) => false,
            (Role::Header(_), _) => rows.is_some(),
            (Role::Row(rolls), _) => {
                rows.is_some_and(|(first, last)| rolls.low == first && last > first && line.mark != Some('|'))
            }
            (Role::Text, Some(_)) => {
                let ends_row = line.whole.starts_with(char::is_lowercase) || next.is_some_and(|next| next.apart);
                let wraps = !line.apart && ends_row && next.is_some_and(|next| next.role == Role::Text);
                let heads = line.mark == Some('#')
                    || line.apart
                    || coming[index].is_none() && line.whole.starts_with(['d', 'D']);
                restarts && !wraps || line.is_heading() && heads
            }
            (Role::Text, None) => {
                run > 2
                    && (line.is_heading() && line.apart
                        || line.mark == Some('#')
                        || line.apart && coming[index].is_some())
            }
        };
        if begins {
            starts.push(index);
            (rows, run) = (None, 0);
        }
        match line.rolls() {
            Some(rolls) => rows = Some((rows.map_or(rolls.low, |(first, _)| first), rolls.low)),
            None => run += usize::from(!line.whole.ends_with('.') || line.mark.is_some() || coming[index].is_none()),
        }
    }
    starts.push(lines.len());
    starts
}

/// A heading's name and die: "d6 In the crypt", "Weather (2d6)", "Rumours, roll 1d8:".
fn title(heading: &str) -> (&str, Option<Roll>) {
    const GAPS: [char; 8] = [' ', ':', '-', '–', '—', ',', '.', '\t'];
    let heading = heading.trim_matches(GAPS);
    let opening = after(heading, "roll ").unwrap_or(heading);
    let (first, rest) = opening.split_once(' ').unwrap_or((opening, ""));
    let (before, last) = heading.rsplit_once('(').or(heading.rsplit_once(' ')).unwrap_or((heading, ""));
    if let Some(die) = die(first.trim_matches(GAPS)) {
        (rest.trim_matches(GAPS), Some(die))
    } else if let Some(die) = die(last) {
        (before.trim_matches(GAPS).trim_end_matches(" roll").trim_matches(GAPS), Some(die))
    } else {
        (heading, None)
    }
}

fn read_table(lines: &[Line], left: &mut Vec<(usize, String)>) -> Result<Option<ReadTable>, String> {
    let Some(first) = lines.first() else { return Ok(None) };
    let rolls: Vec<Rolls> = lines.iter().filter_map(Line::rolls).collect();
    let header = lines.iter().position(|line| matches!(line.role, Role::Header(_)));
    // Results in a plain list may start with numbers too: "2 ghouls".
    let in_order = rolls.windows(2).any(|pair| pair[1].low == pair[0].high + 1);
    let has_rolls = lines.iter().any(|line| line.role == Role::Dated)
        || !rolls.is_empty()
            && (in_order
                || header.is_some()
                || rolls.len() * 2 >= lines.len()
                || rolls[0].low <= 1 && first.is_heading());
    let body = if has_rolls {
        lines.iter().position(|line| matches!(line.role, Role::Row(_) | Role::Dated)).unwrap_or(0)
    } else {
        header.map_or_else(|| list_heading(lines), |header| header + 1)
    };
    let mut read = ReadTable { table: Table::new("", "", Roll::ZERO, &[]), remarks: Vec::new() };
    let mut rows: Vec<(Rolls, String)> = Vec::new();
    let mut joins = false;
    for line in &lines[body..] {
        match (line.role, rows.last_mut()) {
            (Role::Dated, _) => {
                let report = date_report("range", &line.text);
                read.remarks.push(format!("Line {} was left out: {report}", line.number));
                left.push((line.number, report));
                joins = false;
            }
            _ if !has_rolls => {
                let text = if line.role == Role::Text { &line.text } else { &line.whole };
                rows.push((Rolls { low: 1, high: 1, or_less: false, or_more: false }, text.clone()));
            }
            (Role::Row(rolls), _) => {
                rows.push((rolls, line.text.clone()));
                joins = true;
            }
            (_, Some((_, text)))
                if joins && (!line.apart || text.is_empty()) && line.mark != Some('|') && header.is_none() =>
            {
                if line.whole.starts_with(|first: char| first.is_ascii_digit()) {
                    read.remarks.push(format!("{} was taken as the rest of the row above it.", cited(&line.whole)));
                }
                text.extend([if text.is_empty() { "" } else { " " }, &line.whole]);
            }
            _ => {
                left.push(unread(line.number, &line.whole));
                joins = false;
            }
        }
        within(rows.len(), MOST_ROWS, "rows in a table")?;
    }
    if rows.len() < if has_rolls { 1 } else { 2 } {
        left.extend(lines.iter().filter(|line| line.role != Role::Dated).map(|line| unread(line.number, &line.whole)));
        return Ok(None);
    }
    let die = read_titles(&lines[..body], &mut read, left);
    short_name(&read.table.name, first.number)?;
    if !set_rows(rows, die, &mut read) {
        left.push((
            first.number,
            format!("The rolls of this table need a die of more than {} sides.", thousands(MOST_SIDES)),
        ));
        return Ok(None);
    }
    Ok(Some(read))
}

/// How many lines head a list that has no numbers.
fn list_heading(lines: &[Line]) -> usize {
    let [first, second, rest @ ..] = lines else { return 0 };
    let faces = title(&first.whole).1.map(|die| i64::from(die.high()) - i64::from(die.low()));
    let set_off =
        second.apart && rest.first().is_some_and(|third| !third.apart) || first.mark.is_none() && second.mark.is_some();
    let headings = lines.iter().take_while(|line| line.mark == Some('#')).count();
    headings.max(usize::from(
        first.is_heading() || set_off || faces == Some(rest.len() as i64) || is_any(&first.whole, RESULTS),
    ))
}

/// Sets the name and source from the lines above the rows, and returns the die that they give.
fn read_titles(lines: &[Line], read: &mut ReadTable, left: &mut Vec<(usize, String)>) -> Option<Roll> {
    let (mut die, mut names) = (None, Vec::new());
    let literal = |text: &str| exact(&tidy(text));
    for line in lines {
        let (name, found) = match line.role {
            Role::Header(found) => (line.text.as_str(), found),
            _ if literal(&line.whole).is_some() => (line.whole.as_str(), None),
            _ => title(&line.whole),
        };
        die = found.or(die);
        let columns = name.split(' ').all(|word| is_any(word, RESULTS) || is_any(word, "roll|die|number|no"));
        if let Some(book) = after(&line.whole, "source: ") {
            read.table.book = literal(book).unwrap_or_else(|| book.into()).into();
        } else if !name.is_empty() {
            let rank = if line.role != Role::Text || columns && line.mark != Some('#') && found.is_some() {
                0
            } else if line.whole.ends_with('.') || columns && line.mark != Some('#') {
                1
            } else {
                2 + u8::from(found.is_some() || line.mark == Some('#'))
            };
            names.push((rank, name, line, columns));
        }
    }
    let best =
        names.iter().max_by_key(|(rank, ..)| *rank).filter(|(_, name, ..)| !is_any(name, "result|results|roll result"));
    match best {
        Some((_, name, ..)) => read.table.name = literal(name).unwrap_or_else(|| name.to_string()).into(),
        None => {
            read.table.name = "Unnamed table".into();
            read.remarks.push("No name was given.".into());
        }
    }
    let spare = names.iter().filter(|(_, _, line, columns)| {
        line.role == Role::Text && !columns && best.is_none_or(|best| best.2.number != line.number)
    });
    left.extend(spare.map(|(_, _, line, _)| unread(line.number, &line.whole)));
    die
}

/// Sets the die and the rows, unless no die could roll them.
fn set_rows(mut rows: Vec<(Rolls, String)>, mut die: Option<Roll>, read: &mut ReadTable) -> bool {
    let count = rows.len();
    // Markdown lets every item of a numbered list be "1.".
    if count > 1 && rows.iter().all(|(rolls, _)| (rolls.low, rolls.high) == (1, 1)) {
        let fitting = die.filter(|die| i64::from(die.high()) - i64::from(die.low()) + 1 == count as i64);
        let used = fitting.unwrap_or(Roll::of(1, count as u16));
        read.remarks.push(match die {
            Some(die) if fitting.is_none() => {
                format!("The rows do not fit {die}, so they have equal chances on {used}.")
            }
            Some(die) => format!("The rows have no numbers, so they were numbered in order for {die}."),
            None => format!("The rows have no numbers, so they have equal chances on {used}."),
        });
        for (index, (rolls, _)) in rows.iter_mut().enumerate() {
            (rolls.low, rolls.high) = (used.low() + index as i32, used.low() + index as i32);
        }
        die = Some(used);
    }
    if let [.., (before, _), (last, _)] = &mut rows[..]
        && before.high == 9
        && last.high == 0
    {
        (last.low, last.high) = (10, 10);
    }
    let low = rows.iter().map(|(rolls, _)| rolls.low).min().unwrap_or(1);
    let high = rows.iter().map(|(rolls, _)| rolls.high).max().unwrap_or(1);
    let mut faces = rows.iter().flat_map(|(rolls, _)| [rolls.low, rolls.high]);
    if (low, high) == (11, 66)
        && die.is_none_or(|die| die == Roll::of(1, 66))
        && faces.all(|face| (1..=6).contains(&(face % 10)))
    {
        for (rolls, _) in &mut rows {
            [rolls.low, rolls.high] = [rolls.low, rolls.high].map(|face| (face / 10 - 1) * 6 + face % 10);
        }
        read.remarks.push("The rolls of d66 were renumbered for 1d36, which gives the same chances.".into());
        die = Some(Roll::of(1, 36));
    }
    if (low, high) == (0, 99) && die == Some(Roll::of(1, 100)) {
        die = None;
    }
    let Some(used) = die.or_else(|| inferred(low, high)) else { return false };
    if die.is_none() {
        read.remarks.push(format!("The die was taken to be {used}, from rolls of {}.", span(low, high)));
    }
    for (rolls, text) in rows {
        let low = if rolls.or_less { rolls.low.min(used.low()) } else { rolls.low };
        let high = if rolls.or_more { rolls.high.max(used.high()) } else { rolls.high };
        if text.is_empty() {
            read.remarks.push(format!("The row for {} has no result.", span(low, high)));
        }
        let rows = read.table.rows.to_mut();
        rows.insert(rows.partition_point(|row| row.0 <= low), (low, high, text));
    }
    read.table.die = used;
    read.remarks.extend(read.table.faults().iter().map(ToString::to_string));
    true
}

fn inferred(low: i32, high: i32) -> Option<Roll> {
    let sides = u16::try_from(high - low + 1).ok().filter(|sides| u32::from(*sides) <= MOST_SIDES)?;
    let flat = Roll::of(1, sides).plus(i16::try_from(low - 1).ok()?);
    let usual = dice(&format!("{low}-{high}")).filter(|die| low > 1 && die.times == 1 && die.plus == 0);
    Some(usual.filter(|die| (die.low(), die.high()) == (low, high)).unwrap_or(flat))
}

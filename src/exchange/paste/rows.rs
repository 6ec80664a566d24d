//! Telling apart the lines of a pasted table: rows with their rolls, column headers and other text.

use super::pasted::lines;
use super::sheet::{Record, declared, is_date, piped, records, was_date};
use super::table_text::from_markdown;
use super::wording::{after, dice, is_any, is_rule, number, starts_with_digit, tidy, unmarked};
use crate::dice::Roll;

/// A line that is not blank.
pub(super) struct Line {
    pub number: usize,
    pub role: Role,
    /// All of it, in case its role is mistaken.
    pub whole: String,
    /// A row's result, or the name that a header gives to the results.
    pub text: String,
    /// Its bullet or heading mark, or `|` if it came in cells.
    pub mark: Option<char>,
    /// Whether a blank line comes before it.
    pub apart: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Text,
    Header(Option<Roll>),
    Row(Rolls),
    /// A row whose rolls a spreadsheet has made a date of; `text` is that date.
    Dated,
}

/// The rolls that a row answers.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Rolls {
    pub low: i32,
    pub high: i32,
    pub or_less: bool,
    pub or_more: bool,
}

/// Words that head a column of results without naming the table.
pub(super) const RESULTS: &str =
    "result|results|encounter|encounters|entry|text|description|outcome|effect|event|item|name|monster|creature";
const ROLLS: &str = "roll|rolls|die|dice|die roll|dice roll|range|score|d|%";
const LOWS: &str = "low|min|from|minimum|lowest|start|roll min|min roll|low roll|roll low";
const HIGHS: &str = "high|max|to|maximum|highest|end|roll max|max roll|high roll|roll high";
const NUMBERS: &str = "number|no|no.|#|num|qty|quantity|count|number appearing|no. appearing|# appearing|appearing|na";

/// Every line of a text that says anything.
pub(super) fn read_lines(text: &str) -> Result<Vec<Line>, String> {
    let separator = declared(text).or_else(|| separator(text));
    let rows: Vec<Record> = match separator {
        Some(separator) => records(text, separator)?,
        None => lines(text).map(|(number, line)| (number, vec![line.into()])).collect(),
    };
    let paired = has_paired_columns(&rows);
    let (mut lines, mut columns, mut last) = (Vec::<Line>::new(), None, 0);
    for (number, mut cells) in rows {
        let mut mark = Some('|');
        if let [line] = &cells[..] {
            if is_rule(line) {
                last += usize::from(line.contains('|'));
                continue;
            }
            let (line, found) = unmarked(line);
            let row = piped(line);
            if line.starts_with('|')
                || row.len() > 1 && (columns.is_some() || rolls_cell(row[0]).is_some() || die(row[0]).is_some())
            {
                cells = row.into_iter().map(from_markdown).collect();
            } else {
                mark = found;
                cells = vec![from_markdown(line)];
            }
        }
        let filled: Vec<&str> = cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
        if filled.is_empty() {
            continue;
        }
        let whole = filled.join(", ");
        let (role, text) = if let Some((found, role, name)) = header(&cells) {
            columns = Some(found);
            (role, name)
        } else if cells.len() > 1 && (filled.len() > 1 || rolls_cell(&whole).is_some()) {
            row(&cells, columns.unwrap_or_else(|| Columns::guessed(&cells, paired)))
        } else {
            mark = mark.filter(|mark| *mark != '|');
            let row = rolls(&whole).filter(|_| mark != Some('#') || whole.contains(['.', ':']));
            match whole.split_once(' ').filter(|(first, _)| {
                mark.is_none() && first.contains(['-', '/']) && !first.starts_with('"') && is_date(first)
            }) {
                Some((date, _)) => (Role::Dated, date.into()),
                None => row.map_or((Role::Text, whole.clone()), |(rolls, text)| (Role::Row(rolls), text.into())),
            }
        };
        if role == Role::Text && mark == Some('#') {
            columns = None;
        }
        lines.push(Line { number, role, whole, text, mark, apart: number > last + 1 });
        last = number;
    }
    Ok(lines)
}

/// The separator of a plain header row, or else the one that sets rolls off as cells in most lines.
fn separator(text: &str) -> Option<u8> {
    const MARKS: [u8; 3] = *b";,\t";
    let heads = |line: &str, mark: u8| {
        let mut cells = line.split(char::from(mark)).map(|cell| cell.trim_matches('"'));
        cells.next().is_some_and(|first| die(first).is_some() || is_any(first, ROLLS))
            && cells.any(|cell| is_any(cell, RESULTS))
    };
    let headed = lines(text).take(20).find_map(|(_, line)| MARKS.into_iter().find(|mark| heads(line, *mark)));
    let votes = |mark| (lines(text).map(|(_, line)| vote(line, mark)).sum::<i32>(), mark);
    headed.or_else(|| {
        MARKS
            .map(votes)
            .into_iter()
            .max_by_key(|(votes, _)| *votes)
            .filter(|(votes, _)| *votes > 0)
            .map(|(_, mark)| mark)
    })
}

/// Whether a line speaks for a separator or against it.
fn vote(line: &str, mark: u8) -> i32 {
    let mut cells = line.split(char::from(mark)).map(|cell| cell.trim().trim_matches(['"', '\'', '=']));
    let first = cells.next().unwrap_or_default();
    let is_plain_row = rolls(unmarked(first).0).is_some_and(|(_, text)| !text.is_empty()) && !is_date(first);
    if is_plain_row || line.trim_start().starts_with('|') {
        // Tabs are seldom part of a row's words, so such rows are no evidence against them.
        return -i32::from(mark != b'\t');
    }
    let is_roll = |cell: &str| rolls_cell(cell).is_some() || was_date(cell);
    // "1, 2 Orcs" is one cell.
    let runs_on = rolls(line).zip(rolls_cell(first)).is_some_and(|((all, _), own)| own.high < all.high)
        && line.contains(' ')
        && line.matches(char::from(mark)).count() == 1;
    i32::from(line.contains(char::from(mark)) && !runs_on && (is_roll(first) || cells.take(20).any(is_roll)))
}

/// Whether rows with no header begin with a low and a high roll, as "1,3,Rats" then "4,6,Orcs" do.
fn has_paired_columns(rows: &[Record]) -> bool {
    let figure = |cell: &String| number(cell).filter(|(_, rest)| rest.is_empty()).map(|(figure, _)| figure);
    let pairs = rows
        .iter()
        .filter(|(_, cells)| cells.len() > 2)
        .filter_map(|(_, cells)| Some((figure(&cells[0])?, figure(&cells[1]))));
    let pairs: Vec<_> = pairs.collect();
    let follows = pairs.windows(2).filter(|pair| pair[0].1 == pair[1].0.checked_sub(1)).count();
    follows > 0 && follows * 2 >= pairs.len() - 1
}

#[derive(Clone, Copy, Default)]
struct Columns {
    low: Option<usize>,
    high: Option<usize>,
    number: Option<usize>,
}

impl Columns {
    fn guessed(cells: &[String], paired: bool) -> Self {
        let first = cells.iter().position(|cell| !cell.is_empty());
        let low = first.filter(|first| rolls_cell(&cells[*first]).is_some() || was_date(&cells[*first]));
        let high = low.map(|low| low + 1).filter(|_| paired);
        let rest = high.or(low).map_or(0, |last| last + 1);
        let number = (rest..cells.len()).find(|index| cells.len() > rest + 1 && dice(&cells[*index]).is_some());
        Self { low, high, number }
    }
}

fn header(cells: &[String]) -> Option<(Columns, Role, String)> {
    if cells.len() < 2 || cells.iter().any(|cell| rolls_cell(cell).is_some() || is_date(cell)) {
        return None;
    }
    let names: Vec<String> = cells.iter().map(|cell| tidy(cell)).collect();
    let find = |words| names.iter().position(|name| is_any(name.split('(').next().unwrap_or_default().trim(), words));
    // Dice further along a row are more likely a number of monsters, unless the other cell heads results.
    let first = names.iter().position(|name| !name.is_empty())?;
    let rolled = names.iter().position(|name| die(name).is_some()).filter(|at| *at == first || find(RESULTS).is_some());
    let (low, high) = (find(LOWS), find(HIGHS));
    let counter = find("#|no|no.").filter(|at| *at == first);
    let low = low.filter(|_| high.is_some()).or(rolled).or(find(ROLLS)).or(counter);
    let number = find(NUMBERS).filter(|at| Some(*at) != low);
    let columns = Columns { low, high: high.filter(|_| find(LOWS).is_some()), number };
    if low.is_none() && (number.is_none() || find(RESULTS).is_none()) {
        return None;
    }
    let is_result =
        |(at, cell): &(usize, &String)| ![low, high, number, rolled].contains(&Some(*at)) && !cell.is_empty();
    let name = cells.iter().enumerate().find(is_result)?.1.clone();
    Some((columns, Role::Header(rolled.and_then(|at| die(&names[at]))), name))
}

fn row(cells: &[String], columns: Columns) -> (Role, String) {
    let cell = |column: Option<usize>| column.and_then(|at| cells.get(at)).map_or("", String::as_str);
    let (low, high, count) = (cell(columns.low), cell(columns.high), cell(columns.number));
    if let Some(date) = [low, high, count].into_iter().find(|cell| was_date(cell)) {
        return (Role::Dated, date.into());
    }
    let rolls = rolls_cell(low).and_then(|from| match rolls_cell(high) {
        Some(to) => Some(Rolls { high: to.high, or_more: to.or_more, ..from }),
        None => high.is_empty().then_some(from),
    });
    let used = if rolls.is_some() { [columns.low, columns.high, columns.number] } else { [columns.number; 3] };
    let results = cells.iter().enumerate().filter(|(at, cell)| !used.contains(&Some(*at)) && !cell.is_empty());
    let text = results.map(|(_, cell)| cell.as_str()).collect::<Vec<_>>().join(", ");
    let text = if is_any(count, "|-|–|—") { text } else { format!("{count} {text}") };
    (rolls.map_or(Role::Text, Role::Row), text)
}

/// The die in a cell or phrase such as "d6", "Roll 2d6" or "Roll (d%)".
pub(super) fn die(text: &str) -> Option<Roll> {
    let text = ["die roll", "dice roll", "roll"].iter().find_map(|word| after(text, word)).unwrap_or(text);
    let text = text.trim_end_matches("roll").trim_end_matches("Roll").trim_matches([' ', '(', ')', '[', ']', ':']);
    dice(text).filter(|roll| roll.count > 0 && text.contains(['d', 'D']))
}

fn rolls_cell(cell: &str) -> Option<Rolls> {
    let cell = cell.strip_suffix(".0").unwrap_or(cell);
    rolls(cell).filter(|(_, text)| text.is_empty()).map(|(rolls, _)| rolls)
}

/// The rolls that a line starts with, and its result.
fn rolls(line: &str) -> Option<(Rolls, &str)> {
    const DASHES: [char; 6] = ['-', '–', '—', '−', '‑', '‒'];
    fn face(text: &str) -> Option<(i32, &str)> {
        let negative = text.strip_prefix('−');
        let (face, rest) = number(negative.unwrap_or(text)).filter(|(face, _)| face.unsigned_abs() < 1_000_000_000)?;
        // Percentile dice show 100 as 00.
        let face =
            if face == 0 && text.starts_with("00") { 10i32.pow((text.len() - rest.len()).min(3) as u32) } else { face };
        let is_amount =
            rest.starts_with(char::is_alphabetic) || rest.strip_prefix(',').is_some_and(|rest| rest.starts_with("00"));
        (!is_amount).then_some((if negative.is_some() { -face } else { face }, rest))
    }
    let start = line.strip_prefix(['(', '[']).unwrap_or(line);
    let (mut low, mut rest) = face(start)?;
    let mut high = low;
    let tail = rest.trim_start();
    if let Some((end, after)) = tail
        .strip_prefix(DASHES)
        .or(after(tail, "to "))
        .or(tail.strip_prefix(".."))
        .and_then(|end| face(end.trim_start()))
    {
        let touching = !rest.starts_with(' ');
        low = if start.starts_with("00") && low == 100 { 0 } else { low };
        let end = if end == 0 && (1..10).contains(&low) { 10 } else { end };
        if end >= low || touching {
            (low, high, rest) = (low.min(end), low.max(end), after);
        }
    }
    // "1 or 2" and "1, 2, 3".
    while let Some((next, after)) =
        ["or ", ", ", ",", "/", "& ", "and "].iter().find_map(|word| face(after(rest.trim_start(), word)?))
        && next == high + 1
        && !after.strip_prefix(DASHES).is_some_and(starts_with_digit)
    {
        (high, rest) = (next, after);
    }
    let mut takes =
        |words: &str| words.split('|').find_map(|word| after(rest, word)).map(|after| rest = after).is_some();
    let (or_more, or_less) = (takes("+| or more| or higher| and up"), takes(" or less| or lower"));
    let text = rest.trim_start_matches(['.', ')', ']', ':', '%', ',']);
    if text.len() == rest.len() && rest.starts_with(|next: char| !next.is_whitespace() && !"–—".contains(next))
        || rest.starts_with('.') && starts_with_digit(text) && !text.contains('d')
    {
        return None;
    }
    let text = text.trim_start();
    let undashed = text.strip_prefix(['-', '–', '—', ':', '=']).filter(|text| !starts_with_digit(text));
    Some((Rolls { low, high, or_less, or_more }, undashed.unwrap_or(text).trim_start()))
}

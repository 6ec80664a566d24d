//! Finding where each monster starts and ends among pasted lines.

use super::labels::{DEFINING, Entry, Field, entries};
use super::monsters::Reading;
use super::pasted::{MOST_MONSTERS, unread, within};
use super::wording::{after, bare, dice, is_rule, parts, starts_with_digit, tidy, unmarked};

/// Reads stat lines and blocks, wrapped or not.
pub(super) fn read_blocks(text: &mut dyn Iterator<Item = (usize, &str)>, reading: &mut Reading) -> Result<(), String> {
    let lines = scan(text)?;
    let mut starts = vec![0];
    // The fields of the monster in hand, and the line after its last defining one.
    let (mut seen, mut floor) = (0, 0);
    for (index, line) in lines.iter().enumerate() {
        let repeats = line.fields & seen & DEFINING != 0;
        let defines = line.fields & DEFINING != 0;
        if line.is_announced()
            || defines && (seen & DEFINING == 0 && floor == 0 || repeats || line.apart && line.is_named())
        {
            starts.push(floor + start(&lines[floor..=index]));
            (seen, floor) = (0, index + 1);
        }
        seen |= line.fields;
        floor = if defines { index + 1 } else { floor };
    }
    starts.push(lines.len());
    starts.windows(2).try_for_each(|ends| read_block(&lines[ends[0]..ends[1]], reading))
}

/// The set of the fields that a monster has only one of.
const SINGLE: u32 = Field::Unused.bit() - 1;

struct Line {
    number: usize,
    text: String,
    /// The length of what comes before its first label.
    lead: usize,
    fields: u32,
    ends_in_prose: bool,
    /// Its bullet or heading mark.
    mark: Option<char>,
    /// Whether a blank line comes before it.
    apart: bool,
}

impl Line {
    fn new(number: usize, text: &str, mark: Option<char>, apart: bool) -> Self {
        let (lead, entries) = entries(text);
        let fields = entries.iter().fold(0, |fields, entry| fields | entry.field.bit()) & !Field::Stray.bit();
        let ends_in_prose = entries.last().is_none_or(|entry| entry.field.is_prose());
        Self { number, text: text.into(), lead: lead.len(), fields, ends_in_prose, mark, apart }
    }

    fn lead(&self) -> &str {
        self.text[..self.lead].trim_end()
    }

    /// Whether it opens with what could be a name, and not the tail of a wrapped line.
    fn is_named(&self) -> bool {
        let lead = self.lead();
        lead.starts_with(|first: char| first.is_alphanumeric() || first == '"')
            && lead.contains(|letter: char| letter.is_alphabetic() || letter == '"')
            && lead.matches(')').count() <= lead.matches('(').count()
    }

    /// Whether it is plainly "Name: figures".
    fn is_announced(&self) -> bool {
        self.lead().ends_with(':') && (self.fields & SINGLE).count_ones() >= 2 && self.is_named()
    }

    /// Whether it could be a name on a line of its own.
    fn is_title(&self) -> bool {
        let sentence =
            self.text.ends_with(['.', ',', ';', '!']) || self.text.contains(": ") || self.text.contains(". ");
        let short = self.text.split(' ').count() <= 6 && !sentence || after(&self.text, "name:").is_some();
        self.fields == 0 && self.is_named() && (short || self.mark == Some('#') && !sentence)
    }
}

fn scan(text: &mut dyn Iterator<Item = (usize, &str)>) -> Result<Vec<Line>, String> {
    let (mut lines, mut apart, mut armoured) = (Vec::new(), true, 0);
    for (number, line) in text {
        if is_rule(line) {
            apart = true;
            continue;
        }
        let (line, mark) = unmarked(line);
        // A spreadsheet puts quotation marks round a cell that holds a whole stat line.
        let inner = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
        let inner =
            inner.filter(|inner| !inner.replace("\"\"", "").contains('"')).map(|inner| inner.replace("\"\"", "\""));
        let tidied = tidy(inner.as_deref().unwrap_or(line));
        let text = tidied.trim_matches(['|', ' ']);
        // A paragraph may run one monster on from another.
        let (mut start, mut at, mut defined) = (0, 0, false);
        for sentence in text.split_inclusive(". ").filter(|sentence| sentence.len() < text.len()) {
            let part = Line::new(number, sentence, None, false);
            if defined && (part.fields & DEFINING).count_ones() > 1 && part.lead().ends_with([':', '(']) {
                lines.push(Line::new(number, text[start..at].trim_end(), mark, apart));
                start = at;
            }
            defined |= part.fields & DEFINING != 0;
            at += sentence.len();
        }
        let line = Line::new(number, &text[start..], mark, apart);
        armoured += usize::from(line.is_announced() && line.fields & DEFINING != 0);
        within(armoured, MOST_MONSTERS, "monsters at a time")?;
        lines.push(line);
        apart = false;
    }
    Ok(lines)
}

/// Where a monster begins, given the lines that end with its first armour class or hit dice.
fn start(lines: &[Line]) -> usize {
    let last = lines.len() - 1;
    if lines[last].is_named() {
        return last;
    }
    let near = || (0..last).rev().take(30);
    let heads = |index: &usize| {
        lines[*index].is_title() || lines[*index].fields != 0 && lines[*index].lead().ends_with([':', '('])
    };
    let capital = |index: &usize| !lines[*index].text.starts_with(char::is_lowercase) || lines[*index].apart;
    let title = near().filter(heads).find(capital).or_else(|| near().find(heads));
    // The line under a Markdown heading may be as short as a name.
    let marked = title.and_then(|title| title.checked_sub(1)).filter(|above| lines[*above].mark == Some('#'));
    let marked = marked
        .filter(|above| lines[above + 1].mark.is_none() && !lines[above + 1].apart && lines[above + 1].fields == 0);
    let labelled = || (0..=last).rev().take_while(|index| lines[*index].fields != 0);
    let untitled = || labelled().find(|index| lines[*index].apart).unwrap_or(last);
    marked.or(title).unwrap_or_else(untitled)
}

fn read_block(lines: &[Line], reading: &mut Reading) -> Result<(), String> {
    let fields = lines.iter().fold(0, |fields, line| fields | line.fields);
    // One figure in a sentence does not make a monster.
    let brief = |line: &Line| line.lead().ends_with(':') || line.is_named() && line.text.split(' ').count() <= 4;
    let enough = fields & DEFINING != 0 && (fields.count_ones() > 1 || lines.first().is_some_and(brief));
    let first = lines.iter().position(|line| line.fields != 0);
    let Some(first) = first.filter(|_| enough || lines[0].is_announced()) else {
        reading.unread.extend(lines.iter().map(|line| unread(line.number, &line.text)));
        return Ok(());
    };
    let (mut figures, mut specials) = (lines[first].text.clone(), Vec::<String>::new());
    let (mut joined, mut in_special) = (true, false);
    for (before, line) in lines[first..].iter().zip(&lines[first + 1..]) {
        let wraps = joined && !line.apart && line.mark.is_none() && is_wrapped(before, line);
        let named = line.text.split_once(": ").is_some_and(|(name, _)| name.split(' ').count() <= 4);
        let labelled =
            line.fields != 0 && line.lead == 0 && (named || joined && !line.apart || line.fields & SINGLE != 0);
        joined = true;
        if let Some(special) = specials.last_mut().filter(|_| in_special && wraps && !named) {
            special.extend([" ", &line.text]);
        } else if labelled || wraps && (!named || line.fields != 0) {
            figures.extend(["\n", &line.text]);
            in_special = false;
        } else if named && line.mark != Some('#') && (line.mark.is_some() || !line.apart) {
            specials.push(line.text.clone());
            in_special = true;
        } else {
            reading.unread.push(unread(line.number, &line.text));
            joined = false;
        }
    }
    let (lead, mut entries) = entries(&figures);
    let about = lines[..first].iter().skip(1).map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ");
    let lead = find_unlabelled(lead, &mut entries);
    let (heading, stray) = if first > 0 { (lines[0].text.as_str(), lead) } else { (lead, "") };
    entries.push(Entry { field: Field::Stray, label: "", value: stray });
    entries.push(Entry { field: Field::About, label: "", value: &about });
    entries.extend(specials.iter().map(|value| Entry { field: Field::Special, label: "", value }));
    let values: Vec<String> = entries.iter().map(|entry| unpunctuated(entry).replace('\n', " ")).collect();
    for (entry, value) in entries.iter_mut().zip(&values) {
        entry.value = value;
    }
    entries.retain(|entry| !entry.value.is_empty());
    reading.add(lines[0].number, heading, &entries)
}

/// Makes entries of "2+2 HD" and "bite 1d6", which trail after the name or another figure. Returns what is left of the lead.
fn find_unlabelled<'a>(lead: &'a str, entries: &mut Vec<Entry<'a>>) -> &'a str {
    let lacks = |field| entries.iter().all(|entry| entry.field != field);
    let (mut no_dice, mut no_attacks) = (lacks(Field::HitDice), lacks(Field::Attacks));
    let mut found = Vec::new();
    let mut cut = |mut text: &'a str, is_lead: bool| {
        if let Some((before, last)) = bare(text).rsplit_once([',', ';', ':'])
            && let Some(value) = last.trim().strip_suffix("HD").filter(|value| no_dice && starts_with_digit(value))
        {
            found.push(Entry { field: Field::HitDice, label: "HD", value });
            (text, no_dice) = (before, false);
        }
        let is_blow = |clause: &str| {
            let is_damage = |word: &str| word.contains('d') && dice(word).is_some();
            clause.split([' ', '(', ')', ',']).skip(1).any(is_damage) && !clause.contains("hp")
        };
        if let [(_, figure), (_, next), ..] = parts(bare(text), &[",", ";"])[..]
            && no_attacks
            && !is_lead
            && is_blow(next)
            && let Some(value) = bare(text).strip_prefix(figure)
        {
            found.push(Entry { field: Field::Attacks, label: "", value });
            (text, no_attacks) = (figure, false);
        }
        text
    };
    let lead = cut(lead, true);
    for entry in entries.iter_mut().filter(|entry| entry.field.bit() <= Field::Move.bit()) {
        entry.value = cut(entry.value, false);
    }
    entries.extend(found);
    lead
}

fn unpunctuated<'a>(entry: &Entry<'a>) -> &'a str {
    if entry.field == Field::About { entry.value.trim() } else { bare(entry.value) }
}

fn is_wrapped(before: &Line, line: &Line) -> bool {
    let unfinished = before.text.ends_with([',', ';', ':', '(', '/', '-', '+'])
        || before.text.matches('(').count() > before.text.matches(')').count();
    let runs_on =
        before.ends_in_prose && !line.is_title() || !line.text.starts_with(char::is_uppercase) || line.text.len() < 3;
    let awaited =
        || entries(&before.text).1.last().is_some_and(|entry| entry.value.is_empty() && !entry.label.is_empty());
    unfinished
        || !before.text.ends_with('.')
            && (runs_on || line.fields != 0 || line.text.ends_with('.') && !line.text.contains(' ') || awaited())
}

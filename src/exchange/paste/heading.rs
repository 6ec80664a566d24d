//! The words before a stat line: "3 Crypt Apes", "Rust Crows (8)", "Gate Wardens (Ftr1)".

use super::monsters::ReadMonster;
use super::pasted::cited;
use super::wording::{after, bare, dice, exact, is_any, leading_dice, number, unsealed};
use crate::dice::Roll;
use crate::words::plural;

/// Sets the name, plural and number. Returns the level, if the heading gives a class and level.
pub(super) fn read_heading(heading: &str, given_plural: Option<&str>, read: &mut ReadMonster) -> Option<u8> {
    let heading = after(heading, "name:").unwrap_or(heading).trim_end_matches(['(', '[', ' ', '-', '\n']);
    let (mut name, mut level) = (bare(heading), None);
    // A module leads up to its monsters with a room number or a description. "St. " ends neither.
    if let Some((before, last)) =
        name.rsplit_once(". ").or_else(|| name.split_once(") ").filter(|(key, _)| !key.contains('(')))
        && (before.len() > 4 || before.contains(|letter: char| letter.is_ascii_digit()))
    {
        read.remark(format!("{} before the name was left out.", cited(before)));
        name = last;
    }
    if let Some((roll, rest)) = leading_dice(name)
        && let Some(rest) = after(rest, " x ").or(after(rest, "x ")).or(rest.strip_prefix(' '))
    {
        read.set_number(roll);
        name = rest;
    } else if let Some((word, rest)) = name.split_once(' ')
        && let Some(index) = NUMBERS.split('|').position(|number| number.eq_ignore_ascii_case(word))
        && singular(rest).is_some()
    {
        (read.number, name) = (Some(index as u32 + 2), rest);
    }
    if let Some((rest, times)) = name.rsplit_once(" x")
        && let Some((count @ 1.., "")) = number(times.trim_start())
    {
        (read.number, name) = (Some(count.unsigned_abs()), rest);
    }
    for _ in 0..2 {
        let Some((before, inside)) = name.strip_suffix(')').and_then(|name| name.rsplit_once('(')) else { break };
        match (dice(inside.trim_start_matches('x')), class_level(inside)) {
            (_, Some(found)) => level = Some(found),
            (Some(roll), _) => read.set_number(roll),
            _ => break,
        }
        name = before.trim_end();
    }
    set_name(name.trim(), given_plural, read);
    level
}

const NUMBERS: &str = "two|three|four|five|six|seven|eight|nine|ten|eleven|twelve";

impl ReadMonster {
    /// A plain number is how many there are; dice are the number appearing.
    pub(super) fn set_number(&mut self, roll: Roll) {
        if roll.count == 0 {
            self.number = u32::try_from(roll.low()).ok();
        } else {
            self.monster.appearing = roll;
            self.remark(format!("{roll} was taken as the number appearing."));
        }
    }
}

fn set_name(written: &str, given_plural: Option<&str>, read: &mut ReadMonster) {
    let quoted = exact(written);
    let mut name = quoted.clone().unwrap_or_else(|| unsealed(written));
    let mut many = given_plural.map(|given| exact(given).unwrap_or_else(|| unsealed(given)));
    if written.is_empty() {
        name = "Unnamed monster".into();
        read.remark("No name was given.".into());
    } else if quoted.is_none()
        && many.is_none()
        && read.number != Some(1)
        && let Some(one) = singular(&name)
    {
        read.remark(format!("{} was taken as the plural of {}.", cited(&name), cited(&one)));
        many = Some(std::mem::replace(&mut name, one));
    }
    read.monster.plural = many.unwrap_or_else(|| plural(&name));
    read.monster.name = name;
}

/// The level in "Ftr1", "MU 3" or "level 2 fighter".
fn class_level(text: &str) -> Option<u8> {
    const CLASSES: &str = "f|ftr|fighter|fighting-man|fm|mu|m-u|m|magic-user|mage|wizard|c|cl|clr|cleric|t|th|thf|thief|\
        e|elf|dwarf|pal|paladin|rgr|ranger|level|lvl";
    let (before, rest) = text.split_at(text.find(|letter: char| letter.is_ascii_digit())?);
    let (level, rest) = number(rest)?;
    let class = if before.is_empty() { rest.rsplit([' ', '-']).next()? } else { before.trim() };
    u8::try_from(level).ok().filter(|level| *level <= 100 && is_any(class, CLASSES))
}

/// Plural endings and their singulars. The first that fits decides, and one that is its own singular is no plural.
#[rustfmt::skip]
const ENDINGS: &[(&str, &str)] = &[
    ("ss", "ss"), ("us", "us"), ("is", "is"), ("ops", "ops"), ("os", "os"), ("'s", "'s"), (" gas", " gas"),
    ("amen", "amen"), ("imen", "imen"), ("domen", "domen"), ("men", "man"), ("mice", "mouse"),
    ("teeth", "tooth"), ("feet", "foot"), ("lves", "lf"), ("rves", "rf"), ("ieves", "ief"), ("ooves", "oof"),
    ("knives", "knife"), ("staves", "staff"), ("zombies", "zombie"), ("ixies", "ixie"), ("brownies", "brownie"),
    ("kelpies", "kelpie"), ("faeries", "faerie"), ("genies", "genie"), ("kyries", "kyrie"), ("ies", "y"),
    ("sses", "ss"), ("ches", "ch"), ("shes", "sh"), ("axes", "axe"), ("xes", "x"), ("heroes", "hero"),
    ("puses", "pus"), ("s", ""),
];

/// The singular of a name that looks plural. In "Rats, giant" and "Hounds of Hell" the first word is the one to change.
pub(super) fn singular(name: &str) -> Option<String> {
    let lower = name.to_ascii_lowercase();
    let end = [",", " (", " of ", "-at-"].iter().filter_map(|mark| lower.find(mark)).min().unwrap_or(name.len());
    let noun = &lower[..end];
    let (many, one) = ENDINGS.iter().find(|(many, _)| noun.ends_with(many))?;
    let shared = many.bytes().zip(one.bytes()).take_while(|(a, b)| a == b).count();
    let ending = if name[..end].ends_with(char::is_uppercase) { one.to_ascii_uppercase() } else { one.to_string() };
    (many != one && end > 2).then(|| [&name[..end - many.len() + shared], &ending[shared..], &name[end..]].concat())
}

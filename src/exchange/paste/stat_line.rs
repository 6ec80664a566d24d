//! Writing monsters as stat lines and as CSV.

use super::monsters::TOTALS;
use super::wording::{is_any, quoted};
use super::{read_monsters, to_csv};
use crate::Named;
use crate::dice::Roll;
use crate::named::is_default;
use crate::rules::Alignment;
use crate::rules::bestiary::{Attack, Monster, Reminder};
use crate::words::plural;

/// One readable line that [`read_monsters`] reads back to the same figures. What is at its default is left out.
///
/// It does not carry the id, edition, 1974 attacks, band, title or description.
pub fn stat_line(monster: &Monster) -> String {
    line(&cells(monster))
}

/// A sheet of monsters, one to a row, that carries what [`stat_line`] does.
pub fn monsters_csv(monsters: &[&Monster]) -> String {
    let header = COLUMNS.map(String::from).to_vec();
    to_csv(&[header].into_iter().chain(monsters.iter().map(|monster| cells(monster).to_vec())).collect::<Vec<_>>())
}

#[rustfmt::skip]
const COLUMNS: [&str; 18] = [
    "Name", "AC", "MV", "HD", "Fixed hp", "Atk", "AL", "Kind", "Mind", "Size", "NA", "Lair", "TT", "AD&D treasure",
    "XP bonuses", "Plural", "SA", "Notes",
];
type Cells = [String; COLUMNS.len()];

fn line(cells: &Cells) -> String {
    let entries = COLUMNS.iter().zip(cells).skip(1).filter(|(_, cell)| !cell.is_empty());
    format!("{}: {}", cells[0], entries.map(|(label, cell)| format!("{label} {cell}")).collect::<Vec<_>>().join(", "))
}

/// Names go bare unless they would be misread, and only the reader can say whether they would.
fn cells(monster: &Monster) -> Cells {
    let reads_back = |cells: &Cells| {
        let same = |read: &Monster| {
            (&read.name, &read.plural, &read.attacks) == (&monster.name, &monster.plural, &monster.attacks)
        };
        read_monsters(&line(cells)).is_ok_and(|pasted| matches!(&pasted.found[..], [read] if same(&read.monster)))
    };
    let mut plainer =
        [(false, false), (true, false), (false, true)].into_iter().map(|(name, blows)| written(monster, name, blows));
    plainer.find(reads_back).unwrap_or_else(|| written(monster, true, true))
}

fn written(monster: &Monster, quote_name: bool, quote_attacks: bool) -> Cells {
    let unless = |usual: bool, text: &dyn ToString| if usual { String::new() } else { text.to_string() };
    let or_none = |text: String| if text.is_empty() { "none".into() } else { text };
    let name = |name: &str| if quote_name || !is_plain(name) { quoted(name) } else { name.into() };
    // Without the mark, a figure this high would be read as feet.
    let inches = |speed: u8| format!("{speed}{}", unless(speed < 60, &"″"));
    let moves = [(monster.flies, "fly"), (monster.swims, "swim")]
        .map(|(speed, way)| unless(speed == 0, &format!(", {way} {}", inches(speed))));
    let attacks = monster.attacks.iter().enumerate().map(|(index, blow)| {
        unless(index == 0, &if blow.instead { " or " } else { ", " }) + &attack(blow, quote_attacks)
    });
    let sides: Vec<&str> = monster.alignments.iter().map(|side| side.name()).collect();
    [
        name(&monster.name),
        format!("{}{}", monster.armour_class, unless(monster.armour_class <= 10, &" descending")),
        inches(monster.moves) + &moves.concat(),
        monster.hit_dice.to_string(),
        unless(monster.hit_points == Roll::ZERO, &monster.hit_points),
        or_none(attacks.collect()),
        unless(monster.alignments == [Alignment::Neutrality], &or_none(sides.join("/"))),
        unless(is_default(&monster.kind), &monster.kind.id()),
        unless(is_default(&monster.mind), &monster.mind.id()),
        unless(!monster.large, &"large"),
        unless(monster.appearing == Roll::ZERO, &monster.appearing),
        unless(monster.lair == 0, &format!("{}%", monster.lair)),
        monster.treasure.map_or(String::new(), |treasure| treasure.to_string()),
        unless(monster.advanced_treasure.is_empty(), &quoted(&monster.advanced_treasure)),
        unless(monster.bonuses == 0, &monster.bonuses),
        unless(monster.plural == plural(&monster.name), &name(&monster.plural)),
        monster.abilities.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "),
        monster.reminders.iter().map(reminder).collect::<Vec<_>>().join("; "),
    ]
}

/// Whether a name is free of the marks that could change how the lines round it are read.
fn is_plain(name: &str) -> bool {
    !is_any(name, TOTALS)
        && name.starts_with(char::is_alphabetic)
        && name.ends_with(|last: char| last.is_alphanumeric() || last == ')')
        && name.chars().all(|letter| letter.is_alphanumeric() || " '-,()".contains(letter))
}

fn attack(attack: &Attack, quote: bool) -> String {
    let label = match attack.count {
        _ if !quote && is_plain(&attack.name) => attack.label(),
        1 => quoted(&attack.name),
        count => format!("{count} x {}", quoted(&attack.name)),
    };
    let effect = attack.effect.map_or(String::new(), |effect| format!(" plus {effect}"));
    format!("{label} ({}{effect})", attack.damage)
}

fn reminder(reminder: &Reminder) -> String {
    let moment = (!is_default(&reminder.moment)).then(|| reminder.moment.id().to_string());
    let dice = (reminder.dice != Roll::ZERO).then(|| reminder.dice.to_string());
    let uses = (reminder.uses > 0).then(|| format!("uses={}", reminder.uses));
    let effects = reminder.effects.iter().map(ToString::to_string);
    let details = moment.into_iter().chain(dice).chain(uses).chain(effects).collect::<Vec<_>>().join(", ");
    let details = if details.is_empty() { details } else { format!(" ({details})") };
    format!("{}{details} {}", quoted(&reminder.name), quoted(&reminder.text))
}

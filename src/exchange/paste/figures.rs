//! Turning labelled text into a monster's figures.

use super::attacks::read_attacks;
use super::heading::read_heading;
use super::labels::{Entry, Field};
use super::monsters::ReadMonster;
use super::movement::read_move;
use super::pasted::cited;
use super::sheet::{date_report, is_date};
use super::specials::read_special;
use super::wording::{after, bare, exact, is_any, is_nothing, leading_dice, number, unsealed, words};
use crate::Named;
use crate::dice::Roll;
use crate::rules::Alignment::{self, Chaos, Law, Neutrality};
use crate::rules::bestiary::{HitDice, Kind, Mind, Monster};
use crate::rules::treasure::TreasureType;
use crate::words::listed;

/// The monster that a heading and its entries describe.
pub(super) fn read_figures(heading: &str, entries: &[Entry]) -> ReadMonster {
    let mut read = ReadMonster {
        monster: Monster::new(""),
        number: None,
        hit_points: Vec::new(),
        remarks: Vec::new(),
        ascending: None,
    };
    let value = |field| entries.iter().find(|entry| entry.field == field).map(|entry| entry.value);
    let has = |field| value(field).is_some();
    let level = read_heading(heading, value(Field::Plural), &mut read);
    let modern = has(Field::Initiative) || has(Field::AttackBonus) && !has(Field::Thac0);
    let armour = value(Field::ArmourClass).is_some_and(|text| read_armour(text, modern, &mut read).is_some())
        || value(Field::Ascending).is_some_and(|text| read_armour(text, true, &mut read).is_some());

    let (mut given, mut unused) = (0, Vec::new());
    for entry in entries {
        let whole = || cited(&format!("{} {}", entry.label, entry.value));
        let understood = match entry.field {
            Field::Name | Field::Plural | Field::Attacks | Field::Damage => true,
            Field::ArmourClass | Field::Ascending => armour,
            Field::Unused | Field::Initiative | Field::AttackBonus | Field::Thac0 => {
                unused.extend((!is_nothing(entry.value)).then(whole));
                true
            }
            _ if is_date(entry.value) => {
                read.remark(date_report(&format!("figure for {}", cited(entry.label)), entry.value));
                continue;
            }
            _ => read_entry(entry, &mut read).is_some(),
        };
        if understood {
            given |= entry.field.bit();
        } else {
            read.remark(format!("{} was not understood.", whole()));
        }
    }
    read_attacks(value(Field::Attacks), value(Field::Damage), &mut read);
    if !unused.is_empty() {
        read.remark(format!("Not used by these rules: {}.", listed(&unused)));
    }
    if !armour {
        read.remark("No armour class was read, so it is 9.".into());
    }
    fill_in(given, level, &mut read);
    read
}

impl ReadMonster {
    pub(super) fn remark(&mut self, remark: String) {
        self.remarks.push(remark);
    }

    /// Remarks on whatever is left over from a figure.
    pub(super) fn left_over(&mut self, rest: &str, figure: &str) {
        if rest.contains(|letter: char| letter.is_alphanumeric() || letter > '\u{ffff}') {
            self.remark(format!("{} in the {figure} was not understood.", cited(bare(rest))));
        }
    }
}

/// Names every default that stands in for a figure.
fn fill_in(given: u32, level: Option<u8>, read: &mut ReadMonster) {
    let lacks = |field: Field| given & field.bit() == 0;
    match level {
        Some(level) if lacks(Field::HitDice) => {
            read.monster.hit_dice = HitDice::whole(level.max(1));
            read.remark(format!("Level {level} was taken as hit dice {}; the class is not kept.", level.max(1)));
        }
        Some(level) => read.remark(format!("Its class and level {level} are not kept.")),
        None if lacks(Field::HitDice) => read.remark("No hit dice were read, so it has 1.".into()),
        None => {}
    }
    if lacks(Field::Move) {
        read.remark("No move was read, so it is 12.".into());
    }
    let defaults = [
        (lacks(Field::Alignment), "neutral"),
        (lacks(Field::Kind), "a fabulous creature"),
        (lacks(Field::Mind), "semi-intelligent"),
        (lacks(Field::Size), "no larger than a man"),
        (lacks(Field::Appearing) && read.monster.appearing == Roll::ZERO, "met alone"),
        (lacks(Field::Lair), "never in its lair"),
        (lacks(Field::Treasure) && lacks(Field::AdvancedTreasure), "without treasure"),
    ];
    let taken: Vec<String> = defaults.iter().filter(|(lacks, _)| *lacks).map(|(_, usual)| (*usual).into()).collect();
    if !taken.is_empty() {
        read.remark(format!("As nothing says otherwise, it is {}.", listed(&taken)));
    }
    if let Some(number) =
        read.number.filter(|number| read.hit_points.len() > 1 && *number as usize != read.hit_points.len())
    {
        read.remark(format!("There are {number} of them, but hit points for {}.", read.hit_points.len()));
    }
}

fn read_entry(entry: &Entry, read: &mut ReadMonster) -> Option<()> {
    let text = entry.value;
    match entry.field {
        Field::HitDice => read_hit_dice(text, read)?,
        Field::Move | Field::Fly | Field::Swim => read_move(entry.field, text, read)?,
        Field::Abilities | Field::Special | Field::Notes | Field::Resistance => read_special(entry, read),
        Field::Alignment => read.monster.alignments = alignments(text, read)?,
        Field::About => {
            read.monster.about.extend([if read.monster.about.is_empty() { "" } else { " " }, &unsealed(text)])
        }
        _ if is_nothing(text) => {}
        Field::HitPoints => read_hit_points(text, read)?,
        Field::Number => {
            let roll = roll(text, "number", read)?;
            read.set_number(roll);
        }
        Field::FixedHitPoints => read.monster.hit_points = roll(text, "hit points", read)?,
        Field::Appearing => read.monster.appearing = appearing(text, read)?,
        Field::Lair => {
            let (percent, rest) = number(text)?;
            let fraction = percent == 0 && rest.starts_with(['.', ',']);
            read.monster.lair = u8::try_from(percent).ok().filter(|percent| *percent <= 100 && !fraction)?;
            read.left_over(rest, "chance of the lair");
        }
        Field::Bonuses => read.monster.bonuses = text.parse().ok().filter(|bonuses| *bonuses <= 2)?,
        Field::Kind => read.monster.kind = Kind::from_id(text)?,
        Field::Mind => read.monster.mind = mind(text, read)?,
        Field::Size => {
            let size = words(text).next()?;
            read.monster.large = is_any(size, "l|large|h|huge|g|gargantuan|giant");
            (read.monster.large || is_any(size, "t|tiny|s|small|m|medium|man")).then_some(())?;
        }
        Field::Treasure => match TreasureType::from_id(&text.replace(" (", "-").replace(')', "")) {
            Some(treasure) => read.monster.treasure = Some(treasure),
            None => {
                read.monster.advanced_treasure = unsealed(text);
                read.remark(format!(
                    "Treasure {} is not a type from A to I, so it is shown and not rolled.",
                    cited(text)
                ));
            }
        },
        Field::AdvancedTreasure => read.monster.advanced_treasure = exact(text).unwrap_or_else(|| unsealed(text)),
        _ => return None,
    }
    Some(())
}

fn roll(text: &str, figure: &str, read: &mut ReadMonster) -> Option<Roll> {
    let (roll, rest) = leading_dice(text)?;
    read.left_over(rest, figure);
    Some(roll)
}

/// Later games give "1d6 (2d8)": the number in a dungeon, then outdoors.
fn appearing(text: &str, read: &mut ReadMonster) -> Option<Roll> {
    let (first, rest) = leading_dice(text)?;
    if let Some((outdoors, "")) = leading_dice(rest.trim_start_matches([' ', '(']).trim_end_matches(')'))
        .filter(|(roll, _)| rest.contains('(') && roll.high() > 0)
    {
        read.remark(format!("Of {}, the number appearing outdoors was taken: {outdoors}.", cited(text)));
        return Some(outdoors);
    }
    read.left_over(rest, "number appearing");
    Some(first)
}

fn read_armour(text: &str, modern: bool, read: &mut ReadMonster) -> Option<()> {
    let (first, rest) = number(text.trim_start_matches(['[', '+'])).filter(|(class, _)| (-99..=99).contains(class))?;
    let rest = rest.trim_start();
    // "6 [13]" gives both kinds, in either order.
    let other = rest.strip_prefix(['[', '(', '/']).and_then(|inner| number(inner.trim_start()));
    if let Some((second, rest)) = other.filter(|(second, _)| {
        (19 - first..=20 - first).contains(second) || rest.starts_with('[') && (first..99).contains(second)
    }) {
        read.monster.armour_class = first.min(second) as i8;
        read.left_over(rest, "armour class");
    } else if let Some(rest) = after(rest, "descending") {
        read.monster.armour_class = first as i8;
        read.left_over(rest, "armour class");
    } else {
        let ascending = first > 10 || modern && first > 0 || text.starts_with('[');
        let class = if ascending { 19 - first } else { first };
        if ascending {
            read.ascending = Some(first as i8);
            read.remark(format!("Armour class {first} looks ascending, so it was converted to {class}."));
        }
        read.monster.armour_class = class as i8;
        read.left_over(rest, "armour class");
    }
    Some(())
}

fn read_hit_dice(text: &str, read: &mut ReadMonster) -> Option<()> {
    let text = text.to_ascii_lowercase().replace(" to ", "-");
    let text = text.replace(" +", "+").replace("+ ", "+").replace(" -", "-").replace("- ", "-").replace("0,5", "0.5");
    let (written, rest) = text.split_at(text.find(|letter| !"0123456789+-/.d".contains(letter)).unwrap_or(text.len()));
    let written = written.trim_end_matches('.');
    let stars = rest.bytes().take_while(|letter| *letter == b'*').count();
    let mut rest = rest[stars..].trim_start();
    let points = ["hit points", "hit point", "hps", "hp", "points"].iter().find_map(|unit| rest.strip_prefix(unit));
    let half = HitDice::whole(0);
    let hit_dice = if let Some(after) = points {
        let (roll, _) = leading_dice(written).filter(|(roll, _)| roll.high() > 0)?;
        let dice = HitDice::whole(((roll.low() / 9 + roll.high() / 9).max(i32::from(roll.high() > 4))).min(100) as u8);
        read.remark(format!("It has {roll} hit points, and fights as hit dice {dice}."));
        (read.monster.hit_points, rest) = (roll, after);
        dice
    } else if is_any(written, "1/2|0.5|.5|0.50") {
        half
    } else if let Some(dice) = HitDice::parse(written.strip_suffix("+0").unwrap_or(written)) {
        if dice.dice == 1 && dice.most > 1 {
            read.remark(format!("Hit dice {dice} were taken as a range of dice, and not of hit points."));
        }
        dice
    } else {
        let dice = match leading_dice(written) {
            _ if is_any(written, "0|1/4|1/8|1/3|0.25") => half,
            Some((roll, "")) if roll.count == 1 && roll.sides <= 4 && roll.plus <= 0 => half,
            Some((roll, "")) if (1..=100).contains(&roll.count) && written.contains('d') => {
                let plus = i8::try_from(roll.plus).ok().filter(|plus| (-(roll.count as i8)..=100).contains(plus))?;
                HitDice { plus, ..HitDice::whole(roll.count as u8) }
            }
            _ => HitDice::parse(written.strip_suffix('+')?)?,
        };
        read.remark(format!("Hit dice {} were taken as {dice}.", cited(written)));
        dice
    };
    read.monster.hit_dice = hit_dice;
    if stars > 0 {
        read.monster.bonuses = stars.min(2) as u8;
        read.remark(format!("The stars on its hit dice were taken as experience bonuses: {}.", stars.min(2)));
    }
    // "(9hp)" and "(hp 9)".
    let inner = rest.trim_start_matches([' ', '(']);
    if !(inner.contains("hp") && read_hit_points(inner.trim_start_matches(['h', 'p', ':', ' ']), read).is_some()) {
        read.left_over(rest, "hit dice");
    }
    Some(())
}

fn read_hit_points(text: &str, read: &mut ReadMonster) -> Option<()> {
    if let Some((roll, rest)) = leading_dice(text).filter(|(roll, _)| roll.count > 0) {
        read.monster.hit_points = roll;
        read.remark(format!("Its hit points are rolled on {roll}, whatever its hit dice."));
        read.left_over(rest.trim_start().trim_start_matches("hp"), "hit points");
        return Some(());
    }
    let (mut rest, mut found) = (text, None);
    while let Some((points @ 1..=9999, tail)) = number(rest) {
        read.hit_points.push(points as i16);
        rest = tail.trim_start_matches([' ', ',', '/', ';', '&']);
        rest = ["and ", "each", "hp"].iter().find_map(|word| after(rest, word)).unwrap_or(rest);
        found = Some(());
    }
    found.inspect(|()| read.left_over(rest, "hit points"))
}

fn alignments(text: &str, read: &mut ReadMonster) -> Option<Vec<Alignment>> {
    let (mut sides, mut whole) = (Vec::new(), true);
    let lower = text.to_ascii_lowercase();
    let mut words = words(&lower).peekable();
    while let Some(word) = words.next() {
        let side = match word {
            "any" | "all" | "varies" | "variable" => return Some(Alignment::ALL.to_vec()),
            "none" => return Some(sides),
            "or" | "and" | "true" => continue,
            "l" | "law" | "lawful" | "lg" | "ln" | "le" => Some(Law),
            "n" | "neutral" | "neutrality" | "ng" | "ne" | "tn" | "unaligned" => Some(Neutrality),
            "c" | "chaos" | "chaotic" | "cg" | "cn" | "ce" => Some(Chaos),
            _ => None,
        };
        // In "chaotic neutral" the second word lies between good and evil.
        let two_axes = matches!(word, "lawful" | "chaotic") && lower.len() <= 16 && !lower.contains(['/', ',']);
        whole &= side.is_some() && word.len() != 2 && !(two_axes && words.next_if_eq(&"neutral").is_some());
        sides.extend(side.filter(|side| !sides.contains(side)));
    }
    if !whole && !sides.is_empty() {
        let names: Vec<&str> = sides.iter().map(|side| side.name()).collect();
        read.remark(format!("Alignment {} was taken as {}.", cited(text), names.join(" or ")));
    }
    (!sides.is_empty()).then_some(sides)
}

fn mind(text: &str, read: &mut ReadMonster) -> Option<Mind> {
    if let Some(mind) = Mind::ALL.iter().find(|mind| is_any(text, mind.id()) || is_any(text, mind.name())) {
        return Some(*mind);
    }
    let word = words(text).next()?;
    let grades = ["non|none", "animal|semi", "low|average|avg|very|high|highly|exceptional|genius|supra|godlike"];
    let mind = Mind::ALL[grades.iter().position(|grade| is_any(word, grade))?];
    read.remark(format!("Intelligence {} was taken as {mind}.", cited(text)));
    Some(mind)
}

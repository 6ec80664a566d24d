//! What the columns of a printed sheet say, as lines that a column or page may end between.

use ironspike::Named;
use ironspike::rules::Options;
use ironspike::rules::character::{Character, Class, Race, Skill, TURNING_ROWS, Turning};
use ironspike::rules::combat::Save;
use ironspike::rules::downtime::{self, HIRELINGS};
use ironspike::rules::equipment::{Item, money};
use ironspike::words::{capital, signed, thousands};

use crate::app::kit::*;
use crate::app::screens::stat_block::item_note;
use crate::app::state::campaign;

/// The most arrows, days or charges that get a box each.
const MOST_TICKED: u32 = 30;
/// A longer paragraph is cut into pieces, so that none is taller than a column.
const MOST_LETTERS: usize = 500;

pub fn of(character: &Character, options: Options) -> Vec<View> {
    let load = character.load(options);
    let (weight, limit) = (thousands(load.weight.total()), thousands(load.limit));
    let save = |&save: &Save| line(save.name(), "", &character.save(save, options).total().to_string());
    let skill = |&skill: &Skill| Some(line(skill.name(), "", &skill.odds(character.skill(skill, options)?.total())));
    let sections = [
        ("Attacks".into(), attacks(character, options)),
        ("Saving throws".into(), Save::ALL.iter().map(save).collect()),
        ("Skills".into(), Skill::ALL.iter().filter_map(skill).collect()),
        ("Turning undead, on 2d6".into(), turning(character)),
        ("Spells".into(), prepared(character)),
        ("In the book".into(), book(character)),
        (
            format!("Carried · {weight} of {limit} · moves {}′", load.moves.total() * 10),
            character.items.iter().flat_map(|item| carried(item, character)).collect(),
        ),
        ("Retainers".into(), retainers(character)),
        (
            format!("Hirelings · {} a month", money(downtime::total(HIRELINGS, &character.hirelings))),
            hirelings(character),
        ),
        ("Notes".into(), notes(character)),
    ];
    let mut all = Vec::new();
    for (title, lines) in sections {
        // A heading is part of its first line, so that it never ends a column.
        let mut title = Some(heading(&title));
        all.extend(lines.into_iter().map(|line| div!["printed"; title.take(), line]));
    }
    all
}

pub fn boxes(count: i64) -> View {
    div!["boxes"; each(0..count.clamp(0, 100), |_| span("", ""))]
}

fn line(title: &str, note: &str, end: &str) -> View {
    row(title, note, strong(end))
}

fn paragraphs(class: &'static str, text: &str) -> Vec<View> {
    let mut pieces = Vec::new();
    for mut rest in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        while let Some((most, _)) = rest.char_indices().nth(MOST_LETTERS) {
            let (piece, after) = rest.split_at(rest[..most].rfind(' ').map_or(most, |space| space + 1));
            pieces.push(leaf("P", class, piece));
            rest = after;
        }
        pieces.push(leaf("P", class, rest));
    }
    pieces
}

fn attacks(character: &Character, options: Options) -> Vec<View> {
    let mut lines = Vec::new();
    for weapon in character.weapons(options) {
        let range = if weapon.range > 0 { format!(", range {}″", weapon.range) } else { String::new() };
        let note = format!("{} to hit{range}", signed(weapon.to_hit.total()));
        lines.push(line(&weapon.item.title(), &note, &format!("{} / {}", weapon.damage[0], weapon.damage[1])));
    }
    let cells = |title: &str, cell: &dyn Fn(i32) -> i32| {
        let cells = (2..=9).rev().map(|class| span("", &cell(class).to_string()));
        div!["matrix"; span("", title), cells.collect::<Vec<_>>()]
    };
    lines.push(views![cells("AC", &|class| class), cells("Roll", &|class| character.needs(class, options).max(1))]);
    lines
}

fn turning(character: &Character) -> Vec<View> {
    let level = character.turning_level();
    let cells = (1..).zip(TURNING_ROWS).map(|(row, undead)| (undead, Turning::of(level, row)));
    let turned = cells.filter(|(_, cell)| level > 0 && *cell != Turning::NoEffect);
    turned.map(|(undead, cell)| line(undead, "", &cell.to_string())).collect()
}

fn prepared(character: &Character) -> Vec<View> {
    let pairs = character.prepared.chunks(2);
    pairs.map(|pair| div!["ticks"; each(pair, |spell| div![""; boxes(1), spell.name()])]).collect()
}

fn book(character: &Character) -> Vec<View> {
    let mut text = String::new();
    for &class in Class::ALL {
        for level in 0..=character.book.iter().map(|spell| spell.1).max().unwrap_or(0) {
            let spells = character.book.iter().filter(|spell| (spell.0, spell.1) == (class, level));
            let names: Vec<&str> = spells.map(|spell| spell.2.as_str()).collect();
            if !names.is_empty() {
                text += &format!("{} {level}: {}.\n", capital(class.name()), names.join(", "));
            }
        }
    }
    paragraphs("", &text)
}

fn carried(item: &Item, owner: &Character) -> Vec<View> {
    let ticked = item.charges.map(u32::from).or((item.ware().bundle > 1).then_some(item.count));
    let end = match ticked {
        Some(count @ 1..=MOST_TICKED) => boxes(count.into()),
        _ if item.load() > 0 => thousands(item.load() as i64).view(),
        _ => nothing(),
    };
    let worked: String =
        item.effects.iter().filter(|_| item.note.is_empty()).map(|effect| effect.sentence() + " ").collect();
    let mut effects = paragraphs("effect", &(worked + &item_note(item))).into_iter();
    let first = views![row(&item.label(), &owner.whereabouts(item), end), effects.next()];
    std::iter::once(first).chain(effects).collect()
}

fn retainers(master: &Character) -> Vec<View> {
    let retainer = |retainer: &std::rc::Rc<Character>| {
        let wage = retainer.service.as_ref().map_or(0, |service| service.wage);
        line(&retainer.name, &retainer.calling(), &format!("{} gp a month", thousands(wage)))
    };
    campaign().retainers(&master.id).iter().map(retainer).collect()
}

fn hirelings(master: &Character) -> Vec<View> {
    let hired = |(id, count): &(String, u32)| {
        let (_, name, _) = HIRELINGS.iter().find(|line| line.0 == id)?;
        Some(line(name, "", &thousands(*count)))
    };
    master.hirelings.iter().filter_map(hired).collect()
}

fn notes(character: &Character) -> Vec<View> {
    let gifts = if character.race == Race::Man { "" } else { character.race.summary() };
    let afflictions: String = character.afflictions.iter().map(|(affliction, _)| format!("{affliction}.\n")).collect();
    paragraphs("", &format!("Speaks {}. {gifts}\n{afflictions}{}", character.tongues(), character.notes))
}

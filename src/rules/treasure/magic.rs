//! Choosing magic items, and whether they survive.

use super::find::Find;
use super::maps;
use super::tables::{ARMS, CATEGORIES, MAGIC_OR_MAP, MISCELLANEOUS, in_force, table};
use crate::Named;
use crate::dice::{Dice, RollId};
use crate::named::named;
use crate::rules::effects::Power;
use crate::rules::equipment::{Item, Use};
use crate::rules::{Options, Ruling};
use crate::words::{listed, lower};

named! {
    /// What sort of magic item to roll.
    Category {
        Any = "any", "Magic item or map";
        Magic = "magic", "Magic item";
        Sword = "sword", "Sword";
        Armour = "armour", "Armour";
        Shield = "shield", "Shield";
        ArmourOrShield = "armour-or-shield", "Armour or shield";
        Weapon = "weapon", "Other weapon";
        Potion = "potion", "Potion";
        Scroll = "scroll", "Scroll";
        Ring = "ring", "Ring";
        Wand = "wand", "Wand or staff";
        Miscellaneous = "miscellaneous", "Miscellaneous magic";
        Map = "map", "Map";
        Arms = "arms", "Sword, armour or other weapon";
        NoWeapon = "no-weapon", "Magic item or map (no weapons)";
        NoSword = "no-sword", "Magic item (no swords)";
    }
}

/// So many rolls in each of some categories.
pub(super) type Lots = &'static [(u8, Category)];

/// Stops dice that always fall the same way from rerolling for ever.
const MOST_TRIES: usize = 100;

pub(super) fn roll_lots(lots: Lots, options: Options, dice: &mut dyn Dice) -> Vec<Item> {
    let mut found = Vec::new();
    for &(count, category) in lots {
        for _ in 0..count {
            found.append(&mut magic_item(category, options, dice));
        }
    }
    found
}

/// "3 × magic item and 1 potion".
pub(super) fn word_lots(lots: Lots) -> String {
    let word = |&(count, category): &(u8, Category)| {
        format!("{count}{} {}", if count == 1 { "" } else { " ×" }, lower(category.name()))
    };
    listed(&lots.iter().map(word).collect::<Vec<_>>())
}

/// Rolls one find, rerolling results outside the category. Armour may come with a shield, and a map with magic.
pub fn magic_item(category: Category, options: Options, dice: &mut dyn Dice) -> Vec<Item> {
    dice.within(const { RollId::new("magic-item") }.of(category.id()), |dice| roll_find(category, options, dice))
}

fn roll_find(category: Category, options: Options, dice: &mut dyn Dice) -> Vec<Item> {
    use Category::*;
    let barred: &[Category] = match category {
        NoWeapon => &[Sword, Weapon],
        NoSword => &[Sword],
        _ => &[],
    };
    let category = match category {
        Any | NoWeapon => *MAGIC_OR_MAP.roll(dice),
        NoSword => Magic,
        Arms => *ARMS.roll(dice),
        _ => category,
    };
    if category == Map {
        return maps::map(options, dice);
    }
    for _ in 0..MOST_TRIES {
        let category = if category == Magic { *CATEGORIES.roll(dice) } else { category };
        if barred.contains(&category) {
            dice.tell(&|| format!("{category}: roll again"));
            continue;
        }
        let find = table(category, options).unwrap_or_else(|| MISCELLANEOUS.roll(dice).0).roll(dice);
        let mut found = find.make(options, dice);
        if matches!(category, Armour | Shield) {
            found.retain(|item| (item.kind == "shield") == (category == Shield));
        }
        if !found.is_empty() {
            return found;
        }
        dice.tell(&|| format!("{find}: roll again"));
    }
    Vec::new()
}

/// One sample of each magic item of the tables in force: middling charges, no sword's mind and no spells.
pub fn items(options: Options) -> Vec<Item> {
    let mut seen: Vec<&Find> = Vec::new();
    for (_, _, find) in in_force(options.has(Ruling::BookletsOnly)).flat_map(|table| table.rows.iter()) {
        if !seen.iter().any(|other| (other.name, other.kind, other.plus) == (find.name, find.kind, find.plus)) {
            seen.push(find);
        }
    }
    seen.into_iter().map(Find::sample).collect()
}

/// One of the [`items`] with its details rolled: a scroll's spells, a sword's mind, charges and numbers.
pub fn detailed(sample: &Item, options: Options, dice: &mut dyn Dice) -> Option<Item> {
    let is_it = |find: &Find| (find.name, find.kind, find.plus) == (&*sample.name, &*sample.kind, sample.plus);
    // Scrolls of different lengths share a name, so each row counts as often as its table gives it.
    let rows = in_force(options.has(Ruling::BookletsOnly)).flat_map(|table| table.rows.iter());
    let faces: Vec<&Find> =
        rows.filter(|row| is_it(&row.2)).flat_map(|(low, high, find)| (*low..=*high).map(move |_| find)).collect();
    dice.within(const { RollId::new("chosen-item") }, |dice| {
        faces.get(dice.index(faces.len()))?.make_as_chosen(options, dice)
    })
}

/// The d20 score for an item to survive fire or lightning; 21 if it cannot.
///
/// Wands of fire balls and lightning bolts and the ring of fire resistance need 2 more against the element that is
/// not their own. The figures for arms and armour are unconfirmed, and stop at +3 as the booklet's do.
pub fn item_save(item: &Item) -> i32 {
    let is = |name: &str| item.listed_as().eq_ignore_ascii_case(name);
    match item.ware().used {
        _ if !item.magic => 21,
        _ if is("Staff of power") || is("Ring of fire resistance") => 10,
        _ if is("Staff of wizardry") || item.kind == "ring" && item.gives(Power::ArmourBonus) => 12,
        _ if is("Wand of fire balls") || is("Wand of lightning bolts") => 14,
        Use::Weapon(_) | Use::Shot(..) | Use::Armour(_) | Use::Shield => 16 - 2 * i32::from(item.plus.clamp(1, 3)),
        _ => 21,
    }
}

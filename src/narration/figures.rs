//! Creatures' figures in words, which a page, a card, a key and an export all share.

use std::rc::Rc;

use crate::Named;
use crate::rules::bestiary::{self, AGES, Attack, HitDice, Kind, Monster, Power, Reminder};
use crate::rules::character::{Character, Class};
use crate::rules::encounter::{Encounter, Group, Site, Source};
use crate::rules::equipment::Item;
use crate::rules::magic::Prepared;
use crate::rules::{Options, treasure};
use crate::words::{capital, counted, listed, lower, signed, span, thousands};

/// Past this many, hit points are tallied.
const MOST_LISTED: usize = 20;

/// One group of an encounter, written out in full.
#[derive(Clone, Debug, PartialEq)]
pub struct Troop {
    /// "4 orcs (guards, asleep)".
    pub who: String,
    /// The figures and rules that they share.
    pub figures: String,
    /// For each character, their name and calling, and their own figures.
    pub people: Vec<(String, String)>,
}

/// All that it takes to run an encounter's creatures from paper. A reminder is given once.
pub fn troops(encounter: &Encounter, options: Options) -> Vec<Troop> {
    let mut told: Vec<&Reminder> = Vec::new();
    let mut troops = Vec::new();
    for group in &encounter.groups {
        let mut sentences = Vec::new();
        if group.people.is_empty() {
            sentences.push(stat_line(
                &group.monster,
                [&group.hit_points, &group.full_hit_points()],
                encounter.site,
                options,
            ));
        }
        for reminder in &group.monster.reminders {
            if !told.contains(&reminder) {
                told.push(reminder);
                sentences.push(judgement(reminder));
            }
        }
        let people = group.people.iter().zip(&group.hit_points).map(|(person, &hit_points)| {
            (format!("{}, {}", person.name, person.calling()), stranger(person, hit_points, encounter.site, options))
        });
        troops.push(Troop { who: who(group), figures: sentences.join(" "), people: people.collect() });
    }
    troops
}

fn who(group: &Group) -> String {
    let mut parts = Vec::from_iter((!group.role.is_empty()).then_some(&*group.role));
    parts.extend(group.asleep.then_some("asleep"));
    parts.extend(group.harmless.then_some("not fighting"));
    if parts.is_empty() { group.counted() } else { format!("{} ({})", group.counted(), parts.join(", ")) }
}

fn judgement(reminder: &Reminder) -> String {
    let dice = if reminder.dice.high() > 0 { format!(" ({})", reminder.dice) } else { String::new() };
    format!("{}{dice}: {}", reminder.name, reminder.text)
}

/// A character's figures, spells and magic items.
pub fn stranger(person: &Character, hit_points: i16, site: Site, options: Options) -> String {
    let mut text = stat_line(&person.as_monster(options), [&[hit_points]; 2], site, options);
    if !person.prepared.is_empty() {
        text += &format!(" Spells: {}.", prepared(person));
    }
    for item in person.items.iter().filter(|item| item.magic) {
        text += &format!(" {}", possession(item));
    }
    text
}

/// Semicolons, because some spells' names hold commas.
pub fn prepared(character: &Character) -> String {
    let name = |spell: &Prepared| format!("{}{}", spell.name(), if spell.cast { " (cast)" } else { "" });
    character.prepared.iter().map(name).collect::<Vec<_>>().join("; ")
}

/// "AC 6, HD 2, move 90′, bite 1d4; hp 7, 9." and then the rules that it fights by.
fn stat_line(monster: &Monster, [hit_points, full]: [&[i16]; 2], site: Site, options: Options) -> String {
    let line = format!(
        "AC {}, HD {}, move {}, {}; hp {}. {}",
        options.armour_class(monster.armour_class.into()),
        monster.hit_dice,
        moves(monster, site),
        blows(&monster.routine(options)),
        tally(hit_points),
        powers(monster, full, options),
    );
    line.trim_end().into()
}

/// "2 claws 1d3 and bite 1d6".
fn blows(routine: &[Attack]) -> String {
    let mut text = String::new();
    for attack in routine {
        if !text.is_empty() {
            text += if attack.instead { " or " } else { " and " };
        }
        text += &attack.label();
        if attack.damage.high() > 0 {
            text += &format!(" {}", attack.damage);
        }
    }
    if routine.is_empty() { "no blows".into() } else { text }
}

/// "3, 5, 2", or for a crowd how many have each figure: "12 × 1, 9 × 2".
fn tally(hit_points: &[i16]) -> String {
    if hit_points.len() <= MOST_LISTED {
        return hit_points.iter().map(|&points| thousands(points)).collect::<Vec<_>>().join(", ");
    }
    let mut counts: Vec<(i16, u32)> = Vec::new();
    for &points in hit_points {
        match counts.binary_search_by_key(&points, |count| count.0) {
            Ok(place) => counts[place].1 += 1,
            Err(place) => counts.insert(place, (points, 1)),
        }
    }
    counts.iter().map(|(points, count)| format!("{count} × {points}")).collect::<Vec<_>>().join(", ")
}

/// The rules that it fights by, besides its blows. If all those met have the same hit points, a breath has a figure.
pub fn powers(monster: &Monster, hit_points: &[i16], options: Options) -> String {
    let full = hit_points.first().filter(|first| hit_points.iter().all(|other| other == *first));
    let effect = |attack: &Attack| Some(format!("{}: {}", capital(&attack.name), lower(&attack.effect?.sentence())));
    let mut sentences: Vec<String> = monster.routine(options).iter().filter_map(effect).collect();
    let mut proofs = Vec::new();
    for &ability in monster.abilities.iter().filter(|ability| !ability.power.is_background()) {
        match ability.power {
            Power::Immune => proofs.push(ability.element.to_string()),
            Power::Turned => {}
            _ => sentences.push(full.map_or(ability, |&full| ability.at_hit_points(full)).sentence()),
        }
    }
    if !proofs.is_empty() {
        sentences.push(format!("Proof against {}.", listed(&proofs)));
    }
    if !monster.spells.is_empty() {
        let spells: Vec<&str> = monster.spells.iter().map(|spell| &*spell.2).collect();
        sentences.push(format!("Spells: {}.", spells.join("; ")));
    }
    sentences.join(" ")
}

/// Its moves at a site's scale: "90′, flies 240′" below ground and "90 yards" above.
pub fn moves(monster: &Monster, site: Site) -> String {
    let modes = [("", monster.moves), ("flies ", monster.flies), ("swims ", monster.swims)];
    let modes = modes.iter().filter(|(_, inches)| *inches > 0);
    let moves: Vec<String> = modes.map(|(mode, inches)| format!("{mode}{inches}0{}", unit(site))).collect();
    if moves.is_empty() { "none".into() } else { moves.join(", ") }
}

fn unit(site: Site) -> &'static str {
    if site.is_outdoors() { " yards" } else { "′" }
}

/// The moves of creatures who share a heading, from the slowest to the fastest if they differ.
pub fn moves_among(figures: &[Monster], site: Site) -> String {
    match (figures.first(), extremes(figures, |monster| monster.moves.into())) {
        (Some(first), [slowest, fastest]) if slowest == fastest => moves(first, site),
        (_, [slowest, fastest]) => format!("{}{}", span(slowest * 10, fastest * 10), unit(site)),
    }
}

/// Their armour class, from the best to the worst if they differ: "−3 to 2".
pub fn armour_among(figures: &[Monster], options: Options) -> String {
    let [best, worst] = extremes(figures, |monster| monster.armour_class.into());
    let text = options.armour_class(best);
    if best == worst { text } else { format!("{text} to {}", options.armour_class(worst)) }
}

fn extremes(figures: &[Monster], figure: fn(&Monster) -> i32) -> [i32; 2] {
    [figures.iter().map(figure).min(), figures.iter().map(figure).max()].map(Option::unwrap_or_default)
}

/// For a dragon or hydra not yet rolled, a title and the rows of a table of what it may turn out to be.
pub fn growth(monster: &Monster, options: Options) -> Option<(&'static str, Vec<Vec<String>>)> {
    if monster.ability(Power::Heads).is_some() {
        let has_range = monster.hit_dice.most > monster.hit_dice.dice;
        return has_range.then(|| ("By number of heads", by_heads(monster, options)));
    }
    let breathes = monster.abilities.iter().any(|ability| ability.wounds_by_hit_points());
    let title = if breathes { "Hit points and breath damage, by age" } else { "Hit points, by age" };
    monster.goes_by_age().then(|| (title, by_age(monster)))
}

fn by_heads(monster: &Monster, options: Options) -> Vec<Vec<String>> {
    let row = |heads: u8| {
        let one = Monster { hit_dice: HitDice::whole(heads), ..monster.clone() };
        vec![heads.to_string(), one.hit_point_dice(options).to_string(), blows(&one.routine(options))]
    };
    let head = ["Heads", "Hit points", "Attacks"].map(String::from).into();
    std::iter::once(head).chain((monster.hit_dice.dice..=monster.hit_dice.most).map(row)).collect()
}

fn by_age(monster: &Monster) -> Vec<Vec<String>> {
    let mut sizes = monster.sizes().to_vec();
    sizes.dedup();
    let head = std::iter::once("Age".into()).chain(sizes.iter().map(|size| format!("{size} hit dice"))).collect();
    let row = |age: u8| {
        let points = sizes.iter().map(|&size| monster.hit_points_at(size, age).to_string());
        std::iter::once(capital(AGES[usize::from(age) - 1])).chain(points).collect()
    };
    std::iter::once(head).chain(monster.ages().map(row)).collect()
}

/// Why an encounter has no treasure, where some would be looked for.
pub fn missing_treasure(encounter: &Encounter) -> Option<&'static str> {
    if !encounter.hoard.is_empty() {
        None
    } else if encounter.hoard_taken {
        Some("The treasure has been taken.")
    } else if matches!(encounter.request.source, Source::Hoard(_)) {
        Some("The dice gave no treasure at all.")
    } else {
        encounter.in_lair.then_some("The lair holds no treasure.")
    }
}

/// "Wand of cold: A cone of frost. 12 charges."
fn possession(item: &Item) -> String {
    let details = item_details(item, &[]);
    if details.is_empty() { format!("{}.", item.label()) } else { format!("{}: {details}", item.label()) }
}

/// What an item does, and whether its owner has yet to learn that.
pub fn item_details(item: &Item, own: &[Rc<Monster>]) -> String {
    let unknown = if item.unidentified { " Not yet identified." } else { "" };
    (item_note(item, own) + unknown).trim().into()
}

/// What an item does, in sentences. A special foe may be one of the referee's `own` monsters.
pub fn item_note(item: &Item, own: &[Rc<Monster>]) -> String {
    let mut parts = Vec::from_iter((!item.note.is_empty()).then(|| item.note.clone()));
    let is_news = |(foe, plus): &&(String, i8)| !treasure::foes_noted(&item.note).contains(&(foe, *plus));
    let foes = item.versus.iter().filter(is_news).map(|(foe, plus)| special_foe(foe, *plus, own));
    parts.extend(foes.filter(|foe| !item.note.contains(foe)).map(|foe| foe + "."));
    if !item.spells.is_empty() {
        let spells: Vec<&str> = item.spells.iter().map(|spell| &*spell.2).collect();
        parts.push(format!("Spells: {}.", spells.join("; ")));
    }
    if let Some(mind) = item.mind {
        parts.push(format!("Of {}, with intelligence {} and ego {}.", mind.alignment, mind.intelligence, mind.ego));
    }
    parts.extend(item.charges.map(|charges| counted(charges, "charge.", "charges.")));
    parts.extend(item.cursed.then(|| "Cursed.".into()));
    parts.join(" ")
}

/// "+3 against troll".
pub fn special_foe(id: &str, plus: i8, own: &[Rc<Monster>]) -> String {
    format!("{} against {}", signed(plus.into()), foe_name(id, own))
}

/// The name of the kind, class, monster or power that a weapon is made against.
pub fn foe_name(id: &str, own: &[Rc<Monster>]) -> String {
    let monster = bestiary::by_id(id).or(own.iter().map(Rc::as_ref).find(|monster| monster.id == id));
    let power = (id == Power::Reknit.id()).then_some("whatever regenerates as a troll does");
    let kind = Kind::from_id(id).map(Kind::name).or(Class::from_id(id).map(Class::name));
    let name = kind.or(monster.map(|monster| &*monster.name)).or(power);
    lower(name.unwrap_or("a monster of the referee's own"))
}

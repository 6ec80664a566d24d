//! Attack routines: "2 claws (1d3), bite (1d6 + poison)", or "#AT 3" with "D 1-3/1-3/1-6".

use super::heading::singular;
use super::monsters::ReadMonster;
use super::pasted::cited;
use super::sheet::{date_report, is_date};
use super::specials::{plain_ability, remind};
use super::wording::{after, bare, bracketed, exact, is_any, is_nothing, leading_dice, number, parts, unsealed};
use crate::dice::Roll;
use crate::rules::bestiary::{Ability, Attack, Moment};

/// Sets the routine from the attacks, the damage, both or neither.
pub(super) fn read_attacks(attacks: Option<&str>, damage: Option<&str>, read: &mut ReadMonster) {
    let mut undated = |text: Option<&'_ str>, what| {
        read.remarks.extend(text.filter(|text| is_date(text)).map(|text| date_report(what, text)));
        text.is_some_and(|text| !is_date(text))
    };
    let (has_attacks, has_damage) = (undated(attacks, "attacks"), undated(damage, "damage"));
    let attacks = attacks.filter(|_| has_attacks);
    if attacks.is_some_and(|text| is_nothing(text) || text == "0") {
        read.left_over(damage.filter(|text| !is_nothing(text)).unwrap_or_default(), "damage");
        return;
    }
    let mut blows = attacks.map_or(Vec::new(), |text| routine(text, read));
    let damages = damage.filter(|_| has_damage).map_or(Vec::new(), |text| damages(text, read));
    if blows.is_empty() {
        blows.push(Blow { count: damages.len().clamp(1, 255) as u8, ..Blow::default() });
        read.remark(format!("No attacks were read, so it has {}.", blows[0].count));
    }
    for blow in paired(blows, damages, read) {
        let name = blow.name.unwrap_or_else(|| "attack".into());
        if blow.damage.is_none() {
            read.remark(format!("No damage was read for {}, so it is 1d6.", cited(&name)));
        }
        let damage = blow.damage.unwrap_or(Roll::of(1, 6));
        let instead = blow.instead && !read.monster.attacks.is_empty();
        read.monster.attacks.push(Attack { count: blow.count, name, damage, effect: blow.effect, instead });
    }
}

/// As much of an attack as the text has given so far.
#[derive(Clone, Default, PartialEq)]
struct Blow {
    count: u8,
    name: Option<String>,
    damage: Option<Roll>,
    effect: Option<Ability>,
    instead: bool,
}

const CHOICES: [&str; 3] = [", or ", "; or ", " or "];

fn routine(text: &str, read: &mut ReadMonster) -> Vec<Blow> {
    if is_any(text, "3/2|5/2|1/2") {
        let count = if text.starts_with('5') { 2 } else { 1 };
        read.remark(format!("Attacks {} were taken as {count} a round.", cited(text)));
        return vec![Blow { count, ..Blow::default() }];
    }
    let text = opened(text);
    let mut blows: Vec<Blow> = Vec::new();
    for (mark, part) in parts(&text, &[", or ", "; or ", " or ", ", and ", ",", ";", "/", " and ", " & "]) {
        if let Some(blow) = blow(part, read) {
            blows.push(Blow { instead: CHOICES.contains(&mark), ..blow });
        }
    }
    blows
}

/// Drops the square brackets that group a routine, and parts attacks joined by a plus.
fn opened(text: &str) -> String {
    let mut opened = String::new();
    for (mark, part) in parts(&text.replace(['[', ']'], ""), &[" + "]) {
        let counted = number(part)
            .is_some_and(|(_, rest)| rest.strip_prefix(' ').is_some_and(|name| name.starts_with(char::is_alphabetic)));
        let another = counted || part.starts_with(char::is_alphabetic) && part.contains('(');
        opened.extend([if another && !mark.is_empty() { ", " } else { mark }, part]);
    }
    opened
}

fn blow(text: &str, read: &mut ReadMonster) -> Option<Blow> {
    let mut blow = Blow { count: 1, ..Blow::default() };
    let mut rest = text;
    if let Some((count, tail)) = number(text).filter(|(_, tail)| tail.is_empty() || tail.starts_with([' ', 'x', '('])) {
        let Ok(count @ 1..) = u8::try_from(count) else {
            read.left_over(text, "attacks");
            return None;
        };
        (blow.count, rest) = (count, after(tail.trim_start(), "x ").unwrap_or(tail).trim_start());
    }
    let (mut name, inside, tail) = bracketed(rest).unwrap_or((rest, "", ""));
    // What follows the name outside brackets: "claws x2", "bite +2 melee", "bite 1d6", "bite + poison".
    let starts_figure = |at: &usize| {
        let word = &name[*at..];
        (*at == 0 || name[..*at].ends_with(' '))
            && (word.starts_with(['+', '-'])
                || leading_dice(word.strip_prefix('x').unwrap_or(word).trim_start()).is_some())
    };
    let (head, mut figures) =
        name.split_at(name.char_indices().map(|(at, _)| at).find(starts_figure).unwrap_or(name.len()));
    name = bare(head).trim_end_matches(" for");
    if let Some((count @ 1..=255, rest)) = figures.strip_prefix('x').and_then(|times| number(times.trim_start())) {
        (blow.count, figures) = (count as u8, rest.trim_start());
    }
    if number(figures.trim_start_matches('+')).is_some() && figures.starts_with(['+', '-']) {
        read.remark(format!("The bonus {} to hit is not used: hit dice decide that.", cited(figures)));
        figures = "";
    }
    if !name.is_empty() {
        let one = || singular(name).filter(|_| blow.count > 1).unwrap_or_else(|| name.into());
        blow.name = Some(exact(name).unwrap_or_else(|| unsealed(&one())));
    }
    for text in [figures, inside, tail] {
        harm(text, &mut blow, read);
    }
    Some(blow)
}

/// Reads damage and what goes with it: "1d6 + poison".
fn harm(text: &str, blow: &mut Blow, read: &mut ReadMonster) {
    let mut rest = text;
    if let Some((damage, tail)) =
        leading_dice(text).filter(|(roll, _)| blow.damage.is_none() && (roll.count > 0 || !text.starts_with('+')))
    {
        if damage.count > 0 && !text[..text.len() - tail.len()].contains(['d', 'D']) {
            read.remark(format!("Damage {} was taken as {damage}.", cited(&text[..text.len() - tail.len()])));
        }
        (blow.damage, rest) = (Some(damage), tail);
    }
    let rest = bare(rest.trim_start_matches([' ', '+', '&']));
    let rest = rest.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(rest);
    let rest = after(rest, "plus ").or(after(rest, "and ")).unwrap_or(rest);
    if is_any(rest, "|each|damage|dmg|hp|points") {
        return;
    }
    if let Some(effect) = Ability::parse(rest) {
        blow.effect = Some(effect);
    } else if rest.starts_with(char::is_alphabetic)
        && after(rest, "or ").or(after(rest, "by ")).is_none()
        && !is_any(rest, "weapon")
    {
        remind(rest, Moment::Hit, read);
        match plain_ability(rest).filter(|ability| ability.power.is_on_hit()) {
            Some(effect) => {
                read.remark(format!("{} was taken to mean: {}", cited(rest), effect.sentence()));
                blow.effect = Some(effect);
            }
            None => read.remark(format!("{} in the attacks is kept as a reminder.", cited(rest))),
        }
    } else {
        read.left_over(rest, "attacks");
    }
}

fn damages(text: &str, read: &mut ReadMonster) -> Vec<Blow> {
    let mut damages: Vec<Blow> = Vec::new();
    for (mark, part) in parts(text, &[", or ", " or ", "/", ",", ";"]) {
        let mut blow = Blow { count: 1, instead: CHOICES.contains(&mark), ..Blow::default() };
        if blow.instead && leading_dice(part).is_none() {
            read.left_over(&format!("or {part}"), "damage");
            continue;
        }
        // "1-4 (x2)" is two blows, not double damage.
        let twice = part.strip_suffix(')').and_then(|part| part.rsplit_once("(x"));
        let (part, times) = twice
            .and_then(|(part, times)| Some((part, times.parse().ok().filter(|times| *times <= 12)?)))
            .unwrap_or((part, 1));
        harm(part, &mut blow, read);
        damages.extend(std::iter::repeat_n(blow, times));
    }
    damages
}

/// Gives each attack its damage, whether that is listed blow by blow or attack by attack.
fn paired(blows: Vec<Blow>, damages: Vec<Blow>, read: &mut ReadMonster) -> Vec<Blow> {
    let Some(last) = damages.last() else { return blows };
    let total: usize = blows.iter().map(|blow| usize::from(blow.count)).sum();
    let each_blow = damages.len() > blows.len();
    let mut paired: Vec<Blow> = Vec::new();
    let mut listed = damages.iter();
    for blow in &blows {
        let mut left = blow.count;
        while left > 0 {
            let next = listed.next();
            let (damage, count) = (next.unwrap_or(last), if each_blow && next.is_some() { 1 } else { left });
            let (instead, effect) = (blow.instead && left == blow.count, blow.effect.or(damage.effect));
            let next = Blow { count, damage: blow.damage.or(damage.damage), effect, instead, name: blow.name.clone() };
            match paired.last_mut() {
                Some(same) if left < blow.count && (same.damage, same.effect) == (next.damage, effect) => {
                    same.count += count
                }
                _ => paired.push(next),
            }
            left -= count;
        }
    }
    // "#AT 1; D 1-6 or 2-8" is a choice; anything else that fails to match is worth a look.
    let choices = listed.len() > 0 && listed.clone().all(|damage| damage.instead);
    paired.extend(listed.filter(|_| choices).cloned());
    if !choices && ![1, blows.len(), total].contains(&damages.len()) {
        read.remark(format!("The attacks come to {total} but damage is given for {}: check them.", damages.len()));
    }
    paired
}

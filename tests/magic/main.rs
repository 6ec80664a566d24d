//! Every spell and magic item, listed as either resolved, with a case worked by hand, or judged, with the reason.

mod items;
mod script;
mod spells;
#[path = "../support/mod.rs"]
mod support;
mod swords;

use std::collections::BTreeSet;

use ironspike::Named;
use ironspike::rules::bestiary;
use ironspike::rules::effects::{self, Effect, Effects, Outcome, Servant};
use ironspike::rules::encounter::Tables;
use ironspike::rules::equipment::{Item, ware};
use script::Step;

/// A name, and the steps that show it at work. One name may have several.
type Case = (&'static str, &'static [Step]);
/// Why the referee must judge, and the names that this holds for, with semicolons between.
type Reason = (&'static str, &'static str);

/// What acts on a map, and so has its worked case in `tests/dungeon/magic.rs`.
const ON_A_MAP: &str = "Hold Portal; Wizard Lock; Knock; ESP; Clairvoyance; Clairaudience; C: Find Traps; \
    Potion of ESP; Potion of clairvoyance; Potion of clairaudience; Potion of treasure finding; Chime of opening; \
    Wand of metal detection; Wand of enemy detection; Wand of secret door and trap detection; \
    Medallion of ESP, 3-inch range; Medallion of ESP, 9-inch range";

fn does_something(effects: &[Effect]) -> bool {
    effects.iter().any(|effect| effect.outcome != Outcome::Judged)
}

/// Checks that each thing is listed, and on the side that its flag says. Nothing else may be.
fn assert_listed(things: &[(String, bool)], cases: &[&[Case]], reasons: &[Reason]) {
    let on_a_map = ON_A_MAP.split(';').map(str::trim).filter(|name| things.iter().any(|thing| thing.0 == *name));
    let resolved: BTreeSet<&str> = cases.iter().copied().flatten().map(|case| case.0).chain(on_a_map).collect();
    let judged: BTreeSet<&str> = reasons.iter().flat_map(|reason| reason.1.split(';')).map(str::trim).collect();
    let mut faults = Vec::new();
    for (name, is_resolved) in things {
        if (resolved.contains(&**name), judged.contains(&**name)) != (*is_resolved, !is_resolved) {
            faults
                .push(format!("{name} should be listed only as {}", if *is_resolved { "resolved" } else { "judged" }));
        }
    }
    let unknown = resolved.union(&judged).filter(|name| things.iter().all(|thing| thing.0 != **name));
    faults.extend(unknown.map(|name| format!("there is no {name}")));
    assert!(faults.is_empty(), "{faults:#?}");
    let count = things.iter().filter(|thing| thing.1).count();
    println!("{count} resolved, {} judged", things.len() - count);
}

/// Runs every case, so that one failure does not hide the next.
fn assert_each(cases: &[Case], run: fn(&str, &[Step])) {
    let fails = |case: &&Case| {
        let &(name, steps) = *case;
        std::thread::Builder::new().name(name.into()).spawn(move || run(name, steps)).unwrap().join().is_err()
    };
    let failed: Vec<&str> = cases.iter().filter(fails).map(|case| case.0).collect();
    assert!(failed.is_empty(), "these cases failed: {failed:?}");
}

#[test]
fn every_listing_names_a_real_item() {
    let items = items::all();
    for name in effects::listed_items() {
        assert!(items.iter().any(|item| item.name == name), "no table has {name}");
    }
    for id in effects::listed_gear() {
        assert_eq!(ware(id).id, id);
    }
}

#[test]
fn every_effect_survives_its_saved_form() {
    let gear = effects::listed_gear().map(|id| Item::new(id, 1));
    let of_items = items::all().iter().cloned().chain(gear).chain(swords::awakened()).map(|item| item.all_effects());
    for effects in spells::all().into_iter().map(|spell| spell.effects).chain(of_items) {
        assert_eq!(Effects::parse(&effects.to_string()).as_ref(), Some(&effects), "{effects}");
    }
}

#[test]
fn every_servant_is_a_monster() {
    let dice = &mut ironspike::dice::Seeded::new(1);
    for servant in Servant::ALL {
        let Ok(level) = servant.id().parse() else {
            assert!(bestiary::by_id(servant.id()).is_some(), "no page for {servant}");
            continue;
        };
        for tables in Tables::ALL {
            assert!(tables.any_monster(level, support::greyhawk(), dice).is_some(), "{tables} have no {servant}");
        }
    }
}

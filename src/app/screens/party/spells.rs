//! A caster's book, and casting from the sheet.

use ironspike::Named;
use ironspike::campaign::{Advance, Arrange, Magic, On};
use ironspike::order_by;
use ironspike::rules::character::Fate;
use ironspike::rules::character::{Character, Class};
use ironspike::rules::effects::{Lasting, Usable};
use ironspike::rules::magic::{self};
use ironspike::words::{capital, several};

use super::about;
use crate::app::kit::*;
use crate::app::state::{campaign, deed, options, run, submit};

pub fn book(id: &str) -> View {
    let chosen = State::new(0);
    about(id, move |caster| {
        let (id, options) = (&caster.id, options());
        let of_class = |class| (1..=caster.slots(class, options).len() as u8).map(move |level| (class, level));
        let levels: Vec<(Class, u8)> = [Class::MagicUser, Class::Cleric].into_iter().flat_map(of_class).collect();
        let Some(&(class, level)) = levels.get(*chosen.get()).or(levels.first()) else {
            return titled("Spell book", hint("They have no spells yet."));
        };
        let both = levels.iter().any(|other| other.0 != class);
        let names: Vec<String> = levels
            .iter()
            .map(
                |(class, level)| {
                    if both { format!("{} {level}", capital(class.name())) } else { format!("Level {level}") }
                },
            )
            .collect();
        let prepared = caster
            .prepared
            .iter()
            .enumerate()
            .filter(|(_, prepared)| (prepared.spell.0, prepared.spell.1) == (class, level));
        let prepared = each(prepared, |(place, prepared)| {
            row(
                prepared.name(),
                if prepared.cast { "cast" } else { "" },
                quiet("Give up", prepared.name(), deed(id, Magic::Unprepare { place })),
            )
        });
        let known = caster.known(class, level, options);
        let line = |name: &str, is_known: bool| {
            let named = (class, level, name.to_string());
            let spell = campaign().spell(&named);
            let actions = match is_known {
                true => views![
                    (!spell.reverse.is_empty()).then(|| quiet(
                        "Reversed",
                        name,
                        deed(id, Magic::Prepare { spell: named.clone(), reversed: true })
                    )),
                    caster.book.contains(&named).then(|| quiet("Forget", name, deed(id, Magic::Forget(named.clone())))),
                    Button::new("Prepare", deed(id, Magic::Prepare { spell: named.clone(), reversed: false }))
                        .class("repeats quiet")
                        .named(&format!("Prepare {name}")),
                ],
                false => views![
                    (class == Class::MagicUser).then(|| quiet(
                        "Roll to learn",
                        name,
                        deed(id, Magic::Learn { spell: named.clone(), by_chance: true })
                    )),
                    quiet("Write in", name, deed(id, Magic::Learn { spell: named.clone(), by_chance: false })),
                ],
            };
            let title = match caster.prepared.iter().filter(|each| each.spell == named).count() {
                0 if !is_known && caster.missed.contains(&named.2) => format!("{name} (failed at this level)"),
                0 => name.into(),
                times => format!("{name} ×{times}"),
            };
            div!["row stacked"; what(&title, &spell.description()), node("SPAN", "end", vec![actions])]
        };
        let own = campaign().own_spells();
        let own = own.iter().filter(|spell| (spell.class, spell.level) == (class, level)).map(|spell| &*spell.name);
        let unknown: Vec<&str> = magic::list(class, level, options)
            .map(|name| -> &str { name })
            .chain(own)
            .filter(|name| !known.contains(name))
            .collect();
        titled(
            "Spell book",
            views![
                div!["toolbar"; button("Rest and regain", deed(id, Magic::Regain)), button("Fill the free slots", deed(id, Magic::PrepareUsual))],
                segments(&names.iter().map(String::as_str).collect::<Vec<_>>(), *chosen.get(), chosen.setter()),
                section(
                    &format!("Known · {}", several(caster.free_slots(class, level, options).max(0), "free slot")),
                    each(&known, |name| line(name, true))
                ),
                // Below the known ones, so that preparing one moves none of them.
                section("Prepared", prepared),
                (!unknown.is_empty()).then(|| section("Not in the book", each(&unknown, |name| line(name, false)))),
            ],
        )
    })
}

/// A button for each of the party, with their hit points.
fn patients(choose: &dyn Fn(String) -> Tap) -> View {
    let options = options();
    let patient = |friend: &std::rc::Rc<Character>| {
        tap_row(
            &friend.name,
            "",
            &format!("{} / {}", friend.hit_points(options), friend.full_hit_points(options).total()),
            choose(friend.id.clone()),
        )
    };
    let mut party = campaign().present();
    order_by(&mut party, |friend| -i64::from(friend.wounds));
    section("On whom?", each(party.iter().take(24), patient))
}

/// The button that works something or, if it needs a friend, a button for each whom it could be for.
pub fn on_whom(usable: &Usable, verb: &str, user: &Character, on: &dyn Fn(String) -> Tap) -> View {
    match usable.aimed().filter(|_| usable.needs_a_friend()) {
        Some(effect) if effect.is_for_the_lost() => {
            let lost =
                campaign().all::<Character>().into_iter().filter(|each| matches!(each.fate, Fate::Dead | Fate::Stone));
            let line =
                |each: std::rc::Rc<Character>| tap_row(&each.name, "", &each.fate.to_string(), on(each.id.clone()));
            section(
                "On whom?",
                views![each(lost.rev().take(24), line), quiet("Somebody else", "", on(user.id.clone()))],
            )
        }
        Some(_) => patients(on),
        None => div!["actions"; primary(verb, on(user.id.clone()))],
    }
}

pub fn cast(caster: &Character, place: usize) -> View {
    let Some(prepared) = caster.prepared.get(place) else {
        return titled("Gone", hint("That spell is no longer prepared."));
    };
    let spell = campaign().spell(&prepared.spell);
    let spell = if prepared.reversed.is_empty() { spell } else { spell.reversed().unwrap_or(spell) };
    let on = |friend: String| {
        let command = On::new(&caster.id, Magic::Cast { place, friend: friend[..].into() });
        tap(move || submit(command.clone()))
    };
    let action = if prepared.cast {
        div!["actions"; button("Rest and regain", deed(&caster.id, Magic::Regain))]
    } else {
        on_whom(&spell.usable(caster.level_in(spell.class)), "Cast", caster, &on)
    };
    titled(prepared.name(), views![para(&spell.description()), action])
}

pub fn lay_hands(paladin: &Character) -> View {
    titled(
        "Lay on hands",
        patients(&|friend| {
            let command = On::new(&paladin.id, Advance::LayHands { patient: friend[..].into() });
            tap(move || submit(command.clone()))
        }),
    )
}

/// What is on a character, and for how long.
pub fn lasting(character: &Character) -> View {
    let now = campaign().now();
    let line = |Lasting { source, influence, until, .. }: &Lasting| {
        let left = until.map_or("until ended".into(), |until| several(now.turns_until(until), "turn"));
        let end = run(Arrange::EndLasting { source: source.clone(), until: *until });
        row(source, &format!("{} · {left}", influence.gist()), quiet("End", source, end))
    };
    let none = character.lasting.is_empty().then(|| hint("Nothing is on them now."));
    titled(&format!("On {}", character.name), views![each(&character.lasting, line), none])
}

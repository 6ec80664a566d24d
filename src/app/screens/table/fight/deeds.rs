//! Everything that a figure can do, each with its range and effect in a few words.

use ironspike::Named;
use ironspike::rules::combat::{Order, Rank, Ready, Source, Strike, least_die_to_hit};
use ironspike::rules::effects::{Power, Usable};
use ironspike::rules::equipment::Place;
use ironspike::words::{capital, lower, several};

use super::choosing::Deed;
use super::scene::Scene;
use crate::app::screens::pictures;

/// A deed, as its button shows it.
pub struct Offer {
    pub deed: Deed,
    pub picture: String,
    pub title: String,
    pub note: String,
}

fn offer(deed: Deed, picture: &str, title: &str, notes: &[&str]) -> Offer {
    let notes: Vec<&str> = notes.iter().copied().filter(|note| !note.is_empty()).collect();
    Offer { deed, picture: picture.into(), title: title.into(), note: notes.join(" · ") }
}

/// A figure's deeds, under their headings.
pub fn offers(scene: &Scene, actor: u16) -> [(&'static str, Vec<Offer>); 4] {
    let profile = scene.profile(actor);
    let (mut attacks, mut spells, mut items) = (Vec::new(), Vec::new(), Vec::new());
    if !profile.is_character || profile.strikes.len() == 1 {
        attacks.extend(usual_attack(scene, actor));
    }
    for order in profile.orders(scene.figure(actor)) {
        let deed = Deed::Order(order);
        match order {
            Order::Strike(Some(place)) => attacks.push(strike(scene, actor, deed, &profile.strikes[place])),
            Order::Backstab => {
                let times = format!("+4 · damage ×{}", profile.backstab.unwrap_or(1));
                attacks.push(offer(deed, "deed-backstab", "Backstab", &[&times]));
            }
            Order::Turn => spells.push(offer(deed, "deed-turn", "Turn undead", &["2d6 of them"])),
            Order::Use(place) => attacks.push(ability(scene, actor, place)),
            Order::Cast(place) => match &profile.ready[place] {
                Ready { usable, source: Source::Spell { .. } } => spells.push(working(scene, deed, usable, "")),
                ready @ Ready { usable, source: Source::Power { .. } } => {
                    let is_left = ready.is_left(place, scene.figure(actor));
                    attacks.push(working(scene, deed, usable, if is_left { "" } else { "used" }))
                }
                Ready { usable, source: Source::Item { uid, .. } } => {
                    items.push(item(scene, actor, deed, usable, *uid))
                }
            },
            _ => {}
        }
    }
    attacks.extend(together(scene, actor));
    items.extend(scrolls(scene, actor));
    [("Attack", attacks), ("Spells", spells), ("Items", items), ("Move", moves(scene, actor))]
}

fn range(scene: &Scene, inches: u8) -> String {
    if inches == 0 { String::new() } else { scene.site.distance(inches) }
}

/// The die that a weapon needs against the nearest foe, and its damage to that foe.
fn strike(scene: &Scene, actor: u16, deed: Deed, strike: &Strike) -> Offer {
    let strike = &scene.seeming_strike(actor, strike);
    let foe = scene.line(scene.side(actor).other()).iter().copied().find(|&at| scene.figure(at).is_standing());
    let needs = foe.map_or(String::new(), |foe| {
        let needed = scene.ask(|melee| melee.needs_to_hit(actor.into(), foe.into(), strike));
        format!("needs {}", least_die_to_hit(needed, scene.options))
    });
    let damage = strike.damage[usize::from(foe.is_some_and(|foe| scene.profile(foe).monster.large))];
    let damage = if damage.high() > 0 { damage.to_string() } else { String::new() };
    let shots = strike.ammunition.map_or(String::new(), |missiles| several(missiles.count, "shot"));
    let picture = match scene.sheet(actor).and_then(|sheet| sheet.item(strike.weapon)) {
        Some(weapon) => pictures::of_item(weapon),
        None => if strike.range > 0 { "deed-shoot" } else { "deed-attack" }.into(),
    };
    offer(deed, &picture, &capital(&strike.name), &[&needs, &damage, &range(scene, strike.range), &shots])
}

fn usual_attack(scene: &Scene, actor: u16) -> Option<Offer> {
    let mut routine = scene.profile(actor).strikes.iter().filter(|strike| !strike.instead);
    let (first, others) = (routine.next()?, routine.count());
    let usual = strike(scene, actor, Deed::default(), first);
    let is_one_blow = others == 0 && first.count == 1;
    let needs = usual.note.split(" · ").next().unwrap_or_default();
    Some(if is_one_blow { usual } else { offer(usual.deed, "deed-claw", "All its attacks", &[needs]) })
}

fn ability(scene: &Scene, actor: u16, place: usize) -> Offer {
    let ability = scene.profile(actor).monster.abilities[place];
    let picture = match ability.power {
        power if power.is_breath() => "deed-breath",
        Power::Gaze | Power::Eyes => "deed-gaze",
        _ => "deed-spell",
    };
    let title = capital(ability.power.id().split('-').next().unwrap_or_default());
    let element = if ability.power.takes_element() { ability.element.name() } else { "" };
    let left = ability.power.uses_a_day().map(|most| format!("{} left", most.saturating_sub(scene.figure(actor).uses)));
    offer(Deed::Order(Order::Use(place)), picture, &title, &[element, &left.unwrap_or_default()])
}

fn together(scene: &Scene, actor: u16) -> Option<Offer> {
    let troop = scene.figure(actor).troop;
    let waiting = scene.waiting().into_iter().filter(|&at| scene.figure(at).troop == troop).count();
    let title = format!("All the {}", lower(&scene.profile(actor).monster.plural));
    (waiting > 1).then(|| offer(Deed::Together, "deed-melee", &title, &[&format!("{waiting} have yet to act")]))
}

fn working(scene: &Scene, deed: Deed, usable: &Usable, more: &str) -> Offer {
    let gist = if usable.is_judged() { "for the referee".into() } else { usable.gist() };
    offer(deed, &pictures::of_usable(usable), &usable.name, &[&gist, &range(scene, usable.range), more])
}

fn item(scene: &Scene, actor: u16, deed: Deed, usable: &Usable, uid: u32) -> Offer {
    let Some(item) = scene.sheet(actor).and_then(|sheet| sheet.item(uid)) else {
        return working(scene, deed, usable, "");
    };
    if item.unidentified {
        return offer(deed, &pictures::of_item(item), &usable.name, &["unknown"]);
    }
    let left = item.charges.map(u32::from).or((item.count > 1).then_some(item.count));
    let left = left.map_or(String::new(), |left| format!("{left} left"));
    let seeming = deed.usable(scene, actor);
    Offer { picture: pictures::of_item(item), ..working(scene, deed, seeming.as_ref().unwrap_or(usable), &left) }
}

fn scrolls(scene: &Scene, actor: u16) -> Vec<Offer> {
    let Some(reader) = scene.sheet(actor) else { return Vec::new() };
    let mut offers = Vec::new();
    for scroll in reader.items.iter().filter(|item| reader.is_on_person(item) && !item.spells.is_empty()) {
        let picture = pictures::of_item(scroll);
        if scroll.unidentified {
            offers.push(offer(Deed::Read(scroll.uid, 0), &picture, &scroll.title(), &["unknown"]));
            continue;
        }
        for deed in (0..scroll.spells.len()).map(|place| Deed::Read(scroll.uid, place)) {
            let read = |usable| Offer { picture: picture.clone(), ..working(scene, deed, &usable, "") };
            offers.extend(deed.usable(scene, actor).map(read));
        }
    }
    offers
}

fn moves(scene: &Scene, actor: u16) -> Vec<Offer> {
    let order = |order, picture, title, note| offer(Deed::Order(order), picture, title, &[note]);
    let mut moves = vec![order(Order::Parry, "deed-parry", "Parry", "−2 to be hit")];
    if scene.fight.state.front > 0 {
        moves.push(match scene.figure(actor).rank {
            Rank::Front => order(Order::Withdraw, "deed-withdraw", "Withdraw", "to the rear"),
            Rank::Second | Rank::Rear => order(Order::Advance, "deed-advance", "Step forward", "to the front"),
        });
        moves.push(offer(Deed::ChangePlaces, "deed-swap", "Change places", &["with a friend"]));
    }
    for weapon in scene.sheet(actor).map_or(Vec::new(), |sheet| sheet.weapons(scene.options)) {
        if weapon.item.place != Place::Ready && weapon.item.uid != 0 {
            let title = format!("Take up {}", lower(&weapon.item.title()));
            moves.push(offer(
                Deed::Draw(weapon.item.uid),
                &pictures::of_item(&weapon.item),
                &title,
                &["change weapons"],
            ));
        }
    }
    moves.push(order(Order::Pass, "deed-pass", "Pass", "do nothing"));
    moves
}

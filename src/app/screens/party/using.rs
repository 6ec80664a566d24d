//! What an item is, learning that, and using it.

use ironspike::campaign::{Goods, Inquiry, ItemId, Magic, On};
use ironspike::rules::character::Character;
use ironspike::rules::effects::Usable;
use ironspike::rules::equipment::{Item, SAGE_FEE, money};
use ironspike::rules::magic::{SpellName, scroll_level};
use ironspike::words::{several, thousands};

use super::spells::on_whom;
use crate::app::kit::*;
use crate::app::panel::Panel;
use crate::app::state::{campaign, deed, open_view, panel_view, submit};

pub fn facts(item: &Item, is_veiled: bool) -> View {
    let mut facts = vec![if item.is_sundry() {
        "One of the sundries".into()
    } else {
        format!("Weighs {}", thousands(item.load() as i64))
    }];
    facts.extend((item.worth() > 0).then(|| format!("worth {}", money(item.worth()))));
    facts.extend(item.charges.map(|charges| several(charges, "charge")));
    facts
        .extend(item.mind.map(|mind| {
            format!("a sword of {}, intelligence {}, ego {}", mind.alignment, mind.intelligence, mind.ego)
        }));
    facts.extend(
        [(item.cursed, "cursed"), (item.unidentified, "unidentified")]
            .iter()
            .filter(|mark| mark.0 && !is_veiled)
            .map(|mark| mark.1.into()),
    );
    let foes = (!item.versus.is_empty()).then(|| panel_view(Panel::SpecialFoes(item.clone().into(), None)));
    let truth = (item.title() != item.true_title() && !is_veiled).then(|| strong(&item.true_title()));
    views![truth, hint(&facts.join(" · ")), foes, leaf("P", "notes", &item.note)]
}

/// The ways to learn what an item is. The referee's shows only once they have looked.
pub fn inquiries(owner: &Character, item: &Item, is_veiled: bool) -> View {
    let ask = |label: &str, by| button(label, deed(&owner.id, Goods::Identify { item: ItemId(item.uid), by }));
    div!["actions";
        (item.unidentified && item.is_potion()).then(|| ask("Taste it", Inquiry::Taste)),
        item.unidentified.then(|| ask(&format!("Ask a sage, for {SAGE_FEE} gp"), Inquiry::Sage)),
        (item.unidentified || item.is_secret() && !is_veiled).then(|| ask("Reveal it", Inquiry::Referee)),
    ]
}

/// A tap that works something, having first asked on whom if it needs a friend.
fn working(owner: &Character, usable: Usable, go: impl Fn(String) + Clone + 'static) -> Tap {
    let owner = owner.clone();
    if !usable.needs_a_friend() {
        return tap(move || go(owner.id.clone()));
    }
    open_view(move || {
        let on = |friend: String| {
            let go = go.clone();
            tap(move || go(friend.clone()))
        };
        titled(&usable.name, on_whom(&usable, "Use", &owner, &on))
    })
}

pub fn uses(owner: &Character, item: &Item, is_veiled: bool) -> View {
    let (id, uid) = (&owner.id, ItemId(item.uid));
    let read = |(place, spell): (usize, &SpellName)| {
        let reader = id.clone();
        let go = move |friend: String| {
            submit(On::new(&reader, Magic::Read { scroll: uid, place, friend: friend[..].into() }))
        };
        let read = working(owner, campaign().spell(spell).usable(scroll_level(spell)), go);
        row(&spell.2, &format!("{} {}", spell.0, spell.1), quiet("Read", &spell.2, read))
    };
    let verb = match item.kind.as_str() {
        "potion" => "Drink",
        "scroll" => "Read",
        _ if item.charges.is_some() && !is_veiled => "Use a charge",
        _ if item.magic || !item.is_used_up() => "Use",
        _ => "Use one up",
    };
    let uses = if is_veiled { Vec::new() } else { item.uses() };
    let is_one_use = uses.len() <= 1 && !uses.iter().any(Usable::needs_a_friend);
    let one = |(place, usable): (usize, Usable)| {
        let user = id.clone();
        let go =
            move |friend: String| submit(On::new(&user, Goods::UseOn { item: uid, place, friend: friend[..].into() }));
        let (name, gist) = (usable.name.to_string(), usable.gist());
        row(&name, &gist, quiet(verb, &name, working(owner, usable, go)))
    };
    let is_usable = item.can_be_used() || !item.uses().is_empty();
    views![
        if is_veiled { nothing() } else { each(item.spells.iter().enumerate(), read) },
        (!is_one_use).then(|| each(uses.into_iter().enumerate(), one)),
        div!["actions";
            (is_one_use && is_usable).then(|| button(verb, deed(id, Goods::Use(uid)))),
            item.mind.filter(|mind| mind.ego > 0 && !is_veiled).map(|_| button("Contest of wills", deed(id, Goods::Contest(uid)))),
            item.magic.then(|| button("Save against fire or lightning", deed(id, Goods::Scorch(uid)))),
        ],
    ]
}

//! Making a monster, or changing a copy of one.

use std::rc::Rc;

use ironspike::Named;
use ironspike::dice::d;
use ironspike::rules::Alignment;
use ironspike::rules::bestiary::{self, Ability, Attack, Edition, HitDice, MOST_ATTACKS, Monster, Power, Reminder};
use ironspike::rules::effects::Trigger;
use ironspike::words::plural;

use crate::app::kit::*;
use crate::app::route::{href, visit};
use crate::app::screens::editing::Editor;
use crate::app::screens::effects_form::effects_form;
use crate::app::screens::picker::picker;

/// Opens the form on a monster of the referee's own, or on a copy of a built-in one.
pub fn open(monster: &Monster) -> Tap {
    let id = if monster.edition == Edition::Own { monster.id.clone() } else { String::new() };
    Editor {
        title: "Your own monster",
        original: Monster { id, doubt: String::new(), attacks_1974: Vec::new(), ..monster.clone() },
        copied: monster.id.clone(),
        form: |draft| views![live(move || form(draft)), live(move || ways(draft))],
        after: |_, outcome| outcome.made.iter().for_each(|id| visit(&href("monsters", id))),
    }
    .open()
}

fn form(draft: State<Monster>) -> View {
    let monster = draft.get();
    let hit_dice: Check = Rc::new(move |text| {
        let hit_dice = HitDice::parse(&text.replace(' ', "").replace('½', "1/2").replace(['–', '−'], "-"))
            .ok_or("Write hit dice as 2, 6+3, 1-1, 1/2 or 7-9.")?;
        draft.update(|monster| monster.hit_dice = hit_dice);
        Ok(())
    });
    let inches = |label, value: u8, set: fn(&mut Monster, u8)| {
        number_field(label, value.into(), (0, 99), draft.part(move |monster, inches| set(monster, inches as u8)))
    };
    let side = |&side: &Alignment| {
        let switch = draft.tap(move |monster| match monster.alignments.iter().position(|known| *known == side) {
            Some(place) if monster.alignments.len() > 1 => _ = monster.alignments.remove(place),
            Some(_) => {}
            None => monster.alignments.push(side),
        });
        Button::new(side.name(), switch).pressed(monster.alignments.contains(&side)).view()
    };
    views![
        div!["fields";
            name_field("Name", &monster.name, draft.part(rename)),
            text_field("Plural", &monster.plural, draft.part(|monster, plural| monster.plural = plural)),
            checked_field("Hit dice", &monster.hit_dice.to_string(), "", hit_dice),
            dice_field("Fixed hit points", monster.hit_points, draft.part(|monster, roll| monster.hit_points = roll)),
            number_field("Armour class", monster.armour_class.into(), (-10, 10), draft.part(|monster, class| monster.armour_class = class as i8)),
            inches("Move, inches", monster.moves, |monster, inches| monster.moves = inches),
            inches("Flying", monster.flies, |monster, inches| monster.flies = inches),
            inches("Swimming", monster.swims, |monster, inches| monster.swims = inches),
            choice("Kind", monster.kind, draft.part(|monster, kind| monster.kind = kind)),
            choice("Mind", monster.mind, draft.part(|monster, mind| monster.mind = mind)),
            div!["segments"; each(Alignment::ALL, side)],
            notes_field("Description", &monster.about, draft.part(|monster, about| monster.about = about)),
        ],
        toggle("Larger than a man", "", monster.large, draft.part(|monster, large| monster.large = large)),
    ]
}

/// The plural follows the name, unless it is one that was typed for this monster.
fn rename(monster: &mut Monster, name: String) {
    let is_copied = bestiary::all().iter().any(|printed| printed.plural == monster.plural);
    if is_copied || monster.plural == plural(&monster.name) {
        monster.plural = plural(&name);
    }
    (monster.name, monster.aliases) = (name, String::new());
}

fn ways(draft: State<Monster>) -> View {
    let monster = draft.get();
    let add_attack = draft.tap(|monster| monster.attacks.push(Attack::new(1, "bite", const { d("1d6") })));
    let limit = format!("A monster has at most {MOST_ATTACKS} lines of attacks.");
    let add_ability = draft.part(|monster, index: usize| monster.abilities.push(fresh(&Power::ALL[index])));
    views![
        section(
            "Attacks",
            views![
                each(monster.attacks.iter().enumerate(), |(place, each)| attack(draft, place, each)),
                if monster.attacks.len() < MOST_ATTACKS.into() {
                    quiet("Add an attack", "", add_attack)
                } else {
                    hint(&limit)
                },
            ]
        ),
        section(
            "Abilities, which fights apply by themselves",
            views![
                each(monster.abilities.iter().enumerate(), |(place, &each)| {
                    let set = draft.part(move |monster, ability: Option<Ability>| match ability {
                        Some(ability) => monster.abilities[place] = ability,
                        None => _ = monster.abilities.remove(place),
                    });
                    let remove = set.clone();
                    div!["fields line"; span("what", &each.sentence()), figures(each, set), quiet("Remove", "this ability", tap(move || remove(None)))]
                }),
                div!["fields"; picker("Add an ability", "Choose…", Power::ALL.iter().map(wording).collect(), "Add", add_ability)],
            ]
        ),
        section(
            "Special rules",
            views![
                each(monster.reminders.iter().enumerate(), |(place, each)| reminder(draft, place, each)),
                quiet("Add a special rule", "", draft.tap(|monster| monster.reminders.push(Reminder::default()))),
            ]
        ),
        section(
            "Numbers and treasure",
            div!["fields";
                dice_field("Number appearing", monster.appearing, draft.part(|monster, roll| monster.appearing = roll)),
                number_field("% in the lair", monster.lair.into(), (0, 100), draft.part(|monster, lair| monster.lair = lair as u8)),
                maybe("Treasure type", "None", monster.treasure, draft.part(|monster, kind| monster.treasure = kind)),
                number_field("Experience bonuses", monster.bonuses.into(), (0, 2), draft.part(|monster, bonuses| monster.bonuses = bonuses as u8)),
                choice("Band", monster.band, draft.part(|monster, band| monster.band = band)),
            ]
        ),
    ]
}

fn attack(draft: State<Monster>, place: usize, attack: &Attack) -> View {
    let effect = draft.part(move |monster, effect| monster.attacks[place].effect = effect);
    div!["fields line";
        number_field("How many", attack.count.into(), (1, MOST_ATTACKS.into()), draft.part(move |monster, count| monster.attacks[place].count = count as u8)),
        name_field("With", &attack.name, draft.part(move |monster, name| monster.attacks[place].name = name)),
        dice_field("Damage", attack.damage, draft.part(move |monster, roll| monster.attacks[place].damage = roll)),
        on_hit(attack.effect.map(|effect| effect.power), effect.clone()),
        attack.effect.map(|ability| figures(ability, effect)),
        quiet("Remove", "this attack", draft.tap(move |monster| _ = monster.attacks.remove(place))),
    ]
}

fn wording(power: &Power) -> String {
    power.name().replace("{n}", "…").replace("{+}", "…").replace("{e}", "…")
}

fn fresh(power: &Power) -> Ability {
    if power.name().contains("{n}") { power.of("1") } else { power.plain() }
}

/// A choice among the powers that a blow can carry.
fn on_hit(chosen: Option<Power>, set: Setter<Option<Ability>>) -> View {
    let powers: Vec<Power> = Power::ALL.iter().copied().filter(|power| power.is_on_hit()).collect();
    let names = std::iter::once("Nothing".into()).chain(powers.iter().map(wording)).collect();
    let place = powers.iter().position(|&power| Some(power) == chosen).map_or(0, |place| place + 1);
    let choose = move |index: usize| set(powers.get(index.wrapping_sub(1)).map(fresh));
    select("Besides damage", names, place, Rc::new(choose))
}

/// Fields for whichever of an amount and an element the ability takes.
fn figures(ability: Ability, set: Setter<Option<Ability>>) -> View {
    let other = set.clone();
    views![
        ability.power.takes_element().then(|| choice(
            "Of what",
            ability.element,
            Rc::new(move |element| other(Some(Ability { element, ..ability })))
        )),
        ability.power.takes_amount().then(|| dice_field(
            "Amount",
            ability.amount,
            Rc::new(move |amount| set(Some(Ability { amount, ..ability })))
        )),
    ]
}

const TRIGGERS: &[Trigger] =
    &[Trigger::Used, Trigger::Hit, Trigger::Struck, Trigger::Meeting, Trigger::Round, Trigger::Death];

fn reminder(draft: State<Monster>, place: usize, reminder: &Reminder) -> View {
    let fields = div!["fields line";
        text_field("Called", &reminder.name, draft.part(move |monster, name| monster.reminders[place].name = name)),
        choice("When", reminder.moment, draft.part(move |monster, moment| monster.reminders[place].moment = moment)),
        dice_field("Dice", reminder.dice, draft.part(move |monster, roll| monster.reminders[place].dice = roll)),
        notes_field("The rule in words", &reminder.text, draft.part(move |monster, text| monster.reminders[place].text = text)),
        quiet("Remove", "this special rule", draft.tap(move |monster| _ = monster.reminders.remove(place))),
    ];
    let set = draft.part(move |monster, effects| monster.reminders[place].effects = effects);
    let limit = draft.part(move |monster, uses: i64| monster.reminders[place].uses = uses as u8);
    let is_used = reminder.effects.iter().any(|effect| effect.trigger == Trigger::Used);
    views![
        fields,
        effects_form("its effects", &reminder.effects, TRIGGERS, set),
        is_used
            .then(|| div!["fields"; number_field("Uses in a fight (0 for any)", reminder.uses.into(), (0, 99), limit)]),
    ]
}

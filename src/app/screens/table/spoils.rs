//! Dividing the hoard and awarding experience, each previewed first.

use std::collections::BTreeMap;
use std::rc::Rc;

use ironspike::campaign::{Advance, Award, CharacterId, Divide, On, Portion};
use ironspike::rules::Ruling;
use ironspike::rules::character::Character;
use ironspike::rules::equipment::{BANDS, Item, money};
use ironspike::rules::expedition::{Cache, Expedition};
use ironspike::words::{listed, signed, thousands};

use crate::app::browser::{catch_focus, preference};
use crate::app::kit::*;
use crate::app::screens::keypad::with_own_dice;
use crate::app::screens::party::Finding;
use crate::app::screens::picker::picker_about;
use crate::app::screens::stat_block;
use crate::app::state::{attempt, campaign, options, running, setting, submit_draft};

/// The half shares of those who do not take the usual two, by id.
pub type Shares = State<BTreeMap<String, u32>>;

const PORTIONS: [&str; 5] = ["No share", "Half a share", "One share", "A share and a half", "Two shares"];
/// The most characters who get a line of their own in a preview.
const LINES: usize = 16;

/// Shares are for one hoard, and end when it has gone, however it went.
pub fn end_shares(expedition: &Expedition, shares: Shares) {
    if !expedition.spoils.items.iter().any(Item::is_shared_out) && shares.peek().is_some_and(|all| !all.is_empty()) {
        shares.set(BTreeMap::new());
    }
}

pub fn spoils(expedition: &Expedition, shares: Shares) -> View {
    let (spoils, party) = (&expedition.spoils, campaign().marching());
    let halves = |id: &str| shares.get().get(id).copied().unwrap_or(2);
    let sharers: Vec<(String, u32)> =
        party.iter().map(|character| (character.id.clone(), halves(&character.id))).collect();
    let (portions, _) = spoils.divide(&sharers.iter().map(|(_, halves)| *halves).collect::<Vec<_>>());
    let wealth: Vec<Item> = spoils.items.iter().filter(|item| item.is_shared_out()).cloned().collect();
    let portion = |(character, share): (&Rc<Character>, &ironspike::rules::expedition::Share)| {
        let (mut laden, options, id) = (Character::clone(character), options(), character.id.clone());
        share.items.iter().for_each(|item| laden.stow(item.clone()));
        let [before, after] = [&**character, &laden].map(|character| character.load(options).moves.total() * 10);
        let burden = match after {
            0 => "too heavy to move: leave some, or load a mule".into(),
            after if after < before => format!("slows from {before}′ to {after}′"),
            after => format!("still moves {after}′"),
        };
        let choose = select(
            &format!("{}'s share", character.name),
            PORTIONS.map(String::from).into(),
            halves(&id) as usize,
            shares.part(move |shares, halves: usize| _ = shares.insert(id.clone(), halves as u32)),
        );
        div!["row stacked bare"; what(&format!("{}, {}", character.name, money(share.worth())), &burden), choose]
    };
    let item = |(place, item): (usize, &Item)| {
        let takers: Vec<Option<CharacterId>> =
            party.iter().map(|character| Some((&character.id).into())).chain([None]).collect();
        let names = party.iter().map(|character| character.name.clone()).chain(["Leave it behind".into()]).collect();
        let give = Rc::new(move |index: usize| dividing(Divide::Item { place, taker: takers[index].clone() })());
        // Places shift as things are given out, so a choice goes by what the thing is and how many twins follow it.
        let twins = spoils.items[place + 1..].iter().filter(|other| *other == item).count();
        let about = format!("{twins}{}", serde_json::to_string(item).unwrap_or_default());
        let taker = picker_about(&about, &format!("Who takes {}", item.title()), "Give to…", names, "Give", give);
        let worth = if item.coin().is_none() && item.worth() > 0 { money(item.worth()) } else { String::new() };
        let truth = if item.title() == item.true_title() { worth } else { format!("{}.", item.true_title()) };
        div!["row stacked bare"; what(&item.label(), format!("{truth} {}", stat_block::item_note(item)).trim()), taker]
    };
    // Plain gems and jewelry go with the division; coin can also be left behind, since copper is seldom worth its weight.
    let chosen = spoils
        .items
        .iter()
        .enumerate()
        .filter(|(_, item)| !item.is_shared_out() || !item.is_valuable() || !item.name.is_empty());
    div!["card encounter";
        leaf("H2", "name", "Spoils"),
        (!spoils.items.is_empty()).then(|| section(&stat_block::hoard_title(&spoils.items), each(chosen.take(12), item))),
        (!spoils.items.is_empty() && !party.is_empty()).then(carrying),
        (!wealth.is_empty()).then(|| section("Shares of coins, gems and jewelry", views![
            each(party.iter().zip(&portions).take(LINES), portion),
            div!["actions more"; primary("Divide the treasure", dividing(Divide::Treasure(sharers.iter().map(|(id, weight)| Portion { who: id.into(), weight: *weight }).collect())))],
        ])),
        treasure_level(&spoils.treasure_levels()),
        spoils.has_experience().then(|| experience(spoils.points(), wealth.is_empty())),
        (spoils.points_on_the_way() > 0).then(|| hint(&format!("Treasure will give {} experience once it is home.", thousands(spoils.points_on_the_way() as i64)))),
    ]
}

/// A button for each speed that would bring more away than the one before.
fn carrying() -> View {
    let (mut most, mut buttons) = (None, Vec::new());
    for (_, moves) in BANDS {
        let (loads, left) = campaign().loads_at(moves);
        let taken = loads.iter().flat_map(|load| &load.1);
        let count = Some(taken.clone().map(|item| u64::from(item.count)).sum::<u64>()).filter(|&count| count > 0);
        if count > most {
            most = count;
            let note = if left.is_empty() { "all of it".into() } else { money(taken.map(Item::worth).sum()) };
            buttons.push(
                Button::around(what(&format!("At {}′", moves * 10), &note), dividing(Divide::Carry { moves })).view(),
            );
        }
    }
    let note = hint("Magic first, then whatever is worth most for its weight. The rest stays where it lies.");
    most.map(|_| section("Take what we can carry", views![note, div!["actions"; buttons]])).view()
}

/// Treasure that the party can come back for.
pub fn caches(expedition: &Expedition) -> View {
    let line = |(place, cache @ Cache { items, .. }): (usize, &Cache)| {
        let (title, about) = (stat_block::hoard_title(items), campaign().whereabouts(cache));
        let weight = thousands(items.iter().map(Item::load).sum::<u64>() as i64);
        let actions = views![
            quiet("Take it up", &about, dividing(Divide::Recover { place })),
            quiet("Give it up", &about, dividing(Divide::Abandon { place }))
        ];
        div!["row stacked"; what(&title, &format!("{about} · weighs {weight}")), actions]
    };
    let caches = || each(expedition.caches.iter().enumerate().rev().take(LINES), line);
    (!expedition.caches.is_empty()).then(|| section("Left behind", caches())).view()
}

/// The level that treasure counts at, which scales down the experience of anyone above it.
fn treasure_level(levels: &[u8]) -> View {
    let Some(&highest) = levels.last().filter(|_| !options().has(Ruling::FullExperience)) else { return nothing() };
    let count_at = setting(|level: i64| Divide::CountAt { level: level as u8 });
    let note = match levels {
        [_] => "That of its guards or of the dungeon. Anyone of a higher level earns less from it.".into(),
        _ => {
            let each: Vec<String> = levels.iter().map(u8::to_string).collect();
            format!("Its parts were won at levels {}. Changing this puts them all at one.", listed(&each))
        }
    };
    views![div!["fields"; stepper("Treasure counts at level", highest.into(), (1, 99), count_at)], hint(&note)]
}

/// Each of these takes its own button away.
fn dividing(command: Divide) -> Tap {
    running(Rc::new(command), Some(Rc::new(|_| catch_focus())))
}

fn experience(points: u64, is_next: bool) -> View {
    let (awards, options) = (campaign().awards(), options());
    let equal = points / awards.len().max(1) as u64;
    let line = |Award { character, points: scaled, earnings, is_capped }: &Award| {
        let earned: u32 = earnings.iter().sum();
        let bonus = character.experience_bonus(character.careers[0].class, options).total();
        let notes = [
            (true, format!("a part of {}", thousands(equal as i64))),
            (*scaled < equal, format!("{} at their level", thousands(*scaled as i64))),
            (bonus != 0, format!("{}%", signed(bonus))),
            (character.service.is_some(), "a retainer's half".into()),
            (*is_capped, "held to one level".into()),
        ];
        let notes: Vec<String> = notes.into_iter().filter(|note| note.0).map(|note| note.1).collect();
        div!["row slim"; what(&character.name, &notes.join(" · ")), strong(&thousands(earned))]
    };
    let award = Button::new("Award experience", dividing(Divide::Experience)).class(if is_next {
        "button primary"
    } else {
        "button"
    });
    section(
        &format!("Experience · {}", thousands(points as i64)),
        views![
            each(awards.iter().take(LINES), line),
            hint(if is_next { "" } else { "Treasure adds a point for each gold piece once it is divided." }),
            div!["actions more"; award],
        ],
    )
}

/// A button for each level that is due.
pub fn levels(party: &[Rc<Character>]) -> View {
    let options = options();
    let due = party.iter().flat_map(|character| {
        character
            .careers
            .iter()
            .filter(move |career| character.is_due(career, options))
            .map(move |career| (character, career))
    });
    let lines: Vec<View> = (due.take(LINES))
        .map(|(character, career)| {
            let command = Rc::new(On::new(&character.id, Advance::LevelUp(career.class)));
            let level_up = tap(move || {
                with_own_dice(command.clone(), attempt(), |_| preference("own-dice").is_empty(), Vec::new(), None)
            });
            let note = format!(
                "{} {}, {}",
                career.class,
                career.level + 1,
                career.class.title(career.level + 1, character.alignment)
            );
            row(
                &character.name,
                &note,
                Button::new("Level up", level_up)
                    .named(&format!("Level up {} as a {}", character.name, career.class))
                    .view(),
            )
        })
        .collect();
    (!lines.is_empty()).then(|| section("New levels", lines.view())).view()
}

pub fn find() -> View {
    let add = |draft: &str, item: Item| submit_draft(draft, Divide::Find(item.into()));
    let finding = Finding { draft: "find".into(), verb: "Add to the spoils", add: Rc::new(add), spend: None };
    titled("Add found treasure", finding.form())
}

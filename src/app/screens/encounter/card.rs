//! The encounter card: what a referee reads out, and what the party can do about it.

use std::rc::Rc;

use ironspike::campaign::{Battle, Create, Meet};
use ironspike::rules::Options;
use ironspike::rules::bestiary::{Moment, Monster, Power};
use ironspike::rules::character::{Character, Turning};
use ironspike::rules::combat::{Profile, chance_on_d20};
use ironspike::rules::encounter::{Encounter, Group};
use ironspike::words::{capital, lower, several};

use super::responses;
use crate::app::kit::*;
use crate::app::panel::Asked;
use crate::app::panel::{Panel, Shared};
use crate::app::route::{href, visit};
use crate::app::screens::keypad::Keypad;
use crate::app::screens::odds;
use crate::app::screens::stat_block;
use crate::app::state::{act, campaign, open, open_view, options, run, running};

/// Up to this many, each creature's hit points are shown; more are summed up.
const SHOWN: usize = 24;

pub fn card(encounter: Rc<Encounter>) -> View {
    let options = options();
    let treasure = (!encounter.hoard.is_empty()).then(|| {
        let to_spoils = |_: &_| {
            visit("#/table");
            crate::app::browser::catch_focus();
        };
        let take = running(Rc::new(Meet::Loot), Some(Rc::new(to_spoils)));
        views![stat_block::hoard(&encounter.hoard), div!["actions more"; button("Take the treasure", take)]]
    });
    let notes = (!encounter.notes.is_empty()).then(|| hint(&encounter.notes.join(" ")));
    let keeping = views![
        button("Keep", run(Meet::Keep)),
        button("Copy", open(Panel::Share(encounter.title.clone(), Shared::Encounter))),
    ];
    let Some(main) = encounter.groups.first() else {
        return div!["card encounter"; leaf("H2", "name", &encounter.title), notes, treasure, div!["actions more"; keeping]];
    };
    let (distance, surprise) = encounter.situation();
    let reaction = if main.asleep {
        "They are asleep.".into()
    } else {
        encounter.reaction.map_or(String::new(), |reaction| format!("{reaction}."))
    };
    let meeting = main.monster.reminders.iter().filter(|reminder| reminder.moment == Moment::Meeting);
    let is_simple = encounter.groups.len() == 1 && main.people.is_empty() && main.hit_points.len() <= SHOWN;
    div!["card encounter";
        div!["spread"; leaf("H2", "name", &encounter.title), page_link(&main.monster, &stat_block::allegiance(&main.monster))],
        node("P", "lead", vec![format!("{distance} ").view(), leaf("B", "alarm", surprise), format!(" {reaction}").view()]),
        stat_block::strip(&main.monster, options),
        stat_block::attacks(&main.monster, options),
        notes,
        each(meeting, |reminder| stat_block::aside(&main.monster, reminder)),
        if is_simple { section("Hit points", hit_points(0, main)) } else { order_of_battle(&encounter, options) },
        against_party(&main.monster, options),
        (!campaign().present().is_empty()).then(|| section("If it comes to blows", odds::forecast(&Asked::Encounter))),
        treasure,
        div!["actions pinned";
            primary("Start the fight", running(Rc::new(Battle::Start), Some(Rc::new(|_| visit("#/table"))))),
            button("Parley", open_view(responses::parley)),
            button("Flee", open_view(responses::flee)),
            keeping,
        ],
    ]
}

fn page_link(monster: &Monster, label: &str) -> View {
    if monster.id.is_empty() {
        span("hint", label)
    } else {
        anchor("quiet hint", &href("monsters", &monster.id), false, label.view())
    }
}

fn hit_points(place: usize, group: &Group) -> View {
    let chip = |(index, &points): (usize, &i16)| {
        let title = format!("Hit points of {} {}", lower(&group.monster.name), index + 1);
        let name = format!("{title}: {points}");
        let ask = move || {
            let keypad = Keypad::new(
                &title,
                (1, 9999),
                Rc::new(move |points| act(Meet::HitPoints { group: place, place: index, points: Some(points as i16) })),
            );
            keypad.or("Roll again", run(Meet::HitPoints { group: place, place: index, points: None })).show();
        };
        Button::new(&points.to_string(), tap(ask)).named(&name).view()
    };
    div!["chips"; each(group.hit_points.iter().enumerate().take(400), chip)]
}

/// A line for each troop, so that three hundred bandits read as a dozen lines.
fn order_of_battle(encounter: &Encounter, options: Options) -> View {
    let line = |(place, group): (usize, &Group)| {
        let (monster, points) = (&group.monster, &group.hit_points);
        let dice =
            monster.titled.map_or(format!("HD {}", monster.hit_dice), |(class, level)| format!("{class} {level}"));
        let figures = format!(
            "{}{}AC {} · {dice} · {}",
            group.role,
            if group.role.is_empty() { "" } else { " · " },
            options.armour_class(monster.armour_class.into()),
            stat_block::moves(monster)
        );
        let range = ironspike::words::span(
            points.iter().min().map_or(0, |&low| low.into()),
            points.iter().max().map_or(0, |&high| high.into()),
        );
        tap_row(
            &capital(&group.counted()),
            &figures,
            &format!("{range} hp"),
            open_view(move || live(move || troop(place))),
        )
    };
    section("Order of battle", each(encounter.groups.iter().enumerate().take(60), line))
}

fn troop(place: usize) -> View {
    let (Some(encounter), options) = (campaign().encounter(), options()) else { return nothing() };
    let Some(group) = encounter.groups.get(place) else { return nothing() };
    let monster = &group.monster;
    let figures = views![
        stat_block::strip(monster, options),
        stat_block::attacks(monster, options),
        against_party(monster, options)
    ];
    titled(
        &capital(&group.counted()),
        views![
            group.people.is_empty().then_some(figures),
            each(&group.people, |person| stranger(person, options)),
            each(&monster.reminders, |reminder| stat_block::reminder(monster, reminder, &reminder.name)),
            section("Hit points", hit_points(place, group)),
        ],
    )
}

fn stranger(person: &Character, options: Options) -> View {
    let weapon = person.weapons(options).swap_remove(0);
    let mut notes = vec![format!(
        "{}, {}, AC {}, {} {}.",
        person.calling(),
        several(person.hit_points(options), "hit point"),
        options.armour_class(person.guard(options).class.total()),
        lower(&weapon.item.title()),
        weapon.damage[0]
    )];
    let spells: Vec<&str> = person.prepared.iter().map(|prepared| prepared.name()).collect();
    notes.extend((!spells.is_empty()).then(|| format!("Spells: {}.", spells.join(", "))));
    notes.extend(
        person
            .items
            .iter()
            .filter(|item| item.magic)
            .map(|item| format!("{}: {}", item.label(), stat_block::item_note(item))),
    );
    let kept = Create::Made(Character { away: true, ..person.clone() }.into());
    div!["row stacked"; what(&person.name, &capital(&notes.join(" "))), quiet("Keep as a character", &person.name, run(kept))]
}

/// What the monster needs to hit each armour class in the party, and who can turn it.
fn against_party(monster: &Monster, options: Options) -> View {
    let (party, profile) = (campaign().marching(), Profile::of_monster(monster, &[], options));
    let guards: Vec<i32> = party.iter().map(|character| character.guard(options).class.total()).collect();
    let (best, worst) = (guards.iter().copied().min().unwrap_or(0), guards.iter().copied().max().unwrap_or(-1));
    let line = |armour_class: i32| {
        let these: Vec<&Rc<Character>> = party
            .iter()
            .zip(&guards)
            .filter(|(_, guard)| **guard == armour_class)
            .map(|(character, _)| character)
            .collect();
        let mut names: Vec<String> = these.iter().take(4).map(|character| character.name.clone()).collect();
        names.extend((these.len() > 4).then(|| format!("{} more", these.len() - 4)));
        let turning = these
            .iter()
            .map(|character| character.turning_level())
            .max()
            .filter(|&level| level > 0)
            .zip(monster.number(Power::Turned));
        let turns = match turning.map(|(level, row)| Turning::of(level, row)) {
            Some(Turning::On(roll)) => format!(" · turns them on {roll}"),
            Some(Turning::Turned) => " · turns them".into(),
            Some(Turning::Dispelled) => " · destroys them".into(),
            _ => String::new(),
        };
        let needs = profile.needs(armour_class);
        let needs = ironspike::rules::combat::least_die_to_hit(needs, options);
        let note = format!("AC {} · {}%{turns}", options.armour_class(armour_class), chance_on_d20(needs));
        (!these.is_empty())
            .then(|| div!["row slim"; what(&names.join(", "), &note), strong(&format!("hit on {needs}"))])
            .view()
    };
    (!party.is_empty()).then(|| section("Against this party", each(best..=worst, line))).view()
}

//! The encounter card: what a referee reads out, and what the party can do about it.

use std::rc::Rc;

use ironspike::campaign::{Battle, Create, Meet};
use ironspike::narration::figures;
use ironspike::rules::Options;
use ironspike::rules::bestiary::{Moment, Monster, Power};
use ironspike::rules::character::{Character, Turning};
use ironspike::rules::combat::{chance_on_d20, least_die_to_hit};
use ironspike::rules::encounter::{Encounter, Group, Site};
use ironspike::words::{self, capital, lower};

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
    let treasure = treasure.or_else(|| figures::missing_treasure(&encounter).map(para));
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
        statistics(main, encounter.site, options),
        encounter.behind.then(|| hint("They are behind the party.")),
        notes,
        each(meeting, |reminder| stat_block::aside(&main.monster, reminder)),
        if is_simple { section("Hit points", hit_points(0, main)) } else { order_of_battle(&encounter, options) },
        against_party(main, options),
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

/// A group's figures, and its attacks if they are the same for all of them.
fn statistics(group: &Group, site: Site, options: Options) -> View {
    let all = group.figures(options);
    let shared = all.first().filter(|first| all.iter().all(|other| other.attacks == first.attacks));
    views![
        stat_block::strip(&all, site, options),
        shared.map(|monster| stat_block::attacks_at(monster, &group.full_hit_points(), options))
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
        let (monster, points, all) = (&group.monster, &group.hit_points, group.figures(options));
        let dice =
            monster.titled.map_or(format!("HD {}", monster.hit_dice), |(class, level)| format!("{class} {level}"));
        let figures = format!(
            "{}{}AC {} · {dice} · {}",
            group.role,
            if group.role.is_empty() { "" } else { " · " },
            figures::armour_among(&all, options),
            figures::moves_among(&all, encounter.site)
        );
        let range = words::span(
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
    let shared = || views![statistics(group, encounter.site, options), against_party(group, options)];
    let people = group.people.iter().zip(&group.hit_points);
    titled(
        &capital(&group.counted()),
        views![
            group.people.is_empty().then(shared),
            each(people, |(person, &points)| stranger(person, points, encounter.site, options)),
            each(&monster.reminders, |reminder| stat_block::reminder(monster, reminder, &reminder.name)),
            section("Hit points", hit_points(place, group)),
        ],
    )
}

fn stranger(person: &Character, hit_points: i16, site: Site, options: Options) -> View {
    let note = format!("{}. {}", capital(&person.calling()), figures::stranger(person, hit_points, site, options));
    let kept = Create::Made(Character { away: true, ..person.clone() }.into());
    div!["row stacked"; what(&person.name, &note), quiet("Keep as a character", &person.name, run(kept))]
}

/// What they need to hit each armour class in the party, and who can turn them.
fn against_party(group: &Group, options: Options) -> View {
    let (party, monster) = (campaign().marching(), &group.monster);
    if party.is_empty() {
        return nothing();
    }
    let profiles = group.profiles(options);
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
        let needs = || profiles.iter().map(|profile| least_die_to_hit(profile.needs(armour_class), options));
        let [least, most] = [needs().min(), needs().max()].map(Option::unwrap_or_default);
        let chance = words::span(chance_on_d20(most), chance_on_d20(least));
        let note = format!("AC {} · {chance}%{turns}", options.armour_class(armour_class));
        let hit = format!("hit on {}", words::span(least, most));
        (!these.is_empty()).then(|| div!["row slim"; what(&names.join(", "), &note), strong(&hit)]).view()
    };
    section("Against this party", each(best..=worst, line))
}

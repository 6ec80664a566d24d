//! A monster's page.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{Battle, Meet};
use ironspike::dice::Roll;
use ironspike::narration::figures::{growth, moves};
use ironspike::rules::bestiary::{Edition, Monster, Reminder};
use ironspike::rules::combat::Side;
use ironspike::rules::encounter::{MOST_MET, Site, Source, where_met};
use ironspike::rules::{Options, treasure};
use ironspike::words::{lower, percent, thousands, whole_number};

use super::editor;
use crate::app::kit::*;
use crate::app::panel::Asked;
use crate::app::panel::{Panel, Shared};
use crate::app::route::visit;
use crate::app::screens::odds;
use crate::app::screens::stat_block;
use crate::app::state::{attempt, campaign, draft, open, options, perform};

/// How many to roll, and whether in the lair.
type Asking = (Option<u32>, Option<bool>);

pub fn page(shown: State<String>) -> View {
    let monster = |id: &str| campaign().world().monster(id).map(|monster| monster.ruled(options()));
    let known = move || Some(shown.get().to_string()).filter(|id| campaign().world().monster(id).is_some());
    keyed(
        move || known().unwrap_or_default(),
        move |id| {
            if id.is_empty() {
                return div!["card empty"; heading("The bestiary"), para("Search or tap a name. Each page rolls its attacks, says where the monster is met, and shows how many your party could take.")];
            }
            let asking = draft(&format!("roll/{id}"), (None, None));
            let (id, same, places) = (id.to_string(), id.to_string(), Pages::new(5));
            div!["card encounter";
                live(move || monster(&id).map(|monster| figures(&monster)).view()),
                live(move || monster(&same).map(|monster| particulars(&monster, asking, places)).view()),
            ]
        },
    )
}

fn figures(monster: &Monster) -> View {
    let sheets = |(class, level)| {
        hint(&format!(
            "These figures are typical. Each is rolled as a {class} of level {level} with their own scores and gear, \
            unless you change the figures in a copy."
        ))
    };
    views![
        div!["spread"; leaf("H2", "name", &monster.name), span("hint", &stat_block::allegiance(monster))],
        leaf("P", "notes", &monster.about),
        stat_block::strip(std::slice::from_ref(monster), Site::default(), options()),
        stat_block::attacks(monster, options()),
        monster.rolled_as().map(sheets),
        growth(monster, options()).map(|(title, rows)| section(title, table(title, &rows))),
    ]
}

fn particulars(monster: &Monster, asking: State<Asking>, places: Pages) -> View {
    let edition = match monster.edition {
        Edition::Advanced => "AD&D figures, from secondary sources.".into(),
        edition => format!("{edition}."),
    };
    let reminder = |reminder: &Reminder| {
        stat_block::reminder(monster, reminder, &format!("{} · {}", reminder.name, lower(reminder.moment.name())))
    };
    let (id, met) = (monster.id.clone(), where_met(&monster.id, options()));
    let place = |(place, chance): &(String, f64)| slim_row(place, &percent(*chance));
    views![
        (!monster.reminders.is_empty())
            .then(|| section("For the referee to judge", each(&monster.reminders, reminder))),
        section("Outdoors and in the lair", habits(monster, options())),
        section("Roll them", live(move || rolling(&id, asking))),
        section("How many can this party take?", odds::forecast(&Asked::Monster(monster.id.clone()))),
        (!met.is_empty()).then(|| section(
            "Where it is met",
            views![each(met.iter().take(places.shown()), place), places.more(met.len())]
        )),
        hint(&format!("{edition} {}", monster.doubt)),
        div!["actions";
            anchor("button narrow-only", "#/monsters", false, "All monsters".view()),
            button(if monster.edition == Edition::Own { "Edit" } else { "Copy and edit" }, editor::open(monster)),
            button("Share", open(Panel::Share(monster.name.clone(), Shared::Monster(monster.id.clone())))),
        ],
    ]
}

fn habits(monster: &Monster, options: Options) -> View {
    let treasure = match monster.treasure {
        Some(kind) => {
            format!("Type {kind}, {} gp on average", thousands(treasure::expected_value(kind).round() as i64))
        }
        None if monster.edition == Edition::Advanced => "No type in the original game: by dungeon level".into(),
        None => "None".into(),
    };
    let letters = if monster.advanced_treasure.is_empty() {
        String::new()
    } else {
        format!("AD&D's letters, not rolled: {}", monster.advanced_treasure)
    };
    let dice = |purpose: &str, roll: Roll| {
        if roll.count > 0 {
            stat_block::dice(&format!("{}: {purpose}", monster.name), roll)
        } else {
            thousands(roll.low().max(1)).view()
        }
    };
    let background: Vec<String> = monster
        .abilities
        .iter()
        .filter(|ability| ability.power.is_background())
        .map(|ability| ability.sentence())
        .collect();
    let whose = match (monster.hit_dice.most > monster.hit_dice.dice, monster.goes_by_age()) {
        (true, true) => "of the smallest, by age",
        (true, false) => "of the smallest",
        (false, true) => "by age",
        (false, false) => "",
    };
    views![
        row("Number appearing", &format!("{}% in the lair", monster.lair), dice("number appearing", monster.appearing)),
        row("Move outdoors", "", moves(monster, Site::Wilderness(Default::default())).view()),
        row("Hit points", whose, dice("hit points", monster.hit_point_dice(options))),
        row("Treasure", &letters, treasure.view()),
        hint(&background.join(" ")),
    ]
}

fn rolling(id: &str, asking: State<Asking>) -> View {
    let (number, lair) = *asking.get();
    let typed: Check = Rc::new(move |text| {
        let number = if text.trim().is_empty() { None } else { Some(whole_number(text, 1, MOST_MET.into())? as u32) };
        asking.update(|asking| asking.0 = number);
        Ok(())
    });
    let (id, same) = (id.to_string(), id.to_string());
    let roll = asking.with(move |&(number, lair)| {
        perform(
            Rc::new(Meet::Roll(Source::Monster(id.clone(), number, lair))),
            attempt(),
            Some(Rc::new(|_| visit("#/encounter"))),
        )
    });
    let add = asking.with(move |&(number, _)| {
        perform(
            Rc::new(Battle::Add { monster: same[..].into(), number: number.unwrap_or(1), side: Side::Foes }),
            attempt(),
            Some(Rc::new(|_| visit("#/table"))),
        )
    });
    let lairs = [None, Some(true), Some(false)];
    div!["fields";
        checked_field("Number (or blank)", &number.map_or(String::new(), |number| number.to_string()), "numeric", typed),
        select("Lair", ["As the dice say", "In the lair", "Out of it"].map(String::from).into(), lairs.iter().position(|choice| *choice == lair).unwrap_or(0), asking.part(move |asking, index: usize| asking.1 = lairs[index])),
        primary("Roll them", roll),
        Button::new("Add to the fight", add).class("button as-primary"),
    ]
}

//! The ways to a new dungeon: generating it, drawing it and importing it.

use std::rc::Rc;

use ironspike::campaign::{Arrange, Build, Outcome};
use ironspike::exchange::read_watabou;
use ironspike::rules::dungeon::{Dungeon, FEWEST_ROOMS, MOST_LEVELS, Plan, THEMES};
use ironspike::rules::encounter::{MOST_ROOMS, Source};
use ironspike::words::whole_number;

use crate::app::kit::*;
use crate::app::route::{href, visit};
use crate::app::screens::file_field::file_field;
use crate::app::state::{campaign, draft, refuse, running, setting};

/// A tap that makes a dungeon, and shows its first level.
pub fn opening(command: Build) -> Tap {
    let is_blank = command == Build::Blank;
    let show = move |outcome: &Outcome| {
        let made = outcome.made.as_ref().and_then(|id| campaign().get::<Dungeon>(id));
        let first = made.and_then(|dungeon| dungeon.levels.first().cloned());
        first.iter().for_each(|level| visit(&(href("world", level) + if is_blank { "/edit" } else { "" })));
    };
    running(Rc::new(command), Some(Rc::new(show)))
}

/// A choice among the themes, by id. No id is any.
pub fn themes(id: &str, set: Setter<String>) -> View {
    let names = std::iter::once("Any").chain(THEMES.iter().map(|theme| theme.name)).map(String::from).collect();
    let chosen = THEMES.iter().position(|theme| theme.id == id).map_or(0, |place| place + 1);
    let id = |place: usize| THEMES.get(place.wrapping_sub(1)).map_or("", |theme| theme.id).into();
    select("Theme", names, chosen, Rc::new(move |place| set(id(place))))
}

/// The main button, and the form that it reads.
pub fn making() -> (View, View) {
    let (plan, seed, is_stocked) = (draft("dungeon", Plan::default()), State::new(0), State::new(true));
    let generate = plan
        .with(move |plan| opening(Build::Generate { plan: plan.clone(), seed: seed.peek().map_or(0, |seed| *seed) })());
    let fields = move || {
        let Plan { levels, rooms, theme } = &*plan.get();
        let read = |text: &str| if text.trim().is_empty() { Ok(0) } else { whole_number(text, 1, u32::MAX.into()) };
        let typed = Some(*seed.get()).filter(|&seed: &u32| seed > 0).map_or(String::new(), |seed| seed.to_string());
        views![
            stepper(
                "Levels",
                *levels as i64,
                (1, MOST_LEVELS as i64),
                plan.part(|plan, levels| plan.levels = levels as usize)
            ),
            stepper(
                "Rooms a level",
                *rooms as i64,
                (FEWEST_ROOMS as i64, MOST_ROOMS as i64),
                plan.part(|plan, rooms| plan.rooms = rooms as usize)
            ),
            themes(theme, plan.part(|plan, theme| plan.theme = theme)),
            choice("Tables", campaign().request(Source::Wandering).tables, setting(Arrange::Tables)),
            checked_field(
                "Seed (or blank)",
                &typed,
                "numeric",
                Rc::new(move |text| read(text).map(|number| seed.set(number as u32)))
            ),
        ]
    };
    let import = move |text: String| match read_watabou(&text) {
        Ok((mut dungeon, level)) => {
            plan.peek()
                .iter()
                .filter(|plan| !plan.theme.is_empty())
                .for_each(|plan| dungeon.theme.clone_from(&plan.theme));
            let is_stocked = is_stocked.peek().is_some_and(|is_stocked| *is_stocked);
            opening(Build::Adopt { dungeon, key: level.key.into(), map: level.map.into(), is_stocked })();
        }
        Err(fault) => refuse(&fault),
    };
    let stocking = move || {
        toggle(
            "Stock what is imported",
            "The file is the JSON of Watabou's One Page Dungeon.",
            *is_stocked.get(),
            is_stocked.setter(),
        )
    };
    let others =
        div!["actions"; button("Draw one", opening(Build::Blank)), file_field("Import a map", Rc::new(import))];
    (
        primary("Generate a dungeon", generate),
        views![
            section("To generate", div!["fields"; live(fields)]),
            section("Your own", views![others, live(stocking)])
        ],
    )
}

//! Rewriting, renumbering and filling one room.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{Alter, Edit, Kept, Stock, Wording};
use ironspike::narration::rooms;
use ironspike::rules::bestiary::{Filter, Index, Monster};
use ironspike::rules::dungeon::Chest;
use ironspike::rules::encounter::{MOST_MET, Source};
use ironspike::rules::treasure::TreasureType;

use super::brushes::edit;
use super::level::{Records, of_level};
use crate::app::kit::*;
use crate::app::screens::encounter::{contents, treasure};
use crate::app::screens::picker::picker;
use crate::app::state::{act, campaign, open_view, run, running, setting, submit};

pub fn opener(level: &str, room: usize) -> View {
    quiet("Edit", &format!("room {}", room + 1), opening(level, room))
}

fn opening(level: &str, room: usize) -> Tap {
    // It follows the room to a new number.
    let level = level.to_string();
    open_view(move || {
        let room = State::new(room);
        views![of_level(&level, move |records| form(records, room)), monsters(&level, room)]
    })
}

fn form(Records { key, .. }: &Records, shown: State<usize>) -> View {
    let room = *shown.get();
    let Some(inside) = key.rooms.get(room) else { return nothing() };
    let level: Rc<str> = key.id.as_str().into();
    let altering = |alter: Box<dyn Fn(String) -> Alter>| {
        let level = level.clone();
        setting(move |text| edit(&level, alter(text)))
    };
    let rewrite = |part| altering(Box::new(move |text| Alter::Rewrite { room, part, text }));
    let (renumbered, removal) = (level.clone(), edit(&level, Alter::Remove { room }));
    let renumber = Rc::new(move |number: i64| {
        let to = number as usize - 1;
        running(Rc::new(edit(&renumbered, Alter::Renumber { room, to })), Some(Rc::new(move |_| shown.set(to))))()
    });
    titled(
        &rooms::title(room, inside),
        views![
            div!["fields";
                text_field(Wording::Name.name(), &inside.setting.name, rewrite(Wording::Name)),
                number_field("Number", room as i64 + 1, (1, key.rooms.len() as i64), renumber),
                notes_field(Wording::Aloud.name(), &inside.setting.aloud, rewrite(Wording::Aloud)),
                notes_field(Wording::Secret.name(), &inside.text, rewrite(Wording::Secret)),
            ],
            div!["actions";
                button("Roll it again", run(edit(&level, Alter::Reroll { room }))),
                button("Empty it", run(Stock::Empty { key: (&key.id).into(), room })),
                button("Take it out of the key", tap(move || submit(removal.clone()))),
            ],
            inside.contents.as_ref().map(|met| section("In it", contents(met))),
            inside.setting.chest.as_ref().map(|each| section("Its chest", chest(&level, room, each))),
            section("Put in", fillings(&level, room)),
        ],
    )
}

fn chest(level: &Rc<str>, room: usize, chest: &Chest) -> View {
    let changed = |change: fn(&mut Chest, bool)| {
        let (level, chest) = (level.clone(), Chest { hoard: Vec::new(), ..chest.clone() });
        setting(move |on| {
            let mut like = chest.clone();
            change(&mut like, on);
            edit(&level, Alter::Chest { room, like })
        })
    };
    let (trapped, hidden, locked) = (level.clone(), chest.hidden, chest.locked);
    let set_trap = setting(move |trap| {
        edit(&trapped, Alter::Chest { room, like: Chest { hidden, locked, trap, ..Chest::default() } })
    });
    views![
        treasure(&chest.hoard),
        toggle("Hidden", "", hidden, changed(|chest, on| chest.hidden = on)),
        toggle("Locked", "", locked, changed(|chest, on| chest.locked = on)),
        div!["fields"; maybe("Trap", "None", chest.trap, set_trap)],
    ]
}

fn fillings(level: &Rc<str>, room: usize) -> View {
    let choosing = |label: &str, choices: Vec<(String, Alter)>| {
        let (names, edits): (_, Vec<Edit>) =
            choices.into_iter().map(|(name, alter)| (name, edit(level, alter))).unzip();
        (!edits.is_empty())
            .then(|| picker(label, "Choose", names, "Put in", Rc::new(move |place| act(edits[place].clone()))))
    };
    let hoard = |name: String, kind| (name, Alter::Roll { room, source: Source::Hoard(kind) });
    let typed = TreasureType::ALL.iter().map(|&kind| hoard(format!("Type {kind}"), Some(kind)));
    let kept = |kept: &Rc<Kept>| (kept.encounter.title.clone(), Alter::PutIn { room, kept: (&kept.id).into() });
    div!["fields";
        choosing("A hoard", std::iter::once(hoard("This level's".into(), None)).chain(typed).collect()),
        choosing("A kept encounter", campaign().all::<Kept>().iter().filter(|kept| kept.ended.is_none()).map(kept).collect()),
    ]
}

fn monsters(level: &str, room: State<usize>) -> View {
    let (query, number, level) = (State::new(String::new()), State::new(1), level.to_string());
    let found = move || {
        let room = *room.get();
        let line = |monster: &&Monster| {
            let (level, id) = (level.clone(), monster.id.clone());
            let put = move |&number: &i64| {
                act(edit(
                    &level,
                    Alter::Roll { room, source: Source::Monster(id.clone(), Some(number as u32), Some(false)) },
                ))
            };
            tap_row(&monster.name, "", "Put in", number.with(put))
        };
        let (query, own) = (query.get(), campaign().all::<Monster>());
        let found = (!query.is_empty())
            .then(|| Index::default().search(own.iter().map(Rc::as_ref), &query, &Filter::default()));
        each(found.iter().flatten().take(5), line)
    };
    views![
        div!["fields"; live(move || stepper("How many", *number.get(), (1, MOST_MET.into()), number.setter())), search_field("A monster", "", query.setter())],
        live(found),
    ]
}

//! The Encounter tab: rolling, the card, the rolls behind it, and what is kept for later.

mod card;
mod key;
mod responses;

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{Arrange, Content, Ended, Explore, Kept, Meet, Stock};
use ironspike::rules::encounter::{Key, MOST_DEPTH, MOST_PARTY, MOST_ROOMS, Site, Source};
use ironspike::rules::expedition::Expedition;
use ironspike::rules::treasure::{self, TreasureType};
use ironspike::words::{lower, several, thousands};

pub use card::card;
pub use key::{contents, treasure};

use super::keypad;
use crate::app::browser::printing::before_printing;
use crate::app::kit::*;
use crate::app::panel::Asked;
use crate::app::panel::Panel;
use crate::app::route::{href, visit};
use crate::app::state::{act, app, attempt, campaign, draft, open, open_view, perform, run, setting, submit};

pub fn draw() -> View {
    keyed(
        || app().route.get().step(1).into(),
        |id| {
            if id.is_empty() {
                return roller();
            }
            let (id, rooms) = (id.to_string(), Pages::new(12));
            before_printing(Box::new(move || rooms.show_all()));
            live(move || key::key(&id, rooms))
        },
    )
}

/// Where the party is, and the tables for it.
pub fn site_controls() -> View {
    let request = campaign().request(Source::Wandering);
    let go = |site| act(Explore::Go(site));
    let place = match request.site {
        Site::Dungeon(level) => views![
            stepper(
                "Level",
                level.into(),
                (1, MOST_DEPTH.into()),
                Rc::new(move |level| go(Site::Dungeon(level as u8)))
            ),
            choice("Tables", request.tables, setting(Arrange::Tables)),
        ],
        Site::Wilderness(terrain) => choice("Terrain", terrain, Rc::new(move |terrain| go(Site::Wilderness(terrain)))),
    };
    let outdoors = usize::from(request.site.depth() == 0);
    let switch = move |index: usize| {
        if index != outdoors {
            act(Explore::SwitchSite);
        }
    };
    views![segments(&["Dungeon", "Wilderness"], outdoors, Rc::new(switch)), place]
}

fn roller() -> View {
    let (rolls, kept) = (Pages::new(12), Pages::new(10));
    let empty = || div!["card empty"; heading("Nothing stirs"), para("Choose where the party is, then tap “Roll encounter”. Every die can be typed in or rerolled afterwards.")];
    let roll = Button::new("Roll encounter", run(Meet::Roll(Source::Wandering))).class("repeats button primary");
    let met = live(move || campaign().encounter().map_or_else(empty, card));
    views![
        div!["header"; leaf("H1", "unseen", "Encounter"), live(controls), roll],
        div!["columns lopsided"; div![""; met], div![""; live(move || views![working(rolls), preparation(), earlier(kept), tribes()])]],
    ]
}

fn controls() -> View {
    let request = campaign().request(Source::Wandering);
    let set_size = setting(|size: i64| Arrange::PartySize { size: size as u16 });
    let size =
        (request.site.depth() > 0).then(|| stepper("Party of", request.party.into(), (1, MOST_PARTY.into()), set_size));
    div!["toolbar"; site_controls(), size]
}

fn working(rolls: Pages) -> View {
    let how = campaign().encounter().map(|encounter| {
        let change =
            Rc::new(|rolled: &ironspike::dice::Rolled, total| act(Meet::Change { roll: rolled.clone(), total }));
        let shown = &encounter.rolls[..rolls.shown().min(encounter.rolls.len())];
        section(
            "How it was rolled",
            views![
                keypad::rolls(shown, change),
                rolls.more(encounter.rolls.len()),
                hint("Tap a die to enter the one you rolled.")
            ],
        )
    });
    how.view()
}

fn preparation() -> View {
    let site = campaign().the::<Expedition>().site;
    let keys = campaign().unmapped_keys();
    let key = |key: &Rc<Key>| {
        link_row(&key.name, "key", &several(key.rooms.len() as i64, "room"), &href("encounter", &key.id))
    };
    section(
        "Prepare",
        views![
            div!["actions";
                button("Treasure", open_view(hoards)),
                button("Castle", run(Meet::Roll(Source::Castle))),
                button("Stock rooms", open_view(stocking)),
                button(if site.depth() > 0 { "How deadly is this level?" } else { "How deadly is this country?" }, open(Panel::Odds(Asked::Site))),
            ],
            each(keys.iter().rev(), key),
        ],
    )
}

fn hoards() -> View {
    let roll = |kind| tap(move || submit(Meet::Roll(Source::Hoard(kind))));
    let kind = |&kind: &TreasureType| {
        tap_row(
            &format!("Type {kind}"),
            "",
            &format!("{} gp on average", thousands(treasure::expected_value(kind).round() as i64)),
            roll(Some(kind)),
        )
    };
    titled(
        "Roll treasure",
        views![
            tap_row("Unguarded treasure", "for this dungeon level", "", roll(None)),
            each(TreasureType::ALL, kind),
            hint("Averages count coins, gems and jewelry, and no magic.")
        ],
    )
}

fn stocking() -> View {
    let rooms = draft("rooms", 20);
    let open_key =
        |outcome: &ironspike::campaign::Outcome| outcome.made.iter().for_each(|id| visit(&href("encounter", id)));
    let stock = rooms.with(move |rooms| {
        perform(Rc::new(Stock::Level { rooms: *rooms as usize }), attempt(), Some(Rc::new(open_key)))
    });
    titled(
        "Stock rooms",
        views![
            hint(
                "Monsters, treasure, tricks and traps for this dungeon level, in a key that you can edit, print and copy."
            ),
            div!["fields"; live(move || stepper("Rooms", *rooms.get(), (1, MOST_ROOMS as i64), rooms.setter())), primary("Stock them", stock)],
        ],
    )
}

fn earlier(pages: Pages) -> View {
    let all = campaign().all::<Kept>();
    let line = |kept: &Rc<Kept>| {
        let title = &kept.encounter.title;
        let ended =
            kept.ended.map_or(String::new(), |Ended { time, how }| format!("{} · {how}", lower(&time.to_string())));
        let bring = Button::around(what(title, &ended), run(Meet::Recall((&kept.id).into()))).class("plain");
        div!["row"; bring, kept.ended.is_none().then(|| quiet("Discard", title, run(Content::deleting::<Kept>(&kept.id))))]
    };
    let list = |title, for_later: bool| {
        let these = || all.iter().rev().filter(move |kept| kept.ended.is_none() == for_later);
        these()
            .next()
            .map(|_| section(title, views![each(these().take(pages.shown()), line), pages.more(these().count())]))
    };
    views![list("Kept for later", true), list("Earlier", false)]
}

fn tribes() -> View {
    let tribes = campaign().the::<Expedition>().tribes.clone();
    let line = |(site, tribe): &(Site, String)| {
        row(&format!("The {tribe} tribe"), &site.to_string(), quiet("Forget", tribe, run(Arrange::ForgetTribe(*site))))
    };
    (!tribes.is_empty()).then(|| section("Orcs known", each(&tribes, line))).view()
}

//! Text to read: the rules in brief, the guides, and where the figures came from.

use ironspike::rules::reference::{CREDITS, DEPARTURES, OWN_DEFAULTS, TOPICS, Topic, UNCONFIRMED};

use super::{filtered, page_header};
use crate::app::kit::*;

pub const NOTICE: &str = "Ironspike is free, unofficial software under the MIT licence. Dungeons & Dragons, Advanced Dungeons & Dragons and \
    Greyhawk are trademarks of Wizards of the Coast, which has not endorsed it. Its type is Jost, under the SIL Open Font License. \
    Its pictures are by Lorc, Delapouite and others at game-icons.net, under CC BY 3.0.";

pub const PLAYERS: &str = include_str!("../../../../docs/players.md");
pub const FIGHTS: &str = include_str!("../../../../docs/fights.md");
pub const DUNGEONS: &str = include_str!("../../../../docs/dungeons.md");
pub const REFEREES: &str = include_str!("../../../../docs/referees.md");

pub fn topics(query: &str) -> View {
    let topic = |topic: &&Topic| section(&format!("{} · {}", topic.title, topic.book), each(topic.text.lines(), para));
    views![
        page_header("Rules in brief", "", nothing()),
        filtered("Search the rules", query, 8, move |search, pages| {
            let found = search.among(TOPICS, |topic| topic.searchable());
            div!["prose"; each(found.iter().take(pages.shown()), topic), pages.more(found.len())]
        }),
    ]
}

/// A guide from the docs, which keep to a title, headings and paragraphs so that they can be shown here.
pub fn guide(text: &str) -> View {
    let (title, body) = text.trim_start_matches("# ").split_once("\n\n").unwrap_or_default();
    let block = |block: &str| match block.strip_prefix("## ") {
        Some(title) => heading(title),
        None => node(
            "P",
            "",
            block
                .split("**")
                .enumerate()
                .map(|(index, run)| if index % 2 == 1 { strong(run) } else { run.replace('`', "").view() })
                .collect(),
        ),
    };
    views![page_header(title, "", nothing()), div!["prose"; each(body.split("\n\n"), block)]]
}

pub fn sources() -> View {
    let lists = [
        ("Unconfirmed", UNCONFIRMED),
        ("Corrected", DEPARTURES),
        ("Our own defaults", OWN_DEFAULTS),
        ("Credits", CREDITS),
    ];
    let chosen = State::new(0);
    views![
        page_header(
            "Sources and doubts",
            "The figures came through transcriptions, and none was checked against the printed books",
            nothing()
        ),
        live(move || views![
            segments(&lists.map(|list| list.0), *chosen.get(), chosen.setter()),
            div!["prose"; each(lists[*chosen.get()].1, |(subject, text)| div!["row stacked"; what(subject, text)])],
        ]),
        hint(NOTICE),
    ]
}

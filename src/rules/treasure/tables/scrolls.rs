//! Scrolls and their curses, which Greyhawk leaves as they were.

use super::{BOOK, Finds, booklet};
use crate::dice::{Printed, d};
use crate::rules::treasure::find::{ALL, C, Detail, Find, M, find};

const fn spells(count: &str) -> Find {
    let note = "Each spell can be read once, and works at 6th level or the least level that could cast it.";
    find("scroll", "Spell scroll", 0, note).by(M | C).with(Detail::Spells(d(count)))
}

const fn scroll(name: &'static str, note: &'static str) -> Find {
    find("scroll", name, 0, note).by(ALL)
}

#[rustfmt::skip]
pub static SCROLLS: Finds = booklet("1974-scrolls", "Scrolls", &[
    (1, 20, spells("1")),
    (21, 35, spells("2")),
    (36, 45, spells("3")),
    (46, 50, spells("7")),
    (51, 60, scroll("Cursed scroll", "Strikes all within 3 inches when read: roll on the table of scroll curses.").cursed().with(Detail::Curse)),
    (61, 70, scroll("Scroll of protection from lycanthropes", "Keeps 2d6 lycanthropes 10 feet from the reader for 6 turns.")),
    (71, 80, scroll("Scroll of protection from undead", "Keeps 4d6 ghouls or lesser undead, 2d6 up to mummies or 1d6 greater ones 10 feet from the reader for 6 turns.")),
    (81, 90, scroll("Scroll of protection from elementals", "Keeps one elemental 10 feet from the reader for 4 turns.")),
    (91, 100, scroll("Scroll of protection from magic", "For 8 turns no spell passes in or out of a 10-foot radius that moves with the reader.")),
]);

#[rustfmt::skip]
pub static CURSES: Printed<&str> = Printed::new("scroll-curses", "Scroll curses", BOOK, d("1d8"), &[
    (1, 2, "A monster of the referee's choice appears"),
    (3, 4, "A disease kills in 3 turns unless cured"),
    (5, 6, "The victims become insects"),
    (7, 7, "The victims are sent 1,000 miles away"),
    (8, 8, "The victims are sent to another planet"),
]);

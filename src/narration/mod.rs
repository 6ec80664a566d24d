//! Events, in a referee's words. Nothing else makes a sentence about what has happened, and nothing reads one.

mod careers;
mod changes;
pub mod combat;
mod delving;
mod downtime;
mod effects;
mod exploring;
mod fighting;
pub mod figures;
mod goods;
mod magic;
mod meetings;
pub mod rooms;
mod sheet;

use crate::campaign::{
    Advance, Amend, Arrange, Build, Command, Configure, Consult, Content, Create, Delve, Discover, Divide, Downtime,
    Edit, Entry, Event, Explore, Follow, Goods, Happening, Magic, Meet, Note, On, Own, Person, Rest, Revise, Stock,
    Terms, Throw, ThrowFor, Try,
};
use crate::dice::Roll;
use crate::words::listed;

/// An event in a sentence or two. One that only keeps the books has none.
pub fn sentence(what: &Happening) -> String {
    match what {
        Happening::Build(event) => delving::building(event),
        Happening::Change(event) => changes::sentence(event),
        Happening::Dice(event) => sheet::throw(event),
        Happening::Goods(event) => goods::sentence(event),
        Happening::Magic(event) => magic::sentence(event),
        Happening::Sheet(event) => sheet::sentence(event),
        story => story_sentence(story),
    }
}

/// The same for what can be stored, which is all that a journal or a log has to tell.
fn story_sentence(what: &Happening) -> String {
    match what {
        Happening::Career(event) => careers::sentence(event),
        Happening::Combat(event) => combat::sentence(event),
        Happening::Delve(event) => delving::sentence(event),
        Happening::Downtime(event) => downtime::sentence(event),
        Happening::Effect(event) => effects::sentence(event),
        Happening::Exploring(event) => exploring::sentence(event),
        Happening::Fight(event) => fighting::sentence(event),
        Happening::Follower(event) => careers::service(event),
        Happening::Meeting(event) => meetings::sentence(event),
        Happening::Spoils(event) => meetings::spoils(event),
        _ => String::new(),
    }
}

/// The same for what comes of a spell or an item.
fn working(what: &Happening) -> String {
    match what {
        Happening::Combat(event) => combat::sentence(event),
        Happening::Delve(event) => delving::sentence(event),
        Happening::Effect(event) => effects::sentence(event),
        _ => String::new(),
    }
}

/// Stored events, a line each.
pub fn lines(events: &[Event]) -> Vec<String> {
    events.iter().map(|event| story_sentence(&event.what)).filter(|line| !line.is_empty()).collect()
}

/// What an entry of the journal says.
pub fn entry(entry: &Entry) -> String {
    if entry.events.is_empty() { entry.text.clone() } else { lines(&entry.events).join(" ") }
}

/// Any events, in a paragraph.
pub fn tell(events: &[Event]) -> String {
    paragraph(events, sentence)
}

fn paragraph(events: &[Event], sentence: fn(&Happening) -> String) -> String {
    let lines: Vec<String> = events.iter().map(|event| sentence(&event.what)).filter(|line| !line.is_empty()).collect();
    lines.join(" ")
}

fn names(people: &[Person]) -> String {
    listed(&people.iter().map(|person| person.name.clone()).collect::<Vec<_>>())
}

/// A command that can say what came of it.
pub trait Narrated: Command {
    /// The events that it reported, in a paragraph.
    fn narrate(&self, events: &[Event]) -> String;
}

/// Each command names the sentences that it can need, so that a screen downloads those and no others.
macro_rules! narrated {
    ($($($command:ty),+ => $sentence:expr;)+) => {$($(
        impl Narrated for $command {
            fn narrate(&self, events: &[Event]) -> String {
                paragraph(events, $sentence)
            }
        }
    )+)+};
}

narrated! {
    On<Try> => |what| if let Happening::Sheet(event) = what { sheet::sentence(event) } else { working(what) };
    Create => |what| if let Happening::Sheet(event) = what { sheet::sentence(event) } else { String::new() };
    Roll, Throw, ThrowFor, Consult => |what| if let Happening::Dice(event) = what { sheet::throw(event) } else { String::new() };
    On<Goods> => |what| if let Happening::Goods(event) = what { goods::sentence(event) } else { working(what) };
    On<Magic> => |what| if let Happening::Magic(event) = what { magic::sentence(event) } else { working(what) };
    Build, Edit => |what| if let Happening::Build(event) = what { delving::building(event) } else { String::new() };
    On<Amend>, Arrange, Configure, Content, Note, Stock, Terms => change;
    On<Advance>, On<Downtime>, On<Follow>, Delve, Discover, Divide, Meet, Rest => story_sentence;
}

impl<T: Own> Narrated for Revise<T> {
    fn narrate(&self, events: &[Event]) -> String {
        changes(events)
    }
}

impl Narrated for Explore {
    fn narrate(&self, events: &[Event]) -> String {
        let lines = lines(events);
        let is_quiet = matches!(self, Self::Next { .. }) && lines.len() == 1;
        lines.join(" ") + if is_quiet { " All is quiet." } else { "" }
    }
}

/// Changes made around the game, in a paragraph.
pub(crate) fn changes(events: &[Event]) -> String {
    paragraph(events, change)
}

fn change(what: &Happening) -> String {
    if let Happening::Change(event) = what { changes::sentence(event) } else { String::new() }
}

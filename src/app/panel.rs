//! Names for the screens and dialogs, by which one can be asked for before its code has loaded.

use std::rc::Rc;

use ironspike::dice::Table;
use ironspike::rules::character::{Score, Stat};
use ironspike::rules::equipment::Item;

use super::kit::Setter;
use super::route::Route;

/// A screen or dialog that is not in the first file.
#[derive(Clone)]
pub enum Panel {
    /// A screen, which reads the route for itself.
    Screen(Screen),
    /// The sheet of the character with this id.
    Character(String),
    /// The dice tray in full, with the roll log.
    Dice,
    /// The search over rules, monsters and screens, as a dialog.
    Search,
    /// A dialog about the character with this id.
    Sheet(String, Detail),
    /// A weapon's special foes, with the way to change them if it is being edited.
    SpecialFoes(Box<Item>, Option<Setter<ItemChange>>),
    /// A dialog for making characters.
    Recruit,
    /// A link, QR code, file and text for something, with a title.
    Share(String, Shared),
    /// The odds of a fight, worked out off the main thread.
    Odds(Asked),
    /// The banners about damage, backups and installing.
    Safeguards,
    /// Nothing to see: it keeps the undo history and the wake lock, and listens for keys.
    Upkeep,
    /// The age of the last backup, and the button for another.
    Backup,
}

/// A change to make to an item as it then stands.
pub type ItemChange = Box<dyn FnOnce(&mut Item)>;

/// A dialog about a character.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Edit,
    Score(Score),
    Stat(Stat),
    Saves,
    Experience,
    Load,
    Item(u32),
    Gain,
    Spells,
    Lasting,
    Cast(usize),
    PickPockets,
    LayHands,
    Followers,
    Downtime,
    Stronghold,
}

/// Something to share or copy.
#[derive(Clone)]
pub enum Shared {
    Character(String),
    Party,
    Monster(String),
    /// A table, with its id if it is the referee's own.
    Table(Rc<Table<String>>, Option<String>),
    Record(&'static str, String),
    Rules,
    Encounter,
    Key(String),
    Journal,
    Campaign,
    Bestiary,
}

/// A screen that is not in the first file.
#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Party,
    Shop,
    Encounter,
    Monsters,
    Table,
    World,
    Rules,
    Desk,
}

/// What the odds are wanted of.
#[derive(Clone, PartialEq)]
pub enum Asked {
    /// The present encounter, in brief.
    Encounter,
    /// The fight in progress, in brief.
    Fight,
    /// One of those two, in full.
    Details(Box<Asked>),
    /// The monster with this id, by number.
    Monster(String),
    /// The party's dungeon level or terrain.
    Site,
}

impl Screen {
    /// A route's screen, unless it is in the first file.
    pub fn of(route: &Route) -> Option<Self> {
        match route.step(0) {
            "encounter" => Some(Self::Encounter),
            "table" => Some(Self::Table),
            "world" => Some(Self::World),
            "monsters" => Some(Self::Monsters),
            "shop" => Some(Self::Shop),
            "rules" => Some(Self::Rules),
            "campaign" | "receive" | "paste" => Some(Self::Desk),
            "new" | "print" => Some(Self::Party),
            _ => None,
        }
    }
}

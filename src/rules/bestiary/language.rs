//! What monsters speak.

use super::{Kind, Mind, Monster, by_id};
use crate::rules::character::Language;

impl Monster {
    /// Its own tongue, if it has the wits for one. A referee's monster speaks the tongue that is named after it.
    pub fn language(&self) -> Option<Language> {
        if self.mind != Mind::Intelligent {
            return None;
        }
        // A group may be called "Goblin king" or "Young werewolf", so its page speaks for it.
        let page = by_id(&self.same_as).or(by_id(&self.id)).unwrap_or(self);
        Some(match (page.id.trim_start_matches("adnd-"), page.kind) {
            (_, Kind::Men) => Language::Common,
            (_, Kind::Dragon) => Language::Dragon,
            ("elf", _) => Language::Elvish,
            ("dwarf", _) => Language::Dwarvish,
            ("hobbit", _) => Language::Hobbit,
            ("gnome", _) => Language::Gnome,
            ("kobold", _) => Language::Kobold,
            ("goblin", _) => Language::Goblin,
            ("hobgoblin", _) => Language::Hobgoblin,
            ("orc", _) => Language::Orc,
            ("gnoll", _) => Language::Gnoll,
            ("ogre" | "ogre-mage", _) => Language::Ogre,
            ("hill-giant" | "stone-giant" | "frost-giant" | "fire-giant" | "cloud-giant" | "storm-giant", _) => {
                Language::Giant
            }
            _ => Language::named(&page.name),
        })
    }
}

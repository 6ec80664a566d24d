//! Where the book works a creature's figures out afresh, what the referee has changed in a copy of it wins.

use super::{Edition, Monster, all};
use crate::rules::character::Class;

impl Monster {
    /// The class and level that each is rolled as, with a sheet of their own.
    /// A copy whose fighting figures have been changed has none, and is met as its page is written.
    pub fn rolled_as(&self) -> Option<(Class, u8)> {
        let is_original = |page: &Self| page.titled == self.titled && page.fights_like(self);
        self.titled.filter(|_| self.edition != Edition::Own || all().iter().any(is_original))
    }

    /// If it is the referee's own, the booklets' page for its kind of band, to tell what has been changed.
    pub fn band_model(&self) -> Option<&'static Self> {
        if self.edition != Edition::Own {
            return None;
        }
        all().iter().find(|page| page.band == self.band && page.edition == Edition::Booklets)
    }

    fn fights_like(&self, other: &Self) -> bool {
        let body = |it: &Self| (it.hit_dice, it.hit_points, it.armour_class, it.kind, it.mind, it.large, it.bonuses);
        let moves = |it: &Self| [it.moves, it.flies, it.swims];
        body(self) == body(other)
            && moves(self) == moves(other)
            && self.attacks == other.attacks
            && self.abilities == other.abilities
            && self.spells == other.spells
            && self.reminders == other.reminders
    }
}

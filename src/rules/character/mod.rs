//! Characters.
use crate::named::named;
named! {
    /// A character class.
    Class {
        Fighter = "fighter", "fighter";
        MagicUser = "magic-user", "magic-user";
        Cleric = "cleric", "cleric";
        Thief = "thief", "thief";
    }
}

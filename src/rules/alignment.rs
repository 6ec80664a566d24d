//! Law, Neutrality and Chaos.

use crate::named::named;

named! {
    /// The side that a character or creature stands on.
    #[derive(Default)]
    Alignment {
        Law = "law", "Law";
        #[default]
        Neutrality = "neutrality", "Neutrality";
        Chaos = "chaos", "Chaos";
    }
}

//! The widgets that every screen is made of. They are not generic and all give a [`View`], which keeps the app small.

/// A `div` of a class, holding any mix of views, text, options and lists.
macro_rules! div {
    ($class:expr $(; $($piece:expr),* $(,)?)?) => {
        $crate::app::kit::node("DIV", $class, vec![$($($crate::app::kit::Piece::view($piece)),*)?])
    };
}

/// Views side by side, with no element around them.
macro_rules! views {
    ($($piece:expr),* $(,)?) => {
        $crate::app::kit::Piece::view(vec![$($crate::app::kit::Piece::view($piece)),*])
    };
}

mod buttons;
mod dialog;
mod dragging;
mod drawings;
mod elements;
mod fields;
mod local;
mod second_tap;

pub use buttons::*;
pub use dialog::*;
pub use dragging::*;
pub use drawings::*;
pub use elements::*;
pub use fields::*;
pub use local::*;
pub use second_tap::*;

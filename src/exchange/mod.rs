//! Things as they leave and enter a campaign: files, links, pasted text and other programs' formats.
//!
//! Nothing is guessed silently: whatever is defaulted, converted or not understood is named in a remark.

mod bundle;
mod export;
mod maps;
mod paste;

pub use bundle::*;
pub use export::*;
pub use maps::*;
pub use paste::*;

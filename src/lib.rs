//! The rules of the original 1974 game and Greyhawk, as a library.
//!
//! - [`dice`]: notation, sources of rolls, roll tables and exact odds.
//! - [`rules`]: characters, goods, magic, monsters, treasure, encounters and combat.
//! - [`campaign`]: a table's records, the commands that change them, undo and saving.
//! - [`narration`]: the events that commands report, in words.
//! - [`exchange`]: files, links, pasted text and other programs' formats.
//! - [`archive`]: snapshots and the stored undo history.
//! - [`search`]: finding things by name or text, however they are spelt.
//!
//! Rules take their dice as an argument, so the same seed always gives the same result:
//!
//! ```
//! use ironspike::dice::{Distribution, Expression, Seeded};
//! use ironspike::rules::Options;
//! use ironspike::rules::character::{Wanted, quick};
//! use ironspike::rules::encounter::{Request, Site, World};
//!
//! let (options, mut dice) = (Options::default(), Seeded::new(1974));
//!
//! let hero = quick(Wanted::default(), options, &mut dice);
//! println!("{}, {}, with {} hit points", hero.name, hero.calling(), hero.hit_points(options));
//!
//! let request = Request { site: Site::Dungeon(3), party: 6, ..Request::default() };
//! let encounter = request.roll(&World::printed(options), &mut dice)?;
//! println!("{}", encounter.title);
//! assert!(!encounter.groups.is_empty());
//!
//! let odds = Distribution::of(&Expression::parse("2-12")?)?;
//! assert!((odds.mean() - 7.0).abs() < 1e-9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod archive;
mod by_name;
pub mod campaign;
pub mod dice;
pub mod exchange;
mod named;
pub mod narration;
mod order;
mod packed;
pub mod rules;
pub mod search;
pub mod words;

pub use named::Named;
pub use order::order_by;

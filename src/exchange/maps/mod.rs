//! Maps as pictures, and as other programs' files.

mod drawing;
mod outline;
mod universal_vtt;
mod watabou;

pub use drawing::{Drawing, UNIT, map_picture};
pub use universal_vtt::{Plate, universal_vtt};
pub use watabou::{MOST_MAP_BYTES, read_watabou};

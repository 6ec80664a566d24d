//! The dragon sub-tables. A dragon's age is given as its hit points a die.

use super::BOOK;
use crate::dice::{Printed, d};
use crate::rules::encounter::Entry::{self, Dragons, Number};

/// The dragons of level III.
#[rustfmt::skip]
pub static DRAGONS_III: Printed<Entry> = Printed::new("adnd-dragons-iii", "AD&D dragons of level III", BOOK, d("1d100"), &[
    (1, 28, Dragons(&[("adnd-black-dragon", &[1])])),
    (29, 62, Dragons(&[("adnd-brass-dragon", &[1])])),
    (63, 100, Dragons(&[("adnd-white-dragon", &[1])])),
]);

/// The dragons of level IV.
#[rustfmt::skip]
pub static DRAGONS_IV: Printed<Entry> = Printed::new("adnd-dragons-iv", "AD&D dragons of level IV", BOOK, d("1d100"), &[
    (1, 9, Dragons(&[("adnd-black-dragon", &[2, 3])])),
    (10, 20, Dragons(&[("adnd-blue-dragon", &[1, 2])])),
    (21, 30, Dragons(&[("adnd-brass-dragon", &[2, 3])])),
    (31, 37, Dragons(&[("adnd-bronze-dragon", &[1, 2])])),
    (38, 50, Dragons(&[("adnd-copper-dragon", &[1, 2])])),
    (51, 54, Dragons(&[("adnd-gold-dragon", &[1, 2])])),
    (55, 70, Dragons(&[("adnd-green-dragon", &[1, 2])])),
    (71, 80, Dragons(&[("adnd-red-dragon", &[1, 2])])),
    (81, 88, Dragons(&[("adnd-silver-dragon", &[1, 2])])),
    (89, 100, Dragons(&[("adnd-white-dragon", &[2, 3])])),
]);

/// The dragons of level V.
#[rustfmt::skip]
pub static DRAGONS_V: Printed<Entry> = Printed::new("adnd-dragons-v", "AD&D dragons of level V", BOOK, d("1d100"), &[
    (1, 8, Dragons(&[("adnd-black-dragon", &[4, 5])])),
    (9, 20, Dragons(&[("adnd-blue-dragon", &[3, 4])])),
    (21, 30, Dragons(&[("adnd-brass-dragon", &[4, 5])])),
    (31, 37, Dragons(&[("adnd-bronze-dragon", &[3, 4])])),
    (38, 50, Dragons(&[("adnd-copper-dragon", &[3, 4])])),
    (51, 54, Dragons(&[("adnd-gold-dragon", &[3, 4])])),
    (55, 70, Dragons(&[("adnd-green-dragon", &[3, 4])])),
    (71, 80, Dragons(&[("adnd-red-dragon", &[3, 4])])),
    (81, 88, Dragons(&[("adnd-silver-dragon", &[3, 4])])),
    (89, 100, Dragons(&[("adnd-white-dragon", &[4, 5])])),
]);

/// The dragons of level VI.
#[rustfmt::skip]
pub static DRAGONS_VI: Printed<Entry> = Printed::new("adnd-dragons-vi", "AD&D dragons of level VI", BOOK, d("1d100"), &[
    (1, 8, Dragons(&[("adnd-black-dragon", &[6])])),
    (9, 19, Dragons(&[("adnd-blue-dragon", &[5])])),
    (20, 29, Dragons(&[("adnd-brass-dragon", &[6])])),
    (30, 36, Dragons(&[("adnd-bronze-dragon", &[5])])),
    (37, 48, Dragons(&[("adnd-copper-dragon", &[5])])),
    (49, 52, Dragons(&[("adnd-gold-dragon", &[5])])),
    (53, 65, Dragons(&[("adnd-green-dragon", &[5])])),
    (66, 78, Dragons(&[("adnd-red-dragon", &[5])])),
    (79, 87, Dragons(&[("adnd-silver-dragon", &[5])])),
    (88, 100, Dragons(&[("adnd-white-dragon", &[6])])),
]);

/// The dragons of level VII.
#[rustfmt::skip]
pub static DRAGONS_VII: Printed<Entry> = Printed::new("adnd-dragons-vii", "AD&D dragons of level VII", BOOK, d("1d100"), &[
    (1, 10, Dragons(&[("adnd-black-dragon", &[7])])),
    (11, 21, Dragons(&[("adnd-blue-dragon", &[6])])),
    (22, 29, Dragons(&[("adnd-brass-dragon", &[7])])),
    (30, 36, Dragons(&[("adnd-bronze-dragon", &[6])])),
    (37, 48, Dragons(&[("adnd-copper-dragon", &[6])])),
    (49, 52, Dragons(&[("adnd-gold-dragon", &[6])])),
    (53, 66, Dragons(&[("adnd-green-dragon", &[6])])),
    (67, 80, Dragons(&[("adnd-red-dragon", &[6])])),
    (81, 87, Dragons(&[("adnd-silver-dragon", &[6])])),
    (88, 100, Dragons(&[("adnd-white-dragon", &[7])])),
]);

/// The dragons of level VIII.
#[rustfmt::skip]
pub static DRAGONS_VIII: Printed<Entry> = Printed::new("adnd-dragons-viii", "AD&D dragons of level VIII", BOOK, d("1d100"), &[
    (1, 13, Dragons(&[("adnd-black-dragon", &[8])])),
    (14, 24, Dragons(&[("adnd-blue-dragon", &[7])])),
    (25, 31, Dragons(&[("adnd-brass-dragon", &[8])])),
    (32, 35, Dragons(&[("adnd-bronze-dragon", &[7])])),
    (36, 43, Dragons(&[("adnd-copper-dragon", &[7])])),
    (44, 47, Dragons(&[("adnd-gold-dragon", &[7])])),
    (48, 62, Dragons(&[("adnd-green-dragon", &[7])])),
    (63, 78, Dragons(&[("adnd-red-dragon", &[7])])),
    (79, 82, Dragons(&[("adnd-silver-dragon", &[7])])),
    (83, 100, Dragons(&[("adnd-white-dragon", &[8])])),
]);

/// The dragons of level IX.
#[rustfmt::skip]
pub static DRAGONS_IX: Printed<Entry> = Printed::new("adnd-dragons-ix", "AD&D dragons of level IX", BOOK, d("1d100"), &[
    (1, 10, Dragons(&[("adnd-black-dragon", &[8]), ("adnd-black-dragon", &[6])])),
    (11, 22, Dragons(&[("adnd-blue-dragon", &[8])])),
    (23, 31, Dragons(&[("adnd-brass-dragon", &[8]), ("adnd-brass-dragon", &[6])])),
    (32, 34, Dragons(&[("adnd-bronze-dragon", &[8])])),
    (35, 42, Dragons(&[("adnd-copper-dragon", &[8])])),
    (43, 46, Dragons(&[("adnd-gold-dragon", &[8])])),
    (47, 62, Dragons(&[("adnd-green-dragon", &[8])])),
    (63, 78, Dragons(&[("adnd-red-dragon", &[8])])),
    (79, 82, Dragons(&[("adnd-silver-dragon", &[8])])),
    (83, 100, Dragons(&[("adnd-white-dragon", &[8]), ("adnd-white-dragon", &[7])])),
]);

/// The dragons of level X.
#[rustfmt::skip]
pub static DRAGONS_X: Printed<Entry> = Printed::new("adnd-dragons-x", "AD&D dragons of level X", BOOK, d("1d100"), &[
    (1, 20, Dragons(&[("adnd-blue-dragon", &[8]), ("adnd-blue-dragon", &[7])])),
    (21, 26, Dragons(&[("adnd-bronze-dragon", &[8]), ("adnd-bronze-dragon", &[7])])),
    (27, 33, Dragons(&[("adnd-copper-dragon", &[8]), ("adnd-copper-dragon", &[7])])),
    (34, 35, Number("adnd-chromatic-dragon", d("1"))),
    (36, 40, Dragons(&[("adnd-gold-dragon", &[8]), ("adnd-gold-dragon", &[6])])),
    (41, 60, Dragons(&[("adnd-green-dragon", &[8]), ("adnd-green-dragon", &[7])])),
    (61, 63, Number("adnd-platinum-dragon", d("1"))),
    (64, 94, Dragons(&[("adnd-red-dragon", &[8]), ("adnd-red-dragon", &[6])])),
    (95, 100, Dragons(&[("adnd-silver-dragon", &[8]), ("adnd-silver-dragon", &[6])])),
]);

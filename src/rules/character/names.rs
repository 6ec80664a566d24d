//! Names for quick characters, made from halves so that a large campaign seldom repeats one.

use super::Race;
use crate::dice::Dice;

/// A name that suits the race.
pub fn name(race: Race, dice: &mut dyn Dice) -> String {
    let halves = match race {
        Race::Man => [
            "Ald Os Ber Ed Wil Is God Mar Ros Hal Cor Ans Gil Tor Eth Ran Sig Lam Ger Win Ul Cad Bren Od",
            "ra win ric mund a bert aude wen ard ith o frid ella an helm is red ine",
        ],
        Race::Elf | Race::HalfElf => {
            ["Ael Syl Ith Lir Fae Cael Nim Ela Thal Ys Mir Vael", "wyn ael ien aris ond ith ara uin iel or"]
        }
        Race::Dwarf => ["Brom Dur Thra Grim Kor Bal Hild Nor Dag Orm Vig Skor", "in a li ek dis gar na rund mar ri"],
        Race::Hobbit => ["Pim Tob Mer Pos Bun Dil Fos Lob Wil Per Hob Tan", "bo y ella kin co sy wick ry dle ia"],
    };
    let half = |half: &str| {
        let pick = dice.index(half.split(' ').count());
        half.split(' ').nth(pick).unwrap_or_default().to_string()
    };
    halves.map(half).concat()
}

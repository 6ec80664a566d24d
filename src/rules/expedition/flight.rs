//! Running away: evasion outdoors, and shaking off pursuit below ground.

use crate::dice::Dice;
use crate::named::named;
use crate::rules::Sum;
use crate::rules::bestiary::{self, Mind};
use crate::rules::encounter::{Encounter, Site, Terrain};

named! {
    /// Something that a fleeing party can try.
    Ruse {
        Corner = "corner", "Take a corner, door or stair";
        SecretDoor = "secret-door", "Slip through a secret door";
        Food = "food", "Drop food";
        Treasure = "treasure", "Drop treasure";
        Oil = "oil", "Throw burning oil";
    }
}

impl Ruse {
    /// The percent chance that it ends a pursuit. The two that are rolled on d6 are rounded.
    pub fn chance(self, mind: Mind) -> i32 {
        match self {
            Self::Corner => 67,
            Self::SecretDoor => 83,
            Self::Food => [90, 50, 10][mind as usize],
            Self::Treasure => [10, 50, 90][mind as usize],
            Self::Oil => 50,
        }
    }

    /// Tries it.
    pub fn works(self, mind: Mind, dice: &mut dyn Dice) -> bool {
        match self {
            Self::Corner => dice.roll(crate::dice::Roll::of(1, 6), "They follow round the corner, on 1–2") > 2,
            Self::SecretDoor => dice.roll(crate::dice::Roll::of(1, 6), "They find the secret door, on 1") > 1,
            _ => dice.chance(self.chance(mind), "They give up the chase"),
        }
    }
}

/// The percent chance that a party of this size and move evades an encounter outdoors.
pub fn evasion(encounter: &Encounter, party: usize, moves: i32) -> Sum {
    let woods = encounter.site == Site::Wilderness(Terrain::Woods);
    if encounter.surprised == [true, false] {
        return Sum::from("surprised", if woods { 10 } else { 0 });
    }
    let first = encounter.groups.first().map(|group| bestiary::by_id(&group.monster.id).unwrap_or(&group.monster));
    let (most, speed) = first.map_or((1, 0), |monster| (monster.appearing.high().max(1), i32::from(monster.speed())));
    let same_kind = encounter.groups.iter().filter(|group| first.is_some_and(|first| first.id == group.monster.id));
    let met: usize = same_kind.map(|group| group.hit_points.len()).sum();
    let share = met as i64 * 100 / i64::from(most);
    let row = match party {
        ..=3 => [50, 70, 90],
        4..=9 => [30, 50, 70],
        10..=24 => [15, 30, 50],
        25.. => [5, 20, 35],
    };
    let base = row[usize::from(share > 25) + usize::from(share > 60)];
    let mut chance = Sum::from("by numbers", base);
    chance.add("they are surprised", if encounter.surprised == [false, true] { base } else { 0 });
    chance.add("woods", if woods { 25 } else { 0 });
    chance.add("speed", 25 * (i32::from(moves >= 2 * speed) - i32::from(speed >= 2 * moves)));
    chance
}

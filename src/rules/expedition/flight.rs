//! Running away: evasion outdoors, and shaking off pursuit below ground.

use serde::{Deserialize, Serialize};

use super::{Direction, Travel, is_oil, is_ration};
use crate::Named;
use crate::dice::{Dice, Roll};
use crate::named::named;
use crate::purpose;
use crate::rules::Sum;
use crate::rules::bestiary::{self, Mind};
use crate::rules::character::Character;
use crate::rules::encounter::{Encounter, Site, Terrain};
use crate::rules::equipment::Coin;

/// The gold that is dropped to draw off a pursuit.
const DROPPED_GOLD: u32 = 10;

/// What came of running away.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flight {
    /// The party is away.
    Escaped,
    /// A ruse did not work.
    Chased,
    /// They are too fast to outrun.
    Followed,
    /// Outdoors, the chase has run a hex this way and goes on.
    Ran(Direction),
    /// Outdoors, they have caught up.
    Caught,
}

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
            Self::Food => match mind {
                Mind::Mindless => 90,
                Mind::Cunning => 50,
                Mind::Intelligent => 10,
            },
            Self::Treasure => 100 - Self::Food.chance(mind),
            Self::Oil => 50,
        }
    }

    /// Tries it.
    pub fn works(self, mind: Mind, dice: &mut dyn Dice) -> bool {
        match self {
            Self::Corner => dice.roll(Roll::of(1, 6), purpose!("corner", "They follow round the corner, on 1–2")) > 2,
            Self::SecretDoor => {
                dice.roll(Roll::of(1, 6), purpose!("secret-door", "They find the secret door, on 1")) > 1
            }
            _ => dice.chance(self.chance(mind), purpose!("ruse", "They give up the chase")),
        }
    }

    /// Whether it uses something up. The others need a dungeon.
    pub fn has_a_cost(self) -> bool {
        match self {
            Self::Corner | Self::SecretDoor => false,
            Self::Food | Self::Treasure | Self::Oil => true,
        }
    }

    /// Takes its food, oil or gold from a character, and says whether they had any.
    pub fn is_paid_by(self, character: &mut Character) -> bool {
        match self {
            Self::Food => character.use_up(is_ration),
            Self::Oil => character.use_up(is_oil),
            Self::Treasure => {
                character.supply(|item| item.coin() == Some(Coin::Gold)) >= DROPPED_GOLD
                    && character.pay(u64::from(DROPPED_GOLD) * Coin::Gold.copper()).is_ok()
            }
            Self::Corner | Self::SecretDoor => false,
        }
    }
}

impl Travel {
    /// The move in inches of a party that flees this way, if it has mounts. A wagon or a boat is no help.
    pub fn mounted_move(self, riders: usize) -> Option<i32> {
        let mount = match self {
            Self::Foot | Self::Wagon | Self::Raft | Self::Boat | Self::Merchant | Self::Galley => return None,
            Self::Broom => return Some(24),
            Self::Carpet => return Some(if riders > 1 { 18 } else { 30 }),
            Self::DraftHorse => "draft-horse",
            Self::HeavyHorse => "heavy-horse",
            Self::MediumHorse => "medium-horse",
            Self::LightHorse => "light-horse",
            Self::Dragon => "golden-dragon",
            Self::Griffon => "griffon",
            Self::Hippogriff => "hippogriff",
            Self::Roc => "roc",
            Self::Djinn => "djinn",
            Self::Efreet => "efreet",
        };
        bestiary::by_id(mount).map(|mount| mount.speed().into())
    }
}

impl Encounter {
    /// The move in inches of the main body or, if it has faster troops such as light horse, of those.
    pub fn pursuit_move(&self) -> i32 {
        let pursuers = self.groups.iter().filter(|group| group.monster.id == self.groups[0].monster.id);
        pursuers.map(|group| group.monster.speed().into()).max().unwrap_or(0)
    }

    /// Whether the party is surprised too close by to run.
    pub fn corners_the_party(&self) -> bool {
        self.surprised == [true, false] && self.distance <= 2 && !self.site.is_outdoors()
    }

    /// Rolls a flight by a party of this size and move: by a ruse, or else by evasion or sheer speed.
    pub fn flight(&self, ruse: Option<Ruse>, party: usize, moves: i32, dice: &mut dyn Dice) -> Flight {
        let Some(monster) = self.groups.first().map(|group| &group.monster) else { return Flight::Escaped };
        let speed = self.pursuit_move();
        match (ruse, self.site) {
            (Some(ruse), _) if ruse.works(monster.mind, dice) => Flight::Escaped,
            (Some(_), _) => Flight::Chased,
            (None, Site::Dungeon(_)) if speed < moves || self.distance > 9 => Flight::Escaped,
            (None, Site::Dungeon(_)) => Flight::Followed,
            (None, Site::Wilderness(terrain)) => {
                let catching = if matches!(terrain, Terrain::Woods | Terrain::Swamp) { 25 } else { 50 };
                if dice.chance(evasion(self, party, moves).total(), purpose!("evasion", "The party evades them")) {
                    Flight::Escaped
                } else if speed > moves && dice.chance(catching, purpose!("catching", "They catch up")) {
                    Flight::Caught
                } else {
                    Flight::Ran(Direction::ALL[dice.index(Direction::ALL.len())])
                }
            }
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
    let (most, speed) = (first.map_or(1, |monster| monster.appearing.high().max(1)), encounter.pursuit_move());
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

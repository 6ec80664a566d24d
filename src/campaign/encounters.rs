//! Rolling encounters, keeping them, and what the party does about one short of fighting.

mod copies;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Campaign, Command, Play, Refusal, Stored};
use crate::dice::{Dice, Rolled};
use crate::rules::character::{Character, Score};
use crate::rules::encounter::{Encounter, Key, MOST_PARTY, REACTIONS, Reaction, Request, Site, Source, Terrain};
use crate::rules::equipment::Coin;
use crate::rules::expedition::{Expedition, HEX_SIDES, Ruse, TURNS_BEFORE_REST, evasion, is_oil, is_ration};
use crate::words::{lower, several, signed};

/// How many earlier encounters stay on the list without being kept.
const EARLIER: usize = 6;
const TREASURE_TAKEN: &str = "treasure taken";
const NO_ROOM: &str = "That room is no longer in the key.";

/// An encounter that is not the present one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    /// Its stable id.
    pub id: String,
    /// The encounter.
    pub encounter: Encounter,
    /// When it was met and what came of it. If this is empty the referee kept it for later, and it stays.
    pub outcome: String,
}

impl Stored for Encounter {
    const KIND: &'static str = "encounter";
}

impl Stored for Kept {
    const KIND: &'static str = "kept";
}

impl Stored for Key {
    const KIND: &'static str = "key";
}

impl Campaign {
    /// What the party's site, size and light make of something to roll.
    pub fn request(&self, source: Source) -> Request {
        let expedition = self.the::<Expedition>();
        let present = self.present().len().min(MOST_PARTY.into()) as u16;
        let site = match (&source, expedition.site) {
            (Source::Castle, Site::Dungeon(_)) => Site::Wilderness(Default::default()),
            (_, site) => site,
        };
        Request {
            source,
            site,
            tables: expedition.tables.unwrap_or(self.options().preset().into()),
            party: expedition.party.unwrap_or(if present == 0 { 3 } else { present }),
            lit: expedition.is_lit(),
            tribe: expedition
                .tribes
                .iter()
                .find(|(known, _)| *known == site)
                .map_or(String::new(), |(_, tribe)| tribe.clone()),
        }
    }

    /// The encounter before the party, if there is one.
    pub fn encounter(&self) -> Option<Rc<Encounter>> {
        self.get("")
    }

    /// The slowest move in the party, in inches.
    pub fn party_move(&self) -> i32 {
        let options = self.options();
        self.present().iter().map(|character| character.load(options).moves.total()).min().unwrap_or(12)
    }
}

/// Something done about an encounter.
#[derive(Clone, Debug)]
pub enum Meet {
    /// Roll one.
    Roll(Source),
    /// Change one roll of the present one to a total, or with `None` roll it again.
    Change(Rolled, Option<i32>),
    /// Set the hit points of one creature: its group, its place there, and the points, or `None` to roll again.
    HitPoints(usize, usize, Option<i16>),
    /// Keep the present one for later, or bring the copy that was kept up to date.
    Keep,
    /// Make what is in a room the present one.
    Enter {
        /// The key's id.
        key: String,
        /// The room's place in it, from 0.
        room: usize,
    },
    /// Make a kept or earlier one the present one.
    Recall {
        /// The id of its [`Kept`].
        kept: String,
    },
    /// Have the character with this id talk to them, with the referee's modifier.
    Parley(String, i8),
    /// Try to get away: by a ruse below ground, or with `None` by evasion or sheer speed.
    Flee(Option<Ruse>),
    /// Take their treasure and have done with them.
    Loot,
    /// Have done with them.
    Dismiss,
    /// Stock so many rooms of the present level.
    Stock(usize),
    /// Stock one room of the key with this id afresh. A description that the referee typed stays.
    Restock(String, usize),
    /// Give a room the referee's own description.
    Describe {
        /// The key's id.
        key: String,
        /// The room's place in it, from 0.
        room: usize,
        /// The description.
        text: String,
    },
}

impl Command for Meet {
    fn apply(&self, play: &mut Play) -> Result<String, Refusal> {
        let present = |play: &Play| play.copy::<Encounter>("");
        match self {
            Self::Roll(source) => play.meet(source.clone()),
            Self::Change(rolled, total) => {
                let earlier = present(play)?;
                let total = total.unwrap_or_else(|| rolled.dice.throw(&mut play.dice));
                let encounter = earlier.with_roll(rolled, total, &play.world())?;
                let text = format!("{}: {total}. {}.", rolled.purpose, encounter.title);
                play.put("", encounter);
                Ok(text)
            }
            &Self::HitPoints(group, place, points) => {
                let mut encounter = present(play)?;
                let group = encounter
                    .groups
                    .get_mut(group)
                    .filter(|group| place < group.hit_points.len())
                    .ok_or("That creature is no longer there.")?;
                let points =
                    points.unwrap_or_else(|| group.monster.roll_hit_points(play.options, &mut play.dice)).max(1);
                group.hit_points[place] = points;
                let text = format!("{} {} has {}.", group.monster.name, place + 1, several(points, "hit point"));
                play.put("", encounter);
                Ok(text)
            }
            Self::Keep => {
                let encounter = play.identified_encounter()?;
                let text = format!("{}: kept for later.", encounter.title);
                play.keep_encounter(encounter);
                Ok(text)
            }
            Self::Enter { key, room } => play.enter_room(key, *room),
            Self::Recall { kept } => play.recall(kept),
            Self::Parley(id, modifier) => parley(&play.copy(id)?, (*modifier).into(), present(play)?, play),
            Self::Flee(ruse) => flee(*ruse, &present(play)?, play),
            Self::Loot => {
                let encounter = play.identified_encounter()?;
                if encounter.hoard_taken && encounter.hoard.is_empty() {
                    return Err("That treasure has already been taken.".into());
                }
                play.change_copies(&encounter.id, &Encounter::lose_hoard);
                play.drop_stake(&encounter.id);
                let mut expedition: Expedition = play.copy_the();
                let guards = encounter.groups.iter().map(|group| group.monster.hit_dice.level());
                expedition.spoils.danger = guards.fold(expedition.spoils.danger.max(encounter.site.depth()), u8::max);
                encounter.hoard.into_iter().for_each(|item| expedition.spoils.add(item));
                play.put("", expedition);
                play.end_encounter(TREASURE_TAKEN)
            }
            Self::Dismiss => play.end_encounter("left behind"),
            Self::Stock(rooms) => {
                let key = play.request(Source::Wandering).stock(
                    *rooms,
                    &play.world(),
                    &mut crate::dice::Quiet(&mut play.dice),
                )?;
                let id = play.new_id();
                play.put(&id, Key { id: id.clone(), ..key });
                Ok(format!("Stocked {}.", several(*rooms as i64, "room")))
            }
            Self::Restock(id, place) => {
                let mut key: Key = play.copy(id)?;
                let fresh = key.request.room(&play.world(), &mut crate::dice::Quiet(&mut play.dice))?;
                let room = key.rooms.get_mut(*place).ok_or(NO_ROOM)?;
                let stays = if room.is_described() {
                    room.contents = fresh.contents;
                    ", and keeps its description"
                } else {
                    *room = fresh;
                    ""
                };
                play.put(id, key);
                Ok(format!("Room {} is stocked afresh{stays}.", place + 1))
            }
            Self::Describe { key: id, room: place, text } => {
                let mut key: Key = play.copy(id)?;
                let room = key.rooms.get_mut(*place).ok_or(NO_ROOM)?;
                if room.text != *text {
                    (room.text, room.typed) = (text.clone(), true);
                }
                play.put(id, key);
                Ok(format!("Room {} is described.", place + 1))
            }
        }
    }
}

impl Play<'_> {
    /// Rolls an encounter and makes it the present one.
    pub(super) fn meet(&mut self, source: Source) -> Result<String, Refusal> {
        let (request, seed) = (self.request(source), self.seed());
        let encounter = request.record(&self.world(), seed, Vec::new())?;
        self.retire_encounter("passed over");
        if !encounter.tribe.is_empty() && request.tribe.is_empty() {
            let mut expedition: Expedition = self.copy_the();
            expedition.tribes.push((request.site, encounter.tribe.clone()));
            self.put("", expedition);
        }
        let text = if encounter.groups.is_empty() {
            format!("{}.", encounter.title)
        } else {
            format!("{}, {} away.", encounter.title, encounter.site.distance(encounter.distance))
        };
        let id = self.id();
        self.put("", Encounter { id, ..encounter });
        Ok(text)
    }

    /// Moves the present encounter to the list of earlier ones, and gives its title.
    pub(super) fn retire_encounter(&mut self, outcome: &str) -> Option<String> {
        let encounter = self.identified_encounter().ok()?;
        for stale in self.kept_copies(&encounter.id).iter().filter(|kept| !kept.outcome.is_empty()) {
            self.remove::<Kept>(&stale.id);
        }
        let (id, title) = (self.id(), encounter.title.clone());
        let outcome = format!("{} · {outcome}", lower(&self.the::<Expedition>().time()));
        self.remove::<Encounter>("");
        self.put(&id, Kept { id: id.clone(), encounter, outcome });
        for old in self.all::<Kept>().iter().rev().filter(|kept| !kept.outcome.is_empty()).skip(EARLIER) {
            self.remove::<Kept>(&old.id);
        }
        Some(title)
    }

    fn end_encounter(&mut self, outcome: &str) -> Result<String, Refusal> {
        let text = format!("{}: {outcome}.", self.retire_encounter(outcome).ok_or("There is no encounter.")?);
        self.journal(&text);
        Ok(text)
    }
}

fn parley(speaker: &Character, modifier: i32, mut encounter: Encounter, play: &mut Play) -> Result<String, Refusal> {
    let monster = &encounter.groups.first().ok_or("There is nobody to talk to.")?.monster;
    play.object(
        (!encounter.shares_a_tongue(speaker))
            .then(|| format!("{} has no language in common with the {}.", speaker.name, lower(&monster.plural))),
    )?;
    let bonus = speaker.scores.leadership().1 + modifier;
    let reaction = *REACTIONS.at(play.dice.roll(REACTIONS.die, &format!("Reaction, at {}", signed(bonus))) + bonus);
    let next = match reaction {
        Reaction::Friendly if monster.alignments.contains(&speaker.alignment) => {
            "and being of the same side might take service"
        }
        Reaction::Friendly => "and let the party pass",
        Reaction::Uncertain => "and may hear a better offer",
        _ => "and talk is at an end",
    };
    let text = format!("{} (charisma {}) parleys. {reaction}, {next}.", speaker.name, speaker.scores[Score::Charisma]);
    encounter.reaction = Some(reaction);
    play.put("", encounter);
    play.journal(&text);
    Ok(text)
}

fn flee(ruse: Option<Ruse>, encounter: &Encounter, play: &mut Play) -> Result<String, Refusal> {
    let monster = &encounter.groups.first().ok_or("There is nobody to flee from.")?.monster;
    let (moves, faster) = (play.party_move(), i32::from(monster.speed()) > play.party_move());
    let cornered = encounter.surprised == [true, false] && encounter.distance <= 2 && encounter.site.depth() > 0;
    play.object(cornered.then(|| "A party surprised within 20 feet has no chance to run.".into()))?;
    let (escaped, how) = match (ruse, encounter.site) {
        (Some(ruse), _) => {
            spend_on(ruse, play)?;
            (ruse.works(monster.mind, &mut play.dice), "They keep up the chase.")
        }
        (None, Site::Dungeon(_)) => (
            i32::from(monster.speed()) < moves || encounter.distance > 9,
            "They are as fast as the party, or faster, and follow.",
        ),
        (None, Site::Wilderness(terrain)) => {
            let evaded =
                play.dice.chance(evasion(encounter, play.present().len(), moves).total(), "The party evades them");
            let close = matches!(terrain, Terrain::Woods | Terrain::Swamp);
            let caught = !evaded && faster && play.dice.chance(if close { 25 } else { 50 }, "They catch up");
            let way = HEX_SIDES[play.dice.index(HEX_SIDES.len())];
            if !evaded && !caught {
                return Ok(format!(
                    "The chase runs a hex to the {way}, for which half a day's rest is owed. Try again."
                ));
            }
            (evaded, "They catch the party.")
        }
    };
    if !escaped {
        return Ok(how.into());
    }
    // Flight below ground calls for a rest at once.
    let mut expedition: Expedition = play.copy_the();
    expedition.unrested = expedition.unrested.max(TURNS_BEFORE_REST * u32::from(encounter.site.depth() > 0));
    play.put("", expedition);
    play.end_encounter("escaped")
}

/// Takes a ruse's food, oil or gold from whoever has some.
fn spend_on(ruse: Ruse, play: &mut Play) -> Result<(), Refusal> {
    let spend = |character: &mut Character| match ruse {
        Ruse::Food => character.use_up(is_ration),
        Ruse::Oil => character.use_up(is_oil),
        Ruse::Treasure => {
            character.supply(|item| item.coin() == Some(Coin::Gold)) >= 10
                && character.pay(10 * Coin::Gold.copper()).is_ok()
        }
        Ruse::Corner | Ruse::SecretDoor => true,
    };
    let spender = play
        .present()
        .iter()
        .map(|character| Character::clone(character))
        .find_map(|mut character| spend(&mut character).then_some(character));
    play.object(
        (spender.is_none() && ruse > Ruse::SecretDoor).then(|| "Nobody in the party has any to spare.".into()),
    )?;
    spender.into_iter().for_each(|spender| play.keep(spender));
    Ok(())
}

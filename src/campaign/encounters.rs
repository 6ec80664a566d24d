//! Rolling encounters, keeping them, and what the party does about one short of fighting.

mod copies;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Campaign, CharacterId, Command, KeptId, KeyId, Person, Play, Refusal, Stored, migration};
use crate::dice::{RollId, Rolled};
use crate::named::{is_default, named};
use crate::rules::GameTime;
use crate::rules::character::{Character, Score};
use crate::rules::dungeon::Trace;
use crate::rules::encounter::{Encounter, MOST_PARTY, Reaction, Request, Site, Source};
use crate::rules::equipment::Item;
use crate::rules::expedition::{Expedition, Flight, Ruse, TURNS_BEFORE_REST};
use crate::words::lower;

/// How many earlier encounters stay on the list without being kept.
const EARLIER: usize = 6;

named! {
    /// How an encounter came to be behind the party.
    Ending {
        PassedOver = "passed-over", "passed over";
        PassedBy = "passed-by", "passed by";
        LeftBehind = "left-behind", "left behind";
        TreasureTaken = "treasure-taken", "treasure taken";
        Escaped = "escaped", "escaped";
        Fought = "fought", "fought";
        Recruited = "recruited", "joined the party";
    }
}

/// When and how an encounter ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ended {
    /// When.
    pub time: GameTime,
    /// How.
    pub how: Ending,
}

/// An encounter that is not the present one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    /// Its stable id.
    pub id: String,
    /// The encounter.
    pub encounter: Encounter,
    /// What came of it. With `None` the referee kept it for later, and it stays.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ended: Option<Ended>,
    /// Whether it stays only because its hoard was not won.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_left: bool,
}

impl Stored for Encounter {
    const KIND: &'static str = "encounter";
}

impl Stored for Kept {
    const KIND: &'static str = "kept";

    fn migrated(format: u64, text: &str) -> Option<Self> {
        migration::through(&[(1, migration::kept_1)], format, text)
    }
}

impl Campaign {
    /// What the party's site, size and light make of something to roll.
    pub fn request(&self, source: Source) -> Request {
        let expedition = self.expedition();
        let present = self.present().len().min(MOST_PARTY.into()) as u16;
        let site = match (&source, expedition.site) {
            (Source::Castle, Site::Dungeon(_)) => Site::Wilderness(Default::default()),
            (_, site) => site,
        };
        let tribe = expedition.tribes.iter().find(|(known, _)| *known == site);
        Request {
            source,
            site,
            tables: expedition.tables.unwrap_or(self.options().preset().into()),
            party: expedition.party.unwrap_or(if present == 0 { 3 } else { present }),
            lit: self.has_light(),
            mapped: self.is_on_a_map(),
            tribe: tribe.map_or(String::new(), |(_, tribe)| tribe.clone()),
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

    /// The move at which the party flees, in inches. Outdoors it is that of its mounts, if it travels on any.
    pub fn flight_move(&self, site: Site) -> i32 {
        let mounted = self.the::<Expedition>().travel.mounted_move(self.present().len());
        mounted.filter(|_| site.is_outdoors()).unwrap_or_else(|| self.party_move())
    }
}

/// Something done about an encounter. Where a number is `None`, it is rolled again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Meet {
    /// Roll one.
    Roll(Source),
    /// Change one roll of the present one.
    Change { roll: Rolled, total: Option<i32> },
    /// Set the hit points of the creature at a place in a group.
    HitPoints { group: usize, place: usize, points: Option<i16> },
    /// Keep the present one for later, or bring the copy that was kept up to date.
    Keep,
    /// Make what is in a room, counted from 0, the present one.
    Enter { key: KeyId, room: usize },
    /// Make a kept or earlier one the present one.
    Recall(KeptId),
    /// Talk to them, with the referee's modifier.
    Parley { speaker: CharacterId, modifier: i8 },
    /// Try to get away: by a ruse, or else by evasion or sheer speed.
    Flee { ruse: Option<Ruse> },
    /// Have them join the party.
    Recruit,
    /// Take their treasure and have done with them.
    Loot,
    /// Have done with them.
    Dismiss,
}

/// What has passed between the party and what it met. An encounter is given by its title.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum MeetingEvent {
    /// The distance is in inches, and there is none if nobody is there.
    Met {
        title: String,
        site: Site,
        distance: Option<u8>,
        /// The encounter's id, by which the journal follows a change of its dice.
        #[serde(default, skip_serializing_if = "is_default")]
        encounter: String,
    },
    Recalled {
        title: String,
    },
    RollChanged {
        title: String,
        purpose: String,
        total: i32,
    },
    HitPointsSet {
        monster: String,
        place: usize,
        points: i16,
    },
    Kept {
        title: String,
    },
    Parleyed {
        who: Person,
        charisma: u8,
        reaction: Reaction,
        might_serve: bool,
    },
    /// The food, oil or gold for it is gone.
    RusePaid {
        who: Person,
        ruse: Ruse,
    },
    Fled(Flight),
    /// So many stacks, worth so much copper, have gone to the spoils.
    Looted {
        stacks: usize,
        worth: u64,
    },
    Ended {
        title: String,
        how: Ending,
    },
}

impl MeetingEvent {
    pub(super) fn met(met: &Encounter) -> Self {
        let distance = (!met.groups.is_empty()).then_some(met.distance);
        Self::Met { title: met.title.clone(), site: met.site, distance, encounter: met.id.clone() }
    }
}

impl Command for Meet {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let event = match *self {
            Self::Roll(ref source) => return play.meet(source.clone()),
            Self::Parley { ref speaker, modifier } => return parley(&play.copy(speaker)?, modifier.into(), play),
            Self::Flee { ruse } => return flee(ruse, play),
            Self::Recruit => return recruit(play),
            Self::Loot => return loot(play),
            Self::Dismiss => return play.end_encounter(Ending::LeftBehind),
            Self::Change { ref roll, total } => {
                let total = total.unwrap_or_else(|| play.dice().within(roll.id, |dice| roll.dice.throw(dice)));
                let before: Encounter = play.copy("")?;
                let mut encounter = before.with_roll(roll, total, &play.world())?;
                play.correct_the_map(&before, &mut encounter);
                let title = encounter.title.clone();
                play.remember_tribe(&encounter, &before.tribe);
                play.correct_meeting(&encounter.id, &MeetingEvent::met(&encounter));
                play.put("", encounter);
                MeetingEvent::RollChanged { title, purpose: roll.purpose.clone(), total }
            }
            Self::HitPoints { group, place, points } => {
                let mut encounter: Encounter = play.copy("")?;
                let points = encounter.set_hit_points(group, place, points, play.options, &mut play.dice);
                let points = points.ok_or("That creature is no longer there.")?;
                play.correct_the_map(&encounter.clone(), &mut encounter);
                let monster = encounter.groups[group].monster.name.clone();
                play.put("", encounter);
                MeetingEvent::HitPointsSet { monster, place, points }
            }
            Self::Keep => {
                let encounter = play.identified_encounter()?;
                let title = encounter.title.clone();
                play.keep_encounter(encounter);
                MeetingEvent::Kept { title }
            }
            Self::Enter { ref key, room } => MeetingEvent::Recalled { title: play.enter_room(key, room)? },
            Self::Recall(ref kept) => MeetingEvent::Recalled { title: play.recall(kept)? },
        };
        play.confide(event);
        Ok(())
    }
}

impl Play<'_> {
    /// Rolls an encounter and makes it the present one.
    pub(super) fn meet(&mut self, source: Source) -> Result<(), Refusal> {
        // It keeps its own dice, so that one of them can be changed later.
        let seed = self.dice().within(const { RollId::new("encounter") }, |dice| dice.die(u32::MAX));
        let wanders = source == Source::Wandering;
        let encounter = self.request(source).record(&self.world(), seed, Vec::new())?;
        self.retire_encounter(Ending::PassedOver);
        let mut encounter = Encounter { id: self.id(), ..encounter };
        let approach = wanders.then(|| self.bring_by_the_map(&mut encounter)).flatten();
        self.remember_tribe(&encounter, "");
        self.confide(MeetingEvent::met(&encounter));
        approach.into_iter().for_each(|approach| self.confide(approach));
        self.put("", encounter);
        Ok(())
    }

    /// The first orcs met at a site are the tribe that lives there. `was` is their tribe before a die was changed.
    fn remember_tribe(&mut self, encounter: &Encounter, was: &str) {
        let Request { site, tribe: known, .. } = &encounter.request;
        if !known.is_empty() || encounter.tribe == was {
            return;
        }
        let mut expedition: Expedition = self.copy_the();
        expedition.tribes.retain(|(place, tribe)| place != site || tribe != was);
        if !encounter.tribe.is_empty() && expedition.tribes.iter().all(|(place, _)| place != site) {
            expedition.tribes.push((*site, encounter.tribe.clone()));
        }
        self.put("", expedition);
    }

    /// Moves the present encounter to the list of earlier ones, and gives its title.
    pub(super) fn retire_encounter(&mut self, how: Ending) -> Option<String> {
        let encounter = self.identified_encounter().ok()?;
        for stale in self.kept_copies(&encounter.id).iter().filter(|kept| kept.ended.is_some()) {
            self.remove::<Kept>(&stale.id);
        }
        let (id, title) = (self.id(), encounter.title.clone());
        self.remove::<Encounter>("");
        self.put(&id, Kept { id: id.clone(), encounter, ended: Some(Ended { time: self.time, how }), is_left: false });
        for old in self.all::<Kept>().iter().rev().filter(|kept| kept.ended.is_some()).skip(EARLIER) {
            self.remove::<Kept>(&old.id);
        }
        Some(title)
    }

    fn end_encounter(&mut self, how: Ending) -> Result<(), Refusal> {
        let title = self.retire_encounter(how).ok_or("There is no encounter.")?;
        self.report(MeetingEvent::Ended { title, how });
        self.journal();
        Ok(())
    }
}

fn loot(play: &mut Play) -> Result<(), Refusal> {
    let encounter = play.identified_encounter()?;
    if encounter.hoard_taken && encounter.hoard.is_empty() {
        return Err("That treasure has already been taken.".into());
    }
    play.forbid_ignoring_foes()?;
    play.change_copies(&encounter.id, &Encounter::lose_hoard);
    play.change_rooms(&encounter.id, &|room| room.setting.past.push(Trace::Looted));
    play.drop_stake(&encounter.id);
    let mut expedition: Expedition = play.copy_the();
    let guards = encounter.groups.iter().map(|group| group.monster.award_level(play.options));
    expedition.set_out();
    expedition.spoils.overcome(guards.fold(encounter.site.depth(), u8::max));
    play.add_to_spoils(encounter.hoard, &mut expedition);
    play.put("", expedition);
    play.end_encounter(Ending::TreasureTaken)
}

impl Play<'_> {
    /// Moves treasure from whoever had it to the spoils.
    pub(super) fn add_to_spoils(&mut self, items: Vec<Item>, expedition: &mut Expedition) {
        if !items.is_empty() {
            self.confide(MeetingEvent::Looted { stacks: items.len(), worth: items.iter().map(Item::worth).sum() });
        }
        for mut item in items {
            item.veil(&mut self.dice);
            expedition.spoils.add(item);
        }
    }
}

fn parley(speaker: &Character, modifier: i32, play: &mut Play) -> Result<(), Refusal> {
    let mut encounter: Encounter = play.copy("")?;
    let plural = lower(&encounter.groups.first().ok_or("There is nobody to talk to.")?.monster.plural);
    play.forbid(speaker.acting_objection(play.options))?;
    let is_dumb = !encounter.shares_a_tongue(speaker);
    play.forbid(is_dumb.then(|| format!("{} has no language in common with the {plural}.", speaker.name)))?;
    let (reaction, charisma) = (encounter.parley(speaker, modifier, &mut play.dice), speaker.scores[Score::Charisma]);
    let might_serve = encounter.might_serve(speaker);
    play.remember_the_reaction(&encounter);
    play.put("", encounter);
    play.report(MeetingEvent::Parleyed { who: Person::of(speaker), charisma, reaction, might_serve });
    play.journal();
    Ok(())
}

fn recruit(play: &mut Play) -> Result<(), Refusal> {
    let encounter = play.identified_encounter()?;
    let plural = lower(&encounter.groups.first().ok_or("There is nobody to recruit.")?.monster.plural);
    play.forbid((encounter.reaction != Some(Reaction::Friendly)).then(|| "They are not friendly.".into()))?;
    let has_a_master = play.present().iter().any(|character| encounter.might_serve(character));
    play.forbid((!has_a_master).then(|| format!("Nobody in the party is of the same side as the {plural}.")))?;
    let mut expedition: Expedition = play.copy_the();
    expedition.recruit(&encounter, play.options);
    play.put("", expedition);
    play.change_rooms(&encounter.id, &|room| {
        room.setting.past.push(Trace::Recruited(encounter.roster()));
        room.contents.iter_mut().for_each(|met| met.reduce_to(Vec::new(), None));
    });
    // No copy of them is left, to be recruited again.
    play.change_copies(&encounter.id, &|met| (met.groups, met.rolls) = Default::default());
    play.end_encounter(Ending::Recruited)
}

fn flee(ruse: Option<Ruse>, play: &mut Play) -> Result<(), Refusal> {
    let mut encounter = play.identified_encounter()?;
    if encounter.groups.is_empty() {
        return Err("There is nobody to flee from.".into());
    }
    play.forbid(
        encounter.corners_the_party().then(|| "A party surprised within 20 feet has no chance to run.".into()),
    )?;
    if let Some(ruse) = ruse.filter(|ruse| ruse.has_a_cost()) {
        pay_for(ruse, play)?;
    }
    let flight = encounter.flight(ruse, play.present().len(), play.flight_move(encounter.site), &mut play.dice);
    play.run_from(&mut encounter, flight != Flight::Escaped)?;
    if flight != Flight::Escaped {
        if !encounter.site.is_outdoors() {
            // Nobody in a chase is surprised any longer.
            play.put("", Encounter { surprised: [false; 2], behind: false, ..encounter });
        }
        play.report(MeetingEvent::Fled(flight));
        return Ok(());
    }
    if !encounter.site.is_outdoors() {
        // Flight below ground calls for a rest at once.
        let mut expedition: Expedition = play.copy_the();
        expedition.unrested = expedition.unrested.max(TURNS_BEFORE_REST);
        play.put("", expedition);
    }
    play.end_encounter(Ending::Escaped)
}

/// Takes a ruse's food, oil or gold from whoever has some.
fn pay_for(ruse: Ruse, play: &mut Play) -> Result<(), Refusal> {
    for mut character in play.present().into_iter().map(Rc::unwrap_or_clone) {
        if ruse.is_paid_by(&mut character) {
            play.report(MeetingEvent::RusePaid { who: Person::of(&character), ruse });
            play.keep(character);
            return Ok(());
        }
    }
    play.forbid(Some("Nobody in the party has any to spare.".into()))
}

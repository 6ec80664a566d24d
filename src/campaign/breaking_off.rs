//! Ending a fight short of the last blow: by talk, by flight or by yielding.

use super::aftermath::end;
use super::{Command, Meet, MeetingEvent, Person, Play, Refusal, Tracker};
use crate::rules::character::{Character, Score};
use crate::rules::combat::{Figure, Side};
use crate::rules::encounter::{Encounter, Group, Reaction};
use crate::rules::expedition::{Expedition, is_unburnt};
use crate::words::lower;

/// What blows already struck take from a reaction roll. This is our own.
const BLOOD_SPILT: i32 = -2;

impl Tracker {
    /// The foes who are still standing or will rise again, as an encounter.
    fn survivors(&self, play: &mut Play) -> Result<Encounter, Refusal> {
        let is_left =
            |figure: &Figure| figure.side == Side::Foes && (figure.is_standing() || is_unburnt(&self.fight, figure));
        let groups =
            (0..self.fight.troops.len() as u16).filter_map(|troop| self.fight.group(troop, &is_left, play.options));
        let groups: Vec<Group> = groups.filter(|group| !group.hit_points.is_empty()).collect();
        let first = groups.first().ok_or("No foe is left standing.")?;
        let title = crate::words::capital(&first.monster.counted(first.hit_points.len()));
        let met = self.stakes.iter().flat_map(|stake| play.kept_copies(&stake.encounter)).next();
        // They are the same band as before, with the same treasure, unless others have joined it.
        let stake = self.stakes.first().filter(|_| self.stakes.len() == 1);
        Ok(Encounter {
            id: stake.map_or_else(|| play.id(), |stake| stake.encounter.clone()),
            hoard: stake.map_or(Vec::new(), |stake| stake.hoard.clone()),
            abreast: if play.is_on_a_map() { self.fight.state.front } else { 0 },
            title: if groups.len() > 1 { format!("{title} and others") } else { title },
            site: play.the::<Expedition>().site,
            distance: self.fight.state.distance.max(1),
            speaks_common: met.is_some_and(|met| met.encounter.speaks_common),
            groups,
            ..Encounter::default()
        })
    }
}

/// Ends the fight, and leaves its foes before the party.
fn stand_off(tracker: &Tracker, foes: Encounter, play: &mut Play) {
    let mut tracker = tracker.clone();
    let profiles = play.muster(&mut tracker.fight);
    end(&tracker, &profiles, play);
    play.retire_encounter(super::Ending::PassedOver);
    if foes.reaction.is_some() {
        play.remember_the_reaction(&foes);
    }
    play.put("", foes);
}

/// The party runs. Unless it gets clear at once, the foes are in pursuit.
pub(super) fn flee(tracker: &Tracker, play: &mut Play) -> Result<(), Refusal> {
    let foes = Encounter { reaction: Some(Reaction::Hostile), ..tracker.survivors(play)? };
    stand_off(tracker, foes, play);
    Meet::Flee { ruse: None }.apply(play)
}

/// A character calls for a truce, and says whether that has ended the fight. Foes who are losing listen the better.
pub(super) fn parley(tracker: &Tracker, speaker: &Character, play: &mut Play) -> Result<bool, Refusal> {
    let mut foes = tracker.survivors(play)?;
    let plural = lower(&foes.groups[0].monster.plural);
    let is_dumb = !foes.shares_a_tongue(speaker);
    play.forbid(is_dumb.then(|| format!("{} has no language in common with the {plural}.", speaker.name)))?;
    let modifier = BLOOD_SPILT + 2 * i32::from(tracker.fight.state.shaken[Side::Foes as usize]);
    let (reaction, charisma) = (foes.parley(speaker, modifier, &mut play.dice), speaker.scores[Score::Charisma]);
    play.report(MeetingEvent::Parleyed { who: Person::of(speaker), charisma, reaction, might_serve: false });
    if reaction == Reaction::Friendly {
        stand_off(tracker, foes, play);
    }
    Ok(reaction == Reaction::Friendly)
}

//! The first moments of an encounter: surprise, distance, reaction and speech.

use super::roller::Roller;
use super::{Encounter, REACTIONS, Reaction, Source};
use crate::dice::{Dice, RollId, d};
use crate::purpose;
use crate::rules::bestiary::{Kind, Mind, Power};
use crate::words::span;

impl Encounter {
    /// Rolls surprise for the party and then for them, unless that side is safe from it. Sleepers surprise nobody.
    pub fn roll_surprise(&mut self, is_safe: [bool; 2], dice: &mut dyn Dice) {
        let asleep = self.groups.iter().all(|group| group.asleep);
        let sides = [
            ("party", "the party", "The party is", Power::Stealthy, is_safe[0] || asleep),
            ("foes", "them", "They are", Power::Alert, is_safe[1]),
        ];
        self.surprised = sides.map(|(id, whom, who_is, power, safe)| {
            let first = self.groups.first().filter(|_| !safe);
            let chance = first.map_or(0, |group| group.monster.number(power).unwrap_or(2));
            chance > 0 && {
                let faces = std::fmt::from_fn(|to| to.write_str(&span(1, chance)));
                let purpose = purpose!("surprise", "Surprise for {whom}, on {faces}");
                let surprised = dice.roll(const { d("1d6") }, purpose.of(id)) <= chance;
                dice.tell(&|| format!("{who_is} {}surprised", if surprised { "" } else { "not " }));
                surprised
            }
        });
    }

    /// Whether any of them is awake, and means the party harm.
    pub fn bars_the_way(&self) -> bool {
        let is_hostile = matches!(self.reaction, Some(Reaction::Attacks | Reaction::Hostile));
        is_hostile && self.groups.iter().any(|group| !group.asleep && !group.harmless)
    }
}

impl Roller<'_> {
    /// Rolls how the party and the main body come upon each other.
    pub fn first_sight(&mut self) {
        self.surprise();
        self.distance();
        self.reaction();
        self.speech();
        self.approach();
    }

    /// Castles steal up on nobody, and a light gives the party away.
    fn surprise(&mut self) {
        let castle = self.request.source == Source::Castle;
        let given_away = self.request.site.depth() > 0 && self.request.lit;
        self.encounter.roll_surprise([castle, castle || given_away], self.dice);
    }

    fn distance(&mut self) {
        let (roll, caption) = match (self.encounter.surprised.contains(&true), self.request.site.depth() > 0) {
            (true, _) => (const { d("1d3") }, "Distance when surprised, in tens"),
            (false, true) => (const { d("2d4") }, "Distance, in tens of feet"),
            (false, false) => (const { d("4d6") }, "Distance, in tens of yards"),
        };
        let distance = self.dice.roll(roll, purpose!("distance", "{caption}")) as u8;
        self.dice.tell(&|| self.request.site.distance(distance));
        self.encounter.distance = distance;
    }

    fn reaction(&mut self) {
        if self.encounter.reaction.is_some() {
            return;
        }
        let percent = self.encounter.groups[0].monster.number(Power::Hostile).unwrap_or(0);
        let attacks = self.dice.chance(percent, purpose!("attack-on-sight", "They attack on sight"));
        self.encounter.reaction = Some(if attacks { Reaction::Attacks } else { *REACTIONS.roll(self.dice) });
    }

    fn speech(&mut self) {
        let monster = &self.encounter.groups[0].monster;
        if monster.kind == Kind::Men || monster.titled.is_some() {
            self.encounter.speaks_common = true;
        } else if monster.mind == Mind::Intelligent && !monster.band.is_dragons() {
            let common = self.dice.chance(20, purpose!("speak-common", "They speak the common tongue"));
            self.encounter.speaks_common = common;
            self.note(
                ["They speak their own tongue", if common { ", and Common." } else { " but not Common." }].concat(),
            );
        }
    }

    fn approach(&mut self) {
        let underground = self.request.site.depth() > 0;
        let wanders = !self.encounter.in_lair && !self.in_room && self.request.source == Source::Wandering;
        if underground && wanders && !self.request.mapped {
            let ways = ["from ahead", "from behind", "from the left", "from the right"];
            let way = ways[self.dice.within(const { RollId::new("approach") }, |dice| dice.index(ways.len()))];
            self.note(format!("They come {way}, or by the nearest way in to that."));
        } else if !underground && self.encounter.surprised == [true, false] && self.encounter.fighters() >= 3 {
            self.note("They have the party surrounded.".into());
        }
    }
}

//! Castles in the wilderness.

use super::Role;
use super::roller::Roller;
use super::tables::castles::{self, Attitude};
use super::{Entry, Reaction};
use crate::Named;
use crate::dice::{Roll, RollId, d};
use crate::purpose;
use crate::rules::Alignment;
use crate::rules::bestiary::Monster;
use crate::rules::character::Class;
use crate::words::{lower, thousands};

/// An aide: the percent chance of one, their class, their level and how many.
type Aide = (i32, Class, Roll, Roll);

const FIGHTERS_AIDES: &[Aide] = &[(25, Class::MagicUser, d("1d4+4"), d("1")), (50, Class::Cleric, d("1d4+2"), d("1"))];
const MAGIC_USERS_AIDES: &[Aide] =
    &[(25, Class::Fighter, d("1d4+4"), d("1")), (50, Class::MagicUser, d("1d4+3"), d("1"))];
const CLERICS_AIDES: &[Aide] = &[(50, Class::Cleric, d("1d4+3"), d("1d6"))];

impl Roller<'_> {
    pub fn castle(&mut self) {
        let Entry::Monster(id) = self.settle(&castles::OCCUPANTS) else { return };
        let mut occupant = self.printed(id);
        let Some((class, _)) = occupant.titled else { return };
        self.encounter.title = format!(
            "The castle of {} {}",
            if occupant.name.starts_with(['A', 'E', 'I', 'O', 'U']) { "an" } else { "a" },
            lower(&occupant.name)
        );
        let hostile = if class == Class::Cleric {
            occupant.alignments == [Alignment::Chaos]
        } else {
            *castles::ATTITUDE.roll(self.dice) == Attitude::Hostile
        };
        if class != Class::Cleric {
            occupant.alignments = vec![if hostile { Alignment::Chaos } else { Alignment::Neutrality }];
        }
        self.encounter.reaction = Some(if hostile { Reaction::Hostile } else { Reaction::Uncertain });
        self.add(occupant.clone(), 1, Role::Castellan);
        if let Some(Entry::Number(id, number)) = castles::guards(id).map(|guards| self.settle(guards)) {
            self.add_rolled(id, number, Role::Guards);
            if castles::RIDDEN_BY_HEROES.contains(&id) {
                let steeds = self.encounter.groups.last().map_or(0, |group| group.hit_points.len());
                self.add(self.printed("hero"), steeds, Role::Riders);
            }
        }
        self.aides(class);
        let garrison = self.number(const { d("3d6x10") }, purpose!("garrison", "Garrison"));
        let soldier = Monster {
            name: "Soldier".into(),
            plural: "Soldiers".into(),
            abilities: Vec::new(),
            reminders: Vec::new(),
            alignments: occupant.alignments,
            ..self.printed("bandit")
        };
        self.troops(&soldier, garrison, &[(50, Role::HeavyFoot, 4, 9, false), (50, Role::Crossbows, 7, 12, true)]);
        let demand = match class {
            Class::Fighter => format!(
                "a joust, or a toll of {} gold",
                self.dice.roll(const { d("1d6x100") }, purpose!("toll", "Toll"))
            ),
            Class::MagicUser => {
                format!(
                    "a geas, a magic item or {} gold",
                    thousands(self.dice.roll(const { d("1d4x1000") }, purpose!("toll", "Toll")))
                )
            }
            _ => "a tenth of the party's wealth".into(),
        };
        self.note(format!("The master demands {demand}."));
        let roll = self.dice.roll(
            const { d("1d6") },
            purpose!("sally", "They come out: on 1–3 in the same hex, 1–2 at one hex, 1 at two"),
        );
        let range = ["is within two hexes", "is within one hex", "is in the castle's own hex"].get(roll as usize - 1);
        self.note(range.map_or("They stay behind their walls unless the party calls.".into(), |range| {
            format!("They come out if the party {range}.")
        }));
        self.note(format!("If the party flees, they pursue on {} of d6.", if hostile { "1–3" } else { "1" }));
    }

    fn aides(&mut self, master: Class) {
        let aides = match master {
            Class::Fighter => FIGHTERS_AIDES,
            Class::MagicUser => MAGIC_USERS_AIDES,
            Class::Cleric => CLERICS_AIDES,
            Class::Thief => &[],
        };
        for &(chance, class, level, number) in aides {
            if !self.dice.chance(chance, purpose!("aide-serves", "A {class} serves there").of(class.id())) {
                continue;
            }
            for _ in 0..self.number(number, purpose!("aides", "Aides").of(class.id())) {
                self.within(const { RollId::new("aide") }.of(class.id()), |roller| {
                    let level = roller.dice.roll(level, purpose!("level", "An aide's level")) as u8;
                    roller.person(class, level, Role::Aides);
                });
            }
        }
    }
}

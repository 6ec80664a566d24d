//! Dragons: size, age, family, sleep, speech and spells.

use super::Role;
use super::group::{SILENT, TALKS};
use super::roller::Roller;
use crate::Named;
use crate::dice::{Roll, RollId, d};
use crate::purpose;
use crate::rules::bestiary::{ADVANCED_AGES, AGES, Band, HitDice, Moment, Monster, Power, Reminder};
use crate::rules::character::Class;
use crate::rules::magic;
use crate::words::{capital, lower};

impl Roller<'_> {
    /// One dragon is of any age, two are mates, and three or four are parents with their young.
    /// Gives how many halves of a hoard the oldest has gathered.
    pub fn dragons(&mut self, kind: &Monster, number: usize, role: Role, in_lair: bool) -> u8 {
        let (ruler, first) = (kind.band != Band::Dragons, self.encounter.groups.len());
        let asleep =
            self.dice.chance(kind.number(Power::Sleeps).unwrap_or(0), purpose!("asleep", "Asleep").of(&kind.id));
        let mut oldest = 0;
        for index in 0..number {
            let (ages, role) = match (number, index) {
                _ if ruler => (const { d("6") }, role),
                (2..=4, ..2) => (const { d("1d3+3") }, if number == 2 { Role::Mate } else { Role::Parent }),
                (3..=4, _) => (const { d("1") }, Role::Young),
                _ => (const { d("1d6") }, role),
            };
            let age = self.within(part(&kind.id), |roller| {
                let age = roller.dice.roll(ages, purpose!("age", "Age")) as u8;
                roller.dice.tell(&|| capital(AGES[usize::from(age) - 1]));
                roller.dragon(kind, age, &AGES, role, asleep);
                age
            });
            oldest = oldest.max(age);
        }
        if (2..=4).contains(&number) && !ruler {
            let text = "If one mate is attacked and the other is not, set the other to double damage. If the young are attacked, both parents breathe at once.";
            self.encounter.groups[first].monster.reminders.push(Reminder {
                moment: Moment::Meeting,
                name: "Family".into(),
                text: text.into(),
                ..Reminder::default()
            });
        }
        let guards: &[&str] = match kind.band {
            _ if !in_lair => &[],
            Band::DragonQueen => &["white-dragon", "black-dragon", "green-dragon", "blue-dragon", "red-dragon"],
            Band::DragonKing => &["golden-dragon"; 7],
            _ => &[],
        };
        for id in guards {
            let guard = self.printed(id);
            let guard = Monster { hit_dice: HitDice::whole(guard.hit_dice.most), ..guard };
            self.within(part(id), |roller| roller.dragon(&guard, 6, &AGES, Role::Guard, false));
        }
        [0, 0, 0, 1, 2, 2, 4][usize::from(oldest)]
    }

    /// A row of an AD&D dragon table, which gives the colour and the age.
    pub fn advanced_dragons(&mut self, dragons: &[(&'static str, &[u8])]) {
        let lots = self.by_depth(const { d("1") }, dragons[0].0).min(20);
        for (id, ages) in dragons.iter().cycle().take(dragons.len() * lots) {
            self.within(part(id), |roller| {
                let pick = match ages.len() as u16 {
                    1 => 0,
                    count => roller.dice.roll(Roll::of(1, count), purpose!("age", "Which age")) as usize - 1,
                };
                roller.dragon(&roller.printed(id), ages[pick], &ADVANCED_AGES, Role::Body, false);
            });
        }
        self.encounter.title =
            if lots > 1 { format!("{} dragons", dragons.len() * lots) } else { self.encounter.roster() };
        self.attend(dragons[0].0);
    }

    fn dragon(&mut self, kind: &Monster, age: u8, ages: &[&str], role: Role, asleep: bool) {
        let HitDice { dice: least, most, .. } = kind.hit_dice;
        let size: u8 = if most > least {
            [0, 0, 1, 1, 1, 1, 1, 1, 2, 2][self.dice.roll(const { d("1d10") }, purpose!("size", "Size")) as usize - 1]
        } else {
            1
        };
        let hit_dice = kind.sizes()[usize::from(size)];
        if most > least {
            self.dice.tell(&|| {
                format!("{}: {hit_dice} hit dice", ["Small", "Of middling size", "Large"][usize::from(size)])
            });
        }
        let aged = |name: &str| {
            if kind.band == Band::Dragons {
                capital(&format!("{} {}", ages[usize::from(age) - 1], lower(name)))
            } else {
                name.into()
            }
        };
        let hit_points = kind.hit_points_at(hit_dice, age);
        let mut dragon =
            Monster { name: aged(&kind.name), plural: aged(&kind.plural), hit_dice, hit_points, ..kind.clone() };
        if kind.band == Band::DragonKing {
            // His page gives the penalty at middling size: it is none if he is small, and double if he is large.
            for ability in dragon.abilities.iter_mut().filter(|ability| ability.power == Power::BreathPenalty) {
                ability.amount = Roll::flat((ability.number() as i16).saturating_mul(size.into()));
            }
        }
        let talks = self.dice.chance(kind.number(Power::Talks).unwrap_or(0), purpose!("talks", "It can talk"));
        self.encounter.speaks_common |= talks;
        if talks && self.dice.chance(kind.number(Power::Casts).unwrap_or(0), purpose!("casts", "It has spells")) {
            // A dragon that always casts gains a level of spells with each age.
            let by_age = if kind.number(Power::Casts) == Some(100) && kind.band == Band::Dragons { age } else { 9 };
            let top = (kind.number(Power::SpellLevel).unwrap_or(1).clamp(1, 9) as u8).min(by_age);
            for level in (1..=top).cycle().take(hit_dice.level().into()) {
                let names: Vec<&str> = magic::list(Class::MagicUser, level, self.options).collect();
                dragon.spells.extend(
                    names.get(self.dice.index(names.len())).map(|name| (Class::MagicUser, level, name.to_string())),
                );
            }
        }
        dragon.abilities.retain(|ability| !ability.power.is_background());
        self.add(dragon, 1, role);
        if let Some(group) = self.encounter.groups.last_mut() {
            let speech = if talks { TALKS } else { SILENT };
            group.role = if role == Role::Body { speech.into() } else { format!("{}, {speech}", role.name()) };
            group.asleep = asleep;
        }
    }
}

/// The part in which one dragon of this kind is rolled.
fn part(id: &str) -> RollId {
    const { RollId::new("dragon") }.of(id)
}

//! Spells in a fight.

use super::{Condition, Incident, Melee, ReadySpell, Save};
use crate::dice::{Dice, Roll};
use crate::purpose;
use crate::rules::Ruling;
use crate::rules::bestiary::{Element, Kind, Power};
use crate::rules::magic::{Spell, Working};

/// How many figures an area catches when nobody has picked them.
pub const GROUP: usize = 8;

/// How many figures an area catches: all that the referee picked, or else [`GROUP`].
pub(super) fn area(targets: &[u16]) -> usize {
    if targets.is_empty() { GROUP } else { targets.len() }
}

impl Working {
    /// Whether it is cast on friends.
    pub fn is_friendly(self) -> bool {
        matches!(
            self,
            Self::Heal
                | Self::Bless
                | Self::Protection
                | Self::Circle
                | Self::Shield
                | Self::Invisibility
                | Self::Haste
        )
    }

    /// Whether a fight can resolve it.
    pub fn is_resolved(self) -> bool {
        !matches!(self, Self::Judged | Self::Light)
    }
}

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// Casts the highest spell that would do some good, and says whether there was one.
    pub(super) fn cast_best(&mut self, index: usize, targets: &[u16]) -> bool {
        let (spells, figure) = (&self.profile(index).spells, &self.state.figures[index]);
        let unspent = spells.iter().enumerate().rev().filter(|(place, _)| !figure.has_cast(*place));
        let foes = if targets.is_empty() { &self.standing[figure.fights_for().other() as usize] } else { targets };
        let mut best: Option<(usize, u8)> = None;
        for (place, ReadySpell { spell, .. }) in unspent {
            let useful = || match spell.working {
                Working::Judged | Working::Light | Working::Invisibility => false,
                Working::Heal => self.most_hurt(index).is_some(),
                working if working.is_friendly() => self.state.round == 1,
                _ => foes
                    .iter()
                    .take(GROUP)
                    .any(|&foe| usize::from(foe) < self.state.figures.len() && self.is_subject(spell, foe.into())),
            };
            if best.is_none_or(|(_, level)| spell.level >= level) && useful() {
                best = Some((place, spell.level));
            }
        }
        best.map(|(place, _)| self.cast(index, place, targets)).is_some()
    }

    /// The standing friend who has lost the most, of those at half their hit points or less.
    fn most_hurt(&self, index: usize) -> Option<u16> {
        let figure = |friend: &u16| &self.state.figures[usize::from(*friend)];
        let friends = self.standing[self.state.figures[index].fights_for() as usize].iter();
        let hurt = friends.filter(|friend| figure(friend).hit_points <= figure(friend).full / 2);
        hurt.max_by_key(|friend| figure(friend).full - figure(friend).hit_points).copied()
    }

    /// Whether a spell could affect a figure at all.
    fn is_subject(&self, spell: &Spell, foe: usize) -> bool {
        let (profile, figure) = (self.profile(foe), &self.state.figures[foe]);
        let (hit_dice, undead) = (profile.monster.hit_dice, profile.monster.kind == Kind::Undead);
        let open = |element| profile.against(Power::Immune, element).is_none();
        let helps = profile.against(Power::HealedBy, spell.element).is_some()
            || profile.against(Power::Splits, spell.element).is_some();
        open(Element::Spells)
            && match spell.working {
                Working::Sleep => !undead && open(Element::Sleep) && (hit_dice.dice, hit_dice.plus) <= (4, 1),
                Working::HoldPerson | Working::CharmPerson => profile.is_person() && open(Element::Charm),
                Working::HoldMonster | Working::CharmMonster => !undead && open(Element::Charm),
                Working::DeathSpell => !undead && hit_dice.dice < 7,
                Working::Cloudkill => !undead && hit_dice.dice < 5,
                Working::WordKill => figure.hit_points <= 50,
                Working::WordStun => figure.hit_points <= 70,
                Working::Slow => open(Element::Slow) && !figure.conditions.has(Condition::Slowed),
                Working::Bane => !figure.conditions.has(Condition::Baned),
                _ => open(spell.element) && !helps || spell.element == Element::Weapons,
            }
    }

    /// Casts the spell at this place among a figure's spells.
    pub(super) fn cast(&mut self, index: usize, place: usize, targets: &[u16]) {
        let ReadySpell { spell, level, .. } = &self.profile(index).spells[place];
        self.state.figures[index].spent |= 1 << place;
        self.note(index, || Incident::Casts(spell.name.to_string()));
        self.work_spell(index, spell, *level, targets);
    }

    /// Resolves a spell from any source, such as a scroll, at a caster's level.
    pub fn resolve(&mut self, index: usize, spell: &Spell, level: u8, targets: &[u16]) {
        self.as_action_of(index, |melee| melee.work_spell(index, spell, level, targets));
    }

    fn work_spell(&mut self, index: usize, spell: &Spell, level: u8, targets: &[u16]) {
        let turns = self.roll_duration(spell.turns, index) + if spell.plus_level { level.into() } else { 0 };
        let rounds = (turns > 0).then_some(turns * 10);
        if !spell.working.is_resolved() {
            return self.note(index, || Incident::NeedsJudging(spell.summary.to_string()));
        }
        if spell.working.is_friendly() {
            return self.help(index, spell, rounds, targets);
        }
        let subject = |melee: &Self, foe| !targets.is_empty() || melee.is_subject(spell, foe);
        let Some(&first) = self.group(index, targets, 1, subject).first() else { return };
        let hit_dice = self.profile(first).monster.hit_dice;
        let most = match spell.working {
            Working::Sleep => match (hit_dice.dice, hit_dice.plus) {
                size if size <= (1, 1) => Roll::of(2, 8),
                size if size <= (2, 1) => Roll::of(2, 6),
                _ => Roll::of(1, 6),
            },
            Working::HoldPerson | Working::HoldMonster if targets.len() != 1 => Roll::of(1, 4),
            Working::CharmMonster if hit_dice.dice <= 3 => Roll::of(3, 6),
            Working::DeathSpell => Roll::of(2, 8),
            Working::AfflictGroup if spell.element == Element::Confusion => {
                Roll::of(2, 6).plus(level.saturating_sub(8).into())
            }
            Working::Slow => Roll::flat(24),
            Working::BlastPerLevel
            | Working::Blast
            | Working::Storm
            | Working::AfflictGroup
            | Working::Cloudkill
            | Working::Bane => Roll::flat(area(targets) as i16),
            _ => Roll::flat(1),
        };
        let most = self.dice.roll(most, purpose!("spell-victims", "{}: how many it takes", spell.name)).max(0) as usize;
        // Sleep and Charm Monster count by the size of the first creature, and so take none larger.
        let by_size = matches!(spell.working, Working::Sleep | Working::CharmMonster);
        let fits = |melee: &Self, foe| {
            subject(melee, foe) && (!by_size || melee.profile(foe).monster.hit_dice.dice <= hit_dice.dice)
        };
        let victims = if most == 1 { vec![first] } else { self.group(index, targets, most, fits) };
        let times = |times: u16| Roll {
            count: spell.dice.count.saturating_mul(times).min(1000),
            plus: spell.dice.plus.saturating_mul(times as i16),
            ..spell.dice
        };
        let dice = match spell.working {
            Working::BlastPerLevel => times(level.into()),
            Working::Missiles => times(1 + 2 * (u16::from(level.max(1)) - 1).div_euclid(5)),
            Working::Wound | Working::Blast | Working::Storm => spell.dice,
            _ => Roll::ZERO,
        };
        let damage = self.dice.roll(dice, purpose!("spell-damage", "{}: damage", spell.name)).max(0);
        let alone = if victims.len() == 1 { -2 } else { 0 };
        for victim in victims {
            if !self.resists(victim, spell, level, damage) {
                self.strike_with(index, victim, spell, damage, alone, rounds);
            }
        }
    }

    fn resists(&mut self, victim: usize, spell: &Spell, level: u8, damage: i32) -> bool {
        let resistance = self
            .profile(victim)
            .ability(Power::MagicResistance)
            .map_or(0, |base| base.number() - 5 * (i32::from(level) - 11));
        if self.dice.chance(resistance, purpose!("magic-resistance", "Magic resistance").numbered(victim).hidden()) {
            self.note(victim, || Incident::ResistsMagic);
            return true;
        }
        if damage > 0 && self.shrugs_off(victim, spell.element, damage) {
            return true;
        }
        if !self.is_subject(spell, victim) {
            self.note(victim, || Incident::Unaffected);
            return true;
        }
        false
    }

    fn strike_with(
        &mut self,
        index: usize,
        victim: usize,
        spell: &Spell,
        damage: i32,
        alone: i32,
        rounds: Option<i32>,
    ) {
        match spell.working {
            Working::BlastPerLevel | Working::Blast => {
                self.suffer(index, victim, spell.element, damage, Some((Save::Spells, 0)))
            }
            Working::Missiles | Working::Wound | Working::Storm => {
                let element = if spell.element == Element::Weapons { Element::Force } else { spell.element };
                self.suffer(index, victim, element, damage, None);
            }
            Working::Afflict | Working::AfflictGroup => {
                let save = if spell.element == Element::Paralysis {
                    Save::Spells
                } else {
                    Save::against_element(spell.element)
                };
                self.suffer(index, victim, spell.element, 0, Some((save, 0)));
            }
            Working::Sleep => self.suffer(index, victim, Element::Sleep, 0, None),
            Working::CharmPerson | Working::CharmMonster => {
                self.suffer(index, victim, Element::Charm, 0, Some((Save::Spells, 0)))
            }
            Working::HoldPerson | Working::HoldMonster if self.saves_as_target(victim, Save::Spells, alone) => {}
            Working::HoldPerson | Working::HoldMonster if self.options.has(Ruling::HoldCharms) => {
                self.charm(victim, rounds)
            }
            Working::HoldPerson | Working::HoldMonster => self.impose(victim, Condition::Held, rounds),
            Working::WordStun => {
                let turns = Roll::of(if self.state.figures[victim].hit_points <= 35 { 2 } else { 1 }, 6);
                let turns = self.roll_duration(turns, victim);
                self.impose(victim, Condition::Held, Some(turns * 10));
            }
            Working::Slow => self.impose(victim, Condition::Slowed, rounds),
            Working::Bane => self.impose(victim, Condition::Baned, rounds),
            _ => self.slay(index, victim),
        }
    }

    fn help(&mut self, index: usize, spell: &Spell, rounds: Option<i32>, targets: &[u16]) {
        let everyone = matches!(spell.working, Working::Bless | Working::Circle | Working::Haste);
        let mut friends = match spell.working {
            Working::Protection | Working::Shield => vec![index as u16],
            _ => targets.iter().copied().filter(|&friend| usize::from(friend) < self.state.figures.len()).collect(),
        };
        let side = self.state.figures[index].fights_for();
        friends.retain(|&friend| self.state.figures[usize::from(friend)].fights_for() == side);
        if friends.is_empty() {
            friends = if everyone {
                self.standing[side as usize].clone()
            } else {
                vec![self.most_hurt(index).unwrap_or(index as u16)]
            };
        }
        for friend in friends.into_iter().take(if everyone { 24 } else { 1 }).map(usize::from) {
            let condition = match spell.working {
                Working::Bless => Condition::Blessed,
                Working::Haste => Condition::Hasted,
                Working::Shield => Condition::Shielded,
                Working::Invisibility => Condition::Invisible,
                Working::Protection | Working::Circle => Condition::Protected,
                _ => {
                    let points = self.dice.roll(spell.dice, purpose!("spell-healing", "{}: points healed", spell.name));
                    return self.heal(friend, points);
                }
            };
            self.impose(friend, condition, rounds);
        }
    }
}

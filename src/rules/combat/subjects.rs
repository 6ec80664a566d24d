//! Whom an effect has a hold on, and whom it falls on when nobody has been picked.

use super::{Condition, Melee};
use crate::dice::{Dice, Roll};
use crate::rules::Alignment;
use crate::rules::bestiary::Kind;
use crate::rules::effects::{Ability, Effect, Element, Limit, Outcome, Power, Subjects, Target, Usable};

/// How many figures an area catches when nobody has picked them.
pub const GROUP: usize = 8;
/// The most friends that one spell covers.
const MOST_FRIENDS: usize = 24;

impl<D: Dice + ?Sized> Melee<'_, D> {
    /// Whether an effect could have any hold on a figure.
    pub fn is_subject(&self, effect: &Effect, index: usize) -> bool {
        let (profile, figure) = (self.profile(index), &self.state.figures[index]);
        let (kind, hit_dice) = (profile.monster.kind, profile.monster.hit_dice);
        let is_present = match effect.outcome {
            Outcome::Raise | Outcome::RaiseFully => figure.conditions.has(Condition::Dead),
            Outcome::Lift => figure.conditions.has(effect.condition),
            _ => !figure.is_lost() || effect.target == Target::User,
        };
        let is_of_the_kind = match effect.only {
            Subjects::Any => true,
            Subjects::Persons => profile.is_person(),
            Subjects::Living => !matches!(kind, Kind::Undead | Kind::Construct),
            Subjects::Undead => kind == Kind::Undead,
            Subjects::Vampires => kind == Kind::Undead && profile.has(Power::MistAtZero),
            Subjects::Lycanthropes => kind == Kind::Lycanthrope,
            Subjects::Animals => matches!(kind, Kind::Animal | Kind::Vermin),
            Subjects::Snakes => {
                let is_called = |word: &&str| profile.monster.name.to_ascii_lowercase().contains(word);
                kind == Kind::Animal && ["snake", "constrictor", "amphisbaena"].iter().any(is_called)
            }
            Subjects::Slimes => kind == Kind::Slime,
            Subjects::Giants => kind == Kind::Giant,
            Subjects::Dragons => kind == Kind::Dragon,
            Subjects::Elementals => kind == Kind::Elemental,
            Subjects::Enchanted => matches!(kind, Kind::Elemental | Kind::Construct | Kind::Fiend),
            Subjects::MagicUsers => profile.has(Power::MagicUser),
            Subjects::Clerics => profile.has(Power::Cleric),
            Subjects::Fighters if profile.is_character => profile.has(Power::FightsAsFighter),
            Subjects::Fighters => kind == Kind::Men && !profile.has(Power::MagicUser) && !profile.has(Power::Cleric),
            Subjects::Thieves => profile.backstab.is_some() && !profile.has(Power::FightsAsFighter),
            Subjects::Monsters => !profile.is_character && kind != Kind::Men,
            Subjects::Lawful => profile.monster.alignments.contains(&Alignment::Law),
            Subjects::Neutral => profile.monster.alignments.contains(&Alignment::Neutrality),
            Subjects::Chaotic => profile.monster.alignments.contains(&Alignment::Chaos),
            Subjects::Fiery => profile.monster.abilities.iter().any(|Ability { power, element, .. }| {
                *power == Power::Immolate || *element == Element::Fire && (power.is_breath() || power.is_on_hit())
            }),
            Subjects::Gazers => profile.against(Power::Gaze, effect.element).is_some(),
            Subjects::ManSized => !profile.monster.large,
            Subjects::NotElves => !profile.elf,
        };
        let size = match effect.limit {
            Limit::None => return is_present && is_of_the_kind,
            Limit::HitDice | Limit::Total => hit_dice.dice.into(),
            Limit::Band => i16::from(hit_dice.dice) + i16::from(hit_dice.plus > 1),
            Limit::HitPoints => figure.hit_points,
        };
        is_present && is_of_the_kind && (effect.bounds[0]..=effect.bounds[1]).contains(&(size.clamp(0, 255) as u8))
    }

    /// Whether an effect on a foe would be more than wasted.
    pub(super) fn would_tell(&self, usable: &Usable, effect: &Effect, foe: usize) -> bool {
        let has = |power, element| self.against(foe, power, element).is_some();
        let is_proof = usable.is_magic && has(Power::Immune, Element::Spells)
            || [Power::Immune, Power::HealedBy, Power::Splits].into_iter().any(|power| has(power, effect.element));
        let is_old = effect.outcome == Outcome::Impose && self.state.figures[foe].conditions.has(effect.condition);
        let is_idle =
            effect.outcome == Outcome::Impose && effect.condition.stops_spells() && self.profile(foe).ready.is_empty();
        self.is_subject(effect, foe) && !is_proof && !is_old && !is_idle
    }

    /// Where in the foes' ranks a group begins, if none has been picked.
    pub(super) fn random_place(&mut self, by: usize, targets: &[u16]) -> usize {
        let foes = self.standing[self.state.figures[by].fights_for().other() as usize].len();
        if targets.is_empty() { self.dice.index(foes) } else { 0 }
    }

    /// Whether one figure's effect can take another. What is meant for friends does nothing for a foe.
    pub(super) fn may_take(&self, by: usize, effect: &Effect, at: usize) -> bool {
        let side = self.state.figures[by].fights_for();
        let is_misaimed = |figure: &super::Figure| {
            effect.target.is_friendly() && effect.outcome != Outcome::Dispel && figure.fights_for() != side
        };
        self.state.figures.get(at).is_some_and(|figure| !is_misaimed(figure)) && self.is_subject(effect, at)
    }

    /// Those whom an effect may take, before its dice say how many.
    pub(super) fn candidates(
        &self,
        by: usize,
        usable: &Usable,
        effect: &Effect,
        targets: &[u16],
        start: usize,
    ) -> Vec<usize> {
        let side = self.state.figures[by].fights_for();
        let most = match effect.target {
            Target::User | Target::Friend | Target::Foe => 1,
            Target::Friends => MOST_FRIENDS,
            Target::Few => 4,
            Target::Area if effect.count != Roll::ZERO => effect.takes(usable.level).high().max(1) as usize,
            Target::Area if targets.is_empty() => GROUP,
            Target::Area | Target::Foes => usize::MAX,
        };
        let may_take = |&at: &usize| self.may_take(by, effect, at);
        let places = |figures: &[u16]| figures.iter().map(|&at| usize::from(at)).filter(may_take).take(most).collect();
        match effect.target {
            Target::User => places(&[by as u16]),
            Target::Friends => places(&self.standing[side as usize]),
            Target::Foes => places(&self.standing[side.other() as usize]),
            _ if !targets.is_empty() => places(targets),
            Target::Friend => self.neediest(by, effect).into_iter().collect(),
            Target::Foe | Target::Few | Target::Area => {
                let (before, after) = self.standing[side.other() as usize].split_at(start.min(self.foes_of(by)));
                let foes = after.iter().chain(before).map(|&foe| usize::from(foe));
                foes.filter(|&foe| self.would_tell(usable, effect, foe)).take(most).collect()
            }
        }
    }

    fn foes_of(&self, index: usize) -> usize {
        self.standing[self.state.figures[index].fights_for().other() as usize].len()
    }

    /// The friend who has the most need of an effect: for a cure the most hurt, and otherwise its user if they can be.
    fn neediest(&self, by: usize, effect: &Effect) -> Option<usize> {
        let figures = &self.state.figures;
        let is_friend =
            |&at: &usize| figures[at].fights_for() == figures[by].fights_for() && self.is_subject(effect, at);
        let need = |&at: &usize| {
            let wounds = if effect.outcome == Outcome::Heal { figures[at].full - figures[at].hit_points } else { 0 };
            (wounds, at == by)
        };
        (0..figures.len()).filter(is_friend).max_by_key(need)
    }

    /// The figures to offer as the targets of something, nearest first.
    pub fn usual_targets(&self, by: usize, usable: &Usable) -> Vec<u16> {
        let mut targets = Vec::new();
        for effect in usable.when_used().filter(|effect| effect.target.is_chosen()) {
            if effect.target == Target::Area || targets.is_empty() {
                let more = self.candidates(by, usable, effect, &[], 0).into_iter().map(|at| at as u16);
                targets.extend(more.filter(|at| !targets.contains(at)).collect::<Vec<_>>());
            }
        }
        targets
    }
}

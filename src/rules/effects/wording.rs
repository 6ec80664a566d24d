//! Effects in words, for a page, an editor or a button.

use super::{Effect, Element, Influence, Lasts, Limit, Outcome, Scale, Subjects, Target, Trigger, Usable};
use crate::Named;
use crate::dice::Roll;
use crate::words::{capital, lower, signed, span};

impl Effect {
    /// What comes of it, with these dice: "6d6 fire", "heals 1d6+1", "asleep".
    pub fn gist(&self, dice: Roll) -> String {
        match self.outcome {
            Outcome::Damage if matches!(self.element, Element::Force | Element::Weapons) => format!("{dice} damage"),
            Outcome::Damage => format!("{dice} {}", self.element),
            Outcome::Heal => format!("heals {dice}"),
            Outcome::Impose => self.condition.name().into(),
            Outcome::Lift => format!("no longer {}", self.condition),
            Outcome::Grant => {
                self.ability().map_or(String::new(), |ability| lower(ability.sentence().trim_end_matches('.')))
            }
            Outcome::Drain if dice == Roll::flat(1) => "drains a level".into(),
            Outcome::Drain => format!("drains {dice} levels"),
            Outcome::Summon => format!("calls {} ({dice})", self.servant),
            Outcome::Feed => format!("food for {dice}"),
            Outcome::Improve => format!("{} {}", lower(self.score.name()), signed(dice.low())),
            Outcome::Judged if dice != Roll::ZERO => format!("the referee judges it, with {dice}"),
            outcome if outcome.needs_a_map() => {
                format!("{} within {} feet", lower(outcome.name()), 10 * dice.low().max(1))
            }
            outcome => lower(outcome.name()),
        }
    }

    fn whom(&self) -> String {
        let unit = if self.limit == Limit::Total { "hit dice of foes" } else { "foes" };
        let mut whom = match self.target {
            Target::Area if self.count != Roll::ZERO && self.amount == Roll::ZERO && self.scale != Scale::Once => {
                format!("{} {unit} {}", self.count, self.scale)
            }
            Target::Area if self.count != Roll::ZERO => format!("{} {unit}", self.count),
            target => target.name().into(),
        };
        if self.only != Subjects::Any {
            whom += &format!(", among {}", self.only);
        }
        let [least, most] = self.bounds.map(i32::from);
        let unit = if self.limit == Limit::HitPoints { "hit points" } else { "hit dice" };
        match self.limit {
            Limit::None => whom,
            _ if self.bounds == [0, u8::MAX] => whom,
            _ if least == 0 => format!("{whom}, of up to {most} {unit}"),
            _ if most == i32::from(u8::MAX) => format!("{whom}, of {least} {unit} or more"),
            _ => format!("{whom}, of {} {unit}", span(least, most)),
        }
    }

    fn terms(&self) -> Vec<String> {
        let mut terms = Vec::new();
        terms.extend((self.least_die > 0).then(|| format!("on a die of {} or more", self.least_die)));
        terms.extend((self.margin > 0).then(|| format!("or {} over the roll needed", self.margin)));
        terms.extend((self.chance < 100).then(|| format!("{}% of the time", self.chance)));
        terms.extend(self.is_thrown.then(|| "on a roll to hit".to_string()));
        if matches!(self.lasts, Lasts::Rounds | Lasts::Turns) && self.outcome.can_last() {
            let unit =
                if self.length == Roll::flat(1) { self.lasts.name().trim_end_matches('s') } else { self.lasts.name() };
            terms.push(format!("for {} {unit}", self.length));
        }
        if let Some(save) = self.save {
            let at = if self.modifier == 0 { String::new() } else { format!(" at {}", signed(self.modifier.into())) };
            let result = if self.outcome == Outcome::Damage { "halves it" } else { "wards it off" };
            terms.push(format!("a save against {}{at} {result}", save.against()));
        }
        terms
    }

    fn sentence_with(&self, gist: String) -> String {
        let when = if self.trigger == Trigger::Used { String::new() } else { format!("{}, ", self.trigger) };
        let whom = if self.target == Target::User { String::new() } else { format!("{}: ", self.whom()) };
        let laid = if self.outcome == Outcome::Impose { self.condition.abilities() } else { &[] };
        let figures: Vec<String> = laid.iter().map(|&ability| Influence::Has(ability).gist()).collect();
        let gist = if figures.is_empty() { gist } else { format!("{gist} ({})", figures.join(", ")) };
        let rest: String = self.terms().iter().map(|term| format!("; {term}")).collect();
        capital(&format!("{when}{whom}{gist}{rest}."))
    }

    /// The whole of it in a sentence.
    pub fn sentence(&self) -> String {
        let is_plain = self.scale == Scale::Once || self.amount == Roll::ZERO;
        let scale = if is_plain { String::new() } else { format!(" {}", self.scale) };
        self.sentence_with(self.gist(self.amount) + &scale)
    }
}

impl Usable {
    /// What using it does, in a few words.
    pub fn gist(&self) -> String {
        self.when_used().next().map_or(String::new(), |effect| effect.gist(effect.dice(self.level, self.plus)))
    }

    /// The whole of that, with the dice for its level.
    pub fn sentences(&self) -> String {
        if self.is_judged() && !self.summary.is_empty() {
            return self.summary.to_string();
        }
        let sentence = |effect: &Effect| effect.sentence_with(effect.gist(effect.dice(self.level, self.plus)));
        self.when_used().map(sentence).collect::<Vec<_>>().join(" ")
    }
}

impl Influence {
    /// What it does, in a few words.
    pub fn gist(self) -> String {
        match self {
            Self::Is(condition) => condition.name().into(),
            Self::Has(ability) => lower(ability.sentence().trim_end_matches('.')),
        }
    }
}

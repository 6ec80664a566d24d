//! Where a character departs from the rules. Nothing here forbids: the referee may allow any of it.

use super::{Character, Class, Race, Score};
use crate::rules::equipment::{Ammunition, Item, Place, Use};
use crate::rules::{Options, Ruling};
use crate::words::{capital, lower};

impl Character {
    /// Every rule that they break, in a sentence each. A legal character has none.
    pub fn irregularities(&self, options: Options) -> Vec<String> {
        let mut found = Vec::new();
        found.extend(self.calling_objection(options));
        if !self.alignments().contains(&self.alignment) {
            found.push(format!("The rules allow no {} on the side of {}.", self.calling(), self.alignment));
        }
        if self.paladin && !self.may_be_paladin(options) {
            found.push("A paladin is a human fighter of Greyhawk with charisma 17 or more.".into());
        }
        for career in &self.careers {
            found.extend(self.level_objection(career.class, career.level, options));
        }
        let ready = self.items.iter().filter(|item| item.place == Place::Ready);
        found.extend(ready.filter_map(|item| self.item_objection(item, options)));
        if self.paladin && self.items.iter().filter(|item| item.magic && item.ware().used == Use::Other).count() > 4 {
            found.push("A paladin keeps at most four magic items besides arms and armour.".into());
        }
        if self.languages_left() < 0 {
            found.push("They speak more languages than their intelligence allows.".into());
        }
        found.extend(self.prepared.iter().find_map(|prepared| {
            let (class, level, _) = prepared.spell;
            (self.free_slots(class, level, options) < 0)
                .then(|| format!("They have more level {level} spells than the table gives."))
        }));
        found
    }

    /// Why their race may not follow their classes, if it may not.
    pub fn calling_objection(&self, options: Options) -> Option<String> {
        let followed: Vec<Class> =
            self.careers.iter().filter(|career| !career.left).map(|career| career.class).collect();
        let same = |calling: &&[Class]| {
            calling.len() == followed.len() && calling.iter().all(|class| followed.contains(class))
        };
        let by_score = self.scores.best_of(&[Class::Fighter, Class::MagicUser, Class::Cleric]);
        let outscored = |class: &Class| self.scores[class.prime_requisite()] < self.scores[by_score.prime_requisite()];
        let classes: Vec<Class> = self.careers.iter().map(|career| career.class).collect();
        if !self.race.is_in_play(&classes, options) {
            Some("Thieves and half-elves are not in the 1974 booklets.".into())
        } else if !self.race.callings().iter().any(same) {
            let classes: Vec<String> = followed.iter().map(Class::to_string).collect();
            Some(format!("No {} player can be a {}.", self.race, classes.join(" and ")))
        } else if self.race == Race::HalfElf && self.is(Class::Cleric) && self.scores[Score::Wisdom] < 13 {
            Some("A half-elf needs wisdom 13 to be a cleric as well.".into())
        } else if options.has(Ruling::ClassByBestScore) && followed.iter().all(outscored) {
            Some(format!("Their best score makes them a {by_score}."))
        } else {
            None
        }
    }

    /// Why they may not reach a level, if they may not.
    pub fn level_objection(&self, class: Class, level: u8, options: Options) -> Option<String> {
        let limit = self.race.level_limit(class, self.scores, options).filter(|&limit| level > limit)?;
        Some(format!("This {} stops at level {limit} as a {class}.", self.race))
    }

    /// Why they may not take up a new class, if they may not.
    pub fn change_objection(&self, class: Class) -> Option<String> {
        let requisite = class.prime_requisite();
        let caster = |class| matches!(class, Class::MagicUser | Class::Cleric);
        if caster(class) && self.careers.iter().any(|career| caster(career.class)) {
            Some("No magic-user becomes a cleric, nor any cleric a magic-user.".into())
        } else if !self.race.callings().contains(&&[class][..]) {
            Some(format!("No {} player can be a {class}.", self.race))
        } else {
            (self.scores[requisite] < 16)
                .then(|| format!("Becoming a {class} takes {} 16.", lower(&requisite.to_string())))
        }
    }

    /// Why they may not wear, wield or use an item, if they may not. One class that may is enough.
    pub fn item_objection(&self, item: &Item, options: Options) -> Option<String> {
        let used = item.ware().used;
        let reason = |class: Class| match (class, used) {
            _ if !item.users.is_empty() => (!item.users.contains(&class)).then_some("cannot work it"),
            (Class::MagicUser, Use::Weapon(_) | Use::Shot(..)) if item.kind != "dagger" => {
                Some("fights with a dagger only")
            }
            (Class::MagicUser, Use::Armour(_) | Use::Shield)
                if item.magic || !options.has(Ruling::ArmouredMagicUsers) =>
            {
                Some("has no armour or shield")
            }
            (Class::Cleric, Use::Weapon(weapon)) if !weapon.blunt => Some("uses no edge, point or arrow"),
            (Class::Cleric, Use::Shot(Ammunition::Arrow | Ammunition::Quarrel, _)) => {
                Some("uses no edge, point or arrow")
            }
            (Class::Thief, Use::Armour(..7) | Use::Shield) => Some("wears leather only, with no shield"),
            (Class::Thief, Use::Weapon(_) | Use::Shot(..))
                if item.magic && !["dagger", "sword"].contains(&item.kind.as_str()) =>
            {
                Some("uses no magic weapon but a dagger or sword")
            }
            _ => None,
        };
        let reasons: Option<Vec<_>> =
            self.careers.iter().map(|career| Some((career.class, reason(career.class)?))).collect();
        let (class, reason) = *reasons?.first()?;
        Some(format!("{}: a {class} {reason}.", capital(&item.title())))
    }
}

//! Tables, monsters and spells are called on by name, so whatever calls on one follows it to a new name.
//!
//! Each of these is run before the renamed thing is stored.

use std::rc::Rc;

use super::{Kept, OwnSpell, OwnWare, Play, Refusal, Stored};
use crate::rules::bestiary::Monster;
use crate::rules::character::Character;
use crate::rules::encounter::{Encounter, OwnTable};
use crate::rules::expedition::Expedition;

impl Play<'_> {
    pub(super) fn follow_renamed_monster(&mut self, monster: &Monster) -> Result<(), Refusal> {
        if self.get::<Monster>(&monster.id).is_some() {
            self.world().follow_renamed_monster(monster)?.into_iter().for_each(|own| self.put(&own.id.clone(), own));
        }
        Ok(())
    }

    pub(super) fn follow_renamed_table(&mut self, own: &OwnTable) -> Result<(), Refusal> {
        let Some(old) = self.get::<OwnTable>(&own.id).filter(|old| old.table.name != own.table.name) else {
            return Ok(());
        };
        self.world().follow_renamed_table(own)?.into_iter().for_each(|own| self.put(&own.id.clone(), own));
        let follow = |encounter: &mut Encounter| encounter.follow_renamed_table(&old.table.name, &own.table.name);
        self.change_each(&follow);
        self.change_each(&|kept: &mut Kept| follow(&mut kept.encounter));
        Ok(())
    }

    pub(super) fn follow_renamed_spell(&mut self, own: &OwnSpell) {
        let Some(old) = self.get::<OwnSpell>(&own.id) else { return };
        let (old, new) = ((old.spell.class, old.spell.level, old.spell.name.to_string()), &own.spell);
        self.change_each(&|character: &mut Character| character.follow_renamed_spell(&old, new));
        self.change_each(&|ware: &mut OwnWare| ware.item.follow_renamed_spell(&old, new));
        self.change_each(&|expedition: &mut Expedition| {
            expedition
                .spoils
                .items
                .iter_mut()
                .map(|item| item.follow_renamed_spell(&old, new))
                .filter(|&did| did)
                .count()
                > 0
        });
    }

    /// Stores each value of a kind that `change` says it has changed.
    fn change_each<T: Stored>(&mut self, change: &dyn Fn(&mut T) -> bool) {
        let all = self.of_kind(T::KIND).filter_map(|(id, record)| Some((id.to_string(), record.read::<T>()?)));
        for (id, value) in all.collect::<Vec<_>>() {
            let mut value = Rc::unwrap_or_clone(value);
            if change(&mut value) {
                self.put(&id, value);
            }
        }
    }
}

//! Opening a chest.

use super::{DelveEvent, Visit};
use crate::campaign::{CharacterId, Person, Play, Refusal};
use crate::named::named;
use crate::rules::ROUNDS_A_TURN;
use crate::rules::character::Skill;
use crate::rules::dungeon::{Chest, Trace};
use crate::rules::equipment::Item;
use crate::rules::expedition::Expedition;
use crate::words::lower;

named! {
    /// Something to do to a chest.
    ChestDeed {
        Disarm = "disarm", "Check for traps";
        Pick = "pick", "Pick";
        Break = "break", "Break open";
        Open = "open", "Open";
    }
}

impl ChestDeed {
    /// What can be done to a chest.
    pub fn at(chest: &Chest) -> &'static [Self] {
        match chest {
            Chest { hidden: true, .. } => &[],
            Chest { locked: true, .. } => &[Self::Disarm, Self::Pick, Self::Break],
            _ => &[Self::Disarm, Self::Open],
        }
    }

    /// The skill that says who is best at it.
    pub fn skill(self) -> Skill {
        match self {
            Self::Disarm => Skill::RemoveTraps,
            Self::Pick => Skill::OpenLocks,
            Self::Break | Self::Open => Skill::ForceDoor,
        }
    }
}

impl Visit {
    pub(super) fn try_the_chest(
        &mut self,
        deed: ChestDeed,
        who: Option<&CharacterId>,
        play: &mut Play,
    ) -> Result<(), Refusal> {
        let found = self.here().and_then(|room| Some((room, self.key.rooms[room].setting.chest.clone()?)));
        let (room, mut chest) =
            found.filter(|(_, chest)| ChestDeed::at(chest).contains(&deed)).ok_or("There is no such chest here.")?;
        play.forbid(self.tenants(room).map(|met| format!("It belongs to {}.", lower(&met.title))))?;
        let trier = play.trier(deed.skill(), who)?;
        let (who, succeeds) = (Person::of(&trier), deed == ChestDeed::Open || play.succeeds(&trier, deed.skill()));
        // A failed check looks the same as one that had nothing to find.
        let has_done_it = succeeds && (deed != ChestDeed::Disarm || chest.trap.take().is_some());
        play.report(DelveEvent::ChestTried { who, deed, succeeds: has_done_it });
        chest.locked &= !(succeeds && deed == ChestDeed::Pick);
        if deed == ChestDeed::Break {
            self.make_a_noise(play);
        }
        self.room_mut(room).setting.chest = Some(chest.clone());
        if succeeds && matches!(deed, ChestDeed::Break | ChestDeed::Open) {
            let mut expedition: Expedition = play.copy_the();
            expedition.spoils.overcome(expedition.site.depth());
            play.confide(DelveEvent::ChestOpened { worth: chest.hoard.iter().map(Item::worth).sum() });
            play.add_to_spoils(chest.hoard, &mut expedition);
            play.put("", expedition);
            let setting = &mut self.room_mut(room).setting;
            setting.chest = None;
            setting.past.push(Trace::Looted);
            let opener = play.marching().iter().position(|each| each.id == trier.id).unwrap_or(0);
            chest.trap.map(|trap| self.spring(trap, opener, play)).transpose()?;
        }
        self.spend_rounds(if deed == ChestDeed::Open { 1 } else { ROUNDS_A_TURN }, play);
        Ok(())
    }
}

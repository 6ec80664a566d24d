//! Wherever a figure is shown or used, it is the same figure. Expected values are worked from the books.

mod attacks;
mod copies;
mod dragons;
mod figures;
mod flight;
mod journal;
mod keys;
mod morale;
#[path = "../support/mod.rs"]
mod support;

use ironspike::campaign::*;
use ironspike::dice::{Rolled, Seeded, d};
use ironspike::exchange::{encounter_text, foundry_monster, key_text};
use ironspike::narration::figures::{self as words, Troop};
use ironspike::narration::{self, Narrated};
use ironspike::rules::bestiary::{self, Attack, Edition, HitDice, Monster, Power};
use ironspike::rules::character::{Character, Class};
use ironspike::rules::combat::{self, Order, Profile, Side};
use ironspike::rules::encounter::{Encounter, Group, Key, Request, Room, Site, Source, Tables, Terrain, World};
use ironspike::rules::equipment::Item;
use ironspike::rules::expedition::Expedition;
use ironspike::rules::{Options, Preset};
use support::{Edit, Tab, Told, attempt, greyhawk, human};

const PLAINS: Site = Site::Wilderness(Terrain::Clear);

/// Each roll whose purpose begins with the phrase comes to the total.
type Rolls<'a> = &'a [(&'a str, i32)];

fn page(id: &str) -> Monster {
    bestiary::by_id(id).unwrap().clone()
}

/// A campaign with one fighter of this level, called Aldra.
fn fighter_of_level(level: u8) -> Tab {
    let mut tab = Tab::new();
    tab.admit(human(Class::Fighter, level));
    tab
}

impl Tab {
    /// Applies a command with these rolls typed in.
    #[track_caller]
    fn types(&mut self, command: &dyn Command, rolls: Rolls) -> Outcome {
        let mut attempt = attempt();
        let wanted = |rolled: &Rolled| {
            let &(_, total) = rolls.iter().find(|(phrase, _)| rolled.purpose.starts_with(phrase))?;
            assert!(rolled.dice.allows(total), "{} cannot give {total} for {}", rolled.dice, rolled.purpose);
            (total != rolled.total).then(|| (rolled.clone(), total))
        };
        while let Some((rolled, total)) =
            self.vault.campaign.preview(command, &attempt).unwrap().rolls.iter().find_map(wanted)
        {
            rolled.pin(total, &mut attempt.pins);
        }
        self.vault.apply(command, &attempt).unwrap()
    }

    /// Types these dice into the present encounter, in order.
    #[track_caller]
    fn changes(&mut self, rolls: Rolls) -> Encounter {
        for &(phrase, total) in rolls {
            let met = self.encounter().unwrap();
            let roll = met.rolls.iter().find(|rolled| rolled.purpose.starts_with(phrase)).expect(phrase).clone();
            self.does(&Meet::Change { roll, total: Some(total) });
        }
        Encounter::clone(&self.encounter().unwrap())
    }

    /// Meets so many of a monster out of their lair, face to face and with nobody surprised.
    #[track_caller]
    fn meets(&mut self, id: &str, number: u32, rolls: Rolls) -> Encounter {
        self.does(&Meet::Roll(Source::Monster(id.into(), Some(number), Some(false))));
        self.changes(rolls);
        self.does(&Edit::new("", |met: &mut Encounter| (met.surprised, met.distance) = ([false; 2], 0)));
        self.changes(&[])
    }

    /// Starts the fight with the foes first, and has the one after Aldra carry out an order against her.
    #[track_caller]
    fn suffers(&mut self, order: Order, rolls: Rolls) -> Outcome {
        self.types(&Battle::Start, &[("Initiative for the party", 1), ("Initiative for the foes", 6)]);
        self.types(&Battle::Order { modifier: 0, actor: FigureId(1), order, targets: vec![FigureId(0)] }, rolls)
    }

    fn journal(&self) -> Vec<String> {
        self.reopened().all::<Entry>().iter().map(|entry| narration::entry(entry)).collect()
    }
}

/// A room's worth of one monster.
fn lot(monster: Monster, hit_points: &[i16]) -> Encounter {
    let group = Group { monster, hit_points: hit_points.into(), ..Group::default() };
    Encounter { groups: vec![group], ..Encounter::default() }
}

/// What a key says of an encounter's first group.
fn keyed(encounter: &Encounter) -> String {
    words::troops(encounter, greyhawk()).swap_remove(0).figures
}

#[track_caller]
fn assert_says(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "“{phrase}” is not in: {text}");
}

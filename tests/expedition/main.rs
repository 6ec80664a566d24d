//! An expedition from the first torch to the sharing of the spoils, played through a campaign's commands.

mod actions;
mod carrying;
mod curses;
mod days;
mod effects;
mod followers;
mod items;
mod marks;
mod meetings;
mod mystery;
mod order;
mod spoils;
#[path = "../support/mod.rs"]
mod support;
mod tracker;
mod turns;

use ironspike::campaign::*;
use ironspike::dice::{Dice, Rolled, Seeded};
use ironspike::narration::Narrated;
use ironspike::rules::bestiary::{Element, Mind};
use ironspike::rules::character::{Affliction, Career, Character, Class, Fate, Scores, Service};
use ironspike::rules::combat::{Condition, Figure, Order, Side};
use ironspike::rules::encounter::{Encounter, Key, Reaction, Site, Source, Tables, Terrain};
use ironspike::rules::equipment::{Coin, Item, Place};
use ironspike::rules::expedition::{Expedition, Ruse, Spoils, Timer, Travel, evasion};
use ironspike::rules::magic::Prepared;
use ironspike::rules::{Alignment, GameTime, Ruling};
use support::{Edit, Told};

/// Each roll whose purpose holds the phrase comes to the total.
type Rolls<'a> = &'a [(&'a str, i32)];

/// Nothing wanders in, nobody is lost or surprised, the party has the initiative and morale holds.
const CALM: Rolls = &[
    ("Wandering monsters", 1),
    ("An encounter", 1),
    ("A midday", 1),
    ("Lost", 6),
    ("Surprise", 6),
    ("Initiative for the party", 6),
    ("Initiative for the foes", 1),
    ("Morale", 12),
];

/// A campaign, and the ids of its characters in the order that they came.
struct Game {
    campaign: Campaign,
    ids: Vec<String>,
    now: u64,
}

/// A Lawful character with scores of 10 and 5 hit points a level, who holds a sword and carries these things.
fn character(class: Class, level: u8, items: &[(&str, u32)]) -> Character {
    let career = Career {
        level,
        experience: class.experience_for(level),
        gains: vec![(5, 0); level.into()],
        ..Career::new(class)
    };
    let mut character =
        Character { scores: Scores([10; 6]), alignment: Alignment::Law, careers: vec![career], ..Character::default() };
    character
        .add(Item { place: Place::Ready, ..Item::new(if class == Class::Fighter { "sword" } else { "dagger" }, 1) });
    items.iter().for_each(|&(kind, count)| _ = character.add(Item::new(kind, count)));
    character
}

fn fighter(level: u8, items: &[(&str, u32)]) -> Character {
    character(Class::Fighter, level, items)
}

fn caster(class: Class, level: u8, spells: &[(u8, &str)]) -> Character {
    let prepared = |&(level, name): &(u8, &str)| Prepared {
        spell: (class, level, name.into()),
        reversed: String::new(),
        cast: false,
    };
    Character { prepared: spells.iter().map(prepared).collect(), ..character(class, level, &[]) }
}

impl Game {
    fn of<const N: usize>(party: [Character; N]) -> Self {
        let mut game = Self { campaign: Campaign::default(), ids: Vec::new(), now: 0 };
        for (name, character) in ["Aldra", "Brom", "Cass", "Dunn"].into_iter().zip(party) {
            let made = Create::Made(Character { name: name.into(), ..character }.into());
            game.now += 1;
            let attempt = Attempt { now: game.now, allowed: true, ..Attempt::default() };
            game.ids.extend(game.campaign.apply(&made, &attempt).unwrap().made);
        }
        let order = game.ids.clone();
        game.edit(move |expedition: &mut Expedition| expedition.order.clone_from(&order));
        game
    }

    /// Applies a command with its rolls typed in, as a referee with real dice would.
    fn attempt(&mut self, command: &dyn Command, rolls: Rolls) -> Result<Outcome, Refusal> {
        self.now += 1;
        let mut attempt = Attempt { now: self.now, seed: self.now, ..Attempt::default() };
        let wanted = |rolled: &Rolled| {
            let (_, total) = rolls.iter().chain(CALM).find(|(phrase, _)| rolled.purpose.contains(phrase))?;
            assert!(rolled.dice.allows(*total), "{} cannot give {total} for {}", rolled.dice, rolled.purpose);
            (*total != rolled.total).then(|| (rolled.clone(), *total))
        };
        while let Some((rolled, total)) = self.campaign.preview(command, &attempt)?.rolls.iter().find_map(wanted) {
            rolled.pin(total, &mut attempt.pins);
        }
        self.campaign.apply(command, &attempt)
    }

    #[track_caller]
    fn roll(&mut self, command: impl Narrated, rolls: Rolls) -> String {
        command.narrate(&self.attempt(&command, rolls).unwrap().events)
    }

    #[track_caller]
    fn play(&mut self, command: impl Narrated) -> String {
        self.roll(command, &[])
    }

    #[track_caller]
    fn refusal(&mut self, command: impl Command) -> Refusal {
        self.attempt(&command, &[]).unwrap_err()
    }

    fn edit<T: Stored + Default>(&mut self, change: impl Fn(&mut T) + 'static) {
        self.attempt(&Edit::new("", change), &[]).unwrap();
    }

    fn sheet(&self, place: usize) -> Character {
        Character::clone(&self.campaign.get(&self.ids[place]).unwrap())
    }

    fn has(&self, place: usize, kind: &str) -> u32 {
        self.sheet(place).items.iter().filter(|item| item.kind == kind).map(|item| item.count).sum()
    }

    fn expedition(&self) -> Expedition {
        Expedition::clone(&self.campaign.the())
    }

    fn timers(&self) -> Vec<(Option<Condition>, u32)> {
        self.expedition().timers.iter().map(|timer| (timer.condition, self.expedition().turns_left(timer))).collect()
    }

    fn figure(&self, index: usize) -> Figure {
        self.campaign.the::<Tracker>().fight.state.figures[index]
    }

    fn turn(&mut self) -> String {
        self.play(Explore::Next { resting: false })
    }

    /// Meets so many of a monster out of their lair, unsurprised and so many inches away.
    fn meet(&mut self, id: &str, number: u32, distance: u8) {
        self.play(Meet::Roll(Source::Monster(id.into(), Some(number), Some(false))));
        self.edit(move |met: &mut Encounter| (met.surprised, met.distance) = ([false; 2], distance));
    }

    /// Starts a fight with one monster, which strikes with these rolls.
    fn struck_by(&mut self, id: &str, rolls: Rolls) -> String {
        self.play(Battle::Add { monster: id[..].into(), number: 1, side: Side::Foes });
        self.roll(
            Battle::Order {
                modifier: 0,
                actor: FigureId(self.ids.len() as u16),
                order: Order::Strike(None),
                targets: vec![FigureId(0)],
            },
            rolls,
        )
    }

    fn slay(&mut self, figures: &[u16]) {
        self.play(Battle::Damage {
            save: None,
            targets: figures.iter().copied().map(FigureId).collect(),
            damage: 500,
            element: Element::Weapons,
        });
    }
}

fn travellers(terrain: Terrain, rations: u32) -> Game {
    let mut game = Game::of([fighter(1, &[("rations", rations)]), fighter(1, &[])]);
    game.play(Explore::Go(Site::Wilderness(terrain)));
    game
}

impl Game {
    /// Awards experience won at a level of danger, and gives what each character gained.
    fn award(&mut self, danger: u8, points: u64) -> Vec<u32> {
        let held =
            |game: &Self| (0..game.ids.len()).map(|place| game.sheet(place).careers[0].experience).collect::<Vec<_>>();
        let before = held(self);
        self.edit(move |expedition: &mut Expedition| expedition.spoils.earn(danger, 2 * points));
        self.play(Divide::Experience);
        held(self).iter().zip(before).map(|(after, before)| after - before).collect()
    }
}

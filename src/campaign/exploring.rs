//! Exploring: a turn at a time below ground, and a day at a time above.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Campaign, CharacterId, Command, Ending, Person, Play, Refusal, Stored, Tracker, migration};
use crate::rules::GameTime;
use crate::rules::character::{Affliction, Character, Skill};
use crate::rules::effects::Power;
use crate::rules::encounter::{Site, Source, Terrain};
use crate::rules::equipment::Item;
use crate::rules::expedition::{self, DAYS_BEFORE_REST, Direction, Expedition, LightSource, TURNS_BEFORE_REST};
use crate::words::lower;
use crate::{Named, order_by};

impl Stored for Expedition {
    const KIND: &'static str = "expedition";

    fn migrated(format: u64, text: &str) -> Option<Self> {
        let mut expedition: Self = migration::through(&[(1, migration::expedition_1)], format, text)?;
        migration::mark_silver(&mut expedition.spoils.items);
        Some(expedition)
    }
}

impl Campaign {
    /// Those present, in marching order. Of those who have not been given a place, the warriors go first.
    pub fn marching(&self) -> Vec<Rc<Character>> {
        let (mut party, order, options) = (self.present(), &self.the::<Expedition>().order, self.options());
        let unplaced = |character: &Character| order.len() + usize::from(character.hangs_back(options));
        order_by(&mut party, |each| {
            order.iter().position(|id| *id == each.id).unwrap_or_else(|| unplaced(each)) as i64
        });
        party
    }

    /// The expedition, without the flames of those who have died or left. They are struck from its record when time
    /// next passes, so that a sheet can change without loading it.
    pub fn expedition(&self) -> Expedition {
        let mut expedition = Rc::unwrap_or_clone(self.the::<Expedition>());
        expedition.drop_flames(|id| self.is_with_the_party(id));
        expedition
    }

    fn is_with_the_party(&self, id: &str) -> bool {
        self.get::<Character>(id).is_some_and(|character| character.is_present())
    }

    /// Whether the party can see by any light.
    pub fn has_light(&self) -> bool {
        let expedition = self.expedition();
        expedition.is_lit() || !expedition.dark && self.has_magic_light()
    }

    /// Whether somebody present has something that gives light by itself.
    pub fn has_magic_light(&self) -> bool {
        self.present().iter().any(|character| character.has(Power::Shines))
    }
}

/// Something that the whole party does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Explore {
    /// Let a turn go by, or outdoors a day.
    Next { resting: bool },
    /// Go to another level or terrain.
    Go(Site),
    /// Go back to the last dungeon level from outdoors, or to the last terrain from a dungeon.
    SwitchSite,
    /// Everyone who can tries a skill, at their own odds.
    Try(Skill),
    /// Walk over a trap, in marching order.
    Trap,
    /// Spike a door, and roll whether the spike will hold.
    Spike,
    /// Have two characters change places in the marching order.
    ChangePlaces { one: CharacterId, other: CharacterId },
    /// Let the monsters at this place among the party's allies go.
    Dismiss { place: usize },
    /// Light a torch or lantern.
    Light,
    /// Go dark.
    PutOutLights,
}

/// What the party has done, and what the passing of time has brought.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum ExploringEvent {
    /// A turn or a day has gone by. What it brought follows.
    TimePassed {
        now: GameTime,
    },
    Went(Site),
    Tried {
        skill: Skill,
        successes: Vec<Person>,
    },
    TrapCrossed {
        victim: Option<Person>,
    },
    Spiked {
        holds: bool,
    },
    OrderChanged,
    AlliesLeft {
        title: String,
    },
    /// It used up a torch or a flask of oil.
    Lit {
        who: Person,
        source: LightSource,
    },
    Relit {
        name: String,
        turns: u32,
    },
    AlreadyLit,
    LightsPutOut,
    InTheDark,
    TimerEnded {
        name: String,
        was_light: bool,
    },
    TimerEnding {
        name: String,
    },
    AfflictionRanItsCourse {
        who: Person,
        affliction: Affliction,
    },
    Rested {
        for_a_day: bool,
    },
    MustRest {
        for_a_day: bool,
    },
    OverdueForRest,
    Marched {
        hexes: u32,
        terrain: Terrain,
    },
    Strayed(Direction),
    Ate {
        rations: u32,
    },
    Hungry(Vec<Person>),
    FoodShort {
        rations: u32,
    },
}

impl Command for Explore {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let mut expedition: Expedition = play.copy_the();
        let event = match *self {
            Self::Next { resting } => return next(expedition, resting, play),
            Self::SwitchSite => return Self::Go(expedition.other_site()).apply(play),
            Self::Try(skill) => return try_together(skill, play),
            Self::Trap => {
                let victim = expedition::trap_victim(&play.marching(), &mut play.dice).map(|victim| Person::of(victim));
                play.report(ExploringEvent::TrapCrossed { victim });
                return Ok(());
            }
            Self::Spike => {
                let spiker = play.use_up(expedition::is_spike);
                play.forbid(spiker.is_none().then(|| "Nobody has an iron spike.".into()))?;
                let holds = expedition::spike_holds(&mut play.dice);
                play.confide(ExploringEvent::Spiked { holds });
                return Ok(());
            }
            Self::Go(site) => {
                site.check()?;
                if play.is_on_a_map() && site != expedition.site {
                    play.forbid(Some("That would take the party off its map.".into()))?;
                    play.leave_the_map();
                }
                expedition.go(site);
                ExploringEvent::Went(site)
            }
            Self::ChangePlaces { ref one, ref other } => {
                expedition.order = play.marching().iter().map(|character| character.id.clone()).collect();
                let place = |id: &str| {
                    expedition.order.iter().position(|each| each == id).ok_or("They are not with the party.")
                };
                let (one, other) = (place(one)?, place(other)?);
                expedition.order.swap(one, other);
                ExploringEvent::OrderChanged
            }
            Self::Dismiss { place } if place >= expedition.allies.len() || play.get::<Tracker>("").is_some() => {
                return Err("They are gone already, or in a fight.".into());
            }
            Self::Dismiss { place } => ExploringEvent::AlliesLeft { title: expedition.allies.remove(place).counted() },
            Self::Light if play.expedition().is_lit() => ExploringEvent::AlreadyLit,
            Self::Light => {
                expedition = play.expedition();
                expedition.dark = false;
                kindle(&mut expedition, play).ok_or("Nobody has a torch, or a lantern and oil.")?
            }
            Self::PutOutLights => {
                expedition.dark = true;
                expedition.put_out_lights();
                ExploringEvent::LightsPutOut
            }
        };
        play.put("", expedition);
        play.report(event);
        Ok(())
    }
}

impl Play<'_> {
    /// Spends turns. Below ground they tire the party, and a new light takes the place of the old.
    pub(super) fn spend_turns(&mut self, expedition: &mut Expedition, turns: u32) {
        self.advance_to(expedition, expedition.now.after(turns));
        if expedition.site.is_outdoors() {
            return;
        }
        expedition.unrested = expedition.unrested.saturating_add(turns);
        for name in expedition.drop_flames(|id| self.is_with_the_party(id)) {
            self.report(ExploringEvent::TimerEnded { name, was_light: true });
        }
        if !expedition.is_lit() && !expedition.dark && !self.present().is_empty() && !self.has_magic_light() {
            let event = kindle(expedition, self).unwrap_or(ExploringEvent::InTheDark);
            self.report(event);
        }
        let timers = expedition.timers.iter().map(|timer| (timer.name.clone(), Some(timer.until)));
        for (name, until) in timers.chain(self.running().into_iter().map(|spell| (spell.source, spell.until))) {
            if until == Some(expedition.now.after(1)) {
                self.report(ExploringEvent::TimerEnding { name });
            }
        }
    }

    /// Uses up one of something from whoever in the party has the most, and gives who that is.
    pub(super) fn use_up(&mut self, wanted: fn(&Item) -> bool) -> Option<Person> {
        let mut owner = Character::clone(self.present().iter().rev().max_by_key(|character| character.supply(wanted))?);
        let who = owner.use_up(wanted).then(|| Person::of(&owner))?;
        self.keep(owner);
        Some(who)
    }
}

fn next(mut expedition: Expedition, resting: bool, play: &mut Play) -> Result<(), Refusal> {
    play.forbid_during_a_fight()?;
    play.forbid_ignoring_foes()?;
    expedition.set_out();
    expedition.spoils.settle();
    let meets = match expedition.site {
        Site::Dungeon(_) => {
            turn(&mut expedition, resting, play)
                && play.visit().is_none_or(|visit| !visit.map.is_sealed(visit.place.at, play.time))
        }
        Site::Wilderness(terrain) => day(&mut expedition, terrain, resting, play),
    };
    let (now, is_day) = (expedition.now, expedition.site.is_outdoors());
    play.keep_with_news(expedition, 0);
    play.retire_encounter(Ending::PassedBy);
    if meets {
        let told = play.events.len();
        play.meet(Source::Wandering)?;
        // What has come is told first.
        play.events.rotate_left(told);
    }
    if meets || is_day {
        play.journal();
    }
    play.report(ExploringEvent::TimePassed { now });
    play.events.rotate_right(1);
    Ok(())
}

/// One turn below ground. Says whether something wanders in.
pub(super) fn turn(expedition: &mut Expedition, resting: bool, play: &mut Play) -> bool {
    play.spend_turns(expedition, 1);
    if resting {
        expedition.unrested = 0;
    }
    match expedition.unrested {
        0 => play.report(ExploringEvent::Rested { for_a_day: false }),
        TURNS_BEFORE_REST => play.report(ExploringEvent::MustRest { for_a_day: false }),
        turns if turns > TURNS_BEFORE_REST => play.report(ExploringEvent::OverdueForRest),
        _ => {}
    }
    let interval = play.request(Source::Wandering).tables.turns_between_checks(play.options);
    expedition.is_wandered_upon(interval, &mut play.dice)
}

/// Uses what is left of an earlier light, or else a lantern if there is oil for one, or else a torch.
fn kindle(expedition: &mut Expedition, play: &mut Play) -> Option<ExploringEvent> {
    let lantern =
        play.present().iter().find(|each| each.supply(expedition::is_lantern) > 0).map(|each| Person::of(each));
    if let Some(light) = expedition.relight(lantern.is_some()) {
        return Some(ExploringEvent::Relit { turns: expedition.turns_left(&light), name: light.name });
    }
    let (who, source) = match lantern.filter(|_| play.use_up(expedition::is_oil).is_some()) {
        Some(bearer) => (bearer, LightSource::Lantern),
        None => (play.use_up(expedition::is_torch)?, LightSource::Torch),
    };
    expedition.light(&who.name, &who.id, source);
    Some(ExploringEvent::Lit { who, source })
}

/// One day outdoors. Says whether there is an encounter.
fn day(expedition: &mut Expedition, terrain: Terrain, resting: bool, play: &mut Play) -> bool {
    if resting {
        expedition.unrested = 0;
        play.report(ExploringEvent::Rested { for_a_day: true });
    } else {
        play.report(ExploringEvent::Marched { hexes: expedition.march(terrain, &play.present()), terrain });
        if let Some(way) = expedition.strays(terrain, &mut play.dice) {
            play.confide(ExploringEvent::Strayed(way));
        }
        if expedition.unrested >= DAYS_BEFORE_REST {
            play.report(ExploringEvent::MustRest { for_a_day: true });
        }
    }
    eat(play);
    play.sleep(expedition, 1);
    expedition.meets_something(terrain, &mut play.dice)
}

/// Each eats their own food, or else that of whoever has the most.
fn eat(play: &mut Play) {
    let (party, mut hungry) = (play.present(), Vec::new());
    for character in &party {
        let mut eater: Character = play.copy(&character.id).unwrap_or_default();
        if eater.eat() {
            play.keep(eater);
        } else if play.use_up(expedition::is_ration).is_none() {
            hungry.push(Person::of(&eater));
        }
    }
    play.report(ExploringEvent::Ate { rations: (party.len() - hungry.len()) as u32 });
    let rations = play.rations();
    if !hungry.is_empty() {
        play.report(ExploringEvent::Hungry(hungry));
    } else if rations < 2 * party.len() as u32 {
        play.report(ExploringEvent::FoodShort { rations });
    }
}

impl Campaign {
    /// The days' food for one that the party has at hand.
    pub fn rations(&self) -> u32 {
        self.present().iter().map(|character| character.supply(expedition::is_ration)).fold(0, u32::saturating_add)
    }
}

fn try_together(skill: Skill, play: &mut Play) -> Result<(), Refusal> {
    let party = play.marching();
    let Some(successes) = expedition::try_together(skill, &party, play.options, &mut play.dice) else {
        return Err(format!("Nobody in the party can {}.", lower(skill.name())).into());
    };
    play.report(ExploringEvent::Tried {
        skill,
        successes: successes.into_iter().map(|each| Person::of(each)).collect(),
    });
    Ok(())
}

//! Exploring: a turn at a time below ground, and a day at a time above.

use std::rc::Rc;

use super::{Campaign, Command, Play, Refusal, Stored};
use crate::Named;
use crate::dice::{Dice, Roll};
use crate::order_by;
use crate::rules::character::{Character, Skill};
use crate::rules::encounter::{Site, Source, Terrain};
use crate::rules::expedition::{
    self, DAYS_BEFORE_REST, Expedition, Ground, HEX_SIDES, LANTERN_TURNS, LightSource, TORCH_TURNS, TURNS_BEFORE_REST,
    Timer,
};
use crate::words::{counted, listed, lower, several};

const D6: Roll = Roll::of(1, 6);

impl Stored for Expedition {
    const KIND: &'static str = "expedition";
}

impl Campaign {
    /// Those present, in marching order.
    pub fn marching(&self) -> Vec<Rc<Character>> {
        let (mut party, order) = (self.present(), &self.the::<Expedition>().order);
        order_by(&mut party, |character| order.iter().position(|id| *id == character.id).unwrap_or(order.len()) as i64);
        party
    }
}

/// Something that the whole party does.
#[derive(Clone, Debug)]
pub enum Explore {
    /// Let a turn go by, or outdoors a day; `true` to spend it resting.
    Next(bool),
    /// Go to another level or terrain.
    Go(Site),
    /// Go back out to the last terrain, or back down to the last dungeon level.
    SwitchSite,
    /// Everyone who can tries a skill, at their own odds. Only the first three put a shoulder to a door.
    Try(Skill),
    /// Walk over a trap, in marching order.
    Trap,
    /// Spike a door, and roll whether the spike will hold.
    Spike,
    /// Move the character with this id a place toward the front.
    Forward(String),
    /// Light a torch or lantern, or with `false` go dark.
    Light(bool),
}

impl Command for Explore {
    fn apply(&self, play: &mut Play) -> Result<String, Refusal> {
        let mut expedition: Expedition = play.copy_the();
        let text = match self {
            &Self::Next(resting) => return next(expedition, resting, play),
            &Self::Go(site) => {
                site.check()?;
                expedition.go(site);
                format!("{site}.")
            }
            Self::SwitchSite => return Self::Go(expedition.other_site()).apply(play),
            &Self::Try(skill) => return try_together(skill, play),
            Self::Trap => {
                let party = play.marching();
                let victim = party
                    .iter()
                    .find(|character| play.dice.roll(D6, &format!("{} springs it, on 1–2", character.name)) <= 2);
                return Ok(victim.map_or("Everyone passes the trap.".into(), |victim| {
                    format!("{} springs the trap.", victim.name)
                }));
            }
            Self::Spike => {
                let spiker = play.spend(|item| item.kind == "spikes");
                play.object(spiker.is_none().then(|| "Nobody has an iron spike.".into()))?;
                let slips = play.dice.roll(D6, "The spike slips, on 5–6") >= 5;
                return Ok(format!("The door is spiked, and the spike will {}.", if slips { "slip" } else { "hold" }));
            }
            Self::Forward(id) => {
                expedition.order = play.marching().iter().map(|character| character.id.clone()).collect();
                let place =
                    expedition.order.iter().position(|other| other == id).ok_or("They are not with the party.")?;
                expedition.order.swap(place, place.saturating_sub(1));
                "The marching order changes.".into()
            }
            Self::Light(true) if expedition.is_lit() => return Ok("A light is already burning.".into()),
            Self::Light(true) => {
                expedition.dark = false;
                kindle(&mut expedition, play).ok_or("Nobody has a torch, or a lantern and oil.")?
            }
            Self::Light(false) => {
                expedition.dark = true;
                expedition.put_out_lights();
                "The party puts out its lights.".into()
            }
        };
        play.put("", expedition);
        Ok(text)
    }
}

impl Play<'_> {
    /// Lets turns go by: timers run down, and below ground the clock moves and a new light takes the place of the old.
    pub(super) fn pass_turns(&mut self, expedition: &mut Expedition, turns: u32) {
        for ended in expedition.run_down(turns) {
            expedition.news.push(format!("{} {}.", ended.name, if ended.light { "goes out" } else { "wears off" }));
            if let Ok(character) = self.copy::<Character>(&ended.who) {
                self.keep(Character { weakened: character.weakened.saturating_sub(ended.strength), ..character });
            }
        }
        if expedition.site.depth() == 0 {
            return;
        }
        expedition.turn = expedition.turn.saturating_add(turns);
        expedition.unrested = expedition.unrested.saturating_add(turns);
        if !expedition.is_lit() && !expedition.dark && !self.present().is_empty() {
            let lit = kindle(expedition, self);
            expedition.news.push(lit.unwrap_or("The party is in the dark.".into()));
        }
        let last = expedition.timers.iter().filter(|timer| timer.turns == 1);
        expedition.news.extend(last.map(|timer| format!("{} has one turn left.", timer.name)));
    }

    /// Uses up one of something from whoever in the party has the most, and gives their name.
    fn spend(&mut self, wanted: fn(&crate::rules::equipment::Item) -> bool) -> Option<String> {
        let mut owner = Character::clone(self.present().iter().rev().max_by_key(|character| character.supply(wanted))?);
        let name = owner.use_up(wanted).then(|| owner.name.clone())?;
        self.keep(owner);
        Some(name)
    }
}

fn next(mut expedition: Expedition, resting: bool, play: &mut Play) -> Result<String, Refusal> {
    play.object(play.get::<super::Tracker>("").map(|_| "A fight is still going on.".into()))?;
    expedition.news.clear();
    let met = match expedition.site {
        Site::Dungeon(_) => turn(&mut expedition, resting, play),
        Site::Wilderness(terrain) => day(&mut expedition, terrain, resting, play),
    };
    let (time, mut news) = (expedition.time(), expedition.news.join(" "));
    let is_day = expedition.site.depth() == 0;
    play.put("", expedition);
    play.retire_encounter("passed by");
    if met {
        news = format!("{} {news}", play.meet(Source::Wandering)?);
    }
    if met || is_day {
        play.journal(news.trim());
    }
    Ok(format!("{time}. {}", if news.is_empty() { "All is quiet." } else { news.trim() }))
}

/// One turn below ground. Says whether something wanders in.
fn turn(expedition: &mut Expedition, resting: bool, play: &mut Play) -> bool {
    play.pass_turns(expedition, 1);
    if resting {
        expedition.unrested = 0;
    }
    expedition.news.extend(match expedition.unrested {
        0 => Some("The party rests.".into()),
        TURNS_BEFORE_REST => Some("The party must rest next turn.".into()),
        turns if turns > TURNS_BEFORE_REST => Some("The party is overdue for a rest.".into()),
        _ => None,
    });
    let interval = play.request(Source::Wandering).tables.turns_between_checks(play.options);
    expedition.turn.is_multiple_of(interval) && play.dice.roll(D6, "Wandering monsters, on 6") == 6
}

/// Uses what is left of an earlier light, or else a lantern if there is oil for one, or else a torch.
fn kindle(expedition: &mut Expedition, play: &mut Play) -> Option<String> {
    let lantern = play
        .present()
        .iter()
        .find(|character| character.supply(|item| item.kind == "lantern") > 0)
        .map(|character| character.name.clone());
    if let Some(light) = expedition.relight(lantern.is_some()) {
        return Some(format!("{} shines again, with {} left.", light.name, several(light.turns, "turn")));
    }
    let (bearer, source, turns) = match lantern.filter(|_| play.spend(expedition::is_oil).is_some()) {
        Some(bearer) => (bearer, LightSource::Lantern, LANTERN_TURNS),
        None => (play.spend(expedition::is_torch)?, LightSource::Torch, TORCH_TURNS),
    };
    let name = format!("{bearer}'s {source}");
    expedition.timers.push(Timer { name, turns, light: true, source: Some(source), ..Timer::default() });
    Some(format!("{bearer} lights a {source}."))
}

/// One day outdoors. Says whether there is an encounter.
fn day(expedition: &mut Expedition, terrain: Terrain, resting: bool, play: &mut Play) -> bool {
    let (ground, party) = (Ground::from(terrain), play.present());
    let soldiers: u32 =
        party.iter().flat_map(|character| &character.hirelings).fold(0, |sum, (_, count)| sum.saturating_add(*count));
    if resting {
        expedition.unrested = 0;
        expedition.news.push("The party rests for the day.".into());
    } else {
        let (movement, cost) =
            expedition.travel.pace(terrain, expedition.track, soldiers.saturating_add(party.len() as u32));
        let hexes = (expedition.spare + movement) / cost;
        (expedition.spare, expedition.hexes) = ((expedition.spare + movement) % cost, expedition.hexes + hexes);
        expedition.news.push(format!(
            "The party covers {} ({} miles) of {}.",
            counted(hexes, "hex", "hexes"),
            hexes * 5,
            if terrain == Terrain::Clear { "open country" } else { terrain.id() }
        ));
        if !expedition.track
            && ground.lost > 0
            && play.dice.roll(D6, &format!("Lost, on {}", crate::words::span(1, ground.lost))) <= ground.lost
        {
            let way = HEX_SIDES[play.dice.roll(D6, "Direction strayed") as usize - 1];
            expedition.news.push(format!("It is lost, and strays {way}, with one change of direction allowed."));
        }
        expedition.unrested += 1;
        expedition.news.extend((expedition.unrested >= DAYS_BEFORE_REST).then(|| "It must rest tomorrow.".into()));
    }
    let mut hungry = Vec::new();
    for character in &party {
        let mut eater: Character = play.copy(&character.id).unwrap_or_default();
        // Standard rations spoil first, so they are eaten first.
        if eater.use_up(|item| item.kind == "rations") || eater.use_up(expedition::is_ration) {
            play.keep(eater);
        } else if play.spend(expedition::is_ration).is_none() {
            hungry.push(eater.name);
        }
    }
    let food: u32 =
        play.present().iter().fold(0, |sum, character| sum.saturating_add(character.supply(expedition::is_ration)));
    if !hungry.is_empty() {
        expedition.news.push(format!("There is no food for {}.", listed(&hungry)));
    } else if food < 2 * party.len() as u32 {
        expedition.news.push(format!("Food is short: {} left.", several(food, "ration")));
    }
    play.pass_days(expedition, 1);
    let midday = expedition.travel.is_off_the_ground() && play.dice.roll(D6, "A midday encounter, on 5") == 5;
    midday
        || play.dice.roll(D6, &format!("An encounter, on {}", crate::words::span(ground.encounter, 6)))
            >= ground.encounter
}

fn try_together(skill: Skill, play: &mut Play) -> Result<String, Refusal> {
    let options = play.options;
    let able =
        play.marching().into_iter().filter_map(|character| Some((character.skill(skill, options)?.total(), character)));
    let able: Vec<_> = able.take(if skill == Skill::ForceDoor { 3 } else { usize::MAX }).collect();
    able.first().ok_or(format!("Nobody in the party can {}.", lower(skill.name())))?;
    let succeeds = |(chance, character): &(i32, Rc<Character>)| {
        skill
            .attempt(*chance, &format!("{} tries to {}", character.name, lower(skill.name())), &mut play.dice)
            .1
            .then(|| character.name.clone())
    };
    let names: Vec<String> = able.iter().filter_map(succeeds).collect();
    Ok(format!(
        "{}: {}.",
        skill.name(),
        if names.is_empty() { "nobody succeeds".into() } else { format!("success for {}", listed(&names)) }
    ))
}

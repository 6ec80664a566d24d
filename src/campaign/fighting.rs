//! The commands of a fight.

use serde::{Deserialize, Serialize};

use super::aftermath::{end, member, sell};
use super::stepping::play_out;
use super::{
    ChangeEvent, Command, FigureId, Goods, ItemId, MonsterId, On, Person, Play, Refusal, Tracker, breaking_off,
};
use crate::dice::Dice;
use crate::rules::character::{Character, Fate};
use crate::rules::combat::{Condition, Fight, Melee, Order, Save, Side};
use crate::rules::effects::{Element, Usable};
use crate::rules::equipment::{Item, Place};
use crate::rules::expedition::{is_oil, is_torch, is_unburnt};
use crate::rules::magic::scroll_level;

/// Something done in a fight. With no `targets`, figures choose their own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names of a command's fields say what they are")]
pub enum Battle {
    /// Start a fight with the present encounter, or have it join the one going on.
    Start,
    /// Add so many of a monster to a side, starting a fight if need be.
    Add { monster: MonsterId, number: u32, side: Side },
    /// Give a figure an order, with a plus or minus on its rolls to hit.
    Order { actor: FigureId, order: Order, targets: Vec<FigureId>, modifier: i8 },
    /// Have a figure hit with the weapon at a place among its strikes, or its best, for damage that was rolled by hand.
    Hit { actor: FigureId, weapon: Option<usize>, target: FigureId, damage: i32 },
    /// Have a character take another weapon in hand.
    Draw { actor: FigureId, weapon: ItemId },
    /// Have a figure read the spell at a place on a scroll.
    Read { reader: FigureId, scroll: ItemId, place: usize, targets: Vec<FigureId> },
    /// Have a side, or one of its troops, act.
    Side { side: Side, troop: Option<u16>, targets: Vec<FigureId> },
    /// Have everyone act who has yet to, except the players' own characters.
    OthersAct,
    /// Play out whatever is left of the round.
    FinishRound,
    /// Play the fight out to its end, deciding for everyone.
    PlayOut,
    /// Go on to the next round.
    NextRound,
    /// Deal damage, which a save halves if one is given. Negative damage heals. This needs no fight.
    Damage { targets: Vec<FigureId>, damage: i32, element: Element, save: Option<Save> },
    /// Roll saving throws. This needs no fight.
    Save { targets: Vec<FigureId>, save: Save },
    /// Lay a condition on figures, or lift it.
    Set { targets: Vec<FigureId>, condition: Condition, on: bool },
    /// Check a side's morale.
    Morale(Side),
    /// Have two figures of a side change places.
    ChangePlaces { one: FigureId, other: FigureId },
    /// Have a side face about, to meet an attack from behind.
    FaceAbout(Side),
    /// Burn the fallen who would rise again.
    Burn,
    /// Have a character call for a truce.
    Parley { speaker: FigureId },
    /// Have the party run.
    Flee,
    /// Have the party lay down its arms.
    Surrender,
    /// Sell a subdued figure.
    Sell(FigureId),
    /// End the fight, and count its spoils if the party holds the field.
    End,
}

/// A change to the terms on which a fight goes on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is named for the fact that it sets")]
pub enum Terms {
    Subduing { on: bool },
    Daylight { on: bool },
    Distance { inches: u8 },
    Front { abreast: u16 },
}

/// How a fight came out for the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the words say it")]
pub enum Victory {
    Won,
    BrokenOff,
    Lost,
}

/// What happens around a fight's blows, which are the combat engine's own events.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names of an event's fields say what they are")]
pub enum FightEvent {
    Joined {
        title: String,
        begins: bool,
    },
    Fumbled {
        who: Person,
        weapon: String,
    },
    Drew {
        who: Person,
        weapon: String,
    },
    Reformed(Side),
    /// Whoever is named has used up a torch or a flask of oil.
    Burnt {
        by: Option<Person>,
    },
    MountLost {
        who: Person,
        mount: String,
    },
    Read {
        who: Person,
        spell: String,
    },
    /// What one command cost a side: its hit points, and the names of those whom it put out of the fight.
    Toll {
        side: Side,
        points: i32,
        out: Vec<String>,
    },
    FateMet {
        who: Person,
        fate: Fate,
    },
    BeastSold {
        gold: u32,
    },
    Ended {
        title: String,
        victory: Victory,
        rounds: u16,
        experience: u32,
    },
    LeftSwallowed {
        who: Person,
    },
    /// It is among the spoils.
    BeastLedOff {
        name: String,
    },
    /// The encounter is kept, with the hoard that was not won.
    HoardLeft,
    /// There is no fight going on, and so no log to hold what has just happened.
    Unlogged,
}

const NO_FIGHT: &str = "There is no fight going on.";

impl Command for Terms {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let mut tracker: Tracker = play.copy("").or(Err(NO_FIGHT))?;
        let state = &mut tracker.fight.state;
        match *self {
            Self::Subduing { on } => state.subduing = on,
            Self::Daylight { on } => state.daylight = on,
            Self::Distance { inches } => state.distance = inches,
            Self::Front { abreast } => state.front = abreast,
        }
        if matches!(self, Self::Front { .. }) {
            play.step_fight(&mut tracker, &mut |melee| {
                melee.redraw_ranks();
                Ok(())
            })?;
        }
        play.put("", tracker);
        play.report(ChangeEvent::TermsChanged(*self));
        Ok(())
    }
}

impl Command for Battle {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let needs_no_fight = matches!(self, Self::Start | Self::Add { .. } | Self::Damage { .. } | Self::Save { .. });
        if !needs_no_fight && play.get::<Tracker>("").is_none() {
            return Err(NO_FIGHT.into());
        }
        let mut tracker = play.fight_with(&[]);
        let first_newcomer = tracker.fight.state.figures.len();
        self.bring_in(&mut tracker, play)?;
        self.check(&mut tracker.fight, play)?;
        match *self {
            Self::Flee => return breaking_off::flee(&tracker, play),
            Self::End => return finish(tracker, play),
            Self::PlayOut => return play_out(tracker, play),
            Self::Parley { speaker }
                if breaking_off::parley(&tracker, &sheet(&tracker.fight, speaker, play)?, play)? =>
            {
                return Ok(());
            }
            _ => {}
        }
        let scroll = self.prepare(&tracker.fight, play)?;
        let unburnt = unburnt(&tracker.fight);
        let wards = play.wards(&tracker);
        play.step_fight(&mut tracker, &mut |melee| {
            wards.iter().for_each(|ward| melee.hold_at_bay(ward, first_newcomer));
            self.step(melee, scroll.as_ref(), &unburnt)
        })?;
        if *self == Self::Surrender {
            return finish(tracker, play);
        }
        if tracker.fight.state.round == 0 {
            play.report(FightEvent::Unlogged);
        }
        play.keep_fight(tracker);
        Ok(())
    }
}

fn finish(mut tracker: Tracker, play: &mut Play) -> Result<(), Refusal> {
    let profiles = play.muster(&mut tracker.fight);
    end(&tracker, &profiles, play);
    Ok(())
}

fn unburnt(fight: &Fight) -> Vec<usize> {
    (0..fight.state.figures.len()).filter(|&at| is_unburnt(fight, &fight.state.figures[at])).collect()
}

fn sheet(fight: &Fight, FigureId(place): FigureId, play: &Play) -> Result<Character, Refusal> {
    play.copy(member(fight, place.into()).ok_or("Only a member of the party can do that.")?)
}

impl Battle {
    /// Does what the command does outside the engine. A scroll gives up its spell, for the engine to work.
    fn prepare(&self, fight: &Fight, play: &mut Play) -> Result<Option<Usable>, Refusal> {
        match *self {
            Self::Read { reader, scroll, place, .. } => {
                let mut reader = sheet(fight, reader, play)?;
                let (spell, level) = super::magic::read_scroll(&mut reader, scroll, place, play)?;
                play.report(FightEvent::Read { who: Person::of(&reader), spell: spell.name.to_string() });
                play.keep(reader);
                return Ok(Some(spell.usable(level)));
            }
            Self::Draw { actor, weapon } => {
                let owner = sheet(fight, actor, play)?;
                let (told, title) = (play.events.len(), owner.item(weapon.0).map(Item::title).unwrap_or_default());
                On::new(&owner.id, Goods::Put { item: weapon, count: 1, place: Place::Ready }).apply(play)?;
                play.events[told].what = FightEvent::Drew { who: Person::of(&owner), weapon: title }.into();
            }
            Self::Sell(FigureId(place)) => {
                let beast = &fight.state.figures[usize::from(place)];
                if !beast.conditions.has(Condition::Subdued) || beast.conditions.has(Condition::Surrendered) {
                    return Err("Only a subdued beast can be sold, and only once.".into());
                }
                let profiles = play.muster(&mut fight.clone());
                sell(beast, &profiles[usize::from(beast.troop)], play);
            }
            Self::Burn if unburnt(fight).is_empty() => return Err("There is nothing to burn.".into()),
            Self::Burn => {
                let is_alight = play.expedition().has_a_flame();
                let by = if is_alight { None } else { play.use_up(is_torch).or_else(|| play.use_up(is_oil)) };
                play.forbid((!is_alight && by.is_none()).then(|| "Nobody has a flame, a torch or oil.".into()))?;
                play.report(FightEvent::Burnt { by });
            }
            Self::ChangePlaces { one: FigureId(place), .. } => {
                play.report(FightEvent::Reformed(fight.state.figures[usize::from(place)].fights_for()));
            }
            Self::FaceAbout(side) => play.report(FightEvent::Reformed(side)),
            _ => {}
        }
        Ok(None)
    }

    fn targets(&self) -> &[FigureId] {
        match self {
            Self::Order { targets, .. }
            | Self::Read { targets, .. }
            | Self::Side { targets, .. }
            | Self::Damage { targets, .. }
            | Self::Save { targets, .. }
            | Self::Set { targets, .. } => targets,
            Self::Sell(one) | Self::Hit { target: one, .. } | Self::ChangePlaces { other: one, .. } => {
                std::slice::from_ref(one)
            }
            _ => &[],
        }
    }

    /// The figure whose action it takes, and the order that it amounts to.
    fn action(&self) -> Option<(FigureId, Option<Order>)> {
        match *self {
            Self::Order { actor, order, .. } => Some((actor, Some(order))),
            Self::Hit { actor, weapon, .. } => Some((actor, Some(Order::Strike(weapon)))),
            Self::Read { reader: actor, .. } | Self::Draw { actor, .. } | Self::Parley { speaker: actor } => {
                Some((actor, None))
            }
            _ => None,
        }
    }

    fn check(&self, fight: &mut Fight, play: &Play) -> Result<(), Refusal> {
        let targets: Vec<u16> = self.targets().iter().map(|target| target.0).collect();
        let mover =
            if let Self::ChangePlaces { one, .. } = *self { Some(one) } else { self.action().map(|action| action.0) };
        if targets
            .iter()
            .copied()
            .chain(mover.map(|mover| mover.0))
            .any(|place| usize::from(place) >= fight.state.figures.len())
        {
            return Err("That figure is no longer in the fight.".into());
        }
        if *self == Self::End && !unburnt(fight).is_empty() {
            play.forbid(Some("What is not burnt will rise again, and so is not beaten.".into()))?;
        }
        let Some((actor, order)) = self.action() else { return Ok(()) };
        let spell = self.spell_to_read(fight, play);
        play.heed(fight, &|melee| match &spell {
            Some(spell) => melee.objection_to_using(actor.0.into(), spell, true),
            None => melee.objection(actor.0.into(), order, &targets),
        })
    }

    /// The spell that it reads from a scroll, as it is written there.
    fn spell_to_read(&self, fight: &Fight, play: &Play) -> Option<Usable> {
        let Self::Read { reader, scroll, place, .. } = *self else { return None };
        let reader = sheet(fight, reader, play).ok()?;
        let name = reader.item(scroll.0)?.spells.get(place)?;
        Some(play.spell(name).usable(scroll_level(name)))
    }

    fn step(
        &self,
        melee: &mut Melee<dyn Dice + '_>,
        scroll: Option<&Usable>,
        unburnt: &[usize],
    ) -> Result<(), Refusal> {
        let targets: Vec<u16> = self.targets().iter().map(|target| target.0).collect();
        let (each, at) = (targets.iter().map(|&place| usize::from(place)), |id: FigureId| usize::from(id.0));
        match *self {
            Self::Start | Self::Add { .. } if melee.is_between_rounds() => melee.next_round(),
            Self::Start | Self::Add { .. } | Self::End | Self::Flee | Self::PlayOut => {}
            Self::Order { actor, order, modifier, .. } => {
                if !melee.with_modifier(at(actor), modifier, |melee| melee.obey(at(actor), order, &targets)) {
                    return Err("There is nothing for that to affect.".into());
                }
            }
            Self::Hit { actor, weapon, target, damage } => {
                melee.hit_for(at(actor), weapon, at(target), damage.clamp(0, 9999))
            }
            Self::Read { reader, .. } => {
                scroll.into_iter().for_each(|spell| melee.resolve(at(reader), spell, &targets))
            }
            Self::Draw { actor, .. } | Self::Parley { speaker: actor } => melee.begin_action(at(actor)),
            Self::Side { side, troop, .. } => melee.side_acts(side, troop, &targets),
            Self::OthersAct => melee.others_act(),
            Self::FinishRound => melee.finish_round(),
            Self::NextRound => melee.next_round(),
            Self::Damage { damage: damage @ 1.., element, save: Some(save), .. } => {
                each.for_each(|at| melee.harm(at, at, element, damage, Some((save, 0))));
            }
            Self::Damage { damage, element, .. } => each.for_each(|at| melee.deal(at, damage, element)),
            Self::Save { save, .. } => each.for_each(|place| _ = melee.saves(place, save, 0)),
            Self::Set { condition, on: true, .. } => each.for_each(|place| melee.decree(place, condition)),
            Self::Set { condition, on: false, .. } => each.for_each(|place| melee.recover(place, condition)),
            Self::Morale(side) if !melee.check_morale(side) => return Err("Nobody on that side checks morale.".into()),
            Self::Morale(_) => {}
            Self::ChangePlaces { one, other } => melee.change_places(at(one), at(other)),
            Self::FaceAbout(side) => melee.face_about(side),
            Self::Burn => unburnt.iter().for_each(|&at| melee.wound(at, at, 1, Element::Fire)),
            Self::Surrender => {
                let standing = melee.formation(Side::Party).into_iter().map(usize::from);
                let standing: Vec<usize> = standing.filter(|&at| melee.state.figures[at].is_standing()).collect();
                standing.into_iter().for_each(|at| melee.decree(at, Condition::Surrendered));
            }
            Self::Sell(sold) => melee.state.figures[at(sold)].conditions.set(Condition::Surrendered, true),
        }
        Ok(())
    }
}

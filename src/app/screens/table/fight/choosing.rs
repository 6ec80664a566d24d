//! Giving orders by touch: tap who acts, what they do, and whom it falls on.

use std::rc::Rc;
use std::sync::Arc;

use ironspike::campaign::{Attempt, Battle, FigureId, ItemId};
use ironspike::dice::Rolled;
use ironspike::rules::combat::Order;
use ironspike::rules::effects::{Target, Usable};
use ironspike::rules::equipment::Item;
use leptos::prelude::{Get, GetUntracked, Memo, RwSignal, Set, Update, expect_context};

use super::players_roll;
use super::scene::{Scene, Spot};
use crate::app::kit::*;
use crate::app::screens::keypad::{Keypad, with_own_dice};
use crate::app::state::{act, attempt, campaign, perform};

/// What the parts of the screen share.
#[derive(Clone, Copy)]
pub struct Stage {
    pub scene: Memo<Arc<Scene>>,
    pub choosing: RwSignal<Choosing>,
}

/// What has been tapped so far.
#[derive(Clone, Default, PartialEq)]
pub struct Choosing {
    pub actor: Option<u16>,
    pub deed: Deed,
    pub targets: Vec<u16>,
    /// The situational plus or minus to hit.
    pub modifier: i8,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    Order(Order),
    /// The spell at a place on the scroll of a uid.
    Read(u32, usize),
    /// Take up the weapon with this uid.
    Draw(u32),
    /// Every figure of the actor's troop attacks.
    Together,
    ChangePlaces,
}

impl Default for Deed {
    fn default() -> Self {
        Self::Order(Order::Strike(None))
    }
}

impl Deed {
    /// Whether it goes ahead at a tap on one foe.
    pub fn is_blow(self) -> bool {
        matches!(self, Self::Order(Order::Strike(_) | Order::Backstab))
    }

    /// Whether it needs nothing more than to be chosen.
    fn is_immediate(self) -> bool {
        matches!(self, Self::Draw(_) | Self::Order(Order::Parry | Order::Advance | Order::Withdraw | Order::Pass))
    }

    /// The spell, item or power that it works. A cursed item gives that of what it passes for.
    pub fn usable(self, scene: &Scene, actor: u16) -> Option<Usable> {
        match self {
            Self::Order(Order::Cast(place)) => {
                let ready = scene.profile(actor).ready.get(place)?;
                let item = ready.source.item().and_then(|uid| scene.sheet(actor)?.item(uid));
                Some(item.and_then(Item::pretended_use).unwrap_or_else(|| ready.usable.clone()))
            }
            Self::Read(uid, place) => {
                let name = scene.sheet(actor)?.item(uid)?.spells.get(place)?;
                Some(campaign().spell(name).usable(ironspike::rules::magic::scroll_level(name)))
            }
            _ => None,
        }
    }

    /// Whether it is the use of something that its owner does not know.
    pub fn is_a_mystery(self, scene: &Scene, actor: u16) -> bool {
        let uid = match self {
            Self::Order(Order::Cast(place)) => {
                scene.profile(actor).ready.get(place).and_then(|ready| ready.source.item())
            }
            Self::Read(uid, _) => Some(uid),
            _ => None,
        };
        uid.and_then(|uid| scene.sheet(actor)?.item(uid)).is_some_and(|item| item.unidentified)
    }
}

impl Stage {
    pub fn here() -> Self {
        expect_context()
    }

    pub fn scene(self) -> Arc<Scene> {
        self.scene.get()
    }

    /// What has been chosen, unless its actor has gone from the fight.
    pub fn chosen(self) -> Choosing {
        let chosen = self.choosing.get();
        if chosen.actor.is_some_and(|actor| !self.scene().has(actor)) { Choosing::default() } else { chosen }
    }

    fn now(self) -> (Arc<Scene>, Choosing) {
        leptos::prelude::untrack(|| (self.scene(), self.chosen()))
    }

    pub fn clear(self) {
        self.choosing.set(Choosing::default());
    }

    pub fn pick(self, actor: u16) {
        self.choosing.set(Choosing { actor: Some(actor), ..Choosing::default() });
    }

    /// A tap on a tile: its figure becomes the actor, or a target.
    pub fn tapped(self, spot: Spot) {
        let (scene, now) = self.now();
        let figures = scene.figures_at(spot);
        let Some(&first) = figures.first() else { return };
        let Some(actor) = now.actor else {
            let round = scene.fight.state.round;
            return self.pick(figures.iter().copied().find(|&at| scene.figure(at).may_act(round)).unwrap_or(first));
        };
        let is_foe = scene.side(actor) != scene.side(first);
        let aim = now.deed.usable(&scene, actor).map(|usable| usable.aimed().map(|effect| effect.target));
        match now.deed {
            Deed::ChangePlaces if !is_foe => {
                self.clear();
                act(Battle::ChangePlaces { one: FigureId(actor), other: FigureId(first) });
            }
            deed if deed.is_blow() && is_foe => {
                self.choosing.update(|choosing| choosing.targets = vec![first]);
                self.carry_out(players_roll());
            }
            deed if deed.is_blow() || deed == Deed::ChangePlaces || aim == Some(None) => {
                if first == actor {
                    self.clear()
                } else {
                    self.pick(first)
                }
            }
            _ if matches!(aim, Some(Some(Target::Foe | Target::Friend))) => {
                self.choosing.update(|choosing| choosing.targets = vec![first]);
            }
            // A tile for many gives up one more at each tap, and at last takes them all back.
            _ => self.choosing.update(|choosing| match figures.iter().find(|at| !choosing.targets.contains(at)) {
                Some(&next) => choosing.targets.push(next),
                None => choosing.targets.retain(|at| !figures.contains(at)),
            }),
        }
    }

    /// A tap on a deed. It comes with the figures that it would most sensibly fall on.
    pub fn choose(self, deed: Deed) {
        let (scene, now) = self.now();
        let Some(actor) = now.actor else { return };
        let usable = deed.usable(&scene, actor).filter(|_| !deed.is_a_mystery(&scene, actor));
        let targets = usable.map_or(Vec::new(), |usable| scene.ask(|melee| melee.usual_targets(actor.into(), &usable)));
        self.choosing.set(Choosing { deed, targets, ..now });
        if deed.is_immediate() {
            self.carry_out(false);
        }
    }

    /// Carries out what has been chosen. With `by_hand`, a keypad asks for each roll that is a player's to make.
    pub fn carry_out(self, by_hand: bool) {
        let (scene, Choosing { actor: Some(at), deed, targets, modifier }) = self.now() else { return };
        self.clear();
        let (actor, targets) = (FigureId(at), targets.into_iter().map(FigureId).collect::<Vec<_>>());
        let typed = match (deed, targets.first()) {
            (Deed::Order(Order::Strike(weapon)), Some(&target)) => Some(just_damage(actor, weapon, target)),
            _ => None,
        };
        let command = match deed {
            Deed::Order(order) => Battle::Order { actor, order, targets, modifier },
            Deed::Read(uid, place) => Battle::Read { reader: actor, scroll: ItemId(uid), place, targets },
            Deed::Draw(uid) => Battle::Draw { actor, weapon: ItemId(uid) },
            Deed::Together => Battle::Side { side: scene.side(at), troop: Some(scene.figure(at).troop), targets },
            Deed::ChangePlaces => return,
        };
        if by_hand && scene.sheet(at).is_some() {
            // Monsters' saves and resistance stay behind the referee's screen.
            let theirs = |rolled: &Rolled| !rolled.hidden;
            with_own_dice(Rc::new(command), attempt(), theirs, typed.into_iter().collect(), None);
        } else {
            act(command);
        }
    }

    /// One tile dragged onto another of its side.
    pub fn dragged(self, from: u16, to: u16) {
        let scene = self.scene.get_untracked();
        if from != to && scene.has(from) && scene.has(to) && scene.side(from) == scene.side(to) {
            act(Battle::ChangePlaces { one: FigureId(from), other: FigureId(to) });
        }
    }
}

fn just_damage(actor: FigureId, weapon: Option<usize>, target: FigureId) -> (&'static str, Setter<bool>) {
    let ask = move |allowed| {
        let hit = move |damage| {
            perform(Rc::new(Battle::Hit { actor, weapon, target, damage }), Attempt { allowed, ..attempt() }, None);
        };
        Keypad::new("Damage", (1, 999), Rc::new(hit)).show();
    };
    ("Just enter damage", Rc::new(ask))
}

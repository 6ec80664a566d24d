//! The fight as it stands, with everything that the screen asks of it.

use std::rc::Rc;

use ironspike::Named;
use ironspike::dice::{Dice, Seeded};
use ironspike::rules::Options;
use ironspike::rules::character::Character;
use ironspike::rules::combat::{Fight, Figure, Melee, Profile, Rank, Side, Strike, Who};
use ironspike::rules::effects::Influence;
use ironspike::rules::encounter::Site;
use ironspike::rules::equipment::Item;
use ironspike::rules::expedition::Expedition;

use crate::app::screens::pictures;
use crate::app::state::campaign;

/// The most tiles for a side's front, and for its rear before like figures share one.
const FRONT_TILES: usize = 12;
const REAR_TILES: usize = 6;

#[derive(PartialEq)]
pub struct Scene {
    pub fight: Fight,
    pub options: Options,
    pub site: Site,
    profiles: Vec<Profile>,
    /// The sheet of each troop that is a member of the party.
    sheets: Vec<Option<Character>>,
    armour_classes: Vec<i32>,
    /// Each side's figures, in the order of its formation.
    lines: [Vec<u16>; 2],
}

/// What a tile stands for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Spot {
    One(u16),
    /// All of a troop who are in the rear.
    Rest(u16),
}

/// A side's tiles, and those of its figures that are out of the fight and have none.
#[derive(Clone, Default, PartialEq)]
pub struct Ranks {
    pub front: Vec<Spot>,
    pub rear: Vec<Spot>,
    pub out: Vec<u16>,
}

impl Scene {
    /// The fight that is going on, or else the party by itself.
    pub fn read() -> Self {
        let campaign = campaign();
        let mut fight = campaign.fight_with(&[]).fight;
        let profiles = campaign.muster(&mut fight);
        let sheet =
            |who: &Who| if let Who::Member(id) = who { campaign.get(id).map(Rc::unwrap_or_clone) } else { None };
        let sheets = fight.troops.iter().map(|troop| sheet(&troop.who)).collect();
        let (options, site) = (campaign.options(), campaign.the::<Expedition>().site);
        let mut scene =
            Self { fight, options, site, profiles, sheets, armour_classes: Vec::new(), lines: Default::default() };
        (scene.armour_classes, scene.lines) = scene.ask(|melee| {
            let classes = (0..melee.state.figures.len()).map(|at| melee.armour_class(at)).collect();
            (classes, [Side::Party, Side::Foes].map(|side| melee.formation(side)))
        });
        scene
    }

    /// Asks the combat engine something.
    pub fn ask<T>(&self, question: impl FnOnce(&Melee<dyn Dice + '_>) -> T) -> T {
        let dice: &mut dyn Dice = &mut Seeded::new(0);
        question(&Melee::new(&self.fight.state, &self.profiles, self.options, dice, None))
    }

    pub fn has(&self, at: u16) -> bool {
        usize::from(at) < self.fight.state.figures.len()
    }

    pub fn figure(&self, at: u16) -> &Figure {
        &self.fight.state.figures[usize::from(at)]
    }

    pub fn profile(&self, at: u16) -> &Profile {
        &self.profiles[usize::from(self.figure(at).troop)]
    }

    pub fn sheet(&self, at: u16) -> Option<&Character> {
        self.sheets[usize::from(self.figure(at).troop)].as_ref()
    }

    /// One of a figure's strikes, with only the pluses that its owner believes in.
    pub fn seeming_strike(&self, at: u16, strike: &Strike) -> Strike {
        let keeps_secrets = self.sheet(at).filter(|sheet| sheet.items.iter().any(Item::is_secret));
        let seeming = keeps_secrets.map(|sheet| Profile::of_character(&sheet.seeming(), &[], self.options));
        seeming.as_ref().and_then(|profile| profile.strikes.get(strike.place)).unwrap_or(strike).clone()
    }

    pub fn name(&self, at: u16) -> String {
        self.profile(at).name(self.figure(at))
    }

    pub fn side(&self, at: u16) -> Side {
        self.figure(at).fights_for()
    }

    pub fn armour_class(&self, at: u16) -> i32 {
        self.armour_classes[usize::from(at)]
    }

    pub fn line(&self, side: Side) -> &[u16] {
        &self.lines[side as usize]
    }

    pub fn picture(&self, at: u16) -> String {
        match (&self.fight.troops[usize::from(self.figure(at).troop)].who, self.sheet(at)) {
            (_, Some(sheet)) => pictures::of_character(sheet),
            (Who::Stranger(stranger), _) => pictures::of_character(stranger),
            _ => pictures::of_monster(&self.profile(at).monster),
        }
    }

    /// The picture and name of each thing that is on a figure.
    pub fn signs(&self, at: u16) -> Vec<(String, String)> {
        let conditions = self.figure(at).conditions.iter().filter(|condition| condition.is_settable());
        let mut signs: Vec<_> =
            conditions.map(|each| (format!("condition-{}", each.id()), each.name().into())).collect();
        let own = self.sheet(at).into_iter().flat_map(|sheet| &sheet.lasting).filter(|each| each.condition().is_none());
        let laid = self.fight.state.enchantments.iter().filter(|each| each.figure == at);
        for name in own.map(|each| each.source.clone()).chain(laid.map(|each| Influence::Has(each.ability).gist())) {
            let sign = ("condition-enchanted".into(), name);
            if !signs.contains(&sign) {
                signs.push(sign);
            }
        }
        signs
    }

    /// Those who have yet to act in this round.
    pub fn waiting(&self) -> Vec<u16> {
        let round = self.fight.state.round;
        self.lines.iter().flatten().copied().filter(|&at| self.figure(at).may_act(round)).collect()
    }

    pub fn waiting_players(&self) -> Vec<u16> {
        self.waiting().into_iter().filter(|&at| self.profile(at).is_player).collect()
    }

    /// A side's front, its rear and the rest. One who falls keeps their tile until the round is over.
    fn parts(&self, side: Side) -> [Vec<u16>; 3] {
        let [mut front, mut rear, mut out] = [const { Vec::new() }; 3];
        for &at in self.line(side) {
            let figure = self.figure(at);
            let keeps_a_tile = figure.is_standing() || self.sheet(at).is_some();
            let is_in_front = if self.fight.state.front == 0 {
                keeps_a_tile || self.line(side).len() <= FRONT_TILES
            } else {
                figure.rank == Rank::Front
            };
            match () {
                _ if is_in_front && front.len() < FRONT_TILES => front.push(at),
                _ if keeps_a_tile => rear.push(at),
                _ => out.push(at),
            }
        }
        [front, rear, out]
    }

    pub fn ranks(&self, side: Side) -> Ranks {
        let [front, rear, out] = self.parts(side);
        let mut ranks = Ranks { front: front.into_iter().map(Spot::One).collect(), rear: Vec::new(), out };
        let mut counts = vec![0; self.fight.troops.len()];
        rear.iter().for_each(|&at| counts[usize::from(self.figure(at).troop)] += 1);
        for &at in &rear {
            let troop = self.figure(at).troop;
            let shares = rear.len() > REAR_TILES && counts[usize::from(troop)] > 1;
            let spot = if shares { Spot::Rest(troop) } else { Spot::One(at) };
            if !ranks.rear.contains(&spot) {
                ranks.rear.push(spot);
            }
        }
        ranks
    }

    /// The figures that a tile stands for, which are none once it has gone.
    pub fn figures_at(&self, spot: Spot) -> Vec<u16> {
        match spot {
            Spot::One(at) => self.has(at).then_some(at).into_iter().collect(),
            Spot::Rest(troop) => {
                let rear = |side| std::mem::take(&mut self.parts(side)[1]);
                let all = [Side::Party, Side::Foes].into_iter().flat_map(rear);
                all.filter(|&at| self.figure(at).troop == troop).collect()
            }
        }
    }
}

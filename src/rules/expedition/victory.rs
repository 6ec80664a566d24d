//! What a fight begins and ends with, outside its rounds: a surprised hand, and who counts as beaten.

use crate::dice::{Dice, d};
use crate::purpose;
use crate::rules::character::Character;
use crate::rules::combat::{Condition, Fight, Figure, Side, Who};
use crate::rules::effects::Power;
use crate::rules::equipment::{Item, Use};

impl Character {
    /// The weapon that they drop on being surprised, as happens one time in four.
    pub fn fumble(&self, dice: &mut dyn Dice) -> Option<&Item> {
        let held = self.ready().find(|item| matches!(item.ware().used, Use::Weapon(_)))?;
        dice.chance(25, purpose!("fumble", "{} drops something", self.name).of(&self.id)).then_some(held)
    }
}

/// The foes who were slain or subdued and, if the party won, those at its mercy.
pub fn beaten(fight: &Fight, won: bool) -> impl Iterator<Item = &Figure> {
    let foes = fight.state.figures.iter().filter(|figure| figure.side == Side::Foes && !figure.offshoot);
    foes.filter(move |figure| {
        let is_held = won || figure.conditions.has(Condition::Subdued);
        figure.is_lost() || is_held && !figure.conditions.has(Condition::Fled) && !is_unburnt(fight, figure)
    })
}

/// Whether a figure is down, and will rise again unless it is burnt.
pub fn is_unburnt(fight: &Fight, figure: &Figure) -> bool {
    let reknits = matches!(&fight.troops[usize::from(figure.troop)].who, Who::Monsters(monster) if monster.ability(Power::Reknit).is_some());
    reknits && figure.conditions.has(Condition::Down) && !figure.is_lost()
}

/// Whether a figure is still inside a creature that got away. The rest are cut free.
pub fn is_left_swallowed(fight: &Fight, figure: &Figure) -> bool {
    let swallower = figure.bound.filter(|_| figure.conditions.has(Condition::Swallowed) && !figure.is_lost());
    let swallower = swallower.and_then(|place| fight.state.figures.get(usize::from(place)));
    swallower.is_some_and(|swallower| swallower.is_standing() || swallower.conditions.has(Condition::Fled))
}

/// The gold that is offered for a subdued beast.
pub fn offer_for(beast: &Figure, dice: &mut dyn Dice) -> u32 {
    let each = dice.roll(const { d("1d6+4x100") }, purpose!("beast-price", "The offer for each hit point"));
    (each * i32::from(beast.full)).max(0) as u32
}

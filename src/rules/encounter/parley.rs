//! Talking to those who are met.

use super::{Encounter, REACTIONS, Reaction};
use crate::dice::Dice;
use crate::purpose;
use crate::rules::character::{Character, Language};
use crate::words::signed;

impl Encounter {
    /// Whether a character can talk with them: in Common, their own tongue or that of their side.
    pub fn shares_a_tongue(&self, speaker: &Character) -> bool {
        let Some(group) = self.groups.first() else { return false };
        if self.speaks_common {
            return true;
        }
        // A dragon that talks at all speaks Common.
        if group.monster.band.is_dragons() {
            return false;
        }
        let Some(theirs) = group.monster.language() else { return false };
        speaker.speaks(&theirs)
            || group.monster.alignments.iter().any(|&side| speaker.speaks(&Language::Alignment(side)))
    }

    /// Rolls how they take to a speaker, with the speaker's charisma and the referee's modifier, and remembers it.
    pub fn parley(&mut self, speaker: &Character, modifier: i32, dice: &mut dyn Dice) -> Reaction {
        let bonus = speaker.scores.leadership().1 + modifier;
        let total = dice.roll(REACTIONS.die, purpose!("parley", "Reaction, at {}", signed(bonus)).of(&speaker.id));
        let reaction = *REACTIONS.at(total + bonus);
        self.reaction = Some(reaction);
        reaction
    }

    /// Whether they are of the speaker's side, and so might take service if they are friendly.
    pub fn might_serve(&self, speaker: &Character) -> bool {
        self.groups.first().is_some_and(|group| group.monster.alignments.contains(&speaker.alignment))
    }
}

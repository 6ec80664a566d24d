//! Bringing figures into a fight.

use super::{Battle, Ending, FightEvent, Person, Play, Refusal, Tracker};
use crate::rules::combat::{Fight, Following, MOST_FIGURES, Side, Troop, Who};
use crate::rules::encounter::{Encounter, Request, Role, Source, Stake};
use crate::rules::expedition::Expedition;
use crate::words::{capital, thousands};

impl Battle {
    /// Adds whoever the command brings.
    pub(super) fn bring_in(&self, tracker: &mut Tracker, play: &mut Play) -> Result<(), Refusal> {
        let (fight, mut is_surprised) = (&mut tracker.fight, false);
        let (begins, present) = (fight.state.round == 0, fight.state.figures.len());
        let (title, number) = match *self {
            Self::Start => {
                let encounter = play.identified_encounter()?;
                let number =
                    Some(encounter.fighters()).filter(|&number| number > 0).ok_or("There is nobody there to fight.")?;
                let first = fight.troops.len() as u16;
                fight.meet(&encounter, Side::Foes);
                if begins && encounter.behind {
                    fight.turn_about(Side::Party);
                }
                is_surprised = begins && encounter.surprised == [true, false];
                // The same encounter brought in twice has only the one hoard.
                tracker.stakes.retain(|stake| stake.encounter != encounter.id);
                tracker.stakes.push(Stake {
                    encounter: encounter.id,
                    hoard: encounter.hoard,
                    troops: [first, fight.troops.len() as u16],
                });
                (play.retire_encounter(Ending::Fought).unwrap_or_default(), number)
            }
            Self::Add { ref monster, number, side } => (add(monster, number, side, fight, play)?, number as usize),
            _ => return Ok(()),
        };
        if present + number > MOST_FIGURES {
            return Err(format!("A fight holds at most {} figures.", thousands(MOST_FIGURES as i64)).into());
        }
        if tracker.title.is_empty() {
            tracker.title.clone_from(&title);
        }
        if begins {
            play.report(FightEvent::Joined { title, begins });
            begin(fight, play);
        } else {
            play.report_and_journal(FightEvent::Joined { title, begins });
        }
        for character in play.marching().iter().filter(|_| is_surprised) {
            if let Some(weapon) = character.fumble(&mut play.dice) {
                play.confide(FightEvent::Fumbled { who: Person::of(character), weapon: weapon.title() });
            }
        }
        Ok(())
    }
}

/// Rolls the followers' hit points, and has each curse that is worn show itself now that there is danger.
fn begin(fight: &mut Fight, play: &mut Play) {
    for figure in fight.state.figures.iter_mut() {
        if let Troop {
            who: Who::Monsters(monster),
            following: Some(Following::Hired { .. } | Following::Mounts { .. }),
            ..
        } = &fight.troops[usize::from(figure.troop)]
        {
            figure.full = monster.roll_hit_points(play.options, &mut play.dice);
            figure.hit_points = figure.full;
        }
    }
    for mut owner in play.present().into_iter().map(std::rc::Rc::unwrap_or_clone) {
        play.expose_worn_curses(&mut owner);
        play.keep(owner);
    }
}

/// Adds so many of a monster without its leaders and wagons, and says what was added.
fn add(id: &str, number: u32, side: Side, fight: &mut Fight, play: &mut Play) -> Result<String, Refusal> {
    let world = play.world();
    let monster = world.monster(id).ok_or("That monster is no longer in the bestiary.")?;
    if !(1..=MOST_FIGURES as u32).contains(&number) {
        return Err(format!("The number must be from 1 to {}.", thousands(MOST_FIGURES as i64)).into());
    }
    // Dragons need their ages and titled characters their sheets.
    if monster.titled.is_some() || monster.band.is_dragons() {
        let source = Source::Monster(id.into(), Some(number), Some(false));
        let request = Request { source, party: 1, site: play.the::<Expedition>().site, ..Request::default() };
        let mut met = Encounter { distance: 0, surprised: [false; 2], ..request.roll(&world, &mut play.dice)? };
        met.groups.retain(|group| group.monster.id == id && !group.has_role(Role::Followers));
        met.groups.iter_mut().for_each(|group| group.asleep = false);
        fight.meet(&met, side);
    } else {
        fight.add_monsters(monster, number as usize, side, play.options, &mut play.dice);
    }
    Ok(capital(&monster.counted(number as usize)))
}

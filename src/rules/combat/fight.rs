//! A fight as it is saved: who is in it, and how it stands.

use serde::{Deserialize, Serialize};

use super::{Condition, Figure, IN_A_PASSAGE, IN_A_ROOM, Profile, Sheets, Side};
use crate::dice::Dice;
use crate::named::is_default;
use crate::rules::bestiary::{Ability, Monster};
use crate::rules::character::{Character, Fate};
use crate::rules::encounter::{Encounter, Group, Site, Wear};
use crate::rules::magic::Spell;
use crate::rules::{Options, Preset, Ruling};

/// The most figures in one fight.
pub const MOST_FIGURES: usize = 5000;

/// What a troop's figures are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Who {
    /// Monsters of one kind.
    Monsters(Box<Monster>),
    /// A character who is not in the campaign.
    Stranger(Box<Character>),
    /// The id of a character in the campaign. The sheet is the truth about their wounds, spells and arrows.
    Member(String),
}

/// Figures that share their statistics.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Troop {
    /// What they are.
    pub who: Who,
    /// The side that they came on.
    pub side: Side,
    /// Whose they are, if their deaths belong on a character's sheet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub following: Option<Following>,
}

/// A troop that belongs to the character with the id `master`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant's line speaks for its fields")]
pub enum Following {
    /// Men-at-arms, by the id that they are hired under.
    Hired { master: String, id: String },
    /// Mounts, by the uid of their stack.
    Mounts { master: String, uid: u32 },
    /// Monsters who have joined the party, by their place among its allies.
    Allies { place: usize },
}

/// Everything about a fight that changes as it goes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// The round, from 1. Zero means that it has not begun.
    pub round: u16,
    /// Whether that round is over and no other has begun, because a side had nobody standing.
    #[serde(skip_serializing_if = "is_default")]
    pub paused: bool,
    /// The side that won the initiative, or `None` if both act at once.
    pub first: Option<Side>,
    /// Inches between the sides. At zero they are in melee.
    pub distance: u8,
    /// How many on a side can fight abreast; zero for open ground.
    #[serde(skip_serializing_if = "is_default")]
    pub front: u16,
    /// Whether it is fought in daylight.
    #[serde(skip_serializing_if = "is_default")]
    pub daylight: bool,
    /// Whether the party strikes to subdue whatever can be subdued.
    #[serde(skip_serializing_if = "is_default")]
    pub subduing: bool,
    /// How many thirds of each side had fallen at its last morale check.
    pub shaken: [u8; 2],
    /// Every combatant.
    pub figures: Vec<Figure>,
    /// Each condition that will wear off.
    #[serde(skip_serializing_if = "is_default")]
    pub timers: Vec<Expiry>,
    /// Each ability that a figure has been given. Those of a character are kept on their sheet instead.
    #[serde(skip_serializing_if = "is_default")]
    pub enchantments: Vec<Enchantment>,
}

/// An ability that a figure has for a time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enchantment {
    /// The place of the figure that it is on.
    pub figure: u16,
    /// The ability.
    pub ability: Ability,
    /// The last round that it lasts through.
    pub last_round: u16,
}

/// A condition that will wear off. Format 1 saved its fields as a list, so their order stays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Expiry {
    /// The place of the figure that it is on.
    pub figure: u16,
    /// The condition.
    pub condition: Condition,
    /// The last round that it lasts through.
    pub last_round: u16,
}

impl State {
    /// Whether anyone who fights for a side is standing.
    pub fn stands(&self, side: Side) -> bool {
        self.figures.iter().any(|figure| figure.is_standing() && figure.fights_for() == side)
    }

    /// Whether a side is beaten, and none of the fallen is owed a last blow.
    pub fn is_over(&self) -> bool {
        let owed = self.figures.iter().any(|figure| !figure.is_standing() && figure.may_act(self.round));
        !(self.stands(Side::Party) && self.stands(Side::Foes) || owed)
    }
}

/// A fight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    /// Who is in it.
    pub troops: Vec<Troop>,
    /// How it stands.
    pub state: State,
}

impl Fight {
    /// A party with nobody to fight yet.
    pub fn of_party<'a>(party: impl IntoIterator<Item = &'a Character>) -> Self {
        let mut fight = Self::default();
        for character in party {
            fight.add(Who::Member(character.id.clone()), Side::Party, &[0]);
        }
        fight
    }

    /// The bare fight between two lots of monsters, with the options that it is fought under: the 1974 preset,
    /// and no surprise, morale, missiles or special abilities.
    pub fn bare(sides: [(&Monster, usize); 2]) -> (Self, Options) {
        let mut fight = Self::default();
        for ((monster, count), side) in sides.into_iter().zip([Side::Party, Side::Foes]) {
            let plain = |attack: &mut crate::rules::bestiary::Attack| attack.effect = None;
            let mut monster = Monster { abilities: Vec::new(), reminders: Vec::new(), ..monster.clone() };
            monster.attacks.iter_mut().chain(&mut monster.attacks_1974).for_each(plain);
            fight.add(Who::Monsters(monster.into()), side, &vec![1; count]);
        }
        (fight, Options::new(Preset::Booklets).with(Ruling::NoMorale, true))
    }

    /// Adds a troop, with a figure for each of these hit points.
    pub fn add(&mut self, who: Who, side: Side, hit_points: &[i16]) {
        let is_kin = |troop: &Troop| match (&troop.who, &who) {
            (Who::Monsters(one), Who::Monsters(other)) => one.name == other.name,
            _ => false,
        };
        // Creatures of one name are numbered through all their troops, so that a log can tell them apart.
        let mut kin = 0;
        for figure in self.state.figures.iter_mut().filter(|figure| is_kin(&self.troops[usize::from(figure.troop)])) {
            figure.number = figure.number.max(1);
            kin = kin.max(figure.number);
        }
        let troop = self.troops.len() as u16;
        self.troops.push(Troop { who, side, following: None });
        // Newcomers fall in behind everyone.
        let post = self.state.figures.iter().map(|figure| figure.post).max().unwrap_or(0);
        let room = MOST_FIGURES.saturating_sub(self.state.figures.len());
        self.state.figures.extend((kin + 1..).zip(hit_points).take(room).map(|(number, &full)| {
            let number = if hit_points.len() > 1 || kin > 0 { number } else { 0 };
            Figure { troop, number, side, post, hit_points: full, full, ..Figure::default() }
        }));
    }

    /// Adds so many of a monster, rolling their hit points.
    pub fn add_monsters(&mut self, monster: &Monster, count: usize, side: Side, options: Options, dice: &mut dyn Dice) {
        let monster = Monster { hit_dice: monster.hit_dice.settled(dice), ..monster.ruled(options) };
        let hit_points: Vec<i16> = (0..count).map(|_| monster.roll_hit_points(options, dice)).collect();
        self.add(Who::Monsters(monster.into()), side, &hit_points);
    }

    /// Adds an encounter's creatures. If the fight has not begun, they also bring their distance and surprise.
    pub fn meet(&mut self, encounter: &Encounter, side: Side) {
        for group in encounter.groups.iter().filter(|group| !group.harmless) {
            let first = self.state.figures.len();
            if group.people.is_empty() {
                self.add(Who::Monsters(group.monster.clone().into()), side, &group.hit_points);
            }
            for (person, hit_points) in group.people.iter().zip(&group.hit_points) {
                self.add(Who::Stranger(person.clone().into()), side, &[*hit_points]);
            }
            for (place, figure) in self.state.figures[first..].iter_mut().enumerate() {
                figure.conditions.set(Condition::Dozing, group.asleep);
                if let Some(&Wear { full, uses, spent }) = group.wear.get(place) {
                    (figure.full, figure.uses, figure.spent) = (full.max(figure.full), uses, spent);
                }
            }
        }
        if self.state.round == 0 {
            self.state.distance = encounter.distance;
            if encounter.abreast > 0 && self.state.front > 0 {
                self.state.front = encounter.abreast;
            } else if encounter.in_lair && self.state.front == IN_A_PASSAGE {
                self.state.front = IN_A_ROOM;
            }
            self.state.daylight = matches!(encounter.site, Site::Wilderness(_));
            let [party, foes] = encounter.surprised;
            for figure in &mut self.state.figures {
                // When both sides are surprised, neither gains by it.
                figure
                    .conditions
                    .set(Condition::Surprised, party != foes && if figure.side == Side::Party { party } else { foes });
            }
        }
    }

    /// Those of the troop at a place who are `left`, as a group that can be met again. Members of the party are none.
    pub fn group(&self, troop: u16, left: &dyn Fn(&Figure) -> bool, options: Options) -> Option<Group> {
        let (monster, people) = match &self.troops.get(usize::from(troop))?.who {
            Who::Monsters(monster) => (*monster.clone(), Vec::new()),
            Who::Stranger(stranger) => (stranger.as_monster(options), vec![*stranger.clone()]),
            Who::Member(_) => return None,
        };
        let figures = self.state.figures.iter().filter(|figure| figure.troop == troop && left(figure));
        let (hit_points, wear) = figures
            .map(|&Figure { hit_points, full, uses, spent, .. }| (hit_points.max(1), Wear { full, uses, spent }))
            .unzip();
        Some(Group { monster, hit_points, wear, people, ..Group::default() })
    }

    /// Puts a side's rear in front, before the fight has begun.
    pub fn turn_about(&mut self, side: Side) {
        let mut line: Vec<&mut Figure> = self.state.figures.iter_mut().filter(|figure| figure.side == side).collect();
        crate::order_by(&mut line, |figure| figure.post.into());
        for (post, figure) in (0..).zip(line.into_iter().rev()) {
            (figure.post, figure.hangs_back) = (post, false);
        }
    }

    /// Each troop's statistics, having first brought the members' figures into line with their sheets.
    pub fn muster(&mut self, sheets: Sheets, own_spells: &[Spell], options: Options) -> Vec<Profile> {
        for figure in &mut self.state.figures {
            let Who::Member(id) = &self.troops[usize::from(figure.troop)].who else { continue };
            let Some(sheet) = sheets(id).filter(|sheet| sheet.fate != Fate::Retired) else {
                figure.conditions.set(Condition::Fled, true);
                continue;
            };
            let narrow = |points: i32| points.clamp(-9999, 9999) as i16;
            let (full, hit_points) =
                (narrow(sheet.full_hit_points(options).total()), narrow(sheet.hit_points(options)));
            *figure = Figure {
                full,
                hit_points,
                drained: 0,
                weakened: 0,
                shots: 0,
                spent: 0,
                ruined: 0,
                charges: 0,
                ..*figure
            };
            sheet.conditions().for_each(|condition| figure.conditions.set(condition, true));
            figure.conditions.set(Condition::Dead, sheet.fate == Fate::Dead);
            figure.conditions.set(Condition::Stone, sheet.fate == Fate::Stone);
            figure.conditions.set(Condition::Down, sheet.fate == Fate::Alive && hit_points <= 0);
            figure.conditions.set(Condition::Unarmoured, false);
        }
        self.troops.iter().map(|troop| Profile::of(&troop.who, sheets, own_spells, options)).collect()
    }
}

//! Plain figures, and a fight that is stepped with scripted dice.

use crate::*;

/// Scripted dice that allow no roll beyond the script.
struct Exact(Scripted);

impl Dice for Exact {
    fn die(&mut self, sides: u32) -> u32 {
        self.0.die(sides)
    }

    fn roll(&mut self, roll: Roll, purpose: Purpose) -> i32 {
        assert!(roll.count == 0 || !self.0.is_spent(), "the script has nothing for {roll} ({})", purpose.caption);
        self.0.roll(roll, purpose)
    }
}

pub fn page(id: &str) -> Monster {
    bestiary::by_id(id).unwrap_or_else(|| panic!("no {id}")).clone()
}

pub fn dice_of(text: &str) -> HitDice {
    HitDice::parse(text).unwrap()
}

/// An unarmoured man of one die with a club of 1d6: he hits his like on 10, and saves on 12, 13, 14, 15 and 16.
pub fn man(abilities: &[Ability]) -> Monster {
    let attacks = vec![Attack::new(1, "club", d("1d6"))];
    Monster { attacks, abilities: abilities.to_vec(), kind: Kind::Men, ..Monster::new("Man") }
}

pub fn sized(hit_dice: &str, monster: Monster) -> Monster {
    Monster { hit_dice: dice_of(hit_dice), ..monster }
}

pub fn plus(kind: &str, plus: i8) -> Item {
    Item { plus, magic: plus != 0, ..Item::new(kind, 1) }
}

/// A character with scores of 10 and 5 hit points a level, who has these things ready.
pub fn character(class: Class, level: u8, items: &[Item]) -> Character {
    let career = Career { level, gains: vec![(5, 0); level.into()], ..Career::new(class) };
    let (name, scores) = ("Aldra".into(), Scores([10; 6]));
    let mut character =
        Character { name, scores, alignment: Alignment::Law, careers: vec![career], ..Character::default() };
    items.iter().for_each(|item| _ = character.add(Item { place: Place::Ready, ..item.clone() }));
    character
}

pub fn fighter(items: &[Item]) -> Character {
    character(Class::Fighter, 1, items)
}

pub fn spell(name: &str) -> Spell {
    magic::all().find(|spell| spell.name == name).unwrap_or_else(|| panic!("no {name}")).clone()
}

/// So many figures with so many hit points each.
pub struct Lot(pub Who, pub Vec<i16>);

pub fn lot(monster: Monster, count: usize, hit_points: i16) -> Lot {
    Lot(Who::Monsters(monster.into()), vec![hit_points; count])
}

impl From<Monster> for Lot {
    fn from(monster: Monster) -> Self {
        lot(monster, 1, 40)
    }
}

impl From<Character> for Lot {
    fn from(character: Character) -> Self {
        let hit_points = character.hit_points(Options::default()) as i16;
        Self(Who::Stranger(character.into()), vec![hit_points])
    }
}

/// A fight in its first round, with the party to act and no morale checks.
#[derive(Clone)]
pub struct Bout {
    pub fight: Fight,
    pub options: Options,
    pub log: Log,
}

pub fn bout(party: impl Into<Lot>, foes: impl Into<Lot>) -> Bout {
    let mut fight = Fight::default();
    for (Lot(who, hit_points), side) in [(party.into(), Side::Party), (foes.into(), Side::Foes)] {
        fight.add(who, side, &hit_points);
    }
    (fight.state.round, fight.state.first) = (1, Some(Side::Party));
    Bout { fight, options: Options::default().with(Ruling::NoMorale, true), log: Log::default() }
}

impl Bout {
    pub fn ruled(mut self, rulings: &[Ruling]) -> Self {
        self.options = rulings.iter().fold(self.options, |options, &ruling| options.with(ruling, true));
        self
    }

    pub fn with(mut self, change: impl FnOnce(&mut State)) -> Self {
        change(&mut self.fight.state);
        self
    }

    pub fn under(self, index: usize, condition: Condition) -> Self {
        self.with(|state| state.figures[index].conditions.set(condition, true))
    }

    pub fn run(mut self, dice: &mut dyn Dice, step: impl FnOnce(&mut Melee<dyn Dice + '_>)) -> Self {
        let profiles = self.fight.muster(&|_| None, &[], self.options);
        let mut melee = Melee::new(&self.fight.state, &profiles, self.options, dice, Some(Log::default()));
        step(&mut melee);
        (self.fight.state, self.log) = (melee.state, melee.log.unwrap());
        self
    }

    /// Takes a step that makes exactly these rolls.
    #[track_caller]
    pub fn step(self, totals: &[i32], step: impl FnOnce(&mut Melee<dyn Dice + '_>)) -> Self {
        let mut dice = Exact(Scripted::new(totals));
        let after = self.run(&mut dice, step);
        assert!(dice.0.is_spent(), "rolls are left over after {:?}", after.log.events);
        after
    }

    /// The first figure takes its round.
    #[track_caller]
    pub fn act(self, totals: &[i32]) -> Self {
        self.step(totals, |melee| _ = melee.obey(0, Order::Act, &[]))
    }

    /// The round ends, and the next begins with the party first.
    #[track_caller]
    pub fn next(self, totals: &[i32]) -> Self {
        self.step(&[totals, &[6, 1]].concat(), |melee| melee.next_round())
    }

    #[track_caller]
    pub fn cast(self, spell: &Spell, level: u8, totals: &[i32]) -> Self {
        self.step(totals, |melee| melee.resolve(0, &spell.usable(level), &[]))
    }

    /// The least d20 roll with which the first figure's first blow hits, after these other rolls.
    pub fn needs(&self, before: &[i32]) -> i32 {
        let hits = |&roll: &i32| {
            let dice = &mut Scripted::new(&[before, &[roll]].concat());
            let after = self.clone().run(dice, |melee| _ = melee.obey(0, Order::Strike(None), &[]));
            matches!(after.log.events[0], Event::Blow { damage: Some(_), .. })
        };
        (1..=20).find(hits).unwrap_or(21)
    }

    pub fn incidents(&self) -> Vec<Incident> {
        let incident = |event: &Event| if let Event::Incident { what, .. } = event { Some(what.clone()) } else { None };
        self.log.events.iter().filter_map(incident).collect()
    }

    pub fn lost(&self, index: usize) -> i16 {
        self.fight.state.figures[index].full - self.fight.state.figures[index].hit_points
    }

    pub fn is(&self, index: usize, condition: Condition) -> bool {
        self.fight.state.figures[index].conditions.has(condition)
    }

    pub fn count(&self, condition: Condition) -> usize {
        self.fight.state.figures.iter().filter(|figure| figure.conditions.has(condition)).count()
    }
}

pub fn archer(arrows: Item) -> Character {
    fighter(&[plus("short-bow", 0), arrows])
}

pub fn party(level: u8, options: Options, dice: &mut dyn Dice) -> Vec<Character> {
    let classes = [Class::Fighter, Class::Fighter, Class::Cleric, Class::MagicUser];
    let member = |(id, class): (usize, Class)| Character {
        id: id.to_string(),
        ..quick(Wanted { class: Some(class), level, ..Wanted::default() }, options, dice)
    };
    classes.into_iter().enumerate().map(member).collect()
}

/// A party against three of a monster, as the encounter rules bring them.
pub fn against(id: &str, sheets: &[Character], options: Options, dice: &mut dyn Dice) -> Question {
    let request = Request { source: Source::Monster(id.into(), Some(3), Some(false)), party: 4, ..Request::default() };
    let mut fight = Fight::of_party(sheets);
    fight.meet(&request.roll(&World::printed(options), dice).unwrap(), Side::Foes);
    Question { fight, sheets: sheets.to_vec(), spells: Vec::new(), options, fresh: false }
}

pub fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

//! The combat engine against Men & Magic, Monsters & Treasure and Greyhawk.

use ironspike::Named;
use ironspike::dice::{Dice, Purpose, Roll, Scripted, Seeded, d};
use ironspike::rules::bestiary::{self, Ability, Attack, Element, HitDice, Kind, Mind, Monster, Power};
use ironspike::rules::character::{Affliction, Career, Character, Class, Race, Scores, Wanted, quick};
use ironspike::rules::combat::Condition::*;
use ironspike::rules::combat::*;
use ironspike::rules::encounter::{Request, Site, Source, World};
use ironspike::rules::equipment::{Boon, Item, Place};
use ironspike::rules::magic::{self, Spell};
use ironspike::rules::survey::{FIGHTS, NUMBERS, Subject, Survey};
use ironspike::rules::{Alignment, Options, Preset, Ruling};

/// Scripted dice that allow no roll beyond the script.
struct Exact(Scripted);

impl Dice for Exact {
    fn die(&mut self, sides: u32) -> u32 {
        self.0.die(sides)
    }

    fn roll_for(&mut self, roll: Roll, purpose: Purpose) -> i32 {
        assert!(roll.count == 0 || !self.0.is_spent(), "the script has nothing for {roll} ({})", purpose.caption);
        self.0.roll_for(roll, purpose)
    }
}

fn page(id: &str) -> Monster {
    bestiary::by_id(id).unwrap_or_else(|| panic!("no {id}")).clone()
}

fn dice_of(text: &str) -> HitDice {
    HitDice::parse(text).unwrap()
}

/// An unarmoured man of one die with a club of 1d6: he hits his like on 10, and saves on 12, 13, 14, 15 and 16.
fn man(abilities: &[Ability]) -> Monster {
    let attacks = vec![Attack::new(1, "club", d("1d6"))];
    Monster { attacks, abilities: abilities.to_vec(), kind: Kind::Men, ..Monster::new("Man") }
}

fn sized(hit_dice: &str, monster: Monster) -> Monster {
    Monster { hit_dice: dice_of(hit_dice), ..monster }
}

fn plus(kind: &str, plus: i8) -> Item {
    Item { plus, magic: plus != 0, ..Item::new(kind, 1) }
}

/// A character with scores of 10 and 5 hit points a level, who has these things ready.
fn character(class: Class, level: u8, items: &[Item]) -> Character {
    let career = Career { level, gains: vec![(5, 0); level.into()], ..Career::new(class) };
    let (name, scores) = ("Aldra".into(), Scores([10; 6]));
    let mut character =
        Character { name, scores, alignment: Alignment::Law, careers: vec![career], ..Character::default() };
    items.iter().for_each(|item| _ = character.add(Item { place: Place::Ready, ..item.clone() }));
    character
}

fn fighter(items: &[Item]) -> Character {
    character(Class::Fighter, 1, items)
}

fn spell(name: &str) -> Spell {
    magic::all().find(|spell| spell.name == name).unwrap_or_else(|| panic!("no {name}")).clone()
}

/// So many figures with so many hit points each.
struct Lot(Who, Vec<i16>);

fn lot(monster: Monster, count: usize, hit_points: i16) -> Lot {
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
struct Bout {
    fight: Fight,
    options: Options,
    log: Log,
}

fn bout(party: impl Into<Lot>, foes: impl Into<Lot>) -> Bout {
    let mut fight = Fight::default();
    for (Lot(who, hit_points), side) in [(party.into(), Side::Party), (foes.into(), Side::Foes)] {
        fight.add(who, side, &hit_points);
    }
    (fight.state.round, fight.state.first) = (1, Some(Side::Party));
    Bout { fight, options: Options::default().with(Ruling::NoMorale, true), log: Log::default() }
}

impl Bout {
    fn ruled(mut self, rulings: &[Ruling]) -> Self {
        self.options = rulings.iter().fold(self.options, |options, &ruling| options.with(ruling, true));
        self
    }

    fn with(mut self, change: impl FnOnce(&mut State)) -> Self {
        change(&mut self.fight.state);
        self
    }

    fn under(self, index: usize, condition: Condition) -> Self {
        self.with(|state| state.figures[index].conditions.set(condition, true))
    }

    fn run(mut self, dice: &mut dyn Dice, step: impl FnOnce(&mut Melee<dyn Dice + '_>)) -> Self {
        let profiles = self.fight.muster(&|_| None, &[], self.options);
        let mut melee = Melee::new(&self.fight.state, &profiles, self.options, dice, Some(Log::default()));
        step(&mut melee);
        (self.fight.state, self.log) = (melee.state, melee.log.unwrap());
        self
    }

    /// Takes a step that makes exactly these rolls.
    #[track_caller]
    fn step(self, totals: &[i32], step: impl FnOnce(&mut Melee<dyn Dice + '_>)) -> Self {
        let mut dice = Exact(Scripted::new(totals));
        let after = self.run(&mut dice, step);
        assert!(dice.0.is_spent(), "rolls are left over after {:?}", after.log.events);
        after
    }

    /// The first figure takes its round.
    #[track_caller]
    fn act(self, totals: &[i32]) -> Self {
        self.step(totals, |melee| _ = melee.obey(0, Order::Act, &[]))
    }

    /// The round ends, and the next begins with the party first.
    #[track_caller]
    fn next(self, totals: &[i32]) -> Self {
        self.step(&[totals, &[6, 1]].concat(), |melee| melee.next_round())
    }

    #[track_caller]
    fn cast(self, spell: &Spell, level: u8, totals: &[i32]) -> Self {
        self.step(totals, |melee| melee.resolve(0, spell, level, &[]))
    }

    /// The least d20 roll with which the first figure's first blow hits, after these other rolls.
    fn needs(&self, before: &[i32]) -> i32 {
        let hits = |&roll: &i32| {
            let dice = &mut Scripted::new(&[before, &[roll]].concat());
            let after = self.clone().run(dice, |melee| _ = melee.obey(0, Order::Strike(None), &[]));
            matches!(after.log.events[0], Event::Blow { damage: Some(_), .. })
        };
        (1..=20).find(hits).unwrap_or(21)
    }

    fn incidents(&self) -> Vec<Incident> {
        let incident = |event: &Event| if let Event::Incident { what, .. } = event { Some(what.clone()) } else { None };
        self.log.events.iter().filter_map(incident).collect()
    }

    fn lost(&self, index: usize) -> i16 {
        self.fight.state.figures[index].full - self.fight.state.figures[index].hit_points
    }

    fn is(&self, index: usize, condition: Condition) -> bool {
        self.fight.state.figures[index].conditions.has(condition)
    }

    fn count(&self, condition: Condition) -> usize {
        self.fight.state.figures.iter().filter(|figure| figure.conditions.has(condition)).count()
    }
}

// The matrices, hit points and experience.

#[test]
fn characters_hit_by_columns_of_three_four_and_five_levels() {
    for (class, firsts) in [
        (Class::Fighter, [1, 4, 7, 10, 13, 16]),
        (Class::Cleric, [1, 5, 9, 13, 17, 21]),
        (Class::Thief, [1, 5, 9, 13, 17, 21]),
        (Class::MagicUser, [1, 6, 11, 16, 21, 26]),
    ] {
        assert_eq!(firsts.map(|level| character_needs(class, level, 2)), [17, 15, 12, 10, 8, 5], "{class}");
        assert_eq!(firsts.map(|level| character_needs(class, level - 1, 5)), [14, 14, 12, 9, 7, 5], "{class}");
    }
}

#[test]
fn monsters_hit_by_hit_dice_and_a_plus_moves_them_up() {
    let columns = [("1/2", 17), ("1-1", 17), ("1", 17), ("1+1", 16), ("1+3", 15), ("2", 15), ("3", 15), ("3+1", 13)];
    let more = [("4", 13), ("4+1", 12), ("6", 12), ("6+3", 11), ("8", 11), ("9", 9), ("10", 9), ("11", 7), ("30", 7)];
    for (hit_dice, against_two) in columns.into_iter().chain(more) {
        let needs = [2, 9, -3].map(|armour_class| monster_needs(dice_of(hit_dice), armour_class));
        assert_eq!(needs, [against_two, against_two - 7, against_two + 5], "{hit_dice}");
    }
    assert_eq!([0, 1, 17, 20, 21].map(chance_on_d20), [100, 100, 20, 5, 0]);
}

#[test]
fn saves_go_by_class_and_level() {
    for (class, levels, row) in [
        (Class::Fighter, [1, 3], [12, 13, 14, 15, 16]),
        (Class::Fighter, [4, 6], [10, 11, 12, 13, 14]),
        (Class::Fighter, [7, 9], [8, 9, 10, 10, 12]),
        (Class::Fighter, [10, 12], [6, 7, 8, 8, 10]),
        (Class::Fighter, [13, 40], [4, 5, 5, 5, 8]),
        (Class::Cleric, [1, 4], [11, 12, 14, 16, 15]),
        (Class::Cleric, [5, 8], [9, 10, 12, 14, 12]),
        (Class::Cleric, [9, 12], [6, 7, 9, 11, 9]),
        (Class::Cleric, [13, 40], [3, 5, 7, 8, 7]),
        (Class::MagicUser, [1, 5], [13, 14, 13, 16, 15]),
        (Class::MagicUser, [6, 10], [11, 12, 11, 14, 12]),
        (Class::Thief, [11, 15], [8, 9, 8, 11, 8]),
        (Class::MagicUser, [16, 40], [5, 6, 5, 8, 3]),
    ] {
        for level in levels {
            assert_eq!(Save::ALL.iter().map(|save| save.needed(class, level)).collect::<Vec<_>>(), row);
        }
    }
}

#[test]
fn hit_points_span_their_dice_and_are_at_least_one() {
    let dice = &mut Seeded::new(1);
    for (id, eight, range) in [
        ("kobold", false, (1, 3)),
        ("goblin", false, (1, 5)),
        ("ogre", false, (5, 25)),
        ("kobold", true, (1, 4)),
        ("goblin", true, (1, 7)),
        ("iron-golem", true, (80, 80)),
    ] {
        let (monster, options) = (page(id), Options::default().with(Ruling::EightSidedMonsters, eight));
        let rolled: Vec<i16> = (0..20_000).map(|_| monster.roll_hit_points(options, dice)).collect();
        assert_eq!((*rolled.iter().min().unwrap(), *rolled.iter().max().unwrap()), range, "{id}");
    }
}

#[test]
fn experience_follows_greyhawks_table_or_is_a_hundred_a_die() {
    let worth = |hit_dice, bonuses| Monster { bonuses, ..sized(hit_dice, man(&[])) }.experience(Options::default());
    let rows = ["1/2", "1-1", "1", "1+1", "2", "2+1", "2+2", "4+1", "6+3", "8+1", "10+1", "12", "16", "20", "21"];
    let base =
        ["5", "7½", "10", "15", "20", "25", "35", "125", "450", "750", "900", "1,100", "1,650", "2,000", "2,500"];
    assert_eq!(rows.map(|row| worth(row, 0)), base);
    assert_eq!([worth("2+2", 1), worth("8", 2)], ["50", "1,750"]);
    assert_eq!(page("gorgon").experience(Options::default()), "1,750");
    assert_eq!(page("troll").experience(Options::new(Preset::Booklets)), "600");
}

#[test]
fn later_printings_have_tougher_skeletons_and_zombies() {
    let tough = Options::default().with(Ruling::ToughSkeletons, true);
    let dice = |options| ["skeleton", "zombie", "ghoul"].map(|id| page(id).ruled(options).hit_dice.to_string());
    assert_eq!([dice(Options::default()), dice(tough)], [["1/2", "1", "2"], ["1", "2", "2"]]);
}

// Blows, armour and the rulings on them.

const LITERAL_ARMOUR: [Ruling; 2] = [Ruling::ArmourLowersDice, Ruling::ShieldOneInThree];

#[test]
fn a_blow_hits_on_the_number_needed_and_kills_at_no_hit_points() {
    let fight = || bout(man(&[]), lot(man(&[]), 1, 4));
    assert_eq!(fight().act(&[9]).lost(1), 0);
    assert!(!fight().act(&[10, 3]).is(1, Dead));
    assert!(fight().act(&[10, 4]).is(1, Dead));
}

#[test]
fn a_natural_twenty_always_hits_unless_ruled_otherwise() {
    let fight = bout(man(&[]), Monster { armour_class: -8, ..man(&[]) });
    assert_eq!([fight.needs(&[]), fight.ruled(&[Ruling::TwentyCanMiss]).needs(&[])], [20, 21]);
}

#[test]
fn magic_armour_lowers_armour_class_or_the_attackers_dice() {
    let chain = || bout(page("hobgoblin"), fighter(&[plus("chain", 1), plus("shield", 1)]));
    assert_eq!(chain().needs(&[]), 16);
    assert_eq!(chain().ruled(&[Ruling::ArmourLowersDice]).needs(&[]), 15);
    let plate = |attacker| bout(attacker, fighter(&[plus("plate", 2), plus("shield", 3)]));
    assert_eq!(plate(sized("10", man(&[]))).needs(&[]), 14);
    assert_eq!(plate(page("hobgoblin")).ruled(&[Ruling::ArmourLowersDice]).needs(&[]), 17);
    assert_eq!(plate(sized("10", man(&[]))).ruled(&[Ruling::ArmourLowersDice]).needs(&[]), 12);
}

#[test]
fn a_magic_shield_better_than_the_armour_counts_one_blow_in_three() {
    let fight = |armour, shield| {
        bout(sized("10", man(&[])), fighter(&[plus("plate", armour), plus("shield", shield)])).ruled(&LITERAL_ARMOUR)
    };
    assert_eq!([1, 2, 3].map(|third| fight(2, 3).needs(&[third])), [12, 11, 11]);
    assert_eq!(fight(2, 2).needs(&[]), 11);
}

#[test]
fn one_blow_in_ten_finds_a_bare_head_and_three_the_shield() {
    let fight =
        |items: &[Item]| bout(page("hobgoblin"), fighter(items)).ruled(&LITERAL_ARMOUR).ruled(&[Ruling::HeadHits]);
    let bare = fight(&[plus("chain", 0), plus("shield", 1)]);
    assert_eq!([1, 2, 4, 5, 10].map(|place| bare.needs(&[place])), [9, 15, 15, 14, 14]);
    assert_eq!(fight(&[plus("chain", 0), plus("shield", 0), plus("helmet", 0)]).needs(&[]), 14);
}

#[test]
fn a_hit_smashes_a_helm_of_reading_one_time_in_ten() {
    let helm = Item { boon: Some(Boon::Reading), ..plus("helmet", 0) };
    let smashed = |roll| bout(man(&[]), fighter(std::slice::from_ref(&helm))).act(&[20, 1, roll]).log.marks;
    assert_eq!([smashed(10), smashed(11)], [vec![Marked { figure: 1, mark: Mark::HelmSmashed }], vec![]]);
}

#[test]
fn against_normal_men_a_monster_strikes_for_each_die_with_the_plus_on_one() {
    let literal = [Ruling::AttackPerDie, Ruling::SixSidedDamage];
    let plated = || Monster { armour_class: 2, ..man(&[]) };
    // A troll needs 11 against plate and shield, and 8 with its plus.
    assert_eq!(bout(page("troll"), plated()).ruled(&literal).act(&[8, 1, 10, 11, 2, 1, 1, 1]).lost(1), 3);
    bout(page("wraith"), plated()).ruled(&literal).act(&[1, 1, 1, 1]);
    let lord = || character(Class::Fighter, 10, &[plus("plate", 2), plus("shield", 3)]);
    let against_lord = bout(page("troll"), lord()).ruled(&literal).ruled(&[Ruling::ArmourLowersDice]);
    assert_eq!(against_lord.needs(&[]), 15);
    against_lord.clone().act(&[1]).ruled(&[Ruling::AttackPerDieAlways]).act(&[1; 6]);
}

#[test]
fn a_routine_is_greyhawks_or_one_die_of_damage() {
    assert_eq!(bout(page("troll"), man(&[])).act(&[20, 4, 20, 4, 20, 8]).lost(1), 16);
    let blows =
        |id| page(id).routine(Options::new(Preset::Booklets)).iter().map(|blow| blow.damage).collect::<Vec<_>>();
    assert_eq!([blows("troll"), blows("ogre"), blows("hill-giant")], [[d("1d6")], [d("1d6+2")], [d("2d6")]]);
}

#[test]
fn weapons_can_be_matched_against_armour() {
    // Greyhawk's dagger is -3 against plate and shield and +2 against bare skin.
    let fight = |armour_class| bout(fighter(&[plus("dagger", 0)]), Monster { armour_class, ..man(&[]) });
    assert_eq!([2, 9].map(|class| fight(class).ruled(&[Ruling::WeaponAgainstArmour]).needs(&[])), [20, 8]);
}

#[test]
fn a_giants_girdle_lends_a_giants_aim_and_ogre_gauntlets_only_by_the_letter() {
    let wearing = |boon| {
        let wearer = fighter(&[plus("sword", 0), Item { boon: Some(boon), ..plus("other", 0) }]);
        bout(wearer, Monster { armour_class: 2, ..man(&[]) })
    };
    assert_eq!([Boon::GiantStrength, Boon::OgrePower].map(|boon| wearing(boon).needs(&[])), [11, 17]);
    assert_eq!(wearing(Boon::OgrePower).ruled(&[Ruling::LiteralStrengthItems]).needs(&[]), 12);
}

#[test]
fn a_sword_has_its_greater_plus_against_its_own_foe() {
    let sword = || fighter(&[Item { versus: vec![("troll".into(), 3)], ..plus("sword", 1) }]);
    assert_eq!([bout(sword(), page("troll")).needs(&[]), bout(sword(), page("ogre")).needs(&[])], [12, 13]);
    assert_eq!(bout(sword(), page("troll")).act(&[12, 2]).lost(1), 4);
}

#[test]
fn by_the_booklets_a_swords_plus_adds_damage_only_against_its_own_foe() {
    let armed = |kind| fighter(&[Item { versus: vec![("lycanthrope".into(), 2)], ..plus(kind, 1) }]);
    let dice = |kind| armed(kind).weapons(Options::new(Preset::Booklets))[0].damage[0].to_string();
    assert_eq!([dice("sword"), dice("mace")], ["1d6", "1d6+1"]);
    let harm = |foe| bout(armed("sword"), page(foe)).ruled(&[Ruling::SwordsOnlyHit]).act(&[20, 2]).lost(1);
    assert_eq!([harm("ogre"), harm("werewolf")], [2, 4]);
}

#[test]
fn a_sword_against_clerics_knows_one_with_a_sheet() {
    let sword = || fighter(&[Item { versus: vec![("cleric".into(), 3)], ..plus("sword", 1) }]);
    let needs = |class| bout(sword(), character(class, 1, &[])).needs(&[]);
    assert_eq!([needs(Class::Cleric), needs(Class::Thief)], [7, 9]);
}

#[test]
fn a_blow_from_behind_is_at_plus_four_and_multiplied() {
    let stab = |level, totals| {
        let fight = bout(character(Class::Thief, level, &[plus("sword", 0)]), man(&[]));
        fight.step(totals, |melee| _ = melee.obey(0, Order::Backstab, &[])).lost(1)
    };
    assert_eq!([stab(4, &[5]), stab(4, &[6, 3]), stab(5, &[4, 3])], [0, 6, 9]);
}

fn archer(arrows: Item) -> Character {
    fighter(&[plus("short-bow", 0), arrows])
}

#[test]
fn missiles_gain_two_at_short_range_and_one_at_medium() {
    let at = |inches| bout(archer(Item::new("arrows", 20)), man(&[])).with(|state| state.distance = inches);
    assert_eq!([5, 6, 10, 11, 15].map(|inches| at(inches).needs(&[])), [8, 9, 9, 10, 10]);
    at(16).act(&[]);
    bout(archer(Item::new("arrows", 1)), man(&[])).with(|state| state.distance = 5).act(&[1]).act(&[]);
}

#[test]
fn an_archer_draws_a_blade_once_the_sides_close() {
    let mut archer = archer(Item::new("arrows", 20));
    archer.add(Item::new("sword", 1));
    assert!(matches!(&bout(archer, man(&[])).act(&[1]).log.events[0], Event::Blow { weapon, .. } if weapon == "Sword"));
}

#[test]
fn only_the_front_rank_strikes_however_the_side_is_stepped() {
    let corridor = || bout(lot(man(&[]), 2, 5), man(&[])).with(|state| state.front = 3);
    let mut fight = corridor();
    fight.fight.add(Who::Monsters(man(&[]).into()), Side::Party, &[5; 4]);
    fight.clone().step(&[1; 3], |melee| melee.side_acts(Side::Party, None, &[]));
    let first_troop = fight.step(&[1; 2], |melee| melee.side_acts(Side::Party, Some(0), &[]));
    let numbers: Vec<u16> = first_troop.fight.state.figures.iter().map(|figure| figure.number).collect();
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7]);
    first_troop.step(&[1], |melee| melee.side_acts(Side::Party, Some(2), &[]));
}

#[test]
fn characters_may_linger_to_minus_ten() {
    let struck = |damage| {
        let fight = bout(man(&[]), fighter(&[])).ruled(&[Ruling::DeathBelowZero]);
        let after = fight.step(&[], |melee| melee.deal(None, 1, damage, Element::Weapons));
        (after.is(1, Down), after.is(1, Dead))
    };
    assert_eq!([4, 5, 14, 15].map(struck), [(false, false), (true, false), (true, false), (false, true)]);
}

// What a hit brings.

#[test]
fn a_hit_can_paralyse_poison_or_petrify_unless_the_victim_saves() {
    for (ability, needed, condition) in [
        (Power::Paralyse.plain(), 13, Paralysed),
        (Power::ParalyseExceptElves.plain(), 13, Paralysed),
        (Power::Poison.plain(), 12, Dead),
        (Power::Poison.of("2"), 10, Dead),
        (Power::Touch.by(Element::Stone), 14, Stone),
    ] {
        let hit = |save| bout(man(&[ability]), man(&[])).act(&[10, 3, save]);
        assert!(hit(needed - 1).is(1, condition) && !hit(needed).is(1, condition), "{ability}");
        assert_eq!(hit(needed).lost(1), 3);
    }
    assert!(bout(man(&[Power::ParalyseOutright.plain()]), man(&[])).act(&[10, 3]).is(1, Paralysed));
    let elf = Character { race: Race::Elf, ..fighter(&[]) };
    assert!(!bout(man(&[Power::ParalyseExceptElves.plain()]), elf).act(&[10, 3]).is(1, Paralysed));
}

#[test]
fn a_drain_takes_a_level_with_its_hit_points_and_aim() {
    let drained = bout(page("wight"), character(Class::Fighter, 9, &[])).act(&[20]);
    assert_eq!((drained.fight.state.figures[1].drained, drained.fight.state.figures[1].full), (1, 40));
    let hero = bout(character(Class::Fighter, 4, &[]), man(&[]));
    assert_eq!([hero.needs(&[]), hero.with(|state| state.figures[0].drained = 1).needs(&[])], [8, 10]);
    assert!(bout(page("wight"), fighter(&[])).act(&[20]).is(1, Dead));
    assert_eq!(
        bout(page("spectre"), character(Class::Fighter, 9, &[])).act(&[20, 1]).fight.state.figures[1].drained,
        2
    );
}

#[test]
fn it_takes_a_drain_for_each_level_to_kill() {
    let mut fight = bout(page("wight"), character(Class::Fighter, 12, &[]));
    for _ in 0..11 {
        fight = fight.act(&[20]);
    }
    assert!(!fight.is(1, Dead));
    assert!(fight.act(&[20]).is(1, Dead));
}

#[test]
fn a_hug_comes_on_eighteen_and_extra_damage_with_every_hit() {
    let hugger = || bout(man(&[Power::Hug.of("2d8")]), man(&[]));
    assert_eq!([hugger().act(&[17, 1]).lost(1), hugger().act(&[18, 1, 9]).lost(1)], [1, 10]);
    assert_eq!(bout(man(&[Power::Extra.by(Element::Fire).of("1d6")]), man(&[])).act(&[10, 1, 5]).lost(1), 6);
}

#[test]
fn the_swallowed_die_in_six_rounds_unless_the_swallower_falls() {
    let worm = || bout(man(&[Power::Swallow.plain()]), lot(man(&[]), 2, 40));
    assert_eq!(worm().act(&[13, 1]).count(Swallowed), 0);
    let swallowed = worm().act(&[14, 1]);
    assert_eq!(swallowed.clone().step(&[], |melee| melee.deal(None, 0, 40, Element::Weapons)).count(Swallowed), 0);
    let sixth = (0..6).fold(swallowed, |fight, _| fight.next(&[]));
    assert_eq!((sixth.count(Swallowed), sixth.count(Dead)), (1, 0));
    assert_eq!(sixth.next(&[]).count(Dead), 1);
    assert_eq!(bout(man(&[Power::Swallow.plain()]), page("hill-giant")).act(&[20, 1]).count(Swallowed), 0);
}

#[test]
fn what_fastens_on_harms_each_round_without_a_roll_to_hit() {
    let stirge = bout(man(&[Power::BloodDrain.of("1d4")]), man(&[])).act(&[10, 1]).next(&[4]);
    assert_eq!(stirge.act(&[]).next(&[2]).lost(1), 7);
    let snake = bout(man(&[Power::Constrict.of("2d4")]), man(&[])).act(&[10, 1]).next(&[8]);
    assert_eq!(snake.act(&[1]).next(&[2]).lost(1), 11);
}

#[test]
fn rust_ruins_the_armour_that_it_strikes_and_the_weapon_that_strikes_it() {
    for power in [Power::Rust, Power::Corrode] {
        let fight = bout(man(&[power.plain()]), fighter(&[plus("plate", 1)]));
        assert_eq!([fight.needs(&[]), fight.act(&[20, 1]).needs(&[])], [17, 10]);
    }
    assert!(!bout(man(&[Power::Rust.plain()]), fighter(&[plus("leather", 0)])).act(&[20, 1]).is(1, Unarmoured));
    assert_eq!(bout(fighter(&[plus("sword", 2)]), page("rust-monster")).act(&[20, 3]).fight.state.figures[0].ruined, 1);
}

#[test]
fn a_shadow_kills_when_it_has_taken_all_strength() {
    let ninth = (0..9).fold(bout(page("shadow"), character(Class::Fighter, 9, &[])), |fight, _| fight.act(&[20, 1]));
    assert!(!ninth.is(1, Dead));
    assert!(ninth.act(&[20, 1]).is(1, Dead));
}

#[test]
fn rot_and_disease_come_with_a_hit_and_lycanthropy_secretly_with_half_the_hit_points() {
    let caught = |affliction, days| [Marked { figure: 1, mark: Mark::Afflicted { affliction, days } }];
    let hit = |ability, totals| bout(man(&[ability]), character(Class::Fighter, 2, &[])).act(totals);
    assert_eq!(hit(Power::Rot.plain(), &[20, 1]).log.marks, caught(Affliction::Rot, 0));
    assert_eq!(hit(Power::Disease.of("2d4"), &[20, 1, 6]).log.marks, caught(Affliction::Disease, 6));
    let bitten = hit(Power::Lycanthropy.plain(), &[20, 4]);
    assert_eq!(bitten.log.marks, []);
    let log = bitten.act(&[20, 1]).log;
    assert!((2..=24).any(|days| log.marks == caught(Affliction::Lycanthropy, days)));
    assert!(matches!(&log.events[..], [blow, curse] if !blow.is_secret() && curse.is_secret()));
    assert_eq!(ironspike::narration::combat::sentence(&log.events[1]), "Aldra is badly mauled.");
}

// Breath, gazes and missiles.

#[test]
fn a_dragon_breathes_its_full_hit_points_on_seven_three_times_a_day() {
    let dragon =
        || bout(lot(page("red-dragon"), 1, 66), lot(man(&[]), 2, 900)).with(|state| state.figures[0].hit_points = 5);
    dragon().act(&[6, 1, 1, 1]);
    let breathed = dragon().act(&[7, 14, 15]);
    assert_eq!(breathed.lost(1) + breathed.lost(2), 66 + 33);
    breathed.act(&[7, 1, 1]).act(&[7, 1, 1]).act(&[1, 1, 1]);
}

#[test]
fn lesser_breaths_go_by_dice_hit_dice_or_heads() {
    let fire = |power: Power| power.by(Element::Fire);
    assert_eq!(bout(man(&[fire(Power::BreathDice).of("3d6")]), man(&[])).act(&[7, 18, 1]).lost(1), 18);
    assert_eq!(bout(sized("5", man(&[fire(Power::BreathPerDie)])), man(&[])).act(&[7, 30, 15]).lost(1), 15);
    let two_heads = lot(man(&[fire(Power::BreathPerHead).of("6")]), 1, 12);
    let burnt = bout(two_heads, lot(man(&[]), 4, 6)).act(&[7, 1, 1]);
    assert_eq!(burnt.count(Dead), 2);
    let hard = || bout(man(&[Power::Breath.by(Element::Sleep), Power::BreathPenalty.of("-3")]), man(&[]));
    assert!(hard().act(&[7, 17]).is(1, Asleep) && !hard().act(&[7, 18]).is(1, Asleep));
}

#[test]
fn a_gaze_an_aura_dread_and_flame_come_as_well_as_blows() {
    let two = |ability| bout(man(&[ability]), lot(man(&[]), 2, 40));
    assert_eq!(two(Power::Gaze.by(Element::Stone)).act(&[13, 1]).count(Stone), 1);
    assert_eq!(two(Power::Gaze.by(Element::Charm).of("-2")).act(&[17, 1]).count(Charmed), 1);
    assert_eq!(two(Power::Aura.by(Element::Fear)).act(&[15, 16, 1]).next(&[]).act(&[1]).count(Fled), 1);
    assert_eq!(two(Power::Dread.of("5")).act(&[]).count(Fled), 2);
    assert_eq!(bout(man(&[Power::Dread.of("5")]), character(Class::Fighter, 5, &[])).act(&[1]).count(Fled), 0);
    let balrog = || bout(man(&[Power::Immolate.of("3d6")]), man(&[]));
    assert_eq!([balrog().act(&[6, 1]).lost(1), balrog().act(&[7, 10, 18, 1]).lost(1)], [0, 18]);
}

#[test]
fn a_manticora_has_four_volleys_of_six_spikes() {
    let far = bout(page("manticora"), Monster { armour_class: -5, ..man(&[]) }).with(|state| state.distance = 18);
    (0..4).fold(far, |fight, _| fight.act(&[1; 6])).act(&[]);
}

#[test]
fn rocks_carry_twenty_inches_and_arrows_fifteen() {
    for (ability, range) in [(Power::Rocks.of("2d6"), 20), (Power::Shoots.of("1d6"), 15)] {
        let at = |inches| bout(man(&[ability]), man(&[])).with(|state| state.distance = inches);
        assert_eq!([at(range).act(&[10, 5]).lost(1), at(range + 1).act(&[]).lost(1)], [5, 0]);
    }
}

#[test]
fn a_slugs_first_spit_hits_one_time_in_ten_and_then_half_at_sixty_feet() {
    let slug = || bout(page("giant-slug"), man(&[])).with(|state| state.distance = 6);
    assert_eq!(slug().act(&[10, 7]).lost(1), 7);
    assert_eq!(slug().act(&[11]).act(&[51]).act(&[50, 3]).lost(1), 3);
}

#[test]
fn a_beholder_is_struck_in_body_eye_or_stalk() {
    let fight = bout(man(&[]), page("beholder"));
    assert_eq!([75, 76, 86, 96].map(|place| fight.needs(&[place])), [19, 12, 17, 12]);
    let stalk = fight.act(&[86, 20, 6]).act(&[86, 20, 4]);
    assert_eq!((stalk.lost(1), stalk.fight.state.figures[1].ruined.count_ones()), (0, 1));
    let rays = bout(page("beholder"), lot(man(&[]), 9, 40))
        .run(&mut Scripted::new(&[3]), |melee| _ = melee.obey(0, Order::Act, &[]));
    assert_eq!(rays.incidents().iter().filter(|what| matches!(what, Incident::Eye(_))).count(), 3);
}

#[test]
fn a_hydra_bites_with_each_living_head_as_a_fighter_of_all_its_heads() {
    assert_eq!(sized("6", page("hydra")).hit_point_dice(Options::default()), Roll::flat(36));
    let hydra = |left| {
        let fight = bout(lot(sized("10", page("hydra")), 1, 60), Monster { armour_class: 2, ..man(&[]) });
        fight.with(|state| state.figures[0].hit_points = left)
    };
    hydra(55).act(&[1; 10]);
    hydra(54).act(&[1; 9]);
    assert_eq!([hydra(6).needs(&[]), hydra(6).act(&[10, 8]).lost(1).into()], [10, 8]);
}

#[test]
fn the_1974_wyvern_stings_two_times_in_three() {
    let wyvern = |totals| bout(page("wyvern"), man(&[])).ruled(&[Ruling::SixSidedDamage]).act(totals).is(1, Dead);
    assert_eq!([wyvern(&[4, 20, 1, 1]), wyvern(&[5, 20, 1])], [true, false]);
}

#[test]
fn a_monster_that_casts_uses_its_highest_useful_spell() {
    for ability in [Power::MagicUser.of("5"), Power::Cleric.of("5")] {
        let after =
            bout(man(&[ability]), man(&[])).run(&mut Seeded::new(1), |melee| _ = melee.obey(0, Order::Act, &[]));
        assert!(
            matches!(after.log.events[0], Event::Incident { what: Incident::Casts(_), .. }),
            "{:?}",
            after.log.events
        );
    }
    let spells = vec![spell("Sleep").named(), spell("Fire Ball").named(), spell("Knock").named()];
    let caster = bout(Monster { spells, ..man(&[]) }, man(&[])).act(&[6, 1]);
    assert!(caster.act(&[2]).is(1, Asleep));
}

// Being hard to kill.

#[test]
fn a_troll_regenerates_from_the_third_round_and_rises_at_six() {
    let hurt = bout(man(&[]), page("troll")).step(&[], |melee| melee.deal(None, 1, 10, Element::Weapons));
    let third = hurt.next(&[]).next(&[]).next(&[]);
    assert_eq!([third.lost(1), third.clone().next(&[]).lost(1)], [10, 7]);
    let down = third.step(&[], |melee| melee.deal(None, 1, 50, Element::Weapons));
    assert!(down.clone().step(&[], |melee| melee.deal(None, 1, 1, Element::Fire)).is(1, Dead));
    let stirring = down.step(&[], |melee| melee.next_round());
    assert!(stirring.is(1, Down) && stirring.lost(1) == 37);
    let risen = stirring.next(&[]).next(&[]);
    assert!(!risen.is(1, Down) && risen.lost(1) == 34);
}

#[test]
fn a_vampire_regenerates_at_once_and_turns_to_mist() {
    let hurt =
        |damage| bout(man(&[]), page("vampire")).step(&[], |melee| melee.deal(None, 1, damage, Element::Weapons));
    assert_eq!(hurt(10).next(&[]).lost(1), 7);
    assert!(hurt(40).is(1, Misted) && !hurt(40).is(1, Dead));
}

#[test]
fn some_hides_need_silver_or_magic() {
    let harms = |weapon: Item, foe: Monster, rulings: &[Ruling]| {
        let fight = bout(fighter(&[weapon]), foe).ruled(rulings);
        fight.run(&mut Scripted::new(&[20]), |melee| _ = melee.obey(0, Order::Strike(Some(0)), &[])).lost(1) > 0
    };
    let silver = Item { name: "Silver dagger".into(), ..plus("dagger", 0) };
    let weapons = [plus("sword", 0), silver, plus("sword", 1), plus("sword", 2)];
    for (id, least) in [("werewolf", 1), ("gargoyle", 2), ("spectre", 2), ("stone-golem", 3), ("air-elemental", 3)] {
        assert_eq!(weapons.iter().position(|weapon| harms(weapon.clone(), page(id), &[])), Some(least), "{id}");
    }
    assert!(harms(plus("sword", 1), page("air-elemental"), &[Ruling::SixSidedDamage]));
    let waived = |id| page(id).ruled(Options::default().with(Ruling::NoImmunities, true));
    assert_eq!(
        ["werewolf", "gargoyle", "spectre"].map(|id| harms(plus("sword", 0), waived(id), &[])),
        [true, true, false]
    );
    let clubbed = |hit_dice| bout(sized(hit_dice, man(&[])), page("air-elemental")).act(&[20, 3]).lost(1);
    assert_eq!([clubbed("3"), clubbed("4")], [0, 3]);
}

#[test]
fn only_silver_and_magic_arrows_harm_wights_and_wraiths() {
    let shot = |arrows, id, totals| {
        let fight = bout(archer(arrows), page(id)).with(|state| state.distance = 5);
        fight.step(totals, |melee| _ = melee.obey(0, Order::Strike(Some(0)), &[])).lost(1)
    };
    let [plain, silver, magic] = [plus("arrows", 0), plus("silver-arrow", 0), plus("arrows", 1)];
    assert_eq!([plain.clone(), silver.clone(), magic.clone()].map(|arrow| shot(arrow, "wight", &[20, 4])), [0, 4, 8]);
    assert_eq!(
        [shot(plain, "wraith", &[20, 4]), shot(silver, "wraith", &[20, 6, 3]), shot(magic, "wraith", &[20, 2, 6])],
        [0, 3, 6]
    );
}

#[test]
fn an_element_may_be_ignored_halved_felt_more_or_turned_to_use() {
    let burnt = |ability| {
        let fight = bout(man(&[]), man(&[ability])).with(|state| state.figures[1].hit_points = 20);
        fight.step(&[], |melee| melee.suffer(0, 1, Element::Fire, 9, None))
    };
    let fire = |power: Power| power.by(Element::Fire);
    let abilities = [fire(Power::Immune), fire(Power::Resists), fire(Power::Vulnerable).of("1"), fire(Power::HealedBy)];
    assert_eq!(abilities.map(|ability| burnt(ability).lost(1) - 20), [0, 4, 10, -9]);
    assert!(burnt(fire(Power::SlowedBy)).is(1, Slowed));
    let halves = burnt(fire(Power::Splits)).fight.state.figures;
    assert_eq!(
        halves[1..].iter().map(|half| (half.hit_points, half.offshoot)).collect::<Vec<_>>(),
        [(10, false), (10, true)]
    );
    let mummy = |damage| bout(fighter(&[plus("sword", 1)]), page("mummy")).act(&[20, damage]).lost(1);
    assert_eq!([mummy(2), mummy(7)], [1, 3]);
}

#[test]
fn a_balrog_resists_three_spells_in_four_less_a_twentieth_a_level() {
    let dart = |level, totals| bout(man(&[]), page("balrog")).cast(&spell("Magic Missile"), level, totals).lost(1);
    assert_eq!([dart(12, &[10, 70]), dart(12, &[10, 71]), dart(6, &[10]), dart(26, &[22])], [0, 10, 0, 22]);
}

#[test]
fn some_monsters_save_or_attack_as_characters_do() {
    let saves = |id| {
        let profile = Profile::of_monster(&page(id), &[], Options::default());
        profile.save(&Figure::default(), Save::Spells)
    };
    // An ogre as a hero; a doppleganger as a lord of 10; a unicorn as a wizard; a displacer beast as 12th, at +2.
    assert_eq!(["ogre", "doppleganger", "unicorn", "displacer-beast"].map(saves), [14, 10, 8, 8]);
    assert_eq!(bout(page("stirge"), man(&[])).needs(&[]), 8);
}

#[test]
fn powers_and_conditions_move_the_roll_to_hit() {
    let needs = |own: &[Ability], theirs: &[Ability]| bout(man(own), man(theirs)).needs(&[]);
    assert_eq!([needs(&[], &[Power::Displaced.plain()]), needs(&[], &[Power::Invisible.plain()])], [12, 14]);
    assert_eq!([needs(&[Power::HitBonus.of("1")], &[]), needs(&[Power::Berserk.plain()], &[])], [9, 8]);
    assert_eq!(bout(man(&[Power::Berserk.plain()]), sized("2", man(&[]))).needs(&[]), 10);
    let orc = bout(page("orc"), man(&[]));
    assert_eq!([orc.needs(&[]), orc.with(|state| state.daylight = true).needs(&[])], [10, 11]);
    let under = |index, condition| bout(man(&[]), man(&[])).under(index, condition).needs(&[]);
    assert_eq!([Blessed, Baned].map(|condition| under(0, condition)), [9, 11]);
    assert_eq!([Dozing, Protected, Invisible, Shielded].map(|condition| under(1, condition)), [8, 11, 14, 15]);
    let dealt = |condition| bout(man(&[]), man(&[])).under(0, condition).act(&[10, 5]).lost(1);
    assert_eq!([Doubled, Tripled, Halved].map(dealt), [10, 15, 2]);
}

#[test]
fn blinking_and_phasing_creatures_cannot_always_be_struck() {
    let blink = |roll| bout(man(&[]), page("blink-dog")).step(&[6, 1, roll], |melee| melee.next_round());
    blink(5).act(&[]);
    blink(6).act(&[1]);
    bout(man(&[]), page("phase-spider")).act(&[]).with(|state| state.first = Some(Side::Foes)).act(&[1]);
}

#[test]
fn dwarves_take_half_damage_from_ogres_and_giants() {
    let dwarf = || Character { race: Race::Dwarf, ..character(Class::Fighter, 6, &[]) };
    assert_eq!(["ogre", "hill-giant"].map(|id| bout(page(id), dwarf()).act(&[20, 9]).lost(1)), [4, 4]);
    assert_eq!(bout(man(&[Power::Clumsy.plain()]), page("dwarf")).act(&[20, 6]).lost(1), 3);
    assert_eq!(bout(man(&[]), dwarf()).act(&[20, 6]).lost(1), 6);
}

#[test]
fn a_dragon_yields_on_its_share_of_subdual_points_rounded() {
    let struck = |fight: Bout, damage| fight.step(&[], |melee| melee.deal(Some(0), 1, damage, Element::Weapons));
    let first = struck(bout(man(&[]), lot(page("red-dragon"), 1, 66)).with(|state| state.subduing = true), 11);
    assert_eq!(first.lost(1), 0);
    assert!(first.clone().step(&[17], |melee| melee.next_round()).is(1, Subdued));
    let second = struck(first.next(&[18]), 12);
    assert!(second.clone().step(&[35], |melee| melee.next_round()).is(1, Subdued));
    assert!(!second.next(&[36]).is(1, Subdued));
}

#[test]
fn at_most_eight_strike_to_subdue() {
    let fight = bout(lot(man(&[]), 12, 5), page("red-dragon")).with(|state| state.subduing = true);
    fight.step(&[1; 8], |melee| melee.side_acts(Side::Party, None, &[]));
}

// Turning and morale.

#[test]
fn a_cleric_turns_or_dispels_2d6_undead() {
    let turn = |level, id, totals| bout(character(Class::Cleric, level, &[]), lot(page(id), 9, 3)).act(totals);
    assert_eq!([turn(1, "skeleton", &[6]).count(Fled), turn(1, "skeleton", &[7, 5]).count(Fled)], [0, 5]);
    assert_eq!([turn(2, "skeleton", &[4]).count(Fled), turn(4, "skeleton", &[4]).count(Dead)], [4, 4]);
    assert_eq!(turn(1, "wight", &[1]).count(Fled), 0);
    let evil = Character { alignment: Alignment::Chaos, ..character(Class::Cleric, 4, &[]) };
    assert_eq!(bout(evil, page("skeleton")).act(&[1]).count(Dead), 0);
}

#[test]
fn a_patriarch_can_turn_everything_that_has_a_row() {
    let undead: Vec<_> = bestiary::all().iter().filter(|monster| monster.ability(Power::Turned).is_some()).collect();
    assert!(undead.iter().filter(|monster| monster.id.starts_with("adnd-")).count() >= 8);
    for monster in undead {
        let fight = bout(character(Class::Cleric, 8, &[]), monster.clone());
        let after = fight.run(&mut Scripted::new(&[12]), |melee| assert!(melee.obey(0, Order::Turn, &[])));
        assert!(after.is(1, Fled) || after.is(1, Dead), "{}", monster.id);
    }
}

#[test]
fn morale_holds_on_six_with_each_creatures_modifier() {
    let check = |fight: Bout, totals| fight.step(totals, |melee| _ = melee.check_morale(Side::Foes));
    let flees = |abilities: &[Ability], totals| check(bout(man(&[]), man(abilities)), totals).is(1, Fled);
    assert_eq!([flees(&[], &[6]), flees(&[], &[5])], [false, true]);
    assert_eq!([flees(&[Power::Morale.of("2")], &[4]), flees(&[Power::Fearless.plain()], &[])], [false, false]);
    assert!(check(bout(man(&[]), man(&[])).ruled(&[Ruling::ShakyMorale]), &[6]).is(1, Fled));
    assert!(check(bout(man(&[]), page("orc")).with(|state| state.daylight = true), &[6]).is(1, Fled));
    assert!(check(bout(man(&[]), Monster { mind: Mind::Intelligent, ..man(&[]) }), &[3]).is(1, Surrendered));
    let besieged = |besiegers| bout(lot(man(&[]), besiegers, 5), man(&[Power::Steadfast.of("3")]));
    assert_eq!([check(besieged(2), &[]).count(Fled), check(besieged(3), &[5]).count(Fled)], [0, 1]);
}

#[test]
fn morale_is_checked_once_at_a_third_lost_and_once_at_two_thirds() {
    let kill = |fight: Bout, index| fight.step(&[], |melee| melee.deal(None, index, 9, Element::Weapons));
    let fight = Bout { options: Options::default(), ..bout(man(&[]), lot(man(&[]), 6, 5)) };
    let third = kill(kill(fight, 1).next(&[]), 2).next(&[12]).next(&[]);
    kill(kill(third, 3).next(&[]), 4).next(&[12]);
}

// Spells.

#[test]
fn magic_missile_gains_two_darts_every_five_levels() {
    for (level, most) in [(1, 7), (5, 7), (6, 21), (11, 35)] {
        assert_eq!(bout(man(&[]), man(&[])).cast(&spell("Magic Missile"), level, &[most]).lost(1), most as i16);
    }
}

#[test]
fn blasts_are_halved_by_a_save_and_storms_and_wounds_are_not() {
    let total = |spell: Spell, totals| {
        let after = bout(man(&[]), lot(man(&[]), 2, 99)).cast(&spell, 6, totals);
        after.lost(1) + after.lost(2)
    };
    assert_eq!(total(spell("Fire Ball"), &[35, 15, 16]), 35 + 17);
    assert_eq!(total(spell("Meteor Swarm"), &[60, 15, 16]), 60 + 30);
    assert_eq!(total(spell("Ice Storm"), &[30]), 60);
    assert_eq!(total(spell("Cure Light Wounds").reversed().unwrap(), &[7]), 7);
    assert_eq!(bout(man(&[]), lot(man(&[]), 20, 1)).cast(&spell("Ice Storm"), 7, &[3]).count(Dead), GROUP);
}

#[test]
fn a_cure_heals_no_more_than_was_lost() {
    let healed = |lost: i16| {
        bout(man(&[]), man(&[]))
            .with(|state| state.figures[0].hit_points -= lost)
            .cast(&spell("Cure Light Wounds"), 2, &[7])
            .lost(0)
    };
    assert_eq!([healed(30), healed(3)], [23, 0]);
}

#[test]
fn sleep_takes_fewer_of_larger_creatures_and_no_undead() {
    let asleep = |id, totals| bout(man(&[]), lot(page(id), 20, 4)).cast(&spell("Sleep"), 1, totals).count(Asleep);
    assert_eq!([asleep("hobgoblin", &[16]), asleep("gnoll", &[2]), asleep("ogre", &[1])], [16, 2, 1]);
    assert_eq!([asleep("troll", &[]), asleep("skeleton", &[])], [0, 0]);
}

#[test]
fn a_hold_takes_1d4_or_one_at_minus_two_and_by_the_letter_charms() {
    let crowd = |id| bout(man(&[]), lot(page(id), 6, 4));
    assert_eq!(crowd("orc").cast(&spell("Hold Person"), 5, &[3, 15, 16, 15]).count(Held), 2);
    assert_eq!(crowd("ogre").cast(&spell("Hold Person"), 5, &[]).count(Held), 0);
    assert_eq!(crowd("ogre").cast(&spell("Hold Monster"), 9, &[4, 1, 1, 1, 1]).count(Held), 4);
    let alone = |fight: Bout, save| fight.step(&[save], |melee| melee.resolve(0, &spell("Hold Person"), 5, &[1]));
    assert_eq!([17, 18].map(|save| alone(crowd("orc"), save).count(Held)), [1, 0]);
    // Six turns and one for each level, at ten rounds a turn, from the first round.
    assert_eq!(alone(crowd("orc"), 1).fight.state.timers, [Expiry { figure: 1, condition: Held, last_round: 111 }]);
    let charmed = alone(crowd("orc").ruled(&[Ruling::HoldCharms]), 1);
    assert_eq!(charmed.fight.state.figures[1].fights_for(), Side::Party);
}

#[test]
fn a_charm_takes_one_person_one_monster_or_3d6_weak_ones() {
    let charmed =
        |name, id, totals: &[i32]| bout(man(&[]), lot(page(id), 6, 4)).cast(&spell(name), 7, totals).count(Charmed);
    assert_eq!([charmed("Charm Person", "orc", &[15]), charmed("Charm Person", "orc", &[16])], [1, 0]);
    assert_eq!([charmed("Charm Person", "ogre", &[]), charmed("Charm Monster", "ogre", &[1])], [0, 1]);
    assert_eq!([charmed("Charm Monster", "wolf", &[3, 1, 1, 1]), charmed("Charm Monster", "ghoul", &[])], [3, 0]);
}

#[test]
fn killing_spells_each_have_their_limit() {
    let after = |name, hit_dice, hit_points, totals: &[i32]| {
        bout(man(&[]), lot(sized(hit_dice, man(&[])), 6, hit_points)).cast(&spell(name), 18, totals)
    };
    assert_eq!(
        [after("Death Spell", "6+3", 9, &[5]), after("Death Spell", "7", 9, &[])].map(|fight| fight.count(Dead)),
        [5, 0]
    );
    assert_eq!(["4+1", "5"].map(|hit_dice| after("Cloudkill", hit_dice, 9, &[]).count(Dead)), [6, 0]);
    assert_eq!([50, 51].map(|hit_points| after("Power Word, Kill", "9", hit_points, &[]).count(Dead)), [1, 0]);
    assert_eq!([70, 71].map(|hit_points| after("Power Word, Stun", "9", hit_points, &[]).count(Held)), [1, 0]);
    assert_eq!([11, 12].map(|save| after("Disintegrate", "1", 9, &[save]).count(Dead)), [1, 0]);
    assert_eq!(after("Fear", "1", 9, &[1, 1, 15, 16, 20, 20]).count(Fled), 3);
}

#[test]
fn confusion_takes_2d6_and_one_more_for_each_level_over_eight() {
    let confused = |level, count: usize| {
        let totals = [vec![count as i32], vec![1; count]].concat();
        bout(man(&[]), lot(man(&[]), 20, 4)).cast(&spell("Confusion"), level, &totals).count(Confused)
    };
    assert_eq!([confused(7, 2), confused(8, 12), confused(11, 15)], [2, 12, 15]);
    let whim = |totals| bout(man(&[]), man(&[])).under(0, Confused).act(totals).lost(1);
    assert_eq!([whim(&[5, 10, 3]), whim(&[6]), whim(&[12])], [3, 0, 0]);
}

#[test]
fn wards_and_blessings_fall_on_the_caster_or_on_every_friend() {
    for (name, condition, count) in [
        ("Bless", Blessed, 3),
        ("Haste", Hasted, 3),
        ("Protection from Evil, 10 ft radius", Protected, 3),
        ("Protection from Evil", Protected, 1),
        ("Shield", Shielded, 1),
        ("Invisibility", Invisible, 1),
    ] {
        let after = bout(lot(man(&[]), 3, 5), man(&[])).cast(&spell(name), 9, &[]);
        assert!(after.count(condition) == count && after.is(0, condition), "{name}");
    }
    bout(man(&[]), man(&[])).under(0, Protected).step(&[15], |melee| assert!(melee.saves(0, Save::Spells, 0)));
    assert!(!bout(man(&[]), man(&[])).under(0, Invisible).act(&[1]).is(0, Invisible));
}

#[test]
fn slow_and_bane_take_hold_whatever_else_has_befallen_the_foe() {
    let surprised = || bout(man(&[]), man(&[])).under(1, Surprised);
    assert!(surprised().cast(&spell("Slow"), 5, &[]).is(1, Slowed));
    assert!(surprised().cast(&spell("Bless").reversed().unwrap(), 5, &[]).is(1, Baned));
}

#[test]
fn haste_doubles_blows_and_slowness_halves_them() {
    bout(man(&[]), man(&[])).under(0, Hasted).act(&[1, 1]);
    bout(man(&[]), man(&[])).under(0, Slowed).act(&[]).next(&[]).act(&[1]);
}

#[test]
fn other_spells_are_left_to_the_referee() {
    for name in ["Knock", "Light"] {
        let after = bout(man(&[]), man(&[])).cast(&spell(name), 3, &[]);
        assert_eq!(after.incidents(), [Incident::NeedsJudging(spell(name).summary.into())]);
        assert!(after.log.events[0].is_secret());
    }
}

// Rounds.

#[test]
fn the_higher_die_strikes_first_and_on_a_tie_the_fallen_still_strike() {
    // Each kills with any blow but a natural miss, which a bonus of 20 rules out.
    let killer = || lot(man(&[Power::HitBonus.of("20")]), 1, 1);
    let (dice, mut outcomes) = (&mut Seeded::new(3), [0; 3]);
    for _ in 0..6000 {
        let after = bout(killer(), killer()).with(|state| state.round = 0).run(dice, |melee| melee.finish_round());
        let first = after.fight.state.first;
        assert_eq!([after.is(0, Dead), after.is(1, Dead)], [first != Some(Side::Party), first != Some(Side::Foes)]);
        assert_eq!(after.count(LastBlow), 0);
        outcomes[first.map_or(2, |side| side as usize)] += 1;
    }
    // 15, 15 and 6 throws in 36.
    assert!(outcomes.iter().zip([2500, 2500, 1000]).all(|(seen, expected): (&i32, i32)| (seen - expected).abs() < 130));
}

#[test]
fn whoever_the_referee_puts_out_on_a_tied_round_has_no_last_blow() {
    let tied = || bout(man(&[]), lot(man(&[]), 2, 5)).with(|state| state.first = None);
    let foes_act = |fight: Bout, totals| fight.step(totals, |melee| melee.side_acts(Side::Foes, None, &[]));
    foes_act(tied().step(&[], |melee| melee.deal(Some(0), 1, 5, Element::Weapons)), &[1, 1]);
    foes_act(tied().step(&[], |melee| melee.decree(1, Fled)), &[1]);
}

#[test]
fn nothing_that_falls_as_a_tied_round_ends_strikes_in_the_next() {
    let fight = bout(man(&[Power::BloodDrain.of("4")]), lot(man(&[]), 2, 5)).with(|state| state.first = None);
    let after = fight.act(&[10, 1]).next(&[]);
    assert_eq!((after.count(Dead), after.count(LastBlow)), (1, 0));
}

#[test]
fn the_surprised_lose_one_round() {
    let round = |fight: Bout, totals| fight.step(totals, |melee| melee.finish_round());
    round(round(bout(man(&[]), man(&[])).under(1, Surprised), &[1, 6, 1]), &[1, 1, 6, 1]);
}

// Whole fights.

fn forecast_bare(sides: [(&Monster, usize); 2], fights: u32) -> Forecast {
    let (fight, options) = Fight::bare(sides);
    let question = Question { fight, sheets: Vec::new(), spells: Vec::new(), options, fresh: true };
    Forecaster::new(question).run(fights, &mut Seeded::new(7)).clone()
}

#[test]
fn four_orcs_beat_an_ogre_as_often_as_an_independent_model_says() {
    let forecast = forecast_bare([(&page("orc"), 4), (&page("ogre"), 1)], 200_000);
    let wins = forecast.share(forecast.clean + forecast.costly);
    assert!((wins - 0.644).abs() < 0.005, "{wins}");
}

/// A duellist's d6 of hit points and their plus, the d20 roll that it needs, and its plus to 1d6 of damage.
type Duellist = (usize, i32, i32, usize);

/// The exact chance that the first duellist is left standing alone, by recursion on both sides' hit points.
fn exact_duel(duellists: [Duellist; 2]) -> f64 {
    let hit_points = duellists.map(|(dice, plus, ..)| {
        let mut totals = vec![plus];
        (0..dice)
            .for_each(|_| totals = totals.iter().flat_map(|total| (1..=6).map(move |face| total + face)).collect());
        totals.into_iter().map(|total| total.max(1) as usize).collect::<Vec<_>>()
    });
    let [ours, theirs] = duellists.map(|(.., needs, plus)| {
        let hit = f64::from(21 - needs) / 20.0;
        (1..=6).map(|face| (face + plus, hit / 6.0)).chain([(0, 1.0 - hit)]).collect::<Vec<_>>()
    });
    let mut wins = [[0.0; 41]; 41];
    for (own, other) in (1..=40).flat_map(|own| (1..=40).map(move |other| (own, other))) {
        let (mut sum, mut idle) = (0.0, 0.0);
        for (&(dealt, one), &(taken, two)) in ours.iter().flat_map(|blow| theirs.iter().map(move |back| (blow, back))) {
            match (dealt >= other, taken >= own) {
                _ if dealt + taken == 0 => idle = one * two,
                // When both blows would kill, only winning the initiative outright will do.
                (true, true) => sum += one * two * 15.0 / 36.0,
                (true, false) => sum += one * two,
                (false, true) => {}
                (false, false) => sum += one * two * wins[own - taken][other - dealt],
            }
        }
        wins[own][other] = sum / (1.0 - idle);
    }
    let pairs = hit_points[0].iter().flat_map(|&own| hit_points[1].iter().map(move |&other| (own, other)));
    pairs.map(|(own, other)| wins[own][other]).sum::<f64>() / (hit_points[0].len() * hit_points[1].len()) as f64
}

#[test]
fn duels_come_out_as_an_exact_calculation_says() {
    for (ids, duellists) in [
        (["orc", "orc"], [(1, 0, 13, 0), (1, 0, 13, 0)]),
        (["goblin", "hobgoblin"], [(1, -1, 14, 0), (1, 1, 12, 0)]),
        (["gnoll", "ogre"], [(2, 0, 12, 0), (4, 1, 9, 2)]),
        (["ogre", "wraith"], [(4, 1, 11, 2), (4, 0, 10, 0)]),
    ] {
        let forecast = forecast_bare([(&page(ids[0]), 1), (&page(ids[1]), 1)], 200_000);
        let (wins, exact) = (forecast.share(forecast.clean), exact_duel(duellists));
        assert!((wins - exact).abs() < 0.004, "{ids:?}: {wins} against {exact}");
    }
}

fn party(level: u8, options: Options, dice: &mut dyn Dice) -> Vec<Character> {
    let classes = [Class::Fighter, Class::Fighter, Class::Cleric, Class::MagicUser];
    let member = |(id, class): (usize, Class)| Character {
        id: id.to_string(),
        ..quick(Wanted { class: Some(class), level, ..Wanted::default() }, options, dice)
    };
    classes.into_iter().enumerate().map(member).collect()
}

/// A party against three of a monster, as the encounter rules bring them.
fn against(id: &str, sheets: &[Character], options: Options, dice: &mut dyn Dice) -> Question {
    let request = Request { source: Source::Monster(id.into(), Some(3), Some(false)), party: 4, ..Request::default() };
    let mut fight = Fight::of_party(sheets);
    fight.meet(&request.roll(&World::printed(options), dice).unwrap(), Side::Foes);
    Question { fight, sheets: sheets.to_vec(), spells: Vec::new(), options, fresh: false }
}

#[test]
fn every_monster_can_be_fought_to_an_end_under_every_preset() {
    let dice = &mut Seeded::new(11);
    let everything = Ruling::ALL.iter().fold(Options::default(), |options, &ruling| options.with(ruling, true));
    for options in Preset::ALL.iter().copied().map(Options::new).chain([everything]) {
        for sheets in [1, 6, 18].map(|level| party(level, options, dice)) {
            for monster in bestiary::all() {
                let forecast = Forecaster::new(against(&monster.id, &sheets, options, dice)).run(10, dice).clone();
                assert_eq!(forecast.clean + forecast.costly + forecast.stand_offs + forecast.defeats(), 10);
                assert!((1.0..=f64::from(MOST_ROUNDS + 1)).contains(&forecast.mean_rounds()), "{}", monster.id);
            }
        }
    }
}

#[test]
fn a_fight_saved_and_logged_at_every_step_is_the_fight_that_a_forecast_plays() {
    let dice = &mut Seeded::new(12);
    for (seed, monster) in (0..).zip(bestiary::all().iter().cycle().take(3 * bestiary::all().len())) {
        let options = Options::new(Preset::ALL[dice.index(3)]).with(Ruling::DeathBelowZero, seed % 5 == 0);
        let sheets = party([2, 7, 12][dice.index(3)], options, dice);
        let mut fight = against(&monster.id, &sheets, options, dice).fight;
        (fight.state.subduing, fight.state.front) = (seed % 2 == 0, if seed % 7 == 0 { 2 } else { 0 });
        let profiles =
            fight.muster(&|id| sheets.iter().find(|sheet| sheet.id == id).cloned().map(Into::into), &[], options);

        let (quiet, logged) = (&mut Seeded::new(seed), &mut Seeded::new(seed));
        let mut forecast = Melee::new(&fight.state, &profiles, options, quiet, None);
        forecast.fight_on();

        let mut step = |state: State, step: &dyn Fn(&mut Melee<Seeded>)| {
            let saved: State = serde_json::from_str(&serde_json::to_string(&state).unwrap()).unwrap();
            let mut melee = Melee::new(&saved, &profiles, options, logged, Some(Log::default()));
            step(&mut melee);
            melee.state
        };
        let mut state = step(fight.state.clone(), &|melee| melee.next_round());
        while !state.paused && state.round <= MOST_ROUNDS {
            let first = state.first.unwrap_or(Side::Party);
            state = step(state, &|melee| melee.side_acts(first, None, &[]));
            state = step(state, &|melee| melee.side_acts(first.other(), None, &[]));
            state = step(state, &|melee| melee.next_round());
        }
        assert_eq!(state, forecast.state, "{} with seed {seed}", monster.id);
    }
}

#[test]
fn every_kind_of_survey_finishes_with_all_its_fights() {
    let (options, dice) = (Options::default(), &mut Seeded::new(13));
    let sheets = party(3, options, dice);
    let met = against("orc", &sheets, options, dice);
    let alone = Question { fight: Fight::of_party(&sheets), ..met.clone() };
    let finish = |question: &Question, subject| {
        let findings = Survey::run(question.clone(), subject);
        assert_eq!(findings.progress, 100);
        findings
    };
    for fights in [0, 1, 285, 286, 1000] {
        assert_eq!(finish(&met, Subject::Fight(fights)).overall.fights, fights);
    }
    let chart = finish(&alone, Subject::Numbers(page("orc").into()));
    let (numbers, chart): (Vec<_>, Vec<_>) = chart.by_number().unzip();
    assert_eq!(numbers, NUMBERS);
    assert!(chart[0].risk() < 0.05 && chart[11].risk() > chart[5].risk());
    let request = Request { site: Site::Dungeon(2), party: 4, ..Request::default() };
    let level = finish(&alone, Subject::Site { request, monsters: Vec::new(), tables: Vec::new() });
    assert_eq!((level.overall.fights, level.deadliest().len()), (FIGHTS, 5));
}

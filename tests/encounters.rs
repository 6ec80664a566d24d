//! Encounters against the booklets, Greyhawk and the Dungeon Masters Guide.

use std::collections::BTreeMap;
use std::rc::Rc;

use ironspike::Named;
use ironspike::dice::{Dice, Purpose, Roll, Scripted, Seeded, Table, d};
use ironspike::rules::bestiary::{self, Edition, Filter, Index, Kind, Monster, Power};
use ironspike::rules::character::{Character, Class, Race};
use ironspike::rules::encounter::*;
use ironspike::rules::equipment::{Coin, Item};
use ironspike::rules::treasure::TreasureType;
use ironspike::rules::{Alignment, Options, Preset, Ruling};

/// Dice on which a roll whose purpose begins with a given phrase comes to a given total, and the rest are seeded.
/// Several totals for one phrase are used in turn, and the last of them from then on.
struct Fixed {
    totals: Vec<(&'static str, i32)>,
    rest: Seeded,
}

impl Dice for Fixed {
    fn die(&mut self, sides: u32) -> u32 {
        self.rest.die(sides)
    }

    fn roll_for(&mut self, roll: Roll, purpose: Purpose) -> i32 {
        let purpose = purpose.caption.to_string();
        let place = self.totals.iter().position(|(phrase, _)| purpose.starts_with(phrase));
        let Some(place) = place.filter(|_| roll.count > 0) else { return roll.throw(&mut self.rest) };
        let (phrase, total) = self.totals[place];
        if self.totals[place + 1..].iter().any(|(other, _)| *other == phrase) {
            self.totals.remove(place);
        }
        assert!(roll.allows(total), "{roll} cannot give {total} for {purpose}");
        total
    }
}

type Rolls<'a> = &'a [(&'static str, i32)];

fn printed() -> World {
    World::printed(Options::default())
}

fn ruled(ruling: Ruling) -> World {
    World::printed(Options::default().with(ruling, true))
}

fn roll_in(world: &World, request: &Request, totals: Rolls) -> Encounter {
    request.roll(world, &mut Fixed { totals: totals.to_vec(), rest: Seeded::new(1) }).unwrap()
}

fn roll(request: Request, totals: Rolls) -> Encounter {
    roll_in(&printed(), &request, totals)
}

fn dungeon(tables: Tables, depth: u8, party: u16) -> Request {
    Request { site: Site::Dungeon(depth), tables, party, ..Request::default() }
}

fn outdoors(terrain: Terrain, source: Source) -> Request {
    Request { site: Site::Wilderness(terrain), source, party: 3, ..Request::default() }
}

fn band(id: &str, number: u32, lair: bool) -> Request {
    outdoors(Terrain::Clear, Source::Monster(id.into(), Some(number), Some(lair)))
}

fn sample(request: &Request, times: usize) -> Vec<Encounter> {
    let (world, dice) = (printed(), &mut Seeded::new(2));
    (0..times).map(|_| request.roll(&world, dice).unwrap()).collect()
}

fn count(encounter: &Encounter, role: &str) -> usize {
    encounter.groups.iter().filter(|group| group.role == role).map(|group| group.hit_points.len()).sum()
}

fn people(encounter: &Encounter) -> impl Iterator<Item = &Character> {
    encounter.groups.iter().flat_map(|group| &group.people)
}

fn levels(encounter: &Encounter, class: Class) -> Vec<u8> {
    let mut levels: Vec<u8> =
        people(encounter).map(|person| person.level_in(class)).filter(|&level| level > 0).collect();
    levels.sort();
    levels
}

fn coins(encounter: &Encounter, coin: Coin) -> u32 {
    encounter.hoard.iter().filter(|item| item.coin() == Some(coin)).map(|item| item.count).sum()
}

fn noted(encounter: &Encounter, words: &str) -> bool {
    encounter.notes.iter().any(|note| note.contains(words))
}

/// Allows four and a half standard deviations.
#[track_caller]
fn assert_share(seen: usize, of: usize, chance: f64, what: &str) {
    let spread = 4.5 * (chance * (1.0 - chance) * of as f64).sqrt() + 1.0;
    assert!((seen as f64 - chance * of as f64).abs() <= spread, "{what}: {seen} of {of}, at {chance}");
}

#[track_caller]
fn assert_sound(encounter: &Encounter) {
    let title = &encounter.title;
    assert!(!encounter.groups.is_empty() && encounter.reaction.is_some() && encounter.distance > 0, "{title}");
    for group in &encounter.groups {
        assert!(!group.hit_points.is_empty() && group.hit_points.iter().all(|&points| points > 0), "{title}");
        assert!(group.people.len() <= group.hit_points.len() && group.people.iter().all(|person| person.level() > 0));
        assert_eq!(group.monster.hit_dice.dice, group.monster.hit_dice.most, "{title}");
        assert!(group.monster.titled.is_some() || bestiary::by_id(&group.monster.id).is_some(), "{title}");
        let made_up = if group.monster.id.is_empty() { &*group.monster.plural } else { "" };
        assert!(
            !["eros", "iefs", "smans", "hamen", "arches", "/"].iter().any(|wrong| made_up.contains(wrong)),
            "{made_up}"
        );
    }
    assert!(encounter.hoard.iter().all(|item| item.count > 0), "{title}");
    for text in encounter.notes.iter().chain([title]) {
        assert!(!text.is_empty() && !text.contains(['{', '[']) && !text.contains("adnd-"), "{text}");
    }
}

// The tables.

#[test]
fn every_face_of_every_table_gives_an_encounter() {
    let world = printed();
    for table in tables::all() {
        for face in table.die.low()..=table.die.high() {
            let request = Request { source: Source::Table(table.name.to_string()), ..dungeon(Tables::Greyhawk, 3, 4) };
            let encounter = request.roll(&world, &mut Scripted::new(&[face])).unwrap();
            match *table.at(face) {
                Entry::Nothing => assert_eq!((&*encounter.title, encounter.groups.len()), ("No encounter", 0)),
                Entry::Monster(id) | Entry::Number(id, _) | Entry::Patch(id) => {
                    assert_sound(&encounter);
                    let met = &encounter.groups[0].monster.id;
                    assert!(met == id || *met == bestiary::by_id(id).unwrap().same_as, "{}: {face}", table.name);
                }
                _ => assert_sound(&encounter),
            }
        }
    }
}

#[test]
fn a_hundred_thousand_encounters_are_all_sound() {
    let worlds: Vec<World> = (Preset::ALL.iter().map(|&preset| World::printed(Options::new(preset))))
        .chain([Ruling::AdvancedFigures, Ruling::ManyDice, Ruling::ShortTables, Ruling::NoBalrogs].map(ruled))
        .collect();
    let dice = &mut Seeded::new(3);
    for turn in 0..100_000 {
        let terrain = Terrain::ALL[dice.index(7)];
        let request = match turn % 50 {
            0 => outdoors(terrain, Source::Castle),
            1..=12 => outdoors(terrain, Source::Wandering),
            13 => dungeon(Tables::ALL[dice.index(3)], dice.die(50) as u8, dice.die(200) as u16),
            _ => dungeon(Tables::ALL[dice.index(3)], dice.die(17) as u8, dice.die(12) as u16),
        };
        let encounter = request.roll(&worlds[dice.index(worlds.len())], dice).unwrap();
        if (request.tables, encounter.table, &*encounter.title) != (Tables::Advanced, 10, "No encounter") {
            assert_sound(&encounter);
        }
        if turn % 101 == 0 {
            assert_eq!(
                serde_json::from_str::<Encounter>(&serde_json::to_string(&encounter).unwrap()).unwrap(),
                encounter
            );
        }
    }
}

#[test]
fn every_monster_can_be_met_from_its_page_in_its_lair_or_out() {
    let dice = &mut Seeded::new(4);
    for world in [printed(), World::printed(Options::new(Preset::Letter))] {
        for monster in bestiary::all() {
            for (site, number, lair) in [
                (Site::Dungeon(4), Some(1), true),
                (Site::Wilderness(Terrain::Desert), None, true),
                (Site::Dungeon(1), None, false),
            ] {
                let request = Request {
                    source: Source::Monster(monster.id.clone(), number, Some(lair)),
                    site,
                    party: 3,
                    ..Request::default()
                };
                let encounter = request.roll(&world, dice).unwrap();
                assert_sound(&encounter);
                assert_eq!((&encounter.groups[0].monster.id, encounter.in_lair), (&monster.id, lair));
            }
        }
    }
}

fn odds(id: &str, place: &str, options: Options) -> f64 {
    where_met(id, options).iter().find(|(name, _)| name == place).map_or(0.0, |(_, chance)| *chance)
}

#[test]
fn the_odds_of_a_monster_are_the_products_of_the_printed_dice() {
    let short = Options::default().with(Ruling::ShortTables, true);
    let no_balrogs = Options::default().with(Ruling::NoBalrogs, true);
    for (id, place, options, chance) in [
        ("kobold", "1974 tables, level 1", Options::default(), 2.0 / 6.0 / 8.0),
        ("kobold", "1974 tables, level 1", short, 2.0 / 6.0 / 5.0),
        ("wyvern", "1974 tables, levels 8–9", Options::default(), 2.0 / 6.0 * 2.0 / 12.0),
        ("hill-giant", "1974 tables, level 13 and below", Options::default(), 0.6 / 12.0),
        ("balrog", "1974 tables, level 13 and below", Options::default(), 1.0 / 12.0),
        ("balrog", "1974 tables, level 13 and below", no_balrogs, 0.0),
        ("orc", "AD&D tables, level 1", Options::default(), 0.8 * 0.12),
        ("adnd-badger", "AD&D tables, level 2", Options::default(), 0.6 * 0.02),
        ("adnd-badger", "AD&D tables, level 3", Options::default(), 0.0),
    ] {
        assert!((odds(id, place, options) - chance).abs() < 1e-9, "{id} on {place}");
    }
    assert!(where_met("balrog", no_balrogs).iter().all(|(place, _)| place.starts_with("Greyhawk")));
}

#[test]
fn monsters_are_met_as_often_as_their_odds_say() {
    let places = [
        (dungeon(Tables::Greyhawk, 1, 1), "Greyhawk tables, level 1"),
        (dungeon(Tables::Booklets, 7, 1), "1974 tables, levels 6–7"),
        (dungeon(Tables::Advanced, 4, 1), "AD&D tables, level 4"),
        (outdoors(Terrain::Swamp, Source::Wandering), "Wilderness, swamp"),
    ];
    let mut seen = BTreeMap::new();
    for (request, place) in &places {
        for encounter in sample(request, 10_000).iter().filter(|encounter| !encounter.title.contains("adventurers")) {
            *seen.entry((encounter.groups[0].monster.id.clone(), *place)).or_insert(0) += 1;
        }
    }
    for monster in bestiary::all().iter().filter(|monster| monster.same_as.is_empty()) {
        let odds = where_met(&monster.id, Options::default());
        for (_, place) in &places {
            let chance = odds.iter().find(|(name, _)| name == place).map_or(0.0, |(_, chance)| *chance);
            let seen = seen.get(&(monster.id.clone(), *place)).copied().unwrap_or(0);
            assert_share(seen, 10_000, chance, &format!("{} on {place}", monster.id));
        }
    }
}

#[test]
fn depth_picks_the_monster_level_on_a_d6() {
    for (depths, row) in [
        ([1, 1], [1, 1, 2, 2, 3, 4]),
        ([2, 2], [1, 2, 3, 3, 4, 5]),
        ([3, 3], [2, 3, 4, 4, 5, 6]),
        ([4, 5], [3, 4, 4, 5, 5, 6]),
        ([6, 7], [4, 5, 5, 5, 6, 6]),
        ([8, 9], [5, 5, 6, 6, 6, 6]),
        ([10, 12], [5, 6, 6, 6, 6, 6]),
        ([13, 50], [6; 6]),
    ] {
        for depth in depths {
            let table = |face| roll(dungeon(Tables::Booklets, depth, 1), &[("Monster level", face)]).table;
            assert_eq!([1, 2, 3, 4, 5, 6].map(table), row, "level {depth}");
        }
    }
}

// Numbers below ground.

#[test]
fn a_lone_monster_comes_once_for_each_three_in_the_party_or_doubled_in_1974() {
    let met = |world: &World, tables, party| {
        let request = Request { source: Source::Table("Kind of lycanthrope".into()), ..dungeon(tables, 4, party) };
        roll_in(world, &request, &[]).fighters()
    };
    assert_eq!([1, 3, 4, 6, 9].map(|party| met(&printed(), Tables::Greyhawk, party)), [1, 1, 2, 2, 3]);
    assert_eq!([3, 4, 9].map(|party| met(&printed(), Tables::Booklets, party)), [1, 2, 2]);
    assert_eq!(met(&ruled(Ruling::NumbersDouble), Tables::Greyhawk, 9), 2);
}

#[test]
fn orcs_and_their_like_come_in_groups() {
    let orcs = [("Monster level", 1), ("1974 monster", 4), ("Number appearing", 9)];
    assert_eq!([3, 4].map(|party| roll(dungeon(Tables::Booklets, 1, party), &orcs).title), ["9 orcs", "18 orcs"]);
    assert_eq!(roll_in(&ruled(Ruling::LoneMonsters), &dungeon(Tables::Booklets, 1, 3), &orcs).title, "1 orc");
}

#[test]
fn the_short_tables_roll_again_on_their_gaps() {
    let totals = [("Monster level", 1), ("Short 1974", 6), ("Short 1974", 8), ("Short 1974", 3), ("Number", 2)];
    assert_eq!(roll_in(&ruled(Ruling::ShortTables), &dungeon(Tables::Booklets, 1, 1), &totals).title, "2 skeletons");
}

#[test]
fn hydras_have_six_to_eight_heads_on_the_fifth_table_and_nine_to_twelve_on_the_sixth() {
    for (level, row, heads) in [(1, 11, 6), (1, 11, 8), (6, 2, 9), (6, 2, 12)] {
        let hydra = roll(dungeon(Tables::Booklets, 8, 1), &[("Monster level", level), ("1974", row), ("Heads", heads)]);
        assert_eq!(hydra.title, format!("1 hydra of {heads} heads"));
        assert_eq!(hydra.groups[0].hit_points, [6 * heads as i16]);
    }
}

#[test]
fn wizards_and_evil_high_priests_bring_apprentices_and_bodyguards() {
    for (row, class, casters) in [(10, Class::MagicUser, [7, 7, 11]), (11, Class::Cleric, [4, 4, 8])] {
        let met = roll(dungeon(Tables::Booklets, 13, 1), &[("1974", row), ("Apprentices", 2), ("Bodyguards", 6)]);
        assert_eq!(levels(&met, class), casters);
        assert!(
            count(&met, "bodyguards") == 6 && levels(&met, Class::Fighter).iter().all(|level| (4..=6).contains(level))
        );
    }
}

#[test]
fn surprise_is_one_or_two_and_brings_the_sides_close() {
    let met = |request: &Request, party, them| {
        roll(request.clone(), &[("Surprise for the party", party), ("Surprise for them", them)])
    };
    let below = |id: &str| Request { site: Site::Dungeon(1), ..band(id, 3, false) };
    assert_eq!(
        [met(&below("ogre"), 2, 3).surprised, met(&below("ogre"), 3, 2).surprised],
        [[true, false], [false, true]]
    );
    assert_eq!([3, 4].map(|roll| met(&below("bugbear"), roll, 6).surprised[0]), [true, false]);
    assert_eq!(met(&Request { lit: true, ..below("ogre") }, 6, 1).surprised, [false, false]);
    assert!(
        noted(&met(&band("ogre", 3, false), 1, 6), "surrounded")
            && !noted(&met(&band("ogre", 2, false), 1, 6), "surrounded")
    );
    for (request, range) in [(below("ogre"), 2..=8), (band("ogre", 3, false), 4..=24)] {
        for encounter in sample(&request, 500) {
            let range = if encounter.surprised.contains(&true) { 1..=3 } else { range.clone() };
            assert!(range.contains(&encounter.distance));
        }
    }
    assert_eq!([Site::Dungeon(1).distance(8), Site::Wilderness(Terrain::Clear).distance(24)], ["80 feet", "240 yards"]);
}

#[test]
fn reactions_are_rolled_on_2d6_unless_the_monster_always_attacks() {
    let reaction = |id, total| roll(band(id, 1, false), &[("Reaction", total)]).reaction.unwrap();
    use Reaction::*;
    assert_eq!([5, 6, 8, 9].map(|total| reaction("ogre", total)), [Hostile, Uncertain, Uncertain, Friendly]);
    assert_eq!(reaction("minotaur", 12), Attacks);
    assert_eq!(
        [20, 21].map(|total| roll(band("ogre", 1, false), &[("They speak", total)]).speaks_common),
        [true, false]
    );
}

// The Dungeon Masters Guide.

/// An AD&D encounter from a face of the matrix, a row of the table that it picks, and any other rolls.
fn advanced(depth: u8, face: i32, row: i32, more: Rolls) -> Encounter {
    roll(
        dungeon(Tables::Advanced, depth, 9),
        &[&[("AD&D monster table", face), ("AD&D monster level", row)], more].concat(),
    )
}

#[test]
fn a_monster_below_its_level_gains_its_number_again_for_each_level() {
    let ants = |depth, each| advanced(depth, 1, 1, &[("Number appearing", each)]).fighters();
    assert_eq!([ants(1, 4), ants(2, 1), ants(2, 4), ants(3, 1), ants(3, 4)], [4, 2, 8, 3, 12]);
}

#[test]
fn a_monster_above_its_level_loses_one_or_a_head_for_each_level() {
    let shadows = |depth, face, number| advanced(depth, face, 80, &[("Number appearing", number)]).title;
    assert_eq!(
        [shadows(4, 17, 3), shadows(3, 19, 3), shadows(2, 19, 3), shadows(2, 19, 1)],
        ["3 shadows", "2 shadows", "1 shadow", "1 shadow"]
    );
    assert_eq!(
        [advanced(5, 17, 25, &[]).title, advanced(3, 20, 25, &[]).title],
        ["1 hydra of 7 heads", "1 hydra of 5 heads"]
    );
    assert!(sample(&dungeon(Tables::Advanced, 1, 4), 500).iter().all(|encounter| encounter.table <= 3));
}

#[test]
fn a_demon_prince_gains_an_attendant_for_each_level_below_the_tenth() {
    for (depth, attendants) in [(10, 0), (11, 1), (15, 5)] {
        let prince = advanced(depth, 20, 21, &[("Which of them", 3)]);
        assert_eq!(
            (&*prince.title, count(&prince, ""), count(&prince, "attendants")),
            ("Demon prince Orcus", 1, attendants)
        );
        assert!(prince.groups[1..].iter().all(|group| group.monster.name == "Type I demon"));
    }
}

#[test]
fn badgers_and_hobbits_give_way_to_others_deeper_down() {
    let name = |depth, face, row| advanced(depth, face, row, &[]).groups[0].monster.name.clone();
    assert_eq!(
        [name(2, 1, 3), name(3, 1, 3), name(4, 1, 27), name(5, 1, 27)],
        ["Badger", "Hobgoblin", "Hobbit", "Giant rat"]
    );
    assert_eq!([name(3, 13, 1), name(4, 6, 1)], ["Giant badger", "Gnoll"]);
    assert_eq!([3, 11].map(|elves| advanced(1, 1, 19, &[("Number", elves)]).title), ["3 elves", "11 elves"]);
    assert_eq!(advanced(16, 4, 63, &[]).title, "1 yellow mold");
}

#[test]
fn men_below_ground_have_no_leaders_under_thirty_and_half_levels_under_sixty() {
    let leaders =
        |depth| levels(&advanced(depth, 1, 34, &[("AD&D humans", 1), ("Number", 15), ("Level of", 5)]), Class::Fighter);
    assert_eq!([leaders(1), leaders(2), leaders(4)], [vec![], vec![2], vec![4, 4, 5]]);
}

#[test]
fn a_party_of_adventurers_is_made_up_to_nine_and_gains_levels_with_depth() {
    let shallow = advanced(2, 13, 17, &[("Characters", 4)]);
    assert_eq!(
        (&*shallow.title, count(&shallow, ""), count(&shallow, "followers")),
        ("A party of 4 adventurers", 4, 5)
    );
    assert!(shallow.speaks_common);
    // Depth, the roll for level, the masters' level and their henchmen's.
    for (depth, rolled, master, henchman) in [(4, 7, 4, 1), (8, 10, 9, 6), (12, 10, 11, 7), (15, 12, 12, 8)] {
        let more = [("AD&D humans", 100), ("Characters", 2), ("Their level", rolled)];
        let party = advanced(depth, 1, 34, &more);
        assert_eq!((count(&party, ""), count(&party, "henchmen")), (2, 7));
        for group in party.groups.iter().filter(|group| group.people[0].race == Race::Man) {
            assert_eq!(group.people[0].level(), if group.role.is_empty() { master } else { henchman });
        }
    }
}

#[test]
fn advanced_dragons_have_the_age_of_their_table() {
    let young = advanced(3, 17, 31, &[("AD&D dragons", 1), ("Size", 1)]);
    assert_eq!((&*young.title, &young.groups[0].hit_points[..]), ("1 very young black dragon", &[6][..]));
    let either =
        |age| advanced(4, 17, 23, &[("AD&D dragons", 1), ("Which age", age), ("Size", 10)]).groups[0].hit_points[0];
    assert_eq!([either(1), either(2)], [16, 24]);
    let pair = advanced(9, 18, 13, &[("AD&D dragons", 1)]);
    assert!(pair.fighters() == 2 && pair.groups.iter().all(|group| group.hit_points[0] >= 6 * 6));
}

#[test]
fn the_deepest_vampires_keep_the_spells_that_they_had_in_life() {
    assert_eq!(advanced(9, 18, 81, &[("Level in life", 7)]).groups[0].monster.number(Power::Cleric), Some(7));
    assert_eq!(advanced(10, 20, 71, &[("Level in life", 12)]).groups[0].monster.number(Power::MagicUser), Some(12));
}

#[test]
fn the_original_games_figures_stand_in_unless_advanced_ones_are_wanted() {
    let orcs = [("AD&D monster table", 1), ("AD&D monster level", 55)];
    let edition = |world| roll_in(&world, &dungeon(Tables::Advanced, 1, 4), &orcs).groups[0].monster.edition;
    assert_eq!([edition(printed()), edition(ruled(Ruling::AdvancedFigures))], [Edition::Booklets, Edition::Advanced]);
}

// The wilderness and its men.

#[test]
fn outdoors_a_band_has_its_printed_number_and_chance_of_a_lair() {
    let request = |id: &str| outdoors(Terrain::Woods, Source::Monster(id.into(), None, None));
    let trolls = sample(&request("troll"), 2000);
    assert_share(trolls.iter().filter(|trolls| trolls.in_lair).count(), 2000, 0.5, "lairs");
    assert!(
        trolls
            .iter()
            .all(|trolls| (2..=12).contains(&trolls.fighters()) && (trolls.in_lair || trolls.hoard.is_empty()))
    );
    let bandits = |lair| roll(request("bandit"), &[("Number appearing", 300), ("In the lair", lair)]);
    assert_eq!((&*bandits(15).title, bandits(15).in_lair, bandits(16).in_lair), ("300 bandits", true, false));
    assert_eq!(
        roll_in(&ruled(Ruling::ManyDice), &request("bandit"), &[("Number appearing", 183)]).title,
        "183 bandits"
    );
}

#[test]
fn men_have_a_leader_for_each_thirty_fifty_and_hundred() {
    let bandits = roll(
        band("bandit", 183, false),
        &[("Level of the leader of each 50", 6), ("Level of the leader of each 100", 8)],
    );
    assert_eq!(levels(&bandits, Class::Fighter), [4, 4, 4, 4, 4, 4, 6, 6, 6, 8]);
    assert!(people(&bandits).count() == 10 && noted(&bandits, "barding"));
    assert_eq!(roll(band("caveman", 300, true), &[]).groups.len(), 1);
}

#[test]
fn casters_come_with_over_two_hundred_men_and_more_surely_with_three_hundred() {
    let casters = |id, number, mage, cleric, level| {
        let met = roll(
            band(id, number, false),
            &[("A magic-user is", mage), ("A cleric is", cleric), ("The magic-user is", level)],
        );
        [levels(&met, Class::MagicUser), levels(&met, Class::Cleric)].concat()
    };
    assert_eq!(
        [casters("bandit", 200, 1, 1, 1), casters("bandit", 210, 51, 26, 1), casters("berserker", 300, 1, 1, 1)],
        [[0u8; 0]; 3]
    );
    assert_eq!([casters("brigand", 210, 50, 25, 4), casters("nomad", 300, 100, 50, 5)], [[10, 8], [11, 8]]);
    let dervishes = roll(band("dervish", 30, false), &[("Level of their cleric", 10)]);
    assert!(
        levels(&dervishes, Class::Cleric) == [10]
            && people(&dervishes).all(|leader| leader.alignment == Alignment::Law)
    );
}

#[test]
fn a_leader_has_five_percent_a_level_for_each_kind_of_magic() {
    let bands = sample(&band("berserker", 100, false), 1500);
    for level in [4, 5, 6, 8, 9] {
        let leaders: Vec<_> = bands.iter().flat_map(people).filter(|leader| leader.level() == level).collect();
        let armed = leaders.iter().filter(|leader| leader.items.iter().any(|item| item.magic && item.kind == "sword"));
        assert_share(armed.count(), leaders.len(), 0.05 * f64::from(level), "magic swords");
    }
}

#[test]
fn a_cleric_among_the_leaders_has_no_edged_magic() {
    let bands = sample(&band("dervish", 1, false), 500);
    let edged = |item: &Item| ["sword", "dagger", "hand-axe", "battle-axe", "spear", "arrows"].contains(&&*item.kind);
    assert!(!bands.iter().flat_map(people).flat_map(|cleric| &cleric.items).any(edged));
}

#[test]
fn forces_are_divided_by_their_printed_shares() {
    let troops = |id: &str, terrain, number| {
        let met = roll(Request { site: Site::Wilderness(terrain), ..band(id, number, false) }, &[]);
        let troops = met.groups.iter().filter(|group| group.people.is_empty());
        troops
            .map(|group| (group.hit_points.len(), group.monster.armour_class, group.monster.moves))
            .collect::<Vec<_>>()
    };
    assert_eq!(troops("bandit", Terrain::Clear, 100), [(40, 6, 12), (25, 7, 12), (25, 6, 24), (10, 4, 18)]);
    assert_eq!(troops("brigand", Terrain::Clear, 183), [(75, 6, 12), (45, 7, 12), (45, 6, 24), (18, 4, 18)]);
    assert_eq!(troops("nomad", Terrain::Desert, 100), [(50, 6, 24), (20, 7, 24), (30, 4, 18)]);
    assert_eq!(troops("dervish", Terrain::Clear, 100), [(50, 7, 24), (20, 6, 24), (10, 4, 18), (20, 5, 18)]);
    assert_eq!(troops("pirate", Terrain::River, 100), [(60, 6, 12), (30, 7, 12), (10, 5, 9)]);
    assert_eq!(troops("merman", Terrain::River, 100), [(50, 7, 12), (50, 7, 12)]);
    let camp = |terrain| {
        roll(Request { site: Site::Wilderness(terrain), ..band("nomad", 20, true) }, &[("Camp guards", 40)]).fighters()
    };
    assert_eq!([camp(Terrain::Desert), camp(Terrain::Clear)], [60, 20]);
}

#[test]
fn men_hoard_type_a_in_its_land_desert_or_water_form() {
    // The gold of each form is 2d6, 1d6 and 5d6 thousands, at 35%, 30% and 60%.
    for (id, chance, thousands) in [("berserker", 35, 12), ("dervish", 30, 6), ("merman", 60, 30)] {
        let gold = |roll_for_it| {
            coins(
                &roll(band(id, 1, true), &[("Chance of gold", roll_for_it), ("Thousands of gold", thousands)]),
                Coin::Gold,
            )
        };
        assert_eq!([gold(chance), gold(chance + 1)], [1000 * thousands as u32, 0], "{id}");
    }
    let kinds = ["bandit", "brigand", "nomad", "buccaneer", "pirate", "caveman"]
        .map(|id| bestiary::by_id(id).unwrap().treasure);
    use TreasureType::{ADesert, ALand, AWater};
    assert_eq!(kinds, [Some(ALand), Some(ALand), Some(ADesert), Some(AWater), Some(AWater), None]);
}

#[test]
fn bands_carry_pocket_money_and_hold_prisoners() {
    for (id, coin, each, prisoners) in [
        ("bandit", Coin::Silver, 11.0, "10 prisoners"),
        ("brigand", Coin::Silver, 11.0, "5 notable prisoners"),
        ("nomad", Coin::Silver, 17.5, "4 prisoners"),
        ("pirate", Coin::Gold, 7.0, "10 prisoners"),
    ] {
        let met = roll(band(id, 100, false), &[]);
        assert!((f64::from(coins(&met, coin)) / 100.0 - each).abs() < 1.5 && noted(&met, prisoners), "{id}");
    }
    assert!(!noted(&roll(band("buccaneer", 100, false), &[]), "prisoner"));
    let side = |face| roll(band("bandit", 1, false), &[("Alignment", face)]).groups[0].monster.alignments.clone();
    assert_eq!([side(1), side(2)], [[Alignment::Neutrality], [Alignment::Chaos]]);
}

#[test]
fn a_titled_character_outdoors_has_2d6_followers_of_levels_one_to_four() {
    let lord = roll(band("lord", 1, false), &[("Followers", 12)]);
    assert!(count(&lord, "followers") == 12 && levels(&lord, Class::Fighter)[11] <= 4 && lord.title == "1 lord");
}

#[test]
fn a_castle_has_its_master_guards_aides_and_garrison() {
    let totals = [
        ("Castle occupant’s", 1),
        ("Castle occupant", 1),
        ("Castle guards", 2),
        ("Griffons", 3),
        ("A magic-user serves", 25),
        ("A cleric serves", 51),
        ("An aide", 8),
        ("Garrison", 180),
        ("Toll", 600),
        ("Surprise", 1),
    ];
    let castle = roll(outdoors(Terrain::Clear, Source::Castle), &totals);
    assert_eq!(castle.title, "The castle of a lord");
    assert_eq!(castle.roster(), "1 lord, 3 griffons, 3 heroes, 1 warlock, 90 soldiers and 90 soldiers");
    assert!(
        castle.reaction == Some(Reaction::Hostile) && noted(&castle, "600 gold") && noted(&castle, "pursue on 1–3")
    );
    assert_eq!(castle.surprised, [false; 2]);
}

// Tribes and giants.

#[test]
fn a_tribes_lair_holds_a_king_and_guards_who_fight_as_greater_monsters() {
    for (id, guards, hit_dice) in
        [("goblin", 30, "1+1"), ("kobold", 5, "1+1"), ("hobgoblin", 4, "4+1"), ("gnoll", 1, "6+3")]
    {
        let lair = roll(band(id, 100, true), &[("The king's guards", guards)]);
        assert_eq!((count(&lair, "leader"), count(&lair, "guards")), (1, guards as usize));
        for court in lair.groups[1..].iter().map(|group| &group.monster) {
            assert!(court.hit_dice.to_string() == hit_dice && court.ability(Power::Reknit).is_none(), "{id}");
        }
        assert_eq!(roll(band(id, 100, false), &[]).groups.len(), 1);
    }
    assert!((300..=400).contains(&coins(&roll(band("goblin", 100, true), &[]), Coin::Gold)));
}

#[test]
fn orc_lairs_have_protectors_at_a_chance_for_each_whole_fifty_or_hundred() {
    let lair = |kind, [first, second, third, ogres]: [i32; 4]| {
        let caves = [("A balrog", first), ("A dragon", second), ("Trolls live", third), ("Ogres live", ogres)];
        let village =
            [("A fighter rules", first), ("A wizard rules", second), ("The fighter's", 9), ("Kind of lair", kind)];
        roll(band("orc", 260, true), &[caves, village].concat())
    };
    let kinds = |met: Encounter| {
        met.groups[1..].iter().map(|group| group.monster.id.rsplit('-').next().unwrap().to_string()).collect::<Vec<_>>()
    };
    assert_eq!(kinds(lair(4, [50, 20, 20, 50])), ["balrog", "dragon", "troll", "ogre"]);
    assert_eq!(kinds(lair(5, [50, 20, 1, 75])), ["lord", "wizard", "ogre"]);
    assert_eq!((lair(4, [51, 21, 21, 51]).groups.len(), lair(5, [51, 21, 1, 76]).groups.len()), (1, 1));
    assert!(noted(&lair(6, [100; 4]), "5 light catapults"));
    assert_eq!(lair(1, [100; 4]).groups[0].monster.number(Power::Steadfast), Some(3));
    let barred = roll_in(&ruled(Ruling::NoBalrogs), &band("orc", 400, true), &[("Kind of lair", 1)]);
    assert!(barred.groups.iter().all(|group| group.monster.id != "balrog"));
}

#[test]
fn half_of_roaming_orcs_escort_wagons_under_a_fighter_or_magic_user() {
    let train = |escort, leader| {
        roll(band("orc", 30, false), &[("They escort", escort), ("Wagons", 8), ("The train's", leader)])
    };
    assert_eq!(train(51, 1).fighters(), 30);
    for (face, level) in (1..).zip([7, 8, 8, 8, 9, 9, 9, 10, 10, 10, 11, 11]) {
        let train = train(50, face);
        assert_eq!(levels(&train, if face <= 6 { Class::Fighter } else { Class::MagicUser }), [level]);
        assert!(count(&train, "wagon guards") == 80 && (1600..=9600).contains(&coins(&train, Coin::Gold)));
    }
}

#[test]
fn orcs_are_mostly_of_the_tribe_known_in_the_area() {
    let orcs = roll(Request { tribe: "Red Eye".into(), ..band("orc", 5, false) }, &[("The tribe that", 85)]);
    assert!(orcs.tribe == "Red Eye" && noted(&orcs, "Red Eye"));
}

#[test]
fn ogres_and_giants_carry_gold_and_keep_more_at_home() {
    for (id, each, at_home) in [("ogre", 100, 1000), ("hill-giant", 1000, 5000)] {
        let mut carried: Vec<u32> =
            sample(&band(id, 1, false), 100).iter().map(|met| coins(met, Coin::Gold) / each).collect();
        carried.sort();
        carried.dedup();
        assert_eq!(carried, [1, 2, 3, 4, 5, 6]);
        assert_eq!(coins(&roll(band(id, 3, true), &[("Chance of", 100)]), Coin::Gold), at_home);
    }
}

#[test]
fn half_of_giants_are_hill_giants_and_six_in_ten_before_greyhawk() {
    let hills = |table: &str| {
        let request = Request { source: Source::Table(table.into()), ..dungeon(Tables::Greyhawk, 6, 1) };
        (1..=10).filter(|&face| roll(request.clone(), &[("Kind of giant", face)]).title == "1 hill giant").count()
    };
    assert_eq!([hills("Kind of giant"), hills("Kind of giant (1974)")], [5, 6]);
}

#[test]
fn half_of_giants_castles_are_guarded_by_a_hydra_wolves_or_bears() {
    let castle = |guarded, kind| {
        let totals =
            [("The castle has", guarded), ("Kind of guards", kind), ("Heads", 10), ("Wolves", 36), ("Bears", 3)];
        roll(band("frost-giant", 1, true), &totals).groups.last().unwrap().counted()
    };
    assert_eq!(
        [castle(50, 4), castle(50, 5), castle(50, 6), castle(51, 1)],
        ["1 hydra of 10 heads", "36 wolves", "3 bears", "1 frost giant"]
    );
}

#[test]
fn dwarves_and_gnomes_have_a_leader_for_each_forty_and_better_ones_at_home() {
    let rolls: Vec<_> = (1..=6).map(|face| ("A leader's level", face)).collect();
    assert_eq!(levels(&roll(band("dwarf", 279, false), &rolls), Class::Fighter), [1, 2, 3, 4, 5, 6]);
    assert_eq!(levels(&roll(band("dwarf", 240, true), &rolls), Class::Fighter), [3, 3, 4, 4, 5, 6]);
    assert_eq!(roll(band("gnome", 80, false), &[("A leader's level", 4)]).roster(), "80 gnomes and 2 gnome heroes");
}

#[test]
fn a_dwarf_leader_has_a_tenth_a_level_for_each_of_shield_armour_and_weapon() {
    let bands = sample(&band("dwarf", 400, false), 400);
    for level in 1..=6 {
        let leaders: Vec<_> = bands.iter().flat_map(people).filter(|leader| leader.level() == level).collect();
        for (kind, share) in [("shield", 1.0), ("plate", 1.0), ("sword", 2.0 / 3.0), ("hammer", 1.0 / 3.0)] {
            let owners =
                leaders.iter().filter(|leader| leader.items.iter().any(|item| item.magic && item.kind == kind));
            assert_share(owners.count(), leaders.len(), 0.1 * f64::from(level) * share, kind);
        }
    }
}

#[test]
fn elves_have_a_leader_for_each_fifty_and_a_hero_warlock_for_each_hundred() {
    let elves =
        roll(band("elf", 100, false), &[("A leader's level as a fighter", 1), ("A leader's level as a magic-user", 6)]);
    assert_eq!([levels(&elves, Class::Fighter), levels(&elves, Class::MagicUser)], [[2, 2, 4], [5, 5, 8]]);
    let shoots = |group: &Group| (group.hit_points.len(), group.monster.ability(Power::Shoots).is_some());
    assert_eq!([shoots(&elves.groups[0]), shoots(&elves.groups[1])], [(50, false), (50, true)]);
}

#[test]
fn a_centaur_glen_has_more_males_and_females_and_young_who_do_not_fight() {
    let glen = roll(band("centaur", 10, true), &[("More males", 2)]);
    assert_eq!(glen.groups.iter().map(|group| group.hit_points.len()).collect::<Vec<_>>(), [6, 3, 3, 24, 12]);
    assert_eq!(glen.fighters(), 12);
}

#[test]
fn lycanthropes_run_in_packs_or_families() {
    let roster = |number, packs| roll(band("werewolf", number, false), &[("Packs", packs)]).roster();
    assert_eq!([roster(4, 6), roster(20, 4)], ["4 werewolves", "20 werewolves"]);
    assert_eq!(
        [roster(8, 1), roster(20, 5)],
        ["2 werewolves and 6 young werewolves", "6 werewolves and 14 young werewolves"]
    );
}

#[test]
fn rocs_with_young_attack_and_nixies_have_fish_and_a_charm_for_each_ten() {
    assert_eq!(roll(band("roc", 2, true), &[("There are young", 50)]).reaction, Some(Reaction::Attacks));
    assert!(noted(&roll(band("roc", 2, true), &[("There are young", 51), ("They befriend", 20)]), "befriend"));
    let nixies = roll(band("nixie", 40, true), &[("Pike", 100)]);
    assert!(count(&nixies, "their fish") == 100 && noted(&nixies, "4 charms"));
}

// Dragons.

#[test]
fn size_gives_a_dragon_its_dice_and_age_its_points_for_each() {
    let red = |size, age| roll(band("red-dragon", 1, false), &[("Size", size), ("Age", age)]);
    assert_eq!([2, 3, 8, 9].map(|size| red(size, 1).groups[0].hit_points[0]), [9, 10, 10, 11]);
    assert_eq!((&*red(10, 6).title, red(10, 6).groups[0].hit_points[0]), ("1 very old red dragon", 66));
}

#[test]
fn two_dragons_are_adult_mates_and_more_are_parents_with_very_young() {
    let ages = |met: &Encounter| {
        met.groups.iter().map(|group| group.hit_points[0] / i16::from(group.monster.hit_dice.dice)).collect::<Vec<_>>()
    };
    for number in 2..=4 {
        for family in sample(&band("green-dragon", number, false), 50).iter().map(ages) {
            assert!(family.len() == number as usize && family[..2].iter().all(|age| (4..=6).contains(age)));
            assert!(family[2..].iter().all(|&age| age == 1));
        }
    }
}

const RICH: [(&str, i32); 3] = [("Chance of gold", 1), ("Chance of", 100), ("Thousands of gold", 30)];

#[test]
fn a_dragons_hoard_is_none_half_whole_or_double_by_its_age() {
    let gold = |age| coins(&roll(band("blue-dragon", 1, true), &[&RICH[..], &[("Age", age)]].concat()), Coin::Gold);
    assert_eq!([1, 2, 3, 4, 5, 6].map(gold), [0, 0, 15_000, 30_000, 30_000, 60_000]);
    let family = roll(band("blue-dragon", 4, true), &[&RICH[..], &[("Age", 4), ("Age", 5)]].concat());
    assert_eq!(coins(&family, Coin::Gold), 30_000);
}

#[test]
fn a_dragon_among_orcs_has_no_bearing_on_their_hoard() {
    for age in [1, 3, 6] {
        let totals =
            [("Kind of lair", 1), ("A dragon", 1), ("Age", age), ("Chance of gold", 1), ("Thousands of gold", 6)];
        assert_eq!(coins(&roll(band("orc", 100, true), &totals), Coin::Gold), 6000);
    }
}

#[test]
fn a_dragon_may_sleep_and_talk_and_only_a_talker_casts() {
    let red = |asleep, talks, casts| {
        roll(
            band("red-dragon", 1, false),
            &[("Asleep", asleep), ("It can talk", talks), ("It has spells", casts), ("Size", 5), ("Surprise", 1)],
        )
    };
    let facts = |met: Encounter| {
        (met.groups[0].asleep, met.surprised[0], met.speaks_common, met.groups[0].monster.spells.len())
    };
    assert_eq!(
        [red(20, 85, 15), red(21, 85, 16), red(21, 86, 1)].map(facts),
        [(true, false, true, 10), (false, true, true, 0), (false, true, false, 0)]
    );
    let top = |met: Encounter| met.groups[0].monster.spells.iter().map(|spell| spell.1).max();
    assert_eq!([top(red(21, 1, 1)), top(roll(band("golden-dragon", 1, false), &[("Age", 2)]))], [Some(3), Some(2)]);
    let dumb = red(21, 86, 1);
    assert!(!dumb.shares_a_tongue(&Character { alignment: Alignment::Chaos, ..Character::default() }));
}

#[test]
fn the_dragon_rulers_have_their_guards_in_the_lair() {
    for (id, guards) in [("chromatic-dragon", 5), ("platinum-dragon", 7)] {
        assert_eq!([true, false].map(|lair| roll(band(id, 1, lair), &[]).fighters()), [1 + guards, 1]);
    }
    let penalty = |size| {
        roll(band("platinum-dragon", 1, false), &[("Size", size)]).groups[0].monster.number(Power::BreathPenalty)
    };
    assert_eq!([1, 5, 10].map(penalty), [Some(0), Some(-3), Some(-6)]);
}

// Pins, own tables and stocking.

#[test]
fn pinning_one_roll_leaves_the_others_as_they_were() {
    let (request, world) = (dungeon(Tables::Greyhawk, 2, 4), printed());
    for seed in 0..200 {
        let first = request.record(&world, seed, Vec::new()).unwrap();
        assert_eq!(request.record(&world, seed, Vec::new()).unwrap(), first);
        let distance = first.rolls.iter().find(|rolled| rolled.purpose.starts_with("Distance")).unwrap();
        let (total, mut pins) = (if distance.total == 2 { 3 } else { 2 }, Vec::new());
        distance.pin(total, &mut pins);
        let second = request.record(&world, seed, pins).unwrap();
        assert_eq!((second.distance, second.rolls.len()), (total as u8, first.rolls.len()));
        assert_eq!(first.rolls.iter().zip(&second.rolls).filter(|(one, other)| one != other).count(), 1);
        assert_eq!((second.groups, second.hoard, second.notes), (first.groups, first.hoard, first.notes));
    }
}

/// A world with these tables, each of one row, and a monster of the referee's.
fn with_tables(tables: &[(&str, &str)]) -> World {
    let own = |&(name, row): &(&str, &str)| {
        let table = Table {
            name: name.to_string().into(),
            book: "".into(),
            die: d("1d2"),
            rows: vec![(1, 2, row.into())].into(),
        };
        Rc::new(OwnTable { id: name.into(), table, stands_in: None })
    };
    let hound = Monster { id: "own".into(), ..Monster::new("Bog Hound") };
    World { tables: tables.iter().map(own).collect(), monsters: vec![hound.into()], ..printed() }
}

fn on_own(world: &World, totals: Rolls) -> Encounter {
    roll_in(world, &Request { source: Source::Table("crypt".into()), ..dungeon(Tables::Greyhawk, 1, 3) }, totals)
}

#[test]
fn a_row_of_the_referees_rolls_its_dice_and_meets_its_monsters() {
    for (row, title, fighters) in [
        ("2d4 skeletons", "5 skeletons", 5),
        ("Wolves (1d6)", "5 wolves", 5),
        ("1d6 bog hounds", "5 Bog Hounds", 5),
        ("An ogre", "1 ogre", 1),
        ("2d4 orcs and an ogre", "5 orcs and 1 ogre", 6),
        ("A purse of 1d6 coins", "A purse of 5 coins", 0),
        ("Orc tracks", "Orc tracks", 0),
    ] {
        let met = on_own(&with_tables(&[("Crypt", row)]), &[("Number appearing", 5), ("Dice in the row", 5)]);
        assert_eq!((&*met.title, met.fighters()), (title, fighters), "{row}");
    }
    assert!(noted(&on_own(&with_tables(&[("Crypt", "An ogre counting its toes")]), &[]), "1 ogre counting its toes"));
    assert!(!on_own(&with_tables(&[("Crypt", "An ogre counting its toes")]), &[]).notes.concat().contains("An 1"));
}

#[test]
fn a_row_can_call_on_the_referees_tables_or_the_printed_ones() {
    for row in ["Vault", "Roll on Vault.", "[vault]"] {
        assert_eq!(on_own(&with_tables(&[("Crypt", row), ("Vault", "3 ghouls")]), &[]).title, "3 ghouls");
    }
    assert_eq!(on_own(&with_tables(&[("Crypt", "[Undead types]")]), &[]).groups[0].monster.kind, Kind::Undead);
}

#[test]
fn a_table_made_for_the_area_comes_before_the_printed_one() {
    let mut world = with_tables(&[("Crypt", "3 ghouls")]);
    Rc::make_mut(&mut world.tables[0]).stands_in = Some(Site::Dungeon(2));
    let table = |depth| roll_in(&world, &dungeon(Tables::Advanced, depth, 9), &[]);
    assert!(table(2).title == "3 ghouls" && table(1).table > 0);
}

#[test]
fn what_has_been_deleted_is_left_as_words_or_named_as_missing() {
    let world = World { monsters: Vec::new(), ..with_tables(&[("Crypt", "3 bog hounds and [Vault]")]) };
    assert_eq!((&*on_own(&world, &[]).title, on_own(&world, &[]).fighters()), ("3 bog hounds and [Vault]", 0));
    let refusal = |source| outdoors(Terrain::Clear, source).roll(&world, &mut Seeded::new(1)).unwrap_err();
    assert_eq!(refusal(Source::Table("Vault".into())), "There is no table called “Vault”.");
    assert_eq!(refusal(Source::Monster("own".into(), None, None)), "That monster is no longer in the bestiary.");
}

#[test]
fn tables_that_call_on_each_other_are_named_and_still_come_to_an_end() {
    let world = with_tables(&[("Crypt", "[Vault] [Vault]"), ("Vault", "1 orc and [Crypt] [Crypt]")]);
    assert_eq!(world.cycle().unwrap(), ["Crypt", "Vault", "Crypt"]);
    let refusal = outdoors(Terrain::Clear, Source::Table("Crypt".into())).roll(&world, &mut Seeded::new(1));
    assert_eq!(
        refusal.unwrap_err(),
        "“Crypt” calls on tables more than 20 deep, which is the limit for one encounter."
    );
    assert_eq!(with_tables(&[("Crypt", "[Vault] [Vault]"), ("Vault", "1 orc")]).cycle(), None);
}

#[test]
fn a_third_of_rooms_hold_monsters_and_a_sixth_of_the_rest_treasure() {
    let (world, dice) = (printed(), &mut Seeded::new(5));
    for request in [dungeon(Tables::Booklets, 1, 4), dungeon(Tables::Advanced, 16, 4)] {
        let rooms: Vec<Room> = (0..15).flat_map(|_| request.stock(200, &world, dice).unwrap().rooms).collect();
        assert!(rooms.len() == 3000 && rooms.iter().all(|room| !room.text.is_empty()));
        let (occupied, unguarded): (Vec<_>, Vec<_>) =
            rooms.iter().flat_map(|room| &room.contents).partition(|contents| !contents.groups.is_empty());
        assert_share(occupied.len(), 3000, 1.0 / 3.0, "monsters");
        assert_share(unguarded.len(), 3000, 2.0 / 3.0 / 6.0, "unguarded treasure");
        assert!(
            unguarded.iter().all(|contents| contents.title == "Hidden treasure" && coins(contents, Coin::Silver) > 0)
        );
        let rich =
            occupied.iter().filter(|contents| coins(contents, Coin::Silver) >= 100 && !noted(contents, "silver"));
        assert_share(
            rich.count(),
            occupied.iter().filter(|contents| !noted(contents, "silver")).count(),
            0.5,
            "guarded treasure",
        );
    }
}

#[test]
fn whatever_is_out_of_range_is_named_with_its_limits() {
    let refusal = |request: Request| request.roll(&printed(), &mut Seeded::new(1)).unwrap_err();
    for [depth, party, number, rooms] in [[0, 0, 0, 0], [51, 201, 2001, 201]] {
        assert_eq!(refusal(dungeon(Tables::Greyhawk, depth as u8, 3)), "The dungeon level must be from 1 to 50.");
        assert_eq!(refusal(dungeon(Tables::Greyhawk, 1, party)), "The party must number from 1 to 200.");
        assert_eq!(refusal(band("orc", number.into(), false)), "The number met must be from 1 to 2,000.");
        let stocked = dungeon(Tables::Greyhawk, 1, 3).stock(rooms.into(), &printed(), &mut Seeded::new(1));
        assert_eq!(stocked.unwrap_err(), "The number of rooms must be from 1 to 200.");
    }
    ["bandit", "elf", "red-dragon", "wizard"].iter().for_each(|id| assert_sound(&roll(band(id, MOST_MET, true), &[])));
}

// Search.

#[test]
fn search_forgives_plurals_case_spacing_and_spellings() {
    for (query, id) in [
        ("wolves", "wolf"),
        ("medusae", "medusa"),
        ("owlbear", "owl-bear"),
        ("  OWL bears ", "owl-bear"),
        ("doppelganger", "doppleganger"),
        ("manticore", "manticora"),
        ("grey ooze", "gray-ooze"),
        ("dragon, red", "red-dragon"),
        ("will-o'-the-wisp", "will-o-wisp"),
        ("Will o’ wisps", "will-o-wisp"),
        ("treant", "ent"),
        ("halflings", "hobbit"),
        ("gold dragon", "golden-dragon"),
        ("lizardmen", "lizard-man"),
        ("rats", "giant-rat"),
    ] {
        let found = Index::default().search([], query, &Filter::default());
        assert_eq!(found.first().map(|monster| &*monster.id), Some(id), "{query}");
    }
    assert!(Index::default().search([], "zzz", &Filter::default()).is_empty());
}

#[test]
fn search_covers_the_referees_monsters_and_obeys_its_filter() {
    let own = [Monster::new("Bog Hound")];
    assert_eq!(Index::of(&own).search(&own, "bog hounds", &Filter::default())[0].name, "Bog Hound");
    let filter = Filter {
        kind: Some(Kind::Undead),
        hit_dice: Some((4, 6)),
        edition: Some(Edition::Booklets),
        alignment: Some(Alignment::Chaos),
    };
    let found = Index::of(&own).search(&own, "", &filter);
    assert_eq!(found.iter().map(|monster| &*monster.name).collect::<Vec<_>>(), ["Mummy", "Spectre", "Wraith"]);
}

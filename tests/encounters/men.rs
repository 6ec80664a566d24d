//! The wilderness, its men and their castles.

use super::*;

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
    assert!(
        lord.groups[0].has_role(Role::Body) && lord.groups[1..].iter().all(|group| group.has_role(Role::Followers))
    );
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

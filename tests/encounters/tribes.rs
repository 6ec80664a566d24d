//! Tribes, giants and other bands.

use super::*;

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

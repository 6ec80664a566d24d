//! Results that must not hang on the order of taps, or on the route taken.

use ironspike::rules::character::Score;

use crate::*;

fn gold(count: u32) -> Divide {
    Divide::Find(Item::coins(Coin::Gold, count).into())
}

impl Game {
    fn divide(&mut self) {
        self.play(Divide::Treasure(self.ids.iter().map(|id| Portion { who: id.into(), weight: 2 }).collect()));
    }

    fn share_out(&mut self) {
        self.divide();
        self.play(Divide::Experience);
    }

    fn experience(&self) -> u32 {
        self.sheet(0).careers[0].experience
    }

    fn beat(&mut self, id: &str) {
        self.play(Battle::Add { monster: id.into(), number: 1, side: Side::Foes });
        self.play(Battle::Damage { targets: vec![FigureId(1)], damage: 500, element: Element::Fire, save: None });
        self.play(Battle::End);
    }
}

fn strong(level: u8) -> Character {
    support::scored(fighter(level, &[("torch", 6)]), Score::Strength, 15)
}

#[test]
fn spoils_shared_at_home_belong_to_the_adventure_that_won_them() {
    for goes_home_first in [false, true] {
        let mut game = Game::of([strong(1)]);
        game.play(Explore::Go(Site::Dungeon(2)));
        game.play(gold(2000));
        if goes_home_first {
            game.play(Rest { days: 7 });
        }
        game.share_out();
        game.play(On::new(&game.ids[0], Advance::LevelUp(Class::Fighter)));
        if !goes_home_first {
            game.play(Rest { days: 7 });
        }
        game.play(gold(3000));
        game.share_out();
        // Strength 15 adds a tenth to each.
        assert_eq!(game.experience(), 2200 + 3300);
    }
}

#[test]
fn treasure_counts_at_its_guards_level_whether_it_or_the_award_comes_first() {
    for awards_first in [false, true] {
        let mut game = Game::of([fighter(8, &[("torch", 6)])]);
        game.play(Configure::Ruling { ruling: Ruling::FlatExperience, on: true });
        let before = game.experience();
        game.beat("troll");
        if awards_first {
            game.play(Divide::Experience);
        }
        game.play(gold(8000));
        let level = game.expedition().spoils.treasure_levels()[0];
        game.share_out();
        // A troll counts as level 7: (700 + 8,000) × 7/8 is 7,612½.
        assert_eq!((level, game.experience() - before), (7, 7612));
    }
}

#[test]
fn each_hoard_keeps_its_own_level_however_long_it_waits() {
    for divides_between in [false, true] {
        let mut game = Game::of([fighter(8, &[("torch", 6)])]);
        game.beat("orc");
        game.play(gold(800));
        if divides_between {
            game.divide();
        }
        game.beat("hill-giant");
        game.play(gold(1000));
        game.divide();
        assert_eq!(game.expedition().spoils.taken, [(1, 800 * 50), (8, 1000 * 50)]);
    }
}

#[test]
fn the_level_that_treasure_counts_at_can_be_changed_before_or_after_it_is_divided() {
    for divides_first in [false, true] {
        let mut game = Game::of([fighter(8, &[])]);
        let before = game.experience();
        game.play(gold(8000));
        if divides_first {
            game.divide();
        }
        game.play(Divide::CountAt { level: 4 });
        if !divides_first {
            game.divide();
        }
        game.play(Divide::Experience);
        assert_eq!(game.experience() - before, 4000);
    }
}

#[test]
fn only_the_final_award_is_rounded() {
    let mut game = Game::of([strong(1), strong(1), strong(1)]);
    game.play(gold(29));
    game.share_out();
    // 29 ÷ 3 × 1.1 is 10.6, where 9 × 1.1 would be 9.9.
    assert_eq!(game.experience(), 10);
}

#[test]
fn by_a_ruling_treasure_earns_only_once_it_is_home() {
    let mut game = Game::of([fighter(1, &[])]);
    game.play(Configure::Ruling { ruling: Ruling::TreasureAtHome, on: true });
    game.play(gold(500));
    game.divide();
    assert!(matches!(game.refusal(Divide::Experience), Refusal::Impossible(_)));
    game.play(Rest { days: 1 });
    game.play(Divide::Experience);
    assert_eq!(game.experience(), 500);
}

#[test]
fn damage_typed_for_a_plain_arrow_spends_it_and_leaves_a_wight_whole() {
    for (shot, lost) in [("arrows", 0), ("silver-arrow", 4)] {
        let mut game = Game::of([fighter(4, &[("short-bow", 1), (shot, 5)])]);
        game.play(Battle::Add { monster: "wight".into(), number: 1, side: Side::Foes });
        game.play(Battle::Hit { actor: FigureId(0), weapon: Some(1), target: FigureId(1), damage: 4 });
        assert_eq!((game.figure(1).full - game.figure(1).hit_points, game.has(0, shot)), (lost, 4));
    }
}

#[test]
fn the_dead_do_not_attack_by_any_route() {
    let mut game = Game::of([fighter(1, &[]), fighter(1, &[])]);
    game.play(Battle::Add { monster: "orc".into(), number: 1, side: Side::Foes });
    game.slay(&[0]);
    let hit = Battle::Hit { actor: FigureId(0), weapon: None, target: FigureId(2), damage: 4 };
    assert_eq!(game.refusal(hit), Refusal::Rule("Aldra is dead.".into()));
    let from_the_sheet = On::new(&game.ids[0], Try::Attack { weapon: ItemId(1), from_behind: false });
    assert!(matches!(game.refusal(from_the_sheet), Refusal::Rule(_)));
}

#[test]
fn a_dead_bearers_lantern_goes_out() {
    let mut game = Game::of([fighter(1, &[("lantern", 1), ("oil", 3)]), fighter(1, &[("torch", 2)])]);
    game.turn();
    game.slay(&[0]);
    game.turn();
    assert_eq!(game.expedition().timers.iter().map(|timer| &*timer.name).collect::<Vec<_>>(), ["Brom's torch"]);
}

#[test]
fn the_paralysed_force_no_doors_until_it_wears_off() {
    let mut game = Game::of([fighter(4, &[("torch", 6)]), fighter(4, &[])]);
    game.struck_by("ghoul", &[("saves", 1), ("needs", 20), ("damage", 1)]);
    game.slay(&[2]);
    game.play(Battle::End);
    let force = || Explore::Try(ironspike::rules::character::Skill::ForceDoor);
    assert!(!game.roll(force(), &[("tries", 1)]).contains("Aldra"));
    // It lasts 2d4 turns.
    (0..8).for_each(|_| drop(game.turn()));
    assert!(game.roll(force(), &[("tries", 1)]).contains("Aldra"));
}

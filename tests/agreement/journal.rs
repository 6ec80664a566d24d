//! The journal and the remembered tribe tell what happened at the table.

use super::*;

const ORCS: Rolls = &[("Monster level", 1), ("Greyhawk monster level 1", 3)];
const KOBOLDS: Rolls = &[("Monster level", 1), ("Greyhawk monster level 1", 1)];

/// Something wanders in on the first turn.
fn wandered_upon() -> Tab {
    let mut tab = fighter_of_level(1);
    tab.does(&Explore::PutOutLights);
    tab.types(&Explore::Next { resting: false }, &[("Wandering", 6)]);
    tab
}

fn tribes(tab: &Tab) -> Vec<String> {
    tab.the::<Expedition>().tribes.iter().map(|(_, tribe)| tribe.clone()).collect()
}

#[test]
fn the_journal_follows_a_monster_that_is_rerolled() {
    let mut tab = wandered_upon();
    tab.changes(ORCS);
    tab.changes(&[("Number appearing", 7), ("Surprise for the party", 6), ("Surprise for them", 6), ("Distance", 5)]);
    assert_eq!(tab.journal(), ["7 orcs, 50 feet away."]);
    tab.changes(KOBOLDS);
    tab.changes(&[("Number appearing", 9)]);
    assert!(tab.journal()[0].starts_with("9 kobolds, ") && tab.journal().len() == 1);
}

#[test]
fn an_encounter_brought_back_on_a_later_turn_does_not_rewrite_the_journal() {
    let mut tab = wandered_upon();
    tab.changes(ORCS);
    tab.types(&Explore::Next { resting: false }, &[("Wandering", 1)]);
    let (written, earlier) = (tab.journal(), tab.all::<Kept>()[0].id.clone());
    tab.does(&Meet::Recall(earlier[..].into()));
    tab.changes(KOBOLDS);
    assert_eq!(tab.journal(), written);
}

#[test]
fn the_remembered_tribe_follows_a_reroll() {
    let mut tab = wandered_upon();
    tab.changes(KOBOLDS);
    assert_eq!(tribes(&tab), [""; 0]);
    tab.changes(ORCS);
    for (face, tribe) in [(1, "Split Shield"), (3, "Black Ladle")] {
        tab.changes(&[("Tribe", face)]);
        assert_eq!(tribes(&tab), [tribe]);
    }
    tab.changes(KOBOLDS);
    assert_eq!(tribes(&tab), [""; 0]);
}

#[test]
fn strangers_of_another_tribe_do_not_displace_the_one_that_lives_here() {
    let mut tab = fighter_of_level(1);
    tab.meets("orc", 3, &[("Tribe", 1)]);
    assert_eq!(tab.meets("orc", 3, &[("The tribe that is known", 100), ("Tribe", 2)]).tribe, "Ash Tooth");
    assert_eq!(tribes(&tab), ["Split Shield"]);
}

#[test]
fn the_journal_records_each_drain_once() {
    let mut tab = fighter_of_level(5);
    tab.meets("spectre", 1, &[]);
    tab.suffers(Order::Strike(None), &[("Spectre at Aldra, touch: needs", 20), ("Spectre at Aldra, touch: damage", 1)]);
    tab.does(&Battle::Save { targets: vec![FigureId(0)], save: combat::Save::Death });
    assert_eq!(tab.journal(), ["Aldra is drained to human fighter 3."]);
}

#[test]
fn the_journal_records_reinforcements() {
    let mut tab = fighter_of_level(1);
    tab.meets("kobold", 2, &[]);
    tab.does(&Battle::Start);
    tab.does(&Battle::Add { monster: "orc".into(), number: 3, side: Side::Foes });
    tab.meets("ogre", 1, &[]);
    tab.does(&Battle::Start);
    assert_eq!(tab.journal(), ["3 orcs: they join the fight.", "1 ogre: they join the fight."]);
}

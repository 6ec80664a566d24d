//! Light and place.

use super::*;

fn pass_turns(tab: &mut Tab, turns: u32) {
    for _ in 0..turns {
        tab.does(&Explore::Next { resting: false });
    }
}

fn burning(tab: &Tab) -> Vec<u32> {
    tab.the::<Expedition>()
        .timers
        .iter()
        .filter(|timer| timer.light)
        .map(|timer| tab.now().turns_until(timer.until))
        .collect()
}

#[test]
fn a_flame_that_is_put_out_or_left_overnight_is_lit_again_first() {
    let outdoors = Explore::Go(Site::Wilderness(Terrain::Clear));
    let pauses: [&[&dyn Command]; 3] = [
        &[&Explore::PutOutLights, &Explore::PutOutLights, &Explore::Next { resting: false }],
        &[&Rest { days: 3 }],
        &[&outdoors, &Explore::Next { resting: true }, &Explore::SwitchSite],
    ];
    for (items, left) in [([("lantern", 1), ("oil", 2)], 24 - 4), ([("rope", 1), ("torch", 2)], 6 - 4)] {
        for pause in pauses {
            let (mut tab, id) = seated(human(Class::Fighter, 1), &items);
            tab.does(&Explore::Light);
            pass_turns(&mut tab, 4);
            for command in pause {
                tab.does(*command);
            }
            let mut tab = tab.reopened();
            assert_eq!((burning(&tab), tab.the::<Expedition>().spare_light([].iter())), (vec![], left));
            tab.does(&Explore::Light);
            tab.does(&Explore::Light);
            assert_eq!((burning(&tab), tab.sheet(&id).items[1].count), (vec![left], 1));
        }
    }
}

#[test]
fn oil_waits_for_a_lantern_to_burn_in() {
    let (mut tab, id) = seated(human(Class::Fighter, 1), &[("lantern", 1), ("oil", 1), ("torch", 1)]);
    tab.does(&Explore::Light);
    tab.does(&Explore::PutOutLights);
    tab.does(&on(&id, Goods::Sell { item: ItemId(1), count: 1, gold: 0 }));
    assert_eq!(tab.does(&Explore::Light).text(), "Aldra lights a torch.");
    assert_eq!(tab.the::<Expedition>().spare_light([].iter()), 24);
}

#[test]
fn a_light_spell_is_covered_and_goes_on_running_down() {
    let light = Prepared { spell: (Class::MagicUser, 1, "Light".into()), reversed: String::new(), cast: false };
    let (mut tab, id) = seated(Character { prepared: vec![light], ..human(Class::MagicUser, 1) }, &[]);
    tab.does(&on(&id, Magic::Cast { place: 0, friend: id[..].into() }));
    tab.does(&Explore::PutOutLights);
    pass_turns(&mut tab, 2);
    assert!(!tab.the::<Expedition>().is_lit());
    tab.does(&Explore::Light);
    assert_eq!(burning(&tab), [6 + 1 - 2]);
}

#[test]
fn the_level_and_the_terrain_are_both_remembered() {
    let mut tab = Tab::new();
    tab.does(&Explore::Go(Site::Dungeon(4)));
    assert_eq!(tab.does(&Explore::SwitchSite).text(), "Clear.");
    tab.does(&Explore::Go(Site::Wilderness(Terrain::Swamp)));
    let mut tab = tab.reopened();
    assert_eq!([(); 2].map(|()| tab.does(&Explore::SwitchSite).text()), ["Dungeon level 4.", "Swamp."]);
}

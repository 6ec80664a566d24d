//! Several awards in one adventure. A fighter needs 2,000 for level 2 and 4,000 for level 3.

use ironspike::rules::encounter::Site;

use super::*;

fn find(tab: &mut Tab, gold: u32) {
    tab.does(&Divide::Find(Item::coins(Coin::Gold, gold).into()));
}

fn share_out(tab: &mut Tab, id: &str) {
    tab.does(&Divide::Treasure(vec![Portion { who: id.into(), weight: 1 }]));
    tab.does(&Divide::Experience);
}

fn experience(tab: &Tab, id: &str) -> u32 {
    tab.sheet(id).careers[0].experience
}

#[test]
fn a_level_gained_between_two_awards_does_not_scale_the_second() {
    for levels_up in [false, true] {
        let (mut tab, id) = seated(human(Fighter, 1));
        tab.edit(&id, |sheet| sheet.careers[0].experience = 1900);
        find(&mut tab, 200);
        share_out(&mut tab, &id);
        if levels_up {
            tab.does(&on(&id, Advance::LevelUp(Fighter)));
        }
        find(&mut tab, 1000);
        share_out(&mut tab, &id);
        assert_eq!(experience(&tab, &id), 1900 + 200 + 1000);
    }
}

#[test]
fn the_sheet_and_the_table_share_the_limit_of_one_level() {
    for is_sheet_first in [false, true] {
        let (mut tab, id) = seated(human(Fighter, 1));
        find(&mut tab, 3000);
        let award = |tab: &mut Tab, on_sheet| match on_sheet {
            true => drop(tab.does(&on(&id, Advance::Award { points: 3000 }))),
            false => share_out(tab, &id),
        };
        award(&mut tab, is_sheet_first);
        tab.does(&on(&id, Advance::LevelUp(Fighter)));
        award(&mut tab, !is_sheet_first);
        assert_eq!(experience(&tab, &id), 3999);
        tab.does(&Rest { days: 7 });
        award(&mut tab, true);
        assert_eq!(experience(&tab, &id), 6999);
    }
}

#[test]
fn with_no_adventure_under_way_each_award_on_a_sheet_is_its_own() {
    let (mut tab, id) = seated(human(Fighter, 1));
    for step in [Advance::Award { points: 3000 }, Advance::LevelUp(Fighter), Advance::Award { points: 3000 }] {
        tab.does(&on(&id, step));
    }
    assert_eq!(experience(&tab, &id), 6000);
}

#[test]
fn treasure_that_is_left_and_taken_up_keeps_the_levels_that_it_was_won_at() {
    for leave in [Divide::Item { place: 0, taker: None }, Divide::Carry { moves: 12 }] {
        // The second purse is found on level 2, and heaped with the first.
        for (more, worth) in [(0, 7000), (800, 7000 + 200)] {
            let (mut tab, id) = seated(human(Fighter, 8));
            let before = experience(&tab, &id);
            find(&mut tab, 8000);
            tab.does(&Divide::CountAt { level: 7 });
            tab.does(&Explore::Go(Site::Dungeon(2)));
            if more > 0 {
                find(&mut tab, more);
            }
            tab.does(&leave);
            let mut tab = tab.reopened();
            tab.does(&Divide::Recover { place: 0 });
            share_out(&mut tab, &id);
            assert_eq!(experience(&tab, &id) - before, worth);
        }
    }
}

#[test]
fn a_find_does_not_take_the_level_of_a_cache() {
    let (mut tab, id) = seated(human(Fighter, 8));
    let before = experience(&tab, &id);
    find(&mut tab, 8000);
    tab.does(&Divide::CountAt { level: 7 });
    tab.does(&Divide::Item { place: 0, taker: None });
    tab.does(&Rest { days: 1 });
    tab.does(&Divide::Recover { place: 0 });
    find(&mut tab, 800);
    share_out(&mut tab, &id);
    assert_eq!(experience(&tab, &id) - before, 7000 + 100);
}

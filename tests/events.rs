//! What commands report: when it happened, who may know of it, and that it can be stored.

mod support;

use ironspike::campaign::*;
use ironspike::dice::Roll;
use ironspike::narration;
use ironspike::rules::GameTime;
use ironspike::rules::character::{Character, Class, Fate, Skill};
use ironspike::rules::encounter::Source;
use ironspike::rules::equipment::Item;
use ironspike::rules::expedition::Expedition;
use support::*;

fn seated(class: Class) -> (Tab, String) {
    let mut tab = Tab::new();
    let id = tab.admit(human(class, 3));
    (tab, id)
}

/// What an audience would be told.
fn told(outcome: &Outcome, audience: &Audience) -> String {
    narration::tell(&outcome.events.iter().filter(|event| event.reaches(audience)).cloned().collect::<Vec<_>>())
}

#[test]
fn what_is_met_and_what_an_unknown_item_is_reach_only_the_referee() {
    let (mut tab, id) = seated(Class::Fighter);
    let ring = Item { name: "Ring of weakness".into(), magic: true, unidentified: true, ..Item::new("ring", 1) };
    let met = tab.does(&Meet::Roll(Source::Monster("troll".into(), Some(1), Some(false))));
    for (outcome, secret) in [(met, "troll"), (tab.does(&on(&id, Goods::Gain(ring.into()))), "weakness")] {
        assert!(told(&outcome, &Audience::Referee).to_lowercase().contains(secret));
        assert_eq!(told(&outcome, &Audience::Everyone), "");
        assert_eq!(told(&outcome, &Audience::Character((&id).into())), "");
    }
}

#[test]
fn a_picked_pocket_is_between_the_thief_and_the_referee() {
    let (mut tab, id) = seated(Class::Thief);
    let theft = tab.does(&on(&id, Try::Skill { skill: Skill::PickPockets, victim_level: 1 }));
    let audiences =
        [Audience::Referee, Audience::Character((&id).into()), Audience::Character("other".into()), Audience::Everyone];
    assert_eq!(audiences.map(|audience| !told(&theft, &audience).is_empty()), [true, true, false, false]);
}

#[test]
fn the_journal_holds_events_with_the_time_and_the_name_that_they_had() {
    let (mut tab, id) = seated(Class::Fighter);
    tab.does(&Rest { days: 2 });
    tab.does(&on(&id, Advance::Meet(Fate::Stone)));
    tab.does(&on(&id, Amend::Name { name: "Statue".into() }));
    let entry = tab.reopened().all::<Entry>().pop().unwrap();
    let who = Person { id: (&id).into(), name: "Aldra".into() };
    let what = CareerEvent::FateMet { who, fate: Fate::Stone }.into();
    assert_eq!(entry.events, [Event { time: GameTime::at(2, 0), audience: Audience::Everyone, what }]);
    assert_eq!(entry.text, "");
}

#[test]
fn a_timer_ends_at_its_moment_however_the_clock_gets_there() {
    for (turns, is_left) in [(143, false), (144, false), (145, true)] {
        let (mut tab, _) = seated(Class::Fighter);
        tab.does(&Arrange::StartTimer { name: "A ward".into(), turns });
        let rest = tab.does(&Rest { days: 1 });
        assert_eq!(tab.the::<Expedition>().timers.len(), usize::from(is_left), "{turns} turns");
        assert_eq!(rest.text().contains("A ward wears off."), !is_left);
    }
}

#[test]
fn a_night_takes_eight_hours_however_late_it_begins() {
    let woken = |turn, nights| GameTime::at(0, turn).morning_after(nights);
    assert_eq!(
        [woken(96, 1), woken(140, 1), woken(140, 2)],
        [(1, 0), (1, 44), (2, 0)].map(|(days, turn)| GameTime::at(days, turn))
    );
}

#[test]
fn undo_buys_no_new_roll_even_with_a_die_thrown_between() {
    let (mut tab, _) = seated(Class::Fighter);
    let meet =
        |tab: &mut Tab| (tab.does(&Meet::Roll(Source::Wandering)).text(), tab.encounter().unwrap().rolls.clone());
    let first = meet(&mut tab);
    tab.vault.rewind(true).unwrap();
    tab.does(&Roll::of(1, 20));
    assert_eq!(meet(&mut tab), first);
    assert_ne!(meet(&mut tab), first);
}

#[test]
fn the_dead_do_nothing_unless_the_referee_allows_it_but_can_be_robbed() {
    let mut tab = Tab::new();
    let mut corpse = Character { fate: Fate::Dead, ..human(Class::Cleric, 3) };
    let mace = ItemId(corpse.add(Item::new("mace", 1)));
    let (id, heir) = (tab.admit(corpse), tab.admit(human(Class::Fighter, 1)));
    assert!(tab.forbids(&on(&id, Try::Turn { row: 1 })) && tab.forbids(&on(&id, Magic::PrepareUsual)));
    assert!(tab.forbids(&on(&id, Goods::Use(mace))) && tab.forbids(&on(&id, Follow::Advertise)));
    tab.allows(&on(&id, Try::Turn { row: 1 }));
    tab.does(&on(&id, Goods::Give { item: mace, count: 1, to: (&heir).into(), gold: 0 }));
}

#[test]
fn a_command_is_data() {
    let (mut tab, id) = seated(Class::Fighter);
    let text = format!(r#"{{"who":"{id}","deed":{{"Hurt":{{"damage":2}}}}}}"#);
    tab.does(&serde_json::from_str::<On<Try>>(&text).unwrap());
    assert_eq!(tab.sheet(&id).wounds, 2);
}

#[test]
fn two_devices_give_their_new_items_different_ids() {
    let (mut tab, id) = seated(Class::Fighter);
    let gain = |tab: &mut Tab| {
        tab.does(&on(&id, Goods::Gain(Item::new("mule", 1).into())));
        tab.sheet(&id).items[0].uid
    };
    let mut other = Tab::new();
    other.does(&ironspike::exchange::Import::Restore(ironspike::exchange::Bundle::of(&tab)));
    assert_ne!(gain(&mut tab), gain(&mut other));
}

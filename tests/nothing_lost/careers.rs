//! Levels, heirs and service.

use super::*;

/// A fifth-level magic-user, 5,050 past the 20,000 that the level needs.
fn thaumaturgist() -> (Tab, String) {
    let mut character = human(Class::MagicUser, 5);
    character.careers[0].experience = 25_050;
    character.careers[0].gains = vec![(4, 0), (1, 0), (2, 0), (3, 0), (4, 0)];
    seated(character, &[])
}

fn advance(tab: &mut Tab, id: &str, step: Advance) -> (u8, u32) {
    tab.allows(&on(id, step));
    let career = &tab.reopened().sheet(id).careers[0];
    (career.level, career.experience)
}

#[test]
fn restoring_gives_back_what_each_drain_took() {
    let (mut tab, id) = thaumaturgist();
    let steps = [
        Advance::Drain,
        Advance::Award { points: 300 },
        Advance::Drain,
        Advance::Award { points: 40 },
        Advance::Restore,
        Advance::Restore,
    ];
    assert_eq!(
        steps.map(|step| advance(&mut tab, &id, step)),
        [(4, 10_000), (4, 10_300), (3, 5000), (3, 5040), (4, 10_340), (5, 25_390)]
    );
    assert_eq!(refusal(&mut tab, &on(&id, Advance::Restore)), "No level has been drained.");
}

#[test]
fn a_level_drained_in_a_fight_is_restored_with_its_experience() {
    let (mut tab, id) = thaumaturgist();
    tab.does(&Battle::Add { monster: "wight".into(), number: 1, side: Side::Foes });
    for _ in 0..50 {
        if tab.sheet(&id).level() == 5 {
            tab.allows(&Battle::Order {
                modifier: 0,
                actor: FigureId(1),
                order: ironspike::rules::combat::Order::Act,
                targets: vec![FigureId(0)],
            });
            tab.does(&Battle::NextRound);
        }
    }
    assert_eq!(tab.sheet(&id).careers[0].experience, 10_000);
    assert_eq!(advance(&mut tab, &id, Advance::Restore), (5, 25_050));
}

#[test]
fn a_drain_in_an_older_save_can_still_be_restored() {
    let (mut tab, id) = thaumaturgist();
    tab.edit(&id, |character| (character.careers[0].level, character.careers[0].experience) = (4, 10_000));
    assert_eq!(advance(&mut tab, &id, Advance::Restore), (5, 20_000));
}

#[test]
fn a_level_typed_by_mistake_can_be_typed_back() {
    let (mut tab, id) = thaumaturgist();
    let typed =
        [2, 5, 9, 8, 5].map(|level| advance(&mut tab, &id, Advance::SetLevel { class: Class::MagicUser, level }));
    assert_eq!(typed, [(2, 25_050), (5, 25_050), (9, 100_000), (8, 75_000), (5, 25_050)]);
    assert_eq!(tab.sheet(&id).hit_points(greyhawk()), 4 + 1 + 2 + 3 + 4);
    assert!(!tab.sheet(&id).careers[0].is_drained());

    advance(&mut tab, &id, Advance::Drain);
    let typed = [3, 4, 5].map(|level| advance(&mut tab, &id, Advance::SetLevel { class: Class::MagicUser, level }));
    assert_eq!(typed, [(3, 5000), (4, 10_000), (5, 25_050)]);
}

#[test]
fn there_is_one_heir_for_each_death() {
    let (mut tab, id) = seated(Character { fate: Fate::Dead, ..human(Class::Fighter, 2) }, &[("gold", 100)]);
    let heir = tab.does(&on(&id, Advance::Bequeath(Heir::Quick))).made.unwrap();
    tab.edit(&heir, |heir| heir.name = "Brom".into());
    assert_eq!(refusal(&mut tab.reopened(), &on(&id, Advance::Bequeath(Heir::Quick))), "Brom is already Aldra's heir.");
    for step in [Advance::Meet(Fate::Alive), Advance::Meet(Fate::Dead), Advance::Bequeath(Heir::Quick)] {
        tab.does(&on(&id, step));
    }
    assert_eq!(tab.all::<Character>().len(), 3);
}

#[test]
fn serving_the_same_master_again_changes_nothing_and_a_new_one_keeps_the_wage() {
    let (mut tab, master) = lord();
    let (id, other) = (tab.admit(retainer(&master, 19)), tab.admit(human(Class::Cleric, 3)));
    assert!(!tab.does(&on(&id, Follow::Serve { master: Some(master[..].into()) })).changed);
    tab.does(&on(&id, Follow::Serve { master: Some(other[..].into()) }));
    assert_eq!(tab.sheet(&id).service.unwrap().wage, 25);
}

#[test]
fn a_spell_that_is_mastered_is_not_paid_for_again() {
    let glow = (Class::MagicUser, 1, "Glow".to_string());
    let (mut tab, id) = seated(human(Class::MagicUser, 1), &[("gold", 30_000)]);
    tab.does(&on(&id, Downtime::Research { spell: glow.clone(), stakes: 5 }));
    assert_eq!(
        refusal(&mut tab, &on(&id, Downtime::Research { spell: glow, stakes: 5 })),
        "Aldra has already mastered Glow."
    );
}

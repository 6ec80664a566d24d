//! The orders that a figure is offered, and why it may not obey.

use crate::*;

fn profile(monster: &Monster) -> Profile {
    Profile::of_monster(monster, &[], Options::default())
}

fn objection_of(actor: impl Into<Lot>, change: impl FnOnce(&mut Figure), order: Option<Order>) -> Option<Objection> {
    let mut objection = None;
    let fight = bout(actor, page("orc")).with(|state| {
        state.round = 2;
        change(&mut state.figures[0]);
    });
    fight.step(&[], |melee| objection = melee.objection(0, order, &[]));
    objection
}

#[test]
fn a_figure_that_is_out_or_has_acted_cannot_act() {
    let objection = |conditions: &[Condition], acted| {
        objection_of(man(&[]), |figure| (figure.conditions, figure.acted) = (conditions.to_vec().into(), acted), None)
    };
    for condition in [Dead, Asleep, Fled, Surprised] {
        assert_eq!(objection(&[Blessed, condition], 1), Some(Objection::Hindered { name: "Man".into(), condition }));
    }
    assert_eq!(objection(&[Blessed], 2), Some(Objection::HasActed { name: "Man".into() }));
    assert_eq!([objection(&[Blessed], 1), objection(&[Dead, LastBlow], 1)], [None, None]);
}

#[test]
fn a_day_has_three_breaths_and_four_volleys() {
    let uses = |ability| {
        let objection = |uses| objection_of(man(&[ability]), |figure| figure.uses = uses, Some(Order::Use(0)));
        (0..20).find(|&uses| objection(uses) == Some(Objection::UsedUp))
    };
    let powers = [Power::Breath, Power::BreathDice, Power::Volley, Power::BreathPerDie];
    assert_eq!(powers.map(|power| uses(power.plain())), [Some(3), Some(3), Some(4), None]);
}

#[test]
fn a_bow_needs_arrows() {
    let objection = |items: &[Item]| objection_of(fighter(items), |_| {}, Some(Order::Strike(Some(0))));
    assert_eq!(objection(&[plus("short-bow", 0)]), Some(Objection::NothingToShoot));
    assert_eq!(objection(&[plus("short-bow", 0), plus("arrows", 0)]), None);
}

#[test]
fn like_spells_are_offered_once_until_all_are_spent() {
    let spells = ["Sleep", "Sleep", "Shield"].map(|name| spell(name).named()).into();
    let monster = Monster { spells, ..man(&[]) };
    let caster = profile(&monster);
    let having_cast = |spent| Figure { spent, ..Figure::default() };
    assert_eq!(caster.orders(&having_cast(0b000)), [Order::Cast(0), Order::Cast(2)]);
    assert_eq!(caster.orders(&having_cast(0b001)), [Order::Cast(1), Order::Cast(2)]);
    assert_eq!(caster.orders(&having_cast(0b011)), [Order::Cast(2)]);
    assert_eq!(objection_of(monster, |figure| figure.spent = 0b001, Some(Order::Cast(0))), Some(Objection::SpellSpent));
}

#[test]
fn each_of_a_monsters_powers_has_its_own_count_and_is_still_offered_when_used_up() {
    use ironspike::rules::bestiary::Reminder;
    let effects = || [ironspike::rules::effects::written::damage("1", Element::Force)].into_iter().collect();
    let power = |name: &str| Reminder { name: name.into(), effects: effects(), uses: 2, ..Reminder::default() };
    let monster = Monster { reminders: vec![power("Zap"), power("Zing")], ..man(&[]) };
    bout(monster, lot(page("orc"), 1, 50)).step(&[], |melee| {
        (0..2).for_each(|_| _ = melee.obey(0, Order::Cast(0), &[1]));
        melee.state.round += 1;
        let orders = [Order::Cast(0), Order::Cast(1)];
        assert_eq!(orders.map(|order| melee.objection(0, Some(order), &[1])), [Some(Objection::UsedUp), None]);
        assert_eq!(melee.profile(0).orders(&melee.state.figures[0]), orders);
    });
}

#[test]
fn each_figure_is_offered_what_it_has_besides_its_usual_blows() {
    let offered = |class, items: &[Item]| {
        Profile::of_character(&character(class, 1, items), &[], Options::default()).orders(&Figure::default())
    };
    assert_eq!([offered(Class::Thief, &[]), offered(Class::Cleric, &[])], [[Order::Backstab], [Order::Turn]]);
    let two = offered(Class::Fighter, &[plus("sword", 0), plus("short-bow", 0)]);
    assert_eq!(two, [Order::Strike(Some(0)), Order::Strike(Some(1))]);
    let beast = man(&[Power::Rocks.of("2d6"), Power::BreathPenalty.of("-2"), Power::Breath.by(Element::Fire)]);
    assert_eq!(profile(&beast).orders(&Figure::default()), [Order::Strike(Some(1)), Order::Use(2)]);
}

#[test]
fn the_referee_may_set_any_condition_but_the_engines_own_notes() {
    assert!(
        Condition::ALL.iter().all(|&condition| condition.is_settable() != [LastBlow, Enchanted].contains(&condition))
    );
}

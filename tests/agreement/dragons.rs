//! A dragon's hit points and breath go by its size and age, on its page as when it is met.

use super::*;

#[test]
fn a_dragons_page_gives_its_hit_points_and_breath_at_each_size_and_age() {
    let (title, rows) = words::growth(&page("red-dragon"), greyhawk()).unwrap();
    assert_eq!(title, "Hit points and breath damage, by age");
    assert_eq!(rows[0], ["Age", "9 hit dice", "10 hit dice", "11 hit dice"]);
    assert_eq!(rows[1], ["Very young", "9", "10", "11"]);
    assert_eq!(rows[4], ["Adult", "36", "40", "44"]);
    assert_eq!(rows[6], ["Very old", "54", "60", "66"]);
    assert_says(&words::powers(&page("red-dragon"), &[], greyhawk()), "Breathes fire for its full hit points");
}

#[test]
fn the_page_rolls_one_die_for_age_and_not_one_for_each_hit_die() {
    assert_eq!(page("red-dragon").hit_point_dice(greyhawk()), d("1d6x9"));
    // The queen has 16 dice, and is very old.
    assert_eq!(page("chromatic-dragon").hit_point_dice(greyhawk()), d("96"));
}

#[test]
fn a_very_old_red_dragon_of_eleven_dice_breathes_for_66_in_the_key_and_in_the_fight() {
    let mut tab = fighter_of_level(9);
    let met = tab.meets("red-dragon", 1, &[("Size", 10), ("Age", 6), ("Asleep", 100)]);
    assert_says(&keyed(&met), "hp 66. Breathes fire for 66,");
    let breath = tab.suffers(Order::Use(0), &[("Aldra", 1)]).text();
    assert_says(&breath, "Aldra takes 66 damage.");
}

#[test]
fn a_breath_that_does_not_wound_is_given_no_damage() {
    let brass = words::powers(&page("brass-dragon"), &[28], greyhawk());
    assert_says(&brass, "Breathes sleep three times a day");
    assert_eq!(words::growth(&page("brass-dragon"), greyhawk()).unwrap().0, "Hit points, by age");
}

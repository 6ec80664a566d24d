//! Effects that last: on the sheet, through a fight and on the clock.

use ironspike::rules::combat::Source as From;
use ironspike::rules::effects::{Influence, Lasting};

use crate::*;

pub fn item(kind: &str, name: &str) -> Item {
    Item { name: name.into(), magic: true, ..Item::new(kind, 1) }
}

pub fn with(mut character: Character, item: Item) -> Character {
    character.add(item);
    character
}

impl Game {
    fn cast(&mut self, caster: usize, place: usize) -> String {
        self.play(On::new(&self.ids[caster], Magic::Cast { place, friend: (&self.ids[caster]).into() }))
    }

    fn armour_class(&self, place: usize) -> String {
        self.sheet(place).guard(self.campaign.options()).class.working()
    }

    pub fn fight(&mut self, id: &str, number: u32) {
        self.play(Battle::Add { monster: id.into(), number, side: Side::Foes });
    }

    /// The order to use what the first figure has ready under this name.
    pub fn using(&self, name: &str, targets: &[u16]) -> Battle {
        let profiles = self.campaign.muster(&mut self.campaign.the::<Tracker>().fight.clone());
        let place = profiles[0].ready.iter().position(|ready| ready.usable.name == name).expect(name);
        let targets = targets.iter().copied().map(FigureId).collect();
        Battle::Order { actor: FigureId(0), order: Order::Cast(place), targets, modifier: 0 }
    }
}

#[test]
fn shield_changes_the_sheets_armour_class_and_says_why_for_two_turns() {
    let mut game = Game::of([caster(Class::MagicUser, 1, &[(1, "Shield")])]);
    game.cast(0, 0);
    game.turn();
    assert_eq!(game.armour_class(0), "no armour 9, Shield −5");
    assert!(game.turn().contains("Shield"));
    assert_eq!(game.armour_class(0), "no armour 9");
}

#[test]
fn a_spell_cast_before_a_fight_counts_in_it_once() {
    let mut game = Game::of([caster(Class::MagicUser, 4, &[(1, "Shield"), (1, "Protection from Evil")])]);
    game.cast(0, 1);
    game.cast(0, 0);
    assert_eq!(game.armour_class(0), "no armour 9, Shield −5, Protection from Evil −1");
    // An orc hits armour class 3 on 16.
    assert!(game.struck_by("orc", &[("needs 16", 15)]).contains("misses"));
}

#[test]
fn bless_on_every_friend_is_one_timer() {
    let mut game = Game::of([caster(Class::Cleric, 4, &[(2, "Bless")]), fighter(1, &[]), fighter(1, &[])]);
    game.fight("orc", 1);
    game.play(game.using("Bless", &[]));
    let running = game.campaign.running();
    assert_eq!(running.iter().map(|each| (&*each.source, each.on.len())).collect::<Vec<_>>(), [("Bless", 3)]);
    assert_eq!(game.sheet(1).weapons(game.campaign.options())[0].to_hit.working(), "weapon 0, Bless +1");
    game.play(Arrange::EndLasting { source: "Bless".into(), until: running[0].until });
    assert!(game.sheet(1).lasting.is_empty() && !game.figure(1).conditions.has(Condition::Blessed));
}

#[test]
fn light_cast_in_a_fight_still_shines_after_it() {
    let mut game = Game::of([caster(Class::Cleric, 2, &[(1, "Light")])]);
    game.fight("orc", 1);
    game.play(game.using("Light", &[]));
    game.slay(&[1]);
    game.play(Battle::End);
    assert_eq!(game.expedition().light_left(), Some(12));
}

#[test]
fn a_long_fight_runs_the_clock_and_wears_a_spell_off() {
    let mut game = Game::of([caster(Class::MagicUser, 1, &[(1, "Shield")])]);
    game.cast(0, 0);
    game.fight("orc", 1);
    (1..20).for_each(|_| drop(game.play(Battle::NextRound)));
    assert!(game.figure(0).conditions.has(Condition::Shielded));
    game.play(Battle::NextRound);
    assert!(!game.figure(0).conditions.has(Condition::Shielded) && game.sheet(0).lasting.is_empty());
    game.play(Battle::End);
    assert_eq!(game.expedition().now, GameTime::at(0, 3));
}

#[test]
fn a_potion_of_giant_strength_changes_blow_and_load_and_takes_the_round() {
    let mut game = Game::of([with(fighter(1, &[]), item("potion", "Potion of giant strength"))]);
    game.fight("orc", 1);
    game.roll(game.using("Potion of giant strength", &[]), &[("Turns", 7)]);
    let (sheet, options) = (game.sheet(0), game.campaign.options());
    assert_eq!((sheet.weapons(options)[0].damage[0].to_string(), sheet.load(options).limit), ("2d8".into(), 3750));
    assert_eq!((game.has(0, "potion"), game.figure(0).acted), (0, 1));
}

#[test]
fn a_wand_of_fire_balls_spends_a_charge_on_four_ogres() {
    let wand = Item { charges: Some(9), ..item("wand", "Wand of fire balls") };
    let mut game = Game::of([with(character(Class::MagicUser, 1, &[]), wand)]);
    game.fight("ogre", 4);
    let saves = [("Ogre 4 saves", 20), ("saves", 1), ("damage", 21)];
    game.roll(game.using("Wand of fire balls", &[1, 2, 3, 4]), &saves);
    assert_eq!([1, 2, 3, 4].map(|at| game.figure(at).full - game.figure(at).hit_points), [21, 21, 21, 10]);
    assert_eq!(game.sheet(0).items[1].charges, Some(8));
}

#[test]
fn the_plain_tactics_trust_only_magic_that_is_known() {
    let trusted = |unidentified| {
        let wand = Item { charges: Some(9), unidentified, ..item("wand", "Wand of fire balls") };
        let game = Game::of([with(character(Class::MagicUser, 1, &[]), wand)]);
        let profiles = game.campaign.muster(&mut game.campaign.line_up());
        matches!(profiles[0].ready[0].source, From::Item { is_trusted: true, .. })
    };
    assert_eq!([trusted(false), trusted(true)], [true, false]);
}

#[test]
fn several_save_or_take_damage_with_no_fight_going_on() {
    let mut game = Game::of([fighter(4, &[]), fighter(4, &[])]);
    let (targets, save) = (vec![FigureId(0), FigureId(1)], Some(ironspike::rules::combat::Save::Breath));
    game.roll(Battle::Damage { targets, damage: 9, element: Element::Fire, save }, &[("Aldra", 20), ("Brom", 1)]);
    assert_eq!([game.sheet(0).wounds, game.sheet(1).wounds], [4, 9]);
    assert!(game.campaign.get::<Tracker>("").is_none());
}

#[test]
fn a_sheet_from_a_later_clock_does_not_keep_its_spell_for_days() {
    let (from, until) = (GameTime::at(40, 0), Some(GameTime::at(40, 2)));
    let lasting = vec![Lasting { source: "Shield".into(), influence: Influence::Is(Condition::Shielded), from, until }];
    let mut game = Game::of([Character { lasting, ..fighter(1, &[]) }]);
    game.turn();
    assert_eq!(game.sheet(0).lasting, []);
}

#[test]
fn an_item_of_format_1_keeps_its_boon_under_any_name() {
    let ring: Item =
        serde_json::from_str(r#"{"kind":"ring","count":1,"place":"ready","name":"Mine","plus":2,"boon":"protection"}"#)
            .unwrap();
    let ring: Item = serde_json::from_str(&serde_json::to_string(&ring).unwrap()).unwrap();
    assert_eq!(Game::of([with(fighter(1, &[]), ring)]).armour_class(0), "no armour 9, mine +2 −2");
}

#[test]
fn a_renamed_item_keeps_its_powers() {
    let mut wand = item("wand", "Wand of fire balls");
    wand.rename("Old Smoky".into());
    wand.rename("Older Smoky".into());
    assert_eq!(wand.uses()[0].gist(), "6d6 fire");
}

#[test]
fn a_referees_spell_of_format_1_keeps_its_working() {
    let text = r#"{"id":"a","spell":{"name":"Frost","class":"magic-user","level":3,"range":"","duration":"","turns":"0",
        "plus_level":false,"reverse":"","working":"blast-per-level","dice":"1d4","element":"cold","summary":""}}"#;
    let own: std::rc::Rc<OwnSpell> = Record::in_format(1, text.into(), 0).read().unwrap();
    let rule = "A group of foes: 5d4 cold; a save against spells halves it.";
    assert_eq!(own.spell.usable(5).sentences().replace("staves and ", ""), rule);
}

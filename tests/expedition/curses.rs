//! A secret stays off the sheet, and a curse shows itself when it bites.

use crate::effects::{item, with};
use crate::*;

fn unknown(look: &str, item: Item) -> Item {
    Item { unidentified: true, look: look.into(), ..item }
}

/// A fighter with a cursed sword −2 in reserve, and its uid.
fn accursed() -> (Game, ItemId) {
    let sword = unknown("Ancient sword", Item { cursed: true, plus: -2, ..item("sword", "Cursed sword") });
    let game = Game::of([with(fighter(1, &[]), sword)]);
    let uid = game.sheet(0).items[1].uid;
    (game, ItemId(uid))
}

#[test]
fn a_sheet_shows_only_the_pluses_that_its_owner_believes_in() {
    let (mut game, sword) = accursed();
    let options = game.campaign.options();
    let to_hit = |sheet: Character| sheet.weapons(options)[1].to_hit.total();
    assert_eq!([to_hit(game.sheet(0)), to_hit(game.sheet(0).seeming())], [-2, 0]);
    game.play(On::new(&game.ids[0], Goods::Gain(Item::coins(Coin::Gold, 100).into())));
    game.play(On::new(&game.ids[0], Goods::Identify { item: sword, by: Inquiry::Sage }));
    assert_eq!(to_hit(game.sheet(0).seeming()), 1);
    let shield = unknown("Gleaming shield", Item { plus: 3, place: Place::Ready, ..item("shield", "") });
    assert_eq!(with(fighter(1, &[]), shield).seeming().guard(options).class.working(), "no armour 9, shield −1");
}

#[test]
fn a_cursed_sword_shows_itself_when_it_is_taken_up_in_a_fight_or_struck_with() {
    let (actor, target, shows) = (FigureId(0), FigureId(1), "cursed sword −2 shows its curse.");
    let (mut game, weapon) = accursed();
    for deed in [
        Battle::Draw { actor, weapon },
        Battle::Hit { actor, weapon: Some(1), target, damage: 1 },
        Battle::Order { actor, order: Order::Strike(Some(1)), targets: vec![target], modifier: 0 },
    ] {
        let mut game = accursed().0;
        assert!(!game.play(Battle::Add { monster: "ogre".into(), number: 1, side: Side::Foes }).contains("curse"));
        assert!(game.play(deed).contains(shows));
    }
    assert!(game.play(On::new(&game.ids[0], Try::Attack { weapon, from_behind: false })).contains(shows));
}

#[test]
fn a_poison_that_passes_for_healing_reads_as_healing_and_hides_no_other_potion() {
    let mut poison = unknown("Green potion", Item { cursed: true, ..item("potion", "Potion of poison") });
    poison.identify();
    assert_eq!(poison.pretended_use().unwrap().gist(), "heals 1d6+1");
    let green = |name| unknown("Green potion", item("potion", name));
    let potions = [poison, item("potion", "Potion of healing"), green("Potion of speed"), green("Potion of flying")];
    let game = Game::of([potions.into_iter().fold(fighter(1, &[]), with)]);
    let profiles = game.campaign.muster(&mut game.campaign.line_up());
    assert_eq!(profiles[0].orders(&Figure::default()), [0, 1, 2, 3].map(Order::Cast));
}

#[test]
fn reading_an_unknown_scroll_reveals_it() {
    let spells = ["Sleep", "Shield"].map(|name| (Class::MagicUser, 1, name.into())).into();
    let scroll = unknown("Inky scroll", Item { spells, ..item("scroll", "Spell scroll") });
    let mut game = Game::of([with(character(Class::MagicUser, 1, &[]), scroll)]);
    game.fight("kobold", 8);
    let scroll = ItemId(game.sheet(0).items[1].uid);
    let said = game.play(Battle::Read { reader: FigureId(0), scroll, place: 0, targets: vec![] });
    assert!(said.starts_with("Aldra's inky scroll proves to be: Spell scroll. Aldra reads Sleep."), "{said}");
    assert!(!game.sheet(0).items[1].unidentified);
}

//! An expedition from the first torch to the sharing of the spoils, played through a campaign's commands.

mod support;

use ironspike::campaign::*;
use ironspike::dice::{Dice, Rolled, Seeded};
use ironspike::narration::Narrated;
use ironspike::rules::bestiary::{Element, Mind};
use ironspike::rules::character::{Affliction, Career, Character, Class, Fate, Scores, Service};
use ironspike::rules::combat::{Condition, Figure, Order, Side};
use ironspike::rules::encounter::{Encounter, Key, Reaction, Site, Source, Tables, Terrain};
use ironspike::rules::equipment::{Coin, Item, Place};
use ironspike::rules::expedition::{Expedition, Ruse, Spoils, Timer, Travel, evasion};
use ironspike::rules::magic::Prepared;
use ironspike::rules::{Alignment, GameTime, Ruling};
use support::{Edit, Told};

/// Each roll whose purpose holds the phrase comes to the total.
type Rolls<'a> = &'a [(&'a str, i32)];

/// Nothing wanders in, nobody is lost or surprised, the party has the initiative and morale holds.
const CALM: Rolls = &[
    ("Wandering monsters", 1),
    ("An encounter", 1),
    ("A midday", 1),
    ("Lost", 6),
    ("Surprise", 6),
    ("Initiative for the party", 6),
    ("Initiative for the foes", 1),
    ("Morale", 12),
];

/// A campaign, and the ids of its characters in the order that they came.
struct Game {
    campaign: Campaign,
    ids: Vec<String>,
    now: u64,
}

/// A Lawful character with scores of 10 and 5 hit points a level, who holds a sword and carries these things.
fn character(class: Class, level: u8, items: &[(&str, u32)]) -> Character {
    let career = Career {
        level,
        experience: class.experience_for(level),
        gains: vec![(5, 0); level.into()],
        ..Career::new(class)
    };
    let mut character =
        Character { scores: Scores([10; 6]), alignment: Alignment::Law, careers: vec![career], ..Character::default() };
    character
        .add(Item { place: Place::Ready, ..Item::new(if class == Class::Fighter { "sword" } else { "dagger" }, 1) });
    items.iter().for_each(|&(kind, count)| _ = character.add(Item::new(kind, count)));
    character
}

fn fighter(level: u8, items: &[(&str, u32)]) -> Character {
    character(Class::Fighter, level, items)
}

fn caster(class: Class, level: u8, spells: &[(u8, &str)]) -> Character {
    let prepared = |&(level, name): &(u8, &str)| Prepared {
        spell: (class, level, name.into()),
        reversed: String::new(),
        cast: false,
    };
    Character { prepared: spells.iter().map(prepared).collect(), ..character(class, level, &[]) }
}

impl Game {
    fn of<const N: usize>(party: [Character; N]) -> Self {
        let mut game = Self { campaign: Campaign::default(), ids: Vec::new(), now: 0 };
        for (name, character) in ["Aldra", "Brom", "Cass", "Dunn"].into_iter().zip(party) {
            let made = Create::Made(Character { name: name.into(), ..character }.into());
            game.now += 1;
            let attempt = Attempt { now: game.now, allowed: true, ..Attempt::default() };
            game.ids.extend(game.campaign.apply(&made, &attempt).unwrap().made);
        }
        game
    }

    /// Applies a command with its rolls typed in, as a referee with real dice would.
    fn attempt(&mut self, command: &dyn Command, rolls: Rolls) -> Result<Outcome, Refusal> {
        self.now += 1;
        let mut attempt = Attempt { now: self.now, seed: self.now, ..Attempt::default() };
        let wanted = |rolled: &Rolled| {
            let (_, total) = rolls.iter().chain(CALM).find(|(phrase, _)| rolled.purpose.contains(phrase))?;
            assert!(rolled.dice.allows(*total), "{} cannot give {total} for {}", rolled.dice, rolled.purpose);
            (*total != rolled.total).then(|| (rolled.clone(), *total))
        };
        while let Some((rolled, total)) = self.campaign.preview(command, &attempt)?.rolls.iter().find_map(wanted) {
            rolled.pin(total, &mut attempt.pins);
        }
        self.campaign.apply(command, &attempt)
    }

    #[track_caller]
    fn roll(&mut self, command: impl Narrated, rolls: Rolls) -> String {
        command.narrate(&self.attempt(&command, rolls).unwrap().events)
    }

    #[track_caller]
    fn play(&mut self, command: impl Narrated) -> String {
        self.roll(command, &[])
    }

    #[track_caller]
    fn refusal(&mut self, command: impl Command) -> Refusal {
        self.attempt(&command, &[]).unwrap_err()
    }

    fn edit<T: Stored + Default>(&mut self, change: impl Fn(&mut T) + 'static) {
        self.attempt(&Edit::new("", change), &[]).unwrap();
    }

    fn sheet(&self, place: usize) -> Character {
        Character::clone(&self.campaign.get(&self.ids[place]).unwrap())
    }

    fn has(&self, place: usize, kind: &str) -> u32 {
        self.sheet(place).items.iter().filter(|item| item.kind == kind).map(|item| item.count).sum()
    }

    fn expedition(&self) -> Expedition {
        Expedition::clone(&self.campaign.the())
    }

    fn timers(&self) -> Vec<(Option<Condition>, u32)> {
        self.expedition().timers.iter().map(|timer| (timer.condition, self.expedition().turns_left(timer))).collect()
    }

    fn figure(&self, index: usize) -> Figure {
        self.campaign.the::<Tracker>().fight.state.figures[index]
    }

    fn turn(&mut self) -> String {
        self.play(Explore::Next { resting: false })
    }

    /// Meets so many of a monster out of their lair, unsurprised and so many inches away.
    fn meet(&mut self, id: &str, number: u32, distance: u8) {
        self.play(Meet::Roll(Source::Monster(id.into(), Some(number), Some(false))));
        self.edit(move |met: &mut Encounter| (met.surprised, met.distance) = ([false; 2], distance));
    }

    /// Starts a fight with one monster, which strikes with these rolls.
    fn struck_by(&mut self, id: &str, rolls: Rolls) -> String {
        self.play(Battle::Add { monster: id[..].into(), number: 1, side: Side::Foes });
        self.roll(
            Battle::Order {
                actor: FigureId(self.ids.len() as u16),
                order: Order::Strike(None),
                targets: vec![FigureId(0)],
            },
            rolls,
        )
    }

    fn slay(&mut self, figures: &[u16]) {
        self.play(Battle::Damage {
            by: None,
            targets: figures.iter().copied().map(FigureId).collect(),
            damage: 500,
            element: Element::Weapons,
        });
    }
}

// Turns below ground.

#[test]
fn a_torch_burns_six_turns_with_a_warning_and_the_next_comes_from_a_pack() {
    let mut game = Game::of([fighter(1, &[]), fighter(1, &[("torch", 2)])]);
    let turns: Vec<String> = (0..13).map(|_| game.turn()).collect();
    let when = |words: &str| {
        (1..).zip(&turns).filter(|(_, text)| text.contains(words)).map(|(turn, _)| turn).collect::<Vec<u32>>()
    };
    assert_eq!([when("Brom lights a torch."), when("one turn left"), when("goes out")], [[1, 7], [6, 12], [7, 13]]);
    assert_eq!((when("in the dark"), game.has(1, "torch")), (vec![13], 0));
    assert!(turns[1] == "Day 1, turn 2. All is quiet." && !game.expedition().is_lit());
}

#[test]
fn a_lantern_burns_a_flask_in_twenty_four_turns_and_a_party_may_go_dark() {
    let mut game = Game::of([fighter(1, &[("lantern", 1), ("torch", 1)]), fighter(1, &[("oil", 1)])]);
    assert_eq!(game.play(Explore::Light), "Aldra lights a lantern.");
    assert_eq!((game.timers(), game.has(1, "oil"), game.has(0, "torch")), (vec![(None, 24)], 0, 1));
    game.play(Explore::PutOutLights);
    game.turn();
    assert_eq!((game.timers(), game.has(0, "torch")), (vec![], 1));
    assert_eq!(game.play(Explore::Light), "Aldra's lantern shines again, with 24 turns left.");
}

#[test]
fn one_turn_in_six_is_spent_resting() {
    let mut game = Game::of([fighter(1, &[("torch", 6)])]);
    assert!((0..4).all(|_| !game.turn().contains("rest")));
    assert!(game.turn().contains("must rest next turn") && game.turn().contains("overdue"));
    assert!(game.play(Explore::Next { resting: true }).contains("The party rests.") && !game.turn().contains("rest"));
}

#[test]
fn a_spell_runs_down_with_the_turns() {
    let mut game = Game::of([caster(Class::MagicUser, 1, &[(1, "Shield")])]);
    game.play(On::new(&game.ids[0], Magic::Cast { place: 0, friend: Default::default() }));
    assert!(game.turn().contains("Aldra's Shield has one turn left."));
    assert!(game.turn().contains("Aldra's Shield wears off."));
}

#[test]
fn monsters_wander_in_on_a_six_each_turn_or_each_third_turn() {
    let mut game = Game::of([fighter(1, &[])]);
    let met = |game: &mut Game, roll| {
        game.roll(Explore::Next { resting: false }, &[("Wandering monsters", roll)]);
        game.campaign.encounter().is_some()
    };
    assert_eq!([5, 6, 5].map(|roll| met(&mut game, roll)), [false, true, false]);
    game.edit(|expedition: &mut Expedition| expedition.tables = Some(Tables::Advanced));
    assert_eq!([6; 3].map(|roll| met(&mut game, roll)), [false, false, true]);
    game.edit(|expedition: &mut Expedition| expedition.tables = None);
    game.edit(|settings: &mut Settings| settings.options = settings.options.with(Ruling::CheckEveryThirdTurn, true));
    assert_eq!([6; 3].map(|roll| met(&mut game, roll)), [false, false, true]);
}

#[test]
fn traps_spring_on_one_or_two_in_marching_order_and_spikes_slip_on_five_or_six() {
    let mut game = Game::of([fighter(1, &[("spikes", 2)]), fighter(1, &[])]);
    game.play(Explore::Forward((&game.ids[1]).into()));
    assert_eq!(
        [2, 3].map(|roll| game.roll(Explore::Trap, &[("springs", roll)])),
        ["Brom springs the trap.", "Everyone passes the trap."]
    );
    assert_eq!([4, 5].map(|roll| game.roll(Explore::Spike, &[("slips", roll)]).ends_with("slip.")), [false, true]);
    assert!(matches!(game.refusal(Explore::Spike), Refusal::Rule(_)));
    assert_eq!(game.refusal(Explore::Go(Site::Dungeon(0))).to_string(), "The dungeon level must be from 1 to 50.");
}

// Days above ground.

fn travellers(terrain: Terrain, rations: u32) -> Game {
    let mut game = Game::of([fighter(1, &[("rations", rations)]), fighter(1, &[])]);
    game.play(Explore::Go(Site::Wilderness(terrain)));
    game
}

#[test]
fn a_days_march_goes_by_terrain_track_mount_and_numbers() {
    for (terrain, travel, track, hexes) in [
        (Terrain::Clear, Travel::Foot, false, 6),
        (Terrain::Woods, Travel::Foot, false, 3),
        (Terrain::Woods, Travel::Foot, true, 6),
        (Terrain::Mountains, Travel::Foot, false, 2),
        (Terrain::Mountains, Travel::LightHorse, true, 10),
        (Terrain::Mountains, Travel::Griffon, false, 60),
    ] {
        let mut game = travellers(terrain, 9);
        game.edit(move |expedition: &mut Expedition| (expedition.travel, expedition.track) = (travel, track));
        game.turn();
        game.turn();
        assert_eq!((game.expedition().hexes, game.expedition().now.days()), (hexes, 2), "{terrain}, {travel}");
    }
    assert_eq!([100, 101, 1001].map(|party| Travel::Foot.pace(Terrain::Clear, false, party).0), [3, 2, 1]);
}

#[test]
fn each_terrain_has_its_chance_of_losing_the_way_and_of_an_encounter() {
    use Terrain::*;
    for (terrain, lost, encounter) in
        [(Clear, 1, 6), (Woods, 2, 5), (River, 1, 5), (Swamp, 3, 4), (Mountains, 2, 4), (Desert, 3, 5), (City, 0, 6)]
    {
        for roll in 1..=6 {
            let mut game = travellers(terrain, 9);
            let text = game
                .roll(Explore::Next { resting: false }, &[("Lost", roll), ("An encounter", roll), ("Direction", 4)]);
            assert_eq!(
                (text.contains("strays south,"), game.campaign.encounter().is_some()),
                (roll <= lost, roll >= encounter),
                "{terrain}"
            );
        }
    }
}

#[test]
fn the_party_shares_its_rations_and_rests_one_day_in_seven() {
    let mut game = travellers(Terrain::Clear, 7);
    assert!(!game.turn().contains("ood"));
    assert!(game.turn().contains("Food is short: 3 rations left."));
    game.turn();
    assert!(game.turn().contains("There is no food for Brom.") && game.has(0, "rations") == 0);
    assert!(!game.turn().contains("must rest") && game.turn().contains("must rest tomorrow"));
    game.play(Explore::Next { resting: true });
    assert_eq!((game.expedition().hexes, game.expedition().unrested), (18, 0));
}

// Short of fighting.

#[test]
fn a_parley_is_a_reaction_roll_with_charisma_and_needs_a_common_tongue() {
    let mut game = Game::of([Character { scores: Scores([16; 6]), ..fighter(1, &[]) }]);
    game.meet("bandit", 3, 5);
    for (roll, modifier, reaction) in [
        (3, 0, Reaction::Hostile),
        (4, 0, Reaction::Uncertain),
        (7, 0, Reaction::Friendly),
        (7, -1, Reaction::Uncertain),
        (12, 3, Reaction::Friendly),
    ] {
        game.roll(Meet::Parley { speaker: game.ids[0][..].into(), modifier }, &[("Reaction", roll)]);
        assert_eq!(game.campaign.encounter().unwrap().reaction, Some(reaction));
    }
    game.meet("wolf", 3, 5);
    assert_eq!(
        game.refusal(Meet::Parley { speaker: game.ids[0][..].into(), modifier: 0 }),
        Refusal::Rule("Aldra has no language in common with the wolves.".into())
    );
}

#[test]
fn pursuers_are_shaken_off_by_speed_corners_food_treasure_or_oil() {
    let escapes = |id, ruse, roll| {
        let mut game = Game::of([fighter(1, &[("rations", 1), ("oil", 1), ("gold", 10)])]);
        game.meet(id, 2, 5);
        game.roll(Meet::Flee { ruse }, &[("They", roll)]);
        let left = ["rations", "gold", "oil"].map(|kind| game.has(0, kind) > 0);
        assert_eq!(left, [Ruse::Food, Ruse::Treasure, Ruse::Oil].map(|spent| ruse != Some(spent)));
        game.campaign.encounter().is_none()
    };
    assert_eq!([escapes("orc", None, 1), escapes("wolf", None, 1)], [true, false]);
    for (ruse, works, fails) in [
        (Ruse::Corner, 3, 2),
        (Ruse::SecretDoor, 2, 1),
        (Ruse::Food, 10, 11),
        (Ruse::Treasure, 90, 91),
        (Ruse::Oil, 50, 51),
    ] {
        assert_eq!(
            [escapes("bandit", Some(ruse), works), escapes("bandit", Some(ruse), fails)],
            [true, false],
            "{ruse}"
        );
    }
    assert_eq!(
        [Mind::Mindless, Mind::Cunning].map(|mind| [Ruse::Food.chance(mind), Ruse::Treasure.chance(mind)]),
        [[90, 10], [50, 50]]
    );
}

#[test]
fn a_party_surprised_within_twenty_feet_cannot_run() {
    let mut game = Game::of([fighter(1, &[])]);
    game.meet("orc", 2, 2);
    game.edit(|met: &mut Encounter| met.surprised = [true, false]);
    for ruse in [None, Some(Ruse::Corner)] {
        assert!(matches!(game.refusal(Meet::Flee { ruse }), Refusal::Rule(_)));
    }
}

#[test]
fn evasion_goes_by_numbers_surprise_woods_and_speed() {
    let chance = |terrain, goblins, party, moves, surprised| {
        let mut game = travellers(terrain, 1);
        game.meet("goblin", goblins, 9);
        evasion(&Encounter { surprised, ..Encounter::clone(&game.campaign.encounter().unwrap()) }, party, moves).total()
    };
    // Up to 400 goblins appear, and they move 6.
    let clear = |goblins, party| chance(Terrain::Clear, goblins, party, 6, [false; 2]);
    assert_eq!([100, 110, 240, 250].map(|goblins| clear(goblins, 3)), [50, 70, 70, 90]);
    assert_eq!([4, 9, 10, 25].map(|party| clear(100, party)), [30, 30, 15, 5]);
    assert_eq!([12, 3].map(|moves| chance(Terrain::Clear, 100, 4, moves, [false; 2])), [55, 5]);
    assert_eq!(
        [[false; 2], [false, true], [true, false]].map(|surprised| chance(Terrain::Woods, 100, 4, 6, surprised)),
        [55, 85, 10]
    );
    assert_eq!(chance(Terrain::Clear, 100, 4, 6, [true, false]), 0);
}

#[test]
fn faster_pursuers_catch_a_party_that_fails_to_evade_half_the_time() {
    let flee = |evades, catches| {
        let mut game = travellers(Terrain::Clear, 1);
        game.meet("griffon", 16, 9);
        game.roll(Meet::Flee { ruse: None }, &[("evades", evades), ("catch up", catches)])
    };
    assert!(flee(65, 1).ends_with("escaped.") && flee(66, 51).starts_with("The chase runs"));
    assert_eq!(flee(66, 50), "They catch the party.");
}

#[test]
fn an_encounter_can_be_changed_kept_and_brought_back() {
    let mut game = Game::of([fighter(1, &[])]);
    game.play(Meet::Roll(Source::Monster("orc".into(), None, Some(false))));
    let first = game.campaign.encounter().unwrap();
    assert_eq!(
        game.refusal(Meet::Change { roll: first.rolls[0].clone(), total: Some(301) }).to_string(),
        "3d10x10 cannot come to 301."
    );
    game.play(Meet::Change { roll: first.rolls[0].clone(), total: Some(30) });
    game.play(Meet::HitPoints { group: 0, place: 29, points: Some(9) });
    game.play(Meet::Keep);
    (0..9).for_each(|_| game.meet("wolf", 1, 5));
    let kept = game.campaign.all::<Kept>();
    assert_eq!((kept.len(), kept[0].encounter.groups[0].hit_points[29]), (7, 9));
    assert_eq!(game.play(Meet::Recall((&kept[0].id).into())), "30 orcs.");
    assert_eq!(game.campaign.request(Source::Wandering).tribe, first.tribe);
    game.play(Stock::Level { rooms: 12 });
    let key = game.campaign.all::<Key>()[0].clone();
    game.play(Stock::Afresh { key: key.id[..].into(), room: 11 });
    assert_eq!(game.campaign.all::<Key>()[0].rooms[..11], key.rooms[..11]);
}

// What a fight does to the sheets.

#[test]
fn wounds_healing_and_death_land_on_the_sheet_and_can_be_undone() {
    let mut game = Game::of([fighter(2, &[]), fighter(1, &[])]);
    game.struck_by("ogre", &[("needs", 20), ("damage", 7)]);
    game.play(Battle::Damage { by: None, targets: vec![FigureId(0)], damage: -2, element: Element::Weapons });
    assert_eq!((game.sheet(0).wounds, game.sheet(0).fate), (5, Fate::Alive));
    game.play(Battle::Damage {
        by: Some(FigureId(2)),
        targets: vec![FigureId(0)],
        damage: 5,
        element: Element::Weapons,
    });
    assert_eq!(game.sheet(0).fate, Fate::Dead);
    game.campaign.undo().unwrap();
    assert_eq!((game.sheet(0).wounds, game.sheet(0).fate, game.figure(0).is_standing()), (5, Fate::Alive, true));
    game.play(Battle::Set { targets: vec![FigureId(1)], condition: Condition::Stone, on: true });
    assert_eq!(game.sheet(1).fate, Fate::Stone);
    game.play(Battle::Set { targets: vec![FigureId(1)], condition: Condition::Stone, on: false });
    assert_eq!(game.sheet(1).fate, Fate::Alive);
}

#[test]
fn a_drain_lands_on_the_sheet_once() {
    let mut game = Game::of([fighter(9, &[])]);
    game.struck_by("spectre", &[("needs", 20), ("damage", 3)]);
    game.play(Battle::NextRound);
    let sheet = game.sheet(0);
    assert_eq!(
        (sheet.level(), sheet.careers[0].experience, sheet.wounds, game.figure(0).hit_points),
        (7, 64_000, 3, 32)
    );
}

#[test]
fn spells_scrolls_and_arrows_are_spent_from_the_sheet() {
    let mut mage = caster(Class::MagicUser, 3, &[(1, "Sleep"), (1, "Magic Missile")]);
    let scroll =
        mage.add(Item { spells: vec![(Class::MagicUser, 1, "Magic Missile".into())], ..Item::new("scroll", 1) });
    let mut game = Game::of([mage, fighter(1, &[("short-bow", 1), ("arrows", 1)])]);
    game.play(Battle::Add { monster: "iron-golem".into(), number: 1, side: Side::Foes });
    game.play(Battle::Order { actor: FigureId(0), order: Order::Cast(1), targets: Vec::new() });
    assert_eq!(game.sheet(0).prepared.iter().map(|spell| spell.cast).collect::<Vec<_>>(), [false, true]);
    assert_eq!(
        game.refusal(Battle::Read { reader: FigureId(0), scroll: ItemId(scroll), place: 0, targets: Vec::new() }),
        Refusal::Rule("Aldra has already acted this round.".into())
    );
    game.play(Battle::Order { actor: FigureId(1), order: Order::Strike(Some(1)), targets: Vec::new() });
    game.play(Battle::NextRound);
    assert_eq!(
        game.refusal(Battle::Order { actor: FigureId(1), order: Order::Strike(Some(1)), targets: Vec::new() }),
        Refusal::Rule("There is nothing left to shoot.".into())
    );
    assert!(
        game.play(Battle::Read { reader: FigureId(0), scroll: ItemId(scroll), place: 0, targets: Vec::new() })
            .starts_with("Aldra reads Magic Missile.")
    );
    assert_eq!((game.has(0, "scroll"), game.has(1, "arrows"), game.sheet(0).prepared[0].cast), (0, 0, false));
}

#[test]
fn rust_takes_armour_and_weapons_off_the_sheet() {
    let mut knight = fighter(2, &[("chain", 1)]);
    knight.add(Item { place: Place::Ready, ..Item::new("plate", 1) });
    let mut game = Game::of([knight]);
    game.struck_by("rust-monster", &[("needs", 20)]);
    game.roll(
        Battle::Order { actor: FigureId(0), order: Order::Strike(None), targets: Vec::new() },
        &[("needs", 20), ("damage", 1)],
    );
    assert_eq!(["plate", "sword", "chain"].map(|kind| game.has(0, kind)), [0, 0, 1]);
}

#[test]
fn disease_rot_and_lycanthropy_land_on_the_sheet() {
    for (id, damage, affliction) in [
        ("giant-tick", 1, Affliction::Disease),
        ("mummy", 1, Affliction::Rot),
        ("werewolf", 5, Affliction::Lycanthropy),
    ] {
        let mut game = Game::of([fighter(2, &[])]);
        let text = game.struck_by(id, &[("needs", 20), ("damage", damage)]);
        assert!(game.sheet(0).suffers(affliction) && !text.contains("ycan"), "{text}");
    }
}

#[test]
fn strength_lost_to_a_shadow_comes_back_in_eight_turns() {
    let mut game = Game::of([fighter(4, &[])]);
    game.struck_by("shadow", &[("needs", 20)]);
    game.play(Battle::NextRound);
    game.roll(Battle::Side { side: Side::Foes, troop: None, targets: Vec::new() }, &[("needs", 20)]);
    game.play(Battle::End);
    (0..6).for_each(|_| _ = game.turn());
    assert_eq!(game.sheet(0).weakened, 2);
    game.turn();
    assert_eq!(game.sheet(0).weakened, 0);
}

// The tracker.

#[test]
fn a_surprised_party_loses_a_round_and_one_in_four_drop_what_they_hold() {
    let mut game = Game::of([fighter(1, &[]), fighter(1, &[])]);
    game.meet("orc", 2, 1);
    game.edit(|met: &mut Encounter| met.surprised = [true, false]);
    let text = game.roll(Battle::Start, &[("Aldra drops", 25), ("Brom drops", 26)]);
    assert!(text.contains("For the referee: Aldra drops their sword") && !text.contains("Brom"), "{text}");
    assert_eq!(
        game.refusal(Battle::Order { actor: FigureId(0), order: Order::Act, targets: Vec::new() }),
        Refusal::Rule("Aldra is surprised.".into())
    );
    assert!(matches!(game.refusal(Explore::Next { resting: false }), Refusal::Rule(_)));
    game.play(Battle::NextRound);
    game.play(Battle::Order { actor: FigureId(0), order: Order::Act, targets: Vec::new() });
}

#[test]
fn the_last_foe_still_strikes_when_it_falls_on_a_tied_round() {
    let mut game = Game::of([fighter(4, &[])]);
    game.roll(Battle::Add { monster: "orc".into(), number: 1, side: Side::Foes }, &[("Initiative", 3)]);
    game.play(Battle::Damage {
        by: Some(FigureId(0)),
        targets: vec![FigureId(1)],
        damage: 9,
        element: Element::Weapons,
    });
    assert!(game.roll(Battle::FinishRound, &[("needs", 20), ("damage", 4)]).ends_with("The party holds the field."));
    assert_eq!(game.sheet(0).wounds, 4);
    assert_eq!(
        game.refusal(Battle::Order { actor: FigureId(1), order: Order::Act, targets: Vec::new() }),
        Refusal::Rule("Orc is dead.".into())
    );
}

#[test]
fn a_fallen_troll_can_be_burnt_or_left_to_rise() {
    let felled = || {
        let mut game = Game::of([fighter(4, &[("torch", 1)])]);
        game.play(Battle::Add { monster: "troll".into(), number: 1, side: Side::Foes });
        game.play(Battle::Damage {
            by: Some(FigureId(0)),
            targets: vec![FigureId(1)],
            damage: 99,
            element: Element::Weapons,
        });
        game.play(Battle::FinishRound);
        game
    };
    let mut burnt = felled();
    burnt.play(Battle::NextRound);
    burnt.play(Battle::Order { actor: FigureId(0), order: Order::Strike(Some(1)), targets: vec![FigureId(1)] });
    assert!(burnt.figure(1).is_lost());
    // It regains 3 as the fourth round ends, and 3 more with the fifth.
    let mut left = felled();
    (2..=4).for_each(|_| _ = left.play(Battle::FinishRound));
    assert_eq!((left.figure(1).hit_points, left.figure(1).is_standing()), (3, false));
    left.play(Battle::FinishRound);
    assert_eq!((left.figure(1).hit_points, left.figure(1).may_act(6)), (6, true));
}

#[test]
fn newcomers_to_a_finished_fight_begin_a_new_round() {
    let mut game = Game::of([fighter(4, &[])]);
    game.play(Battle::Add { monster: "orc".into(), number: 1, side: Side::Foes });
    game.play(Battle::Damage {
        by: Some(FigureId(0)),
        targets: vec![FigureId(1)],
        damage: 9,
        element: Element::Weapons,
    });
    game.play(Battle::NextRound);
    assert!(game.play(Battle::Add { monster: "orc".into(), number: 1, side: Side::Foes }).contains("Round 2"));
    assert!(
        game.roll(Battle::Order { actor: FigureId(0), order: Order::Act, targets: Vec::new() }, &[("needs", 1)])
            .contains("Orc 2")
    );
    assert_eq!(
        game.refusal(Battle::Add { monster: "orc".into(), number: 0, side: Side::Foes }).to_string(),
        "The number must be from 1 to 5,000."
    );
}

#[test]
fn a_subdued_dragon_sells_once_for_five_hundred_to_a_thousand_a_point() {
    for (offer, gold) in [(500, 33_000), (1000, 66_000)] {
        let mut game = Game::of([fighter(9, &[])]);
        game.roll(
            Battle::Add { monster: "red-dragon".into(), number: 1, side: Side::Foes },
            &[("Size", 10), ("Age", 6)],
        );
        game.edit(|tracker: &mut Tracker| tracker.fight.state.subduing = true);
        game.refusal(Battle::Sell(FigureId(1)));
        game.play(Battle::Damage {
            by: Some(FigureId(0)),
            targets: vec![FigureId(1)],
            damage: 11,
            element: Element::Weapons,
        });
        assert!(game.roll(Battle::NextRound, &[("Subdual", 17)]).contains("is subdued"));
        game.roll(Battle::Sell(FigureId(1)), &[("offer", offer)]);
        game.refusal(Battle::Sell(FigureId(1)));
        assert!(game.play(Battle::End).contains("won after 1 round"));
        assert_eq!(game.expedition().spoils.items, [Item::coins(Coin::Gold, gold)]);
    }
}

#[test]
fn the_slain_always_count_and_the_hoard_only_if_the_party_holds_the_field() {
    let end = |third: Option<Condition>| {
        let mut game = Game::of([fighter(1, &[])]);
        game.meet("ogre", 3, 5);
        game.play(Battle::Start);
        game.slay(&[1, 2]);
        third
            .into_iter()
            .for_each(|condition| _ = game.play(Battle::Set { targets: vec![FigureId(3)], condition, on: true }));
        let text = game.play(Battle::End);
        assert!(game.campaign.get::<Tracker>("").is_none());
        (text.contains("is won"), game.expedition().spoils.points(), !game.expedition().spoils.items.is_empty())
    };
    assert_eq!(
        [None, Some(Condition::Fled), Some(Condition::Asleep)].map(end),
        [(false, 250, false), (true, 250, true), (true, 375, true)]
    );
}

#[test]
fn a_fight_takes_a_turn_for_each_ten_rounds_and_timers_run_down_through_it() {
    let mut game = Game::of([fighter(1, &[]), caster(Class::MagicUser, 1, &[(1, "Shield")]), fighter(1, &[])]);
    let unseen = game.ids[2].clone();
    game.edit(move |expedition: &mut Expedition| {
        let timer = |turns, condition| Timer {
            name: "It".into(),
            until: GameTime::at(0, turns),
            condition,
            ..Timer::default()
        };
        expedition.timers = vec![
            Timer { light: true, ..timer(6, None) },
            timer(2, None),
            timer(5, Some(Condition::Blessed)),
            Timer { who: unseen.clone(), ..timer(144, Some(Condition::Invisible)) },
        ];
    });
    game.play(Battle::Add { monster: "iron-golem".into(), number: 1, side: Side::Foes });
    assert!((0..3).all(|index| game.figure(index).conditions.has(Condition::Blessed)));
    (0..10).for_each(|_| _ = game.play(Battle::NextRound));
    game.play(Battle::Order { actor: FigureId(1), order: Order::Cast(0), targets: Vec::new() });
    game.play(Battle::Order { actor: FigureId(2), order: Order::Strike(Some(0)), targets: Vec::new() });
    assert!(game.play(Battle::End).contains("It wears off."));
    assert_eq!(game.timers(), [(None, 4), (Some(Condition::Blessed), 3), (Some(Condition::Shielded), 2)]);
    assert_eq!((game.expedition().now.turn(), &*game.expedition().timers[1].who), (2, ""));
}

#[test]
fn paralysis_outlasts_the_fight_and_whoever_is_left_swallowed_dies() {
    let mut game = Game::of([fighter(9, &[]), fighter(9, &[])]);
    game.struck_by("lich", &[("needs", 20)]);
    game.play(Battle::End);
    assert!(matches!(game.timers()[..], [(Some(Condition::Paralysed), 2..=8)]));
    assert!(!game.campaign.line_up().state.figures[0].is_standing());
    for (worm_sleeps, fate) in [(true, Fate::Alive), (false, Fate::Dead)] {
        let mut game = Game::of([fighter(9, &[]), fighter(9, &[])]);
        game.struck_by("purple-worm", &[("needs", 20)]);
        game.play(Battle::Set { targets: vec![FigureId(2)], condition: Condition::Asleep, on: worm_sleeps });
        game.play(Battle::End);
        assert_eq!((game.sheet(0).fate, game.timers()), (fate, vec![]));
    }
}

#[test]
fn wandering_and_fighting_on_leaves_every_sheet_in_step_with_its_figure() {
    for seed in 0..150 {
        let (mut campaign, mut now) = (Campaign::default(), 0);
        let mut play = |campaign: &mut Campaign, command: &dyn Command| {
            now += 1;
            campaign.apply(command, &Attempt { now, seed: seed * 1000 + now, ..Attempt::default() }).unwrap().text()
        };
        play(&mut campaign, &Create::Party { size: 4, level: 1 + (seed % 10) as u8 });
        play(&mut campaign, &Explore::Go(Site::Dungeon(1 + (seed % 7) as u8)));
        play(&mut campaign, &Meet::Roll(Source::Wandering));
        play(&mut campaign, &Battle::Start);
        for _ in 0..8 {
            play(&mut campaign, &Battle::FinishRound);
            for (figure, sheet) in campaign.the::<Tracker>().fight.state.figures.iter().zip(campaign.all::<Character>())
            {
                assert_eq!(figure.is_lost(), sheet.fate != Fate::Alive, "seed {seed}");
                assert!(
                    figure.is_lost() || i32::from(figure.hit_points) == sheet.hit_points(campaign.options()),
                    "seed {seed}"
                );
            }
        }
        play(&mut campaign, &Battle::End);
    }
}

// The spoils.

fn gem(value: u32, count: u32) -> Item {
    Item { value, ..Item::new("gem", count) }
}

#[test]
fn a_division_makes_and_loses_nothing_and_is_as_even_as_its_coins_allow() {
    let dice = &mut Seeded::new(1);
    for _ in 0..2000 {
        let weights: Vec<u32> = (0..dice.die(7)).map(|_| dice.die(3) - 1).chain([2]).collect();
        let mut spoils = Spoils::default();
        for item in [gem(50, dice.die(9)), gem(10, dice.die(30)), Item::coins(Coin::Gold, 2000 + dice.die(5000))] {
            spoils.add(item);
        }
        [Coin::Silver, Coin::Copper].into_iter().for_each(|coin| spoils.add(Item::coins(coin, dice.die(3000) - 1)));
        let (shares, rest) = spoils.divide(&weights);
        assert_eq!(rest, []);
        for item in &spoils.items {
            let dealt = shares
                .iter()
                .flat_map(|share| &share.items)
                .filter(|own| (&own.kind, own.value) == (&item.kind, item.value));
            assert_eq!(dealt.map(|own| own.count).sum::<u32>(), item.count);
        }
        let (total, parts) =
            (spoils.items.iter().map(Item::worth).sum::<u64>(), u64::from(weights.iter().sum::<u32>()));
        for (share, &weight) in shares.iter().zip(&weights) {
            assert!(share.worth().abs_diff(total * u64::from(weight) / parts) <= if weight == 0 { 0 } else { 50 });
        }
    }
}

#[test]
fn divided_treasure_reaches_the_sheets_and_earns_a_point_a_gold_piece() {
    let mut game = Game::of([fighter(1, &[]), fighter(1, &[])]);
    let ring = Item { magic: true, value: 999, ..Item::new("ring", 1) };
    for find in [Item::coins(Coin::Gold, 300), gem(100, 1), ring] {
        game.play(Divide::Find(find.into()));
    }
    game.play(Divide::Treasure(game.ids.iter().map(|id| Portion { who: id.into(), weight: 1 }).collect()));
    assert_eq!([0, 1].map(|place| [game.has(place, "gem"), game.has(place, "gold")]), [[1, 100], [0, 200]]);
    game.play(Divide::Item { place: 0, taker: Some(game.ids[1][..].into()) });
    assert_eq!((game.has(1, "ring"), game.play(Divide::Experience)), (1, "Experience: Aldra 200, Brom 200.".into()));
    assert!(game.expedition().spoils.is_empty());
    game.refusal(Divide::Experience);
}

impl Game {
    /// Awards experience won at a level of danger, and gives what each character gained.
    fn award(&mut self, danger: u8, points: u64) -> Vec<u32> {
        let held =
            |game: &Self| (0..game.ids.len()).map(|place| game.sheet(place).careers[0].experience).collect::<Vec<_>>();
        let before = held(self);
        self.edit(move |expedition: &mut Expedition| expedition.spoils.earn(danger, 2 * points));
        self.play(Divide::Experience);
        held(self).iter().zip(before).map(|(after, before)| after - before).collect()
    }
}

#[test]
fn experience_is_scaled_by_danger_over_level_and_never_above_one_for_one() {
    let mut game = Game::of([character(Class::MagicUser, 8, &[]), character(Class::MagicUser, 2, &[])]);
    assert_eq!(game.award(5, 1600), [500, 800]);
    game.edit(|settings: &mut Settings| settings.options = settings.options.with(Ruling::FullExperience, true));
    assert_eq!(game.award(5, 1600), [800, 800]);
}

#[test]
fn a_hoard_taken_from_strong_monsters_counts_at_their_hit_dice() {
    let mut game = Game::of([fighter(8, &[])]);
    game.meet("hill-giant", 1, 5);
    game.edit(|met: &mut Encounter| met.hoard = vec![Item::coins(Coin::Gold, 800)]);
    game.play(Meet::Loot);
    game.play(Divide::Item { place: 0, taker: Some(game.ids[0][..].into()) });
    assert_eq!(game.play(Divide::Experience), "Experience: Aldra 800.");
}

#[test]
fn the_prime_requisite_adjusts_experience_and_a_retainer_keeps_half() {
    let strong = |strength| Character { scores: Scores([strength, 9, 9, 9, 9, 9]), ..fighter(1, &[]) };
    let retainer = Character { service: Some(Service { master: String::new(), loyalty: None, wage: 0 }), ..strong(15) };
    assert_eq!(Game::of([strong(15), strong(13), strong(6), retainer]).award(1, 4000), [1100, 1050, 800, 550]);
}

#[test]
fn one_adventure_gives_one_level_however_many_awards_it_has() {
    let mut game = Game::of([fighter(1, &[])]);
    assert_eq!(game.award(1, 2500), [2500]);
    game.attempt(&Edit::new(&game.ids[0], |sheet: &mut Character| sheet.careers[0].level = 2), &[]).unwrap();
    assert_eq!([game.award(2, 5000), game.award(2, 5000)], [[1499], [0]]);
    game.play(Rest { days: 7 });
    assert_eq!(game.award(2, 5000), [4000]);
}

#[test]
fn the_preview_says_whose_award_is_held_to_one_level() {
    let mut game = Game::of([fighter(1, &[]), fighter(5, &[])]);
    game.edit(|expedition: &mut Expedition| expedition.spoils.earn(5, 2 * 10_000));
    let awards = game.campaign.awards();
    assert_eq!(
        [(awards[0].earnings[0], awards[0].is_capped), (awards[1].earnings[0], awards[1].is_capped)],
        [(3999, true), (5000, false)]
    );
}

#[test]
fn banked_wealth_weighs_nothing_and_is_still_theirs() {
    let mut game = Game::of([fighter(1, &[("gold", 4000), ("silver", 500), ("gem", 3)])]);
    game.play(Divide::Bank);
    // The sword is all that is left.
    assert_eq!(game.sheet(0).load(Default::default()).weight.total(), 50);
    assert_eq!(game.sheet(0).wealth(), 4050 * Coin::Gold.copper());
}

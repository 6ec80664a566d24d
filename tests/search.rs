//! The matcher behind every search box.

use ironspike::rules::bestiary::{self, Filter, Index, Monster};
use ironspike::rules::equipment::{Item, stock};
use ironspike::rules::reference::TOPICS;
use ironspike::rules::{Options, magic, treasure};
use ironspike::search::{Search, Searchable};

fn monsters(query: &str) -> Vec<String> {
    Index::default().search([], query, &Filter::default()).iter().map(|monster| monster.name.clone()).collect()
}

fn topics(query: &str) -> Vec<String> {
    Search::new(query).among(TOPICS, |topic| topic.searchable()).iter().map(|topic| topic.title.into()).collect()
}

fn spells(query: &str) -> Vec<String> {
    Search::new(query).among(magic::all(), |spell| spell.searchable()).iter().map(|it| it.name.to_string()).collect()
}

fn goods(query: &str) -> Vec<String> {
    let all = stock().chain(treasure::items(Options::default()));
    Search::new(query).among(all, Item::searchable).iter().map(Item::title).collect()
}

fn among(names: &[&'static str], query: &str) -> Vec<&'static str> {
    Search::new(query).among(names.iter().copied(), |name| Searchable::new(name))
}

/// Each case is `typed=wanted`, with commas between.
fn assert_first(search: fn(&str) -> Vec<String>, cases: &str) {
    let wrong = |case: &str| {
        let (typed, wanted) = case.trim().split_once('=').unwrap();
        let found = search(typed);
        (found.first().map(String::as_str) != Some(wanted))
            .then(|| format!("{typed}: {:?}", &found[..found.len().min(3)]))
    };
    assert_eq!(cases.split(',').filter_map(wrong).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_misspelt_monster_is_found_first() {
    assert_first(
        monsters,
        "basalisk=Basilisk, gobiln=Goblin, skelton=Skeleton, ork=Orc, orks=Orc, orge=Ogre, kobald=Kobold, \
        minataur=Minotaur, wyvren=Wyvern, zombi=Zombie, vampyre=Vampire, mumy=Mummy, medussa=Medusa, \
        cocatrice=Cockatrice, dopelganger=Doppleganger, mantacore=Manticora, grifin=Griffon, halfing=Hobbit, \
        beholdr=Beholder, unicron=Unicorn, pegasis=Pegasus, hipogrif=Hippogriff, troll=Troll, trlol=Troll",
    );
}

#[test]
fn a_monster_spelt_by_ear_is_found_first() {
    assert_first(
        monsters,
        "wite=Wight, raith=Wraith, gool=Ghoul, sentaur=Centaur, kimera=Chimera, gargoil=Gargoyle, hidra=Hydra, \
        noll=Gnoll, nome=Gnome, driad=Dryad",
    );
}

#[test]
fn slips_are_forgiven_in_any_word_and_across_spaces() {
    assert_first(
        monsters,
        "red dargon=Red dragon, gaint rat=Giant rat, owlber=Owl bear, hob gobiln=Hobgoblin, warewolf=Werewolf, \
        gelatenous cueb=Gelatinous cube, carion crawlr=Carrion crawler, displacer=Displacer beast, basali=Basilisk",
    );
}

#[test]
fn any_one_slip_in_any_longer_name_leaves_the_monster_in_the_first_three() {
    let mut lost = Vec::new();
    for monster in bestiary::all().iter().filter(|it| it.same_as.is_empty() && it.name.len() > 5 && it.name.is_ascii())
    {
        let name = monster.name.as_bytes();
        let place = 1 + monster.id.bytes().map(usize::from).sum::<usize>() % (name.len() - 2);
        let (before, [this, next, after @ ..]) = name.split_at(place) else { unreachable!() };
        for slip in [&[*next][..], &[*next, *this], &[*this, *this, *next], &[b'u', *next]] {
            let typed = String::from_utf8([before, slip, after].concat()).unwrap();
            if !monsters(&typed).iter().take(3).any(|found| *found == monster.name) {
                lost.push(typed);
            }
        }
    }
    assert_eq!(lost, [""; 0]);
}

#[test]
fn slips_are_forgiven_in_spells_and_goods() {
    assert_first(
        spells,
        "magic missle=Magic Missile, firebal=Fire Ball, lightening bolt=Lightning Bolt, slep=Sleep, \
        invisability=Invisibility, disintergrate=Disintegrate, cure lite=Cure Light Wounds, telaport=Teleport",
    );
    assert_first(
        goods,
        "sheild=Shield, lanturn=Lantern, torhc=Torches, dager=Dagger, halbred=Halberd, chainmail=Chain mail, \
        lether armor=Leather armour, waterskin=Water or wine skin, holy symbol=Wooden cross, bag of holdng=Bag of holding",
    );
}

#[test]
fn the_very_name_leads_then_its_start_then_a_later_word_then_the_inside_of_one() {
    assert_eq!(
        among(&["Bugbear", "Cave bear cub", "Bearded devil", "Bear"], "bear"),
        ["Bear", "Bearded devil", "Cave bear cub", "Bugbear"]
    );
}

#[test]
fn nothing_is_guessed_at_while_a_name_answers_as_typed() {
    assert_eq!(among(&["Boar", "Bear"], "bear"), ["Bear"]);
    assert_eq!(among(&["Boar", "Bearded devil"], "bear"), ["Bearded devil"]);
    assert_eq!(among(&["Boar", "Wolf"], "bear"), ["Boar"]);
}

#[test]
fn a_slip_of_one_letter_outranks_letters_inside_another_word() {
    assert_eq!(among(&["Worker ant", "Orc"], "ork"), ["Orc", "Worker ant"]);
}

#[test]
fn a_name_outranks_a_text_and_a_text_outranks_a_guess() {
    let all = [("Flask", ""), ("Ambush", "Strike at the flank."), ("Flank march", "")];
    let found = |all: &[(&'static str, &'static str)]| {
        let found = Search::new("flank").among(all, |(name, text)| Searchable::new(name).about(text));
        found.iter().map(|found| found.0).collect::<Vec<_>>()
    };
    assert_eq!(found(&all), ["Flank march", "Ambush"]);
    assert_eq!(found(&all[..2]), ["Ambush", "Flask"]);
}

#[test]
fn a_rule_is_found_by_what_people_call_it() {
    assert_first(
        topics,
        "Initiative=Order of combat, encumbrance=Gear and load, missile range=Missiles, retreat=Leaving a fight, \
        flaming oil=Burning oil, henchman=Hiring, xp=Experience, thac0=Attacks and armour class, \
        armor class=Attacks and armour class, initative=Order of combat, encumberance=Gear and load, \
        moral=Morale and surrender, suprise=Surprise and distance, retreating=Leaving a fight",
    );
}

#[test]
fn a_rule_is_found_by_its_text_in_any_form_of_the_words() {
    assert_first(
        topics,
        "spike slipping=Doors and listening, tithe=Castles, barman=Upkeep and rumours, barmann=Upkeep and rumours, \
        how long does a torch burn=Light, initiative tie=Order of combat, rules for jousts=Castles, \
        what does a mule carry=Mounts",
    );
}

#[test]
fn another_form_of_a_word_answers_but_not_another_word_with_its_stem() {
    assert_eq!(among(&["Sharper", "Sharing"], "share")[0], "Sharing");
    assert_eq!(among(&["Swim"], "swimming"), ["Swim"]);
}

#[test]
fn a_class_and_level_list_just_those_spells() {
    let mut found = spells("cleric 3");
    found.sort();
    let third = ["Continual Light", "Cure Disease", "Locate Object", "Prayer", "Remove Curse", "Speak with Dead"];
    assert_eq!(found, third);
}

#[test]
fn nonsense_finds_nothing() {
    for query in
        ["zzz", "qwerty", "xylophone", "???", "9999", "спам", "ñññññé", "🐉🐉", &"long ".repeat(40).replace(' ', "")]
    {
        assert_eq!([monsters(query), topics(query), spells(query), goods(query)].concat(), [""; 0], "{query}");
    }
}

#[test]
fn the_referees_own_monsters_are_forgiven_too() {
    let own = [Monster::new("Glimmerwing"), Monster::new("Größling")];
    for (query, name) in [("glimerwng", "Glimmerwing"), ("größlnig", "Größling")] {
        assert_eq!(Index::of(&own).search(&own, query, &Filter::default())[0].name, name);
    }
}

#[test]
fn an_excerpt_begins_at_the_sentence_that_answers() {
    let text = "Doors stick. A spike holds one.\nSpikes slip on a six.";
    assert_eq!(Search::new("spike slips").excerpt(text), "Spikes slip on a six.");
    assert_eq!(Search::new("portal").excerpt(text), text);
}

proptest::proptest! {
    #[test]
    fn any_text_finds_itself_and_upsets_nothing(name in "\\PC{1,20}", other in "\\PC{0,20}") {
        let one = Searchable::new(name.trim()).about(&other);
        Search::new(&other).ranks(&[&one]);
        Search::new(&other).excerpt(&name);
        proptest::prop_assert!(Search::new(&name).ranks(&[&one])[0].is_some());
    }
}

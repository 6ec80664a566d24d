//! What happens at the limits.

use super::*;

/// Three tables, each of which calls the next so many times, above one with this row.
fn fanned(times: usize, last: &str) -> World {
    let calling = |name, next| table(name, &[&format!("[{next}] ").repeat(times)]);
    world(&[calling("Host", "Band"), calling("Band", "File"), calling("File", "One"), table("One", &[last])])
}

#[test]
fn tables_within_tables_come_out_whole_or_are_refused_by_name() {
    let fighters = |times, last| roll_on("Host", &fanned(times, last)).map(|met| met.fighters());
    assert_eq!([fighters(6, "1 orc"), fighters(10, "2 skeletons")], [Ok(216), Ok(2000)]);
    assert_eq!(
        fighters(100, "Dust").unwrap_err(),
        "“Host” takes more than 2,000 rolls on tables, which is the limit for one encounter."
    );
    for (times, last) in [(10, "3 skeletons"), (1, "2001 skeletons")] {
        assert_eq!(
            fighters(times, last).unwrap_err(),
            "“Host” brings more than 2,000 creatures, which is the limit for one encounter."
        );
    }
}

#[test]
fn tables_go_twenty_deep() {
    let chain = |length: usize| {
        let mut tables: Vec<_> = (1..length).map(|at| table(&format!("T{at}"), &[&format!("[T{}]", at + 1)])).collect();
        tables.push(table(&format!("T{length}"), &["3 ghouls"]));
        roll_on("T1", &world(&tables)).map(|met| met.fighters())
    };
    assert_eq!(chain(20), Ok(3));
    assert!(chain(21).unwrap_err().starts_with("“T1” calls on tables more than 20 deep"));
}

#[test]
fn a_number_appearing_that_is_cut_short_says_so() {
    let swarm = Monster { id: "own".into(), appearing: Roll::flat(2500), ..Monster::new("Midge") };
    let request = Request { source: Source::Monster("own".into(), None, None), party: 3, ..Request::default() };
    let met = request.roll(&World { monsters: vec![swarm.into()], ..World::default() }, &mut Seeded::new(1)).unwrap();
    assert_eq!(met.notes[0], "The dice gave 2,500, which is cut to the limit of 2,000 met at once.");
}

#[test]
fn attacks_have_a_limit_and_a_monster_stored_over_it_fights_at_it() {
    let grue = |lines, count| Monster {
        attacks: vec![Attack::new(count, "claw", Roll::of(1, 2)); lines],
        ..Monster::new("Grue")
    };
    assert_eq!(grue(20, 20).attacks_objection(), None);
    assert_eq!(grue(21, 1).attacks_objection().unwrap(), "Grue has 21 lines of attacks, and the limit is 20.");
    assert!(bestiary::all().iter().all(|monster| monster.attacks_objection().is_none()));

    let pasted = read_monsters("Grue: AC 5, HD 2, #AT 21 claws, D 1d2\nImp: AC 5, HD 2, #AT 20 claws, D 1d2").unwrap();
    assert_eq!(pasted.unread, ["Line 1: Grue has 21 claws, and the limit is 20 of one attack."]);
    assert_eq!(pasted.found.len(), 1);

    let stored: Monster = serde_json::from_str(&serde_json::to_string(&grue(5000, 255)).unwrap()).unwrap();
    let strikes = Profile::of_monster(&stored, &[], greyhawk()).strikes;
    assert_eq!(strikes.iter().map(|strike| u32::from(strike.count)).sum::<u32>(), 20 * 20);
}

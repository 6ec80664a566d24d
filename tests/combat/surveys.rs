//! Surveys, and the arena that fights their trials.

use crate::*;

#[test]
fn every_kind_of_survey_finishes_with_all_its_fights() {
    let (options, dice) = (Options::default(), &mut Seeded::new(13));
    let sheets = party(3, options, dice);
    let met = against("orc", &sheets, options, dice);
    let alone = Question { fight: Fight::of_party(&sheets), ..met.clone() };
    let finish = |question: &Question, subject| {
        let findings = Survey::run(question.clone(), subject);
        assert_eq!(findings.progress, 100);
        findings
    };
    for fights in [0, 1, 285, 286, 1000] {
        assert_eq!(finish(&met, Subject::Fight(fights)).overall.fights, fights);
    }
    let chart = finish(&alone, Subject::Numbers(page("orc").into()));
    let (numbers, chart): (Vec<_>, Vec<_>) = chart.by_number().unzip();
    assert_eq!(numbers, NUMBERS);
    assert!(chart[0].risk() < 0.05 && chart[11].risk() > chart[5].risk());
    let request = Request { site: Site::Dungeon(2), party: 4, ..Request::default() };
    let level = finish(&alone, Subject::Site { request, monsters: Vec::new(), tables: Vec::new() });
    assert_eq!((level.overall.fights, level.deadliest().len()), (FIGHTS, 5));
}

#[test]
fn a_forecast_of_one_fight_names_its_party_and_what_it_left_out() {
    let (options, dice) = (Options::default(), &mut Seeded::new(13));
    let sheets = party(3, options, dice);
    let forecast = Survey::run(against("vampire", &sheets, options, dice), Subject::Fight(10)).overall;
    assert!(forecast.deaths.iter().map(|deaths| &deaths.name).eq(sheets.iter().map(|sheet| &sheet.name)));
    assert!(forecast.left_out.iter().any(|line| line.starts_with("Vampire")));
}

proptest! {
    #![proptest_config(cases(3))]

    #[test]
    fn a_survey_has_the_same_answer_however_it_is_sliced(depth in 1..=6u8, trials in 1..40usize, steps in 1..40usize) {
        let options = Options::default();
        let sheets = party(3, options, &mut Seeded::new(13));
        let question = Question { fight: Fight::of_party(&sheets), sheets, spells: Vec::new(), options, fresh: false };
        let request = Request { site: Site::Dungeon(depth), party: 4, ..Request::default() };
        let subject = Subject::Site { request, monsters: Vec::new(), tables: Vec::new() };

        let (mut survey, lineup) = Survey::new(question.clone(), subject.clone());
        let mut arena = Arena::new(through_json(&lineup));
        while arena.tally.overall.fights < FIGHTS {
            arena.waiting.extend(survey.by_ref().take(trials).map(|trial| through_json(&trial)));
            (0..steps).for_each(|_| _ = arena.step());
        }
        assert_eq!(survey.findings(through_json(&arena.tally)), Survey::run(question, subject));
    }
}

#[test]
fn a_horde_is_forecast_from_fewer_fights() {
    let fights = |orcs: usize| {
        let mut fight = Fight::default();
        fight.add(ironspike::rules::combat::Who::Monsters(page("orc").into()), Side::Foes, &vec![4; orcs]);
        if let Subject::Fight(fights) = Subject::of_fight(&fight) { fights } else { 0 }
    };
    assert_eq!([1, 30, 300, 5000].map(fights), [40_000, 40_000, 4000, 1000]);
}

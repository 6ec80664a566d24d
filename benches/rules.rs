//! Times the rules library on one thread, and prints a Markdown table.
//!
//! `cargo bench --bench rules` runs everything; `cargo bench --bench rules -- orcs` runs the rows with that word.

mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use ironspike::campaign::{Amend, Build, On};
use ironspike::dice::{Distribution, Expression, Seeded};
use ironspike::exchange::{read_monsters, stat_line};
use ironspike::rules::Options;
use ironspike::rules::bestiary::{Filter, Index};
use ironspike::rules::character::{Wanted, quick};
use ironspike::rules::combat::{Arena, Forecaster, Question};
use ironspike::rules::dungeon::{Plan, THEMES, lay_out};
use ironspike::rules::encounter::{Request, Site, Source, World};
use ironspike::rules::survey::{FIGHTS, Subject, Survey};
use ironspike::words::thousands;
use support::{Game, bare, fights, full, own_monsters};

const RUNS: usize = 5;
/// Quick work is repeated until a run lasts this long, so that the clock's grain does not matter.
const SHORTEST_RUN: Duration = Duration::from_millis(60);

struct Bench {
    only: String,
}

impl Bench {
    /// Prints the median time that `work` takes, and how many a second that makes of the `count` things it does.
    fn row<T>(&self, name: &str, count: u32, mut work: impl FnMut() -> T) {
        if !name.contains(&self.only) {
            return;
        }
        let mut run = |times: u32| {
            let start = Instant::now();
            (0..times).for_each(|_| drop(black_box(work())));
            start.elapsed()
        };
        let mut times = 1;
        while run(times) < SHORTEST_RUN {
            times *= 2;
        }
        let mut runs = [(); RUNS].map(|()| run(times) / times);
        runs.sort();
        let median = runs[RUNS / 2];
        println!("| {name} | {median:.2?} | {} |", thousands((f64::from(count) / median.as_secs_f64()) as i64));
    }

    fn fight(&self, name: &str, question: &Question, fights: u32) {
        self.row(&format!("{name}, {} fights", thousands(fights)), fights, || {
            Forecaster::new(question.clone()).run(fights, &mut Seeded::new(1974)).clean
        });
    }
}

fn main() {
    let bench = Bench { only: std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default() };
    println!("| Work | Median time | Each second |\n|---|--:|--:|");
    forecasts(&bench);
    dice(&bench);
    tables(&bench);
    dungeons(&bench);
    texts(&bench);
}

fn forecasts(bench: &Bench) {
    for (name, question, fights) in fights() {
        bench.fight(name, &question, fights);
    }
    bench.fight("1 troll v 1 minotaur", &bare([("troll", 1), ("minotaur", 1)]), 100_000);
    bench.fight("300 gnolls v 300 dwarves", &bare([("gnoll", 300), ("dwarf", 300)]), 1000);
    bench.fight("6 characters v 3 trolls", &full(&[("troll", 3)]), 10_000);
    bench.fight("6 characters v 12 stirges", &full(&[("stirge", 12)]), 10_000);
    let horde = full(&[("orc", 300)]);
    bench.row("First figures for 6 characters v 300 orcs", 1, || {
        let (mut survey, lineup) = Survey::new(horde.clone(), Subject::Fight(FIGHTS));
        let mut arena = Arena::new(lineup);
        arena.waiting.extend(survey.next());
        arena.step();
        survey.findings(arena.tally)
    });
    let (party, request) = (full(&[]), Request { site: Site::Dungeon(4), party: 6, ..Request::default() });
    bench.row(&format!("Survey of dungeon level 4, {} fights", thousands(FIGHTS)), FIGHTS, || {
        Survey::run(party.clone(), Subject::Site { request: request.clone(), monsters: Vec::new(), tables: Vec::new() })
    });
}

fn dice(bench: &Bench) {
    let parse = |text| Expression::parse(black_box(text)).expect("dice");
    for text in ["40d10", "100d6", "40d10kh20"] {
        bench.row(&format!("Exact odds of {text}"), 1, || Distribution::of(&parse(text)).expect("odds"));
    }
    let mut dice = Seeded::new(1974);
    bench.row("Parse and roll 3d6", 1, || parse("3d6").throw(&mut dice));
}

fn tables(bench: &Bench) {
    let (options, mut dice) = (Options::default(), Seeded::new(1974));
    bench.row("A quick character", 1, || quick(Wanted::default(), options, &mut dice));
    let world = World::printed(options);
    let wandering = Request { site: Site::Dungeon(3), party: 6, ..Request::default() };
    let lair = Request {
        source: Source::Monster("bandit".into(), Some(300), Some(true)),
        site: Site::Wilderness(Default::default()),
        ..wandering.clone()
    };
    for (name, request) in [("A wandering encounter", wandering), ("A lair of 300 bandits, with its hoard", lair)] {
        bench.row(name, 1, || request.roll(&world, &mut dice).expect("an encounter"));
    }
}

fn dungeons(bench: &Bench) {
    let (world, request) = (World::printed(Options::default()), Request { party: 6, ..Request::default() });
    let mut dice = Seeded::new(1974);
    for rooms in [20, 200] {
        bench.row(&format!("A bare layout of {rooms} rooms"), 1, || lay_out(1, rooms, &THEMES[0], &mut dice));
    }
    for (levels, rooms) in [(1, 60), (12, 200)] {
        bench.row(&format!("A stocked dungeon of {levels} × {rooms} rooms"), 1, || {
            Plan { levels, rooms, ..Plan::default() }.generate(&request, &world, &mut dice).expect("a dungeon")
        });
    }
    let name = "Characters that a level of 60 rooms is stored in, the median and the most of 201";
    if name.contains(&bench.only) {
        let stored = |seed| {
            let mut game = Game::usual(1);
            let before = game.stored();
            game.play(&Build::Generate { plan: Plan { levels: 1, rooms: 60, ..Plan::default() }, seed });
            game.stored() - before
        };
        let mut sizes: Vec<usize> = (1..=201).map(stored).collect();
        sizes.sort_unstable();
        println!("| {name} | {} | {} |", sizes[100], sizes[200]);
    }
}

fn texts(bench: &Bench) {
    for count in [1000, 5000] {
        let text = own_monsters(count as usize).iter().map(stat_line).collect::<Vec<_>>().join("\n");
        bench.row(&format!("Read {} stat lines", thousands(count)), count, || {
            assert_eq!(read_monsters(&text).expect("monsters").found.len(), count as usize);
        });
    }
    for count in [1000, 10_000] {
        let own = own_monsters(count as usize);
        let index = Index::of(&own);
        for query in ["basilisk", "basalisk"] {
            let name = format!("Search {} own monsters for “{query}”", thousands(count));
            bench.row(&name, 1, || index.search(&own, query, &Filter::default()).len());
        }
    }
    for (name, times) in [("Save an edit in a usual campaign", 1), ("Save an edit in one ten times the size", 10)] {
        let mut game = Game::usual(times);
        let id = game.vault.campaign.present()[0].id.clone();
        let mut names = ["Aldra", "Berit"].into_iter().cycle();
        bench.row(name, 1, || game.play(&On::new(&id, Amend::Name { name: names.next().unwrap().into() })));
    }
}

//! The library from the command line: roll characters, encounters and hoards in bulk, one JSON object a line.
//!
//! `cargo run --release --example referee -- dungeon --level 3 --party 6 --count 10`

#[path = "referee/maps.rs"]
mod maps;

use std::error::Error;
use std::io::{ErrorKind, Read, Write};
use std::process::ExitCode;

use ironspike::Named;
use ironspike::dice::{Distribution, Expression, Seeded};
use ironspike::exchange::{MOST_TEXT, read_monsters, read_tables};
use ironspike::rules::bestiary::{Filter, Index, Monster};
use ironspike::rules::character::{Class, MOST_LEVEL, Wanted, quick};
use ironspike::rules::combat::{Fight, Forecaster, MOST_FIGURES, Question, Side};
use ironspike::rules::encounter::{
    Encounter, MOST_DEPTH, MOST_MET, MOST_PARTY, Request, Site, Source, Tables, Terrain, World,
};
use ironspike::rules::equipment::{Coin, Item};
use ironspike::rules::treasure::{self, TreasureType};
use ironspike::rules::{Options, Preset};
use ironspike::search::{Rank, Search};
use ironspike::words::whole_number;
use pico_args::Arguments;
use serde_json::{Value, json};

const USAGE: &str = "Usage: referee COMMAND [--seed N] [--count N] [--preset greyhawk|1974|letter]

  character [--class CLASS] [--level N]
  monster NAME
  dungeon [--tables greyhawk|1974|adnd] [--level N] [--party N]
  wilderness [--terrain TERRAIN]
  band NAME [--number N]
  treasure TYPE
  odds EXPRESSION
  fight \"4 Orc\" \"1 Ogre\" [--bare] [--abreast N] [--fights N]
  map [--levels N] [--rooms N] [--theme THEME] [--tables greyhawk|1974|adnd] [--party N]
  read-map [--stock], read-monster, read-table   (text on standard input)";

type Fallible<T> = Result<T, Box<dyn Error>>;
/// Makes the lines for one of `--count`.
type Job = Box<dyn Fn(&mut Seeded) -> Fallible<Vec<Value>>>;

fn main() -> ExitCode {
    match run(Arguments::from_env()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has seen enough.
        Err(error)
            if error.downcast_ref().is_some_and(|error: &std::io::Error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(mut args: Arguments) -> Fallible<()> {
    if args.contains(["-h", "--help"]) {
        println!("{USAGE}");
        return Ok(());
    }
    let now = std::time::UNIX_EPOCH.elapsed()?.as_nanos() as u64;
    let mut dice = Seeded::new(args.opt_value_from_str("--seed")?.unwrap_or(now));
    let count = number(&mut args, "--count", 10_000_000)?.unwrap_or(1);
    let options = Options::new(choice(&mut args, "--preset")?.unwrap_or(Preset::Greyhawk));
    let job = job(&args.subcommand()?.ok_or(USAGE)?, &mut args, options)?;
    if let Some(extra) = args.finish().first() {
        return Err(format!("“{}” is not understood.\n{USAGE}", extra.display()).into());
    }
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    for _ in 0..count {
        job(&mut dice)?.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    Ok(out.flush()?)
}

fn job(command: &str, args: &mut Arguments, options: Options) -> Fallible<Job> {
    let fixed = |lines: Vec<Value>| -> Job { Box::new(move |_| Ok(lines.clone())) };
    let meet = |request: Request| -> Job {
        Box::new(move |dice| Ok(vec![encounter(&request.roll(&World::printed(options), dice)?)]))
    };
    let request = Request {
        tables: options.preset().into(),
        party: 3,
        site: Site::Wilderness(Terrain::Clear),
        ..Request::default()
    };
    Ok(match command {
        "character" => {
            let level = number(args, "--level", MOST_LEVEL.into())?.unwrap_or(1) as u8;
            let wanted = Wanted { class: choice::<Class>(args, "--class")?, level, ..Wanted::default() };
            Box::new(move |dice| Ok(vec![character(wanted, options, dice)]))
        }
        "monster" => fixed(vec![monster(&find(&word(args, "a monster's name")?)?.ruled(options), options)]),
        "dungeon" => meet(Request {
            tables: choice::<Tables>(args, "--tables")?.unwrap_or(request.tables),
            site: Site::Dungeon(number(args, "--level", MOST_DEPTH.into())?.unwrap_or(1) as u8),
            party: number(args, "--party", MOST_PARTY.into())?.unwrap_or(3) as u16,
            ..request
        }),
        "wilderness" => {
            meet(Request { site: Site::Wilderness(choice(args, "--terrain")?.unwrap_or_default()), ..request })
        }
        "band" => {
            let (number, terrain) =
                (number(args, "--number", MOST_MET)?, choice(args, "--terrain")?.unwrap_or_default());
            let source = Source::Monster(find(&word(args, "a monster's name")?)?.id.clone(), number, None);
            meet(Request { source, site: Site::Wilderness(terrain), ..request })
        }
        "treasure" => {
            let kind: TreasureType = named(&word(args, "a treasure type")?.replace(' ', "-"), "The treasure type")?;
            Box::new(move |dice| Ok(vec![hoard(&treasure::hoard(kind, options, dice))]))
        }
        "odds" => {
            let odds = Distribution::of(&Expression::parse(&word(args, "a dice expression")?)?)?;
            fixed(vec![json!({ "mean": odds.mean(), "chances": odds.chances().collect::<Vec<_>>() })])
        }
        "fight" => fight(args, options)?,
        "map" | "read-map" => {
            let tables = choice::<Tables>(args, "--tables")?.unwrap_or(request.tables);
            let party = number(args, "--party", MOST_PARTY.into())?.unwrap_or(3) as u16;
            let request = Request { tables, party, ..request };
            if command == "map" {
                maps::generated(args, request, options)?
            } else {
                maps::read(args, request, options)?
            }
        }
        "read-monster" => {
            let pasted = read_monsters(&standard_input()?)?;
            pasted.unread.iter().for_each(|line| eprintln!("Not understood: {line}"));
            pasted.found.first().ok_or("No monster was found in that text.")?;
            if let Some(read) =
                pasted.found.iter().find(|read| read.ascending.is_some()).filter(|_| !args.contains("--ascending"))
            {
                return Err(format!(
                    "The armour class of {} looks ascending. Pass --ascending to convert it.",
                    read.monster.name
                )
                .into());
            }
            let line = |read: &ironspike::exchange::ReadMonster| {
                merged(
                    monster(&read.monster, options),
                    json!({ "number": read.number, "hit_points": read.hit_points, "remarks": read.remarks }),
                )
            };
            fixed(pasted.found.iter().map(line).collect())
        }
        "read-table" => {
            let pasted = read_tables(&standard_input()?)?;
            pasted.unread.iter().for_each(|line| eprintln!("Not understood: {line}"));
            pasted.found.first().ok_or("No table was found in that text.")?;
            let line = |read: &ironspike::exchange::ReadTable| {
                let rows: Vec<_> = read
                    .table
                    .rows
                    .iter()
                    .map(|(low, high, text)| json!({ "low": low, "high": high, "text": text }))
                    .collect();
                json!({ "name": read.table.name, "die": read.table.die, "rows": rows, "remarks": read.remarks })
            };
            fixed(pasted.found.iter().map(line).collect())
        }
        _ => return Err(format!("There is no command “{command}”.\n{USAGE}").into()),
    })
}

fn fight(args: &mut Arguments, options: Options) -> Fallible<Job> {
    let (bare, fights) = (args.contains("--bare"), number(args, "--fights", 1_000_000_000)?.unwrap_or(10_000));
    let abreast = number(args, "--abreast", 999)?.unwrap_or(0) as u16;
    let mut side = || -> Fallible<(&Monster, usize)> {
        let text = word(args, "two sides, such as \"4 Orc\" \"1 Ogre\"")?;
        let (count, name) =
            text.split_once(' ').filter(|(count, _)| count.parse::<i64>().is_ok()).unwrap_or(("1", &text));
        Ok((find(name)?, whole_number(count, 1, MOST_FIGURES as i64 / 2)? as usize))
    };
    let sides = [side()?, side()?];
    Ok(Box::new(move |dice| {
        let (mut fight, options) = if bare { Fight::bare(sides) } else { (Fight::default(), options) };
        for ((monster, count), side) in sides.into_iter().zip([Side::Party, Side::Foes]).filter(|_| !bare) {
            fight.add_monsters(monster, count, side, options, dice);
        }
        fight.state.front = abreast;
        let mut forecaster =
            Forecaster::new(Question { fight, sheets: Vec::new(), spells: Vec::new(), options, fresh: true });
        let forecast = forecaster.run(fights, dice);
        let wins = forecast.share(forecast.clean + forecast.costly);
        Ok(vec![
            json!({ "first_side_wins": wins, "mean_rounds": forecast.mean_rounds(), "margin": forecast.margin(), "left_out": forecast.left_out }),
        ])
    }))
}

fn character(wanted: Wanted, options: Options, dice: &mut Seeded) -> Value {
    let character = quick(wanted, options, dice);
    json!({
        "name": character.name,
        "race": character.race,
        "classes": character.careers.iter().map(|career| career.class).collect::<Vec<_>>(),
        "level": character.level(),
        "alignment": character.alignment,
        "scores": character.scores,
        "hit_points": character.hit_points(options),
        "armor_class": character.guard(options).class.total(),
        "gold": character.wealth() / Coin::Gold.copper(),
        "items": character.items.iter().map(Item::label).collect::<Vec<_>>(),
        "spells": character.prepared.iter().map(|prepared| prepared.name()).collect::<Vec<_>>(),
    })
}

fn monster(monster: &Monster, options: Options) -> Value {
    json!({
        "name": monster.name,
        "hit_dice": monster.hit_dice,
        "armor_class": monster.armour_class,
        "move": monster.moves,
        "attacks": monster.routine(options),
        "abilities": monster.abilities,
        "experience": f64::from(monster.half_points(options)) / 2.0,
    })
}

fn encounter(encounter: &Encounter) -> Value {
    let group = |group: &ironspike::rules::encounter::Group| {
        let line = json!({ "name": group.monster.name, "count": group.hit_points.len(), "role": group.role, "hit_points": group.hit_points });
        merged(line, group.monster.titled.map_or(json!({}), |(class, level)| json!({ "class": class, "level": level })))
    };
    json!({
        "title": encounter.title,
        "table": encounter.table,
        "in_lair": encounter.in_lair,
        "groups": encounter.groups.iter().map(group).collect::<Vec<_>>(),
        "notes": encounter.notes,
        "treasure": hoard(&encounter.hoard),
    })
}

fn hoard(items: &[Item]) -> Value {
    let coins =
        |coin| items.iter().filter(|item| item.coin() == Some(coin)).map(|item| u64::from(item.count)).sum::<u64>();
    json!({
        "copper": coins(Coin::Copper),
        "silver": coins(Coin::Silver),
        "gold": coins(Coin::Gold),
        "items": items.iter().filter(|item| item.coin().is_none()).map(Item::label).collect::<Vec<_>>(),
        "worth": items.iter().map(Item::worth).sum::<u64>() / Coin::Gold.copper(),
    })
}

fn merged(mut line: Value, more: Value) -> Value {
    if let (Some(line), Value::Object(more)) = (line.as_object_mut(), more) {
        line.extend(more);
    }
    line
}

fn find(name: &str) -> Fallible<&'static Monster> {
    let found =
        Index::default().search([], name, &Filter::default()).first().copied().filter(|_| !name.trim().is_empty());
    let monster = found.ok_or(format!("No monster is called “{name}”."))?;
    // A script has nobody watching to see that a guess was wrong.
    if Search::new(name).of_names().ranks(&[&monster.searchable()])[0].is_none_or(Rank::is_a_guess) {
        return Err(format!("No monster is called “{name}”. Did you mean “{}”?", monster.name).into());
    }
    Ok(monster)
}

fn word(args: &mut Arguments, what: &str) -> Fallible<String> {
    Ok(args.opt_free_from_str()?.ok_or(format!("That command needs {what}."))?)
}

fn number(args: &mut Arguments, flag: &'static str, most: u32) -> Fallible<Option<u32>> {
    let read = |text: String| {
        whole_number(&text, 1, most.into()).map(|number| number as u32).map_err(|wanted| format!("{flag}: {wanted}"))
    };
    Ok(args.opt_value_from_str(flag)?.map(read).transpose()?)
}

fn choice<T: Named>(args: &mut Arguments, flag: &'static str) -> Fallible<Option<T>> {
    args.opt_value_from_str(flag)?.map(|id: String| named(&id, flag)).transpose()
}

fn named<T: Named>(id: &str, what: &str) -> Fallible<T> {
    Ok(T::from_id(id).ok_or(format!("{what} must be one of: {}.", T::IDS.join(", ")))?)
}

/// Standard input as text. A byte-order mark picks UTF-16, as spreadsheets save it.
fn standard_input() -> Fallible<String> {
    let mut bytes = Vec::new();
    std::io::stdin().take(2 * MOST_TEXT as u64 + 4).read_to_end(&mut bytes)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        Err("That text is not UTF-8. Save it as UTF-8 and try again.".into())
    } else {
        Ok(text.into_owned())
    }
}

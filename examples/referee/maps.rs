//! The commands that print dungeons.

use ironspike::exchange::read_watabou;
use ironspike::narration::rooms::{Guide, faction};
use ironspike::rules::Options;
use ironspike::rules::dungeon::{Dungeon, Level, Plan, Stocker};
use ironspike::rules::encounter::{Request, Room, World};
use pico_args::Arguments;
use serde_json::{Value, json};

use super::{Fallible, Job, encounter, hoard, merged, standard_input};

pub fn generated(args: &mut Arguments, request: Request, options: Options) -> Fallible<Job> {
    let plan = Plan {
        levels: args.opt_value_from_str("--levels")?.unwrap_or(1),
        rooms: args.opt_value_from_str("--rooms")?.unwrap_or(Plan::default().rooms),
        theme: args.opt_value_from_str("--theme")?.unwrap_or_default(),
    };
    Ok(Box::new(move |dice| {
        let (dungeon, levels) = plan.generate(&request, &World::printed(options), dice)?;
        Ok(vec![line(&dungeon, &levels)])
    }))
}

pub fn read(args: &mut Arguments, request: Request, options: Options) -> Fallible<Job> {
    let (is_stocked, (dungeon, mut level)) = (args.contains("--stock"), read_watabou(&standard_input()?)?);
    level.key.request = request.for_a_key();
    Ok(Box::new(move |dice| {
        let (mut dungeon, mut levels) = (dungeon.clone(), [level.clone()]);
        if is_stocked {
            Stocker::new(&mut dungeon, &[], &World::printed(options), dice).stock(&mut levels)?;
        }
        Ok(vec![line(&dungeon, &levels)])
    }))
}

fn line(dungeon: &Dungeon, levels: &[Level]) -> Value {
    let level = |Level { key, map }: &Level| {
        let guide = Guide::new(dungeon, key, map);
        let room = |(place, room): (usize, &Room)| {
            let secrets = guide.secrets(place);
            let words = json!({
                "number": place + 1,
                "name": room.setting.name,
                "text": format!("{} {secrets}", room.setting.aloud).trim(),
                "read_aloud": room.setting.aloud,
                "referee_only": secrets,
                "ways_out": guide.ways_out(place),
                "chest": room.setting.chest.as_ref().map(|chest| hoard(&chest.hoard)),
            });
            merged(room.contents.as_ref().map_or(json!({ "groups": [] }), encounter), words)
        };
        json!({ "rows": map.rows(), "rooms": key.rooms.iter().enumerate().map(room).collect::<Vec<_>>(), "passages": guide.passages() })
    };
    json!({
        "name": dungeon.name,
        "theme": dungeon.theme,
        "history": dungeon.history,
        "factions": dungeon.factions.iter().map(faction).collect::<Vec<_>>(),
        "levels": levels.iter().map(level).collect::<Vec<_>>(),
    })
}

//! The party at a glance, and the graveyard.

use std::rc::Rc;

use ironspike::campaign::{Create, Settings};
use ironspike::rules::Options;
use ironspike::rules::character::{Character, Fate, Wanted};
use ironspike::rules::expedition::turns_of_light;
use ironspike::words::{lower, several};

use crate::app::kit::*;
use crate::app::panel::{Panel, Shared};
use crate::app::route::{href, visit};
use crate::app::state::{Then, campaign, open, run, running};

/// Opens the sheet of whoever a command made.
pub fn open_sheet() -> Option<Then> {
    Some(Rc::new(|outcome| outcome.made.iter().for_each(|id| visit(&href("party", id)))))
}

pub fn party(pages: Pages) -> View {
    let campaign = campaign();
    let (settings, everyone) = (campaign.the::<Settings>(), campaign.all::<Character>());
    let options = settings.options;
    let quick = primary("Quick character", running(Rc::new(Create::Quick(Wanted::default())), open_sheet()));
    let making = views![link("Roll step by step", "#/new"), button("More ways", open(Panel::Recruit)), quick];
    if everyone.is_empty() {
        return views![header(settings.title(), "Nobody has joined yet", making), welcome()];
    }
    let of = |wanted: fn(&Character) -> bool| everyone.iter().filter(move |character| wanted(character));
    let living = of(|character| character.fate == Fate::Alive).count();
    let marching = of(Character::is_present);
    let slowest = marching.clone().map(|character| character.load(options).moves.total()).min().unwrap_or(0);
    let light = marching.clone().fold(0, |turns: u32, character| turns.saturating_add(turns_of_light(character)));
    let summary = format!(
        "{} in the party · moves {}′ · light for {}",
        marching.clone().count(),
        slowest * 10,
        several(light, "turn")
    );
    let lines = marching.chain(of(|character| character.fate == Fate::Alive && character.away)).take(pages.shown());
    let grave = |character: &Rc<Character>| {
        link_row(&character.name, &character.calling(), &character.fate.to_string(), &href("party", &character.id))
    };
    let gone = everyone.len() - living;
    views![
        header(settings.title(), &summary, making),
        div!["roster";
            div!["member label"; span("", "Name"), span("", "Hit points"), span("", "AC"), span("", "Move"), span("", "Light")],
            each(lines, |character| line(character, options)),
        ],
        (gone > 0).then(|| section(
            "Graveyard",
            each(of(|character| character.fate != Fate::Alive).rev().take(pages.shown()), grave)
        )),
        pages.more(living.max(gone)),
        div!["actions more"; link("Print the party", "#/print"), button("Copy the party", open(Panel::Share("The party".into(), Shared::Party))), link("Backup and campaigns", "#/campaign")],
    ]
}

fn line(character: &Character, options: Options) -> View {
    let (now, full) = (character.hit_points(options), character.full_hit_points(options).total());
    let due = character.careers.iter().any(|career| character.is_due(career, options));
    let marks = [(character.service.is_some(), " · retainer"), (character.away, " · away"), (due, " · a level is due")];
    let note = marks.iter().filter(|mark| mark.0).fold(lower(&character.calling()), |note, mark| note + mark.1);
    let light = turns_of_light(character);
    let cells = views![
        what(&character.name, &note),
        div!["vigour"; format!("{now} / {full}"), bar(&[(level(now.into(), full.into()), now.into())], full.into())],
        strong(&options.armour_class(character.seeming().guard(options).class.total())),
        span("", &format!("{}′", character.load(options).moves.total() * 10)),
        span("", &if light > 0 { several(light, "turn") } else { "–".into() }),
    ];
    anchor("member", &href("party", &character.id), false, cells)
}

fn welcome() -> View {
    let step =
        |title: &str, text: &str, action: View| div!["card step"; heading(title), para(text), div!["actions"; action]];
    views![
        leaf(
            "P",
            "lead",
            "The 1974 game and Greyhawk, at the table: characters, encounters, fights and spoils, with nothing typed twice. It works offline and keeps everything on this device."
        ),
        div!["cards";
            step("Gather a party", "Six characters, named and equipped, in one tap.", button("Party of six", run(Create::Party { size: 6, level: 1 }))),
            step("Meet something", "Roll who is there, how far off, and how deadly.", link("Encounters", "#/encounter")),
            step("Played before?", "Bring in a backup from another device.", link("Import a campaign", "#/campaign")),
        ],
        hint("Ironspike is unofficial. Dungeons & Dragons and Greyhawk are trademarks of Wizards of the Coast."),
    ]
}

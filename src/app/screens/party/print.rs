//! Sheets for paper, one character to a page, with boxes to tick.

use ironspike::Named;
use ironspike::rules::Options;
use ironspike::rules::character::{Character, Race, Score, Skill, TURNING_ROWS, Turning};
use ironspike::rules::combat::Save;
use ironspike::rules::equipment::Item;
use ironspike::words::{several, signed, thousands};

use crate::app::kit::*;
use crate::app::state::{campaign, options};

/// The page of the character with this id, or with none the whole party's.
pub fn pages(id: &str) -> View {
    let party = if id.is_empty() { campaign().present() } else { super::character(id).into_iter().collect() };
    let actions = views![
        link("Back", &format!("#/party/{id}")),
        primary("Print", tap(|| drop(leptos::prelude::window().print())))
    ];
    let options = options();
    views![
        div!["unprinted"; header("Print", &format!("{}, for A4 or Letter", several(party.len() as i64, "page")), actions)],
        each(party, |character| page(&character.as_known(), options)),
    ]
}

fn boxes(count: i64) -> View {
    div!["boxes"; each(0..count.clamp(0, 100), |_| span("", ""))]
}

fn line(title: &str, note: &str, end: &str) -> View {
    row(title, note, strong(end))
}

fn page(character: &Character, options: Options) -> View {
    let (guard, load, full) =
        (character.guard(options).class, character.load(options), character.full_hit_points(options).total());
    let card = |title: &str, content: View| div!["card"; heading(title), content];
    let experience = |career: &ironspike::rules::character::Career| {
        let goal = format!(
            "of {} as a {}, {}%",
            thousands(career.class.experience_for(career.level + 1)),
            career.class,
            signed(character.experience_bonus(career.class, options).total())
        );
        div![""; what(&thousands(career.experience), &goal)]
    };
    let matrix = |title: &str, cell: &dyn Fn(i32) -> String| {
        std::iter::once(title.into()).chain((2..=9).rev().map(cell)).collect()
    };
    let matrix = table(
        "Rolls to hit",
        &[
            matrix("AC", &|class| class.to_string()),
            matrix("Roll", &|class| character.needs(class, options).max(1).to_string()),
        ],
    );
    let weapons = each(character.weapons(options), |weapon| {
        line(
            &weapon.item.title(),
            &format!("{} to hit", signed(weapon.to_hit.total())),
            &format!("{} / {}", weapon.damage[0], weapon.damage[1]),
        )
    });
    let skills = each(Skill::ALL, |&skill| {
        character.skill(skill, options).map(|chance| line(skill.name(), "", &skill.odds(chance.total()))).view()
    });
    let turns = (1..)
        .zip(TURNING_ROWS)
        .map(|(row, undead)| (undead, Turning::of(character.turning_level(), row)))
        .filter(|(_, cell)| *cell != Turning::NoEffect);
    let item = |item: &Item| {
        let ticked = item.ware().bundle > 1 && item.count <= 30;
        row(
            &item.label(),
            &character.whereabouts(item),
            if ticked {
                boxes(item.count.into())
            } else {
                if item.load() > 0 { thousands(item.load() as i64) } else { String::new() }.view()
            },
        )
    };
    let book: Vec<&str> = character.book.iter().map(|spell| spell.2.as_str()).collect();
    div!["page";
        div!["header"; div!["title"; leaf("H2", "name", &character.name), hint(&format!("{} · {} · {}", character.title(), character.calling(), character.alignment))]],
        div!["strip"; each(Score::ALL, |&score| div!["figure"; figure(score.name(), &character.score_text(score))])],
        div!["cards";
            card(&format!("Hit points · {} of {full}", character.hit_points(options)), boxes(full.into())),
            card("Armour class", div!["big"; strong(&options.armour_class(guard.total())), leaf("SMALL", "", &guard.working())]),
            card("Experience", each(&character.careers, experience)),
        ],
        columns(
            views![
                section("Attacks", views![weapons, matrix]),
                section("Saving throws", each(Save::ALL, |&save| line(save.name(), "", &character.save(save, options).total().to_string()))),
                section("Skills", skills),
                (character.turning_level() > 0).then(|| section("Turning undead, on 2d6", each(turns, |(undead, cell)| line(undead, "", &cell.to_string())))),
            ],
            views![
                section(&format!("Carried · {} of {} · moves {}′", thousands(load.weight.total()), thousands(load.limit), load.moves.total() * 10), each(&character.items, item)),
                (!character.prepared.is_empty()).then(|| section("Spells", div!["ticks"; each(&character.prepared, |prepared| div![""; boxes(1), prepared.name()])])),
                (!book.is_empty()).then(|| hint(&format!("In the book: {}.", book.join(", ")))),
            ],
        ),
        section("Notes", views![hint(&format!("Speaks {}. {}", character.tongues(), if character.race == Race::Man { "" } else { character.race.summary() })), leaf("P", "notes", &character.notes), div!["ruled"; each(0..3, |_| div![""])]]),
    ]
}

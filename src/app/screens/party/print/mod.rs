//! Sheets for paper. Their lines are measured and dealt into pages here, so that the count holds on any printer.

mod layout;
mod lines;

use ironspike::Named;
use ironspike::rules::Options;
use ironspike::rules::character::{Career, Character, Score};
use ironspike::words::{several, signed, thousands};
use leptos::prelude::*;

use crate::app::kit::{View, *};
use crate::app::state::{campaign, options};
use layout::Layout;
use lines::boxes;

/// The pages of the character with this id, or with none the whole party's.
pub fn pages(id: &str) -> View {
    let (id, layouts) = (id.to_string(), State::new(Vec::<Layout>::new()));
    let actions = views![link("Back", &format!("#/party/{id}")), primary("Print", tap(|| drop(window().print())))];
    let count = live(move || {
        let pages: usize = layouts.get().iter().map(Vec::len).sum();
        hint(&format!("{}, for A4 or Letter", several(pages as i64, "page")))
    });
    let sheets = live(move || {
        let party = if id.is_empty() { campaign().present() } else { super::character(&id).into_iter().collect() };
        let (known, options) = (layouts.get(), options());
        layout::measure_soon(layouts);
        each(party.iter().enumerate(), |(place, character)| sheet(&character.as_known(), known.get(place), options))
    });
    let follow = move |paper| layout::follow(paper, layouts);
    views![
        div!["header unprinted"; div!["title"; leaf("H1", "", "Print"), count], div!["actions"; actions]],
        view! { <div class="paper" role="group" tabindex="0" aria-label="Preview" use:follow>{sheets}</div> }
            .into_any(),
    ]
}

/// Until it has been measured, a sheet is one long column.
fn sheet(character: &Character, layout: Option<&Layout>, options: Options) -> View {
    let lines = lines::of(character, options);
    let is_current = |layout: &&Layout| layout.iter().flat_map(|page| page.columns).sum::<usize>() == lines.len();
    let unmeasured = vec![layout::Page { columns: [lines.len(), 0], ruled: 0 }];
    let (layout, mut lines) = (layout.filter(is_current).unwrap_or(&unmeasured), lines.into_iter());
    let page = |(place, page): (usize, &layout::Page)| {
        let top = match place {
            0 => top(character, options),
            _ => div!["continued"; format!("Page {} of {} · ", place + 1, layout.len()), strong(&character.name)],
        };
        let columns = page.columns.map(|count| div![""; lines.by_ref().take(count).collect::<Vec<_>>()]);
        div!["page"; top, div!["halves"; Vec::from(columns)], div!["ruled"; each(0..page.ruled, |_| div![""])]]
    };
    div!["character"; each(layout.iter().enumerate(), page)]
}

fn top(character: &Character, options: Options) -> View {
    let (guard, full) = (character.guard(options).class, character.full_hit_points(options).total());
    let panel = |title: &str, content: View| div![""; heading(title), content];
    let experience = |career: &Career| {
        let goal = thousands(career.class.experience_for(career.level + 1));
        let bonus = signed(character.experience_bonus(career.class, options).total());
        div![""; what(&thousands(career.experience), &format!("of {goal} as a {}, {bonus}%", career.class))]
    };
    let calling = format!("{} · {} · {}", character.title(), character.calling(), character.alignment);
    let score = |&score: &Score| div![""; figure(score.name(), &character.score_text(score))];
    let armour = views![strong(&options.armour_class(guard.total())), " ", leaf("SMALL", "", &guard.working())];
    div!["top";
        leaf("H2", "name", &character.name),
        hint(&calling),
        div!["abilities"; each(Score::ALL, score)],
        div!["panels";
            panel(&format!("Hit points · {} of {full}", character.hit_points(options)), boxes(full.into())),
            panel("Armour class", armour),
            panel("Experience", each(&character.careers, experience)),
        ],
    ]
}

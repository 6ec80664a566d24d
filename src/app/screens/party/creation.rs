//! Making characters: step by step, from paper, or to order.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{Create, Outcome};
use ironspike::dice::Seeded;
use ironspike::rules::character::{
    Career, Character, Class, MOST_LEVEL, Making, Race, Score, Wanted, name, roll_scores, score_dice,
};
use ironspike::rules::{Alignment, Options};
use ironspike::words::{capital, lower, signed};

use super::list::open_sheet;
use crate::app::kit::*;
use crate::app::route::visit;
use crate::app::screens::editing::discard;
use crate::app::state::{attempt, draft, forget_draft, fresh_seed, keep_draft, options, perform, submit};

pub fn recruit() -> View {
    let (wanted, size) = (draft("recruit", Wanted { level: 1, ..Wanted::default() }), draft("party size", 6));
    let one = wanted.with(|wanted| perform(Rc::new(Create::Quick(*wanted)), attempt(), open_sheet()));
    let party = wanted.with(move |wanted| {
        submit(Create::Party { size: size.peek().map_or(6, |size| *size as u8), level: wanted.level })
    });
    titled(
        "More ways to recruit",
        live(move || {
            let Wanted { class, race, level, .. } = *wanted.get();
            views![
                div!["fields"; stepper("Level", level.into(), (1, MOST_LEVEL.into()), wanted.part(|wanted, level| wanted.level = level as u8))],
                section(
                    "One character",
                    div!["fields";
                        maybe("Class", "Any", class, wanted.part(|wanted, class| wanted.class = class)),
                        maybe("Race", "Any", race, wanted.part(|wanted, race| wanted.race = race)),
                        primary("Make one", one.clone()),
                    ]
                ),
                section(
                    "A whole party",
                    div!["fields"; stepper("How many", *size.get(), (1, 60), size.setter()), primary("Make the party", party.clone())]
                ),
                section(
                    "From paper",
                    views![
                        hint("Roll step by step, and type over any score, level, hit points or gold."),
                        div!["actions"; link("Type in a character", "#/new")]
                    ]
                ),
            ]
        }),
    )
}

const DRAFT: &str = "new character";

fn dice() -> Seeded {
    Seeded::new(fresh_seed())
}

pub fn guided() -> View {
    let draft = draft(DRAFT, Making::new(options(), &mut dice()));
    // What the dice gave is kept as well as what is typed, so that a look at another screen rolls nothing again.
    keep_draft(DRAFT, &*draft.get());
    let cancel = tap(|| {
        discard(tap(|| {
            forget_draft(DRAFT);
            visit("#/party");
        }))
    });
    let open = |outcome: &Outcome| {
        forget_draft(DRAFT);
        open_sheet().into_iter().for_each(|open| open(outcome));
    };
    let finish = draft.with(move |draft| {
        perform(Rc::new(Create::Made(draft.finished(options()).into())), attempt(), Some(Rc::new(open)));
    });
    live(move || {
        let (now, options) = (draft.get(), options());
        let character = &now.finished(options);
        let score = |&score: &Score| {
            let field = number_field(
                score.name(),
                character.scores[score].into(),
                (3, 18),
                draft.part(move |draft, value| draft.character.scores[score] = value as u8),
            );
            let effects = character
                .score_effects(score, options)
                .into_iter()
                .filter(|(_, figure)| !["+0", "0", "never"].contains(&figure.as_str()));
            div![""; field, each(effects, |(effect, figure)| leaf("SMALL", "", &format!("{effect}: {figure}")))]
        };
        let roll_again = draft.tap(move |draft| draft.character.scores = roll_scores(options, &mut dice()));
        let level = |(place, career): (usize, &Career)| {
            let set = draft
                .part(move |draft, level| draft.character.careers[place].type_level(level as u8, options, &mut dice()));
            number_field(&format!("Level as a {}", career.class), career.level.into(), (1, MOST_LEVEL.into()), set)
        };
        let hit_dice: Vec<String> =
            character.careers.iter().map(|career| career.class.hit_dice(career.level, options).to_string()).collect();
        views![
            header(
                "A new character",
                &format!("{} · {}", character.title(), character.calling()),
                views![button("Cancel", cancel.clone()), primary("Add to the party", finish.clone())]
            ),
            section(
                "1 · Abilities",
                views![
                    div!["spread"; hint(&format!("Rolled as {} in order. Type over any that you rolled yourself.", score_dice(options))), button("Roll again", roll_again)],
                    div!["scores"; each(Score::ALL, score)],
                ]
            ),
            columns(
                views![
                    section("2 · Race", race(draft, character, options)),
                    section("3 · Class", calling(draft, character, options))
                ],
                views![
                    section("4 · Alignment", alignment(draft, character, options)),
                    section(
                        "5 · Hit points, gold and name",
                        div!["fields";
                            number_field(&format!("Hit points ({})", hit_dice.join(", ")), character.full_hit_points(options).total().into(), (1, 999), draft.part(|draft, points| draft.hit_points = Some(points as i32))),
                            number_field("Gold (3d6 × 10)", now.gold.into(), (0, 100_000_000), draft.part(|draft, gold| draft.gold = gold as u32)),
                            each(character.careers.iter().enumerate(), level),
                            name_field("Name", &character.name, draft.part(|draft, name| draft.character.name = name)),
                            button("Another name", draft.tap(|draft| draft.character.name = name(draft.character.race, &mut dice()))),
                        ]
                    ),
                    each(character.irregularities(options), |rule| div!["banner"; rule]),
                ],
            ),
        ]
    })
}

fn race(draft: State<Making>, character: &Character, options: Options) -> View {
    let races: Vec<Race> = Race::ALL.iter().copied().filter(|race| race.is_in_play(&[], options)).collect();
    let names: Vec<String> = races.iter().map(|race| capital(race.name())).collect();
    let chosen = races.iter().position(|&race| race == character.race).unwrap_or(usize::MAX);
    let set = draft.part(move |draft, index: usize| draft.be_born(races[index], options, &mut dice()));
    views![segments(&names.iter().map(String::as_str).collect::<Vec<_>>(), chosen, set), hint(character.race.summary())]
}

fn calling(draft: State<Making>, character: &Character, options: Options) -> View {
    each(character.race.callings().iter().filter(|calling| character.race.is_in_play(calling, options)), |&calling| {
        let gives = |&class: &Class| {
            let limit = character
                .race
                .level_limit(class, character.scores, options)
                .map_or(String::new(), |limit| format!(", to level {limit}"));
            format!(
                "{} {}: experience {}%{limit}.",
                class.prime_requisite(),
                character.scores[class.prime_requisite()],
                signed(character.scores.experience_bonus(class, options))
            )
        };
        let summary = if let [class] = calling {
            class.summary()
        } else {
            "Follows each class, and divides experience among them."
        };
        let title = capital(&calling.iter().map(|class| lower(class.name())).collect::<Vec<_>>().join(" and "));
        let chosen = character.careers.iter().map(|career| &career.class).eq(calling);
        let note = format!("{summary} {}", calling.iter().map(gives).collect::<Vec<_>>().join(" "));
        Button::around(what(&title, &note), draft.tap(move |draft| draft.follow(calling, options, &mut dice())))
            .class("row stacked option")
            .pressed(chosen)
            .view()
    })
}

fn alignment(draft: State<Making>, character: &Character, options: Options) -> View {
    let open: Vec<String> = character.alignments().iter().map(Alignment::to_string).collect();
    let paladin = character.may_be_paladin(options).then(|| {
        let set = draft
            .part(|draft, paladin| (draft.character.paladin, draft.character.alignment) = (paladin, Alignment::Law));
        toggle(
            "Paladin",
            "With charisma 17, a Lawful fighter may be one: +2 on saves, no disease, and healing hands.",
            character.paladin,
            set,
        )
    });
    views![
        segments(
            Alignment::NAMES,
            character.alignment.index(),
            draft.part(|draft, index: usize| draft.character.alignment = Alignment::ALL[index])
        ),
        hint(&format!("Open to this race and class: {}. They speak their side's tongue.", open.join(", "))),
        paladin,
    ]
}

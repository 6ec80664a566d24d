//! Making characters: step by step, from paper, or to order.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{Advance, Create, Heir, On, Outcome};
use ironspike::dice::Seeded;
use ironspike::narration::Narrated;
use ironspike::rules::character::{
    Career, Character, Class, MOST_EXPERIENCE, MOST_LEVEL, Making, Race, Score, Wanted, name, roll_scores, score_dice,
};
use ironspike::rules::magic::{self, Spell, SpellName};
use ironspike::rules::{Alignment, Options};
use ironspike::words::{capital, lower, signed};

use super::list::open_sheet;
use crate::app::kit::*;
use crate::app::route::visit;
use crate::app::screens::editing::discard;
use crate::app::state::{
    app, attempt, campaign, draft, forget_draft, fresh_seed, keep_draft, options, perform, submit,
};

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
                        hint(
                            "Roll step by step, and type over any score, level, experience, hit points, gold or spell book."
                        ),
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
        let character = Box::new(draft.finished(options()));
        let command: Rc<dyn Narrated> = match forebear() {
            Some(forebear) => Rc::new(On::new(&forebear.id, Advance::Bequeath(Heir::Made(character)))),
            None => Rc::new(Create::Made(character)),
        };
        perform(command, attempt(), Some(Rc::new(open)));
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
        let title = forebear().map_or("A new character".into(), |forebear| format!("{}'s heir", forebear.name));
        views![
            header(
                &title,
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
                    section("3 · Class", calling(draft, character, options)),
                    // Below the classes, so that choosing one moves none of them.
                    character.may_be_exceptional(options).then(|| exceptional_strength(draft, character)),
                ],
                views![
                    section("4 · Alignment", alignment(draft, character, options)),
                    section("5 · Level and hit points", progress(draft, character, options)),
                    section("6 · Gold and name", gold_and_name(draft)),
                    each(character.irregularities(options), |rule| div!["banner"; rule]),
                ],
            ),
            character.is(Class::MagicUser).then(|| section("7 · Spell book", spell_book(draft, character, options))),
        ]
    })
}

/// Whose heir is being made, if the address names anybody.
fn forebear() -> Option<Rc<Character>> {
    super::character(app().route.get().step(1))
}

fn exceptional_strength(draft: State<Making>, character: &Character) -> View {
    let set = draft.part(|draft, roll| draft.character.exceptional = roll as u8);
    div!["fields";
        number_field("Exceptional strength, d100", character.exceptional.into(), (0, 100), set),
        hint("Leave it at 0 to have it rolled."),
    ]
}

fn progress(draft: State<Making>, character: &Character, options: Options) -> View {
    let career = |career: &Career| {
        let (class, hit_dice) = (career.class, career.class.hit_dice(career.level, options));
        let level = draft.part(move |draft, level| draft.type_level(class, level as u8, options, &mut dice()));
        let earned = draft.part(move |draft, points| draft.type_experience(class, points as u32));
        let rolled = draft.part(move |draft, points| draft.type_hit_dice(class, points as i32));
        let whose = if character.careers.len() > 1 { format!(" as a {class}") } else { String::new() };
        div!["fields";
            number_field(&format!("Level as a {class}"), career.level.into(), (1, MOST_LEVEL.into()), level),
            number_field(&format!("Experience as a {class}"), career.experience.into(), (0, MOST_EXPERIENCE.into()), earned),
            number_field(&format!("Hit points{whose} ({hit_dice})"), draft.get().rolled(career).into(), (1, 999), rolled),
        ]
    };
    let full = character.full_hit_points(options);
    let total = draft.part(|draft, points| draft.type_hit_points(points as i32));
    views![
        each(&character.careers, career),
        div!["fields"; number_field("Hit points in all", full.total().into(), (1, 999), total)],
        hint(&format!("Type the dice that you rolled, or the total from paper. Now: {}.", full.working())),
    ]
}

fn gold_and_name(draft: State<Making>) -> View {
    let (now, gold) = (draft.get(), draft.part(|draft, gold| draft.gold = gold as u32));
    let another = draft.tap(|draft| draft.character.name = name(draft.character.race, &mut dice()));
    div!["fields";
        number_field("Gold (3d6 × 10)", now.gold.into(), (0, 100_000_000), gold),
        name_field("Name", &now.character.name, draft.part(|draft, name| draft.character.name = name)),
        button("Another name", another),
    ]
}

fn spell_book(draft: State<Making>, character: &Character, options: Options) -> View {
    let (class, is_own, own) = (Class::MagicUser, draft.get().book.is_some(), campaign().own_spells());
    let chip = |spell: SpellName| {
        let (label, is_known) = (spell.2.clone(), character.book.contains(&spell));
        Button::new(&label, draft.tap(move |draft| draft.mark_spell(spell.clone())))
            .class("chip")
            .pressed(is_known)
            .view()
    };
    let of_level = |level: u8| {
        let listed = magic::list(class, level, options).map(|name| (class, level, name.to_string()));
        let own = own.iter().map(Spell::named).filter(|spell| (spell.0, spell.1) == (class, level));
        views![hint(&format!("Level {level}")), div!["chips"; each(listed.chain(own), chip)]]
    };
    let set = draft.part(|draft, is_own: bool| draft.book = is_own.then(Vec::new));
    views![
        toggle("Copy the book from paper", "Otherwise it is rolled, by intelligence.", is_own, set),
        is_own.then(|| each(1..=character.slots(class, options).len() as u8, of_level)),
    ]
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

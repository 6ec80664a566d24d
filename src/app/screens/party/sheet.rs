//! A character's sheet: everything that play needs, each figure rollable or explaining itself on a tap.

use ironspike::Named;
use ironspike::campaign::{ItemId, Try};
use ironspike::rules::Options;
use ironspike::rules::character::{Character, Class, Fate, Race, Score, Skill, Stat, TURNING_ROWS, Turning, Wielded};
use ironspike::rules::combat::{Save, chance_on_d20};
use ironspike::rules::equipment::{Item, Place, SUNDRIES};
use ironspike::words::{lower, several, signed, thousands};

use crate::app::kit::*;
use crate::app::panel::{Detail, Panel, Shared};
use crate::app::route::href;
use crate::app::state::{app, campaign, deed, open, options};

fn detail(character: &Character, detail: Detail) -> Tap {
    open(Panel::Sheet(character.id.clone(), detail))
}

/// A figure, starred if the referee has overridden it.
fn marked(character: &Character, stat: Stat, figure: &str) -> String {
    format!("{figure}{}", if character.override_of(stat) == 0 { "" } else { "*" })
}

pub fn sheet(id: &str) -> View {
    app().last_sheet.replace(id.into());
    let part = |draw: fn(&Character, Options) -> View| {
        let id = id.to_string();
        move || campaign().get(&id).map(|character| draw(&character, options())).view()
    };
    let play = part(|character, options| {
        let seeming = character.seeming();
        views![attacks(&seeming, options), saves(&seeming, options)]
    });
    let talents = part(|character, options| views![turning(character), skills(character, options)]);
    let belongings = part(|character, options| {
        views![spells(character, options), goods(character, options), particulars(character, options)]
    });
    views![live(part(vitals)), columns(views![live(play), live(talents)], live(belongings)), live(part(more)),]
}

fn more(character: &Character, _: Options) -> View {
    let more = [
        ("Followers", Detail::Followers),
        ("Between adventures", Detail::Downtime),
        ("Stronghold", Detail::Stronghold),
    ];
    div!["actions more"; each(more, |(label, more)| button(label, detail(character, more)))]
}

fn vitals(character: &Character, options: Options) -> View {
    let id = &character.id;
    let master = character.service.as_ref().and_then(|service| campaign().get::<Character>(&service.master));
    let serving = master.map_or(String::new(), |master| format!(" · serves {}", master.name));
    let subtitle = format!("{} · {} · {}{serving}", character.title(), character.calling(), character.alignment);
    let actions = views![
        button("Edit", detail(character, Detail::Edit)),
        link("Shop", &href("shop", id)),
        link("Print", &href("print", id)),
        button("Share", open(Panel::Share(character.name.clone(), Shared::Character(id.clone())))),
    ];
    let score = |&score: &Score| {
        let (short, value) = (&score.name()[..3], character.score_text(score));
        // The name begins with what is shown, for those who speak it to tap it.
        let named = format!("{short} {value}: {score}");
        Button::around(figure(short, &value), detail(character, Detail::Score(score)))
            .class("figure")
            .named(&named)
            .view()
    };
    let gone = (character.fate != Fate::Alive).then(|| {
        div!["banner alarm"; div![""; strong(character.fate.name()), ", and in the graveyard."], button("Raise, or name an heir", detail(character, Detail::Edit))]
    });
    views![
        header(&character.name, &subtitle, actions),
        gone,
        lasting(character),
        div!["strip"; each(Score::ALL, score)],
        div!["cards"; hit_points(character, options), armour_class(character, options), experience(character, options)],
    ]
}

/// The spells, potions and harms that are on them. The sums that they change say how.
fn lasting(character: &Character) -> Option<View> {
    let mut sources: Vec<&str> = character.lasting.iter().map(|lasting| lasting.source.as_str()).collect();
    sources.dedup();
    let chip = |source: &str| Button::new(source, detail(character, Detail::Lasting)).class("chip").view();
    (!sources.is_empty()).then(|| div!["chips"; span("label", "Under"), each(sources, chip)])
}

fn hit_points(character: &Character, options: Options) -> View {
    let step = |sign, name, damage| repeating(sign, deed(&character.id, Try::Hurt { damage })).named(name);
    let full = marked(character, Stat::HitPoints, &format!(" / {}", character.full_hit_points(options).total()));
    let figure = views![strong(&thousands(character.hit_points(options))), span("of", &full)];
    let figure = Button::around(figure, detail(character, Detail::Stat(Stat::HitPoints))).class("big");
    div!["card"; heading("Hit points"), div!["spread"; step("−", "Lose a hit point", 1), figure, step("+", "Regain a hit point", -1)]]
}

fn armour_class(character: &Character, options: Options) -> View {
    let class = character.seeming().guard(options).class;
    let figure = views![
        leaf("B", "dotted", &marked(character, Stat::ArmourClass, &options.armour_class(class.total()))),
        leaf("SMALL", "", &class.working())
    ];
    div!["card"; heading("Armour class"), Button::around(figure, detail(character, Detail::Stat(Stat::ArmourClass))).class("big")]
}

fn experience(character: &Character, options: Options) -> View {
    let career = |career: &ironspike::rules::character::Career| {
        let (class, next) = (career.class, career.level + 1);
        let (from, to) = (class.experience_for(career.level), class.experience_for(next));
        let bonus = character.experience_bonus(class, options).total();
        let bonus = if bonus == 0 {
            String::new()
        } else {
            marked(character, Stat::ExperienceBonus, &format!(" · {}%", signed(bonus)))
        };
        let goal = if character.is_due(career, options) {
            "· a new level is due".into()
        } else if career.left || character.level_objection(class, next, options).is_some() {
            format!("as a {class}, at the limit")
        } else {
            format!(
                "of {} for {}{bonus}",
                thousands(to),
                if next > class.name_level() {
                    format!("level {next}")
                } else {
                    class.title(next, character.alignment).into()
                }
            )
        };
        views![
            what(&thousands(career.experience), &goal),
            bar(&[("fair", career.experience.saturating_sub(from).into())], (to - from).into())
        ]
    };
    div!["card"; heading("Experience"), Button::around(each(&character.careers, career), detail(character, Detail::Experience)).class("progress")]
}

fn attacks(character: &Character, options: Options) -> View {
    let attack = |weapon: &Wielded| {
        let (uid, title) = (weapon.item.uid, weapon.item.title());
        let mut note = match weapon.to_hit.total() {
            0 => String::new(),
            bonus => marked(character, Stat::ToHit, &signed(bonus)) + " to hit · ",
        };
        note += &marked(character, Stat::Damage, &weapon.damage[0].to_string());
        if weapon.damage[1] != weapon.damage[0] {
            note += &format!(" ({} large)", weapon.damage[1]);
        }
        if weapon.empty || weapon.shot.is_some() {
            note += &format!(" · {}", several(weapon.shot.as_ref().map_or(0, |shot| shot.count), "shot"));
        }
        let backstab = character.backstab().filter(|_| weapon.range == 0).map(|times| {
            quiet(
                &format!("Backstab ×{times}"),
                &title,
                deed(&character.id, Try::Attack { weapon: ItemId(uid), from_behind: true }),
            )
        });
        row(
            &title,
            &note,
            views![
                backstab,
                quiet(
                    if weapon.range > 0 { "Shoot" } else { "Attack" },
                    &title,
                    deed(&character.id, Try::Attack { weapon: ItemId(uid), from_behind: false })
                )
            ],
        )
    };
    let needs = format!(
        "Hits armour class {} on {}, and {} on {}",
        options.armour_class(9),
        character.needs(9, options).max(1),
        options.armour_class(2),
        character.needs(2, options).max(1)
    );
    section(
        "Attacks",
        views![
            each(&character.weapons(options), attack),
            quiet(&needs, "", detail(character, Detail::Stat(Stat::ToHit)))
        ],
    )
}

fn die(label: &str, name: &str, tap: Tap) -> View {
    Button::new(label, tap).class("die").named(&format!("{name}: {label}")).view()
}

fn saves(character: &Character, options: Options) -> View {
    let save = |&save: &Save| {
        let needed = character.save(save, options).total();
        let roll = die(
            &marked(character, save.into(), &thousands(needed)),
            &format!("Save against {}", save.against()),
            deed(&character.id, Try::Save(save)),
        );
        div!["row"; Button::around(what(save.name(), &format!("{}%", chance_on_d20(needed))), detail(character, Detail::Stat(save.into()))).class("plain"), roll]
    };
    section("Saving throws", each(Save::ALL, save))
}

fn skills(character: &Character, options: Options) -> View {
    let skill = |&skill: &Skill| {
        let Some(chance) = character.skill(skill, options) else { return nothing() };
        let attempt = if skill == Skill::PickPockets {
            detail(character, Detail::PickPockets)
        } else {
            deed(&character.id, Try::Skill { skill, victim_level: 0 })
        };
        let odds = marked(character, skill.into(), &skill.odds(chance.total()));
        div!["row"; Button::around(what(skill.name(), &odds), detail(character, Detail::Stat(skill.into()))).class("plain"), quiet("Roll", skill.name(), attempt)]
    };
    let hands = character.paladin.then(|| {
        row(
            "Lay on hands",
            &format!("heals {}, once a day", 2 * character.level()),
            quiet("Heal", "", detail(character, Detail::LayHands)),
        )
    });
    section("Skills", views![each(Skill::ALL, skill), hands])
}

fn turning(character: &Character) -> View {
    let level = character.turning_level();
    let cells = (1..)
        .zip(TURNING_ROWS)
        .map(|(row, undead)| (row, undead, Turning::of(level, row.into())))
        .filter(|cell| cell.2 != Turning::NoEffect);
    let line = |(place, undead, cell): (u8, &str, Turning)| {
        let note = match cell {
            Turning::Dispelled => "destroyed".into(),
            _ => format!("{}%", (cell.chance_in_36() * 100 + 18) / 36),
        };
        row(
            undead,
            &note,
            die(&cell.to_string(), &format!("Turn {}", lower(undead)), deed(&character.id, Try::Turn { row: place })),
        )
    };
    (level > 0).then(|| section("Turning undead", each(cells, line))).view()
}

fn spells(character: &Character, options: Options) -> View {
    let casts = [Class::MagicUser, Class::Cleric].iter().any(|&class| !character.slots(class, options).is_empty());
    let spell = |(place, prepared): (usize, &ironspike::rules::magic::Prepared)| {
        let class = if prepared.cast { "chip spent" } else { "chip" };
        Button::around(
            what(prepared.name(), &if prepared.cast { "cast".into() } else { prepared.spell.1.to_string() }),
            detail(character, Detail::Cast(place)),
        )
        .class(class)
        .view()
    };
    let chips = || div!["chips"; each(character.prepared.iter().enumerate(), spell), quiet("Spell book", "", detail(character, Detail::Spells))];
    (casts || !character.prepared.is_empty()).then(|| section("Spells", chips())).view()
}

fn goods(character: &Character, options: Options) -> View {
    let load = character.load(options);
    let (weight, moves) = (load.weight.total(), load.moves.total());
    let line = |item: &Item| {
        let place = if item.place == Place::Bank { String::new() } else { character.whereabouts(item) };
        let holds = item.capacity().map(|most| {
            format!(
                "holds {}{}",
                thousands(character.held(item.uid) as i64),
                if most > 0 { format!(" of {}", thousands(most as i64)) } else { String::new() }
            )
        });
        let notes: Vec<String> = [
            Some(place),
            holds,
            item.charges.filter(|_| item.look.is_empty()).map(|charges| several(charges, "charge")),
        ]
        .into_iter()
        .flatten()
        .filter(|note| !note.is_empty())
        .collect();
        tap_row(
            &item.label(),
            &notes.join(" · "),
            &if item.load() > 0 { thousands(item.load() as i64) } else { String::new() },
            detail(character, Detail::Item(item.uid)),
        )
    };
    let is_sundry = |item: &&Item| {
        item.is_sundry() && character.is_on_person(item) && (item.capacity().is_none() || character.held(item.uid) == 0)
    };
    let chip = |item: &Item| Button::new(&item.label(), detail(character, Detail::Item(item.uid))).class("chip").view();
    let sundries = character.items.iter().any(|item| is_sundry(&item)).then(|| {
        div!["row"; div!["chips"; each(character.items.iter().filter(is_sundry), chip)], span("end", &SUNDRIES.to_string())]
    });
    let elsewhere = |title, at_hand| {
        let items = || {
            character
                .items
                .iter()
                .filter(move |item| !character.is_on_person(item) && character.is_at_hand(item) == at_hand)
        };
        items().next().map(|_| section(title, each(items(), line)))
    };
    let title = format!(
        "Carried · {} of {} · moves {}",
        thousands(weight),
        thousands(load.limit),
        marked(character, Stat::Move, &format!("{}′", moves * 10))
    );
    let gauge = Button::around(
        bar(&[(level(moves.into(), 11), weight.into())], load.limit.into()),
        detail(character, Detail::Load),
    )
    .class("gauge")
    .named("Load and move");
    let carried = each(character.items.iter().filter(|item| character.is_on_person(item) && !is_sundry(item)), line);
    views![
        section(
            &title,
            views![gauge, carried, sundries, quiet("Add coins, gems or items", "", detail(character, Detail::Gain))]
        ),
        elsewhere("Mounts and their loads", true),
        elsewhere("In town", false),
    ]
}

fn particulars(character: &Character, options: Options) -> View {
    let affliction = |(affliction, days): &(ironspike::rules::character::Affliction, u16)| {
        para(&format!(
            "{affliction}{}.",
            if *days > 0 { format!(" ({} left)", several(*days, "day")) } else { String::new() }
        ))
    };
    let learnable = if character.languages_left() > 0 {
        format!(", and can learn {} more", character.languages_left())
    } else {
        String::new()
    };
    let allowed = |rule: String| hint(&format!("* Allowed by the referee. {rule}"));
    section(
        "Particulars",
        views![
            each(
                character
                    .afflictions
                    .iter()
                    .filter(|(affliction, _)| *affliction != ironspike::rules::character::Affliction::Lycanthropy),
                affliction
            ),
            para(&format!("Speaks {}{learnable}.", character.tongues())),
            (character.race != Race::Man).then(|| hint(character.race.summary())),
            each(character.irregularities(options), allowed),
            (!character.overrides.is_empty()).then(|| quiet(
                "* Changed by the referee",
                "",
                detail(character, Detail::Saves)
            )),
            leaf("P", "notes", &character.notes),
        ],
    )
}

//! Between adventures: rest, upkeep, research, making items and building.

use ironspike::campaign::{Amend, Downtime, On, Rest};
use ironspike::rules::character::{Character, Class};
use ironspike::rules::downtime::{self, CONSTRUCTION, USUAL_BARONY};
use ironspike::rules::equipment::money;
use ironspike::words::{several, thousands};
use serde::{Deserialize, Serialize};

use super::about;
use super::followers::tally;
use crate::app::kit::*;
use crate::app::screens::picker::picker;
use crate::app::state::{act, amending, campaign, deed, draft, options};

#[derive(Clone, Serialize, Deserialize)]
struct Plans {
    days: u16,
    spell: String,
    level: u8,
    stakes: u8,
}

pub fn downtime(id: &str) -> View {
    let plans = draft(&format!("plans/{id}"), Plans { days: 7, spell: String::new(), level: 1, stakes: 1 });
    about(id, move |character| {
        let (now, options) = (plans.get(), options());
        let healing = character.healing_in(now.days, options).min(character.wounds);
        let month = character.monthly_bill(campaign().retainers(&character.id).iter().map(|retainer| &**retainer));
        let class = [Class::MagicUser, Class::Cleric].into_iter().find(|&class| character.is(class));
        titled(
            "Between adventures",
            views![
                section(
                    "Rest",
                    views![
                        div!["fields"; stepper("Days", now.days.into(), (1, 3650), plans.part(|plans, days| plans.days = days as u16)), primary("Everyone rests", plans.with(|plans| act(Rest { days: plans.days })))],
                        hint(&format!(
                            "{} would regain {}. Spells return, and a new adventure begins.",
                            character.name,
                            several(healing, "hit point")
                        )),
                    ]
                ),
                section(
                    "Upkeep",
                    row(
                        &format!("A month comes to {}", money(month)),
                        "1% of experience, and all wages",
                        button("Pay a month", deed(&character.id, Downtime::PayMonth))
                    )
                ),
                class.map(|class| research(character, class, plans)),
                character.is(Class::MagicUser).then(|| making(character)),
            ],
        )
    })
}

fn research(character: &Character, class: Class, plans: State<Plans>) -> View {
    let (now, id) = (plans.get(), character.id.clone());
    let cost = downtime::research_cost(now.level, now.stakes);
    let begin = plans.with(move |plans| {
        act(On::new(&id, Downtime::Research { spell: (class, plans.level, plans.spell.clone()), stakes: plans.stakes }))
    });
    section(
        "Spell research",
        views![
            div!["fields";
                text_field("Spell", &now.spell, plans.part(|plans, spell| plans.spell = spell)),
                stepper("Spell level", now.level.into(), (1, 9), plans.part(|plans, level| plans.level = level as u8)),
                stepper("Stakes", now.stakes.into(), (1, 5), plans.part(|plans, stakes| plans.stakes = stakes as u8)),
                primary("Research", begin),
            ],
            hint(&format!(
                "{} gp and {} give a {}% chance. Write the spell's page under Rules.",
                thousands(cost as i64),
                several(now.level, "week"),
                downtime::research_chance(now.stakes)
            )),
        ],
    )
}

fn making(character: &Character) -> View {
    let id = character.id.clone();
    let recipe = |(place, (item, cost, weeks)): (usize, (ironspike::rules::equipment::Item, u64, u16))| {
        row(
            &item.label(),
            &format!("{} gp, {}", thousands(cost as i64), several(weeks, "week")),
            quiet("Make", &item.title(), deed(&id, Downtime::Make { recipe: place })),
        )
    };
    let recipes = each(downtime::makeable().into_iter().enumerate(), recipe);
    let book = character.book.clone();
    let names = book.iter().map(|spell| format!("{}, {} gp", spell.2, downtime::scribing(spell.1).0)).collect();
    let scribe = move |index: usize| act(On::new(&id, Downtime::Scribe(book[index].clone())));
    section(
        "Making magic items",
        views![
            recipes,
            div!["fields"; picker("Write a scroll", "Choose a spell…", names, "Write", std::rc::Rc::new(scribe))]
        ],
    )
}

pub fn stronghold(lord: &Character) -> View {
    let id = &lord.id;
    let set = amending(id, |(part, count)| Amend::Stronghold { part, count });
    let help = if lord.is_patriarch() {
        "A patriarch pays half, and 10–60 heavy horse, 10–60 mounted crossbowmen and 30–180 heavy foot come unpaid."
    } else {
        ""
    };
    let cost = lord.building_cost();
    let total = if lord.built.is_empty() { "Estimate" } else { "Still to pay" };
    let can_claim = cost == 0 && !lord.stronghold.is_empty();
    let build = Button::new("Build it", deed(id, Downtime::Build)).class("button primary").disabled(cost == 0);
    let barony = match lord.barony {
        0 => views![
            hint(&format!(
                "A barony of 2–8 villages, {} people on average, pays {} a head each year: about {}.",
                thousands(USUAL_BARONY),
                money(lord.yearly_tax(1)),
                money(lord.yearly_tax(USUAL_BARONY))
            )),
            hint(&lord.barony_objection().unwrap_or_default()),
            can_claim.then(|| div!["actions"; button("Claim the barony", deed(id, Downtime::Build))]),
        ],
        people => div!["fields";
            number_field("People in the barony", people.into(), (0, 10_000_000), amending(id, |people: i64| Amend::Barony { people: people as u32 })),
            button(&format!("Collect a year's {}", money(lord.yearly_tax(people))), deed(id, Downtime::Collect)),
        ],
    };
    titled(
        "Stronghold",
        views![
            tally("Add a part", CONSTRUCTION, &lord.stronghold, set),
            div!["row total"; strong(total), strong(&money(cost))],
            hint(help),
            div!["actions"; build],
            section("Barony", barony),
        ],
    )
}

//! Retainers, men-at-arms and specialists.

use std::rc::Rc;

use ironspike::campaign::{Amend, Follow, Offer, On};
use ironspike::rules::character::{Character, Fate, Loyalty, Service, Stat};
use ironspike::rules::downtime::{HIRELINGS, LEAST_OFFER, Priced};
use ironspike::rules::equipment::money;

use super::about;
use super::explain::overriding;
use crate::app::kit::*;
use crate::app::route::href;
use crate::app::screens::picker::picker;
use crate::app::state::{act, amending, campaign, deed, draft};

pub fn followers(id: &str) -> View {
    let offer = draft(&format!("offer/{id}"), Offer { class: None, gold: LEAST_OFFER, wage: 10, bonus: 0 });
    let revealed = State::new(String::new());
    about(id, move |master| {
        let (id, now) = (master.id.clone(), *offer.get());
        let retainers = campaign().retainers(&id);
        let retainer = |retainer: &Rc<Character>| {
            views![
                link_row(&retainer.name, &retainer.calling(), "Sheet", &href("party", &retainer.id)),
                terms(retainer, revealed)
            ]
        };
        let make = offer.with(move |offer| act(On::new(&id, Follow::Offer(*offer))));
        let set = amending(&master.id, |(kind, count)| Amend::Hirelings { kind, count });
        titled(
            "Followers",
            views![
                master.service.is_some().then(|| section("In service", terms(master, revealed))),
                section(
                    &format!("Retainers · {} of {}", retainers.len(), master.most_retainers().total()),
                    views![
                        each(&retainers, retainer),
                        div!["fields";
                            maybe("Class sought", "Any", now.class, offer.part(|offer, class| offer.class = class)),
                            number_field("Gold offered", now.gold.into(), (0, 1_000_000), offer.part(|offer, gold| offer.gold = gold as u32)),
                            number_field("Gold a month", now.wage.into(), (0, 1_000_000), offer.part(|offer, wage| offer.wage = wage as u32)),
                            number_field("Bonus for the terms", now.bonus.into(), (-5, 5), offer.part(|offer, bonus| offer.bonus = bonus as i8)),
                        ],
                        hint(
                            "Dwarves want gold, elves and magic-users want magic, and clerics a place of worship. A retainer takes a full share of treasure and half the experience."
                        ),
                        div!["actions"; primary("Make the offer", make), button("Post notices (100–600 gp)", deed(&master.id, Follow::Advertise))],
                        overriding(master, Stat::Retainers),
                        serve(master),
                    ]
                ),
                section(
                    &format!("Men-at-arms and specialists · {} a month", money(master.hirelings_wages())),
                    views![tally("Hire", HIRELINGS, &master.hirelings, set), missions(master)]
                ),
            ],
        )
    })
}

fn missions(master: &Character) -> View {
    let fees = master.mission_fees();
    let note = || hint(&format!("Missions add {} to the next month's bill, and end when it is paid.", money(fees)));
    (fees > 0).then(note).view()
}

/// A retainer's wage and morale, and their loyalty once it is asked for.
fn terms(retainer: &Character, revealed: State<String>) -> View {
    let (Some(Service { loyalty, wage, .. }), id) = (retainer.service.clone(), retainer.id.clone()) else {
        return nothing();
    };
    let shown = id.clone();
    let loyalty = match loyalty {
        Some(loyalty) if *revealed.get() == id => {
            let set = amending(&id, |score: i64| Amend::Loyalty(Loyalty(score as i8)));
            number_field(&format!("Loyalty: {}", loyalty.meaning()), loyalty.0.into(), (-9, 40), set)
        }
        Some(_) => button("Show loyalty", revealed.tap(move |revealed| revealed.clone_from(&shown))),
        None => hint("Only the referee's copy has their loyalty."),
    };
    div!["fields";
        number_field("Wage a month", wage.into(), (0, 1_000_000), amending(&id, |gold: i64| Amend::Wage { gold: gold as u32 })),
        loyalty,
        button("Check morale", deed(&id, Follow::Morale)),
        button("Dismiss", deed(&id, Follow::Serve { master: None })),
    ]
}

fn serve(character: &Character) -> View {
    let masters: Vec<_> = campaign()
        .all::<Character>()
        .into_iter()
        .filter(|other| other.id != character.id && other.fate == Fate::Alive && other.service.is_none())
        .collect();
    let names = masters.iter().map(|master| master.name.clone()).collect();
    let id = character.id.clone();
    let serve = move |index: usize| act(On::new(&id, Follow::Serve { master: Some((&masters[index].id).into()) }));
    div!["fields"; picker(&format!("Make {} a retainer of", character.name), "Choose…", names, "Serve", Rc::new(serve))]
}

/// How many there are of each line of a price list, with a way to add another line.
pub fn tally(verb: &str, prices: &'static [Priced], counts: &[(String, u32)], set: Setter<(String, u32)>) -> View {
    let set_count = Rc::new(move |id: &str, count: u32| set((id.into(), count)));
    let line = |(id, count): &(String, u32)| {
        let (set_count, Some(&(id, name, price))) = (set_count.clone(), prices.iter().find(|line| line.0 == id)) else {
            return nothing();
        };
        div!["row bare"; what(name, &money(price)), stepper(name, (*count).into(), (0, 100_000), Rc::new(move |count| set_count(id, count as u32)))]
    };
    let lines = each(counts, line);
    let others: Vec<&Priced> =
        prices.iter().filter(|line| line.2 > 0 && counts.iter().all(|(id, _)| id != line.0)).collect();
    let names = others.iter().map(|line| format!("{}, {}", line.1, money(line.2))).collect();
    let add = Rc::new(move |index: usize| set_count(others[index].0, 1));
    views![lines, div!["fields"; picker(verb, "Choose…", names, "Add", add)]]
}

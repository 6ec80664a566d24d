//! Forecasts: how a fight would go, how many of a monster the party can take, and how deadly a place is.

use std::rc::Rc;

use ironspike::campaign::Tracker;
use ironspike::rules::bestiary::Monster;
use ironspike::rules::combat::{Deaths, Fight, Forecast, Side, TACTICS};
use ironspike::rules::encounter::{OwnTable, Source};
use ironspike::rules::survey::{Findings, Subject};
use ironspike::words::{percent, tenths, thousands};

use super::forecaster::survey;
use crate::app::kit::*;
use crate::app::panel::Asked;
use crate::app::panel::Panel;
use crate::app::state::{campaign, open};

/// A [`forecast`] that follows the campaign by itself.
pub fn draw(asked: &Asked) -> View {
    let asked = asked.clone();
    live(move || forecast(&asked))
}

/// A forecast that starts afresh whenever the region around it is redrawn.
pub fn forecast(asked: &Asked) -> View {
    if campaign().present().is_empty() && !matches!(asked, Asked::Fight | Asked::Details(_)) {
        return hint("Make a party, and its odds will be shown here.");
    }
    let (asking, shown) = (asked.clone(), asked.clone());
    let answer = survey(Box::new(move || {
        let (fight, subject) = question(&asking);
        (campaign().question(fight), subject)
    }));
    live(move || match &*answer.get() {
        Ok(findings) => show(&shown, findings),
        Err(()) => hint("The forecast could not be run. It needs the network once."),
    })
}

fn question(asked: &Asked) -> (Fight, Subject) {
    let campaign = campaign();
    let mut fight = campaign.line_up();
    let alone = |fight: Fight| {
        let subject = Subject::of_fight(&fight);
        (fight, subject)
    };
    match asked {
        Asked::Details(asked) => question(asked),
        Asked::Fight => alone(campaign.get::<Tracker>("").map_or(fight, |tracker| tracker.fight.clone())),
        Asked::Encounter => {
            campaign.encounter().iter().for_each(|encounter| fight.meet(encounter, Side::Foes));
            alone(fight)
        }
        Asked::Monster(id) => {
            (fight, Subject::Numbers(campaign.world().monster(id).cloned().unwrap_or_default().into()))
        }
        Asked::Site => {
            let tables: Vec<OwnTable> = campaign.all().into_iter().map(Rc::unwrap_or_clone).collect();
            // Only a table of the referee's own can lead to a monster of theirs.
            let monsters = if tables.is_empty() {
                Vec::new()
            } else {
                campaign.all::<Monster>().into_iter().map(Rc::unwrap_or_clone).collect()
            };
            (fight, Subject::Site { request: campaign.request(Source::Wandering), monsters, tables })
        }
    }
}

fn show(asked: &Asked, findings: &Findings) -> View {
    let forecast = &findings.overall;
    let precision = match forecast.fights {
        0 => "Working it out…".into(),
        fights if findings.progress < 100 => {
            format!("{} fights so far, {}% done", thousands(fights), findings.progress)
        }
        fights => format!("{} fights, right to ±{} points", thousands(fights), tenths(100.0 * findings.margin())),
    };
    match asked {
        Asked::Encounter | Asked::Fight => {
            let more = quiet("Who is at risk?", "", open(Panel::Odds(Asked::Details(asked.clone().into()))));
            views![outcomes(forecast), div!["spread"; leaf("SMALL", "precision", &precision), more]]
        }
        Asked::Details(_) => {
            titled("If it comes to blows", views![outcomes(forecast), hint(&precision), details(forecast)])
        }
        Asked::Monster(_) => views![
            by_number(findings),
            leaf("SMALL", "precision", &precision),
            hint(
                "Likely means better than even odds, by plain tactics, with no leaders, and without what is listed for the referee to judge."
            )
        ],
        Asked::Site => {
            let deadly = |(name, part): (&str, &Forecast)| {
                let note = format!(
                    "{} of encounters · somebody dies {}",
                    percent(forecast.share(part.fights)),
                    percent(part.risk())
                );
                row(name, &note, strong(&format!("party falls {}", percent(part.share(part.defeats())))))
            };
            let title = format!("{}: one wandering encounter", campaign().request(Source::Wandering).site);
            titled(
                &title,
                views![
                    outcomes(forecast),
                    hint(&precision),
                    section("The five deadliest", each(findings.deadliest(), deadly)),
                    hint(
                        "Every encounter is fought out, however they react. Abilities that need a referee are left out."
                    ),
                    hint(TACTICS)
                ],
            )
        }
    }
}

fn outcomes(forecast: &Forecast) -> View {
    let parts = [
        ("good", forecast.clean, "win, nobody dies"),
        ("fair", forecast.costly, "win, with losses"),
        ("bad", forecast.defeats(), "party falls"),
        ("none", forecast.stand_offs, "stand-off"),
    ];
    let legend = |&(class, count, meaning): &(&str, u32, &str)| {
        let share = if forecast.fights == 0 { "…".into() } else { percent(forecast.share(count)) };
        (class != "none" || count > 0).then(|| div![""; strong(&share), " ", span("hint", meaning)]).view()
    };
    views![
        bar(&parts.map(|(class, count, _)| (class, count.into())), forecast.fights.into()),
        div!["spread outcomes"; each(&parts, legend)]
    ]
}

fn details(forecast: &Forecast) -> View {
    let risk = |Deaths { name, count }: &Deaths| {
        let share = forecast.share(*count);
        row(name, "", strong(&if share > 1.0 { format!("{} of them", tenths(share)) } else { percent(share) }))
    };
    let lost = tenths(forecast.lost as f64 / f64::from(forecast.fights.max(1)));
    views![
        para(&format!("Expect {} rounds, and {lost} hit points lost.", tenths(forecast.mean_rounds()))),
        section("Risk of death", each(&forecast.deaths, risk)),
        (!forecast.left_out.is_empty()).then(|| section(
            "Left out, because they need a referee",
            each(&forecast.left_out, |line| leaf("P", "line", line))
        )),
        section("Tactics", hint(TACTICS)),
    ]
}

/// A column for each number met, stacked by outcome.
fn by_number(findings: &Findings) -> View {
    let (mut shapes, mut words) = (String::new(), Vec::new());
    for (index, (number, forecast)) in findings.by_number().enumerate() {
        let mut top = 0;
        for (class, count) in [
            ("good", forecast.clean),
            ("none", forecast.stand_offs),
            ("fair", forecast.costly),
            ("bad", forecast.defeats()),
        ] {
            let height = (forecast.share(count) * 100.0).round() as i64;
            shapes += &format!("<rect class='{class}' x='{}' y='{top}' width='34' height='{height}'/>", index * 40 + 3);
            top += height;
        }

        shapes += &format!("<text x='{}' y='118'>{number}</text>", index * 40 + 20);
        words.push(format!("{number}: somebody dies {}", percent(forecast.risk())));
    }
    let most = |aim: &str, fits: fn(&Forecast) -> bool| {
        let last = findings.by_number().take_while(|(_, forecast)| fits(forecast)).last();
        let none = if findings.parts.is_empty() { "…" } else { "none" };
        slim_row(aim, &last.map_or(none.into(), |(number, _)| number.to_string()))
    };
    let key = |(class, meaning): (&'static str, &str)| div![""; span(class, ""), span("hint", meaning)];
    views![
        drawing("chart", &format!("Risk by number met. {}", words.join("; ")), "0 0 480 122", &shapes),
        div!["spread legend"; each([("swatch good", "win, nobody dies"), ("swatch fair", "win, with losses"), ("swatch bad", "party falls")], key)],
        most("Likely to win with no deaths against", |forecast| forecast.risk() < 0.5),
        most("Likely to win against", |forecast| forecast.share(forecast.clean + forecast.costly) > 0.5),
    ]
}

//! How deadly each room of a level is for this party.

use ironspike::rules::combat::Forecast;
use ironspike::rules::encounter::{Encounter, Key, Room};
use ironspike::rules::survey::{Findings, Subject};
use ironspike::words::percent;

use crate::app::kit::*;
use crate::app::screens::forecaster::{Answer, survey};
use crate::app::state::campaign;

/// Each class of room, the worst first, with what it means.
const CLASSES: [(&str, &str); 3] = [
    ("swatch bad", "the party falls one time in four, or more"),
    ("swatch fair", "somebody dies as often"),
    ("swatch good", "safer"),
];

#[derive(Clone, Copy)]
pub struct Odds {
    level: State<String>,
    is_wanted: State<bool>,
    answer: State<Option<Answer>>,
}

fn class(forecast: &Forecast) -> &'static str {
    let is_often = [forecast.share(forecast.defeats()), forecast.risk(), 1.0].map(|share| share >= 0.25);
    CLASSES[is_often.iter().position(|&is_often| is_often).unwrap_or(2)].0
}

impl Odds {
    pub fn new(level: &str) -> Self {
        Self { level: State::new(level.into()), is_wanted: State::new(false), answer: State::new(None) }
    }

    /// Nothing to see: it runs the survey while it is wanted, and afresh whenever the level changes.
    pub fn running(self) -> View {
        live(move || {
            let key = self.is_wanted.get().then(|| campaign().get::<Key>(&self.level.get())).flatten();
            let tenants = |(place, room): (usize, &Room)| {
                let met = room.contents.as_ref().filter(|met| met.fighters() > 0)?;
                Some((place, Encounter { in_lair: true, ..met.clone() }))
            };
            self.answer.set(key.map(|key| {
                let rooms = key.rooms.iter().enumerate().filter_map(tenants).collect();
                survey(Box::new(|| (campaign().question(campaign().line_up()), Subject::Rooms(rooms))))
            }));
            nothing()
        })
    }

    fn findings<T: Default>(self, read: impl FnOnce(&Findings) -> T) -> T {
        // A survey that has been stopped has no answer left to read.
        let answer = self.answer.get().filter(|answer| answer.peek().is_some()).map(State::get);
        answer.as_deref().and_then(|findings| findings.as_ref().ok()).map(read).unwrap_or_default()
    }

    pub fn tints(self) -> Vec<(usize, &'static str)> {
        self.findings(|findings| findings.by_room().map(|(room, forecast)| (room, class(forecast))).collect())
    }

    pub fn of_room(self, room: usize) -> View {
        live(move || {
            para(&self.findings(|findings| {
                findings
                    .by_room()
                    .filter(|each| each.0 == room)
                    .map(|(_, forecast)| words(forecast))
                    .collect::<String>()
            }))
        })
    }

    pub fn offer(self) -> View {
        live(move || {
            if campaign().present().is_empty() {
                return hint("Make a party, to see how deadly this is for it.");
            }
            let is_wanted = *self.is_wanted.get();
            let ask = Button::new("How deadly is this dungeon?", self.is_wanted.tap(|is_wanted| *is_wanted ^= true))
                .pressed(is_wanted);
            let key = |(class, meaning): (&'static str, &str)| div![""; span(class, ""), span("hint", meaning)];
            let worst = self.findings(|findings| {
                let mut rooms: Vec<_> = findings.by_room().collect();
                ironspike::order_by(&mut rooms, |(_, forecast)| -i64::from(2 * forecast.defeats() + forecast.costly));
                rooms
                    .into_iter()
                    .take(5)
                    .map(|(room, forecast)| format!("Room {}. {}", room + 1, words(forecast)))
                    .collect::<Vec<_>>()
            });
            let assumed = "The party meets each room of this level as it is now, six abreast, and fights it out.";
            views![
                div!["actions"; ask],
                is_wanted.then(|| views![each(CLASSES, key), each(&worst, |line| para(line)), hint(assumed)])
            ]
        })
    }
}

fn words(forecast: &Forecast) -> String {
    format!(
        "Somebody dies in {} of fights, and the party falls in {}.",
        percent(forecast.risk()),
        percent(forecast.share(forecast.defeats()))
    )
}

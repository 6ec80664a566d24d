//! The one function that moves the campaign's clock, and the news of its last move.

use serde::{Deserialize, Serialize};

use super::{Campaign, Event, ExploringEvent, Person, Play, Refusal, Stored, Tracker};
use crate::by_name::ByName;
use crate::rules::GameTime;
use crate::rules::character::Character;
use crate::rules::expedition::Expedition;

/// What the last turn, day, rest or fight brought.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct News(pub Vec<Event>);

impl Stored for News {
    const KIND: &'static str = "news";
}

impl Campaign {
    /// What time it is in the game.
    pub fn now(&self) -> GameTime {
        /// The expedition's time in any format. Reading no more of it keeps the rest out of the first download.
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Clock {
            now: u32,
            day: u32,
            turn: u32,
        }
        let text = self.record("expedition:").map_or("", |record| &record.text);
        let Clock { now, day, turn } =
            Clock::deserialize(ByName(&mut serde_json::Deserializer::from_str(text))).unwrap_or_default();
        GameTime::at(day, turn).after(now)
    }
}

impl Play<'_> {
    /// Objects to letting time pass while a fight's rounds are what moves the clock.
    pub(super) fn forbid_during_a_fight(&self) -> Result<(), Refusal> {
        self.forbid(self.get::<Tracker>("").map(|_| "A fight is still going on.".into()))
    }

    /// Moves the clock on to a moment. Whatever was to end by then ends, and afflictions run their course.
    pub(super) fn advance_to(&mut self, expedition: &mut Expedition, then: GameTime) {
        let then = then.max(expedition.now);
        let days = (then.days() - expedition.now.days()).min(u16::MAX.into()) as u16;
        let before = std::mem::replace(&mut expedition.now, then);
        self.time = then;
        self.run_effects_down(before);
        for ended in expedition.timers.extract_if(.., |timer| timer.until <= then).collect::<Vec<_>>() {
            if let Ok(character) = self.copy::<Character>(&ended.who)
                && ended.strength > 0
            {
                self.keep(Character { weakened: character.weakened.saturating_sub(ended.strength), ..character });
            }
            self.report(ExploringEvent::TimerEnded { name: ended.name, was_light: ended.light });
        }
        if days == 0 {
            return;
        }
        for mut character in self.living() {
            for affliction in character.pass_days(days) {
                self.report(ExploringEvent::AfflictionRanItsCourse { who: Person::of(&character), affliction });
            }
            self.keep(character);
        }
    }

    /// Lets so many nights pass, with flames put out. Strength and spells are back by morning.
    pub(super) fn sleep(&mut self, expedition: &mut Expedition, nights: u16) {
        expedition.put_out_lights();
        self.advance_to(expedition, expedition.now.morning_after(nights.into()));
        for mut character in self.living() {
            character.weakened = 0;
            character.regain_spells();
            self.keep(character);
        }
    }

    /// Stores the expedition, with the events from this one on as its news.
    pub(super) fn keep_with_news(&mut self, mut expedition: Expedition, first: usize) {
        expedition.old_news.clear();
        self.put("", expedition);
        self.put("", News(self.story_from(first)));
    }
}

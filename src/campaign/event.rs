//! What commands report: facts, each with a time and an audience. Only `narration` puts them into words.

use serde::{Deserialize, Serialize};

use super::{
    BuildEvent, CareerEvent, ChangeEvent, CharacterId, DelveEvent, DiceEvent, DowntimeEvent, EffectEvent,
    ExploringEvent, FightEvent, FollowerEvent, GoodsEvent, MagicEvent, MeetingEvent, SheetEvent, SpoilsEvent,
};
use crate::named::is_default;
use crate::rules::{GameTime, combat};

/// Something that has happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// When, in the game.
    pub time: GameTime,
    /// Who may know of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub audience: Audience,
    /// What.
    pub what: Happening,
}

/// Who may know of an event. The referee may know of every one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Audience {
    /// The whole table.
    #[default]
    Everyone,
    /// One character's player.
    Character(CharacterId),
    /// Nobody else.
    Referee,
}

impl Event {
    /// Whether it may be shown to an audience.
    pub fn reaches(&self, audience: &Audience) -> bool {
        self.audience == Audience::Everyone || *audience == Audience::Referee || self.audience == *audience
    }
}

macro_rules! happenings {
    (story { $($kept:ident($kept_type:ty),)+ } passing { $($passing:ident($passing_type:ty),)+ }) => {
        /// What happened, by the area of the game that it belongs to.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[expect(missing_docs, reason = "each variant's type says what it is")]
        pub enum Happening {
            $($kept($kept_type),)+
            $(#[serde(skip)] $passing($passing_type),)+
        }

        impl Happening {
            /// Whether it is part of the campaign's story, and so can be stored. The rest is only reported, which
            /// spares players the download of the code that would read it back.
            pub fn is_story(&self) -> bool {
                matches!(self, $(Self::$kept(_))|+)
            }
        }

        $(impl From<$kept_type> for Happening {
            fn from(event: $kept_type) -> Self {
                Self::$kept(event)
            }
        })+

        $(impl From<$passing_type> for Happening {
            fn from(event: $passing_type) -> Self {
                Self::$passing(event)
            }
        })+
    };
}

happenings! {
    story {
        Career(CareerEvent),
        Delve(DelveEvent),
        Downtime(DowntimeEvent),
        Effect(EffectEvent),
        Exploring(ExploringEvent),
        Fight(FightEvent),
        Follower(FollowerEvent),
        Meeting(MeetingEvent),
        Spoils(SpoilsEvent),
        Combat(combat::Event),
    }
    passing {
        Build(BuildEvent),
        Change(ChangeEvent),
        Dice(DiceEvent),
        Goods(GoodsEvent),
        Magic(MagicEvent),
        Sheet(SheetEvent),
    }
}

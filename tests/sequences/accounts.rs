//! What a party owns, and what each event says has come of it.

use ironspike::campaign::*;
use ironspike::rules::character::Character;
use ironspike::rules::combat::{self, Incident};
use ironspike::rules::dungeon::DoorDeed;
use ironspike::rules::equipment::Item;
use ironspike::rules::expedition::{Expedition, Ruse};

/// Everything of the characters' and the spoils that must not change unaccounted.
#[derive(Debug, PartialEq)]
pub struct Holdings {
    /// The characters' coin, in copper.
    pub coin: i128,
    pub goods: u64,
    pub spoils: u64,
    pub experience: u64,
}

fn copper(item: &Item) -> i128 {
    item.coin().map_or(0, |coin| i128::from(coin.copper()) * i128::from(item.count))
}

impl Holdings {
    pub fn of(campaign: &Campaign) -> Self {
        let characters = campaign.all::<Character>();
        let items = || characters.iter().flat_map(|character| &character.items);
        Self {
            coin: items().map(copper).sum(),
            goods: items().filter(|item| item.coin().is_none()).map(|item| u64::from(item.count)).sum(),
            spoils: campaign.the::<Expedition>().spoils.items.iter().map(|item| u64::from(item.count)).sum(),
            experience: characters
                .iter()
                .flat_map(|each| &each.careers)
                .map(|career| u64::from(career.experience))
                .sum(),
        }
    }
}

/// The copper that an event says the characters have gained, or `None` if it says that some came without saying how much.
pub fn coin_gained(what: &Happening) -> Option<i128> {
    let (gain, loss) = (|copper: &u64| i128::from(*copper), |copper: &u64| -i128::from(*copper));
    Some(match what {
        Happening::Goods(event) => match event {
            GoodsEvent::Bought { item, cost, gift, .. } => copper(item) + gain(gift) + loss(cost),
            GoodsEvent::KitBought { cost, .. } => loss(cost),
            GoodsEvent::Returned { item, refund, .. } => gain(refund) - copper(item),
            GoodsEvent::Gained { item, .. } => copper(item),
            GoodsEvent::Sold { item, price, .. } => gain(price) - copper(item),
            GoodsEvent::Spent { gold, .. } => i128::from(*gold) * -50,
            GoodsEvent::Used { item, .. } | GoodsEvent::Scorched { item, survives: false, .. } => -copper(item),
            _ => 0,
        },
        Happening::Downtime(event) => match event {
            DowntimeEvent::MonthPaid { cost, wages, .. } => loss(cost) + gain(wages),
            DowntimeEvent::Researched { cost, .. }
            | DowntimeEvent::Made { cost, .. }
            | DowntimeEvent::Built { cost, .. } => loss(cost),
            DowntimeEvent::TaxCollected { tax, .. } => gain(tax),
            _ => 0,
        },
        Happening::Follower(FollowerEvent::Advertised { gold, .. }) => i128::from(*gold) * -50,
        Happening::Meeting(MeetingEvent::RusePaid { ruse: Ruse::Treasure, .. }) => -500,
        Happening::Career(CareerEvent::Inherited { tax, sold, .. }) => loss(tax) + gain(sold),
        Happening::Spoils(SpoilsEvent::Taken { item, taker: Some(_) }) => copper(item),
        Happening::Spoils(SpoilsEvent::Divided { .. } | SpoilsEvent::Carried { .. }) => return None,
        _ if replaces_sheets(what) => return None,
        _ => 0,
    })
}

/// Whether it brings, removes or rewrites characters or their things.
fn replaces_sheets(what: &Happening) -> bool {
    matches!(
        what,
        Happening::Sheet(SheetEvent::Joined { .. } | SheetEvent::PartyJoined { .. })
            | Happening::Follower(FollowerEvent::Hired { .. })
            | Happening::Change(ChangeEvent::Deleted | ChangeEvent::Imported { .. } | ChangeEvent::Restored { .. })
            | Happening::Change(ChangeEvent::Amended { change: Amend::Item(_), .. })
    )
}

pub fn tells_of_goods(what: &Happening) -> bool {
    match what {
        Happening::Goods(event) => !matches!(
            event,
            GoodsEvent::Moved { .. }
                | GoodsEvent::Given { .. }
                | GoodsEvent::Spent { .. }
                | GoodsEvent::Contested { .. }
        ),
        // A shot is a blow, or an attack from the sheet.
        Happening::Combat(
            combat::Event::Blow { .. }
            | combat::Event::Incident {
                what:
                    Incident::Uses(_)
                    | Incident::Deals(_)
                    | Incident::LosesImage
                    | Incident::Rusts(_)
                    | Incident::HelmSmashed
                    | Incident::Becomes(combat::Condition::Unarmoured),
                ..
            },
        )
        | Happening::Sheet(SheetEvent::Attacked { .. })
        | Happening::Fight(FightEvent::Read { .. } | FightEvent::Burnt { .. } | FightEvent::MountLost { .. })
        | Happening::Delve(DelveEvent::DoorTried { deed: DoorDeed::Spike, .. })
        | Happening::Effect(EffectEvent::Fed { .. })
        | Happening::Magic(MagicEvent::Cast { from_scroll: true, .. })
        | Happening::Exploring(
            ExploringEvent::Lit { .. } | ExploringEvent::Ate { .. } | ExploringEvent::Spiked { .. },
        )
        | Happening::Meeting(MeetingEvent::RusePaid { .. })
        | Happening::Downtime(DowntimeEvent::Made { .. })
        | Happening::Career(CareerEvent::Inherited { sold: 1.., .. })
        | Happening::Spoils(
            SpoilsEvent::Divided { .. }
            | SpoilsEvent::Carried { .. }
            | SpoilsEvent::Recovered { .. }
            | SpoilsEvent::Taken { .. },
        ) => true,
        _ => replaces_sheets(what),
    }
}

pub fn tells_of_spoils(what: &Happening) -> bool {
    matches!(
        what,
        Happening::Spoils(
            SpoilsEvent::Divided { .. }
                | SpoilsEvent::Carried { .. }
                | SpoilsEvent::Recovered { .. }
                | SpoilsEvent::Taken { .. }
                | SpoilsEvent::Found(_)
        ) | Happening::Meeting(MeetingEvent::Looted { .. })
            | Happening::Delve(DelveEvent::ChestOpened { .. })
            | Happening::Fight(FightEvent::BeastSold { .. } | FightEvent::BeastLedOff { .. })
    )
}

pub fn tells_of_experience(what: &Happening) -> bool {
    use CareerEvent::*;
    match what {
        Happening::Career(Earned { .. } | LevelGained { .. } | LevelSet { .. } | Drained { .. } | Restored { .. })
        | Happening::Combat(combat::Event::Incident { what: Incident::Drained, .. })
        | Happening::Change(ChangeEvent::Amended { change: Amend::Experience { .. }, .. })
        | Happening::Effect(EffectEvent::Restored { .. } | EffectEvent::Advanced { .. })
        | Happening::Spoils(SpoilsEvent::Awarded { .. }) => true,
        _ => replaces_sheets(what),
    }
}

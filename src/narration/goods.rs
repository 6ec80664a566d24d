//! Buying, carrying, giving and using things.

use crate::campaign::GoodsEvent;
use crate::rules::equipment::{Coin, Place, money};
use crate::words::{listed, lower, several};

pub(super) fn sentence(event: &GoodsEvent) -> String {
    use GoodsEvent::*;
    let (label, title) = event.item().map(|item| (lower(&item.label()), lower(&item.title()))).unwrap_or_default();
    match event {
        Bought { who, cost, gift, .. } => {
            let gift = if *gift > 0 { format!(" The referee makes up {}.", money(*gift)) } else { String::new() };
            format!("{who} buys the {label} for {}.{gift}", money(*cost))
        }
        KitBought { who, items, cost } => {
            let titles: Vec<String> = items.iter().map(|item| lower(&item.title())).collect();
            format!("{who} buys {} for {}.", listed(&titles), money(*cost))
        }
        Returned { who, refund, .. } => format!("{who} returns the {label} for {}.", money(*refund)),
        Gained { who, .. } => format!("{who} gains {label}."),
        Moved { who, shock: shock @ 1.., .. } => {
            format!("{who} grasps {label}, which is of another side, and takes {shock} damage.")
        }
        Moved { who, place: Place::Ready, .. } => format!("{who} readies {title}."),
        Moved { who, place: Place::Carried, .. } => format!("{who} carries {label}."),
        Moved { who, place: Place::Bank, .. } => format!("{who} leaves {label} in town."),
        Moved { who, place: Place::In(_), holder, .. } => format!("{who} stows {label}: {}.", lower(holder)),
        Given { who, to, price: 0, .. } => format!("{who} gives {label} to {to}."),
        Given { who, to, price, .. } => format!("{who} sells {label} to {to} for {}.", money(*price)),
        Sold { who, price: 0, .. } => format!("{who} drops {label}."),
        Sold { who, price, .. } => {
            format!("{who} sells {label} for {}.", several((price / Coin::Gold.copper()) as i64, "gold piece"))
        }
        Spent { who, gold } => format!("{who} spends {}.", several(*gold, "gold piece")),
        Used { who, item } => {
            let left =
                item.charges.map(|charges| format!(", leaving {}", several(charges.saturating_sub(1), "charge")));
            format!("{who} uses {title}{}.", left.unwrap_or_default())
        }
        Scorched { who, survives, .. } => {
            format!("{who}'s {title} {}.", if *survives { "survives" } else { "is destroyed" })
        }
        Contested { who, yields: true } => format!("The sword has its way with {who}."),
        Contested { who, yields: false } => format!("{who} masters the sword."),
    }
}

//! Kits: shopping lists that bend to a buyer's class and purse.

use super::{Item, price, ware};
use crate::named::named;
use crate::rules::Options;
use crate::rules::character::{Character, Class};

named! {
    /// A set of things to buy in one go.
    Kit {
        Adventurer = "adventurer", "Adventurer's kit";
        Archer = "archer", "Archer's kit";
        Delver = "delver", "Delver's tools";
        Hunter = "hunter", "Monster hunter's kit";
        Train = "train", "Mule and provisions";
    }
}

impl Kit {
    /// What it wants, most needed first. Bars part the choices for one want, best first.
    fn wants(self, buyer: &Character) -> &'static str {
        match self {
            Self::Adventurer if buyer.is(Class::Thief) => {
                "sword|dagger torch leather backpack rope rations spikes large-sack skin"
            }
            Self::Adventurer if buyer.is(Class::Cleric) => {
                "mace torch plate|chain|leather wooden-cross shield backpack rations helmet large-sack rope skin"
            }
            Self::Adventurer if buyer.is(Class::Fighter) => {
                "sword torch plate|chain|leather shield backpack rations helmet large-sack rope spikes skin"
            }
            Self::Adventurer => "dagger torch backpack rations large-sack lantern oil pole skin",
            Self::Archer => "long-bow|short-bow quiver",
            Self::Delver => "torch rope spikes pole large-sack lantern oil steel-mirror",
            Self::Hunter => "wooden-cross stakes garlic steel-mirror wolvesbane holy-water silver-arrow",
            Self::Train => "mule saddle-bags iron-rations|rations skin",
        }
    }

    /// The bundles that this buyer lacks, may use and can pay for, each with its price in copper.
    pub fn for_character(self, buyer: &Character, options: Options) -> Vec<(Item, u64)> {
        let mut purse = buyer.wealth();
        let mut chosen = Vec::new();
        for want in self.wants(buyer).split(' ') {
            if want.split('|').any(|id| buyer.items.iter().any(|item| item.kind == id)) {
                continue;
            }
            let choices = want.split('|').map(|id| Item::new(id, ware(id).bundle.into()));
            let mut allowed = choices.filter(|bundle| buyer.item_objection(bundle, options).is_none());
            match allowed.find(|bundle| price(bundle, options) <= purse) {
                Some(bundle) => {
                    let price = price(&bundle, options);
                    purse -= price;
                    chosen.push((bundle, price));
                }
                // Arrows are no use without the bow, nor saddle bags without the mule.
                None if chosen.is_empty() && matches!(self, Self::Archer | Self::Train) => break,
                None => {}
            }
        }
        chosen
    }
}

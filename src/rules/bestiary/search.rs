//! Finding monsters by name and by their figures.

use std::sync::LazyLock;

use super::{Edition, Kind, Monster, all};
use crate::rules::Alignment;
use crate::search::{Search, Searchable};

/// What the monsters found must be. Whatever is left out lets everything through.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Filter {
    /// The fewest and most hit dice, with half a die as 0.
    pub hit_dice: Option<(u8, u8)>,
    /// An alignment that they may have.
    pub alignment: Option<Alignment>,
    /// Their family.
    pub kind: Option<Kind>,
    /// Where their figures are from.
    pub edition: Option<Edition>,
}

impl Filter {
    fn passes(&self, monster: &Monster) -> bool {
        self.hit_dice.is_none_or(|(low, high)| monster.hit_dice.most >= low && monster.hit_dice.dice <= high)
            && self.alignment.is_none_or(|alignment| monster.alignments.contains(&alignment))
            && self.kind.is_none_or(|kind| monster.kind == kind)
            && self.edition.is_none_or(|edition| monster.edition == edition)
    }
}

impl Monster {
    /// Its name, plural, other names and description, for searching.
    pub fn searchable(&self) -> Searchable {
        let plural = if self.plural.starts_with(&self.name) { "" } else { &self.plural };
        Searchable::new(&self.name).also(plural).also(&self.aliases).about(&self.about)
    }
}

/// Monsters made ready for searching. It answers for the monsters that it was made from, in that order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Index(Vec<Searchable>);

static PRINTED: LazyLock<Index> = LazyLock::new(|| Index::of(all()));

impl Index {
    /// Makes some monsters ready.
    pub fn of<'a>(monsters: impl IntoIterator<Item = &'a Monster>) -> Self {
        Self(monsters.into_iter().map(Monster::searchable).collect())
    }

    /// Each of its monsters, for a search that covers other things too.
    pub fn searchables(&self) -> &[Searchable] {
        &self.0
    }

    /// The built-in monsters and these, which this index was made from, that answer a query: best first, then by name.
    pub fn search<'a>(
        &self,
        own: impl IntoIterator<Item = &'a Monster>,
        query: &str,
        filter: &Filter,
    ) -> Vec<&'a Monster> {
        let pages = own.into_iter().zip(&self.0).chain(all().iter().zip(&PRINTED.0));
        let (monsters, names): (Vec<&Monster>, Vec<&Searchable>) =
            pages.filter(|(monster, _)| filter.passes(monster)).unzip();
        let ranks = Search::new(query).of_names().ranks(&names);
        let mut found: Vec<_> =
            ranks.into_iter().zip(monsters).filter_map(|(rank, monster)| Some((rank?, monster))).collect();
        // AD&D's second pages for the original game's creatures wait behind the rest.
        found.sort_unstable_by_key(|&(rank, monster)| (rank, !monster.same_as.is_empty(), &monster.name, &monster.id));
        found.into_iter().map(|(_, monster)| monster).collect()
    }
}

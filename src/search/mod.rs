//! The matcher behind every search box. What was typed right outranks any guess at what was meant.

mod term;

use crate::order_by;
use crate::words::Folded;
use term::{EDIT, Term, begins_a_word, words_of};

/// Words of a question that say nothing of its subject.
const FILLERS: &str =
    "a an and are by can do does for how i in is it many much my of on or rule rules the to vs what when with";

/// Something's names and text, made ready once so that long lists are not folded at every keystroke.
#[derive(Clone, Debug, PartialEq)]
pub struct Searchable {
    /// Its own name comes first.
    names: Vec<Folded>,
    text: String,
}

impl Searchable {
    /// Something with this name.
    pub fn new(name: &str) -> Self {
        Self { names: vec![Folded::new(name)], text: String::new() }
    }

    /// Adds other names that it goes by, with commas between.
    pub fn also(mut self, names: &str) -> Self {
        self.names.extend(names.split(',').map(str::trim).filter(|name| !name.is_empty()).map(Folded::new));
        self
    }

    /// Adds what is said of it.
    pub fn about(mut self, text: &str) -> Self {
        self.text.push('\n');
        self.text.push_str(&text.to_ascii_lowercase());
        self
    }
}

/// How something answers a query, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It is the very name.
    Whole,
    /// It begins the name, or is its noun.
    Start,
    /// Each word begins one of the name's.
    Words,
    /// Each word is in its names or its text.
    Text,
    /// It is a slip away from the name.
    NearGuess,
    /// It is inside a word of the name.
    Inside,
    /// It is further from the name, or near to words of the text.
    FarGuess,
}

/// How well something answers a query. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(Fit, u8);

impl Rank {
    /// The same order as a number, for [`order_by`].
    pub fn number(self) -> i64 {
        self.0 as i64 * 256 + i64::from(self.1)
    }

    /// Whether it answers only a misspelling.
    pub fn is_a_guess(self) -> bool {
        matches!(self.0, Fit::NearGuess | Fit::FarGuess)
    }
}

/// What somebody typed into a search box.
pub struct Search {
    query: Folded,
    terms: Vec<Term>,
    /// The query as one word, for "owlber" and "hob gobiln".
    run_together: Term,
    reads_text: bool,
}

impl Search {
    /// Prepares a query.
    pub fn new(query: &str) -> Self {
        let query = Folded::new(query.trim());
        let plain = query.plain.replace(['\'', '’'], "");
        let is_filler = |word: &str| FILLERS.split(' ').any(|filler| filler == word);
        let has_subject = !words_of(&plain).all(is_filler);
        let terms = words_of(&plain).filter(|word| !(has_subject && is_filler(word))).map(Term::new).collect();
        Self { run_together: Term::new(&query.joined), query, terms, reads_text: true }
    }

    /// The same query, of names alone.
    pub fn of_names(self) -> Self {
        Self { reads_text: false, ..self }
    }

    /// Whether nothing has been typed.
    pub fn is_empty(&self) -> bool {
        self.query.plain.is_empty()
    }

    /// The rank of each that answers. Misspellings are guessed at only when no name answers as it was typed.
    pub fn ranks(&self, all: &[&Searchable]) -> Vec<Option<Rank>> {
        let mut ranks: Vec<Option<Rank>> = all.iter().map(|one| self.as_typed(one)).collect();
        if ranks.iter().flatten().all(|rank| rank.0 > Fit::Words) {
            for (rank, one) in ranks.iter_mut().zip(all) {
                *rank = rank.iter().copied().chain(self.guess_at_name(one)).min();
            }
        }
        if self.reads_text && ranks.iter().all(Option::is_none) {
            return all.iter().map(|one| self.guess_at_text(one)).collect();
        }
        ranks
    }

    /// The items that answer, best first. Equal ones keep their order.
    pub fn among<T>(&self, items: impl IntoIterator<Item = T>, describe: impl Fn(&T) -> Searchable) -> Vec<T> {
        let items: Vec<T> = items.into_iter().collect();
        if self.is_empty() {
            return items;
        }
        let described: Vec<Searchable> = items.iter().map(describe).collect();
        let ranks = self.ranks(&described.iter().collect::<Vec<_>>());
        let mut found: Vec<_> = ranks.into_iter().zip(items).filter_map(|(rank, item)| Some((rank?, item))).collect();
        order_by(&mut found, |(rank, _)| rank.number());
        found.into_iter().map(|(_, item)| item).collect()
    }

    /// A text from the sentence that has most of the query, which is its first if none has any.
    pub fn excerpt<'a>(&self, text: &'a str) -> &'a str {
        let (mut start, mut best) = (0, (0, 0));
        for sentence in text.split_inclusive(['.', '\n']) {
            let lowered = sentence.to_ascii_lowercase();
            let found = self.terms.iter().filter(|term| term.is_in(&lowered)).count();
            if found > best.0 {
                best = (found, start);
            }
            start += sentence.len();
        }
        text[best.1..].trim_start()
    }

    fn as_typed(&self, one: &Searchable) -> Option<Rank> {
        let ranked = |(place, name)| Some(Rank(self.fit(name)?, u8::from(place > 0)));
        let by_name = one.names.iter().enumerate().filter_map(ranked).min();
        if self.terms.is_empty() || by_name.is_some_and(|rank| rank.0 <= Fit::Words) {
            return by_name;
        }
        let mut only_in_text = 0_u8;
        for term in &self.terms {
            if !one.names.iter().any(|name| term.begins_a_word_of(name) || term.is_in(&name.plain)) {
                if !(self.reads_text && term.is_in(&one.text)) {
                    return by_name;
                }
                only_in_text = (only_in_text + 1).min(100);
            }
        }
        let is_scattered = !one.text.contains(&self.query.plain);
        Some(Rank(Fit::Text, only_in_text * 2 + u8::from(is_scattered && only_in_text > 0)))
    }

    fn fit(&self, name: &Folded) -> Option<Fit> {
        let query = &self.query;
        if self.is_empty() {
            Some(Fit::Whole)
        } else if self.terms.is_empty() {
            name.plain.contains(&query.plain).then_some(Fit::Inside)
        } else if query.joined == name.joined {
            Some(Fit::Whole)
        } else if name.words.last() == Some(&query.joined)
            || name.joined.starts_with(&query.joined)
            || name.plain.starts_with(&query.plain)
        {
            Some(Fit::Start)
        } else if self.terms.iter().all(|term| term.begins_a_word_of(name)) {
            Some(Fit::Words)
        } else if name.plain.contains(&query.plain) {
            Some(if begins_a_word(&name.plain, &query.plain, &|_| true) { Fit::Words } else { Fit::Inside })
        } else {
            name.joined.contains(&query.joined).then_some(Fit::Inside)
        }
    }

    fn guess_at_name(&self, one: &Searchable) -> Option<Rank> {
        let guess = |(place, name): (usize, &Folded)| {
            let nearest = |term: &Term| name.words.iter().filter_map(|word| term.cost(word)).min().map(usize::from);
            let by_words = self.terms.iter().map(nearest).sum::<Option<usize>>().filter(|_| !self.terms.is_empty());
            let is_spaced = self.terms.len() > 1 || name.words.len() > 1;
            let joined = Some(&name.joined).filter(|joined| is_spaced && self.run_together.starts_like(joined));
            let as_one = joined.and_then(|joined| Some((usize::from(self.run_together.distance(joined)?), 0)));
            let spare = name.words.len().saturating_sub(self.terms.len()).min(2);
            let (cost, spare) = by_words.map(|cost| (cost, spare)).into_iter().chain(as_one).min()?;
            let fit = if cost <= EDIT.into() { Fit::NearGuess } else { Fit::FarGuess };
            Some(Rank(fit, ((cost + spare) * 2 + usize::from(place > 0)).min(255) as u8))
        };
        one.names.iter().enumerate().filter_map(guess).min()
    }

    fn guess_at_text(&self, one: &Searchable) -> Option<Rank> {
        let nearest = |term: &Term| {
            let in_names = one.names.iter().flat_map(|name| &name.words).filter_map(|word| term.cost(word)).min();
            in_names.or_else(|| term.cost_in(&one.text).map(|cost| cost + 1)).map(usize::from)
        };
        // A question of several words may have one that the answer lacks.
        let (mut cost, mut may_lack) = (0, self.terms.len() > 2);
        for term in &self.terms {
            cost += nearest(term).or_else(|| std::mem::take(&mut may_lack).then_some(usize::from(4 * EDIT)))?;
        }
        (!self.terms.is_empty()).then_some(Rank(Fit::FarGuess, cost.min(255) as u8))
    }
}

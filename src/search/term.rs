//! One word of a query: the forms that it may take in a text, and how far it is from a word that it may have meant.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::words::{Folded, SPELLINGS, folded};

/// What one wrong, missing, extra or swapped letter costs. Lesser slips cost a part of it.
pub const EDIT: u8 = 4;

/// The endings by which one form of a word differs from another.
const ENDINGS: [&str; 10] = ["ing", "ion", "ies", "ied", "ed", "es", "e", "s", "y", ""];

/// Letters that sound alike, in the order that they are replaced.
#[rustfmt::skip]
const SOUNDS: [(&str, &str); 16] = [
    ("ph", "f"), ("ght", "t"), ("gh", "g"), ("wr", "r"), ("wh", "w"), ("dj", "j"), ("y", "i"), ("ce", "se"),
    ("ci", "si"), ("ch", "k"), ("c", "k"), ("q", "k"), ("z", "s"), ("oo", "u"), ("ou", "u"), ("ee", "i"),
];

/// The letters that `SOUNDS` leaves as they are.
const HEARD: u32 = letters("abjlmnrtvx");

pub struct Term {
    typed: String,
    folded: String,
    sound: String,
    letters: u32,
    /// What a word of a text may begin with: "armour" as well as "armor".
    spellings: Vec<String>,
    /// The most edits that are forgiven in a word of its length.
    allowed: usize,
    /// Names hold only the usual spelling of a word, so a slip in another is carried over to it, with its cost.
    respelt: Vec<(&'static str, u8)>,
    /// The costs worked out so far, because a long list has the same words again and again.
    costs: RefCell<BTreeMap<String, Option<u8>>>,
}

impl Term {
    pub fn new(typed: &str) -> Self {
        let folded = folded(typed).concat();
        let variants = SPELLINGS.iter().filter(|(_, usual)| *usual == folded).map(|(variant, _)| *variant);
        let mut spellings: Vec<String> = [typed, &folded].into_iter().chain(variants).map(Into::into).collect();
        spellings.dedup();
        let (sound, letters) = (sound(&folded), letters(&folded));
        let allowed = match folded.len() {
            0..=2 => 0,
            3..=5 => 1,
            6..=10 => 2,
            _ => 3,
        };
        let (typed, respelt, costs) = (typed.into(), Vec::new(), RefCell::default());
        let mut term = Self { typed, folded, sound, letters, spellings, allowed, respelt, costs };
        term.respelt =
            SPELLINGS.iter().filter_map(|(variant, usual)| Some((*usual, term.distance(variant)?))).collect();
        term
    }

    pub fn begins_a_word_of(&self, name: &Folded) -> bool {
        name.words.iter().any(|word| word.starts_with(&self.folded))
    }

    /// Whether it stands in a text in lower case. A number there is too common to count, and a short word must be whole.
    pub fn is_in(&self, text: &str) -> bool {
        if self.letters == 0 || self.typed.len() < 2 {
            return false;
        }
        let spelt = |word: &String| begins_a_word(text, word, &|rest| word.len() > 3 || ["", "s"].contains(&rest));
        let inflected = |stem: &str| {
            let doubled = |letter: char| stem.ends_with(letter);
            begins_a_word(text, stem, &|rest| ENDINGS.contains(&rest.strip_prefix(doubled).unwrap_or(rest)))
        };
        self.spellings.iter().any(spelt) || stem(&self.typed).is_some_and(inflected)
    }

    /// How far it is from a folded word, or from the start of one, if it is near enough to have been meant.
    pub fn cost(&self, word: &str) -> Option<u8> {
        if word.starts_with(&self.folded) {
            return Some(0);
        }
        let respelt = self.respelt.iter().filter(|(usual, _)| *usual == word).map(|&(_, cost)| cost).min();
        let length = self.folded.len();
        if word.len() + self.allowed + 1 < length || (self.letters & !letters(word) & HEARD).count_ones() > 2 {
            return respelt;
        }
        if let Some(&cost) = self.costs.borrow().get(word) {
            return cost;
        }
        let starts = (length..=length + 1).filter(|_| length > 4).filter_map(|end| word.get(..end));
        let of_start = starts.filter_map(|start| self.distance(start)).filter(|&cost| cost <= EDIT).min();
        let cost = self.distance(word).into_iter().chain(of_start.map(|cost| cost + EDIT - 1)).chain(respelt).min();
        self.costs.borrow_mut().insert(word.into(), cost);
        cost
    }

    /// How far it is from the nearest word of a text. A text has so many that only a small slip is forgiven.
    pub fn cost_in(&self, text: &str) -> Option<u8> {
        if self.is_in(text) {
            return Some(0);
        }
        let first = self.folded.chars().next().filter(|_| self.folded.len() > 4)?;
        let most = if self.folded.len() > 7 { 2 * EDIT } else { EDIT };
        let starts = text.match_indices(first).filter(|(place, _)| !text[..*place].ends_with(char::is_alphanumeric));
        starts.filter_map(|(place, _)| self.cost(words_of(&text[place..]).next()?)).min().filter(|&cost| cost <= most)
    }

    /// Whether a word has the same first letter.
    pub fn starts_like(&self, word: &str) -> bool {
        word.bytes().next() == self.folded.bytes().next()
    }

    /// How far it is from the whole of a word, if it is near enough to have been meant.
    pub fn distance(&self, word: &str) -> Option<u8> {
        if self.allowed == 0 || self.letters == 0 || self.folded.len().abs_diff(word.len()) > self.allowed + 1 {
            return None;
        }
        let letters = letters(word);
        self.by_letters(word, letters).into_iter().chain(self.by_sound(word, letters)).min()
    }

    fn by_letters(&self, word: &str, letters: u32) -> Option<u8> {
        let (starts_alike, same_letters) = (self.starts_like(word), letters == self.letters);
        // People seldom get the first letter wrong, and more often swap or double a letter than bring in a new one.
        let allowed = if starts_alike { self.allowed } else { usize::from(self.folded.len() > 3 || same_letters) };
        if unshared(self.letters, letters) > allowed {
            return None;
        }
        let edits = strsim::osa_distance(&self.folded, word);
        (edits <= allowed)
            .then(|| (edits as u8 * EDIT + 2 * u8::from(!starts_alike)).saturating_sub(same_letters.into()))
    }

    fn by_sound(&self, word: &str, letters: u32) -> Option<u8> {
        let allowed = usize::from(self.sound.len() > 4);
        if unshared(self.letters & HEARD, letters & HEARD) > allowed || unshared(self.letters, letters) > 3 {
            return None;
        }
        let sound = sound(word);
        if sound.len() < 2 || sound.bytes().next() != self.sound.bytes().next() {
            return None;
        }
        let edits = strsim::osa_distance(&self.sound, &sound);
        (edits <= allowed).then(|| edits as u8 * EDIT + EDIT / 2)
    }
}

/// How many letters one of two sets has that the other lacks. Each takes an edit, and they are far cheaper to count.
fn unshared(one: u32, other: u32) -> usize {
    (one & !other).count_ones().max((other & !one).count_ones()) as usize
}

/// The words of a text, as they stand.
pub fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether a word of a text begins with these letters, and the rest of it is acceptable.
pub fn begins_a_word(text: &str, start: &str, accepts: &dyn Fn(&str) -> bool) -> bool {
    let is_letter = |letter: char| letter.is_ascii_alphanumeric();
    // `contains` is the quicker at finding nothing, which is what most texts give.
    text.contains(start)
        && text.match_indices(start).any(|(place, _)| {
            let rest = text[place + start.len()..].split(|letter| !is_letter(letter)).next().unwrap_or_default();
            !text[..place].ends_with(is_letter) && accepts(rest)
        })
}

/// A word without its ending, if enough of it is left to tell it from others: "swim" for "swimming".
fn stem(word: &str) -> Option<&str> {
    let stem = ENDINGS.iter().find_map(|ending| word.strip_suffix(ending).filter(|stem| stem.len() > 3))?;
    match stem.as_bytes() {
        [_, _, _, .., before, last] if before == last && last.is_ascii() && word.len() > stem.len() + 1 => {
            Some(&stem[..stem.len() - 1])
        }
        _ => Some(stem).filter(|stem| *stem != word),
    }
}

/// A word roughly as it is said, so that "ork" is "orc" and "wite" is "wight".
fn sound(word: &str) -> String {
    let mut said = word.to_string();
    for (written, sound) in SOUNDS {
        if said.contains(written) {
            said = said.replace(written, sound);
        }
    }
    let mut letters: Vec<char> = said.strip_suffix('e').unwrap_or(&said).chars().collect();
    letters.dedup();
    letters.into_iter().collect()
}

/// A bit for each letter of the alphabet that a word has, and one for any outside it.
const fn letters(word: &str) -> u32 {
    let (mut set, mut rest) = (0, word.as_bytes());
    while let [letter, after @ ..] = rest {
        set |= match letter {
            b'a'..=b'z' => 1 << (*letter - b'a'),
            128.. => 1 << 26,
            _ => 0,
        };
        rest = after;
    }
    set
}

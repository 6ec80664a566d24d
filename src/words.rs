//! Numbers and lists as a referee would say them, and names as people search for them.

/// `12500` as "12,500".
pub fn thousands(number: impl Into<i64>) -> String {
    grouped(number.into())
}

fn grouped(number: i64) -> String {
    let mut text = number.unsigned_abs().to_string();
    let mut place = text.len();
    while place > 3 {
        place -= 3;
        text.insert(place, ',');
    }
    if number < 0 {
        text.insert(0, '−');
    }
    text
}

/// A modifier with its sign: "+1" or "−2".
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { "" } else { "+" }, thousands(number))
}

/// "1 torch" or "6 torches".
pub fn counted(number: impl Into<i64>, one: &str, many: &str) -> String {
    let number = number.into();
    format!("{} {}", grouped(number), if number == 1 { one } else { many })
}

/// [`counted`] for a noun whose plural is regular.
pub fn several(number: impl Into<i64>, noun: &str) -> String {
    counted(number, noun, &plural(noun))
}

/// The regular English plural.
pub fn plural(noun: &str) -> String {
    if let Some(stem) = noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        format!("{stem}ies")
    } else if noun.ends_with(['s', 'x']) || noun.ends_with("ch") || noun.ends_with("sh") {
        format!("{noun}es")
    } else {
        format!("{noun}s")
    }
}

/// "Aldra, Brom and Pim".
pub fn listed(parts: &[String]) -> String {
    match parts {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} and {last}", rest.join(", ")),
    }
}

/// The text with its first letter raised.
pub fn capital(text: &str) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// The text with its first letter lowered, for the middle of a sentence.
pub fn lower(text: &str) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    text
}

/// A range of die faces: "1" or "1–4".
pub fn span(low: i32, high: i32) -> String {
    if low == high { thousands(low) } else { format!("{}–{}", thousands(low), thousands(high)) }
}

/// Reads a whole number as people type it ("1,200", " +3", "−2"), or says what is wanted.
pub fn whole_number(text: &str, low: i64, high: i64) -> Result<i64, String> {
    let text = text.trim().replace('−', "-");
    let mut groups = text.split([',', ' ']);
    let mut digits = groups.next().unwrap_or_default().to_string();
    // "1,5" is somebody's one and a half, not fifteen.
    let in_threes = groups.all(|group| {
        digits.push_str(group);
        group.len() == 3
    });
    digits
        .parse()
        .ok()
        .filter(|number| in_threes && (low..=high).contains(number))
        .ok_or_else(|| format!("Enter a whole number from {} to {}.", grouped(low), grouped(high)))
}

/// Endings and spellings that name the same thing, each folded to one form.
const ENDINGS: &[(&str, &str)] = &[
    ("ves", "f"),
    ("ies", "y"),
    ("ie", "y"),
    ("ches", "ch"),
    ("shes", "sh"),
    ("xes", "x"),
    ("oes", "o"),
    ("men", "man"),
    ("ae", "a"),
    ("sses", "ss"),
    ("ss", "ss"),
    ("uses", "u"),
    ("s", ""),
];
pub(crate) const SPELLINGS: &[(&str, &str)] = &[
    ("armour", "armor"),
    ("colour", "color"),
    ("grey", "gray"),
    ("mould", "mold"),
    ("chimaera", "chimera"),
    ("doppel", "dopple"),
    ("manticore", "manticora"),
    ("specter", "spectre"),
    ("ocher", "ochre"),
    ("gryphon", "griffon"),
    ("griffin", "griffon"),
    ("gryph", "griff"),
    ("halfling", "hobbit"),
    ("golden", "gold"),
    ("jewellery", "jewelry"),
    ("wolvesbane", "wolfbane"),
    ("wolfsbane", "wolfbane"),
    ("saber", "sabre"),
];

/// The words of a name, with case, punctuation, plurals and variant spellings ironed out.
pub fn folded(text: &str) -> Vec<String> {
    let text = text.to_ascii_lowercase().replace(['\'', '’'], "");
    let words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words
        .map(|word| {
            let singular = |(ending, root): &(&str, &str)| Some(format!("{}{root}", word.strip_suffix(ending)?));
            let mut word = ENDINGS.iter().find_map(singular).filter(|root| root.len() > 1).unwrap_or(word.into());
            if let Some((variant, usual)) = SPELLINGS.iter().find(|(variant, _)| word.contains(variant)) {
                word = word.replace(variant, usual);
            }
            word
        })
        .collect()
}

/// A name made ready for comparing with others.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Folded {
    pub(crate) words: Vec<String>,
    pub(crate) joined: String,
    pub(crate) plain: String,
}

impl Folded {
    /// Folds a name.
    pub fn new(name: &str) -> Self {
        let words = folded(name);
        Self { joined: words.concat(), words, plain: name.to_ascii_lowercase() }
    }

    /// The name with nothing left that could differ between two ways of writing it.
    pub fn key(&self) -> &str {
        &self.joined
    }
}

/// A chance from 0 to 1 as a percentage. Only a certainty reads as 0% or 100%.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        ..=1e-9 => "0%".into(),
        99.999_999_999.. => "100%".into(),
        ..0.05 => "under 0.1%".into(),
        99.95.. => "over 99.9%".into(),
        percent @ (..0.95 | 99.05..) => format!("{}%", tenths(percent)),
        percent => format!("{}%", percent.round() as i64),
    }
}

/// An exact chance as a percentage, to two decimal places.
pub fn exact_percent(chance: f64) -> String {
    match (chance * 10_000.0).round() as i64 {
        0 if chance > 0.0 => "under 0.01%".into(),
        10_000 if chance < 1.0 - 1e-12 => "over 99.99%".into(),
        hundredths => format!("{}.{:02}%", hundredths / 100, hundredths % 100),
    }
}

/// A number to one decimal place, which is left out if it is nought.
pub fn tenths(number: f64) -> String {
    let tenths = (number.abs() * 10.0).round() as i64;
    let whole = format!("{}{}", if number < -0.05 { "−" } else { "" }, grouped(tenths / 10));
    if tenths % 10 == 0 { whole } else { format!("{whole}.{}", tenths % 10) }
}

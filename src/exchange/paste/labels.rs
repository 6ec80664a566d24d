//! The labels of stat lines and column headers, and cutting a stat line up at them.

use super::wording::{bare, starts_with_digit};

/// What a label introduces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    // These stand only at the head of a column.
    Name,
    Number,
    Fly,
    Swim,
    // These are followed by a figure.
    ArmourClass,
    Ascending,
    HitDice,
    HitPoints,
    FixedHitPoints,
    Move,
    Appearing,
    Lair,
    Bonuses,
    Initiative,
    AttackBonus,
    Thac0,
    // These may be followed by words.
    Attacks,
    Damage,
    Plural,
    Alignment,
    Kind,
    Mind,
    Size,
    Treasure,
    AdvancedTreasure,
    // These may come more than once.
    Unused,
    Resistance,
    Abilities,
    Special,
    Notes,
    About,
    /// Text under no label.
    Stray,
}

/// A space in a spelling stands for any run of spaces, stops and hyphens, or none.
#[rustfmt::skip]
const LABELS: &[(Field, &[&str])] = &[
    (Field::Name, &["name", "monster", "creature", "monster name", "creature name", "npc"]),
    (Field::Number, &["number", "no", "#", "qty", "quantity", "count"]),
    (Field::Fly, &["fly", "flies", "flying", "flight", "fly speed"]),
    (Field::Swim, &["swim", "swims", "swimming", "swim speed"]),
    (Field::ArmourClass, &["ac", "dac", "armour class", "armor class", "armour", "armor", "descending ac"]),
    (Field::Ascending, &["aac", "ascending ac", "asc ac"]),
    (Field::HitDice, &["hd", "hit dice", "hit die"]),
    (Field::HitPoints, &["hp", "hps", "hit points", "hits", "htk"]),
    (Field::FixedHitPoints, &["fixed hp"]),
    (Field::Move, &["mv", "move", "movement", "movement rate", "move in inches", "mov", "speed", "spd"]),
    (Field::Appearing, &["na", "appearing", "no appearing", "number appearing", "# appearing", "no app", "# app",
        "no enc", "no encountered", "number encountered"]),
    (Field::Lair, &["lair", "in lair", "% in lair", "% lair", "lair %", "lair probability"]),
    (Field::Bonuses, &["xp bonuses"]),
    (Field::Initiative, &["init", "initiative"]),
    (Field::AttackBonus, &["ab", "bab", "bhb", "attack bonus", "atk bonus"]),
    (Field::Thac0, &["thac0", "thaco"]),
    (Field::Attacks, &["atk", "atks", "att", "at", "# at", "# att", "# atk", "# attacks", "attack", "attacks",
        "no of attacks", "no attacks", "number of attacks", "# of attacks"]),
    (Field::Damage, &["d", "dam", "dmg", "dg", "damage", "damage/attack", "damage per attack"]),
    (Field::Plural, &["plural"]),
    (Field::Alignment, &["al", "align", "alignment"]),
    (Field::Kind, &["kind", "type"]),
    (Field::Mind, &["mind", "int", "intelligence"]),
    (Field::Size, &["size", "sz"]),
    (Field::Treasure, &["tt", "treasure", "treasure type"]),
    (Field::AdvancedTreasure, &["ad&d treasure"]),
    (Field::Unused, &["ml", "morale", "sv", "save", "saves", "save as", "saving throw", "saving throws", "xp", "exp",
        "xp value", "experience", "cl", "cl/xp", "challenge level", "challenge level/xp", "level/xp", "level/x p value",
        "hde/xp", "act", "frequency", "psionic ability", "attack/defense modes", "hoard class", "climate/terrain",
        "organization", "activity cycle", "diet", "source"]),
    (Field::Resistance, &["mr", "magic resistance"]),
    (Field::Abilities, &["sa"]),
    (Field::Special, &["special", "specials", "sp", "sd", "sq", "special attack", "special attacks", "special defense",
        "special defenses", "special defence", "special defences", "special ability", "special abilities", "abilities"]),
    (Field::Notes, &["note", "notes"]),
    (Field::About, &["description", "about"]),
];

impl Field {
    /// Its place in a set of fields.
    pub const fn bit(self) -> u32 {
        1 << self as u32
    }

    /// Whether a monster can have only one.
    pub fn is_single(self) -> bool {
        self.bit() < Self::Unused.bit()
    }

    /// Whether it is followed by sentences, in which the words of labels turn up by chance.
    pub fn is_prose(self) -> bool {
        self.bit() >= Self::Abilities.bit()
    }

    /// The field that a tidied column header names. A note in brackets is passed over.
    pub fn heading(cell: &str) -> Option<Self> {
        let (field, length) = label(cell.as_bytes())?;
        let rest = bare(&cell[length..]);
        (rest.is_empty() || rest.starts_with(['(', '[', '/'])).then_some(field)
    }
}

/// The fields that make a line a stat line.
pub(super) const DEFINING: u32 = Field::ArmourClass.bit() | Field::Ascending.bit() | Field::HitDice.bit();

/// A label as written and the text that follows it.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub field: Field,
    pub label: &'a str,
    pub value: &'a str,
}

/// The longest label that a text starts with, and its length.
fn label(text: &[u8]) -> Option<(Field, usize)> {
    let first = text.first()?.to_ascii_lowercase();
    let spelt = |spelling: &str| {
        let mut at = 0;
        for letter in spelling.bytes() {
            if letter == b' ' {
                at += text[at..].iter().take(3).take_while(|gap| b" .-\n".contains(gap)).count();
            } else {
                text.get(at).filter(|found| found.to_ascii_lowercase() == letter)?;
                at += 1;
            }
        }
        (!text.get(at).is_some_and(|next| next.is_ascii_alphabetic() || *next == b'\'')).then_some(at)
    };
    let mut best = None;
    for (field, spellings) in LABELS {
        for length in spellings.iter().filter(|word| word.as_bytes()[0] == first).filter_map(|word| spelt(word)) {
            if best.is_none_or(|(_, longest)| length > longest) {
                best = Some((*field, length));
            }
        }
    }
    best
}

/// Cuts tidied text into what comes before the first label, and the entries.
pub(super) fn entries(text: &str) -> (&str, Vec<Entry<'_>>) {
    let bytes = text.as_bytes();
    let mut entries = vec![Entry { field: Field::Name, label: "", value: "" }];
    let (mut at, mut start, mut seen) = (0, 0, 0);
    // Modules put the whole line in brackets; `base` is the depth at which its labels stand.
    let (mut depth, mut base, mut fresh) = (0u32, 0, true);
    while let Some(&letter) = bytes.get(at) {
        let open = entries.len() - 1;
        let starts_word = at == 0 || b" \n,;:.([|)]".contains(&bytes[at - 1]);
        if starts_word
            && let Some((field, length)) = label(&bytes[at..])
            && !(field.is_single() && seen & field.bit() != 0)
        {
            let (label, rest) = text[at..].split_at(length);
            let value = rest.trim_start_matches([' ', '\n', '.', ':', '=', '|']);
            let gap = &rest[..rest.len() - value.len()];
            let starts_line = at == 0 || bytes[at - 1] == b'\n';
            let entry = Entry { field, label, value };
            // A bracket left open must not swallow the figures after it.
            let overrides = fresh && field.bit() & DEFINING != 0 || starts_line && gap.contains(':');
            if (depth == base || seen == 0 || overrides) && is_label(entry, gap, entries[open].field, fresh) {
                entries[open].value = &text[start..at];
                entries.push(entry);
                base = if seen == 0 { depth } else { base };
                (at, depth, fresh) = (text.len() - value.len(), base, gap.contains('\n'));
                (start, seen) = (at, seen | field.bit());
                continue;
            }
        }
        match letter {
            b'(' | b'[' => depth += 1,
            b')' | b']' if depth == base && base > 0 => {
                entries[open].value = &text[start..at];
                entries.push(Entry { field: Field::Stray, label: "", value: "" });
                (start, depth, base) = (at + 1, 0, 0);
            }
            b')' | b']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        fresh = b",;.|\n".contains(&letter) || letter == b' ' && fresh || seen == 0 && b":(".contains(&letter);
        at += 1;
    }
    let open = entries.len() - 1;
    entries[open].value = &text[start..];
    let mut lead = entries.remove(0).value;
    // "Treasure Mimic" and "Attack Dog" are names.
    if let [first, second, ..] = entries[..]
        && lead.is_empty()
        && second.field.bit() & (DEFINING | Field::Initiative.bit()) != 0
        && !first.field.is_prose()
        && first.label.len() > 3
        && text[first.label.len()..].strip_prefix(' ').is_some_and(|rest| rest.starts_with(first.value))
        && !first.value.contains(|letter: char| letter.is_ascii_digit() || letter == '\n')
    {
        lead = &text[..first.label.len() + 1 + first.value.len()];
        entries.remove(0);
    }
    (lead, entries)
}

/// Whether a label's word is meant as one. `fresh` is the start of a clause, and `open` the field that it would end.
fn is_label(Entry { field, label, value }: Entry, gap: &str, open: Field, fresh: bool) -> bool {
    let figure = starts_with_digit(value.strip_prefix(['+', '-', '[', '(', 'd']).unwrap_or(value));
    let capital = !label.starts_with(|first: char| first.is_ascii_lowercase());
    let capitals = !label.contains(|letter: char| letter.is_ascii_lowercase());
    let short = label.len() <= 3 && !label.eq_ignore_ascii_case("at");
    let is_up_to = |last: Field| field.bit() <= last.bit();
    if is_up_to(Field::Swim) || gap.is_empty() && (label.len() == 1 || value.starts_with('-') && !figure) {
        // "D 1-6" is damage, but "d6" is a die and "SV D12" a saving throw.
        false
    } else if gap.contains([':', '=', '|']) {
        fresh || figure && is_up_to(Field::Move) || open != Field::Name && (capital || !open.is_prose())
    } else if label.len() == 1 {
        fresh && (figure || capital) && open != Field::Name || figure && (fresh || open == Field::Attacks)
    } else if open == Field::Name {
        let opens_line = short || matches!(field, Field::Attacks | Field::Alignment | Field::Treasure) && capital;
        figure && (fresh || short || is_up_to(Field::Move)) || fresh && opens_line && !value.is_empty()
    } else if open.is_prose() {
        fresh && (short || capital && (figure || field != Field::Unused)) || short && capitals && figure
    } else if is_up_to(Field::Thac0) {
        figure || fresh && (short || capital)
    } else {
        let within_attack = open == Field::Attacks && !figure;
        fresh || capital && (short || !within_attack) || short && !within_attack || figure && open != Field::Attacks
    }
}

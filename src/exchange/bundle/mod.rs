//! The save format. A backup, a shared character and a snapshot are all bundles of records, with one way in.

mod import;
mod kinds;
mod link;

pub use import::{Arrival, Import, Taken, Verdict};
pub use kinds::damaged;
pub use link::{LINK_ROUTE, MOST_LINK, qr_code};

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::campaign::{Campaign, Entry, Kept, PREFIX, Record, Settings, Stored, VERSION};
use crate::rules::bestiary::Monster;
use crate::rules::character::Character;
use crate::rules::dungeon::{Dungeon, Fog, Map};
use crate::rules::encounter::{Encounter, Key, Mention, OwnTable};
use crate::words::{listed, several, thousands};

/// The largest file, and the most that a link may unpack to. It is several times what a browser will store.
pub const MOST_BYTES: usize = 20_000_000;

/// Records on their way out of a campaign or into one.
#[derive(Clone, Default)]
pub struct Bundle {
    /// The records, by key.
    pub records: BTreeMap<String, Rc<Record>>,
}

/// What a file holds.
pub enum Contents {
    /// Records, to be merged into a campaign.
    Records(Bundle),
    /// Every campaign of a device.
    Campaigns(Vec<Bundle>),
}

#[derive(Deserialize)]
struct File<'a> {
    #[serde(default)]
    app: String,
    #[serde(default)]
    version: u64,
    #[serde(borrow)]
    records: Option<&'a RawValue>,
    #[serde(borrow)]
    campaigns: Option<Vec<&'a RawValue>>,
}

#[derive(Deserialize)]
struct Wrapped<'a> {
    at: u64,
    /// Format 1 did not say.
    format: Option<u64>,
    #[serde(borrow)]
    data: &'a RawValue,
}

impl Bundle {
    /// A whole campaign.
    pub fn of(campaign: &Campaign) -> Self {
        Self { records: campaign.records().clone() }
    }

    /// One record of a campaign, with whatever of the referee's own a table calls on, or the rest of a dungeon.
    pub fn of_one(campaign: &Campaign, kind: &str, id: &str) -> Self {
        let mut bundle = Self::default();
        let mut wanted = vec![format!("{kind}:{id}")];
        while let Some(key) = wanted.pop() {
            let Some(record) = campaign.records().get(&key).filter(|_| !bundle.records.contains_key(&key)) else {
                continue;
            };
            if let Some(own) = key.strip_prefix("table:").and_then(|id| campaign.get::<OwnTable>(id)) {
                let world = campaign.world();
                let rows: Vec<&str> = own.table.rows.iter().map(|row| &*row.2).collect();
                wanted.extend(world.read(&rows).concat().into_iter().filter_map(|mention| match mention {
                    Mention::Monsters(id, _) => Some(format!("{}:{id}", Monster::KIND)),
                    Mention::Table(name) => {
                        world.own_table(&name).map(|called| format!("{}:{}", OwnTable::KIND, called.id))
                    }
                    _ => None,
                }));
            }
            // A dungeon and its levels go together.
            if let Some(dungeon) = key.strip_prefix("dungeon:").and_then(|id| campaign.get::<Dungeon>(id)) {
                let kinds = [Key::KIND, Map::KIND, Fog::KIND];
                wanted.extend(dungeon.levels.iter().flat_map(|level| kinds.map(|kind| format!("{kind}:{level}"))));
            } else if let Some(level) = key.strip_prefix("key:").and_then(|id| campaign.get::<Key>(id)) {
                wanted.push(format!("{}:{}", Dungeon::KIND, level.dungeon));
            }
            bundle.records.insert(key, record.clone());
        }
        bundle
    }

    fn holding<T: Stored>(id: &str, value: T, at: u64) -> Self {
        Self { records: [(format!("{}:{id}", T::KIND), Record::of(value, at))].into() }
    }

    /// A character as their player may see them.
    pub fn for_player(campaign: &Campaign, id: &str) -> Self {
        let known = |record: &Rc<Record>| Some(Self::holding(id, record.read::<Character>()?.as_known(), record.at));
        Self::of_one(campaign, Character::KIND, id).records.values().find_map(known).unwrap_or_default()
    }

    /// A campaign's house rules, without its name.
    pub fn of_rules(campaign: &Campaign) -> Self {
        Self::holding("", Settings { name: String::new(), options: campaign.options() }, 0)
    }

    /// An encounter, to be kept by whoever receives it. Its id comes from its own and its dice, so it arrives only once.
    pub fn of_encounter(encounter: &Encounter) -> Self {
        let rolls = encounter.rolls.iter().fold(0i32, |sum, roll| sum.wrapping_mul(31).wrapping_add(roll.total));
        let id = format!("0{}-{}{}", encounter.seed, rolls.unsigned_abs(), encounter.id);
        Self::holding(&id, Kept { id: id.clone(), encounter: encounter.clone(), ..Kept::default() }, 0)
    }

    /// The bundle as a file. A record that is not JSON goes in as a string, so that no byte is lost.
    pub fn to_file(&self) -> String {
        let quoted = |text: &str| serde_json::to_string(text).unwrap_or_default();
        let line = |(key, record): (&String, &Rc<Record>)| {
            let is_json = serde_json::from_str::<&RawValue>(&record.text).is_ok();
            format!("{}:{}", quoted(key), if is_json { record.wrapped(0) } else { quoted(&record.text) })
        };
        let lines: Vec<String> = self.records.iter().map(line).collect();
        format!("{{\"app\":\"{PREFIX}\",\"version\":{VERSION},\"records\":{{\n{}\n}}}}\n", lines.join(",\n"))
    }

    /// Several campaigns as one file.
    pub fn all_to_file(campaigns: &[Self]) -> String {
        let files: Vec<String> = campaigns.iter().map(Self::to_file).collect();
        format!("{{\"app\":\"{PREFIX}\",\"version\":{VERSION},\"campaigns\":[\n{}]}}\n", files.join(","))
    }

    /// Reads a file of records, or names what is wrong with it.
    pub fn from_file(text: &str) -> Result<Self, String> {
        File::read(text)?.bundle()
    }

    /// What the campaign in it is called.
    pub fn title(&self) -> String {
        let settings = self.records.get("settings:").and_then(|record| record.read::<Settings>());
        settings.unwrap_or_default().title().into()
    }

    /// "6 characters and 12 journal entries".
    pub fn summary(&self) -> String {
        let kinds = [
            (Character::KIND, "character"),
            (Monster::KIND, "monster"),
            (OwnTable::KIND, "table"),
            (Key::KIND, "key"),
            (Entry::KIND, "journal entry"),
        ];
        let counted = |(kind, noun): (&str, &str)| {
            let count = self.records.range(format!("{kind}:")..format!("{kind};")).count();
            (count > 0).then(|| several(count as i64, noun))
        };
        let parts: Vec<String> = kinds.into_iter().filter_map(counted).collect();
        if parts.is_empty() { "no characters".into() } else { listed(&parts) }
    }

    /// Whether it holds the same campaign as another, though its name may have gained a number.
    pub fn plays_as(&self, other: &Self) -> bool {
        let nameless = |bundle: &Self| {
            let mut rest = bundle.clone();
            let settings = rest.records.remove("settings:").and_then(|record| record.read::<Settings>());
            (rest, settings.unwrap_or_default().options)
        };
        let is_named_alike = self.title().starts_with(&other.title());
        is_named_alike && nameless(self) == nameless(other)
    }

    /// Whether it holds a record under this key that can be read.
    pub fn has_good_copy(&self, key: &str) -> bool {
        self.records.get(key).is_some_and(|record| !damaged(key, record))
    }
}

impl PartialEq for Bundle {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = self.records.iter().zip(&other.records);
        self.records.len() == other.records.len()
            && pairs.all(|((key, record), (other_key, other))| key == other_key && record.text == other.text)
    }
}

impl Contents {
    /// Reads a file of either sort, or names what is wrong with it.
    pub fn of_file(text: &str) -> Result<Self, String> {
        let file = File::read(text)?;
        let Some(campaigns) = &file.campaigns else { return file.bundle().map(Self::Records) };
        campaigns.iter().map(|file| Bundle::from_file(file.get())).collect::<Result<_, _>>().map(Self::Campaigns)
    }
}

impl<'a> File<'a> {
    fn read(text: &'a str) -> Result<Self, String> {
        if text.len() > MOST_BYTES {
            return Err(format!("That is larger than the limit of {} bytes.", thousands(MOST_BYTES as i64)));
        }
        let foreign = "That is not an Ironspike file.";
        let text = text.trim_start_matches('\u{feff}').trim();
        let file: Self = serde_json::from_str(text).map_err(|error| match text {
            "" => "That file is empty.".into(),
            _ if !text.contains(PREFIX) => foreign.into(),
            _ if error.is_eof() => "That file is cut short: its end is missing.".into(),
            _ => format!("That file is damaged at line {}, column {}.", error.line(), error.column()),
        })?;
        if file.app != PREFIX || file.version == 0 {
            return Err(foreign.into());
        } else if file.version > VERSION {
            return Err(format!(
                "That is from a newer Ironspike (format {}). Update the app, then try again.",
                file.version
            ));
        }
        Ok(file)
    }

    fn bundle(&self) -> Result<Bundle, String> {
        let records: Option<BTreeMap<String, &RawValue>> =
            self.records.and_then(|records| serde_json::from_str(records.get()).ok());
        let record = |raw: &RawValue| match serde_json::from_str::<Wrapped>(raw.get()) {
            Ok(wrapped) => Record::in_format(wrapped.format.unwrap_or(1), wrapped.data.get().into(), wrapped.at),
            Err(_) => Record::new(serde_json::from_str(raw.get()).unwrap_or_else(|_| raw.get().into()), 0),
        };
        Ok(Bundle {
            records: records
                .ok_or("That file holds no records.")?
                .into_iter()
                .map(|(key, raw)| (key, record(raw)))
                .collect(),
        })
    }
}

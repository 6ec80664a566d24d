//! Bringing a bundle into a campaign: what each record would do, and doing it.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Bundle;
use crate::campaign::{
    Campaign, Command, Damaged, Entry, Kept, OwnSpell, OwnWare, Play, Record, Refusal, Settings, Stored, Tracker,
};
use crate::named::named;
use crate::rules::bestiary::Monster;
use crate::rules::character::Character;
use crate::rules::encounter::{Encounter, Key, OwnTable};
use crate::rules::expedition::Expedition;
use crate::words::several;

named! {
    /// What would become of an arriving record.
    Verdict {
        New = "new", "New";
        Newer = "newer", "Newer than yours, and will update it";
        Clashes = "clashes", "Differs from yours, which stays unless you say";
        Unreadable = "unreadable", "Cannot be read, and will be set aside";
        Same = "same", "Already here";
    }
}

/// One arriving record.
#[derive(Clone)]
pub struct Arrival {
    /// What it is, in words.
    pub label: String,
    /// What would become of it.
    pub verdict: Verdict,
    key: String,
    record: Rc<Record>,
}

/// What a record is, in words, or `None` if it cannot be read as what its key says that it is.
fn label(key: &str, record: &Record) -> Option<String> {
    fn named<T: Stored>(record: &Record, id: &str, parts: fn(&T) -> (&str, String)) -> Option<String> {
        let value = record.read::<T>()?;
        let (own_id, label) = parts(&value);
        (own_id == id).then_some(label)
    }
    match key.split_once(':')? {
        (Character::KIND, id) => {
            named(record, id, |each: &Character| (&each.id, format!("{}, {}", each.name, each.calling())))
        }
        (Monster::KIND, id) => named(record, id, |each: &Monster| (&each.id, format!("{} (monster)", each.name))),
        (OwnWare::KIND, id) => named(record, id, |each: &OwnWare| (&each.id, format!("{} (item)", each.item.title()))),
        (OwnSpell::KIND, id) => named(record, id, |each: &OwnSpell| (&each.id, format!("{} (spell)", each.spell.name))),
        (OwnTable::KIND, id) => named(record, id, |each: &OwnTable| (&each.id, format!("{} (table)", each.table.name))),
        (Kept::KIND, id) => {
            named(record, id, |each: &Kept| (&each.id, format!("{} (encounter)", each.encounter.title)))
        }
        (Key::KIND, id) => named(record, id, |each: &Key| (&each.id, format!("{} (key)", each.name))),
        (Settings::KIND, id) => named(record, id, |each: &Settings| {
            (
                "",
                format!(
                    "House rules: {} with {}",
                    each.options.preset(),
                    several(each.options.changes().count() as i64, "change")
                ),
            )
        }),
        (Expedition::KIND, id) => {
            named(record, id, |each: &Expedition| ("", format!("The expedition ({})", each.time())))
        }
        (Encounter::KIND, id) => {
            named(record, id, |each: &Encounter| ("", format!("The present encounter ({})", each.title)))
        }
        (Tracker::KIND, id) => named(record, id, |each: &Tracker| ("", format!("The fight ({})", each.title))),
        (Entry::KIND, _) => record.read::<Entry>().map(|_| "Journal entry".into()),
        (Damaged::KIND, _) => record.read::<Damaged>().map(|_| "Damaged record, set aside".into()),
        _ => None,
    }
}

/// Whether a record cannot be read.
pub fn damaged(key: &str, record: &Record) -> bool {
    label(key, record).is_none()
}

impl Bundle {
    /// What each record would do to a campaign.
    pub fn preview(&self, campaign: &Campaign) -> Vec<Arrival> {
        let aside = campaign.all::<Damaged>();
        let aside: BTreeSet<&String> = aside.iter().map(|damaged| &damaged.0).collect();
        let arrival = |(key, record): (&String, &Rc<Record>)| {
            let Some(label) = label(key, record) else {
                let here = aside.contains(&record.text)
                    || campaign.records().get(key).is_some_and(|own| own.text == record.text);
                return Arrival {
                    label: key.clone(),
                    verdict: if here { Verdict::Same } else { Verdict::Unreadable },
                    key: key.clone(),
                    record: record.clone(),
                };
            };
            let own = campaign.records().get(key).filter(|own| !damaged(key, own));
            let (record, verdict) = self.weigh(key, record, own, campaign);
            Arrival { label, verdict, key: key.clone(), record }
        };
        self.records.iter().map(arrival).collect()
    }

    fn weigh(
        &self,
        key: &str,
        record: &Rc<Record>,
        own: Option<&Rc<Record>>,
        campaign: &Campaign,
    ) -> (Rc<Record>, Verdict) {
        let nameless = || record.read::<Settings>().is_some_and(|settings| settings.name.is_empty());
        let rules_alone = self.records.len() == 1 && key == "settings:" && nameless();
        let record = match (key.split(':').next(), own) {
            _ if rules_alone => {
                let options = record.read::<Settings>().unwrap_or_default().options;
                Record::of(Settings { options, ..Settings::clone(&campaign.the()) }, record.at)
            }
            // A player's copy comes back without the referee's secrets, which must not be lost by it.
            (Some(Character::KIND), Some(own)) => match (record.read::<Character>(), own.read::<Character>()) {
                (Some(theirs), Some(own)) => Record::of(Character::clone(&theirs).with_secrets_of(&own), record.at),
                _ => record.clone(),
            },
            _ => record.clone(),
        };
        let value = |record: &Record| serde_json::from_str::<serde_json::Value>(&record.text).ok();
        let verdict = match own {
            None => Verdict::New,
            Some(own) if own.text == record.text || value(own) == value(&record) => Verdict::Same,
            // Another table's clock, fight and rules are not a newer copy of ours, whatever their dates.
            Some(own) if rules_alone || record.at >= own.at && !key.ends_with(':') => Verdict::Newer,
            Some(_) => Verdict::Clashes,
        };
        (record, verdict)
    }
}

/// Ways to bring a bundle in.
#[derive(Clone)]
pub enum Import {
    /// Add what is new and update what is newer; with `true`, also replace what clashes.
    Merge(Bundle, bool),
    /// Make the campaign what the bundle holds. Damaged records are set aside, not lost.
    Restore(Bundle),
    /// Set aside every damaged record, having first mended those that the bundle has a good copy of.
    Mend(Bundle),
}

impl Command for Import {
    fn apply(&self, play: &mut Play) -> Result<String, Refusal> {
        let (Self::Merge(bundle, _) | Self::Restore(bundle) | Self::Mend(bundle)) = self;
        let own: Vec<(String, bool)> =
            play.records().iter().map(|(key, record)| (key.clone(), damaged(key, record))).collect();
        let good = |key: &str| bundle.records.get(key).filter(|record| !damaged(key, record)).cloned();
        let mut count = 0;
        for (key, is_damaged) in own {
            if is_damaged && (!matches!(self, Self::Merge(..)) || good(&key).is_some()) {
                play.set_aside(&key);
                if let Some(record) = good(&key).filter(|_| matches!(self, Self::Mend(_))) {
                    play.replace(key, Some(record));
                    count += 1;
                }
            } else if matches!(self, Self::Restore(_)) && !key.starts_with(Damaged::KIND) {
                play.replace(key, None);
            }
        }
        if matches!(self, Self::Mend(_)) {
            return Ok(format!("Mended {}. The damaged text is set aside.", several(count, "record")));
        }
        for Arrival { verdict, key, record, .. } in bundle.preview(play) {
            match verdict {
                Verdict::Same => continue,
                Verdict::Clashes if matches!(self, Self::Merge(_, false)) => continue,
                Verdict::Unreadable => play.keep_damaged(&key, &record.text),
                _ => play.replace(key, Some(record)),
            }
            count += 1;
        }
        play.check_tables()?;
        Ok(if count == 0 { "There was nothing new.".into() } else { format!("Took in {}.", several(count, "record")) })
    }
}

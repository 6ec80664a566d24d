//! Bringing a bundle into a campaign: what each record would do, and doing it.
//!
//! Nothing here can tell which of two copies is the later, so the one that is here stays unless the user chooses.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Bundle;
use super::kinds::{Reading, damaged, read};
use crate::campaign::differences::{blend, differences, has_fields};
use crate::campaign::{
    Campaign, ChangeEvent, Command, Damaged, Difference, Event, Play, Record, Refusal, Settings, Stored,
};
use crate::named::named;
use crate::narration::{self, Narrated};
use crate::rules::character::Character;
use crate::rules::encounter::Key;

const SETTINGS: &str = "settings:";

named! {
    /// What would become of an arriving record.
    Verdict {
        New = "new", "New";
        Differs = "differs", "Differs from yours";
        Unreadable = "unreadable", "Cannot be read, and will be set aside";
        Same = "same", "Already here";
    }
}

/// One arriving record.
#[derive(Clone)]
pub struct Arrival {
    /// Its key.
    pub key: String,
    /// What it is, in words.
    pub label: String,
    /// What would become of it.
    pub verdict: Verdict,
    /// Where it disagrees with what is here.
    pub differences: Vec<Difference>,
    theirs: Rc<Record>,
    ours: Option<Rc<Record>>,
    /// The key and record of the map that goes with a level's key, so that neither is taken without the other.
    map: Option<(String, Rc<Record>)>,
}

/// The differences on which the arriving copy is to win: each a record's key and a [`Difference::field`].
pub type Taken = BTreeSet<(String, String)>;

impl Arrival {
    /// What to put in [`Taken`] for the whole of it to win.
    pub fn choices(&self) -> impl Iterator<Item = (String, String)> {
        self.differences.iter().map(|difference| (self.key.clone(), difference.field.clone()))
    }

    /// The record to store, if any of it was chosen.
    fn chosen(&self, taken: &Taken) -> Result<Option<Rc<Record>>, Refusal> {
        let count = self.choices().filter(|choice| taken.contains(choice)).count();
        let Some(ours) = self.ours.as_ref().filter(|_| (1..self.differences.len()).contains(&count)) else {
            return Ok((count > 0).then(|| self.theirs.clone()));
        };
        let is_taken = |field: &str| taken.contains(&(self.key.clone(), field.into()));
        let record = Record::new(blend(kind(&self.key), ours, &self.theirs, &is_taken), self.theirs.at);
        match read(&self.key, &record) {
            Some(reading) => Ok((reading.rewrite)(&record)),
            None => Err(format!("Those choices do not make a whole record of {}.", self.label).into()),
        }
    }
}

fn kind(key: &str) -> &str {
    key.split(':').next().unwrap_or_default()
}

/// Whether a record is the key to a map, which makes sense only whole.
fn is_mapped(key: &str, record: &Record) -> bool {
    kind(key) == Key::KIND && record.read::<Key>().is_some_and(|key| !key.dungeon.is_empty())
}

impl Bundle {
    /// What each record would do to a campaign.
    pub fn preview(&self, campaign: &Campaign) -> Vec<Arrival> {
        let aside = campaign.all::<Damaged>();
        let aside: BTreeSet<&String> = aside.iter().map(|damaged| &damaged.0).collect();
        let arrival = |(key, record): (&String, &Rc<Record>)| {
            let (reading, own) = (read(key, record), campaign.records().get(key));
            let label = reading.as_ref().map_or(key, |reading| &reading.label).clone();
            let (key, theirs) = (key.clone(), record.clone());
            let same =
                Arrival { key, label, verdict: Verdict::Same, differences: Vec::new(), theirs, ours: None, map: None };
            match reading {
                _ if own.is_some_and(|own| own.text == record.text) => same,
                None if aside.contains(&record.text) => same,
                None => Arrival { verdict: Verdict::Unreadable, ..same },
                Some(reading) => self.compare(same, &reading, campaign),
            }
        };
        let mut arrivals: Vec<Arrival> = self.records.iter().map(arrival).collect();
        let differing = |arrivals: &[Arrival], key: &str| {
            let place = arrivals.binary_search_by(|arrival| arrival.key.as_str().cmp(key)).ok();
            place.filter(|&place| arrivals[place].verdict == Verdict::Differs)
        };
        for (key, id) in self.records.keys().filter_map(|key| Some((key, key.strip_prefix("map:")?))) {
            if let Some((map, level)) = differing(&arrivals, key).zip(differing(&arrivals, &format!("key:{id}"))) {
                arrivals[level].map = Some((key.clone(), arrivals[map].theirs.clone()));
                arrivals[map].verdict = Verdict::Same;
            }
        }
        arrivals
    }

    fn compare(&self, mut arrival: Arrival, reading: &Reading, campaign: &Campaign) -> Arrival {
        let key = arrival.key.clone();
        let own = campaign.records().get(&key).and_then(|own| Some((read(&key, own)?.label, (reading.rewrite)(own)?)));
        // A campaign that is under way has its own name, rules, clock and fight, even if it has stored none.
        let is_under_way = || campaign.records().keys().any(|key| key != SETTINGS && kind(key) != Damaged::KIND);
        if own.is_none() && !(key.ends_with(':') && is_under_way()) && !self.is_rules_alone() {
            return Arrival { verdict: Verdict::New, ..arrival };
        }
        let (our_label, ours) = own.unzip();
        let settings = campaign.the::<Settings>();
        // A campaign that has only been named keeps its name, and loses nothing by taking the rules.
        if key == SETTINGS && !is_under_way() && !settings.name.is_empty() && settings.options == Default::default() {
            let options = arrival.theirs.read::<Settings>().unwrap_or_default().options;
            let verdict = if options == settings.options { Verdict::Same } else { Verdict::New };
            let theirs = Record::of(Settings { options, ..Settings::clone(&settings) }, arrival.theirs.at);
            return Arrival { verdict, theirs, ..arrival };
        }
        arrival.ours = ours.or_else(|| (key == SETTINGS).then(|| Record::of(Settings::clone(&settings), 0)));
        arrival.theirs = self.as_it_would_stand(&arrival, reading, campaign);
        arrival.differences = match &arrival.ours {
            Some(ours) if ours.text == arrival.theirs.text => Vec::new(),
            Some(ours)
                if has_fields(kind(&key)) && ![ours, &arrival.theirs].iter().any(|each| is_mapped(&key, each)) =>
            {
                differences(kind(&key), ours, &arrival.theirs)
            }
            _ => vec![Difference {
                field: String::new(),
                label: "All of it".into(),
                theirs: if our_label.as_ref() == Some(&arrival.label) {
                    "as it was sent".into()
                } else {
                    arrival.label.clone()
                },
                ours: our_label
                    .map_or("none".into(), |label| if label == arrival.label { "as it is here".into() } else { label }),
            }],
        };
        arrival.verdict = match arrival.differences.is_empty() {
            true => Verdict::Same,
            // House rules are sent in order to be used, and a table that has set none loses nothing by them.
            false if self.is_rules_alone() && settings.options == Default::default() => Verdict::New,
            false => Verdict::Differs,
        };
        arrival
    }

    /// The arriving record with what it was sent without: a campaign's name, or the referee's secrets.
    fn as_it_would_stand(&self, arrival: &Arrival, reading: &Reading, campaign: &Campaign) -> Rc<Record> {
        let theirs = &arrival.theirs;
        if self.is_rules_alone() {
            let options = theirs.read::<Settings>().unwrap_or_default().options;
            return Record::of(Settings { options, ..Settings::clone(&campaign.the()) }, theirs.at);
        }
        let sheets = || Some((theirs.read::<Character>()?, arrival.ours.as_ref()?.read::<Character>()?));
        match sheets().and_then(|(sheet, ours)| self.completed(&sheet, &ours)) {
            Some(sheet) => Record::of(sheet, theirs.at),
            None => (reading.rewrite)(theirs).unwrap_or_else(|| theirs.clone()),
        }
    }

    /// A player's copy with our secrets put back. Nothing marks one, so it is known by holding no secret, and by
    /// either travelling alone or having blanks where ours has secret goods or a loyalty.
    fn completed(&self, sheet: &Character, ours: &Character) -> Option<Character> {
        let whole = sheet.clone().with_secrets_of(ours);
        let has_blanks = whole.items != sheet.items || whole.service != sheet.service;
        (*sheet == sheet.as_known() && (self.records.len() == 1 || has_blanks)).then_some(whole)
    }

    fn is_rules_alone(&self) -> bool {
        let settings = || self.records.get(SETTINGS)?.read::<Settings>();
        self.records.len() == 1 && settings().is_some_and(|settings| settings.name.is_empty())
    }
}

/// Ways to bring a bundle in.
#[derive(Clone)]
pub enum Import {
    /// Add what is new, and change only the fields that were chosen.
    Merge(Bundle, Taken),
    /// Take records from another of the referee's campaigns just as they are, in place of any that are here.
    Move(Bundle),
    /// Make the campaign what the bundle holds. Damaged records are set aside, not lost.
    Restore(Bundle),
    /// Set aside every damaged record, having first mended those that the bundle has a good copy of.
    Mend(Bundle),
    /// Remove everything but the campaign's name and house rules.
    Empty,
}

impl Import {
    /// Adds what is new, and changes nothing that is here.
    pub fn adding(bundle: Bundle) -> Self {
        Self::Merge(bundle, Taken::new())
    }
}

impl Narrated for Import {
    fn narrate(&self, events: &[Event]) -> String {
        narration::changes(events)
    }
}

impl Command for Import {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let event = match self {
            Self::Merge(bundle, taken) => merge(bundle, taken, play)?,
            Self::Move(bundle) => {
                bundle.records.iter().for_each(|(key, record)| store(key, record.clone(), play));
                ChangeEvent::Imported { added: bundle.records.len(), changed: 0, kept: 0 }
            }
            Self::Restore(bundle) => {
                set_damage_aside(play);
                remove_all(play, |key| kind(key) == Damaged::KIND);
                merge(bundle, &Taken::new(), play)?;
                ChangeEvent::Restored { characters: play.of_kind(Character::KIND).count() }
            }
            Self::Mend(bundle) => {
                let mut mended = set_damage_aside(play);
                mended.retain(|key| bundle.has_good_copy(key));
                mended.iter().for_each(|key| play.replace(key.clone(), bundle.records.get(key).cloned()));
                ChangeEvent::Mended { records: mended.len() }
            }
            Self::Empty => {
                remove_all(play, |key| key == SETTINGS);
                ChangeEvent::Emptied
            }
        };
        play.confide(event);
        Ok(())
    }
}

fn merge(bundle: &Bundle, taken: &Taken, play: &mut Play) -> Result<ChangeEvent, Refusal> {
    let (mut added, mut changed, mut kept) = (0, 0, 0);
    for arrival in bundle.preview(play) {
        match arrival.verdict {
            Verdict::Same => {}
            Verdict::Unreadable => {
                play.keep_damaged(&arrival.key, &arrival.theirs.text);
                added += 1;
            }
            Verdict::New => {
                store(&arrival.key, arrival.theirs, play);
                added += 1;
            }
            Verdict::Differs => match arrival.chosen(taken)? {
                Some(record) => {
                    store(&arrival.key, record, play);
                    arrival.map.into_iter().for_each(|(key, map)| store(&key, map, play));
                    changed += 1;
                }
                None => kept += 1,
            },
        }
    }
    play.gather_levels();
    play.check_tables()?;
    Ok(ChangeEvent::Imported { added, changed, kept })
}

fn store(key: &str, record: Rc<Record>, play: &mut Play) {
    if play.records().get(key).is_some_and(|own| damaged(key, own)) {
        play.set_aside(key);
    }
    play.replace(key.into(), Some(record));
}

/// Gives the keys that the damaged records had.
fn set_damage_aside(play: &mut Play) -> Vec<String> {
    let faulty = play.records().iter().filter(|(key, record)| damaged(key, record));
    let keys: Vec<String> = faulty.map(|(key, _)| key.clone()).collect();
    keys.iter().for_each(|key| play.set_aside(key));
    keys
}

fn remove_all(play: &mut Play, is_spared: fn(&str) -> bool) {
    let keys: Vec<String> = play.records().keys().filter(|key| !is_spared(key)).cloned().collect();
    keys.into_iter().for_each(|key| play.replace(key, None));
}

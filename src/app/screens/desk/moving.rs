//! Moving a character to another campaign on this device. Here they retire, once they are safely there.

use ironspike::archive::Occasion;
use ironspike::campaign::{Advance, Listing, On, Stored, campaigns};
use ironspike::exchange::{Bundle, Import};
use ironspike::rules::character::{Character, Fate};

use super::backups::with_vault;
use super::campaigns::changed_other;
use super::snapshots;
use crate::app::browser::LocalShelf;
use crate::app::kit::*;
use crate::app::state::{campaign, refuse, rewind, say, submit, vault};

const UNSAVED: &str = "They stay here. This campaign cannot be saved just now, so they would be in play in both.";

pub fn moving(id: &str) -> View {
    let others = campaigns(&LocalShelf).into_iter().filter(|listing| listing.id != vault().id() && is_in_play(id));
    let line = |listing: Listing| {
        let (label, id) = (format!("Move to {}", listing.title), id.to_string());
        button(&label, tap(move || begin(id.clone(), listing.clone())))
    };
    div!["actions more"; each(others, line)]
}

fn is_in_play(id: &str) -> bool {
    campaign().get::<Character>(id).is_some_and(|character| character.fate == Fate::Alive)
}

fn begin(id: String, to: Listing) {
    match with_vault(&to.id, |there| there.campaign.get::<Character>(&id)) {
        None => finish(&id, &to),
        // They are going back, and take the place of the sheet that they left behind.
        Some(left) if left.fate == Fate::Retired => {
            snapshots::once_copied(&to.id.clone(), Occasion::Import, move || finish(&id, &to));
        }
        Some(twin) => refuse(&format!(
            "{} already has a sheet for {}. Open this link there to compare the two.",
            to.title, twin.name
        )),
    }
}

fn finish(id: &str, to: &Listing) {
    if !is_in_play(id) {
        return;
    }
    if vault().trouble.is_some() {
        return refuse(UNSAVED);
    }
    let bundle = Bundle::of_one(&campaign(), Character::KIND, id);
    let mut there = match changed_other(&to.id, &Import::Move(bundle)) {
        Ok(there) => there,
        Err(fault) => return refuse(&format!("They stay here. {fault}")),
    };
    submit(On::new(id, Advance::Depart { to: to.title.clone() }));
    // Their copy may have taken the last of the room.
    if vault().trouble.is_some() {
        let _ = there.rewind(true);
        rewind(true);
        say(UNSAVED);
        refuse(UNSAVED);
    }
}

//! The campaigns on this device: making, opening, renaming, emptying and deleting them.

use std::rc::Rc;

use ironspike::archive::{Occasion, Snapshot, StoredSteps};
use ironspike::campaign::{Command, Configure, Listing, Settings, Trouble, Vault, campaigns};
use ironspike::exchange::{Bundle, Import};
use leptos::task::spawn_local;

use super::backups::{bundle_of, export_all, export_open, is_exported, with_vault};
use super::{date, snapshots};
use crate::app::browser::{self, IndexedDb, LocalShelf, preference, set_preference};
use crate::app::kit::*;
use crate::app::route::visit;
use crate::app::state::{
    act, app, attempt, campaign, confirm, draft, forget_draft, open_view, redraw, refuse, say, switch_campaign, vault,
};

/// Opens another campaign, unless this one has changes that would be lost by leaving it.
pub fn leave_for(id: &str) -> bool {
    if vault().has_unsaved() && !is_exported(vault().id()) {
        let reason = "This campaign has changes that are not saved. Export it, or make room, before opening another.";
        confirm("Not saved", reason, "Export it", tap(export_open));
        return false;
    }
    switch_campaign(id);
    true
}

/// An id that no campaign has had, even if the clock has gone back.
pub fn new_id() -> String {
    use ironspike::campaign::{PREFIX, Shelf};
    let ids = (attempt().now..).map(|time| format!("c{time}"));
    ids.into_iter().find(|id| LocalShelf.get(&format!("{PREFIX}:{id}")).is_none()).unwrap_or_default()
}

/// Changes a campaign that is not open, or says why it is left as it was.
pub fn change_other(id: &str, command: &dyn Command) -> Result<(), String> {
    changed_other(id, command).map(drop)
}

/// The same, giving the campaign so that the change can be taken back.
pub fn changed_other(id: &str, command: &dyn Command) -> Result<Vault, String> {
    let mut other = Vault::open(Rc::new(LocalShelf), id);
    other.apply(command, &attempt()).map_err(|refusal| refusal.to_string())?;
    other.trouble.map_or(Ok(other), |trouble| Err(why_unsaved(trouble).into()))
}

fn why_unsaved(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::Full => "This browser's storage is full.",
        Trouble::Blocked => "This browser blocks storage.",
        Trouble::Newer => "A newer Ironspike saved that campaign.",
        Trouble::Deleted => "That campaign has been deleted.",
    }
}

pub fn renaming(name: String) -> Configure {
    Configure::Name { name }
}

pub fn list() -> View {
    let (open, mut all) = (vault().id().to_string(), campaigns(&LocalShelf));
    let title = campaign().the::<Settings>().title().to_string();
    match all.iter_mut().find(|listing| listing.id == open) {
        Some(listing) => listing.title = title,
        None => all.push(Listing { id: open.clone(), title }),
    }
    let line = |listing: &Listing| {
        let (id, renamed, deleted) = (listing.id.clone(), listing.clone(), listing.clone());
        let is_open = id == open;
        let go = tap(move || {
            if is_open || leave_for(&id) {
                visit("#/party");
            }
        });
        div!["row";
            Button::around(what(&listing.title, if is_open { "open now" } else { "" }), go).class("plain"),
            quiet("Rename", &listing.title, open_view(move || rename(&renamed))),
            quiet("Delete", &listing.title, tap(move || ask_to_delete(&deleted))),
        ]
    };
    let actions = views![button("New campaign", open_view(create)), button("Export them all", tap(export_all))];
    views![
        section(
            "Campaigns on this device",
            views![
                each(&all, line),
                div!["actions more"; actions],
                hint("To move a character, tap Share on their sheet.")
            ]
        ),
        deleted(&all),
    ]
}

fn create() -> View {
    let name = draft("new campaign", format!("Campaign {}", campaigns(&LocalShelf).len().max(1) + 1));
    let start = name.with(|name| {
        forget_draft("new campaign");
        if leave_for(&new_id()) {
            act(renaming(name.clone()));
            visit("#/party");
        }
    });
    let field = live(move || name_field("Name", &name.get(), name.setter()));
    titled("A new campaign", div!["fields"; field, primary("Start it", start)])
}

fn rename(listing: &Listing) -> View {
    let id = listing.id.clone();
    let set = move |name: String| {
        if vault().id() == id {
            return act(renaming(name));
        }
        change_other(&id, &renaming(name)).map_or_else(|fault| refuse(&fault), |()| redraw());
    };
    let field = name_field("Name", &listing.title, Rc::new(set));
    titled("Rename the campaign", div!["fields"; field, primary("Done", tap(|| app().panel.close()))])
}

pub fn ask_to_empty() {
    let (id, bundle) = (vault().id().to_string(), Bundle::of(&campaign()));
    let reason = format!(
        "It has {}. Everything but its name and house rules will go. {}",
        bundle.summary(),
        snapshots::promise("A snapshot is taken first.")
    );
    let empty = tap(move || snapshots::once_copied(&id, Occasion::Empty, || act(Import::Empty)));
    confirm(&format!("Empty {}?", bundle.title()), &reason, "Empty it", empty);
}

fn ask_to_delete(listing: &Listing) {
    let reason = format!(
        "It has {}. {}",
        bundle_of(&listing.id).summary(),
        snapshots::promise("A snapshot is taken first, and waits under “Deleted campaigns”.")
    );
    let doomed = listing.clone();
    let go_ahead = tap(move || {
        let listing = doomed.clone();
        snapshots::once_copied(&doomed.id, Occasion::Delete, move || delete(&listing));
    });
    confirm(&format!("Delete {}?", listing.title), &reason, "Delete it", go_ahead);
}

fn delete(Listing { id, title }: &Listing) {
    if let Err(trouble) = with_vault(id, Vault::delete) {
        return refuse(why_unsaved(trouble));
    }
    if vault().id() == id {
        switch_campaign(&living_id());
    } else if [id.as_str(), ""].contains(&preference("campaign").as_str()) {
        set_preference("campaign", vault().id());
    }
    let id = id.clone();
    spawn_local(async move { _ = StoredSteps::erase(&IndexedDb, &id).await });
    say(&format!("{title} is deleted."));
    redraw();
}

/// Where to go from a deleted campaign.
fn living_id() -> String {
    campaigns(&LocalShelf).pop().map_or_else(new_id, |listing| listing.id)
}

/// Moves on if another tab has deleted the open campaign. What this tab never saved waits to be exported first.
pub fn leave_if_deleted() {
    let id = vault().id().to_string();
    if !vault().is_deleted() || vault().has_unsaved() && !is_exported(&id) {
        return;
    }
    // Nothing that was meant for the deleted campaign may land in the next.
    visit("#/party");
    app().panel.close();
    app().question.close();
    // The tab that deleted it may have gone to a new campaign, which is not yet stored.
    let last = Some(preference("campaign")).filter(|last| !last.is_empty() && !with_vault(last, Vault::is_deleted));
    switch_campaign(&last.unwrap_or_else(living_id));
    app().notice.set(format!(
        "Another tab has deleted this campaign, so {} is open instead. Deleted campaigns are under Rules, “Backup and campaigns”.",
        campaign().the::<Settings>().title()
    ));
}

/// The campaigns of which only snapshots are left.
fn deleted(living: &[Listing]) -> View {
    let known = snapshots::known();
    let mut newest: Vec<&Snapshot> =
        known.iter().filter(|snapshot| living.iter().all(|listing| listing.id != snapshot.campaign)).collect();
    newest.dedup_by_key(|snapshot| &snapshot.campaign);
    let line = |snapshot: &&Snapshot| {
        let (id, doomed) = (snapshot.campaign.clone(), Snapshot::clone(snapshot));
        let bring_back = snapshots::unpacking(snapshot, move |bundle| {
            if leave_for(&id) {
                vault().undelete();
                snapshots::restore(bundle);
            }
        });
        div!["row stacked";
            what(&snapshot.title, &format!("{} · {}", date(snapshot.at), snapshot.summary)),
            quiet("Bring back", &snapshot.title, bring_back),
            quiet("Erase", &snapshot.title, tap(move || ask_to_erase(&doomed))),
        ]
    };
    (!newest.is_empty()).then(|| section("Deleted campaigns", each(&newest, line))).view()
}

fn ask_to_erase(snapshot: &Snapshot) {
    let id = snapshot.campaign.clone();
    let erase = tap(move || {
        let id = id.clone();
        spawn_local(browser::while_busy(async move {
            if snapshots::store().erase(&id).await.is_err() {
                refuse("This browser would not erase it.");
            }
            snapshots::refresh().await;
        }));
    });
    let reason = "Its snapshots are the last of it on this device. Nothing can bring it back afterwards.";
    confirm(&format!("Erase {} for good?", snapshot.title), reason, "Erase it", erase);
}

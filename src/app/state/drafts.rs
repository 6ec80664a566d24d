//! What has been typed or chosen and not yet used. It outlasts its screen and a reload.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use ironspike::campaign::Shelf;
use leptos::prelude::ImmediateEffect;
use send_wrapper::SendWrapper;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::app;
use crate::app::browser::{LocalShelf, TabShelf};
use crate::app::kit::State;

/// A longer draft, such as a pasted book, is kept only by its tab, where it takes no room from the campaign.
const MOST_ON_DEVICE: usize = 50_000;

thread_local! {
    /// This page's own drafts, which need no storage and which another tab does not change.
    static TYPED: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) };
}

/// A form's state, as it was last left under this name in this campaign, or else `fresh`.
pub fn draft<T: Serialize + DeserializeOwned + Clone + 'static>(name: &str, fresh: T) -> State<T> {
    let (key, untouched) = (key(name), serde_json::to_string(&fresh).unwrap_or_default());
    let state = State::new(stored(&key).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or(fresh));
    on_change(state, move |value| store(&key, serde_json::to_string(value).ok().filter(|text| *text != untouched)));
    state
}

/// Follows a state at once, because the same tap may go on to leave its screen, or to use it and forget it.
pub fn on_change<T: Clone + 'static>(state: State<T>, changed: impl Fn(&T) + 'static) {
    let is_first = Cell::new(true);
    follow(Box::new(move || {
        let value = state.get();
        if !is_first.replace(false) {
            changed(&value);
        }
    }));
}

#[expect(clippy::redundant_closure, reason = "the closure holds the wrapper, which is what makes it Send")]
fn follow(effect: Box<dyn Fn()>) {
    let effect = SendWrapper::new(effect);
    ImmediateEffect::new_scoped(move || effect());
}

/// Keeps a draft that nobody has changed, because it could not be made again.
pub fn keep_draft(name: &str, value: &impl Serialize) {
    store(&key(name), serde_json::to_string(value).ok());
}

/// Drops a draft that has been used or cancelled.
pub fn forget_draft(name: &str) {
    store(&key(name), None);
}

fn key(name: &str) -> String {
    format!("{}/draft/{name}", app().vault.borrow().root)
}

fn stored(key: &str) -> Option<String> {
    TYPED.with_borrow(|typed| typed.get(key).cloned()).or_else(|| TabShelf.get(key)).or_else(|| LocalShelf.get(key))
}

fn store(key: &str, text: Option<String>) {
    TabShelf.remove(key);
    LocalShelf.remove(key);
    let Some(text) = text else { return TYPED.with_borrow_mut(|typed| drop(typed.remove(key))) };
    // The tab's copy is read first, because any other tab may change or use up the device's.
    let _ = TabShelf.set(key, &text);
    if text.len() <= MOST_ON_DEVICE {
        let _ = LocalShelf.set(key, &text);
    }
    TYPED.with_borrow_mut(|typed| typed.insert(key.into(), text));
}

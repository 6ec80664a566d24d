//! Keeping the screen awake. The lock is lost whenever the page is hidden, and WebKit grants none before a tap.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsValue;

use super::device::{navigator, settled};
use super::{call, listen, preference, property, set_preference};

thread_local! {
    static LOCK: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
    static IS_REFUSED: Cell<bool> = const { Cell::new(false) };
}

pub fn is_wanted() -> bool {
    preference("awake") == "on"
}

/// Whether this browser has no lock, or would not give one even for a tap.
pub fn is_refused() -> bool {
    IS_REFUSED.get() || property(&navigator(), "wakeLock").is_undefined()
}

/// Takes effect with the tap that chose it.
pub fn set_wanted(wanted: bool) {
    set_preference("awake", if wanted { "on" } else { "" });
    let _ = call(&LOCK.take(), "release", &[]);
}

/// Asks for the lock whenever it is wanted and may be had. `changed` is called when [`is_refused`] changes.
pub fn hold(changed: fn()) {
    request(false, changed);
    listen("visibilitychange", Box::new(move |_| request(false, changed)));
    listen("click", Box::new(move |_| request(true, changed)));
}

fn request(is_tap: bool, changed: fn()) {
    if !is_wanted() || LOCK.with_borrow(|lock| property(lock, "released") == false) {
        return;
    }
    let asked = call(&property(&navigator(), "wakeLock"), "request", &[&"screen".into()]);
    leptos::task::spawn_local(async move {
        let lock = settled(asked).await;
        if (is_tap || lock.is_ok()) && IS_REFUSED.replace(lock.is_err()) != lock.is_err() {
            changed();
        }
        let _ = call(&LOCK.replace(lock.unwrap_or_default()), "release", &[]);
    });
}

//! What the device can do: install, keep storage and stay awake.

use std::cell::RefCell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::{call, preference, property};

pub(super) fn navigator() -> JsValue {
    property(&window(), "navigator")
}

pub(super) async fn settled(promise: Result<JsValue, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(js_sys::Promise::from(promise?)).await
}

/// Whether this is an iPad or iPhone's Home Screen app.
pub fn is_on_home_screen() -> bool {
    property(&navigator(), "standalone").as_bool() == Some(true)
}

/// Whether this is Safari on an iPad or iPhone, which erases a site after seven days' use without a visit.
pub fn risks_erasure() -> bool {
    let touches = property(&navigator(), "maxTouchPoints").as_f64().unwrap_or(0.0);
    property(&navigator(), "standalone").as_bool() == Some(false) && touches > 0.0
}

/// Asks the browser to keep our storage, and gives its answer.
pub async fn persist() -> bool {
    settled(call(&property(&navigator(), "storage"), "persist", &[])).await.is_ok_and(|granted| granted.is_truthy())
}

thread_local! {
    static WAKE_LOCK: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

/// Holds the screen awake or lets it sleep, as the preference says. The lock is lost whenever the page is hidden.
pub fn keep_awake() {
    let _ = call(&WAKE_LOCK.take(), "release", &[]);
    if preference("awake") == "on" {
        leptos::task::spawn_local(async {
            let lock = settled(call(&property(&navigator(), "wakeLock"), "request", &[&"screen".into()])).await;
            WAKE_LOCK.set(lock.unwrap_or_default());
        });
    }
}

//! What the device can do: install, and keep storage.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::{call, property};

pub(super) fn navigator() -> JsValue {
    property(&window(), "navigator")
}

pub(super) async fn settled(promise: Result<JsValue, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(js_sys::Promise::from(promise?)).await
}

/// Whether this is an iPad or iPhone's Home Screen app, or one in a Mac's Dock.
pub fn is_on_home_screen() -> bool {
    property(&navigator(), "standalone").as_bool() == Some(true)
}

/// Where Safari is running. It erases a site after seven days' use without a visit, unless the site is installed.
#[derive(Clone, Copy, PartialEq)]
pub enum Safari {
    /// An iPad or iPhone.
    Touch,
    Mac,
}

/// The Safari that may erase the app's storage, if this is one.
pub fn risk_of_erasure() -> Option<Safari> {
    let fact = |name| property(&navigator(), name);
    if is_on_home_screen() {
        None
    } else if fact("standalone") == false && fact("maxTouchPoints").is_truthy() {
        Some(Safari::Touch)
    } else {
        (fact("vendor") == "Apple Computer, Inc." && fact("platform") == "MacIntel").then_some(Safari::Mac)
    }
}

/// Asks the browser to keep our storage, and gives its answer.
pub async fn persist() -> bool {
    settled(call(&property(&navigator(), "storage"), "persist", &[])).await.is_ok_and(|granted| granted.is_truthy())
}

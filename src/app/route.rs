//! Routes. They live in the address's fragment, because GitHub Pages has no fallback for other paths.

use leptos::prelude::window;
use web_sys::Event;

/// The event by which [`visit`] tells the app at once.
pub const VISIT: &str = "ironspike-visit";

/// `#/monsters/troll?q=tro` is the path `monsters`, `troll` and the query `tro`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    path: Vec<String>,
    pub query: String,
}

impl Route {
    /// The route in the address bar.
    pub fn current() -> Self {
        let decoded = |text: &str| js_sys::decode_uri_component(text).map_or(text.into(), String::from);
        let hash = window().location().hash().unwrap_or_default();
        let (path, query) = hash.split_once('?').unwrap_or((&hash, ""));
        Self {
            path: path.split('/').skip(1).map(decoded).collect(),
            query: query
                .split('&')
                .find_map(|pair| pair.strip_prefix("q="))
                .map_or(String::new(), |text| decoded(&text.replace('+', " "))),
        }
    }

    /// One step of the path, or nothing.
    pub fn step(&self, index: usize) -> &str {
        self.path.get(index).map_or("", String::as_str)
    }
}

/// The address of a page, with its last step made safe.
pub fn href(page: &str, step: &str) -> String {
    format!("#/{page}/{}", String::from(js_sys::encode_uri_component(step)))
}

/// Goes to an address now, without waiting for the browser's event.
pub fn visit(href: &str) {
    let _ = window().location().set_hash(href);
    let _ = Event::new(VISIT).map(|event| window().dispatch_event(&event));
}

/// Puts a search in the address without adding to the history.
pub fn put_search(page: &str, query: &str) {
    let query = if query.is_empty() {
        String::new()
    } else {
        format!("?q={}", String::from(js_sys::encode_uri_component(query)))
    };
    let _ = window().history().map(|history| {
        history.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(&format!("#/{page}{query}")))
    });
}

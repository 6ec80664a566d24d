//! localStorage and sessionStorage, which may be full or blocked.

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use ironspike::campaign::{PREFIX, Shelf, Trouble};
use leptos::prelude::window;
use web_sys::Storage;

/// One of the browser's stores, as a shelf.
#[derive(Clone, Copy)]
pub enum WebShelf {
    /// The device's, which holds the campaigns.
    LocalShelf,
    /// This tab's, which outlives a reload and nothing more.
    TabShelf,
}

pub use WebShelf::{LocalShelf, TabShelf};

impl WebShelf {
    /// gloo-storage throws when storage is blocked, so the browser is asked first.
    fn storage(self) -> Option<Storage> {
        match self {
            LocalShelf => window().local_storage().ok()?.map(|_| LocalStorage::raw()),
            TabShelf => window().session_storage().ok()?.map(|_| SessionStorage::raw()),
        }
    }

    pub fn is_blocked(self) -> bool {
        self.storage().is_none()
    }
}

impl Shelf for WebShelf {
    fn get(&self, key: &str) -> Option<String> {
        self.storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Trouble> {
        // Safari and Firefox have no class for this error, only its name.
        let full = |error| super::property(&error, "name").as_string().is_some_and(|name| name == "QuotaExceededError");
        self.storage()
            .ok_or(Trouble::Blocked)?
            .set_item(key, value)
            .map_err(|error| if full(error) { Trouble::Full } else { Trouble::Blocked })
    }

    fn remove(&self, key: &str) {
        let _ = self.storage().map(|storage| storage.remove_item(key));
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        // One string crosses into wasm far faster than thousands do.
        let keys =
            self.storage().map(|storage| String::from(js_sys::Object::keys(&storage).join("\n"))).unwrap_or_default();
        keys.split('\n').filter(|key| key.starts_with(prefix)).map(String::from).collect()
    }
}

/// Something that belongs to this device and not to a campaign, such as the theme. It is empty if never set.
pub fn preference(name: &str) -> String {
    LocalShelf.get(&format!("{PREFIX}/{name}")).unwrap_or_default()
}

pub fn set_preference(name: &str, value: &str) {
    // A preference that cannot be stored is not worth a warning of its own: the campaign's is already showing.
    let _ = LocalShelf.set(&format!("{PREFIX}/{name}"), value);
}

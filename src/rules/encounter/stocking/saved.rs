//! The form in which a key is saved, where a room does not repeat the key's request and site.

use serde::{Deserialize, Serialize};

use super::{Key, Room};
use crate::named::is_default;
use crate::rules::encounter::{Encounter, Request, Site};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedKey {
    id: String,
    name: String,
    request: Request,
    rooms: Vec<SavedRoom>,
}

#[derive(Serialize, Deserialize)]
struct SavedRoom {
    text: String,
    /// Contents that were rolled for the key's request, without it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stocked: Option<Encounter>,
    /// Any other contents, whole.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    contents: Option<Encounter>,
    #[serde(default, skip_serializing_if = "is_default")]
    typed: bool,
}

impl From<Key> for SavedKey {
    fn from(Key { id, name, request, rooms }: Key) -> Self {
        let saved = |Room { text, contents, typed }| match contents {
            Some(met) if met.request == request && met.site == request.site => {
                let stocked = Some(Encounter { request: Request::default(), site: Site::default(), ..met });
                SavedRoom { text, stocked, contents: None, typed }
            }
            contents => SavedRoom { text, stocked: None, contents, typed },
        };
        Self { rooms: rooms.into_iter().map(saved).collect(), id, name, request }
    }
}

impl From<SavedKey> for Key {
    fn from(SavedKey { id, name, request, rooms }: SavedKey) -> Self {
        let room = |SavedRoom { text, stocked, contents, typed }| {
            let stocked = stocked.map(|met| Encounter { request: request.clone(), site: request.site, ..met });
            Room { text, contents: stocked.or(contents), typed }
        };
        Self { rooms: rooms.into_iter().map(room).collect(), id, name, request }
    }
}

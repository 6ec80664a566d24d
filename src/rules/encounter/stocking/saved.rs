//! The form in which a key is saved, where a room does not repeat the key's request and site.

use serde::{Deserialize, Serialize};

use super::{Key, Room};
use crate::named::is_default;
use crate::packed::{pack, unpack};
use crate::rules::dungeon::Setting;
use crate::rules::encounter::{Encounter, Request, Site};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedKey {
    id: String,
    name: String,
    request: Request,
    rooms: Vec<SavedRoom>,
    #[serde(default, skip_serializing_if = "is_default")]
    dungeon: String,
    /// The rooms of a mapped level, whose prose would otherwise fill a browser's storage.
    #[serde(default, skip_serializing_if = "is_default")]
    packed: String,
    /// The ids of the encounters in those, so that one can be looked for without unpacking.
    #[serde(default, skip_serializing_if = "is_default")]
    met: Vec<String>,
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
    #[serde(default, skip_serializing_if = "is_default")]
    setting: Setting,
}

impl From<Key> for SavedKey {
    fn from(Key { id, name, request, rooms, dungeon }: Key) -> Self {
        let ids = rooms.iter().filter_map(|room| Some(room.contents.as_ref()?.id.clone()));
        let met = ids.filter(|id| !id.is_empty() && !dungeon.is_empty()).collect();
        let saved = |Room { text, contents, typed, setting }| match contents {
            Some(met) if met.request == request && met.site == request.site => {
                let stocked = Some(Encounter { request: Request::default(), site: Site::default(), ..met });
                SavedRoom { text, stocked, contents: None, typed, setting }
            }
            contents => SavedRoom { text, stocked: None, contents, typed, setting },
        };
        let (mut rooms, mut packed): (Vec<_>, _) = (rooms.into_iter().map(saved).collect(), String::new());
        if !dungeon.is_empty() {
            packed = pack(&serde_json::to_vec(&std::mem::take(&mut rooms)).unwrap_or_default());
        }
        Self { rooms, id, name, request, dungeon, packed, met }
    }
}

impl TryFrom<SavedKey> for Key {
    type Error = &'static str;

    fn try_from(SavedKey { id, name, request, mut rooms, dungeon, packed, .. }: SavedKey) -> Result<Self, Self::Error> {
        if !packed.is_empty() {
            let text = String::from_utf8(unpack(&packed)?).ok();
            rooms = text.and_then(|text| serde_json::from_str(&text).ok()).ok_or("its rooms cannot be read")?;
        }
        let room = |SavedRoom { text, stocked, contents, typed, setting }| {
            let stocked = stocked.map(|met| Encounter { request: request.clone(), site: request.site, ..met });
            Room { text, contents: stocked.or(contents), typed, setting }
        };
        Ok(Self { rooms: rooms.into_iter().map(room).collect(), id, name, request, dungeon })
    }
}

//! A mapped room in words.

use ironspike::narration::rooms::{self, Guide};
use ironspike::rules::encounter::Key;

use crate::app::kit::*;
use crate::app::screens::encounter::{contents, treasure};

/// What is read aloud, and under it what only the referee knows.
pub fn words(guide: &Guide, key: &Key, place: usize, is_brief: bool) -> View {
    let (room, secrets) = (&key.rooms[place], guide.secrets(place));
    let tenants =
        room.contents.as_ref().map(|met| if is_brief { para(&format!("{}.", met.title)) } else { contents(met) });
    let chest = room.setting.chest.as_ref().map(|chest| {
        views![para(&format!("{}.", rooms::chest(chest, key.request.site.depth()))), treasure(&chest.hoard)]
    });
    let has_secrets = !secrets.is_empty() || tenants.is_some() || chest.is_some();
    views![
        leaf("P", "aloud", &room.setting.aloud),
        hint(&rooms::past(room)),
        has_secrets.then(
            || div!["secret"; node("P", "notes", vec![strong("Referee only. "), secrets.view()]), tenants, chest]
        ),
    ]
}

//! The Party tab. The list is in the first file; the rest comes through [`draw_sheet`] and [`draw`].

mod creation;
mod dice;
mod downtime;
mod editor;
mod enchantments;
mod experience;
mod explain;
mod followers;
mod goods;
mod list;
mod print;
mod sheet;
mod spells;
mod using;

use std::rc::Rc;

use ironspike::rules::character::Character;

use crate::app::kit::*;
use crate::app::panel::{Detail, Panel};
use crate::app::state::{app, campaign, panel_view};

pub use goods::{Finding, item_form};

pub fn first_screen() -> View {
    let shown = || Some(app().route.get().step(1).to_string()).filter(|id| character(id).is_some());
    keyed(
        move || shown().unwrap_or_default(),
        |id| {
            if !id.is_empty() {
                return panel_view(Panel::Character(id.into()));
            }
            let pages = Pages::new(12);
            let is_missing = || !app().route.get().step(1).is_empty();
            live(move || {
                views![is_missing().then(|| hint("That character is not in this campaign.")), list::party(pages)]
            })
        },
    )
}

fn character(id: &str) -> Option<Rc<Character>> {
    campaign().get(id)
}

/// A dialog about one character, which follows them as they change.
fn about(id: &str, draw: impl Fn(&Character) -> View + 'static) -> View {
    following(id.into(), Box::new(draw))
}

fn following(id: String, draw: Box<dyn Fn(&Character) -> View>) -> View {
    live(move || {
        character(&id)
            .map_or_else(|| titled("Gone", hint("That character is no longer here.")), |character| draw(&character))
    })
}

pub fn draw_sheet(panel: &Panel) -> View {
    if let Panel::Character(id) = panel { sheet::sheet(id) } else { nothing() }
}

pub fn draw(panel: &Panel) -> View {
    match panel {
        Panel::Dice => dice::tray(),
        Panel::Recruit => creation::recruit(),
        Panel::Sheet(id, detail) => match *detail {
            Detail::Edit => about(id, editor::editor),
            Detail::Score(score) => about(id, move |character| explain::score(character, score)),
            Detail::Stat(stat) => explain::stat(id, stat),
            Detail::Saves => about(id, explain::saves_and_skills),
            Detail::Load => about(id, explain::load),
            Detail::PickPockets => explain::pick_pockets(id),
            Detail::Experience => experience::experience(id),
            Detail::Item(uid) => goods::item(id, uid),
            Detail::Gain => goods::gain(id),
            Detail::Spells => spells::book(id),
            Detail::Lasting => about(id, spells::lasting),
            Detail::Cast(place) => about(id, move |character| spells::cast(character, place)),
            Detail::LayHands => about(id, spells::lay_hands),
            Detail::Followers => followers::followers(id),
            Detail::Downtime => downtime::downtime(id),
            Detail::Stronghold => about(id, downtime::stronghold),
        },
        _ if app().route.get().step(0) == "new" => creation::guided(),
        _ => keyed(|| app().route.get().step(1).into(), print::pages),
    }
}

//! Keyboard shortcuts.

use ironspike::dice::Roll;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::app::browser::{self, find};
use crate::app::panel::Panel;
use crate::app::route::visit;
use crate::app::state::{act, rewind, show};

pub fn listen() {
    browser::listen(
        "keydown",
        Box::new(|event| {
            let event: KeyboardEvent = event.unchecked_into();
            if find(":is(input, textarea, select):focus").is_some() || event.alt_key() || event.repeat() {
                return;
            }
            let (command, in_dialog) = (event.ctrl_key() || event.meta_key(), find("dialog[open]").is_some());
            match (command, event.key().to_ascii_lowercase().as_str()) {
                (true, "z") => rewind(!event.shift_key()),
                (true, "y") => rewind(false),
                (false, "/") if !in_dialog => {
                    if find("main .search").is_none() {
                        visit("#/rules");
                    }
                    focus_soon("main .search");
                }
                (false, "d") if !in_dialog => {
                    show(Panel::Dice);
                    focus_soon("dialog input");
                }
                (false, "r") if !in_dialog => match find("main .header .primary") {
                    Some(main_action) => main_action.click(),
                    None => act(Roll::of(1, 20)),
                },
                _ => return,
            }
            event.prevent_default();
        }),
    );
}

fn focus_soon(selector: &'static str) {
    browser::later(0, Box::new(move || drop(find(selector).map(|field| field.focus()))));
}

//! Keyboard shortcuts.

use ironspike::dice::Roll;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::keypad;
use crate::app::browser::{self, find, property};
use crate::app::panel::Panel;
use crate::app::state::{act, rewind, show};

pub fn listen() {
    browser::listen(
        "keydown",
        Box::new(|event| {
            let event: KeyboardEvent = event.unchecked_into();
            let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
            if is_plain && (keypad::press(&event.key(), event.repeat()) || enters_again(&event)) {
                return event.prevent_default();
            }
            if find(":is(input, textarea, select):focus").is_some() || event.alt_key() || event.repeat() {
                return;
            }
            let (command, in_dialog) = (event.ctrl_key() || event.meta_key(), find("dialog[open]").is_some());
            match (command, event.key().to_ascii_lowercase().as_str()) {
                (true, "z") => rewind(!event.shift_key()),
                (true, "y") => rewind(false),
                (false, "/") if !in_dialog => match find("main .search") {
                    Some(own_box) => drop(own_box.focus()),
                    None => show(Panel::Search),
                },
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

/// A browser reports Enter only in a field that has changed, but one that rolls dice means it every time.
fn enters_again(event: &KeyboardEvent) -> bool {
    let Some(field) = find(".rolling input:focus").filter(|_| event.key() == "Enter") else { return false };
    let text = property(&field, "value");
    let is_unchanged = text.is_truthy() && text == property(&field, "entered");
    if is_unchanged && !event.repeat() {
        let _ = Event::new("change").map(|change| field.dispatch_event(&change));
    }
    is_unchanged
}

pub fn focus_soon(selector: &'static str) {
    browser::later(0, Box::new(move || drop(find(selector).map(|field| field.focus()))));
}

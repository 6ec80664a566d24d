//! Buttons and links.

use std::rc::Rc;

use leptos::prelude::*;

use super::{Piece, Setter, View, each, span, what};
use crate::app::browser;
use crate::app::route::visit;

/// What a button does.
pub type Tap = Rc<dyn Fn()>;

pub fn tap(action: impl Fn() + 'static) -> Tap {
    Rc::new(action)
}

pub struct Button {
    content: View,
    class: &'static str,
    name: Option<String>,
    pressed: Option<bool>,
    disabled: bool,
    tap: Tap,
}

impl Button {
    pub fn new(label: &str, tap: Tap) -> Self {
        Self::around(label.view(), tap)
    }

    pub fn around(content: View, tap: Tap) -> Self {
        Self { content, class: "button", name: None, pressed: None, disabled: false, tap }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// The name that a screen reader says, where the label alone would not tell it from its neighbours.
    pub fn named(self, name: &str) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn disabled(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }
}

impl Piece for Button {
    fn view(self) -> View {
        let Self { content, class, name, pressed, disabled, tap } = self;
        let pressed = pressed.map(|pressed| if pressed { "true" } else { "false" });
        let click = move |_| {
            // A main action never goes ahead on the old value of a field that was mistyped.
            if browser::commit_typing(class.ends_with("primary")) {
                tap();
            }
        };
        view! {
            <button type="button" class=class aria-label=name aria-pressed=pressed disabled=disabled on:click=click>
                {content}
            </button>
        }
        .into_any()
    }
}

pub fn button(label: &str, tap: Tap) -> View {
    Button::new(label, tap).view()
}

/// A button that means it each time, however quickly it is tapped.
pub fn repeating(label: &str, tap: Tap) -> Button {
    Button::new(label, tap).class("repeats button")
}

/// The screen's main action.
pub fn primary(label: &str, tap: Tap) -> View {
    Button::new(label, tap).class("button primary").view()
}

/// A word with a dotted line under it, for an action within a line. `about` completes its name.
pub fn quiet(label: &str, about: &str, tap: Tap) -> View {
    Button::new(label, tap).class("quiet").named(format!("{label} {about}").trim()).view()
}

/// One of a few choices, side by side.
pub fn segments(choices: &[&str], chosen: usize, set: Setter<usize>) -> View {
    let segment = |(index, label): (usize, &&str)| {
        let set = set.clone();
        Button::new(label, tap(move || set(index))).pressed(index == chosen).view()
    };
    div!["segments"; each(choices.iter().enumerate(), segment)]
}

/// A line that switches something on or off.
pub fn toggle(label: &str, note: &str, on: bool, set: Setter<bool>) -> View {
    Button::around(views![what(label, note), span("switch", "")], tap(move || set(!on)))
        .class("row stacked")
        .pressed(on)
        .view()
}

/// A link within the app.
pub fn anchor(class: &'static str, href: &str, current: bool, content: View) -> View {
    let (href, to) = (href.to_string(), href.to_string());
    // Left to the browser, the new screen would be drawn a task later, and often a frame later.
    let click = move |event: web_sys::MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            browser::commit_typing(false);
            visit(&to);
        }
    };
    view! { <a class=class href=href aria-current=current.then_some("page") on:click=click>{content}</a> }.into_any()
}

/// A link that looks like a button.
pub fn link(label: &str, href: &str) -> View {
    anchor("button", href, false, label.view())
}

/// A line that leads somewhere.
pub fn link_row(title: &str, note: &str, end: &str, href: &str) -> View {
    anchor("row", href, false, views![what(title, note), span("end", end)])
}

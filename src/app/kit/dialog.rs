//! Modal dialogs.

use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::{Button, Piece, State, View, leaf, live, nothing, tap};
use crate::app::browser::commit_typing;

/// A layer of dialog, and whatever it is showing.
#[derive(Clone, Copy)]
pub struct Dialog {
    id: &'static str,
    content: State<Option<Rc<dyn Fn() -> View>>>,
}

impl Dialog {
    pub fn new(id: &'static str) -> Self {
        Self { id, content: State::new(None) }
    }

    fn element(self) -> Option<HtmlDialogElement> {
        document().get_element_by_id(self.id).map(JsCast::unchecked_into)
    }

    pub fn show(self, content: Rc<dyn Fn() -> View>) {
        self.content.set(Some(content));
        let _ = self.element().filter(|element| !element.open()).map(|element| element.show_modal());
    }

    pub fn close(self) {
        commit_typing(false);
        self.element().iter().for_each(HtmlDialogElement::close);
    }

    /// The layer itself, with a footer that is made afresh for whatever it shows.
    pub fn view(self, footer: fn() -> View) -> View {
        let footer = live(move || self.content.get().is_some().then(footer).view());
        let content = live(move || (*self.content.get()).as_ref().map_or_else(nothing, |content| content()));
        let close = Button::new("×", tap(move || self.close())).class("close").named("Close").view();
        // The event comes late, by when the dialog may have been opened again for something else.
        let closed = move |_: web_sys::Event| {
            if self.element().is_some_and(|element| !element.open()) {
                self.content.set(None);
            }
        };
        let outside = move |event: web_sys::MouseEvent| {
            if event.target() == event.current_target() {
                self.close();
            }
        };
        view! {
            <dialog id=self.id aria-label="Details" on:close=closed on:click=outside>
                <div class="sheet">{close}{content}</div>
                {footer}
            </dialog>
        }
        .into_any()
    }
}

/// A dialog's title over its content.
pub fn titled(title: &str, content: View) -> View {
    views![leaf("H2", "dialog-title", title), content]
}

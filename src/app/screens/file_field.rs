//! Picking a file.

use std::rc::Rc;

use leptos::prelude::{ClassAttribute, ElementChild, IntoAny, OnAttribute, event_target, view};

use crate::app::browser::files;
use crate::app::kit::*;
use crate::app::state::refuse;

/// A button that picks a file and gives its text. No extension is asked for, because iOS would then offer no files.
pub fn file_field(label: &str, read: Setter<String>) -> View {
    let label = label.to_string();
    let picked = move |event: web_sys::Event| {
        let read = Rc::clone(&read);
        files::read(&event_target(&event), Box::new(move |text| text.map_or_else(|fault| refuse(&fault), &*read)));
    };
    view! { <label class="button file">{label}<input type="file" on:change=picked /></label> }.into_any()
}

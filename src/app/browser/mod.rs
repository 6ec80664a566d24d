//! Everything that touches the browser, other than drawing.

mod database;
pub mod device;
pub mod files;
pub mod printing;
mod storage;
pub mod wake_lock;

use std::cell::Cell;

pub use database::IndexedDb;
use js_sys::{Array, Function, Reflect};
use leptos::prelude::{document, window};
pub use storage::{LocalShelf, TabShelf, preference, set_preference};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement};

/// A property of a JavaScript object, or `undefined`.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn set_property(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}

/// Calls a method that not every browser has. If it is missing or throws, that is the error.
pub fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Result<JsValue, JsValue> {
    property(object, method).dyn_into::<Function>()?.apply(object, &arguments.iter().collect::<Array>())
}

/// Listens on the window for as long as the app runs.
pub fn listen(event: &str, listener: Box<dyn Fn(Event)>) {
    let _ = window().add_event_listener_with_callback(event, Closure::wrap(listener).into_js_value().unchecked_ref());
}

/// Does something after so many milliseconds.
pub fn later(milliseconds: i32, action: Box<dyn FnOnce()>) {
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
        Closure::once_into_js(action).unchecked_ref(),
        milliseconds,
    );
}

/// Does something once the browser has painted what has been drawn so far.
pub fn after_paint(action: Box<dyn FnOnce()>) {
    // A hidden page paints nothing, and so would never get there.
    if document().hidden() {
        return later(0, action);
    }
    let frame: Box<dyn FnOnce()> = Box::new(|| later(0, action));
    let _ = window().request_animation_frame(Closure::once_into_js(frame).unchecked_ref());
}

/// Marks the screen as busy while it waits on work that will change it.
pub async fn while_busy(work: impl Future<Output = ()>) {
    count_busy(1);
    work.await;
    count_busy(-1);
}

/// Lets the browser answer whatever is waiting.
pub async fn pause() {
    let mut resume_soon = |resume: Function, _| later(0, Box::new(move || drop(resume.call0(&JsValue::NULL))));
    let _ = wasm_bindgen_futures::JsFuture::from(js_sys::Promise::new(&mut resume_soon)).await;
}

fn count_busy(change: i32) {
    thread_local!(static WAITING: Cell<i32> = const { Cell::new(0) });
    WAITING.set(WAITING.get() + change);
    let _ = find("main").map(|main| main.set_attribute("aria-busy", if WAITING.get() > 0 { "true" } else { "false" }));
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Sets an attribute of the page's root element.
pub fn mark_page(name: &str, value: &str) {
    let _ = document().document_element().map(|root| root.set_attribute(name, value));
}

/// Enters whatever is being typed, which Safari does not do when a button is tapped. If `strict`, a field that is
/// mistyped gets the focus and this gives false.
pub fn commit_typing(strict: bool) -> bool {
    let _ = find("input:focus:not(.search), textarea:focus").map(|field| field.blur());
    let mistyped =
        find(if find("dialog[open]").is_some() { "dialog [aria-invalid=true]" } else { "main [aria-invalid=true]" });
    mistyped.filter(|_| strict).map(|field| field.focus()).is_none()
}

/// Puts the focus on the screen's title if the control that had it is about to go.
pub fn catch_focus() {
    after_paint(Box::new(|| {
        let Some(title) = find("main h1").filter(|_| find(":focus").is_none()) else { return };
        let options = js_sys::Object::new();
        set_property(&options, "preventScroll", &JsValue::TRUE);
        set_property(&title, "tabIndex", &(-1).into());
        let _ = call(&title, "focus", &[&options]);
    }));
}

/// Hands over to the page's own script, which shows a plain message and a way to export.
pub fn report_crash(message: &str) {
    let _ = call(&window(), "ironspikeFailed", &[&message.into()]);
}

/// Sets the screen's search box, which no redraw touches.
pub fn set_search(text: &str) {
    find("main .search").iter().for_each(|search| set_property(search, "value", &text.into()));
}

/// Adds styles to the page. A part brings its own, so that they neither delay the first screen nor arrive after theirs.
pub fn adopt_styles(css: &str) {
    let Ok(sheet) = web_sys::CssStyleSheet::new() else { return };
    let _ = sheet.replace_sync(css);
    let _ = call(&property(&document(), "adoptedStyleSheets"), "push", &[&sheet]);
}

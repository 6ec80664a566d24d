//! The browser's own Print, which takes the page as it stands.

use std::cell::RefCell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::{call, listen, set_property};

thread_local!(static PREPARE: RefCell<Option<Box<dyn Fn()>>> = const { RefCell::new(None) });

/// Has the page made ready whenever it is about to be printed, in place of whatever was asked before.
pub fn before_printing(make_ready: Box<dyn Fn()>) {
    if PREPARE.replace(Some(make_ready)).is_some() {
        return;
    }
    listen("beforeprint", Box::new(|_| prepare()));
    // Some ways to print, such as saving a PDF, may only change the medium.
    if let Ok(paper) = call(&window(), "matchMedia", &[&"print".into()]) {
        set_property(&paper, "onchange", &Closure::<dyn Fn()>::new(prepare).into_js_value());
    }
}

/// Makes the page ready now.
pub fn prepare() {
    PREPARE.with_borrow(|prepare| prepare.iter().for_each(|prepare| prepare()));
}

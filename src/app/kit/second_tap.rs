//! A finger that taps twice means it once, whatever has come under it in between.

use std::cell::RefCell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::Event;

use crate::app::browser::{call, property};

/// A second tap comes within so many milliseconds of the first, and so many pixels.
const SOON: f64 = 400.0;
const NEAR: f64 = 24.0;

struct Touch {
    time: f64,
    x: f64,
    y: f64,
    /// The name of the control that it fell on, if that is one to tap again and again: one of class `repeats`.
    repeating: JsValue,
}

thread_local! {
    static LAST: RefCell<Option<Touch>> = const { RefCell::new(None) };
}

/// Stops every second tap before anything can hear of it.
pub fn ignore_second_taps() {
    let listener = Closure::<dyn Fn(Event)>::wrap(Box::new(|event| {
        if is_second(&event) {
            event.prevent_default();
            let _ = call(&event, "stopPropagation", &[]);
        }
    }));
    let _ = call(&window(), "addEventListener", &[&"click".into(), &listener.into_js_value(), &JsValue::TRUE]);
}

/// Whatever is tapped next is meant, because something else has happened since the last tap.
pub fn forget_last_tap() {
    LAST.set(None);
}

fn is_second(event: &Event) -> bool {
    let number = |name| property(event, name).as_f64().unwrap_or(0.0);
    // Keys and scripts give no count.
    if number("detail") == 0.0 {
        return false;
    }
    let control = call(&property(event, "target"), "closest", &[&".repeats".into()]).unwrap_or_default();
    let name = property(&control, "ariaLabel");
    let repeating = if name.is_truthy() { name } else { property(&control, "textContent") };
    let touch = Touch { time: number("timeStamp"), x: number("clientX"), y: number("clientY"), repeating };
    let is_second = LAST.with_borrow(|last| {
        last.as_ref().is_some_and(|last| {
            let is_repeat = touch.repeating.is_truthy() && touch.repeating == last.repeating;
            touch.time - last.time < SOON && (touch.x - last.x).abs().max((touch.y - last.y).abs()) < NEAR && !is_repeat
        })
    });
    if !is_second {
        LAST.set(Some(touch));
    }
    is_second
}

//! Fields. A typed value takes effect when it is entered; a bad one gets a message beside it and changes nothing.

use std::cell::Cell;
use std::rc::Rc;

use ironspike::Named;
use ironspike::dice::{Expression, Roll};
use ironspike::words::{capital, whole_number};
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{Element, Event};

use super::{Piece, View, repeating, span, tap};
use crate::app::browser::{property, set_property};

/// What a field calls with its new value.
pub type Setter<T> = Rc<dyn Fn(T)>;

/// Takes a field's text, or says what is wrong with it.
pub type Check = Rc<dyn Fn(&str) -> Result<(), String>>;

thread_local! {
    /// Where a field says that it has replaced what another tab entered.
    pub static SAY: Cell<fn(&str)> = const { Cell::new(|_| ()) };
}

fn entered(event: &Event, check: &Check) {
    let input: Element = event_target(event);
    let (mut text, began) = (event_target_value(event), property(&input, "entered").as_string().unwrap_or_default());
    let is_news = |missed: &String| !["", text.trim(), began.trim()].contains(&missed.as_str());
    let mut missed = property(&input, "missed").as_string().filter(is_news);
    if let Some(theirs) = missed.take_if(|_| input.matches("textarea") == Ok(true)) {
        // Where both added to the end, what they began with is not repeated.
        let added = text.strip_prefix(&began).filter(|added| added.starts_with('\n') && theirs.starts_with(&began));
        text = format!("{theirs}\n{}", added.unwrap_or(&text));
    }
    set_property(&input, "entered", &property(&input, "value"));
    let fault = check(&text).err();
    if fault.is_none() {
        set_property(&input, "missed", &JsValue::NULL);
        if let Some(theirs) = missed {
            SAY.get()(&format!(
                "That replaced “{theirs}”, which another tab entered while you typed. Undo brings it back."
            ));
        }
    }
    let _ = input.set_attribute("aria-invalid", if fault.is_some() { "true" } else { "false" });
    if let Some(message) = input.closest(".field").ok().flatten().and_then(|field| field.last_element_child()) {
        message.set_text_content(fault.as_deref());
    }
}

/// Puts a value in a field at each redraw, unless that would wipe out what is being typed there. A new value that
/// is missed in that way is noted, so that entering the field does not lose it.
fn holding(input: Element, value: String) {
    let value = JsValue::from(value);
    if !(input.matches(":focus") == Ok(true) && property(&input, "value") != property(&input, "entered")) {
        set_property(&input, "value", &value);
        set_property(&input, "entered", &property(&input, "value"));
        set_property(&input, "missed", &JsValue::NULL);
    } else if property(&input, "drawn") != value {
        set_property(&input, "missed", &value);
    }
    set_property(&input, "drawn", &value);
}

/// A label, its control and a place for a message. A redraw puts the good value back, so it clears the message too.
fn labelled(class: &'static str, label: &str, control: View) -> View {
    let label = span("label", label);
    view! {
        <div class=class>
            <label>{label}{control}</label>
            <small role="alert" prop:textContent=""></small>
        </div>
    }
    .into_any()
}

/// A line of text. `mode` picks the keyboard that a tablet shows.
pub fn checked_field(label: &str, value: &str, mode: &'static str, check: Check) -> View {
    let value = value.to_string();
    let input = view! {
        <input
            inputmode=mode
            maxlength="200"
            autocomplete="off"
            use:holding=value
            prop:ariaInvalid="false"
            on:change=move |event| entered(&event, &check)
        />
    };
    labelled(if mode == "text" { "field" } else { "field narrow" }, label, input.into_any())
}

fn accepting(set: Setter<String>) -> Check {
    Rc::new(move |text| {
        set(text.trim().into());
        Ok(())
    })
}

pub fn text_field(label: &str, value: &str, set: Setter<String>) -> View {
    checked_field(label, value, "text", accepting(set))
}

/// A name, which cannot be blank.
pub fn name_field(label: &str, value: &str, set: Setter<String>) -> View {
    let check = accepting(set);
    checked_field(
        label,
        value,
        "text",
        Rc::new(move |text| if text.trim().is_empty() { Err("Enter a name.".into()) } else { check(text) }),
    )
}

pub fn number_field(label: &str, value: i64, (low, high): (i64, i64), set: Setter<i64>) -> View {
    // A tablet's number pad has no minus sign.
    let mode = if low < 0 { "" } else { "numeric" };
    checked_field(label, &value.to_string(), mode, Rc::new(move |text| whole_number(text, low, high).map(&*set)))
}

/// Dice or a plain number. Blank is zero.
pub fn dice_field(label: &str, value: Roll, set: Setter<Roll>) -> View {
    let read = |text: &str| if text.trim().is_empty() { Ok(Roll::ZERO) } else { Expression::parse_roll(text) };
    checked_field(
        label,
        &if value == Roll::ZERO { String::new() } else { Expression::from(value).to_string() },
        "",
        Rc::new(move |text| read(text).map(&*set)),
    )
}

/// A number with a button on each side.
pub fn stepper(label: &str, value: i64, (low, high): (i64, i64), set: Setter<i64>) -> View {
    let step = |sign: &str, word: &str, to: i64| {
        let set = set.clone();
        repeating(sign, tap(move || set(to)))
            .named(&format!("{label}: one {word}"))
            .disabled(!(low..=high).contains(&to))
            .view()
    };
    div!["stepper"; step("−", "less", value - 1), number_field(label, value, (low, high), set.clone()), step("+", "more", value + 1)]
}

/// Several lines of text.
pub fn notes_field(label: &str, value: &str, set: Setter<String>) -> View {
    let (value, check) = (value.to_string(), accepting(set));
    let area =
        view! { <textarea rows="3" use:holding=value on:change=move |event| entered(&event, &check)></textarea> };
    labelled("field wide", label, area.into_any())
}

/// A box that answers at each keystroke. Keep it outside any region that redraws as it does.
pub fn search_field(label: &str, value: &str, set: Setter<String>) -> View {
    let (label, value) = (label.to_string(), value.to_string());
    view! {
        <input
            class="search"
            type="search"
            maxlength="200"
            autocomplete="off"
            placeholder=label.clone()
            aria-label=label
            prop:value=value
            on:input=move |event| set(event_target_value(&event))
        />
    }
    .into_any()
}

pub fn select(label: &str, choices: Vec<String>, chosen: usize, set: Setter<usize>) -> View {
    let option =
        |(index, choice): (usize, String)| view! { <option prop:selected=index == chosen>{choice}</option> }.into_any();
    let (name, options) = (label.to_string(), super::each(choices.into_iter().enumerate(), option));
    let changed = move |event: Event| {
        set(property(&event_target::<JsValue>(&event), "selectedIndex").as_f64().unwrap_or(0.0) as usize)
    };
    labelled("field", label, view! { <select aria-label=name on:change=changed>{options}</select> }.into_any())
}

fn capitals(first: Option<&str>, names: &[&str]) -> Vec<String> {
    first.iter().chain(names).map(|name| capital(name)).collect()
}

/// One variant of an enum.
pub fn choice<T: Named>(label: &str, chosen: T, set: Setter<T>) -> View {
    select(label, capitals(None, T::NAMES), chosen.index(), Rc::new(move |index| set(T::ALL[index])))
}

/// One variant of an enum, or none of them.
pub fn maybe<T: Named>(label: &str, none: &str, chosen: Option<T>, set: Setter<Option<T>>) -> View {
    let place = chosen.map_or(0, |chosen| chosen.index() + 1);
    select(
        label,
        capitals(Some(none), T::NAMES),
        place,
        Rc::new(move |index| set(T::ALL.get(index.wrapping_sub(1)).copied())),
    )
}

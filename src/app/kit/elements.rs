//! Plain elements and the small layouts made of them.

use leptos::html::custom;
use leptos::prelude::*;

use super::{Button, State, Tap, button};

pub type View = AnyView;

/// Anything that can stand in a layout.
pub trait Piece {
    fn view(self) -> View;
}

impl Piece for View {
    fn view(self) -> View {
        self
    }
}

impl Piece for String {
    fn view(self) -> View {
        self.into_any()
    }
}

impl Piece for &str {
    fn view(self) -> View {
        self.to_string().view()
    }
}

impl Piece for Vec<View> {
    fn view(self) -> View {
        self.into_any()
    }
}

/// Nothing keeps its place, so that what follows is not redrawn as something else and keeps the focus.
impl Piece for Option<View> {
    fn view(self) -> View {
        self.unwrap_or_else(nothing)
    }
}

pub fn nothing() -> View {
    ().into_any()
}

/// A view of each item.
pub fn each<T>(items: impl IntoIterator<Item = T>, draw: impl FnMut(T) -> View) -> View {
    items.into_iter().map(draw).collect::<Vec<_>>().view()
}

/// An element. Give the tag in capitals: Leptos compares it with the DOM's to decide whether it can redraw in place.
pub fn node(tag: &'static str, class: &'static str, children: Vec<View>) -> View {
    custom(tag).attr("class", (!class.is_empty()).then_some(class)).child(children).into_any()
}

/// An element of text. Users' text only ever reaches the page as a text node.
pub fn leaf(tag: &'static str, class: &'static str, text: &str) -> View {
    custom(tag).attr("class", (!class.is_empty()).then_some(class)).child(text.to_string()).into_any()
}

pub fn span(class: &'static str, text: &str) -> View {
    leaf("SPAN", class, text)
}

pub fn strong(text: &str) -> View {
    leaf("B", "", text)
}

pub fn para(text: &str) -> View {
    leaf("P", "", text)
}

/// A quiet paragraph, or nothing if there is no text.
pub fn hint(text: &str) -> View {
    if text.is_empty() { nothing() } else { leaf("P", "hint", text) }
}

pub fn heading(text: &str) -> View {
    leaf("H2", "", text)
}

/// A screen's title and its actions.
pub fn header(title: &str, subtitle: &str, actions: View) -> View {
    div!["header"; div!["title"; leaf("H1", "", title), hint(subtitle)], div!["actions"; actions]]
}

/// A ruled heading over its content.
pub fn section(title: &str, content: View) -> View {
    node("SECTION", "", vec![heading(title), content])
}

/// Two columns where there is room, and one where there is not.
pub fn columns(left: View, right: View) -> View {
    div!["columns"; div![""; left], div![""; right]]
}

/// A name with a quiet note after it.
pub fn what(title: &str, note: &str) -> View {
    node("SPAN", "what", vec![format!("{title} ").view(), leaf("SMALL", "", note)])
}

/// A ruled line: what it is, and a figure or controls at its end.
pub fn row(title: &str, note: &str, end: View) -> View {
    div!["row"; what(title, note), node("SPAN", "end", vec![end])]
}

/// A short, unruled line with a figure at its end.
pub fn slim_row(title: &str, figure: &str) -> View {
    div!["row slim"; span("what", title), strong(figure)]
}

/// A line that is itself a button.
pub fn tap_row(title: &str, note: &str, end: &str, tap: Tap) -> View {
    Button::around(views![what(title, note), span("end", end)], tap).class("row").view()
}

/// A figure under its small heading.
pub fn figure(name: &str, value: &str) -> View {
    views![span("label", name), strong(value)]
}

/// A table whose first row is its header. It scrolls sideways by itself if it must.
pub fn table(name: &str, rows: &[Vec<String>]) -> View {
    let line = |tag, cells: &Vec<String>| node("TR", "", cells.iter().map(|cell| leaf(tag, "", cell)).collect());
    let head = node("THEAD", "", rows.iter().take(1).map(|cells| line("TH", cells)).collect());
    let body = node("TBODY", "", rows.iter().skip(1).map(|cells| line("TD", cells)).collect());
    let (name, table) = (name.to_string(), node("TABLE", "", vec![head, body]));
    view! { <div class="scroll" role="group" tabindex="0" aria-label=name>{table}</div> }.into_any()
}

/// Text that a screen reader announces when it changes.
pub fn status(class: &'static str, content: View) -> View {
    view! { <div class=class role="status">{content}</div> }.into_any()
}

/// How much of a long list is drawn. Drawing it a page at a time keeps every tap quick however long it is.
#[derive(Clone, Copy)]
pub struct Pages(State<usize>, usize);

impl Pages {
    pub fn new(page: usize) -> Self {
        Self(State::new(page), page)
    }

    pub fn shown(self) -> usize {
        *self.0.get()
    }

    pub fn reset(self) {
        self.0.set(self.1);
    }

    pub fn show_all(self) {
        self.0.set(usize::MAX / 4);
    }

    /// The button that shows another page, if any of `total` are left.
    pub fn more(self, total: usize) -> View {
        let left = total.saturating_sub(self.shown());
        let label = format!("Show more ({} left)", ironspike::words::thousands(left as i64));
        (left > 0).then(|| div!["actions more"; button(&label, self.0.tap(move |shown| *shown += self.1))]).view()
    }
}

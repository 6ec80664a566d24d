//! Measuring the lines of printed sheets, and dealing them into columns and pages.

use js_sys::Array;
use leptos::prelude::{document, on_cleanup};
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

use crate::app::browser::{self, call, property};
use crate::app::kit::State;

/// In pixels, 250 mm: what Letter, the shorter paper, has inside its margins, less a little for rounding.
const PAGE: f64 = 945.0;
/// The heights that `print.css` gives to the top of a later page, and to a ruled line.
const CONTINUED: f64 = 28.0;
const RULED: f64 = 26.0;
/// How much deeper a column may be for the sake of keeping a section whole.
const WHOLE_SECTION: f64 = 60.0;

/// One character's pages.
pub type Layout = Vec<Page>;

#[derive(Clone, PartialEq)]
pub struct Page {
    /// How many lines each column has.
    pub columns: [usize; 2],
    /// How many blank lines there is room for below them.
    pub ruled: usize,
}

struct Line {
    height: f64,
    has_heading: bool,
}

/// Fills each page's columns, and levels them. `top` is the height of what stands above those of the first.
fn deal(mut lines: &[Line], top: f64) -> Layout {
    let total = |lines: &[Line]| lines.iter().map(|line| line.height).sum::<f64>();
    let (mut pages, mut room) = (Vec::new(), PAGE - top);
    while !lines.is_empty() {
        let fitting = |lines: &[Line]| (1..=lines.len()).take_while(|&count| total(&lines[..count]) <= room).count();
        let left = fitting(lines).max(1);
        let (page, rest) = lines.split_at(left + fitting(&lines[left..]));
        let depth = |split: usize| total(&page[..split]).max(total(&page[split..]));
        let cost = |&split: &usize| {
            let cuts_a_section = page.get(split).is_some_and(|line| !line.has_heading);
            (depth(split) + if cuts_a_section { WHOLE_SECTION } else { 0.0 }) as u32
        };
        let split = (1..=left).rev().filter(|&split| depth(split) <= room).min_by_key(cost).unwrap_or(left);
        pages.push(Page { columns: [split, page.len() - split], ruled: ((room - depth(split)) / RULED) as usize });
        (lines, room) = (rest, PAGE - CONTINUED);
    }
    pages
}

/// Lays the sheets out again once what is being drawn is on the page.
pub fn measure_soon(layouts: State<Vec<Layout>>) {
    leptos::task::spawn_local(browser::while_busy(async move {
        browser::pause().await;
        let layout = |sheet: JsValue| {
            let line = |line: JsValue| Line { height: height(&line), has_heading: all(&line, "h2").length() > 0 };
            let lines: Vec<Line> = all(&sheet, ".printed").iter().map(line).collect();
            deal(&lines, height(&all(&sheet, ".top").get(0)))
        };
        let measured: Vec<Layout> = all(&document(), ".paper .character").iter().map(layout).collect();
        if layouts.peek().is_some_and(|known| *known != measured) {
            layouts.set(measured);
        }
    }));
}

/// Does so whenever the sheets change size by themselves, as they do when the font arrives.
pub fn follow(paper: Element, layouts: State<Vec<Layout>>) {
    let changed = Closure::<dyn Fn()>::new(move || measure_soon(layouts)).into_js_value();
    if let Ok(observer) = ResizeObserver::new(changed.unchecked_ref()) {
        observer.observe(&paper);
        let observer = SendWrapper::new(observer);
        on_cleanup(move || observer.disconnect());
    }
}

fn all(within: &JsValue, selector: &str) -> Array {
    call(within, "querySelectorAll", &[&selector.into()]).map_or_else(|_| Array::new(), |found| Array::from(&found))
}

fn height(element: &JsValue) -> f64 {
    property(&call(element, "getBoundingClientRect", &[]).unwrap_or_default(), "height").as_f64().unwrap_or_default()
}

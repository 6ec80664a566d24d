//! Icons, bars and charts, as inline SVG. Their markup holds only our own numbers, never users' text.

use leptos::prelude::*;

use super::View;

/// A drawing. With no description it is decoration, which screen readers pass over.
pub fn drawing(class: &'static str, description: &str, view_box: &str, shapes: &str) -> View {
    let stretch = if class == "bar" { " preserveAspectRatio='none'" } else { "" };
    let markup = format!("<svg viewBox='{view_box}'{stretch} aria-hidden='true'>{shapes}</svg>");
    let description = (!description.is_empty()).then(|| description.to_string());
    let role = description.is_some().then_some("img");
    view! { <span class=class role=role aria-label=description inner_html=markup></span> }.into_any()
}

pub fn icon(path: &str) -> View {
    drawing("icon", "", "0 0 24 24", &format!("<path d='{path}'/>"))
}

/// A bar of stretches, each a colour class and an amount out of `whole`.
pub fn bar(stretches: &[(&str, i64)], whole: i64) -> View {
    let (mut shapes, mut start) = (String::new(), 0);
    for (class, amount) in stretches {
        let width = (amount * 1000 / whole.max(1)).clamp(0, 1000);
        shapes += &format!("<rect class='{class}' x='{start}' width='{width}' height='1'/>");
        start += width;
    }
    drawing("bar", "", "0 0 1000 1", &shapes)
}

/// The colour of a bar that shows how much of something is left.
pub fn level(left: i64, whole: i64) -> &'static str {
    ["bad", "fair", "good"][usize::from(left * 4 > whole) + usize::from(left * 2 > whole)]
}

//! Icons, bars and charts. Their markup holds only our own numbers, never users' text.

use leptos::prelude::*;

use super::View;

/// A drawing. With no description it is decoration, which screen readers pass over.
pub fn drawing(class: &'static str, description: &str, view_box: &str, shapes: &str) -> View {
    let markup = format!("<svg viewBox='{view_box}' aria-hidden='true'>{shapes}</svg>");
    let description = (!description.is_empty()).then(|| description.to_string());
    let role = description.is_some().then_some("img");
    view! { <span class=class role=role aria-label=description inner_html=markup></span> }.into_any()
}

pub fn icon(path: &str) -> View {
    drawing("icon", "", "0 0 24 24", &format!("<path d='{path}'/>"))
}

/// A bar of stretches, each a colour and an amount out of `whole`. A gradient is far quicker to draw than shapes.
pub fn bar(stretches: &[(&str, i64)], whole: i64) -> View {
    let (mut stops, mut total) = (String::new(), 0);
    for (colour, amount) in stretches {
        total += amount.max(&0);
        stops += &format!("var(--{colour}) 0 {}%,", (total * 100 + whole / 2) / whole.max(1));
    }
    // The security policy forbids the attribute, but not the property.
    let style = format!("background:linear-gradient(90deg,{stops}var(--rule) 0)");
    view! { <span class="bar" prop:style=style></span> }.into_any()
}

/// The colour of a bar that shows how much of something is left.
pub fn level(left: i64, whole: i64) -> &'static str {
    ["bad", "fair", "good"][usize::from(left * 4 > whole) + usize::from(left * 2 > whole)]
}

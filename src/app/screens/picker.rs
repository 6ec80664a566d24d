//! A choice that does nothing until its button is tapped, because an arrow key or a wheel passes over every option.

use crate::app::kit::*;
use crate::app::state::{app, draft};

/// It starts at `prompt`, and goes back there once it has been used.
pub fn picker(label: &str, prompt: &str, choices: Vec<String>, verb: &str, use_it: Setter<usize>) -> View {
    // The address says whose sheet it is on.
    let about = app().route.peek().map(|route| route.step(1).to_string()).unwrap_or_default();
    picker_about(&about, label, prompt, choices, verb, use_it)
}

/// The same, where `about` tells it from others with its label.
pub fn picker_about(
    about: &str,
    label: &str,
    prompt: &str,
    choices: Vec<String>,
    verb: &str,
    use_it: Setter<usize>,
) -> View {
    // The words are kept with the place, because the list may have changed by the time that it is next drawn.
    let chosen = draft(&format!("choice/{label}/{about}"), (0, String::new()));
    let choices: Vec<String> = std::iter::once(prompt.into()).chain(choices).collect();
    let (label, verb) = (label.to_string(), verb.to_string());
    live(move || {
        let (place, words) = &*chosen.get();
        let place = if choices.get(*place) == Some(words) { *place } else { 0 };
        let (all, use_it) = (choices.clone(), use_it.clone());
        let choose = chosen.part(move |chosen, place: usize| *chosen = (place, all[place].clone()));
        let go_ahead = tap(move || {
            chosen.set(Default::default());
            use_it(place - 1);
        });
        let button = Button::new(&verb, go_ahead).named(&format!("{verb}: {label}")).disabled(place == 0);
        div!["picker"; select(&label, choices.clone(), place, choose), button]
    })
}

//! The one way in which a tap changes the campaign, and says what came of it.

use std::rc::Rc;

use ironspike::campaign::{Amend, Attempt, Command, On, Outcome, Refusal};
use ironspike::narration::Narrated;

use super::{Said, app, change_vault, forget_draft, redraw};
use crate::app::browser;
use crate::app::kit::*;

/// How many results the roll log keeps.
const LOGGED: usize = 100;

pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| browser::now())
}

/// The circumstances for the next command.
pub fn attempt() -> Attempt {
    let app = app();
    app.clock.set(browser::now().max(app.clock.get() + 1));
    Attempt { now: app.clock.get(), seed: fresh_seed(), ..Attempt::default() }
}

/// What a command would do, with nothing changed.
pub fn preview(command: &dyn Command, attempt: &Attempt) -> Result<Outcome, Refusal> {
    app().vault.borrow_mut().campaign.preview(command, attempt)
}

/// What to do once a command has gone through, whether at once or after "Allow anyway".
pub type Then = Rc<dyn Fn(&Outcome)>;

/// Applies a command, saves, and says what happened or why it did not.
pub fn perform(command: Rc<dyn Narrated>, attempt: Attempt, then: Option<Then>) {
    let result = app().vault.borrow_mut().apply(&*command, &attempt);
    match result {
        Ok(outcome) => {
            let (keys, was_a_throw) = (outcome.keys.clone(), !outcome.rolls.is_empty());
            let mut text = command.narrate(&outcome.events);
            if outcome.overridden {
                text += " Another tab has overridden an earlier change of yours.";
            }
            if outcome.changed {
                app().vault.borrow_mut().campaign.name_last_action(&text);
            }
            then.iter().for_each(|then| then(&outcome));
            let attempt = Attempt { seed: outcome.seed, ..attempt };
            log(Said { text, outcome, made_by: Some((command, attempt)) });
            // Last, so that a screen which `then` has left is not redrawn first.
            if was_a_throw || !keys.is_empty() {
                return app().triggers.pull(&keys);
            }
        }
        Err(refusal) => {
            let again = move || perform(command.clone(), Attempt { allowed: true, ..attempt.clone() }, then.clone());
            explain_refusal(refusal, tap(again));
        }
    }
    // A field that was typed in to no effect goes back to what is stored.
    redraw();
}

/// Says why a command was refused and, if the user may overrule that, offers `allow`.
pub fn explain_refusal(refusal: Refusal, allow: Tap) {
    match refusal {
        Refusal::Rule(reason) => confirm("Against the rules", &reason, "Allow anyway", allow),
        Refusal::Overwrites(reason) => confirm("Changed elsewhere", &reason, "Use mine", allow),
        Refusal::Impossible(reason) | Refusal::Conflict(reason) => refuse(&reason),
    }
}

fn ask(title: &str, reason: &str, answer: Option<(&'static str, Tap)>) {
    let (title, reason) = (title.to_string(), reason.to_string());
    app().question.show(Rc::new(move || {
        let answer = answer.clone().map(|(label, go_ahead)| {
            let close_first = move || {
                app().question.close();
                go_ahead();
            };
            button(label, tap(close_first))
        });
        let leave = button("Leave it", tap(|| app().question.close()));
        titled(&title, views![status("", para(&reason)), div!["actions"; leave, answer]])
    }));
}

/// Goes ahead only if the user, having read why it matters, taps `verb`.
pub fn confirm(title: &str, reason: &str, verb: &'static str, go_ahead: Tap) {
    ask(title, reason, Some((verb, go_ahead)));
}

/// Says why something cannot be done.
pub fn refuse(reason: &str) {
    ask("That cannot be done", reason, None);
}

pub fn act(command: impl Narrated + 'static) {
    perform(Rc::new(command), attempt(), None);
}

/// A tap that applies a command.
pub fn run(command: impl Narrated + 'static) -> Tap {
    running(Rc::new(command), None)
}

pub fn running(command: Rc<dyn Narrated>, then: Option<Then>) -> Tap {
    tap(move || perform(command.clone(), attempt(), then.clone()))
}

/// A tap that does something to one character.
pub fn deed<D: 'static>(id: &str, deed: D) -> Tap
where
    On<D>: Narrated,
{
    run(On::new(id, deed))
}

/// Applies a form's command, and closes its dialog if that goes through.
pub fn submit(command: impl Narrated + 'static) {
    perform(Rc::new(command), attempt(), Some(Rc::new(|_| app().panel.close())));
}

/// The same, for a form with a draft of this name, which is then used up.
pub fn submit_draft(name: &str, command: impl Narrated + 'static) {
    let name = name.to_string();
    let finish = move |_: &Outcome| {
        forget_draft(&name);
        app().panel.close();
    };
    perform(Rc::new(command), attempt(), Some(Rc::new(finish)));
}

/// What a field calls: the command for its new value.
pub fn setting<V, C: Narrated + 'static>(command: impl Fn(V) -> C + 'static) -> Setter<V> {
    Rc::new(move |value| act(command(value)))
}

/// What a field of a character's sheet calls.
pub fn amending<V>(id: &str, change: impl Fn(V) -> Amend + 'static) -> Setter<V> {
    let id = id.to_string();
    setting(move |value| On::new(&id, change(value)))
}

/// Undoes, or redoes.
pub fn rewind(undoing: bool) {
    match change_vault(|vault| vault.rewind(undoing)) {
        Ok(label) => say(&format!("{}: {label}", if undoing { "Undone" } else { "Redone" })),
        Err(refusal) => say(&refusal.to_string()),
    }
}

/// Puts a line in the tray and the roll log.
pub fn say(text: &str) {
    log(Said { text: text.into(), ..Said::default() });
}

fn log(said: Said) {
    app().log.update(|log| {
        log.drain(..log.len().saturating_sub(LOGGED - 1));
        log.push(Rc::new(said));
    });
}

//! The page's side of the forecast worker. It draws up a survey's trials in short slices, and the worker fights them.

use std::cell::RefCell;
use std::collections::HashMap;

use ironspike::rules::combat::{Lineup, Question, Tally};
use ironspike::rules::survey::{Findings, Subject, Survey};
use js_sys::Date;
use leptos::prelude::{document, on_cleanup};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use crate::app::kit::State;

/// The milliseconds that the page spends drawing up trials before it lets a tap through.
const SLICE: f64 = 2.0;
/// The least milliseconds between two showings of a survey's figures.
const BETWEEN_SHOWINGS: f64 = 110.0;

/// A survey's figures so far, or `Err` if the worker could not run.
pub type Answer = State<Result<Findings, ()>>;

/// A survey that has begun.
struct Running {
    survey: Survey,
    answer: Answer,
    /// When its figures were last shown.
    shown: f64,
}

#[derive(Default)]
struct Forecaster {
    worker: Option<Worker>,
    /// Messages held back until the worker is listening. `None` once it is.
    waiting: Option<Vec<String>>,
    running: HashMap<i32, Running>,
    last_id: i32,
}

thread_local! {
    static FORECASTER: RefCell<Forecaster> = RefCell::default();
}

/// Starts a survey, which stops when the region that asked for it is redrawn or goes.
/// The question is put together after the tap has been answered on screen.
pub fn survey(question: Box<dyn FnOnce() -> (Question, Subject)>) -> Answer {
    let answer = State::new(Ok(Findings::default()));
    let id = FORECASTER.with_borrow_mut(|forecaster| {
        forecaster.last_id += 1;

        forecaster.last_id
    });
    crate::app::browser::later(
        40,
        Box::new(move || {
            if answer.peek().is_some() {
                let (question, subject) = question();
                let (survey, lineup) = Survey::new(question, subject);
                send_trials(id, Some(lineup), Running { survey, answer, shown: 0.0 });
            }
        }),
    );
    on_cleanup(move || _ = FORECASTER.with_borrow_mut(|forecaster| forecaster.running.remove(&id)));
    answer
}

/// Sends the worker as many of a survey's trials as one slice can draw up, and waits for its answer.
fn send_trials(id: i32, lineup: Option<Lineup>, mut running: Running) {
    let deadline = Date::now() + SLICE;
    // Each is written out as it is made, so that the slice counts that time too.
    let mut trials = Vec::new();
    for trial in &mut running.survey {
        trials.push(serde_json::to_string(&trial).unwrap_or_default());
        if Date::now() >= deadline {
            break;
        }
    }
    FORECASTER.with_borrow_mut(|forecaster| forecaster.running.insert(id, running));
    send(format!("[{id},{},[{}]]", serde_json::to_string(&lineup).unwrap_or_default(), trials.join(",")));
}

/// Starts the worker, if it is not running.
fn wake() {
    FORECASTER.with_borrow_mut(|forecaster| {
        if forecaster.worker.is_none() {
            let folder =
                document().document_element().and_then(|root| root.get_attribute("data-build")).unwrap_or_default();
            forecaster.waiting = Some(Vec::new());
            forecaster.worker = Worker::new(&format!("{folder}forecast.js")).ok().inspect(|worker| {
                worker
                    .set_onmessage(Some(Closure::<dyn Fn(MessageEvent)>::new(receive).into_js_value().unchecked_ref()));
                worker.set_onerror(Some(Closure::<dyn Fn()>::new(fail).into_js_value().unchecked_ref()));
            });
        }
    });
}

fn send(message: String) {
    wake();
    FORECASTER.with_borrow_mut(|forecaster| match (&mut forecaster.waiting, &forecaster.worker) {
        (Some(waiting), _) => waiting.push(message),
        (None, Some(worker)) => drop(worker.post_message(&message.into())),
        (None, None) => {}
    });
}

fn receive(message: MessageEvent) {
    let text = message.data().as_string().unwrap_or_default();
    let Ok((id, tally)) = serde_json::from_str::<(i32, Tally)>(&text) else {
        return FORECASTER.with_borrow_mut(|forecaster| forecaster.waiting.take()).into_iter().flatten().for_each(send);
    };
    let finish = || send(format!("[{},null,[]]", -id));
    let Some(mut running) = FORECASTER.with_borrow_mut(|forecaster| forecaster.running.remove(&id)) else {
        return finish();
    };
    let (answer, findings, now) = (running.answer, running.survey.findings(tally), Date::now());
    if findings.progress >= 100 {
        finish();
        return answer.set(Ok(findings));
    }
    let is_due = now - running.shown >= BETWEEN_SHOWINGS;
    if is_due {
        running.shown = now;
    }
    send_trials(id, None, running);
    if is_due {
        answer.set(Ok(findings));
    }
}

/// The next survey starts a new worker.
fn fail() {
    let (worker, running) =
        FORECASTER.with_borrow_mut(|forecaster| (forecaster.worker.take(), std::mem::take(&mut forecaster.running)));
    worker.iter().for_each(Worker::terminate);
    running.into_values().for_each(|running| running.answer.set(Err(())));
}

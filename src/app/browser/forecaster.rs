//! The page's side of the forecast worker.

use std::cell::RefCell;
use std::collections::HashMap;

use ironspike::rules::combat::Question;
use ironspike::rules::survey::{Findings, Subject};
use leptos::prelude::{document, on_cleanup};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use crate::app::kit::State;

/// A survey's figures so far, or `Err` if the worker could not run.
pub type Answer = State<Result<Findings, ()>>;

#[derive(Default)]
struct Forecaster {
    worker: Option<Worker>,
    /// Messages held back until the worker is listening. `None` once it is.
    waiting: Option<Vec<String>>,
    answers: HashMap<i32, Answer>,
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
        forecaster.answers.insert(forecaster.last_id, answer);
        forecaster.last_id
    });
    super::later(
        40,
        Box::new(move || {
            if answer.peek().is_some() {
                send(serde_json::to_string(&(id, question())).unwrap_or_default());
            }
        }),
    );
    on_cleanup(move || _ = FORECASTER.with_borrow_mut(|forecaster| forecaster.answers.remove(&id)));
    answer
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
    let Ok((id, done, findings)) = serde_json::from_str::<(i32, bool, Findings)>(&text) else {
        return FORECASTER.with_borrow_mut(|forecaster| forecaster.waiting.take()).into_iter().flatten().for_each(send);
    };
    let answer = FORECASTER.with_borrow(|forecaster| forecaster.answers.get(&id).copied());
    if !done {
        send(format!("[{},null]", if answer.is_some() { id } else { -id }));
    }
    answer.into_iter().for_each(|answer| answer.set(Ok(findings.clone())));
}

/// The next survey starts a new worker.
fn fail() {
    let (worker, answers) =
        FORECASTER.with_borrow_mut(|forecaster| (forecaster.worker.take(), std::mem::take(&mut forecaster.answers)));
    worker.iter().for_each(Worker::terminate);
    answers.into_values().for_each(|answer| answer.set(Err(())));
}

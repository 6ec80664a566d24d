//! The forecast worker. It does one slice of a survey for each message, so the page can stop it by falling silent.
//!
//! The page sends `[id, [question, subject]]` to begin, `[id, null]` to go on and `[-id, null]` to give up.
//! Each answer is `[id, done, findings]`.

#[cfg(target_arch = "wasm32")]
fn main() {
    use std::collections::HashMap;

    use ironspike::rules::combat::Question;
    use ironspike::rules::survey::{Subject, Survey};
    use wasm_bindgen::prelude::*;
    use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let page = scope.clone();
    let mut surveys = HashMap::new();
    let answer = move |message: MessageEvent| {
        let text = message.data().as_string().unwrap_or_default();
        let Ok((id, job)) = serde_json::from_str::<(i32, Option<(Question, Subject)>)>(&text) else { return };
        // The first slice is short, for a quick first figure. Later ones are longer, so the page redraws seldom.
        let deadline = js_sys::Date::now() + if job.is_some() { 25.0 } else { 120.0 };
        let begun = job.map(|(question, subject)| Survey::new(question, subject));
        let Some(mut survey) = begun.or(surveys.remove(&id.abs())).filter(|_| id > 0) else { return };
        let mut done = survey.step();
        while !done && js_sys::Date::now() < deadline {
            done = survey.step();
        }
        let _ = page.post_message(&serde_json::to_string(&(id, done, survey.findings())).unwrap_or_default().into());
        if !done {
            surveys.insert(id, survey);
        }
    };
    scope.set_onmessage(Some(Closure::<dyn FnMut(MessageEvent)>::new(answer).into_js_value().unchecked_ref()));
    let _ = scope.post_message(&"ready".into());
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("This is the app's forecast worker, which runs in a browser.");
}

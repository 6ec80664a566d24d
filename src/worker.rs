//! The forecast worker. It fights for one slice of time at each message, so the page can stop it by falling silent.
//!
//! The page sends `[id, lineup, trials]` to begin, `[id, null, trials]` to go on and `[-id, null, []]` to finish.
//! Each answer is `[id, tally]`.

#[cfg(target_arch = "wasm32")]
fn main() {
    use std::collections::BTreeMap;

    use ironspike::rules::combat::{Arena, Lineup, Trial};
    use wasm_bindgen::prelude::*;
    use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let page = scope.clone();
    let mut arenas = BTreeMap::new();
    let answer = move |message: MessageEvent| {
        let text = message.data().as_string().unwrap_or_default();
        let Ok((id, lineup, trials)) = serde_json::from_str::<(i32, Option<Lineup>, Vec<Trial>)>(&text) else { return };
        if id < 0 {
            arenas.remove(&-id);
            return;
        }
        // The first slice is short, for a quick first figure. Later ones are longer, so the page redraws seldom.
        let deadline = js_sys::Date::now() + if lineup.is_some() { 25.0 } else { 120.0 };
        arenas.extend(lineup.map(|lineup| (id, Arena::new(lineup))));
        let Some(arena) = arenas.get_mut(&id) else { return };
        arena.waiting.extend(trials);
        while arena.step() && js_sys::Date::now() < deadline {}
        let _ = page.post_message(&serde_json::to_string(&(id, &arena.tally)).unwrap_or_default().into());
    };
    scope.set_onmessage(Some(Closure::<dyn FnMut(MessageEvent)>::new(answer).into_js_value().unchecked_ref()));
    let _ = scope.post_message(&"ready".into());
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("This is the app's forecast worker, which runs in a browser.");
}

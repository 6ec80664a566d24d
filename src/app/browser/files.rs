//! Files out and in, and the clipboard.

use ironspike::exchange::MOST_BYTES;
use ironspike::words::thousands;
use js_sys::{Array, Object, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{File, FileReader, HtmlElement, Url};

use super::device::{is_on_home_screen, navigator, settled};
use super::{call, later, property};

/// Gives the user a file, and calls `done` unless they cancel. It must be called straight from a tap.
pub fn offer(name: &str, text: &str, done: Box<dyn FnOnce()>, refuse: fn(&str)) {
    // A Home Screen app cannot download, and its share sheet takes text files but not JSON ones.
    let shared = is_on_home_screen();
    let name = if shared && name.ends_with(".json") { format!("{name}.txt") } else { name.into() };
    let kind = web_sys::FilePropertyBag::new();
    kind.set_type(if shared { "text/plain" } else { "application/octet-stream" });
    let Ok(file) = File::new_with_str_sequence_and_options(&Array::of1(&text.into()), &name, &kind) else { return };
    if shared {
        let data = Object::new();
        let _ = Reflect::set(&data, &"files".into(), &Array::of1(&file));
        let sharing = call(&navigator(), "share", &[&data]);
        return leptos::task::spawn_local(async move {
            match settled(sharing).await {
                Ok(_) => done(),
                Err(fault) if property(&fault, "name") == "AbortError" => {}
                Err(_) => refuse("This device would not share the file. Use “Copy as text” instead."),
            }
        });
    }
    let (Ok(url), Ok(link)) = (Url::create_object_url_with_blob(&file), document().create_element("a")) else { return };
    let _ = (link.set_attribute("href", &url), link.set_attribute("download", &name));
    link.unchecked_into::<HtmlElement>().click();
    later(60_000, Box::new(move || drop(Url::revoke_object_url(&url))));
    done();
}

/// Reads the file that was picked in an input, or says why it cannot be read.
pub fn read(input: &JsValue, done: Box<dyn FnOnce(Result<String, String>)>) {
    let (Ok(file), Ok(reader)) = (property(&property(input, "files"), "0").dyn_into::<File>(), FileReader::new())
    else {
        return;
    };
    // Cleared, so that picking the same file again counts as a change.
    let _ = Reflect::set(input, &"value".into(), &"".into());
    if file.size() > MOST_BYTES as f64 {
        return done(Err(format!("That file is larger than the limit of {} bytes.", thousands(MOST_BYTES as i64))));
    }
    let (source, size) = (reader.clone(), file.size());
    let loaded = move || {
        done(match source.result().ok().and_then(|text| text.as_string()) {
            // The reader's marks for bad bytes make the text longer than the file. Marks that were saved in it do not.
            Some(text) if text.contains('\u{fffd}') && text.len() as f64 > size => {
                Err("That file is not UTF-8 text. Save it as UTF-8, or copy and paste it.".into())
            }
            Some(text) => Ok(text),
            None => Err("That file could not be read.".into()),
        });
    };
    reader.set_onloadend(Some(Closure::once_into_js(loaded).unchecked_ref()));
    let _ = reader.read_as_text(&file);
}

/// Puts text on the clipboard, and says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    settled(call(&property(&navigator(), "clipboard"), "writeText", &[&text.into()])).await.is_ok()
}

/// The app's own address, without a route.
pub fn address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['#', '?']).next().unwrap_or_default().into()
}

//! Imports run one way: each layer uses only those below it.

use std::fs;
use std::path::Path;

/// From the bottom up.
const LIBRARY: [&str; 8] = ["words", "search", "dice", "rules", "campaign", "narration", "exchange", "archive"];
const APP: [&str; 8] = ["browser", "route", "kit", "panel", "state", "screens", "parts", "shell"];

/// The path and code of each source file of a module.
fn files(module: &Path) -> Vec<(String, String)> {
    if let Ok(folder) = fs::read_dir(module) {
        return folder.flat_map(|entry| files(&entry.unwrap().path())).collect();
    }
    let path = module.with_extension("rs");
    let code = fs::read_to_string(&path).unwrap_or_default();
    let lines: Vec<&str> = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    vec![(path.display().to_string(), lines.join("\n"))]
}

fn in_source(module: &str) -> Vec<(String, String)> {
    let found = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
    assert!(found.iter().any(|(_, code)| !code.is_empty()), "there is no module {module}");
    found
}

/// The modules that code names straight after a prefix, alone or first on a path in braces.
fn named_after<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let first_word =
        |path: &'a str| path.trim().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next();
    let paths = |rest: &'a str| {
        rest.strip_prefix('{').map_or(vec![rest], |list| list.split(';').next().unwrap().split(',').collect())
    };
    code.split(prefix).skip(1).flat_map(paths).filter_map(first_word).collect()
}

fn assert_layered(folder: &str, root: &str, layers: &[&str]) {
    for (place, layer) in layers.iter().enumerate() {
        for (path, code) in in_source(&format!("{folder}{layer}")) {
            let is_top =
                path.ends_with(&format!("{folder}{layer}.rs")) || path.ends_with(&format!("{folder}{layer}/mod.rs"));
            let mut used = named_after(&code, root);
            used.extend(named_after(&code, if is_top { "super::" } else { "super::super::" }));
            let above = used.iter().find(|name| layers[place + 1..].contains(name));
            assert_eq!(above, None, "{path} uses a layer above its own");
        }
    }
}

#[test]
fn the_library_imports_only_downward() {
    assert_layered("", "crate::", &LIBRARY);
}

#[test]
fn the_app_imports_only_downward() {
    assert_layered("app/", "app::", &APP);
}

#[test]
fn only_the_app_knows_of_the_browser() {
    for (path, code) in LIBRARY.into_iter().flat_map(in_source) {
        assert!(["leptos", "web_sys", "js_sys", "wasm_bindgen"].iter().all(|name| !code.contains(name)), "{path}");
    }
}

#[test]
fn commands_leave_the_dice_to_the_rules() {
    for (path, code) in in_source("campaign").into_iter().filter(|(path, _)| !path.ends_with("tray.rs")) {
        assert!(!code.contains("purpose!"), "{path} makes a roll of its own");
    }
}

#[test]
fn an_upward_import_would_be_noticed() {
    assert_eq!(
        named_after("use crate::{dice, campaign::Event};\ncrate::rules::x()", "crate::"),
        ["dice", "campaign", "rules"]
    );
}

//! Lays out a bare level. `make bench` builds this for the browser, to time it beside another generator.

use ironspike::dice::Seeded;
use ironspike::rules::dungeon::{Map, THEMES, lay_out};

fn level(rooms: usize, seed: u32) -> Map {
    lay_out(1, rooms, &THEMES[seed as usize % THEMES.len()], &mut Seeded::new(seed.into())).remove(0)
}

/// Lays out a level, and gives its width and height.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn grid(rooms: usize, seed: u32) -> Vec<i16> {
    <[i16; 2]>::from(level(rooms, seed).size()).into()
}

fn main() {
    println!("{}", level(20, 1974).rows().join("\n"));
}

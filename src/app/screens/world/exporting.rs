//! A level on paper, and as files.

use ironspike::campaign::Stored;
use ironspike::exchange::{Plate, dungeon_text, file_name, map_picture, universal_vtt};
use ironspike::rules::dungeon::{Dungeon, Fog};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use super::level::Records;
use crate::app::browser::{self, files};
use crate::app::kit::*;
use crate::app::panel::{Panel, Shared};
use crate::app::state::{app, campaign, open, options, refuse};

pub fn exporting(Records { dungeon, key, .. }: &Records) -> View {
    let file = |title: &str, note: &str, (part, extension): (&str, &str), text: fn(&Records) -> Option<String>| {
        let (level, name) = (key.id.clone(), file_name(&format!("{} {part}", dungeon.name), extension));
        let save = move || match Records::of(&level).as_ref().and_then(text) {
            Some(text) => files::offer(&name, &text, Box::new(|| ()), refuse),
            None => refuse("This browser would not draw the picture."),
        };
        tap_row(title, note, "Save", tap(save))
    };
    let print = tap(|| {
        app().panel.close();
        browser::printing::prepare();
        browser::later(0, Box::new(|| drop(window().print())));
    });
    let seen = |Records { key, map, .. }: &Records| {
        Some(map_picture(map, Some(&campaign().get::<Fog>(&key.id).unwrap_or_default())))
    };
    let text = |Records { dungeon, .. }: &Records| {
        let levels: Vec<_> =
            dungeon.levels.iter().filter_map(|id| Records::of(id)).map(|level| (level.key, level.map)).collect();
        Some(dungeon_text(dungeon, &levels, options()))
    };
    let share = open(Panel::Share(dungeon.name.clone(), Shared::Record(Dungeon::KIND, dungeon.id.clone())));
    titled(
        "Print or export",
        views![
            tap_row("This level's map and key", "on paper", "Print", print),
            file("The referee's map", "SVG", (&key.name, "svg"), |records| Some(map_picture(&records.map, None))),
            file(
                "The players' map",
                "SVG, of only what they have seen",
                (&format!("{} for players", key.name), "svg"),
                seen
            ),
            file("The whole key", "Markdown", ("", "md"), text),
            file("Universal VTT", "with walls and doors", (&key.name, "dd2vtt"), |records| Some(universal_vtt(
                &records.map,
                &png(&Plate::of(&records.map))?
            ))),
            tap_row("The whole dungeon", "for another Ironspike", "Send", share),
        ],
    )
}

/// A plate as a PNG, in base 64.
fn png(Plate { size, scale, paths }: &Plate) -> Option<String> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(size.0 as u32);
    canvas.set_height(size.1 as u32);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    pen.scale(*scale, *scale).ok()?;
    pen.set_line_cap("round");
    pen.set_line_join("round");
    for (data, colour, width) in paths {
        let path = Path2d::new_with_path_string(data).ok()?;
        pen.set_fill_style_str(colour);
        pen.set_stroke_style_str(colour);
        pen.set_line_width(*width);
        if *width > 0.0 { pen.stroke_with_path(&path) } else { pen.fill_with_path_2d(&path) }
    }
    Some(canvas.to_data_url().ok()?.split_once(";base64,")?.1.into())
}

//! The exact distribution of any dice.

use ironspike::campaign::Throw;
use ironspike::dice::{Distribution, Expression};
use ironspike::words::{exact_percent, tenths, thousands};

use super::page_header;
use crate::app::kit::*;
use crate::app::state::{act, draft};

/// The most bars in the chart and rows in the table. A wider spread is gathered into this many.
const BARS: usize = 40;

pub fn dice_odds() -> View {
    let typed = draft("odds", "3d6".to_string());
    views![
        page_header(
            "Dice odds",
            "Try 4d6kh3, 2d8+1d4-1, 3d6x10 or 2-12",
            primary("Roll them", typed.with(|text| act(Throw { dice: text.clone() })))
        ),
        div!["toolbar"; search_field("Dice", &typed.get(), typed.setter())],
        live(move || {
            match Expression::parse(&typed.get())
                .and_then(|expression| Ok((Distribution::of(&expression)?, expression)))
            {
                Ok((odds, expression)) => distribution(&odds, &expression),
                Err(fault) => status("banner", fault.view()),
            }
        }),
    ]
}

fn distribution(odds: &Distribution, expression: &Expression) -> View {
    let all: Vec<(i64, f64)> = odds.chances().collect();
    let peak = all.iter().map(|total| total.1).fold(0.0, f64::max);
    // Many dice have long tails that no bar could show, so those are left to the first and last lines' figures.
    let seen = |total: &(i64, f64)| all.len() <= BARS || total.1 >= peak / 2000.0;
    let middle = &all[all.iter().position(seen).unwrap_or(0)..=all.iter().rposition(seen).unwrap_or(0)];
    let bars: Vec<(i64, i64, f64)> = middle
        .chunks(middle.len().div_ceil(BARS))
        .map(|totals| (totals[0].0, totals[totals.len() - 1].0, totals.iter().map(|total| total.1).sum()))
        .collect();
    let (tallest, width) = (bars.iter().map(|bar| bar.2).fold(0.0, f64::max), 960 / bars.len().max(12));
    let (mut shapes, mut line) = (String::new(), String::new());
    let mut rows = vec![["Total", "Chance", "At least"].map(String::from).to_vec()];
    for (index, &(low, high, chance)) in bars.iter().enumerate() {
        let (height, at_least, x) =
            ((chance / tallest * 200.0).ceil() as i64, odds.at_least(low), index * width + width / 2);
        shapes += &format!(
            "<rect class='fair' x='{}' y='{}' width='{}' height='{height}'/>",
            index * width + 1,
            204 - height,
            width - 2
        );
        line += &format!("{x},{} ", 204 - (at_least * 200.0) as i64);
        if index % bars.len().div_ceil(if high.abs() > 999 { 10 } else { 20 }) == 0 {
            shapes += &format!("<text x='{x}' y='226'>{low}</text>");
        }
        rows.push(vec![
            if low == high { thousands(low) } else { format!("{} to {}", thousands(low), thousands(high)) },
            exact_percent(chance),
            exact_percent(at_least),
        ]);
    }
    let summary = format!(
        "{expression} averages {}. The bars are each total's chance, and the line is the chance of at least that.",
        tenths(odds.mean())
    );
    views![
        status("lead", summary.view()),
        drawing(
            "chart",
            "The chances in the table below",
            "0 0 960 232",
            &format!("{shapes}<polyline points='{line}'/>")
        ),
        table("Chances", &rows),
    ]
}

//! Writes the campaigns and forecast questions that the browser's benchmarks and tests use.
//!
//! `cargo run --release --example campaigns -- FOLDER`

#[path = "../benches/support/mod.rs"]
mod support;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::PathBuf;

use ironspike::campaign::Battle;
use ironspike::exchange::Bundle;
use ironspike::rules::combat::Side;
use ironspike::rules::survey::{Subject, Survey};
use support::Game;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("Usage: campaigns FOLDER")?);
    fs::create_dir_all(&folder)?;
    let mut battle = Game::of_party(20, 3);
    battle.play(&Battle::Add { monster: "orc".into(), number: 300, side: Side::Foes });
    for (name, game) in [
        ("usual.json", Game::usual(1)),
        ("tenfold.json", Game::usual(10)),
        ("huge.json", Game::under_way(200, 1000, 20, 5000)),
        ("battle.json", battle),
    ] {
        println!("{name} is stored in {} characters.", game.stored());
        fs::write(folder.join(name), Bundle::of(&game.vault.campaign).to_file())?;
    }
    let questions = support::fights().map(|(name, question, fights)| {
        let (mut survey, lineup) = Survey::new(question, Subject::Fight(fights));
        (name, serde_json::json!({ "lineup": lineup, "trial": survey.next() }))
    });
    Ok(fs::write(folder.join("questions.json"), serde_json::to_string(&BTreeMap::from(questions))?)?)
}

//! The dice tray in full: any dice, the rolls behind the last result, and the log.

use std::rc::Rc;

use ironspike::campaign::Throw;
use ironspike::dice::{Expression, Rolled, Seeded};

use crate::app::kit::*;
use crate::app::screens::keypad;
use crate::app::state::{act, app, campaign, change_vault, draft, fresh_seed, perform, refuse, run};

pub fn tray() -> View {
    let typed = draft("dice", String::new());
    let enter: Check = Rc::new(move |text| {
        Expression::parse(text)?;
        typed.set(text.into());
        act(Throw { dice: text.into() });
        Ok(())
    });
    let die = |dice: &str| repeating(dice, run(Throw { dice: dice.into() })).view();
    let again = live(move || {
        repeating("Roll again", run(Throw { dice: typed.get().to_string() })).disabled(typed.get().is_empty()).view()
    });
    titled(
        "Dice",
        views![
            div!["fields rolling"; checked_field("Dice, such as 2d6+1, 3d6x10 or 2-12, then Enter", "", "text", enter), again],
            div!["actions"; each(["d4", "d6", "d8", "d10", "d12", "d20", "d%", "2d6", "3d6"], die), link("Exact odds", "#/rules/odds")],
            live(|| {
                let log = app().log.get();
                let last = log.last().filter(|said| said.made_by.is_some() && !said.outcome.rolls.is_empty());
                let rolls = last
                    .map(|said| keypad::rolls(&said.outcome.rolls[..said.outcome.rolls.len().min(20)], Rc::new(amend)));
                views![
                    rolls.map(|rolls| section(
                        "The rolls behind the last result",
                        views![rolls, hint("Tap a die to enter the one you rolled.")]
                    )),
                    section(
                        "Roll log",
                        if log.is_empty() {
                            hint("Results will be listed here.")
                        } else {
                            each(log.iter().rev().take(30), |said| leaf("P", "line", &said.text))
                        }
                    ),
                ]
            }),
        ],
    )
}

/// Takes the last result back and makes it again with one roll changed.
fn amend(rolled: &Rolled, total: Option<i32>) {
    let Some(said) = app().log.peek().and_then(|log| log.last().cloned()) else { return };
    let Some((command, mut attempt)) = said.made_by.clone() else { return };
    let is_last_step = campaign().history()[0] == Some(&said.text);
    if said.outcome.changed && (!is_last_step || change_vault(|vault| vault.rewind(true)).is_err()) {
        return refuse("Something else has changed since that roll.");
    }
    rolled.pin(total.unwrap_or_else(|| rolled.dice.throw(&mut Seeded::new(fresh_seed()))), &mut attempt.pins);
    app().log.update(|log| drop(log.pop()));
    perform(command, attempt, None);
}

//! Awarding experience, and gaining and losing levels.

use std::rc::Rc;

use ironspike::campaign::{Advance, Amend, On};
use ironspike::rules::character::{Career, Character, MOST_EXPERIENCE, MOST_LEVEL, Stat};
use ironspike::rules::expedition::Expedition;
use ironspike::words::{capital, thousands};

use super::about;
use super::explain::overriding;
use crate::app::kit::*;
use crate::app::screens::keypad::with_own_dice;
use crate::app::state::{act, amending, attempt, campaign, deed, draft, options};

pub fn experience(id: &str) -> View {
    let points = draft(&format!("award/{id}"), 0);
    about(id, move |character| {
        let (id, options) = (character.id.clone(), options());
        let expedition = campaign().the::<Expedition>();
        let earned: u32 =
            character.earnings(*points.get() as u64, expedition.levels_at_start(&id), options).iter().sum();
        let award = points.with(move |&awarded| {
            act(On::new(&id, Advance::Award { points: awarded as u32 }));
            points.set(0);
        });
        let rules = format!(
            "They would earn {}, after any bonus, a retainer's half, and the limit of one level an adventure.",
            thousands(earned)
        );
        let drained = character.careers.iter().any(Career::is_drained);
        titled(
            "Experience",
            views![
                each(character.careers.iter(), |career| self::career(character, career)),
                section(
                    "Award an adventure's experience",
                    views![
                        div!["fields"; number_field("Points", *points.get(), (0, MOST_EXPERIENCE.into()), points.setter()), primary("Award", award)],
                        hint(&rules),
                        overriding(character, Stat::ExperienceBonus),
                    ]
                ),
                section(
                    "Energy drain",
                    div!["actions";
                        button("Drain a level", deed(&character.id, Advance::Drain)),
                        drained.then(|| button("Restore a level", deed(&character.id, Advance::Restore))),
                    ]
                ),
            ],
        )
    })
}

fn career(character: &Character, career: &Career) -> View {
    let (id, options, class) = (character.id.clone(), options(), career.class);
    let (gain, due) = (career.next_gain(options), character.is_due(career, options));
    let command = Rc::new(On::new(&id, Advance::LevelUp(class)));
    let typed = tap(move || with_own_dice(command.clone(), attempt(), |_| true, Vec::new(), None));
    let rolled = Button::new(&format!("Level up ({gain})"), deed(&id, Advance::LevelUp(class))).class(if due {
        "button primary"
    } else {
        "button"
    });
    let set_points = amending(&id, move |points: i64| Amend::Experience { class, points: points as u32 });
    let switch = (character.switches(options) && !character.earns_in(career, options))
        .then(|| button(&format!("Adventure as a {class}"), deed(&id, Amend::Acting(class))));
    section(
        &format!("{} {}", capital(&class.to_string()), career.level),
        views![
            div!["fields";
                number_field(&format!("Experience as a {class}"), career.experience.into(), (0, MOST_EXPERIENCE.into()), set_points),
                number_field(&format!("Level as a {class}"), career.level.into(), (1, MOST_LEVEL.into()), Rc::new(move |level| act(On::new(&id, Advance::SetLevel { class, level: level as u8 })))),
            ],
            div!["actions"; rolled, (gain.count > 0).then(|| button("Level up with my own die", typed)), switch],
        ],
    )
}

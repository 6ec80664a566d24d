//! Parley and flight.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::Meet;
use ironspike::order_by;
use ironspike::rules::character::{Character, Score};
use ironspike::rules::expedition::{Ruse, evasion};
use ironspike::words::signed;

use crate::app::kit::*;
use crate::app::state::{act, app, campaign, draft, run, submit};
use ironspike::rules::encounter::Reaction;

fn leave() -> View {
    div!["actions more"; button("Let them go their way", tap(|| submit(Meet::Dismiss)))]
}

fn over() -> View {
    titled(
        "It is over",
        views![
            para("The encounter is behind the party."),
            div!["actions"; primary("Go on", tap(|| app().panel.close()))]
        ],
    )
}

pub fn parley() -> View {
    let seed = campaign().encounter().map_or(0, |encounter| encounter.seed);
    let offer = draft("parley", (seed, 0));
    // What was offered to one band is not offered to the next.
    let offered = move |&(to, modifier): &(u32, i64)| if to == seed { modifier } else { 0 };
    live(move || {
        let Some(encounter) = campaign().encounter() else { return over() };
        let mut party = campaign().present();
        order_by(&mut party, |speaker| {
            -100 * i64::from(encounter.shares_a_tongue(speaker)) - i64::from(speaker.scores[Score::Charisma])
        });
        let speaker = |speaker: &Rc<Character>| {
            let (id, tongue) = (
                speaker.id.clone(),
                if encounter.shares_a_tongue(speaker) { "can talk with them" } else { "has no language in common" },
            );
            let note = format!("charisma {}, {tongue}", speaker.scores[Score::Charisma]);
            tap_row(
                &speaker.name,
                &note,
                &signed(speaker.scores.leadership().1),
                offer.with(move |offer| act(Meet::Parley { speaker: id[..].into(), modifier: offered(offer) as i8 })),
            )
        };
        titled(
            "Parley",
            views![
                hint(
                    "Tap whoever speaks. On 2d6, 5 or less is hostile, 6–8 uncertain and 9 or more friendly. They attack anyone who speaks an enemy side's tongue."
                ),
                div!["fields"; stepper("Bribes, threats and odds", offered(&offer.get()), (-5, 5), offer.part(move |offer, modifier| *offer = (seed, modifier)))],
                each(party.iter().take(12), speaker),
                (encounter.reaction == Some(Reaction::Friendly))
                    .then(|| div!["actions more"; button("Recruit them", tap(|| submit(Meet::Recruit)))]),
                leave(),
            ],
        )
    })
}

pub fn flee() -> View {
    live(|| {
        let Some(encounter) = campaign().encounter() else { return over() };
        let Some(monster) = encounter.groups.first().map(|group| &group.monster) else { return over() };
        let moves = campaign().flight_move(encounter.site);
        let [ours, theirs] =
            [moves, encounter.pursuit_move()].map(|inches| encounter.site.distance(inches.clamp(0, 255) as u8));
        let speeds = format!("The party moves {ours} and its fastest pursuers {theirs}.");
        let chance = evasion(&encounter, campaign().present().len(), moves);
        let first = match encounter.site.depth() {
            0 => tap_row(
                "Evade them",
                &chance.working(),
                &format!("{}%", chance.total().clamp(0, 100)),
                run(Meet::Flee { ruse: None }),
            ),
            _ => tap_row(
                "Outrun them",
                "works if the party is faster, or more than 90 feet ahead",
                "",
                run(Meet::Flee { ruse: None }),
            ),
        };
        let ruses = Ruse::ALL.iter().filter(|&&ruse| encounter.site.depth() > 0 || ruse.has_a_cost());
        titled(
            "Flee",
            views![
                hint(&speeds),
                first,
                each(ruses, |&ruse| tap_row(
                    ruse.name(),
                    "",
                    &format!("{}%", ruse.chance(monster.mind)),
                    run(Meet::Flee { ruse: Some(ruse) })
                )),
                leave()
            ],
        )
    })
}

//! Choosing, field by field, between the copy that is here and one that has arrived.

use ironspike::campaign::Difference;
use ironspike::exchange::{Arrival, Taken};
use ironspike::words::several;

use crate::app::kit::*;

/// The most characters of a field that are shown.
const LONGEST: usize = 600;

pub fn choices(differing: Vec<Arrival>, taken: State<Taken>) -> View {
    let all: Taken = differing.iter().flat_map(Arrival::choices).collect();
    let (count, pages) = (all.len(), Pages::new(40));
    let title = format!("Differs from yours · {}", several(differing.len() as i64, "record"));
    let for_all = div!["actions";
        button("Keep all mine", taken.tap(Taken::clear)),
        button("Take all theirs", taken.tap(move |taken| taken.clone_from(&all))),
    ];
    let records = live(move || {
        let mut room = pages.shown();
        let record = |arrival: &Arrival| {
            let shown = room.min(arrival.differences.len());
            room -= shown;
            (shown > 0).then(|| record(arrival, shown, differing.len() > 1, taken)).view()
        };
        views![each(&differing, record), pages.more(count)]
    });
    section(&title, views![hint("Yours stays, except where you choose theirs."), for_all, records])
}

fn record(arrival: &Arrival, shown: usize, is_one_of_many: bool, taken: State<Taken>) -> View {
    let whole: Vec<_> = arrival.choices().collect();
    let take_whole = (is_one_of_many && whole.len() > 1).then(|| {
        quiet("Take theirs", &format!("for {}", arrival.label), taken.tap(move |taken| taken.extend(whole.clone())))
    });
    views![
        div!["row"; leaf("H3", "what", &arrival.label), take_whole],
        each(&arrival.differences[..shown], |difference| field(&arrival.key, difference, taken)),
    ]
}

fn field(key: &str, Difference { field, label, ours, theirs }: &Difference, taken: State<Taken>) -> View {
    let choice = (key.to_string(), field.clone());
    let is_taken = taken.get().contains(&choice);
    // Of two long texts, the part where they begin to differ is what matters.
    let shared = ours.chars().zip(theirs.chars()).take_while(|(one, other)| one == other).count();
    let from = if ours.len().max(theirs.len()) > LONGEST { shared.saturating_sub(LONGEST / 10) } else { 0 };
    let side = |whose: &str, words: &str, takes: bool| {
        let mut shown: String = words.chars().skip(from).take(LONGEST).collect();
        shown.extend((words.chars().count() > from + LONGEST).then_some('…'));
        if from > 0 {
            shown.insert(0, '…');
        }
        let choice = choice.clone();
        let choose =
            taken.tap(move |taken| _ = if takes { taken.insert(choice.clone()) } else { taken.remove(&choice) });
        let name = format!("{label}. {whose}: {shown}");
        Button::around(views![leaf("SMALL", "", whose), shown], choose).named(&name).pressed(is_taken == takes)
    };
    div!["difference"; strong(label), side("Mine", ours, false), side("Theirs", theirs, true)]
}

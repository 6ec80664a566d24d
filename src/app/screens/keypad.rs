//! Entering a number by touch, and running a command on dice that the players roll themselves.

use std::cell::RefCell;
use std::rc::Rc;

use ironspike::campaign::Attempt;
use ironspike::dice::Rolled;
use ironspike::narration::Narrated;
use ironspike::words::{thousands, whole_number};

use crate::app::browser::find;
use crate::app::kit::*;
use crate::app::state::{Then, app, explain_refusal, perform, preview};

/// The most values that are offered as one key each.
const ONE_TAP: i32 = 30;

thread_local! {
    /// What has been typed on the latest keypad, and its Enter key.
    static TYPING: RefCell<Option<(State<String>, Tap)>> = const { RefCell::new(None) };
}

/// Gives a key of a real keyboard to the keypad if one is open, and says whether it had a use for it.
pub fn press(key: &str, is_held: bool) -> bool {
    let open = TYPING.with_borrow(Clone::clone).filter(|_| find("#question[open] .keypad").is_some());
    let Some((typed, enter)) = open else { return false };
    match key.as_bytes() {
        b"Backspace" => typed.update(|text| _ = text.pop()),
        // A key that is held down must not go on to answer the next keypad.
        b"Enter" | [b'0'..=b'9' | b'-'] if is_held => (),
        // With nothing typed, Enter belongs to the button that has the focus.
        b"Enter" if typed.peek().is_some_and(|text| !text.is_empty()) => enter(),
        [b'0'..=b'9' | b'-'] => typed.update(|text| append(text, key)),
        _ => return false,
    }
    true
}

fn append(text: &mut String, key: &str) {
    if text.len() < 12 {
        text.push_str(key);
    }
}

/// A number to ask for.
#[derive(Clone)]
pub struct Keypad {
    pub title: String,
    pub note: String,
    /// The lowest value, the highest, and the step between them.
    pub range: (i32, i32, i32),
    /// Other ways out, each a label and its tap.
    pub others: Vec<(&'static str, Tap)>,
    pub set: Setter<i32>,
}

impl Keypad {
    pub fn new(title: &str, (low, high): (i32, i32), set: Setter<i32>) -> Self {
        Self { title: title.into(), note: String::new(), range: (low, high, 1), others: Vec::new(), set }
    }

    /// A keypad for the totals that a roll can come to.
    pub fn for_roll(rolled: &Rolled, set: Setter<i32>) -> Self {
        let range = (rolled.dice.low(), rolled.dice.high(), rolled.dice.times.into());
        Self { note: format!("Enter the total of {}.", rolled.dice), range, ..Self::new(&rolled.purpose, (0, 0), set) }
    }

    pub fn or(mut self, label: &'static str, tap: Tap) -> Self {
        self.others.push((label, tap));
        self
    }

    pub fn show(self) {
        app().question.show(Rc::new(move || self.view()));
    }

    fn view(&self) -> View {
        let ((low, high, step), set) = (self.range, self.set.clone());
        let enter: Setter<i32> = Rc::new(move |value| {
            app().question.close();
            set(value);
        });
        let (typed, range, entering) = (State::new(String::new()), self.range, enter.clone());
        let enter_typed = typed.with(move |text| read(text, range).into_iter().for_each(&*entering));
        TYPING.set(Some((typed, enter_typed.clone())));
        let keys = (high - low) / step + 1;
        let key = |place: i32| {
            let (enter, value) = (enter.clone(), low + place * step);
            button(&thousands(value), tap(move || enter(value)))
        };
        // A d100 has no likelier end, so it is all digits; damage is mostly small, so its first values get a key each.
        let quick = (keys <= ONE_TAP || high > 100)
            .then(|| div!["keypad"; each(0..keys.min(if keys <= ONE_TAP { ONE_TAP } else { 20 }), key)]);
        let other = |(label, other): &(&'static str, Tap)| {
            let other = other.clone();
            button(
                label,
                tap(move || {
                    app().question.close();
                    other();
                }),
            )
        };
        titled(
            &self.title,
            views![
                hint(&self.note),
                quick,
                (keys > ONE_TAP)
                    .then(|| views![live(move || readout(&typed.get(), range)), digits(typed, enter_typed)]),
                div!["actions"; each(&self.others, other)],
                // It comes last, so that no key moves when a keyboard brings it out.
                (keys <= ONE_TAP)
                    .then(|| live(move || (!typed.get().is_empty()).then(|| readout(&typed.get(), range)).view())),
            ],
        )
    }
}

fn read(text: &str, (low, high, step): (i32, i32, i32)) -> Result<i32, String> {
    let value = whole_number(text, low.into(), high.into())? as i32;
    if (value - low) % step == 0 { Ok(value) } else { Err(format!("Enter a multiple of {step}.")) }
}

fn readout(text: &str, range: (i32, i32, i32)) -> View {
    let fault = read(text, range).err().filter(|_| !text.is_empty()).unwrap_or_default();
    status("readout", views![strong(text), hint(&fault)])
}

fn digits(typed: State<String>, enter: Tap) -> View {
    let digit = |digit: &'static str| {
        repeating(digit, typed.tap(move |text| append(text, digit))).named(&format!("Digit {digit}")).view()
    };
    div!["keypad";
        each("1 2 3 4 5 6 7 8 9 0".split(' '), digit),
        repeating("⌫", typed.tap(|text| _ = text.pop())).named("Delete"),
        primary("Enter", enter),
    ]
}

/// Runs a command, asking for each roll that `theirs` says the players make. `others` are offered at the first,
/// and are told whether the referee has already waived an objection.
pub fn with_own_dice(
    command: Rc<dyn Narrated>,
    attempt: Attempt,
    theirs: fn(&Rolled) -> bool,
    others: Vec<(&'static str, Setter<bool>)>,
    then: Option<Then>,
) {
    let rolls = match preview(&*command, &attempt) {
        Ok(outcome) => outcome.rolls,
        Err(refusal) => {
            // What the referee allows is still rolled by the players.
            let allowed = Attempt { allowed: true, ..attempt };
            let again = move || with_own_dice(command.clone(), allowed.clone(), theirs, others.clone(), then.clone());
            return explain_refusal(refusal, tap(again));
        }
    };
    let Some(next) = rolls.into_iter().filter(theirs).find(|rolled| !attempt.pins.iter().any(|pin| pin.is(rolled)))
    else {
        return perform(command, attempt, then);
    };
    let allowed = attempt.allowed;
    let others = others.into_iter().map(|(label, other)| (label, tap(move || other(allowed)))).collect();
    let (rest, rolled) = ((command.clone(), attempt.clone(), then.clone()), next.clone());
    let typed = move |total| {
        let mut attempt = attempt.clone();
        rolled.pin(total, &mut attempt.pins);
        with_own_dice(command.clone(), attempt, theirs, Vec::new(), then.clone());
    };
    let keypad = Keypad { others, ..Keypad::for_roll(&next, Rc::new(typed)) };
    keypad.or("Roll for me", tap(move || perform(rest.0.clone(), rest.1.clone(), rest.2.clone()))).show();
}

/// Takes the total typed in for one roll, or `None` to roll it again.
type Reroll = Rc<dyn Fn(&Rolled, Option<i32>)>;

/// The rolls behind a result. Each can be changed while the others stand.
pub fn rolls(rolls: &[Rolled], change: Reroll) -> View {
    each(rolls, |rolled| {
        let [(typed, one), (again, other)] = [0; 2].map(|_| (change.clone(), rolled.clone()));
        let ask = tap(move || {
            let (typed, rolled) = (typed.clone(), one.clone());
            Keypad::for_roll(&one, Rc::new(move |total| typed(&rolled, Some(total)))).show();
        });
        let (title, note) = match rolled.meaning.as_str() {
            "" => (rolled.purpose.as_str(), rolled.dice.to_string()),
            meaning => (meaning, format!("{} · {}", rolled.dice, rolled.purpose)),
        };
        let die = Button::new(&thousands(rolled.total), ask)
            .class("die")
            .named(&format!("{}: {}. Enter your own roll", rolled.purpose, rolled.total));
        div!["row stacked"; die, what(title, &note), quiet("reroll", &rolled.purpose, tap(move || again(&other, None)))]
    })
}

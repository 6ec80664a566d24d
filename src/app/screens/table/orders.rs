//! Giving orders by touch: tap who acts, then whom they act on.

use std::rc::Rc;

use ironspike::Named;
use ironspike::campaign::{Battle, FigureId, ItemId};
use ironspike::dice::Rolled;
use ironspike::rules::bestiary::Element;
use ironspike::rules::character::Character;
use ironspike::rules::combat::{Condition, Fight, Order, Profile, Save, Side, Who, chance_on_d20};
use ironspike::words::{capital, lower};

use crate::app::browser::preference;
use crate::app::kit::*;
use crate::app::screens::keypad::{Keypad, with_own_dice};
use crate::app::screens::stat_block;
use crate::app::state::{act, attempt, campaign, open_view, options, run};

/// The fight as it was last drawn.
pub struct Scene {
    pub fight: Fight,
    pub profiles: Vec<Profile>,
    pub choosing: State<Choosing>,
}

/// What has been tapped so far.
#[derive(Clone, Default)]
pub struct Choosing {
    pub actor: Option<u16>,
    deed: Deed,
    pub targets: Vec<u16>,
}

#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Order(Order),
    /// The spell at a place on the scroll of a uid.
    Read(u32, usize),
}

impl Default for Deed {
    fn default() -> Self {
        Self::Order(Order::Strike(None))
    }
}

impl Deed {
    /// Whether it takes one target and goes ahead at once, rather than gathering several.
    fn is_blow(self) -> bool {
        matches!(self, Self::Order(Order::Strike(_) | Order::Backstab))
    }
}

impl Scene {
    fn profile(&self, index: u16) -> Option<&Profile> {
        self.profiles.get(usize::from(self.fight.state.figures.get(usize::from(index))?.troop))
    }

    fn name(&self, index: u16) -> String {
        self.profile(index).map_or(String::new(), |profile| profile.name(&self.fight.state.figures[usize::from(index)]))
    }

    fn side(&self, index: u16) -> Option<Side> {
        self.fight.state.figures.get(usize::from(index)).map(|figure| figure.fights_for())
    }

    fn member(&self, index: u16) -> Option<Rc<Character>> {
        match &self.fight.troops.get(usize::from(self.fight.state.figures.get(usize::from(index))?.troop))?.who {
            Who::Member(id) => campaign().get(id),
            _ => None,
        }
    }

    /// Takes what has been chosen, and starts the choosing afresh.
    fn take(&self) -> Choosing {
        let chosen = self.choosing.peek().map(Rc::unwrap_or_clone).unwrap_or_default();
        self.choosing.set(Choosing::default());
        chosen
    }
}

/// A tap on a figure: it becomes the actor, or the actor's target.
pub fn tapped(scene: &Rc<Scene>, index: u16) {
    let now = scene.choosing.peek().unwrap_or_default();
    match now.actor.filter(|&actor| scene.profile(actor).is_some()) {
        Some(_) if !now.deed.is_blow() => {
            scene.choosing.update(|choosing| match choosing.targets.iter().position(|&target| target == index) {
                Some(place) => _ = choosing.targets.remove(place),
                None => choosing.targets.push(index),
            })
        }
        Some(actor) if scene.side(actor) != scene.side(index) => {
            scene.choosing.update(|choosing| choosing.targets = vec![index]);
            carry_out(scene);
        }
        actor => scene.choosing.set(Choosing { actor: (actor != Some(index)).then_some(index), ..Choosing::default() }),
    }
}

fn carry_out(scene: &Rc<Scene>) {
    let Choosing { actor: Some(actor), deed, targets } = scene.take() else { return };
    let targets: Vec<FigureId> = targets.into_iter().map(FigureId).collect();
    let just_damage = deed
        .is_blow()
        .then(|| ("Just enter damage", damage(Some(FigureId(actor)), targets.clone(), 1, Element::Weapons, "Damage")));
    let command = match deed {
        Deed::Order(order) => Battle::Order { actor: FigureId(actor), order, targets },
        Deed::Read(uid, place) => Battle::Read { reader: FigureId(actor), scroll: ItemId(uid), place, targets },
    };
    if scene.member(actor).is_some() && preference("own-dice").is_empty() {
        // Monsters' saves and resistance stay behind the referee's screen.
        let theirs = |rolled: &Rolled| !rolled.hidden;
        with_own_dice(Rc::new(command), attempt(), theirs, just_damage.into_iter().collect(), None);
    } else {
        act(command);
    }
}

/// Has a side or troop act: against the chosen figure if that is one of their foes, and otherwise at random.
pub fn together(scene: &Rc<Scene>, side: Side, troop: Option<u16>) -> Tap {
    let scene = scene.clone();
    tap(move || {
        let target = scene.take().actor.filter(|&chosen| scene.side(chosen) == Some(side.other()));
        act(Battle::Side { side, troop, targets: target.into_iter().map(FigureId).collect() });
    })
}

fn damage(by: Option<FigureId>, targets: Vec<FigureId>, sign: i32, element: Element, title: &'static str) -> Tap {
    let deal: Setter<i32> =
        Rc::new(move |points| act(Battle::Damage { by, targets: targets.clone(), damage: sign * points, element }));
    tap(move || Keypad::new(title, (1, 999), deal.clone()).show())
}

/// What the chosen figure can do, or have done to it.
pub fn bar(scene: &Rc<Scene>) -> View {
    let now = scene.choosing.get();
    let Some((actor, profile)) = now.actor.and_then(|actor| Some((actor, scene.profile(actor)?))) else {
        return div!["orders"; hint("Tap an attacker, then a target. Or let a whole side act.")];
    };
    let (name, figure) = (scene.name(actor), scene.fight.state.figures[usize::from(actor)]);
    let cancel = button("Cancel", scene.choosing.tap(|choosing| *choosing = Choosing::default()));
    if !now.deed.is_blow() {
        let (shown, picked) = (scene.clone(), now.targets.len());
        let label = if picked == 0 { "Let the dice pick".into() } else { format!("Go ahead, on {picked}") };
        return div!["orders"; span("what", &format!("{name}: tap each figure that it falls on.")), primary(&label, tap(move || carry_out(&shown))), cancel];
    }
    let option = |label: &str, deed: Deed| {
        Button::new(label, scene.choosing.tap(move |choosing| choosing.deed = deed)).pressed(now.deed == deed).view()
    };
    let scrolls = scene.member(actor).map(|reader| {
        let spells = reader
            .items
            .iter()
            .filter(|item| reader.is_on_person(item))
            .flat_map(|scroll| scroll.spells.iter().enumerate().map(|(place, spell)| (scroll.uid, place, spell)));
        each(spells.take(8), |(uid, place, spell)| option(&format!("Scroll: {}", spell.2), Deed::Read(uid, place)))
    });
    let then_clear = |action: Tap| {
        let scene = scene.clone();
        tap(move || {
            scene.take();
            action();
        })
    };
    div!["orders";
        span("what", &format!("{name}: tap a target.")),
        each(profile.orders(&figure), |order| option(&label(profile, order), Deed::Order(order))),
        scrolls,
        figure.conditions.has(Condition::Subdued).then(|| button("Sell", then_clear(run(Battle::Sell(FigureId(actor)))))),
        button("Damage", then_clear(damage(None, vec![FigureId(actor)], 1, Element::Weapons, "Damage"))),
        button("Heal", then_clear(damage(None, vec![FigureId(actor)], -1, Element::Weapons, "Points healed"))),
        button("More", then_clear(open_view(move || live(move || particulars(actor))))),
    ]
}

/// What an order's button says.
fn label(profile: &Profile, order: Order) -> String {
    match order {
        Order::Act | Order::Strike(None) => "Attack".into(),
        Order::Strike(Some(place)) => capital(&profile.strikes[place].name),
        Order::Backstab => format!("Backstab ×{}", profile.backstab.unwrap_or(1)),
        Order::Turn => "Turn undead".into(),
        Order::Cast(place) => profile.spells[place].spell.name.to_string(),
        Order::Use(place) => {
            let ability = &profile.monster.abilities[place];
            let word = capital(ability.power.id().split('-').next().unwrap_or_default());
            if ability.power.takes_element() { format!("{word}: {}", ability.element) } else { word }
        }
    }
}

/// One figure's saves, conditions and rules.
fn particulars(index: u16) -> View {
    let Some(mut fight) = campaign().get::<ironspike::campaign::Tracker>("").map(|tracker| tracker.fight.clone())
    else {
        return nothing();
    };
    let profiles = campaign().muster(&mut fight);
    let Some(figure) = fight.state.figures.get(usize::from(index)) else { return nothing() };
    let (profile, options) = (&profiles[usize::from(figure.troop)], options());
    let save = |&save: &Save| {
        let (needed, command) =
            (profile.save(figure, save), Rc::new(Battle::Save { targets: vec![FigureId(index)], save }));
        let typed = profile.is_character && preference("own-dice").is_empty();
        let roll = tap(move || {
            with_own_dice(command.clone(), attempt(), if typed { |_| true } else { |_| false }, Vec::new(), None)
        });
        row(
            save.name(),
            &format!("{}%", chance_on_d20(needed)),
            Button::new(&needed.to_string(), roll)
                .class("die")
                .named(&format!("Save against {}: {needed}", save.against()))
                .view(),
        )
    };
    let condition = |&condition: &Condition| {
        let holds = figure.conditions.has(condition);
        Button::new(
            &capital(condition.name()),
            run(Battle::Set { targets: vec![FigureId(index)], condition, on: !holds }),
        )
        .class("chip")
        .pressed(holds)
        .view()
    };
    titled(
        &profile.name(figure),
        views![
            hint(&format!(
                "{} of {} hit points, armour class {}.",
                figure.hit_points,
                figure.full,
                options.armour_class(profile.armour_class)
            )),
            (!profile.is_character).then(|| stat_block::attacks(&profile.monster, options)),
            each(&profile.monster.reminders, |reminder| stat_block::reminder(
                &profile.monster,
                reminder,
                &format!("{} · {}", reminder.name, lower(reminder.moment.name()))
            )),
            div!["actions"; button("Burn with fire or acid", damage(None, vec![FigureId(index)], 1, Element::Fire, "Damage by fire or acid"))],
            section("Saving throws", each(Save::ALL, save)),
            section(
                "Conditions",
                div!["chips"; each(Condition::ALL.iter().filter(|condition| condition.is_settable()), condition)]
            ),
        ],
    )
}

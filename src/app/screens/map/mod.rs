//! A level on the screen: its layers, and panning, pinching and tapping them.

mod camera;
mod layers;
pub mod room;

use std::cell::RefCell;
use std::rc::Rc;

use ironspike::rules::dungeon::Square;
use leptos::prelude::{ClassAttribute, ElementChild, IntoAny, OnAttribute, view};
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use camera::Camera;
pub use layers::{layers, printed};

use crate::app::browser;
use crate::app::kit::*;

/// How far a finger may stray, in pixels, and still have tapped.
const STRAY: f64 = 8.0;

/// What a map's owner says that touching it does.
pub struct Touches {
    /// Whether one finger marks out a rectangle, and does not pan.
    pub draws: Box<dyn Fn() -> bool>,
    /// Takes the corners of a rectangle, which for a tap are the same square.
    pub touched: Box<dyn Fn(Square, Square)>,
}

#[derive(Default)]
struct Gesture {
    /// Each finger that is down, and where.
    fingers: Vec<(i32, (f64, f64))>,
    start: (f64, f64),
    /// Whether it has become more than a tap, and whether a second finger has joined it.
    has_moved: bool,
    has_pinched: bool,
}

/// The map of the level with this id. It keeps the square that `follows` gives in view.
pub fn map(
    level: &str,
    layers: View,
    follows: Box<dyn Fn() -> Option<Square>>,
    touches: Touches,
    controls: View,
) -> View {
    let camera = Camera::of(level);
    let (gesture, touches) = (Rc::new(RefCell::new(Gesture::default())), Rc::new(touches));
    let keep_in_view = {
        let camera = camera.clone();
        live(move || {
            let (camera, at) = (camera.clone(), follows());
            // The frame has no size until it is on the page.
            leptos::task::spawn_local(async move { camera.bring_into_view(at) });
            nothing()
        })
    };
    let handler = |handle: fn(&mut Gesture, &PointerEvent, &Camera, &Touches)| {
        let (gesture, camera, touches) = (gesture.clone(), camera.clone(), touches.clone());
        move |event: PointerEvent| handle(&mut gesture.borrow_mut(), &event, &camera, &touches)
    };
    let (pressed, moved, lifted, cancelled) =
        (handler(Gesture::press), handler(Gesture::drag), handler(Gesture::lift), handler(Gesture::cancel));
    let zoom = |label: &str, name: &str, factor: f64| {
        let camera = camera.clone();
        repeating(label, tap(move || camera.zoom(factor, None))).named(name).view()
    };
    let controls = div!["actions"; zoom("−", "Zoom out", 1.0 / 1.4), zoom("+", "Zoom in", 1.4), controls];
    let wheeled = camera.clone();
    let wheel = move |event: WheelEvent| {
        event.prevent_default();
        wheeled.zoom((-event.delta_y().clamp(-100.0, 100.0) / 400.0).exp(), Some(position(&event)));
    };
    // A tap is taken from the click, which the guard against second taps has seen.
    let click = move |event: MouseEvent| {
        if !gesture.borrow().has_moved && browser::commit_typing(false) {
            let at = camera.square_at(position(&event));
            (touches.touched)(at, at);
        }
    };
    view! {
        <div class="map unprinted">
            <div
                class="frame"
                on:pointerdown=pressed
                on:pointermove=moved
                on:pointerup=lifted
                on:pointercancel=cancelled
                on:wheel=wheel
                on:click=click
            >
                <div class="plan">{layers}<div class="marked"></div></div>
            </div>
            {controls}
            {keep_in_view}
        </div>
    }
    .into_any()
}

fn position(event: &MouseEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

fn apart(one: (f64, f64), other: (f64, f64)) -> f64 {
    (one.0 - other.0).hypot(one.1 - other.1)
}

impl Gesture {
    fn press(&mut self, event: &PointerEvent, _: &Camera, _: &Touches) {
        if event.is_primary() {
            *self = Self { start: position(event), ..Self::default() };
        }
        self.fingers.push((event.pointer_id(), position(event)));
        self.has_pinched |= self.fingers.len() > 1;
        browser::find(".map .frame").iter().for_each(|frame| drop(frame.set_pointer_capture(event.pointer_id())));
    }

    fn drag(&mut self, event: &PointerEvent, camera: &Camera, touches: &Touches) {
        let Some(place) = self.fingers.iter().position(|finger| finger.0 == event.pointer_id()) else { return };
        let now = position(event);
        self.has_moved |= self.has_pinched || apart(self.start, now) > STRAY;
        if !self.has_moved {
            return;
        }
        let was = std::mem::replace(&mut self.fingers[place].1, now);
        if let Some(&(_, other)) = self.fingers.iter().find(|finger| finger.0 != event.pointer_id()) {
            camera.mark(None);
            camera.pan((now.0 - was.0) / 2.0, (now.1 - was.1) / 2.0);
            let middle = ((now.0 + other.0) / 2.0, (now.1 + other.1) / 2.0);
            camera.zoom(apart(now, other).max(1.0) / apart(was, other).max(1.0), Some(middle));
        } else if (touches.draws)() && !self.has_pinched {
            camera.mark(Some(self.corners(now, camera)));
        } else {
            camera.pan(now.0 - was.0, now.1 - was.1);
        }
    }

    fn corners(&self, end: (f64, f64), camera: &Camera) -> (Square, Square) {
        let ends = [self.start, end].map(|end| camera.square_at(end));
        ironspike::rules::dungeon::Map::corners(&ends).unwrap_or_default()
    }

    fn lift(&mut self, event: &PointerEvent, camera: &Camera, touches: &Touches) {
        let was_down = self.fingers.iter().any(|finger| finger.0 == event.pointer_id());
        self.cancel(event, camera, touches);
        if was_down && self.has_moved && !self.has_pinched && (touches.draws)() {
            let (low, high) = self.corners(position(event), camera);
            (touches.touched)(low, high);
        }
    }

    fn cancel(&mut self, event: &PointerEvent, camera: &Camera, _: &Touches) {
        self.fingers.retain(|finger| finger.0 != event.pointer_id());
        camera.mark(None);
    }
}

//! A screen's own state, and the regions that redraw when state changes.

use std::any::Any;
use std::marker::PhantomData;
use std::rc::Rc;

use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::{Setter, Tap, View, nothing};

/// A signal. Every `State` shares one signal type underneath, because each instantiation costs kilobytes.
/// Make one outside the [`live`] region that reads it, or it starts afresh at each redraw.
pub struct State<T>(RwSignal<Rc<dyn Any>, LocalStorage>, PhantomData<T>);

impl<T> Clone for State<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for State<T> {}

impl<T: Clone + 'static> State<T> {
    pub fn new(value: T) -> Self {
        Self(RwSignal::new_local(Rc::new(value)), PhantomData)
    }

    /// The value. A [`live`] region that reads it redraws when it changes.
    pub fn get(self) -> Rc<T> {
        self.0.get().downcast().expect("a state keeps its type")
    }

    /// The value, for a handler. It is `None` once its screen has gone.
    pub fn peek(self) -> Option<Rc<T>> {
        self.0.try_get_untracked()?.downcast().ok()
    }

    pub fn set(self, value: T) {
        self.0.try_set(Rc::new(value));
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        if let Some(mut value) = self.peek().map(Rc::unwrap_or_clone) {
            change(&mut value);
            self.set(value);
        }
    }

    /// What a field calls to change a part of the value.
    pub fn part<V>(self, change: impl Fn(&mut T, V) + 'static) -> Setter<V> {
        Rc::new(move |value| self.update(|whole| change(whole, value)))
    }

    /// What a field calls to change the whole value.
    pub fn setter(self) -> Setter<T> {
        Rc::new(move |value| self.set(value))
    }

    /// A tap that changes the value.
    pub fn tap(self, change: impl Fn(&mut T) + 'static) -> Tap {
        Rc::new(move || self.update(&change))
    }

    /// A tap that uses the value as it is then, which may be newer than what was drawn.
    pub fn with(self, used: impl Fn(&T) + 'static) -> Tap {
        Rc::new(move || self.peek().iter().for_each(|value| used(value)))
    }
}

/// A region that redraws, in place, whenever anything that it read has changed.
pub fn live(draw: impl Fn() -> View + 'static) -> View {
    redrawn(Box::new(draw))
}

fn redrawn(draw: Box<dyn Fn() -> View>) -> View {
    let draw = SendWrapper::new(draw);
    (move || draw()).into_any()
}

/// A region that is built afresh when its key changes, and otherwise keeps its state and its own regions.
pub fn keyed(key: impl Fn() -> String + 'static, draw: impl Fn(&str) -> View + 'static) -> View {
    rebuilt(Box::new(key), Box::new(draw))
}

fn rebuilt(key: Box<dyn Fn() -> String>, draw: Box<dyn Fn(&str) -> View>) -> View {
    let shown = State::new(untrack(&key));
    let follow = live(move || {
        let key = key();
        if shown.peek().is_some_and(|shown| *shown != key) {
            shown.set(key);
        }
        nothing()
    });
    let region = live(move || {
        let key = shown.get();
        untrack(|| draw(&key))
    });
    views![follow, region]
}

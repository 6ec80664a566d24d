//! Dragging one thing onto another. Whatever can be dragged can also be done by taps.

use std::cell::Cell;

use leptos::prelude::*;

use super::{Setter, View};

thread_local! {
    static DRAGGED: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Something, known by a number, that can be dragged, and is told the number of whatever is dropped on it.
pub fn movable(number: usize, dropped: Setter<usize>, content: View) -> View {
    let drop = move |event: web_sys::DragEvent| {
        event.prevent_default();
        DRAGGED.take().into_iter().for_each(&*dropped);
    };
    view! {
        <div
            class="movable"
            draggable="true"
            on:dragstart=move |_| DRAGGED.set(Some(number))
            on:dragend=move |_| DRAGGED.set(None)
            on:dragover=move |event| event.prevent_default()
            on:drop=drop
        >
            {content}
        </div>
    }
    .into_any()
}

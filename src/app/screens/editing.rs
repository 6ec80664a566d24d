//! What the editors of the referee's own monsters, tables, spells and items share: the draft, and its ways out.

use std::rc::Rc;

use ironspike::campaign::{Content, Outcome, Own, Revise};

use crate::app::kit::*;
use crate::app::state::{Then, app, attempt, confirm, draft, forget_draft, on_change, open_view, perform};

pub struct Editor<T> {
    pub title: &'static str,
    /// What it starts from: the saved value, or one with an empty id.
    pub original: T,
    /// The name of whatever a new one is a copy of, so that each has a draft of its own.
    pub copied: String,
    pub form: fn(State<T>) -> View,
    /// What follows saving, or with `None` deleting.
    pub after: fn(Option<&T>, &Outcome),
}

impl<T: Own> Editor<T> {
    /// Opens it. Closing its dialog keeps the draft, which only saving, deleting or cancelling ends.
    pub fn open(self) -> Tap {
        let editor = Rc::new(self);
        open_view(move || editor.view())
    }

    fn view(&self) -> View {
        let (id, after) = (self.original.id().to_string(), self.after);
        let name = format!("{}/{}", T::KIND, if id.is_empty() { &self.copied } else { &id });
        let kept = draft(&name, (self.original.clone(), self.original.clone()));
        // What the draft began from is how saving tells its changes from those made elsewhere since.
        let resumed = kept.peek().map(Rc::unwrap_or_clone).filter(|(opened, edited)| opened != edited);
        let is_resumed = resumed.is_some();
        let (opened, edited) = resumed.unwrap_or_else(|| (self.original.clone(), self.original.clone()));
        let (edited, began) = (State::new(edited), opened.clone());
        on_change(edited, move |edited| kept.set((began.clone(), edited.clone())));
        let close = tap(move || {
            forget_draft(&name);
            app().panel.close();
        });
        let finishing = {
            let close = close.clone();
            move |saved: Option<T>| -> Option<Then> {
                let close = close.clone();
                Some(Rc::new(move |outcome| {
                    close();
                    after(saved.as_ref(), outcome);
                }))
            }
        };
        let deleted = finishing(None);
        let delete = (!id.is_empty()).then(|| {
            button("Delete", tap(move || perform(Rc::new(Content::deleting::<T>(&id)), attempt(), deleted.clone())))
        });
        let save = edited.with(move |edited| {
            let revise = Revise { opened: opened.clone(), edited: edited.clone() };
            perform(Rc::new(revise), attempt(), finishing(Some(edited.clone())));
        });
        let original = self.original.clone();
        let cancel = edited.with(move |edited| if *edited == original { close() } else { discard(close.clone()) });
        titled(
            self.title,
            views![
                hint(if is_resumed { "This is as you left it, and is not yet saved." } else { "" }),
                (self.form)(edited),
                div!["actions more"; primary("Save", save), button("Cancel", cancel), delete],
            ],
        )
    }
}

/// Asks before throwing away what was typed, which Undo cannot bring back.
pub fn discard(then: Tap) {
    confirm(
        "Discard your changes?",
        "What you have entered here is not saved, and Undo cannot bring it back.",
        "Discard",
        then,
    );
}

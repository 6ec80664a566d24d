//! A weapon's special foes. It names monsters, so it loads with the bestiary and not with the item's form.

use std::rc::Rc;

use ironspike::Named;
use ironspike::narration::figures::{foe_name, special_foe};
use ironspike::rules::bestiary::{self, Kind, Monster};
use ironspike::rules::equipment::Item;
use ironspike::words::{capital, lower};

use super::picker::picker;
use crate::app::kit::*;
use crate::app::panel::ItemChange;
use crate::app::state::campaign;

/// Its fields if it is being edited, and otherwise a line that lists them.
pub fn draw(weapon: &Item, edit: Option<&Setter<ItemChange>>) -> View {
    let Some(edit) = edit else {
        let against = |(foe, plus): &(String, i8)| special_foe(foe, *plus, &campaign().all());
        return hint(&weapon.versus.iter().map(against).collect::<Vec<_>>().join(" · "));
    };
    let (foes, give) = (foes(), edit.clone());
    let names = foes.iter().map(|(_, name)| capital(name)).collect();
    let add = Rc::new(move |place: usize| {
        let foe = foes[place].0.clone();
        give(Box::new(move |weapon| weapon.set_special_foe(&foe, weapon.plus.saturating_add(1))));
    });
    views![
        each(&weapon.versus, |(foe, plus)| fields(foe, *plus, edit)),
        div!["fields"; picker("A special foe", "Choose…", names, "Add", add)],
    ]
}

fn fields(id: &str, plus: i8, edit: &Setter<ItemChange>) -> View {
    let [(set, foe), (strike, struck)] = [0; 2].map(|_| (edit.clone(), id.to_string()));
    let set = move |plus: i64| {
        let foe = foe.clone();
        set(Box::new(move |weapon| weapon.set_special_foe(&foe, plus as i8)));
    };
    let remove = tap(move || {
        let struck = struck.clone();
        strike(Box::new(move |weapon| weapon.versus.retain(|(foe, _)| *foe != struck)));
    });
    let field = number_field(&format!("Plus against {}", name(id)), plus.into(), (-9, 9), Rc::new(set));
    div!["fields"; field, quiet("Remove", &name(id), remove)]
}

/// Everything that a weapon can be made against, by id and name: whole kinds, and then each monster.
fn foes() -> Vec<(String, String)> {
    let kinds = Kind::ALL.iter().map(|kind| (kind.id().to_string(), format!("{} (the whole kind)", kind.name())));
    let own = campaign().all::<Monster>();
    // A weapon that is made against a creature knows AD&D's version of it too.
    let built_in = bestiary::all().iter().filter(|monster| monster.same_as.is_empty());
    let monsters = own.iter().map(|own| &**own).chain(built_in);
    let mut monsters: Vec<_> = monsters.map(|monster| (monster.id.clone(), lower(&monster.name))).collect();
    monsters.sort_unstable_by(|one, other| one.1.cmp(&other.1));
    kinds.chain(monsters).collect()
}

fn name(id: &str) -> String {
    foe_name(id, &campaign().all())
}

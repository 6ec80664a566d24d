//! Pasting in monsters and tables, with a preview of what was and was not understood.

use std::rc::Rc;

use ironspike::campaign::Content;
use ironspike::exchange::{Pasted, ReadMonster, ReadTable, read_monsters, read_tables, stat_line};
use ironspike::order_by;
use ironspike::rules::encounter::OwnTable;
use ironspike::words::{several, span as faces};

use super::{file_field, snapshots};
use crate::app::kit::*;
use crate::app::route::visit;
use crate::app::state::{attempt, draft, forget_draft, perform};

#[derive(Clone)]
enum Reading {
    Nothing,
    Monsters(Rc<Pasted<ReadMonster>>),
    Tables(Rc<Pasted<ReadTable>>),
    Refused(String),
}

fn read(text: &str, as_tables: bool) -> Reading {
    match (text.trim(), as_tables) {
        ("", _) => Reading::Nothing,
        (_, true) => read_tables(text).map_or_else(Reading::Refused, |pasted| Reading::Tables(pasted.into())),
        (_, false) => read_monsters(text).map_or_else(Reading::Refused, |pasted| Reading::Monsters(pasted.into())),
    }
}

pub fn paste() -> View {
    let (text, as_tables) = (draft("paste", String::new()), draft("paste/kind", false));
    let (pages, convert, reading) = (Pages::new(10), draft("paste/convert", false), State::new(Reading::Nothing));
    let reread =
        move || reading.set(read(&text.peek().unwrap_or_default(), as_tables.peek().is_some_and(|tables| *tables)));
    reread();
    let entered: Setter<String> = Rc::new(move |entered| {
        text.set(entered);
        reread();
    });
    let kind = Rc::new(move |index: usize| {
        as_tables.set(index == 1);
        reread();
    });
    let (typed, cleared) = (entered.clone(), entered.clone());
    let clear = tap(move || cleared(String::new()));
    views![
        header("Paste in", "From a blog, a PDF or a spreadsheet, one or many at a time", link("Rules", "#/rules")),
        live(move || segments(&["Monsters", "Roll tables"], usize::from(*as_tables.get()), kind.clone())),
        div!["fields tall"; live(move || notes_field("Text to read", shown(&text.get()), typed.clone()))],
        div!["actions"; button("Read it", tap(|| ())), file_field("Read a CSV, TSV or text file", entered), button("Clear", clear)],
        live(move || match &*reading.get() {
            Reading::Nothing if *as_tables.get() => hint(
                "For example, “d6 In the crypt” and then a row to a line: “1-2 1d4 skeletons”, “3 Ghoul”, “4-6 Nothing”."
            ),
            Reading::Nothing => hint("For example: “Bog Hound: AC 5, MV 9, HD 4+1, Atk bite (1d6+2)”."),
            Reading::Refused(fault) => status("banner alarm", fault.as_str().view()),
            Reading::Monsters(pasted) => monsters(pasted, pages, convert),
            Reading::Tables(pasted) => tables(pasted, pages),
        }),
    ]
}

/// A whole book is read without being laid out in the box.
fn shown(text: &str) -> &str {
    if text.len() > 200_000 { "" } else { text }
}

fn save(content: Content, page: &'static str) {
    snapshots::before_adding();
    let then = move |_: &_| {
        ["paste", "paste/convert"].into_iter().for_each(forget_draft);
        visit(page);
    };
    perform(Rc::new(content), attempt(), Some(Rc::new(then)));
}

fn unread(lines: &[String], pages: Pages) -> View {
    (!lines.is_empty())
        .then(|| {
            section(
                &format!("Not understood · {}", several(lines.len() as i64, "line")),
                each(lines.iter().take(pages.shown()), |line| leaf("P", "line alarm", line)),
            )
        })
        .view()
}

fn remarks(remarks: &[String]) -> View {
    each(remarks.iter().take(12), |remark| leaf("SMALL", "remark", remark))
}

fn monsters(pasted: &Rc<Pasted<ReadMonster>>, pages: Pages, convert: State<bool>) -> View {
    let ascending = pasted.found.iter().filter(|read| read.ascending.is_some()).count();
    let count = pasted.found.len() - if *convert.get() { 0 } else { ascending };
    let all = pasted.clone();
    let add = convert.with(move |&convert| {
        let wanted = all.found.iter().filter(|read| convert || read.ascending.is_none());
        save(Content::Monsters(wanted.map(|read| read.monster.clone()).collect()), "#/monsters");
    });
    // Those with something to remark on come first, where they will be seen.
    let mut found: Vec<&ReadMonster> = pasted.found.iter().collect();
    order_by(&mut found, |read| 2 * i64::from(read.ascending.is_none()) + i64::from(read.remarks.is_empty()));
    let line = |read: &&ReadMonster| {
        let particular = (read.number.is_some() || !read.hit_points.is_empty()).then(|| {
            leaf(
                "SMALL",
                "remark",
                "The number met and their own hit points belong to one encounter, and are not kept on the page.",
            )
        });
        div!["line"; para(&stat_line(&read.monster)), remarks(&read.remarks), particular]
    };
    let question = format!(
        "{} to have an ascending armour class. Until this is on, they are left out.",
        ironspike::words::counted(ascending as i64, "monster seems", "monsters seem")
    );
    views![
        (ascending > 0).then(|| toggle(
            "Convert ascending armour class, as 19 less the figure",
            &question,
            *convert.get(),
            convert.setter()
        )),
        div!["actions more"; Button::new(&format!("Add {}", several(count as i64, "monster")), add).class("button primary").disabled(count == 0)],
        unread(&pasted.unread, pages),
        section(
            &format!("Understood · {}", several(found.len() as i64, "monster")),
            each(found.iter().take(pages.shown()), line)
        ),
        pages.more(found.len().max(pasted.unread.len())),
    ]
}

fn tables(pasted: &Rc<Pasted<ReadTable>>, pages: Pages) -> View {
    let (all, count) = (pasted.clone(), pasted.found.len());
    let own = |read: &ReadTable| OwnTable { id: String::new(), table: read.table.clone(), stands_in: None };
    let add = tap(move || save(Content::Tables(all.found.iter().map(own).collect()), "#/rules/tables"));
    let table = |read: &ReadTable| {
        let rows = each(
            read.table.rows.iter().take(2 * pages.shown()),
            |row| div!["row slim"; leaf("B", "faces", &faces(row.0, row.1)), span("what", &row.2)],
        );
        section(
            &format!("{} · {} · {}", read.table.name, read.table.die, several(read.table.rows.len() as i64, "row")),
            views![remarks(&read.remarks), rows],
        )
    };
    let longest = pasted.found.iter().map(|read| read.table.rows.len().div_ceil(2)).max().unwrap_or(0);
    views![
        div!["actions more"; Button::new(&format!("Add {}", several(count as i64, "table")), add).class("button primary").disabled(count == 0)],
        unread(&pasted.unread, pages),
        each(pasted.found.iter().take(pages.shown()), table),
        pages.more(count.max(longest).max(pasted.unread.len())),
    ]
}

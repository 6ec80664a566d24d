//! Rewriting the rows that name a table or a monster, when it is renamed.

use std::collections::HashMap;
use std::rc::Rc;

use super::{Mention, OwnTable, read_words};
use crate::rules::bestiary::Monster;
use crate::rules::encounter::{Encounter, Source, World};
use crate::words::lower;

impl World {
    /// The other tables that must be saved with this one if it has a new name, their rows rewritten.
    /// Ask before it is saved. It is refused if some row could not call the table by that name.
    pub fn follow_renamed_table(&self, renamed: &OwnTable) -> Result<Vec<OwnTable>, String> {
        let Some(place) = self.tables.iter().position(|own| own.id == renamed.id) else { return Ok(Vec::new()) };
        let (old, new) = (self.tables[place].table.name.trim(), renamed.table.name.trim());
        if old == new {
            return Ok(Vec::new());
        }
        let mut after = self.clone();
        after.tables[place] = Rc::new(renamed.clone());
        let own = self.own_index();
        let is_old = |name: &str| name.trim().eq_ignore_ascii_case(old);
        let mut rewritten = self.rewrite_rows(&|row| {
            let pieces = self.split_tables(row);
            if !pieces.iter().any(|&(piece, is_table)| is_table && is_old(piece)) {
                return Ok(row.into());
            }
            let mut meant = self.read_row(row, &own);
            for mention in &mut meant {
                if matches!(mention, Mention::Table(name) if is_old(name)) {
                    *mention = Mention::Table(new.into());
                }
            }
            let as_written = match pieces[..] {
                [(whole, _)] => row.rsplit_once(whole).map_or(new.into(), |(head, tail)| [head, new, tail].concat()),
                _ => join_pieces(&pieces, &|name| if is_old(name) { new } else { name }.into(), &str::to_string),
            };
            // A bare name may now be a monster's, and a name with a bracket in it cannot stand in brackets.
            let wordings = [as_written, format!("Roll on {new}"), format!("[{new}]")];
            wordings.into_iter().find(|row| after.read_row(row, &own) == meant).ok_or(new)
        })?;
        rewritten.retain(|own| own.id != renamed.id);
        Ok(rewritten)
    }

    /// The tables that must be saved with this monster if it has a new name or plural, their rows rewritten.
    /// Ask before it is saved. It is refused if some row could not name the monster that way.
    pub fn follow_renamed_monster(&self, renamed: &Monster) -> Result<Vec<OwnTable>, String> {
        let Some(place) = self.monsters.iter().position(|own| own.id == renamed.id) else { return Ok(Vec::new()) };
        let old = &self.monsters[place];
        if (&old.name, &old.plural) == (&renamed.name, &renamed.plural) {
            return Ok(Vec::new());
        }
        let mut after = self.clone();
        after.monsters[place] = Rc::new(renamed.clone());
        let (own, own_after) = (self.own_index(), after.own_index());
        self.rewrite_rows(&|row| {
            let meant = self.read_row(row, &own);
            if !meant.iter().any(|mention| matches!(mention, Mention::Monsters(id, _) if *id == old.id)) {
                return Ok(row.into());
            }
            let rename = |text: &str| rename_monster(text, old, renamed, &own);
            let row = join_pieces(&self.split_tables(row), &str::to_string, &rename);
            if after.read_row(&row, &own_after) == meant { Ok(row) } else { Err(&renamed.name) }
        })
    }

    /// The tables that `rewrite` changes. It fails with the name that a row cannot be given.
    fn rewrite_rows<'a>(&self, rewrite: &dyn Fn(&str) -> Result<String, &'a str>) -> Result<Vec<OwnTable>, String> {
        let mut changed = Vec::new();
        for own in &self.tables {
            let mut copy = OwnTable::clone(own);
            for (.., row) in copy.table.rows.to_mut() {
                *row = rewrite(row).map_err(|name| {
                    format!("The row “{row}” of “{}” would not be understood with the name “{name}”.", own.table.name)
                })?;
            }
            if copy != **own {
                changed.push(copy);
            }
        }
        Ok(changed)
    }
}

impl Encounter {
    /// Follows a table to its new name, so that its dice can still be changed. Says whether it was rolled on it.
    pub fn follow_renamed_table(&mut self, old: &str, new: &str) -> bool {
        let mut followed = false;
        if matches!(&self.request.source, Source::Table(name) if name.trim().eq_ignore_ascii_case(old.trim())) {
            self.request.source = Source::Table(new.into());
            followed = true;
        }
        for rolled in self.rolls.iter_mut().chain(&mut self.pins).filter(|rolled| rolled.purpose == old) {
            rolled.purpose = new.into();
            followed = true;
        }
        followed
    }
}

/// Puts a row that was split at its bracketed tables together again.
fn join_pieces(pieces: &[(&str, bool)], table: &dyn Fn(&str) -> String, words: &dyn Fn(&str) -> String) -> String {
    pieces
        .iter()
        .map(|&(piece, is_table)| if is_table { format!("[{}]", table(piece)) } else { words(piece) })
        .collect()
}

/// The text with the new name wherever it means that monster. Everything around the name stays as it was typed.
fn rename_monster(text: &str, old: &Monster, new: &Monster, own: &HashMap<String, String>) -> String {
    let (mut spans, mut end) = (Vec::new(), 0);
    for word in text.split_whitespace() {
        let start = end + text[end..].find(word).unwrap_or(0);
        end = start + word.len();
        spans.push(start..end);
    }
    let mut renamed = text.to_string();
    for (mention, words) in read_words(text, own).into_iter().rev() {
        let Mention::Monsters(id, number) = mention else { continue };
        if id != old.id {
            continue;
        }
        let start = spans[words.start].start;
        let written = &text[start..spans[words.end - 1].end];
        let find = |name: &str| {
            let at = written.to_ascii_lowercase().find(&name.to_ascii_lowercase()).filter(|_| !name.is_empty())?;
            Some(at..at + name.len())
        };
        let is_many = number.is_some_and(|roll| roll.high() > 1);
        let (span, name) = match (find(&old.plural), find(&old.name)) {
            (Some(span), _) if old.plural != old.name || is_many => (span, &new.plural),
            (_, Some(span)) => (span, &new.name),
            _ => {
                let bare = written.trim_matches(|letter: char| letter.is_ascii_punctuation());
                (find(bare).unwrap_or(0..written.len()), if is_many { &new.plural } else { &new.name })
            }
        };
        let is_lower = written[span.clone()].starts_with(char::is_lowercase);
        let is_proper = name.chars().skip(1).any(char::is_uppercase);
        let name = if is_lower && !is_proper { lower(name) } else { name.clone() };
        renamed.replace_range(start + span.start..start + span.end, &name);
    }
    renamed
}

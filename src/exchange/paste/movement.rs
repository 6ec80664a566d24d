//! Moves in inches or feet: `9"/18"`, `120' (40')`, `6 (fly 18)`.

use super::labels::Field;
use super::monsters::ReadMonster;
use super::pasted::cited;
use super::wording::{after, is_any, is_nothing, number, words};

/// Sets the moves on land, in the air and in water. `column` is the one that a figure without a word is for.
pub(super) fn read_move(column: Field, text: &str, read: &mut ReadMonster) -> Option<()> {
    let mut moves = [None; 3];
    let usual = usize::from(column == Field::Fly) + 2 * usize::from(column == Field::Swim);
    if is_nothing(text) || is_any(text, "immobile") {
        moves[usual] = Some(0);
    }
    let (mut guessed, mut empty_before, doubled) = (false, false, text.contains("//"));
    for (index, clause) in text.split(['/', ',', ';']).enumerate() {
        // The booklets write land/air, and AD&D land//water.
        let mut implied = Some(if index == 0 { usual } else { 1 + usize::from(empty_before && doubled) });
        empty_before = clause.is_empty();
        let mut rest = clause;
        while let Some(at) = rest.find(|letter: char| letter.is_ascii_digit()) {
            let (figure, tail) = number(&rest[at..])?;
            let before = &rest[..at];
            let next = tail.find(|letter: char| letter.is_ascii_digit());
            // The second figure of "120' (40')" is the same move by the round.
            let by_round = next.and_then(|next| number(&tail[next..]).filter(|_| tail[..next].ends_with('(')));
            let by_round = by_round.filter(|(third, _)| *third == figure / 3 && figure % 10 == 0);
            rest = by_round.map_or(tail, |(_, rest)| rest);
            let follows = if rest.contains(|letter: char| letter.is_ascii_digit()) { "" } else { rest };
            let named = way(before).or_else(|| way(follows));
            let unit = tail.trim_start();
            let inches = unit.starts_with('"') || unit.starts_with("''");
            let marked = unit.starts_with('\'') || after(unit, "ft").or(after(unit, "feet")).is_some();
            let feet = !inches && (marked || by_round.is_some() || figure >= 60);
            // Games with ascending armour give feet a round, in which a man goes 30.
            let tenths = if !feet {
                10
            } else if read.ascending.is_some() && by_round.is_none() && figure < 90 {
                4
            } else {
                1
            };
            let speed = u8::try_from(figure.saturating_mul(tenths).saturating_add(5) / 10).ok()?;
            let plain = implied.take();
            match named.or(plain).and_then(|way| moves.get_mut(way)).filter(|slot| slot.is_none()) {
                Some(slot) => *slot = Some(speed),
                None => guessed = true,
            }
            guessed |= feet || named.is_none() && index > 0;
        }
        guessed |= implied.is_some() && !clause.trim().is_empty() && !is_nothing(text);
    }
    if moves == [None; 3] {
        return None;
    }
    let monster = &mut read.monster;
    monster.moves = moves[0].unwrap_or(if column == Field::Move { 0 } else { monster.moves });
    monster.flies = moves[1].unwrap_or(monster.flies);
    monster.swims = moves[2].unwrap_or(monster.swims);
    let known = |word: &str| way(word).is_some_and(|way| way < 3) || is_any(word, "or|when|ft|feet|in|inches|none|nil");
    if guessed || !words(text).all(known) {
        let ways = moves.iter().zip(["on land", "flying", "swimming"]);
        let taken: Vec<String> = ways.filter_map(|(speed, way)| Some(format!("{}″ {way}", (*speed)?))).collect();
        read.remark(format!("The move {} was taken as {}.", cited(text), taken.join(", ")));
    }
    Some(())
}

/// Land, air, water, or 3 for a way of moving that has no figure here.
fn way(text: &str) -> Option<usize> {
    const WAYS: [&str; 4] = [
        "walk|walking|land|ground",
        "fl|fly|flying|flies|flight|air",
        "sw|swim|swimming|swims|water",
        "br|burrow|burrowing|cl|climb|climbing|web|webs|wb|jump|jp|leap",
    ];
    words(text).find_map(|word| WAYS.iter().position(|way| is_any(word, way)))
}

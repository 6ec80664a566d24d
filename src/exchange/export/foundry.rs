//! Actors for the Old-School Essentials system of Foundry VTT. `docs/foundry.md` says what carries over.
//!
//! The JSON is written from templates, which makes far less code than building a tree of values.

use super::phrases::{classes, decimal, joined, moves, named};
use crate::Named;
use crate::dice::Roll;
use crate::narration::figures::item_details;
use crate::rules::bestiary::{Attack, Monster, Power};
use crate::rules::character::{Character, Class, Loyalty, Score, Skill, TURNING_ROWS, Turning, Wielded};
use crate::rules::combat::{Figure, Profile, Save};
use crate::rules::equipment::{BANDS, Coin, Item, Place, Use};
use crate::rules::magic::{self, Prepared, Spell, SpellName};
use crate::rules::{Options, Ruling};
use crate::words::{capital, lower};

/// A character as a file for "Import Data". For a player's copy, pass [`Character::as_known`].
pub fn foundry_character(character: &Character, options: Options) -> String {
    let mut items = Items::default();
    items.belongings(character, options);
    items.spells(&character.book, &character.prepared);
    items.gifts(character, options);

    // OSE adds its own ability modifiers, so each is taken off again to leave the original game's figures.
    let strength = character.scores[Score::Strength].saturating_sub(character.weakened);
    let (melee, missile) = (-modifier(strength), -modifier(character.scores[Score::Dexterity]));
    let shield = character.ready().find(|item| item.ware().used == Use::Shield);
    let worn = character.armour().map_or(9, |armour| protection(armour, options))
        - shield.map_or(0, |shield| protection(shield, options));
    let armour_class = character.guard(options).class.total();
    let load = character.load(options);
    let first = character.careers.first();
    let (class, level) = first.map_or((Class::Fighter, 1), |career| (career.class, career.level));
    let mut slots = [0; 9];
    for &class in Class::ALL {
        slots.iter_mut().zip(character.slots(class, options)).for_each(|(slots, more)| *slots += u32::from(more));
    }
    let loyalty = character.service.as_ref().and_then(|service| service.loyalty);
    let common = Common {
        hit_dice: class.hit_dice(level, options),
        hit_points: [character.hit_points(options), character.full_hit_points(options).total()],
        armour_class,
        modifiers: [(worn + missile).saturating_sub(armour_class), melee, missile],
        needs: character.needs(0, options),
        saves: &|save| character.save(save, options).total(),
        inches: load.moves.total(),
        slots,
        tongues: &character.tongues(),
        wage: character.service.as_ref().map(|service| service.wage),
        // A player's copy has no loyalty, and so gets the average.
        loyalty: morale_score(loyalty.map_or(Some(0), Loyalty::morale), options),
    };
    let scores = joined(Score::ALL, ",", &|&score| {
        let value = if score == Score::Strength { strength } else { character.scores[score] };
        format!(r#""{}":{{"value":{value},"bonus":0}}"#, &score.id()[..3])
    });
    // The model refuses a chance of nothing.
    let chance = |skill| character.skill(skill, options).map_or(1, |chance| chance.total().clamp(1, 6));
    let careers = joined(&character.careers, "\n", &|it| format!("Experience as a {}: {}", it.class, it.experience));
    let afflictions = joined(&character.afflictions, "\n", &|(affliction, _)| affliction.to_string());
    let (calling, shown) = (capital(&character.calling()), character.score_text(Score::Strength));
    let own = format!(
        concat!(
            r#""scores":{{{}}},"exploration":{{"ld":{},"od":{},"sd":{},"ft":{}}},"encumbrance":{{"max":{}}},"#,
            r#""details":{{"biography":{},"notes":{},"class":{},"title":{},"alignment":"{}","level":{},"#,
            r#""xp":{{"share":100,"next":{},"value":{},"bonus":{}}},"magic":{{"bonus":0}}}}"#
        ),
        scores,
        chance(Skill::Listen),
        chance(Skill::ForceDoor),
        chance(Skill::FindSecretDoor),
        chance(Skill::Stonework),
        load.allowance.total().saturating_add(BANDS[3].0),
        html(&format!("{calling}, with strength {shown}\n{careers}\n{afflictions}")),
        html(&character.notes),
        quoted(&capital(&classes(character))),
        quoted(&character.title()),
        character.alignment,
        level,
        class.experience_for(level.saturating_add(1)),
        first.map_or(0, |career| career.experience),
        character.experience_bonus(class, options).total(),
    );
    common.actor(&character.name, "character", &own, &items)
}

/// A monster, with average hit points, as a file for "Import Data".
pub fn foundry_monster(monster: &Monster, options: Options) -> String {
    let monster = &monster.ruled(options);
    let profile = Profile::of_monster(monster, &[], options);
    let mut items = Items::default();
    // Attacks of one colour are made together; another colour is another choice.
    let mut colours = ["red", "yellow", "green", "blue", "purple", "orange"].iter().cycle();
    let mut colour = "";
    let blows = monster.routine(options).into_iter().map(|attack| (attack, 0));
    let missiles = profile.strikes.iter().filter(|strike| strike.range > 0);
    let missiles =
        missiles.map(|it| (Attack { instead: true, ..Attack::new(it.count, &it.name, it.damage[0]) }, it.range));
    for (attack, range) in blows.chain(missiles) {
        if attack.instead || colour.is_empty() {
            colour = colours.next().unwrap_or(&"red");
        }
        let about = attack.effect.map_or(String::new(), |effect| effect.sentence());
        items.add(&capital(&attack.name), "weapon", &about, &weapon(attack.damage, 0, range, attack.count, colour));
    }
    for ability in &monster.abilities {
        let sentence = ability.sentence();
        items.ability(sentence.trim_end_matches('.'), &sentence, "", 0);
    }
    for reminder in &monster.reminders {
        let roll = if reminder.dice.count == 0 { String::new() } else { formula(reminder.dice) };
        items.ability(&reminder.name, &format!("{}: {}", reminder.moment, reminder.text), &roll, 0);
    }
    let (mut slots, mut prepared) = ([0; 9], Vec::new());
    for spell in monster.spell_pages(&[], options) {
        slots[usize::from(spell.level.clamp(1, 9)) - 1] += 1;
        prepared.push(Prepared { spell: spell.named(), reversed: String::new(), cast: false });
    }
    items.spells(&[], &prepared);

    let fearless = monster.ability(Power::Fearless).is_some() || options.has(Ruling::NoMorale);
    let morale = morale_score((!fearless).then(|| monster.number(Power::Morale).unwrap_or(0)), options);
    let hit_dice = monster.hit_point_dice(options);
    let common = Common {
        hit_dice,
        hit_points: [hit_dice.low().midpoint(hit_dice.high()).max(1); 2],
        armour_class: profile.armour_class,
        modifiers: [0; 3],
        // Any bonus to hit is already in this.
        needs: profile.needs(0),
        saves: &|save| profile.save(&Figure::default(), save),
        inches: if monster.moves > 0 { monster.moves } else { monster.speed() }.into(),
        slots,
        tongues: "",
        wage: None,
        loyalty: morale,
    };
    let mut about = format!("{}\nHit dice {}.", monster.about, monster.hit_dice);
    if monster.lair > 0 {
        about += &format!(" In its lair {}% of the time.", monster.lair);
    }
    let treasure = monster.treasure.map_or("", Named::name);
    if !treasure.is_empty() {
        about += &format!(" Treasure type {treasure}.");
    }
    let own = format!(
        concat!(
            r#""details":{{"biography":{},"alignment":"{}","xp":{},"specialAbilities":{},"morale":{},"movement":{},"#,
            r#""treasure":{{"table":"","type":"{}"}},"appearing":{{"d":"1","w":"{}"}}}}"#
        ),
        html(&format!("{about}\n{}", monster.doubt)),
        joined(&monster.alignments, " or ", &|alignment| alignment.to_string()),
        monster.half_points(options) / 2,
        monster.bonuses,
        morale,
        quoted(&moves(monster)),
        treasure,
        if monster.appearing == Roll::ZERO { "1".into() } else { formula(monster.appearing) },
    );
    common.actor(&monster.name, "monster", &own, &items)
}

/// What both kinds of actor have.
struct Common<'a> {
    hit_dice: Roll,
    /// Now, and when whole.
    hit_points: [i32; 2],
    armour_class: i32,
    /// To armour class, melee and missiles.
    modifiers: [i32; 3],
    /// The roll that hits armour class 0.
    needs: i32,
    saves: &'a dyn Fn(Save) -> i32,
    inches: i32,
    slots: [u32; 9],
    tongues: &'a str,
    wage: Option<u32>,
    /// They stay loyal on this or less on 2d6.
    loyalty: i32,
}

impl Common<'_> {
    fn actor(&self, name: &str, kind: &str, own: &str, items: &Items) -> String {
        let saves = joined(Save::ALL, ",", &|&save| {
            // OSE's column for paralysis is also its column for stone.
            let key = ["death", "wand", "paralysis", "breath", "spell"][save.index()];
            format!(r#""{key}":{{"value":{}}}"#, (self.saves)(save))
        });
        let mut spells = format!(r#""enabled":{},"0":{{"max":0}}"#, items.has_spells || self.slots != [0; 9]);
        for (level, slots) in (1..).zip(self.slots).filter(|&(level, slots)| level <= 6 || slots > 0) {
            spells += &format!(r#","{level}":{{"max":{slots}}}"#);
        }
        let tongues: Vec<_> = self.tongues.split(',').map(str::trim).filter(|tongue| !tongue.is_empty()).collect();
        let ([now, full], [guard, melee, missile]) = (self.hit_points, self.modifiers);
        format!(
            concat!(
                r#"{{"name":{name},"type":"{}","prototypeToken":{{"name":{name},"actorLink":{}}},"system":{{{},"#,
                r#""hp":{{"hd":"{}","value":{},"max":{}}},"ac":{{"value":{},"mod":{guard}}},"#,
                r#""aac":{{"value":{},"mod":{guard}}},"thac0":{{"value":{},"bba":{},"mod":{{"melee":{},"missile":{}}}}},"#,
                r#""saves":{{{}}},"movement":{{"base":{}}},"initiative":{{"value":0,"mod":0}},"spells":{{{}}},"#,
                r#""languages":{{"value":[{}]}},"retainer":{{"enabled":{},"loyalty":{},"wage":"{}"}},"#,
                r#""config":{{"movementAuto":false,"ignoreBonusDamage":true}}}},"items":[{}],"effects":[]}}"#
            ),
            kind,
            kind == "character",
            own,
            formula(self.hit_dice),
            now,
            full,
            self.armour_class,
            19i32.saturating_sub(self.armour_class),
            self.needs,
            19 - self.needs,
            melee,
            missile,
            saves,
            self.inches.saturating_mul(10),
            spells,
            joined(&tongues, ",", &|tongue| quoted(tongue)),
            self.wage.is_some(),
            self.loyalty,
            self.wage.map_or(String::new(), |wage| format!("{wage} gp a month")),
            items.written.join(","),
            name = quoted(named(name)),
            guard = guard,
        )
    }
}

/// An actor's items, each as JSON. An item's id comes from its place in the list.
#[derive(Default)]
struct Items {
    written: Vec<String>,
    has_spells: bool,
}

impl Items {
    fn add(&mut self, name: &str, kind: &str, about: &str, fields: &str) {
        let (id, name, about) = (id(self.written.len()), quoted(named(name)), html(about));
        // The system's shopping cart charges for all gear that is not marked as paid for.
        let flags = if matches!(kind, "ability" | "spell") { "" } else { r#""flags":{"ose":{"paid":true}},"# };
        // A blank image makes the system supply its own icon.
        self.written.push(format!(
            r#"{{"_id":{id},"name":{name},"type":"{kind}","img":"",{flags}"system":{{"description":{about},"tags":[],{fields}}}}}"#
        ));
    }

    /// An ability that succeeds at or under `target`; or, where that is zero, whose roll is only shown.
    fn ability(&mut self, name: &str, about: &str, roll: &str, target: i32) {
        let way = if target == 0 { "result" } else { "below" };
        let fields = format!(
            r#""pattern":"white","requirements":"","save":"","roll":"{roll}","rollType":"{way}","rollTarget":{target}"#
        );
        self.add(name, "ability", about, &fields);
    }

    fn gifts(&mut self, character: &Character, options: Options) {
        self.ability(&capital(character.race.name()), character.race.summary(), "", 0);
        for &skill in Skill::ALL.iter().filter(|skill| skill.sides() == 100) {
            if let Some(chance) = character.skill(skill, options) {
                self.ability(skill.name(), "", "1d100", chance.total());
            }
        }
        if let Some(times) = character.backstab() {
            self.ability("Strike from behind", &format!("+4 to hit, for {times} times the damage."), "", 0);
        }
        if character.turning_level() > 0 {
            let rows: Vec<_> = (1..).zip(TURNING_ROWS).collect();
            let cell = |&(row, undead): &(i32, &str)| {
                format!("{} {}", lower(undead), Turning::of(character.turning_level(), row))
            };
            let about = format!("T is turned and D destroyed: {}.", joined(&rows, ", ", &cell));
            self.ability("Turn undead", &about, "2d6", 0);
        }
    }

    fn spells(&mut self, book: &[SpellName], prepared: &[Prepared]) {
        let learned = book.iter().map(|spell| (spell, spell.2.as_str()));
        let mut seen = Vec::new();
        for (spell, name) in prepared.iter().map(|it| (&it.spell, it.name())).chain(learned) {
            if seen.contains(&(spell, name)) {
                continue;
            }
            seen.push((spell, name));
            let copies = || prepared.iter().filter(|it| it.spell == *spell && it.name() == name);
            let page = magic::find(spell, &[]).cloned().unwrap_or_else(|| Spell::blank(spell));
            let reverse = if name == spell.2 { String::new() } else { format!("The reverse of {}:\n", spell.2) };
            // OSE's `cast` is the number of castings left.
            let fields = format!(
                r#""lvl":{},"class":"{}","range":{},"duration":{},"roll":"","save":"","memorized":{},"cast":{}"#,
                spell.1,
                capital(spell.0.name()),
                quoted(&page.range),
                quoted(&page.duration),
                copies().count(),
                copies().filter(|it| !it.cast).count(),
            );
            self.add(name, "spell", &(reverse + &page.summary), &fields);
            self.has_spells = true;
        }
    }

    /// These go first, so that an item's place in the character's list is also its place in this one.
    fn belongings(&mut self, character: &Character, options: Options) {
        let all = &character.items;
        // With every weapon in hand, even those left behind get their figures, in the order of the list.
        let mut armed = character.clone();
        for item in armed.items.iter_mut().filter(|item| matches!(item.ware().used, Use::Weapon(_))) {
            item.place = Place::Ready;
        }
        let mut weapons = armed.weapons(options).into_iter();
        // OSE shows nothing that is two containers deep, so containers all stay at the top.
        let holder = |item: &Item| match item.place {
            _ if item.capacity().is_some() => None,
            Place::In(uid) => all.iter().position(|holder| holder.uid == uid && holder.capacity().is_some()),
            Place::Bank => Some(all.len()),
            Place::Carried | Place::Ready => None,
        };
        let contents = |index: usize| {
            let held: Vec<_> = (0..all.len()).filter(|&held| holder(&all[held]) == Some(index)).collect();
            format!(r#""itemIds":[{}]"#, joined(&held, ",", &|&held| id(held)))
        };
        for (index, item) in all.iter().enumerate() {
            let (ware, mut about) = (item.ware(), item_details(item, &[]));
            let (kind, own) = match ware.used {
                Use::Weapon(_) => {
                    let Some(Wielded { damage: [man, large], to_hit, range, .. }) = weapons.next() else { return };
                    if large != man {
                        about += &format!("\nDoes {large} to large foes.");
                    }
                    ("weapon", weapon(man, to_hit.total(), range, 0, "transparent"))
                }
                _ if item.capacity().is_some() => {
                    if item.place != Place::Ready {
                        about += &format!("\n{}", capital(&character.whereabouts(item)));
                    }
                    ("container", contents(index))
                }
                Use::Armour(_) | Use::Shield => {
                    let class = protection(item, options);
                    let (weight, ascending) = match ware.used {
                        Use::Armour(base) => (if base < 7 { "heavy" } else { "light" }, 19 - class),
                        _ => ("shield", class),
                    };
                    ("armor", format!(r#""type":"{weight}","ac":{{"value":{class}}},"aac":{{"value":{ascending}}}"#))
                }
                _ => ("item", format!(r#""treasure":{}"#, item.worth() > 0 && ware.price == 0)),
            };
            // OSE weighs everything listed, so what they do not feel must weigh nothing.
            let lightened = holder(item).and_then(|at| all.get(at)).is_some_and(|it| it.gives(Power::Holding));
            let weight = match item.gives(Power::Holding) {
                _ if lightened || !character.is_on_person(item) => 0,
                true => 300,
                _ => item.load(),
            };
            // It multiplies only a plain item's weight by the quantity.
            let weight = weight.saturating_mul(100) / if kind == "item" { item.count.max(1).into() } else { 1 };
            let cost = match Item::worth(&Item { count: 1, ..item.clone() }) {
                0 => u64::from(ware.price) * 100 / u64::from(ware.bundle),
                copper => copper * 100 / Coin::Gold.copper(),
            };
            let fields = format!(
                r#"{own},"equipped":{},"containerId":{},"quantity":{{"value":{},"max":0}},"weight":{},"cost":{}"#,
                item.place == Place::Ready,
                holder(item).map_or(quoted(""), id),
                item.count,
                decimal(weight),
                decimal(cost),
            );
            // The system finds money to spend by this name.
            let name = if item.coin() == Some(Coin::Gold) { "GP".into() } else { item.title() };
            self.add(&name, kind, &about, &fields);
        }
        if all.iter().any(|item| holder(item) == Some(all.len())) {
            self.add("Left in town", "container", "", &(contents(all.len()) + r#","containerId":"""#));
        }
    }
}

fn weapon(damage: Roll, bonus: i32, inches: u8, blows: u8, colour: &str) -> String {
    let feet = u32::from(inches) * 10;
    format!(
        concat!(
            r#""damage":"{}","bonus":{},"melee":{},"missile":{},"slow":false,"save":"","pattern":"{}","#,
            r#""range":{{"short":{},"medium":{},"long":{}}},"counter":{{"value":{blows},"max":{blows}}}"#
        ),
        formula(damage),
        bonus,
        feet == 0,
        feet > 0,
        colour,
        feet / 3,
        feet * 2 / 3,
        feet,
        blows = blows,
    )
}

/// The armour class of a suit of armour, or what a shield takes off it.
fn protection(item: &Item, options: Options) -> i32 {
    let plus = if options.has(Ruling::ArmourLowersDice) { 0 } else { i32::from(item.plus) };
    if let Use::Armour(class) = item.ware().used { i32::from(class) - plus } else { 1 + plus }
}

/// OSE's score for a modifier to the morale dice, or for `None` the score that never fails.
fn morale_score(modifier: Option<i32>, options: Options) -> i32 {
    // Holding on 6 or more of 2d6 is as likely as rolling 8 or less.
    let average = 8 - i32::from(options.has(Ruling::ShakyMorale));
    modifier.map_or(12, |modifier| (average + modifier).clamp(2, 12))
}

/// What OSE adds for a score.
fn modifier(score: u8) -> i32 {
    [4, 6, 9, 13, 16, 18].iter().filter(|&&step| score >= step).count() as i32 - 3
}

/// Foundry would read the "x" of "3d10x10" as exploding dice.
fn formula(roll: Roll) -> String {
    if roll.times == 1 { roll.to_string() } else { format!("({})*{}", Roll { times: 1, ..roll }, roll.times) }
}

/// Foundry's ids are exactly 16 letters and digits.
fn id(index: usize) -> String {
    format!("\"ironspike{index:07}\"")
}

fn quoted(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

/// Plain text as a JSON string of HTML, with a paragraph for each line.
fn html(text: &str) -> String {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let escaped =
        |line: &str| line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
    quoted(&lines.fold(String::new(), |html, line| html + "<p>" + &escaped(line) + "</p>"))
}

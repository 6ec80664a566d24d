//! Characters that the tables call by their level titles. The armour and weapons are only typical.

use crate::rules::Alignment::*;
use crate::rules::bestiary::listing::{Listing, Note, blow, monster, note};
use crate::rules::bestiary::{
    Band,
    Edition::{self, *},
    Kind,
    Mind::*,
    Moment, Power,
};
use crate::rules::character::Class;
use crate::rules::effects::Scale;
use crate::rules::effects::written::heal;

const BACKSTAB: Note = note(
    Moment::Meeting,
    "From behind",
    "A thief who strikes unseen from behind hits at +4 and does at least double damage.",
);

const fn character(id: &'static str, name: &'static str, edition: Edition) -> Listing {
    monster(id, name, edition, Kind::Men, Intelligent)
}

const fn fighter(id: &'static str, name: &'static str) -> Listing {
    character(id, name, Booklets)
        .aliases("fighter, fighting-man")
        .attacks(const { &[blow(1, "sword", "1d8")] })
        .alignments(&[Law, Neutrality, Chaos])
}

const fn magic_user(id: &'static str, name: &'static str) -> Listing {
    character(id, name, Booklets)
        .aliases("magic-user, mage")
        .attacks(const { &[blow(1, "dagger", "1d4")] })
        .alignments(&[Law, Neutrality, Chaos])
        .bonuses(1)
}

const fn cleric(id: &'static str, name: &'static str) -> Listing {
    character(id, name, Booklets).aliases("cleric").attacks(const { &[blow(1, "mace", "1d6")] }).bonuses(1)
}

const fn thief(id: &'static str, name: &'static str) -> Listing {
    character(id, name, Greyhawk)
        .aliases("thief")
        .attacks(const { &[blow(1, "sword", "1d8")] })
        .reminders(&[BACKSTAB])
        .alignments(&[Neutrality, Chaos])
}

pub(super) static LISTINGS: &[Listing] = &[
    fighter("warrior", "Warrior")
        .figures("2", 4, 9)
        .titled(Class::Fighter, 2)
        .about("A 2nd-level fighter, blooded but still poor. Likely to be open to an offer of pay."),
    fighter("hero", "Hero")
        .plural("Heroes")
        .figures("4", 2, 6)
        .titled(Class::Fighter, 4)
        .about("A 4th-level fighter, worth four common soldiers. Heroes ride the flying steeds of great castles."),
    fighter("swashbuckler", "Swashbuckler")
        .figures("5", 2, 6)
        .titled(Class::Fighter, 5)
        .about("A 5th-level fighter with a name to keep up, who may lead a company or serve in a castle guard."),
    fighter("myrmidon", "Myrmidon")
        .figures("6", 2, 6)
        .titled(Class::Fighter, 6)
        .about("A 6th-level fighter: a hardened professional, often in the household of a lord."),
    fighter("champion", "Champion")
        .figures("7", 2, 6)
        .titled(Class::Fighter, 7)
        .about("A 7th-level fighter, the pick of a lord’s retainers or the master of a band of orcs."),
    fighter("superhero", "Superhero")
        .plural("Superheroes")
        .figures("8", 2, 6)
        .titled(Class::Fighter, 8)
        .about("An 8th-level fighter. One who holds a castle will ask passing fighters for a joust, and others for a toll."),
    fighter("lord", "Lord")
        .figures("9", 2, 6)
        .titled(Class::Fighter, 9)
        .about("A 9th-level fighter, entitled to a stronghold and its taxes. Travellers at the gate must joust or pay."),
    magic_user("conjurer", "Conjurer")
        .figures("3", 9, 12)
        .abilities(&[Power::MagicUser.of("3")])
        .titled(Class::MagicUser, 3)
        .about("A 3rd-level magic-user. Frail, but one sleep spell can finish a new party."),
    magic_user("theurgist", "Theurgist")
        .figures("4", 9, 12)
        .abilities(&[Power::MagicUser.of("4")])
        .titled(Class::MagicUser, 4)
        .about("A 4th-level magic-user, with spells of the first two levels and good reason to stay out of reach."),
    magic_user("thaumaturgist", "Thaumaturgist")
        .figures("5", 9, 12)
        .abilities(&[Power::MagicUser.of("5")])
        .titled(Class::MagicUser, 5)
        .about("A 5th-level magic-user, the lowest who can throw a fire ball or lightning bolt."),
    magic_user("magician", "Magician")
        .figures("6", 9, 12)
        .abilities(&[Power::MagicUser.of("6")])
        .titled(Class::MagicUser, 6)
        .about("A 6th-level magic-user with two third-level spells. Whoever acts first is likely to win."),
    magic_user("enchanter", "Enchanter")
        .figures("7", 9, 12)
        .abilities(&[Power::MagicUser.of("7")])
        .titled(Class::MagicUser, 7)
        .about("A 7th-level magic-user with a first spell of the fourth level. Wizards keep them as apprentices."),
    magic_user("sorcerer", "Sorcerer")
        .figures("9", 9, 12)
        .abilities(&[Power::MagicUser.of("9")])
        .titled(Class::MagicUser, 9)
        .about("A 9th-level magic-user, able to cast a spell of the fifth level, such as conjuring an elemental."),
    magic_user("necromancer", "Necromancer")
        .figures("10", 9, 12)
        .abilities(&[Power::MagicUser.of("10")])
        .titled(Class::MagicUser, 10)
        .about("A 10th-level magic-user. One who holds a tower keeps monsters as guards and takes a toll in magic or gold."),
    magic_user("wizard", "Wizard")
        .figures("11", 9, 12)
        .abilities(&[Power::MagicUser.of("11")])
        .titled(Class::MagicUser, 11)
        .band(Band::Retinue)
        .about("An 11th-level magic-user, who travels with apprentices and bodyguards. At home, a wizard may send trespassers on an errand."),
    cleric("evil-priest", "Evil priest")
        .figures("4", 2, 6)
        .abilities(&[Power::Cleric.of("4")])
        .alignments(&[Chaos])
        .titled(Class::Cleric, 4)
        .about("A 4th-level cleric of Chaos, whose spells harm where others heal. Often the apprentice of an evil high priest."),
    cleric("evil-high-priest", "Evil high priest")
        .aliases("cleric, EHP")
        .figures("8", 2, 6)
        .abilities(&[Power::Cleric.of("8")])
        .alignments(&[Chaos])
        .titled(Class::Cleric, 8)
        .band(Band::Retinue)
        .about("An 8th-level cleric of Chaos, with lesser priests and bodyguards. Chaotic monsters heed one even before a balrog."),
    cleric("patriarch", "Patriarch")
        .plural("Patriarchs")
        .figures("8", 2, 6)
        .abilities(&[Power::Cleric.of("8")])
        .alignments(&[Law])
        .titled(Class::Cleric, 8)
        .about("An 8th-level cleric of Law, able to raise the dead. One who holds a stronghold asks a tithe of those who pass."),
    thief("footpad", "Footpad")
        .figures("2", 7, 12)
        .titled(Class::Thief, 2)
        .about("A 2nd-level thief, who prefers stragglers and sleepers to a stand-up fight."),
    thief("robber", "Robber")
        .figures("3", 7, 12)
        .titled(Class::Thief, 3)
        .about("A 3rd-level thief, apt to let others clear a room and then waylay them."),
    thief("burglar", "Burglar")
        .figures("4", 7, 12)
        .titled(Class::Thief, 4)
        .about("A 4th-level thief, more interested in locks and chests than in their owners."),
    thief("cutpurse", "Cutpurse")
        .figures("5", 7, 12)
        .titled(Class::Thief, 5)
        .about("A 5th-level thief. A friendly meeting with one may still cost the party something."),
    thief("sharper", "Sharper")
        .figures("6", 7, 12)
        .titled(Class::Thief, 6)
        .about("A 6th-level thief, as ready with a false map or crooked bargain as with a blade."),
    thief("pilferer", "Pilferer")
        .figures("7", 7, 12)
        .titled(Class::Thief, 7)
        .about("A 7th-level thief, quiet enough to trail a party until its packs are full."),
    thief("thief", "Thief")
        .plural("Thieves")
        .figures("9", 7, 12)
        .titled(Class::Thief, 9)
        .about("A 9th-level thief, for whom the name of the trade is a title. The first blow from behind can fell a hero."),
    thief("master-thief", "Master thief")
        .plural("Master thieves")
        .figures("10", 7, 12)
        .titled(Class::Thief, 10)
        .about("A 10th-level thief, at the top of the trade and able to work magic from scrolls."),
    character("paladin", "Paladin", Greyhawk)
        .aliases("fighter, knight")
        .figures("9", 2, 6)
        .attacks(&[blow(1, "sword", "1d8")])
        .abilities(&[Power::Paladin.plain(), Power::SaveBonus.of("2")])
        .reminders(&[
            note(Moment::Meeting, "Grace", "Never falls ill, and once a day cures one disease for every five levels. Senses evil within 6 inches and can dispel it."),
            note(Moment::Wounded, "Healing hands", "Once a day heals 2 hit points a level.")
                .working(&[heal("2").scaled(Scale::Level)])
                .times(1),
        ])
        .alignments(&[Law])
        .titled(Class::Fighter, 9)
        .bonuses(1)
        .about("A fighter sworn wholly to Law, who keeps little wealth and only Lawful company.")
        .doubt("Its powers are recalled, and its level is inferred from sharing a table row with lords."),
    character("druid", "Druid", Greyhawk)
        .aliases("cleric, mage")
        .figures("8", 7, 12)
        .attacks(&[blow(1, "staff", "1d6")])
        .abilities(&[Power::Cleric.of("8"), Power::MagicUser.of("6")])
        .reminders(&[
            note(Moment::Meeting, "Shape change", "Three times a day it can take a new shape: once each a reptile, a bird and a mammal."),
            note(Moment::Meeting, "Followers", "Barbarian followers may be close by."),
        ])
        .titled(Class::Cleric, 8)
        .appearing("1d4", 0)
        .bonuses(1)
        .about("A priest of the old Neutral faith, part cleric (7th to 9th level) and part magic-user (5th to 7th).")
        .doubt("Its figures are recalled and unconfirmed; the armour and weapon are our own."),
];

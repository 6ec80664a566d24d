//! Greyhawk's five tables of miscellaneous magic.

use super::{Finds, greyhawk};
use crate::dice::{Printed, d};
use crate::rules::treasure::find::{ALL, C, F, Find, M, T, find};
use crate::rules::treasure::maps::Onward;

pub const fn thing(name: &'static str, note: &'static str) -> Find {
    find("other", name, 0, note)
}

const fn helm(name: &'static str, note: &'static str) -> Find {
    find("helmet", name, 0, note).by(ALL)
}

const fn spear(name: &'static str, note: &'static str) -> Find {
    find("spear", name, 0, note).by(ALL)
}

#[rustfmt::skip]
pub static MISCELLANEOUS: Printed<Onward<Find>> = Printed::new("greyhawk-miscellaneous", "Greyhawk miscellaneous magic", "Greyhawk", d("1d100"), &[
    (1, 30, Onward(&FIRST)),
    (31, 60, Onward(&SECOND)),
    (61, 75, Onward(&THIRD)),
    (76, 90, Onward(&FOURTH)),
    (91, 100, Onward(&FIFTH)),
]);

#[rustfmt::skip]
pub static FIRST: Finds = greyhawk("greyhawk-miscellaneous-first", "Greyhawk miscellaneous magic I", &[
    (1, 5, thing("Crystal ball", "Shows a far place or person three times a day; the better known, the surer. Lead blocks it.").by(M)),
    (6, 9, thing("Crystal ball with clairaudience", "Shows a far place or person three times a day, with sound. Lead blocks it.").by(M)),
    (10, 12, thing("Crystal ball with ESP", "Shows a far place or person three times a day, with the thoughts of those seen. Lead blocks it.").by(M)),
    (13, 15, thing("Crystal hypnosis ball", "Seems a crystal ball, but puts the gazer under the sway of a distant master.").by(M).cursed()),
    (16, 20, thing("Medallion of ESP, 3-inch range", "Hears thoughts within 3 inches, but fails on a 6 of d6.")),
    (21, 25, thing("Medallion of ESP, 9-inch range", "Hears thoughts within 9 inches, but fails on a 6 of d6.")),
    (26, 30, thing("Medallion of thought projection", "Seems to hear thoughts, but tells the wearer's own to all within 3 inches.").by(M).cursed()),
    (31, 33, thing("Amulet against crystal balls and ESP", "The wearer cannot be found, watched or mind-read by magic.")),
    (34, 35, thing("Amulet of inescapable locating", "Seems to hide the wearer, but doubles the range and chance of any magical search.").cursed()),
    (36, 40, thing("Scarab of protection from evil high priests", "Absorbs one Finger of Death for each charge.").charges("12")),
    (41, 42, thing("Scarab of enraging enemies", "Foes within 6 inches are maddened, as by Confusion, unless they save.").charges("24")),
    (43, 45, thing("Scarab of insanity", "All within 3 inches run mad for 12 turns, unless they save.").charges("12")),
    (46, 47, thing("Scarab of death", "Once held or stowed, it burrows to its owner's heart and kills in a turn.").by(M).cursed()),
    (48, 49, thing("Bag of holding", "Holds 10,000 coins' weight, up to 10 by 5 by 3 feet, and weighs only 300.")),
    (50, 51, thing("Bag of tricks", "Ten times a day, a ball of fur thrown from it becomes a random animal that serves for one fight.")),
    (52, 55, thing("Bean bag", "Each bean, when planted, sprouts a marvel or a monster of the referee's choice.").charges("6d4")),
    (56, 58, thing("Bag of transmuting", "Seems a bag of holding, but turns gold to lead and gems to pebbles, and spoils magic.").cursed()),
    (59, 61, thing("Bag of devouring", "Seems a bag of holding, but is a mouth: what goes in is gone in 1d6+6 turns.").cursed()),
    (62, 63, thing("Censer controlling air elementals", "Lit, it calls an air elemental of 12 hit dice, once a day.").by(M)),
    (64, 67, thing("Censer summoning hostile air elementals", "Lit, it lets out 1d4 air elementals, one a turn, which attack the user.").by(M).cursed()),
    (68, 69, thing("Stone controlling earth elementals", "Calls an earth elemental of 12 hit dice, once a day.")),
    (70, 71, thing("Luckstone", "Its bearer has +1, or 5%, on saves and other rolls of luck, but not to hit.")),
    (72, 75, thing("Loadstone", "Halves its bearer's move, and returns if thrown away.").cursed()),
    (76, 77, thing("Brazier commanding fire elementals", "Lit, it calls a fire elemental of 12 hit dice, once a day.").by(M)),
    (78, 80, thing("Brazier of sleep smoke", "Lit, it puts all within 1 inch into a cursed sleep unless they save, and a fire elemental attacks.").by(M).cursed()),
    (81, 82, thing("Bowl commanding water elementals", "Filled, it calls a water elemental of 12 hit dice, once a day.").by(M)),
    (83, 85, thing("Bowl of watery death", "Filled, it shrinks the user and drowns them in it, unless they save.").by(M).cursed()),
    (86, 88, thing("Elven boots", "The wearer moves without a sound.")),
    (89, 92, thing("Boots of speed", "The wearer runs at 24 inches for up to a day, then must rest as long.")),
    (93, 95, thing("Boots of levitation", "The wearer rises or sinks at 6 inches a turn, for as long as they like.")),
    (96, 98, thing("Boots of travelling and leaping", "The wearer never tires of walking, and leaps 10 feet up or 30 along.")),
    (99, 100, thing("Boots of dancing", "Seem to be useful boots, but in danger the wearer dances and can neither flee nor fight well.").cursed()),
]);

#[rustfmt::skip]
pub static SECOND: Finds = greyhawk("greyhawk-miscellaneous-second", "Greyhawk miscellaneous magic II", &[
    (1, 2, thing("Efreet bottle", "The efreet within serves whoever frees it for 1,001 days.")),
    (3, 8, thing("Flask of curses", "The first opening lays a curse on everyone near.").cursed()),
    (9, 10, thing("Jug of alchemy", "Pours one liquid a day, up to seven times: 10 gallons of water, 5 of wine, a quart of oil or a dram of poison.")),
    (11, 15, thing("Decanter of endless water", "Pours a trickle, a stream or a jet that can fell a man, without end.")),
    (16, 17, thing("Beaker of plentiful potions", "Holds 1d4+1 kinds of potion, and pours a dose of each once a week.")),
    (18, 23, thing("Broom of flying", "Given its word of command, it flies one rider at 24 inches or two at 18.")),
    (24, 29, thing("Animated broom", "Seems a broom of flying, but throws its rider and beats them about the head.").cursed()),
    (30, 34, helm("Helm of reading magic and languages", "The wearer reads any language or magical writing. One blow in ten smashes it.")),
    (35, 37, helm("Helm of telepathy", "Reads thoughts within 9 inches, and can plant a suggestion in a duller mind.")),
    (38, 39, helm("Helm of teleportation", "A wearer who has Teleport ready can cast it on themselves again and again without losing it.").by(M)),
    (40, 41, helm("Helm of brilliance", "Its gems make a fighter's sword flame, add 1 a die to a magic-user's fire and double a cleric's light; fire may shatter it.")),
    (42, 47, helm("Helm of Chaos (or Law)", "Turns the wearer to the opposite alignment, or a neutral to either, until the curse is lifted.").cursed()),
    (48, 49, thing("Flying carpet", "Flies one rider at 30 inches, or up to three at 18.")),
    (50, 55, thing("Rug of smothering", "Seems a flying carpet, but rolls up whoever sits on it and stifles them in 1d4+2 turns.").cursed()),
    (56, 57, thing("Drums of panic", "Those within 24 inches flee unless their morale holds; all within 1 inch of the drummer are spared.")),
    (58, 60, thing("Drums of deafness", "Seem drums of panic, but deafen the drummer and all within 6 inches.").cursed()),
    (61, 62, thing("Horn of blasting", "Does 2d6 and deafens for a turn in a cone 10 inches long; hits walls as a double bombard.")),
    (63, 65, thing("Horn of collapsing", "Seems a horn of blasting, but brings down the roof on the blower for 6d10.").cursed()),
    (66, 70, thing("Silver horn of Valhalla", "Calls 2d4 berserkers of 2nd level to fight for the blower, once a week.")),
    (71, 73, thing("Bronze horn of Valhalla", "Calls 2d4 berserkers of 3rd level, once a week; they attack a blower of the wrong class.").by(F | C)),
    (74, 75, thing("Iron horn of Valhalla", "Calls 2d4 berserkers of 4th level, once a week; they attack a blower of the wrong class.").by(F)),
    (76, 80, thing("Horn of bubbles", "Blown in danger, it blinds the blower in foam for 2d6 turns.").by(M).cursed()),
    (81, 84, thing("Gauntlets of ogre power", "The wearer strikes for an ogre's damage and has an ogre's grip, but hits no more often.").by(F | C | T)),
    (85, 87, thing("Gauntlets of swimming and climbing", "The wearer swims at 18 inches and climbs sheer walls 95% of the time.").by(F | C | T)),
    (88, 90, thing("Gauntlets of dexterity", "Raise dexterity below 13 by 4, and a higher one by 2, to at most 18.")),
    (91, 93, thing("Gauntlets of fumbling", "Seem to be useful gauntlets, but in danger the wearer drops what they hold half the time.").cursed()),
    (94, 94, thing("Girdle of giant strength", "The wearer has a hill giant's strength, damage and chance to hit, where these are better.")),
    (95, 96, thing("Girdle of femininity or masculinity", "Changes the wearer's sex at once, and then loses its magic.").cursed()),
    (97, 98, thing("Necklace of missiles", "Each bead can be thrown 7 inches as a fire ball: one of 9d6, two of 7d6, two of 5d6 and four of 3d6.").charges("9")),
    (99, 100, thing("Necklace of strangulation", "Tightens once worn, and kills in 1d4+1 turns; only a wish gets it off.").cursed()),
]);

#[rustfmt::skip]
pub static THIRD: Finds = greyhawk("greyhawk-miscellaneous-third", "Greyhawk miscellaneous magic III", &[
    (1, 5, thing("Cloak of protection", "Improves armour class and saves by its plus.").by(M | C | T).plus(1)),
    (6, 9, thing("Cloak of protection", "Improves armour class and saves by its plus.").by(M | C | T).plus(2)),
    (10, 11, thing("Cloak of protection", "Improves armour class and saves by its plus.").by(M | C | T).plus(3)),
    (12, 14, thing("Displacer cloak", "The wearer seems to stand a little way off: −2 to be hit and +2 on saves.")),
    (15, 20, thing("Elven cloak", "The wearer is seen only on a 6 of d6.")),
    (21, 25, thing("Poisonous cloak", "Kills whoever puts it on, with no save.").cursed()),
    (26, 29, thing("Mirror of mental prowess", "Reads the thoughts of those it reflects, shows and opens a way to far places, and answers one question a week.")),
    (30, 30, thing("Mirror of life trapping", "Traps up to 18 creatures that look into it from within 1 inch; its owner can talk to them or free them.").by(M)),
    (31, 35, thing("Mirror of opposition", "Whoever looks into it is attacked by their double, with all their powers and gear.").cursed()),
    (36, 37, spear("Trident of warning", "Tells the number, kind and direction of hostile water creatures within 24 inches.").by(F | C | T)),
    (38, 39, spear("Trident of commanding water creatures", "Commands unintelligent water creatures within 6 inches.")),
    (40, 41, spear("Trident of submission", "A foe that it hits surrenders for 2d4 turns, unless it saves.").by(F).charges("20")),
    (42, 45, spear("Trident of yearning", "Whoever grasps it longs to plunge into deep water, and cannot let go.").cursed()),
    (46, 50, thing("Eyes of charming", "The wearer's gaze charms a person, who saves at −2.")),
    (51, 55, thing("Eyes of petrification", "Turn whoever puts them on to stone.").cursed()),
    (56, 57, thing("Gem of brightness", "Sheds light; a charge blinds one foe within 4 inches for 1d4 turns, unless it saves.").charges("50")),
    (58, 61, thing("Gem of seeing", "Shows what is hidden, invisible or illusory within 12 inches.")),
    (62, 65, thing("Jewel of attacks upon the owner", "Doubles the chance of wandering monsters and of pursuit, and returns if thrown away.").cursed()),
    (66, 70, thing("Bracers of defence, AC 6", "Give a wearer without armour an armour class of 6.").plus(3)),
    (71, 75, thing("Bracers of defence, AC 4", "Give a wearer without armour an armour class of 4.").plus(5)),
    (76, 80, thing("Bracers of defence, AC 2", "Give a wearer without armour an armour class of 2.").plus(7)),
    (81, 85, thing("Bracers of defencelessness", "Seem bracers of defence, but in a real fight the wearer's armour class is 9.").cursed()),
    (86, 87, thing("Rope of entanglement", "Ties up 2d4 man-sized foes within 2 inches on command.")),
    (88, 89, thing("Rope of climbing", "Its 50 feet climb, tie and untie on command, and bear 10,000 coins' weight.")),
    (90, 91, thing("Rope of constriction", "Seems a useful rope, but strangles its holder and 1d4 others in 1d4+1 turns.").cursed()),
    (92, 93, thing("Dust of appearance", "A pinch shows up everything invisible, displaced or ethereal within 1 inch, for a turn.").charges("20")),
    (94, 95, thing("Dust of disappearance", "A pinch makes all within 1 inch invisible for 2d6 turns, even while they attack.").charges("20")),
    (96, 97, thing("Dust of sneezing and choking", "Seems a useful dust, but all within 1 inch choke to death unless they save against poison.").cursed()),
    (98, 98, thing("Talisman of lawfulness", "For a lawful patriarch, a charge sinks a chaotic cleric into the earth for ever.").charges("7")),
    (99, 99, thing("Talisman of Chaos supreme", "For an evil high priest, a charge sinks a lawful cleric into the earth for ever.").charges("6")),
    (100, 100, thing("Talisman of the sphere", "Doubles a magic-user's chance of steering a sphere of annihilation; it burns anyone else for 5d6.").by(M)),
]);

#[rustfmt::skip]
pub static FOURTH: Finds = greyhawk("greyhawk-miscellaneous-fourth", "Greyhawk miscellaneous magic IV", &[
    (1, 15, spear("Javelin of lightning", "Thrown up to 6 inches, it becomes a bolt that does 1d6+20 and is used up.").by(F).count("1d4+1")),
    (16, 20, thing("Arrow of direction", "Tossed up, it points to the nearest stair or way out, seven times a week.")),
    (21, 25, thing("Saw of mighty cutting", "With strength 18, cuts through a tree a foot thick in a turn; it needs rest after 6 turns.").by(F)),
    (26, 30, thing("Mattock of the titans", "A wielder of giant's strength breaks a 10-foot cube of earth in a turn, or of rock in six.").by(F)),
    (31, 35, thing("Spade of colossal excavation", "With strength 18, digs a cubic yard a round; it needs rest after 6 turns.").by(F)),
    (36, 40, thing("Wings of flying", "Once a day, fly 2 turns at 30 inches, 4 at 18 or 6 at 12.")),
    (41, 42, thing("Cube of force", "Twice a day, raises a 10-foot cube for 6 turns that nothing can enter.")),
    (43, 45, thing("Portable hole", "Spread out, it is a pit 10 feet deep; folded, it carries its contents without weight.")),
    (46, 50, thing("Horseshoes of speed", "Double the move of the horse that wears them.")),
    (51, 51, thing("Sphere of annihilation", "A black globe that destroys all it touches; a magic-user within 3 inches may steer it, and it drifts at one who fails.").by(M)),
    (52, 58, thing("Chime of opening", "A charge opens one lock, door or lid, even one held by magic.").charges("100")),
    (59, 63, thing("Pipes of the sewers", "Call 1d6x10 giant rats in 1d4 turns; they obey 95% of the time while the tune lasts.")),
    (64, 65, thing("Lyre of building", "Once a day, shields a building from harm for 3 turns; once a week, does three days' work of 100 men.")),
    (66, 70, thing("Ebony fly figurine", "Three times a week, becomes a mount that flies as a pegasus does for half a day.")),
    (71, 73, thing("Onyx dog figurine", "Once a week, becomes for 6 hours a talking hound that tracks and sees hidden things.")),
    (74, 75, thing("Marble elephant figurine", "Four times a month, becomes an elephant that carries and fights for a day.")),
    (76, 80, thing("Pair of golden lion figurines", "Once a day, become two lions that fight for their owner; if slain they rest a week.")),
    (81, 84, thing("Three ivory goat figurines", "One becomes a swift mount, one a fighting beast and one a steed that spreads terror; each works three times.")),
    (85, 88, thing("Wizard's robe", "The wearer's charm, hold and polymorph spells work 90% of the time.").by(M)),
    (89, 94, thing("Robe of blending", "The wearer passes for part of the surroundings, such as a rock or a tree.")),
    (95, 98, thing("Robe of eyes", "The wearer sees all round, even invisible things, to 24 inches, and is never surprised.").by(M)),
    (99, 100, thing("Robe of powerlessness", "The wearer's strength and intelligence fall to 3, and their spells are lost, until the curse is lifted.").cursed()),
]);

#[rustfmt::skip]
pub static FIFTH: Finds = greyhawk("greyhawk-miscellaneous-fifth", "Greyhawk miscellaneous magic V", &[
    (1, 5, thing("Manual of puissant skill at arms", "A fighter who studies it gains a level; a magic-user who reads it loses 10,000 experience or more.").by(F)),
    (6, 10, thing("Manual of gainful exercise", "A month of study adds a point of strength; then the book vanishes.")),
    (11, 15, thing("Manual of bodily health", "A month of study adds a point of constitution; then the book vanishes.")),
    (16, 20, thing("Manual of stealthy pilfering", "A thief who studies it gains a level; anyone else who reads it takes 5d4 damage.").by(T)),
    (21, 25, thing("Manual of golems", "Teaches the making of one golem of flesh, stone or iron, in a month or more and at great cost.").by(M)),
    (26, 30, thing("Manual of quickness of action", "A month of study adds a point of dexterity; then the book vanishes.")),
    (31, 35, thing("Book of exalted deeds", "A lawful cleric who studies it gains a level; a chaotic one loses a level.").by(C)),
    (36, 40, thing("Book of vile darkness", "A chaotic cleric who studies it gains a level; a lawful one loses a level.").by(C)),
    (41, 45, thing("Book of infinite spells", "The spell on its open page can be cast once a day; pages turn by chance, never back, and after the last it vanishes.").by(M | C | T)),
    (46, 50, thing("Libram of silver magic", "A lawful magic-user who studies it gains a level; any other magic-user loses one.").by(M)),
    (51, 55, thing("Libram of gainful conjurations", "A neutral magic-user who studies it gains a level; any other magic-user loses one.").by(M)),
    (56, 60, thing("Libram of ineffable damnation", "A chaotic magic-user who studies it gains a level; any other magic-user loses one.").by(M)),
    (61, 65, thing("Tome of understanding", "A month of study adds a point of wisdom; then the book vanishes.")),
    (66, 70, thing("Tome of clear thought", "A month of study adds a point of intelligence; then the book vanishes.")),
    (71, 75, thing("Tome of leadership and influence", "A month of study adds a point of charisma; then the book vanishes.")),
    (76, 100, thing("Deck of many things", "Draw up to four of its 18 cards: red ones give experience, wishes, magic or a servant; black ones bring loss, enemies or death.")),
]);

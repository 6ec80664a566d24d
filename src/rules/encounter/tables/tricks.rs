//! Tricks, traps and dressing for stocking a dungeon.

use crate::dice::{Table, d};

const BOOK: &str = "After ideas in the 1974 booklets and Greyhawk; the wording, odds and most dice are our own";

/// Things that mislead, tempt or puzzle.
#[rustfmt::skip]
pub static TRICKS: Table<&str> = Table::new("Dungeon trick", BOOK, d("1d30"), &[
    (1, 1, "A stair climbs or drops 1d4x10 feet and ends at blank stone."),
    (2, 2, "Steps lead into a long, gentle slope that only a dwarf notices; on 1d6 it ends two levels up (1–2), where it began (3–4) or two down (5–6)."),
    (3, 3, "A short flight up turns into a long one down, 1d2+1 levels, and bars drop behind the last of the party."),
    (4, 4, "A ramp, a stair, a hidden lift and a chute follow one another, so that five levels down feel like two."),
    (5, 5, "Touching the gem set in the wall sends everyone to a matching room 1d6x100 feet away on this level."),
    (6, 6, "The doors lock for 1d6 turns while the room shudders; on 1–3 of 1d6 it really has sunk a level."),
    (7, 7, "The 20-foot room at the end of this corridor glides backwards when entered, so its far door opens on the stretch just walked."),
    (8, 8, "The passage is twice as long one way as the other, and no map of it will close."),
    (9, 9, "A cave twists and pinches for 2d6x10 feet, and every bearing taken in it is 45 degrees out."),
    (10, 10, "The door opens at a touch from this side, and from the other is a smooth wall."),
    (11, 11, "A door is here for 1d6 turns and then gone for as many."),
    (12, 12, "The door admits only one sort, by 1d6: fighters, magic-users, clerics, the Lawful, the Chaotic or monsters."),
    (13, 13, "The door talks, wants a bribe of 1d6x10 gold, and tells the next monster which way the party went."),
    (14, 14, "The room shows an illusion of a heaped hoard, which hides 1d4 sleeping monsters until it is touched."),
    (15, 15, "Whoever first crosses the threshold saves against spells or is bound to fetch something from 1d4 levels down."),
    (16, 16, "A violet light makes all who fail to save against spells covet their friends’ gear for 1d6 turns."),
    (17, 17, "A tin holds 2d4 biscuits shaped like beasts, each of which comes alive with a demand when picked up; one repays kindness with treasure."),
    (18, 18, "A huge carved face answers one question truly on 1–3 of 1d6; otherwise the asker saves against spells or becomes a wart on it."),
    (19, 19, "A well grants a wish in proportion to the gift thrown in, but on 1–2 of 1d6 there is only a greedy monster at the bottom."),
    (20, 20, "The chest holds copper, and its false bottom 1d6 gems."),
    (21, 21, "The monster here is the treasure: its pelt, horns or gizzard stones are worth 2d6x100 gold to whoever thinks to look."),
    (22, 22, "A one-eyed statue serves for 1d6 days if its stolen jewel is put back, but on a 1 of 1d6 it is a stone golem and attacks."),
    (23, 23, "Smiths too strong to rob will sell a magic item for two others, and on 1–2 of 1d6 it is a dud."),
    (24, 24, "A gaming hall stakes magic items against 1d6x1000 gold, and the house dice are loaded."),
    (25, 25, "A handsome ring sets its wearer quarrelling so loudly that wandering monsters come on 5–6 of 1d6."),
    (26, 26, "A belt shrinks its wearer to 1d6 inches tall until a potion of growth is drunk."),
    (27, 27, "A fine helm dulls its wearer, who never again notices a secret door, slope or warning while it is on."),
    (28, 28, "Treasure lies under a shimmering dome that burns for 2d6; one of the 1d4+2 levers nearby lifts it, and the rest do harm."),
    (29, 29, "A damp, ribbed hall with a row of white stones at the door is a mouth, and in 1d6 rounds it swallows."),
    (30, 30, "Gas from a cracked urn gives each who fails to save against poison the body of a stranger for 1d6 days."),
]);

/// Things that hurt or hold.
#[rustfmt::skip]
pub static TRAPS: Table<&str> = Table::new("Dungeon trap", BOOK, d("1d20"), &[
    (1, 1, "A lid in the floor opens on 1–2 of 1d6 for each who crosses, over a 10-foot drop for 1d6."),
    (2, 2, "A covered pit is floored with spikes for 2d6, and its lid locks shut."),
    (3, 3, "Whoever falls into this pit lands, for 1d6, in its twin 1d6x100 feet away."),
    (4, 4, "The pit’s floor is a chute that delivers its catch to a monster 1d2 levels down."),
    (5, 5, "The stairs fold flat and slide everyone on them down 1d2 levels."),
    (6, 6, "The inviting way out of a monster’s lair turns two corners and stops dead after 1d6x10 feet."),
    (7, 7, "Great bubbles drift here and burst at a touch for 1d6 per dungeon level, up to 10d6; one in six has a gem inside."),
    (8, 8, "Pale grass grips the feet of all who fail to save against paralysis, and holds them for 1d4 turns."),
    (9, 9, "Potted shrubs scream for the guards and lash anyone within reach for 1d6."),
    (10, 10, "A thorn tree throws 1d6 spines a round, each attacking as a 2-dice monster for 1d3."),
    (11, 11, "Sweet flowers bring, by 1d6, sleep (1–3), a day’s forgetting (4–5) or death (6) to those who fail to save against poison."),
    (12, 12, "The furniture wakes: stools kick for 1d4, hangings blind, and the rug smothers its catch in 1d4+2 rounds."),
    (13, 13, "Lice leave the corpse for whoever searches it, and burrow to the heart in 1d4 turns unless burnt or cured."),
    (14, 14, "Red mist makes all who fail to save against spells attack the nearest friend for 1d6 rounds."),
    (15, 15, "Whoever takes anything from the altar saves against spells or is cursed to −1 on every roll."),
    (16, 16, "A needle in the lock pricks for 1 point, and the victim saves against poison or dies."),
    (17, 17, "A loose flagstone fires 1d6 darts down the passage, each attacking as a 2-dice monster for 1d4."),
    (18, 18, "A portcullis drops behind the front rank, and its clang brings a wandering monster on 4–6 of 1d6."),
    (19, 19, "A block falls from the lintel on whoever forces the door, for 3d6 unless they save against stone."),
    (20, 20, "The doors seal and water rises, reaching the roof in 1d4+2 turns unless the drain is found."),
]);

/// What a statue does when someone comes within 20 feet. A simpler one uses the first four or six rows.
#[rustfmt::skip]
pub static STATUES: Table<&str> = Table::new("What the statue does within 20 feet", "After Greyhawk, in our own words; roll 1d4 or 1d6 for a simpler statue", d("1d8"), &[
    (1, 1, "It stands quite still, though its eyes seem to follow."),
    (2, 2, "It swings an arm to point one of eight ways, by 1d8, for no reason."),
    (3, 3, "It points the way to the closest treasure."),
    (4, 4, "It declaims 1d4 verses of solemn nonsense."),
    (5, 5, "It speaks a couplet that hints truly at a hoard."),
    (6, 6, "It shrieks for 1d4 rounds; check for wandering monsters."),
    (7, 7, "It steps down and gives chase, fighting as an ogre of AC 2."),
    (8, 8, "It holds out a map, which is true on 1–3 of 1d6."),
]);

/// What a lever, dial or button does.
#[rustfmt::skip]
pub static LEVERS: Table<&str> = Table::new("What the lever does", BOOK, d("1d12"), &[
    (1, 1, "A shock does 2d6 to whoever pulled it."),
    (2, 2, "The puller’s alignment changes to one of the other two, by 1d2."),
    (3, 3, "The puller takes up another class, by 1d3, with the same experience."),
    (4, 4, "The puller saves against polymorph or becomes a monster from this level’s table."),
    (5, 5, "The puller loses a level."),
    (6, 6, "The puller is whisked to an empty room 1d3 levels down."),
    (7, 7, "Spears rain on all within 10 feet, 1d3 apiece, each attacking as a 4-dice monster for 1d6."),
    (8, 8, "The floor opens on a 20-foot pit for 2d6 (1–3 of 1d6) or a chute to the next level."),
    (9, 9, "A hatch pours out 1d6x100 gold."),
    (10, 10, "A drawer slides open with a magic item in it."),
    (11, 11, "The puller gains 1d6x100 experience (1–4 of 1d6) or a point in the prime requisite."),
    (12, 12, "Something heavy grinds far away, and nothing else seems to happen."),
]);

/// Familiar monsters with a twist, for sparing use on deep levels.
#[rustfmt::skip]
pub static ODD_MONSTERS: Table<&str> = Table::new("Odd monster", BOOK, d("1d20"), &[
    (1, 1, "1d4 placid oxen have gorgon blood, and breathe like their sire if startled."),
    (2, 2, "2d6 pretty little lizards each breathe fire for 1d6."),
    (3, 3, "A mouse swells into a beast of 2d4 hit dice when anyone comes within 10 feet."),
    (4, 4, "A lost lamb becomes a monster from this level’s table at the first touch."),
    (5, 5, "A three-headed giant cannot be surprised, sees the hidden and invisible, and strikes twice a round."),
    (6, 6, "1d4 rock giants sit among the boulders, and are noticed only on a 1 of 1d12."),
    (7, 7, "1d4 mummies have been steeped in something that will not burn."),
    (8, 8, "2d6 skeletons flick their finger bones as +1 arrows for 1d6+1, ten shots each."),
    (9, 9, "A fountain gives birth to 1d4 snakes every turn until its magic is dispelled."),
    (10, 10, "A stoppered flask holds a vapour that becomes a monster from this level’s table in 1d3 rounds."),
    (11, 11, "A medusa rides a gorgon, with a cockatrice on her wrist."),
    (12, 12, "A balrog holds court over 1d4+1 salamanders and a fire-breathing hydra."),
    (13, 13, "A frost giant hunts from the back of a white dragon."),
    (14, 14, "A troll with a +2 spear steers a purple worm."),
    (15, 15, "An ogre mage on a manticora carries messages for an evil high priest on a chimera."),
    (16, 16, "1d4 thieves travel behind a screen of 2d4 bugbears."),
    (17, 17, "A wizard walks 2d4 hell hounds on a chain."),
    (18, 18, "What looks like an ogre is an ochre jelly, and splits at the first cut."),
    (19, 19, "A fat, slow snake is really gray ooze, and the giant spider above it a black pudding."),
    (20, 20, "A dozing golden dragon is a walking heap of yellow mold, whose breath is spores."),
]);

/// Details for a room with nothing else in it.
#[rustfmt::skip]
pub static DRESSING: Table<&str> = Table::new("Empty room detail", "Our own", d("1d20"), &[
    (1, 1, "The ashes of a camp fire are still faintly warm."),
    (2, 2, "Water drips from the roof into a rusted helmet."),
    (3, 3, "A chalk arrow on the wall has been rubbed out and redrawn the other way."),
    (4, 4, "1d6 iron spikes are wedged under the door from the inside."),
    (5, 5, "Gnawed bones have been sorted neatly by size."),
    (6, 6, "A cold draught from a crack makes the torches gutter."),
    (7, 7, "A faded mural shows a feast at which every face has been chipped away."),
    (8, 8, "The floor is spotless, as if something had licked it clean."),
    (9, 9, "1d4 burst barrels smell of vinegar."),
    (10, 10, "Empty manacles hang from the wall, still locked."),
    (11, 11, "A snapped ten-foot pole lies beside a scorch mark."),
    (12, 12, "Pale mushrooms grow in the outline of a body."),
    (13, 13, "A tally scratched by the door stops at 3d20."),
    (14, 14, "Drag marks cross the dust and end at a wall."),
    (15, 15, "Cobwebs hang so thick that the far corners cannot be seen."),
    (16, 16, "A toppled idol has two empty eye sockets and fresh chisel marks."),
    (17, 17, "Distant drumming comes through the floor, then stops."),
    (18, 18, "A slit purse has spilled 2d6 copper pieces."),
    (19, 19, "Bats roost overhead, and scatter at a loud noise."),
    (20, 20, "A scrap of map shows this room with one more door than it has."),
]);

/// Every table in this module.
pub static TABLES: &[&Table<&str>] = &[&TRICKS, &TRAPS, &STATUES, &LEVERS, &ODD_MONSTERS, &DRESSING];

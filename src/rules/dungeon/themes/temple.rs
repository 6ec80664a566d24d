//! A house of worship, and the rooms where its priests lived and worked.

use super::Size::*;
use super::Ward::*;
use super::{Theme, room};

#[rustfmt::skip]
pub const THEME: Theme = Theme {
    id: "temple", name: "Temple", caves: 10, water: 15,
    titles: &[
        "The {Sunken|Shuttered|Forsaken} Temple of {Ishmere|Oru|Tal Verrin}",
        "The House of the {Veiled|Sleeping|Unblinking} {Moon|Judge|Heron}",
        "The {Shrine|Sanctuary|Fane} of the {Ninth Bell|Last Lamp|Open Hand}",
        "The {Ashen|Amber|Brazen} Altars of {Kessom|Ulmara|Dray}",
    ],
    origins: &[
        "Pilgrims cut this temple around the spot where a shepherd heard a voice in the ground.",
        "A banned sect dug this place by night, carrying the spoil away in their sleeves.",
        "A queen vowed a temple if her son came home from war, and built it underground when he came home dead.",
        "Priests founded this house to keep their god asleep, and sang to it in shifts.",
    ],
    falls: &[
        "The clergy split over one word of the creed, and settled the matter with knives.",
        "The oracle foretold the day the temple would be deserted, and everyone left so as not to prove it wrong.",
        "A king short of money hanged the high priest and carted off the plate.",
        "One night the prayers were answered, and no two survivors gave the same account.",
    ],
    wants: &[
        "to relight the altar flame with fire from a living temple",
        "to recover the stolen head of their idol",
        "to have their leader anointed by a real cleric",
        "to silence a bell that rings whenever they sleep",
        "to find someone who can read the last prophecy to them",
        "to bring the pilgrims back and charge them a toll",
    ],
    purposes: &[
        room("Sandal room", Small, Outer, &[
            "Pairs of sandals wait in numbered cubbyholes, {3d6} of them, curled up like dead leaves.",
            "A stone bench runs beside a dry foot trough, where the towels have rotted on their rail.",
            "Painted feet on the floor lead to a heap of mouldy shoes, under the words COME BARE.",
        ], &[
            "A notice promises that the barefoot shall pass unharmed. Anyone unshod saves at +1 against this temple’s traps.",
            "One left shoe has a folded paper in its toe: a thief’s notes on how to bow, kneel and pass for one of the faithful.",
        ]).beside("Pilgrims’ hall"),
        room("Token stall", Small, Outer, &[
            "Tin badges spill across a counter, all stamped with the same {eye|flame|open hand}.",
            "Plaster copies of the god stand in ranks by price, the cheapest already slumping with damp.",
            "Strings of prayer beads have rotted on their hooks and dropped their beads all over the floor.",
        ], &[
            "A box holds {2d6} finger bones, each with a certificate calling it the founder’s right thumb. The faithful pay a gold piece apiece.",
            "One badge among the rubbish is real silver and truly blessed. It serves a cleric as a holy symbol.",
        ]).beside("Pilgrims’ hall"),
        room("Almonry", Middling, Outer, &[
            "Wooden bowls are stacked beside a soup cauldron, whose ladle stands upright in a black crust.",
            "Rails for a queue wind back and forth towards a table of bread baskets, all chewed through.",
            "Patched blankets moulder on shelves beneath a board that lists the deserving and undeserving poor.",
        ], &[
            "A bowl marked ASK fills with thin porridge once a day for anyone who owns no money at all.",
            "Beggars’ signs are scratched near the floor. A thief or former vagrant can read a warning of the nearest trap.",
        ]),
        room("Pilgrims’ hall", Large, Outer, &[
            "Straw pallets lie in rows under walls scratched with the names of a thousand home towns.",
            "Crutches hang from the ceiling in hundreds, and {2d6} more lie where their strings have parted.",
            "A painted road winds around the walls, its inns and ferries flaking away into blank plaster.",
        ], &[
            "A pilgrim’s staff has been left leaning on the wall. It is notched with a route that ends at a second shrine, two days from here.",
            "A groove in the floor was worn by knees. Whoever crawls its length can read a password cut too low for walkers to see.",
        ]),
        room("Hermit’s grotto", Cave, Outer, &[
            "A ledge in the rock has been worn to the shape of a body, with a stone for a pillow.",
            "One short prayer is scratched all over the cave, the letters growing larger and shakier towards the floor.",
            "A basket hangs on a cord beside a {hair shirt|goatskin|reed cloak}, both stiff with drip lime.",
        ], &[
            "A knotted cord lies in a cranny. Whoever wears it needs no food for three days, then wakes ravenous.",
            "Behind a loose rock are {2d4} empty wine jars and a feather cushion. One jar holds the hermit’s frank opinion of the high priest.",
        ]),
        room("Vestry", Small, Middle, &[
            "Robes of {saffron|crimson|grey} hang in order of rank, their hems eaten into lace.",
            "Tall hats sit on wooden heads along a shelf, beside a mirror gone black with age.",
            "A linen press has burst open, spilling stoles that someone has unpicked for their gold thread.",
        ], &[
            "A cedar box holds {2d3} wearable robes. Guardians made by the temple take the wearers for priests until they speak.",
            "A crib is sewn inside one cuff, giving the challenge “Who keeps the lamp?” and the answer “It keeps us.”",
        ]).beside("Nave"),
        room("Incense store", Small, Middle, &[
            "Censers hang in a tangle of green chains, and the air is still thick with {sandalwood|myrrh|juniper}.",
            "Sacks of resin have softened and run together into one amber lump, studded with dead flies.",
            "Dozens of tiny drawers hang open above a mortar, each stained a different colour inside.",
        ], &[
            "A sealed jar holds {2d4} cones of incense, worth 3 gold pieces each. The smoke of one drives off insects for a turn.",
            "A black pastille is wrapped in a paper marked FEAST DAYS ONLY. All who smell it burning must save against poison or speak only truth for an hour.",
        ]).beside("Vestry"),
        room("Penitent’s cell", Small, Middle, &[
            "Knotted cords hang above a kneeling board, which is carved all over with blunt points.",
            "A wicker screen divides two stools, and has a hole worn through it at ear height.",
            "Sins are listed on the wall with their prices, and {pride|sloth|doubt} has been marked up twice.",
        ], &[
            "A stone ear is set in the wall. Whoever confesses a real misdeed to it heals 1d4 hit points, once, and hears it repeated loudly later.",
            "A roll of confessions is hidden in a crack. One concerns a family that is still powerful in the nearest town.",
        ]),
        room("Refectory", Middling, Middle, &[
            "Long tables are laid with wooden spoons, and a book lies open on the reader’s stand under a skin of dust.",
            "Benches have been dragged into two barricades, with broken crockery all over the ground between them.",
            "A painted feast fills one wall, above {3d6} very small bowls set out on bare boards.",
        ], &[
            "A chart shows the hand signs used at silent meals. A turn’s study lets the party pass simple messages without speaking.",
            "A horn cup is chained to the wall. Poisoned drink froths in it, and the rim is worn from frequent use.",
        ]).beside("Kitchen"),
        room("Kitchen", Middling, Middle, &[
            "Wafer irons hang above a cold range, each patterned with a {sun|wheel|star} and clogged with rust.",
            "A calendar of fasts is painted over the hearth, where an ox’s ribs still sag on the spit.",
            "Bean crocks lie smashed around a chopping block, and white sprouts have crawled from them and died.",
        ], &[
            "A waxed crock holds honey that is still good, worth {2d4} gold pieces. Most animals will stop to eat it.",
            "The cook’s order slate lists supper for forty priests, and one live goat nightly for “the guest”.",
        ]),
        room("Scriptorium", Middling, Middle, &[
            "Sloping desks stand in rows, each with the same page copied as far as the same word.",
            "Oyster shells of dried {blue|red|green} paint litter a bench, beneath skins split on their stretching frames.",
            "Book chains dangle from a lectern over a heap of ash and scorched brass clasps.",
        ], &[
            "A booklet of gold leaf, worth {3d8} gold pieces, lies under a blotter. Opened carelessly, it blows away.",
            "A scraped page shows its older text when held before a flame. It is the same prayer, addressed to a different god.",
        ]),
        room("Dormitory", Large, Middle, &[
            "Narrow cots stand in lines, each with its blanket folded square and grey with mould.",
            "Rotten curtains hang between {3d6} sleeping mats, and a handbell lies rusting on the night watcher’s stool.",
            "The beds have been pushed into a tight ring, with a line of salt poured around them.",
        ], &[
            "Everyone who sleeps here has the same dream, of the temple’s last day, and wakes knowing how it fell.",
            "A novice’s diary is stuffed in the bedding. It tells how to slip past the nearest trap on the way to the tavern.",
        ]).beside("Refectory"),
        room("Bell chamber", Middling, Middle, &[
            "A bronze bell lies mouth down on the cracked floor, amid the wreck of its frame.",
            "Gongs hang in order of size from a beam, humming faintly at every footfall.",
            "Bell ropes with {red|striped|blue} woollen grips have been knotted up out of reach and tarred together.",
        ], &[
            "A handbell lies stuffed with wool. Rung, it makes undead within earshot turn and shuffle towards prayers for 1d4 rounds.",
            "Any bronze struck here is heard across the whole level. The nearest monsters take it for a call to food and arrive in a turn.",
        ]).beside("Nave"),
        room("Nave", Large, Middle, &[
            "Prayer mats lie in rotting ranks before a pulpit carved like an open {mouth|flower|shell}.",
            "A wheel of lamps has crashed among the pews, trailing its chain across a mosaic of stars.",
            "Choir stalls face each other under a painted heaven, most of which now lies in flakes on the floor.",
        ], &[
            "One round tile is more worn than the rest. A whisper spoken there booms from overhead and forces a morale check on simple creatures.",
            "A hymn is cut into the wall with its last line missing. Singing the rest brings the line from unseen voices, and it names the temple’s sin.",
        ]),
        room("Offering room", Middling, Inner, &[
            "A stone table with a gutter stands among tethering rings, the floor around it stained nearly black.",
            "Sheaves of {barley|millet|rye} and wizened fruit are heaped on an altar, alive with weevils.",
            "Horned skulls are nailed up in rows above a brazier, with faded garlands still looped over them.",
        ], &[
            "A clay liver marked in squares lies on a ledge. Compared with any fresh one, it tells whether the next hour’s plan bodes well or ill.",
            "Something worth at least 10 gold pieces, burnt here, earns the giver +1 on the next saving throw. Rubbish earns 1d4 damage from the flare.",
        ]).beside("Sanctum"),
        room("Reliquary", Small, Inner, &[
            "Little glass cases line the walls, each holding a {tooth|knuckle|curl of hair} on a faded cushion.",
            "A wooden arm stands on a plinth, its silver skin peeled off and its little window smashed.",
            "A skeleton in a paper crown reclines behind a grille, hung with petitions on bits of string.",
        ], &[
            "A plain clay cup has been kicked into a corner, and is the only true relic. Water drunk from it gives one new save against disease.",
            "A jawbone lies in a twist of silk. It chatters when anyone nearby swears a false oath, and crumbles after the third time.",
        ]).beside("Sanctum"),
        room("High priest’s room", Small, Inner, &[
            "A plank bed stands on show, and a torn curtain reveals the feather bed behind it.",
            "Drafts of a sermon cover a writing table, each shorter and more heavily crossed out than the last.",
            "Every holy image here has been turned to the wall, and a {mitre|stole|mask} lies in the slop pail.",
        ], &[
            "A daybook under a loose tile records {3d10} years of silence from the god. The last entry is “Oh.”",
            "A seal and a stick of purple wax lie on a ledge. Letters sealed with them still carry weight among the faithful.",
        ]),
        room("Oracle’s seat", Middling, Inner, &[
            "A bronze tripod stands over a grating, among drifts of dry {laurel|oak|fig} leaves with writing on them.",
            "A huge stone face leans from the wall, its lips black with the smoke of burnt questions.",
            "Marked knucklebones lie scattered before a veiled chair, whose arms have been picked to splinters.",
        ], &[
            "A panel hides a cramped seat, a speaking horn and a list of {2d6} answers that fit any question.",
            "An urn of lots stands in the shadows. The first drawn each day answers one yes-or-no question truly, and the rest are random.",
        ]),
        room("Sanctum", Large, Inner, &[
            "A seated idol towers behind the altar, its hands held out and its eye sockets scarred by chisels.",
            "Seven veils hang one behind another, rotted enough to show an empty throne of {cedar|black stone|green bronze}.",
            "The god’s statue lies face down across its altar, with the haulers’ ropes still around its neck.",
        ], &[
            "A clay lamp sits in a socket in the floor. Relit, it gives a Bless to everyone present, once, and is seen in a dream by a distant priest.",
            "The god’s true name is cut under the base of a small offering bowl. Saying it aloud makes every flame on the level bow for a moment.",
        ]),
        room("Holy cleft", Cave, Inner, &[
            "Warm vapour curls from a crack in the rock, and strips of prayer cloth flutter around it.",
            "A stalagmite with something like a face has been dressed in {2d4} robes, one rotting over another.",
            "Rolled scraps of lead are pushed into every crevice of the cave, above a boulder kissed smooth.",
        ], &[
            "Sweet fumes rise from a hole in the floor. Whoever breathes them must save against poison: success gives a glimpse of the next danger, failure a turn of raving.",
            "Paintings under the soot show people bringing gifts here long before the temple, and backing away from what took them.",
        ]).beside("Oracle’s seat"),
    ],
    details: &[
        "Stale incense clings to the stone, with a trace of {roses|burnt hair|cinnamon} in it.",
        "A single low note hangs at the edge of hearing, then fades.",
        "Wooden prayer beads lie scattered across the ground and roll at a touch.",
        "A holy sign on the wall has been scratched out, redrawn and scratched out again.",
        "Flakes of gilding glint in the dust like the scales of a fish.",
        "Someone has left {2d4} small heaps of grain on the ground, and left them recently.",
        "A painted eye looks down from overhead, its pupil lost to damp.",
        "The stone is polished in one spot where countless passing hands have touched it.",
        "A torn hymn sheet lies underfoot, with a boot print across the chorus.",
        "The words {KEEP SILENCE|BE WATCHFUL|KNEEL HERE} show through a thin coat of whitewash.",
        "Drips of {red|green|white} wax mark the route of some old procession.",
        "A stone finger as long as a forearm lies where it was dropped.",
        "White moths rise from the walls and circle the torches in silence.",
        "Every sound comes back a moment late, and a little more like chanting.",
        "Tiny bells on a rotten thread, {2d6} in all, tremble against the wall.",
        "A clay lamp sits in a smoke-blackened hollow, its wick pinched flat.",
        "Thumbprints of ash dot the wall in rows at the height of a kneeling person.",
        "A garland of dead {marigolds|poppies|ivy} hangs from a spike driven into the stone.",
    ],
};

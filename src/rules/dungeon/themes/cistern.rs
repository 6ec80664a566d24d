//! A city’s waterworks, and the sewers under them.

use super::Size::*;
use super::Ward::*;
use super::{Theme, room};

#[rustfmt::skip]
pub const THEME: Theme = Theme {
    id: "cistern", name: "Cistern", caves: 10, water: 45,
    titles: &[
        "The {Great|Black|Nether} Cistern of {Ombrey|Tessaly|Carrowgate}",
        "The {Hundred|Weeping|Choked} {Sluices|Conduits|Drains}",
        "{Eel|Dyers’|Beggars’} {Sump|Wash|Undertow}",
        "The {Waterworks|Sewers} of {Old|Lost|Lower} {Marl|Issery|Quenby}",
    ],
    origins: &[
        "A city that had once surrendered from thirst dug these works so that it never would again.",
        "The Guild of Conduits built these works, and sold the city its own rain for {2d4} generations.",
        "After the third plague, a queen melted her plate to pay for clean water and deep drains.",
        "Each age of the city laid its sewers over those of the last, until no one held a plan of the whole.",
    ],
    falls: &[
        "The river changed its bed, and the city packed up and followed it.",
        "A fever was traced to the water, and the works were sealed with the night shift still inside.",
        "The council stopped paying the sluicemen, who shut every valve and took the handles away.",
        "Inspectors sent to clear a blockage failed to return, and after the {third|fifth|ninth} party no more were sent.",
    ],
    wants: &[
        "to find the missing handle of the master valve",
        "to flood a rival’s lair without wetting their own",
        "to stop whoever is tipping poison down from above",
        "to have the only clean spring to themselves",
        "to be rid of the thing that takes their eel traps",
        "to get a plan of the drains that run under a counting house",
    ],
    purposes: &[
        room("Water office", Small, Outer, &[
            "Brass nozzles of graded bore hang behind a counter, each labelled with its yearly price.",
            "Complaints are impaled on {2d4} iron spikes above a desk, and damp has turned them to pulp.",
            "A clerk’s stool stands on bricks beside a table of water {rates|fines}, blistered and sliding off the wall.",
        ], &[
            "An inspector’s badge lies in the silt. Anything that has lived long in the drains gives its wearer +1 on reaction rolls.",
            "A slate headed PRIVATE lists houses with unlawful pipes. One of those pipes is wide enough to crawl up.",
        ]).beside("Public fountain"),
        room("Boot room", Small, Outer, &[
            "Thigh boots hang upside down from a rack, cracked and dangling like flitches of bacon.",
            "An iron scraper stands in a mound of dried muck, under a sign that says WASH FIRST.",
            "Waxed capes have stuck together on their pegs, and {2d4} leather hats have grown into one mould.",
        ], &[
            "One pair of waders, put away in grease, is still watertight to the hip.",
            "A beaked mask stuffed with herbs hangs on a nail. It gives +2 on saves against foul air for one day.",
        ]),
        room("Valve room", Small, Middle, &[
            "Bronze wheels stud a tangle of lead pipes, each tagged with the name of a street.",
            "A stopcock as big as a saddle hisses thinly through a bandage of tarred rags.",
            "Square spindles jut from the pipework, {2d6} of them, and every handle has been taken away.",
        ], &[
            "One small tap still turns. Opening it sends a jet across the room that douses torches and knocks one person down.",
            "Tapping on the thickest pipe brings an answer a round later, with one tap more.",
        ]).beside("Pump room"),
        room("Gauge room", Small, Middle, &[
            "Copper floats hang on chains beside a marble scale, with a dried tidemark above the topmost number.",
            "Glass tubes climb the wall in a row, each holding a different height of {brown|green} sludge.",
            "A bronze {heron|stork|crane} points its beak at a dial, where the words run from DROUGHT to RUN.",
        ], &[
            "A small needle on the wall still works. It trembles whenever something large moves through water on this level.",
            "Readings scratched on the plaster show the level rising and falling twice a night, like the breath of something asleep.",
        ]),
        room("Ratcatcher’s den", Small, Middle, &[
            "Wire cages are stacked against the wall, each with a neat hole gnawed through one side.",
            "Rats’ tails hang from a string in bundles of {ten|twenty}, ready for a bounty never claimed.",
            "A {terrier’s|ferret’s} basket sits beside a cot, under a patchwork blanket of small grey skins.",
        ], &[
            "A tin pipe hangs on a nail. Playing it brings 3d6 ordinary rats, which follow the player until fed.",
            "A tin marked BISCUITS holds {2d4} cakes of rat bait. Anyone who eats one must save against poison or take 1d6 damage.",
        ]),
        room("Tasting room", Small, Inner, &[
            "Stoppered phials fill a rack, dated in order and darkening from clear to nearly black.",
            "A row of little taps drips over a marble counter, each with a cup on a chain.",
            "Fish skeletons lie in {2d4} glass bowls, and each bowl bears the name of a different well.",
        ], &[
            "A horn spoon has slipped into a crack. It sweats when dipped in anything poisonous, and will do so three more times.",
            "The taster’s last note is under a jar: Sweet today, wonderfully sweet, have told everyone to drink more.",
        ]).beside("Spring head"),
        room("Nymph’s shrine", Small, Inner, &[
            "A {marble|bronze} nymph tilts an empty jar, her face lost under a beard of lime.",
            "Clay models of eyes, hands and feet hang on a wall set with {mussel|oyster} shells.",
            "Rolled strips of lead are nailed around an altar carved with reeds and green with slime.",
        ], &[
            "Clean water poured into the offering dish comes back blessed. The first draught heals 1d4 damage, once a day.",
            "A lead curse tablet names a thief and asks that he never be dry. Whoever carries it off drips steadily until it is put back.",
        ]).beside("Spring head"),
        room("Public fountain", Middling, Outer, &[
            "Stone {lions’|dolphins’|frogs’} heads gape along the wall, each above a long green stain.",
            "Pitchers stand in a patient line before a dry spout, the nearest full of dust.",
            "A bronze {alderman|duke|bishop} holds out a tap, above an inscription praising his generosity at great length.",
        ], &[
            "Clearing a rag from a spout brings a cough of mud, then {3d6} copper pieces, then good water.",
            "A loose tile covers a lovers’ letter box. The last note says that the water has begun to talk, and begs for a meeting.",
        ]),
        room("Wash house", Middling, Outer, &[
            "Ribbed scrubbing stones slope into a trough, with wooden paddles dropped beside them in mid-wash.",
            "Sheets hang from lines overhead, so rotten that the draught pulls threads from them.",
            "A mangle has seized with a {shirt|nightgown} halfway through, beside coppers crusted with old soap.",
        ], &[
            "A tied bundle holds a full set of the city watch’s livery, clean and only a little spotted.",
            "A lidded crock holds strong lye. It burns for 1d4 damage, and does double to slimes and moulds.",
        ]).beside("Public fountain"),
        room("Pump room", Middling, Middle, &[
            "A treadwheel stands locked by rust, its boards worn thin in two tracks.",
            "A chain of {leather|canvas} buckets hangs from a great sprocket, every one rotted through at the bottom.",
            "Twin bronze cylinders flank a rocking beam, which {sighs|groans} and dips an inch from time to time.",
        ], &[
            "An iron pin is all that holds the machinery. Drawing it sets everything thrashing for a turn, with 1d6 damage to anyone touching it.",
            "A hand pump with ten feet of hose lies under sacking. It squirts water or oil twenty feet.",
        ]),
        room("Plumbers’ shop", Middling, Middle, &[
            "Rolls of sheet lead sag over their trestles beside a ladle set fast in its pot.",
            "Pipes of every bore lie in racks, with {spiders|mice} nesting in the mouths of most.",
            "A burst main lies on the bench, cut open to show {2d4} long scratches on the inside.",
        ], &[
            "A plumber’s bag holds a wrench, a ball of putty and a stick of solder. The wrench will turn any valve in the works.",
            "A bundle of jointed drain rods screws together into a thirty-foot pole, with a hook on the end.",
        ]).beside("Valve room"),
        room("Screen room", Middling, Middle, &[
            "Iron gratings stand one behind another, matted solid with rags, hair and twigs.",
            "Long rakes lean over a heap of strainings, topped by a {cradle|birdcage|wig}.",
            "Shelves hold things fished from the drains, sorted into shoes, spoons, {dolls|combs|buckles} and teeth.",
        ], &[
            "A turn spent picking through the muck finds a ring worth {3d6} gold pieces. The searcher must save against poison or be feverish next day.",
            "One fallen grating has its bars bent apart from the downstream side, with a scale as big as a hand caught in it.",
        ]).beside("Settling beds"),
        room("Sluice room", Middling, Middle, &[
            "Oak boards hang in slots above a stone channel, their lifting chains swollen with rust.",
            "A capstan leans on its spindle, with {2d4} of its bars snapped off short.",
            "Sandbags are heaped against a bulging sluice, and weed trails from every seam between the planks.",
        ], &[
            "Knocking out a ratchet sends a knee-deep rush of water over the floor. It washes away tracks and anything left lying.",
            "An order nailed to the wall says to drown the lower works at the third bell, whoever is still down there.",
        ]),
        room("Model room", Middling, Inner, &[
            "A plaster city covers a table, its streets lifted off to show drains of copper wire.",
            "Miniature aqueducts stride along a bench, several of their arches crushed by a fallen lamp.",
            "Plans of the mains are laid out in {blue|green} tile, with later additions in crayon and then in charcoal.",
        ], &[
            "A funnel feeds a small working copy of the mains. Water poured in drains away through a hole that the builders tried three times to patch.",
            "One drain on a chart of the works is ringed in red and marked: Not ours. Who built this?",
        ]),
        room("Settling beds", Large, Middle, &[
            "Low brick walls divide beds of gravel, sand and charcoal, all sealed under cracked grey silt.",
            "Plank walks cross a spread of black sludge, where bubbles swell slowly and burst.",
            "Barrows stand axle-deep in dried mud, among {2d4} shovels left upright where the work stopped.",
        ], &[
            "The crust on the silt bears a halfling but nobody heavier. Others sink to the waist and need a turn and a rope to get out.",
            "A sack of clean filter charcoal lies on a ledge. It will make {2d6} skins of foul water fit to drink.",
        ]),
        room("Main sewer", Large, Outer, &[
            "Drain mouths pock the {brickwork|masonry}, each with a street name above and a brown beard below.",
            "A bank of grey fat has hardened along the gutter, studded with {eggshells|fish heads} and rags.",
            "A flat-bottomed {punt|barge} lies stranded in the filth, its pole still stuck upright beside it.",
        ], &[
            "Marsh gas gathers under the roof. A torch raised overhead sets it off for 1d4 damage to everyone standing.",
            "Thieves have chalked signs beside one drain, meaning rich house, no dog. A halfling could get up it.",
        ]).beside("Screen room"),
        room("Siege reservoir", Large, Inner, &[
            "Tidemarks band the plastered walls, each painted with the number of days left to the city.",
            "Sealed water jars stand in hundreds, bedded in sand and stamped with a {tower|wheatsheaf|crown}.",
            "A rowing boat dangles from a mooring ring near the roof, high above a crust of dead snails.",
        ], &[
            "A bronze plug in the floor has been drilled through and the hole hidden with wax. Someone meant the city to run dry.",
            "A sealed jar set apart in a niche bears a temple’s mark. It holds two flasks’ worth of holy water.",
        ]),
        room("Dividing hall", Large, Inner, &[
            "Three channels fan out from a marble weir, labelled for the palace, the baths and everybody else.",
            "A stone river god reclines over {2d6} pipe mouths, with lime hanging from his elbows.",
            "Bronze paddles stand in a maze of dry runnels, each chained and sealed by a different guild.",
        ], &[
            "The pipe for the poor quarter has been narrowed with a hidden sleeve. It is silver, worth 20 gold pieces, and engraved with a joke.",
            "A message bottle is stuck in one channel. It orders the palace supply cut off at midnight and is signed by the heir.",
        ]).beside("Siege reservoir"),
        room("Spring head", Cave, Inner, &[
            "Water threads from a cleft in the rock into a lead funnel that has slipped from its bracket.",
            "White sand has dried in rings on the cave floor, around a vent capped with green bronze.",
            "Rags are tied to pegs all over the wet rock, above the first builders’ mossy {oak|elm} gutter.",
        ], &[
            "A seep at the back is the cleanest water in the works. Washing in it allows a fresh save against any sickness caught here.",
            "A forked hazel rod lies on a ledge. In bare hands it dips towards the nearest deep water.",
        ]),
        room("Washout", Cave, Middle, &[
            "A burst main juts from the rock, above a hollow scoured out and strewn with bricks.",
            "Cobbles, a hitching post and part of a {baker’s|cobbler’s} cart lie where they fell from some street.",
            "Layers of old rubbish stripe the earth walls, with flint at the bottom and crockery at the top.",
        ], &[
            "A strongly made shop sign sticks out of the silt. With a strap added it serves as a shield.",
            "The bank is undercut, and a pewter jug gleams in it. Pulling the jug out buries the puller to the chest, for 1d4 damage.",
        ]).beside("Main sewer"),
    ],
    details: &[
        "A pipe knocks somewhere inside the wall, {three|four|five} times, and falls quiet.",
        "Dried scum marks a level line around the walls at chin height.",
        "A distant rush of water swells, passes overhead and dies away again.",
        "{Brown|Black|Orange} silt coats the floor, scored by one long skid mark.",
        "The reek of bad eggs rises from a crack in slow puffs.",
        "A toy boat lies on its side in the silt, its {paper|rag} sail gone grey.",
        "Leeches lift their heads from the wet stone and wave towards the warmth.",
        "A workman has painted a number on the wall, with an arrow and the word LEAK.",
        "Rat tracks run along the foot of the wall in a greasy, well-kept road.",
        "Thin straws of lime hang overhead, each with a drop trembling at its tip.",
        "A streak of {blue|crimson|yellow} from some dyer’s vat has stained the stone for good.",
        "{Gnats|Midges} hang in a cloud at head height, whining in the damp air.",
        "A wicker eel trap lies crushed on the floor, with fresh bait inside.",
        "Dead weed hangs from the walls, all combed in the same direction.",
        "Shells of {3d6} freshwater mussels lie in a heap, each neatly prised open.",
        "A tin cup on the ground rings with every drip that lands in it.",
        "{Grey|Yellow|Brown} foam has dried in drifts that crackle faintly as the air moves.",
        "A pale {frog|crayfish} backs into a crevice, leaving a wet track behind.",
    ],
};

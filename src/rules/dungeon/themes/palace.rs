//! A palace that lies buried with its furniture still in place.

use super::Size::*;
use super::Ward::*;
use super::{Theme, room};

#[rustfmt::skip]
pub const THEME: Theme = Theme {
    id: "palace", name: "Buried palace", caves: 5, water: 10,
    titles: &[
        "The {Buried|Sunken|Smothered} Palace of {Ilvane|Sarrazel|Tamarind Hill}",
        "The {Amber|Peacock|Ivory} Court",
        "The House of {Nine|Forty|a Thousand} {Lamps|Mirrors|Curtains}",
        "The {Last|Winter|Sunless} {Seat|Residence} of the {Orlish|Vantine|Merrowin} Kings",
    ],
    origins: &[
        "A queen spent {2d6} years’ taxes on a palace meant to make her sister’s look small.",
        "An emperor built this palace to keep his nobles dancing where he could see them.",
        "Every ruler of a long line added a wing here, being afraid to sleep where the last had died.",
        "A bandit who had won a crown raised this palace from descriptions of other people’s.",
    ],
    falls: &[
        "A mountain buried it in ash during a ball, which etiquette forbade anyone to leave.",
        "It sank into the ground in one night, after a beggar was turned away from the kitchens.",
        "The heirs were still disputing who should give the order to dig when the sand closed over the roof.",
        "Rebels carried earth in baskets for {2d4} summers, until there was a hill with sheep on it.",
    ],
    wants: &[
        "to see their chief crowned with the proper regalia",
        "to find a family tree that proves their claim to the place",
        "to hold a banquet, with real guests and real wine",
        "to get the great bed out in one piece for a buyer",
        "to unmask the poisoner who is thinning their ranks",
        "to silence the music that keeps them awake every night",
    ],
    purposes: &[
        room("Cloakroom", Small, Outer, &[
            "{Fur|Sable|Ermine} cloaks have slid from their hooks and lie in a bald, moth-blown row.",
            "Dress swords stand ticketed in a rack, {2d6} of them, all rusted into their scabbards.",
            "Tall wigs sit on wooden heads along a shelf, and mice look out from the tallest.",
        ], &[
            "A fallen coat has an invitation in its pocket, with the name left blank. Undead courtiers let its bearer pass unless attacked.",
            "A walking cane leans in a corner. A twist of the knob draws a slim, sound sword.",
        ]).beside("Antechamber"),
        room("Herald’s office", Small, Outer, &[
            "Painted shields cover the wall in order of rank, several turned to face the plaster.",
            "A family tree trails from its roller across the floor, with {2d4} branches cut out by scissors.",
            "A stiff tabard stands upright by itself beside a trumpet that someone has stuffed with a {stocking|glove|napkin}.",
        ], &[
            "A pocket guide to forms of address lies open. An hour’s study gives +1 on reaction rolls with anything that claims a title.",
            "A blank patent of nobility, already sealed, is hidden under a mat. It needs only a name and a forger’s nerve.",
        ]).beside("Antechamber"),
        room("Taster’s closet", Small, Middle, &[
            "Tiny plates and spoons are laid for one, beside a couch and a large basin.",
            "Antidote bottles crowd a cabinet, all empty, their labels worn pale by anxious thumbs.",
            "Small portraits of {2d6} thin men hang in a row, with dates that grow closer together.",
        ], &[
            "A grey stone on a string hangs behind a curtain. Sucked at once, it allows a second save against swallowed poison, then crumbles.",
            "One sugared almond is left under a glass cover. Whoever eats it must save against poison or lie rigid for 1d6 turns.",
        ]).beside("Banqueting hall"),
        room("Pages’ room", Small, Middle, &[
            "Labelled bells hang on springs above a bench, their wires drooping to the floor.",
            "Short liveries in {blue|crimson} velvet lie folded on cots, with the buttons all cut off.",
            "A heap of unpolished shoes waits beside dried blacking and a chalked game of {hopscotch|noughts and crosses}.",
        ], &[
            "A bell pull has been rigged here as a prank. It tips a bag of soot over the puller and sets off a jangling: check for wandering monsters.",
            "A bag of marbles is hidden behind the skirting, with a child’s list of which courtiers tipped and which kicked.",
        ]),
        room("Jester’s room", Small, Middle, &[
            "A suit of motley hangs from a hook, its bells stopped up with wax.",
            "Juggling balls and a burst bladder lie around a plain bed and a shelf of very serious books.",
            "Grinning masks cover the wall, and {2d4} of them have slipped to hang by one ribbon.",
        ], &[
            "A fool’s head on a stick lies on the floor. When picked up it insults the holder, accurately, and does so again once a day.",
            "A joke book has notes in cipher between the lines. The jester was a foreign spy, and knew of the palace’s end a week early.",
        ]),
        room("Dressing room", Small, Inner, &[
            "Wicker figures stand in gowns of split {silk|satin|taffeta}, bare threads showing where the beads were stripped.",
            "Pots of rouge and white lead have cracked on a table before three spotted mirrors.",
            "Hundreds of {satin|kidskin} slippers fill a rack, their soles never once walked on.",
        ], &[
            "A scent bottle has rolled against the wall. It is worth 15 gold pieces, and its wearer can surprise nothing with a nose for a day.",
            "A corset on the floor is lined with fine steel and dented twice over the heart. It serves as leather armour under clothes.",
        ]).beside("Royal bedchamber"),
        room("Nursery", Small, Inner, &[
            "A rocking {horse|swan|lion} with real harness stands beside a cradle draped in grey lace.",
            "{Lead|Tin|Wooden} soldiers besiege a doll’s house, and several dolls have been beheaded on a cotton reel.",
            "A little throne faces a little desk, with a plain stool and a birch for the whipping boy.",
        ], &[
            "A clockwork drummer lies on its back. Wound up, it marches sixty feet in a straight line, drumming loudly.",
            "Two sets of heights are marked on the wall, though the histories know of only one royal child. The second stops at seven.",
        ]).beside("Royal bedchamber"),
        room("Antechamber", Middling, Outer, &[
            "Spindly chairs line the walls, growing more comfortable towards one end, their gilding lifting in flakes.",
            "Petitions tied with {pink|black} ribbon overflow a marble table and have been trodden into the carpet.",
            "An usher’s staff lies across a floor inlaid with brass lines that show where each rank must stand.",
        ], &[
            "A painted cherub has holes for eyes. Behind it is a niche with a stool, where one person can hide and watch.",
            "A marble hand by the wall is worn smooth with bribes. A coin laid in it vanishes, and a voice gives one true fact about the nearest occupants.",
        ]).beside("Throne room"),
        room("Envoys’ room", Middling, Outer, &[
            "Gifts from abroad stand half unpacked, among them a stuffed {camel|ostrich} leaking sawdust.",
            "A map of the world is painted on the wall, with one small kingdom filling most of it.",
            "Two chairs of exactly equal height face each other over a treaty that the silverfish have amended.",
        ], &[
            "A phrase book lies under a cushion. It allows halting talk with {goblins|lizard men|giants}, though every phrase is slightly insulting.",
            "A presentation casket has never been opened. It holds a dead scorpion and a card sending warmest regards.",
        ]),
        room("Music room", Middling, Middle, &[
            "A harp has pulled itself out of true, and its broken strings curl in every direction.",
            "Music stands cluster around {2d4} viols that have come unglued and lie open like mussels.",
            "The pipes of a chamber organ lean together, breathing a faint chord whenever the air moves.",
        ], &[
            "A music box plays a lullaby when opened. Everyone within ten feet must save against spells or doze for a turn; the spring breaks after 1d4 uses.",
            "A silver flute worth 25 gold pieces lies in the dust. It has no finger holes, and holds a poisoned dart.",
        ]).beside("Ballroom"),
        room("Confectionery", Middling, Middle, &[
            "A sugar model of the palace slumps on a marble slab, tunnelled through by ants.",
            "Copper moulds shaped like {fish|castles|hedgehogs} hang in rows, weeping green down the tiles.",
            "Syrup has run from a toppled pan and set like glass, with a cook’s clog stuck in it.",
        ], &[
            "A sealed jar holds {2d6} candied plums, still delicious. Most intelligent monsters will trade news for one.",
            "A huge pasteboard pie stands on a trolley. It has room for two people inside, and a spring that throws off the lid.",
        ]).beside("Banqueting hall"),
        room("Card room", Middling, Middle, &[
            "Hands of cards lie face down on {green|red} tables, where moths have grazed the cloth to threads.",
            "A gaming wheel has stopped on {2d10}, with bone counters heaped on every other number.",
            "Notes of debt litter the carpet around an overturned chair and a single flung glove.",
        ], &[
            "A pack of cards in an ivory case is marked on the backs. A turn’s study teaches the code.",
            "A deed to a mill, staked and never collected, lies under a candlestick. The mill still stands, and the miller will not be pleased.",
        ]).beside("Ballroom"),
        room("Portrait gallery", Middling, Middle, &[
            "Royal portraits hang in order, the same {chin|nose|squint} growing more pronounced from frame to frame.",
            "Canvases droop from their frames, so that a line of monarchs seems to bow to the floor.",
            "Damp has blistered every painted face except that of a {spaniel|monkey|parrot} in a ruff.",
        ], &[
            "The same servant stands in the background of pictures painted three centuries apart. He may still be about the place.",
            "Anyone who bows to the largest portrait hears a whispered warning of the nearest trap. Anyone who mocks it is slapped for 1 damage.",
        ]),
        room("Royal bedchamber", Middling, Inner, &[
            "The canopy has fallen over a bed topped with {ostrich|peacock} plumes, now bare quills.",
            "A low rail divides a carved bed from rows of stools where courtiers watched the royal waking.",
            "Feathers from a stabbed mattress cover everything, lifting and settling at the slightest movement.",
        ], &[
            "The monarch really slept on a straw pallet under the bed. A dagger and a worn toy rabbit are still there.",
            "Pressing a rose on the bedpost drops a cage of bars around the bed. It was meant to keep assassins out, and takes a turn to winch up.",
        ]),
        room("Carriage court", Large, Outer, &[
            "A state coach has sunk onto its axles, with earth pouring in through one window.",
            "Sedan chairs stand in a rank on the cobbles, their {yellow|purple} curtains hanging in strings.",
            "Striped sentry boxes lean around a mounting block, and a rotten red carpet runs up to it.",
        ], &[
            "A coach lamp lies unbroken in the dirt. Its mirror throws light twice as far as a lantern’s.",
            "A trunk has been packed for flight and dropped. It holds peasant clothes in royal sizes, with {2d10} gold pieces sewn into the hems.",
        ]),
        room("Ballroom", Large, Middle, &[
            "A fallen chandelier lies in a spray of glass on parquet that has buckled into waves.",
            "Tarnished mirrors repeat the torch down both walls, above a litter of {fans|gloves} and dancing shoes.",
            "Paper garlands sag from a painted sky, and {2d6} masks lie where they were dropped at midnight.",
        ], &[
            "Any two people who dance here hear an orchestra and glimpse the last guests. One guest points urgently towards the nearest danger.",
            "A dance card on the floor has the same name on every line, and on the back: He has no reflection.",
        ]),
        room("Banqueting hall", Large, Middle, &[
            "A table is laid for {sixty|eighty|ninety}, with cobwebs strung from glass to glass along its length.",
            "The skeleton of a roast {swan|peacock|boar} presides over toppled chairs and napkins still folded into crowns.",
            "Hunting tapestries have dropped across the sideboards, dragging down a landslide of painted plates.",
        ], &[
            "The looters missed {2d6} silver spoons, worth a gold piece each. They are up the sleeve of a coat lying under a chair.",
            "A wine jug has two chambers and a thumb hole in the handle. It pours from either, as the server chooses.",
        ]).beside("Ballroom"),
        room("Throne room", Large, Inner, &[
            "A throne stands under a sagging canopy, pocked with empty sockets where its stones were prised out.",
            "Two mechanical {lions|leopards|griffons} flank the throne, one with its jaw hanging by a spring.",
            "Kneeling cushions lead in a line to a {black|green} marble throne, cracked by a fallen roof beam.",
        ], &[
            "A catch in the throne’s arm raises it ten feet with a roll of thunder. It sticks there on a roll of 1-2 on 1d6.",
            "Worn letters on the throne’s arm, seen only by the sitter, read: Nod. Promise nothing. Do not trust the chamberlain.",
        ]),
        room("Buried garden", Cave, Outer, &[
            "Dead hedges stand in their patterns beneath a roof of packed earth and hanging roots.",
            "A sundial leans out of the rubble, among {2d4} orange trees dried to sticks in their tubs.",
            "White shoots have climbed all over a crushed trellis, feeling along the rock for a way up.",
        ], &[
            "One colourless rose is in flower. Its scent ends any magical sleep or charm, and it lasts a day once picked.",
            "A gardener’s barrow sticks out of the earth, with a sound spade and shears. A tally on its side shows he lived here for six years afterwards.",
        ]),
        room("Royal grotto", Cave, Inner, &[
            "Shells and bits of mirror are cemented over the natural rock, dropping off one by one.",
            "A plaster {sea god|mermaid} lounges on the cave floor, with wire showing through at the elbows.",
            "Two couches and a supper table moulder among stalagmites that were once painted {pink|blue|gold}.",
        ], &[
            "A pedal hidden in the floor squirts stale water over everyone but the person standing on it.",
            "Love letters are tucked inside a conch. They show that the royal line has descended from a dancing master for the last hundred years.",
        ]),
    ],
    details: &[
        "Flakes of gold paint drift down from overhead and wink in the torchlight.",
        "Fine {sand|ash|earth} trickles from a crack and builds a neat cone on the floor.",
        "A trace of {rose water|orange blossom|musk} still hangs in the stale air.",
        "One dancing slipper lies on the ground, worn through at the toe.",
        "A plaster {cherub’s|nymph’s|faun’s} head has rolled against the wall and lies smiling upwards.",
        "Somewhere far off, a clock strikes {2d6} times and runs down with a rattle.",
        "The royal monogram on the wall has been chiselled off and another begun.",
        "A peacock’s feather lies in the dust, its colours still perfectly bright.",
        "Glass drops from a chandelier are scattered underfoot, clicking against each other.",
        "The roof creaks under the weight above it, then settles with a tick.",
        "A broken fan lies open, painted with {shepherds|milkmaids} in very clean clothes.",
        "Footprints in the dust go round and round in the pattern of a dance.",
        "A lapdog’s {velvet|beaded} collar lies on the floor, still buckled.",
        "Clothes moths flutter up from a rag of brocade trodden into the ground.",
        "A few notes of a slow tune come through the wall and break off.",
        "Someone has scrawled {BREAD|JUSTICE|THIEVES} across the stone in letters a yard high.",
        "A footman’s white glove lies pointing at nothing, grey along one fingertip.",
        "Pale roots have pushed in overhead, and a length of {silk|gauze} is tangled among them.",
    ],
};

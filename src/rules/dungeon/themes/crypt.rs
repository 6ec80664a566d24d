//! Tombs, and the rooms where the dead were made ready for them.

use super::Size::*;
use super::Ward::*;
use super::{Theme, room};

#[rustfmt::skip]
pub const THEME: Theme = Theme {
    id: "crypt", name: "Crypt", caves: 10, water: 10,
    titles: &[
        "The {Drowned|Hollow|Silent} Vaults of {Harrow|Vell|Ossary}",
        "The {Tombs|Catacombs|Crypts} of the {Nine Widows|Grey Dukes|Salt Kings}",
        "{Sexton’s|Mourner’s|Pallbearer’s} {Rest|Deep|End}",
        "The {Bone|Lime|Shroud} Halls under {Yewcombe|Marrowby|Knell Hill}",
    ],
    origins: &[
        "A burial guild dug these vaults in a plague year, when the churchyards could take no more.",
        "Seven noble families built one tomb between them, so that each could watch the others’ dead.",
        "A river town sank these crypts after a flood carried its graveyard through the market.",
        "An order of embalmers made this place for patrons who had paid to be woken in better times.",
    ],
    falls: &[
        "The fees stopped coming, and the last keepers sold the lead off the coffins and left.",
        "One winter the yearly count of the dead came out eleven too high, and nobody stayed to count again.",
        "The sextons were caught selling bodies, and a mob walled them in with their stock.",
        "A new faith taught the country to burn its dead, and the road here grew over.",
    ],
    wants: &[
        "to be the only ones who know the way down",
        "to get back a skull that was stolen from them",
        "to have their dead chief buried with the proper rites",
        "to find a will that was buried with its maker",
        "to stop the knocking that keeps them from sleep",
        "to sell a cartload of coffin lead in town",
    ],
    purposes: &[
        room("Porter’s lodge", Small, Outer, &[
            "Black cloaks for hire hang from {2d4} numbered pegs, so moth-eaten that the wall shows through.",
            "A visitors’ book lies chained to a high desk, swollen with damp to twice its thickness.",
            "Little bells hang in a row above a sagging cot, each on a wire that runs into the stone.",
        ], &[
            "A card pinned to the wall says to knock twice before opening any coffin. Undead here hesitate for a round before anyone who has done so.",
            "A loose flagstone covers the porter’s tips, {3d6} silver pieces, and a list of the families who never tipped.",
        ]).beside("Mourners’ hall"),
        room("Chandlery", Small, Outer, &[
            "Bundles of {grey|yellow|black} tapers hang by their wicks, gnawed as high as a rat can stretch.",
            "A dipping vat has tipped over, leaving a tongue of hard tallow across the floor.",
            "Wax hands, feet and hearts crowd a counter, each with its price scratched on the underside.",
        ], &[
            "A tin holds {2d3} vigil candles. Each burns for an hour and turns blue within 30 feet of the walking dead.",
            "One fat candle is too heavy. Melting it frees a finger bone and a note begging for burial with the rest.",
        ]).beside("Porter’s lodge"),
        room("Mason’s shop", Middling, Outer, &[
            "Blank headstones lean in stacks, and one on the bench breaks off halfway through the word BELOVED.",
            "A half-carved {angel|hound|knight} strains out of its block, with rusty chisels scattered in the chippings below.",
            "Plaster samples of skulls, urns and hourglasses have dropped from their hooks and broken on the floor.",
        ], &[
            "A spoilt slab bears the same name three times, with three dates of death many years apart.",
            "Under a dust sheet lie a sound crowbar and {2d3} oak rollers, enough for two people to shift any tomb lid quietly.",
        ]),
        room("Mourners’ hall", Large, Outer, &[
            "Rows of benches face an empty bier, and the black hangings have slid down into heaps.",
            "Wreaths have withered to their wire hoops along the walls, still trailing {purple|white|grey} ribbons.",
            "Painted mourners file around the walls, their faces rubbed to bare plaster by generations of hands.",
        ], &[
            "A prompt card for hired mourners lies underfoot. Wailing its words makes mindless undead stand with bowed heads for a round, once only.",
            "A tear bottle stands in a wall niche, still stoppered and full. It serves as holy water.",
        ]),
        room("Lime pit", Cave, Outer, &[
            "Shins and elbows poke through a white crust in the cave floor, and the air stings the nose.",
            "Split sacks of quicklime slump against the rock beside {2d4} long-handled shovels, all eaten thin.",
            "A tipping cart stands over a chalky trench, its boards stencilled with the words PARISH POOR.",
        ], &[
            "One sealed crock of quicklime is still dry. A thrown handful blinds for 1d4 rounds unless the victim saves against poison.",
            "A boot with a gilt spur sticks out of the lime. Digging reveals a noble, so somebody else lies in the noble’s tomb.",
        ]),
        room("Mortuary", Middling, Middle, &[
            "Slate slabs stand in line, {2d3} of them still draped with sheets that have sunk almost flat.",
            "Wicker stretchers fill a rack, each with a wooden tag dangling from the foot end.",
            "A tilted washing table drains into a bucket, where sponges have dried as hard as pumice.",
        ], &[
            "A tag on the floor reads NOT CERTAIN, WAIT THREE DAYS. Its string has been bitten through.",
            "A steel mirror hangs on a nail, for testing breath. It mists when held to anyone who only seems dead.",
        ]),
        room("Embalming room", Middling, Middle, &[
            "Bronze hooks lie in order of size beside a grooved table, and everything smells of {cedar|myrrh|camphor}.",
            "Clay jars have burst along a shelf, gluing themselves in place with long brown runs of resin.",
            "Two leathery feet stick out of a trough of grey salts, labelled with a date long past.",
        ], &[
            "A pot of embalmer’s balm has kept fresh. Whoever wears it smells dead for 6 turns, and ghouls attack them last.",
            "A flask marked BRANDY holds preserving spirit. It burns like oil, and a drinker must save against poison or retch for a turn.",
        ]).beside("Mortuary"),
        room("Shroud store", Small, Middle, &[
            "Bolts of linen fill the shelves, graded from sacking at the bottom to yellowed lawn at the top.",
            "A half-sewn shroud lies over a stool, the needle rusted into its {hem|hood|seam}.",
            "Moths rise from hampers of winding bands, and the floor is soft with their leavings.",
        ], &[
            "One waxed sheet is sound and watertight. Torn and knotted, it makes 30 feet of rope that will bear one person.",
            "Tiny stitches along a folded shroud record {2d6} burials for which the coffin was filled with sand.",
        ]).beside("Embalming room"),
        room("Coffin shop", Middling, Middle, &[
            "Unfinished coffins stand on end like sentry boxes, their {elm|oak|pine} boards warped and gaping.",
            "Curls of wood lie ankle deep around a workbench, where a glue pot has grown a beard of mould.",
            "Measuring rods hang above a pair of trestles, the shortest of them worn the smoothest.",
        ], &[
            "A coffin under a tarpaulin has air holes and a bolt on the inside. One person could hide or sleep in it safely.",
            "A keg holds {3d6} nails as long as a hand, which serve as iron spikes. Its label says FOR THE RESTLESS.",
        ]).beside("Mortuary"),
        room("Sexton’s room", Small, Middle, &[
            "Spades worn down to stubs hang over a narrow bed, each with a year burnt into the handle.",
            "A {draughts|chess|dice} game sits unfinished on a barrel, with a skull propped in the opponent’s place.",
            "Clay-stiff boots stand by a cold brazier, and the coat above them has rotted off its collar.",
        ], &[
            "A pickle jar holds {2d6} gold teeth, worth a gold piece each. Whoever takes them has toothache whenever undead are near.",
            "Chalk on the wall lists the sexton’s nightly round. The last line reads, “Put the old countess back again.”",
        ]).beside("Burial registry"),
        room("Burial registry", Small, Middle, &[
            "Ledgers bound in black cloth fill the shelves, and silverfish pour from the nearest when the light falls on it.",
            "A family tree covers one wall, its lower branches lost under a spreading {green|brown|black} stain.",
            "Pigeonholes stuffed with burial slips have toppled across a clerk’s desk and buried it in turn.",
        ], &[
            "A turn spent with the records gives the name and manner of death of anyone entombed on this level.",
            "The last entries are in a cramped new handwriting. Each is signed by the person whose burial it records.",
        ]),
        room("Feast hall", Large, Middle, &[
            "Stone couches surround a funeral table, where {3d6} loaves have shrunk to black lumps on their plates.",
            "Every second chair at the long table is painted white and has its cup turned upside down.",
            "Smashed wine bowls lie in a drift beneath a mural of skeletons dancing with {bakers|bishops|brides}.",
        ], &[
            "A clay funnel in the floor is marked THE DEAD DRINK FIRST. Pour wine down it and a whisper answers one question about this level.",
            "A covered dish holds a seed cake, still soft. Whoever eats it remembers dying of old age, and one true rumour besides.",
        ]).beside("Mourners’ hall"),
        room("Ossuary", Large, Middle, &[
            "Thigh bones are stacked to the ceiling like firewood, with bands of skulls set in for ornament.",
            "A chandelier of ribs and jaws has fallen, scattering {teeth|knuckles|vertebrae} over a floor of numbered tiles.",
            "Skulls look out from sagging shelves, each with a trade and a wreath of flowers painted on its brow.",
        ], &[
            "One skull faces the wall. Turned round, it complains loudly about its neighbours and all who have passed this week.",
            "A red cord pokes out from among the bones. Pulling it brings a heap down for 1d4 damage and frees a robber’s dark lantern.",
        ]),
        room("Pyre chamber", Middling, Middle, &[
            "An iron cradle on rails stands halfway into a brick furnace, under a ceiling glossy with soot.",
            "Rakes and sieves lean against a cold hearth, beside {2d4} heaps of ash that nobody came to collect.",
            "Cords of firewood have crumbled around a scorched stone bed, and a burnt, fatty smell still clings.",
        ], &[
            "A turn spent sifting the ashes yields melted rings worth {2d8} gold pieces and one arrowhead.",
            "One coal is still warm and never goes out. It will light a torch if blown on, but burns through a pack in an hour.",
        ]).beside("Urn vault"),
        room("Urn vault", Small, Inner, &[
            "Urns of {alabaster|pewter|green glass} fill niches from floor to ceiling, many with their lids askew.",
            "A shelf of urns has given way, mixing several generations into one grey slope.",
            "Clay urns shaped like little houses stand in streets along the ledges, their painted windows peeling.",
        ], &[
            "One urn is warm. Opened, its ash rises in the shape of a face, mouths a name and drifts towards the nearest undead.",
            "An urn with no name is full of pepper, worth {2d6} gold pieces. Whoever sniffs it sneezes loudly enough for a wandering monster check.",
        ]),
        room("Children’s tomb", Small, Inner, &[
            "Short stone coffins lie in a ring, each with a carved {lamb|puppy|dove} asleep on the lid.",
            "A rocking horse stands among the little graves, its mane gone and its paint hanging in curls.",
            "The alphabet runs around the walls above tiny burial niches, with a faded animal for every letter.",
        ], &[
            "A leather ball rolls out to the party’s feet. If it is rolled back, a small cold hand tugs a sleeve before the next trap.",
            "A rag doll lies just out of reach of one grave. Laying it there earns a night’s undisturbed sleep in this room.",
        ]).beside("Family vault"),
        room("Family vault", Middling, Inner, &[
            "Lead coffins lie three deep on iron brackets, the lowest squashed flat by their descendants.",
            "Marble husbands and wives lie side by side, all {2d4} couples sharing the same long chin.",
            "Painted shields hang over a row of tombs, and the last has been chiselled bare of name and arms.",
        ], &[
            "One coffin bulges with foul air. Whoever opens it must save against poison or be sick for 1d6 turns.",
            "An epitaph leaves a farm to whichever heir comes to read it. The town magistrate would honour a rubbing.",
        ]),
        room("Vigil chapel", Middling, Inner, &[
            "Four kneeling stools surround a bare stone bier, their cushions worn through to the horsehair.",
            "An hourglass as tall as a child stands on the altar, its {black|red|white} sand caked in the neck.",
            "Candle wax has run from the altar in layers, swallowing a prayer book and a pair of sandals.",
        ], &[
            "A lamp hangs on a chain, dry but whole. While it burns, no body laid beneath it decays or rises.",
            "The watchers’ prayer is scratched low on the wall. A cleric who learns it adds 1 to the next attempt to turn undead.",
        ]).beside("Founder’s tomb"),
        room("Founder’s tomb", Large, Inner, &[
            "A {granite|basalt|porphyry} sarcophagus rests on the backs of stone servants, several of whom have cracked at the knees.",
            "The founder sits in bronze on top of a tomb, one green hand resting on a builder’s plan.",
            "A canopy of stitched banners has collapsed over a raised tomb, leaving only the effigy’s feet in view.",
        ], &[
            "The tomb holds bricks and a note: “Not here, and not yet.” The ink is no more than a year old.",
            "The builders’ names are engraved on the tomb’s base. All of them died on the day the work was finished, and a rubbing would interest their guild.",
        ]),
        room("First graves", Cave, Inner, &[
            "Crouched skeletons lie in scoops in the rock, stained with red ochre and ringed with snail shells.",
            "Dripstone has grown over {2d4} burial cairns, sealing them under a glaze like candle wax.",
            "Hollowed tree trunks are wedged high in the cave wall, with dry feet showing at their rotted ends.",
        ], &[
            "One skeleton is pinned under a boulder, with a flint knife between its ribs. The knife can wound undead that need silver, but breaks on doing so.",
            "A line of sooty handprints crosses the rock. Whoever fits a hand to the last one sees the first funeral and learns why this place was chosen.",
        ]),
    ],
    details: &[
        "A smell of {cloves|lilies|wet clay} hangs in the air, with something sweeter underneath.",
        "Wheel ruts from a hand bier wander through the dust and stop short.",
        "Someone has chalked a tally of {3d6} strokes on the wall and then crossed it out.",
        "Pale beetles trundle along the foot of the wall, all heading the same way.",
        "A strip of {grey|stained|scorched} linen has snagged on the stone at shoulder height.",
        "Three slow knocks sound from somewhere under the floor, and are not repeated.",
        "Dry petals lie scattered underfoot, still faintly {pink|blue|yellow} at the edges.",
        "Yew roots have pushed through overhead and hang down in red, hairy ropes.",
        "A lower jaw sits by itself on the ground, its teeth neatly drawn.",
        "The cold here is enough to turn every breath to fog.",
        "Candle stubs are stuck to the floor in a ring, {2d4} of them, all burnt flat.",
        "A brass coffin handle lies in the dirt, wrenched out with its nails still attached.",
        "White crystals fur the walls and drift down at the slightest draught.",
        "Prints of bare, very narrow feet cross the dust in one direction only.",
        "The words {NOT FORGOTTEN|ONLY SLEEPING|PAID IN FULL} are scratched into the stone near the floor.",
        "Empty fly cases lie in a brown drift that crackles at a touch.",
        "A grave robber’s sack lies slit open, with nothing in it but hair.",
        "Soot from carried torches has left a long black smear overhead.",
    ],
};

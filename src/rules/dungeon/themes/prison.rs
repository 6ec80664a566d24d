//! Cells, and the rooms of those who kept them locked.

use super::Size::*;
use super::Ward::*;
use super::{Theme, room};

#[rustfmt::skip]
pub const THEME: Theme = Theme {
    id: "prison", name: "Prison", caves: 10, water: 15,
    titles: &[
        "The {Black|Cold|Nether} Gaol of {Stannow|Grimsel|Corvey}",
        "{Debtor’s|Traitor’s|Turnkey’s} {Hold|Deep|Reward}",
        "The {Pits|Cells|Dungeons} of the {Iron Assize|Blind Magistrate|Last Regent}",
        "The {Long|Quiet|King’s} {Penance|Forgetting|Remand}",
    ],
    origins: &[
        "A usurper built this prison for relatives whom it would have been unlucky to kill.",
        "The merchant guilds dug these cells for debtors, and charged them rent.",
        "Three kingdoms paid for this gaol to hold one captive, and filled the spare cells as they pleased.",
        "A reforming judge designed this place in the belief that darkness and silence would cure any crime.",
    ],
    falls: &[
        "The prisoners rose and won, and then could not agree on who should be let out.",
        "Gaol fever took the warders first, while the locks were still fastened.",
        "The ministry that ran it was abolished, and nobody thought to send word or food.",
        "A general pardon emptied every cell but one, whose occupant asked to stay.",
    ],
    wants: &[
        "to free one of their number from a collar that no file will cut",
        "to burn the register that lists their crimes",
        "to learn which of them is informing for their rivals",
        "to recapture a prisoner who slipped away last week",
        "to obtain a pardon with a real seal on it",
        "to finish the escape tunnel that someone else began",
    ],
    purposes: &[
        room("Admissions desk", Small, Outer, &[
            "A measuring post stands beside a tall desk, its marks worn away at the commonest heights.",
            "Shorn hair lies in a matted heap around a stool, with the shears rusted open on top.",
            "Branding irons for {2d4} different crimes hang above a register that mice have hollowed out.",
        ], &[
            "A blank release form, already sealed, has slipped into a crack. It would fool most gaolers in the realm.",
            "The last admission slip hangs on a spike. It gives no name, a height of nine feet and the note “came willingly”.",
        ]).beside("Property store"),
        room("Property store", Small, Outer, &[
            "Numbered sacks hang from the rafters, every one slit along the bottom with the same neat cut.",
            "Hats, belts and walking sticks fill a row of bins, their paper labels brown and curling.",
            "A {wedding dress|jester’s coat|judge’s wig} tops a mound of confiscated clothes, all green with mildew.",
        ], &[
            "A stale loaf, tagged as a gift from somebody’s mother, contains a file and a good set of lock picks.",
            "A shabby coat is oddly heavy. Sewn into its hem are {3d6} gold pieces and an address in town.",
        ]),
        room("Turnkeys’ mess", Middling, Outer, &[
            "Cudgels hang in a rack behind a table where {2d4} hands of cards lie face down.",
            "A tariff on the wall prices blankets, candles and lighter chains, above a row of dry tankards.",
            "Stools lie smashed around an iron stove, and a warder’s cap is nailed to the ceiling.",
        ], &[
            "A wooden rattle hangs on a nail. Whirled, it carries across the level, and anything once imprisoned here must check morale.",
            "A bribe book is hidden under a flagstone. Somebody outside was still paying for prisoner nine long after the prison closed.",
        ]),
        room("Visiting room", Middling, Outer, &[
            "Two rows of bars stand a yard apart, rubbed bright at the height of a face.",
            "Stools are bolted along both sides of a wire screen, with faded {ribbons|rags|locks of hair} tied through the mesh.",
            "Baskets sit on an inspection table, their pies probed to crumbs and long since turned to dust.",
        ], &[
            "A letter is wedged in a crack. Its first words, read downwards, tell where the proceeds of a robbery were buried near town.",
            "A listening hole is hidden behind a notice of rules. An ear put to it catches the voices of the nearest monsters.",
        ]).beside("Turnkeys’ mess"),
        room("Courtroom", Large, Outer, &[
            "A judge’s bench looms over a spiked dock, and the royal arms have slipped sideways above it.",
            "Twelve straw dummies sit in the jury box, dressed in the rotting coats of warders.",
            "Bundles of cases tied in {pink|black|green} tape have slid from the clerks’ table and spread across the floor.",
        ], &[
            "A gavel lies on the floor. When it is struck, everyone in the room must save against spells or be silent for a round.",
            "A drawer holds {3d6} verdicts, signed and dated in advance of their trials. The heirs of the condemned would like to see them.",
        ]),
        room("Fetter shop", Middling, Middle, &[
            "Leg irons hang in graded rows, from a pair for a child to a pair for an ox.",
            "A low anvil stands beside a bench with ankle straps, amid a litter of cut rivets.",
            "Chain has rusted into a solid mound beside a forge, with {2d6} iron balls sunk in it.",
        ], &[
            "A hammer and cold chisel are wrapped in an apron. They will strike off any common fetter in a turn.",
            "A pair of manacles marked with a dab of paint has a hidden catch. The wearer can shed them at will.",
        ]).beside("Admissions desk"),
        room("Common cell", Large, Middle, &[
            "One long chain runs through rings in the floor, past {3d6} hollows in the rotten straw.",
            "Chalk lines divide the floor into plots, the best of them furnished with a crate and a sack.",
            "Sleeping shelves climb the walls, and every reachable inch of stone is carved with names and gallows.",
        ], &[
            "The prisoners’ own laws are scratched behind a slop bucket. Quoting them gives +1 on reaction rolls with outlaws.",
            "One flagstone is set in chewed bread instead of mortar. Under it are a bone knife and a pair of loaded dice.",
        ]),
        room("Solitary cell", Small, Middle, &[
            "Tally marks cover the walls in tidy rows, then in spirals, then in no order at all.",
            "A path is worn in the floor around a ring bolt, exactly one chain’s length away.",
            "Tiny {horses|ships|soldiers} modelled from bread stand along a plank bed, furred with blue mould.",
        ], &[
            "A square of letters is scratched by the floor, the code for tapping on walls. Any message tapped here gets a slow reply.",
            "A grey rat comes out and sits up expectantly. If fed, it follows, and will fetch any small object pointed at.",
        ]).beside("Question room"),
        room("Gruel kitchen", Middling, Middle, &[
            "A copper big enough to bathe in has been scraped so hard that its bottom has worn through.",
            "Bread scales stand on a table among sacks marked FLOUR, which are leaking {sawdust|chalk|sand}.",
            "Tin bowls are chained to a trolley, and cockroaches stream from under it at the light.",
        ], &[
            "A brown bottle is labelled FOR QUIET NIGHTS. It holds {2d3} doses, and whoever swallows one must save against poison or sleep for an hour.",
            "A ladle has a hollow handle. The note inside reads, “Tonight, at the second bell, and the cook is with us.”",
        ]).beside("Common cell"),
        room("Treadmill", Large, Middle, &[
            "A long slatted drum stands beneath a handrail, its treads worn nearly through by bare feet.",
            "Wooden stalls divide a great wheel into {2d6} places, and its axle is connected to nothing at all.",
            "A treadwheel has jumped its bearings and lies splintered, beneath a dial that counted its turns.",
        ], &[
            "A brass counter on the wall stands at 99,999. Clicking it on by one rings a bell and drops a token marked FREE.",
            "Wedged in the works is a steel bar that somebody used to stop them. It makes a fine crowbar, but pulling it shifts the wheel for 1d4 damage.",
        ]),
        room("Oakum room", Middling, Middle, &[
            "Heaps of tarry rope lie before low benches, half of it picked into brown fluff.",
            "Half-sewn sacks are piled beside a cutting table, their stitches wandering more wildly towards the top of the pile.",
            "Baskets of teased hemp stand on a weighing beam, under the words {NO WORK NO BREAD|IDLE HANDS GO HUNGRY|SILENCE AT WORK}.",
        ], &[
            "Coiled under the rubbish is 50 feet of thin, strong rope, plaited in secret, with a hook made from a bucket handle.",
            "The loose fibre here catches from the least spark and fills the room with smoke in two rounds. A bagful makes perfect tinder.",
        ]).beside("Treadmill"),
        room("Sick bay", Small, Middle, &[
            "Cots with ankle rings stand close together, and the smell of vinegar has outlasted the patients.",
            "A beaked leather mask hangs above a shelf of {2d6} bottles, all bearing the same label.",
            "Stained mattresses have been heaped up and set alight, but only the edges have burnt.",
        ], &[
            "A twist of paper holds a grey pill. Whoever takes it seems dead for six hours, which is how three prisoners left.",
            "A clean-looking blanket carries gaol fever. Anyone who uses it must save against poison or fight at -1 for 1d4 days.",
        ]).beside("Common cell"),
        room("Chaplain’s cell", Small, Middle, &[
            "Tracts on repentance are stacked to the ceiling, the lower bundles turned to grey pulp.",
            "A folding altar stands open on a stool, with {2d4} blindfolds laid ready beside it.",
            "A black gown hangs over a kneeler, whose cushion has been flattened as thin as a biscuit.",
        ], &[
            "A notebook of last words is hidden in a prayer book’s cover. Three different prisoners name the same hollow oak near town.",
            "A hollow prayer book holds a flask of brandy and a small saw. The chaplain’s mercy was practical.",
        ]).beside("Condemned cell"),
        room("Punishment quarry", Cave, Middle, &[
            "Broken stone stands in heaps of equal size, each with a hammer chained to a stake beside it.",
            "Ruts run between two piles of boulders, which are worn round from being carried back and forth.",
            "An overseer’s high chair leans against the cave wall, above {2d6} sets of empty ankle irons.",
        ], &[
            "One boulder is painted sacking over a wicker frame. A person can hide inside, and somebody’s water bottle is still there.",
            "A sledgehammer has a sound haft, carved with a count of days and the warder’s name it was being saved for.",
        ]),
        room("Question room", Middling, Inner, &[
            "A rack stands with its ropes rotted through, beside a clerk’s desk with a comfortable cushion.",
            "Pincers and screws hang on a board, each within its painted outline, and {2d3} outlines are bare.",
            "An iron chair faces a cold brazier, under a funnel that still lets fall a slow drip.",
        ], &[
            "A transcript lies under a stone weight. The prisoner gave up one true fact about this level, and the clerk marked it as a lie.",
            "An iron collar on a hook tightens when its wearer lies, for 1 damage each time. It opens for anyone else’s hand.",
        ]),
        room("Condemned cell", Small, Inner, &[
            "A last meal sits untouched on a tray, the {chicken|pie|pudding} shrunk to a grey husk.",
            "Farewells in many hands cover the wall above a cot, the latest stopping in the middle of a word.",
            "A clean white shirt hangs from a peg, its collar cut away and its folds gone yellow.",
        ], &[
            "A ring worth {2d8} gold pieces is pushed into the mortar with a note of where to take it. The family will repay the kindness threefold.",
            "An unopened reprieve lies where it slid under a mat. Reading it aloud brings a long sigh, and the room grows warmer.",
        ]).beside("Gallows hall"),
        room("Noble’s cell", Small, Inner, &[
            "A curtained bed stands on a rotting carpet, with a velvet-padded shackle fixed to its post.",
            "A window has been painted on the wall, showing {orchards|a harbour|hills} behind real iron bars.",
            "Pages of memoirs cover an inlaid table, beside a lute with all its strings removed.",
        ], &[
            "A sheet of dull verse shows brown writing when warmed. It names the rightful heir to a nearby barony.",
            "A wax head with real hair lies hidden in a bundle of linen. The prisoner had been gone for years before anyone noticed.",
        ]).beside("Governor’s office"),
        room("Governor’s office", Middling, Inner, &[
            "A board of numbered pegs shows who was in which cell, and most of the pegs are on the floor.",
            "Unopened petitions prop up one leg of a desk, and {3d6} more bundles wait by the grate.",
            "A portrait of the governor has been tried and hanged, and still dangles from a lamp hook.",
        ], &[
            "A standing order is pasted inside a folder: the oldest prisoner is to be told every day that the war goes on.",
            "A staff of office stands in a corner, with a silver cap worth {3d8} gold pieces. Undead warders obey one order from its bearer.",
        ]),
        room("Gallows hall", Large, Inner, &[
            "A scaffold with {2d3} nooses stands before tiers of seats, the front row fitted with cushions.",
            "A notched block sits in a bed of black sawdust, next to a basket with its bottom rotted out.",
            "Gibbet cages hang at different heights, turning slowly and letting fall a small bone now and then.",
        ], &[
            "A length of hangman’s rope lies coiled in a bag. Gamblers in town will pay {2d6} gold pieces for it, for luck.",
            "A black hood hangs on a peg. Its wearer sees a faint red line around the neck of anyone who has done murder.",
        ]),
        room("Oubliette", Cave, Inner, &[
            "Bones lie in a cone beneath a bricked-up hole in the cave roof, the topmost still in rags.",
            "Handholds have been chipped up the overhanging rock, and stop {2d4} feet short of a rusted-over grate.",
            "A hut of bones and rags leans against the rock, beside a tidy garden of pale mushrooms.",
        ], &[
            "A history of the prison is scratched on a flat stone, pieced together from each new arrival. It includes one true rumour about this level.",
            "A skull has been set under a drip as a cup. The water is pure, and whoever thanks the skull is not surprised in the next encounter.",
        ]),
    ],
    details: &[
        "An iron ring is set in the wall, worn thin on one side.",
        "Scratches in bundles of five count off {4d10} days and then stop.",
        "Far off, a chain drags over stone for a few moments and falls still.",
        "A smell of {wet straw|old slops|lye} has soaked into the very stone.",
        "A spoon lies on the ground, its handle ground to a point.",
        "The words {I WAS INNOCENT|TELL MY MOTHER|SOON NOW} are gouged low down on the wall.",
        "Fleas hop from the dust in a fine, eager spray.",
        "An ankle iron lies open underfoot, its rivet patiently filed through.",
        "Someone has drawn a sun on the stone in {chalk|rust|soot}, with a great many rays.",
        "A stencilled notice forbids talking, singing and looking at the warders.",
        "Rat bones lie in a tidy pile, every one split for its marrow.",
        "A scrap of coarse {grey|striped|yellow} cloth bears a stitched number and a scorch mark.",
        "Faint tapping runs through the wall, pauses, and starts over in the same pattern.",
        "A greasy band runs along the stone where lines of shoulders have rubbed it.",
        "Half a warder’s cudgel lies in the dirt, with tooth marks in it.",
        "A white line is painted across the ground, scuffed along one side only.",
        "Water drips somewhere out of sight, as regular as a sentry’s tread.",
        "A dented tin cup hangs from the wall on {2d6} links of chain.",
    ],
};

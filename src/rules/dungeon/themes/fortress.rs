//! A stronghold under the ground, and the rooms of its garrison.

use super::Size::*;
use super::Ward::*;
use super::{Theme, room};

#[rustfmt::skip]
pub const THEME: Theme = Theme {
    id: "fortress", name: "Fortress", caves: 10, water: 10,
    titles: &[
        "The {Broken|Buried|Last} Bastion of {Karse|Thorn Edge|Aldwark}",
        "{Fort|Castle|Redoubt} {Perilous|Steadfast|Thankless}",
        "The {Underkeep|Citadel|Stronghold} of the {Iron Margrave|Ninth Company|Winter Guard}",
        "{Raven|Wolf|Boar}{gard|hold|watch} Deep",
    ],
    origins: &[
        "A border lord dug this stronghold after a dragon showed him what towers were worth.",
        "An empire built this fort at the far end of its longest road, and sent its worst soldiers to hold it.",
        "Dwarves and men raised these defences together, with every arrow slit facing the depths.",
        "A free company spent thirty years of plunder on a fortress where no employer could find them.",
    ],
    falls: &[
        "It stood a siege of three years, and fell in one night to a bribed cook.",
        "The garrison marched out to answer a call for help, and it is still not known who called.",
        "Pay stopped arriving, and the soldiers turned to banditry and were hanged by ones and twos.",
        "Peace was signed, but the commander took the news for a trick and held on until the food ran out.",
    ],
    wants: &[
        "to win back their captured standard",
        "to find an engineer who can mend a catapult",
        "to be relieved of their post by someone with written orders",
        "to get a wagonload of food past their enemies",
        "to have a deserter handed back for trial",
        "to arrange a truce for long enough to collect their dead",
    ],
    purposes: &[
        room("Sentry post", Small, Outer, &[
            "A stool and a cold brazier stand beneath an alarm horn, which hangs by one thread of its strap.",
            "A helmet rests on a spear propped against the wall, with a {cloak|blanket|sack} arranged to look like shoulders.",
            "Two boot-shaped hollows are worn in the floor, beside a wall covered in games of noughts and crosses.",
        ], &[
            "The watchwords for {2d4} nights are chalked out of sight behind a shield. The last is still honoured by the garrison’s dead.",
            "A tin whistle lies in the dust. One blast means all is well and two mean attack, and the present tenants use the same code.",
        ]).beside("Guardroom"),
        room("Guardroom", Middling, Outer, &[
            "Halberds stand rusted into their rack, behind a table still set with dice and {2d4} mugs.",
            "An overturned table bristles with crossbow bolts, and dented helmets lie on the floor behind it.",
            "Watch cloaks hang around a stove, under a duty roster with more names struck out than left.",
        ], &[
            "The watch log lies under a bench. Each of its last six nights reports digging sounds, a little louder than before.",
            "A shuttered lantern hangs on a hook, half full. It can be darkened and opened again without being relit.",
        ]),
        room("Killing ground", Large, Outer, &[
            "Rows of sharpened stakes lean across the floor, with scraps of mail still caught on their points.",
            "Tongues of hardened pitch hang from spouts in the ceiling, above a scorched and abandoned battering ram.",
            "Range marks are painted across the flagstones, and spent arrows lie thickest at the number {twenty|thirty|fifteen}.",
        ], &[
            "Caltrops lie under the dust in one strip, doing 1 damage to anyone who runs. A turn’s sweeping gathers a bagful.",
            "A fallen attacker’s shield has the hours of the watch written inside it, on a page torn from the garrison’s own order book.",
        ]).beside("Sentry post"),
        room("Stables", Middling, Outer, &[
            "War saddles sit along a rail, their stuffing dragged out by generations of mice.",
            "Horse armour hangs in {2d4} empty stalls, and a butcher’s cleaver is stuck in the last partition.",
            "A farrier’s box lies spilt among the mangers, under hay nets that hold only cobweb.",
        ], &[
            "A saddlebag under the straw holds a dispatch that was never sent. It begs for help and names the officer suspected of treason.",
            "Four horseshoes on a nail are made to be fitted backwards. They leave a trail that leads pursuers the wrong way.",
        ]),
        room("Sappers’ camp", Cave, Outer, &[
            "Wicker screens and earth baskets litter the cave, beneath a patch of masonry laid bare by picks.",
            "Brushwood and tubs of {pig fat|pitch|tallow} are packed around timber props, ready for a fire that was never lit.",
            "Short spades and shorter swords lie mingled on the rock, where two parties of diggers met.",
        ], &[
            "A drum with dried peas on its skin sits on the ground. The peas dance when anything heavy moves within 60 feet.",
            "A clay pot with a wick is packed with sulphur and feathers. Lit, it fills a room with choking smoke for 1d4 turns.",
        ]),
        room("Barracks", Large, Middle, &[
            "Bunks stand in dressed ranks, with kit laid out on each for an inspection that never came.",
            "Hammocks have rotted from their hooks and lie in rows, among {3d6} boots worn through at the heel.",
            "Bed frames have been broken up for firewood, leaving only mattresses huddled around a ring of ash.",
        ], &[
            "A sock in the bedding holds {4d6} silver pieces and a list of who bet on which day the fort would fall.",
            "A rude song about the officers is written on the wall. Its third verse tells where the commander hid things.",
        ]).beside("Mess hall"),
        room("Mess hall", Large, Middle, &[
            "Company shields hang above long tables, whose tops are carved solid with initials and complaints.",
            "A ration board shows the daily bread crossed out and reduced {2d3} times, above stacks of very clean plates.",
            "Tankards stand raised in a pyramid on the high table, under a moulting {boar’s|bear’s|stag’s} head.",
        ], &[
            "A great drinking horn hangs from a beam. Whoever drains it of strong drink hears cheering, and is proof against fear for a day.",
            "One place is laid apart for absent comrades. Whoever sits there is cuffed by an unseen hand, while a toast to it earns a whispered warning.",
        ]).beside("Cookhouse"),
        room("Cookhouse", Middling, Middle, &[
            "Iron kettles hang in a row over dead ashes, one of them full of boiled harness.",
            "Bread ovens gape along the wall, with {3d6} loaves like catapult shot stacked in front.",
            "Rat traps cover a butcher’s block, next to a slate of recipes in which the meat keeps changing.",
        ], &[
            "A sealed tin holds a week of army biscuit. It is as edible as it ever was, and one piece will serve as a wedge.",
            "Foreign coins worth {3d8} gold pieces are buried in the salt box, with a note giving a night and an hour.",
        ]),
        room("Armoury", Middling, Middle, &[
            "Spear racks stand nearly empty, and the mail shirts left behind have rusted stiff on their poles.",
            "A grindstone sits among barrels of scouring sand, with {2d6} notched swords waiting their turn.",
            "Helmets fill the shelves like cooking pots, each chalked with the name of its next owner.",
        ], &[
            "A keg of grease hides a sword in perfect order. It is too slippery to wield until cleaned for a turn.",
            "A crate of new shields bears a contractor’s stamp. They are painted pasteboard, and each splits at the first blow.",
        ]).beside("Fletcher’s shop"),
        room("Fletcher’s shop", Small, Middle, &[
            "Goose feathers lie over everything, and lift from the workbench at the slightest breath.",
            "Bundles of arrow shafts hang from the ceiling, warped into curves by the damp.",
            "A crossbow lies in pieces in a vice, beside a pot of {glue|wax|varnish} with the brush set fast.",
        ], &[
            "A waxed tube holds {2d6} straight arrows. One has a silver head and a tag reading “for the captain, if he turns”.",
            "Three arrows with pierced bone heads lie apart. They shriek in flight, drawing attention to wherever they land.",
        ]),
        room("Surgeon’s room", Small, Middle, &[
            "A scrubbed table with leather straps stands over a tub of sawdust, and a saw hangs within reach.",
            "Drawn arrowheads fill {2d4} jars on a shelf, each jar labelled with a year.",
            "Stretchers lean in a stiff brown stack, next to a basket of bandages torn from flags.",
        ], &[
            "A roll of clean needles and silk is tucked on a ledge. Used straight after a fight, it restores 1 hit point to each of four people.",
            "The casebook notes that in the last week all the wounds were in the back, and all made by the garrison’s own weapons.",
        ]).beside("Barracks"),
        room("Quartermaster’s store", Small, Middle, &[
            "Shelves labelled for every need of a soldier hold nothing but {3d6} left boots.",
            "A caged counter guards bales of blankets, which moths have reduced to a kind of grey snow.",
            "Casks stand in a tidy wall, but one has fallen and shows that they have no backs.",
        ], &[
            "Any request written on a form from the spike and left here is filled overnight, once, with the wrong size of a common item.",
            "A private cache lies under a loose board: {2d4} torches, a flask of oil and receipts from the enemy.",
        ]),
        room("Drill hall", Large, Middle, &[
            "Wooden posts stand in rows, hacked to the shape of apple cores by years of sword practice.",
            "Straw dummies in {red|yellow|blue} enemy coats sag on their frames, leaking from the heart and throat.",
            "Numbered footprints are painted across the floor, wheeling towards a drum with its skin split.",
        ], &[
            "A swivelling dummy in the corner hits back for 1d4 damage. An hour’s bout with it gives +1 to hit in the next fight.",
            "A drill book lies open at the words of command. Skeletons of the garrison obey “Halt” and “About turn”, once each.",
        ]).beside("Armoury"),
        room("Lock-up", Small, Middle, &[
            "A set of stocks stands open beside a barrel with holes cut for a head and arms.",
            "Unflattering portraits of a sergeant cover the wall above a plank bed, in {2d4} different hands.",
            "A whipping frame leans in the corner, with torn-off badges of rank swept into a heap below it.",
        ], &[
            "A charge sheet on a nail gives a sentry ten days for spreading alarm. What the sentry claimed to see is the worst monster on this level.",
            "One stone in the wall pulls out. Behind it are a flask of spirits and a note asking the next guest to refill it.",
        ]).beside("Guardroom"),
        room("Engine shop", Middling, Middle, &[
            "A half-built catapult crouches on blocks, its skeins of sinew frayed into yellow fuzz.",
            "Stone shot stands in pyramids, some of the balls painted with {greetings|insults|faces} for the enemy.",
            "A giant crossbow lies across two trestles, beneath chalked sums that cover the wall and end in a question mark.",
        ], &[
            "A bolt thrower under a sheet is still wound. A knock sets it off for 1d6 damage, but two people could carry it and aim its one shot.",
            "A block and tackle hangs from a beam, greased and sound. With it one person can lift as much as four.",
        ]),
        room("War room", Middling, Inner, &[
            "Lead soldiers crowd a sand table, with {3d6} red ones in a ring around a single blue.",
            "A campaign map has peeled from the wall and hangs by the dagger that marks this place.",
            "Chairs are thrust back from a council table, where a bowl holds black and white voting beans.",
        ], &[
            "A cipher wheel has rolled under the furniture. It decodes any military writing found in this dungeon.",
            "A scout’s report is rolled in a boot. It gives the numbers and habits of one kind of monster that still lives on this level.",
        ]).beside("Commander’s room"),
        room("Commander’s room", Small, Inner, &[
            "A camp bed stands tightly made beside an armour stand that wears only a faded sash.",
            "Letters to the families of the dead cover a folding desk, the last {2d6} still unsigned.",
            "A dress uniform is laid out on a wolfskin, next to a razor and a basin crusted with soap.",
        ], &[
            "Sealed orders are hidden in a boot. They say that no relief will be sent, and are dated before the fort was manned.",
            "A dented spyglass hangs in its case, worth {3d10} gold pieces. Rolled inside it are terms of surrender, signed but never sent.",
        ]),
        room("Pay office", Small, Inner, &[
            "A chequered counting cloth covers a table, with {buttons|pebbles|leather discs} stacked on it in place of coin.",
            "Promissory notes are spiked on a row of nails, each batch on worse paper than the last.",
            "Coin dies and a pair of shears lie on an anvil, among the clipped remains of pewter plates.",
        ], &[
            "The muster roll lists {4d10} soldiers who never existed. Calling their names aloud gets a faint “Here” for each.",
            "A bag of square siege tokens is worthless in town. The garrison’s dead will accept them as back pay and stand aside.",
        ]).beside("Commander’s room"),
        room("Hall of colours", Middling, Inner, &[
            "Captured banners hang from the ceiling, so thin with age that the torchlight passes through them.",
            "An empty flag socket stands on a plinth, ringed by {2d6} skeletons that all face outwards.",
            "Battle honours are gilded on boards around a small altar built of drums, the last entry only chalked in.",
        ], &[
            "A company pennant is folded small inside a helmet. Hirelings who march under it add 1 to their morale.",
            "The garrison’s oath is cut in the floor. Whoever swears it strikes at +1 on this level, but must save against spells to run from a fight.",
        ]),
        room("Last redoubt", Cave, Inner, &[
            "A breastwork of barrels and rubble crosses the cave, with broken spears heaped on the near side.",
            "Bedrolls and cradles are tucked among the rocks, around a cooking fire fed with {bow staves|shield boards|spear shafts}.",
            "Cairns stand in a line along the cave wall, each topped with a helmet, and the last is unfinished.",
        ], &[
            "A message is cut in the rock, listing the last defenders and asking that their town be told. The town would feast whoever brought it.",
            "A heap of boulders on a ledge is held by one lever. Pulling it does 2d6 damage to anything beneath, and works once.",
        ]),
    ],
    details: &[
        "A crossbow bolt is buried in the wall up to its {leather|wooden|rotted} vanes.",
        "Loose rings of mail lie scattered in the dust like seed.",
        "The air smells of {rust|old smoke|rancid oil} and of leather left too long in the damp.",
        "A company number is stencilled on the stone, with a rude word added underneath.",
        "Half a shield lies on the ground, showing the hind end of a {lion|griffin|boar}.",
        "Long grooves in the wall show where soldiers whetted their blades in passing.",
        "Something like a drum roll mutters in the distance and dies away.",
        "A fire bucket hangs from a spike, full of sand and old apple cores.",
        "Soot fans up the wall from the shards of a clay fire pot.",
        "A helmet lies upside down, with a nest of blind mice in the lining.",
        "Someone has chalked DAY {4d10} OF THE SIEGE on the stone, in a steady hand.",
        "Marching boots have worn a shallow, perfectly straight track across the ground.",
        "Sandbags slump against the wall, sprouting small {white|brown|orange} toadstools from their seams.",
        "A broad brown smear shows where something heavy was dragged away.",
        "A bone die lies in a crack underfoot, showing a one.",
        "Cracks spread overhead from the shock of some tremendous blow long ago.",
        "A trodden bugle lies in the dirt, as flat as a leaf.",
        "Sling stones are piled ready against the wall in {2d4} neat heaps.",
    ],
};

//! Workings, and the rooms where ore was won, washed and weighed.

use super::Size::*;
use super::Ward::*;
use super::{Theme, room};

#[rustfmt::skip]
pub const THEME: Theme = Theme {
    id: "mine", name: "Mine", caves: 45, water: 20,
    titles: &[
        "The {Lost|Flooded|Bitter} Lode of {Carrick Fell|Dunmarrow|Skarn}",
        "The {Blackdamp|Greyvein|Coldseam} {Workings|Diggings|Mine}",
        "{Widow’s|Beggar’s|Tinker’s} {Luck|Delving|Bargain}",
        "The {Silver|Copper|Tin} Pits of {Hagg Moor|Brannock|Old Scaur}",
    ],
    origins: &[
        "Dwarves followed a thread of silver into this hill and spent two centuries looking for the other end.",
        "A bankrupt baron sank this mine on the word of a dowser, who turned out to be right.",
        "Free miners dug here under their own law, sharing the ore by lot each midsummer.",
        "The crown opened these workings to pay for a war, and manned them with its prisoners.",
    ],
    falls: &[
        "The deepest shift heard picks working towards them from below, and the rest would not go down again.",
        "Bad air killed forty in one night, and their widows pulled down the winding gear.",
        "The wages went unpaid for a year, until the miners dropped the overseer down a shaft and went home.",
        "The vein ran out, though the owners went on selling shares for another ten years.",
    ],
    wants: &[
        "to get the pumps working before their lair floods",
        "to dig out comrades trapped behind a roof fall",
        "to find the surveyor’s map of the last rich vein",
        "to stop their rivals from burning the pit props for fuel",
        "to get hold of the deed and work the mine lawfully",
        "to buy lamp oil without showing their faces in town",
    ],
    purposes: &[
        room("Tally room", Small, Outer, &[
            "Numbered brass tokens hang on a board marked ABOVE and BELOW, with {3d6} still on the lower half.",
            "Notched sticks lie in bundles behind a counter worn hollow by the elbows of queuing miners.",
            "A slate of fines covers one wall, listing lateness, short weight and whistling underground.",
        ], &[
            "Token 13 lies on the floor, warm to the touch. Whoever carries it hears knocking a round before any rock falls.",
            "A pay book wedged behind a beam shows one miner drawing wages for {2d6} years after being listed as killed.",
        ]).beside("Lamp room"),
        room("Lamp room", Small, Outer, &[
            "Dented lamps line the shelves, and the floor beneath is tacky with {fish|linseed|whale} oil.",
            "Wicker birdcages hang from the ceiling, each with a pinch of yellow feathers in the bottom.",
            "Felt hats sit along a rail, every one with a candle stub stuck to its brim in clay.",
        ], &[
            "A cask at the back drains into {2d3} flasks of usable oil. It burns with a stink that monsters can follow.",
            "One lamp wrapped in wire gauze still works. Its flame stretches and turns blue near gas or poisoned air.",
        ]),
        room("Pony stable", Middling, Outer, &[
            "Low stalls hold a litter of black straw, and leather eye guards hang from the partitions.",
            "A pony’s skeleton stands propped in its harness, still hitched to a tub of {ore|rubble|slag}.",
            "The mangers have been chewed to splinters beneath {2d4} painted name boards, now too grimy to read.",
        ], &[
            "A set of felt overshoes hangs on a nail. They fit a mule and let it walk without a sound.",
            "Shaking a string of harness bells brings unseen hoofbeats, which plod off along the shortest way to the surface.",
        ]).beside("Winding house"),
        room("Winding house", Large, Outer, &[
            "A treadwheel taller than three men leans off its axle, tangled in its own rope.",
            "Ore buckets lie heaped beneath a great oak drum, beside a shaft choked with fallen timber.",
            "Hooves have worn a deep ring in the floor around a capstan whose {2d3} bars have all snapped.",
        ], &[
            "The inner turns of the winding rope are sound, and 100 feet can be cut free. The last few feet were sawn half through long ago.",
            "Knocking out an iron wedge lets a counterweight drop with a boom. Check for wandering monsters, who come here and leave their lairs unguarded.",
        ]),
        room("Spoil heap", Cave, Outer, &[
            "Broken rock slopes up to the cave roof, with a wheelbarrow sunk to its handles halfway up.",
            "Rails run out along a bank of waste stone and end in the air, bent downwards.",
            "Mounds of tailings have bled {orange|green|yellow} stains across the rock, and smell of bad eggs.",
        ], &[
            "An hour of picking over the waste yields ore worth {2d6} gold pieces. On a 1 in 6 the heap slides for 1d4 damage.",
            "Some of the waste is broken carving, hammered small on purpose. Three pieces fit together into part of a face with no eyes.",
        ]),
        room("Assay office", Small, Middle, &[
            "Fine scales stand in a cracked glass case, surrounded by {3d6} rock samples on curling labels.",
            "Thimble-sized crucibles crowd a little furnace, each with a dull bead of metal in the bottom.",
            "Acid has eaten through a shelf, the bench below it and a good inch of the floor.",
        ], &[
            "A black touchstone lies in a leather pouch. With a minute’s work it tells true gold and silver from false.",
            "Two reports on the same sample are tucked in a crack. The owners’ copy says rich; the other says the ore is growing back.",
        ]).beside("Stamp mill"),
        room("Pick smithy", Middling, Middle, &[
            "Blunt picks are piled beside an anvil, each tagged for an owner who never came back.",
            "The bellows have split along their folds, and {rust|soot|mould} has furred the drill rods in the forge.",
            "Cart wheels and lengths of chain hang over a dry quenching trough, rusted into one mass.",
        ], &[
            "One pick is wrapped in greased cloth and has kept its point. It digs at twice the usual pace.",
            "A bin holds {2d6} sound iron spikes, and one drill bit that has been bitten cleanly in half.",
        ]).beside("Timber store"),
        room("Bunkhouse", Middling, Middle, &[
            "Plank bunks rise four high, each polished black by the shoulders of two shifts of sleepers.",
            "Work clothes dangle from chains in the ceiling, so stiff with clay that they keep their owners’ shapes.",
            "A {fiddle|bagpipe|drum} lies trampled between overturned cots, among boots that nobody stopped to put on.",
        ], &[
            "A hollow-heeled boot hides stolen nuggets worth {3d6} gold pieces. Its fellow hides a note naming the buyer.",
            "The miners’ knocking code is cut into a slat. Rapping “all well” on any wall here gets an answer from far below.",
        ]),
        room("Pump room", Middling, Middle, &[
            "A chain of leather buckets hangs slack over a wooden wheel, dripping with {orange|white|grey} slime.",
            "Pipes of bored elm climb the wall, their iron hoops burst and their joints stuffed with shirts.",
            "A rocking beam has jammed at the top of its stroke, above flood marks dated in chalk.",
        ], &[
            "A turn of heaving on the pump handle brings up black sludge and a bottle. The note inside reads, “Six alive, keep pumping.”",
            "A wooden bung weeps in the wall. Pulling it looses a jet that knocks one person flat and puts out torches.",
        ]).beside("Winding house"),
        room("Stamp mill", Large, Middle, &[
            "Iron-shod timbers hang in a row above their mortars, {2d3} of them still raised to strike.",
            "A millstone has rolled off its track and lies cracked in a bed of glittering grit.",
            "Sorting benches stand deep in crushed rock, with a small hammer and a child’s stool at each place.",
        ], &[
            "A lever drops a crushing weight that will break any lock or box put under it. The noise calls for a wandering monster check.",
            "A pot holds {2d4} pairs of wax earplugs. Wearers are safe from songs and spoken charms, but are surprised more easily.",
        ]).beside("Ore washery"),
        room("Ore washery", Large, Middle, &[
            "Wooden sluices zigzag across the floor on trestles, dry now and packed with {red|grey|yellow} silt.",
            "Round sieves hang from springy poles above a line of tubs, nodding a little in the draught.",
            "Rotten fleeces are pegged along a sloping trough, with ripples of black sand dried into the wool.",
        ], &[
            "Panning the silt for a turn yields gold dust worth {2d8} gold pieces. A second turn yields only teeth.",
            "A heavy stone bottle holds quicksilver. Spilt, it runs along any slope, even one too gentle to feel.",
        ]),
        room("Timber store", Small, Middle, &[
            "Pit props are stacked to the roof, knitted together by sheets of white fungus.",
            "A sawhorse stands among wedges and offcuts, with the saw stuck fast in a {larch|pine|birch} log.",
            "Ladders of every length lean against the wall, and woodworm dust lies in lines below the rungs.",
        ], &[
            "Deep in the timber are {2d3} sound ten-foot poles. They creak loudly just before they break under a load.",
            "A slab of rotten wood glows green when the torches are covered. It gives light enough to map by for three days.",
        ]),
        room("Worked-out seam", Cave, Middle, &[
            "Pick marks cover every inch of the rock, following a {green|grey|rusty} streak until it thins to nothing.",
            "Stubby props hold up a slanting roof, their tops crushed out like shaving brushes.",
            "Charred brushwood lies against a blackened rock face, which has flaked away in plates.",
        ], &[
            "A patch of clay has been smeared on the rock and dusted over. Behind it is ore worth {3d8} gold pieces that somebody meant to come back for.",
            "A row of drilled holes has wedges already set. A dozen blows bring down a slab heavy enough to serve as a barricade.",
        ]),
        room("Roof fall", Cave, Inner, &[
            "Slabs from the roof lie across a flattened ore cart, and grit still trickles from above.",
            "Splintered timbers jut from a bank of rubble, where {2d4} shovels mark an abandoned rescue.",
            "A boulder sits squarely on the cart rails, with a row of burnt-out candles along its top.",
        ], &[
            "A gloved hand sticks out of the rubble, holding a letter. The family in town would give a bed and a true rumour for it.",
            "One prop has been sawn through, and the saw is hidden nearby. Shouting here brings down stones for 1d4 damage.",
        ]).beside("Worked-out seam"),
        room("Miners’ shrine", Cave, Middle, &[
            "A squat clay figure with a pick sits in a cleft, up to its waist in candle grease.",
            "Crusts of {pies|loaves|pasties} lie along a rock ledge, beneath the chalked words FOR THE KNOCKERS.",
            "Cracked helmets are nailed to the cave wall in rows, around a saint carved from a pit prop.",
        ], &[
            "Food left here vanishes when nobody is looking. Afterwards, three taps warn the giver of the next pit or falling block.",
            "A tin dish holds {3d6} silver pieces. Whoever takes any finds their light going out at the worst moment, until they pay it back.",
        ]).beside("Roof fall"),
        room("Foul working", Cave, Inner, &[
            "Dead rats lie in a neat tidemark around the lowest part of the cave floor.",
            "Tarred canvas screens hang in tatters from the rock, each daubed with a {white|red|yellow} skull.",
            "A wooden fan stands at the rock face, with a skeleton slumped over its crank.",
        ], &[
            "Bad air lies knee deep here, and a lowered torch goes out. Anyone who stoops or lies down must save against poison or faint.",
            "A crack hisses behind a plug of clay. A wineskin filled there bursts for 1d6 damage when thrown on a flame.",
        ]),
        room("Overseer’s office", Small, Inner, &[
            "A padded chair faces a chart of monthly yields, whose line runs down off the paper onto the wall.",
            "Share certificates carpet the floor around a desk with a pickaxe buried in its top.",
            "A clean {white|scarlet|blue} coat hangs beside a coiled whip, and mice have nested in the pockets.",
        ], &[
            "A letter from the owners lies under the inkwell: “Whatever it is, dig round it, and tell the men nothing.”",
            "A brass whistle hangs on a hook. One blast starts the sound of picks all through the level, covering other noise for a turn.",
        ]).beside("Survey room"),
        room("Survey room", Middling, Inner, &[
            "A model of the mine in wire and coloured thread hangs from the ceiling, thick with cobweb.",
            "Plans drawn on {calfskin|linen|birch bark} curl on a trestle, weighted at the corners with lumps of ore.",
            "Measuring chains and plumb lines dangle from a rack above a tripod with one broken leg.",
        ], &[
            "A field book lists the ground cut each year. The mine is a third bigger than the total, and the difference is marked “not dug by us”.",
            "A hazel fork lies in a velvet case. It dips towards the nearest gold, which is usually in the party’s own purses.",
        ]),
        room("Mother lode", Cave, Inner, &[
            "A band of white quartz crosses the cave, hacked hollow wherever a ladder could reach.",
            "Scaffolding sags against a rock face that glitters with brassy cubes the size of {dice|walnuts|fists}.",
            "Picks stand embedded in a dark seam, {2d6} of them, all left in the middle of a stroke.",
        ], &[
            "The brightest flecks are fool’s gold. A sackful of them will pass as payment with any monster that is not very clever.",
            "The vein is warm, and an ear laid against it catches a slow beat. Striking it makes the beat quicken for a turn.",
        ]),
        room("Last digging", Cave, Inner, &[
            "The pick marks end at a patch of smooth black wall, which has not taken a scratch.",
            "Carts and timbers are chained in a heap against the rock face, with prayers chalked on every plank.",
            "Half-dug ribs curve out of the rock, each as thick as a {mast|barrel|roof beam}.",
        ], &[
            "A drill hole has been stopped with a rag. Unstopped, it breathes warm air and repeats the last words the miners said.",
            "A foreman’s slate lies face down. It counts nine men in for each shift and ten men out, six days running.",
        ]).beside("Mother lode"),
    ],
    details: &[
        "Fine grit sifts from overhead and patters on the ground for a moment.",
        "A rusty pick head lies underfoot, worn down almost to the eye.",
        "Somewhere deep in the rock, something taps {2d3} times and then stops.",
        "Specks of mica in the walls catch the torchlight and wink.",
        "The air tastes of {sulphur|iron|wet slate} and leaves grit between the teeth.",
        "An arrow has been smoked onto the stone with a candle, pointing straight down.",
        "A lone timber wedged against the roof groans under its load.",
        "Prints of hobnailed boots have set hard in a patch of {yellow|red|grey} clay.",
        "Blobs of clay dot the wall at head height, each holding a burnt wick.",
        "A tin dinner pail lies on its side, licked clean and badly dented.",
        "Seeping water has painted the stone with long {blue|green|rusty} streaks.",
        "A crack overhead has been bridged with a dab of plaster, which has split.",
        "White crickets cling to the wall, waving feelers longer than themselves.",
        "The torch flames shrink and redden for a moment, then recover.",
        "A trail of spilt ore crosses the ground, ending at a burst basket.",
        "Surveyor’s figures in red paint give the depth as {4d10} fathoms.",
        "Black dust coats everything, and rises in puffs at the least movement.",
        "A frayed signal cord runs along the wall through a line of iron staples.",
    ],
};

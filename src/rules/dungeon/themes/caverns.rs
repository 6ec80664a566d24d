//! Natural caves, used first by hunters and later by smugglers.

use super::Size::*;
use super::Ward::*;
use super::{Theme, room};

#[rustfmt::skip]
pub const THEME: Theme = Theme {
    id: "caverns", name: "Caverns", caves: 75, water: 25,
    titles: &[
        "The {Whistling|Weeping|Crooked} Caves of {Skarn|Dunmarrow|Gullet Fell}",
        "{Brandy|Antler|Wrecker’s|Tallow} {Hole|Deep|Hollow}",
        "The {Bear’s|Hag’s|Giant’s} {Throat|Larder|Pocket}",
        "The {Caverns|Grottoes} under {Cold Tor|Withy Edge|Raven Scar}",
    ],
    origins: &[
        "Elk hunters wintered in these caves for a thousand years, and smugglers later moved in among their paintings.",
        "A river carved these caves, hunters found them by following a bear, and smugglers found them by following the hunters.",
        "When the crown taxed {salt|brandy|wool}, a whole village took its trade down into the old hunting caves.",
        "Trappers who stored their furs here learnt that smugglers would pay better for the hiding place than anyone would for the furs.",
    ],
    falls: &[
        "An informer sold the secret, and the excise men lit fires at every hole they could find.",
        "One spring the water rose in a single night, with a full year’s goods and all hands below.",
        "The smugglers fell out over shares, and the last {2d4} went deeper in rather than face the widows.",
        "Someone broke through a wall that the first hunters had sealed, and no cargo has come out since.",
    ],
    wants: &[
        "to find the cargo listed on a torn bill of lading",
        "to get {2d6} kegs of brandy to a buyer in town",
        "to have the great bear’s skull put back where it was",
        "to learn which of their number is selling secrets",
        "to take a toll on every load carried through the caves",
        "to shift the boulder that has cut them off from fresh water",
    ],
    purposes: &[
        room("Lookout’s post", Small, Outer, &[
            "A stool stands on a plank platform, surrounded by years of knocked-out pipe ash.",
            "A shuttered signal lamp hangs from a peg, its {red|green} glass cracked and furred with soot.",
            "An oilskin coat sits propped on sticks with a hat on top, keeping watch over nothing.",
        ], &[
            "Signals are scratched on the wall: one hoot for friends, two for the excise. The present occupants have adopted them.",
            "A spyglass is pushed into a crevice. With its lens wiped it works well, and is worth 20 gold pieces.",
        ]).beside("Mule stable"),
        room("Tally room", Small, Middle, &[
            "Slates hang from nails along the wall, covered in sums and little drawings of {kegs|boats|mules}.",
            "A pair of scales has rusted crooked on a table made from a ship’s hatch.",
            "Lead customs seals spill from a bowl beside {2d4} spoiled attempts at the same signature.",
        ], &[
            "A forged customs stamp is wedged in a crack. It would still pass at most town gates.",
            "A pocket book wrapped in oilcloth lists bribes paid. The largest went to a family that now supplies the local magistrates.",
        ]).beside("Cargo floor"),
        room("Captain’s quarters", Small, Inner, &[
            "A cot swings from ropes above a fine foreign {carpet|rug} that has rotted into the floor.",
            "Panelling from a ship’s cabin lines the walls, warped so badly that the nails stand out.",
            "A {plum|scarlet} coat hangs over a chair, with a knife driven through it into the wood.",
        ], &[
            "A wooden leg lies in the dust. It unscrews, and holds {3d6} gold pieces and a list of names with one underlined.",
            "A bottle of the best brandy stands on a ledge, poisoned for whoever took over. Save against poison or take 1d6 damage.",
        ]),
        room("Mule stable", Middling, Outer, &[
            "Pack saddles sit along a rail, their stuffing pulled out in tufts by mice.",
            "Halters hang above a plank manger that has been chewed into deep scallops.",
            "A mule’s skeleton lies in the old straw, with {felt|sacking} still tied over its hooves.",
        ], &[
            "Four felt overshoes hang on a nail. Tied over boots, they silence footsteps for a day before wearing through.",
            "A set of mule shoes in the litter is made to be nailed on backwards, leaving tracks that lead the wrong way.",
        ]),
        room("Still room", Middling, Middle, &[
            "A copper still squats on a brick firebox, green with age and split along one seam.",
            "Tubs of {barley|plum|turnip} mash have grown thick grey lids, and the air is sour enough to taste.",
            "Scraps of coiled pipe are embedded in the walls around a black star burnt into the floor.",
        ], &[
            "A stone jug marked with three crosses holds raw spirit. It burns like a flask of oil.",
            "A small pot of burnt sugar and a stack of foreign labels show how the famous imported brandy was made.",
        ]).beside("Keg cave"),
        room("Sharing room", Middling, Inner, &[
            "Kegs are set as seats around a sailcloth, which is chalked into {2d6} unequal portions.",
            "The rules of the company are tarred on a plank, with the penalties in larger letters.",
            "Skeletons in sea boots lie around an upset table, each with a knife in or near it.",
        ], &[
            "A measuring cup on the floor has a sliding false bottom. Whoever shared things out kept one part in five.",
            "A bag of black beans and one white hangs from a nail. Local thieves still honour the white bean as a safe conduct.",
        ]).beside("Captain’s quarters"),
        room("Cargo floor", Large, Middle, &[
            "Bales stand in sagging stacks on a plank staging, their {wool|tobacco} burst out and black with damp.",
            "A timber hoist leans over a litter of crates, its net still loaded and slowly turning.",
            "Handcarts and sledges are drawn up in a line, all with rags bound round their wheels and runners.",
        ], &[
            "A block and tackle lies under a tarpaulin. With it, one person can lift as much as four.",
            "A coffin among the lumber is labelled FEVER, DO NOT OPEN. It holds mildewed lace, of which {3d6} gold pieces’ worth can be saved.",
        ]),
        room("Hunters’ hearth", Cave, Outer, &[
            "Log seats surround a bed of ash so deep that it has built up into a mound.",
            "Hide windbreaks hang in shreds from bent poles, under a roof glazed black by smoke.",
            "Fire-cracked stones fill a cooking pit, with split {elk|horse|boar} bones tossed all around it.",
        ], &[
            "A fire drill and a horn of dry tinder are tucked on a ledge. They work even after a soaking.",
            "If a fire is lit here, the shadows of a dozen people gather round it. They point in alarm a round before any monster arrives.",
        ]).beside("Knapping floor"),
        room("Knapping floor", Cave, Outer, &[
            "Flint flakes cover the ground, except for two bare patches where someone’s legs once rested.",
            "Half-made spearheads lie along a ledge, each abandoned at the blow that spoiled it.",
            "Antler picks are still wedged in a seam of {black|honey-coloured} flint that runs along the wall.",
        ], &[
            "A turn of sifting finds {2d4} perfect arrowheads. Anyone who sifts bare-handed takes 1 damage.",
            "One flint knife is wrapped in birch bark. It cuts hide and rope like butter, but shatters on metal.",
        ]),
        room("Skinning cave", Cave, Outer, &[
            "Hides have shrunk on their stretching frames until the wood has bowed and snapped.",
            "A sloping slab is scored with knife cuts, and the rock below it is stained dark brown.",
            "Snares and {2d6} moth-eaten pelts dangle from a line above a tub of hardened fat.",
        ], &[
            "A whole wolfskin lies rolled in a dry cleft. Its wearer smells like a wolf to any animal.",
            "A pelt pegged out in a corner has a tattoo on the inner side. The hunters caught a werewolf.",
        ]).beside("Smoking cave"),
        room("Smoking cave", Cave, Middle, &[
            "Racks of withered {eels|trout} hang under a roof that drips with brown tar.",
            "Stacks of {alder|oak|birch} chips have gone to mould beside a long trench of ashes.",
            "Wooden hooks dangle in rows overhead, and the smell of old bacon clings to the rock.",
        ], &[
            "A haunch of venison has been hung too high for the rats. Under the rind are {2d4} days’ good rations.",
            "The smoke left by a crack overhead, where a knotted cord dangles. It lowers a bag holding a dry cloak and a hatchet.",
        ]),
        room("Keg cave", Cave, Middle, &[
            "Little kegs are roped in pairs along the rock, each pair spaced to fit over a man’s shoulders.",
            "Stove-in casks lie in a heap, and a black fungus has spread from them across the roof.",
            "A wall of barrels marked {HERRING|VINEGAR|NAILS} gives off a strong smell of brandy.",
        ], &[
            "One keg is still full, and worth 25 gold pieces. It weighs as much as a suit of mail and gurgles at every step.",
            "A cask standing apart has a hinged lid, air holes and a seat inside. A person can hide in it in a single round.",
        ]),
        room("Boat cave", Cave, Middle, &[
            "A black-painted {skiff|dinghy|punt} lies keel up on trestles, with a hole knocked through its planks.",
            "Oars wrapped in {sheepskin|flannel} lean against the rock, above a tangle of cork floats and sinking stones.",
            "The ribs of {2d4} hide coracles are stacked like bowls beside a pot of hardened pitch.",
        ], &[
            "A grapnel on forty feet of tarred line lies under the shingle. It was used to fish up sunken kegs, and is quite sound.",
            "Six pigs’ bladders hang on a peg. Blown up, they will keep one armoured person afloat for an hour.",
        ]).beside("Cargo floor"),
        room("Ghost cave", Cave, Outer, &[
            "A bedsheet with eyeholes hangs from a wire, stirring above a row of shrivelled turnip lanterns.",
            "Bottles are wedged neck outward in the cracks, and the draught draws a long moan from them.",
            "A {horse’s|ram’s} skull leers from a pole, daubed with paint that still gives off a greenish shine.",
        ], &[
            "The smugglers staged hauntings here to keep villagers off. A hidden pot holds enough glowing paint to cover one person.",
            "A cord at ankle height drops a length of chain onto a tin sheet. It does no harm, but check for wandering monsters.",
        ]),
        room("Bone pit", Cave, Middle, &[
            "Bones of {horse|deer|boar} and bison slope up against the wall, the lowest already turned to stone.",
            "Antlers lie locked in a waist-high thicket, with green mould on every tine.",
            "Sharpened stakes lean in a hollow of the floor, and a huge ribcage has settled over them.",
        ], &[
            "A skeleton in an excise officer’s buttons has been pushed in under the animal bones. His warrant, in a tin case, has no date on it.",
            "A tusk worth 30 gold pieces lies at the bottom. Hauling it out brings the bones down for 1d4 damage.",
        ]).beside("Skinning cave"),
        room("Bear wallow", Cave, Middle, &[
            "Smooth hollows are worn in the clay floor, each lined with shed {brown|black|grey} hair.",
            "Claw marks cover the rock to twice a man’s height, the oldest glazed over with lime.",
            "A bear’s skeleton lies curled in dead {bracken|heather}, with {2d4} broken spears among its ribs.",
        ], &[
            "A great claw is stuck in the wall. Worn openly, it makes ordinary animals hesitate for a round before attacking.",
            "A dry hollow at the back is a fine bed. A sleeper heals 1 extra point, but cannot be woken for twelve hours.",
        ]).beside("Bear shrine"),
        room("Echo cave", Cave, Middle, &[
            "Hide drums have split on their frames, but the rock still mutters back every footfall.",
            "Red dots mark the walls wherever the echo is strongest, with bone flutes lying broken below.",
            "A ring has been stamped into the clay by bare heels, around a {slab|boulder} chipped from drumming.",
        ], &[
            "At a spot marked with ochre, a listener hears the nearest monsters clearly enough to count them.",
            "A slat of bone on a thong lies in a cleft. Whirled here, it roars like a great beast, and animals in earshot must check morale.",
        ]),
        room("Painted cave", Cave, Inner, &[
            "Red and black {horses|bison|elk} run along the rock, their legs flickering in the torchlight.",
            "Hundreds of hands are outlined in ochre on the wall, the lowest no bigger than a leaf.",
            "Painted hunters flee from something that has been scraped away, and smugglers’ initials cover the gap.",
        ], &[
            "A shell of red ochre sits on a ledge. Whoever adds a handprint to the wall gains +1 to hit with the next spear thrown.",
            "Seen from floor level, the paintings include a monster that still lives in these caves, with spears marking where to strike (+1 damage).",
        ]).beside("Echo cave"),
        room("Bear shrine", Cave, Inner, &[
            "A bear’s skull rests on a flat boulder, with a leg bone thrust through its cheek.",
            "A headless clay bear crouches on the floor, pocked with spear holes and draped in rotten fur.",
            "Long-toothed skulls stare from {2d6} niches, and a dried-out tot of {rum|gin} stands before each.",
        ], &[
            "An offering stone is sticky with old honey. Whoever leaves food on it is passed over by the next beast that attacks.",
            "A necklace of bear’s teeth hangs on the rock, worth 15 gold pieces. Whoever takes it hears snuffling behind, and cannot listen for anything else until it is returned.",
        ]),
        room("Hunters’ graves", Cave, Inner, &[
            "Skeletons lie with their knees drawn up in shallow scrapes, all dusted with red earth.",
            "Low cairns dot the floor, each crowned with {antlers|horns} that the mice have gnawed short.",
            "Bark-wrapped bundles rest on ledges, trailing strings of {snail shells|fox teeth} from their rotted seams.",
        ], &[
            "One of the dead wears sea boots. The smugglers hid a murder here, and the killer’s initialled knife is still in the ribs.",
            "A carved spear-thrower lies with the oldest bones, and doubles a spear’s range. Unless a weapon is left in exchange, it snaps on first use.",
        ]).beside("Painted cave"),
    ],
    details: &[
        "{White|Pale brown} crickets with very long feelers pick their way across the wall.",
        "A smuggler’s mark, {an anchor|a fish|a crescent}, is tarred on the stone at eye level.",
        "Flood-borne twigs are jammed into a crack well above head height.",
        "Water chuckles somewhere under the floor, running from one side to the other.",
        "The air draws in and out very slowly, tugging the flame each way in turn.",
        "A {broken|blackened} clay pipe lies trodden into the mud beside a heel print.",
        "One small ochre {deer|fox|bird} is painted low down, where a child could reach.",
        "A guide rope runs along the wall on pegs, rotted through in several places.",
        "Candle ends are stuck to the rock with thumbed lumps of clay.",
        "A whiff of tar and {brandy|tobacco} lingers close to the ground.",
        "Rusty hoops from {2d4} kegs lie tangled together on the floor.",
        "A flint arrowhead glints in the grit, its tip snapped off.",
        "Soft white paste oozes from the stone, marked with the grooves of fingers.",
        "A blind white {newt|salamander} lies on a wet stone, its gills slowly pulsing.",
        "Tea leaves have spilt across the ground and grown a coat of {blue|green|grey} fur.",
        "Droplets cling to the roof in thousands and shine like silver in the light.",
        "An excise notice offering a reward has been pinned up and used for target practice.",
        "Sticky threads hang from above, each with a tiny {blue|green} grub glowing at the top.",
    ],
};

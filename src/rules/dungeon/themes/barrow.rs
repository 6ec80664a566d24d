//! The mound of a war-king, and of the household that went into it with him.

use super::Size::*;
use super::Ward::*;
use super::{Theme, room};

#[rustfmt::skip]
pub const THEME: Theme = Theme {
    id: "barrow", name: "Barrow", caves: 15, water: 10,
    titles: &[
        "The {Howe|Mound|Barrow} of the {Red|Horse|One-Eyed|Unbeaten} King",
        "{Raven|Spear|Wolf} {Howe|Low|Knoll}",
        "The {Long|Black|Hollow} Barrow of {Skelder|Arnmoor|Ettrin Heath}",
        "The King’s {Sleep|Last Camp|Long Watch} at {Varn|Hethersett|Ulmark}",
    ],
    origins: &[
        "A war-king who won {3d6} battles had each beaten tribe carry earth for his mound.",
        "An army raised this mound in one winter, over a king whose death it was hiding from the enemy.",
        "A war-king built his grave as a camp, meaning to go on campaigning in the next world.",
        "The king’s widows had this barrow dug deep, and were very particular about the weight of the capstone.",
    ],
    falls: &[
        "The families sworn to tend it died out, and shepherds now keep their flocks off the grass.",
        "Robbers broke in and took one cup, and nothing inside has lain quiet since.",
        "A new faith forbade the yearly offerings, which are now {2d4} centuries in arrears.",
        "His heirs opened it to borrow his sword, and left too quickly to close it again.",
    ],
    wants: &[
        "to find the king’s war horn and raise the clans with it",
        "to return a stolen cup before its owner comes for it",
        "to carry an ancestor’s bones out from among the king’s captives",
        "to have their chief beat a worthy champion before witnesses",
        "to keep the king asleep, and all digging stopped",
        "to hear the lost last verse of the king’s praise song",
    ],
    purposes: &[
        room("Offering place", Small, Outer, &[
            "Cup-shaped hollows cover a flat stone, each lined with a black skin of old milk.",
            "Plaited corn figures are heaped against the wall, the lowest gone to dust and the topmost merely grey.",
            "Swords bent double lie in a row among {2d6} little pots of burnt barley.",
        ], &[
            "One offering is only days old: a honey cake, and a scrap of cloth from a farm near the barrow.",
            "A hollowed stone drinks any ale poured on it. The next undead thing met hesitates for a round before attacking the giver.",
        ]),
        room("Watchman’s cist", Small, Outer, &[
            "A skeleton stands wedged upright between two slabs, with a spear tied into its hand.",
            "A stone box lies open on a crouched burial, its eye sockets plugged with {white|black} pebbles.",
            "A seat is cut in the wall, where a helmet and a {horn|rattle} rest on a heap of bones.",
        ], &[
            "The skull asks who comes, once. Any confident answer satisfies it, but silence makes it shout: check for wandering monsters.",
            "If someone says that the watch is relieved, the bones crumble with a sigh. The speaker cannot sleep that night, nor be surprised.",
        ]).beside("Offering place"),
        room("Hound grave", Small, Middle, &[
            "The skeletons of {2d4} tall hounds lie nose to tail, their leashes running to one peg.",
            "A dog’s bones are curled on a folded cloak, with an {ox|elk} knuckle placed between the paws.",
            "Spiked collars hang above a line of small cairns, each with a dry bowl set before it.",
        ], &[
            "A bone whistle lies in the dirt. Blowing it brings an unseen hound that walks at heel until dawn and growls at ambushes.",
            "Anyone who takes a bone from here is bitten by nothing visible, for 1d4 damage, each hour until it is dropped.",
        ]).beside("Horse grave"),
        room("Harper’s grave", Small, Middle, &[
            "A lyre in a {beaver|badger|seal}-skin bag rests on the breast of a long-fingered skeleton.",
            "Verses are cut in strokes along the edge of a slab, and break off in mid-line.",
            "A skull sits in a niche above {2d4} tuning pegs and the dust of a blue cloak.",
        ], &[
            "Any song sung here is answered by a dry voice with a verse of the king’s deeds. It names one thing he feared.",
            "A coil of harp wire in a horn box is still bright. It is twenty feet long and will bear a man’s weight.",
        ]).beside("Mead hall"),
        room("Grave larder", Small, Middle, &[
            "Tubs of butter have turned to grey wax beneath a row of shrunken hams.",
            "Grain jars stand sealed with clay, and one has burst in a mat of white, dead shoots.",
            "A servant’s skeleton kneels at a quern, beside {3d6} loaves as hard as cobbles.",
        ], &[
            "A waxed jar holds heather mead, still good. A drinker heals 1d4 damage and can understand the speech of the dead for an hour.",
            "A plate of food on the floor is fresh, and the crumbs beside it are new. Something here still takes its meals.",
        ]).beside("Mead hall"),
        room("Seer’s grave", Small, Inner, &[
            "An iron staff lies across a seated skeleton in a hood lined with {catskin|lambskin|feathers}.",
            "A millstone has been laid on top of a burial, and {2d4} stakes driven in around it.",
            "{Bird|Crow|Wren} skulls dangle on threads above a wicker bier, turning and clicking against one another.",
        ], &[
            "A pouch holds carved lots. Cast here, they truly answer one question with yes or no, then all come up blank.",
            "Black seeds lie in a dish. Whoever breathes their smoke must save against poison or faint for a turn; success brings a glimpse of the nearest treasure.",
        ]),
        room("Heir’s grave", Small, Inner, &[
            "A short skeleton lies in a grown man’s helmet, with a wooden {sword|spear|axe} at its side.",
            "A bier has been made ready with furs and pillows, now rotten, but nobody has ever lain on it.",
            "A pony’s bridle and {2d4} carved toy horses rest on the lid of a hollowed log.",
        ], &[
            "Runes low on the wall name the king’s brother as a poisoner. They were scratched with a nurse’s brooch, which lies below and is worth 8 gold pieces.",
            "A leather ball rolls out to the party’s feet. If it is rolled back three times, it follows them for a day, and will roll ahead over any floor they distrust.",
        ]).beside("King’s chamber"),
        room("False tomb", Middling, Outer, &[
            "A crowned skeleton lies on a slab, the crown peeling to show the lead beneath.",
            "A stone coffin stands smashed and empty, its broken edges oddly neat and marked with chisel lines.",
            "Grand runes proclaim the king above a painted bier, where {straw|wool} pokes out of the royal shroud.",
        ], &[
            "The builders made this to send robbers home. A mason’s note near the floor says: Sheep bones will do.",
            "A pot of yellow coins is hidden a little too badly. They are gilded clay, {4d10} of them, and might fool someone in poor light.",
        ]),
        room("Trophy room", Middling, Outer, &[
            "Skulls fill rows of niches, each with a nail hole and the sign of a different tribe.",
            "Captured standards lean together, their {boars|ravens|dragons} green with age and their tails rotted off.",
            "Split shields are nailed up like roof shingles above a carving of kings on their knees.",
        ], &[
            "A bronze standard head on the floor belongs to a clan that still lives nearby. They would feast whoever brought it home.",
            "A tarred head in a cedar box wakes when handled. It hates the king, and gives one true warning in return for a promise of burial.",
        ]),
        room("Horse grave", Middling, Middle, &[
            "Horse skeletons lie in a ring with their legs arranged at full gallop.",
            "Stuffed horses stand propped on stakes, with chaff spilling from their seams and riders’ bones below.",
            "Felt saddles and antlered horse masks cover {2d6} long skulls, each holed once in the forehead.",
        ], &[
            "A bronze bit lies apart from the bones. Any horse that wears it will go underground without fear.",
            "Whistling here starts a thunder of unseen hooves. Anyone not against a wall must save against spells or be trampled for 1d4 damage.",
        ]).beside("Chariot grave"),
        room("Chariot grave", Middling, Middle, &[
            "A wicker chariot has settled between its wheels, with the driver’s bones still tangled in the reins.",
            "Iron tyres lean against the wall, and a stain on the floor keeps the shape of every spoke.",
            "A funeral wagon stands under shreds of {red|yellow} awning, its pole sawn through to stop it returning.",
        ], &[
            "A scythe blade from a wheel hub lies edge up in the dust. The first careless searcher takes 1d4 damage; it would serve as a sword.",
            "A pair of enamelled linchpins can be worked loose, and are worth {3d6} gold pieces.",
        ]),
        room("Weapon store", Middling, Middle, &[
            "Spears stand in sheaves like corn, their heads rusted together into single lumps.",
            "Mail shirts hang from crossed poles, each set solid in the shape of a pair of shoulders.",
            "Every sword on the racks has been bent, and {2d6} shields have been carefully holed.",
        ], &[
            "The weapons were spoiled so that the dead could use them. One bent sword fights at -2 against the living but can wound any undead thing.",
            "A quiver sealed in beeswax holds {2d4} whistling arrows, good for signals and for frightening horses.",
        ]).beside("Warband’s rest"),
        room("Builders’ pit", Middling, Middle, &[
            "Skeletons lie face down in a trench, their wrists tied and their baskets thrown in after them.",
            "Antler picks and shoulder-blade shovels are heaped over a tangle of thin, bent bones.",
            "An iron chain links {2d6} neck rings along the wall, with a skull fallen below each.",
        ], &[
            "One builder scratched a plan on a slate before the end. It shows the nearest trap and how to pass it.",
            "If the bones are decently covered, which takes three turns, the party wakes from its next sleep to find its loads feel half as heavy for a day.",
        ]),
        room("Queen’s chamber", Middling, Inner, &[
            "A carved bed holds a skeleton in a tall headdress, with an axe laid where a spindle might be.",
            "An upright loom carries a half-woven {battle|hunt|voyage}, its clay weights fallen in a line below.",
            "A log coffin lies open on a long {red|grey} plait and a gown stained the colour of tea.",
        ], &[
            "A strip of weaving shows the king’s victories. In each, a small figure behind him is pointing the way.",
            "A bronze mirror lies face down, worth 20 gold pieces. Until it leaves the barrow it shows the queen looking over the holder’s shoulder, and frowning near danger.",
        ]).beside("King’s chamber"),
        room("Pyre hall", Large, Outer, &[
            "Charred tree trunks lie stacked crosswise on a floor baked to red brick.",
            "Clay urns stand upside down in {2d4} rows, with grey ash leaking from under their rims.",
            "Shorn plaits of mourners’ hair ring a bed of cinders flecked with melted glass.",
        ], &[
            "Raking the ash for a turn finds drops of melted silver worth {2d6} gold pieces, and leaves the searcher grey enough to pass for a corpse.",
            "Any fire kindled on the old ashes shows the funeral in its smoke. One mourner is laughing, and slips something under a stone that still hides a small empty phial.",
        ]),
        room("Mead hall", Large, Middle, &[
            "Drinking horns lie along the benches, one at each place, facing an empty high seat.",
            "A cauldron big enough for an {ox|elk} hangs by a chain above a fire laid but never lit.",
            "Carved roof beams have come down across the tables, scattering {boar|ox} bones and gaming pieces.",
        ], &[
            "A great horn stands full on a stand. Whoever makes a boast and drains it has +1 to hit until the next dawn, then -1 for a week if the boast is not made good.",
            "A whalebone board game is set out with one move left. Making it brings a grunt from the air, and a silver arm ring worth 10 gold pieces drops on the board.",
        ]),
        room("Warband’s rest", Large, Middle, &[
            "Warriors lie in ranks under their shields, with their feet all pointing the same way.",
            "Skeletons sit back to back in {2d6} pairs, each still holding the cup that was passed round.",
            "Stone beds stand in battle order, heaped with rust, {wolfskin|bearskin} and long yellow bones.",
        ], &[
            "One place is empty, and the name above it has been struck through. A living family in the district still bears that name, and its bad luck.",
            "An oath is cut on an iron ring in the floor. Hirelings who swear on it gain +1 morale, but an employer who then deserts them takes 1d6 damage.",
        ]).beside("Mead hall"),
        room("King’s chamber", Large, Inner, &[
            "A ship rests on rollers, its planks sprung and a tent of rotten sailcloth pitched amidships.",
            "A bier spread with bearskins stands beneath a stone carved with a rider trampling {2d6} foes.",
            "A helmet with an iron face watches from a post, above an oak coffin bound with chains.",
        ], &[
            "A whetstone sceptre lies on the floor. Whoever lifts it must save against spells or speak only in commands for a day; undead of the barrow obey the first one.",
            "The king’s victories are notched on a beam. The last {2d4} notches are fresh.",
        ]),
        room("Robbers’ hole", Cave, Outer, &[
            "Rotten props hold up a burrow in the clay, with spoil buckets lying where they were dropped.",
            "A pair of leg bones sticks out from under a slipped slab, beside an empty sack.",
            "Sieves and {2d4} burnt-out lanterns lie among potsherds, sorted on a blanket and then abandoned.",
        ], &[
            "A short spade and a crowbar are hidden under loose earth, with a note: Back at new moon. Do NOT answer if it calls your name.",
            "A robber dropped a bronze brooch worth 12 gold pieces here. Undead of the barrow attack its bearer before anyone else.",
        ]).beside("False tomb"),
        room("Elder grave", Cave, Inner, &[
            "Spirals are pecked all over the natural rock, worn smooth long before any iron touched this place.",
            "Small brown skulls sit along a ledge, fenced off with {2d4} of the king’s own spears.",
            "A boulder shaped like a seated {woman|bear|giant} gleams with old fat, above a scatter of stone axes.",
        ], &[
            "A polished green axe head lies in a cleft. Undead of the king’s household will not touch whoever holds it, until it strikes a blow.",
            "A patch of the floor is worn to fit a kneeling man. The king’s bargain is cut beside it: victory in every battle, and no rest after.",
        ]),
    ],
    details: &[
        "Black earth has squeezed between the stones and lies in crumbs on the floor.",
        "A {raven|horse|wolf} is pecked into the wall in a few sure lines.",
        "The air smells of cut turf, cold ashes and old leather.",
        "A shield boss lies on the ground, with a ring of brown dust around it.",
        "Earthworms hang from the roof and drop, one at a time, into the light.",
        "Very faintly, a horn sounds {twice|three times} from somewhere deeper in the earth.",
        "White quartz pebbles have been set in a line across the floor.",
        "Breath smokes here, and the torch burns low and close to the wood.",
        "A spearhead has been driven into the stone, with a knot of horsehair tied to it.",
        "Withered sprigs of {rowan|mistletoe|yew} lie along the foot of the wall.",
        "Someone has laid out {2d6} finger bones in the form of a rune.",
        "A {badger’s|fox’s} old bedding is heaped to one side, with a jawbone mixed into it.",
        "{Blue|White|Red} clay is smeared on the wall in the stripes of a warrior’s face paint.",
        "The dust holds the prints of nailed sandals, marching in step.",
        "Grass roots dangle overhead in a fine white fringe, beaded with wet.",
        "A broken {beaker|urn} lies on the floor, patterned with the press of a cord.",
        "Green stains in the dirt show where {2d4} bronze rings lay until lately.",
        "Wind mutters through the stones with a sound like a camp heard from far off.",
    ],
};

//! Rooms and sentences that suit every theme.

use super::Size::*;
use super::Ward::*;
use super::{Purpose, room};

/// Rooms that any dungeon might have.
#[rustfmt::skip]
pub(in crate::rules::dungeon) static PURPOSES: &[Purpose] = &[
    room("Lamp room", Small, Outer, &[
        "Clay lamps fill a rack of shelves, their spouts black and their wicks nibbled down to stubs.",
        "A cracked oil jar lies in a {brown|greenish} stain, with dead {moths|flies|beetles} stuck all over it.",
        "From a row of hooks hang {2d6} lanterns, their horn panes curled and falling out.",
    ], &[
        "Draining every lamp and jar takes a turn and yields two flasks of usable oil.",
        "One lantern, kicked into a corner, has a sound shutter. It shows a thin beam that cannot be seen from the side.",
    ]).beside("Guard post"),
    room("Porter’s lodge", Small, Outer, &[
        "A high stool stands at a sloping desk, where a visitors’ book has swollen to {twice|three times} its thickness.",
        "Numbered pegs line one wall, and a single {grey|green|brown} cloak still waits to be collected.",
        "Beside a sagging armchair sit two slippers, a cold brazier and a handbell with no clapper.",
    ], &[
        "A cord runs along the skirting and into the wall. Pulling it rings a distant bell: check for wandering monsters.",
        "The porter’s tips, {3d6} silver pieces, are in a sock nailed up behind a loose board.",
    ]).beside("Waiting room"),
    room("Privy", Small, Middle, &[
        "A plank with {two|three|four} holes in it spans a stone trough furred with white crystals.",
        "Rude verses cover the wall above a cracked stone seat and a basket of dried {moss|leaves}.",
        "Wicker screens have toppled across a line of lidded buckets, and the air still stings faintly.",
    ], &[
        "A belt has slipped into the drain, an arm’s length down. Its silver buckle is worth {2d6} gold pieces.",
        "Foul gas lies in the drain. A flame lowered into it flashes back for 1d4 damage and takes off the eyebrows.",
    ]),
    room("Broom store", Small, Middle, &[
        "Brooms worn down to the binding lean in a row, laced together by cobwebs.",
        "Staves and hoops from {2d4} collapsed pails lie around a mop that has set hard.",
        "Grey rags hang stiff from a line above a tub of scouring sand and a cracked cake of {soap|beeswax}.",
    ], &[
        "A sound ten-foot pole lies along the foot of the wall, with a feather duster tied to one end.",
        "An unmarked crock holds soft soap, enough to make ten feet of floor too slick to run on.",
    ]).beside("Storeroom"),
    room("Hermit’s cell", Small, Inner, &[
        "A stone pillow lies at the head of a {reed|rush|straw} mat, beside a bowl licked perfectly clean.",
        "The same short prayer covers the walls in {charcoal|chalk}, growing shakier as it nears the floor.",
        "A hair shirt hangs from a nail above two smooth dents worn by years of kneeling.",
    ], &[
        "A knotted cord lies in the dust. Whoever spends a turn praying over it gains +1 on the next saving throw, once only.",
        "Behind a loose stone are {2d4} empty brandy flasks and one full one. The hermit had help with the long nights.",
    ]),
    room("Record room", Small, Inner, &[
        "Pigeonholes cover one wall, each stuffed with a mouse nest made of finely shredded handwriting.",
        "Wax tablets have slid from their shelf and fused into a {yellow|black} heap stuck with styluses.",
        "Bundles of notched tally sticks hang overhead, dribbling woodworm dust onto an overturned writing desk.",
    ], &[
        "One wage list survives under a flagstone. The guards were doubled three times in the last year, then never paid again.",
        "A tube on the floor holds {2d4} clean sheets of vellum and a cake of ink, good for mapping.",
    ]).beside("Assembly hall"),
    room("Guard post", Middling, Outer, &[
        "Stools lie overturned around a barrel, on which a game of {draughts|knucklebones} stands half played.",
        "A spear rack leans from the wall, holding {2d4} shafts with their heads sawn off.",
        "Dented helmets hang above a bench, and the wall behind is greasy at the height of resting heads.",
    ], &[
        "An alarm horn has fallen into the rubbish. It still sounds, and anything that lairs nearby comes to look.",
        "A pair of bone dice is wedged in a crack in the floor. They throw seven two times in three.",
    ]),
    room("Waiting room", Middling, Outer, &[
        "Hard benches face a painted notice, of which only the word {PATIENCE|SILENCE} has not flaked away.",
        "A rotten rope zigzags between iron posts, and the floor is worn into a groove beside it.",
        "{Nutshells|Fruit stones} lie thick under a stone seat, where a skeleton slumps with a numbered token in its lap.",
    ], &[
        "A brass pass stamped ADMIT BEARER lies in the dust. Guards who cannot read are impressed by it on a roll of 1-3 on 1d6.",
        "A pinhole in the wall is the mouth of a listening tube. Anything said here may be overheard by the nearest occupants.",
    ]).beside("Guard post"),
    room("Kitchen", Middling, Middle, &[
        "A cauldron has rusted through above a hearth choked with fallen soot and {bat|rat} bones.",
        "Ladles and skewers dangle over a chopping block that has sprouted a crop of {orange|purple|white} fungus.",
        "Burst flour sacks slump against a bread oven, their spillage printed all over with tiny feet.",
    ], &[
        "A crock sealed with wax holds honey, still good. It will distract a hungry animal for 1d4 rounds.",
        "A twist of strong pepper is tucked above the lard shelf. Scattered on a trail, it stops anything that tracks by scent.",
    ]).beside("Mess hall"),
    room("Storeroom", Middling, Middle, &[
        "Barrels stand three high along the wall, the lowest crushed and weeping something like {tar|treacle}.",
        "Every crate here has been prised open, and the packing straw lies about in mouldy drifts.",
        "Shelves have come down one upon another, leaving a slope of broken jars and shrivelled {beans|onions|pears}.",
    ], &[
        "Under the mess is an oilcloth parcel of {2d6} iron spikes and a mallet.",
        "A fifty-foot coil of rope hangs on a nail. It is rotten at the core, as twisting it shows, and parts under an armoured climber.",
    ]).beside("Kitchen"),
    room("Workshop", Middling, Middle, &[
        "Painted outlines of tools cover a board above the bench, but only a bent {awl|rasp} remains.",
        "A three-legged chair waits in a vice, its new leg lying ready among grey shavings.",
        "The belt has dropped from a treadle lathe, and pots of glue have dried to amber around it.",
    ], &[
        "A leather roll among the sweepings holds a saw, a file and a hand drill, all greased and sound.",
        "A trestle props up a sagging shelf of scrap. Moving it brings the lot down for 1d4 damage and a great noise.",
    ]).beside("Storeroom"),
    room("Mess hall", Large, Middle, &[
        "Trestle tables stand in rows, laid with wooden bowls in which supper has dried to a crust.",
        "Benches have been heaped into a barricade, and {2d6} arrows stick out of the near side.",
        "{Mutton|Pork|Goose} bones and dented mugs litter the floor beneath an iron candle wheel hanging by one chain.",
    ], &[
        "A ration list chalked on the wall shrinks week by week. The last line reads only: boots.",
        "A pewter tankard under the litter has a glass bottom, through which invisible writing can be read. It cracks after three uses.",
    ]),
    room("Dormitory", Large, Middle, &[
        "Rows of bunks have sagged into each other, spilling {straw|bracken} and scraps of grey blanket.",
        "Hammocks hang in tatters from iron rings, with a pair of curled boots set under each.",
        "Every pallet on the floor has been slit from end to end, and the stuffing stirs with {beetles|earwigs}.",
    ], &[
        "Anyone who searches the bedding finds {3d6} copper pieces and catches fleas, which spoil the next night’s rest.",
        "An unsent letter in the bedding complains of knocking under the floor, and says that the officers pretend not to hear it.",
    ]).beside("Privy"),
    room("Assembly hall", Large, Outer, &[
        "Ranks of benches face a speaker’s stand, which has been split down the middle with an axe.",
        "Banner poles jut from the walls, each with a little heap of {red|blue|yellow} threads beneath it.",
        "Black and white voting pebbles have poured from a toppled urn and rolled across the floor.",
    ], &[
        "One flagstone is marked with a brass stud. A voice speaking from it booms threefold, and timid foes must check morale.",
        "A proclamation lies face down in the dust. It orders everyone to stay calm and to stop digging at once.",
    ]),
    room("Statue gallery", Large, Inner, &[
        "Stone worthies line the walls, each with its nose knocked off and placed neatly at its feet.",
        "Dust sheets cover {2d4} standing figures, and a marble hand pokes out through a rotten fold.",
        "Statues lie in pieces below their plinths, and someone has tried to build one tall figure from the parts.",
    ], &[
        "The head of one stone figure unscrews. Inside is the sculptor’s unpaid bill, with a curse on the sitter written across it.",
        "An empty plinth stands apart. Whoever poses on it looks exactly like a statue until he or she moves.",
    ]),
    room("Bat roost", Cave, Outer, &[
        "Small bats cover the roof like fur, and their droppings patter steadily onto a reeking mound.",
        "Brown stains overhead show where bats once hung, and the floor crunches with their needle-fine bones.",
        "Moth wings lie in drifts on a bed of guano that heaves with {pale|shiny black} beetles.",
    ], &[
        "A shout brings a cloud of bats out of the cracks. Each torch goes out on a roll of 1-3 on 1d6.",
        "A spade and half-filled sack lie buried in the droppings. An alchemist would pay {2d4} gold pieces for a full one.",
    ]),
    room("Root cave", Cave, Outer, &[
        "Pale roots hang through the roof in curtains, each tipped with a bead of water.",
        "A root as thick as a barrel has split the rock and lifted slabs out of the floor.",
        "Dead roots mat the walls, and {2d4} of the thickest have been hacked off for firewood.",
    ], &[
        "Cutting a living root gives a pint of sweet sap in a turn, as good as a meal.",
        "The roots are all that holds up the roof. Pulling or burning them drops stones on everyone near for 1d4 damage.",
    ]),
    room("Old camp", Cave, Outer, &[
        "A ring of blackened stones sits on the cave floor, with {2d4} mouldy bedrolls laid around it.",
        "A tent has been pitched against the drips, and its canvas has rotted off the ropes.",
        "Slashed packs and a trampled frying pan lie scattered from a fire that was kicked out in haste.",
    ], &[
        "A scrap of diary under a stone reads: Third night. Counted heads again and there is still one too many.",
        "A string of tin cups runs at ankle height round the campsite. It still works, for or against the party.",
    ]),
    room("Fungus grove", Cave, Middle, &[
        "Toadstools stand waist high on the cave floor, their caps dripping a slow {violet|black} ink.",
        "Shelves of leathery fungus climb the rock, some with neat slices cut from their edges.",
        "Puffballs crowd a bank of rotted dung, and brown dust hangs over those that have burst.",
    ], &[
        "The small grey caps that the slugs have nibbled are good to eat. The untouched white ones bring 1d6 turns of vomiting unless a save against poison is made.",
        "A clump in a crevice glows when bruised. A handful gives a candle’s light for six turns.",
    ]).beside("Bat roost"),
    room("Dripstone cave", Cave, Middle, &[
        "Stone icicles crowd the roof, each dripping onto a glistening stump on the floor below.",
        "Folds of {cream|rust-red} stone hang down like washing, thin enough for the torch to shine through.",
        "Wet stone has flowed over the floor like wax, sealing in a ladder and one {boot|bucket|lantern}.",
    ], &[
        "Five thin stalactites are chipped from being struck. Played from longest to shortest, they give the first line of a well-known drinking song.",
        "A sword hilt sticks out of the dripstone. Two turns of noisy chipping free a sound bronze blade.",
    ]),
    room("Rockfall", Cave, Middle, &[
        "Slabs from the roof lie tilted against each other, with grit still trickling between them.",
        "Splintered props stick out of a heap of boulders, along with the handle of a barrow.",
        "A pale scar overhead shows where {2d4} great blocks broke loose and buried themselves in the floor.",
    ], &[
        "A bony hand under the rubble grips a good crowbar. Pulling it out without wedging the stones costs 1d4 damage.",
        "One fallen block bears a row of drill holes. The roof was brought down on purpose.",
    ]),
    room("Clay cave", Cave, Middle, &[
        "Slick {red|blue|yellow} clay coats the floor, sucking at everything and keeping every print.",
        "Spade cuts step down a bank of clay, where stacked blocks have slumped back into one lump.",
        "The mud has dried into curling plates, and small clay {animals|soldiers|houses} stand in a line along a ledge.",
    ], &[
        "A wet patch of clay holds clear tracks of the nearest monsters, showing their number and which way they last went.",
        "The clay under the crust is fine enough to take the impression of a key or seal, and hardens overnight.",
    ]),
    room("Crystal cave", Cave, Inner, &[
        "Cloudy crystals bristle from the rock, throwing back the torchlight in hundreds of small sparks.",
        "Blades of white gypsum cross overhead, and those within reach have been snapped off short.",
        "Chisel scars surround a seam of {purple|smoky|green} spar, and the floor glitters with sharp crumbs.",
    ], &[
        "The crystals are nearly worthless, but one clear piece on the floor makes a good magnifying lens.",
        "A sung note sets the crystals ringing. If it is held for a full round, shards fall for 1d4 damage.",
    ]).beside("Dripstone cave"),
    room("Fossil bed", Cave, Inner, &[
        "Coiled stone shells stud the walls, from the size of a thumbnail to that of a cartwheel.",
        "The ribs of some great fish stand out from the rock, half freed by an abandoned chisel.",
        "Slabs of split shale lie in numbered stacks, each printed with a {fern|beetle|leaf} in shining black.",
    ], &[
        "One loose stone shell, held to the ear, gives the sound of surf and leaves the ear wet with salt water.",
        "A stone tooth as long as a hand can be worked loose in a turn. It serves as a dagger and never rusts.",
    ]).beside("Clay cave"),
];

/// Second sentences to read aloud, which suit any room.
#[rustfmt::skip]
pub(in crate::rules::dungeon) static DETAILS: &[&str] = &[
    "Water drips somewhere out of sight, about once to every three breaths.",
    "A line of {red|black} ants crosses the floor, carrying crumbs of something {blue|pink}.",
    "Someone has chalked an arrow on the wall, then crossed it out.",
    "The stubs of {2d4} candles stand on the floor in their own wax.",
    "A single {boot|shoe} lies on its side with the laces still tied.",
    "Cold air moves along the ground, stirring the dust at ankle height.",
    "Cobwebs overhead sag under the weight of fallen grit and dead flies.",
    "A smell of {wet dog|boiled cabbage|burnt hair} comes and goes on the air.",
    "Silver snail trails loop up the wall and stop at the same height.",
    "Something heavy has been dragged through the dust, with several rests along the way.",
    "A broken arrow is lodged in a crack well above head height.",
    "Tally marks on the wall reach {4d10} and end in a long scrape.",
    "White mould has grown over a dropped {glove|cap|purse}, keeping its shape exactly.",
    "The torch flame leans to one side and burns briefly {green|blue} at the tip.",
    "{Woodlice|Earwigs|Silverfish} pour out from under a flat stone and scatter from the light.",
    "A rat’s skeleton lies stretched out with its head in a tin cup.",
    "Soot on the roof shows where someone stood a long while with a torch.",
    "Far off, something metal falls over and rolls for a long time.",
    "An iron spike in the wall trails {2d4} feet of frayed rope.",
    "Eggshells, grey and leathery, have been swept into a tidy heap to one side.",
    "A handprint in {red paint|tar|whitewash} marks the wall, with one finger missing.",
    "Fine dust sifts from overhead and hisses faintly in the torch flame.",
    "A crack runs across the floor, stuffed from end to end with rags.",
    "Half a {loaf|cheese|pie} sits on the ground, green all over and hard as brick.",
    "A cricket chirps from some crevice and stops whenever anyone speaks aloud.",
    "Splinters of a painted shield lie about, showing part of a {boar|swan|tower}.",
    "Frost furs one patch of wall, though the rest is only damp.",
    "The ground has been swept lately, and the marks of the twigs still show.",
    "A wineskin lies flat on the floor with a bite taken out of it.",
    "Someone has balanced {2d4} pebbles into a little tower against the wall.",
    "Old blood has dried in a fan across the stone at about knee height.",
    "A length of {red|yellow|white} wool trails over the floor, chewed through at both ends.",
    "{Pale|Brown|Speckled} moths rise from the walls and begin to circle the light.",
    "A low hum comes through the ground, just enough to make loose grit tremble.",
    "Four deep scratches run side by side down the wall, starting very high up.",
    "The air tastes of iron, and every surface is beaded with damp.",
    "A playing card, the {three|seven|queen} of cups, is stuck to the floor.",
    "Burnt-out torch ends lie in a heap, all cut from the same green wood.",
    "Tufts of coarse {black|ginger|grey} hair are caught on a rough edge of stone.",
    "A shed snakeskin lies along the foot of the wall, whole to the eyes.",
    "Two players have scratched a game on the floor, and neither has won.",
    "Salt has been poured in a ring on the ground and scuffed through on one side.",
    "Every sound made here comes back a moment later, slightly lower in pitch.",
    "A helmet lies upturned beneath a drip, full to the brim and overflowing.",
    "Thin {white|yellow|violet} toadstools sprout in a line from something buried in the dirt.",
    "A mule’s shoe lies on the ground among {2d4} bent nails.",
    "Pipe smoke hangs faintly in the air, sweet and not very old.",
    "Someone has drawn a {pig|king|wizard} on the wall, unkindly and rather well.",
    "A stained bandage lies in loops where it was unwound and dropped.",
    "Glass crunches underfoot, scattered from a bottle thrown hard against the wall.",
    "A spider lowers itself into the torchlight, hangs a moment and climbs back.",
    "Rust has run down from a bolt overhead in one long orange streak.",
    "Small bare footprints cross the dust, with a tail mark weaving between them.",
    "The stone is warm in one spot, and {2d6} slugs have gathered there.",
    "A sack lies turned inside out, with a few {oats|peas|feathers} caught in the seams.",
    "Three feet of a wooden pole lie here, one end scorched to a point.",
    "Faint knocking comes through the rock, stops, and starts again a little faster.",
    "A {rag|straw|wooden} doll sits against the wall with its face turned inward.",
    "{Fish|Bird|Frog} bones have been laid out on the ground in order of length.",
    "{Black|Green|Grey} mildew speckles the walls up to a sharp line at shoulder height.",
    "A lantern lies stamped flat, and the oil stain around it is still tacky.",
    "Links from a mail shirt are strewn over the floor like spilt seed.",
    "The word {NO|AGAIN|LIAR} has been gouged into the wall with a knife.",
    "A bundle of dried herbs hangs from a crack, smelling faintly of {sage|mint|thyme}.",
    "Flies walk drowsily over a damp patch and do not trouble to take off.",
    "A scorch mark blackens the wall, with a clean crouching shape in the middle.",
    "Apple cores lie on the floor, {2d4} of them, brown but not yet dry.",
    "A dropped {spoon|buckle|thimble} has been cemented to the ground by dripping lime.",
    "The draught sounds one low note as it crosses a hole in the stone.",
    "Someone has dug a knee-deep hole here and left the broken spade in it.",
    "A {goat’s|dog’s|horse’s} skull rests on the ground with a candle end between its teeth.",
    "Scraps of a torn map lie about, none bigger than a thumbnail.",
    "A centipede as long as a finger ripples up the wall and into a crack.",
    "Wet footprints cross part of the floor, already drying at the edges.",
    "A sharp smell of {vinegar|lye} rises from a patch of freshly scrubbed stone.",
    "Some {2d6} sling stones lie at the foot of a target daubed on the wall.",
    "Dry {leaves|acorns} have gathered along one side, a long way from any tree.",
    "A snapped {lute|fiddle|harp} string curls on the floor beside a tuning peg.",
    "Mice squeak and scuffle inside the wall, moving along it in fits and starts.",
    "Grease shines along the stone where something has often rubbed its flank.",
    "A {crow’s|goose’s|jay’s} feather stands upright in a crack, tied with thread.",
    "Thin mist lies over the floor and closes slowly behind anything that moves.",
    "A pair of spectacles lies folded on the ground with both lenses starred.",
    "Beard trimmings and a smear of dried lather mark where somebody shaved.",
    "A wasps’ nest clings overhead, grey, papery and torn open at the bottom.",
    "Someone has pushed {2d4} teeth into a crack in the wall, roots outward.",
    "The dust lies in fine ripples, like sand after the tide has gone out.",
    "A dagger blade is snapped off in the wall, with pry marks all around.",
    "Drops of {green|red|black} wax lead across the floor and double back on themselves.",
    "A faint tremor passes through the stone, and one pebble drops from above.",
];

/// Oddities for the referee, each complete in one room.
#[rustfmt::skip]
pub(in crate::rules::dungeon) static TRICKS: &[&str] = &[
    "A stone face in the wall asks for gossip. Told something true and shameful, it answers one question about this level; told a lie, it screams for a full turn.",
    "A dry well has GIVE cut on its rim. The first offering worth 10 gold pieces or more earns +1 on the giver’s next saving throw. Anything cheaper is spat back for 1 damage.",
    "An iron lever is labelled DO NOT. Pulling it makes everyone fall to the roof for 1d6 damage. The lever is then out of reach, and resets itself in one turn, with a second fall.",
    "A tall mirror shows the room as it was an hour ago, with whoever was passing through. It goes blank if taken off the wall.",
    "A bronze hand juts from the wall, open for shaking. It teaches a bare hand the goblin tongue for a day, and holds a gloved one fast for 1d6 turns.",
    "A stone chair stands on a ring of scratches. It spins any sitter wildly for a round, then stops facing the nearest treasure. The sitter is too giddy to fight for 1d4 rounds.",
    "A pair of scales is bolted to the floor. Two people who stand in the pans swap Strength scores until the next dawn.",
    "A painted bowl of {pears|plums|figs} hangs on the wall, and the fruit can be picked. Each of the three heals 1d4 damage and turns the eater’s skin the same colour for a week.",
    "A brass horn in the roof repeats the last words spoken here by the previous visitors. It will repeat the party’s last words to the next.",
    "A red line is painted across the floor. Whoever steps over it forwards is put back where he or she began. Walking backwards works.",
    "An iron {piglet|puppy} has a slot in its back. Fed a gold piece, it trots after the giver for six turns and squeals at any trap within ten feet, then trots home.",
    "A skull on a shelf challenges all comers to dice, highest of 2d6 winning. It stakes one true rumour against the player’s voice, which it keeps and uses for 1d6 hours.",
    "A black candle stands fixed in an iron spike. While it burns, everyone in the room is invisible but their shadows are not. There are {2d4} turns of wax left.",
    "An hourglass is mounted on a pivot in the wall. Turning it restores every torch and lamp in the room to full, and makes everyone ravenous enough to eat a day’s rations at once.",
    "A statue of a beggar holds out a bowl. Those who give find twice the sum in a boot next morning, up to 20 gold pieces. Those who take from the bowl clink loudly for a day.",
    "A black boulder is stuck all over with nails and buckles. It drags in anyone in metal armour who comes within ten feet, and holds on until two friends pull or the armour comes off.",
    "Three taps are marked with a sun, a moon and a star. The sun gives hot soup, the moon a draught that brings 1d6 turns of sleep, and the star live ants. Each runs once a day.",
    "A ring of brass footprints is set in the floor. Stepping on one means a save against spells or a turn of dancing to loud music. Anyone who dances willingly cannot be surprised for the next hour.",
    "A stone ear as tall as a man is carved on the wall. A message whispered into it is heard by any one named person in the dungeon, and by the nearest monster too.",
    "A hat stand holds one {green|yellow|scarlet} hat. The wearer shrinks to six inches tall, gear and all, until it is taken off. The hat flies back to its peg after three turns.",
    "A suit of armour on a plinth salutes and offers a bout, fighting as a 2nd-level fighter with the flat of its sword. The first to land three blows wins. If beaten, it hands over the sword, an ordinary one.",
    "A chained book lists everyone who has entered the room, ending with the party. Whoever strikes out his or her name is forgotten by every monster met so far, and by any hirelings.",
    "A gong hangs beside a padded stick. Striking it makes no sound, and nor does anything the striker does for three turns. Then all the saved noise comes out at once.",
    "A little stone imp sits on a ledge with its hands over its eyes. If anyone counts to ten aloud, it vanishes. It turns up in that person’s pack an hour later, shouting that it has won.",
    "A hole in the wall is just wide enough for an arm. Something inside trims the nails of the first arm put in, slips a copper ring on the second and bites the third for 1d4 damage.",
    "A wheel on the wall is painted in six colours. Spin it and roll 1d6: 1, bald; 2, drenched; 3, a shock for 1d4 damage; 4, a hot pie; 5, healed of 1d6 damage; 6, {3d10} gold pieces. It turns once for each person.",
    "A small cloud drifts under the roof. It follows the tallest visitor for 1d6 hours, drizzling enough to fill a waterskin and put out any torch that person holds.",
    "A stone {toad|carp} gapes on the floor. It swallows any object put in its mouth and coughs up what the last visitor gave it, at present {a wooden leg|a silver whistle|a left gauntlet}.",
    "A mural shows a feast with one empty seat. Whoever touches the seat spends a turn in the picture, and comes out fed, tipsy and knowing one piece of the builders’ gossip.",
    "A stone judge holds a mallet and demands a confession from each visitor. Any true one is dismissed with a fine of one copper piece. Silence or a lie earns a rap for 1d4 damage.",
];

/// Why a passage stops, and what can be found there.
#[rustfmt::skip]
pub(in crate::rules::dungeon) static DEAD_ENDS: &[&str] = &[
    "The diggers met rock too hard for them. Blunted picks lie at the face, {2d4} of them, and one is still fit for use.",
    "The roof has come down across the passage. A pair of boots sticks out from the rubble, with {2d6} silver pieces in the left heel.",
    "The passage was walled off in haste, with the mortar squeezed out on this side. Behind the bricks is a foot of space, solid rock and a great many scratches.",
    "More passage is painted on the end wall, well enough to deceive at twenty feet. There is a smear of old blood at nose height.",
    "Work stopped when the pay did. The diggers have carved the sum owed on the end wall, with a fair likeness of their employer.",
    "A surveyor’s line on the wall drifts steadily off true. Where the passage stops, someone has chalked WRONG WAY and thrown down a good plumb line.",
    "The end wall is wet and plugged with a wooden bung. Drawing it looses a jet that knocks one person flat, then slackens to drinkable water.",
    "This was dug as a place for sentries to wait unseen. Anyone who stands still at the end hears footsteps in the passage a round sooner than usual.",
    "The passage followed a thread of silver until it pinched out. Three turns with a pick win the last {2d4} gold pieces’ worth.",
    "The passage ends at a niche with a clay figure in it. The diggers left it crusts, and anyone who does the same gains +1 on the next saving throw against falling or crushing.",
    "The builders used this stub as a rubbish tip. A turn of digging turns up oyster shells, broken pots and a serviceable lantern.",
    "The passage narrows to a crack a hand wide. Fresh air comes through it, and smoke from a fire lit here is drawn safely away.",
    "A lone adventurer was cornered here and lies among {2d4} spent arrows. The map in the skeleton’s fist shows this passage going on.",
    "The digging stops at a huge stone eyelid, or a bulge very like one. The tools were laid down quietly and the diggers’ clogs left beside them.",
    "Something burrowed this far and turned round. Its cast skin is packed against the end, and would make one good shield.",
    "A granite block has been dropped from above to close the passage for ever. The corner of a cloak is pinned beneath it, with a bronze brooch worth {2d4} gold pieces.",
    "Apprentices cut this passage for practice, and the work improves towards the end. Their master’s verdict is cut on the last stone, above a good chisel left as the prize.",
    "The end of the passage is melted smooth, and half an iron staff sticks out of it. A digging spell failed here, and the staff still gives a harmless spark.",
    "Bad air stopped the work, and a tiny cage hangs at the face. Torches dim here, and anyone who stays a turn must save against poison or faint until dragged clear.",
    "The passage was meant to lead to a wing that was never built. Its plan is scratched on the end wall, and would pass for a treasure map if copied.",
    "Someone has been using the end of the passage as a bolt-hole. Behind a stone-coloured blanket are {2d4} torches and two days’ food, and the owner will miss them.",
    "The passage was built to mislead thieves. Small letters at the very end read WASTED JOURNEY, and a loose slab there clacks loudly: check for wandering monsters.",
    "The rock has slipped along a fault and carried the rest of the passage away. A sheared length of chain hangs from the face, with six sound feet to be had.",
    "A prisoner dug this with a spoon, and gave up or died. The days are ticked off along the wall, and the spoon has been worn to a passable lock pick.",
];

/// How a clue was left, to be followed by what it says.
#[rustfmt::skip]
pub(in crate::rules::dungeon) static CLUES: &[&str] = &[
    "Charcoal writing behind a loose stone says that",
    "A note rolled up in an empty bottle says that",
    "Scratches on the back of a broken shield record that",
    "A page torn from a mapper’s notebook claims that",
    "Tiny letters inked on a strip of bandage say that",
    "A message smoked onto the roof with a candle says that",
    "The last entry in a damp diary notes that",
    "Stitching inside a discarded hood spells out that",
    "A wax tablet, trodden on but legible, reports that",
    "Runes cut along a thigh bone declare that",
    "A string of chalk pictures near the floor makes it plain that",
    "An unsent letter to somebody’s mother mentions that",
    "A whisper, repeating from a crack in the wall, insists that",
    "Thieves’ marks nicked into the stone show that",
    "A badly spelt order, pinned up with a fork, states that",
    "Words traced in the dust with a fingertip say that",
    "A slip of parchment tied to a dead rat’s leg reports that",
    "A rhyme scored on the bottom of a tin plate hints that",
    "Writing that shows only while the torch is close reveals that",
    "A will, scrawled on a shirt cuff, tells the heirs that",
];

/// Names for a band of intelligent monsters.
#[rustfmt::skip]
pub(in crate::rules::dungeon) static FACTIONS: &[&str] = &[
    "the {Red|Split|Ashen|Crooked} {Hand|Tooth|Lantern|Spear}",
    "the {Bone|Rust|Candle|Marrow} {Eaters|Pickers|Counters}",
    "the {Sons|Daughters|Heirs|Orphans} of the {Pit|Worm|Last Torch}",
    "the {Black|Yellow|Ragged|Wet} {Hoods|Banners|Knives}",
    "the {Broken|Rattling|Stolen} {Crown|Chain|Bell} Company",
    "the {Deep|Cellar|Midnight} {Watch|Court|Parliament}",
    "the {Last|Lost|Unpaid} {Bailiffs|Lodgers|Pilgrims}",
    "the {Seven|Nine|Thirteen} {Nails|Scars|Skulls|Grudges}",
];

/// Who leads one, and how.
#[rustfmt::skip]
pub(in crate::rules::dungeon) static LEADERS: &[&str] = &[
    "{Old Gristle|Long Meg|Two-Teeth}, who trusts nobody with a clean face",
    "{Mother Soot|Auntie Awl|the Widow}, who never forgets a debt",
    "{King Stump|Duke Dregs|the Little Baron}, who must be flattered",
    "{Quiet Tam|Whisper|the Clerk}, who would rather bargain than bleed",
    "{Red Orla|Cinders|Half-Ear}, who settles everything by single combat",
    "{Brother Moth|the Dreamer|Blind Ness}, who obeys omens",
    "{Young Scab|the Nephew|Captain Crumb}, who is new to it and frightened",
    "{Fat Lantern|Goodman Grub|Sweet Molly}, who feeds guests and then names the price",
];

/// What folk are doing, alone or in company, to follow "Found".
#[rustfmt::skip]
pub(in crate::rules::dungeon) static DOINGS: &[&str] = &[
    "grumbling over a {split boot|wet blanket|bad sausage}",
    "roasting {a rat|a lizard|an eel} on a dagger",
    "yawning through a long watch",
    "counting coins and losing count",
    "sharpening blades on the floor",
    "studying a map held upside down",
    "binding a fresh wound",
    "throwing knives at a drawing of {a dwarf|an elf|a wizard}",
    "listening at the wall",
    "digging a hole, without enthusiasm",
    "singing a slow song about home",
    "trying on a dead adventurer’s clothes",
    "searching for something small and dropped",
    "praying to a heap of skulls",
    "patching a torn {sack|cloak|banner}",
    "practising an ambush",
    "painting a boast on the wall",
    "sniffing doubtfully at an unlabelled bottle",
    "picking off lice",
    "packing to leave in a hurry",
    "training a {beetle|snail|rat} to race",
    "wrapping a body for burial",
    "sorting mushrooms into two piles",
    "hiding from something else",
    "struggling to light a fire",
    "rehearsing an excuse for the chief",
    "finishing a cask of sour {ale|wine}",
    "whittling a set of false teeth",
    "tapping the floor, stone by stone",
    "waiting for someone who is late",
];

/// What a thing with a mind, but no hands or no life, is doing, to follow "Found".
#[rustfmt::skip]
pub(in crate::rules::dungeon) static STRANGE_DOINGS: &[&str] = &[
    "watching the way in",
    "lingering over {a fallen adventurer|a broken idol|an old bloodstain}",
    "listening to something far below",
    "waiting in the darkest corner",
    "tracing the same path round the walls",
    "studying marks scratched on the floor",
    "keeping perfectly still",
    "searching the room, a little at a time",
];

/// What any animal, slime or undead thing is doing, to follow "Found".
#[rustfmt::skip]
pub(in crate::rules::dungeon) static BEAST_DOINGS: &[&str] = &[
    "feeding on something in a {mail shirt|torn robe}",
    "lying perfectly still",
    "circling the same patch of floor",
    "dragging a carcass along the ground",
    "following an old trail of blood",
    "pressing into a crack in the wall",
    "shrinking back from the light",
    "worrying at an empty pack",
    "resting on a heap of rags and bones",
    "creeping after a {rat|beetle|toad}",
    "trailing a length of snapped rope",
    "moving slowly, hurt in some recent fight",
    "lurking under a steady drip",
    "pushing a dented helmet about",
    "swaying at a sound in the rock",
    "emerging from under loose rubble",
];

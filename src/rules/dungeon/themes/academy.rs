//! A wizards’ college, and the rooms where magic was taught and got wrong.

use super::Size::*;
use super::Ward::*;
use super::{Theme, room};

#[rustfmt::skip]
pub const THEME: Theme = Theme {
    id: "academy", name: "Academy", caves: 10, water: 10,
    titles: &[
        "The {Sunken|Unlit|Disgraced} College of {Quill Hollow|Azmere|Thrale}",
        "The {School|Academy|Halls} of the {Seventh Sign|Crooked Star|Closed Book}",
        "{Scrivener’s|Conjuror’s|Prentice’s} {Folly|Cloister|Ruin}",
        "The {Lower|Hidden|Inverted} {Faculty|University|Athenaeum} of {Orrin Vale|Pellam|Myrrow}",
    ],
    origins: &[
        "Wizards founded this college underground after the town above had burnt down for the third time.",
        "An archmage with no heir built a school to find one, and failed every candidate for ninety years.",
        "Five expelled apprentices started a college here, to teach whatever had been forbidden elsewhere.",
        "A prince endowed this academy in return for one weather spell a year and no questions.",
    ],
    falls: &[
        "A student answered an examination question that was meant to have no answer.",
        "The masters fell out over who should have the best chair, and none survived the debate.",
        "Something summoned for a lecture stayed on, and by the end of the year it was running the place.",
        "The whole college stepped out of time for one afternoon, and only the building has come back.",
    ],
    wants: &[
        "to get back a book that a rival borrowed and never returned",
        "to have one of their number turned back into his proper shape",
        "to find the missing page of a dismissal spell",
        "to be awarded degrees, with the proper seal",
        "to stop an experiment that has been running since the college fell",
        "to catch an escaped familiar that knows their secrets",
    ],
    purposes: &[
        room("Beadle’s lodge", Small, Outer, &[
            "Pigeonholes full of uncollected letters cover one wall, and {2d4} of the envelopes are faintly smoking.",
            "A board shows each master as IN, OUT or OTHERWISE, and most of the sliders are at the last.",
            "Confiscated wands stand in a tall pot beside the beadle’s chair, and one has put out leaves.",
        ], &[
            "A lost property box holds a left glove that crawls back to its last wearer, dragging anything light it has been given.",
            "A visitor’s badge lies in a tray. Magical guardians of the college ignore its wearer until the wearer touches something.",
        ]),
        room("Gown room", Small, Outer, &[
            "Black gowns hang in rows, their sleeves scorched, stained or in one case turned to {glass|bark|slate}.",
            "Pointed hats are stacked by height on a shelf, their tips all drooping the same way.",
            "A clothes brush, worn quite bald, scrubs feebly in mid-air at a gown that is no longer there.",
        ], &[
            "One gown has a sleeve pocket as deep as a sack. At the bottom are {2d6} silver pieces and a live, furious toad.",
            "A fur-trimmed hood hangs by itself. Its wearer can use only long words, and gets +1 on reaction rolls with magic-users.",
        ]).beside("Lecture theatre"),
        room("Testing room", Middling, Outer, &[
            "Small desks stand well apart, each bearing an unlit candle and a card that says LIGHT IT.",
            "Three cups sit upside down on a table before {2d4} examiners’ chairs, all of them thick with dust.",
            "A feather lies on a marble stand, and the ceiling above is dented by heavier objects.",
        ], &[
            "A glass ball on a ledge glows in the hand of anyone who can cast spells, however they are disguised. It fails after 1d6 uses.",
            "An entrance paper asks only, “What is missing from this room?” Any confident answer earns a chime and a student’s brass token.",
        ]).beside("Beadle’s lodge"),
        room("Lecture theatre", Large, Outer, &[
            "Tiers of benches look down on a slate wall, where a diagram has been rubbed out in great haste.",
            "A lectern stands at the centre of a star-shaped scorch, and the front {2d3} rows of seats are charcoal.",
            "A stick of chalk, worn to a crumb, squeaks round and round on a board before empty benches.",
        ], &[
            "Rapping for silence starts a dry voice lecturing. Those who listen for a turn must save against spells or sleep; the rest learn a weakness of one monster on this level.",
            "Notes passed between students lie under a seat. They tell how to get past the nearest trap, and who was sweet on whom.",
        ]),
        room("Casting range", Cave, Outer, &[
            "Iron targets droop like wet cloth along the cave wall, and the rock behind them has run to glass.",
            "Straw figures stand among the rocks, one charred, one rimed with frost and one covered in {feathers|daisies|scales}.",
            "Craters pock the cave floor beyond a painted line, and quite a few lie behind it.",
        ], &[
            "A bead of orange light hangs in the air, a spell that never finished. Touched, it bursts for 1d6 damage, but it can be caught in a jar and thrown.",
            "A tutor’s lead-lined apron lies behind a boulder. It gives +2 on one save against spells, then crumbles.",
        ]),
        room("Dining hall", Large, Middle, &[
            "Portraits of past masters look down on long tables, and several have turned their backs.",
            "Plates hang in the air above the benches, sinking so slowly that cobwebs tether them to the ceiling.",
            "A roast {swan|boar|peacock} gleams on the high table, flickering now and then to show the bones beneath.",
        ], &[
            "Striking a small gong serves a splendid dinner. It is illusion, and the diners feel full until they next need their strength.",
            "A salt cellar walks to whoever asks for it politely. It will follow the party, and is heavy enough to spring a tripwire.",
        ]),
        room("Students’ cells", Middling, Middle, &[
            "Curtained cots overflow with notes and unwashed crockery, and one bed is fixed neatly to the ceiling.",
            "Candle ends crowd {2d6} little desks, beneath a calendar with one day ringed many times in red.",
            "Trunks stand packed and corded at the foot of each bunk, their labels faded past reading.",
        ], &[
            "A crib is inked on a shirt cuff. A magic-user can cast Read Languages from it once, with one word in ten wrong.",
            "A stoppered bottle is labelled SLEEP, EIGHT HOURS, DO NOT BORROW. Drinking it gives a night’s rest in one turn.",
        ]).beside("Dining hall"),
        room("Library", Large, Middle, &[
            "Chained books strain from their shelves towards the light, rustling like hens in a coop.",
            "Bookcases have toppled one against the next, and {white|violet|inky} mushrooms sprout from the spilt volumes.",
            "Open books cover the reading desks, their pages blank and their letters lying in black drifts on the floor.",
        ], &[
            "A catalogue drawer slides open in answer to any spoken subject. The card gives one true fact, and says that the book is out.",
            "Anyone who speaks above a whisper is hushed, and must save against spells or lose their voice for 1d6 turns.",
        ]).beside("Copying room"),
        room("Copying room", Middling, Middle, &[
            "Quills stand upright on {2d6} desks, scratching without ink at grooves they have worn through the wood.",
            "Spoilt scrolls fill a sand-lined bin, which crackles and spits a spark from time to time.",
            "Ink has boiled over from a row of pots and dried across the floor in lines of tiny writing.",
        ], &[
            "One quill still takes dictation, and will draw the party’s map as they go. It also records their remarks about each other.",
            "A practice scroll of Light is marked four out of ten. It works, but the light comes from the reader’s nose.",
        ]),
        room("Alchemy room", Middling, Middle, &[
            "Glass tubes wind across the benches, and one {green|violet|golden} drop is still creeping through them.",
            "A furnace has burst, plating the nearest stools and half a loaf with dull lead.",
            "Retorts stand in rows under a sooty hood, each crusted with a different failure of the same experiment.",
        ], &[
            "A crucible holds a nugget that seems worth 30 gold pieces. It turns back into lead at the next sunrise it sees.",
            "Two flasks are tied together and labelled NEVER. Mixed, they make enough stiff foam to fill a ten-foot cube for an hour.",
        ]).beside("Reagent store"),
        room("Reagent store", Small, Middle, &[
            "Jars of eyes line the shelves in order of size, and swivel slowly to follow the torch.",
            "A stuffed {crocodile|pike|lizard} hangs over drawers of roots and powders, dribbling sawdust into the scales.",
            "Something has eaten its way along a shelf of bottles, leaving footprints that change shape as they go.",
        ], &[
            "A tin of grey powder is labelled only with an arrow pointing up. A pinch makes a small object weightless for a turn, and there are {2d4} pinches.",
            "A jar at the back holds dried newts worth {2d8} gold pieces to any wizard. If they get wet they revive and scatter.",
        ]),
        room("Familiars’ roost", Small, Middle, &[
            "Perches, baskets and damp crocks line the walls, each with a small brass name plate gone green.",
            "Owl pellets lie deep beneath a beam, and a scratching post has been clawed with tidy runes.",
            "Tiny cages stand open, {2d6} of them, every latch undone from the inside with a bent pin.",
        ], &[
            "A small collar hangs on a hook. An ordinary animal that wears it can speak one sentence a day, usually a complaint.",
            "Minutes of a meeting are scratched along the skirting. The familiars voted to leave a week before the end, and give their reason.",
        ]).beside("Students’ cells"),
        room("Tutor’s study", Small, Middle, &[
            "Two armchairs face a cold grate, one deep and soft, the other with its front legs sawn short.",
            "Unmarked essays rise in towers around a desk, where the red ink has dried in its well.",
            "A pair of slippers stands on the rug with a wisp of {blue|green|grey} smoke still rising from each.",
        ], &[
            "A pair of spectacles lies on a ledge. They show the errors in any writing, including one false mark on a map, and then crack.",
            "A paperweight skull asks what the party has learnt this week. A good answer earns a hint about this level, a poor one a sigh.",
        ]).beside("Library"),
        room("Detention room", Small, Middle, &[
            "The words I MUST NOT SUMMON cover the walls, continuing across the ceiling in the same hand.",
            "A dunce’s cap sits on a corner stool, with a small {frog’s|newt’s|mouse’s} skeleton underneath its brim.",
            "Sand runs upwards in an hourglass on the master’s table, before a single ink-stained desk.",
        ], &[
            "No spell works within a copper ring let into the floor. The punishment book beside it notes that the masters hid there at the end.",
            "A cane hangs on a nail. Whoever lifts it is rapped for 1 damage and must save against spells or write lines for a turn.",
        ]),
        room("Fungus garden", Cave, Middle, &[
            "Labelled beds of fungus have overrun their edgings and climbed the cave walls in {blue|amber|green} glowing shelves.",
            "A little artificial sun hangs from the rock on a chain, dull red above rows of dead herbs.",
            "Leafy tops twitch in a line of clay pots, and fur earmuffs hang ready on a stalagmite.",
        ], &[
            "A root with a face screams when pulled, calling for a wandering monster check. An alchemist would pay {3d8} gold pieces for it.",
            "A clump of spotted caps is labelled SECOND YEARS ONLY. Eating one halves a person’s height for 1d6 turns, but not their clothes.",
        ]).beside("Alchemy room"),
        room("Orrery", Middling, Inner, &[
            "Brass planets hang on long arms from the ceiling, ticking against a {broom|stool|ladder} jammed in the gears.",
            "Painted stars cover the vault above a clockwork of spheres, and several have been crossed out with dates.",
            "A copper sun lies dented on the floor, while its little worlds go on circling the empty place.",
        ], &[
            "A crank sets the model to any date. Turned to next month, it lines up every sphere with a small black one that is on no chart.",
            "A silver moon the size of a plum has come loose. It is worth {2d10} gold pieces, and circles the head of whoever lets it go.",
        ]),
        room("Summoning room", Middling, Inner, &[
            "A circle of {salt|silver paint|red chalk} fills the floor, broken in one place by the scuff of a heel.",
            "Five black candles stand around a pentacle, whose centre has been worn into a hollow by pacing hooves.",
            "Practice circles are inlaid in rows, each with a bucket of sand beside it and one with claw marks.",
        ], &[
            "A contract lies under a candlestick, unsigned by the wizard. The other party offers one true answer for the signer’s shadow.",
            "A card gives the words of dismissal, with a blot on the last. Read aloud, they make a summoned creature check morale.",
        ]),
        room("Locked stacks", Small, Inner, &[
            "Iron cages hold one book apiece, and the bars of {2d3} have been bent outwards.",
            "Frost furs a shelf of black volumes, each strapped shut and weighted with a brick.",
            "A reading desk stands fitted with wrist straps, smoked lenses and a bell for summoning help.",
        ], &[
            "A thin grey book tells the reader’s own life up to this moment. Turning the page needs a save against spells: success gives one warning, failure a turn’s faint.",
            "A borrowers’ slip shows that the worst book here was last taken out by a person now respectable in town.",
        ]).beside("Library"),
        room("Rector’s study", Middling, Inner, &[
            "A huge desk floats an inch off the carpet, drifting slightly among letters of complaint from parents.",
            "A tall mirror shows this study tidy and firelit, though the real furniture lies in mouldy ruin.",
            "Staves of {2d6} former rectors hang above a high-backed chair, which has a person’s outline burnt into it.",
        ], &[
            "The college seal is hidden in a ginger jar. It squeaks “Approved” when used, and sages honour letters that bear it.",
            "A brass head under a cloth answers three questions about the college. It assumes that the asker is the rector, and grows suspicious.",
        ]).beside("Degree hall"),
        room("Degree hall", Large, Inner, &[
            "Blank diplomas lie scattered before a dais, where a {velvet|sable|silk} cap hovers at the height of a kneeling head.",
            "Gilded lists of graduates cover the walls, and the names of the dead have all turned black.",
            "Two duelling lecterns face each other across a floor that has been melted, frozen and partly turned to cheese.",
        ], &[
            "A roll of graduates lies open on a stand, with {2d3} names still bright. Touching one gives a glimpse of where that wizard is now, and the wizard notices.",
            "Standing on a brass star starts an oral examination in three riddles. A magic-user who passes regains one spent first-level spell.",
        ]),
    ],
    details: &[
        "The air smells of {struck flint|burnt sugar|thunderstorms}, and hair lifts a little in it.",
        "A chalked calculation runs along the wall and ends in a small scorch mark.",
        "For a moment the torch flames burn {green|violet|blue} and lean towards each other.",
        "Dust has settled on the ground in a pattern of perfect hexagons.",
        "A folded paper bird flaps weakly in circles, trailing a thread of cobweb.",
        "Inky paw prints cross the ground, climb the wall and carry on overhead.",
        "Shadows here move a heartbeat later than the things that cast them.",
        "Pebbles hang in the air at knee height, {2d6} of them, slowly turning.",
        "Someone has scratched a rude rhyme about the rector, and someone else has corrected its spelling.",
        "Drops of water gather on the ground and fall upwards, one at a time.",
        "Half a {spoon|quill|shoe} sticks out of the solid stone, with no crack around it.",
        "A snapped wand lies underfoot, still leaking a thin thread of smoke.",
        "Echoes here arrive slightly before the sounds that make them.",
        "A worn-out broom twitches on the ground, sweeping the same few inches.",
        "Splinters of {blue|brown|smoked} glass crunch underfoot, and then quietly creep back together.",
        "A patch of stone the size of a hand has been turned into knitted wool.",
        "Somewhere a handbell rings for a lesson, followed by the ghost of a groan.",
        "Silverfish as long as fingers scatter from the light, their backs speckled with tiny letters.",
    ],
};

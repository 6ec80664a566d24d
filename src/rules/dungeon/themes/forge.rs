//! A foundry of the dwarves, its fires all but out.

use super::Size::*;
use super::Ward::*;
use super::{Theme, room};

#[rustfmt::skip]
pub const THEME: Theme = Theme {
    id: "forge", name: "Dwarven foundry", caves: 15, water: 10,
    titles: &[
        "The {Cold|Black|Thundering} {Forges|Furnaces} of {Durrak|Hask|Orm Dal}",
        "{Anvil|Cinder|Clinker}{deep|hold|fast}",
        "The {Seven|Nine|Twelve} {Hearths|Hammers} of {Brannock|Keld|Vorrum}",
        "The {Iron|Brass|Ember} {Works|Halls} under {Smoke Fell|Mount Garrow|Old Scald}",
    ],
    origins: &[
        "Dwarves built this foundry over a vent of the earth’s own fire, and armed both sides in {2d4} wars.",
        "An exiled dwarf clan carried one live coal here from home and raised a foundry around it.",
        "The dwarves dug these works to fill a single order, for a chain whose purpose they were paid not to ask.",
        "Three dwarf families shared this foundry, one to smelt, one to cast and one to find fault.",
    ],
    falls: &[
        "An apprentice let the first fire go out, and the whole workforce left in shame.",
        "A customer came with an army instead of the final payment.",
        "The masters cast something that climbed out of the mould by itself.",
        "Smoke backed up through the flues one night, and the hammers ran on for {2d4} years with nobody to stop them.",
    ],
    wants: &[
        "to relight the great furnace, and need a cartload of fuel",
        "to capture a smith who can mend their weapons",
        "to find the master’s stamp and pass off their own work as dwarven",
        "to stop the hammer that has been beating for a hundred years",
        "to sell a stack of iron bars without hauling it themselves",
        "to keep the dwarves’ heirs from learning that the place still stands",
    ],
    purposes: &[
        room("Order office", Small, Outer, &[
            "A stone counter stands at two heights, with the taller side noticeably less well finished.",
            "Orders stamped on copper tags hang from {2d6} hooks, all green and none crossed off.",
            "An iron abacus has rusted in mid-sum beneath a runic notice and its translation, NO CREDIT.",
        ], &[
            "A copper receipt on the floor is for one axe, paid in full and not collected. Any dwarf smith of the clan is bound to honour it.",
            "The biggest order on record is for a collar nine feet across. The customer has sent it back twice, broken.",
        ]).beside("Showroom"),
        room("Assay room", Small, Outer, &[
            "Fine scales sit under a cracked glass cover, beside weights that dwindle to specks.",
            "Rows of bone-ash cups line a little oven, each with a grey bead at the bottom.",
            "Labelled ore samples fill a rack, and spilt acid has eaten a hole through {two|three} shelves.",
        ], &[
            "A black touchstone lies in the dust with its set of needles. It tells true gold from false in a round.",
            "A glass-stoppered bottle holds enough acid to ruin one lock. If it breaks in a pack, the bearer takes 1d4 damage.",
        ]).beside("Ore floor"),
        room("Charcoal store", Small, Middle, &[
            "Charcoal slopes up behind a bulging board, and black dust glitters on every ledge.",
            "Empty baskets are stacked around a floor swept for the very last crumbs of fuel.",
            "Split sacks have been topped up with chair legs, tool handles and {a cradle|a harp}, all sawn small.",
        ], &[
            "A fight here raises black dust, which a naked flame sets off on a roll of 1 on 1d6 each round, for 1d6 damage to all.",
            "One lump of fuel is stamped with a rune. It burns for a full day without smoke, hot enough to work iron.",
        ]).beside("Furnace hall"),
        room("Beard room", Small, Outer, &[
            "Leather beard bags hang on named pegs, each freckled with tiny burns.",
            "{Iron|Bronze} combs are chained along a washing trough, under a steel mirror gone brown with rust.",
            "A warning picture shows a dwarf caught in a gearwheel, and {2d4} singed plaits are nailed beneath.",
        ], &[
            "A tub of grey grease stands on a ledge. Smeared on, it takes 2 points off the next fire damage suffered; there is enough for three.",
            "A clan’s beard ring has lodged in the drain. It is worth 10 gold pieces, or a night’s hospitality from any dwarf.",
        ]),
        room("Pattern store", Small, Middle, &[
            "Wooden models of {cogs|locks|buckles}, hinges and axe heads fill the shelves, riddled with worm.",
            "Wax figures have softened in their racks and bowed down until their heads touch their feet.",
            "Numbered moulds are stacked in pairs, and one lies open on the hollow of a {hand|face|claw}.",
        ], &[
            "A wooden sword painted to look like fine steel hangs among the patterns. It fools anyone who does not lift it, and rust cannot harm it.",
            "One pattern is a finger joint as long as an arm, marked as part 12 of 340. The tally says all were cast.",
        ]).beside("Casting floor"),
        room("Rune room", Small, Inner, &[
            "Tiny chisels lie in order on a bench, below a lens on a jointed arm.",
            "The same rune is cut hundreds of times on lead practice sheets, one of which has melted.",
            "Blank blades wait in a row of clamps, and {2d4} scorched outlines mark the wall behind them.",
        ], &[
            "A steel punch has rolled into a crack. Struck on metal, it leaves a rune that glows like a candle for a day; it has 1d6 blows left.",
            "An unfinished rune is cut in the wall. Whoever completes it must save against spells or have all carried iron grow too hot to hold for a turn.",
        ]).beside("Master’s forge"),
        room("Ember shrine", Small, Inner, &[
            "A stone smith cups a hearth in his hands, with a spoonful of grey ash in it.",
            "Worn-out hammers hang in ranks around an altar, each with a name and two dates on the haft.",
            "Apprentices’ first nails are driven into an {oak|elm|ash} stump, so thickly that no wood shows.",
        ], &[
            "One coal is still alive in a lidded iron pot. Fed daily it never goes out, and dwarves would give a great deal to have it.",
            "A broken tool or weapon left here overnight is found mended. If no ale was left with it, it is found tied in a knot.",
        ]),
        room("Showroom", Middling, Outer, &[
            "Armour stands in the shapes of men, {elves|halflings} and horses wait naked under a film of soot.",
            "Smashed display cases line the walls, their velvet still dented in the shapes of {axes|swords|maces}.",
            "Sample hinges, nails and pot hooks are wired to boards, with prices chiselled permanently beside them.",
        ], &[
            "A sample case holds {2d6} spikes of dwarven steel, which never slip or bend.",
            "A splendid helmet has been left on a high bracket. It is a tin dummy, and lifting it sets off a clockwork bell.",
        ]),
        room("Proving room", Middling, Outer, &[
            "Breastplates hang on posts, each with a single dent ringed in {white|red} paint.",
            "Snapped blades fill a bin beside an oak block that has been hacked to a waist.",
            "A weight hangs in a tall frame above a helmet pressed as flat as a plate.",
        ], &[
            "A testing crossbow is clamped to the wall, still wound. Jogging it looses a bolt across the room for 1d6 damage.",
            "A shield stamped FAILED lies in the scrap. Its only fault is a crooked rivet.",
        ]).beside("Showroom"),
        room("Bellows room", Middling, Middle, &[
            "Bellows sewn from {2d6} whole oxhides hang slack, their pleats split and full of mouse nests.",
            "A {bronze|copper} fan stands in its housing, turning a little and then turning back.",
            "Clay air pipes spread from a row of treadles, above which the words of a work song are carved.",
        ], &[
            "A counterweight hangs by a catch. Releasing it gives one great blast that puts out every flame and fills the air with soot for a turn.",
            "Words spoken into the main air pipe boom out of every hearth on this level.",
        ]).beside("Furnace hall"),
        room("Smithy", Middling, Middle, &[
            "Knee-high anvils stand in a row, each beside a dead hearth and a drift of black scale.",
            "Tongs of every pattern hang along a sooty hood, rusted shut on their rail.",
            "A half-made {axe|ploughshare|pick} lies on an anvil, with the hammer set down on top of it.",
        ], &[
            "A pair of four-foot tongs is still sound, and good for handling anything that ought not to be touched.",
            "One small anvil rings true by itself when a lie is told beside it. It weighs as much as two men.",
        ]).beside("Quenching room"),
        room("Quenching room", Middling, Middle, &[
            "Stone troughs are labelled for brine, oil and {goat’s milk|stale beer}, and each holds a different crust.",
            "A rack of blades hangs from a chain above a vat of oil that has set like toffee.",
            "Greasy soot coats a painted chart of heats, running from {straw|cherry} to a blistered white.",
        ], &[
            "A lidded tub in the corner holds {2d4} flasks’ worth of good oil. A dropped torch lights all of it.",
            "A stone jar is rimed with frost. A blade dipped in it does +1 damage to fiery creatures for a day; a finger dipped in it takes 1 damage.",
        ]),
        room("Ale hall", Middling, Middle, &[
            "Iron tankards hang on numbered hooks above low stone tables ringed with stains.",
            "A tun lies on its cradle with the tap open and {2d4} helmets set underneath.",
            "Bowls of {salt|pickles} stand along the benches, and a slate of drinking debts covers most of one wall.",
        ], &[
            "One small cask of furnace ale has kept. A mug gives +1 on saves against fear for an hour, and anyone but a dwarf is at -1 to hit.",
            "A vote is chalked on the wall: to stay, 41; to go, 40. Beneath it someone has added, Should have gone.",
        ]),
        room("Master’s forge", Middling, Inner, &[
            "A single anvil of black iron stands on a stone block, its face still mirror bright.",
            "Tools with worn {horn|ivory} grips lie around a cold hearth, and one hook among them is empty.",
            "Dozens of copies of one {sword|axe|dagger} lie broken across a bench, each finer than the last.",
        ], &[
            "The secret of the master’s steel is scratched inside the hearth, where a mirror is needed to read it. A copy would fetch 30 gold pieces from any smith.",
            "A whetstone is hidden under a leather apron. A turn’s work with it gives a blade +1 damage on its next hit, and it has {2d4} uses left.",
        ]),
        room("Ore floor", Large, Outer, &[
            "Heaps of {red|green|grey} ore lie between plank dividers, graded from boulders down to grit.",
            "A train of iron tubs has jumped its rails and spilt rock across a weighing platform.",
            "Iron-shod stamps hang over a crushing trough, with dust lying thick as felt on their cams.",
        ], &[
            "An ore tub lying on its side still has free wheels. It carries four people’s loads and squeals unless oiled.",
            "One lump of ore is bearded with iron filings. It is a lodestone, and hung on a thread it serves as a compass.",
        ]),
        room("Furnace hall", Large, Middle, &[
            "A furnace built like a bearded {face|giant} has a tongue of cold iron hanging from its mouth.",
            "Firebricks have burst from the side of a smelter, and {2d4} shovels stand fixed in what ran out.",
            "Charging barrows wait on a ramp beside a row of kilns, their linings melted to green glass.",
        ], &[
            "A clay plug low in the brickwork is still warm. Breaking it lets out a spurt of molten slag for 1d6 damage, so something is keeping the fire in.",
            "A smith’s hood with smoked glass eyes lies in the ash. Its wearer is half blind, but has +2 on saves against gazes and flashes.",
        ]).beside("Casting floor"),
        room("Casting floor", Large, Middle, &[
            "Rows of iron pigs lie in their sand beds, still joined to the runner that fed them.",
            "A great ladle hangs tilted from a gantry, with a grey pour frozen from lip to floor.",
            "A {bell|cauldron|statue} stands half broken out of its clay mould, with a crack running down it.",
        ], &[
            "A sealed mould in the corner knocks when tapped. Inside is a hollow iron dwarf, far too lifelike, and something rattles within it.",
            "Sieving the moulding sand for a turn yields splashes of silver worth {2d6} gold pieces.",
        ]),
        room("Hammer hall", Large, Inner, &[
            "A hammer with a head like a hay cart hangs over an anvil driven deep into the floor.",
            "Shafts and cogs cross the roof, trailing rotten belts above {2d4} silent trip hammers.",
            "Chain links as long as a man lie beneath a toppled drop hammer, the last still unclosed.",
        ], &[
            "A red lever releases a weight kept raised overhead. It flattens whatever is on the marked square, once, and is heard all over the level.",
            "Wax earplugs fill a dish on the wall, beside a chart of hand signs. A turn’s study lets the party pass simple messages in silence.",
        ]),
        room("Slag tip", Cave, Middle, &[
            "Glassy {green|blue} slag has run down the cave wall in ropes and hardened at the bottom.",
            "Clinker lies in sliding banks against the rock, tinkling now and then as it settles.",
            "Cracked crucibles and spoiled castings stick out of a grey hill of cinders.",
        ], &[
            "The slag breaks into wicked splinters. A sackful serves as caltrops, and anyone who falls here takes 1 damage.",
            "An apprentice buried {2d4} failed daggers here under a flat stone. They are ugly but usable, and one is silver.",
        ]),
        room("Fire vent", Cave, Inner, &[
            "Hot air wavers over a crack in the rock, bridged by an iron grid that has sagged in the middle.",
            "Yellow sulphur crusts the cave around a {bronze|brass} cap, which lifts and clatters every few breaths.",
            "Crucibles hang on long chains above a fissure, lit dull red from a long way below.",
        ], &[
            "The vent flares once a turn, just after a sound like a cough. Anyone leaning over it takes 1d6 damage.",
            "A fine chain is pegged at the edge of the heat. Hauled up, it brings a spearhead left to temper a century ago, which will never rust or blunt.",
        ]).beside("Master’s forge"),
    ],
    details: &[
        "Soot lies on everything, and comes away in soft flakes at a breath.",
        "A slow hammer beat carries through the rock, one stroke to every {ten|twenty} heartbeats.",
        "Iron filings on the floor have drawn themselves into curving lines.",
        "The stone gives off a faint warmth, like an oven the morning after baking.",
        "A mason’s rune is cut in the wall at the height of a dwarf’s eyes.",
        "Beads of spattered {bronze|copper|lead} are stuck fast to the ground.",
        "A scorched leather {mitten|gauntlet} lies palm up, stiff as a piece of bark.",
        "Metal ticks somewhere overhead as it warms or cools by some small degree.",
        "The air smells of struck flint and leaves a taste of pennies.",
        "Someone has set {2d6} rivets on end in a perfectly straight line.",
        "A tiny flaw in the stone has been ringed in chalk and initialled {twice|three times}.",
        "Hobnails have worn a shallow, shining track across the floor from side to side.",
        "A plait of {red|grey|black} beard lies on the ground, burnt through at the thick end.",
        "Cinders crunch underfoot and send up a dry, throat-catching dust.",
        "A gust of hot air sighs out of a crack, carrying a single spark.",
        "{Rust-coloured|Coal-black} crickets cluster on the wall, rasping like a set of small files.",
        "A broken cog with {3d6} teeth has buried itself edgeways in the stone.",
        "Runes on the wall count the days since the last accident, and stand at one.",
    ],
};

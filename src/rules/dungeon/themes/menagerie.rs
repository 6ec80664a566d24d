//! The cages, pens and workrooms of a sorcerer who collected beasts.

use super::Size::*;
use super::Ward::*;
use super::{Theme, room};

#[rustfmt::skip]
pub const THEME: Theme = Theme {
    id: "menagerie", name: "Menagerie", caves: 15, water: 20,
    titles: &[
        "The {Menagerie|Bestiary|Beast Vaults} of {Quill Hollow|Azmarand|Vexley}",
        "The {Howling|Gilded|Broken} {Cages|Pens|Kennels}",
        "The {Sorcerer’s|Collector’s|Enchanter’s} {Ark|Stables|Warren}",
        "The House of {Many|Borrowed|Mismatched} {Teeth|Wings|Hides}",
    ],
    origins: &[
        "A sorcerer set out to own two of every beast, and then began on those that did not yet exist.",
        "An enchanter kept monsters here for their blood, horn and feathers, and grew fond of them.",
        "A wizard who foresaw a great flood gathered {3d6} score beasts underground, where it would reach them first.",
        "This collection was built by a sorceress to outdo a rival, who owned one moth-eaten griffon.",
    ],
    falls: &[
        "An ape that had watched the keepers for years finally tried the keys.",
        "The spells on the cages lasted exactly as long as their maker.",
        "The meat carts stopped coming one winter, and the keepers drew lots until there were no keepers.",
        "A crate labelled as one harmless specimen proved to hold {2d6} of something else.",
    ],
    wants: &[
        "to recapture a beast that they had nearly tamed",
        "to hatch a great egg, and need some way to keep it warm",
        "to find the whistle that every beast here was trained to obey",
        "to undo what the sorcerer did to their forebears",
        "to get a steady supply of fresh meat",
        "to deliver one live specimen to a buyer in the city",
    ],
    purposes: &[
        room("Visitors’ lobby", Small, Outer, &[
            "A painted board lists rules for visitors, and the last {three|five} have been added in haste.",
            "Leather aprons and padded gloves hang ready for guests, several of them short of a finger.",
            "A stuffed {bear|ape|crocodile} holds out a tray of calling cards, its head sagging on a thread.",
        ], &[
            "A picture guide to the collection lies on the floor. It gives one true fact about each of the next three kinds of beast met.",
            "A tin of stale buns is marked FOR THE ANIMALS. Any beast bred here will stop for a round to eat one.",
        ]).beside("Viewing gallery"),
        room("Quarantine pen", Small, Outer, &[
            "Limewash lies thick over the bars of a pen, where a {yellow|black} flag hangs in rags.",
            "Burnt bedding fills an iron stall, under a slate that counts off thirty-nine days of forty.",
            "Moulted fur and scales lie around a dipping trough crusted with sulphur.",
        ], &[
            "A jar of dip stands on a ledge. It stinks, but keeps insects and spiders of any size off one person for six turns.",
            "Anyone who stirs the litter must save against poison or sprout small feathers, which drop out in 1d6 days.",
        ]).beside("Unloading bay"),
        room("Keeper’s room", Small, Middle, &[
            "A cot stands inside a stout cage, with the bolts fitted on the inner side.",
            "Quilted suits hang from pegs, ripped and patched so often that little of the first cloth remains.",
            "Fond sketches of {2d4} horrible animals are pinned above a shelf of liniment and bandages.",
        ], &[
            "A notebook gives the pet name of one monster on this level. Calling it by that name earns a fresh reaction roll at +2.",
            "A tin under a loose flag holds {2d4} dressings steeped in green salve. Each heals 1 point of a bite or claw wound.",
        ]),
        room("Harness room", Small, Middle, &[
            "Muzzles hang in order of size, from a thimble to something like a {coal scuttle|hip bath}.",
            "A saddle with {three|five} girths rots on its stand, beside a bridle made for two heads.",
            "Catching poles and nets are racked along the wall, most of them bitten through.",
        ], &[
            "One catching pole is sound. On a hit, its noose holds a man-sized creature eight feet away for 1d4 rounds.",
            "A plain collar shrinks or grows to fit any neck. Whoever tries it on must save against spells or obey the next one-word command.",
        ]).beside("Training ring"),
        room("Insect room", Small, Middle, &[
            "Glass cases line the shelves, each holding a dry twig, a label and a small round hole.",
            "Beetles as big as {plates|loaves} are pinned to cork boards, and one pin is bent and empty.",
            "Wax comb has burst from a row of straw hives and spread in grey folds over the wall.",
        ], &[
            "A stoppered jar holds dormant fireflies. Warmed and given a crumb of sugar, they shine like a candle for a night.",
            "A cocoon as long as a forearm unwinds into sixty feet of strong silk cord. Unwinding it takes two turns and frees a very angry wasp (1 damage).",
        ]).beside("Aviary"),
        room("Hatchery", Small, Inner, &[
            "Broken shells lie in trays of sand, some speckled, some leathery and one apparently of {brass|glass|stone}.",
            "A copper stove stands among straw nests, with a padded {hen|goose|dragon}-shaped puppet hanging beside it.",
            "Eggs sit in {2d6} numbered cups before a candling lamp, all gone grey and light.",
        ], &[
            "One egg, fallen into a warm crack, is alive. Carried next to the skin for 1d6 days, it hatches a six-legged chick that adores its bearer.",
            "Three bad eggs are packed in a box of bran. Thrown, each makes everyone within ten feet save against poison or retch for a round.",
        ]).beside("Grafting room"),
        room("Collector’s study", Small, Inner, &[
            "A catalogue lies open on a desk with clawed feet, its last pages torn out by teeth.",
            "Maps stuck with feathers and tufts of fur cover the wall behind a chair made of {horns|tusks}.",
            "A velvet cushion and a small dish sit on the writing table, amid a great many inky paw prints.",
        ], &[
            "A list of wanted specimens has every line ticked but the last, which reads: Adventurers, one set.",
            "An ear trumpet made from a curled horn lies on the floor. It turns animal noises into speech for one turn a day, mostly about food.",
        ]),
        room("Unloading bay", Middling, Outer, &[
            "Crates with air holes stand in stacks, stencilled with far ports and the words THIS END BITES.",
            "A wheeled cage lies on its side below a hoist, its floor kicked out from within.",
            "A canvas sling hangs over a weighing platform, whose needle is bent past the last mark.",
        ], &[
            "One small crate was never opened, and snores. It holds a tortoise with a map of some unknown island on its shell.",
            "A carrier’s satchel holds a blowpipe and {2d4} darts. A creature of up to 2 hit dice that is struck must save against poison or sleep for a turn.",
        ]),
        room("Specimen room", Middling, Outer, &[
            "Stuffed beasts snarl from their stands, with sawdust trickling out at the seams.",
            "Jars of cloudy spirit fill the shelves, each with something pale pressed against the glass.",
            "A wired skeleton with {six|seven|eight} legs hangs overhead, shedding small bones onto the floor.",
        ], &[
            "A whole hide, with the head on, lies rolled up in a corner. Two people inside it can pass as a monster in bad light.",
            "A drawer holds {3d6} glass eyes, worth a gold piece each. One of them turns to follow the nearest living beast.",
        ]).beside("Visitors’ lobby"),
        room("Feed kitchen", Middling, Middle, &[
            "Cleavers stand in a block worn hollow, under a rail of hooks hung with dry sinew.",
            "Named buckets wait in a row, holding the remains of hay, fish, {nails|candles|pearl buttons} and gravel.",
            "A mincer taller than a man has jammed on something, and its handle is bent with trying.",
        ], &[
            "A diet sheet on the wall gives the favourite food of the nearest beast, and one thing that makes it sick.",
            "A tub of aniseed paste is still pungent. Any animal that crosses a trail of it follows the trail instead of the party.",
        ]).beside("Beast pens"),
        room("Aviary", Middling, Middle, &[
            "Wire netting sags from the roof over a dead tree, whose branches are white with droppings.",
            "Perches as thick as a ship’s mast are bolted to the wall, gripped nearly through in places.",
            "Wicker cages hang at every height, above a deep litter of {scarlet|green|bronze} feathers.",
        ], &[
            "A bald and very old starling lives in a cranny. It repeats the sorcerer’s last words: Nonsense, it is perfectly tame.",
            "A feather a yard long lies under the litter. Whoever holds it takes no harm from one fall, after which it is bare.",
        ]),
        room("Serpent house", Middling, Middle, &[
            "Glass-fronted boxes are let into the wall, with a cold flue and a cracked pane to each.",
            "A shed skin winds {twice|three times} around a heap of basking stones and ends in two heads.",
            "Forked sticks and milking cups lie on a bed of sand, among wide and wavy tracks.",
        ], &[
            "Two phials lie in a padded box, their labels loose beside them. The cloudy one cures snakebite; the clear one calls for a save against poison or 1d6 damage.",
            "A very lifelike stone keeper lies under sacking, holding a mirror the wrong way round. The mirror is steel, and sound.",
        ]),
        room("Grafting room", Middling, Inner, &[
            "A slate table with {2d6} straps stands under a rack of saws and curved needles.",
            "Charts of animals have been cut into thirds and pinned together in new arrangements.",
            "Two copper vats are joined by a pipe to a third, which has been burst from the inside.",
        ], &[
            "A pot of pink paste joins any flesh to any flesh. There is enough to heal 1d6 damage or fix on one limb, and careless fingers stick together.",
            "A casebook ends with a trial marked: Self, with a little owl. The handwriting worsens afterwards.",
        ]),
        room("Prize cage", Middling, Inner, &[
            "A cage of gilded bars stands on a marble base, with two of the bars tied in a bow.",
            "Four huge shackles lie locked and empty inside a ring of scorched runes.",
            "A {velvet|damask} curtain has dropped from a cage furnished with a bed, a chessboard and a {scratching post|salt lick}.",
        ], &[
            "A brass nameplate has been turned over. On the back, scratched with a claw, are a polite note of thanks and a promise to return.",
            "A ring of silver wire in the floor still holds a little power. No enchanted beast can cross it, unless someone pulls up the wire, worth 25 gold pieces.",
        ]).beside("Collector’s study"),
        room("Viewing gallery", Large, Outer, &[
            "{Plush|Velvet|Cane} seats face a row of barred dens, from behind a line painted rather too close.",
            "{Jungles|Swamps|Mountains} and deserts are painted behind the cages, scratched away as high as claws can reach.",
            "Brass labels run along a rail, and {2d4} parasols lie trampled on the wrong side of it.",
        ], &[
            "A cage labelled INVISIBLE STAG is empty, and always was. A collecting box beside it holds {3d6} silver pieces.",
            "A crank on the wall works a hidden roaring machine, used when the beasts were dull. Timid creatures that hear it must check morale.",
        ]),
        room("Beast pens", Large, Middle, &[
            "Iron stalls stand in rows, their mangers set at every height from the floor to the roof.",
            "Partitions have been smashed through one after another, in a straight line, by something that did not slow down.",
            "Old straw lies knee deep around {2d6} tethering rings, each with a chain and an opened collar.",
        ], &[
            "Twenty feet of light, strong chain can be unpinned from the wall in a turn.",
            "A feeding bell hangs from a bracket. Ringing it brings the nearest beast at a run in 1d4 rounds, expecting to be fed.",
        ]),
        room("Training ring", Large, Middle, &[
            "Striped tubs and a charred hoop stand on sawdust that has caked into dark lumps.",
            "A whip, a chair and one tall {boot|hat} lie in the middle of a ring of trampled sand.",
            "Straw dummies dressed as {knights|priests|elves} hang from posts, every one torn out at the throat.",
        ], &[
            "Three words of command are painted on a board. Each beast bred here obeys one of them on a roll of 1-2 on 1d6, but the board does not say which means attack.",
            "A springboard is buried in the floor litter. It throws whoever steps on it ten feet, for 1d4 damage if unprepared.",
        ]).beside("Beast pens"),
        room("Tank hall", Large, Inner, &[
            "Glass tanks stand dry on iron legs, with weed pasted to their sides like brown lace.",
            "A long ribbed skeleton lies in a fan of broken glass and {pink|white} coral sand.",
            "Rings of sucker marks lead over the rim of a great tank and away across the roof.",
        ], &[
            "A sealed globe holds a small live jelly like a clear hood. Worn over the face, it lets one person breathe water for three turns, then swims off.",
            "A dried eel lies coiled in a dish. If wetted it gives one last shock, of 1d6 damage, to whatever touches it.",
        ]),
        room("Wild den", Cave, Middle, &[
            "Dead trees have been bolted to the cave floor, under a sun painted on the rock.",
            "Gnawed bones surround a sleeping ledge, with an iron ball chewed out of shape among them.",
            "Plaster icebergs peel in the damp, and {white|silver} fur is felted into every crack.",
        ], &[
            "One boulder is painted canvas, with a stool and a peephole inside. Two people can hide in it.",
            "The beast buried its treasures in a corner: {2d4} keepers’ hats, a ladle and a good hand axe.",
        ]),
        room("Escape burrow", Cave, Inner, &[
            "Claw grooves cover every foot of the rock, and the spoil is packed down with torn bedding.",
            "A nest of stolen blankets and {2d4} keepers’ coats fills a hollow scraped in the stone.",
            "The rock is melted into smooth ribs, with a burst collar stuck fast in one of them.",
        ], &[
            "Scratched pictures record the keepers’ rounds, hour by hour. Several kinds of paw took part in the planning.",
            "A broken digging claw is lodged in the wall. It cuts soft stone as a spade cuts clay, for about ten feet.",
        ]).beside("Prize cage"),
    ],
    details: &[
        "A rank smell of {cat|goat|ferret} clings to the stone at about waist height.",
        "Tracks cross the dust, beginning as hooves and ending as {webbed feet|paws|claws}.",
        "A scale as broad as a saucer lies on the floor, shining like oil.",
        "Something far off gives a whooping cry, and something else answers it.",
        "A brass label on the ground reads DO NOT {FEED|WAKE|BELIEVE}, with a tooth hole through it.",
        "Fleas hop in the dust, ticking faintly against a scrap of dry hide.",
        "An iron bar lies here, bent double and polished by chewing.",
        "A pellet of fur and bones, as big as a loaf, has a {buckle|spur|whistle} sticking out.",
        "Downy {pink|blue|golden} feathers drift along the floor in the draught.",
        "A mouse with tiny {antlers|tusks|wings} watches from a crack, then backs carefully out of sight.",
        "Dung has been trodden across the ground and has sprouted {striped|spotted|hairy} toadstools.",
        "A row of {2d6} quills is stuck deep in the wall.",
        "Wisps of old straw lie everywhere, with a feed bucket stamped flat among them.",
        "Dried slobber hangs from the roof in strings that glitter in the light.",
        "A leash trails across the floor, its hand loop still tightly knotted.",
        "The stone has been licked into a smooth hollow where salt seeps through.",
        "Muddy prints of small hands run up the wall and across overhead.",
        "A keeper has chalked COUNT THEM AGAIN on the wall and underlined it.",
    ],
};

//! The items that are left to the referee.

use crate::Reason;

#[rustfmt::skip]
pub static REASONS: &[Reason] = &[
    ("It tells of things that only the referee knows",
        "Ring of X-ray vision; Crystal ball; Crystal ball with clairaudience; Crystal ball with ESP; \
        Helm of telepathy; Mirror of mental prowess; Trident of warning; \
        Arrow of direction; Onyx dog figurine; Serpentine owl figurine"),
    ("It bears on what the referee's own characters know",
        "Medallion of thought projection; Amulet against crystal balls and ESP; Amulet of inescapable locating"),
    ("It is an illusion or a disguise, and works only if believed",
        "Potion of delusion; Ring of delusion; Wand of illusion; Robe of blending; Robe of scintillating colours"),
    ("It changes the body in a way that has no figures, or has yet to be chosen",
        "Potion of growth; Potion of diminution; Potion of polymorph self; Potion of polymorph; Potion of longevity; \
        Wand of polymorph; Girdle of femininity or masculinity"),
    ("It takes somebody where the referee must describe",
        "Potion of gaseous form; Potion of levitation; Oil of slipperiness; Oil of etherealness; Ring of water walking; \
        Boots of levitation; Boots of travelling and leaping; Boots of striding; Helm of teleportation; Rope of climbing; \
        Horseshoes of speed; Ebony fly figurine"),
    ("It works on ground or goods, in whatever way its user thinks of",
        "Ring of telekinesis; Jug of alchemy; Decanter of endless water; Saw of mighty cutting; Mattock of the titans; \
        Spade of colossal excavation; Portable hole; Lyre of building; Cube of force; \
        Sphere of annihilation; Talisman of the sphere; Bag of transmuting; Bag of devouring"),
    ("The user words the wish", "Ring of three wishes; Ring of many wishes"),
    ("It answers one spell or item, at a moment of its bearer's choosing",
        "Ring of spell turning; Wand of negation; Rod of cancellation; Rod of absorption; Brooch of shielding; \
        Scarab of protection from evil high priests"),
    ("It alters some of its wearer's spells and not others", "Helm of brilliance; Wizard's robe"),
    ("The referee picks what comes of it",
        "Cursed scroll; Scroll of one spell; Scroll of two spells; Scroll of three spells; Bag of tricks; Bean bag; \
        Flask of curses; Beaker of plentiful potions; Three ivory goat figurines; Manual of golems; \
        Book of infinite spells; Deck of many things"),
    ("The bestiary does not say who swims, or who has looked into it",
        "Trident of commanding water creatures; Mirror of life trapping"),
    ("It changes how its owner is played",
        "Ring of contrariness; Crystal hypnosis ball; Helm of Chaos (or Law); Trident of yearning; Boots of dancing; \
        Gauntlets of fumbling"),
    ("It brings foes, whom the referee adds",
        "Censer summoning hostile air elementals; Animated broom; Mirror of opposition; Jewel of attacks upon the owner"),
    ("It kills unless friends find a way in time, which the clock counts",
        "Scarab of death; Rug of smothering; Necklace of strangulation; Rope of constriction"),
    ("It spoils a defence only when the referee says that the danger is real",
        "Shield of missile attraction; Bracers of defencelessness"),
];

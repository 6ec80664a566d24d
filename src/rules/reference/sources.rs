//! Where the figures came from and how far to trust them. Each entry is a subject and a sentence or two.

/// Where a figure differs from the one in commonly circulated transcriptions of the rules.
#[rustfmt::skip]
pub static DEPARTURES: &[(&str, &str)] = &[
    ("Prices", "A shield costs 10 gold, not 50, and garlic 5, not 10."),
    ("Loyalty", "Charisma 18 gives +4, not +3. Loyalty of 19 or more, a row often left out, never checks morale."),
    ("Constitution",
        "Scores of 7 and 8 survive 40% and 50% of the time, not 30% and 40%. A hit die always gives at least 1 point."),
    ("Hobbits",
        "They resist magic as four levels higher, not six. A hobbit thief may be Neutral, since no thief is Lawful."),
    ("Experience",
        "Awards are never above 1 for 1, rather than never 1 for 1. A low prime requisite costs 10% or 20%, not 5% or \
        10%."),
    ("Scale and time",
        "Monsters' moves are inches, not feet, and an inch outdoors is 10 yards, not 10 feet. Regeneration and \
        contact damage run by the round, not the turn."),
    ("Percent rolls", "A chance succeeds at or under its figure, not only under it."),
    ("Armour classes",
        "Goblins are 6 and kobolds 7, not both 6/7; skeletons 7 and zombies 8, not both 7/8. Beholders are 0/2/7, not \
        4/2, and salamanders 5/3, not 3/1."),
    ("Damage",
        "A balrog's flame does 2d6, 3d6 or 4d6, not as many d12. Salamanders crush for 2d8, not 2d4. Medium horses, \
        draft horses and mules kick for 1d6 a hoof, not 2d6."),
    ("Moves", "Draft horses move 12 inches, not 9, and werebears 9, not 8."),
    ("Other monsters",
        "Orcs have 1 hit die, not 1+1. Titans have 75–100 hit points, not hit dice. A displacer beast seems 3 feet \
        from its place, not 30. Large and small animals have their descriptions swapped back."),
    ("Giants",
        "They stand 12–24 feet tall, not 120–240, and throw rocks 200 feet, not 20. Hill giants are 50% and five \
        other kinds 10% each, in place of odds totalling 130%."),
    ("Dragons",
        "White dragons talk 25% of the time, not never. A family of three has one young, not two. Parents are adult \
        or older, not always adult, and their young are very young."),
    ("Bandits",
        "Medium horse are 10% of a band, not 20%. A band of 183 has six 4th-level fighters, not five. Its magic-user \
        is 10th level two times in three, not one in two."),
    ("Spells", "Charm Monster takes 3d6 weak creatures, not 3d6 hit dice of them."),
    ("1974 dungeon tables",
        "One row covers levels 10–12, not 11–12. The animals dropped from the first four tables are restored."),
    ("Wilderness tables",
        "Desert encounters roll d6 and city ones d4, not d8 with blank rows. A city has an encounter on a 6, not \
        never. Men of the mountains have a lord on 4, not a second wizard."),
    ("AD&D tables",
        "Table VIII's white dragon has 8 points a die, not 7. Table IX has one pit fiend, not two. Table VII's \
        dragons have their own ranges, not table VI's. Brigands number 5–15, and ettins and spirit nagas 1–2. The \
        16th level's row serves all below it."),
];

/// Figures that are unconfirmed, or that stand in for ones that could not be found.
#[rustfmt::skip]
pub static UNCONFIRMED: &[(&str, &str)] = &[
    ("Everything",
        "No figure was checked against the printed books. All came through transcriptions, other people's data or \
        recollection, and no text of Greyhawk itself was to hand."),
    ("Greyhawk's spells",
        "Their ranges, durations and most effects are stand-ins from Swords & Wizardry, and their order in the lists \
        is recalled."),
    ("Recalled spells",
        "Ventriloquism, Monster Summoning, Aerial Servant, the cleric's Astral Spell, the times of Maze and Wish, the \
        layers of Prismatic Wall and the lesser details of other spells have no source but recollection."),
    ("The cleric's Gate", "One source counts eleven spells of the 7th level. That Gate is the eleventh is inferred."),
    ("Booklet spells",
        "Sources differ on several ranges and durations, and on how many creatures Sleep takes. The cleric's Light \
        and Protection from Evil last as in Swords & Wizardry."),
    ("Charms", "The intervals between fresh saves are recalled."),
    ("Weapons",
        "Greyhawk's damage against large foes is recalled, but for the two-handed sword's. So are the pick's figures \
        and the hammer's against armour. Adjustments for missiles were not found; missile ranges are Chainmail's."),
    ("Paladins", "Every figure is recalled, and only partly borne out by a house-ruled version."),
    ("Constitution", "Greyhawk's chances of surviving resurrection and spells were not found."),
    ("Metallic dragons", 
        "Their hit dice and their chances to talk, sleep and cast spells are stand-ins. One reader of Greyhawk has \
        the bronze bite for 3–24, and sometimes Neutral."),
    ("Greyhawk's monsters",
        "Most of their hit dice come from one data set that has house rules. One reader gives the homunculus 6, not 2."),
    ("Animals",
        "The books name many animals, and the creatures of Mars, without figures. Those given are stand-ins, mostly \
        from later editions."),
    ("AD&D creatures",
        "Their figures come from OSRIC and public transcriptions, not from the Monster Manual or Fiend Folio."),
    ("Light", "A torch's 6 turns and a lantern's 24 come from later editions."),
    ("Travel", "Daily distances by air, and by boat through swamp, are recalled."),
    ("Experience",
        "The booklets print no steps above name level, and those here follow one transcription. Others ask 240,000 a \
        level of fighters, 300,000 of magic-users and 100,000 of clerics. That any plus on hit dice adds a level to \
        the 1974 award is drawn from the book's one example, a troll."),
    ("Treasure and items",
        "Sources differ on type F's jewellery and a few cells of dungeon treasure. Some items' saves and costs of \
        making are recalled."),
    ("Healing", "One source has rest heal a point every other day, another every day."),
];

/// Defaults that are the app's own, because the books are silent.
#[rustfmt::skip]
pub static OWN_DEFAULTS: &[(&str, &str)] = &[
    ("Initiative", "Each side rolls d6 and the higher goes first, as in Chainmail. On a tie both act at once."),
    ("Closing", "Each round the gap shrinks by the fastest monster's move, or by 6 inches if that is more."),
    ("Morale",
        "A side checks on losing a third of its number and again at two thirds; a lone creature counts hit points. \
        The roll is 2d6 with adjustments, and 6 or more holds. Intelligent foes surrender on 3 or less."),
    ("Natural 20", "It always hits."),
    ("Helpless foes", "A blow at one always hits."),
    ("Areas", "A spell or breath that fills an area catches 8, unless the referee picks its victims."),
    ("Makeshift weapons", "Bare hands do 1d2, and a torch 1d4 of fire."),
    ("Magic swords", "Under Greyhawk a sword's plus is added to damage against every foe, as well as to the roll to hit."),
    ("Mighty creatures",
        "Any monster of 4 or more hit dice counts as having +2 weapons when it strikes what needs them."),
    ("Monsters' saves", "A monster saves as a fighter whose level is its hit dice."),
    ("Paralysis",
        "It lasts 2d4 turns, as does magical sleep. A paralysing touch such as a ghoul's is saved on the wands \
        column; a lich's allows no save."),
    ("Charms in a fight", "A charm takes its victim out of the fight, rather than over to the other side."),
    ("Drained levels", "The victim loses that level's hit die and drops to the least experience of the level below."),
    ("Surviving a shock",
        "The chance is 10% for each point of constitution over 3, rolled on being raised or freed from stone."),
    ("Raising", "The raised have one hit point. One who does not survive it gets no second try."),
    ("Corrections", "Typing a lower level or score, or changing a ruling, leaves the wounded at least one hit point."),
    ("Several awards", "All the awards of one adventure are scaled and limited by the level held at the first of them."),
    ("1974 hit dice", "A new level never takes hit points away, even where the table's plus shrinks."),
    ("Several classes", "Hit points are the average of the classes'. Attacks and saves use the best of them."),
    ("Changing class",
        "The new class starts with no experience, and the old one is kept as it stood. The better of their hit \
        points counts."),
    ("High levels",
        "Past the end of a table each level costs the last step again, and spells and skills stay at the last row."),
    ("Knowing spells",
        "Each spell is rolled once, stopping at the most allowed. Failures are rolled again until the fewest allowed \
        are known."),
    ("Learning again", "A magic-user who fails to learn a spell may try for it again on gaining a level."),
    ("Magic-users' armour", "They use no armour or shield, though the booklets bar only the magical kind."),
    ("Racial gifts",
        "Dwarves notice stonework on 1–2 of d6. Racial tongues do not use up those allowed by intelligence. Elves get \
        no figure for their edge against monsters."),
    ("Offers of service", "The hirer's loyalty base is added to the reaction roll."),
    ("Upkeep", "It is paid monthly. A spy or an assassin is paid once, with the next month's wages."),
    ("Baronies", "A barony needs a tower or a keep, and pays its tax once in 365 days."),
    ("Heirs",
        "The tax falls on coins, gems and jewelry, and the cheapest are sold if the coins are too few. Retainers serve \
        the heir as far as charisma allows, with loyalty rolled anew."),
    ("Groups", "Wandering creatures of under 2 hit dice come in their AD&D numbers, or 1d6 if they have none."),
    ("Pursuit",
        "A band gives chase at the move of its fastest troop, leaders aside. Outdoors a party flees at the move of the mounts that \
        it travels on, and by wagon or boat at its own."),
    ("Burning oil", "It turns back pursuers half the time. Thrown, it does 1d8, as holy water does to the undead."),
    ("Ranks",
        "Three stand abreast in a passage, six in a lair and twelve outdoors. Only the front fights hand to hand, and \
        spears reach from the second rank. A parry is worth 2 of armour class."),
    ("Men-at-arms", "Each has 1 hit die and a spear or a bow, in the armour that their name suggests."),
    ("Sages", "One will name a magic item for 100 gold."),
    ("Stocked rooms", "With no map, one in six has a trap, and one in six a trick. A map has a trap for every six rooms."),
    ("Light on a map", "A torch or lantern shows 60 feet."),
    ("Doors",
        "Forcing or spiking takes a round, listening or lifting two, and picking or breaking a turn. Lifting and breaking \
        are rolled as forcing is. Noise warns monsters within 90 feet."),
    ("Traps' harm", "Their kinds, saves and dice are ours, but for a pit's d6. The dice grow with every third level."),
    ("Chests", "Half are locked and a third trapped. Two in three of the unguarded ones are hidden."),
    ("Factions", "Where a first level's dice give fewer than two bands of three or more, one is rolled in place of a beast."),
    ("Restocking", "Each cleared room is rolled as when it was stocked, but gains no treasure without a monster."),
    ("Orc tribes", "There are six, with names of our own."),
    ("Enraged mates",
        "Fighting at double, triple or half value multiplies damage. The referee says when it begins and ends."),
    ("Missing damage", "Giants' rocks do 2d6, or 3d6 from stone giants. A giant slug's acid does 1d12."),
    ("Slings", "A sling costs 2 gold and reaches 15 inches. Twenty stones cost 1 gold and weigh 20 coins."),
    ("Spears", "A spear weighs 50 coins."),
    ("Reversed spells", "Most reverses have no name in the books, so they are given customary or plain ones."),
];

/// The public transcriptions and data sets that the figures came through, and what each supplied.
#[rustfmt::skip]
pub static CREDITS: &[(&str, &str)] = &[
    ("Bruce Mohler's reorganised rules (tametick.com/dnd)",
        "Classes, races, equipment, monsters and Greyhawk's dungeon tables."),
    ("OD&D rules as written (ememyo.space/odd-raw-rpg)",
        "The 1974 dungeon tables, wilderness bands, strongholds and specialists."),
    ("OpenFRP74 (github.com/unreason-dev/track0-clone)",
        "Figures from an early printing: hit dice, attacks, saves, spells, treasure and the wilderness."),
    ("Arena, by Daniel R. Collins (github.com/danielrcollins1/Arena)",
        "Monsters' hit dice and other figures, above all Greyhawk's."),
    ("Graycloak (github.com/bkurtisadams/graycloak-platform)",
        "A later printing's figures for exploring, travel and healing."),
    ("Norman Harman's generators (github.com/njharman/rpg)", "The 1974 and Greyhawk treasure and magic item tables."),
    ("OD&D Junior (github.com/donal/odnd-junior-3lbb) and saveversusallwands.blogspot.com",
        "Second readings of weapon damage, weapons against armour, thieves' skills and saves, and attack bands."),
    ("The oddTables generator", "Spell lists, castle garrisons and a second reading of many tables."),
    ("Swords & Wizardry", "Stand-in figures for Greyhawk's spells and for some monsters."),
    ("OSRIC", "Figures for the creatures of the AD&D tables."),
    ("Delta's D&D Hotspot (deltasdnd.blogspot.com)", "The hit dice of skeletons and zombies, and 1974 monster damage."),
    ("quicklyquietlycarefully.blogspot.com and shamsgrog.blogspot.com", "The costs and odds of spell research."),
    ("solodungeoncrawler.blogspot.com and dungeoneering.blogspot.com", "Readings of the construction prices."),
    ("9and30kingdoms.blogspot.com, buzzardb.me and dragonslayers-society.org",
        "Chances of surviving adversity and resurrection."),
    ("originaldungeons-and-dragons.blogspot.com and mahney.blogspot.com", 
        "Notes on the paladin and on Greyhawk, and the booklets' example of experience."),
];

//! Short summaries of the rules that a referee looks up at the table.

use crate::search::Searchable;

/// One rule, or a few that belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topic {
    /// Its heading.
    pub title: &'static str,
    /// The book that most of it comes from.
    pub book: &'static str,
    /// What else people call it, with commas between.
    pub also: &'static str,
    /// The summary, with `\n` between paragraphs.
    pub text: &'static str,
}

impl Topic {
    /// Its names and text, for searching.
    pub fn searchable(&self) -> Searchable {
        Searchable::new(self.title).also(self.also).about(self.text)
    }
}

const MEN: &str = "Men & Magic";
const MONSTERS: &str = "Monsters & Treasure";
const UNDERWORLD: &str = "The Underworld & Wilderness Adventures";
const GREYHAWK: &str = "Greyhawk";
const BOTH: &str = "The 1974 booklets and Greyhawk";

/// Every topic: exploring first, then fighting, characters, followers, magic and monsters. Where a setting changes a
/// rule, the text gives the Greyhawk preset's.
#[rustfmt::skip]
pub static TOPICS: &[Topic] = &[
    Topic { title: "Dice and scale", book: UNDERWORLD,
        also: "inches, measures, money, currency, coins, exchange rate", text:
        "An inch of movement or range is 10 feet underground and 10 yards outdoors; a spell's area stays in feet. A \
        wilderness hex is 5 miles.\n\
        A percent chance succeeds when d100 comes up at or under it.\n\
        Weight is counted in coins. One gold piece is worth 10 silver or 50 copper." },
    Topic { title: "Time", book: UNDERWORLD, also: "turns, rounds, rest, movement", text:
        "A turn is ten minutes and allows two moves, or four when fleeing or chasing, with no mapping. A turn holds \
        ten melee rounds.\n\
        The party rests one turn in every hour, and two after a chase. Searching 10 feet of wall takes a turn.\n\
        Count a week of campaign time for each dungeon expedition." },
    Topic { title: "Light", book: UNDERWORLD, also: "torches, lanterns, darkness, infravision, darkvision", text:
        "A torch burns for 6 turns and a flask of lantern oil for 24; both figures come from later editions.\n\
        A party showing a light can surprise monsters only by coming through a door. Elves and dwarves see 60 feet in \
        the dark." },
    Topic { title: "Doors and listening", book: UNDERWORLD,
        also: "stuck doors, open doors, force doors, hear noise", text:
        "A door is forced on 1–2 of d6, adjusted for strength; up to three may push at once. A spike holding one open \
        slips on 5–6.\n\
        A listener hears a noise on 1, or 1–2 for elves, dwarves and hobbits. Undead make no sound. Give someone \
        posted at a door a good chance to hear a wandering monster coming." },
    Topic { title: "Secret doors and traps", book: UNDERWORLD,
        also: "hidden doors, concealed doors, searching, pits", text:
        "A search finds a secret door on 1–2 of d6, or 1–4 for elves and half-elves, who may also sense one in \
        passing on 1–2.\n\
        A trap or pit springs on 1–2 as each character passes. Underground, dwarves notice traps, slopes, moving \
        walls and fresh stonework on 1–2." },
    Topic { title: "Surprise and distance", book: UNDERWORLD, also: "ambush, encounter distance", text:
        "Each side is surprised on 1–2 of d6, which gives the other a free move or attack. A surprised character \
        drops something held 25% of the time.\n\
        Monsters appear 2d4 × 10 feet away underground and 4d6 × 10 yards away outdoors. Surprise cuts either to 1d3 \
        × 10, and outdoors three or more monsters then surround the party." },
    Topic { title: "Wandering monsters", book: UNDERWORLD, also: "random encounters, reaction roll, parley", text:
        "After each turn a 6 on d6 brings a monster, by an entrance chosen at random. A table made for the area \
        always comes before the general ones. On the AD&D tables, bands of men may be rolled again on any level \
        that seems too deep for them.\n\
        Allow the base number for every three characters. However many come, only three of man's size fit abreast in \
        a 10-foot passage.\n\
        Monsters attack or chase whoever they see, unless clever enough to know that they are outmatched. When in \
        doubt roll 2d6: 2–5 hostile, 6–8 unsure, 9–12 friendly." },
    Topic { title: "Pursuit underground", book: UNDERWORLD, also: "chase, fleeing, escape", text:
        "Monsters keep chasing while within 90 feet. They follow past a corner, door or stair on 1–2 of d6, and \
        through a secret door on 1. A party surprised within 20 feet cannot get away.\n\
        Dropped food stops mindless pursuers 90% of the time, half-clever ones 50% and clever ones 10%; for treasure, \
        swap the first and last. Burning oil turns back about half." },
    Topic { title: "Travel", book: UNDERWORLD,
        also: "overland, wilderness movement, getting lost, hex crawl, journey", text:
        "A day covers 3 hexes on foot, 4 by wagon, and 5, 6, 8 or 10 on a draft, heavy, medium or light horse. Over \
        100 travellers lose a hex, over 1,000 two. Woods and desert count double; mountains, swamp and river \
        crossings triple. Rest one day after six.\n\
        Roll each morning for getting lost: a lost party heads off at random and may turn once. Roll each evening for \
        an encounter, and at midday too when on a river or in the air." },
    Topic { title: "Evasion outdoors", book: UNDERWORLD, also: "evading, chase, fleeing, escape", text:
        "Small parties slip away best, above all from large bands. Surprising the monsters doubles the chance; being \
        surprised leaves none, or 10% in woods. Otherwise woods add 25%. Twice the monsters' speed adds 25%, and half \
        takes 25% off. Mounts count, on either side.\n\
        A chase runs hex by hex in random directions. A faster monster catches up 50% of the time in each, 25% in \
        woods or swamp. Each hex fled costs half a day's rest, with two encounter dice a day." },
    Topic { title: "Lairs and habitats", book: MONSTERS, also: "number appearing", text:
        "Numbers appearing are meant for the wilderness; raise or lower them to suit the party. A lettered hoard is \
        found only in the lair.\n\
        Keep creatures where they belong. Ents live in woodland. Skeletons and zombies haunt graveyards, dungeons and \
        desolate places, unless a master has set them to guard something elsewhere." },
    Topic { title: "Castles", book: UNDERWORLD, also: "jousting, tolls", text:
        "The occupants ride out on 1–3 of d6 if the party is in their hex, 1–2 at one hex and 1 at two. The garrison \
        is 3d6 × 10 men.\n\
        A fighter wants a joust or 100–600 gold. A magic-user lays a geas, or takes a magic item or 1,000–4,000 gold. \
        A cleric asks a tithe of 10%.\n\
        If the party runs, hostile occupants give chase on 1–3 and neutral ones on 1." },
    Topic { title: "Mounts", book: MONSTERS, also: "horses, riding, pack animals", text:
        "Only war horses fight. Great fires and strange smells panic horses and mules, though much less often those \
        trained for war. Mules alone can be led into a dungeon.\n\
        A light horse carries 3,000 coins, a mule 3,500, a medium horse 3,750, and a heavy or draft horse 4,500." },
    Topic { title: "Gear and load", book: MEN,
        also: "encumbrance, weight, carrying capacity, movement rate, speed, equipment, food", text:
        "Characters buy from their own purses and may trade with each other. A ration feeds one person for a week. A \
        small sack holds 50 coins, a large sack or pack 300. Sundries weigh 80 in all.\n\
        A load of up to 750 moves 12\", 1,000 moves 9\", 1,500 moves 6\" and 3,000, the limit, 3\". Strength shifts \
        each band.\n\
        The books give belladonna, wolvesbane and holy water no effect; that is for the referee." },
    Topic { title: "Order of combat", book: MEN,
        also: "initiative, combat sequence, turn order, who goes first, melee, charging", text:
        "Each side rolls d6 every round and the higher acts first; on a tie both act at once. When it matters who \
        looses an arrow or finishes a spell first, the referee lets the higher dexterity do so.\n\
        A charging creature moves further than usual, by an amount left to the referee." },
    Topic { title: "Attacks and armour class", book: MEN,
        also: "to hit, attack roll, AC, THAC0, critical hits, fumbles", text:
        "An attack hits when d20 reaches the number that the attacker's level or hit dice need against the target's \
        armour class. Normal men attack as 1st-level fighters. The books make nothing special of a 20 or a 1.\n\
        Lower armour class is better: 9 unarmoured, 7 in leather, 5 in chain and 3 in plate, and 1 less with a shield." },
    Topic { title: "Missiles", book: MEN,
        also: "missile range, missile fire, ranged attacks, archery, shooting, bow range", text:
        "A short bow reaches 15\", a light crossbow 18\", a long bow 21\", and a composite bow or heavy crossbow 24\". \
        An inch is 10 feet underground and 10 yards outdoors.\n\
        A shot is +2 to hit in the nearest third of its range and +1 in the middle third." },
    Topic { title: "Saving throws", book: MEN, also: "saves", text:
        "Roll d20: the number for the character's class and level, or more, saves. There is one each for death rays \
        and poison, wands, stone, dragon breath, and spells.\n\
        Dwarves and hobbits save as if four levels higher." },
    Topic { title: "Leaving a fight", book: UNDERWORLD,
        also: "retreat, withdraw, disengage, flee, run away", text:
        "The books give no procedure for backing out of melee, so this app gives no parting blow: one figure can \
        withdraw to the rear, or the whole party flee. Monsters and followers run when their morale fails.\n\
        Once clear, it is a chase. Underground, monsters give up beyond 90 feet, and follow past a corner, door or \
        stair only on 1–2 of d6; dropped food, treasure or burning oil may stop them. Outdoors, roll for evasion." },
    Topic { title: "Burning oil", book: UNDERWORLD,
        also: "flaming oil, throwing oil, oil flask, fire bomb, molotov", text:
        "Oil lit behind a fleeing party turns back many pursuers. The books give no figure, so this app makes it half \
        the time, and uses up a flask.\n\
        Nor do they say what a thrown flask does. Here it needs a roll to hit, and does 1d8 of fire, which matters to \
        trolls and mummies." },
    Topic { title: "Drains, poison and stone", book: MONSTERS,
        also: "energy drain, level drain, venom, petrification, gaze, special attacks", text:
        "A hit by a wight or wraith takes away a level, and one by a spectre or vampire two, with no save. The hit \
        points and powers of the level go with it.\n\
        Poison kills unless the victim saves. A look or touch that petrifies allows a save against stone, and Stone to \
        Flesh undoes it." },
    Topic { title: "Morale and surrender", book: MEN, also: "rout, fear, prisoners, capture", text:
        "Monsters and followers check when their side has lost a third, and again at two thirds. Roll 2d6 with their \
        adjustments: 6 or more holds. This is the app's own rule, as the books give none.\n\
        Those who fail flee, but on 3 or less an intelligent foe surrenders, and can then be offered service. A \
        subdued monster obeys for a while without any check, and can be sold." },
    Topic { title: "Healing and death", book: BOTH,
        also: "hit points, HP, recovery, resting, dying, unconscious, resurrection, system shock", text:
        "The first day of complete rest heals nothing; after it, 1 hit point returns every other day. A character \
        dies at 0.\n\
        Constitution is the most times that a character can be raised. It also sets the chance of surviving the shock \
        of being raised, or of coming back from stone. The referee may ask for that roll after paralysis too." },
    Topic { title: "Making a character", book: BOTH,
        also: "character creation, starting gold", text:
        "Roll 3d6 for each ability and 3d6 × 10 for gold, then choose a race, class and alignment that suit each \
        other. A player has one main character, who may gather followers.\n\
        Spare points above 9 help the prime requisite earn experience. Fighters count intelligence 2 for 1 and wisdom \
        3 for 1; clerics intelligence 2 and strength 3; magic-users wisdom 2. Thieves need 2 intelligence and 1 \
        wisdom together." },
    Topic { title: "Ability scores", book: BOTH, also: "stats, attributes, prime requisite, dexterity, wisdom", text:
        "Strength is the fighter's prime requisite, intelligence the magic-user's, wisdom the cleric's and dexterity \
        the thief's. A high or low one changes the experience earned.\n\
        Strength also helps with blows, doors and loads; intelligence with languages and learning spells; dexterity \
        with missiles and a fighter's armour class. Constitution adjusts hit dice, and charisma followers." },
    Topic { title: "Languages", book: MEN, also: "tongues, speaking", text:
        "Every character speaks common and an alignment tongue, and one more language for each point of intelligence \
        over 10. Other creatures have their own tongues, and 20% know common too.\n\
        Talk needs a shared tongue, or magic. A creature cannot follow an opposed alignment's tongue, but knows it by \
        the sound and attacks the speaker." },
    Topic { title: "Changing class", book: MEN, also: "dual class", text:
        "A change of class needs an unadjusted 16 or more in the new prime requisite. Magic-users never become \
        clerics, nor clerics magic-users.\n\
        The books say no more. Here the new class starts with no experience, and the old one is kept as it stood. Men \
        have no level limit in any class." },
    Topic { title: "Clerics", book: MEN, also: "priests, turn undead", text:
        "Clerics serve Law or Chaos, know every spell of their levels, and use no edged weapon or arrow. A Lawful \
        cleric turns or dispels 2d6 undead at a time; a Chaotic one cannot.\n\
        A patriarch's stronghold is worth twice what is spent on it. It draws 10–60 heavy horse, 10–60 mounted \
        crossbowmen and 30–180 heavy foot, fanatical and unpaid. A patriarch who changes alignment loses all these \
        benefits at once." },
    Topic { title: "Thieves", book: GREYHAWK, also: "rogues, backstab, sneak attack, stealth, lock picking", text:
        "Thieves are Neutral or Chaotic; a Lawful character may hire one for a single job with a lawful aim. They \
        wear leather, carry no shield, and use no magic weapons but daggers and swords.\n\
        A failed skill cannot be tried again. A victim notices a theft 5% of the time for each level above 5th.\n\
        From 3rd level they read 80% of writings, and from 10th magic-users' scrolls, though a spell of 7th level or \
        more comes out reversed 10% of the time, with no warning." },
    Topic { title: "Paladins", book: GREYHAWK, also: "lay on hands", text:
        "A fighter with charisma 17 or more, Lawful from the start, may be a paladin. One Chaotic act ends it for \
        ever.\n\
        Paladins save at +2 and never sicken. Each day they heal 2 points a level, once, and cure one disease for \
        every five levels. From 8th level they detect evil at 6\" and dispel it. A special horse may come once in ten \
        years.\n\
        They keep Lawful company, own four magic items at most besides armour, shield and four weapons, and give away \
        wealth beyond upkeep and a modest castle." },
    Topic { title: "Elves", book: BOTH, also: "multiclass", text:
        "Elves use weapons and spells together, even in magic armour, but only leather when thieving. They speak orc, \
        hobgoblin and gnoll, move silently, and are hard to see in their cloaks.\n\
        They have an edge against goblins, orcs, ogres, giants, balrogs, lycanthropes and some undead. No figure is \
        given, so the referee decides it.\n\
        Elven clerics are never players. They reach 6th level, with magic to 6th, and serve only their own people." },
    Topic { title: "Half-elves", book: GREYHAWK, also: "multiclass", text:
        "Half-elves advance as fighter and magic-user together. They share the elves' tongues and eye for secret \
        doors, but not their edge against monsters.\n\
        With wisdom 13 or more they may add cleric, up to 4th level, splitting experience three ways. Such a cleric \
        must neither act chaotically nor keep Chaotic company." },
    Topic { title: "Dwarves and hobbits", book: BOTH, also: "demihumans", text:
        "Both make every save as if four levels higher. Hobbits are deadly shots: +3 with a sling.\n\
        Dwarves speak gnome, kobold and goblin, and only they get the full use of the +3 war hammer. A dwarf \
        fighter/thief splits experience evenly, with no bonus, and thieves in leather.\n\
        Dwarven clerics are never players. They are fighters too, reach 7th level, and cure and raise only dwarves." },
    Topic { title: "Other races", book: MEN, also: "monster characters", text:
        "A player may be nearly any creature, even a dragon, if the referee agrees. The one condition is that it \
        begins weak and earns its strength level by level like everyone else. The referee sets its abilities, steps \
        and limits." },
    Topic { title: "Experience", book: BOTH, also: "XP, level up, advancement", text:
        "Experience comes from monsters beaten, shared equally, and from treasure at 1 for each gold piece.\n\
        A character above the level of the danger earns a fraction: at 8th level on the 5th dungeon level, five \
        eighths. It is never more than the whole.\n\
        Then adjust for the prime requisite, and halve for followers. One adventure gives one level at most, stopping \
        a point short of the next." },
    Topic { title: "Hiring", book: MEN,
        also: "henchmen, retainers, hirelings, followers, recruiting, mercenaries", text:
        "Only 1st-level characters can be hired, and charisma limits how many. Notices and messengers take time and \
        money as the referee sees fit, about 100–600 gold a week.\n\
        A man expects at least 100 gold. Dwarves want more gold, elves and magic-users want magic, and clerics a \
        place of worship.\n\
        Roll 2d6 for the answer: 2 attacks, 3–5 is hostile, 6–8 waits for a better offer, 9–11 accepts, and 12 \
        accepts with +3 loyalty.\n\
        A monster serves if it shares the alignment of a master with charisma enough, or is charmed." },
    Topic { title: "Loyalty", book: MEN, also: "henchmen, retainers, desertion", text:
        "Roll 3d6 in secret, adjusted for charisma and pay. At 3 or less a follower deserts at the first chance, and \
        at 19 or more never checks morale; between, morale runs from −2 to +2.\n\
        Followers take a full share of treasure and half experience. They stay while paid on time, treated fairly, \
        spared constant peril and rewarded for danger. Lower the loyalty of any who are short-changed." },
    Topic { title: "Upkeep and rumours", book: UNDERWORLD,
        also: "living expenses, cost of living, rumors, gossip, tavern", text:
        "Living costs gold equal to 1% of a character's experience, until they have a stronghold in the wilderness. \
        The book names no period, so this app charges it monthly.\n\
        Rumours cost 10–60 gold for a round of drinks, or 1–10 slipped to the barman." },
    Topic { title: "Inheritance", book: MEN, also: "heirs, wills, relatives", text:
        "A character may name an heir, who takes over after a death or a month's unexplained absence. The heir starts \
        at 1st level and pays a tax of 10%.\n\
        An owner who comes back pays 10% again to reclaim the estate. The displaced heir may stay as a follower, with \
        loyalty lowered by up to 6." },
    Topic { title: "Baronies", book: UNDERWORLD, also: "strongholds, domains, taxes", text:
        "A fighter of top level who builds a castle is a baron. The land must be cleared of monsters for 10 miles \
        around.\n\
        It holds 2–8 villages of 100–400 people each. They pay 10 gold a head each year, or 20 to a cleric." },
    Topic { title: "Preparing spells", book: MEN,
        also: "spell slots, spells per day, memorise, memorize, casting, spell book", text:
        "Class and level set how many spells of each level a caster may prepare. A magic-user chooses from their book, \
        and a cleric from the whole list.\n\
        Each is spent when it is cast, and comes back with a night's rest." },
    Topic { title: "Charms and holds", book: BOTH, also: "paralysis", text:
        "A charmed creature obeys until the spell is dispelled. Greyhawk gives it fresh saves by intelligence: \
        monthly up to 6, every three weeks up to 9, fortnightly up to 11, weekly up to 15, every other day up to 17, \
        and daily at 18.\n\
        Those saves are left to the referee. In a fight, a charmed creature takes no further part.\n\
        A held creature cannot move. Paralysis from a monster lasts 2d4 turns, a figure of this app's own." },
    Topic { title: "Research and making items", book: MEN,
        also: "crafting, scribing scrolls, brewing potions, enchanting", text:
        "A caster may invent a spell of any level that they can cast. A 1st-level spell costs 2,000 gold, doubling \
        for each level above, and takes a week a level. Each time that sum is spent adds 20% to the chance. A spell \
        book of that level costs the same.\n\
        From 11th level magic-users make items. A scroll takes 100 gold and a week for each spell level, a healing \
        potion 250 and a week, +1 armour 2,000 and two months, and a ring of X-ray vision 50,000 and a year." },
    Topic { title: "Magic swords", book: MONSTERS, also: "intelligent swords, ego", text:
        "Grasping a sword of opposed alignment does 2d6 damage, or 1d6 if it is one step away. A sword of \
        intelligence 7 or more has an ego of 1d12.\n\
        In a contest of wills it totals intelligence, ego and 1 for each extraordinary power. The wielder totals \
        intelligence and strength: +1d6 if fresh, −1d4 if tired or hurt, −2d8 if more than half hurt. The higher \
        total wins always by 6 or more, 75% of the time by 2–5, and otherwise 50%." },
    Topic { title: "Using magic items", book: MONSTERS, also: "charges, potion duration", text:
        "A potion lasts 6 + 1d6 turns. Scrolls and wands work at 6th level, or the least that the spell needs, and \
        staves at 8th. A wand holds 100 charges, a staff 200 and a rod 25.\n\
        An elven cloak leaves its wearer all but unseen, and elven boots make no sound; the referee judges what still \
        notices them. A hit on the wearer of a helm of reading smashes it 10% of the time." },
    Topic { title: "Dragons", book: MONSTERS, also: "breath weapon", text:
        "Size sets a dragon's hit dice and age its points on each. It breathes on 7 or more of 2d6, three times a \
        day, for its full hit points; a save halves that. Cones start 5 feet wide, lines run straight, and clouds \
        stand 30 feet high.\n\
        Only talkers cast spells. A sleeper gives attackers a free round at +2.\n\
        Two are mates, adult or older; any more are their young. Attack the young and both parents breathe. Attack \
        one mate and the other, if left free, does double damage." },
    Topic { title: "Subduing a dragon", book: MONSTERS, also: "subdual, nonlethal damage", text:
        "Declare it before melee; eight at most may try. Their damage is tallied apart from wounds. After each round, \
        the tally as a percentage of the dragon's hit points is the chance that it yields.\n\
        It sells for 500–1,000 gold a hit point (d6). If kept, it serves while its master has the upper hand, and \
        flees or kills when it sees a chance." },
    Topic { title: "Elementals", book: MONSTERS, also: "summoning", text:
        "An elemental has 16 hit dice from a spell, 12 from a device and 8 from a staff. Only one of each kind can be \
        called in a day, by anyone. Fire needs a great blaze and water a pond or more. Earth and fire cannot cross \
        water, and water stays within 60 feet of it.\n\
        The summoner must do nothing else. Moving or being attacked can break control for good, and it then makes \
        straight for the summoner.\n\
        Only +2 weapons, magical creatures and those of 4 or more hit dice harm one." },
    Topic { title: "Lycanthropes", book: MONSTERS, also: "lycanthropy, shapechangers", text:
        "Only silver or magic harms them. Whoever loses half their hit points to one turns in 2d12 days, unless given \
        Cure Disease.\n\
        They run in packs of 2–4, or families of two adults and 3–6 young. If the young are attacked the mother does \
        triple damage for four rounds, then half. If she is attacked her mate does double. With both dead the young \
        submit, except those nine-tenths grown." },
];

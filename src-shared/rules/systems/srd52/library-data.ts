// Adapted from the System Reference Documents, under the Creative Commons Attribution 4.0 licence. See NOTICE.

/** By rarity: name|sort|the base items that it can be made from. A wondrous item has no sort. */
export const MAGIC_ITEMS = {
  common: `
    Bead of nourishment|consumable; Potion of climbing|potion;
  `,
  uncommon: `
    Adamantine armour|arms|metal armour; Ammunition +1|arms|ammunition;
    Amulet of proof against detection and location; Anchor feather token|consumable; Bag of holding; Bag of tricks;
    Boots of elvenkind; Boots of striding and springing; Boots of the winterlands; Bracers of archery;
    Brooch of shielding; Broom of flying; Circlet of blasting; Cloak of elvenkind; Cloak of protection;
    Cloak of the manta ray; Decanter of endless water; Deck of illusions; Dust of disappearance|consumable;
    Dust of dryness|consumable; Dust of sneezing and choking|consumable; Efficient quiver; Elemental gem|consumable;
    Elemental gem (blue sapphire)|consumable; Elemental gem (emerald)|consumable;
    Elemental gem (red corundum)|consumable; Elemental gem (yellow diamond)|consumable; Eversmoking bottle;
    Eyes of charming; Eyes of minute seeing; Eyes of the eagle; Fan feather token|consumable; Gauntlets of ogre power;
    Gem of brightness; Gloves of missile snaring; Gloves of swimming and climbing; Gloves of thievery;
    Goggles of night; Gray bag of tricks; Hat of disguise; Headband of intellect; Helm of comprehending languages;
    Helm of telepathy; Immovable rod|rod; Javelin of lightning|arms|Javelin; Lantern of revealing;
    Medallion of thoughts; Mithral armour|arms|metal armour; Necklace of adaptation; Oil of slipperiness|potion;
    Pearl of power; Periapt of health; Periapt of wound closure; Philter of love|potion; Pipes of haunting;
    Pipes of the sewers; Potion of acid resistance|potion; Potion of animal friendship|potion;
    Potion of cold resistance|potion; Potion of fire resistance|potion; Potion of force resistance|potion;
    Potion of greater healing|potion; Potion of growth|potion; Potion of hill giant strength|potion;
    Potion of lightning resistance|potion; Potion of necrotic resistance|potion; Potion of poison|potion;
    Potion of poison resistance|potion; Potion of psychic resistance|potion; Potion of radiant resistance|potion;
    Potion of resistance|potion; Potion of thunder resistance|potion; Potion of water breathing|potion;
    Ring of jumping|ring; Ring of mind shielding|ring; Ring of swimming|ring; Ring of warmth|ring;
    Ring of water walking|ring; Robe of useful items; Rope of climbing; Rust bag of tricks; Sending stones;
    Sentinel shield|arms|Shield; Shield +1|arms|Shield; Silver raven; Slippers of spider climbing;
    Staff of the python|staff; Stone of good luck; Tan bag of tricks; Tree feather token|consumable;
    Trident of fish command|arms|Trident; Wand of magic detection|wand; Wand of magic missiles|wand;
    Wand of secrets|wand; Wand of the war mage +1|wand; Wand of web|wand; Weapon +1|arms|weapon;
    Weapon of warning|arms|weapon; Wind fan; Winged boots;
  `,
  rare: `
    Ammunition +2|arms|ammunition; Amulet of health; Armour +1|arms|armour; Armour of resistance|arms|armour;
    Armour of vulnerability|arms|armour; Arrow-catching shield|arms|Shield; Bag of beans; Bead of force|consumable;
    Belt of dwarvenkind; Belt of hill giant strength; Berserker axe|arms|Battleaxe/Greataxe/Halberd;
    Bird feather token|consumable; Boots of levitation; Boots of speed; Bowl of commanding water elementals;
    Bracers of defense; Brass horn of Valhalla; Brazier of commanding fire elementals; Bronze griffon;
    Cape of the mountebank; Censer of controlling air elementals; Chime of opening; Cloak of displacement;
    Cloak of the bat; Cube of force; Dagger of venom|arms|Dagger; Dimensional shackles; Dragon slayer|arms|weapon;
    Ebony fly; Elixir of health|potion; Elven chain|arms|Chain shirt/Chain mail; Flame tongue|arms|melee weapon;
    Folding boat; Gem of seeing; Giant slayer|arms|weapon; Glamoured studded leather|arms|Studded leather armour;
    Golden lions; Handy haversack; Helm of teleportation; Horn of blasting; Horseshoes of speed; Instant fortress;
    Ioun stone of awareness; Ioun stone of protection; Ioun stone of reserve; Ioun stone of sustenance; Iron bands;
    Ivory goats; Mace of disruption|arms|Mace; Mace of smiting|arms|Mace; Mace of terror|arms|Mace;
    Mantle of spell resistance; Marble elephant; Necklace of fireballs; Necklace of prayer beads;
    Oil of etherealness|potion; Onyx dog; Periapt of proof against poison; Portable hole;
    Potion of clairvoyance|potion; Potion of diminution|potion; Potion of fire giant strength|potion;
    Potion of frost giant strength|potion; Potion of gaseous form|potion; Potion of heroism|potion;
    Potion of invisibility|potion; Potion of invulnerability|potion; Potion of mind reading|potion;
    Potion of stone giant strength|potion; Potion of superior healing|potion; Ring of X-ray vision|ring;
    Ring of acid resistance|ring; Ring of animal influence|ring; Ring of cold resistance|ring; Ring of evasion|ring;
    Ring of feather falling|ring; Ring of fire resistance|ring; Ring of force resistance|ring;
    Ring of free action|ring; Ring of lightning resistance|ring; Ring of necrotic resistance|ring;
    Ring of poison resistance|ring; Ring of protection|ring; Ring of psychic resistance|ring;
    Ring of radiant resistance|ring; Ring of resistance|ring; Ring of spell storing|ring; Ring of the ram|ring;
    Ring of thunder resistance|ring; Robe of eyes; Rod of rulership|rod; Rope of entanglement; Serpentine owl;
    Shield +2|arms|Shield; Shield of missile attraction|arms|Shield; Silver horn of Valhalla; Staff of charming|staff;
    Staff of healing|staff; Staff of swarming insects|staff; Staff of the woodlands|staff; Staff of withering|staff;
    Stone of controlling earth elementals; Sun blade|arms|Longsword; Swan boat feather token|consumable;
    Sword of life stealing|arms|Longsword/Glaive/Greatsword/Rapier/Scimitar/Shortsword;
    Sword of wounding|arms|Longsword/Glaive/Greatsword/Rapier/Scimitar/Shortsword; Vicious weapon|arms|weapon;
    Wand of binding|wand; Wand of enemy detection|wand; Wand of fear|wand; Wand of fireballs|wand;
    Wand of lightning bolts|wand; Wand of paralysis|wand; Wand of the war mage +2|wand; Wand of wonder|wand;
    Weapon +2|arms|weapon; Whip feather token|consumable; Wings of flying;
  `,
  veryRare: `
    Ammunition +3|arms|ammunition; Ammunition of slaying|arms|ammunition; Amulet of the planes;
    Animated shield|arms|Shield; Armour +2|arms|armour; Bag of devouring; Belt of fire giant strength;
    Belt of frost giant strength; Belt of stone giant strength; Bronze horn of Valhalla;
    Candle of invocation|consumable; Carpet of flying; Cloak of arachnida; Crystal ball;
    Dancing sword|arms|Longsword/Greatsword/Rapier/Scimitar/Shortsword; Demon armour|arms|armour;
    Dragon scale mail|arms|Scale mail; Dwarven plate|arms|Plate armour/Half plate armour;
    Dwarven thrower|arms|Warhammer; Efreeti bottle; Energy bow|arms|Longbow/Shortbow;
    Frost brand|arms|Longsword/Glaive/Greatsword/Rapier/Scimitar/Shortsword; Hat of many spells; Helm of brilliance;
    Horseshoes of a zephyr; Ioun stone of absorption; Ioun stone of agility; Ioun stone of fortitude;
    Ioun stone of insight; Ioun stone of intellect; Ioun stone of leadership; Ioun stone of strength;
    Manual of bodily health; Manual of gainful exercise; Manual of golems; Manual of quickness of action;
    Marvelous pigments; Mirror of life trapping; Nine lives stealer|arms|weapon; Oathbow|arms|Longbow/Shortbow;
    Obsidian steed; Oil of sharpness|potion; Potion of cloud giant strength|potion; Potion of flying|potion;
    Potion of longevity|potion; Potion of speed|potion; Potion of supreme healing|potion; Potion of vitality|potion;
    Quarterstaff of the acrobat|arms|Quarterstaff; Ring of regeneration|ring; Ring of shooting stars|ring;
    Ring of telekinesis|ring; Robe of scintillating colors; Robe of stars; Rod of absorption|rod;
    Rod of alertness|rod; Rod of security|rod; Scimitar of speed|arms|Scimitar; Shield +3|arms|Shield;
    Shield of the cavalier|arms|Shield; Spellguard shield|arms|Shield; Staff of fire|staff; Staff of frost|staff;
    Staff of power|staff; Staff of striking|staff; Staff of thunder and lightning|staff;
    Sword of sharpness|arms|Longsword/Glaive/Greatsword/Scimitar; Thunderous greatclub|arms|Greatclub;
    Tome of clear thought; Tome of leadership and influence; Tome of understanding; Wand of polymorph|wand;
    Wand of the war mage +3|wand; Weapon +3|arms|weapon;
  `,
  legendary: `
    Apparatus of the crab; Armour +3|arms|armour; Armour of invulnerability|arms|Plate armour;
    Belt of cloud giant strength; Belt of storm giant strength; Cloak of invisibility; Crystal ball of mind reading;
    Crystal ball of telepathy; Crystal ball of true seeing; Cubic gate; Defender|arms|melee weapon;
    Hammer of thunderbolts|arms|Maul/Warhammer; Holy avenger|arms|weapon; Ioun stone of greater absorption;
    Ioun stone of mastery; Ioun stone of regeneration; Iron flask; Iron horn of Valhalla;
    Luck blade|arms|Longsword/Glaive/Greatsword/Rapier/Scimitar/Sickle/Shortsword; Mysterious deck;
    Plate armour of etherealness|arms|Plate armour/Half plate armour; Potion of storm giant strength|potion;
    Ring of air elemental command|ring; Ring of djinni summoning|ring; Ring of earth elemental command|ring;
    Ring of elemental command|ring; Ring of fire elemental command|ring; Ring of invisibility|ring;
    Ring of spell turning|ring; Ring of three wishes|ring; Ring of water elemental command|ring; Robe of the archmagi;
    Rod of lordly might|rod; Rod of resurrection|rod; Scarab of protection; Sovereign glue|consumable;
    Sphere of annihilation; Staff of the magi|staff; Talisman of pure good; Talisman of the sphere;
    Talisman of ultimate evil; Universal solvent|consumable; Vorpal sword|arms|Longsword/Glaive/Greatsword/Scimitar;
    Well of many worlds;
  `,
}

/** By level, from cantrips: name|gp of components that it uses up. */
export const SPELLS = [
  `
    Acid splash; Chill touch; Dancing lights; Druidcraft; Eldritch blast; Elementalism; Fire bolt; Guidance; Light;
    Mage hand; Mending; Message; Minor illusion; Poison spray; Prestidigitation; Produce flame; Ray of frost;
    Resistance; Sacred flame; Shillelagh; Shocking grasp; Sorcerous burst; Spare the dying; Starry wisp; Thaumaturgy;
    True strike; Vicious mockery;
  `,
  `
    Alarm; Animal friendship; Bane; Bless; Burning hands; Charm person; Chromatic orb; Color spray; Command;
    Comprehend languages; Create or destroy water; Cure wounds; Detect evil and good; Detect magic;
    Detect poison and disease; Disguise self; Dissonant whispers; Divine favor; Divine smite; Ensnaring strike;
    Entangle; Expeditious retreat; Faerie fire; False life; Feather fall; Find familiar|10; Floating disk; Fog cloud;
    Goodberry; Grease; Guiding bolt; Healing word; Hellish rebuke; Heroism; Hex; Hideous laughter; Hunter’s mark;
    Ice knife; Identify; Illusory script|10; Inflict wounds; Jump; Longstrider; Mage armour; Magic missile;
    Protection from evil and good|25; Purify food and drink; Ray of sickness; Sanctuary; Searing smite; Shield;
    Shield of faith; Silent image; Sleep; Speak with animals; Thunderwave; Unseen servant;
  `,
  `
    Acid arrow; Aid; Alter self; Animal messenger; Arcane lock|25; Arcanist’s magic aura; Augury; Barkskin;
    Blindness/deafness; Blur; Calm emotions; Continual flame|50; Darkness; Darkvision; Detect thoughts;
    Dragon’s breath; Enhance ability; Enlarge/reduce; Enthrall; Find steed; Find traps; Flame blade; Flaming sphere;
    Gentle repose; Gust of wind; Heat metal; Hold person; Invisibility; Knock; Lesser restoration; Levitate;
    Locate animals or plants; Locate object; Magic mouth|10; Magic weapon; Mind spike; Mirror image; Misty step;
    Moonbeam; Pass without trace; Phantasmal force; Prayer of healing; Protection from poison; Ray of enfeeblement;
    Rope trick; Scorching ray; See invisibility; Shatter; Shining smite; Silence; Spider climb; Spike growth;
    Spiritual weapon; Suggestion; Warding bond; Web; Zone of truth;
  `,
  `
    Animate dead; Beacon of hope; Bestow curse; Blink; Call lightning; Clairvoyance; Conjure animals; Counterspell;
    Create food and water; Daylight; Dispel magic; Fear; Fireball; Fly; Gaseous form; Glyph of warding|200; Haste;
    Hypnotic pattern; Lightning bolt; Magic circle|100; Major image; Mass healing word; Meld into stone;
    Nondetection|25; Phantom steed; Plant growth; Protection from energy; Remove curse; Revivify|300; Sending;
    Sleet storm; Slow; Speak with dead; Speak with plants; Spirit guardians; Stinking cloud; Tiny hut; Tongues;
    Vampiric touch; Water breathing; Water walk; Wind wall;
  `,
  `
    Arcane eye; Aura of life; Banishment; Black tentacles; Blight; Charm monster; Compulsion; Confusion;
    Conjure minor elementals; Conjure woodland beings; Control water; Death ward; Dimension door; Divination|25;
    Dominate beast; Fabricate; Faithful hound; Fire shield; Freedom of movement; Giant insect; Greater invisibility;
    Guardian of faith; Hallucinatory terrain; Ice storm; Locate creature; Phantasmal killer; Polymorph;
    Private sanctum; Resilient sphere; Secret chest; Stone shape; Stoneskin|100; Vitriolic sphere; Wall of fire;
  `,
  `
    Animate objects; Antilife shell; Arcane hand; Awaken|1000; Cloudkill; Commune; Commune with nature; Cone of cold;
    Conjure elemental; Contact other plane; Contagion; Creation; Dispel evil and good; Dominate person; Dream;
    Flame strike; Geas; Greater restoration|100; Hallow|1000; Hold monster; Insect plague; Legend lore|250;
    Mass cure wounds; Mislead; Modify memory; Passwall; Planar binding|1000; Raise dead|500; Reincarnate|1000;
    Scrying; Seeming; Summon dragon; Telekinesis; Telepathic bond; Teleportation circle|50; Tree stride;
    Wall of force; Wall of stone;
  `,
  `
    Blade barrier; Chain lightning; Circle of death; Conjure fey; Contingency; Create undead; Disintegrate; Eyebite;
    Find the path; Flesh to stone; Forbiddance; Freezing sphere; Globe of invulnerability; Guards and wards; Harm;
    Heal; Heroes’ feast|1000; Instant summons; Irresistible dance; Magic jar; Mass suggestion; Move earth;
    Planar ally; Programmed illusion; Sunbeam; Transport via plants; True seeing|25; Wall of ice; Wall of thorns;
    Wind walk; Word of recall;
  `,
  `
    Arcane sword; Conjure celestial; Delayed blast fireball; Divine word; Etherealness; Finger of death; Fire storm;
    Forcecage|1500; Magnificent mansion; Mirage arcane; Plane shift; Prismatic spray; Project image; Regenerate;
    Resurrection|1000; Reverse gravity; Sequester|5000; Simulacrum|1500; Symbol|1000; Teleport;
  `,
  `
    Animal shapes; Antimagic field; Antipathy/sympathy; Befuddlement; Clone|1000; Control weather; Demiplane;
    Dominate monster; Earthquake; Glibness; Holy aura; Incendiary cloud; Maze; Mind blank; Power word stun; Sunburst;
    Tsunami;
  `,
  `
    Astral projection|1100; Foresight; Gate; Imprisonment; Mass heal; Meteor swarm; Power word heal; Power word kill;
    Prismatic wall; Shapechange; Storm of vengeance; Time stop; True polymorph; True resurrection|25000; Weird; Wish;
  `,
]

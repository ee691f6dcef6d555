// Licensed under the ORC License. It is not Open Game Content. See NOTICE.

/** Name|level|price in gp|rarity, if not common|its name in the earlier edition. */
export const ITEMS = {
  gear: `
    Alchemist goggles|4|100; Animal staff|4|90; Animated rune|13|2700|uncommon|Dancing rune;
    Anklets of alacrity|17|15000; Antimagic rune|15|6500|uncommon; Armbands of athleticism|9|645;
    Bands of force|8|500||Bracers of armour I; Belt of good health|4|85;
    Belt of long life|17|15000||Belt of regeneration; Berserker’s cloak|12|2000; Boots of bounding|7|340;
    Boots of elvenkind|5|145; Bottled air|7|320; Bracelet of dashing|3|58; Bracers of missile deflection|3|52;
    Bracers of strength|17|15000||Belt of giant strength; Brilliant rune|12|2000; Cassock of devotion|11|1150;
    Channel protection amulet|3|56|uncommon; Charlatan’s gloves|3|50||Hand of the mage;
    Charm of resistance|6|245||Ring of energy resistance; Choker of elocution|6|200;
    Cloak of illusions|7|360||Cloak of elvenkind; Cloak of the bat|10|950; Corrosive rune|8|500; Coyote cloak|3|60;
    Crafter’s eyepiece|3|60; Crown of intellect|17|15000||Diadem of intellect; Dancing scarf|3|60;
    Daredevil boots|10|900; Demon mask|4|85; Diplomat’s badge|5|125; Doubling rings|3|50; Dread blindfold|17|15000;
    Energy-resistant rune|8|420; Everlight crystal|1|15||Everburning torch; Extending rune|9|700;
    Eye of fortune|13|2700; Eyes of the cat|9|700||Eyes of the eagle; Fearsome rune|5|160; Flaming rune|8|500;
    Fluid form staff|6|230||Staff of transmutation; Flying broomstick|12|1900||Broom of flying;
    Fortification rune|12|2000; Frost rune|8|500; Ghost touch rune|4|75; Gorget of the primal roar|11|1250;
    Greater alchemist goggles|11|1400; Greater animal staff|8|460; Greater armbands of athleticism|17|13000;
    Greater bands of force|14|4500||Bracers of armour II; Greater berserker’s cloak|19|40000;
    Greater boots of bounding|14|4250; Greater boots of elvenkind|11|1250;
    Greater bracers of missile deflection|9|650; Greater brilliant rune|18|24000;
    Greater charm of resistance|10|975||Greater ring of energy resistance; Greater choker of elocution|10|850;
    Greater cloak of illusions|12|1750||Greater cloak of elvenkind; Greater cloak of the bat|17|13000;
    Greater corrosive rune|15|6500; Greater coyote cloak|9|650; Greater crafter’s eyepiece|11|1200;
    Greater dancing scarf|9|650; Greater daredevil boots|17|14000; Greater demon mask|10|900;
    Greater doubling rings|11|1300; Greater energy-resistant rune|12|1650; Greater extending rune|13|3000;
    Greater fearsome rune|12|2000; Greater flaming rune|15|6500;
    Greater fluid form staff|10|900||Greater staff of transmutation; Greater fortification rune|18|24000;
    Greater frost rune|15|6500; Greater healer’s gloves|9|700; Greater impactful rune|17|15000;
    Greater invisibility rune|10|1000; Greater maestro’s instrument|18|19000;
    Greater mage’s hat|9|650||Greater hat of the magi; Greater marvelous medicines|18|19000;
    Greater masquerade scarf|7|340||Greater hat of disguise; Greater mentalist’s staff|8|450;
    Greater messenger’s ring|17|13500; Greater obsidian goggles|11|1250||Greater goggles of night;
    Greater pendant of the occult|9|650; Greater persona mask|9|650; Greater primeval mistletoe|14|3900;
    Greater quenching rune|10|1000; Greater ready rune|11|1200; Greater ring of maniacal devices|18|21000;
    Greater ring of the ram|13|2700; Greater shadow rune|9|650; Greater shock rune|15|6500;
    Greater skeleton key|11|1250; Greater sleeves of storage|9|600; Greater slick rune|8|450;
    Greater staff of control|10|900||Greater staff of enchantment;
    Greater staff of elemental power|10|900||Greater staff of evocation; Greater staff of fire|8|450;
    Greater staff of healing|8|470; Greater staff of phantasms|10|900||Greater staff of illusion;
    Greater staff of protection|10|900||Greater staff of abjuration;
    Greater staff of summoning|10|900||Greater staff of conjuration;
    Greater staff of the dead|10|900||Greater staff of necromancy;
    Greater staff of the unblinking eye|10|900||Greater staff of divination; Greater thundering rune|15|6500;
    Greater thurible of revelation|18|19000; Greater tracker’s goggles|9|660; Greater ventriloquist’s ring|9|670;
    Greater verdant staff|12|1750; Greater vitalizing rune|14|4300|uncommon|Greater disrupting rune;
    Greater winged rune|19|35000; Grievous rune|9|700; Handwraps of mighty blows, +1 striking|4|100;
    Handwraps of mighty blows, +1|2|35; Handwraps of mighty blows, +2 greater striking|12|2000;
    Handwraps of mighty blows, +2 striking|10|1000; Handwraps of mighty blows, +3 greater striking|16|10000;
    Handwraps of mighty blows, +3 major striking|19|40000; Headwrap of wisdom|17|15000||Headband of inspired wisdom;
    Healer’s gloves|4|80; Holy rune|11|1400; Horn of blasting|9|700; Impactful rune|10|1000;
    Inexplicable apparatus|18|19000; Invisibility rune|8|500; Keen rune|13|3000|uncommon;
    Lesser maestro’s instrument|3|60; Lesser thurible of revelation|3|55; Lifting belt|4|80;
    Living mantle|10|1000||Druid’s vestments; Mage’s hat|3|50||Hat of the magi; Major alchemist goggles|17|15000;
    Major animal staff|12|1900; Major bands of force|20|70000||Bracers of armour III;
    Major charm of resistance|14|4400||Major ring of energy resistance;
    Major fluid form staff|14|4000||Major staff of transmutation; Major mentalist’s staff|12|1800;
    Major obsidian goggles|18|20000||Major goggles of night; Major quenching rune|14|4500; Major shadow rune|17|14000;
    Major slick rune|16|9000; Major staff of control|14|4000|uncommon|Major staff of enchantment;
    Major staff of elemental power|14|4000||Major staff of evocation; Major staff of fire|12|1800;
    Major staff of healing|12|1800; Major staff of phantasms|14|4000||Major staff of illusion;
    Major staff of protection|14|4000||Major staff of abjuration;
    Major staff of summoning|14|4000||Major staff of conjuration;
    Major staff of the dead|14|4000||Major staff of necromancy;
    Major staff of the unblinking eye|14|4000||Major staff of divination; Marvelous medicines|12|1800;
    Masquerade scarf|2|30||Hat of disguise; Mentalist’s staff|4|90; Messenger’s ring|9|700;
    Moderate maestro’s instrument|10|900; Moderate thurible of revelation|10|900;
    Necklace of allure|17|15000||Circlet of persuasion; Obsidian goggles|5|150||Goggles of night;
    Pendant of the occult|3|60; Persona mask|3|50; Possibility tome|18|22000; Primeval mistletoe|6|230;
    Propulsive boots|13|3000||Boots of speed; Quenching rune|6|250; Quickstrike rune|16|10000|rare|Speed rune;
    Raiment rune|5|140||Glamered rune; Ready rune|6|200; Returning rune|3|55; Ring of climbing|12|1750;
    Ring of maniacal devices|11|1175; Ring of sustenance|7|325|uncommon; Ring of swimming|12|1750;
    Ring of the ram|6|220; Shadow rune|5|55; Shadow signet|10|1000; Shifting rune|6|225; Shock rune|8|500;
    Skeleton key|5|125; Sleeves of storage|4|100; Slick rune|5|45; Slippers of spider climbing|7|325;
    Spacious pouch, type III|11|1200||Bag of holding, type III;
    Spacious pouch, type II|7|300||Bag of holding, type II; Spacious pouch, type IV|13|2400||Bag of holding, type IV;
    Spacious pouch, type I|4|75||Bag of holding, type I; Spell reservoir rune|13|2700|uncommon|Spell-storing rune;
    Staff of control|6|230||Staff of enchantment; Staff of elemental power|6|230||Staff of evocation;
    Staff of fire|3|60; Staff of healing|4|90; Staff of illumination|8|425;
    Staff of phantasms|6|230||Staff of illusion; Staff of protection|6|230||Staff of abjuration;
    Staff of summoning|6|230||Staff of conjuration; Staff of the dead|6|230||Staff of necromancy;
    Staff of the unblinking eye|6|230||Staff of divination; Third eye|19|40000; Thundering rune|8|500;
    Tracker’s goggles|3|60; Traveler’s any-tool|6|200; True quenching rune|18|24000; True staff of healing|16|9200;
    Unholy rune|11|1400; Ventriloquist’s ring|3|60; Verdant staff|6|225; Vitalizing rune|5|150||Disrupting rune;
    Vorpal rune|17|15000|rare; Wand of continuation, 1st rank|5|160; Wand of continuation, 2nd rank|7|360;
    Wand of continuation, 3rd rank|9|700; Wand of continuation, 4th rank|11|1500;
    Wand of continuation, 5th rank|13|3000; Wand of continuation, 6th rank|15|6500;
    Wand of continuation, 7th rank|17|15000; Wand of continuation, 8th rank|19|40000;
    Wand of crackling lightning, 3rd rank|8|500; Wand of crackling lightning, 4th rank|10|1000;
    Wand of crackling lightning, 6th rank|14|4500; Wand of crackling lightning, 8th rank|18|24000;
    Wand of overflowing life, 3rd rank|9|700; Wand of overflowing life, 4th rank|11|1400;
    Wand of overflowing life, 5th rank|13|3000; Wand of overflowing life, 6th rank|15|6500;
    Wand of overflowing life, 7th rank|17|15000; Wand of overflowing life, 8th rank|19|40000;
    Wand of shardstorm, 1st rank|5|160||Wand of manifold missiles, 1st rank;
    Wand of shardstorm, 3rd rank|9|700||Wand of manifold missiles, 3rd rank;
    Wand of shardstorm, 5th rank|13|3000||Wand of manifold missiles, 5th rank;
    Wand of shardstorm, 7th rank|17|15000||Wand of manifold missiles, 7th rank;
    Wand of smoldering fireballs, 3rd rank|8|500; Wand of smoldering fireballs, 5th rank|12|2000;
    Wand of smoldering fireballs, 7th rank|16|10000; Wand of smoldering fireballs, 9th rank|20|70000;
    Wand of widening, 1st rank|4|100; Wand of widening, 2nd rank|6|250; Wand of widening, 3rd rank|8|500;
    Wand of widening, 4th rank|10|1000; Wand of widening, 5th rank|12|2000; Wand of widening, 6th rank|14|4500;
    Wand of widening, 7th rank|16|10000; Wand of widening, 8th rank|18|24000; Wand of widening, 9th rank|20|70000;
    Winged rune|13|2500; Winged sandals|10|850||Winged boots; Wounding rune|7|340;
  `,
  shield: `
    Exploding shield|5|25; Greater sturdy shield|13|3000; Lesser sturdy shield|7|360; Lion’s shield|6|245;
    Major sturdy shield|16|10000; Minor sturdy shield|4|100; Moderate sturdy shield|10|1000; Spellguard shield|6|250;
    Spined shield|7|360; Supreme sturdy shield|19|40000;
  `,
  magical: `
    Antivenom potion|2|6; Beacon shot|3|10; Bloodseeker beak|4|20; Bronze bull pendant|2|7; Climbing bolt|4|15;
    Crying angel pendant|2|7; Dazing coil|14|900; Dispelling sliver|17|2400; Dragon turtle scale|4|13;
    Effervescent ampoule|2|7; Emerald grasshopper|5|30; Explosive ammunition|9|130; Eye of apprehension|12|400;
    Fade band|12|320; Fear gem|4|20; Feather step stone|3|8; Flame navette|16|1800; Gallows tooth|8|100;
    Gecko potion|1|3; Ghost ammunition|14|900; Ghost dust|16|1800; Greater explosive ammunition|13|520;
    Greater oil of unlife|12|400; Greater oil of weightlessness|6|36; Greater potion of flying|15|1000;
    Greater potion of resistance|14|850; Greater potion of swimming|11|250; Greater salve of antiparalysis|12|325;
    Greater shrinking potion|8|90; Grim trophy|7|55; Holy water|1|3; Hunter’s bane|2|6;
    Invisibility potion|4|20|uncommon; Iron cube|6|50; Iron cudgel|14|900; Iron equalizer|12|400;
    Iron medallion|10|175; Jade bauble|8|100; Jade cat|2|6; Lesser oil of unlife|3|12;
    Lesser potion of resistance|6|45; Major oil of unlife|18|5000; Mesmerizing opal|2|7; Minor oil of unlife|1|4;
    Moderate oil of unlife|6|50; Moderate potion of resistance|10|180; Monkey pin|2|6; Mummified bat|10|175;
    Nectar of purification|1|3; Oak potion|4|15||Barkskin potion; Obfuscation oil|15|1200; Oil of mending|3|9;
    Oil of potency|2|7; Oil of repulsion|11|175; Oil of weightlessness|2|6; Onyx panther|2|7; Panacea|13|450|uncommon;
    Penetrating ammunition|12|400; Potency crystal|1|4; Potion of emergency escape|1|3||Potion of expeditious retreat;
    Potion of flying|8|100; Potion of leaping|5|21; Potion of quickness|8|90; Potion of swimming|6|50;
    Potion of undetectability|18|4400; Potion of water breathing|3|11; Predator’s claw|1|3||Owlbear claw;
    Runestone|1|3; Salve of antiparalysis|6|40; Savior spike|2|7; Shark tooth charm|5|23; Shining ammunition|1|3;
    Shrinking potion|4|15; Sneaky key|5|22; Spellstrike ammunition, type III|7|70;
    Spellstrike ammunition, type II|5|30; Spellstrike ammunition, type IV|9|150;
    Spellstrike ammunition, type IX|19|8000; Spellstrike ammunition, type I|3|12;
    Spellstrike ammunition, type VIII|17|3000; Spellstrike ammunition, type VII|15|1300;
    Spellstrike ammunition, type VI|13|600; Spellstrike ammunition, type V|11|300; Storm arrow|9|130;
    Tiger menuki|5|30; Time shield potion|13|600; Tricky liniment|5|25||Salve of slipperiness;
    Truesight potion|16|1500; Unholy water|1|3; Vanishing coin|10|160; Vine arrow|3|10; Viper arrow|4|17;
    Wolf fang|1|4;
  `,
  alchemical: `
    Arsenic|1|3; Belladonna|2|5; Black adder venom|2|6; Black lotus extract|19|6500; Brimstone fumes|16|1500;
    Cat’s eye elixir|2|7; Deathcap powder|13|450; Giant centipede venom|1|4; Giant scorpion venom|6|40;
    Graveroot|3|10; Greater bestial mutagen|11|300; Greater blasting stone|11|250||Greater thunderstone;
    Greater blight bomb|11|250; Greater bomber’s eye elixir|14|700; Greater bravo’s brew|15|700;
    Greater cheetah’s elixir|9|110; Greater cognitive mutagen|11|300; Greater comprehension elixir|7|54;
    Greater cooling elixir|16|1400||Greater salamander elixir; Greater drakeheart mutagen|11|300;
    Greater dread ampoule|11|300; Greater eagle-eye elixir|10|200; Greater elixir of life|13|600;
    Greater ghost charge|11|250; Greater juggernaut mutagen|11|300; Greater mistform elixir|10|180;
    Greater quicksilver mutagen|11|300; Greater sea touch elixir|15|920; Greater serene mutagen|11|300;
    Greater silvertongue mutagen|11|300; Greater smoke ball|7|53||Greater smokestick;
    Greater witchwarg elixir|16|1400||Greater winter wolf elixir; Hemlock|17|2250; King’s sleep|18|4000;
    Lesser bestial mutagen|1|4; Lesser blasting stone|1|3||Lesser thunderstone; Lesser blight bomb|1|3;
    Lesser bomber’s eye elixir|4|14; Lesser bravo’s brew|2|7; Lesser cheetah’s elixir|1|3;
    Lesser cognitive mutagen|1|4; Lesser comprehension elixir|2|7;
    Lesser cooling elixir|4|15||Lesser salamander elixir; Lesser drakeheart mutagen|1|4; Lesser dread ampoule|1|3;
    Lesser eagle-eye elixir|1|4; Lesser elixir of life|5|30; Lesser ghost charge|1|3; Lesser juggernaut mutagen|1|4;
    Lesser mistform elixir|4|18; Lesser quicksilver mutagen|1|4; Lesser sea touch elixir|5|22;
    Lesser serene mutagen|1|4; Lesser silvertongue mutagen|1|4; Lesser smoke ball|1|3||Lesser smokestick;
    Lesser witchwarg elixir|4|15||Lesser winter wolf elixir; Major bestial mutagen|17|3000;
    Major blasting stone|17|2500||Major thunderstone; Major blight bomb|17|2500; Major cognitive mutagen|17|3000;
    Major drakeheart mutagen|17|3000; Major dread ampoule|17|3000; Major eagle-eye elixir|16|2000;
    Major elixir of life|15|1300; Major ghost charge|17|2500; Major juggernaut mutagen|17|3000;
    Major quicksilver mutagen|17|3000; Major serene mutagen|17|3000; Major silvertongue mutagen|17|3000;
    Matchstick|1|0.2||Tindertwig; Mindfog mist|15|1000; Minor elixir of life|1|3; Moderate bestial mutagen|3|12;
    Moderate blasting stone|3|10||Moderate thunderstone; Moderate blight bomb|3|10; Moderate bravo’s brew|10|150;
    Moderate cheetah’s elixir|5|25; Moderate cognitive mutagen|3|12;
    Moderate cooling elixir|12|320||Moderate salamander elixir; Moderate drakeheart mutagen|3|12;
    Moderate dread ampoule|3|10; Moderate eagle-eye elixir|5|27; Moderate elixir of life|9|150;
    Moderate ghost charge|3|10; Moderate juggernaut mutagen|3|12; Moderate mistform elixir|6|56;
    Moderate quicksilver mutagen|3|12; Moderate sea touch elixir|12|300; Moderate serene mutagen|3|12;
    Moderate silvertongue mutagen|3|12; Moderate witchwarg elixir|12|320||Moderate winter wolf elixir;
    Silver salve|2|6||Silversheen; Slumber wine|12|325; Snake oil|1|2; Spider root|9|110;
    Spider venom|5|25||Hunting spider venom; Stone fist elixir|4|13; Tears of death|20|12000;
    True elixir of life|19|8000; Wolfsbane|10|155; Wyvern poison|8|80;
  `,
}

/** Common spells, by rank from 1. */
export const SPELLS = [
  `
    Air bubble; Alarm; Ant haul; Bane; Bless; Breathe fire; Charm; Cleanse cuisine; Command; Create water;
    Disguise magic; Dizzying colors; Enfeeble; Fear; Fleet step; Force barrage; Gentle landing; Goblin pox; Grease;
    Grim tendrils; Gust of wind; Harm; Heal; Hydraulic push; Ill omen; Illusory disguise; Illusory object;
    Infuse vitality; Item facade; Jump; Lock; Mending; Mindlink; Mystic armour; Pest form; Pet cache;
    Phantasmal minion; Phantom pain; Protection; Pummeling rubble; Runic body; Runic weapon; Sanctuary; Sleep; Soothe;
    Spider sting; Spirit link; Summon animal; Summon construct; Summon fey; Summon plant or fungus; Summon undead;
    Sure strike; Tailwind; Thunderstrike; Vanishing tracks; Ventriloquism;
  `,
  `
    Acid grip; Animal form; Animal messenger; Augury; Blazing bolt; Blood vendetta; Blur; Calm; Cleanse affliction;
    Clear mind; Create food; Darkness; Darkvision; Deafness; Dispel magic; Embed message; Enlarge; Entangling flora;
    Environmental endurance; Everlight; False vitality; Floating flame; Gecko grip; Ghostly carrier; Humanoid form;
    Illusory creature; Invisibility; Knock; Laughing fit; Marvelous mount; Mist; Noise blast; Oaken resilience;
    One with plants; Paranoia; Peaceful rest; Resist energy; Revealing light; See the unseen; Shape wood; Share life;
    Shatter; Shrink; Silence; Sound body; Speak with animals; Spiritual armament; Status; Stupefy; Summon elemental;
    Sure footing; Telekinetic maneuver; Translate; Water breathing; Water walk;
  `,
  `
    Aqueous orb; Bind undead; Blindness; Chilling darkness; Clairaudience; Cozy cabin; Crisis of faith; Dream message;
    Earthbind; Enthrall; Feet to fins; Fireball; Ghostly weapon; Haste; Heroism; Holy light; Hypercognition;
    Hypnotize; Insect form; Levitate; Lightning bolt; One with stone; Paralyze; Safe passage; Slow; Speak with plants;
    Vampiric feast; Wall of thorns; Wall of wind;
  `,
  `
    Aerial form; Clairvoyance; Confusion; Creation; Dinosaur form; Divine wrath; Fire shield; Flicker; Fly;
    Honeyed words; Hydraulic torrent; Mirage; Mountain resilience; Nightmare; Outcast’s curse; Planar tether;
    Shape stone; Suggestion; Telepathy; Translocate; Unfettered movement; Vapor form; Vision of death; Vital beacon;
    Wall of fire; Weapon storm;
  `,
  `
    Banishment; Breath of life; Control water; Divine immolation; Dreaming potential; Elemental form; Hallucination;
    Howling blizzard; Illusory scene; Impaling spike; Invoke spirits; Plant form; Scouting eye; Sending; Shadow blast;
    Speak with stones; Subconscious suggestion; Summon celestial; Summon dragon; Summon entity; Summon fiend;
    Summon giant; Summon monitor; Synaptic pulse; Toxic cloud; Wall of ice; Wall of stone; Wave of despair;
  `,
  `
    Blessed boundary; Chain lightning; Cursed metamorphosis; Disintegrate; Dragon form; Field of life; Mislead;
    Never mind; Petrify; Phantasmal calamity; Repulsion; Spellwrack; Spirit blast; Tangling creepers; Tree of seasons;
    Truesight; Vampiric exsanguination; Vibrant pattern; Wall of force; Zealous conviction;
  `,
  `
    Contingency; Divine decree; Duplicate foe; Eclipse burst; Energy aegis; Execute; Fiery body; Mask of terror;
    Project image; Regenerate; Retrocognition; Sunburst; True target; Unfettered pack; Volcanic eruption; Warp mind;
  `,
  `
    Arctic rift; Canticle of everlasting grief; Desiccate; Disappearance; Divine inspiration; Earthquake; Migration;
    Moment of renewal; Monstrosity form; Punishing winds; Quandary; Uncontrollable dance; Unrelenting observation;
  `,
  `
    Falling stars; Foresight; Implosion; Massacre; Metamorphosis; Overwhelming presence; Phantasmagoria;
    Unfathomable song; Wails of the damned; Wrathful storm;
  `,
  `
    Avatar; Cataclysm; Fabricated truth; Freeze time; Indestructibility; Manifestation; Nature incarnate; Revival;
  `,
]

// The links that the benchmark measures.

const GLADIATOR =
  "monster=20651&class=2&level=60&items=2626,356,2414,119,857,857,888,888&enchant=4&dyes=str4,con-4&skills=1068-3,1040-3,1086-2,1077-3,1087-3,1252-2";
const KNIGHT = "class=knight&level=12&might=15&accuracy=15&speed=15&armor=8&die=8&bonus=1";
const ENCHANT = "l2/enchant?level=105&luc=50&rates=modern&item=weapon&from=0&to=12&scroll=blessed";
const GIANT = "class=knight&level=255&might=255&accuracy=255&hp=5000&die=255&bonus=255";
const BRUTE =
  "monster_level=255&monster_base_hp=2000&monster_attacks=32&monster_max_damage=255&monster_ability_or_missile_uses=30";
const RATES = `rates=custom&custom=${Array(50).fill(0.001)}&to=50&budget=1000000000&luc=30`;
const EFFECTS = `effects=${Array(15).fill("patk:per:999.999999")}`;
const SKILLS = `skills=${Array(16).fill("1068-3,1040-3,1086-2,1363-1,1062-2")}`;
const BUILD = `class=88&level=80&items=2626,356,2414,119,857,857,888,888&enchant=65535&${SKILLS}&${EFFECTS}`;
const DAGGER = "class=93&level=78&items=6590,6379,6380,6381,6382&shots=1&rotation=30-37,344-1,263-37";
/** Level 1, one of each class, with clubs. */
const PARTY = ["knight", "paladin", "archer", "robber", "cleric", "sorcerer"]
  .map(
    (kind, place) =>
      `c${place + 1}_class=${kind}&c${place + 1}_die=3&c${place + 1}_hp=${13 - place}&c${place + 1}_might=14`,
  )
  .join("&");

/** Level 5, in chain and with their classes' usual tactics. */
const VETERANS = ["knight", "paladin", "archer", "robber", "cleric", "sorcerer"]
  .map((kind, place) =>
    `class=${kind}&level=5&hp=${48 - 5 * place}&armor=5&die=8&bonus=1&missile_die=6&might=16&intellect=16&personality=16&tactic=auto`
      .split("&")
      .map((input) => `c${place + 1}_${input}`)
      .join("&"),
  )
  .join("&");
const GIANTS = [1, 2, 3, 4, 5, 6].map((place) => `c${place}_level=255&c${place}_hp=5000&c${place}_armor=255`).join("&");

export const RIVALS = [
  { name: "duel", link: `mm1/duel?rules=dos&${KNIGHT}&hp=70&monster=99`, result: "win", ratio: 5000 },
  { name: "enchant", link: `${ENCHANT}&budget=400`, result: "within_budget", ratio: 400 },
  { name: "spell", link: "mm1/spell?rules=dos&class=sorcerer&level=25&spell=63&monster=99", result: "kill", ratio: 20 },
];

/** @type {[link: string, input: string, firstValue: number][]} */
export const KEYSTROKES = [
  ["l2/luck", "luc", 45],
  ["l2/blow", "luc", 45],
  ["l2/enchant", "luc", 45],
  ["l2/enchant?to=8&scroll=cheapest&price_item=5kk&price_normal=300k&price_blessed=2kk&price_ready=40kk", "luc", 45],
  ["l2/bag?copies=5,5&to=7&have_normal=8&have_blessed=2", "luc", 45],
  ["l2/compound", "have", 500],
  ["l2/drop", "kills", 500],
  ["l2/craft", "attempts", 40],
  ["l2/streak", "attempts", 50],
  [`l2/sheet?${GLADIATOR}`, "level", 55],
  [`l2/fight?source=sheet&shots=1&${GLADIATOR}`, "level", 55],
  [`l2/skill?${GLADIATOR}`, "level", 55],
  [
    "l2/fight?class=94&level=78&items=6608,6383,6384,6385,6386&spiritshots=blessed&monster=21321&rotation=1230-28",
    "level",
    70,
  ],
  ["l2/item?item=1864", "count", 50],
  [`l2/item?${DAGGER}&item=79&prices=4042:20000`, "prices/4042", 20000],
  ["mm1/character", "level", 3],
  ["mm1/attack", "level", 3],
  [`mm1/duel?${KNIGHT}&hp=70&monster=99`, "level", 8],
  ["mm1/spell", "level", 5],
  ["mm1/defence", "level", 3],
  ["mm1/locks", "level", 3],
  ["mm1/roll", "min_luck", 8],
  ["mm1/monster", "monster_ac", 3],
  ["l2/monster?formulas=l2j", "hit_base", 80],
  [`l2/luck?luc=50&pinned=${encodeURIComponent("luc=40")}`, "luc", 45],
];

/** @type {[name: string, link: string][]} */
export const WORST = [
  [
    "Luck, 30 by 30",
    `l2/luck?levels=${[...Array(30).keys()].map((step) => 70 + step)}&lucs=${[...Array(30).keys()].map((step) => step * 6)}`,
  ],
  ["Killing blow, 200 blows, a million runs", "l2/blow?blows=200&immortal=1&play=many&runs=1000000"],
  ["Enchant, 50 steps at 0.001%", `l2/enchant?${RATES}`],
  [
    "Cheapest plan, the same",
    `l2/enchant?${RATES}&scroll=cheapest&price_item=1e15&price_blessed=0.001&price_giant=7&price_stone=1&stone=0.001`,
  ],
  [
    "Bag, 100 copies and 100,000 of everything",
    `l2/bag?copies=${Array(20).fill("0,3,4,5,6")}&to=16&stone=5&${["normal", "blessed", "ancient", "giant", "drop_one", "stones"].map((kind) => `have_${kind}=100000`).join("&")}`,
  ],
  ["Compounding, a million owned", "l2/compound?rates=essence_jewel&to=8&have=1000000&lose_both=1"],
  ["Drops, a billion kills", "l2/drop?chance=50&kills=1000000000&wanted=100000"],
  ["Craft, 100,000 items", "l2/craft?luc=none&rate=0.0001&attempts=100000&wanted=100000"],
  ["Streak, 100,000 attempts", "l2/streak?attempts=100000&successes=50000"],
  ["Sheet, 80 skills, pinned", `l2/sheet?${BUILD}&monster=29020&pin=${encodeURIComponent(BUILD)}`],
  [
    "Fight, 10⁹ HP each",
    "l2/fight?hp=1000000000&target_hp=1000000000&patk=10000000&spread=100&target_spread=100&shield_rate=50&shield_def=7&luc=70&spell=1239-28&target_spell_power=1",
  ],
  ["Fight, the largest exact", "l2/fight?patk=1500&spread=100&target_hp=60000&hp=30000&luc=70"],
  ["Skill, 80 skills on either side", `l2/skill?${BUILD}&enemy=${encodeURIComponent(BUILD)}`],
  ["PvP, Backstab and lethals", `l2/fight?${DAGGER}&side=behind&enemy=${encodeURIComponent(DAGGER)}`],
  ["Item, 378 sources", `l2/item?${DAGGER}&item=1873&count=100000&spoil=1`],
  ["Levels 1 to 80", `l2/level?${DAGGER}&level=1&to=80`],
  ["Farm, every level", `l2/farm?${DAGGER}&levels_below=80&levels_above=90`],
  [
    "Best dyes, spells and strikes",
    "l2/sheet?class=91&level=80&items=6364&monster=21321&rotation=70-53,3-9&dye_goal=kill",
  ],
  ["Character, level 255", `mm1/character?${GIANT}`],
  ["Attack, 32 attacks each", `mm1/attack?${GIANT}&${BRUTE}&monster=156&monster_speed=0&curses=255`],
  ["Duel, huge dice", `mm1/duel?${GIANT}&${BRUTE}&monster=15`],
  [
    "Duel, most states",
    `mm1/duel?${KNIGHT}&hp=5000&monster=176&monster_base_hp=2000&monster_ability_or_missile_uses=30&monster_touch_id=7`,
  ],
  [
    "Duel, longest",
    "mm1/duel?hp=5000&armor=255&monster=77&bonus=1&monster_base_hp=2000&monster_max_damage=1&monster_attacks=1",
  ],
  ["Duel, widest round", "mm1/duel?level=50&die=255&bonus=1&hp=5000&monster=151&monster_base_hp=2000"],
  ["Duel, widest round and most uses", `mm1/duel?level=50&die=255&bonus=1&hp=5000&monster=151&${BRUTE}`],
  ["Party, stalemates", "mm1/party?c1_level=20&c1_hp=200&c1_armor=30&monsters=50x6"],
  ["Spell, level 255", `mm1/spell?class=sorcerer&level=255&spell=63&${BRUTE}&monster=181`],
  ["Defence, level 255", `mm1/defence?${BRUTE}&monster=81`],
  ["Locks, lock 20, 255 drinks", "mm1/locks?lock=20&container=10&drink=255&endurance=255"],
  ["Bestiary, 5,000 HP", `mm1/bestiary?${KNIGHT}&hp=5000`],
  ["Explore, six of level 255", `mm1/explore?size=6&${GIANTS}&map=ALAMAR`],
  ["Where next, the same", `mm1/maps?size=6&${GIANTS}`],
  ["A table of 30 by 30 duels", `mm1/duel?${KNIGHT}&monster=99&table=win&rows=level:1..30&columns=hp:10..300/10`],
  ["Party, a million fights", `mm1/party?size=6&${PARTY}&monsters=151x15&fights=1000000`],
];

/** @typedef {{ name: string, files: () => Record<string, Buffer | string>, answer: string, target?: number }} Files */

/**
 * A table file that fills the limit with one line, over and over.
 * @type {(kind: string, line: string, encoding?: BufferEncoding) => Files}
 */
const filled = (kind, line, encoding = "utf8") => ({
  name: `20 MB ${kind}`,
  files: () => ({ "pc_parameter.txt": Buffer.alloc(20 * 2 ** 20, line, encoding) }),
  answer: "The file was not read",
});

/** @type {<T>(count: number, make: (place: number) => T) => T[]} */
const many = (count, make) => Array.from({ length: count }, (_, place) => make(place));

/** @param {number} id */
const monster = (id) =>
  `<npc id="${id}" level="60" name="Monster ${id}"><acquire exp="9000" sp="700"/>\n` +
  '<skill id="4416" level="1"/>\n'.repeat(140) +
  `<dropLists><drop>${many(20, (item) => `<item id="${1864 + item}" min="1" max="3" chance="${id % 50}.5"/>`).join("\n")}</drop></dropLists></npc>\n`;

/** @type {Files[]} */
export const FILES = [
  filled("of UTF-16", "\ufeff\tlvl_85 = 1.74 // уровень\r\n", "utf16le"),
  filled("of XML", '<current enchant="0-2" chance="100" />\n'),
  filled("of settings", "EnchantChanceWeaponCrystal = 85\n"),
  filled("of words", "table title\n"),
  filled("in one line", "ё"),
  {
    name: "A folder of 500 files and 40 MB",
    files: () => ({
      ...Object.fromEntries(
        many(499, (file) => [
          `mod${file}.properties`,
          // Real files are mostly comments.
          many(
            520,
            (key) => `${"# What this setting is for, and its default\n".repeat(3)}AllowFeature${key} = True\n`,
          ).join(""),
        ]),
      ),
      "rates.properties": "RateXp = 7\nRateSp = 7\n",
    }),
    answer: "rates.properties",
    target: 3,
  },
  {
    name: "A datapack of 25 MB",
    files: () =>
      Object.fromEntries(
        many(50, (file) => [
          `${20001 + 100 * file}-${20100 + 100 * file}.xml`,
          `<list>${many(100, (place) => monster(20001 + 100 * file + place)).join("")}</list>`,
        ]),
      ),
    answer: "Read: 5,000 monsters",
    target: 10,
  },
];

/** @type {[name: string, link: string, targetMs: number, firstFigureMs?: number][]} */
export const JOBS = [
  [
    "Bestiary, level 12 knight",
    "mm1/bestiary?class=knight&level=12&might=19&accuracy=19&speed=15&hp=110&armor=11&die=12&bonus=2",
    3000,
  ],
  [
    "Bag: three +5, 40 normal, 6 blessed, 2 stones",
    "l2/bag?copies=5,5,5&to=8&have_normal=40&have_blessed=6&have_stones=2&stone=10",
    200,
  ],
  ["Where next, six of level 5", `mm1/maps?size=6&${VETERANS}`, 8000, 2000],
  ["Explore, the same on one map", `mm1/explore?size=6&${VETERANS}&map=DRAGAD`, 3000],
  ["A table of 30 by 30 enchant means", `${ENCHANT}&table=scrolls&rows=to:1..30&columns=luc:30..88/2`, 1000],
  ["Best 24 of all buffs, for a close fight", `l2/buffs?shots=1&${GLADIATOR}&monster=21321&aim=fight`, 2000],
  ["Where to farm: all zones, a level 60 gladiator", `l2/farm?shots=1&${GLADIATOR}`, 1500],
  ["Where to farm: all zones, a level 78 dagger", `l2/farm?${DAGGER}`, 1500],
  ["Levels 20 to 76", `l2/level?shots=1&${GLADIATOR}&level=20&to=76&outfit=typical`, 6000],
  ["A fight with a monster that stuns", `l2/fight?source=sheet&shots=1&${GLADIATOR}&monster=20621`, 300],
  ["An S-grade weapon’s plan, with its hunts", `l2/item?${DAGGER}&item=6367&market=1`, 3500],
  [
    "Ten levels of compounding with a catalyst",
    "l2/compound?rates=custom&custom=50,45,40,35,30,30,30,30,30,30&to=11&catalyst=1",
    5000,
  ],
  ["Raid boss, 17.85 million HP", "l2/fight?target_hp=17850000&target_pdef=2000&patk=2500&shots=1", 200],
  ["Raid boss, 1.2 million HP", "l2/fight?target_hp=1200000&target_pdef=900&patk=2500&shots=1", 200],
  [
    "Six against six Goblins, 50,000 fights under each rule set",
    `mm1/party?size=6&${PARTY}&monsters=5x6&fights=50000`,
    5000,
  ],
];

/** @type {[name: string, linkWithoutSize: string, size: number][]} */
export const GROWTH = [
  ["Duel: HP", `mm1/duel?${KNIGHT}&monster=99&hp=`, 70],
  ["Duel with a dragon: HP", `mm1/duel?${KNIGHT}&monster=143&hp=`, 70],
  ["Enchant: budget", `${ENCHANT}&budget=`, 100_000_000],
  ["Craft: attempts", "l2/craft?wanted=1000&attempts=", 10_000],
  ["Fight: the target's HP", "l2/fight?target_hp=", 2000],
];

/**
 * Opened on the throttled phone. An item's first answer is its sources.
 * @type {[address: string, targetSeconds: number][]}
 */
export const FIRST_LINKS = [
  ["#/l2/luck", 2.4],
  ["ru/l2/luck/#/l2/luck?luc=60", 2.4],
  ["#/l2/enchant", 3.2],
  ["#/mm1/duel", Infinity],
  ["#/l2/sheet", 4],
  ["#/l2/item", 4],
];
/** Written pages, whose example is read before the app has loaded. */
export const EXAMPLES = ["ru/l2/enchant/", "en/l2/farm/", "ru/mm1/maps/"];

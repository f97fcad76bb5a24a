import type { Cause, StoryCase } from "./story-case.ts";

const junkNames =
  "apple broom candle doll easel feather goblet hat inkpot jug kettle ladle mirror napkin onion pillow quill rattle saucer thimble umbrella whistle".split(
    " ",
  );

/** Rooms in a row from west to east. `sideways` has further exits for some, and `extras` further keys for all. */
function street(
  ids: readonly string[],
  sideways: Readonly<Record<string, string>> = {},
  extras = "",
): string {
  return ids
    .map((id, at) => {
      const [west, east] = [ids[at - 1], ids[at + 1]];
      const exits = [
        west && `west: ${west}`,
        east && `east: ${east}`,
        sideways[id],
      ];
      return `\n- { id: ${id}, name: ${id}, ${extras} exits: { ${exits.filter(Boolean).join(", ")} } }`;
    })
    .join("");
}

/** Things that no rule cares about, but that can be carried, worn, eaten and filled. */
function junk(rooms: readonly string[], count = junkNames.length): string {
  const traits = [
    "edible: true",
    "",
    "",
    "container: true",
    "",
    "",
    "",
    "wearable: true",
    "text: Old.",
  ];
  return junkNames
    .slice(0, count)
    .map(
      (id, at) =>
        `\n- { id: ${id}, name: ${id}, location: ${rooms[at % rooms.length] ?? ""}, ${traits[at % traits.length] ?? ""} }`,
    )
    .join("");
}

function times(count: number, line: string): string {
  return Array.from({ length: count }, () => line).join(". ");
}

const village = [
  "hall",
  "lane",
  "green",
  "forge",
  "office",
  "market",
  "chapel",
  "quay",
];
const island = [
  "jetty",
  "dunes",
  "path",
  "hut",
  "rocks",
  "porch",
  "stairs",
  "gallery",
];
const toTheFerry = `take key. east. east. east. take oil. east. open desk. take ticket. east. east. east. give ticket to ferryman`;

function lighthouse(ferryNeeds: string): StoryCase["files"] {
  const ferry = `north: { to: jetty, when: [{ flag: paid }, ${ferryNeeds}], blocked: "Not yet." }`;
  return {
    rooms: street(village, { quay: ferry }) + street(island),
    items: `
- { id: key, name: key, location: hall }
- { id: desk, name: desk, location: office, fixed: true, container: true, locked: true, key: key }
- { id: ticket, name: ticket, location: desk }
- { id: oil, name: oil, location: forge }
- { id: crank, name: crank, location: quay }
- id: beacon
  name: beacon
  location: gallery
  fixed: true
  reactions: { verb: use, with: oil, do: [{ removeItem: oil }, { setFlag: filled }] }
- id: winch
  name: winch
  location: gallery
  fixed: true
  reactions: { verb: use, with: crank, when: { flag: filled }, do: { end: won } }${junk([...village, ...island])}`,
    npcs: `
id: ferryman
name: ferryman
location: quay
reactions: { verb: give, with: ticket, do: [{ removeItem: ticket }, { setFlag: paid }] }`,
    endings: "{ id: won, win: true }",
  };
}

const downstairs = [
  "hall",
  "lobby",
  "shop",
  "cafe",
  "court",
  "annex",
  "store",
  "dock",
  "shed",
  "lawn",
];
const upstairs = [
  "landing",
  "coins",
  "maps",
  "arms",
  "birds",
  "fossils",
  "silks",
  "clocks",
  "masks",
  "attic",
];
const relics = ["vase", "torc", "scroll", "helm"];

/** A limit on what can be carried makes all the junk count, and the solver can follow only a little of it. */
export function museum(dealerDoes: string, junkCount = 2): StoryCase["files"] {
  const shown = relics.map(
    (id) => `{ itemAt: { item: ${id}, place: cabinet } }`,
  );
  return {
    game: `reactions: { verb: take, when: { carrying: { atLeast: 3 } }, say: "Your hands are full." }`,
    rooms:
      street(downstairs, { hall: "up: landing" }) +
      street(upstairs, { landing: "down: hall" }),
    items: `
- { id: cabinet, name: cabinet, location: hall, fixed: true, container: true }
- { id: vase, name: vase, location: lobby }
- { id: torc, name: torc, location: cafe }
- { id: scroll, name: scroll, location: coins }
- { id: helm, name: helm, location: arms }${junk([...downstairs, ...upstairs], junkCount)}`,
    npcs: `{ id: dealer, name: dealer, location: shop, reactions: { verb: give, with: vase, ${dealerDoes} } }`,
    endings: `{ id: won, win: true, when: [${shown.join(", ")}] }`,
  };
}

const camp = [
  "hall",
  "track",
  "store",
  "tavern",
  "stable",
  "mill",
  "pond",
  "ridge",
  "camp",
  "pithead",
  "tip",
  "moor",
];
const tunnels = [
  "shaft",
  "adit",
  "drift",
  "stope",
  "sump",
  "crosscut",
  "winze",
  "level",
  "grotto",
  "gully",
  "crawl",
  "face",
];

function mine(alePrice: number): StoryCase["files"] {
  const costing = (price: number, gain: string): string =>
    `once: true, when: { counter: { id: pennies, atLeast: ${price} } }, do: [{ addCounter: { id: pennies, amount: -${price} } }, ${gain}]`;
  return {
    game: "counters: { pennies: { start: 5, min: 0 } }",
    rooms:
      street(camp, { tavern: "down: shaft" }) +
      street(tunnels, { shaft: "up: tavern" }, "dark: true,"),
    items: `
- { id: lantern, name: lantern, light: true }
- { id: ore, name: ore }
- { id: mattock, name: mattock, location: track }
- id: seam
  name: seam
  location: face
  fixed: true
  reactions: { verb: use, with: mattock, once: true, do: { giveItem: ore } }${junk([...camp, ...tunnels])}`,
    npcs: `
- id: grocer
  name: grocer
  location: store
  dialogue:
    text: What will it be?
    choices:
      - { text: "A lantern.", ${costing(4, "{ giveItem: lantern }")} }
      - { text: "Some ale.", ${costing(alePrice, "{ say: It is sour. }")} }
- id: foreman
  name: foreman
  location: hall
  dialogue: { text: Bring me ore., do: { offerQuest: assay } }`,
    quests: `
id: assay
title: Assay
handIn: foreman
objectives: { text: Find ore, completion: { hasItem: ore } }
onComplete: { end: won }`,
    endings: "{ id: won, win: true }",
  };
}

function soundAndFlawed(
  { title, files, solution }: Omit<StoryCase, "causes">,
  flawed: StoryCase["files"],
  cause: Cause,
): StoryCase[] {
  return [
    { title: `${title}, without a dead end`, files, solution, causes: [] },
    {
      title: `${title}, with a dead end`,
      files: flawed,
      solution,
      causes: [cause],
    },
  ];
}

/** Too large for the plain search: 16 to 24 rooms, most with more than 25 things. */
export const mediumStories: readonly StoryCase[] = [
  ...soundAndFlawed(
    {
      title: "two chapters with a one-way ferry between them",
      files: lighthouse("{ hasItem: oil }, { hasItem: crank }"),
      solution: `${toTheFerry}. take crank. north. ${times(7, "east")}. use oil on beacon. use crank on winch`,
    },
    lighthouse("{ hasItem: oil }"),
    {
      example: `${toTheFerry}. north`,
      fatal: /^(go )?north$/u,
      names: /crank/u,
    },
  ),
  ...soundAndFlawed(
    {
      title: "four relics to gather with room for three things",
      files: museum("say: He cannot afford it."),
      solution: `east. take vase. east. east. take torc. ${times(3, "west")}. put vase in cabinet. put torc in cabinet. up. east. take scroll. east. east. take helm. ${times(3, "west")}. down. put scroll in cabinet. put helm in cabinet`,
    },
    museum("do: { removeItem: vase }"),
    {
      example: "east. take vase. east. give vase to dealer",
      fatal: /vase/u,
      names: /vase/u,
    },
  ),
  ...soundAndFlawed(
    {
      title: "a dark mine with a shop and a quest",
      files: mine(1),
      solution: `talk to foreman. accept assay. east. take mattock. east. talk to grocer. 1. east. down. ${times(11, "east")}. use mattock on seam. ${times(11, "west")}. up. ${times(3, "west")}. hand in assay`,
    },
    mine(2),
    {
      example: "east. east. talk to grocer. 2",
      fatal: /^2$|ale/u,
      names: /pennies|lantern/u,
    },
  ),
];

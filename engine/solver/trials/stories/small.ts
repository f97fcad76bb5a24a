import type { StoryCase } from "./story-case.ts";

const won = "{ id: won, win: true }";
const wonWhen = (when: string): string =>
  `{ id: won, win: true, when: ${when} }`;

const hallAndYard = `
- { id: hall, name: Hall, exits: { north: yard } }
- { id: yard, name: Yard, exits: { south: hall } }`;

const slide = `
- { id: hall, name: Hall, exits: { east: study, down: cave } }
- { id: study, name: Study, exits: { west: hall } }
- { id: cave, name: Cave, exits: { north: { to: beach, door: gate } } }
- { id: beach, name: Beach, exits: { south: { to: cave, door: gate } } }`;
const keyAndGate = `
- { id: key, name: iron key, location: study }
- { id: gate, name: gate, locked: true, key: key }`;
const down = /^(go )?down$/u;

const bridge = `
- id: hall
  name: Hall
  exits: { north: { to: yard, when: { not: { hasItem: idol } }, blocked: "The bridge groans." } }
- { id: yard, name: Yard }`;

const cellar = `
- { id: hall, name: Hall, exits: { down: cellar, north: yard } }
- { id: cellar, name: Cellar, dark: true, exits: { up: hall } }
- { id: yard, name: Yard, exits: { south: hall } }`;
const ringInYard = wonWhen("[{ inRoom: yard }, { hasItem: ring }]");

const causeway = `
- { id: hall, name: Hall, exits: { north: shore } }
- id: shore
  name: Shore
  exits: { south: hall, north: { to: isle, when: { not: { flag: flooded } }, blocked: "Water." } }
- { id: isle, name: Isle }`;

const stall = (sweetPrice: number): Record<string, string> => ({
  game: "counters: { coins: { start: 3, min: 0 } }",
  items: `
- { id: ticket, name: ticket }
- id: machine
  name: machine
  location: hall
  fixed: true
  reactions:
    verb: push
    once: true
    when: { counter: { id: coins, atLeast: 2 } }
    do: [{ addCounter: { id: coins, amount: -2 } }, { giveItem: ticket }]
- id: sweets
  name: sweets
  location: hall
  fixed: true
  reactions:
    verb: buy
    once: true
    when: { counter: { id: coins, atLeast: ${sweetPrice} } }
    do: { addCounter: { id: coins, amount: -${sweetPrice} } }`,
  endings: wonWhen("{ hasItem: ticket }"),
});

const twoStages = (second: string): Record<string, string> => ({
  rooms: hallAndYard,
  items: `
- id: bell
  name: bell
  location: hall
  fixed: true
  reactions: { verb: ring, once: true, do: [{ setFlag: rung }, { emit: peal }] }`,
  quests: `
id: vigil
title: Vigil
autoStart: true
stages:
  - { objective: See the yard, completion: { inRoom: yard } }
  - objectives: { text: Ring the bell, ${second} }
onComplete: { end: won }`,
  endings: won,
});

/** Each is small enough for the plain search to confirm. */
export const smallStories: readonly StoryCase[] = [
  {
    title: "two recipes use up one rope, and one leads to the win",
    files: {
      items: `
- { id: rope, name: rope, location: hall }
- id: hook
  name: hook
  location: hall
  reactions: { verb: tie, with: rope, do: [{ removeItem: rope }, { replaceItem: { item: hook, with: grapnel } }] }
- id: stick
  name: stick
  location: hall
  reactions: { verb: tie, with: rope, do: [{ removeItem: rope }, { replaceItem: { item: stick, with: whip } }] }
- { id: grapnel, name: grapnel, reactions: { verb: throw, do: { end: won } } }
- { id: whip, name: whip }`,
      endings: won,
    },
    solution: "tie rope to hook. throw grapnel",
    causes: [
      { example: "tie rope to stick", fatal: /^tie .*stick/u, names: /rope/u },
    ],
  },
  {
    title: "a needed thing is put into a container that is later destroyed",
    files: {
      rooms: hallAndYard,
      items: `
- { id: ring, name: ring, location: hall }
- { id: crate, name: crate, location: hall, container: true, fixed: true }
- { id: lever, name: lever, location: yard, fixed: true, reactions: { verb: pull, do: [{ removeItem: crate }, { setFlag: crushed }] } }`,
      endings: wonWhen("[{ flag: crushed }, { hasItem: ring }]"),
    },
    solution: "take ring. north. pull lever",
    causes: [
      {
        example: "put ring in crate. north. pull lever",
        fatal: /lever/u,
        names: /ring/u,
      },
    ],
  },
  {
    title: "stage 2 of a quest is met before stage 1, and the log catches up",
    files: twoStages("completion: { flag: rung }"),
    solution: "ring bell. north",
    causes: [],
  },
  {
    title: "the only event that stage 2 counts can be sent during stage 1",
    files: twoStages("event: peal"),
    solution: "north. south. ring bell",
    causes: [{ example: "ring bell", fatal: /bell/u, names: /bell|vigil/iu }],
  },
  {
    title: "a key is left before a one-way door",
    files: {
      rooms: slide,
      items: keyAndGate,
      endings: wonWhen("{ inRoom: beach }"),
    },
    solution: "east. take key. west. down. north",
    causes: [{ example: "down", fatal: down, names: /iron key/u }],
  },
  {
    title: "two things can be left before a one-way door",
    files: {
      rooms: slide,
      items: `${keyAndGate}\n- { id: oar, name: oar, location: hall }`,
      endings: wonWhen("[{ inRoom: beach }, { hasItem: oar }]"),
    },
    solution: "take oar. east. take key. west. down. north",
    causes: [
      { example: "take oar. down", fatal: down, names: /iron key/u },
      { example: "east. take key. west. down", fatal: down, names: /\boar\b/u },
    ],
  },
  {
    title: "a cursed thing cannot be put down again",
    files: {
      rooms: bridge,
      items: `{ id: idol, name: idol, location: hall, reactions: { verb: drop, say: "It clings." } }`,
      endings: wonWhen("{ inRoom: yard }"),
    },
    solution: "north",
    causes: [{ example: "take idol", fatal: /idol/u, names: /idol/u }],
  },
  {
    title: "a heavy thing must be put down first",
    files: {
      rooms: bridge,
      items: "{ id: idol, name: idol, location: player }",
      endings: wonWhen("{ inRoom: yard }"),
    },
    solution: "drop idol. north",
    causes: [],
  },
  {
    title: "what is dropped in the dark is lost",
    files: {
      rooms: cellar,
      items: "{ id: ring, name: ring, location: hall }",
      endings: ringInYard,
    },
    solution: "take ring. north",
    causes: [
      {
        example: "take ring. down. drop ring",
        fatal: /^drop .*ring/u,
        names: /ring/u,
      },
    ],
  },
  {
    title: "what is dropped in the dark is found again with a lamp",
    files: {
      rooms: cellar,
      items: `
- { id: ring, name: ring, location: hall }
- { id: lamp, name: lamp, location: yard, light: true }`,
      endings: ringInYard,
    },
    solution: "take ring. north",
    causes: [],
  },
  {
    title: "a deadline closes the only way",
    files: {
      rooms: causeway,
      triggers:
        "{ id: tide, when: { visited: shore }, delay: 3, do: { setFlag: flooded } }",
      endings: wonWhen("{ inRoom: isle }"),
    },
    solution: "north. north",
    causes: [
      {
        example: "north. wait. wait. wait",
        fatal: /./u,
        names: /tide|flooded/u,
      },
    ],
  },
  {
    title: "a timer closes the way, and another opens it again",
    files: {
      rooms: causeway,
      triggers: `
- { id: tide, when: { visited: hall }, delay: 1, do: { setFlag: flooded } }
- { id: ebb, when: { flag: flooded }, delay: 4, do: { clearFlag: flooded } }`,
      endings: wonWhen("{ inRoom: isle }"),
    },
    solution: "north. wait. wait. wait. wait. north",
    causes: [],
  },
  {
    title: "a timer only rings a bell",
    files: {
      rooms: hallAndYard,
      triggers: `{ id: noon, when: { visited: hall }, delay: 30, say: "Noon strikes." }`,
      endings: wonWhen("{ inRoom: yard }"),
    },
    solution: "north",
    causes: [],
  },
  {
    title: "coins can be spent on the wrong thing",
    files: stall(2),
    solution: "push machine",
    causes: [{ example: "buy sweets", fatal: /sweets/u, names: /coins/u }],
  },
  {
    title: "there are coins enough for both",
    files: stall(1),
    solution: "buy sweets. push machine",
    causes: [],
  },
  {
    title: "a quest and an ending need a key that is locked in its own chest",
    files: {
      rooms: hallAndYard,
      items: `
- { id: chest, name: chest, location: hall, fixed: true, container: true, locked: true, key: key }
- { id: key, name: key, location: chest }`,
      quests: `
- { id: hoard, title: Hoard, offered: true, objectives: { text: Open it, completion: { itemIs: { item: chest, state: open } } } }
- { id: stroll, title: Stroll, offered: true, objectives: { text: Go out, completion: { inRoom: yard } } }`,
      endings: `
- ${wonWhen("{ questIs: { quest: stroll, state: done } }")}
- { id: rich, win: true, when: { hasItem: key } }`,
    },
    solution: "accept stroll. north",
    causes: [],
    outOfReach: ["hoard", "rich"],
  },
  {
    title: "a walker has to be waited for",
    files: {
      rooms: `${hallAndYard}\n- { id: lodge, name: Lodge }`,
      items: "{ id: letter, name: letter, location: hall }",
      npcs: `
id: porter
name: porter
route: [lodge, lodge, lodge, yard]
reactions: { verb: give, with: letter, do: { end: won } }`,
      endings: won,
    },
    solution: "take letter. north. wait. give letter to porter",
    causes: [],
  },
];

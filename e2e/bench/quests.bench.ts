import { Game } from "../../engine/game/game.ts";
import { silentIO } from "../../engine/game/silent-io.ts";
import { packOf } from "../../engine/game/test-game.ts";

import type { Pack } from "../../engine/pack/schema.ts";
import type { Benchmark } from "./measurement.ts";
import { quantile } from "./timing.ts";

const questCount = 1000;
const lines = [
  "take lamp",
  "north",
  "look",
  "drop lamp",
  "examine lamp",
  "take lamp",
  "south",
  "inventory",
  "drop lamp",
  "wait",
];
const turns = 2000;
const rounds = 41;

/** Every kind of thing that a quest can wait for, none of which the commands above touch. */
function objective(index: number): object {
  const kinds = [
    { completion: { flag: `flag${index}` } },
    { completion: { inRoom: `far${index}` } },
    { completion: { hasItem: `gem${index}` } },
    { completion: { present: `gem${index}` } },
    { completion: { visited: `far${index}` } },
    { completion: { counter: { id: `count${index}`, atLeast: 3 } } },
    { event: `take:gem${index}`, count: 2 },
  ];
  return { text: `Errand ${index}`, ...kinds[index % kinds.length] };
}

function world(quests: number): Pack {
  const many = <Entry>(
    length: number,
    make: (index: number) => Entry,
  ): Entry[] => Array.from({ length }, (_, index) => make(index));
  return packOf({
    rooms: JSON.stringify([
      {
        id: "hall",
        name: "Hall",
        description: "A hall.",
        exits: { north: "yard" },
      },
      {
        id: "yard",
        name: "Yard",
        description: "A yard.",
        exits: { south: "hall" },
      },
      ...many(questCount, (index) => ({
        id: `far${index}`,
        name: `Far ${index}`,
      })),
    ]),
    items: JSON.stringify([
      { id: "lamp", name: "lamp", location: "hall" },
      ...many(questCount, (index) => ({
        id: `gem${index}`,
        name: "gem",
        location: `far${index}`,
      })),
    ]),
    quests: JSON.stringify(
      many(quests, (index) => ({
        id: `quest${index}`,
        title: `Quest ${index}`,
        autoStart: true,
        failWhen: { flag: `doom${index}` },
        objectives: objective(index),
      })),
    ),
  });
}

function microsecondsPerTurn(game: Game): number {
  const start = performance.now();
  for (let turn = 0; turn < turns; turn++) {
    game.submit({ type: "line", text: lines[turn % lines.length] ?? "" });
  }
  return ((performance.now() - start) * 1000) / turns;
}

/** Whole turns with their views, in alternating rounds so that both games meet the same machine. */
const benchmark: Benchmark = () => {
  const start = (quests: number): Game =>
    Game.start(
      { pack: world(quests), io: silentIO },
      { playerName: "Ada", seed: 1, tutorial: false },
    );
  const [busy, idle] = [start(questCount), start(0)];
  const times = Array.from(
    { length: rounds },
    () => [microsecondsPerTurn(busy), microsecondsPerTurn(idle)] as const,
  );
  return Promise.resolve([
    {
      name: "quests",
      case: "a turn with 1,000 active quests that it does not concern",
      unit: "µs",
      ours: quantile(
        times.map(([ours]) => ours),
        0.5,
      ),
      peer: quantile(
        times.map(([, none]) => none),
        0.5,
      ),
      peerName: "the same turn with no quests",
    },
  ]);
};

export default benchmark;

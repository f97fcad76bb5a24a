import { join } from "node:path";
import type { Files } from "../../engine/node/test-files.ts";

const content = join(import.meta.dirname, "../../content");

export const manor = join(content, "manor");
export const starter = join(content, "starter");
export const valley = join(content, "valley");

/** A small game with some of everything that the window draws. */
export const inn = join(import.meta.dirname, "inn");

/** One room, with these files added or in place of its own. */
export function cell(files: Files = {}, game: object = {}): Files {
  return {
    "game.yaml": {
      format: 1,
      id: "cell",
      title: "The Cell",
      start: "cell",
      ...game,
    },
    "rooms.yaml": [{ id: "cell", name: "Cell", description: "Four walls." }],
    ...files,
  };
}

/** Two hundred quests on offer, "Errand 1" to "Errand 200". */
export const errands = cell({
  "quests.yaml": Array.from({ length: 200 }, (_, index) => ({
    id: `errand_${index + 1}`,
    title: `Errand ${index + 1}`,
    offered: true,
    objectives: [
      {
        text: `Pace the cell, round ${index + 1}`,
        event: "enter:cell",
        count: 3,
      },
    ],
  })),
});

/** A syntax error, a misspelt key and an exit to nowhere, each in a rooms.yaml. */
export const brokenRooms = {
  syntax: '- id: cell\n  name: "Cell"\n  exits: { north: cell\n',
  key: '- id: cell\n  name: "Cell"\n  descripton: "Four walls."\n',
  exit: '- id: cell\n  name: "Cell"\n  exits:\n    north: nowhere\n',
};

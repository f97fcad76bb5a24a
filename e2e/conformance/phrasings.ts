import { readFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { packOf, TestGame } from "../../engine/game/test-game.ts";
import { spanText } from "../../engine/rules/styled-text.ts";
import { kitchen } from "../../engine/story/parser/test-kitchen.ts";
import type { Check } from "./check.ts";

/** What the rows of the file mean, in order: how many rows, and the plainest commands for them. */
const meanings: readonly (readonly [rows: number, plain: string])[] = [
  [2, "take lamp"],
  [1, "take apple"],
  [4, "take lamp"],
  [3, "examine lamp"],
  [1, "search box"],
  [1, "look"],
  [1, "examine lamp"],
  [1, "look"],
  [1, "inventory"],
  [1, "north"],
  [1, "wait"],
  [4, "north"],
  [1, "north | south | north"],
  [1, "north | south"],
  [1, "examine lamp | take lamp"],
  [1, "examine mary | examine mary"],
  [1, "take lamp | take key | drop lamp | drop key"],
  [1, "take red ball | take blue ball | drop red ball | drop blue ball"],
  [
    2,
    "take lamp | take key | take apple | take red ball | take blue ball | take hat",
  ],
  [1, "take key | take apple | take red ball | take blue ball | take hat"],
  [1, "take apple | take red ball | take blue ball | take hat"],
  [1, "take lamp | take key"],
  [2, "take lamp | take key | take apple"],
  [1, "take red ball | take blue ball"],
  [1, "examine lamp | examine key"],
  [1, "take lamp | north"],
  [1, "take lamp | north | drop lamp"],
  [4, "take lamp | north"],
  [2, "take red ball"],
  [1, "take lamp | take key | drop lamp"],
  // The typo is corrected at once, so `oops` takes the lamp a second time.
  [1, "take lamp | take lamp"],
  [2, "examine lamp | examine lamp"],
  [2, "take lamp | undo"],
  [2, "take lamp"],
  [1, "north"],
  [1, "take lamp"],
  [1, "take key | unlock chest with key"],
  [1, "take key | open chest"],
  [1, "take key | unlock chest with key"],
  [2, "switch on lamp"],
  [1, "take apple | put apple in box"],
  [1, "take apple | put apple on table"],
  [1, "take apple | give apple to mary"],
  [1, "ask mary about key"],
  [1, "talk to mary"],
  [2, "mary, north"],
  [4, "take lamp"],
  [1, "examine lamp"],
  [2, "take lamp"],
  [2, "take hat"],
  [2, "take lamp"],
  [1, "look"],
  [1, "examine lamp"],
  [1, "help"],
  [1, "exits"],
];

const pack = packOf(kitchen);

function play(lines: string): {
  understood: boolean;
  state: unknown;
  lastWords: string;
} {
  const game = new TestGame(pack);
  game.type(...lines.split(" | "));
  const lastWords = spanText(game.printed.at(-1)?.spans ?? []);
  return {
    understood: game.reply.understood,
    state: game.game.snapshot().state,
    lastWords,
  };
}

/** Each phrasing must leave the same state, and end on the same words, as the plain commands that it means. */
export const phrasings: Check = {
  name: "Phrasings do what the player meant",
  data: "phrasings.tsv",
  async run(path) {
    const rows = (await readFile(path, "utf8"))
      .trimEnd()
      .split(/\r?\n/u)
      .slice(1);
    const inputs = rows.map((row) => row.split("\t")[0] ?? "");
    const plain = meanings.flatMap(([count, commands]) =>
      Array<string>(count).fill(commands),
    );
    if (plain.length !== inputs.length) {
      return {
        passed: false,
        findings: [
          `Expected ${plain.length} rows, and found ${inputs.length}.`,
        ],
      };
    }
    const missed = inputs.filter((input, row) => {
      const [typed, meant] = [play(input), play(plain[row] ?? "")];
      return (
        !typed.understood ||
        !isDeepStrictEqual(typed.state, meant.state) ||
        !typed.lastWords.endsWith(meant.lastWords)
      );
    });
    return {
      passed: missed.length === 0,
      findings: [
        `${inputs.length - missed.length} of ${inputs.length}`,
        ...missed.map((input) => `missed: ${input}`),
      ],
    };
  },
};

import { join } from "node:path";
import { expect, test } from "vitest";
import { readPack } from "../engine/node/read-pack.ts";
import { duel, playOut } from "../engine/game/test-duel.ts";

const { pack } = await readPack(join(import.meta.dirname, "valley"));

// A sample of `npm run bench -- ai`.
test("hard researches, and beats easy", () => {
  const match = duel(pack, 1, ["easy", "hard"]);
  expect(playOut(match, 60)).toBe(1);
  const { knowledge, kinds } = match.settlement;
  expect(knowledge.has(1, kinds.technologies.positionOf("forging"))).toBe(true);
});

test("easy beats a seat that does nothing", () => {
  expect(playOut(duel(pack, 1, ["easy", "none"]), 60)).toBe(0);
});

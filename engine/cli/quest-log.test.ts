import { expect, test, vi } from "vitest";
import { questLog } from "./quest-log.ts";
import { Typesetter } from "./typesetter.ts";

const goal = (text, count, target, optional = false) => ({
  text,
  count,
  target,
  optional,
});

const quests = [
  { id: "Old News", state: "done", moves: [] },
  { id: "Thin Ice", state: "failed", moves: ["retry"] },
  { id: "Rumours", state: "open", moves: ["accept"], description: "Ask." },
  { id: "Errand", state: "active", moves: ["track", "abandon"] },
  {
    id: "Firewood",
    state: "ready",
    moves: ["handIn", "abandon"],
    objectives: [goal("Gather wood", 5, 5), goal("Find moss", 0, 1, true)],
    note: "Hand it in to the keeper.",
  },
  {
    id: "Wake the House",
    state: "active",
    moves: ["track"],
    stage: 2,
    stages: 3,
    objectives: [goal("Find fuses", 1, 2)],
  },
].map((quest, order) => ({
  title: quest.id,
  order,
  stage: 1,
  stages: 1,
  objectives: [],
  description: null,
  note: null,
  ...quest,
}));

const view = { quests, tracked: "Wake the House", accepted: 2, limit: 5 };

test("every state is told apart without colour, the tracked quest first", () => {
  expect(questLog(view, new Typesetter(null))).toMatchInlineSnapshot(`
    "Quests (2 of 5 accepted)
      ▸ Wake the House (active, tracked, stage 2 of 3)
        [ ] Find fuses (1/2)
      ! Firewood (ready to hand in)
        [x] Gather wood (5/5)
        [ ] Find moss (optional)
        Hand it in to the keeper.
        Type “hand in Firewood” or “abandon Firewood”.
      • Errand (active)
        Type “track Errand” or “abandon Errand”.
      ? Rumours (offered)
        Ask.
        Type “accept Rumours”.
      ✗ Thin Ice (failed)
        Type “retry Thin Ice”.
      ✓ Old News"
  `);
});

test("on a terminal, titles are bold and finished quests dim", () => {
  vi.stubEnv("NO_COLOR", "");
  const typesetter = new Typesetter({ hasColors: () => true });
  const log = questLog(view, typesetter);
  expect(log).toContain("\x1b[1mFirewood\x1b[22m");
  expect(log).toContain("\x1b[2m  ✓ Old News\x1b[22m");
});

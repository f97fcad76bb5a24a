import { expect, test } from "vitest";
import { packOf } from "../../game/test-game.ts";
import { solve } from "../solve.ts";

test("a walk is a puzzle only if it is the deed, and then says where it leads", () => {
  const { puzzles } = solve(
    packOf({
      rooms: `- { id: hall, name: Hall, exits: { north: yard } }
- { id: yard, name: Yard, exits: { east: { to: road, when: { flag: rung } } } }
- { id: road, name: Road }`,
      items: `- { id: lever, name: lever, location: hall, fixed: true, reactions: { verb: pull, do: { setFlag: wound } } }
- { id: bell, name: bell, fixed: true, reactions: { verb: push, do: { setFlag: rung } } }`,
      triggers:
        "{ id: lower, when: [{ flag: wound }, { inRoom: yard }], do: { moveItem: { item: bell, to: yard } } }",
      endings: "{ id: free, win: true, when: { inRoom: road } }",
    }),
  );
  expect(puzzles).toEqual([
    { command: "pull lever", room: "Hall", needs: [] },
    { command: "push bell", room: "Yard", needs: [0] },
    { command: "east to Road", room: "Yard", needs: [1], ending: "free" },
  ]);
});

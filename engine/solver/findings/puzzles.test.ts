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

test("a delay that runs out on a walk makes no puzzle, and bars no room", () => {
  const { puzzles } = solve(
    packOf({
      rooms: `- { id: hall, name: Hall, exits: { north: yard } }
- { id: yard, name: Yard }`,
      items: `- { id: tap, name: tap, location: hall, fixed: true, reactions: { verb: turn, do: { setFlag: running } } }
- { id: soap, name: soap, location: yard }
- { id: tub, name: tub, location: yard, fixed: true, reactions: { verb: use, when: [{ flag: full }, { hasItem: soap }], do: { end: clean } } }`,
      triggers:
        "{ id: fill, when: { flag: running }, delay: 1, do: { setFlag: full } }",
      endings: "{ id: clean, win: true }",
    }),
  );
  expect(puzzles).toMatchObject([
    { command: "turn tap", needs: [] },
    { command: "take soap", needs: [] },
    { command: "use tub", needs: expect.arrayContaining([0, 1]) },
  ]);
});

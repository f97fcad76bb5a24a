import fc from "fast-check";
import { expect, test } from "vitest";
import { loadPack } from "./load.ts";
import { Readings } from "./readings.ts";

const game = "id: g\ntitle: G\nstart: hall";
/** Lines that depend on each other across files, and some that are wrong. */
const lines = {
  rooms: [
    "- { id: hall, name: Hall, exits: { n: yard } }",
    "- { id: yard, name: Yard, dark: { chance: 50 } }",
    "- { id: attic, name: Attic, dark: { flag: night } }",
    "- { name: Nameless }",
    '- { id: hall, name: "Open',
  ],
  triggers: [
    "- { when: { chance: 10 }, do: { setFlag: night } }",
    "- { when: { chance: 20 }, do: { addCounter: bells } }",
    "- { id: yard, when: { chance: 30 }, do: { movePlayer: attic } }",
    "- { when: { counter: bells }, say: [One, Two] }",
    "- { zzz: { setFlag: night } }",
  ],
};
const edit = fc.record({
  section: fc.constantFrom("rooms", "triggers", "triggers"),
  name: fc.constantFrom("1", "2", "10"),
  // No lines at all removes the file.
  picks: fc.array(fc.constantFrom(0, 0, 1, 1, 2, 2, 3, 4), { maxLength: 2 }),
});

test("after any edits, a reload gives what a cold load gives", () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.array(edit, { minLength: 8 }), (edits) => {
      const readings = new Readings();
      const texts = new Map([
        ["game.yaml", game],
        ["rooms/1.yaml", lines.rooms.slice(0, 3).join("\n")],
      ]);
      for (const { section, name, picks } of edits) {
        const path = `${section}/${name}.yaml`;
        texts.set(path, picks.map((pick) => lines[section][pick]).join("\n"));
        const files = [...texts]
          .filter(([, text]) => text !== "")
          .map(([path, text]) => ({
            path,
            bytes: new TextEncoder().encode(text),
          }));
        const cold = loadPack({ files, assets: [] });
        expect(JSON.stringify(loadPack({ files, assets: [] }, readings))).toBe(
          JSON.stringify(cold),
        );
        outcomes.add(cold.pack === null);
      }
    }),
    { seed: 6, numRuns: 60 },
  );
  expect(outcomes.size).toBe(2);
});

test("only the edited file is read again", () => {
  const readings = new Readings();
  const load = (name) =>
    loadPack(
      {
        files: [
          ["game.yaml", game],
          ["rooms/a.yaml", lines.rooms[0]],
          ["rooms/b.yaml", `{ id: yard, name: ${name} }`],
        ].map(([path, text]) => ({
          path,
          bytes: new TextEncoder().encode(text),
        })),
        assets: [],
      },
      readings,
    ).pack.rooms;
  const [before, after] = [load("Yard"), load("Mews")];
  expect(after[0]).toBe(before[0]);
  expect(after[1].name).toBe("Mews");
});

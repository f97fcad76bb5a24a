import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testBundle } from "../node/test-bundle.ts";
import { testFolder } from "../node/test-folder.ts";

const bundle = testBundle({
  questhold: "engine/cli/main.ts",
  "pack-worker": "engine/node/pack-worker.ts",
});

const story = {
  "game.yaml": "id: g\ntitle: G\nstart: hall\n",
  "rooms.yaml": "- { id: hall, name: Hall }\n",
};
const doubling = (line) =>
  Array.from({ length: 40 }, (_, level) => line(level + 1, level)).join("\n");
const scenario = (map, seats = "{}") => ({
  "settlement/terrain.yaml": '{ id: grass, name: G, colour: "#00aa00" }',
  "settlement/scenarios.yaml": `{ id: s, title: S, map: ${map}, seats: [${seats}] }`,
});
const small = "{ generate: { width: 16, height: 16, ground: grass } }";

/** The heap is far too small to hold what any of these would come to. */
function run(args, input) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--max-old-space-size=128", bundle("questhold"), ...args],
    { input, encoding: "utf8" },
  );
  return { status, said: stdout + stderr };
}

test.each([
  ["16 MB", { "items.yaml": "" }, ["items.yaml", 17 * 2 ** 20]],
  ["1024 MB", { "film.png": "" }, ["film.png", 2 ** 30 + 1]],
  ["64 levels", { "triggers.yaml": `when: ${"[".repeat(4_000_000)}` }],
  ["64 levels", { "triggers.yaml": "- ".repeat(4_000_000) }],
  [
    "1,000,000 values",
    {
      "triggers.yaml": `- when: &a0 [{ flag: x }]\n${doubling((a, b) => `- when: &a${a} [{ all: *a${b} }, { all: *a${b} }]`)}`,
    },
  ],
  [
    "1000 tasks",
    {
      "settlement/behaviours.yaml": `- { id: b0, tree: rest }\n${doubling((a, b) => `- { id: b${a}, tree: { steps: [{ use: b${b} }, { use: b${b} }] } }`)}`,
    },
  ],
  [
    "at most 1024",
    scenario("{ generate: { width: 100000, height: 100000, ground: grass } }"),
  ],
  ["at most 8", scenario(small, Array(9).fill("{}").join())],
])(
  "a pack past the limit of %s is refused by name, in little memory",
  (limit, files, [sparse, size] = []) => {
    const folder = testFolder({ ...story, ...files });
    if (sparse) {
      truncateSync(join(folder, sparse), size);
    }
    expect(run(["check", folder])).toEqual({
      status: 1,
      said: expect.stringContaining(limit),
    });
  },
);

test("a command past its limit is refused by name, and play goes on", () => {
  const { status, said } = run(
    ["play", testFolder(story), "--script", "-"],
    `${"look ".repeat(2_000_000)}\nwait\n`,
  );
  expect([
    status,
    said.includes("at most 1000 characters"),
    said.includes("Time passes."),
  ]).toEqual([0, true, true]);
});

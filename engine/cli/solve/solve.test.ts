import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hamlet } from "../../game/saves/test-session.ts";
import { packOf } from "../../game/test-game.ts";
import { townPack } from "../../game/test-town.ts";
import { testBundle } from "../../node/test-bundle.ts";
import { testFolder } from "../../node/test-folder.ts";
import { solve as verdictOn } from "../../solver/solve.ts";
import { questhold, TestTerminal } from "../test-terminal.ts";
import { Typesetter } from "../typesetter.ts";
import { verdictText } from "./verdict-text.ts";

const bundle = testBundle({
  pack: "engine/node/pack-worker.ts",
  solver: "engine/node/solving/solver-worker.ts",
});

function solve(...args) {
  return questhold(["solve", ...args], "", { solverFile: bundle("solver") });
}

/** Without a way back up, going down without the key is a dead end. */
function chute(wayBack = "") {
  return testFolder({
    "game.yaml": "{ id: chute, title: Chute, start: cell }",
    "rooms.yaml": `- { id: cell, name: Cell, exits: { down: yard } }
- { id: yard, name: Yard, exits: { ${wayBack} north: { to: road, when: { hasItem: key } } } }
- { id: road, name: Road }`,
    "items.yaml": "{ id: key, name: brass key, location: cell }",
    "endings.yaml":
      "{ id: free, win: true, text: Free., when: { inRoom: road } }",
    "tests/stuck.txt": "> down\n> hint\n",
  });
}

async function play(pack, lines) {
  const { stdout } = await questhold(
    ["play", pack, "--script", "-", "--json"],
    lines.join("\n"),
  );
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .slice(1);
}

test("a dead end exits with 1, and the walkthrough wins in a script", async () => {
  const pack = chute();
  const { code, stdout, stderr } = await solve(pack, "--json");
  const verdict = JSON.parse(stdout);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^\[1\/\d+\] /);
  expect(verdict).toMatchObject({ complete: true, winnable: true });
  expect(verdict.deadEnds[0].commands).toEqual(["down"]);
  expect(verdict).not.toHaveProperty("puzzles");
  expect(
    (await play(pack, verdict.endings.free.walkthrough)).at(-1).ending,
  ).toBe("free");
});

test("only a sound story exits with 0", async () => {
  expect(await solve(chute("up: cell,"))).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/has no dead end\.\n$/),
  });
  expect(await solve(testFolder(hamlet))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no story to solve"),
  });
  expect((await solve("no/such/pack")).code).toBe(2);
});

test("a script and a test get their hints on the spot, and no warning", async () => {
  const pack = chute();
  const replies = await play(pack, [
    "down",
    "wait",
    "hint",
    "undo dead end",
    "hint",
    "hint",
    "hint",
  ]);
  expect(
    replies.map(({ text }) => text.includes("no longer")).indexOf(true),
  ).toBe(2);
  const last = replies.at(-1);
  expect(last).toMatchObject({
    turn: 0,
    room: "cell",
    text: `Type: ${last.suggested}`,
  });
  expect((await play(pack, [last.suggested]))[0].inventory).toEqual(["key"]);
  await questhold(["test", pack, "--update"]);
  expect(readFileSync(join(pack, "tests/stuck.txt"), "utf8")).toContain(
    "no longer be won",
  );
});

test("at the keyboard, a warning follows the fatal turn by itself", async () => {
  const terminal = new TestTerminal(
    ["play", chute(), "--data-dir", testFolder()],
    {
      isTTY: true,
      workerFile: bundle("pack"),
      solverFile: bundle("solver"),
    },
  );
  terminal.stdin.write("new\rAda\rdown\r");
  await terminal.until("no longer be won");
  terminal.stdin.write("undo dead end\rhint\r");
  expect(await terminal.until("right here")).toContain("Undone");
  terminal.stdin.write("quit\r");
  expect(await terminal.exit).toBe(0);
});

test("a search that runs out of memory decides nothing", async () => {
  const folder = testFolder({
    "full.mjs":
      'throw Object.assign(new Error(), { code: "ERR_WORKER_OUT_OF_MEMORY" });',
  });
  const { code, stdout } = await questhold(["solve", chute(), "--json"], "", {
    solverFile: join(folder, "full.mjs"),
  });
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    complete: false,
    winnable: null,
    endings: { free: { reachable: null } },
    obstacle: "The search ran out of memory.",
  });
});

test("the text says when `win scenario` cannot stand in for play", () => {
  const pack = townPack({
    behaviours: "",
    scenario: "winWhen: { seconds: 5 }",
    files: {
      "settlement/units.yaml":
        "[{ id: worker, name: Worker }, { id: guard, name: Guard }]",
      "game.yaml": "{ id: town, title: Town, start: camp }",
      rooms:
        "{ id: camp, name: Camp, reactions: { verb: sing, do: { startScenario: one } } }",
      endings: `- { id: held, win: true, when: { scenarioIs: { scenario: one, state: won } } }
- { id: housed, when: [{ inScenario: one }, { buildings: house }] }`,
    },
  });
  expect(verdictText(pack, verdictOn(pack), new Typesetter(null))).toMatch(
    /win scenario\n {2}housed: .*\n {4}sing\n {2}“win scenario” alone does not/u,
  );
});

test("the text tells luck, what is impossible and what is unknown apart", () => {
  const pack = packOf({ endings: "{ id: dawn, win: true, text: Dawn }" });
  const verdict = {
    complete: false,
    winnable: true,
    endings: {
      dawn: {
        reachable: true,
        walkthrough: ["roll die"],
        needsLuck: true,
        seed: 3,
      },
      fog: { reachable: false },
      rain: { reachable: null },
    },
    deadEnds: [
      { commands: ["up", "eat key"], reason: "The key\u001b is gone." },
    ],
    quests: { a: { finishable: true }, b: { finishable: false } },
    obstacle: "The clock never stops.",
  };
  expect(verdictText(pack, verdict, new Typesetter(null))).toBe(`Endings
  dawn (wins): reached in 1 command, with luck (--seed 3)
    roll die
  fog: can never be reached
  rain: unknown

Dead ends
  1. The key\ufffd is gone. The way in, 2 commands:
    up
    eat key

Quests
  b: can never be finished

It can be won, but has at least 1 dead end.
The clock never stops.
`);
});

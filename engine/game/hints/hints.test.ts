import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { MemorySaveStore } from "../saves/memory-save-store.ts";
import { TestPlayer } from "../saves/test-session.ts";
import { silentIO } from "../silent-io.ts";
import { loadFiles, TestGame } from "../test-game.ts";
import { parseTranscript } from "../transcript/format.ts";
import { transcriptOf } from "../transcript/record.ts";
import { Rerun } from "../transcript/rerun.ts";
import { Game } from "../game.ts";
import { patientCounsel } from "./counsel.ts";
import { stepsToSafety } from "./past.ts";

const mine = {
  "game.yaml": "{ id: mine, title: Mine, start: hall }",
  "rooms.yaml": `- { id: hall, name: Hall, exits: { north: yard, down: pit } }
- { id: yard, name: Yard, exits: { south: hall, east: shed } }
- { id: shed, name: Secret Shed, exits: { west: yard, in: { to: vault, when: { flag: dug } } } }
- { id: vault, name: Vault, exits: { out: shed } }
- { id: pit, name: Pit, exits: { down: grave } }
- { id: grave, name: Grave }`,
  "items.yaml":
    "{ id: spade, name: spade, location: hall, reactions: { verb: use, do: { setFlag: dug } } }",
  "quests.yaml":
    "{ id: q, title: Q, autoStart: true, objectives: { text: Find the vault., completion: { inRoom: vault } } }",
  "endings.yaml": `- { id: rich, win: true, text: Rich, when: { inRoom: vault } }
- { id: dead, text: Dead, when: { inRoom: grave } }`,
};
const { pack } = loadFiles(mine);

function roomOf(snapshot) {
  return Game.resume({ pack, io: silentIO }, snapshot, []).report().room;
}

function stepIn(id, name, more = {}) {
  const step = { things: ["the spade", "the floor"], command: "use *spade*" };
  return { kind: "step", goal: id, room: { id, name }, ...step, ...more };
}

/** It gives the advice that it is handed, except down the hole. */
function fakeAdviser() {
  const adviser = {
    advice: { kind: "unknown" },
    prospect: vi.fn((snapshot) =>
      ["pit", "grave"].includes(roomOf(snapshot)) ? "lost" : "winnable",
    ),
    advise: (snapshot) =>
      adviser.prospect(snapshot) === "lost" ? { kind: "lost" } : adviser.advice,
  };
  return adviser;
}

async function sitDown({
  store = new MemorySaveStore(),
  files = mine,
  warns = false,
} = {}) {
  const adviser = fakeAdviser();
  const counsel = patientCounsel(() => Promise.resolve(adviser));
  const player = new TestPlayer(store, files, { counsel, warns: () => warns });
  await player.start();
  const ask = async (...lines) => {
    await player.type(...lines);
    return player.page.at(-1);
  };
  return { adviser, counsel, player, ask, store };
}

describe("a hint", () => {
  test("grows plainer until the goal changes, and is neither a turn nor a step of undo", async () => {
    const { adviser, player, ask } = await sitDown();
    adviser.advice = stepIn("hall", "the Hall");
    expect(await ask("take spade", "hint")).toMatch(/^There is .* right here/);
    expect(await ask("clue")).toMatch(/^Think about the spade and the floor\./);
    expect(await ask("I'm stuck")).toBe("Type: use *spade*");
    expect(await ask("north", "hint")).toBe("Type: use *spade*");
    adviser.advice = {
      ...adviser.advice,
      goal: "talk",
      things: [],
      command: "2",
      choice: "Hello.",
    };
    expect(await ask("hint")).toMatch(/^There is .* in the Hall\./);
    expect(await ask("hint")).toBe("Choose “Hello.”\nType: 2");
    expect(player.session.game.report().turn).toBe(2);
    expect(await ask("undo")).toContain("Undone: “north”");
  });

  test("does not name a room that has not been visited", async () => {
    const { adviser, ask } = await sitDown();
    adviser.advice = stepIn("shed", "the Secret Shed");
    expect(await ask("hint")).toContain("going north from here.");
    adviser.advice = { ...adviser.advice, goal: "other" };
    expect(await ask("north", "south", "hint")).toContain(
      "going east from Yard.",
    );
    adviser.advice = stepIn("vault", "the Vault");
    expect(await ask("hint")).toContain("somewhere that you have not explored");
  });

  test("is the objective when the solver does not know", async () => {
    const { ask } = await sitDown();
    expect(await ask("hint")).toContain("your objective: Find the vault.");
  });

  /** Asks for a hint, which the solver holds back until `finish`. */
  async function thinking() {
    const { adviser, counsel, player, ask } = await sitDown();
    adviser.advice = stepIn("hall", "the Hall");
    const { consult } = counsel;
    let release;
    const released = new Promise((resolve) => (release = resolve));
    counsel.consult = (...question) =>
      released.then(() => consult(...question));
    const hint = player.type("hint");
    const finish = async () => {
      const { length } = player.page;
      release();
      await hint;
      return player.page.slice(length);
    };
    return { session: player.session, ask, finish };
  }

  test("holds up no command, and is for where the player then stands", async () => {
    const { ask, finish } = await thinking();
    expect(await ask("down")).toContain("Pit");
    expect(await finish()).toEqual([expect.stringContaining("no longer")]);
  });

  test.each([
    ["has ended", ({ ask }) => ask("down", "down")],
    ["has been replaced", ({ ask }) => ask("save here", "load here")],
    ["has been left", ({ session }) => session.stopWatching()],
  ])("is dropped if meanwhile the game %s", async (_, act) => {
    const table = await thinking();
    await act(table);
    expect(await table.finish()).toEqual([]);
  });

  test("is not what reading a clue asks for", () => {
    const game = new TestGame(pack);
    game.type("read the clue");
    expect(game.reply.request).toBeNull();
  });

  test("is answered in a test's replay", () => {
    const adviser = { ...fakeAdviser(), advise: () => stepIn("hall", "") };
    const replay = new Rerun(
      pack,
      { seed: 0, playerName: "", tutorial: false },
      adviser,
    );
    ["hint", "hint", "hint"].forEach((line) => replay.type(line));
    expect(replay.latest.text.map(({ spans }) => spans)).toEqual([
      [{ text: "hint" }],
      [{ text: "Type: " }, { text: "use *spade*", command: true }],
    ]);
  });
});

describe("undo dead end", () => {
  test("goes back to the last turn that could win, after more turns, an ending and a load", async () => {
    const before = await sitDown();
    await before.ask(
      "take spade",
      "down",
      "wait",
      "drop spade",
      "wait",
      "undo",
    );
    expect(await before.ask("hint")).toMatch(
      /no longer be won.*undo dead end$/,
    );
    await before.ask("down", "save doomed");

    const { player, ask } = await sitDown({ store: before.store });
    expect(await ask("load doomed", "undo dead end")).toMatch(
      /^Undone: “down” and all that followed. You are back at turn 1.*\nHall/,
    );
    expect(player.session.game.report().inventory).toEqual(["spade"]);
    expect(await ask("undo the dead end")).toContain("can still be won");

    const { snapshot, history } = player.session.playSoFar();
    const { value } = parseTranscript(
      transcriptOf(pack, snapshot, history).value,
    );
    expect(
      value.exchanges.filter(({ command }) => command === "undo"),
    ).toHaveLength(5);
    expect(await ask("save safe", "load safe", "undo")).toContain(
      "“take spade”",
    );
  });

  test("finds any step in a few questions", () => {
    const steps = Array.from({ length: 200 }, (_, turn) => [
      ["turn", "", turn],
    ]);
    const past = { snapshot: { state: { turn: { "": 200 } } }, steps };
    for (let last = -1; last <= 200; last++) {
      const prospect = vi.fn(({ state }) =>
        state.turn[""] <= last ? "winnable" : "lost",
      );
      expect(stepsToSafety({ prospect }, past)).toBe(
        last < 0 ? null : 200 - last,
      );
      expect(prospect.mock.calls.length).toBeLessThan(17);
    }
  });
});

describe("the warning", () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  async function warningsAfter(player, ...lines) {
    await player.type(...lines);
    await vi.runAllTimersAsync();
    return player.page.filter((reply) => reply.includes("no longer")).length;
  }

  test("comes once for each fatal turn, and a run of turns is one question", async () => {
    const { adviser, player } = await sitDown({ warns: true });
    await vi.runAllTimersAsync();
    expect(adviser.prospect).not.toHaveBeenCalled();
    expect(await warningsAfter(player, "north", "south", "wait")).toBe(0);
    expect(adviser.prospect).toHaveBeenCalledOnce();
    expect(await warningsAfter(player, "down", "wait")).toBe(1);
    expect(await warningsAfter(player, "wait", "undo", "undo")).toBe(1);
    expect(await warningsAfter(player, "undo", "down")).toBe(2);
    expect(await warningsAfter(player, "undo dead end", "down", "down")).toBe(
      2,
    );
  });

  test("is dropped if the player has undone the turn, or left, while the solver thought", async () => {
    const { counsel, player } = await sitDown({ warns: true });
    const thinking = vi.spyOn(counsel, "isLost");
    thinking.mockImplementationOnce(() => player.type("undo").then(() => true));
    expect(await warningsAfter(player, "down")).toBe(0);
    expect(thinking).toHaveBeenCalledTimes(2);
    thinking.mockImplementationOnce(() => {
      player.session.stopWatching();
      return Promise.resolve(true);
    });
    expect(await warningsAfter(player, "down")).toBe(0);
  });

  test.each(["lost", "unknown"])(
    "does not come in a game that was always %s",
    async (prospect) => {
      const { adviser, player } = await sitDown({ warns: true });
      adviser.prospect.mockReturnValue(prospect);
      expect(await warningsAfter(player, "north", "south", "down")).toBe(0);
    },
  );

  test.each([
    ["when it is off", { warns: false }],
    [
      "without a winning ending",
      { warns: true, files: { ...mine, "endings.yaml": "[]" } },
    ],
  ])("asks the solver nothing %s", async (_, options) => {
    const { adviser, player } = await sitDown(options);
    expect(await warningsAfter(player, "down")).toBe(0);
    expect(adviser.prospect).not.toHaveBeenCalled();
  });
});

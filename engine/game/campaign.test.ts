import { describe, expect, test } from "vitest";
import { plainText } from "../rules/styled-text.ts";
import { addUnit } from "../settlement/people.ts";
import { arrive } from "../story/describe.ts";
import { Consequences } from "./consequences.ts";
import { Features } from "./features.ts";
import {
  concludeScenario,
  dueScenario,
  enterScenario,
} from "./scenario/outcomes.ts";
import { MemorySaveStore } from "./saves/memory-save-store.ts";
import { Session } from "./saves/session.ts";
import { silentIO } from "./silent-io.ts";
import { loadFiles } from "./test-game.ts";
import { TestTown, townFiles, townPack } from "./test-town.ts";
import { transcriptOf } from "./transcript/record.ts";

const map =
  '{ rows: "......\\n..1...\\n......\\n......", legend: { ".": grass } }';
const seats = "[{ buildings: hall, stock: { wood: 5 } }]";

function setupOf({ raid = "", files = {} } = {}) {
  return {
    behaviours: "",
    files: {
      "settlement/units.yaml":
        "[{ id: worker, name: Worker, speed: 6 }, { id: guard, name: Guard, speed: 6 }]",
      "game.yaml": `
id: town
title: Town
start: camp
levels: [{ xp: 0, title: Squire }, { xp: 10, title: Knight }]
reactions:
  - { verb: sing, do: { startScenario: raid } }
  - { verb: jump, do: { setFlag: jumped } }`,
      rooms: `
- { id: camp, name: Camp, description: "Tents.", exits: { north: keep } }
- id: keep
  name: Keep
  description: [{ when: { visited: keep }, text: "Old walls." }, { text: "New walls." }]
  exits: { south: camp }`,
      npcs: `
id: scout
name: Scout
dialogue:
  - id: news
    text: "Riders!"
    choices: [{ text: "How many?", next: count }, { text: "Yield.", do: { setFlag: yielded } }]
  - { id: count, entry: false, text: "Ten.", choices: [{ text: "Stand.", do: { addStock: { resource: wood, amount: 7 } } }] }`,
      "settlement/scenarios.yaml": `
- id: raid
  title: The Raid
  map: ${map}
  seats: ${seats}
  winWhen: { seconds: 5 }
  loseWhen: { flag: yielded }
  ${raid}
- { id: siege, title: The Siege, map: ${map}, seats: ${seats}, winWhen: { seconds: 9999 } }`,
      ...files,
    },
  };
}

const campaign = (parts, setup) =>
  new TestTown(townPack(setupOf(parts)), setup);
const goOn = (game) => game.submit({ type: "continue" });
const riders = {
  triggers:
    "{ when: [{ inScenario: raid }, { seconds: 1 }], do: { talk: scout } }",
};

describe("from a story into a scenario and back", () => {
  test("the rest of the line is dropped, the result waits, and the room is shown once", () => {
    const game = campaign({
      raid: "onWin: [{ setFlag: safe }, { addXp: 10 }]",
    });
    expect(game.type("sing. north")).toContain("The Raid");
    expect(game.report.room).toBe("camp");
    expect(game.tiles.at(-1).setting).toBeTruthy();
    goOn(game);
    game.pass(60);
    expect(game.hud).toMatchObject({
      outcome: { result: "won", continues: true },
      settlement: { seconds: 5 },
    });
    expect(plainText(game.printed)).toMatch(/Victory: The Raid.*Knight/s);
    expect(game.game.isRunning()).toBe(false);
    expect(goOn(game)).toBe("Camp\nTents.\nExits: north.");
    expect(game.hud).toMatchObject({
      settlement: null,
      turn: 1,
      level: { number: 2 },
    });
    expect(game.report.flags).toEqual(["safe"]);
  });

  test.each(["never", "during", "after"])(
    "a room that onWin moves to is first seen on return (saved: %s)",
    (saved) => {
      const game = campaign({ raid: "onWin: { movePlayer: keep }" });
      game.type("sing");
      game.pass(1);
      if (saved === "during") {
        game.reload();
      }
      game.pass(9);
      expect(plainText(game.printed)).not.toContain("walls");
      if (saved === "after") {
        game.reload();
        game.reloadLive(townPack(setupOf()));
      }
      expect(goOn(game).match(/\w+ walls/g)).toEqual(["New walls"]);
      expect([...game.rooms.values()].map(({ id }) => id).sort()).toEqual([
        "camp",
        "keep",
      ]);
      expect(game.type("go back")).toContain("Tents.");
    },
  );

  test("undo stops at both ends, also after a load", () => {
    const game = campaign();
    game.type("jump", "sing");
    game.pass(9);
    goOn(game);
    expect(game.hud.canUndo).toBe(false);
    game.type("north");
    game.reload();
    game.type("undo");
    expect(game.hud.canUndo).toBe(false);
    expect(game.report).toMatchObject({ room: "camp", flags: ["jumped"] });
  });

  test("a defeat can be tried again, and the last result counts", () => {
    const game = campaign(
      {
        files: {
          endings:
            "{ id: peace, when: { scenarioIs: { scenario: raid, state: won } } }",
          triggers:
            "{ when: { scenarioIs: { scenario: raid, state: lost } }, say: Again! }",
        },
      },
      { takesOutcomes: () => true },
    );
    expect(game.type("sing", "lose scenario")).toMatch(
      /Defeat.*Tents.*Again!/s,
    );
    game.type("sing");
    expect(game.hud).toMatchObject({
      outcome: null,
      settlement: { seconds: 0 },
    });
    game.type("Win  Scenario");
    expect(game.report.ending).toBe("peace");
  });

  test.each([undefined, "raid"])(
    "one scenario starts the next (alone: %s)",
    (scenario) => {
      const game = campaign(
        { raid: "onWin: { startScenario: siege }" },
        { scenario },
      );
      game.type("sing");
      game.pass(9);
      expect(goOn(game)).toBe("The Siege");
      expect(game.hud.settlement).toMatchObject({
        scenario: "siege",
        seconds: 0,
      });
    },
  );

  test("a scenario played alone leads nowhere", () => {
    const game = campaign({}, { scenario: "raid" });
    game.pass(9);
    game.reload();
    goOn(game);
    expect(game.hud.outcome).toEqual({ result: "won", continues: false });
  });

  test("a walk stops where a scenario begins", () => {
    const game = campaign({
      files: {
        rooms: `
- { id: camp, name: Camp, exits: { north: ford } }
- { id: ford, name: Ford, exits: { north: keep, south: camp } }
- { id: keep, name: Keep, exits: { south: ford } }`,
        triggers:
          "{ when: [{ flag: jumped }, { inRoom: ford }], do: { startScenario: raid } }",
      },
    });
    game.type("n", "n", "jump", "go to camp");
    expect(game.report.room).toBe("ford");
    expect(game.game.isRunning()).toBe(true);
  });

  test("each tutorial keeps to its own mode", () => {
    const steps = (...words) =>
      JSON.stringify({
        steps: words.map((word) => ({ expect: word, instruction: word })),
      });
    const parts = {
      raid: `tutorial: ${steps("pan")}`,
      files: { tutorial: steps("look", "inventory") },
    };
    const game = campaign(parts, { tutorial: true });
    game.type("look", "sing");
    game.reloadLive(townPack(setupOf(parts)));
    expect(game.hud.tutorial.instruction).toBe("pan");
    game.pass(9);
    goOn(game);
    expect(game.hud.tutorial.instruction).toBe("inventory");
    game.type("sing");
    expect(game.hud.tutorial).toBeNull();
  });

  test("a scenario's tutorial expects an order by its own name, not as the story reads that word", () => {
    const game = campaign(
      {
        raid: "tutorial: { steps: { expect: attackMove, instruction: Charge, confirm: Well done } }",
      },
      { tutorial: true },
    );
    game.type("sing");
    const guard = addUnit(game.game.contest.settlement, 0, 1, 0);
    const order = { type: "attackMove", units: [guard], x: 5, y: 3 };
    expect(game.submit({ type: "order", order })).toBe("Well done");
  });

  test("taken as one step, with no settlement, it leaves the same state", () => {
    const parts = { raid: "onWin: [{ movePlayer: keep }, { addXp: 3 }]" };
    const game = campaign(parts);
    game.type("sing");
    game.pass(9);
    goOn(game);

    const core = new Features(
      townPack(setupOf(parts)),
      { playerName: "", seed: 1 },
      "camp",
    );
    const consequences = new Consequences(core);
    arrive(core.story, "");
    consequences.update();
    core.rules.run([{ startScenario: "raid" }]);
    core.rules.passTurn();
    const scenario = dueScenario(core);
    enterScenario(core, scenario);
    consequences.update();
    concludeScenario(core, scenario, "won");
    consequences.update();
    expect(core.rules.state.save()).toEqual(game.game.snapshot().state);
  });
});

describe("triggers and dialogue", () => {
  test("a trigger of one mode sleeps in the other, with its delay", () => {
    const game = campaign({
      raid: "onStart: { setFlag: war }",
      files: {
        triggers: `
- { when: { flag: jumped }, delay: 3, do: { setFlag: timer } }
- { when: [{ flag: war }, { inRoom: camp }], do: { setFlag: seen } }
- { when: { flag: war }, do: { setFlag: either } }
- { when: { not: { buildings: hall } }, do: { setFlag: ruined } }
- { when: { inScenario: raid }, delay: 2, do: { setFlag: horn } }`,
      },
    });
    game.type("jump", "sing");
    game.pass(9);
    expect(game.report.flags).toEqual(["either", "horn", "jumped", "war"]);
    goOn(game);
    game.type("wait");
    expect(game.report.flags).toEqual([
      "either",
      "horn",
      "jumped",
      "seen",
      "war",
    ]);
    game.type("wait");
    expect(game.report.flags).toContain("timer");
  });

  test("a conversation stops the match, across a save, until it is answered", () => {
    const game = campaign({ files: riders });
    game.type("sing");
    game.pass(9);
    game.reload();
    game.pass(9);
    expect(game.hud).toMatchObject({
      settlement: { seconds: 1 },
      speech: { speaker: "Scout" },
      choices: ["How many?", "Yield."],
    });
    expect(game.submit({ type: "choose", number: 3 })).toMatch(/1 to 2/);
    expect(game.submit({ type: "choose", number: 1 })).toBe("Ten.");
    game.submit({ type: "choose", number: 1 });
    expect(game.game.standing().players[0].stock.wood).toBe(12);
    expect(game.game.isRunning()).toBe(true);
  });

  test("in a story, talk opens a line of someone who is elsewhere", () => {
    const game = campaign({
      files: {
        triggers:
          "{ when: { flag: jumped }, do: { talk: { person: scout, line: count } } }",
      },
    });
    expect(game.type("jump")).toMatch(/Ten\.\n1\. Stand\./);
    game.type("1");
    expect(game.hud.choices).toEqual([]);
  });

  test("a line that opens itself is said once", () => {
    const game = campaign({
      files: {
        npcs: "{ id: scout, name: Scout, dialogue: { text: Echo., do: { talk: scout } } }",
        triggers: "{ when: { flag: jumped }, do: { talk: scout } }",
      },
    });
    expect(game.type("jump")).toBe("Echo.");
  });
});

describe("without the window", () => {
  test("a player cannot take an outcome as given", () => {
    for (const setup of [{}, { textOnly: true }]) {
      const game = campaign({}, setup);
      game.type("sing", "win scenario");
      expect(game.reply.understood).toBe(false);
      expect(game.game.isRunning()).toBe(true);
    }
  });

  test("an AI plays until there is something to answer, and then to the end", () => {
    const game = campaign({ files: riders }, { textOnly: true });
    expect(game.type("sing")).toContain("Type WAIT");
    expect(game.type("z")).toMatch(
      /An AI takes your seat.*Riders!.*2\. Yield/s,
    );
    game.type("save here");
    expect(game.reply.request).toEqual({ type: "save", label: "here" });
    expect(game.type("2", "continue")).toMatch(/Defeat: The Raid.*Tents/s);
    expect(game.hud.settlement).toBeNull();
  });

  test("a session takes outcomes only while it follows a walkthrough, which can be recorded", async () => {
    const pack = townPack(setupOf({ raid: "onStart: { talk: scout }" }));
    let ids = 0;
    const session = new Session({
      pack,
      store: new MemorySaveStore(),
      io: silentIO,
      now: () => 0,
      newId: () => `id-${ids++}`,
    });
    await session.start({ playerName: "", seed: 0, tutorial: false });
    await session.follow(["sing", "1", "1", "win scenario", "north"]);
    const { snapshot, history } = session.playSoFar();
    expect(transcriptOf(pack, snapshot, history).value).toMatch(
      /> win scenario\s+Victory.*New walls/s,
    );
    await session.follow(["sing"]);
    await session.submit({ type: "line", text: "win scenario" });
    expect(session.game.isSettlement()).toBe(true);
    await session.flush();
  });

  test("one wait runs half an hour at most", () => {
    const game = campaign({}, { textOnly: true, scenario: "siege" });
    expect(game.type("wait")).toContain("still undecided");
    expect(game.hud.settlement.seconds).toBe(1800);
  });
});

test.each([
  [
    { triggers: "{ when: { flag: jumped }, do: { startScenario: riad } }" },
    'no scenario "riad"',
  ],
  [
    {
      triggers:
        "{ when: { flag: jumped }, do: { talk: { person: scout, line: nwes } } }",
    },
    'no line "nwes"',
  ],
  [{ ...riders, npcs: "{ id: scout, name: Scout }" }, "has nothing to say"],
  [
    {
      npcs: "[{ id: scout, name: S, dialogue: { id: a, text: A } }, { id: cook, name: C, dialogue: { id: b, text: B } }]",
      triggers:
        "{ when: { flag: jumped }, do: { talk: { person: scout, line: b } } }",
    },
    '"scout" has no line "b"',
  ],
  [
    { ...riders, "game.yaml": "id: town\ntitle: Town", rooms: "" },
    "Dialogue needs a story",
  ],
  [
    {
      "settlement/scenarios.yaml": `{ id: raid, title: R, map: ${map}, seats: ${seats} }`,
    },
    "cannot be won",
  ],
  [
    {
      "settlement/scenarios.yaml": `{ id: raid, title: R, map: ${map}, seats: ${seats}, winWhen: [] }`,
    },
    "always holds",
  ],
])("check finds the mistake in %j", (files, message) => {
  const { diagnostics } = loadFiles(townFiles(setupOf({ files })));
  expect(diagnostics.map((one) => one.message).join("\n")).toContain(message);
});

test("a line that only talk leads to is not called unreachable", () => {
  const files = {
    npcs: "{ id: scout, name: S, dialogue: { id: cue, entry: false, text: A } }",
    triggers:
      "{ when: { flag: jumped }, do: { talk: { person: scout, line: cue } } }",
  };
  const { pack, diagnostics } = loadFiles(townFiles(setupOf({ files })));
  expect(pack).toBeTruthy();
  expect(diagnostics.filter(({ message }) => message.includes("line"))).toEqual(
    [],
  );
});

import { describe, expect, test } from "vitest";
import { packOf, play } from "../test-game.ts";

const files = {
  rooms: `
- id: hall
  name: Hall
  exits: { east: [{ to: vault, when: [{ flag: open }, { hasItem: key }] }, { blocked: No }] }
- { id: vault, name: Vault }`,
  items: `
- { id: key, name: key, location: hall }
- { id: rag, name: rag, location: player }
- id: bell
  name: bell
  location: hall
  reactions:
    - { verb: pull, say: Pulled }
    - { id: first, verb: rub, once: true, say: Once }
    - { verb: rub, with: key, say: Scratch }
    - { verb: rub, when: { flag: open }, say: Open }
    - { verb: rub, say: Plain }
    - { verb: rub, say: Never }`,
  triggers:
    "{ id: alarm, when: { counter: { id: noise, atLeast: 2 } }, delay: 2, say: Alarm }",
  quests:
    "{ id: q, title: Q, autoStart: true, objectives: { text: Enter, completion: { inRoom: vault } }, onComplete: { addXp: 5 } }",
  tutorial:
    "steps: [{ instruction: A, expect: look }, { instruction: B, expect: wait }]",
};
const start = (tutorial = false) => play(files, { traces: true, tutorial });
const firstPages = {
  filter: "",
  counts: { flags: 30, things: 30, lastCommand: 30, rules: 30 },
};
const edit = (game, of, id, value) =>
  game.submit({ type: "edit", edit: { of, id, value } });

describe("the trace", () => {
  test("says why each reaction did or did not fire", () => {
    const game = start();
    game.type("rub bell", "rub bell with rag");
    expect(
      game.game
        .workshop(firstPages)
        .lastCommand.map(({ fired, reason }) => [fired, reason]),
    ).toEqual([
      [false, "The action is rub, which it does not answer."],
      [false, "It runs once, and has run."],
      [
        false,
        "It wants { with: key }, and the command has { first: bell, second: rag }.",
      ],
      [false, "Its conditions do not hold."],
      [true, "It answered rub."],
      [false, "An earlier reaction answered first."],
    ]);
  });

  test("shows which condition keeps an exit shut", () => {
    const game = start();
    game.type("take key", "east");
    expect(game.game.workshop(firstPages).lastCommand).toMatchObject([
      {
        subject: "hall: east to vault",
        fired: false,
        conditions: [
          { text: "flag: open", holds: false },
          { text: "hasItem: key", holds: true },
        ],
      },
      { subject: "hall: east", reason: "It is blocked." },
    ]);
  });

  test("shows what objectives and triggers wait for", () => {
    const game = start();
    edit(game, "counter", "noise", 2);
    game.type("wait");
    expect(game.game.workshop(firstPages).rules).toMatchObject([
      {
        subject: "q: Enter",
        conditions: [{ text: "inRoom: vault", holds: false }],
      },
      {
        subject: "alarm",
        fired: false,
        reason: "Its delay has run for 1 of 2 turns.",
      },
    ]);
  });
});

test("a view holds only the entries asked for, with an exact id first", () => {
  const { game } = start();
  expect(game.workshop({ filter: "", counts: { things: 2 } })).toMatchObject({
    things: [{ id: "key" }, { id: "rag" }],
    rooms: [],
    totals: { things: 3 },
  });
  const places = (filter, except) =>
    game
      .workshop({ filter, except, counts: { places: 9 } })
      .places.map(({ id }) => id);
  expect(places(" LL ")).toEqual(["hall", "bell"]);
  expect(places("ll", "bell")).toEqual(["hall"]);
  expect(places("carried")).toEqual(["player"]);
  const numbered = play({
    rooms: "[{ id: hall2, name: Two }, { id: hall, name: One }]",
  }).game.workshop({ filter: "hall", counts: { rooms: 1 } });
  expect(numbered.rooms).toEqual([{ id: "hall", name: "One" }]);
});

test("edits take no turn, set off the rules, and can be undone", () => {
  const game = start();
  edit(game, "flag", "open", true);
  edit(game, "place", "key", "bell");
  expect(edit(game, "place", "player", "vault")).toMatch(
    /^Vault[^]*Quest complete: Q$/,
  );
  expect(game.game.workshop(firstPages)).toMatchObject({
    flags: [{ id: "open", value: true }],
    things: [{ id: "key", places: ["bell"] }, {}, {}],
  });
  game.type("undo");
  expect(game.report).toMatchObject({
    room: "hall",
    turn: 0,
    quests: { q: { state: "active" } },
  });
  edit(game, "quest", "q", "done");
  expect([game.report.quests.q.state, game.game.snapshot().state.xp]).toEqual([
    "done",
    undefined,
  ]);
  expect(edit(game, "place", "key", "nowhere")).toContain("names nothing");
});

test("a reload keeps the play, the tutorial and undo, and lets new rules fire", () => {
  const game = start(true);
  game.type("look", "take key");
  const edited = packOf({
    ...files,
    rooms: files.rooms.replace(
      "name: Hall",
      "name: Hall\n  description: Fresh paint.",
    ),
    triggers: "{ when: { hasItem: key }, say: New }",
  });
  expect(game.reloadLive(edited)).toMatch(/Hall\nFresh paint\.[^]*\nNew$/);
  expect(game.report).toMatchObject({
    inventory: ["key", "rag"],
    tutorialStep: 1,
    turn: 2,
  });
  expect(game.reloadLive(edited)).toBe("");
  game.type("undo", "undo");
  expect(game.report.inventory).toEqual(["rag"]);
});

test("what is cut in one edit and pasted back in a later one is where the player left it", () => {
  const game = start();
  game.type("take key");
  const without = packOf({ rooms: "{ id: hall, name: Hall }" });
  game.reloadLive(without);
  expect([game.report.inventory, game.reloadLive(without)]).toEqual([[], ""]);
  game.type("wait");
  game.reloadLive(packOf(files));
  expect(game.report.inventory).toEqual(["key", "rag"]);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { payloads } from "../../electron/ipc/payloads.ts";
import { behaviours } from "../node/test-sources.ts";
import { UnfitSave } from "../settlement/save-parts.ts";
import { kitchen } from "../story/parser/test-kitchen.ts";
import { parseHistoryEntry } from "./saves/save-format.ts";
import { loadFiles, TestGame } from "./test-game.ts";
import { TestTown, townFiles } from "./test-town.ts";

const numRuns = Number(process.env.MUTATIONS ?? 40);

const story = {
  ...kitchen,
  game: "id: k\ntitle: K\nstart: hall\ncounters: { coins: { start: 1, max: 3, label: Coins } }\nlevels: [{ xp: 0, title: A }]\nreactions: { verb: jump, do: [{ addCounter: coins }, { movePlayer: shed }, { replaceItem: { item: box, with: spade } }] }",
  quests:
    '- { id: q, title: Q, offered: true, handIn: mary, stages: [{ objectives: { id: a, text: A, event: "take:apple" } }, { objective: B, completion: { visited: shed } }], onComplete: { addXp: 3 } }',
  triggers:
    "- { id: t, delay: 1, repeat: true, when: { any: [{ hasItem: lamp }, { chance: 50 }] }, do: { if: { when: { flag: f }, then: { clearFlag: f }, else: { setFlag: f } } } }",
  endings: "- { id: e, when: { hasItem: ruby } }",
  tutorial: "steps: { instruction: I, expect: take }",
};
const town = townFiles({
  behaviours,
  scenario: "onStart: { addUnits: guard }",
});
const lines = [
  "accept q",
  "take all",
  "talk to mary",
  "put key in box",
  "n. e",
  "go to kitchen",
  "jump",
  "undo",
  "look",
  "quests",
  "open chest",
  "undo",
];
const orders = [
  { type: "build", kind: "cutter", x: 5, y: 2, rotation: 1 },
  { type: "send", units: [0, 1], x: 3, y: 1, queued: true },
  { type: "train", building: 0, kind: "worker" },
  { type: "rally", building: 0, x: 3, y: 3 },
  { type: "cancel", building: 1 },
  { type: "build", kind: "house", x: 14, y: 3, rotation: 0 },
];

function exercise(game) {
  if (game.game.isSettlement()) {
    for (const order of orders) {
      game.submit({ type: "order", order });
      game.game.tick(15);
    }
    [
      { units: [0, 1] },
      { building: 0 },
      { building: 1 },
      { x: 3, y: 1 },
    ].forEach((selection) => game.game.inspect(selection));
    game.game.standing();
  } else {
    game.type(...lines);
    game.game.nounActions("lamp");
  }
  game.game.workshop({
    filter: "",
    counts: {
      flags: 99,
      counters: 99,
      quests: 99,
      places: 99,
      things: 99,
      lastCommand: 99,
      rules: 99,
    },
  });
  return game;
}

function placesIn(value, holder = {}, key = "") {
  const inner =
    typeof value === "object" && value !== null
      ? Object.keys(value).flatMap((one) => placesIn(value[one], value, one))
      : [];
  return [[holder, key], ...inner];
}

const odd = fc.constantFrom(
  null,
  "",
  "player",
  "constructor",
  "*",
  -1,
  0,
  1,
  2,
  7,
  0.5,
  1000,
  2 ** 31 - 1,
  1e21,
  true,
  [],
  {},
  [[]],
);
const changes = fc.array(
  fc.record({
    at: fc.nat(),
    from: fc.nat(),
    how: fc.constantFrom("drop", "odd", "odd", "copy", "kin", "kin"),
    odd,
  }),
  { minLength: 1, maxLength: 2 },
);

/** Drops values, or puts in their place something odd, any other value, or another of the same type. */
function mutated(original, list) {
  const root = { value: JSON.parse(JSON.stringify(original)) };
  for (const { at, from, how, odd: value } of list) {
    const places = placesIn(root.value).slice(1);
    const [holder, key] = places[at % places.length] ?? [{}, ""];
    const others = places
      .map(([one, name]) => one[name])
      .filter((other) => how === "copy" || typeof other === typeof holder[key]);
    if (how !== "drop") {
      holder[key] = structuredClone(
        how === "odd" ? value : others[from % others.length],
      );
    } else if (Array.isArray(holder)) {
      holder.splice(Number(key), 1);
    } else {
      Reflect.deleteProperty(holder, key);
    }
  }
  return root.value;
}

function check(arbitrary, run, examples = []) {
  const outcomes = new Set();
  fc.assert(
    fc.property(arbitrary, (value) => void outcomes.add(run(value))),
    { seed: 7, numRuns, examples },
  );
  expect([...outcomes].sort()).toEqual(["played", "refused"]);
}

function loadAndPlay(files) {
  const { pack, diagnostics } = loadFiles(files);
  if (!pack) {
    expect(
      diagnostics.filter(
        ({ severity, line, column, message }) =>
          severity === "error" &&
          line >= 1 &&
          column >= 1 &&
          message.length > 10,
      ),
    ).not.toEqual([]);
    return "refused";
  }
  if (pack.game.start !== undefined || pack.scenarios.length > 0) {
    exercise(
      new TestGame(pack, { tutorial: true, linkNouns: true, traces: true }),
    ).reload();
  }
  return "played";
}

describe.each([
  ["story", story],
  ["settlement", town],
])("a mutated %s is played or clearly refused", (_, files) => {
  const names = Object.keys(files);
  const { pack } = loadFiles(files);

  test("with slips in the pack's text", () => {
    const slip = fc.tuple(
      fc.constantFrom(...names),
      fc.nat(),
      fc.nat(3),
      fc.constantFrom(
        "",
        "",
        ..."\"'{}[]:,#&*!|>-?%@\t\n é9",
        "\n- ",
        ": ",
        "<<: ",
      ),
    );
    check(slip, ([name, at, length, text]) => {
      const place = at % files[name].length;
      return loadAndPlay({
        ...files,
        [name]:
          files[name].slice(0, place) +
          text +
          files[name].slice(place + length),
      });
    });
  });

  test("with changes to the pack's values", () => {
    const values = names.map((name) => parse(files[name]));
    check(changes, (list) =>
      loadAndPlay(
        Object.fromEntries(
          mutated(values, list).map((value, index) => [
            names[index],
            JSON.stringify(value) ?? "",
          ]),
        ),
      ),
    );
  });

  test("with changes to a save", () => {
    const played = exercise(new TestGame(pack));
    const { state, settlement } = played.game.snapshot();
    const history = played.history.map(({ undid, changes: replaced }) => ({
      text: [],
      undid,
      changes: replaced,
    }));
    // A story takes nearly any save, so a small sample may hold none to refuse.
    const withoutState = [{ at: 0, from: 0, how: "drop" }];
    const load = (list) => {
      const saved = mutated({ state, settlement, history }, list);
      const isTable = (table) =>
        typeof table === "object" && table !== null && !Array.isArray(table);
      if (
        !isTable(saved.state) ||
        !Object.values(saved.state).every(isTable) ||
        !Array.isArray(saved.history)
      ) {
        return "refused";
      }
      const game = new TestGame(pack);
      game.game.snapshot = () => ({
        playerName: "Ada",
        seed: 1,
        state: saved.state,
        settlement: saved.settlement,
      });
      game.history.splice(
        0,
        Infinity,
        ...saved.history.flatMap(
          (entry) => parseHistoryEntry(JSON.stringify(entry)) ?? [],
        ),
      );
      try {
        game.reload();
      } catch (problem) {
        expect(problem).toBeInstanceOf(UnfitSave);
        return "refused";
      }
      game.type("undo", "undo", "undo", "undo");
      exercise(game);
      return "played";
    };
    check(changes, load, [[withoutState]]);
  });

  test("with changes to the window's requests", () => {
    const intents = [
      ...orders.map((order) => ({ type: "order", order })),
      { type: "line", text: "take lamp" },
      {
        type: "act",
        action: {
          verb: "put",
          object: "lamp",
          second: "box",
          preposition: "in",
        },
      },
      {
        type: "act",
        action: { verb: "go", direction: "north", actor: "mary", words: "key" },
      },
      { type: "travel", room: "garden" },
      { type: "choose", number: 1 },
      { type: "quest", move: "accept", quest: "q" },
      { type: "viewed", action: "pan" },
      ...["flag", "counter", "quest", "place"].map((of, index) => ({
        type: "edit",
        edit: {
          of,
          id: ["f", "coins", "q", "lamp"][index],
          value: [true, 2, "ready", "chest"][index],
        },
      })),
    ];
    const requests = [
      ...intents.map((intent) => ["submit", intent]),
      ["inspect", { units: [0, 1] }],
      ["inspect", { building: 0 }],
      ["inspect", { x: 1, y: 1 }],
      ["checkPlacement", orders[0]],
      ["complete", "take la"],
      ["nounActions", "lamp"],
    ];
    check(fc.array(changes, { minLength: 8, maxLength: 8 }), (lists) => {
      const game = new (files === town ? TestTown : TestGame)(pack, {
        traces: true,
      });
      const sent = lists.flatMap((list) =>
        mutated(requests, list)
          .filter(
            (request, index) =>
              JSON.stringify(request) !== JSON.stringify(requests[index]),
          )
          .slice(0, 1),
      );
      const accepted = sent.filter(
        (request) =>
          Array.isArray(request) &&
          requests.some(([name]) => name === request[0]) &&
          payloads[request[0]](request.slice(1)),
      );
      for (const [name, payload] of accepted) {
        game.game[name](payload);
      }
      exercise(game);
      return accepted.length > 1 ? "played" : "refused";
    });
  });
});

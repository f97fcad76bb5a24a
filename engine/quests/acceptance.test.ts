import { describe, expect, test } from "vitest";
import { play } from "../game/test-game.ts";

const quests = `
- { id: wood, title: "Wood", offered: true, objectives: { id: logs, text: "Logs", event: log, count: 5 } }
- id: pair
  title: "Pair"
  offered: true
  objectives: [{ id: a, text: "A", event: a }, { id: b, text: "B", event: b }]
- id: errand
  title: "Errand"
  offered: true
  handIn: true
  failWhen: { flag: broken }
  objectives:
    - { id: logs, text: "Logs", event: log, count: 2 }
    - { id: moss, text: "Moss", event: moss, count: 2, optional: true }
- { id: sequel, title: "Sequel", offered: true, requires: errand, objectives: { id: a, text: "A", event: a } }
`;

function start(questLog = "{}") {
  const game = play({ game: `questLog: ${questLog}`, quests });
  const { rules } = game.game["core"];
  const run = (effect) => {
    rules.run([effect]);
    return game.type("wait").replace("Time passes.", "").trim();
  };
  return {
    type: (...lines) => game.type(...lines),
    run,
    emit: (event, amount) => run({ emit: { event, amount } }),
    quest: (id) => game.report.quests[id],
    snapshot: () => game.game.snapshot(),
  };
}

function expectRefused(game, line, reason) {
  const before = game.snapshot();
  expect(game.type(line)).toContain(reason);
  expect(game.snapshot()).toEqual(before);
}

describe("the quest log's acceptance cases", () => {
  test("1. accepting makes a quest active and tracked at 0, once", () => {
    const game = start();
    game.type("accept pair");
    expect(game.quest("pair")).toEqual({
      state: "active",
      tracked: true,
      progress: { a: 0, b: 0 },
    });
    expectRefused(game, "accept pair", "already taken on");
  });

  test("2. a count stops at its target, and more announces nothing", () => {
    const game = start();
    game.type("accept wood");
    expect(game.emit("log", 7)).toContain("✓ Objective complete: Logs");
    expect(game.quest("wood").progress).toEqual({ logs: 5 });
    expect(game.emit("log")).toBe("");
    expect(game.quest("wood").progress).toEqual({ logs: 5 });
  });

  test.each([
    ["a", "b"],
    ["b", "a"],
  ])("3. two objectives finish it in the order %s, %s", (first, second) => {
    const game = start();
    game.type("accept pair");
    game.emit(first);
    expect(game.quest("pair").state).toBe("active");
    game.emit(second);
    expect(game.quest("pair").state).toBe("done");
  });

  test("4. without hand-in, the last objective makes it done and untracked", () => {
    const game = start();
    game.type("accept wood");
    expect(game.emit("log", 5)).toContain("Quest complete: Wood");
    expect(game.quest("wood")).toMatchObject({ state: "done", tracked: false });
  });

  test("5. with hand-in it is ready first, and cannot be handed in early", () => {
    const game = start();
    game.type("accept errand");
    expectRefused(game, "hand in errand", "not ready");
    game.emit("log", 2);
    expect(game.quest("errand").state).toBe("ready");
    game.type("hand in errand");
    expect(game.quest("errand").state).toBe("done");
  });

  test("6. required objectives alone make it ready, an optional one does not", () => {
    const [required, optional] = [start(), start()];
    required.type("accept errand");
    required.emit("log", 2);
    optional.type("accept errand");
    optional.emit("moss", 2);
    expect([
      required.quest("errand").state,
      optional.quest("errand").state,
    ]).toEqual(["ready", "active"]);
  });

  test("7. while ready, optional objectives count and required ones stay", () => {
    const game = start();
    game.type("accept errand");
    game.emit("log", 2);
    game.emit("log");
    game.emit("moss");
    expect(game.quest("errand")).toMatchObject({
      state: "ready",
      progress: { logs: 2, moss: 1 },
    });
  });

  test("8. events before acceptance are lost", () => {
    const game = start();
    game.emit("log", 3);
    game.type("accept wood");
    expect(game.quest("wood").progress).toEqual({ logs: 0 });
  });

  test("9. two quests both count one event", () => {
    const game = start();
    game.type("accept wood", "accept errand");
    game.emit("log");
    game.emit("log");
    expect([
      game.quest("wood").progress.logs,
      game.quest("errand").progress.logs,
    ]).toEqual([2, 2]);
  });

  test("10. the limit counts active and ready quests", () => {
    const game = start("{ maxActive: 2 }");
    game.type("accept wood", "accept errand");
    expectRefused(game, "accept pair", "log is full");
    game.emit("log", 2);
    expectRefused(game, "accept pair", "log is full");
    game.type("hand in errand", "accept pair");
    expect(game.quest("pair").state).toBe("active");
  });

  test("11. a prerequisite must be done, not ready", () => {
    const game = start();
    expectRefused(game, "accept sequel", "finished “Errand”");
    game.type("accept errand");
    game.emit("log", 2);
    expectRefused(game, "accept sequel", "finished “Errand”");
    game.type("hand in errand", "accept sequel");
    expect(game.quest("sequel").state).toBe("active");
  });

  test("12. abandoning makes it open and untracked, at 0", () => {
    const game = start();
    game.type("accept wood");
    game.emit("log", 3);
    game.type("abandon wood");
    expect(game.quest("wood")).toEqual({
      state: "open",
      tracked: false,
      progress: { logs: 0 },
    });
  });

  test("13. keepProgressOnAbandon keeps counts and readiness", () => {
    const game = start("{ keepProgressOnAbandon: true }");
    game.type("accept wood", "accept errand");
    game.emit("log", 3);
    game.type("abandon wood", "abandon errand");
    expect(game.quest("wood")).toEqual({
      state: "open",
      tracked: false,
      progress: { logs: 3 },
    });
    game.type("accept errand");
    expect(game.quest("errand").state).toBe("ready");
  });

  test("14. a failed quest counts nothing until it is retried and accepted", () => {
    const game = start();
    game.type("accept errand");
    game.emit("log");
    game.run({ setFlag: "broken" });
    game.emit("log");
    expect(game.quest("errand")).toMatchObject({
      state: "failed",
      progress: { logs: 1 },
    });
    expectRefused(game, "accept errand", "has failed");
    expectRefused(game, "retry errand", "has not been put right");
    game.run({ clearFlag: "broken" });
    game.type("retry errand");
    expect(game.quest("errand")).toMatchObject({
      state: "open",
      progress: { logs: 0 },
    });
    game.type("accept errand");
    expect(game.quest("errand").state).toBe("active");
  });

  test("15. a done quest ignores every move and event", () => {
    const game = start();
    game.type("accept errand");
    game.emit("log", 2);
    game.type("hand in errand");
    const done = game.quest("errand");
    for (const move of ["accept", "abandon", "retry", "hand in", "track"]) {
      expectRefused(game, `${move} errand`, "already complete");
    }
    game.run({ failQuest: "errand" });
    game.run({ setFlag: "broken" });
    game.emit("moss");
    expect(game.quest("errand")).toEqual(done);
    expect(done.state).toBe("done");
  });

  test("16. tracking moves to another active quest, then to none", () => {
    const game = start();
    const tracked = () =>
      ["wood", "pair", "errand"].filter((id) => game.quest(id).tracked);
    game.type("accept pair", "accept wood");
    game.emit("log", 5);
    expect(tracked()).toEqual(["pair"]);
    game.run({ failQuest: "pair" });
    expect(tracked()).toEqual([]);
    expectRefused(game, "track errand", "Only an active quest");
    expectRefused(game, "track pair", "Only an active quest");
  });

  test.each([
    [0, 0],
    [-2, 0],
    [0.9, 0],
    [NaN, 0],
    [2.9, 2],
    [undefined, 1],
  ])("17. an amount of %s counts as %s", (amount, count) => {
    const game = start();
    game.type("accept wood");
    game.emit("log", amount);
    expect(game.quest("wood").progress).toEqual({ logs: count });
  });
});

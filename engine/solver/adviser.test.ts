import { afterEach, describe, expect, test, vi } from "vitest";
import { packOf, TestGame } from "../game/test-game.ts";
import { Adviser } from "./adviser.ts";
import { Prover } from "./prover.ts";

/** There is no way back up, and no rule brings the spare key on stage. */
const chute = {
  rooms: `- { id: hall, name: Hall, exits: { down: yard, east: shed } }
- { id: shed, name: Shed, exits: { west: hall } }
- { id: yard, name: Yard, exits: { north: { to: road, when: { any: [{ hasItem: key }, { hasItem: spare }] } } } }
- { id: road, name: Road }`,
  items: `- { id: key, name: brass key, location: shed }
- { id: spare, name: skeleton key }`,
  endings: "{ id: free, win: true, when: { inRoom: road } }",
};

function sitDown(files = chute, seed = 0) {
  const pack = packOf(files);
  const played = new TestGame(pack, { seed });
  const adviser = new Adviser(pack);
  const prospect = () => adviser.prospect(played.game.snapshot());
  const advise = () => adviser.advise(played.game.snapshot());
  /** Types what is advised, for as long as anything is. */
  const follow = () => {
    const lines = [];
    for (
      let step = advise();
      step.command && lines.length < 200;
      step = advise()
    ) {
      lines.push(step.command);
      played.type(step.command);
    }
    return lines;
  };
  const place = (id, value) =>
    played.submit({ type: "edit", edit: { of: "place", id, value } });
  return { played, prospect, advise, follow, place };
}

afterEach(() => void vi.restoreAllMocks());

test("advice names the next deed, and gives the first move towards it", () => {
  const { played, prospect, advise } = sitDown();
  expect(prospect()).toBe("winnable");
  const first = advise();
  expect(first).toMatchObject({
    kind: "step",
    room: { id: "shed", name: "Shed" },
    things: ["the brass key"],
    command: "east",
  });
  played.type("east");
  expect(advise()).toEqual({ ...first, command: "take brass key" });
  played.type("take key");
  expect(advise().goal).not.toBe(first.goal);
});

test("a game is lost from the fatal move, and winnable again after undo", () => {
  const { played, prospect, advise, follow } = sitDown();
  expect(prospect()).toBe("winnable");
  played.type("east", "take key", "west", "drop key", "down");
  expect(prospect()).toBe("lost");
  expect(advise()).toEqual({ kind: "lost" });
  played.type("undo");
  expect(prospect()).toBe("winnable");
  expect(follow()).toEqual(["take brass key", "down", "north"]);
  expect(played.report.ending).toBe("free");
  expect(prospect()).toBe("unknown");
});

describe("a state that play cannot reach", () => {
  test("is learnt afresh after each edit in the Workshop", () => {
    const { played, prospect, advise, place } = sitDown();
    played.type("down");
    expect(prospect()).toBe("lost");
    place("spare", "yard");
    expect(advise().command).toBe("take skeleton key");
    place("spare", "shed");
    expect(prospect()).toBe("lost");
    played.type("undo", "undo", "undo");
    expect(advise().command).toBe("east");
  });

  test("is advised on after the pack has been edited", () => {
    const before = new TestGame(
      packOf({
        ...chute,
        items: chute.items.replace("skeleton key", "$&, location: hall"),
      }),
    );
    before.type("take skeleton key", "down", "drop skeleton key");
    const edited = packOf(chute);
    before.reload(edited);
    expect(new Adviser(edited).advise(before.game.snapshot()).command).toBe(
      "take skeleton key",
    );
  });
});

describe("luck", () => {
  const gamble = (keys) => ({
    items: `{ id: wheel, name: wheel, location: hall, fixed: true, reactions: { verb: turn, ${keys} do: { if: { when: { chance: 30 }, then: { end: won } } } } }`,
    endings: "{ id: won, win: true }",
  });
  const seeds = [0, 1, 2, 3, 4, 5, 6, 7];

  test("is tried again until it comes", () => {
    const tries = seeds.map((seed) => {
      const { played, follow } = sitDown(gamble(""), seed);
      const lines = follow();
      expect(new Set(lines)).toEqual(new Set(["turn wheel"]));
      expect(played.report.ending).toBe("won");
      return lines.length;
    });
    expect(Math.max(...tries)).toBeGreaterThan(1);
  });

  test("is tried again at an exit that it bars", () => {
    const rooms = `- { id: hall, name: Hall, exits: { north: { to: road, when: { chance: 30 } } } }
- { id: road, name: Road }`;
    for (const seed of seeds) {
      const { played, follow } = sitDown(
        { rooms, endings: chute.endings },
        seed,
      );
      follow();
      expect(played.report.ending).toBe("free");
    }
  });

  test("leaves a game winnable until its only chance is spent", () => {
    const outcomes = seeds.map((seed) => {
      const { played, prospect } = sitDown(gamble("once: true,"), seed);
      expect(prospect()).toBe("winnable");
      played.type("turn wheel");
      return played.report.ending ?? prospect();
    });
    expect(new Set(outcomes)).toEqual(new Set(["won", "lost"]));
  });
});

test("a plan is kept while the player keeps to it, and made anew when not", () => {
  const searches = vi.spyOn(Prover.prototype, "tighten");
  const { played, advise, follow } = sitDown();
  for (const line of ["east", "take brass key", "west"]) {
    expect(advise().command).toBe(line);
    played.type(line, "look");
  }
  expect(searches).toHaveBeenCalledOnce();
  played.type("drop key");
  expect(follow()).toEqual(["take brass key", "down", "north"]);
  expect(searches).toHaveBeenCalledTimes(2);
});

import { describe, expect, test } from "vitest";
import { play } from "../../game/test-game.ts";

const rooms = `
- { id: hall, name: "Great Hall", aliases: lobby, exits: { n: a, e: { to: c, when: { not: { flag: shut } }, blocked: "Shut." } } }
- { id: a, name: "Armoury", description: "Pikes.", exits: { s: hall, e: b } }
- { id: b, name: "Buttery", description: "Casks.", exits: { w: a, s: { to: c, when: { not: { flag: jam } }, blocked: "Jammed." } } }
- { id: c, name: "Chapel", description: "Pews.", exits: { n: b, w: hall, d: crypt } }
- { id: crypt, name: "Crypt" }
`;
const switches =
  "reactions: [{ verb: pray, do: { setFlag: shut } }, { verb: sing, do: { setFlag: jam } }]";

function explored(files = {}) {
  const game = play({ game: switches, rooms, ...files });
  game.type("n. e. s. w");
  return game;
}

describe("go to", () => {
  test("takes the shortest way, a turn a room, and one undo", () => {
    const game = explored();
    game.type("go to chapel");
    expect(game.report).toMatchObject({ room: "c", turn: 5 });
    game.type("lobby", "pray");
    expect(game.type("go chapel")).toMatch(
      /^\(by way of Armoury, Buttery\)\nChapel\nPews\./,
    );
    expect(game.report.turn).toBe(10);
    game.type("undo");
    expect(game.report).toMatchObject({ room: "hall", turn: 7 });
  });

  test("says the same of an unvisited room as of no room", () => {
    const game = explored();
    expect(game.type("go to crypt")).toBe(game.type("go to narnia"));
    expect(game.type("crypt")).toContain("don’t know the verb");
    expect(game.report.turn).toBe(4);
  });

  test("stops where it is blocked, and shows where that is", () => {
    const game = play({
      game: switches,
      rooms: rooms.replace(/e: \{ to: c.*?\}, blocked: "Shut." \}/, ""),
    });
    game.type("n. e. s. w. sing");
    expect(game.type("go to chapel")).toMatch(
      /^\(by way of Armoury\)\nButtery\n[^]*Jammed\.$/,
    );
  });

  test("stops where something happens", () => {
    const game = explored({
      triggers: "{ when: [{ flag: shut }, { inRoom: a }], say: Clang }",
    });
    expect(game.type("pray", "go to chapel")).toMatch(
      /^Armoury\nPikes\.[^]*Clang\n\(You stop on your way to Chapel/,
    );
  });
});

test("the map shows visited rooms, follows undo, and is the same after a load", () => {
  const game = explored();
  const before = structuredClone(game.rooms);
  expect(before.get("c").exits).toContainEqual({
    direction: "down",
    to: null,
    oneWay: false,
  });
  game.type("e. d");
  expect(game.rooms.get("c").exits).toContainEqual({
    direction: "down",
    to: "crypt",
    oneWay: true,
  });
  game.type("undo");
  expect(game.rooms).toEqual(before);
  game.reload();
  expect(game.rooms).toEqual(before);
});

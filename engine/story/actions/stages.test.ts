import { expect, test } from "vitest";
import { play } from "../../game/test-game.ts";

test("emptying takes a turn for each step, as typing the steps would", () => {
  const items = `
- { id: sack, name: sack, location: player, container: true, openable: true }
- { id: nut, name: nut, location: sack }
- { id: fig, name: fig, location: sack }`;
  const emptied = play({ items });
  emptied.type("empty sack");
  const typed = play({ items });
  typed.type("open sack", "take nut", "drop nut", "take fig", "drop fig");
  expect(emptied.hud.turn).toBe(5);
  expect(emptied.report).toEqual(typed.report);
});

test("a tool is picked up only if it is of use", () => {
  const game = play({
    items: `
- { id: chest, name: chest, location: hall, fixed: true, container: true, openable: true, locked: true, key: key }
- { id: key, name: key, location: hall }
- { id: spoon, name: spoon, location: hall }`,
  });
  game.type("unlock chest with spoon");
  expect(game.report.inventory).toEqual([]);
  game.type("unlock chest with key");
  expect(game.report.inventory).toEqual(["key"]);
});

test("locking a box takes its key out first", () => {
  const game = play({
    items: `
- { id: box, name: box, location: player, container: true, openable: true, open: true, key: key }
- { id: key, name: key, location: box }`,
  });
  expect(game.type("lock box with key")).toMatch(
    /taking the key.*closing the box.*You lock/s,
  );
  expect(game.type("unlock box with key")).toContain("You unlock");
});

test.each(["hall", "yard"])(
  "a seat that stands in several rooms keeps the player in the %s through save and load",
  (room) => {
    const game = play({
      rooms: `
- { id: hall, name: Hall, exits: { north: yard } }
- { id: yard, name: Yard, exits: { south: hall } }`,
      items:
        "{ id: wall, name: wall, location: [hall, yard], scenery: true, supporter: true, enterable: true }",
    });
    expect(
      game.type(room === "yard" ? "north" : "look", "sit on wall"),
    ).toMatch(/You .* on(to)? the wall/);
    game.reload();
    expect(game.report.room).toBe(room);
    game.type("get off wall");
    expect(game.report.room).toBe(room);
  },
);

test("what follows taking a thing does not follow taking another with it", () => {
  const game = play({
    items: `
- { id: hat, name: hat, location: hall }
- { id: stick, name: stick, location: hall, reactions: { verb: take, after: true, say: Splinters. } }`,
  });
  expect(game.type("take hat with stick")).not.toContain("Splinters.");
  expect(game.type("take stick")).toContain("Splinters.");
});

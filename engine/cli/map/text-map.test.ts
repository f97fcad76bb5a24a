import stringWidth from "string-width";
import { expect, test } from "vitest";
import { Typesetter } from "../typesetter.ts";
import { textMap } from "./text-map.ts";

function room(name, x, y, exits = {}, floor = 0) {
  return {
    id: name,
    name,
    x,
    y,
    floor,
    exits: Object.entries(exits).map(([direction, to]) => ({
      direction,
      to: to?.replace("!", "") ?? null,
      oneWay: to?.endsWith("!") ?? false,
    })),
  };
}

function draw(rooms, current, screen = null) {
  const map = { kind: "rooms", whole: true, rooms, removed: [], current };
  return `\n${textMap(map, new Typesetter(screen))}`;
}

test("passages, one-way passages, unexplored exits and other floors", () => {
  const rooms = [
    room("Hall", 0, 0, {
      north: "Kitchen",
      east: "Porch",
      west: null,
      up: "Attic",
      chute: null,
    }),
    room("Kitchen", 0, -1, { south: "Hall", northeast: null }),
    room("Porch", 2, 0, { west: "Hall", southwest: "Pit!" }),
    room("Pit", 1, 1, { north: "Kitchen" }),
    room("Attic", 0, 0, { down: "Hall" }, 1),
  ];
  expect(draw(rooms, "Hall")).toMatchInlineSnapshot(`
    "
                 ?
       [Kitchen]
           │
     ? [@ Hall ]───────────[Porch]
                        ↙
                   [Pit]

      Hall: up to Attic
      Hall: chute to ?
      Pit: north to Kitchen
      Also visited: Attic
      @ you   ? unexplored"
  `);
});

test("a line is never drawn through a room that it does not enter", () => {
  const rooms = [
    room("A", 0, 0, { east: "C" }),
    room("B", 1, 0),
    room("C", 2, 0),
  ];
  const map = draw(rooms, "A");
  expect(map).not.toContain("─");
  expect(map).toContain("A: east to C");
});

test("a large map is cut to the terminal, around the player", () => {
  const rooms = Array.from({ length: 10_000 }, (_, index) =>
    room(`広間 ${index}`, index % 100, Math.floor(index / 100)),
  );
  const map = draw(rooms, "広間 5050", { isTTY: true, columns: 60 });
  const lines = map.split("\n");
  expect(map).toMatch(/\[広間 5049\] +\[@ 広間 5050\] +\[広間 5051\]/);
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThan(61);
  expect(lines.length).toBeLessThan(35);
});

import { expect, test } from "vitest";
import { courseBetween } from "./course.ts";
import { linesOf } from "./lines.ts";
import { RoomMap } from "./room-map.svelte.ts";
import { centreOf, roomSize } from "./sheet.ts";

function room(id, [x, y, floor = 0], exits = {}, oneWay = false) {
  return {
    id,
    name: id,
    x,
    y,
    floor,
    exits: Object.entries(exits).map(([direction, to]) => ({
      direction,
      to,
      oneWay,
    })),
  };
}

const unchanged = { kind: "rooms", whole: false, rooms: [], removed: [] };

function mapOf(...rooms) {
  const map = new RoomMap();
  map.apply({ ...unchanged, whole: true, rooms, current: rooms[0].id });
  return map;
}

function kindsOf(...rooms) {
  return linesOf(rooms, mapOf(...rooms).atlas).map(
    ({ kind, oneWay }) => kind + (oneWay ? " with arrow" : ""),
  );
}

test("a passage is drawn once, whether straight, bent or by a word", () => {
  for (const [there, back, kind] of [
    ["northeast", "southwest", "corridor"],
    ["north", "west", "corridor"],
    ["south", "south", "corridor"],
    ["north", "out", "corridor"],
    ["in", "out", "passage"],
  ]) {
    expect(
      kindsOf(
        room("a", [0, 0], { [there]: "b" }),
        room("b", [1, -1], { [back]: "a" }),
      ),
    ).toEqual([kind]);
  }
});

test("one-way, unexplored, looping and distant exits are told apart", () => {
  expect(
    kindsOf(
      room("a", [0, 0], { east: "b" }, true),
      room("b", [1, 0], { north: null, east: "b", south: "c", up: "c" }),
      room("c", [1, 1, 1]),
    ),
  ).toEqual(["corridor with arrow", "unexplored", "corridor", "distant"]);
});

test("no line runs through a room, whichever sides it joins", () => {
  const steps = [-1, 0, 1];
  const headings = steps
    .flatMap((x) => steps.map((y) => ({ x, y })))
    .filter(({ x, y }) => x || y);
  const isInRoom = (x, y) => {
    const pitch = centreOf({ x: 1, y: 1 });
    const from = (value, size) =>
      Math.abs(value - Math.round(value / size) * size);
    return (
      from(x, pitch.x) < roomSize.x / 2 - 0.1 &&
      from(y, pitch.y) < roomSize.y / 2 - 0.1
    );
  };
  const faults = [];
  for (const goal of [
    room("b", [1, 0]),
    room("b", [-2, 3]),
    room("b", [0, 2]),
  ]) {
    for (const leaving of headings) {
      for (const arriving of headings) {
        const course = courseBetween(
          { room: room("a", [0, 0]), heading: leaving },
          { room: goal, heading: arriving },
          () => true,
        );
        course.slice(1).forEach((to, index) => {
          const { x, y } = course[index];
          for (let share = 0; share <= 1; share += 0.02) {
            if (isInRoom(x + (to.x - x) * share, y + (to.y - y) * share)) {
              faults.push({ goal, leaving, arriving });
            }
          }
        });
      }
    }
  }
  expect(faults).toEqual([]);
});

test("a long corridor is drawn when both its rooms are out of view", () => {
  const { atlas } = mapOf(
    room("a", [-50, 0], { east: "b" }),
    room("b", [50, 0]),
    room("c", [50, 1]),
  );
  const view = { west: -2, east: 2, north: -2, south: 2 };
  expect(atlas.roomsReaching(0, view).map(({ id }) => id)).toEqual(["a"]);
});

test("changes add and remove rooms and floors, and a whole view replaces them", () => {
  const map = mapOf(room("a", [0, 0]));
  map.apply({ ...unchanged, rooms: [room("b", [0, 0, -1])], current: "b" });
  expect([map.atlas.floors(), map.current.id]).toEqual([[-1, 0], "b"]);

  map.apply({ ...unchanged, removed: ["b"], current: "a" });
  expect([map.atlas.floors(), map.current.id]).toEqual([[0], "a"]);

  const rooms = [room("c", [3, 3])];
  map.apply({ ...unchanged, whole: true, rooms, current: "c" });
  expect(map.atlas.roomsOn(0)).toEqual(rooms);
});

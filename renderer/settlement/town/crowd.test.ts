import { expect, test } from "vitest";
import { column, Crowd } from "./crowd.ts";

const newCrowd = () => new Crowd({ width: 64, height: 64 }, () => 0);
const at = (id, x, y, kind = 0, health = 100) => [
  id,
  kind,
  0,
  x * 256,
  y * 256,
  1,
  -1,
  health,
];
const records = (...units) => Int32Array.from(units.flat());

test("a unit glides on from wherever it is drawn, and faces its way", () => {
  const crowd = newCrowd();
  crowd.apply(records(at(7, 5.5, 5.5)), 1, false);
  const start = crowd.x(0, 1);
  crowd.apply(records(at(7, 4.5, 5.5)), 1, true);
  expect(crowd.x(0, 0.5)).toBeCloseTo(start - 0.5);
  expect(crowd.get(0, column.mirrored)).toBe(1);
  crowd.apply(records(at(7, 3.5, 5.5)), 0.5, true);
  expect(crowd.x(0, 0)).toBeCloseTo(start - 0.5);
  expect(crowd.x(0, 1)).toBeCloseTo(start - 2);
});

test("units on one tile stand apart, and within it", () => {
  const crowd = newCrowd();
  crowd.apply(records(...[0, 1, 2].map((id) => at(id, 5.5, 5.5))), 1, false);
  const places = [0, 1, 2].map((row) => [crowd.x(row, 1), crowd.y(row, 1)]);
  expect(places.flat().map(Math.floor)).toEqual([5, 5, 5, 5, 5, 5]);
  places.forEach(([x, y], row) => {
    const [nextX, nextY] = places[(row + 1) % 3];
    expect(Math.hypot(x - nextX, y - nextY)).toBeGreaterThan(0.25);
  });
});

test("blows and deaths are told of, but not healing or going out of sight", () => {
  const harms = [];
  const crowd = new Crowd(
    { width: 64, height: 64 },
    () => 0,
    (harm, { x }) => harms.push([harm, Math.floor(x)]),
  );
  const ids = [0, 1, 2, 3];
  crowd.apply(
    records(...ids.map((id) => at(id, id + 0.5, 1, 0, 50))),
    1,
    false,
  );
  crowd.apply(
    records(
      at(0, 0.5, 1, 0, 40),
      at(1, 1.5, 1, 0, 60),
      at(2, 0, 0, -1, 0),
      at(3, 0, 0, -1),
    ),
    1,
    true,
  );
  expect(harms).toEqual([
    ["blow", 0],
    ["death", 2],
  ]);
});

test("ids still find their units after many come and some go", () => {
  const crowd = newCrowd();
  const ids = Array.from({ length: 1000 }, (_, id) => id);
  crowd.apply(records(...ids.map((id) => at(id, id % 64, 1))), 1, true);
  const gone = [999, 0, 500, 4000];
  crowd.apply(records(...gone.map((id) => at(id, 0, 0, -1))), 1, true);
  expect(crowd.count).toBe(997);
  expect(ids.filter((id) => crowd.rowOf(id) === undefined)).toEqual([
    0, 500, 999,
  ]);
  expect(crowd.get(crowd.rowOf(998), column.x)).toBe(998 % 64);
});

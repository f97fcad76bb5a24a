import { expect, test } from "vitest";
import {
  cornersOf,
  depthOf,
  footprintAround,
  lensOn,
  lensOver,
  tileAt,
  tilesInView,
  toScreen,
  toWorld,
} from "./geometry.ts";

const screen = { width: 801, height: 600 };

test.each([12, 32, 96])(
  "a tile is found where it is drawn, at %i px",
  (scale) => {
    const lens = lensOn({ x: 10.3, y: 7.77 }, scale, screen, false);
    const corner = toScreen(lens, 9, 8);
    expect(tileAt(toWorld(lens, corner))).toEqual({ x: 9, y: 8 });
    expect(
      tileAt(toWorld(lens, { x: corner.x - 1, y: corner.y + scale - 1 })),
    ).toEqual({ x: 8, y: 8 });
  },
);

test.each([12, 32, 96])(
  "an isometric tile is found all over its diamond, at %i px",
  (scale) => {
    const lens = lensOn({ x: 9.5, y: 8.5 }, scale, screen, true);
    const { x, y } = toScreen(lens, 9.5, 8.5);
    const tile = (right, down) =>
      tileAt(toWorld(lens, { x: x + right * scale, y: y + down * scale }));
    expect({ x, y }).toEqual({ x: 401, y: 300 });
    expect([
      tile(0.9, 0),
      tile(-0.9, 0),
      tile(0, 0.45),
      tile(0, -0.45),
    ]).toEqual(Array(4).fill({ x: 9, y: 8 }));
    expect(tile(0.6, 0.3)).toEqual({ x: 10, y: 8 });
    expect(tile(-0.6, 0.3)).toEqual({ x: 9, y: 9 });
  },
);

test.each([
  [1, 1],
  [4, 4],
  [9, 2],
  [1, 16],
])("those round a %i × %i building are on the right side of it", (w, h) => {
  const lens = lensOn({ x: 0, y: 0 }, 32, screen, true);
  const isInFront = (x, y) => {
    const at = toScreen(lens, x + 0.5, y + 0.5);
    return at.y > depthOf(lens, { x: 0, y: 0, width: w, height: h }, at.x);
  };
  for (let x = 0; x < w; x += 1) {
    expect([isInFront(x, -1), isInFront(x, h)]).toEqual([false, true]);
  }
  for (let y = 0; y < h; y += 1) {
    expect([isInFront(-1, y), isInFront(w, y)]).toEqual([false, true]);
  }
});

test("an isometric minimap touches all four sides of its screen", () => {
  const map = { x: 0, y: 0, width: 60, height: 40 };
  const lens = lensOver(map, 200, true);
  expect(lens.height).toBe(100);
  expect(cornersOf(map).map(({ x, y }) => toScreen(lens, x, y))).toEqual([
    { x: 80, y: 0 },
    { x: 200, y: 60 },
    { x: 120, y: 100 },
    { x: 0, y: 40 },
  ]);
});

test("the tiles in view stop at the map's edges", () => {
  const lens = lensOn({ x: 2, y: 98 }, 32, screen, false);
  expect(tilesInView(lens, { width: 100, height: 100 })).toEqual({
    x: 0,
    y: 88,
    width: 15,
    height: 12,
  });
});

test("a footprint lies evenly about the pointer, however it is turned", () => {
  const size = { width: 4, height: 3 };
  const pointer = { x: 10.4, y: 10.6 };
  expect(footprintAround(pointer, size, 2)).toEqual({ x: 8, y: 9, ...size });
  expect(footprintAround(pointer, size, 3)).toEqual({
    x: 9,
    y: 9,
    width: 3,
    height: 4,
  });
});

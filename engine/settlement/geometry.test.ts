import { expect, test } from "vitest";
import {
  footprintAround,
  lensOn,
  tileAt,
  tilesInView,
  toScreen,
  toWorld,
} from "./geometry.ts";

const screen = { width: 801, height: 600 };

test.each([12, 32, 96])(
  "a tile is found where it is drawn, at %i px",
  (scale) => {
    const lens = lensOn({ x: 10.3, y: 7.77 }, scale, screen);
    const corner = toScreen(lens, 9, 8);
    expect(tileAt(toWorld(lens, corner))).toEqual({ x: 9, y: 8 });
    expect(
      tileAt(toWorld(lens, { x: corner.x - 1, y: corner.y + scale - 1 })),
    ).toEqual({ x: 8, y: 8 });
  },
);

test("the tiles in view stop at the map's edges", () => {
  const lens = lensOn({ x: 2, y: 98 }, 32, screen);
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

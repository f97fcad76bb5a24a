import { expect, test } from "vitest";
import { fitInto } from "./placement.ts";

const box = (x, y, width, height) => ({ x, y, width, height });
const area = box(-1920, 30, 1920, 1050);

test.each([
  ["centres a first window", null, box(-1600, 155, 1280, 800)],
  ["leaves one that fits", box(-900, 40, 800, 600), box(-900, 40, 800, 600)],
  ["fetches one back", box(2500, -700, 800, 600), box(-800, 30, 800, 600)],
  ["shrinks one that is too large", box(0, 0, 3840, 2160), area],
])("fitting %s", (_name, bounds, fitted) => {
  expect(fitInto(area, bounds)).toEqual(fitted);
});

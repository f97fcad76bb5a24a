import { beforeEach, expect, test, vi } from "vitest";
import { SpriteStore } from "./sprite-store.ts";
import { Sprites } from "./sprites.ts";

const valley = { assetBase: "valley/", sprites: ["hall.svg"] };
let load;

beforeEach(() => {
  load = vi.spyOn(Sprites, "load").mockImplementation(async () => ({}));
  return () => load.mockRestore();
});

test("sprites that were expected serve a match of any size", () => {
  const store = new SpriteStore();
  store.expect(valley);
  expect(store.get({ ...valley }, 8)).toBe(store.get(valley, 1));
  expect(load).toHaveBeenCalledOnce();
});

test("those of a lone seat outlast the menu, but do not serve rivals", () => {
  const store = new SpriteStore();
  const alone = store.get(valley, 1);
  store.expect(valley);
  expect(store.get(valley, 1)).toBe(alone);
  expect(store.get(valley, 2)).not.toBe(alone);
});

test("loading stops for another game, and for a story", () => {
  const store = new SpriteStore();
  const stopped = () => load.mock.calls.map(([, , signal]) => signal.aborted);
  store.expect(valley);
  store.expect({ ...valley, assetBase: "hills/" });
  expect(stopped()).toEqual([true, false]);
  store.clear();
  expect(stopped()).toEqual([true, true]);
});

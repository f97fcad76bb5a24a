import { expect, test } from "vitest";
import { payloads } from "./payloads.ts";

test.each([
  ["getLibrary", []],
  ["addGame", [null]],
  ["addGame", ["/games/manor"]],
  ["changeSettings", [{ theme: "dark", textScale: 0.75 }]],
  ["changeSettings", [{ keys: { rotate: "KeyT" }, edgeScrolling: false }]],
  ["newGame", ["Ada", null]],
  ["newGame", ["Ada", "skirmish"]],
  ["setSpeed", [0]],
  ["inspect", [{ x: 1, y: 2 }]],
  ["checkPlacement", [{ type: "build", kind: "hut", x: 1, y: 2, rotation: 3 }]],
  ["stepTicks", [600]],
  ["submit", [{ type: "undo" }]],
  // The engine refuses this one itself, and names the limit.
  ["submit", [{ type: "line", text: "x".repeat(5000) }]],
])("%s takes payload %#", (name, payload) => {
  expect(payloads[name](payload)).toBe(true);
});

test.each([
  ["getLibrary", ["extra"]],
  ["newGame", []],
  ["newGame", [undefined, null]],
  ["setSpeed", [3]],
  ["inspect", [{ x: 0.5, y: 2 }]],
  ["checkPlacement", [{ type: "stop", units: [] }]],
  ["stepTicks", [-1]],
  ["stepTicks", [Infinity]],
  ["changeSettings", [{ keys: { rotate: 7 } }]],
  ["loadGame", [{ id: "a" }]],
  ["submit", ["look"]],
  ["submit", [{ type: "line" }]],
  ["submit", [{ type: "quest", move: "win", quest: "a" }]],
  ["changeSettings", [{ theme: "pink" }]],
  ["changeSettings", [{ theme: undefined }]],
  ["changeSettings", [{ textScale: 3.5 }]],
  ["changeSettings", [{ sideShare: NaN }]],
  ["changeSettings", [{ unknown: 1 }]],
  ["changeSettings", [[]]],
])("%s refuses %j", (name, payload) => {
  expect(payloads[name](payload)).toBe(false);
});

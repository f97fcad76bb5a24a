import { expect, test } from "vitest";
import { payloads } from "./payloads.ts";

test.each([
  ["getLibrary", []],
  ["addGame", [null]],
  ["addGame", ["/games/manor"]],
  ["changeSettings", [{ theme: "dark", textScale: 0.75 }]],
  ["submit", [{ type: "undo" }]],
  // The engine refuses this one itself, and names the limit.
  ["submit", [{ type: "line", text: "x".repeat(5000) }]],
])("%s takes payload %#", (name, payload) => {
  expect(payloads[name](payload)).toBe(true);
});

test.each([
  ["getLibrary", ["extra"]],
  ["newGame", []],
  ["newGame", [undefined]],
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

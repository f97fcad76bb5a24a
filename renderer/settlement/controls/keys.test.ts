import { expect, test } from "vitest";
import { codeOf, controls, keyCap, rebind } from "./keys.ts";

test("whatever is rebound, every control keeps a key of its own", () => {
  const codes = ["KeyR", "KeyQ", "Escape", "Digit1", "KeyR", "ArrowUp", "KeyQ"];
  let keys = {};
  controls.forEach((control, index) => {
    const code = codes[index % codes.length];
    keys = rebind(keys, control, code);
    expect(codeOf(control, keys)).toBe(code);
    expect(new Set(controls.map((each) => codeOf(each, keys))).size).toBe(
      controls.length,
    );
  });
});

test.each([
  ["KeyQ", "Q"],
  ["BracketLeft", "["],
  ["PageDown", "Page Down"],
  ["Numpad4", "Numpad 4"],
  ["F5", "F5"],
])("%s is shown as %s", (code, cap) => {
  expect(keyCap("rotate", { rotate: code })).toBe(cap);
});

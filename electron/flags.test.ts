import { resolve } from "node:path";
import { expect, test } from "vitest";
import { readFlags } from "./flags.ts";

test("finds the app's flags among Chromium's, in either form", () => {
  const line = [
    ".",
    "--no-sandbox",
    "--inspect=0",
    "--pack",
    "my game",
    "--seed=-7",
    "--test-hooks",
    "--user-data-dir=a=b",
  ];
  expect(readFlags(line)).toEqual({
    ok: true,
    value: {
      pack: resolve("my game"),
      seed: -7,
      testHooks: true,
      userDataDirectory: resolve("a=b"),
    },
  });
});

test("every flag is optional, and 0 is a seed", () => {
  expect(readFlags(["--seed=0"])).toEqual({
    ok: true,
    value: { pack: null, seed: 0, userDataDirectory: null, testHooks: false },
  });
});

test.each([
  [["--pack"], "--pack needs a value."],
  [["--pack", "--seed=1"], "--pack needs a value."],
  [["--user-data-dir="], "--user-data-dir needs a value."],
  [["--seed=1.5"], "--seed must be a whole number, not “1.5”."],
  [
    ["--seed=99999999999999999999"],
    "--seed must be a whole number, not “99999999999999999999”.",
  ],
])("refuses %j", (line, reason) => {
  expect(readFlags(line)).toMatchObject({ ok: false, reason });
});

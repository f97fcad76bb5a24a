import fc from "fast-check";
import { expect, test } from "vitest";
import { fingerprint } from "./hash.ts";

test("a fingerprint outlasts JSON and the order of keys", () => {
  const property = fc.property(fc.jsonValue(), fc.jsonValue(), (one, other) => {
    const sent = JSON.parse(JSON.stringify({ other, one }));
    expect(fingerprint(sent)).toBe(
      fingerprint({ one, gone: undefined, other }),
    );
  });
  fc.assert(property, { seed: 1 });
});

test("a change of one number, or of where a list ends, changes it", () => {
  const zeros = Array(2000).fill(0);
  const values = [
    zeros,
    ...zeros.flatMap((_, at) =>
      [1, -1, 2 ** 30].map((value) => zeros.with(at, value)),
    ),
    [[0], [0, 0]],
    [[0, 0], [0]],
    [0.5],
    ["0"],
    [0],
  ];
  expect(new Set(values.map(fingerprint)).size).toBe(values.length);
});

import { describe, expect, test } from "vitest";
import { locksGame, lockStyles, plantedKinds } from "./locks.ts";
import { plainSearch } from "./plain-search.ts";
import { packFrom } from "./written-pack.ts";

describe.each(lockStyles)("the locks game with %s", (style) => {
  test("has the rooms that were asked for", () => {
    const files = locksGame({ rooms: 200, locks: 60, seed: 1, style });
    expect(packFrom(files).rooms).toHaveLength(200);
  });

  test.each([undefined, ...plantedKinds])(
    "can be won, and has a dead end only if one is planted: %s",
    (planted) => {
      const files = locksGame({ rooms: 4, locks: 1, seed: 1, style, planted });
      expect(plainSearch(packFrom(files))).toMatchObject({
        winnable: true,
        hasDeadEnd: planted !== undefined,
      });
    },
  );
});

import { expect, test } from "vitest";
import { mostAutosavesKept, thinnedOut } from "./thinning.ts";

test.each([17, 100, 1000, 20_000])(
  "of %i autosaves, a bounded few reach from the first to the last",
  (count) => {
    let kept = [];
    for (let number = 1; number <= count; number++) {
      kept = thinnedOut([...kept, number]);
    }
    expect(kept).toHaveLength(mostAutosavesKept);
    expect([kept[0], ...kept.slice(-2)]).toEqual([1, count - 1, count]);
    const ages = kept.map((number) => count - number).reverse();
    for (let index = 2; index < ages.length; index++) {
      expect(ages[index] / ages[index - 1]).toBeLessThan(6);
    }
  },
);

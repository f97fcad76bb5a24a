import { expect, test } from "vitest";
import { foremost, ranked } from "./bearings.ts";

test.each([0, 1, 5, 8, 40, 41])(
  "the foremost %i are the first of the ranked, ties and all",
  (count) => {
    const items = Array.from({ length: 40 }, (_, index) => index);
    const score = (item: number): number => (item * 7) % 11;
    expect(foremost(count, items, score)).toEqual(
      ranked(items, score).slice(0, count),
    );
  },
);

import { expect, test } from "vitest";
import { networkLimits } from "../../../engine/game/network/terms.ts";
import { lineBetween } from "./line.ts";

const drawn = (x, y) =>
  lineBetween({ x: 5, y: 5 }, { x, y })
    .map((tile) => `${tile.x},${tile.y}`)
    .join(" ");

test("a line has no gap and no tile twice, in any direction", () => {
  expect(drawn(5, 5)).toBe("5,5");
  expect(drawn(2, 5)).toBe("5,5 4,5 3,5 2,5");
  expect(drawn(7, 3)).toBe("5,5 6,4 7,3");
  expect(drawn(4, 8)).toBe("5,5 5,6 4,7 4,8");
});

test("a long one stops well short of what a shared match takes at once", () => {
  const line = lineBetween({ x: 0, y: 0 }, { x: 900, y: 0 });
  const { messagesPerSecond, burstSeconds } = networkLimits;
  expect(line.at(-1)).toEqual({ x: 49, y: 0 });
  expect(line.length).toBeLessThan((messagesPerSecond * burstSeconds) / 2);
});

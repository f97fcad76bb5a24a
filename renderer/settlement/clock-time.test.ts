import { expect, test } from "vitest";
import { clockTime } from "./clock-time.ts";

test("hours appear only once there are some", () => {
  expect([0, 247, 3599, 3847].map(clockTime)).toEqual([
    "0:00",
    "4:07",
    "59:59",
    "1:04:07",
  ]);
});

import { expect, test } from "vitest";
import { dye } from "./seats.ts";

test("only the two magentas take the seat's colour, however they are written", () => {
  expect(dye('a="#FF00FF" b="#f0f" c="#b300b3" d="#f0f0f0"', 1)).toBe(
    'a="#e23b32" b="#e23b32" c="rgb(158,41,35)" d="#f0f0f0"',
  );
});

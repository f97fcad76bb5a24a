import { expect, test } from "vitest";
import { channels, seatColour } from "../town/seats.ts";
import { contrastTo, dyed, redye, type Dye } from "./dye.ts";

test("only the two magentas take the dye, however they are written", () => {
  expect(
    dyed('a="#FF00FF" b="#f0f" c="#b300b3" d="#f0f0f0"', [226, 59, 50]),
  ).toBe(
    'a="rgb(226,59,50)" b="rgb(226,59,50)" c="rgb(158,41,35)" d="#f0f0f0"',
  );
});

/** From none of the dye over brown to nothing but the dye. */
function swatch(dye: Dye): Uint8ClampedArray {
  const brown = [107, 71, 34];
  return Uint8ClampedArray.from(
    [0, 0.1, 0.5, 0.7, 1].flatMap((cover) => [
      ...brown.map((under, at) => under + ((dye[at] ?? 0) - under) * cover),
      200,
    ]),
  );
}

test("any seat's picture is made from any other's and its contrast", () => {
  const dyes = Array.from({ length: 8 }, (_, at) => channels(seatColour(at)));
  for (const from of dyes) {
    for (const to of dyes) {
      const pixels = redye(swatch(from), swatch(contrastTo(from)), from, to);
      const errors = [...swatch(to)].map((value, at) =>
        Math.abs(value - (pixels[at] ?? 0)),
      );
      expect(Math.max(...errors)).toBeLessThanOrEqual(2);
    }
  }
});

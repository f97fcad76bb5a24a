import { expect, test } from "vitest";
import { isometricDrawing } from "./isometric-drawing.ts";

const sprite = (symbol) =>
  `<?xml version="1.0"?><svg viewBox="0 0 64 80">${symbol}</symbol></svg>`;

test("the drawing has the shape of its symbol, whatever the units", () => {
  const drawing = isometricDrawing(
    sprite(`<symbol viewBox='-2,-1 4 3' id='isometric'>`),
  );
  expect(drawing).toMatch(/^<\?xml [^>]*><svg [^>]*width="512" height="384">/);
  expect(drawing).toContain('<use href="#isometric"');
});

test.each([
  '<symbol id="door" viewBox="0 0 4 3">',
  '<symbol id="isometric">',
  '<symbol id="isometric" viewBox="0 0 0 3">',
  '<symbol id="isometric" viewBox="0 0 wide 3">',
])("there is none in %s", (symbol) => {
  expect(isometricDrawing(sprite(symbol))).toBeNull();
});

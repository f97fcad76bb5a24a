const symbol = /<symbol\s[^>]*\bid=["']isometric["'][^>]*>/;
const viewBox = /\bviewBox=["']([^"']*)["']/;
/** A picture's size is rounded to whole pixels, which would distort one in small units. */
const pixelsWide = 512;

/** An SVG that shows only the `isometric` symbol of this one. Null if it has none with a size. */
export function isometricDrawing(svg: string): string | null {
  const box = viewBox.exec(symbol.exec(svg)?.[0] ?? "")?.[1] ?? "";
  const [, , width = 0, height = 0] = box
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  if (!(width > 0 && height > 0)) {
    return null;
  }
  // The whole file comes along, since the symbol may use its gradients and shapes.
  const root = svg.indexOf("<svg");
  const size = `width="${pixelsWide}" height="${(pixelsWide * height) / width}"`;
  return `${svg.slice(0, root)}<svg xmlns="http://www.w3.org/2000/svg" ${size}><defs>${svg.slice(root)}</defs><use href="#isometric" ${size}/></svg>`;
}

/** Red, green and blue. */
export type Dye = readonly number[];

/** Gives an SVG's magenta this colour, and its darker magenta a shade of that. */
export function dyed(svg: string, dye: Dye): string {
  const shade = dye.map((value) => Math.round(value * 0.7));
  return svg
    .replaceAll(/#(?:ff00ff|f0f)\b/gi, `rgb(${dye.join()})`)
    .replaceAll(/#b300b3\b/gi, `rgb(${shade.join()})`);
}

/** The dye that is furthest from this one in every channel. */
export function contrastTo(dye: Dye): Dye {
  return dye.map((value) => (value < 128 ? 255 : 0));
}

/**
 * The pixels of a picture in another dye, from those in one dye and in its contrast.
 * Each channel of a pixel is a linear function of the dye's, so two settle all.
 */
export function redye(
  pixels: Uint8ClampedArray,
  contrasting: Uint8ClampedArray,
  from: Dye,
  to: Dye,
): Uint8ClampedArray<ArrayBuffer> {
  const result = pixels.slice();
  contrastTo(from).forEach((far, channel) => {
    const near = from[channel] ?? 0;
    const share = ((to[channel] ?? 0) - near) / (far - near);
    for (let at = channel; at < pixels.length; at += 4) {
      const value = pixels[at] ?? 0;
      result[at] = value + ((contrasting[at] ?? 0) - value) * share;
    }
  });
  return result;
}

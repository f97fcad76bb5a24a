import type { Measurement } from "../measurement.ts";

/** Milliseconds, by what was timed. */
export type Timings = Map<string, number>;

/** Times the same things at a usual size and at ten times that, which gets the first for its peer. */
export async function growth(
  name: string,
  usual: number,
  counted: string,
  measure: (size: number) => Promise<Timings>,
): Promise<Measurement[]> {
  const label = (size: number): string =>
    `${size.toLocaleString("en")} ${counted}`;
  const small = await measure(usual);
  const large = await measure(10 * usual);
  return [...large].map(([what, ours]) => ({
    name,
    case: `${what}, ${label(10 * usual)}`,
    unit: "ms",
    ours,
    peer: small.get(what) ?? null,
    peerName: `ours at ${label(usual)}`,
  }));
}

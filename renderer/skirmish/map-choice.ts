import type {
  SkirmishMap,
  SkirmishOffer,
} from "../../engine/game/skirmish/offer.ts";
import type { Skirmish } from "../../engine/game/skirmish/skirmish.ts";
import { largestSeed } from "../../engine/settlement/records.ts";

/** What the map's fields hold. */
export interface MapChoice {
  readonly scenario: string;
  /** Null while the field is empty. */
  readonly seed: number | null;
  /** Null is the map's own. */
  readonly size: number | null;
}

/** Few enough digits to tell a friend. */
const seedCount = 100_000;
let drawn = 0;

/** Under `--seed` they count up from that, so that a script gets the same maps each time. */
export function anySeed(): number {
  const given = new URLSearchParams(location.search).get("seed");
  return given === null
    ? Math.floor(Math.random() * seedCount)
    : (Math.abs(Number(given)) + drawn++) % seedCount;
}

export function mapOf(
  { maps }: SkirmishOffer,
  scenario: string,
): SkirmishMap | undefined {
  return maps.find((map) => map.scenario === scenario);
}

/** Null while the seed is no seed. */
export function skirmishOf(
  offer: SkirmishOffer,
  { scenario, seed, size }: MapChoice,
  seats: Skirmish["seats"],
): Skirmish | null {
  if (!mapOf(offer, scenario)?.generated) {
    return { scenario, seats };
  }
  return seed !== null &&
    Number.isInteger(seed) &&
    seed >= 0 &&
    seed <= largestSeed
    ? { scenario, seats, seed, size: size ?? undefined }
    : null;
}

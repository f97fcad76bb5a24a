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

export function anySeed(): number {
  return Math.floor(Math.random() * 100_000);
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

import type { Pack } from "../../pack/schema.ts";
import { usualStrategy } from "../../settlement/agents/strategy.ts";
import { fewestSeats } from "../../settlement/records.ts";
import type { SkirmishSeat } from "./skirmish.ts";

export interface SkirmishMap {
  readonly scenario: string;
  readonly title: string;
  readonly description: string | null;
  /** Null for a drawn map, which has no seed or size to choose. */
  readonly generated: {
    readonly width: number;
    readonly height: number;
    readonly seed: number | null;
  } | null;
  /** The scenario's own, to begin from. */
  readonly seats: readonly SkirmishSeat[];
}

/** What a pack lets a skirmish choose from. */
export interface SkirmishOffer {
  readonly maps: readonly SkirmishMap[];
  readonly strengths: readonly { id: string; name: string }[];
  /** The strength of a seat that is added. */
  readonly usual: string | undefined;
}

/** Null if no scenario is marked for it. */
export function skirmishOffer(pack: Pack): SkirmishOffer | null {
  const strengths = pack.strategies.flatMap(({ id, name }) =>
    name === undefined ? [] : [{ id, name }],
  );
  const usual = usualStrategy(pack.strategies)?.id;
  const maps = pack.scenarios
    .filter(({ skirmish }) => skirmish)
    .map(({ id, title, description, map: { generate }, seed, seats }) => ({
      scenario: id,
      title,
      description: description ?? null,
      generated: generate
        ? { width: generate.width, height: generate.height, seed: seed ?? null }
        : null,
      seats: Array.from(
        { length: Math.max(fewestSeats, seats.length) },
        (_, seat) => ({
          team: seats[seat]?.team,
          strategy:
            strengths.find((one) => one.id === seats[seat]?.strategy)?.id ??
            usual,
        }),
      ),
    }));
  return maps.length > 0 ? { maps, strengths, usual } : null;
}

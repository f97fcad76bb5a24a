import type { Pack, PackScenario } from "../../pack/schema.ts";
import { generateMap } from "../../settlement/maps/generate.ts";
import type { MapPlan } from "../../settlement/maps/plan.ts";
import type { Skirmish } from "./skirmish.ts";

/** The scenario as a skirmish has it played. A seat beyond the scenario's own starts like the last of them. */
export function arranged(
  pack: Pack,
  scenario: PackScenario,
  skirmish: Skirmish | undefined,
): PackScenario {
  if (skirmish?.scenario !== scenario.id) {
    return scenario;
  }
  const { seed = scenario.seed, size, seats } = skirmish;
  const { generate } = scenario.map;
  return {
    ...scenario,
    seed,
    map:
      generate && size !== undefined
        ? { generate: { ...generate, width: size, height: size } }
        : scenario.map,
    seats: seats.map(({ team, strategy }, seat) => ({
      ...(scenario.seats[seat] ?? {
        ...scenario.seats.at(-1),
        name: scenario.spareNames?.[seat - scenario.seats.length],
      }),
      team,
      // A save may be older than an edit that removed its strategy.
      strategy: pack.strategies.find(({ id }) => id === strategy)?.id,
    })),
  };
}

export function planOf(
  pack: Pack,
  scenario: PackScenario,
  seed: number,
): MapPlan {
  const { generate } = scenario.map;
  const plan = generate
    ? generateMap(generate, pack, scenario.seats.length, scenario.seed ?? seed)
    : pack.maps[scenario.id];
  if (!plan) {
    throw new Error(`The scenario "${scenario.id}" has no map.`);
  }
  return plan;
}

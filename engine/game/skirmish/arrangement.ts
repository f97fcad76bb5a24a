import type { Pack, PackScenario } from "../../pack/schema.ts";
import { generating } from "../../settlement/maps/generate.ts";
import type { MapPlan } from "../../settlement/maps/plan.ts";
import { atOnce, type Stages } from "../../settlement/maps/stages.ts";
import type { Landscape } from "../../settlement/schema.ts";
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

/** A skirmish's map is wanted for its preview, to be checked, and to be played. */
const lastGenerated = new WeakMap<Pack, { recipe: string; plan: MapPlan }>();

function* generated(
  landscape: Landscape,
  pack: Pack,
  seats: number,
  seed: number,
): Stages<MapPlan> {
  const recipe = JSON.stringify([landscape, seats, seed]);
  const last = lastGenerated.get(pack);
  const plan =
    last?.recipe === recipe
      ? last.plan
      : yield* generating(landscape, pack, seats, seed);
  lastGenerated.set(pack, { recipe, plan });
  return plan;
}

export function planOf(...wanted: Parameters<typeof planning>): MapPlan {
  return atOnce(planning(...wanted));
}

export function* planning(
  pack: Pack,
  scenario: PackScenario,
  seed: number,
): Stages<MapPlan> {
  const { generate } = scenario.map;
  const plan = generate
    ? yield* generated(
        generate,
        pack,
        scenario.seats.length,
        scenario.seed ?? seed,
      )
    : pack.maps[scenario.id];
  if (!plan) {
    throw new Error(`The scenario "${scenario.id}" has no map.`);
  }
  return plan;
}

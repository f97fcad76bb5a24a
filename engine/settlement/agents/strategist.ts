import { ticksPerSecond } from "../records.ts";
import type { Agent } from "./agent.ts";
import { Council, secondsBetweenCouncils } from "./council.ts";
import { leaves } from "./plans.ts";
import {
  noStrategy,
  usualStrategy,
  type Plan,
  type Strategy,
} from "./strategy.ts";

/** For a pack without strategies. It names nothing, so it suits any. */
const stockPlan: Plan = {
  all: [
    { scout: {} },
    { defend: { within: 10 } },
    { aid: { within: 10 } },
    { attack: { soldiers: 12 } },
    { demolishBarren: 1 },
    { repair: 8 },
    { produce: 1 },
    { house: { upTo: 60 } },
    { produce: 4 },
    { store: 4 },
    { develop: 1 },
    {
      first: [
        { hire: { upTo: 36 } },
        {
          steps: [
            { after: 180 },
            { all: [{ research: ["any"] }, { recruit: { upTo: 24 } }] },
          ],
        },
      ],
    },
    { forage: 2 },
  ],
};

/** The AI that plays by the strategy with this id, or by the pack's usual one. */
export function strategist(
  strategies: readonly Strategy[],
  id = usualStrategy(strategies)?.id,
): Agent {
  const trees = new Map(strategies.map((one) => [one.id, one.tree]));
  if (id === noStrategy && !trees.has(id)) {
    return { act: () => [] };
  }
  const run = (council: Council, plan: Plan): boolean => {
    const succeeds = (child: Plan): boolean => run(council, child);
    if (plan.steps) {
      return plan.steps.every(succeeds);
    }
    if (plan.first) {
      return plan.first.some(succeeds);
    }
    if (plan.all) {
      plan.all.forEach(succeeds);
      return true;
    }
    if (plan.not) {
      return !succeeds(plan.not);
    }
    if (plan.use !== undefined) {
      return succeeds(trees.get(plan.use) ?? {});
    }
    return Object.entries(plan).some(([name, argument]) =>
      leaves.get(name)?.run(council, argument),
    );
  };
  const tree = trees.get(id ?? "") ?? stockPlan;
  return {
    act(outlook) {
      // The seats take different ticks, which spreads the work.
      if (
        outlook.tick() % (secondsBetweenCouncils * ticksPerSecond) !==
        outlook.seat
      ) {
        return [];
      }
      const council = new Council(outlook);
      run(council, tree);
      return council.orders;
    },
  };
}

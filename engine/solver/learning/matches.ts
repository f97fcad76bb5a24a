import type { Features } from "../../game/features.ts";
import { isSettlementEvent } from "../../settlement/events.ts";
import {
  censusConditions,
  settlementVocabulary,
} from "../../settlement/vocabulary.ts";
import type { Supposer } from "./supposer.ts";

/**
 * The solver plays no match. While a scenario runs, whatever a rule asks of
 * the settlement may be so or not. Returns the step in which any of the events
 * that its objectives count may happen.
 */
export function leaveMatchesOpen(
  { rules, census, log, quests }: Features,
  supposer: Supposer,
): () => void {
  const conditions = Object.entries(settlementVocabulary.conditions)
    .filter(([name]) => censusConditions.includes(name))
    .map(([name, { schema }]) => {
      const holds = (_world: undefined, argument: unknown): boolean =>
        !census.running.is("", "") &&
        // Reading the turn has a watcher ask again on the next.
        rules.turn() >= 0 &&
        supposer.gamble(JSON.stringify([name, argument]));
      return [name, { schema, holds }] as const;
    });
  rules.learn(undefined, {
    conditions: Object.fromEntries(conditions),
    effects: {},
  });
  const goals = [...log.plans.values()].flatMap(({ steps }) =>
    steps.flatMap((step) => step.goals),
  );
  const events = new Set(
    goals.flatMap(({ event = "" }) => (isSettlementEvent(event) ? event : [])),
  );
  return () => {
    const name = [...events].find((event) =>
      rules.state.whether(() => quests.awaits(event) && supposer.gamble(event)),
    );
    if (name !== undefined) {
      rules.emit({ name, amount: Number.MAX_SAFE_INTEGER });
    }
  };
}

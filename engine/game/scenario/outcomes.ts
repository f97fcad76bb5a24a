import type { PackScenario } from "../../pack/schema.ts";
import type { Outcome } from "../../settlement/census.ts";
import type { Scenario } from "../../settlement/schema.ts";
import type { Core } from "../core.ts";

// A scenario as the rules see it, with no need of a settlement. Update the consequences after each step.

/** The scenario that should begin now: `census.due`, unless one is running or the game has ended. */
export function dueScenario({
  census,
  rules,
  pack,
}: Core): PackScenario | undefined {
  return pack.scenarios.length > 0 &&
    census.running.is("", "") &&
    !rules.endings.isOver()
    ? pack.scenarios.find(({ id }) => census.due.is("", id))
    : undefined;
}

export function enterScenario(
  { census, rules }: Core,
  scenario: Scenario,
): void {
  census.due.set("", "");
  census.running.set("", scenario.id);
  rules.run(scenario.onStart);
}

/** Its effects still count as part of it, so that a room they move the player to is not shown before the story returns. */
export function concludeScenario(
  core: Core,
  scenario: Scenario,
  outcome: Outcome,
): void {
  const { census, rules } = core;
  census.results.set(scenario.id, outcome);
  rules.run(outcome === "won" ? scenario.onWin : scenario.onLose);
  census.running.set("", "");
  core.comeBack();
}

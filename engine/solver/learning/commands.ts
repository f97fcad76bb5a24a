import type { Features } from "../../game/features.ts";
import {
  concludeScenario,
  dueScenario,
  enterScenario,
} from "../../game/scenario/outcomes.ts";
import {
  meetSettlementObjectives,
  questBeforeVictory,
} from "../../game/scenario/settlement-objectives.ts";
import type { Pack } from "../../pack/schema.ts";
import { makeMove } from "../../quests/moves.ts";
import type { Outcome } from "../../settlement/census.ts";
import { teamsOf } from "../../settlement/founding.ts";
import type { Scenario } from "../../settlement/schema.ts";
import { isInScope } from "../../story/world/sight.ts";
import { isPortable, type Thing } from "../../story/world/things.ts";
import type { Command } from "../model/model.ts";
import { Acts } from "./acts.ts";

/** Every command that can make a difference. */
export function commandsOf(
  { pack, story }: Features,
  isModest: boolean,
): Command[] {
  const choices = [...story.world.things.values()].flatMap((person) =>
    (person.dialogue ?? []).flatMap((line) =>
      (line.choices ?? []).map((choice): Command => ({
        kind: "choose",
        person,
        line,
        choice,
      })),
    ),
  );
  const questMoves = pack.quests.flatMap(({ id: quest }) =>
    (["accept", "handIn", "retry", "abandon"] as const).map(
      (move): Command => ({ kind: "quest", move, quest }),
    ),
  );
  const scenarioSteps = pack.scenarios.flatMap(({ id: scenario }) =>
    (["begin", "meet", "granted", "lost", "won", "play"] as const).map(
      (step): Command => ({
        kind: "scenario",
        step,
        scenario,
      }),
    ),
  );
  return [
    ...new Acts(pack, story, isModest).all(),
    ...choices,
    ...questMoves,
    ...scenarioSteps,
  ];
}

function act(
  { story, census }: Features,
  { act, needsAnswer, room }: Command & { kind: "act" },
): boolean {
  const { reactions, world, stages } = story;
  const things = [act.actor, act.object, act.second]
    .filter(
      (thing): thing is Thing => thing !== undefined && thing.kind !== "player",
    )
    // What stays in one room settles soonest where the player must be.
    .sort(
      (first, second) => Number(isPortable(first)) - Number(isPortable(second)),
    );
  const isElsewhere =
    !census.running.is("", "") ||
    (room !== undefined && !world.isPlayerIn(room));
  if (isElsewhere || !things.every((thing) => isInScope(story, thing))) {
    return false;
  }
  if (needsAnswer) {
    const answer = reactions.findOwn(act, world.room());
    if (
      !answer ||
      (act.second && !answer.with) ||
      (act.words && !answer.words)
    ) {
      return false;
    }
  }
  // An action of several turns is the same as typing its steps.
  return stages.begin(act) === undefined;
}

/** Whether the match itself can end so. With no rival, a player can still pull down their own vital building. */
function canBeFoughtTo(
  outcome: Outcome,
  { buildings }: Pack,
  { seats }: Scenario,
): boolean {
  return (
    new Set(teamsOf(seats)).size > 1 ||
    (outcome === "lost" && buildings.some(({ vital }) => vital))
  );
}

function playScenario(
  features: Features,
  { step, scenario: id }: Command & { kind: "scenario" },
): boolean {
  const { pack, census, rules, story } = features;
  const scenario = pack.scenarios.find((one) => one.id === id);
  if (!scenario) {
    return false;
  }
  if (step === "begin") {
    const isDue = dueScenario(features) === scenario;
    if (isDue) {
      enterScenario(features, scenario);
    }
    return isDue;
  }
  if (!census.running.is("", id) || story.conversation.partner()) {
    return false;
  }
  const { winWhen, loseWhen } = scenario;
  const decided = rules.holds(loseWhen ?? false)
    ? "lost"
    : rules.holds(winWhen ?? false)
      ? "won"
      : undefined;
  if (step === "play") {
    return decided === undefined;
  }
  if (step === "meet") {
    const quest =
      decided === undefined && questBeforeVictory(features, scenario);
    if (quest) {
      meetSettlementObjectives(features, quest);
    }
    return Boolean(quest);
  }
  if (step === "granted" && questBeforeVictory(features, scenario)) {
    return false;
  }
  const outcome = step === "lost" ? step : "won";
  const isOutcome =
    decided === undefined
      ? canBeFoughtTo(outcome, pack, scenario)
      : decided === outcome;
  if (isOutcome) {
    concludeScenario(features, scenario, outcome);
  }
  return isOutcome;
}

/** Runs the player's own part of a move on the engine. Returns false if the command cannot be given now. */
export function give(features: Features, command: Command): boolean {
  const { log, story } = features;
  if (command.kind === "scenario") {
    return playScenario(features, command);
  }
  if (dueScenario(features)) {
    return false;
  }
  if (command.kind === "act") {
    return act(features, command);
  }
  if (command.kind === "quest") {
    const plan = log.plans.get(command.quest);
    return plan !== undefined && makeMove(log, command.move, plan) === null;
  }
  const isOffered = story.conversation.offers(command.line, command.choice);
  if (isOffered) {
    story.conversation.choose(command.choice);
  }
  return isOffered;
}

import { mentions } from "../../game/scenario/trigger-modes.ts";
import { isLuckyAt } from "../../rules/chance.ts";
import {
  isOver,
  keyOf,
  oddsOf,
  outcomesOf,
  passesTurn,
  type Model,
  type Move,
  type State,
  type Step,
} from "../model/model.ts";
import { done, type Fact } from "../model/program.ts";
import { waitingIn } from "../model/roles.ts";

/** In steps replayed. */
const effort = 400_000;
/** Once a seed works, so many more are tried for one that needs fewer tries. */
const seedsCompared = 200;
const widestBelief = 200;

/** Of the last state of a route, and the one before it. */
export type IsMet = (state: State, before: State) => boolean;

/** The ways in which a step can turn out if play goes as it did, each with only its rolls of chance. */
function outcomesByChance(model: Model, step: Step, state: State): Step[] {
  const isChance = ({ variable }: Fact): boolean =>
    model.variables[variable]?.luck?.chance !== undefined;
  const isAsPlayed = ({ variable, value }: Fact): boolean =>
    value === (step.luck.find((one) => one.variable === variable)?.value ?? 0);
  return outcomesOf(model, step.move, state)
    .filter(({ luck }) => luck.every((one) => isChance(one) || isAsPlayed(one)))
    .map((outcome) => ({ ...outcome, luck: outcome.luck.filter(isChance) }));
}

/** The number of a choice depends on which of those above it are offered. */
function isNumberedByChance({ command }: Move): boolean {
  if (command.kind !== "choose") {
    return false;
  }
  const { choices = [] } = command.line;
  return choices
    .slice(0, choices.indexOf(command.choice))
    .some(({ when }) => mentions(when, ["chance"]));
}

/** Whether the moves end where they should however chance falls. What play decides in a scenario is taken as given. */
export function isSure(
  model: Model,
  from: State,
  steps: readonly Step[],
  isMet: IsMet,
): boolean {
  let states = [from];
  let isEndMet = isMet(from, from);
  for (const step of steps) {
    const outcomes = states.map((state) =>
      isOver(state) ? [] : outcomesByChance(model, step, state),
    );
    const next = new Map(
      outcomes.flat().map(({ state }) => [keyOf(state), state]),
    );
    const isRefused = outcomes.some((some) => oddsOf(some) < 1);
    if (
      isRefused ||
      isNumberedByChance(step.move) ||
      next.size > widestBelief
    ) {
      return false;
    }
    isEndMet = states.every((before, index) =>
      outcomes[index]?.every(({ state }) => isMet(state, before)),
    );
    states = [...next.values()];
  }
  return isEndMet;
}

/** Waiting, for a game in which it changes nothing. */
const idling: Move = {
  command: { kind: "act", act: { verb: "wait" }, needsAnswer: false },
  program: done,
};

/** The steps as they turn out with a seed, each tried again until it works. */
function playWith(
  model: Model,
  seed: number,
  from: State,
  plan: readonly Step[],
  positions: ReadonlyMap<string, number>,
  isMet: IsMet,
): Step[] {
  const steps: Step[] = [];
  let state = from;
  let turn = 0;
  for (
    let planned = plan[0], index = 0;
    planned && !isOver(state) && steps.length < 3 * plan.length + 100;
    planned = plan[index]
  ) {
    const { move, luck } = planned;
    const outcomeOf = (made: Move): Step | undefined =>
      outcomesOf(model, made, state).find((outcome) =>
        outcome.luck.every(({ variable, value }) => {
          const { chance, isAfterTurn } = model.variables[variable]?.luck ?? {};
          const time = turn + Number(isAfterTurn && passesTurn(made.command));
          return chance
            ? isLuckyAt(seed, time, chance) === (value === 1)
            : luck.some(
                (fact) => fact.variable === variable && fact.value === value,
              );
        }),
      );
    const intended = outcomeOf(move);
    // The first command has the rolls of the opening, so it may have to wait for others.
    const step =
      intended ??
      (turn === 0
        ? (outcomeOf(waitingIn(model) ?? idling) ?? outcomeOf(idling))
        : undefined);
    if (!step) {
      break;
    }
    steps.push(step);
    const before = state;
    ({ state } = step);
    turn += Number(passesTurn(step.move.command));
    const known = positions.get(keyOf(state));
    if (isMet(state, before) && (known ?? index + 1) === plan.length) {
      break;
    }
    index = known ?? index + Number(step === intended);
  }
  return steps;
}

/** A seed with which a plan works, and its steps with that seed. */
export function findSeed(
  model: Model,
  from: State,
  plan: readonly Step[],
  isMet: IsMet,
  fits: (seed: number) => boolean,
): { seed: number; steps: readonly Step[] } | undefined {
  const positions = new Map(
    [from, ...plan.map(({ state }) => state)].map((state, index) => [
      keyOf(state),
      index,
    ]),
  );
  let best: { seed: number; steps: Step[] } | undefined;
  for (let seed = 1, work = 0; work < effort; seed++) {
    if (!fits(seed)) {
      continue;
    }
    const steps = playWith(model, seed, from, plan, positions, isMet);
    work += steps.length + 1;
    if (
      isMet(steps.at(-1)?.state ?? from, steps.at(-2)?.state ?? from) &&
      steps.length < (best?.steps.length ?? Infinity)
    ) {
      best = { seed, steps };
    }
    if (best && (best.steps.length <= plan.length || seed > seedsCompared)) {
      break;
    }
  }
  return best;
}

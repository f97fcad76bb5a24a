import { isLuckyAt } from "../../rules/chance.ts";
import {
  isOver,
  keyOf,
  oddsOf,
  outcomesOf,
  passesTurn,
  type Model,
  type State,
  type Step,
} from "../model/model.ts";

/** In steps replayed. */
const effort = 400_000;
/** Once a seed works, so many more are tried for one that needs fewer tries. */
const seedsCompared = 200;
const widestBelief = 200;

type IsMet = (state: State) => boolean;

function byChance({ variables }: Model, { luck }: Step): boolean {
  return luck.some(({ variable }) => variables[variable]?.luck?.chance);
}

/** Whether the moves end where they should however chance falls. What play decides in a scenario is taken as given. */
export function isSure(
  model: Model,
  from: State,
  steps: readonly Step[],
  isMet: IsMet,
): boolean {
  let states = [from];
  for (const step of steps) {
    const isPlayed =
      step.move.command.kind === "scenario" && !byChance(model, step);
    const outcomes = states.map((state) =>
      isOver(state)
        ? []
        : isPlayed
          ? [step]
          : outcomesOf(model, step.move, state),
    );
    const next = new Map(
      outcomes.flat().map(({ state }) => [keyOf(state), state]),
    );
    const isRefused = !isPlayed && outcomes.some((some) => oddsOf(some) < 1);
    if (isRefused || next.size > widestBelief) {
      return false;
    }
    states = [...next.values()];
  }
  return states.every(isMet);
}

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
    const later = turn + Number(passesTurn(move.command));
    const step = outcomesOf(model, move, state).find((outcome) =>
      outcome.luck.every(({ variable, value }) => {
        const { chance, isAfterTurn } = model.variables[variable]?.luck ?? {};
        return chance
          ? isLuckyAt(seed, isAfterTurn ? later : turn, chance) ===
              (value === 1)
          : luck.some(
              (fact) => fact.variable === variable && fact.value === value,
            );
      }),
    );
    if (!step) {
      break;
    }
    steps.push(step);
    ({ state } = step);
    turn = later;
    const known = positions.get(keyOf(state));
    if (isMet(state) && (known ?? index + 1) === plan.length) {
      break;
    }
    index = known ?? index + 1;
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
      isMet(steps.at(-1)?.state ?? from) &&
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

import { Budget, withinBudget } from "../model/budget.ts";
import {
  isOver,
  findVariable,
  outcomesOf,
  type Model,
  type State,
  type Step,
} from "../model/model.ts";
import { placeOfPlayer } from "../model/roles.ts";

/** In steps replayed. */
const effort = 400_000;

/** The same moves with the same luck from another state, without those that can no longer be made. Undefined if they miss the goal. */
export function replay(
  model: Model,
  from: State,
  steps: readonly Step[],
  isMet: (state: State) => boolean,
  budget?: Budget,
): Step[] | undefined {
  const made: Step[] = [];
  let state = from;
  for (const { move, luck } of steps) {
    if (isMet(state) || isOver(state)) {
      break;
    }
    budget?.spend();
    const step = outcomesOf(model, move, state).find((one) =>
      one.luck.every(({ variable, value }) =>
        luck.every((had) => had.variable !== variable || had.value === value),
      ),
    );
    if (step) {
      made.push(step);
      state = step.state;
    }
  }
  return isMet(state) ? made : undefined;
}

/** Leaves out the steps and the round trips that a way can do without. */
export function shorten(
  model: Model,
  from: State,
  way: readonly Step[],
  isMet: (state: State) => boolean,
): readonly Step[] {
  const budget = new Budget(effort);
  const positions = [placeOfPlayer(model), findVariable(model, "conversation")];
  const whereabouts = (state: State): string =>
    positions.map((variable) => state[variable]).join();
  let steps = way;
  withinBudget(() => {
    let places = steps.map(({ state }) => whereabouts(state));
    for (let start = 0; start < steps.length; start++) {
      const state = steps[start - 1]?.state ?? from;
      const here = whereabouts(state);
      const returns = places.flatMap((place, end) =>
        end > start && place === here ? end : [],
      );
      for (const end of [...returns.slice(0, 4).reverse(), start]) {
        const rest = replay(model, state, steps.slice(end + 1), isMet, budget);
        if (rest) {
          steps = [...steps.slice(0, start), ...rest];
          places = steps.map((step) => whereabouts(step.state));
          start--;
          break;
        }
      }
    }
  });
  return steps;
}

import type { Pack } from "../pack/schema.ts";
import { Budget, withinBudget } from "./model/budget.ts";
import { coarsen, type Coarse } from "./model/coarsen.ts";
import {
  endingVariable,
  goalOf,
  isOverflow,
  meets,
  type Goal,
  type Model,
  type State,
  type Step,
} from "./model/model.ts";
import { positionsIn } from "./model/roles.ts";
import { Search, type Found } from "./search/search.ts";
import { shorten } from "./search/shorten.ts";
import { empty } from "./sets/diagrams.ts";
import { Space } from "./sets/space.ts";

/** In edges of diagrams. */
const setEffort = 30_000_000;
/** See `Errand`. */
const firstEffort = 4_000_000;

export function isWin({ endings }: Pack, ending: unknown): boolean {
  return endings.some(({ id, win }) => id === ending && win);
}

function isOutOfReach(
  { model, from, prospects }: Omit<Coarse, "guesses">,
  hidden: readonly number[],
  goal: Goal,
): boolean {
  const visible = [...model.variables.keys()].filter(
    (one) => !hidden.includes(one),
  );
  const brink = withinBudget(() => {
    const space = new Space(
      model,
      new Set(visible),
      prospects,
      new Budget(setEffort),
    );
    return space.brinkOf(goal, space.reachableFrom(from));
  });
  return brink === empty;
}

/** Decides whether a goal can be reached from a state, by the cheapest means that will do. */
export class Prover {
  readonly search: Search;
  readonly win: Goal;
  /** A win, or a state beyond what the solver follows, from which one might be had. */
  readonly hope: Goal;
  readonly loss: Goal;

  constructor(
    readonly pack: Pack,
    readonly model: Model,
  ) {
    const people = pack.npcs.filter((person) => person.route ?? person.follows);
    this.search = new Search(
      model,
      positionsIn(
        model,
        people.map(({ id }) => id),
      ),
    );
    this.win = this.ending((ending) => isWin(pack, ending));
    this.hope = this.ending(
      (ending) => isWin(pack, ending) || isOverflow(ending),
    );
    this.loss = this.ending(
      (ending) => typeof ending === "string" && !isWin(pack, ending),
    );
  }

  ending(fits: (ending: unknown) => boolean): Goal {
    return goalOf(this.model, endingVariable, fits);
  }

  /** For a goal of one variable. "none" holds only as long as no number overflows. */
  reach(from: State, goal: Goal): Found {
    const { search } = this;
    const first = search.find(from, {
      goal,
      effort: firstEffort + 1500 * search.relaxation.size,
    });
    if (this.model.obstacle !== undefined) {
      return first === "none" ? "unknown" : first;
    }
    if (first !== "unknown") {
      return first;
    }
    const exact = {
      model: this.model,
      from,
      prospects: search.relaxation.prospects(from),
    };
    const coarse = coarsen(this.model, from, exact.prospects);
    // Without where people and things stand, the sets are small enough for a large game.
    return isOutOfReach(
      coarse,
      [...search.positions, ...coarse.guesses],
      goal,
    ) || isOutOfReach(exact, [], goal)
      ? "none"
      : search.find(from, { goal });
  }

  /** Makes a way that has been found as short as it can. */
  tighten(from: State, goal: Goal, way: readonly Step[]): readonly Step[] {
    const { search, model } = this;
    const shortest = search.findShortest(from, { goal });
    return typeof shortest === "string"
      ? shorten(model, from, way, (state) => meets(state, goal))
      : shortest;
  }

  isLost(state: State): boolean {
    return this.reach(state, this.hope) === "none";
  }
}

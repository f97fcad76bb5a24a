import FlatQueue from "flatqueue";
import { Budget, withinBudget } from "../model/budget.ts";
import {
  isOver,
  keyOf,
  meets,
  oddsOf,
  outcomesOf,
  type Goal,
  type Model,
  type Move,
  type State,
  type Step,
} from "../model/model.ts";
import { isUntidy } from "../model/roles.ts";
import { Relaxation } from "./relaxation.ts";

/** "none" is a proof: every state that could be reached has been tried. */
export type Found = readonly Step[] | "none" | "unknown";

export interface Errand {
  /** Guides the search. */
  readonly goal: Goal;
  /** Ends it, if that takes less than the goal. */
  readonly isMet?: (state: State) => boolean;
  /** Use only moves that turn out the same whatever the luck. */
  readonly isSure?: boolean;
  /** In tries of one move. */
  readonly effort?: number;
}

/** What the last sketch on the way to a state asked for. */
interface Guide {
  readonly distance: number;
  readonly facts: ReadonlySet<number>;
  readonly moves: ReadonlySet<Move>;
}

interface Visit {
  readonly state: State;
  readonly step?: Step;
  readonly previous?: Visit;
  readonly depth: number;
  /** Steps that no sketch asked for, since the goal last came nearer. */
  readonly detours: number;
  readonly guide?: Guide;
  /** The state is its guide's but for where people stand, so that it needs no sketch of its own. */
  readonly isWalk?: boolean;
  /** Its untidy moves are still to be tried, and only those. */
  readonly isAfterthought?: boolean;
}

const usualEffort = 60_000_000;
const shortestEffort = 600_000;
/** Keeping a state is about this much dearer than trying a move. */
const costOfState = 150;

function pathTo(last: Visit): Step[] {
  const steps: Step[] = [];
  for (let visit = last; visit.step && visit.previous; visit = visit.previous) {
    steps.push(visit.step);
  }
  return steps.reverse();
}

/** Finds ways from state to state. */
export class Search {
  readonly relaxation: Relaxation;
  states = 0;

  constructor(
    readonly model: Model,
    /** See `positionsIn`. */
    readonly positions: ReadonlySet<number>,
  ) {
    this.relaxation = new Relaxation(model);
  }

  find(from: State, errand: Errand): Found {
    const { effort = usualEffort } = errand;
    return (
      withinBudget(() =>
        this.explore(from, errand, new Budget(effort), true),
      ) ?? "unknown"
    );
  }

  /** The very shortest way, which only a small game shows in time. */
  findShortest(from: State, errand: Errand): Found {
    const budget = new Budget(shortestEffort);
    return (
      withinBudget(() => this.explore(from, errand, budget, false)) ?? "unknown"
    );
  }

  /** Best first. It follows the sketch as long as that leads nearer, and in the end leaves nothing out. */
  private explore(
    from: State,
    { goal, isMet = (state) => meets(state, goal), isSure }: Errand,
    budget: Budget,
    isGuided: boolean,
  ): Found {
    if (isMet(from)) {
      return [];
    }
    const seen = new Set([keyOf(from)]);
    const queue = new FlatQueue<Visit>();
    const enqueue = (visit: Visit, lead: number): void => {
      const rank = (visit.guide?.distance ?? 0) + 2 * visit.detours - lead;
      queue.push(visit, (isGuided ? rank : 0) * 2 ** 24 + visit.depth);
    };
    enqueue({ state: from, depth: 0, detours: 0 }, 0);
    for (let popped = queue.pop(); popped; popped = queue.pop()) {
      const visit = isGuided ? this.withGuide(popped, goal, budget) : popped;
      if (!visit) {
        continue;
      }
      const { state, guide, depth, detours, isAfterthought = false } = visit;
      budget.spend(this.model.moves.length);
      for (const move of this.model.moves) {
        const isPutOff = isGuided && isUntidy(move) && !guide?.moves.has(move);
        const steps =
          isPutOff === isAfterthought
            ? outcomesOf(this.model, move, state)
            : [];
        const isOpen =
          isSure &&
          (oddsOf(steps) < 1 ||
            new Set(steps.map((step) => keyOf(step.state))).size > 1);
        for (const step of isOpen ? [] : steps) {
          const key = keyOf(step.state);
          if (seen.has(key)) {
            continue;
          }
          seen.add(key);
          this.states++;
          budget.spend(costOfState + state.length / 4);
          const worth = this.worthOf(state, step.state, guide);
          const next = {
            state: step.state,
            step,
            previous: visit,
            depth: depth + 1,
            detours: detours + Number(worth === "detour"),
            guide,
            isWalk: worth === "walk",
          };
          if (isMet(step.state)) {
            return pathTo(next);
          }
          if (!isOver(step.state)) {
            enqueue(next, worth === "progress" ? 0.5 : 0);
          }
        }
      }
      if (isGuided && !isAfterthought) {
        enqueue({ ...visit, isWalk: true, isAfterthought: true }, -2);
      }
    }
    return "none";
  }

  /** Undefined if the goal is out of reach from there. */
  private withGuide(
    visit: Visit,
    goal: Goal,
    budget: Budget,
  ): Visit | undefined {
    if (visit.isWalk) {
      return visit;
    }
    const { relaxation, positions } = this;
    budget.spend(relaxation.size);
    const sketch = relaxation.sketch(visit.state, goal);
    if (!sketch) {
      return undefined;
    }
    const facts = new Set(
      sketch.facts
        .filter(({ variable }) => !positions.has(variable))
        .map(({ variable, value }) => relaxation.numberOf(variable, value)),
    );
    const isNearer = facts.size < (visit.guide?.distance ?? 0);
    return {
      ...visit,
      detours: isNearer ? 0 : visit.detours,
      guide: { distance: facts.size, facts, moves: sketch.moves },
    };
  }

  private worthOf(
    before: State,
    after: State,
    guide: Guide | undefined,
  ): "walk" | "progress" | "detour" {
    let worth: "walk" | "detour" = "walk";
    for (let variable = 0; variable < after.length; variable++) {
      const value = after[variable] ?? 0;
      if (value !== before[variable] && !this.positions.has(variable)) {
        if (guide?.facts.has(this.relaxation.numberOf(variable, value))) {
          return "progress";
        }
        worth = "detour";
      }
    }
    return worth;
  }
}

import FlatQueue from "flatqueue";
import { Budget, withinBudget } from "../model/budget.ts";
import {
  isOver,
  isRefused,
  keyOf,
  meets,
  oddsOf,
  outcomesOf,
  type Goal,
  type Model,
  type State,
  type Step,
} from "../model/model.ts";
import { Guides, type Guide, type Worth } from "./guides.ts";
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

/**
 * Which state is looked at next. "blind" takes the nearest to the start and
 * "careful" the nearest to the goal; "hasty" also presses on from its last
 * gain, and "curious" puts off states that show nothing new. Each of the guided
 * ones gets lost in some game, so they take turns.
 */
type Temper = "blind" | "careful" | "hasty" | "curious";

interface Visit {
  readonly state: State;
  readonly step?: Step;
  readonly previous?: Visit;
  readonly worth?: Worth;
  readonly depth: number;
  /** Steps that a guide asked for. */
  readonly gains: number;
  /** Steps that none asked for, since the goal last came nearer. */
  readonly detours: number;
  readonly guide?: Guide;
  /** Its untidy moves are still to be tried, and only those. */
  readonly isAfterthought?: boolean;
}

const usualEffort = 150_000_000;
const shortestEffort = 600_000;
/** Keeping a state is about this much dearer than trying a move. */
const costOfState = 150;
/** A sketch of more facts is of a game with many like tasks, which haste suits. */
const manyFacts = 48;
/** What these add to a state's distance from the goal. */
const penalties = { progress: -0.5, detour: 2, afterthought: 2, stale: 3 };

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
  private readonly guides: Guides;

  constructor(
    readonly model: Model,
    /** See `positionsIn`. */
    readonly positions: ReadonlySet<number>,
  ) {
    this.relaxation = new Relaxation(model);
    this.guides = new Guides(model, this.relaxation, positions);
  }

  find(from: State, errand: Errand): Found {
    const isWide =
      (this.relaxation
        .sketch(from, errand.goal)
        ?.facts.filter(({ variable }) => !this.positions.has(variable))
        .length ?? 0) > manyFacts;
    const tempers: Temper[] = isWide
      ? ["hasty", "careful", "curious"]
      : ["careful", "curious", "hasty"];
    let share = 1_000_000 + (isWide ? 1000 : 300) * this.relaxation.size;
    for (let left = errand.effort ?? usualEffort; left > 0; share *= 4) {
      for (const temper of tempers) {
        const effort = Math.min(share, left);
        const found =
          left > 0
            ? withinBudget(() =>
                this.explore(from, errand, temper, new Budget(effort)),
              )
            : undefined;
        if (found) {
          return found;
        }
        left -= effort;
      }
    }
    return "unknown";
  }

  /** The very shortest way, which only a small game shows in time. */
  findShortest(from: State, errand: Errand): Found {
    return (
      withinBudget(() =>
        this.explore(from, errand, "blind", new Budget(shortestEffort)),
      ) ?? "unknown"
    );
  }

  /** Best first. In the end it leaves nothing out. */
  private explore(
    from: State,
    errand: Errand,
    temper: Temper,
    budget: Budget,
  ): Found {
    const { goal, isMet = (state: State): boolean => meets(state, goal) } =
      errand;
    if (isMet(from)) {
      return [];
    }
    const seen = new Set([keyOf(from)]);
    const factsSeen = new Set<string>();
    const queue = new FlatQueue<Visit>();
    const enqueue = (visit: Visit, penalty: number): void => {
      const rank = visit.guide
        ? visit.guide.facts.size + penalties.detour * visit.detours + penalty
        : 0;
      const lead = temper === "hasty" ? Math.min(visit.gains, 2 ** 10) : 0;
      queue.push(visit, (rank * 2 ** 12 - lead) * 2 ** 24 + visit.depth);
    };
    const isStale = ({ guide, state }: Visit, after: State): boolean => {
      const { size } = factsSeen;
      this.guides
        .newsOf(state, after)
        .forEach((fact) => factsSeen.add(`${guide?.facts.size ?? 0} ${fact}`));
      return factsSeen.size === size;
    };
    enqueue({ state: from, depth: 0, gains: 0, detours: 0 }, 0);
    for (let popped = queue.pop(); popped; popped = queue.pop()) {
      const visit =
        temper === "blind"
          ? popped
          : this.withGuide(popped, goal, temper, budget);
      if (!visit) {
        continue;
      }
      const { guide } = visit;
      for (const step of this.stepsFrom(visit, errand, budget)) {
        const key = keyOf(step.state);
        if (!seen.has(key)) {
          seen.add(key);
          this.states++;
          budget.spend(costOfState + step.state.length / 4);
          const worth =
            guide && this.guides.worthOf(visit.state, step.state, guide);
          const next = {
            state: step.state,
            step,
            previous: visit,
            worth,
            depth: visit.depth + 1,
            gains: visit.gains + Number(worth === "progress"),
            detours:
              visit.detours +
              Number(
                worth === "detour" ||
                  (worth === "passage" && temper === "careful"),
              ),
            guide,
          };
          if (isMet(step.state)) {
            return pathTo(next);
          }
          if (!isOver(step.state)) {
            const staleness =
              temper === "curious" && isStale(visit, step.state)
                ? penalties.stale
                : 0;
            enqueue(
              next,
              staleness + (worth === "progress" ? penalties.progress : 0),
            );
          }
        }
      }
      if (guide && !visit.isAfterthought) {
        enqueue({ ...visit, isAfterthought: true }, penalties.afterthought);
      }
    }
    return "none";
  }

  private stepsFrom(
    { state, guide, isAfterthought }: Visit,
    { isSure }: Errand,
    budget: Budget,
  ): Step[] {
    const { model } = this;
    const moves = isAfterthought ? this.guides.untidy : (guide ?? model).moves;
    const all: Step[] = [];
    budget.spend(moves.length);
    for (const move of moves) {
      if (!isRefused(model, move, state)) {
        const steps = outcomesOf(model, move, state);
        const isOpen =
          isSure &&
          (oddsOf(steps) < 1 ||
            new Set(steps.map((step) => keyOf(step.state))).size > 1);
        all.push(...(isOpen ? [] : steps));
      }
    }
    return all;
  }

  /** Undefined if the goal is out of reach from there. */
  private withGuide(
    visit: Visit,
    goal: Goal,
    temper: Temper,
    budget: Budget,
  ): Visit | undefined {
    const { guide, state, worth, isAfterthought } = visit;
    const hasCredit = guide !== undefined && guide.credit > 0;
    if (
      isAfterthought === true ||
      worth === "walk" ||
      (worth === "passage" && hasCredit)
    ) {
      return visit;
    }
    const next =
      worth === "progress" && hasCredit
        ? this.guides.tickedOff(guide, state)
        : this.guides.fresh(state, goal, temper === "hasty", budget);
    const isNearer =
      next !== undefined && next.facts.size < (guide?.facts.size ?? 0);
    return (
      next && { ...visit, guide: next, detours: isNearer ? 0 : visit.detours }
    );
  }
}

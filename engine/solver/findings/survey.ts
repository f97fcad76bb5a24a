import { hash } from "../../rules/hash.ts";
import { Budget, withinBudget } from "../model/budget.ts";
import {
  endingVariable,
  isOver,
  outcomesOf,
  startOf,
  type Goal,
  type Model,
  type Move,
  type State,
  type Step,
} from "../model/model.ts";
import { isWalking, placeOfPlayer } from "../model/roles.ts";
import { testedBy } from "../model/slice.ts";
import type { Prover } from "../prover.ts";
import { Search, type Errand } from "../search/search.ts";
import { shorten } from "../search/shorten.ts";
import { empty, type Diagram } from "../sets/diagrams.ts";
import { Space } from "../sets/space.ts";
import type { Explain, Fatality } from "./fatality.ts";
import type { Focus } from "./focus.ts";

/** In edges of diagrams, for all rounds together. */
const effort = 100_000_000;
const samplesPerRound = 6;
const searchEffort = 3_000_000;

/**
 * Finds every fatal move by working out, as sets, all the states that can be
 * reached and all that can be won. It looks only at the variables that winning
 * seems to need, and takes in more until what it sees decides the matter.
 */
export class Survey {
  readonly fatalities: Fatality[] = [];
  private readonly model: Model;
  private readonly start: State;
  private readonly budget = new Budget(effort);
  private readonly prospects: readonly (readonly number[])[];

  constructor(
    private readonly prover: Prover,
    private readonly explain: Explain,
    private readonly focus: Focus,
  ) {
    this.model = prover.model;
    this.start = startOf(this.model);
    this.prospects = prover.search.relaxation.prospects(this.start);
  }

  /** Returns whether its list is complete. */
  run(walkthrough: readonly Step[]): boolean {
    const ending = walkthrough.at(-1)?.state[endingVariable];
    const plainest = this.prover.ending(
      (id) => id === this.model.variables[endingVariable]?.values[ending ?? 0],
    );
    return (
      withinBudget(() => {
        for (;;) {
          const { size } = this.focus.visible;
          const space = new Space(
            this.model,
            this.focus.visible,
            this.prospects,
            this.budget,
          );
          if (this.decide(space, plainest)) {
            return true;
          }
          if (this.focus.visible.size === size) {
            this.focus.reveal(testedBy(space.seen.moves));
          }
          if (this.focus.visible.size === size) {
            return false;
          }
        }
      }) ?? false
    );
  }

  /** Returns false if more must be looked at, and reveals what it suspects. */
  private decide(space: Space, plainest: Goal): boolean {
    const { diagrams } = space;
    const { win, hope } = this.prover;
    const reachable = space.reachableFrom(this.start);
    const doubtful = space.missing(win, reachable, { sureOf: win });
    if (doubtful === empty) {
      return true;
    }
    const abstract = new Search(space.seen, this.prover.search.positions);
    const isExact = this.focus.showsAll(space.seen);
    if (!isExact && this.revealWays(space, abstract, doubtful, plainest)) {
      return false;
    }
    const lost = space.missing(hope, reachable);
    const winnable = diagrams.subtract(reachable, doubtful);
    const undecided = diagrams.subtract(doubtful, lost);
    if (!isExact && undecided !== empty) {
      this.revealWays(space, abstract, undecided, hope);
      return false;
    }
    const isListed = space.seen.moves.map((move) =>
      this.listFatalities(
        space,
        abstract,
        move,
        diagrams.intersect(winnable, space.before(move, lost)),
        lost,
      ),
    );
    return undecided === empty && !isListed.includes(false);
  }

  /** Finds real ways into the states from which a move is fatal, one for each cause. Returns whether it did. */
  private listFatalities(
    space: Space,
    abstract: Search,
    seen: Move,
    all: Diagram,
    lost: Diagram,
  ): boolean {
    const { model, start, prover } = this;
    const move =
      model.moves.find(({ command }) => command === seen.command) ?? seen;
    const fatalStep = (
      game: Model,
      made: Move,
      state: State,
    ): Step | undefined =>
      outcomesOf(game, made, state).find(
        (step) => !isOver(step.state) && space.levels.has(lost, step.state),
      );
    for (let fatal = all; fatal !== empty;) {
      const within = fatal;
      const errand = (
        game: Model,
        made: Move,
      ): Errand & { readonly isMet: (state: State) => boolean } => ({
        // Values are numbered as they were met, so low ones come early in the game.
        goal: space.levels.sample(within, (_variable, value) =>
          Math.log2(1 + value),
        ),
        isMet: (state) =>
          !isOver(state) &&
          space.levels.has(within, state) &&
          fatalStep(game, made, state) !== undefined,
        effort: searchEffort * 4,
      });
      const real = errand(model, move);
      const shortest = prover.search.findShortest(start, real);
      const way =
        shortest === "unknown" ? prover.search.find(start, real) : shortest;
      if (typeof way === "string") {
        const guess = abstract.find(start, errand(space.seen, seen));
        const steps = typeof guess === "string" ? [] : guess;
        const last = fatalStep(space.seen, seen, steps.at(-1)?.state ?? start);
        this.focus.revealLuck(space.seen, start, [
          ...steps,
          ...(last ? [last] : []),
        ]);
        return false;
      }
      const steps = shorten(model, start, way, real.isMet);
      const before = steps.at(-1)?.state ?? start;
      const step = fatalStep(model, move, before);
      const causes = step ? this.explain(before, step) : [];
      this.fatalities.push({
        steps: [...steps, ...(step ? [step] : [])],
        causes,
      });
      const player = placeOfPlayer(model);
      const here = isWalking(move)
        ? [[player, new Set([before[player] ?? 0])] as const]
        : [];
      const without = (covered: Goal = new Map()): void => {
        fatal = space.diagrams.subtract(
          fatal,
          space.levels.setOf(new Map([...here, ...covered])),
        );
      };
      causes.forEach(({ covers }) => without(covers));
      if (space.levels.has(fatal, before)) {
        without();
      }
    }
    return true;
  }

  /** Reveals what the ways to a goal from some states of a set take on trust. Returns whether there was anything. */
  private revealWays(
    space: Space,
    abstract: Search,
    set: Diagram,
    goal: Goal,
  ): boolean {
    const { size } = this.focus.visible;
    for (let round = 0; round < samplesPerRound; round++) {
      const state = this.start.slice();
      const costOf = (variable: number, value: number): number =>
        hash(`${size} ${round} ${variable} ${value}`);
      for (const [variable, values] of space.levels.sample(set, costOf)) {
        state[variable] = [...values].reduce((one, other) =>
          costOf(variable, other) < costOf(variable, one) ? other : one,
        );
      }
      const way = abstract.find(state, { goal, effort: searchEffort / 3 });
      this.focus.revealLuck(
        space.seen,
        state,
        typeof way === "string" ? [] : way,
      );
    }
    return this.focus.visible.size > size;
  }
}

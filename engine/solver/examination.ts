import type { Features } from "../game/features.ts";
import type { Pack } from "../pack/schema.ts";
import { capitalise } from "../rules/template.ts";
import { player } from "../story/schema.ts";
import { Inquest } from "./findings/causes.ts";
import { findDeadEnds } from "./findings/dead-ends.ts";
import { Reasons } from "./findings/reasons.ts";
import {
  routeInto,
  routeTo,
  type TypedRoute,
  type Untyped,
} from "./findings/routes.ts";
import { Whereabouts } from "./findings/whereabouts.ts";
import { learn } from "./learning/learn.ts";
import { nameOfCommand, nameOfVariable } from "./learning/rule-names.ts";
import { isDone } from "./learning/simplify.ts";
import {
  endingVariable,
  findVariable,
  goalOf,
  isOverflow,
  startOf,
  valueIn,
  type Goal,
  type Model,
  type Step,
} from "./model/model.ts";
import { slice } from "./model/slice.ts";
import type { Opening } from "./openings.ts";
import { Prover } from "./prover.ts";
import type { DeadEnd, EndingVerdict } from "./verdict.ts";

/** Only a command that names a thing can fail for want of words. */
function whyUntyped({ untyped }: Untyped, whither: string): string {
  const what = `${nameOfCommand(untyped)}, on a way ${whither}`;
  return untyped.kind === "act" && (untyped.act.object ?? untyped.act.actor)
    ? `No words were found for ${what}. If other things there answer to the same names, give each a name of its own.`
    : `The game did not do what the solver had learnt of ${what}. This is a fault of the solver, not of the pack.`;
}

/** Answers the questions of a verdict, and remembers the first thing that kept it from one. */
export class Examination {
  obstacle: string | undefined;
  readonly routes = new Map<string, TypedRoute>();
  readonly prover: Prover;
  readonly whereabouts: Whereabouts;
  private readonly provers: Prover[];
  /** For each prover, whether no number can leave the range in which it is followed. */
  private readonly bounded = new Map<Prover, boolean>();

  constructor(
    private readonly pack: Pack,
    private readonly whole: Model,
    /** The real game, as it stands after the opening. */
    private readonly features: Features,
    private readonly opening: Opening,
  ) {
    this.obstacle = whole.obstacle;
    this.prover = new Prover(pack, slice(whole));
    this.provers = [this.prover];
    this.whereabouts = new Whereabouts(this.prover.model, features.story);
  }

  get states(): number {
    return this.provers.reduce((total, { search }) => total + search.states, 1);
  }

  ending(id: string): EndingVerdict {
    const { prover } = this;
    const goal = prover.ending((ending) => ending === id);
    const way = this.reach(prover, goal);
    if (!way) {
      return { reachable: way };
    }
    const route = routeTo(prover, this.opening, goal, way);
    if ("untyped" in route) {
      this.obstacle ??= whyUntyped(route, `to the ending "${id}"`);
      return { reachable: null };
    }
    this.routes.set(id, route);
    const { commands, needsLuck, needsPlay, seed } = route;
    return {
      reachable: true,
      walkthrough: commands,
      ...(needsLuck && { needsLuck }),
      ...(needsPlay && { needsPlay }),
      ...(seed !== undefined && { seed }),
    };
  }

  deadEnds(wins: readonly TypedRoute[], winnable: boolean | null): DeadEnd[] {
    const { prover } = this;
    const reasons = new Reasons(prover, this.whereabouts);
    const [shortest] = wins;
    if (!shortest) {
      return winnable === null
        ? []
        : [{ commands: [], reason: reasons.hopelessness() }];
    }
    if (prover.model.obstacle !== undefined) {
      return [];
    }
    const { fatalities, tangled } = findDeadEnds(
      prover,
      (one) => {
        const own = new Reasons(
          one,
          new Whereabouts(one.model, this.features.story),
        );
        return (before, step) => new Inquest(one, own, before, step).causes();
      },
      shortest.steps,
      () => {
        const { model } = learn(this.pack, this.features.rules.state.save(), {
          isPatient: true,
        });
        return model && model.obstacle === undefined
          ? new Prover(this.pack, slice(model))
          : undefined;
      },
    );
    if (tangled && this.isBounded(prover)) {
      this.blame(prover.model, tangled);
    }
    const found = new Map<string, DeadEnd>();
    const failures = new Map<string, Untyped>();
    for (const { steps, causes } of fatalities.toSorted(
      (one, other) => one.steps.length - other.steps.length,
    )) {
      const fresh = causes.filter(({ key }) => !found.has(key));
      const route =
        fresh.length > 0 ? routeInto(prover, this.opening, steps) : undefined;
      for (const { key, reason } of fresh) {
        if (route && "untyped" in route) {
          failures.set(key, route);
        } else if (route) {
          found.set(key, {
            commands: route.commands,
            reason,
            ...(route.seed !== undefined && { seed: route.seed }),
            ...(route.needsPlay && { needsPlay: true }),
          });
        }
      }
    }
    for (const [key, failure] of failures) {
      if (!found.has(key)) {
        this.obstacle ??= whyUntyped(failure, "into a dead end");
      }
    }
    return [...found.values()];
  }

  isFinishable(quest: string): boolean | null {
    if (isDone(this.features.log.progress(quest))) {
      return true;
    }
    const variable = findVariable(this.whole, "quest", quest);
    if (!this.whole.variables[variable]?.values.some(isDone)) {
      return this.isBounded(this.proverFor(quest)) ? false : null;
    }
    const prover = this.proverFor(quest);
    const { model } = prover;
    const way = this.reach(
      prover,
      goalOf(model, findVariable(model, "quest", quest), isDone),
    );
    return way && true;
  }

  /** The main prover, or one that also follows a quest on which no ending depends. */
  private proverFor(quest: string): Prover {
    const known = this.provers.find(
      ({ model }) => findVariable(model, "quest", quest) >= 0,
    );
    const variable = findVariable(this.whole, "quest", quest);
    const prover =
      known ??
      (variable < 0
        ? this.prover
        : new Prover(this.pack, slice(this.whole, [variable])));
    if (!this.provers.includes(prover)) {
      this.provers.push(prover);
    }
    return prover;
  }

  /** A way from the start, or false if there is none, or null if that is not known. */
  private reach(prover: Prover, goal: Goal): readonly Step[] | false | null {
    const found = prover.reach(startOf(prover.model), goal);
    if (found === "unknown") {
      this.blame(prover.model, [...prover.model.variables.keys()]);
      return null;
    }
    return found === "none" ? (this.isBounded(prover) ? false : null) : found;
  }

  private isBounded(prover: Prover): boolean {
    let isBounded = this.bounded.get(prover);
    if (isBounded === undefined) {
      const { model } = prover;
      const found = prover.reach(startOf(model), prover.ending(isOverflow));
      const last = typeof found === "string" ? undefined : found.at(-1);
      const endings = last
        ? [valueIn(model, last.state, endingVariable)]
        : model.variables[endingVariable]?.values;
      const { overflow } = endings?.find(isOverflow) ?? {};
      isBounded = found === "none";
      if (!isBounded && overflow) {
        this.obstacle ??= `${capitalise(nameOfVariable(this.pack, overflow))} can take too many values.${overflow.table === "counter" ? ' Give it a "min" and a "max" that are close together.' : ""}`;
      }
      this.bounded.set(prover, isBounded);
    }
    return isBounded;
  }

  /** Names the variables that multiply the states most: first clocks and walkers, which change by themselves. */
  private blame({ variables }: Model, among: readonly number[]): void {
    const weight = ({ table, values }: Model["variables"][number]): number =>
      values.length *
      (["route", "trigger", "counter"].includes(table) && values.length > 3
        ? 1000
        : 1);
    const names = among
      .flatMap((variable) => variables[variable] ?? [])
      .filter(({ table, id }) => table !== "ending" && id !== player)
      .sort((one, other) => weight(other) - weight(one))
      .slice(0, 3)
      .map((variable) => nameOfVariable(this.pack, variable));
    this.obstacle ??= `There are too many states to search, mostly because of ${names.join(", ")}.`;
  }
}

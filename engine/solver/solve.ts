import type { Pack } from "../pack/schema.ts";
import { isProgress } from "../quests/progress.ts";
import { capitalise } from "../rules/template.ts";
import { player } from "../story/schema.ts";
import { Inquest } from "./findings/causes.ts";
import { findDeadEnds } from "./findings/dead-ends.ts";
import { puzzlesOf } from "./findings/puzzles.ts";
import { Reasons } from "./findings/reasons.ts";
import { routeOf, routeTo, type TypedRoute } from "./findings/routes.ts";
import { Typist } from "./findings/typist.ts";
import { Whereabouts } from "./findings/whereabouts.ts";
import { learn } from "./learning/learn.ts";
import { nameOfVariable } from "./learning/rule-names.ts";
import {
  endingVariable,
  findVariable,
  goalOf,
  isOverflow,
  keyOf,
  startOf,
  valueIn,
  type Goal,
  type Model,
  type Step,
} from "./model/model.ts";
import { slice } from "./model/slice.ts";
import { Prover } from "./prover.ts";
import type {
  DeadEnd,
  EndingVerdict,
  SolveProgress,
  Verdict,
} from "./verdict.ts";

const stages = [
  "Learning the rules",
  "Looking for the endings",
  "Looking for dead ends",
  "Trying the quests",
] as const;

function isDone(progress: unknown): boolean {
  return isProgress(progress) && progress.state === "done";
}

function byId<Value>(
  all: readonly { id: string }[],
  valueOf: (id: string) => Value,
): Record<string, Value> {
  return Object.fromEntries(all.map(({ id }) => [id, valueOf(id)]));
}

/** Answers the questions of a verdict, and remembers the first thing that kept it from one. */
class Examination {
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
    private readonly opening: Typist,
  ) {
    this.prover = new Prover(pack, slice(whole));
    this.provers = [this.prover];
    this.whereabouts = new Whereabouts(
      this.prover.model,
      opening.features.story,
    );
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
    const route = routeTo(prover, goal, way);
    if (!route) {
      this.obstacle ??= `No words were found for a way to the ending "${id}". Give its things names that tell them apart.`;
      return { reachable: null };
    }
    this.routes.set(id, route);
    const { commands, needsLuck, seed } = route;
    return {
      reachable: true,
      walkthrough: commands,
      ...(needsLuck && { needsLuck }),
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
    const { fatalities, tangled } = findDeadEnds(
      prover,
      (before, step) => new Inquest(prover, reasons, before, step).causes(),
      shortest.steps,
    );
    if (tangled && this.isBounded(prover)) {
      this.blame(prover.model, tangled);
    }
    const found = new Map<string, DeadEnd>();
    for (const { steps, causes } of fatalities.toSorted(
      (one, other) => one.steps.length - other.steps.length,
    )) {
      const fresh = causes.filter(({ key }) => !found.has(key));
      const end = steps.map(({ state }) => keyOf(state)).at(-1);
      const route =
        fresh.length > 0
          ? routeOf(prover, steps, (state) => keyOf(state) === end)
          : undefined;
      for (const { key, reason } of fresh) {
        if (route) {
          found.set(key, {
            commands: route.commands,
            reason,
            ...(route.seed !== undefined && { seed: route.seed }),
          });
        }
      }
    }
    if (
      fatalities.some(({ causes }) => causes.some(({ key }) => !found.has(key)))
    ) {
      this.obstacle ??=
        "No words were found for a way into a dead end. Give things names that tell them apart.";
    }
    return [...found.values()];
  }

  isFinishable(quest: string): boolean | null {
    if (isDone(this.opening.features.log.progress(quest))) {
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
        this.obstacle ??= `${capitalise(nameOfVariable(this.pack, overflow))} can both rise and fall without bounds. Give it a "min" and a "max".`;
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

/** Decides which endings and quests of a story can be reached, and finds its dead ends. */
export function solve(
  pack: Pack,
  { onProgress }: { onProgress?(progress: SolveProgress): void } = {},
): Verdict {
  const begin = (step: number): void =>
    onProgress?.({ stage: stages[step - 1] ?? "", step, steps: stages.length });
  const isWin = (id: string | undefined): boolean =>
    pack.endings.some((ending) => ending.id === id && ending.win);
  const unknown = (obstacle: string): Verdict => ({
    complete: false,
    winnable: null,
    states: 0,
    endings: byId(pack.endings, () => ({ reachable: null })),
    deadEnds: [],
    quests: byId(pack.quests, () => ({ finishable: null })),
    obstacle,
    puzzles: [],
  });
  if (pack.game.start === undefined) {
    return unknown("This game has no story, and the solver plays no matches.");
  }
  begin(1);
  const opening = new Typist(pack, 0);
  const { rules, log } = opening.features;
  const reached = rules.endings.reached()?.id;
  if (reached !== undefined) {
    return {
      complete: true,
      winnable: isWin(reached),
      states: 1,
      endings: byId(pack.endings, (id) =>
        id === reached
          ? { reachable: true, walkthrough: [] }
          : { reachable: false },
      ),
      deadEnds: [],
      quests: byId(pack.quests, (id) => ({
        finishable: isDone(log.progress(id)),
      })),
      puzzles: [],
    };
  }
  const { model, obstacle } = learn(pack, rules.state.save());
  if (!model) {
    return unknown(obstacle);
  }
  begin(2);
  const examination = new Examination(pack, model, opening);
  const endings = byId(pack.endings, (id) => examination.ending(id));
  const wins = [...examination.routes]
    .flatMap(([id, route]) => (isWin(id) ? route : []))
    .sort((one, other) => one.steps.length - other.steps.length);
  const isOpen = Object.entries(endings).some(
    ([id, { reachable }]) => isWin(id) && reachable === null,
  );
  const winnable = wins.length > 0 || (isOpen ? null : false);
  begin(3);
  const deadEnds = examination.deadEnds(wins, winnable);
  begin(4);
  const quests = byId(pack.quests, (id) => ({
    finishable: examination.isFinishable(id),
  }));
  return {
    complete: examination.obstacle === undefined,
    winnable,
    states: examination.states,
    endings,
    deadEnds,
    quests,
    ...(examination.obstacle !== undefined && {
      obstacle: examination.obstacle,
    }),
    puzzles: puzzlesOf(examination.prover, examination.whereabouts, wins),
  };
}

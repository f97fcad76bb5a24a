import {
  meets,
  startOf,
  type Goal,
  type State,
  type Step,
} from "../model/model.ts";
import type { Prover } from "../prover.ts";
import type { Route } from "../verdict.ts";
import { findSeed, isSure } from "./luck.ts";
import { Typist } from "./typist.ts";

const sureEffort = 5_000_000;

/** A route with the steps that it makes, and the lines of each. */
export interface TypedRoute extends Route {
  readonly needsLuck: boolean;
  readonly steps: readonly Step[];
  readonly lines: readonly (readonly string[])[];
}

/** Puts steps from the start into words, and has the real game play them. Undefined if it does not agree. */
export function routeOf(
  { pack, model }: Prover,
  plan: readonly Step[],
  isMet: (state: State) => boolean,
): TypedRoute | undefined {
  const start = startOf(model);
  const needsLuck = !isSure(model, start, plan, isMet);
  const seeded = findSeed(model, start, plan, isMet);
  const steps = seeded?.steps ?? plan;
  const typist = new Typist(pack, seeded?.seed ?? 0);
  const lines: string[][] = [];
  for (const step of steps) {
    const typed = seeded
      ? typist.type(model, [step])
      : typist.typeWithLuck(model, step);
    if (!typed) {
      return undefined;
    }
    lines.push(typed);
  }
  return {
    commands: lines.flat(),
    ...(needsLuck && seeded && { seed: seeded.seed }),
    needsLuck,
    steps,
    lines,
  };
}

/** A short route to a goal, without luck if one can be found. */
export function routeTo(
  prover: Prover,
  goal: Goal,
  way: readonly Step[],
): TypedRoute | undefined {
  const { model, search } = prover;
  const start = startOf(model);
  const isMet = (state: State): boolean => meets(state, goal);
  const short = prover.tighten(start, goal, way);
  const errand = { goal, isSure: true, effort: sureEffort };
  const plans = [
    () => short,
    () => search.findShortest(start, errand),
    () => search.find(start, errand),
  ];
  for (const find of plans) {
    const plan = find();
    if (typeof plan !== "string" && isSure(model, start, plan, isMet)) {
      return routeOf(prover, plan, isMet);
    }
  }
  return routeOf(prover, short, isMet);
}

import {
  keyOf,
  meets,
  startOf,
  type Goal,
  type State,
  type Step,
} from "../model/model.ts";
import type { Opening } from "../openings.ts";
import { Prover } from "../prover.ts";
import type { Route } from "../verdict.ts";
import { findSeed, isSure, type IsMet } from "./luck.ts";
import { needsPlay } from "./needs-play.ts";
import { Typist } from "./typist.ts";

const sureEffort = 5_000_000;

/** A route with the steps that it makes, and the lines of each. */
export interface TypedRoute extends Route {
  readonly needsLuck: boolean;
  readonly steps: readonly Step[];
  readonly lines: readonly (readonly string[])[];
}

/** Puts steps from the start into words, and has the real game play them. Undefined if it does not agree. */
function routeOf(
  prover: Prover,
  opening: Opening,
  plan: readonly Step[],
  isMet: IsMet,
): TypedRoute | undefined {
  const { pack, model } = prover;
  const start = startOf(model);
  const needsLuck = !isSure(model, start, plan, isMet);
  const seeded = findSeed(model, start, plan, isMet, opening.fits);
  const steps = seeded?.steps ?? plan;
  const seed = seeded?.seed ?? opening.seed;
  const typist = new Typist(pack, seed);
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
  const commands = lines.flat();
  return {
    commands,
    ...(needsLuck && seeded && { seed: seeded.seed }),
    ...(needsPlay(prover, seed, steps, commands) && { needsPlay: true }),
    needsLuck,
    steps,
    lines,
  };
}

/** The game as a script can play it, if it has moves that a script cannot make. */
function scripted({ pack, model }: Prover): Prover | undefined {
  const moves = model.moves.filter(
    ({ command }) =>
      command.kind !== "scenario" || !["play", "won"].includes(command.step),
  );
  return moves.length < model.moves.length
    ? new Prover(pack, { ...model, moves })
    : undefined;
}

/** A route that ends with a fatal step, and if it can, one that a script can play. */
export function routeInto(
  prover: Prover,
  opening: Opening,
  steps: readonly Step[],
): TypedRoute | undefined {
  const end = steps.map(({ state }) => keyOf(state)).at(-1);
  const brink = steps.at(-2)?.state;
  const approach =
    brink &&
    scripted(prover)?.search.findShortest(startOf(prover.model), {
      goal: new Map(
        [...brink].map((value, index) => [index, new Set([value])]),
      ),
    });
  const plan =
    typeof approach === "object" ? [...approach, ...steps.slice(-1)] : steps;
  return routeOf(
    prover,
    opening,
    plan,
    (state, before) =>
      keyOf(state) === end &&
      keyOf(before) === keyOf(brink ?? startOf(prover.model)),
  );
}

/** A short route to a goal: if one can be found, one that a script can play, and without luck. */
export function routeTo(
  prover: Prover,
  opening: Opening,
  goal: Goal,
  way: readonly Step[],
): TypedRoute | undefined {
  const script = scripted(prover);
  const scriptedWay = script?.search.find(startOf(prover.model), {
    goal,
    effort: sureEffort,
  });
  if (script && typeof scriptedWay === "object") {
    return routeTo(script, opening, goal, scriptedWay);
  }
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
      return routeOf(prover, opening, plan, isMet);
    }
  }
  return routeOf(prover, opening, short, isMet);
}

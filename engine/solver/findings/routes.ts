import {
  keyOf,
  meets,
  startOf,
  type Command,
  type Goal,
  type State,
  type Step,
} from "../model/model.ts";
import { Rolls } from "../model/rolls.ts";
import type { Opening } from "../openings.ts";
import { Prover } from "../prover.ts";
import type { Route } from "../verdict.ts";
import { findSeed, isSure, type IsMet } from "./luck.ts";
import { scriptOf, type Cue } from "./script.ts";
import { Typist } from "./typist.ts";

const sureEffort = 5_000_000;

/** A route with the steps that it makes, and the lines of each. */
export interface TypedRoute extends Route {
  readonly needsLuck: boolean;
  readonly steps: readonly Step[];
  readonly lines: readonly (readonly string[])[];
}

/** In place of a route: the real game did not follow this command of it. */
export interface Untyped {
  readonly untyped: Command;
}

/** Puts steps from the start into words, and has the real game play them. */
function routeOf(
  prover: Prover,
  opening: Opening,
  plan: readonly Step[],
  isMet: IsMet,
): TypedRoute | Untyped {
  const { pack, model } = prover;
  const start = startOf(model);
  const needsLuck = !isSure(model, start, plan, isMet);
  const seeded = findSeed(model, start, plan, isMet, opening.fits);
  const steps = seeded?.steps ?? plan;
  const seed = seeded?.seed ?? opening.seed;
  const typist = new Typist(pack, seed);
  const cues: Cue[] = [];
  for (const step of steps) {
    const { command } = step.move;
    const choice =
      command.kind === "choose"
        ? typist.features.rules.narrator.plain(command.choice.text)
        : undefined;
    const lines = seeded
      ? typist.type(model, [step])
      : typist.typeWithLuck(model, step);
    if (!lines) {
      return { untyped: command };
    }
    cues.push({ lines, choice });
  }
  return {
    ...scriptOf(prover, seed, steps, cues),
    ...(needsLuck && seeded && { seed: seeded.seed }),
    needsLuck,
    steps,
    lines: cues.map(({ lines }) => lines),
  };
}

/**
 * The game as a script can play it, if it has moves that a script cannot make.
 * Nothing is built, so what triggers and quests ask of the settlement stays false.
 */
function scripted({ pack, model }: Prover): Prover | undefined {
  const possible = model.moves.filter(
    ({ command }) =>
      command.kind !== "scenario" || !["play", "won"].includes(command.step),
  );
  if (possible.length === model.moves.length) {
    return undefined;
  }
  const rolls = new Rolls(model);
  const unmet = model.variables.flatMap(({ luck }, variable) =>
    luck?.isAfterTurn && !luck.chance ? variable : [],
  );
  const moves = possible.map(({ command, program }) => ({
    command,
    program: unmet.reduce((rest, roll) => rolls.given(rest, roll, 0), program),
  }));
  return new Prover(pack, { ...model, moves });
}

/** A route that ends with a fatal step, and if it can, one that a script can play. */
export function routeInto(
  prover: Prover,
  opening: Opening,
  steps: readonly Step[],
): TypedRoute | Untyped {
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
): TypedRoute | Untyped {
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

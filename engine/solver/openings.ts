import { StoryMode } from "../game/story/story-mode.ts";
import type { Pack } from "../pack/schema.ts";
import { isLuckyAt, type Chance } from "../rules/chance.ts";
import { featuresOf, withoutTalk } from "./learning/learn.ts";

const mostRuns = 256;
const mostSeeds = 1_000_000;

type Draws = readonly (readonly [chance: Chance, isLucky: boolean])[];

/** One of the states in which chance can leave a game before the first command. */
export interface Opening {
  /** One of the seeds that it `fits`. */
  readonly seed: number;
  readonly fits: (seed: number) => boolean;
}

/** Opens a game with the given draws, and with no luck in any further ones. */
function open(pack: Pack, given: Draws): { draws: Draws; state: string } {
  const features = featuresOf(pack);
  const draws = new Map(given);
  features.rules.isLucky = (chance) => {
    if (chance.percent <= 0 || chance.percent >= 100) {
      return chance.percent >= 100;
    }
    const isLucky = draws.get(chance) ?? false;
    draws.set(chance, isLucky);
    return isLucky;
  };
  new StoryMode(features).open(false);
  return {
    draws: [...draws],
    state: JSON.stringify(features.rules.state.save()),
  };
}

function openingWith(ways: readonly Draws[]): Opening | undefined {
  const fits = (seed: number): boolean =>
    ways.some((draws) =>
      draws.every(
        ([chance, isLucky]) => isLuckyAt(seed, 0, chance) === isLucky,
      ),
    );
  for (let seed = 1; seed < mostSeeds; seed++) {
    if (fits(seed)) {
      return { seed, fits };
    }
  }
  return undefined;
}

/** Undefined if there are too many. One that no seed brings about is left out. */
export function openingsOf(pack: Pack): Opening[] | undefined {
  const quiet = withoutTalk(pack);
  const byState = new Map<string, Draws[]>();
  const trials: Draws[] = [[]];
  // An array's iterator also visits what is added on the way.
  for (const given of trials) {
    if (trials.length > mostRuns) {
      return undefined;
    }
    const { draws, state } = open(quiet, given);
    byState.set(state, [...(byState.get(state) ?? []), draws]);
    draws.forEach(([chance], index) => {
      if (index >= given.length) {
        trials.push([...draws.slice(0, index), [chance, true]]);
      }
    });
  }
  return byState.size === 1
    ? [{ seed: 0, fits: () => true }]
    : [...byState.values()].flatMap((ways) => openingWith(ways) ?? []);
}

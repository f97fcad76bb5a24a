import type { Pack } from "../pack/schema.ts";
import { Examination } from "./examination.ts";
import { puzzlesOf } from "./findings/puzzles.ts";
import { Typist } from "./findings/typist.ts";
import { learn } from "./learning/learn.ts";
import { isDone } from "./learning/simplify.ts";
import { merge } from "./merge.ts";
import { openingsOf, type Opening } from "./openings.ts";
import { isWin } from "./prover.ts";
import type { SolveProgress, Verdict } from "./verdict.ts";

const stages = [
  "Learning the rules",
  "Looking for the endings",
  "Looking for dead ends",
  "Trying the quests",
] as const;

function byId<Value>(
  all: readonly { id: string }[],
  valueOf: (id: string) => Value,
): Record<string, Value> {
  return Object.fromEntries(all.map(({ id }) => [id, valueOf(id)]));
}

function unknown({ endings, quests }: Pack, obstacle: string): Verdict {
  return {
    complete: false,
    winnable: null,
    states: 0,
    endings: byId(endings, () => ({ reachable: null })),
    deadEnds: [],
    quests: byId(quests, () => ({ finishable: null })),
    obstacle,
    puzzles: [],
  };
}

function solveFrom(
  pack: Pack,
  opening: Opening,
  begin: (step: number) => void,
): Verdict {
  begin(1);
  const { features } = new Typist(pack, opening.seed);
  const { rules, log } = features;
  const reached = rules.endings.reached()?.id;
  if (reached !== undefined) {
    return {
      complete: true,
      winnable: isWin(pack, reached),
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
    return unknown(pack, obstacle);
  }
  begin(2);
  const examination = new Examination(pack, model, features, opening);
  const endings = byId(pack.endings, (id) => examination.ending(id));
  const wins = [...examination.routes]
    .flatMap(([id, route]) => (isWin(pack, id) ? route : []))
    .sort((one, other) => one.steps.length - other.steps.length);
  const isOpen = Object.entries(endings).some(
    ([id, { reachable }]) => isWin(pack, id) && reachable === null,
  );
  const winnable = wins.length > 0 || (isOpen ? null : false);
  begin(3);
  const deadEnds = examination.deadEnds(wins, winnable);
  begin(4);
  // A skirmish is begun from the menu, so its quests are beyond the story's reach.
  const hasSkirmish = pack.scenarios.some(({ skirmish }) => skirmish);
  const quests = byId(pack.quests, (id) => {
    const finishable = examination.isFinishable(id);
    return { finishable: hasSkirmish && !finishable ? null : finishable };
  });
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

/** Decides which endings and quests of a story can be reached, and finds its dead ends. */
export function solve(
  pack: Pack,
  { onProgress }: { onProgress?: (progress: SolveProgress) => void } = {},
): Verdict {
  if (pack.game.start === undefined) {
    return unknown(
      pack,
      "This game has no story to solve, and the solver plays no matches. To see whether an AI can win a scenario, run “questhold simulate”.",
    );
  }
  const begin = (step: number): void =>
    onProgress?.({ stage: stages[step - 1] ?? "", step, steps: stages.length });
  const [first, ...others] = (openingsOf(pack) ?? []).map((opening) => ({
    opening,
    verdict: solveFrom(pack, opening, begin),
  }));
  return first
    ? merge([first, ...others])
    : unknown(
        pack,
        'Too many rules ask for "chance" before the first command.',
      );
}

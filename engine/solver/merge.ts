import type { Opening } from "./openings.ts";
import type { DeadEnd, EndingVerdict, Verdict } from "./verdict.ts";

/** What holds of a game that opens in one of its ways. */
export interface Part {
  readonly opening: Opening;
  readonly verdict: Verdict;
}

function any(answers: readonly (boolean | null | undefined)[]): boolean | null {
  return answers.includes(true) || (answers.includes(null) ? null : false);
}

function mergeEnding(parts: readonly Part[], id: string): EndingVerdict {
  const all = parts.map(({ verdict }) => verdict.endings[id]);
  const [shortest] = parts
    .flatMap(({ opening, verdict }) => {
      const {
        walkthrough,
        needsPlay,
        seed = opening.seed,
      } = verdict.endings[id] ?? {};
      return walkthrough ? { walkthrough, needsPlay, seed } : [];
    })
    .sort((one, other) => one.walkthrough.length - other.walkthrough.length);
  if (!shortest) {
    return { reachable: any(all.map((one) => one?.reachable)) };
  }
  const { walkthrough, needsPlay, seed } = shortest;
  const isSure = all.every(
    (one) =>
      !one?.needsLuck &&
      one?.walkthrough?.join("\n") === walkthrough.join("\n"),
  );
  const reached = {
    reachable: true,
    walkthrough,
    ...(needsPlay && { needsPlay }),
  };
  return isSure ? reached : { ...reached, needsLuck: true, seed };
}

/** A reason that an earlier opening has given is not given again. */
function mergeDeadEnds(parts: readonly Part[]): DeadEnd[] {
  return parts.reduce<DeadEnd[]>(
    (known, { opening, verdict }) => [
      ...known,
      ...verdict.deadEnds
        .filter(({ reason }) => known.every((one) => one.reason !== reason))
        .map((one) => ({ seed: opening.seed, ...one })),
    ],
    [],
  );
}

/** The verdict on a game from those on each of its openings. */
export function merge(parts: readonly [Part, ...Part[]]): Verdict {
  const [{ verdict: first }] = parts;
  if (parts.length === 1) {
    return first;
  }
  const verdicts = parts.map(({ verdict }) => verdict);
  const { obstacle } = verdicts.find(({ complete }) => !complete) ?? {};
  return {
    complete: obstacle === undefined,
    winnable: any(verdicts.map(({ winnable }) => winnable)),
    states: verdicts.reduce((total, { states }) => total + states, 0),
    endings: Object.fromEntries(
      Object.keys(first.endings).map((id) => [id, mergeEnding(parts, id)]),
    ),
    deadEnds: mergeDeadEnds(parts),
    quests: Object.fromEntries(
      Object.keys(first.quests).map((id) => [
        id,
        {
          finishable: any(verdicts.map(({ quests }) => quests[id]?.finishable)),
        },
      ]),
    ),
    ...(obstacle !== undefined && { obstacle }),
    puzzles: verdicts.find(({ winnable }) => winnable)?.puzzles ?? [],
  };
}

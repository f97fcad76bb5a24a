import type { Verdict } from "./verdict.ts";

/** A verdict in one line. It is sound if the search is complete, and the game can be won and has no dead end. */
export interface Summary {
  readonly tone: "sound" | "faulty" | "unknown";
  readonly text: string;
}

export interface QuestFinding {
  readonly id: string;
  /** Follows the id, so it begins in lower case. */
  readonly text: string;
  readonly isFault: boolean;
}

export function summaryOf({ complete, winnable, deadEnds }: Verdict): Summary {
  const { length } = deadEnds;
  const count = `${complete ? "" : "at least "}${length} dead ${length === 1 ? "end" : "ends"}`;
  if (winnable === false) {
    return { tone: "faulty", text: "It cannot be won." };
  }
  if (length > 0) {
    const text = winnable
      ? `It can be won, but has ${count}.`
      : `It has ${count}.`;
    return { tone: "faulty", text };
  }
  if (complete) {
    return { tone: "sound", text: "It can be won, and has no dead end." };
  }
  const text = winnable
    ? "It can be won, but the search did not finish."
    : "Whether it can be won is not known.";
  return { tone: "unknown", text };
}

/** What to say of each quest that is not known to be finishable. */
export function questFindings({ complete, quests }: Verdict): QuestFinding[] {
  // A complete verdict leaves a quest open for one reason only.
  const open = complete
    ? "cannot be finished in the story. A skirmish may finish it, but the solver follows none."
    : "unknown";
  return Object.entries(quests)
    .filter(([, { finishable }]) => finishable !== true)
    .map(([id, { finishable }]) => ({
      id,
      text: finishable === null ? open : "can never be finished",
      isFault: finishable === false,
    }));
}

import type { SavedChange } from "../../rules/state.ts";
import type { Snapshot } from "../game.ts";
import type { Advising } from "./counsel.ts";

/** A game with all that undo can take back. */
export interface Past {
  readonly snapshot: Snapshot;
  /** The values that each step replaced, oldest first. */
  readonly steps: readonly (readonly SavedChange[])[];
}

function snapshotBefore({ snapshot, steps }: Past, count: number): Snapshot {
  const tables = new Map(
    Object.entries(snapshot.state).map(([name, values]) => [
      name,
      new Map(Object.entries(values)),
    ]),
  );
  const changes = steps.slice(steps.length - count).flat();
  for (const [name, id, before] of changes.reverse()) {
    const table = tables.get(name) ?? new Map<string, unknown>();
    tables.set(name, table.set(id, before));
  }
  const state = Object.fromEntries(
    [...tables].map(([name, table]) => [name, Object.fromEntries(table)]),
  );
  return { ...snapshot, state };
}

/**
 * How many undos lead to the last turn at which the game could be won: 0 if it
 * still can, and null if no such turn is known. What is lost stays lost, so a
 * long history takes only a few questions.
 */
export function stepsToSafety(adviser: Advising, past: Past): number | null {
  const now = adviser.prospect(past.snapshot);
  if (now !== "lost") {
    return now === "winnable" ? 0 : null;
  }
  const isSafe = (count: number): boolean =>
    adviser.prospect(snapshotBefore(past, count)) === "winnable";
  let unsafe = 0;
  let safe: number | null = null;
  while (safe === null ? unsafe < past.steps.length : safe - unsafe > 1) {
    const count: number =
      safe === null
        ? Math.min(2 * unsafe + 1, past.steps.length)
        : Math.floor((unsafe + safe) / 2);
    if (isSafe(count)) {
      safe = count;
    } else {
      unsafe = count;
    }
  }
  return safe;
}

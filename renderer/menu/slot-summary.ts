import type { SlotCard } from "../../electron/channels.ts";

/** Who is playing and how far they have come, in one line. */
export function describeProgress(
  summary: NonNullable<SlotCard["summary"]>,
): string {
  const where =
    summary.ending === null ? summary.place : `Finished: ${summary.ending}`;
  return `${summary.playerName} · ${where} · Turn ${summary.turn}`;
}

import type { SlotCard } from "../../electron/channels.ts";
import { isolated, nameList } from "../match/names.ts";
import { clockTime } from "../settlement/clock-time.ts";

/** Who is playing and how far they have come, in one line. */
export function describeProgress(
  summary: NonNullable<SlotCard["summary"]>,
): string {
  const where =
    summary.ending === null ? summary.place : `Finished: ${summary.ending}`;
  const when =
    summary.scenario === undefined
      ? `Turn ${summary.turn}`
      : clockTime(summary.turn);
  const who = summary.company?.length
    ? `${isolated(summary.playerName)} with ${nameList(summary.company)}`
    : summary.playerName;
  return `${who} · ${where} · ${when}`;
}

/** The first one takes several milliseconds to make, which start-up can do without. */
let dates: Intl.DateTimeFormat | undefined;

export function describeDate({ savedAt }: Pick<SlotCard, "savedAt">): string {
  dates ??= new Intl.DateTimeFormat(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return dates.format(savedAt);
}

export function titleOf({ kind, label }: SlotCard): string {
  return kind === "auto" ? "Autosave" : label;
}

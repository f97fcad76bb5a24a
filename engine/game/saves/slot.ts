import { limits } from "../../rules/limits.ts";
import { refuse, type Refusal } from "../../rules/result.ts";
import type { Save, SaveSummary } from "./save-format.ts";

/** A place that holds a save and the version before it. */
export interface Slot {
  readonly id: string;
  /** The newest version that can be read. */
  readonly save: Save | null;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** Why the newest version cannot be read. If there is a save all the same, it is the version before. */
  readonly problem: string | null;
}

/** A slot as a list shows it. */
export interface SlotCard extends Omit<Slot, "save"> {
  readonly kind: "named" | "auto";
  /** The player's name for an autosave; the slot's id if nothing in it can be read. */
  readonly label: string;
  /** Null if no version of the slot can be read. */
  readonly summary: SaveSummary | null;
}

const autosavePrefix = "auto-";

export function autosaveOf(playthrough: string): string {
  return autosavePrefix + playthrough;
}

export function isAutosave(id: string): boolean {
  return id.startsWith(autosavePrefix);
}

export const noSuchSlot = refuse("unreadable", "There is no such save.");

/** For a slot that is missing, or holds no save that can be read. */
export function refusalToOpen(slot: Slot | null): Refusal {
  return refuse("unreadable", slot?.problem ?? noSuchSlot.reason);
}

export function cardOf({ id, save, savedAt, problem }: Slot): SlotCard {
  return {
    id,
    kind: isAutosave(id) ? "auto" : "named",
    label: save?.label ?? id,
    savedAt,
    summary: save?.summary ?? null,
    problem,
  };
}

export function newestFirst(one: SlotCard, other: SlotCard): number {
  return other.savedAt - one.savedAt || (one.id < other.id ? -1 : 1);
}

/** What Continue opens, given cards that are sorted newest first. */
export function latestOf(cards: readonly SlotCard[]): SlotCard | null {
  return cards.find(({ summary }) => summary !== null) ?? null;
}

export function tidyLabel(label: string): string {
  return label.trim().replace(/\s+/g, " ");
}

/** By way of upper case, so that "ß" matches "SS". */
function fold(label: string): string {
  return tidyLabel(label).toUpperCase().toLowerCase().normalize();
}

/** The named slots with a label, whatever its case. */
export function labelled(
  cards: readonly SlotCard[],
  label: string,
): SlotCard[] {
  const wanted = fold(label);
  return cards.filter(
    (card) => card.kind === "named" && fold(card.label) === wanted,
  );
}

export function refusalOfLabel(label: string): Refusal | null {
  const reason = `A save needs a name of 1 to ${limits.commandLength} characters.`;
  return label === "" || label.length > limits.commandLength
    ? refuse("badLabel", reason)
    : null;
}

export function refusalToRename(
  cards: readonly SlotCard[],
  id: string,
  label: string,
): Refusal | null {
  const card = cards.find((other) => other.id === id);
  if (!card) {
    return noSuchSlot;
  }
  if (card.kind === "auto" || card.problem !== null) {
    return refuse(
      "notRenamable",
      card.problem ?? "An autosave has no name to change.",
    );
  }
  const rival = labelled(cards, label).find((other) => other.id !== id);
  if (rival) {
    return refuse(
      "labelTaken",
      `There is already a save called “${rival.label}”.`,
    );
  }
  return refusalOfLabel(label);
}

/** The label, numbered if a slot already has it. */
export function freeLabel(cards: readonly SlotCard[], wanted: string): string {
  const taken = new Set(
    cards
      .filter(({ kind }) => kind === "named")
      .map(({ label }) => fold(label)),
  );
  const fitted = (suffix: string): string =>
    tidyLabel(
      tidyLabel(wanted).slice(0, limits.commandLength - suffix.length) + suffix,
    );
  let label = fitted("");
  for (let number = 2; label === "" || taken.has(fold(label)); number++) {
    label = fitted(` (${number})`);
  }
  return label;
}

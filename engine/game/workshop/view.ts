import type { QuestState } from "../../quests/view.ts";
import type { TraceEntry } from "../../rules/trace.ts";

export type { TraceEntry } from "../../rules/trace.ts";

interface Named {
  readonly id: string;
  readonly name: string;
}

/** The running game as its author sees it, with nothing hidden. The story's lists are empty in a scenario. */
export interface WorkshopLists {
  /** Every flag and counter that the pack mentions. */
  readonly flags: readonly { readonly id: string; readonly value: boolean }[];
  readonly counters: readonly { readonly id: string; readonly value: number }[];
  readonly quests: readonly (Named & { readonly state: QuestState })[];
  readonly rooms: readonly Named[];
  /** Where a thing can be put: `player`, "" for off stage, the rooms and the things. */
  readonly places: readonly Named[];
  /** Items and people. A place is a room, a thing or `player`; there is none off stage, and several for scenery. */
  readonly things: readonly (Named & { readonly places: readonly string[] })[];
  /** The reactions and exits that the last command met, in order. */
  readonly lastCommand: readonly TraceEntry[];
  /** The objectives under way, the triggers and the endings, as they stand now. */
  readonly rules: readonly TraceEntry[];
}

export type WorkshopList = keyof WorkshopLists;

/** The part of the lists that is on screen, which is all that is worth sending of a large game. */
export interface WorkshopQuery {
  /** Keeps the entries whose id or name holds it. */
  readonly filter: string;
  /** How many entries of each list to give. A list that is left out stays empty. */
  readonly counts: Readonly<Partial<Record<WorkshopList, number>>>;
  /** The id of an entry to leave out. */
  readonly except?: string;
}

export interface WorkshopView extends WorkshopLists {
  /** How many entries match, in each list that was asked for. */
  readonly totals: WorkshopQuery["counts"];
}

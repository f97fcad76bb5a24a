import type { QuestState } from "../../quests/view.ts";
import type { TraceEntry } from "../../rules/trace.ts";

export type { TraceEntry } from "../../rules/trace.ts";

interface Named {
  readonly id: string;
  readonly name: string;
}

/** The running game as its author sees it, with nothing hidden. The story's lists are empty in a scenario. */
export interface WorkshopView {
  /** Every flag and counter that the pack mentions. */
  readonly flags: readonly { readonly id: string; readonly value: boolean }[];
  readonly counters: readonly { readonly id: string; readonly value: number }[];
  readonly quests: readonly (Named & { readonly state: QuestState })[];
  readonly rooms: readonly Named[];
  /** Items and people. A place is a room, a thing or `player`; there is none off stage, and several for scenery. */
  readonly things: readonly (Named & { readonly places: readonly string[] })[];
  /** The reactions and exits that the last command met, in order. */
  readonly lastCommand: readonly TraceEntry[];
  /** The objectives under way, the triggers and the endings, as they stand now. */
  readonly rules: readonly TraceEntry[];
}

import type { QuestState } from "../quests/view.ts";
import type { StyledText } from "../rules/styled-text.ts";
import type { SavedChange } from "../rules/state.ts";

/** A typed command that reaches outside the game. `label` is as typed, and may be empty. */
export type Request =
  | { readonly type: "save" | "load"; readonly label: string }
  | { readonly type: "menu" | "quit" | "restart" };

export interface Reply {
  /** False when the parser could not make a command of the line. */
  readonly understood: boolean;
  readonly request: Request | null;
}

/** One printed reply. A playthrough's entries, in order, give back its transcript and its undo history. */
export interface HistoryEntry {
  readonly text: StyledText;
  /** How many earlier lines it undid, before it made its own changes. */
  readonly undid?: number;
  /** The values that it replaced. */
  readonly changes?: readonly SavedChange[];
}

/** Where the game stands, as `play --json` prints it. */
export interface Report {
  readonly turn: number;
  readonly room: string;
  readonly inventory: readonly string[];
  readonly flags: readonly string[];
  readonly quests: Readonly<
    Record<
      string,
      { state: QuestState; tracked: boolean; progress: Record<string, number> }
    >
  >;
  readonly tutorialStep: number | null;
  readonly ending: string | null;
}

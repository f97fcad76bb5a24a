import type { StyledText } from "../rules/styled-text.ts";
import type { SavedChange } from "../rules/state.ts";

/** A typed command that leads to another screen. `label` is as typed, and may be empty. */
export type ScreenRequest =
  | { readonly type: "save" | "load"; readonly label: string }
  | { readonly type: "menu" | "quit" | "restart" };

/** A typed command that needs the solver. */
export type SolverRequest =
  { readonly type: "hint" } | { readonly type: "undoDeadEnd" };

/** A typed command that reaches outside the game. */
export type Request = ScreenRequest | SolverRequest;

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
  /** A scenario began, went on or ended here. Its ticks and orders leave no other trace, and undo stops at it. */
  readonly advanced?: true;
}

/** Whether a game in progress can still be won. */
export type Prospect = "winnable" | "lost" | "unknown";

/** The next step of a way to win. Names are as the player reads them, with their article. */
export interface NextStep {
  readonly kind: "step";
  /** The same for as long as the way leads to the same deed, so that hints about it can grow plainer. */
  readonly goal: string;
  /** Where that deed is done. */
  readonly room: { readonly id: string; readonly name: string };
  /** What it is done to or with, if anything. */
  readonly things: readonly string[];
  /** The line to type now: the deed, or the next move towards it. */
  readonly command: string;
  /** What is said, if `command` is the number of a choice. */
  readonly choice?: string;
}

export type Advice = NextStep | { readonly kind: "lost" | "unknown" };

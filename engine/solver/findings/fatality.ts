import type { Goal, State, Step } from "../model/model.ts";

/** Why a state is lost. */
export interface Cause {
  /** The same for dead ends that one repair would mend. */
  readonly key: string;
  readonly reason: string;
  /** The states before the fatal move that it accounts for, if not all. */
  readonly covers?: Goal;
}

/** A way from the start whose last step makes the game unwinnable. */
export interface Fatality {
  readonly steps: readonly Step[];
  readonly causes: readonly Cause[];
}

export type Explain = (before: State, step: Step) => Cause[];

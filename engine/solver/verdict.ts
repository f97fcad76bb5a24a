/** Lines to type in a new game without the tutorial. */
export interface Route {
  readonly commands: readonly string[];
  /** If the route needs luck: a seed with which it works. */
  readonly seed?: number;
  /** A scenario on the way must go in a certain way, which `win scenario` does not bring about. */
  readonly needsPlay?: true;
}

/** Throughout a verdict, null means that the budget ran out first. */
export interface EndingVerdict extends Pick<Route, "needsPlay"> {
  readonly reachable: boolean | null;
  readonly walkthrough?: readonly string[];
  /** The walkthrough works only if chance falls its way, as it does with `seed`. */
  readonly needsLuck?: true;
  readonly seed?: number;
}

/** One way of making the game unwinnable while it goes on. The last command is the fatal one. */
export interface DeadEnd extends Route {
  readonly reason: string;
}

/** One step of a winning walkthrough that is not just walking. */
export interface Puzzle {
  readonly command: string;
  /** The name of the room in which it is done. */
  readonly room: string;
  /** The positions in the list of the earlier puzzles that unlock it. */
  readonly needs: readonly number[];
  /** The id of the ending that it reaches. */
  readonly ending?: string;
}

/** What `questhold solve` finds. */
export interface Verdict {
  /** Nothing is null but a quest that only a skirmish could finish, and every fatal move is among the dead ends. */
  readonly complete: boolean;
  readonly winnable: boolean | null;
  /** How many states were visited one by one. Those that were covered as sets are not counted. */
  readonly states: number;
  readonly endings: Readonly<Record<string, EndingVerdict>>;
  readonly deadEnds: readonly DeadEnd[];
  readonly quests: Readonly<
    Record<string, { readonly finishable: boolean | null }>
  >;
  /** If it is not complete: a sentence that names what kept the solver from an answer. */
  readonly obstacle?: string;
  readonly puzzles: readonly Puzzle[];
}

export interface SolveProgress {
  /** Such as "Learning the rules". */
  readonly stage: string;
  /** Counts from 1. */
  readonly step: number;
  readonly steps: number;
}

/** One way of making a story unwinnable. */
export interface Cause {
  /** Lines that lead into it, the last being fatal. */
  readonly example: string;
  /** What the solver's fatal command and its reason must match. */
  readonly fatal: RegExp;
  readonly names: RegExp;
}

/** A story as an author would write it, with what the solver must say of it. */
export interface StoryCase {
  readonly title: string;
  /** For `packOf`. The winning ending is `won`. */
  readonly files: Readonly<Record<string, string>>;
  /** Lines that win it, split by full stops. */
  readonly solution: string;
  readonly causes: readonly Cause[];
  /** The endings and quests that no play reaches. */
  readonly outOfReach?: readonly string[];
}

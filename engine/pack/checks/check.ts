import type { Findings } from "../findings.ts";
import type { GameFile, Sections } from "../schema.ts";

/** The sound parts of a pack. Entries with mistakes of their own are left out. */
export interface Draft extends Omit<Sections, "game"> {
  readonly game: GameFile | undefined;
  readonly assets: readonly string[];
}

/** One pass over a pack, which looks for one kind of mistake. */
export type Check = (draft: Draft, findings: Findings) => void;

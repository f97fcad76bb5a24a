import type { Snapshot } from "../../game/game.ts";
import type { Finding } from "../../game/hints/counsel.ts";
import type { Past } from "../../game/hints/past.ts";
import type { SolverRequest } from "../../game/reply.ts";
import type { SolveProgress, Verdict } from "../../solver/verdict.ts";

/** What the solver's worker can be asked about its pack, which it is given as JSON when it starts. */
export type Question =
  | { readonly type: "solve" }
  | { readonly type: "isLost"; readonly snapshot: Snapshot }
  | {
      readonly type: "consult";
      readonly request: SolverRequest;
      readonly past: Past;
    };

/** One answer follows each question, after any progress. */
export interface Message {
  readonly progress?: SolveProgress;
  readonly verdict?: Verdict;
  readonly isLost?: boolean;
  readonly finding?: Finding;
}

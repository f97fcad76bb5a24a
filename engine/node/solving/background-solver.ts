import type { Snapshot } from "../../game/game.ts";
import {
  nothingFound,
  type Counsel,
  type Finding,
} from "../../game/hints/counsel.ts";
import type { Past } from "../../game/hints/past.ts";
import type { SolverRequest } from "../../game/reply.ts";
import type { Pack } from "../../pack/schema.ts";
import type { Result } from "../../rules/result.ts";
import type { Verdict } from "../../solver/verdict.ts";
import { PackVerdict, type VerdictOptions } from "./pack-verdict.ts";
import { SolverThread } from "./solver-thread.ts";

/** Milliseconds. The player's next command waits for the answer to this one. */
const playerPatience = 20_000;

/** All that is kept for one version of a pack. */
interface Case {
  pack: Pack;
  readonly json: string;
  readonly verdict: PackVerdict;
  readonly adviser: SolverThread;
  /** Whether warnings are worth a worker. Null before the first turn. */
  mayBeLost: Promise<boolean> | null;
}

function isWorthWatching(verdict: Result<Verdict>): boolean {
  if (!verdict.ok) {
    // The adviser would die of the same cause.
    return verdict.code === "stopped";
  }
  const { complete, winnable, deadEnds } = verdict.value;
  return winnable !== false && (!complete || deadEnds.length > 0);
}

/** The solver in worker threads, for the pack that it was last asked about. Nothing starts before the first question. */
export class BackgroundSolver implements Counsel {
  private current: Case | null = null;

  constructor(private readonly options: VerdictOptions) {}

  verdict(pack: Pack): Promise<Result<Verdict>> {
    return this.caseOf(pack).verdict.get();
  }

  cancelVerdict(): void {
    this.current?.verdict.cancel();
  }

  async consult(
    pack: Pack,
    request: SolverRequest,
    past: Past,
  ): Promise<Finding> {
    const { adviser } = this.caseOf(pack);
    const deadline = setTimeout(() => adviser.stop(), playerPatience);
    const answer = await adviser.ask({ type: "consult", request, past });
    clearTimeout(deadline);
    return (answer.ok ? answer.value.finding : undefined) ?? nothingFound;
  }

  async isLost(pack: Pack, snapshot: Snapshot): Promise<boolean> {
    const open = this.caseOf(pack);
    open.mayBeLost ??= open.verdict.get().then(isWorthWatching);
    if (!(await open.mayBeLost) || open !== this.current) {
      return false;
    }
    const answer = await open.adviser.ask({ type: "isLost", snapshot });
    if (!answer.ok && answer.code !== "stopped") {
      // It would only die again after every turn.
      open.mayBeLost = Promise.resolve(false);
    }
    return answer.ok && answer.value.isLost === true;
  }

  /** Ends all work. What is waiting for an answer gets "unknown". */
  stop(): void {
    this.current?.verdict.cancel();
    this.current?.adviser.stop();
    this.current = null;
  }

  private caseOf(pack: Pack): Case {
    if (this.current?.pack === pack) {
      return this.current;
    }
    // Each new game reads its pack afresh.
    const json = JSON.stringify(pack);
    if (this.current?.json === json) {
      this.current.pack = pack;
      return this.current;
    }
    this.stop();
    const { workerFile } = this.options;
    this.current = {
      pack,
      json,
      verdict: new PackVerdict(pack.game.id, json, this.options),
      adviser: new SolverThread({
        workerFile,
        json,
        megabytes: 512,
        idleLife: 60_000,
      }),
      mayBeLost: null,
    };
    return this.current;
  }
}

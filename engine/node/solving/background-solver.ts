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

/** Milliseconds, after which a player is better served by the objective. */
const playerPatience = 20_000;

/** All that is kept for one version of a pack. */
interface Case {
  pack: Pack;
  readonly json: string;
  readonly verdict: PackVerdict;
  readonly adviser: SolverThread;
  /** Once the adviser has died, it would only die again after every turn. */
  isWatched: boolean;
}

function isWorthWatching(verdict: Result<Verdict>): boolean {
  if (!verdict.ok) {
    // The adviser would run out of memory too.
    return false;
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
    // One state is far less work than a verdict, so none is searched for here.
    const verdict = await open.verdict.known();
    const isNeedless = verdict !== null && !isWorthWatching(verdict);
    if (isNeedless || !open.isWatched || open !== this.current) {
      return false;
    }
    const answer = await open.adviser.ask({ type: "isLost", snapshot });
    if (!answer.ok && answer.code !== "stopped") {
      open.isWatched = false;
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
      isWatched: true,
    };
    return this.current;
  }
}

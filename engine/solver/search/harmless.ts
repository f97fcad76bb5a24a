import { Budget, withinBudget } from "../model/budget.ts";
import {
  passesTurn,
  type Goal,
  type Model,
  type Move,
} from "../model/model.ts";
import { nodesUnder } from "../model/program.ts";
import { silenceIn } from "../model/roles.ts";
import { Bridge, type Sequels } from "./bridge.ts";
import { Cases, unchanged, type Changes } from "./cases.ts";
import { Claims } from "./claims.ts";
import { Comparison, type Fates } from "./comparison.ts";
import { Recovery } from "./recovery.ts";

/** A move in circumstances in which it could not be shown to be harmless. */
export interface Risk {
  readonly move: Move;
  readonly circumstances: Goal;
}

export interface Risks {
  readonly risks: readonly Risk[];
  /** Every other case of every move has been shown to be harmless. */
  readonly areAll: boolean;
}

/** How often each node may be visited, on average, for each variable of the game. */
const effort = 30;
const leastEffort = 40_000_000;
const mostEffort = 250_000_000;

/**
 * Shows, without visiting states, that a move never spoils a game that could be
 * won: in every case it can be taken back, or all that is left of it is a
 * difference across which every later move can still be matched.
 */
export class Harmlessness {
  private readonly comparison: Comparison;
  private readonly recovery: Recovery;
  /** States are compared with their conversations closed, since an open one only adds choices. */
  private readonly silence: Changes;

  constructor(
    private readonly model: Model,
    fates: Fates,
    prospects: readonly (readonly number[])[],
  ) {
    const { size } = nodesUnder(model.moves.map(({ program }) => program));
    const share = effort * (size + 1000) * model.variables.length;
    const allowed = Math.min(Math.max(share, leastEffort), mostEffort);
    const sequels: Sequels = new Map();
    const claims = new Claims(
      (gap) => new Bridge(this.comparison, sequels, gap).holds(),
      new Budget(allowed),
    );
    this.comparison = new Comparison(
      model,
      new Cases(prospects, new Budget(allowed)),
      claims,
      fates,
    );
    this.recovery = new Recovery(this.comparison);
    this.silence = new Map(
      silenceIn(model).map(({ variable, value }) => [variable, value]),
    );
  }

  risks(): Risks {
    const { claims, wait } = this.comparison;
    const byMove = new Map<Move, Risk[]>();
    for (const move of this.model.moves) {
      claims.add(() => byMove.set(move, this.risksOf(move)));
    }
    const isSettled = withinBudget(() => {
      claims.settle();
      return true;
    });
    const risks = [...byMove.values()].flat();
    // The other moves have only been shown to be as good as waiting.
    return {
      risks,
      areAll:
        isSettled === true && risks.every(({ move }) => move.program !== wait),
    };
  }

  private risksOf(move: Move): Risk[] {
    const { cases } = this.comparison;
    const before = move.command.kind === "choose" ? unchanged : this.silence;
    const risks: Risk[] = [];
    cases.every(move.program, before, (after) => {
      if (!this.isHarmless(move, after)) {
        risks.push({ move, circumstances: cases.circumstances() });
      }
      return true;
    });
    return risks;
  }

  private isHarmless(
    { program, command }: Move,
    after: Changes | undefined,
  ): boolean {
    const { comparison, silence } = this;
    const { claims, wait } = comparison;
    if (!after || comparison.hasLost(after) || comparison.hasWon(after)) {
      return true;
    }
    const ours = new Map([...after, ...silence]);
    const recovers = (): boolean =>
      program === wait
        ? comparison.isLevel(silence, ours)
        : this.recovery.isPossible(silence, ours, passesTurn(command));
    return claims.sparingly(recovers) || comparison.voids.isVoid();
  }
}

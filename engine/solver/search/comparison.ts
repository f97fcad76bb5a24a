import { endingVariable, type Model } from "../model/model.ts";
import type { Node } from "../model/program.ts";
import { placeOfPlayer, waitingIn } from "../model/roles.ts";
import { player } from "../../story/schema.ts";
import { offStage } from "../../story/world/world.ts";
import type { Cases, Changes } from "./cases.ts";
import type { Claims, Gap } from "./claims.ts";
import { Concerns } from "./concerns.ts";
import { Voids } from "./voids.ts";

/** In a gap: whatever value. */
export const anyValue = -1;
const widestGap = 8;

/** The values of the ending that are wins, and those that are losses. */
export interface Fates {
  readonly wins: ReadonlySet<number>;
  readonly losses: ReadonlySet<number>;
}

/** Sets two players side by side: they, who are known to be able to win, and we, who would like to. */
export class Comparison {
  readonly concerns: Concerns;
  readonly voids: Voids;
  readonly player: number;
  readonly wait: Node | undefined;

  constructor(
    readonly model: Model,
    readonly cases: Cases,
    readonly claims: Claims,
    private readonly fates: Fates,
  ) {
    this.concerns = new Concerns(model);
    this.voids = new Voids(model, cases, this.concerns);
    this.player = placeOfPlayer(model);
    this.wait = waitingIn(model)?.program;
  }

  hasWon(changes: Changes): boolean {
    return this.fates.wins.has(changes.get(endingVariable) ?? 0);
  }

  hasLost(changes: Changes): boolean {
    return this.fates.losses.has(changes.get(endingVariable) ?? 0);
  }

  /** Checks the gap between two sets of changes, in each case of what they leave open. */
  everyGap(
    theirs: Changes,
    ours: Changes,
    check: (gap: Gap) => boolean,
  ): boolean {
    const { cases } = this;
    const gap: Gap[number][] = [];
    for (const variable of new Set([...theirs.keys(), ...ours.keys()])) {
      const their = theirs.get(variable) ?? cases.valueOf(variable);
      const our = ours.get(variable) ?? cases.valueOf(variable);
      if (
        their === undefined &&
        our !== undefined &&
        this.outweighs(variable, our)
      ) {
        gap.push([variable, anyValue, our]);
      } else if (their === undefined || our === undefined) {
        return cases.everyValue(variable, () =>
          this.everyGap(theirs, ours, check),
        );
      } else if (their !== our) {
        gap.push([variable, their, our]);
      }
    }
    return check(gap.sort(([first], [second]) => first - second));
  }

  mayBeBridged(gap: Gap): boolean {
    const isNarrow =
      gap.length <= widestGap &&
      gap.every(([variable]) => variable !== this.player);
    if (gap.length === 0 || !isNarrow) {
      return isNarrow;
    }
    return this.claims.leanOn(this.generalise(gap)) || this.claims.leanOn(gap);
  }

  generalise(gap: Gap): Gap {
    return gap.map(([variable, theirs, ours]): Gap[number] => [
      variable,
      this.outweighs(variable, ours) ? anyValue : theirs,
      ours,
    ]);
  }

  /** Whether it is worth claiming that this value of ours will do whichever they have: one claim in place of many. */
  private outweighs(variable: number, value: number): boolean {
    const { table, values = [] } = this.model.variables[variable] ?? {};
    return (
      table === "quest" ||
      (table === "place" &&
        (values[value] === offStage || values[value] === player))
    );
  }

  /** Whether, after a move of theirs, we have won or are as well off. */
  isLevel(theirs: Changes, ours: Changes): boolean {
    return ours.has(endingVariable) || theirs.has(endingVariable)
      ? this.hasWon(ours)
      : this.claims.attempt(() =>
          this.everyGap(theirs, ours, (gap) => this.mayBeBridged(gap)),
        );
  }
}

import {
  differences,
  isOver,
  meets,
  outcomesOf,
  startOf,
  type Move,
  type State,
  type Step,
} from "../model/model.ts";
import { isWalking, placeOfPlayer } from "../model/roles.ts";
import type { Prover } from "../prover.ts";
import type { Risk } from "../search/harmless.ts";
import { shorten } from "../search/shorten.ts";
import type { Explain, Fatality } from "./fatality.ts";

const risksPerSuspect = 3;
/** How many states in the circumstances of one risk are tried. */
const triesPerRisk = 60;
const searchEffort = 20_000_000;

/** Tries to catch each risky move in the act, without looking at all states. An exit counts as a move of its own. */
export class Suspects {
  readonly fatalities: Fatality[] = [];
  /** Those not caught yet, each with its risks, the least far-fetched first. */
  readonly open = new Map<string, Risk[]>();
  private readonly all: ReadonlySet<string>;
  private readonly start: State;

  constructor(
    private readonly prover: Prover,
    private readonly explain: Explain,
    risks: readonly Risk[],
    /** Whether every other move has been shown to be harmless. */
    private readonly isEveryRisk: boolean,
  ) {
    this.start = startOf(prover.model);
    const player = placeOfPlayer(prover.model);
    const remoteness = ({ circumstances }: Risk): number =>
      [...circumstances.values()].filter((values) => !values.has(0)).length;
    for (const risk of risks.toSorted(
      (one, other) => remoteness(one) - remoteness(other),
    )) {
      const [place] = risk.circumstances.get(player) ?? [];
      const name = this.nameOf(risk.move, place);
      this.open.set(
        name,
        [...(this.open.get(name) ?? []), risk].slice(0, risksPerSuspect),
      );
    }
    this.all = new Set(this.open.keys());
  }

  /** Goes through the suspects until so many have got away. Returns whether every fatal move has been found. */
  pursue(escapes: number): boolean {
    let left = escapes;
    for (const [name, risks] of this.open) {
      if (risks.some((risk) => this.catch(risk))) {
        this.open.delete(name);
      } else if (--left === 0) {
        break;
      }
    }
    return this.isEveryRisk && this.open.size === 0;
  }

  private nameOf(move: Move, place: number | undefined): string {
    return [move.program.id, isWalking(move) ? place : undefined].join();
  }

  private catch({ move, circumstances }: Risk): boolean {
    const { prover, start } = this;
    const { model, search, hope } = prover;
    const fatalStep = (
      state: State,
      isLost: (after: State) => boolean,
    ): Step | undefined =>
      isOver(state) || !meets(state, circumstances)
        ? undefined
        : outcomesOf(model, move, state).find(
            (step) => !isOver(step.state) && isLost(step.state),
          );
    const isHopeless = (state: State): boolean =>
      !search.relaxation.sketch(state, hope);
    let tries = 0;
    const isPlainlyFatal = (state: State): boolean =>
      meets(state, circumstances) &&
      (++tries > triesPerRisk ||
        (fatalStep(state, isHopeless) !== undefined && !isHopeless(state)));
    const attempts = [
      { isMet: isPlainlyFatal, isLost: isHopeless },
      {
        isMet: (state: State) => meets(state, circumstances),
        isLost: (state: State) => prover.isLost(state),
      },
    ];
    return attempts.some(({ isMet, isLost }) => {
      const found = search.find(start, {
        goal: circumstances,
        isMet,
        effort: searchEffort,
      });
      const before =
        typeof found === "string" ? undefined : (found.at(-1)?.state ?? start);
      const step = before && fatalStep(before, isLost);
      if (typeof found === "string" || !before || !step) {
        return false;
      }
      const steps = shorten(model, start, found, (state) =>
        outcomesOf(model, move, state).some(
          (other) => differences(other.state, step.state).length === 0,
        ),
      );
      const last = steps.at(-1)?.state ?? start;
      const isFirst =
        this.isHarmless(steps) ||
        typeof prover.reach(last, prover.win) !== "string";
      if (isFirst) {
        this.fatalities.push({
          steps: [...steps, step],
          causes: this.explain(last, step),
        });
      }
      return isFirst;
    });
  }

  private isHarmless(steps: readonly Step[]): boolean {
    const player = placeOfPlayer(this.prover.model);
    return (
      this.isEveryRisk &&
      steps.every(({ move }, index) => {
        const before = steps[index - 1]?.state ?? this.start;
        return ![before[player], undefined].some((place) =>
          this.all.has(this.nameOf(move, place)),
        );
      })
    );
  }
}

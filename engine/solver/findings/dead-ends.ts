import {
  endingVariable,
  startOf,
  type Model,
  type Step,
} from "../model/model.ts";
import type { Prover } from "../prover.ts";
import { Harmlessness, type Risk } from "../search/harmless.ts";
import { Invariants } from "../search/invariants.ts";
import type { Explain, Fatality } from "./fatality.ts";
import { Focus } from "./focus.ts";
import { Survey } from "./survey.ts";
import { Suspects } from "./suspects.ts";

/** With so few variables the survey is quick, and it tells causes apart best. */
const fewVariables = 40;
const escapesAllowed = 25;

export interface DeadEnds {
  readonly fatalities: readonly Fatality[];
  /** If they may not be all: the variables that could not be dealt with. */
  readonly tangled?: readonly number[];
}

/** The fatal moves of a game that can be won from its start. */
export function findDeadEnds(
  prover: Prover,
  explain: Explain,
  walkthrough: readonly Step[],
): DeadEnds {
  const { model, search, win, loss } = prover;
  const prospects = search.relaxation.prospects(startOf(model));
  const risksIn = (seen: Model): { risks: Risk[]; areAll: boolean } => {
    const endings = [win, loss].map(
      (goal) => goal.get(endingVariable) ?? new Set<number>(),
    );
    const [wins = new Set<number>(), losses = wins] = endings;
    const { risks, areAll } = new Harmlessness(
      seen,
      wins,
      losses,
      new Invariants(model, seen, prospects),
    ).risks();
    const moves = new Map(model.moves.map((move) => [move.command, move]));
    return {
      risks: risks.map((risk) => ({
        ...risk,
        move: moves.get(risk.move.command) ?? risk.move,
      })),
      areAll,
    };
  };
  const focus = new Focus(model, win);
  focus.revealAlong(walkthrough);
  const narrow = risksIn(focus.seen());
  if (narrow.areAll && narrow.risks.length === 0) {
    return { fatalities: [] };
  }
  // Past a risky move the game may hang on what is hidden, so only a full view can show that the list is whole.
  const isLarge = model.variables.length > fewVariables;
  const wide = focus.showsAll(focus.seen())
    ? narrow
    : isLarge
      ? risksIn(model)
      : undefined;
  const suspects = new Suspects(
    prover,
    explain,
    wide?.areAll ? wide.risks : narrow.risks,
    wide?.areAll ?? false,
  );
  if (isLarge && wide?.areAll && suspects.pursue(1)) {
    return { fatalities: suspects.fatalities };
  }
  const survey = new Survey(prover, explain, focus);
  if (survey.run(walkthrough)) {
    return { fatalities: survey.fatalities };
  }
  const isComplete = suspects.pursue(escapesAllowed);
  const fatalities = [...survey.fatalities, ...suspects.fatalities];
  return isComplete
    ? { fatalities }
    : { fatalities, tangled: [...focus.visible] };
}

import { endingVariable, startOf, type Step } from "../model/model.ts";
import { gatesIn } from "../model/roles.ts";
import type { Prover } from "../prover.ts";
import { Harmlessness } from "../search/harmless.ts";
import type { Explain, Fatality } from "./fatality.ts";
import { Focus } from "./focus.ts";
import { Survey } from "./survey.ts";
import { Suspects } from "./suspects.ts";
import { Tidying } from "./tidying.ts";

/** Beyond so many things or gates that winning depends on, their combinations are too many for sets of states. */
const fewGates = 24;
const fewVariables = 80;
/** With so few variables the survey is quick. */
const smallGame = 16;
const escapesAllowed = 25;

export interface DeadEnds {
  readonly fatalities: readonly Fatality[];
  /** If they may not be all: the variables that could not be dealt with. */
  readonly tangled?: readonly number[];
}

/** The risky moves of a game. Every other has been shown to be harmless, unless that was too much work. */
export function suspectsIn(prover: Prover, explain: Explain): Suspects {
  const { model, search, win, loss } = prover;
  const [wins = new Set<number>(), losses = wins] = [win, loss].map((goal) =>
    goal.get(endingVariable),
  );
  const { risks, areAll } = new Harmlessness(
    model,
    { wins, losses },
    search.relaxation.prospects(startOf(model)),
  ).risks();
  return new Suspects(prover, explain, risks, areAll);
}

/** The fatal moves of a game that can be won from its start. The ways of proving are tried in the order that suits its shape. */
export function findDeadEnds(
  prover: Prover,
  explain: Explain,
  walkthrough: readonly Step[],
): DeadEnds {
  const { model, win } = prover;
  const isWide =
    gatesIn(model).size > fewGates ||
    (model.variables.length > fewVariables &&
      !model.variables.some(({ table }) => table === "conversation"));
  const early = isWide ? suspectsIn(prover, explain) : undefined;
  if (early?.pursue(1)) {
    return { fatalities: early.fatalities };
  }
  const focus = new Focus(model, win);
  focus.revealAlong(walkthrough);
  if (
    focus.visible.size > smallGame &&
    new Tidying(prover, focus.visible, walkthrough).proves()
  ) {
    return { fatalities: [] };
  }
  const survey = new Survey(prover, explain, focus);
  if (survey.run(walkthrough)) {
    return { fatalities: survey.fatalities };
  }
  const suspects = early ?? suspectsIn(prover, explain);
  const isComplete = suspects.pursue(escapesAllowed);
  const fatalities = [...survey.fatalities, ...suspects.fatalities];
  return isComplete
    ? { fatalities }
    : { fatalities, tangled: [...focus.visible] };
}

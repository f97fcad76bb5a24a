import { endingVariable, startOf, type Step } from "../model/model.ts";
import { gatesIn, placeOfPlayer, waitingIn } from "../model/roles.ts";
import type { Prover } from "../prover.ts";
import { Harmlessness } from "../search/harmless.ts";
import type { Explain, Fatality } from "./fatality.ts";
import { Focus } from "./focus.ts";
import { confirm, findLateness } from "./lateness.ts";
import { Survey } from "./survey.ts";
import { Suspects } from "./suspects.ts";
import { Tidying } from "./tidying.ts";

/** Beyond so many gates, variables or rooms, their combinations are too many for sets of states. */
const fewGates = 24;
const fewVariables = 80;
const fewRooms = 60;
/** With so few variables the survey is quick. */
const smallGame = 16;
/** With more combinations of values, a game in which time can run out is too much for the survey. */
const fewTimedStates = 200_000;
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

/** The ways of proving are tried in the order that suits the game's shape. */
function findFatalMoves(
  prover: Prover,
  explain: Explain,
  walkthrough: readonly Step[],
): DeadEnds {
  const { model, win } = prover;
  const rooms = model.variables[placeOfPlayer(model)]?.values.length ?? 0;
  const isWide =
    gatesIn(model).size > fewGates ||
    ((model.variables.length > fewVariables || rooms > fewRooms) &&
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

/**
 * The fatal moves of a game that can be won from its start. Where time can run
 * out, any move may be the one too many. That is one cause, and in all but a
 * small game the others are those of `patient`, the game with its clock stopped.
 */
export function findDeadEnds(
  prover: Prover,
  explainerFor: (prover: Prover) => Explain,
  walkthrough: readonly Step[],
  patient: () => Prover | undefined,
): DeadEnds {
  const { variables } = prover.model;
  const explain = explainerFor(prover);
  const isSmall =
    variables.reduce((states, { values }) => states * values.length, 1) <=
    fewTimedStates;
  const late = isSmall ? undefined : findLateness(prover, explain, walkthrough);
  if (!late) {
    return findFatalMoves(prover, explain, walkthrough);
  }
  const stopped = patient();
  const way = stopped?.reach(startOf(stopped.model), stopped.win) ?? "unknown";
  const found =
    stopped && typeof way !== "string"
      ? findFatalMoves(stopped, explainerFor(stopped), way)
      : undefined;
  const wait = stopped && waitingIn(stopped.model);
  const others = (found?.fatalities ?? [])
    .filter(({ steps }) => steps.at(-1)?.move !== wait)
    .map((fatality) => confirm(prover, explain, fatality));
  const fatalities = [late, ...others.filter((one) => one !== undefined)];
  return found && !found.tangled && !others.includes(undefined)
    ? { fatalities }
    : { fatalities, tangled: [...variables.keys()] };
}

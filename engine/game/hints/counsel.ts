import type { Pack } from "../../pack/schema.ts";
import type { Advice, Prospect } from "./advice.ts";
import type { Snapshot } from "../game.ts";
import type { SolverRequest } from "../reply.ts";
import { stepsToSafety, type Past } from "./past.ts";

/** The solver's answers about one pack. Each may take seconds. */
export interface Advising {
  prospect(snapshot: Snapshot): Prospect;
  advise(snapshot: Snapshot): Advice;
}

/** What it takes to answer a `SolverRequest`. */
export interface Finding {
  readonly advice: Advice;
  /** As the function of that name gives it. */
  readonly stepsToSafety: number | null;
}

/** How a session reaches the solver. It never rejects: what cannot be found out is unknown. */
export interface Counsel {
  consult(pack: Pack, request: SolverRequest, past: Past): Promise<Finding>;
  /** False also when that is not known. It is asked after every turn, if the player wants warnings. */
  isLost(pack: Pack, snapshot: Snapshot): Promise<boolean>;
}

export const nothingFound: Finding = {
  advice: { kind: "unknown" },
  stepsToSafety: null,
};

export const noCounsel: Counsel = {
  consult: () => Promise.resolve(nothingFound),
  isLost: () => Promise.resolve(false),
};

export function canBeWon({ endings }: Pack): boolean {
  return endings.some(({ win }) => win);
}

export function consult(
  adviser: Advising,
  pack: Pack,
  request: SolverRequest,
  past: Past,
): Finding {
  if (!canBeWon(pack)) {
    return nothingFound;
  }
  if (request.type === "undoDeadEnd") {
    return { ...nothingFound, stepsToSafety: stepsToSafety(adviser, past) };
  }
  const advice = adviser.advise(past.snapshot);
  return {
    advice,
    stepsToSafety: advice.kind === "lost" ? stepsToSafety(adviser, past) : null,
  };
}

/** Answers in the caller's thread, however long that takes, and so always alike. */
export function patientCounsel(
  adviserOf: (pack: Pack) => Promise<Advising>,
): Counsel {
  const advisers = new WeakMap<Pack, Advising>();
  const adviser = async (pack: Pack): Promise<Advising> => {
    const kept = advisers.get(pack) ?? (await adviserOf(pack));
    advisers.set(pack, kept);
    return kept;
  };
  return {
    consult: async (pack, request, past) =>
      consult(await adviser(pack), pack, request, past),
    isLost: async (pack, snapshot) =>
      (await adviser(pack)).prospect(snapshot) === "lost",
  };
}

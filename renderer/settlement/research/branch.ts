import type {
  TechnologyState,
  TechnologyView,
} from "../../../engine/game/views.ts";

/** One technology, with all that the tree shows of it. */
export interface Branch extends TechnologyView {
  readonly name: string;
  readonly description?: string;
  /** An address. */
  readonly picture?: string;
}

const stateWords: Readonly<Record<TechnologyState, string>> = {
  known: "Known",
  begun: "Under way",
  open: "Ready",
  locked: "Locked",
  ruledOut: "Ruled out",
};

export function standingOf({ state, problem, progress }: Branch): string {
  if (state === "begun") {
    return `${stateWords.begun}, ${progress}%`;
  }
  return state === "open" && problem !== null ? "Not yet" : stateWords[state];
}

export function namesOf(
  branches: readonly Branch[],
  indices: readonly number[],
): string {
  return indices.map((index) => branches[index]?.name).join(", ");
}

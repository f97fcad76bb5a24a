import { Type, type Static } from "typebox";
import { Check } from "typebox/schema";
import { findStep, type Plan, type Step } from "./plan.ts";
import { questStates } from "./view.ts";

const Mark = Type.Object({
  id: Type.Optional(Type.String()),
  text: Type.String(),
  position: Type.Integer({ minimum: 0 }),
});

/** What is saved of one quest, besides its `Tallies`. */
const Progress = Type.Object({
  state: Type.Enum(questStates),
  offered: Type.Boolean(),
  /** Started by the story: it takes no place in the log, and cannot be abandoned. */
  byStory: Type.Boolean(),
  /** Null before the first start. */
  stage: Type.Union([Mark, Type.Null()]),
  /** The objective that each slot of its tallies is for; null once the author has removed that. */
  tallied: Type.Array(Type.Union([Mark, Type.Null()])),
  /** The stages whose reward has been paid. Nothing but undo shortens this. */
  paid: Type.Array(Mark),
});
export type Progress = Readonly<Static<typeof Progress>>;

export const untouched: Progress = {
  state: "open",
  offered: false,
  byStory: false,
  stage: null,
  tallied: [],
  paid: [],
};

export function isProgress(value: unknown): value is Progress {
  return Check(Progress, value);
}

export function isUntouched({
  state,
  offered,
  stage,
  paid,
}: Progress): boolean {
  return state === "open" && !offered && stage === null && paid.length === 0;
}

export function isUnderWay({ state }: Progress): boolean {
  return state === "active" || state === "ready";
}

export function takesPlace(progress: Progress): boolean {
  return isUnderWay(progress) && !progress.byStory;
}

/** Undefined only for a quest without stages. */
export function currentStep(plan: Plan, { stage }: Progress): Step | undefined {
  return stage ? findStep(plan, stage) : plan.steps[0];
}

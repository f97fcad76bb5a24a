import type { Effect, Text } from "../rules/fields.ts";
import type { Objective, Quest, Stage } from "./schema.ts";

/** How a save names a stage or an objective. */
export interface Mark {
  readonly id?: string;
  readonly text: string;
  readonly position: number;
}

export interface Goal extends Objective {
  readonly mark: Mark;
  readonly target: number;
}

export interface Step {
  readonly mark: Mark;
  readonly goals: readonly Goal[];
  readonly reward: readonly Effect[] | undefined;
}

/** A quest with its short forms spelt out: always stages, each with objectives. */
export interface Plan extends Quest {
  readonly order: number;
  readonly steps: readonly Step[];
}

function wording(text: Text): string {
  return typeof text === "string" ? text : JSON.stringify(text);
}

function planStep(stage: Stage, position: number): Step {
  const { id, objective, completion, objectives = [] } = stage;
  const all =
    objective === undefined
      ? objectives
      : [{ id, text: objective, completion }, ...objectives];
  const goals = all.map((one: Objective, index) => ({
    ...one,
    mark: { id: one.id, text: wording(one.text), position: index },
    target: one.event === undefined ? 1 : (one.count ?? 1),
  }));
  const text = goals.map((goal) => goal.mark.text).join("\n");
  return { mark: { id, text, position }, goals, reward: stage.onComplete };
}

export function planQuest(quest: Quest, order: number): Plan {
  const {
    objectives = [],
    stages = objectives.length > 0 ? [{ objectives }] : [],
  } = quest;
  return { ...quest, order, steps: stages.map(planStep) };
}

/** Finds a stage or objective by its id, then by its text. */
export function findByName<Marked extends { readonly mark: Mark }>(
  all: readonly Marked[],
  { id, text, position }: Mark,
): Marked | undefined {
  const alike = all.filter(({ mark }) => mark.text === text);
  return (
    all.find(({ mark }) => id !== undefined && mark.id === id) ??
    alike.find(({ mark }) => mark.position >= position) ??
    alike.at(-1)
  );
}

/** Position is the last resort, so neither inserting a stage nor mending a typo moves a player. */
export function findStep({ steps }: Plan, mark: Mark): Step | undefined {
  return findByName(steps, mark) ?? steps[mark.position] ?? steps.at(-1);
}

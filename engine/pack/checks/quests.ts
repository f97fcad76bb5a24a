import type { Objective, Quest, Stage } from "../../quests/schema.ts";
import type { Findings } from "../findings.ts";
import type { Check } from "./check.ts";
import { idsUnder, isInDoubt } from "./mentions.ts";

function checkObjectives(
  objectives: readonly Objective[],
  isLastChance: boolean,
  findings: Findings,
): void {
  const ids = new Set<string>();
  for (const objective of objectives) {
    const { id, event, completion, count, optional } = objective;
    if ((event === undefined) === (completion === undefined)) {
      findings.error(
        findings.spotOf(objective),
        'An objective needs either "completion", to watch the world, or "event", to count.',
      );
    } else if (count !== undefined && event === undefined) {
      findings.error(
        findings.spotOf(objective, "count", "key"),
        '"count" goes with "event", not with "completion". Remove it, or count an event.',
      );
    }
    if (id !== undefined && ids.has(id)) {
      findings.error(
        findings.spotOf(objective, "id"),
        `This stage already has an objective "${id}". Give this one another id.`,
      );
    }
    ids.add(id ?? "");
    if (optional && isLastChance) {
      findings.warn(
        findings.spotOf(objective, "optional", "key"),
        'This quest has no "handIn", so it can end before this optional objective counts. Add "handIn: true".',
      );
    }
  }
}

function checkStage(stage: Stage, quest: Quest, findings: Findings): void {
  if ((stage.objective === undefined) !== (stage.completion === undefined)) {
    findings.error(
      findings.spotOf(stage),
      'A stage needs "objective" and "completion" together, or a list of "objectives".',
    );
  }
  checkObjectives(stage.objectives ?? [], !quest.handIn, findings);
}

export const checkQuests: Check = ({ quests }, findings) => {
  const offered = idsUnder(["offerQuest"], "quest", findings);
  const unoffered = new Set(
    quests
      .filter(
        (quest) =>
          !quest.offered &&
          !offered.has(quest.id) &&
          !findings.isUnread(quest.id),
      )
      .map(({ id }) => id),
  );
  for (const quest of quests) {
    if (quest.stages && quest.objectives) {
      findings.error(
        findings.spotOf(quest, "objectives", "key"),
        'A quest has "stages" or "objectives", not both. Move these into a stage.',
      );
    }
    checkObjectives(quest.objectives ?? [], !quest.handIn, findings);
    for (const stage of quest.stages ?? []) {
      checkStage(stage, quest, findings);
    }
  }
  for (const reference of isInDoubt("quest", findings)
    ? []
    : findings.references) {
    if (reference.key === "acceptQuest" && unoffered.has(reference.id)) {
      findings.warn(
        reference,
        `The quest "${reference.id}" is never offered, so this is always refused. Run "offerQuest" first, or give it "offered: true".`,
      );
    }
  }
};

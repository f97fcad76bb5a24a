import type { Check } from "./check.ts";
import { checkContainment, checkPrerequisites } from "./cycles.ts";
import { checkDuplicates } from "./duplicates.ts";
import { checkFileNames } from "./file-names.ts";
import { checkGame } from "./game.ts";
import { checkPlaces } from "./places.ts";
import { checkQuests } from "./quests.ts";
import { checkReferences } from "./references.ts";
import { checkBehaviours, checkCosts, checkScenarios } from "./settlement.ts";
import { checkMessages, checkVerbs } from "./words.ts";

export const checks: readonly Check[] = [
  checkFileNames,
  checkGame,
  checkDuplicates,
  checkReferences,
  checkPlaces,
  checkContainment,
  checkQuests,
  checkPrerequisites,
  checkBehaviours,
  checkCosts,
  checkScenarios,
  checkVerbs,
  checkMessages,
];

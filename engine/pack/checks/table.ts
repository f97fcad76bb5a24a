import { checkOutcomes, checkTalks } from "./campaign.ts";
import type { Check } from "./check.ts";
import { checkContainment, checkPrerequisites } from "./cycles.ts";
import { checkDirections } from "./directions.ts";
import { checkDuplicates } from "./duplicates.ts";
import { checkFileNames } from "./file-names.ts";
import { checkGame } from "./game.ts";
import { checkAlternatives, checkVariants } from "./hidden.ts";
import { checkPlaces } from "./places.ts";
import { checkQuests } from "./quests.ts";
import {
  checkDialogue,
  checkEndings,
  checkQuestStarts,
  checkRooms,
} from "./reach.ts";
import { checkPictures, checkReferences } from "./references.ts";
import {
  checkBehaviours,
  checkCarts,
  checkCosts,
  checkScenarios,
} from "./settlement.ts";
import {
  checkImprovements,
  checkTechnologyTree,
  checkUnlocking,
} from "./technologies.ts";
import { checkCounters, checkEvents, checkFlags } from "./unchanged.ts";
import { checkMessages, checkVerbs } from "./words.ts";

/** The first two note what is unknown, which keeps later passes from reporting its effects. */
export const checks: readonly Check[] = [
  checkReferences,
  checkFileNames,
  checkPictures,
  checkGame,
  checkDuplicates,
  checkPlaces,
  checkContainment,
  checkQuests,
  checkPrerequisites,
  checkBehaviours,
  checkCosts,
  checkScenarios,
  checkTechnologyTree,
  checkUnlocking,
  checkImprovements,
  checkCarts,
  checkOutcomes,
  checkTalks,
  checkVerbs,
  checkMessages,
  checkFlags,
  checkCounters,
  checkEvents,
  checkQuestStarts,
  checkRooms,
  checkDialogue,
  checkEndings,
  checkVariants,
  checkAlternatives,
  checkDirections,
];

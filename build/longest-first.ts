import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Files that take many seconds, though they are short. The longest comes first. */
export const slowFiles = [
  "engine/solver/trials/agreement.test.ts",
  "content/solved.test.ts",
  "engine/quests/moves.test.ts",
  "engine/node/network/lockstep.test.ts",
  "engine/solver/trials/campaigns.test.ts",
  "content/manor-hints.test.ts",
];

function rankOf({ moduleId }: TestSpecification): number {
  const rank = slowFiles.findIndex((file) => moduleId.endsWith(file));
  return rank < 0 ? slowFiles.length : rank;
}

/** On a fresh clone Vitest knows no durations and goes by size, which would leave one core alone with a slow file at the end. */
export class LongestFirst extends BaseSequencer {
  override async sort(
    files: TestSpecification[],
  ): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    return sorted.sort((one, other) => rankOf(one) - rankOf(other));
  }
}

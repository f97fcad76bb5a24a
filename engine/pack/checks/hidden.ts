import { DirectionPhrases } from "../../story/parser/direction-phrases.ts";
import { writtenExits } from "../../story/written-exits.ts";
import type { Findings } from "../findings.ts";
import type { Check } from "./check.ts";

function isUnconditional(option: unknown): option is object {
  return (
    typeof option === "object" &&
    option !== null &&
    !("when" in option && Array.isArray(option.when) && option.when.length > 0)
  );
}

/** Of options that are tried in order, warns of one that always wins over those after it. */
function warnIfHiding(
  options: readonly unknown[],
  message: string,
  findings: Findings,
): void {
  const hiding = options.slice(0, -1).find(isUnconditional);
  if (hiding) {
    findings.warn(findings.spotOf(hiding), message);
  }
}

export const checkVariants: Check = (_draft, findings) => {
  for (const { variants } of findings.texts) {
    warnIfHiding(
      variants,
      'This variant has no "when", so those after it are never shown. Give it one or move it to the end; to pick by chance, write { oneOf: [...] }.',
      findings,
    );
  }
};

export const checkAlternatives: Check = (draft, findings) => {
  const { directionOf } = new DirectionPhrases(draft.messages.directions);
  for (const room of draft.rooms) {
    for (const [direction, alternatives] of writtenExits(room, directionOf)) {
      warnIfHiding(
        alternatives,
        `This way ${direction} has no "when", so those after it are never taken. Give it one, or move it to the end.`,
        findings,
      );
    }
  }
};

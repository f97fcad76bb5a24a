import { packFormat } from "../schema.ts";
import type { Check } from "./check.ts";

export const checkGame: Check = ({ game, rooms }, findings) => {
  if (!game) {
    return;
  }
  if ((game.format ?? packFormat) > packFormat) {
    findings.error(
      findings.spotOf(game, "format"),
      `This pack has format ${game.format ?? ""}, and this Questhold reads up to ${packFormat}. Update Questhold to play it.`,
    );
  }
  const [first] = rooms;
  if (first && game.start === undefined) {
    findings.error(
      findings.spotOf(game),
      `The pack has rooms, but does not say where the story begins. Add "start: ${first.id}".`,
    );
  }
  for (const [id, counter] of Object.entries(game.counters ?? {})) {
    const { min = -Infinity, max = Infinity, start } = counter;
    if (min > max) {
      findings.error(
        findings.spotOf(counter, "min"),
        `The counter "${id}" has a min above its max. Swap them.`,
      );
    } else if (start !== undefined && (start < min || start > max)) {
      findings.error(
        findings.spotOf(counter, "start"),
        `The counter "${id}" starts outside its min and max. Give it a "start" between them.`,
      );
    }
  }
};

import { directionWords } from "../../story/directions.ts";
import { DirectionPhrases } from "../../story/parser/direction-phrases.ts";
import { suggestion } from "../suggestion.ts";
import type { Check } from "./check.ts";

/** A point of the compass needs no exit: a reaction can answer a walk into a wall. */
export const checkDirections: Check = (draft, findings) => {
  const { game, rooms, items, npcs, messages } = draft;
  const reactions = [...(game ? [game] : []), ...rooms, ...items, ...npcs]
    .flatMap((owner) => owner.reactions ?? [])
    .filter(({ direction }) => direction !== undefined);
  if (
    reactions.length === 0 ||
    findings.hasBlanks ||
    findings.incomplete.has("rooms") ||
    findings.incomplete.has("messages")
  ) {
    return;
  }
  const { directionOf } = new DirectionPhrases(messages.directions);
  const known = new Set(
    [directionWords, messages.directions, ...rooms.map(({ exits }) => exits)]
      .flatMap((ways) => Object.keys(ways ?? {}))
      .map(directionOf),
  );
  for (const { direction = [] } of reactions) {
    for (const [index, word] of direction.entries()) {
      if (!known.has(directionOf(word))) {
        findings.warn(
          findings.spotOf(direction, index),
          `No exit is called "${word}", so this reaction never runs for it.${suggestion(word, known) || " Name a direction, or one of a room's exits."}`,
        );
      }
    }
  }
};

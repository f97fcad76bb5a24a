import type { FoundEnding } from "../../game/saves/save-format.ts";
import type { EndingView, HudView } from "../../game/views.ts";
import { inertLine } from "../inert.ts";
import type { Typesetter } from "../typesetter.ts";

/** What was achieved. The game has printed the ending's own words already. */
export function endingSummary(
  { turn, level }: HudView,
  ending: EndingView,
  found: readonly FoundEnding[],
  typesetter: Typesetter,
): string {
  const fact = (text: string): string => typesetter.wrap(inertLine(text), "  ");
  const tick = (text: string): string =>
    typesetter.wrap(inertLine(text), "    ✓ ");
  const lines = [
    typesetter.say(
      ending.win ? "You have won." : "Your story is over.",
      "room",
    ),
    fact(`Turns: ${turn}`),
    fact(`Rooms visited: ${ending.roomsVisited} of ${ending.roomCount}`),
  ];
  if (level) {
    lines.push(fact(`Level ${level.number}: ${level.title}, ${level.xp} XP`));
  }
  if (ending.questCount > 0) {
    lines.push(
      fact(`Quests done: ${ending.questsDone.length} of ${ending.questCount}`),
      ...ending.questsDone.map(tick),
    );
  }
  return [
    ...lines,
    fact(`Endings found: ${found.length} of ${ending.endingCount}`),
    ...found.map(({ title }) => tick(title)),
    "",
    typesetter.say("Type undo, restart, load, menu or quit.", "note"),
  ].join("\n");
}

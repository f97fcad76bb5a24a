import type { Pack } from "../../pack/schema.ts";
import { refuse, type Refusal, type Result } from "../../rules/result.ts";
import { UnfitSave } from "../../settlement/save-parts.ts";
import { Game } from "../game.ts";

export function hasStory({ game }: Pack): boolean {
  return game.start !== undefined;
}

/** Why a pack cannot begin that scenario, or with none given, anything at all. */
export function refusalToStart(pack: Pack, scenario?: string): Refusal | null {
  const { title } = pack.game;
  const ids = pack.scenarios.map(({ id }) => id);
  if (scenario !== undefined && !ids.includes(scenario)) {
    const known = ids.length > 0 ? ids.join(", ") : "none";
    return refuse(
      "noScenario",
      `“${title}” has no scenario “${scenario}”. It has ${known}.`,
    );
  }
  if (!hasStory(pack) && ids.length === 0) {
    return refuse(
      "nothingToPlay",
      `“${title}” has nothing to play: its game.yaml names no "start" room, and it has no scenario.`,
    );
  }
  return null;
}

/** Gives a refusal for a save, or a game in progress, that the pack cannot take up. */
export function unlessUnfit<Value>(resume: () => Value): Result<Value> {
  try {
    return { ok: true, value: resume() };
  } catch (error) {
    if (error instanceof UnfitSave) {
      return refuse("unfit", error.message);
    }
    throw error;
  }
}

export function resumeGame(
  ...resumption: Parameters<typeof Game.resume>
): Result<Game> {
  return unlessUnfit(() => Game.resume(...resumption));
}

import { readFile, realpath, stat } from "node:fs/promises";
import type { Game, GameOptions } from "../../game/game.ts";
import { capture } from "../../game/saves/capture.ts";
import { resumeGame } from "../../game/saves/playable.ts";
import { parseSave, type Save } from "../../game/saves/save-format.ts";
import { causeOf } from "../../node/file-error.ts";
import { writeFileSafely } from "../../node/write-file-safely.ts";
import type { Pack } from "../../pack/schema.ts";
import { CommandFailure, exitCodes } from "../terminal.ts";

/** Saving renames a new file into place, which must not befall a link, a device or a folder. */
export async function saveTargetOf(path: string): Promise<string> {
  const stats = await stat(path).catch(() => null);
  if (path === "" || stats?.isFile() === false) {
    throw new CommandFailure(
      `cannot save to “${path}”: it is not an ordinary file`,
      exitCodes.wrongCall,
    );
  }
  return stats ? realpath(path) : path;
}

/** The file is a slot like the window's, without a history. */
export async function saveFile(
  path: string,
  pack: Pack,
  game: Game,
): Promise<void> {
  const save: Save = {
    label: "Simulation",
    savedAt: Date.now(),
    playthrough: "simulation",
    entries: 0,
    ...capture(pack, game),
  };
  try {
    await writeFileSafely(path, JSON.stringify(save));
  } catch (error) {
    throw new CommandFailure(
      `cannot save to ${path}: ${causeOf(error)}`,
      exitCodes.finding,
    );
  }
}

function mismatch(
  { game, summary }: Save,
  pack: Pack,
  scenario: string,
): string | null {
  if (game !== undefined && game !== pack.game.id) {
    return `It is a save of the game “${game}”, not of “${pack.game.id}”.`;
  }
  if (summary.scenario === undefined) {
    return "It is a save of a story, not of a scenario.";
  }
  return summary.scenario === scenario
    ? null
    : `It is a save of the scenario “${summary.scenario}”, not of “${scenario}”.`;
}

export async function loadFile(
  path: string,
  scenario: string,
  options: GameOptions,
): Promise<Game> {
  const failure = (reason: string, exitCode: number): CommandFailure =>
    new CommandFailure(`cannot load ${path}: ${reason}`, exitCode);

  const text = await readFile(path, "utf8").catch((error: unknown) => {
    throw failure(causeOf(error), exitCodes.wrongCall);
  });
  const save = parseSave(text);
  if (!save.ok) {
    throw failure(save.reason, exitCodes.finding);
  }
  const wrongSave = mismatch(save.value, options.pack, scenario);
  if (wrongSave !== null) {
    throw failure(wrongSave, exitCodes.wrongCall);
  }
  const game = resumeGame(options, save.value.snapshot, [], {
    unattended: true,
  });
  if (!game.ok) {
    throw failure(game.reason, exitCodes.finding);
  }
  return game.value;
}

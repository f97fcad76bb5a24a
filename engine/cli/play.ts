import { randomInt } from "node:crypto";
import { join } from "node:path";
import { patientCounsel, type Advising } from "../game/hints/counsel.ts";
import { MemorySaveStore } from "../game/saves/memory-save-store.ts";
import { hasStory, refusalToStart } from "../game/saves/playable.ts";
import { Session } from "../game/saves/session.ts";
import { defaultDataDirectory } from "../node/data-directory.ts";
import { FileSaveStore } from "../node/file-save-store.ts";
import { openPack } from "../node/open-pack.ts";
import type { LoadedPack } from "../node/pack-source.ts";
import { BackgroundSolver } from "../node/solving/background-solver.ts";
import { systemStamps } from "../node/stamps.ts";
import type { Pack } from "../pack/schema.ts";
import { playInteractively } from "./interactive/play-interactively.ts";
import { diagnosticLines, packFolderOf } from "./pack-argument.ts";
import { recordTest } from "./record-test.ts";
import { playScript } from "./script/play-script.ts";
import { openScript } from "./script/script-lines.ts";
import type { Sitting } from "./sitting.ts";
import {
  CommandFailure,
  exitCodes,
  stopSignals,
  type Terminal,
} from "./terminal.ts";

export interface PlayOptions {
  readonly script?: string;
  readonly json?: boolean;
  readonly seed?: number;
  readonly tutorial: boolean;
  readonly warning: boolean;
  readonly dataDir?: string;
  readonly record?: string;
}

async function load(
  folder: string,
  cacheDirectory: string | null,
  { workerFile }: Terminal,
): Promise<LoadedPack> {
  if (cacheDirectory === null) {
    const { readPack } = await import("../node/read-pack.ts");
    return readPack(folder);
  }
  return openPack(folder, { cacheDirectory, workerFile });
}

/** Only a script that asks for a hint pays for loading the solver. */
async function loadAdviser(pack: Pack): Promise<Advising> {
  const { Adviser } = await import("../solver/adviser.ts");
  return new Adviser(pack);
}

function createSitting(
  parts: Pick<Sitting, "terminal" | "pack" | "store">,
  { script, seed, tutorial, record, warning }: PlayOptions,
  background: BackgroundSolver | null,
): Sitting {
  const interruption = new AbortController();
  const interrupt = (): void => {
    interruption.abort();
    background?.stop();
  };
  return {
    ...parts,
    interrupted: interruption.signal,
    newGame: (session, playerName) =>
      session.start({
        playerName,
        tutorial,
        seed: seed ?? (script === undefined ? randomInt(2 ** 31) : 0),
      }),
    async withSession(io, use) {
      const { pack, store } = parts;
      const session = new Session({
        pack,
        store,
        io,
        textOnly: true,
        withoutPanes: true,
        takesOutcomes: () => script !== undefined,
        counsel: background ?? patientCounsel(loadAdviser),
        warns: () => warning && background !== null,
        ...systemStamps,
      });
      stopSignals.forEach((signal) => process.once(signal, interrupt));
      try {
        await use(session);
      } finally {
        session.stopWatching();
        background?.stop();
        await session.flush();
        stopSignals.forEach((signal) => process.off(signal, interrupt));
      }
      const saved = await session.flush();
      if (record !== undefined) {
        await recordTest(session, record, parts.terminal);
      }
      if (!saved.ok) {
        throw new CommandFailure(
          `the game was not saved. ${saved.reason}`,
          exitCodes.finding,
        );
      }
    },
  };
}

export async function play(
  path: string,
  options: PlayOptions,
  terminal: Terminal,
): Promise<number> {
  const { script, json = false } = options;
  const folder = await packFolderOf(path);
  const isPerson = script === undefined && !json && terminal.stdin.isTTY;
  const input = isPerson ? null : await openScript(script ?? "-", terminal);
  const dataDirectory =
    options.dataDir ?? (script === undefined ? defaultDataDirectory() : null);
  const cacheDirectory =
    dataDirectory === null ? null : join(dataDirectory, "pack-cache");

  const { pack, diagnostics } = await load(folder, cacheDirectory, terminal);
  if (!pack) {
    terminal.stderr.write(diagnosticLines(folder, diagnostics));
    return exitCodes.finding;
  }
  if (!hasStory(pack)) {
    throw new CommandFailure(
      refusalToStart(pack)?.reason ??
        `“${pack.game.title}” has no story, and its settlement needs the window. To have AIs play it here, run: questhold simulate ${path} --scenario ${pack.scenarios[0]?.id} --ticks 6000`,
      exitCodes.finding,
    );
  }

  const store =
    dataDirectory === null
      ? new MemorySaveStore()
      : await FileSaveStore.open(dataDirectory, folder, pack);
  // What a script prints must not depend on how long the solver takes.
  const background =
    isPerson && cacheDirectory !== null
      ? new BackgroundSolver({
          workerFile: terminal.solverFile,
          cacheDirectory,
        })
      : null;
  const sitting = createSitting({ terminal, pack, store }, options, background);
  await (input ? playScript(sitting, input, json) : playInteractively(sitting));
  return sitting.interrupted.aborted
    ? exitCodes.interrupted
    : exitCodes.success;
}

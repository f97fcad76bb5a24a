import { shell, type BrowserWindow } from "electron";
import { mkdir, rmdir } from "node:fs/promises";
import { join } from "node:path";
import type { BackgroundSolver } from "../../engine/node/solving/background-solver.ts";
import { questFindings, summaryOf } from "../../engine/solver/summary.ts";
import { exportFile } from "../../engine/node/write-file-safely.ts";
import { done, refuse, type Result } from "../../engine/rules/result.ts";
import type { LibraryView } from "../channels.ts";
import type { Library } from "../library/library.ts";
import { findPackFile } from "../library/pack-file.ts";
import { locations } from "../locations.ts";
import type { Playing } from "../playing.ts";
import {
  askForNewPack,
  askForTestFile,
  askForZipFile,
} from "../window/dialogs.ts";
import type { Handlers } from "./requests.ts";

export const noGame = refuse("noGame", "No game is being played.");

const notListed = refuse("notListed", "That game is no longer in the library.");

async function openInSystem(folder: string, file: string): Promise<Result> {
  const found = await findPackFile(folder, file);
  if (!found.ok) {
    return found;
  }
  const { path, safeToOpen } = found.value;
  if (!safeToOpen) {
    shell.showItemInFolder(path);
    return done;
  }
  const failure = await shell.openPath(path);
  return failure === ""
    ? done
    : refuse("noEditor", `${path} cannot be opened: ${failure}`);
}

async function writeTest(
  window: BrowserWindow,
  packFolder: string,
  text: string,
): Promise<Result<string | null>> {
  // A dialog can open only in a folder that exists.
  const tests = join(packFolder, "tests");
  const made = await mkdir(tests).then(
    () => true,
    () => false,
  );
  const path = await askForTestFile(window, tests);
  const written = path === null ? done : await exportFile(path, text);
  if (made) {
    // This fails, as it should, if the test is in it.
    await rmdir(tests).catch(() => undefined);
  }
  return written;
}

/** The author's requests. What only they need is loaded on first use, to keep start-up short. */
export function workshopHandlers(
  window: BrowserWindow,
  library: Library,
  playing: Playing,
  solver: BackgroundSolver,
  add: (path: string | null) => Promise<Result<LibraryView>>,
): Handlers<
  | "newPack"
  | "exportPack"
  | "openPackFile"
  | "getWorkshop"
  | "solve"
  | "cancelSolving"
  | "playRoute"
  | "recordTest"
> {
  return {
    async newPack() {
      const target = await askForNewPack(window);
      if (target === null) {
        return add(null);
      }
      const { createPack } = await import("../../engine/node/new-pack.ts");
      const created = await createPack(locations.starter, target);
      return created.ok ? add(target) : created;
    },
    async exportPack(key) {
      const folder = library.folderOf(key);
      if (folder === undefined) {
        return notListed;
      }
      const target = await askForZipFile(window, folder);
      const { zipPack } = await import("../../engine/node/zip-pack.ts");
      return target === null ? done : zipPack(folder, target);
    },
    openPackFile(key, file) {
      const folder = library.folderOf(key);
      return folder === undefined ? notListed : openInSystem(folder, file);
    },
    getWorkshop: async (query) =>
      (await playing.session())?.game?.workshop(query) ?? null,
    async solve() {
      const pack = (await playing.session())?.pack;
      if (!pack) {
        return noGame;
      }
      const found = await solver.verdict(pack);
      if (!found.ok) {
        return found;
      }
      const verdict = found.value;
      const wins = pack.endings.filter(({ win }) => win).map(({ id }) => id);
      return {
        ok: true,
        value: {
          verdict,
          summary: summaryOf(verdict),
          quests: questFindings(verdict),
          wins,
        },
      };
    },
    cancelSolving: () => solver.cancelVerdict(),
    playRoute: (route) => playing.follow(route),
    async recordTest() {
      const { transcriptOf } =
        await import("../../engine/game/transcript/record.ts");
      const played = (await playing.session())?.playSoFar();
      const { folder } = playing;
      if (!played || folder === undefined) {
        return noGame;
      }
      const text = transcriptOf(played.pack, played.snapshot, played.history);
      return text.ok ? writeTest(window, folder, text.value) : text;
    },
  };
}

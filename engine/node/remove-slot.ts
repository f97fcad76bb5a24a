import { readFile, rm } from "node:fs/promises";
import { autosaveOf } from "../game/saves/slot.ts";
import { isMissing } from "./file-error.ts";
import {
  earlierFolder,
  historyFile,
  readSave,
  slotIds,
  versionsOf,
} from "./slot-files.ts";

/** The text is searched, not parsed, so that a damaged or newer save keeps its history too. */
async function isNeeded(folder: string, playthrough: string): Promise<boolean> {
  const ids = await slotIds(folder);
  if (ids.has(autosaveOf(playthrough))) {
    return true;
  }
  for (const path of [...ids].flatMap((id) => versionsOf(folder, id))) {
    const mayNeed = await readFile(path).then(
      (data) => data.includes(JSON.stringify(playthrough)),
      (error: unknown) => !isMissing(error),
    );
    if (mayNeed) {
      return true;
    }
  }
  return false;
}

/** The newest version goes last but for the history, so a removal that is cut short leaves the slot as it is listed. */
export async function removeSlot(folder: string, id: string): Promise<void> {
  const playthroughs = new Set<string>();
  await rm(earlierFolder(folder, id), { recursive: true, force: true });
  for (const path of versionsOf(folder, id)) {
    const save = await readSave(path);
    if (save.ok) {
      playthroughs.add(save.value.playthrough);
    }
    await rm(path, { force: true });
  }
  for (const playthrough of playthroughs) {
    if (!(await isNeeded(folder, playthrough))) {
      await rm(historyFile(folder, playthrough), { force: true });
    }
  }
}

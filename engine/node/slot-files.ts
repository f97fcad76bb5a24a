import { join } from "node:path";
import { parseSave, type Save } from "../game/saves/save-format.ts";
import type { Slot } from "../game/saves/slot.ts";
import { refuse, type Result } from "../rules/result.ts";
import { causeOf, isMissing } from "./file-error.ts";
import { readdir, readText, stat } from "./quick-reads.ts";
import { previousVersionOf } from "./write-file-safely.ts";

const slotFileName = /^(.+)\.json(?:\.previous)?$/;
/** An earlier autosave's id is its slot's, a tilde, and its file's name. */
const earlierId = /^(auto-[\w-]+)~([\d-]+)$/;

export function earlierFolder(folder: string, id: string): string {
  return join(folder, "earlier", id);
}

export function slotFile(folder: string, id: string): string {
  const [, slot, name] = earlierId.exec(id) ?? [];
  return slot === undefined
    ? join(folder, "slots", `${id}.json`)
    : join(earlierFolder(folder, slot), `${name}.json`);
}

/** A slot's file and the version before it, whether or not they exist. */
export function versionsOf(folder: string, id: string): string[] {
  const path = slotFile(folder, id);
  return [previousVersionOf(path), path];
}

export function historyFile(folder: string, playthrough: string): string {
  return join(folder, "history", `${playthrough}.jsonl`);
}

export async function slotIds(folder: string): Promise<Set<string>> {
  const entries = await readdir(join(folder, "slots")).catch(() => []);
  return new Set(
    entries
      .filter(({ name }) => !name.startsWith("."))
      .flatMap(({ name }) => slotFileName.exec(name)?.[1] ?? []),
  );
}

export async function readSave(path: string): Promise<Result<Save>> {
  try {
    return parseSave(await readText(path));
  } catch (error) {
    return refuse(
      isMissing(error) ? "missing" : "unreadable",
      `The file cannot be read: ${causeOf(error)}.`,
    );
  }
}

export async function readSlot(
  folder: string,
  id: string,
): Promise<Slot | null> {
  const path = slotFile(folder, id);
  const newest = await readSave(path);
  if (newest.ok) {
    const save = newest.value;
    return { id, save, savedAt: save.savedAt, problem: null };
  }
  const problem = newest.reason;
  const previous = await readSave(previousVersionOf(path));
  if (previous.ok) {
    const save = previous.value;
    return { id, save, savedAt: save.savedAt, problem };
  }
  if (newest.code === "missing" && previous.code === "missing") {
    return null;
  }
  const stats = await stat(path).catch(() => null);
  return { id, save: null, savedAt: Math.round(stats?.mtimeMs ?? 0), problem };
}

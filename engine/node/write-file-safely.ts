import {
  copyFile,
  lstat,
  mkdir,
  open,
  readdir,
  rename,
  rm,
  writeFile,
  type FileHandle,
} from "node:fs/promises";
import { dirname, join } from "node:path";
import { Queue } from "../game/queue.ts";
import { refuse, type Result } from "../rules/result.ts";
import { causeOf, isMissing } from "./file-error.ts";

type Contents = string | AsyncIterable<Uint8Array>;

const writes = new Queue();
const temporaryName = /\.\d+\.(?:new|old)$/;
/** No write takes this long, so a file of this age is not another process's work in hand. */
const abandonedAfterMilliseconds = 10 * 60 * 1000;

/** Where `writeFileSafely` keeps the version before the newest. */
export function previousVersionOf(path: string): string {
  return `${path}.previous`;
}

/** It is copied, not moved, so that there is no moment at which `path` is missing. */
async function keepPrevious(path: string, temporary: string): Promise<void> {
  try {
    await copyFile(path, temporary);
  } catch (error) {
    if (isMissing(error)) {
      return;
    }
    throw error;
  }
  await rename(temporary, previousVersionOf(path));
}

async function syncFolder(folder: string): Promise<void> {
  // Windows cannot sync a folder.
  if (process.platform === "win32") {
    return;
  }
  const handle = await open(folder, "r");
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}

async function replace(
  path: string,
  contents: Contents,
  keepsPrevious: boolean,
): Promise<void> {
  const fresh = `${path}.${process.pid}.new`;
  const old = `${path}.${process.pid}.old`;
  try {
    await writeFile(fresh, contents, { flush: true });
    if (keepsPrevious) {
      await keepPrevious(path, old);
    }
    await rename(fresh, path);
  } catch (error) {
    await Promise.allSettled([rm(fresh), rm(old)]);
    throw error;
  }
  await syncFolder(dirname(path));
}

/**
 * Replaces a file, and makes its folder if need be. Whenever the process or the
 * power fails, the file holds the old text or the new in full. Calls take
 * effect in order. A failure rejects with the system's error.
 */
export function writeFileSafely(path: string, text: string): Promise<void> {
  return writes.add(async () => {
    await mkdir(dirname(path), { recursive: true });
    await replace(path, text, true);
  });
}

/** As safe, but the version before is left as it is. */
export function amendFile(path: string, text: string): Promise<void> {
  return writes.add(() => replace(path, text, false));
}

/** Adds to a file that is open for appending. After a failure it is as it was, since half a text would stand in the way of the next attempt. */
export async function appendWhole(
  file: FileHandle,
  text: string,
): Promise<void> {
  const { size } = await file.stat();
  try {
    await file.writeFile(text);
    await file.sync();
  } catch (error) {
    await file.truncate(size).catch(() => undefined);
    throw error;
  }
}

/** Deletes what killed writes have left anywhere under a folder. It never fails. */
export async function clearTemporaries(folder: string): Promise<void> {
  const names = await readdir(folder, { recursive: true }).catch(() => []);
  await Promise.allSettled(
    names
      .filter((name) => temporaryName.test(name))
      .map(async (name) => {
        const path = join(folder, name);
        // Not the time of modification, which a copy may inherit.
        const { ctimeMs } = await lstat(path);
        if (Date.now() - ctimeMs > abandonedAfterMilliseconds) {
          await rm(path);
        }
      }),
  );
}

/** As safe, for a file in the user's own folders: nothing is left beside it, and saves do not wait for it. Gives the path. */
export async function exportFile(
  path: string,
  contents: Contents,
): Promise<Result<string>> {
  try {
    await replace(path, contents, false);
    return { ok: true, value: path };
  } catch (error) {
    const reason = `Writing ${path} failed: ${causeOf(error)}.`;
    return refuse("unwritable", reason);
  }
}

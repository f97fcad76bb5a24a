import type { PackSource } from "../pack/load.ts";
import type { Pack } from "../pack/schema.ts";
import { digest } from "./digest.ts";
import { causeOf } from "./file-error.ts";
import { cacheKey, readCached, writeCached } from "./pack-cache.ts";
import { PackChecker } from "./pack-checker.ts";
import { loadFolder, unreadablePack, type LoadedPack } from "./pack-source.ts";
import { readFile } from "./quick-reads.ts";
import { UntouchedFiles } from "./untouched-files.ts";

export interface OpenPackOptions {
  readonly cacheDirectory: string;
  /** `pack-worker.ts`, bundled. Its contents tell one build's cache entries from another's. */
  readonly workerFile: string | URL;
  readonly signal?: AbortSignal;
}

/** The text is the worker's own, and the cache's checksum proves it unchanged. */
const parseLoaded: (json: string) => LoadedPack = JSON.parse;

/** By folder, the last pack for as long as anything uses it, so that all share it and what has been worked out for it. */
const inUse = new Map<
  string,
  Omit<LoadedPack, "pack"> & { key: string; pack: WeakRef<Pack> }
>();
const checker = new PackChecker();
const sourceBytes = new UntouchedFiles(readFile);

async function check(
  folder: string,
  source: PackSource,
  options: OpenPackOptions,
): Promise<LoadedPack> {
  const { workerFile, signal } = options;
  const build = digest(await readFile(workerFile));
  const key = cacheKey(source, build);
  const known = inUse.get(folder);
  const pack = known?.key === key ? known.pack.deref() : undefined;
  if (known && pack) {
    return { pack, diagnostics: known.diagnostics };
  }
  let json = await readCached(options.cacheDirectory, key);
  if (json === null) {
    json = await checker.check(source, { workerFile, build }, signal);
    await writeCached(options.cacheDirectory, key, json, folder);
  }
  const loaded = parseLoaded(json);
  if (loaded.pack) {
    inUse.set(folder, { ...loaded, key, pack: new WeakRef(loaded.pack) });
  }
  return loaded;
}

/**
 * Like `readPack`, but the check runs in a worker thread, and not at all for a
 * pack that is unchanged. After an edit, only the changed files are parsed again.
 * It rejects only when cancelled, with the signal's reason.
 */
export async function openPack(
  folder: string,
  options: OpenPackOptions,
): Promise<LoadedPack> {
  const loaded = await loadFolder(
    folder,
    (source) =>
      check(folder, source, options).catch((cause: unknown) =>
        unreadablePack(`The pack could not be checked: ${causeOf(cause)}.`),
      ),
    sourceBytes,
  );
  options.signal?.throwIfAborted();
  return loaded;
}

/** Ends the idle worker. The next check then parses every file again. */
export function restPackChecker(): void {
  checker.retire();
}

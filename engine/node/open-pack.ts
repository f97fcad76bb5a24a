import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import type { PackSource } from "../pack/load.ts";
import { causeOf } from "./file-error.ts";
import { cacheKey, readCached, writeCached } from "./pack-cache.ts";
import { loadFolder, unreadablePack, type LoadedPack } from "./pack-source.ts";

export interface OpenPackOptions {
  readonly cacheDirectory: string;
  /** `pack-worker.ts`, bundled. Its contents tell one build's cache entries from another's. */
  readonly workerFile: string | URL;
  readonly signal?: AbortSignal;
}

/** The text is the worker's own, and the cache's checksum proves it unchanged. */
const parseLoaded: (json: string) => LoadedPack = JSON.parse;

async function checkInWorker(
  source: PackSource,
  { workerFile, signal }: OpenPackOptions,
): Promise<string> {
  signal?.throwIfAborted();
  const worker = new Worker(workerFile);
  const stop = (): void => void worker.terminate();
  signal?.addEventListener("abort", stop);
  try {
    return await new Promise<string>((resolve, reject) => {
      worker.once("message", resolve);
      worker.once("error", reject);
      worker.once("exit", () => {
        reject(new Error("the check stopped early"));
      });
      worker.postMessage(source);
    });
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}

async function check(
  source: PackSource,
  options: OpenPackOptions,
): Promise<LoadedPack> {
  const key = cacheKey(source, await readFile(options.workerFile));
  let json = await readCached(options.cacheDirectory, key);
  if (json === null) {
    json = await checkInWorker(source, options);
    await writeCached(options.cacheDirectory, key, json);
  }
  return parseLoaded(json);
}

/**
 * Like `readPack`, but the check runs in a worker thread, and not at all for a
 * pack that is unchanged. It rejects only when cancelled, with the signal's reason.
 */
export async function openPack(
  folder: string,
  options: OpenPackOptions,
): Promise<LoadedPack> {
  const loaded = await loadFolder(folder, (source) =>
    check(source, options).catch((cause: unknown) =>
      unreadablePack(`The pack could not be checked: ${causeOf(cause)}.`),
    ),
  );
  options.signal?.throwIfAborted();
  return loaded;
}

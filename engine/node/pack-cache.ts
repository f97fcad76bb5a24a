import { mkdir, readdir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { PackSource } from "../pack/load.ts";
import { digest, digestAside } from "./digest.ts";
import { readFile } from "./quick-reads.ts";

const mostBytes = 128 * 1024 * 1024;
const entryName = /^[0-9a-f]{64}\.pack$/;
/** The entry last written for each subject, such as a pack's folder. Each edit replaces it, or a day's edits would crowd out other packs. */
const lastWritten = new Map<string, string>();

/** Names all that a checked pack depends on: its files, and the code that checked it. */
export function cacheKey(source: PackSource, build: string): string {
  const { files, assets } = source;
  // The lengths tell where one file's bytes end and the next one's begin.
  const contents = files.map(({ path, bytes }) => [path, bytes.length]);
  return digest(
    Buffer.concat([
      Buffer.from(JSON.stringify([build, contents, assets])),
      ...files.map(({ bytes }) => bytes),
    ]),
  );
}

/** Null for an entry that is missing, cut or altered. */
export async function readCached(
  directory: string,
  key: string,
): Promise<string | null> {
  const entry = await readFile(join(directory, `${key}.pack`)).catch(() =>
    Buffer.alloc(0),
  );
  const body = entry.subarray(entry.indexOf("\n") + 1);
  const checksum = entry.subarray(0, entry.length - body.length).toString();
  return checksum === `${await digestAside(body)}\n` ? body.toString() : null;
}

async function dropOldest(directory: string): Promise<void> {
  const entries = await Promise.all(
    (await readdir(directory))
      .filter((name) => entryName.test(name))
      .map((name) => join(directory, name))
      .map(async (path) => ({ path, stats: await stat(path) })),
  );
  entries.sort((one, other) => other.stats.mtimeMs - one.stats.mtimeMs);
  let bytes = 0;
  for (const { path, stats } of entries) {
    bytes += stats.size;
    if (bytes > mostBytes) {
      await rm(path);
    }
  }
}

export async function writeCached(
  directory: string,
  key: string,
  body: string,
  subject: string,
): Promise<void> {
  try {
    await mkdir(directory, { recursive: true });
    const path = join(directory, `${key}.pack`);
    const outdated = lastWritten.get(subject);
    lastWritten.set(subject, path);
    const bytes = Buffer.from(body);
    await writeFile(path, [`${await digestAside(bytes)}\n`, bytes]);
    await (outdated === undefined || outdated === path
      ? dropOldest(directory)
      : rm(outdated));
  } catch {
    // Without its entry a pack opens all the same, only more slowly.
  }
}

import { createWriteStream } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join, parse } from "node:path";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import { openPromise, type ZipFile } from "yauzl";
import { refuse, type Result } from "../rules/result.ts";
import { causeOf } from "./file-error.ts";
import { isClutter } from "./pack-folder.ts";
import { packFilesIn, type ZippedFile } from "./zip-contents.ts";

/** yauzl stops a file that outgrows its stated size, but leaves the checksum to us. */
async function extract(
  zip: ZipFile,
  { path, entry }: ZippedFile,
  folder: string,
  signal?: AbortSignal,
): Promise<void> {
  const target = join(folder, path);
  let checksum = 0;
  try {
    await mkdir(dirname(target), { recursive: true });
    await pipeline(
      await zip.openReadStreamPromise(entry),
      async function* (chunks: AsyncIterable<Buffer>) {
        for await (const chunk of chunks) {
          checksum = crc32(chunk, checksum);
          yield chunk;
        }
      },
      createWriteStream(target, { flags: "wx" }),
      { signal },
    );
  } catch (cause) {
    throw new Error(`at “${path}”, ${causeOf(cause)}`, { cause });
  }
  if (checksum !== entry.crc32) {
    throw new Error(`“${path}” is damaged`);
  }
}

async function freshFolder(parent: string, zipPath: string): Promise<string> {
  const { name } = parse(zipPath);
  const wanted = isClutter(name) ? "game" : name;
  const taken = (await readdir(parent)).map((other) => other.toLowerCase());
  let fresh = wanted;
  for (let number = 2; taken.includes(fresh.toLowerCase()); number++) {
    fresh = `${wanted} ${number}`;
  }
  return join(parent, fresh);
}

async function unpack(
  zipPath: string,
  parent: string,
  signal?: AbortSignal,
): Promise<string> {
  const zip = await openPromise(zipPath, {
    autoClose: false,
    decodeStrings: false,
  }).catch((cause: unknown) => {
    throw cause instanceof Error && "errno" in cause
      ? cause
      : new Error("it is not a zip, or only a part of one", { cause });
  });
  try {
    const files = await packFilesIn(zip);
    await mkdir(parent, { recursive: true });
    // Hidden until it is whole, so that half a game is never listed.
    const hidden = await mkdtemp(join(parent, ".unpacking-"));
    try {
      for (const file of files) {
        await extract(zip, file, hidden, signal);
      }
      const folder = await freshFolder(parent, zipPath);
      await rename(hidden, folder);
      return folder;
    } finally {
      await rm(hidden, { recursive: true, force: true });
    }
  } finally {
    zip.close();
  }
}

/** Unpacks the pack in a zip into a new folder under `parent`, and gives that. After a refusal nothing is left. */
export async function unzipPack(
  zipPath: string,
  parent: string,
  signal?: AbortSignal,
): Promise<Result<string>> {
  try {
    return { ok: true, value: await unpack(zipPath, parent, signal) };
  } catch (error) {
    const cause = signal?.aborted ? "it was cancelled" : causeOf(error);
    const reason = `“${basename(zipPath)}” was not unpacked: ${cause}.`;
    return refuse("badZip", reason);
  }
}

import { Zip, ZipDeflate } from "fflate";
import { createReadStream } from "node:fs";
import { realpath } from "node:fs/promises";
import { basename, join } from "node:path";
import { formatDiagnostic } from "../pack/diagnostic.ts";
import { refuse, type Result } from "../rules/result.ts";
import { causeOf } from "./file-error.ts";
import { holdsPack, isLeftover } from "./pack-folder.ts";
import { PackListing } from "./pack-listing.ts";
import { exportFile } from "./write-file-safely.ts";

/** Inside one folder, so that unpacking it by hand scatters nothing. */
async function* zipped(
  folder: string,
  paths: readonly string[],
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) {
      throw error;
    }
    ready.push(chunk);
  });
  const wrapper = isLeftover(basename(folder)) ? "game" : basename(folder);
  for (const path of paths) {
    const file = new ZipDeflate(`${wrapper}/${path}`);
    const chunks: AsyncIterable<Buffer> = createReadStream(join(folder, path));
    zip.add(file);
    for await (const chunk of chunks) {
      file.push(chunk);
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}

/** Writes a pack as a zip, without what tools have left in its folder, and gives the zip's path. */
export async function zipPack(
  folder: string,
  target: string,
): Promise<Result<string>> {
  const notExported = (cause: string): Result<string> =>
    refuse("notExported", `“${basename(folder)}” was not exported. ${cause}`);
  if (!(await holdsPack(folder))) {
    return notExported("It has no game.yaml.");
  }
  try {
    const { sources, assets, diagnostics } = await PackListing.of(folder);
    const fault = diagnostics.find(({ severity }) => severity === "error");
    if (fault) {
      return notExported(formatDiagnostic(fault));
    }
    const root = await realpath(folder);
    const replaced = await realpath(target).catch(() => null);
    const kept = assets.filter(
      ({ path }) =>
        !path.split("/").some(isLeftover) && join(root, path) !== replaced,
    );
    const paths = [...sources, ...kept].map(({ path }) => path);
    return await exportFile(target, zipped(root, paths));
  } catch (error) {
    return notExported(`It cannot be read: ${causeOf(error)}.`);
  }
}

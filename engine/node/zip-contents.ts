import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import {
  getFileNameLowLevel,
  validateFileName,
  type Entry,
  type ZipFile,
} from "yauzl";
import { limits } from "../rules/limits.ts";
import { isGameFile, isLeftover } from "./pack-folder.ts";
import { PackSize } from "./pack-size.ts";

/** Empty files pass no limit of size, and still take time to make. */
const mostEntries = 50_000;
const fileTypeBits = 0o170000;
const linkType = 0o120000;

export interface ZippedFile {
  readonly path: string;
  readonly entry: Entry;
}

/** macOS writes names as UTF-8 without saying so. */
function nameOf({
  generalPurposeBitFlag,
  fileNameRaw,
  extraFields,
}: Entry): string {
  const utf8Flag = isUtf8(fileNameRaw) ? 0x800 : 0;
  const flags = generalPurposeBitFlag | utf8Flag;
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

function faultOf(name: string, entry: Entry): string | null {
  if (validateFileName(name) !== null) {
    return "would land outside the game's folder";
  }
  if (((entry.externalFileAttributes >>> 16) & fileTypeBits) === linkType) {
    return "is a link";
  }
  if (entry.isEncrypted()) {
    return "needs a password";
  }
  return name.split("/").length > limits.nesting + 1
    ? `is nested more than ${limits.nesting} folders deep`
    : null;
}

/** The files of the outermost folder that has a game.yaml, by their paths in it. */
function unwrap(files: readonly ZippedFile[]): ZippedFile[] {
  const roots = files
    .filter(({ path }) => isGameFile(posix.basename(path)))
    .map(({ path }) => path.slice(0, path.lastIndexOf("/") + 1));
  const [root] = roots.sort((one, other) => one.length - other.length);
  if (root === undefined) {
    throw new Error("it has no game.yaml");
  }
  if (!roots.every((other) => other.startsWith(root))) {
    throw new Error("it holds several games, so unpack it yourself");
  }
  return files
    .filter(({ path }) => path.startsWith(root))
    .map(({ path, entry }) => ({ path: path.slice(root.length), entry }));
}

function checkSizes(files: readonly ZippedFile[]): void {
  const size = new PackSize();
  for (const { path, entry } of files) {
    const passed = size.add(path, entry.uncompressedSize);
    if (passed !== null) {
      throw new Error(`with “${path}” it passes ${passed}`);
    }
  }
}

/** The pack in a zip, going by the zip's directory alone. It rejects with the cause if that is not safe to unpack. */
export async function packFilesIn(zip: ZipFile): Promise<ZippedFile[]> {
  if (zip.entryCount > mostEntries) {
    throw new Error(`it holds more than ${mostEntries} files`);
  }
  const files: ZippedFile[] = [];
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    const fault = faultOf(name, entry);
    const path = posix.normalize(name);
    const isLeft = path.split("/").some(isLeftover);
    // A link in node_modules does no harm, since it is left in the zip.
    if (fault !== null && (!isLeft || validateFileName(name) !== null)) {
      throw new Error(`“${name}” ${fault}`);
    }
    if (!isLeft && !path.endsWith("/")) {
      files.push({ path, entry });
    }
  }
  const pack = unwrap(files);
  checkSizes(pack);
  return pack;
}

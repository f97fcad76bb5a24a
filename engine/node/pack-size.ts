import { isSource } from "../pack/files.ts";
import { limits } from "../rules/limits.ts";

const megabyte = 1024 * 1024;
const nouns = { yamlBytes: "YAML and maps", assetBytes: "assets" };

/** Adds up a pack's files, in a folder or in a zip. */
export class PackSize {
  private readonly bytes = { yamlBytes: 0, assetBytes: 0 };

  /** Gives the limit that is passed with this file, in words, or null. */
  add(path: string, size: number): string | null {
    const limit = isSource(path) ? "yamlBytes" : "assetBytes";
    this.bytes[limit] += size;
    return this.bytes[limit] > limits[limit]
      ? `the limit of ${limits[limit] / megabyte} MB of ${nouns[limit]}`
      : null;
  }
}

import { loadFiles } from "../../game/test-game.ts";
import { filesOf, type PackFiles } from "./written-pack.ts";

/** Copies of plain data that each lack one member or key, the largest losses first. */
function* lessened(part: unknown): Generator {
  if (typeof part !== "object" || part === null) {
    return;
  }
  const entries: [string, unknown][] = Object.entries(part);
  const rebuilt = (kept: [string, unknown][]): unknown =>
    Array.isArray(part)
      ? kept.map(([, value]) => value)
      : Object.fromEntries(kept);
  for (const at of entries.keys()) {
    yield rebuilt(entries.toSpliced(at, 1));
  }
  for (const [at, [key, value]] of entries.entries()) {
    for (const less of lessened(value)) {
      yield rebuilt(entries.with(at, [key, less]));
    }
  }
}

/** Drops rules and keys from a pack of JSON files for as long as it loads and still fails. */
export function shrink(
  files: PackFiles,
  stillFails: (files: PackFiles) => boolean,
): PackFiles {
  let smallest = files;
  for (let before; before !== smallest;) {
    before = smallest;
    for (const name of Object.keys(files)) {
      // Those that have been tried are not tried again until the next round.
      for (let at = 0; ;) {
        const less = [...lessened(JSON.parse(smallest[name] ?? "null"))][at];
        if (less === undefined) {
          break;
        }
        const candidate = { ...smallest, ...filesOf({ [name]: less }) };
        if (loadFiles(candidate).pack && stillFails(candidate)) {
          smallest = candidate;
        } else {
          at++;
        }
      }
    }
  }
  return smallest;
}

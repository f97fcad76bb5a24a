import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";

/** Milliseconds for which reads may hold up one turn of the event loop. */
const mostHeldUp = 8;
/** Milliseconds. A disk that has taken this long over one file is not waited for again. */
const slowRead = 50;

let heldUp = 0;
let isDiskSlow = false;

/** A small file is read in a sixth of the time by waiting for it, which counts in a pack of a thousand. */
export async function readSource(path: string): Promise<Buffer> {
  if (isDiskSlow || heldUp > mostHeldUp) {
    return readFile(path);
  }
  if (heldUp === 0) {
    setImmediate(() => (heldUp = 0));
  }
  const began = performance.now();
  const bytes = readFileSync(path);
  const time = performance.now() - began;
  heldUp += time;
  isDiskSlow = time > slowRead;
  return bytes;
}

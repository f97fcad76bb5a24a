import { readFileSync, statSync, type Stats } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";

/** Milliseconds for which the disk may hold up one turn of the event loop. */
const mostHeldUp = 8;
/** Milliseconds. A disk that has taken this long over one file is not waited for again. */
const slowCall = 50;

let heldUp = 0;
let nextTurn: Promise<void> | undefined;
let isDiskSlow = false;

/** A small file takes a sixth of the time if it is waited for, which counts in a pack of a thousand. */
function quickly<Value>(
  waiting: (path: string) => Value,
  aside: (path: string) => Promise<Value>,
): (path: string) => Promise<Value> {
  return async (path) => {
    while (heldUp > mostHeldUp) {
      await nextTurn;
    }
    if (isDiskSlow) {
      return aside(path);
    }
    nextTurn ??= setImmediate().then(() => {
      heldUp = 0;
      nextTurn = undefined;
    });
    const began = performance.now();
    try {
      return waiting(path);
    } finally {
      const time = performance.now() - began;
      heldUp += time;
      isDiskSlow = time > slowCall;
    }
  };
}

export const readQuickly = quickly<Buffer>(readFileSync, readFile);
export const statQuickly = quickly<Stats>(statSync, stat);

import * as fs from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";

/*
 * Node's reads, for small files and folders. Waiting for one takes a sixth of the time
 * of handing it to another thread, and in Electron less still. So these wait, but only
 * for part of each turn of the event loop, and only while the disk is quick.
 */

/** Milliseconds into a turn after which no read is begun. */
const mostHeldUp = 8;
/** Milliseconds. A disk that has taken this long over one read is not waited for again. */
const slowRead = 50;

let turn: { readonly began: number; readonly over: Promise<unknown> } | null =
  null;
let isDiskSlow = false;

function quick<Value>(
  waiting: (path: fs.PathLike) => Value,
  aside: (path: fs.PathLike) => Promise<Value>,
): (path: fs.PathLike) => Promise<Value> {
  return async (path) => {
    while (turn && Date.now() - turn.began > mostHeldUp) {
      await turn.over;
    }
    if (isDiskSlow) {
      return aside(path);
    }
    const began = Date.now();
    turn ??= { began, over: nextTurn().then(() => (turn = null)) };
    try {
      return waiting(path);
    } finally {
      isDiskSlow = Date.now() - began > slowRead;
    }
  };
}

export const readFile = quick<Buffer>(fs.readFileSync, fs.promises.readFile);

export const readText = quick(
  (path) => fs.readFileSync(path, "utf8"),
  (path) => fs.promises.readFile(path, "utf8"),
);

export const readdir = quick(
  (path) => fs.readdirSync(path, { withFileTypes: true }),
  (path) => fs.promises.readdir(path, { withFileTypes: true }),
);

export const stat = quick(
  (path) => fs.statSync(path),
  (path) => fs.promises.stat(path),
);

export const realpath = quick(
  (path) => fs.realpathSync.native(path),
  (path) => fs.promises.realpath(path),
);

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { Queue } from "../game/queue.ts";
import type { PackSource } from "../pack/load.ts";

/** Milliseconds. Long enough for an author to think between two edits. */
const idleLife = 15 * 60_000;
/** Milliseconds that a cancelled check may run on, so that a quick second save finds the worker alive. */
const grace = 250;

interface Program {
  readonly workerFile: string | URL;
  /** The digest of that file. */
  readonly build: string;
}

/** Rejects if the worker fails or is stopped first. */
async function ask(worker: Worker, source: PackSource): Promise<string> {
  const alive = new AbortController();
  const stopped = (): void => {
    alive.abort();
  };
  worker.once("exit", stopped).postMessage(source);
  try {
    return String((await once(worker, "message", { signal: alive.signal }))[0]);
  } finally {
    worker.off("exit", stopped);
  }
}

/** Checks packs in one worker, which stays for a while because it remembers the files of the last pack. */
export class PackChecker {
  private readonly queue = new Queue();
  private idle: { worker: Worker; build: string } | undefined;
  private idleTimer: NodeJS.Timeout | undefined;

  /** Gives the `LoadedPack` as JSON. */
  check(
    source: PackSource,
    program: Program,
    signal?: AbortSignal,
  ): Promise<string> {
    return this.queue.add(async () => {
      signal?.throwIfAborted();
      const worker = this.take(program);
      let deadline: NodeJS.Timeout | undefined;
      const stop = { isOrdered: false };
      const stopSoon = (): void => {
        deadline = setTimeout(() => {
          stop.isOrdered = true;
          void worker.terminate();
        }, grace);
      };
      signal?.addEventListener("abort", stopSoon);
      try {
        const json = await ask(worker, source);
        // The answer can overtake the order to stop.
        if (!stop.isOrdered) {
          this.keep(worker, program.build);
        }
        return json;
      } finally {
        signal?.removeEventListener("abort", stopSoon);
        clearTimeout(deadline);
      }
    });
  }

  private take({ workerFile, build }: Program): Worker {
    if (this.idle?.build !== build) {
      this.retire();
    }
    const worker = this.idle?.worker ?? new Worker(workerFile);
    clearTimeout(this.idleTimer);
    this.idle = undefined;
    worker.ref();
    return worker;
  }

  /** Neither the worker nor the timer keeps the process alive. */
  private keep(worker: Worker, build: string): void {
    worker.unref();
    this.idle = { worker, build };
    this.idleTimer = setTimeout(() => {
      this.retire();
    }, idleLife).unref();
  }

  retire(): void {
    void this.idle?.worker.terminate();
    this.idle = undefined;
  }
}

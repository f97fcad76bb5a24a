import { readFile } from "node:fs/promises";
import type { Result } from "../../rules/result.ts";
import type { Verdict } from "../../solver/verdict.ts";
import { digest, digestAside } from "../digest.ts";
import { readCached, writeCached } from "../pack-cache.ts";
import { SolverThread, stopped, type ThreadOptions } from "./solver-thread.ts";

export interface VerdictOptions extends Pick<
  ThreadOptions,
  "workerFile" | "onProgress"
> {
  readonly cacheDirectory: string;
  /** A cache that was filled when the release was built, and is only read. */
  readonly shippedVerdicts?: string;
}

/** The text is the solver's own, and the cache's checksum proves it unchanged. */
const parseFound: (json: string) => Result<Verdict> = JSON.parse;

/** The verdict on one version of a pack: searched for once, and then kept on disk. */
export class PackVerdict {
  private readonly thread: SolverThread;
  private search: Promise<Result<Verdict>> | null = null;
  private kept: Promise<Result<Verdict> | null> | undefined;
  private knownKey: Promise<string> | undefined;
  private cancellation = new AbortController();

  constructor(
    private readonly id: string,
    private readonly json: string,
    private readonly options: VerdictOptions,
  ) {
    this.thread = new SolverThread({
      ...options,
      json,
      megabytes: 1024,
      idleLife: 0,
    });
  }

  /** What an earlier search found, or null. It neither begins a search nor waits for one. */
  known(): Promise<Result<Verdict> | null> {
    return (this.kept ??= this.read());
  }

  /** After a failure it tries again. */
  get(): Promise<Result<Verdict>> {
    const { signal } = this.cancellation;
    return (this.search ??= this.find(signal).then((found) => {
      if (!found.ok && !signal.aborted) {
        this.search = null;
      }
      return found;
    }));
  }

  /** The next `get` begins again. */
  cancel(): void {
    this.cancellation.abort();
    this.cancellation = new AbortController();
    this.thread.stop();
    this.search = null;
  }

  private key(): Promise<string> {
    // A worker that cannot be read fails to start too, and that is reported.
    return (this.knownKey ??= readFile(this.options.workerFile)
      .catch(() => "")
      .then((worker) => digestAside(digest(worker) + this.json)));
  }

  private async read(): Promise<Result<Verdict> | null> {
    const { cacheDirectory, shippedVerdicts } = this.options;
    const key = await this.key();
    const shipped =
      shippedVerdicts === undefined
        ? null
        : await readCached(shippedVerdicts, key);
    const text = shipped ?? (await readCached(cacheDirectory, key));
    return text === null ? null : parseFound(text);
  }

  private async find(signal: AbortSignal): Promise<Result<Verdict>> {
    const known = await this.known();
    if (known) {
      return known;
    }
    const key = await this.key();
    const found = signal.aborted ? stopped : await this.thread.solve();
    // Running out of memory is too costly to repeat at every launch.
    if (found.ok || found.code === "outOfMemory") {
      this.kept = Promise.resolve(found);
      const { cacheDirectory } = this.options;
      const text = JSON.stringify(found);
      await writeCached(cacheDirectory, key, text, `verdict on ${this.id}`);
    }
    return found;
  }
}

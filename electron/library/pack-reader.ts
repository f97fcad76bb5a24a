import { basename } from "node:path";
import { causeOf } from "../../engine/node/file-error.ts";
import {
  unreadablePack,
  type LoadedPack,
} from "../../engine/node/pack-source.ts";

/** A pack that opens sooner than this would only make the notice flicker. */
const noticeDelayMilliseconds = 250;

/** Reads packs while showing which, and lets the player give up on a slow one. */
export class PackReader {
  private cancellation = new AbortController();
  /** The name in the notice that is on show. */
  private noticed: string | null = null;

  constructor(
    private readonly open: (
      folder: string,
      signal: AbortSignal,
    ) => Promise<LoadedPack>,
    private readonly setLoading: (name: string | null) => void,
  ) {}

  /** Never rejects: whatever went wrong is among the diagnostics. */
  read(folder: string): Promise<LoadedPack> {
    return this.attend(folder, async (signal) => {
      try {
        return await this.open(folder, signal);
      } catch (error) {
        return unreadablePack(
          signal.aborted
            ? "Reading was cancelled. Select the game to try again."
            : `The pack cannot be read: ${causeOf(error)}.`,
        );
      }
    });
  }

  /** Gives any slow work on a pack the same notice, and the same way out. */
  async attend<Value>(
    path: string,
    work: (signal: AbortSignal) => Promise<Value>,
  ): Promise<Value> {
    const { signal } = this.cancellation;
    const notice = setTimeout(
      () => this.notify(basename(path)),
      noticeDelayMilliseconds,
    );
    try {
      return await work(signal);
    } finally {
      clearTimeout(notice);
      this.notify(null);
    }
  }

  /** For a page that was not yet there to hear it. */
  repeatNotice(): void {
    this.setLoading(this.noticed);
  }

  /** Stops the reads that are under way, not later ones. */
  cancel(): void {
    this.cancellation.abort();
    this.cancellation = new AbortController();
  }

  private notify(name: string | null): void {
    this.noticed = name;
    this.setLoading(name);
  }
}

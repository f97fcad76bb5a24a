import type { FSWatcher } from "chokidar";
import { existsSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Queue } from "../game/queue.ts";
import { causeOf } from "./file-error.ts";
import { contains, isLeftover } from "./pack-folder.ts";

/** An editor may empty a file, or move it aside, before it writes it. */
const quietMilliseconds = 100;

export interface Watched {
  /** With links resolved. It need not exist. */
  readonly folder: string;
  /** Its subfolders count too. */
  readonly deep: boolean;
}

/** Only from above can a folder be seen to go and come back. */
function lookoutOver(folder: string): string {
  const parent = dirname(folder);
  return parent === folder || existsSync(parent) ? parent : lookoutOver(parent);
}

function concerns({ folder, deep }: Watched, path: string): boolean {
  if (!contains(folder, path)) {
    return contains(path, folder);
  }
  const names = relative(folder, path).split(sep);
  return (deep || names.length === 1) && !names.some(isLeftover);
}

/**
 * Says when some folders may have changed: after each burst of writes, and
 * whenever watching begins, since nothing was heard until then.
 */
export class FolderWatch {
  private watched: readonly Watched[] = [];
  private watcher: FSWatcher | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private namesChanged = false;
  private readonly steps = new Queue();

  constructor(private readonly onChange: () => Promise<void> | void) {}

  /** Replaces what is watched. Resolves once changes are heard; with no folders, once none are. */
  follow(watched: readonly Watched[]): Promise<void> {
    if (!isDeepStrictEqual(watched, this.watched)) {
      this.watched = watched;
      void this.steps.add(() => this.restart());
    }
    return this.steps.add(() => undefined);
  }

  private async restart(): Promise<void> {
    await this.watcher?.close();
    clearTimeout(this.timer);
    this.watcher = null;
    this.namesChanged = false;
    const { watched } = this;
    if (watched.length === 0) {
      return;
    }
    const matters = (path: string): boolean =>
      watched.some((one) => concerns(one, path));
    const lookouts = [
      ...new Set(watched.map(({ folder }) => lookoutOver(folder))),
    ];
    const outermost = lookouts.filter((inner) =>
      lookouts.every((outer) => outer === inner || !contains(outer, inner)),
    );

    // Loaded late, to keep start-up short.
    const { watch } = await import("chokidar");
    const watcher = watch(outermost, {
      ignoreInitial: true,
      followSymlinks: false,
      atomic: false,
      // A folder's watch reports its files too.
      ignored: (path, stats) => stats?.isFile() === true || !matters(path),
    });
    this.watcher = watcher;
    watcher.on("error", (error) =>
      console.warn(`Edits may go unnoticed: ${causeOf(error)}.`),
    );
    // Chokidar's own events are throttled, and drop a write that closely follows another.
    watcher.on("raw", (event, name, details) => {
      const folder = watchedPathOf(details);
      if (!name || name === basename(folder) || matters(join(folder, name))) {
        this.hear(event === "rename");
      }
    });
    await new Promise<void>((resolve) => watcher.once("ready", resolve));
    void this.onChange();
  }

  private hear(namesChanged: boolean): void {
    this.namesChanged ||= namesChanged;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      // A watch stays with the folder that it began on, even once another has taken its name.
      void (this.namesChanged
        ? this.steps.add(() => this.restart())
        : this.onChange());
    }, quietMilliseconds);
  }
}

function watchedPathOf(details: unknown): string {
  return details instanceof Object && "watchedPath" in details
    ? String(details.watchedPath)
    : "";
}

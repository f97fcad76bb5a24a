import { basename, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Queue } from "../../engine/game/queue.ts";
import { FileSaveStore } from "../../engine/node/file-save-store.ts";
import type { Watched } from "../../engine/node/folder-watch.ts";
import { findPackFolder, holdsPack } from "../../engine/node/pack-folder.ts";
import {
  unreadablePack,
  type LoadedPack,
} from "../../engine/node/pack-source.ts";
import { stampPack, type PackStamp } from "../../engine/node/pack-stamp.ts";
import { formatDiagnostic } from "../../engine/pack/diagnostic.ts";
import type { Pack } from "../../engine/pack/schema.ts";
import { refuse, type Result } from "../../engine/rules/result.ts";
import type { GameCard, LibraryView } from "../channels.ts";
import { Archives } from "./archives.ts";
import { cardFor, type Reading } from "./card.ts";
import type { PackReader } from "./pack-reader.ts";
import type { Shelf, ShelfEntry, ShelfList } from "./shelf.ts";

export interface OpenGame {
  readonly folder: string;
  readonly pack: Pack;
  readonly store: FileSaveStore;
  /** Of the files as they were last read, which may be newer than `pack`. */
  stamp: PackStamp | null;
}

export interface Watching {
  /** A packaged app's own games do not change. */
  readonly shipped: boolean;
  follow(folders: readonly Watched[]): void;
}

/** The player's games. Every call reads their folders again, so an author's edit is always seen. Calls take effect in order. */
export class Library {
  private readonly calls = new Queue();
  private readonly archives: Archives;
  private folders = new Map<string, string>();
  /** The versions of the games in the last view, by key. */
  private shown = new Map<string, string | undefined>();
  /** Until the whole list is asked for, only the selected game is read. */
  private isBrowsed = false;
  private viewAhead: Promise<LibraryView> | null = null;
  /** What `menuView` read. It serves once more, for Continue. */
  private readingAhead: (Reading & { folder: string }) | null = null;

  constructor(
    private readonly shelf: Shelf,
    private readonly reader: PackReader,
    private readonly dataDirectory: string,
    private readonly watching: Watching,
  ) {
    this.archives = new Archives(shelf, reader);
  }

  /** Knows the games of the last view. */
  folderOf(key: string): string | undefined {
    return this.folders.get(key);
  }

  view(): Promise<LibraryView> {
    return this.calls.add(async () => this.describe(await this.browse()));
  }

  /** Begins on the first `menuView`, before there is a page to ask for it. */
  readAhead(): void {
    this.viewAhead = this.menuView();
  }

  /** It lists only the selected game, unless `view` has been called. */
  menuView(): Promise<LibraryView> {
    const { viewAhead } = this;
    this.viewAhead = null;
    return (
      viewAhead ?? this.calls.add(async () => this.describe(await this.list()))
    );
  }

  /** Null if no game has come, gone or changed since the last view. */
  viewIfChanged(): Promise<LibraryView | null> {
    return this.calls.add(async () => {
      const list = await this.list();
      const versions = new Map<string, string | undefined>();
      for (const { key, folder } of list.entries) {
        versions.set(key, this.versionOf(folder, await stampPack(folder)));
      }
      return isDeepStrictEqual(versions, this.shown)
        ? null
        : this.describe(list);
    });
  }

  select(key: string): Promise<LibraryView> {
    void this.calls.add(() => this.shelf.select(key));
    return this.view();
  }

  remove(key: string): Promise<LibraryView> {
    void this.calls.add(() => this.shelf.remove(key));
    return this.view();
  }

  /** Lists and selects whatever is at the path, so that the start menu says what is wrong with it. */
  include(path: string): Promise<void> {
    this.viewAhead = null;
    return this.calls.add(async () => {
      const folder = await this.locate(path);
      await this.shelf.add(folder.ok ? folder.value : resolve(path));
    });
  }

  /** Like `include`, but something that is no pack at all, such as a stray file, is refused. */
  add(path: string): Promise<Result<LibraryView>> {
    return this.calls.add(async (): Promise<Result<LibraryView>> => {
      const folder = await this.locate(path);
      if (!folder.ok) {
        return folder;
      }
      if (!(await holdsPack(folder.value))) {
        return refuse(
          "notAPack",
          `“${basename(folder.value)}” is not a game. A game is a folder with a game.yaml in it, or a zip of one.`,
        );
      }
      await this.shelf.add(folder.value);
      return { ok: true, value: await this.describe(await this.browse()) };
    });
  }

  /** Unless it is `inUse`, the game still leaves the list with its folder. */
  openSelected({ inUse = true } = {}): Promise<Result<OpenGame>> {
    return this.calls.add(async (): Promise<Result<OpenGame>> => {
      const { selected } = await this.shelf.list();
      if (!selected) {
        return refuse("noGame", "There is no game to play.");
      }
      const { folder } = selected;
      const { pack, diagnostics, stamp } = await this.read(folder);
      if (!pack) {
        const [first] = diagnostics
          .filter(({ severity }) => severity === "error")
          .map(formatDiagnostic);
        return refuse("broken", `This game cannot be played. ${first}`);
      }
      if (inUse) {
        this.shelf.keepListed(selected);
      }
      const store = await this.storeOf(folder, pack);
      return { ok: true, value: { folder, pack, store, stamp } };
    });
  }

  /** Puts an open game to use, if it is still the selected one and its files are unchanged. */
  claim(game: OpenGame): Promise<boolean> {
    return this.calls.add(async () => {
      const { selected } = await this.shelf.list();
      const isCurrent =
        selected?.folder === game.folder &&
        (await stampPack(game.folder))?.whole === game.stamp?.whole;
      if (isCurrent) {
        this.shelf.keepListed(selected);
      }
      return isCurrent;
    });
  }

  /** Reads an open game again, and takes its saves along. Null if it is unchanged, or no longer selected. */
  reread(game: OpenGame): Promise<LoadedPack | null> {
    return this.calls.add(async () => {
      const { selected } = await this.shelf.list();
      const stamp = await stampPack(game.folder);
      if (
        selected?.folder !== game.folder ||
        stamp?.whole === game.stamp?.whole
      ) {
        return null;
      }
      game.stamp = stamp;
      const loaded = await this.reader.read(game.folder);
      if (loaded.pack) {
        await game.store.follow(loaded.pack);
      }
      return loaded;
    });
  }

  private async locate(path: string): Promise<Result<string>> {
    return (
      (await this.archives.unpack(resolve(path))) ?? {
        ok: true,
        value: await findPackFolder(path),
      }
    );
  }

  private async list(): Promise<ShelfList> {
    this.shelf.showRefusedZips(await this.archives.unpackPlaced());
    const { entries, selected } = await this.shelf.list();
    return {
      entries: entries.filter((entry) => this.isBrowsed || entry === selected),
      selected,
    };
  }

  private browse(): Promise<ShelfList> {
    this.isBrowsed = true;
    return this.list();
  }

  private async read(folder: string): Promise<Reading> {
    const stamp = await stampPack(folder);
    const { readingAhead } = this;
    this.readingAhead = null;
    if (
      readingAhead?.folder === folder &&
      stamp?.whole === readingAhead.stamp?.whole
    ) {
      return readingAhead;
    }
    const refusal = this.archives.refusalOf(folder);
    return refusal === undefined
      ? { ...(await this.reader.read(folder)), stamp }
      : { ...unreadablePack(refusal), stamp };
  }

  private versionOf(
    folder: string,
    stamp: PackStamp | null,
  ): string | undefined {
    return stamp?.whole ?? this.archives.refusalOf(folder);
  }

  private storeOf(folder: string, pack: Pack): Promise<FileSaveStore> {
    return FileSaveStore.open(this.dataDirectory, folder, pack);
  }

  private async describe({
    entries,
    selected,
  }: ShelfList): Promise<LibraryView> {
    this.folders = new Map(entries.map(({ key, folder }) => [key, folder]));
    this.shown = new Map();
    const games: GameCard[] = [];
    // One at a time, because checking a large pack takes hundreds of megabytes.
    for (const entry of entries) {
      const { key, folder } = entry;
      const reading = await this.read(folder);
      if (!this.isBrowsed && reading.pack) {
        this.readingAhead = { ...reading, folder };
      }
      const store = reading.pack && (await this.storeOf(folder, reading.pack));
      games.push(await cardFor(entry, reading, store));
      this.shown.set(key, this.versionOf(folder, reading.stamp));
    }
    await this.watch(selected);
    return { games, selected: selected?.key ?? null };
  }

  private async watch(selected: ShelfEntry | null): Promise<void> {
    const folders = [{ folder: await this.shelf.gamesFolder(), deep: true }];
    if (selected && (this.watching.shipped || !selected.shipped)) {
      const { folder } = selected;
      // A whole disk, named by mistake, is not searched.
      folders.push({ folder, deep: await holdsPack(folder) });
    }
    this.watching.follow(folders);
  }
}

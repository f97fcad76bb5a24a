import { readdir } from "node:fs/promises";
import { basename } from "node:path";
import { hasStory } from "../../engine/game/saves/playable.ts";
import { Queue } from "../../engine/game/saves/queue.ts";
import type { SaveStore } from "../../engine/game/saves/save-store.ts";
import { latestOf } from "../../engine/game/saves/slot.ts";
import { FileSaveStore } from "../../engine/node/file-save-store.ts";
import { findPackFolder, isGameFile } from "../../engine/node/pack-folder.ts";
import { formatDiagnostic } from "../../engine/pack/diagnostic.ts";
import type { Pack } from "../../engine/pack/schema.ts";
import type { Result } from "../../engine/rules/result.ts";
import type { GameCard, LibraryView } from "../channels.ts";
import { assetBaseOf } from "../window/addresses.ts";
import type { PackReader } from "./pack-reader.ts";
import type { Shelf, ShelfEntry } from "./shelf.ts";

export interface OpenGame {
  readonly pack: Pack;
  readonly store: SaveStore;
}

/** The player's games. Every call reads their folders again, so an author's edit is always seen. Calls take effect in order. */
export class Library {
  private readonly calls = new Queue();
  private folders = new Map<string, string>();

  constructor(
    private readonly shelf: Shelf,
    private readonly reader: PackReader,
    private readonly dataDirectory: string,
  ) {}

  /** Knows the games of the last view. */
  folderOf(key: string): string | undefined {
    return this.folders.get(key);
  }

  view(): Promise<LibraryView> {
    return this.calls.add(() => this.describe());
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
    return this.calls.add(async () =>
      this.shelf.add(await findPackFolder(path)),
    );
  }

  /** Like `include`, but something that is no pack at all, such as a stray file, is refused. */
  async add(path: string): Promise<Result<LibraryView>> {
    const folder = await findPackFolder(path);
    if (!(await readdir(folder).catch(() => [])).some(isGameFile)) {
      const reason = `“${basename(folder)}” is not a game. A game is a folder with a game.yaml in it; unpack an archive first.`;
      return { ok: false, code: "notAPack", reason };
    }
    await this.include(folder);
    return { ok: true, value: await this.view() };
  }

  openSelected(): Promise<Result<OpenGame>> {
    return this.calls.add(async (): Promise<Result<OpenGame>> => {
      const { selected } = await this.shelf.list();
      if (!selected) {
        return {
          ok: false,
          code: "noGame",
          reason: "There is no game to play.",
        };
      }
      const { game, problems } = await this.open(selected);
      if (!game) {
        const [first] = problems
          .filter(({ severity }) => severity === "error")
          .map(formatDiagnostic);
        return {
          ok: false,
          code: "broken",
          reason: `This game cannot be played. ${first}`,
        };
      }
      return { ok: true, value: game };
    });
  }

  private async open({ folder }: ShelfEntry): Promise<{
    game: OpenGame | null;
    problems: GameCard["problems"];
  }> {
    const { pack, diagnostics } = await this.reader.read(folder);
    const game = pack && {
      pack,
      store: await FileSaveStore.open(this.dataDirectory, folder, pack),
    };
    return { game, problems: diagnostics };
  }

  private async describe(): Promise<LibraryView> {
    const { entries, selected } = await this.shelf.list();
    this.folders = new Map(entries.map(({ key, folder }) => [key, folder]));
    const games: GameCard[] = [];
    let latest = null;
    // One at a time, because checking a large pack takes hundreds of megabytes.
    for (const entry of entries) {
      const { game, problems } = await this.open(entry);
      games.push({ ...entry, ...(await detailsOf(entry, game)), problems });
      if (game && entry === selected) {
        latest = latestOf(await game.store.list());
      }
    }
    return { games, selected: selected?.key ?? null, latest };
  }
}

async function detailsOf(
  { key, folder }: ShelfEntry,
  game: OpenGame | null,
): Promise<Omit<GameCard, keyof ShelfEntry | "problems">> {
  const about = game?.pack.game;
  const endings = new Set(game?.pack.endings.map(({ id }) => id));
  const found = (await game?.store.endingsFound()) ?? [];
  return {
    title: about?.title ?? basename(folder),
    author: about?.author ?? null,
    description: about?.description ?? null,
    playerName: about?.playerName ?? "Player",
    assetBase: assetBaseOf(key),
    cover: about?.cover ?? null,
    playable: game !== null,
    // The author may have removed one since.
    endingsFound: found.filter(({ id }) => endings.has(id)),
    endingCount: endings.size,
    scenarios: (game?.pack.scenarios ?? []).map(
      ({ id, title, description }) => ({
        id,
        title,
        description: description ?? null,
      }),
    ),
    hasStory: game !== null && hasStory(game.pack),
  };
}

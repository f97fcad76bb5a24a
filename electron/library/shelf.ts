import { mkdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { Type } from "typebox";
import { digest } from "../../engine/node/digest.ts";
import { findPackFolder, isClutter } from "../../engine/node/pack-folder.ts";
import { readdir, realpath } from "../../engine/node/quick-reads.ts";
import { StoredRecord } from "../stored-record.ts";

/** A folder that the library lists, whatever it holds now. */
export interface ShelfEntry {
  /** Fit to be a host name. */
  readonly key: string;
  readonly folder: string;
  readonly shipped: boolean;
}

export interface ShelfList {
  readonly entries: readonly ShelfEntry[];
  readonly selected: ShelfEntry | null;
}

interface Choices {
  readonly added: string[];
  /** Folders under `games/` that the player took off the list. */
  readonly hidden: string[];
  readonly selected: string | null;
  /** The folder that each zip became, by the zip's stamp. */
  readonly unpacked: Record<string, string>;
}

const StoredChoices = Type.Partial(
  Type.Object({
    added: Type.Array(Type.String()),
    hidden: Type.Array(Type.String()),
    selected: Type.Union([Type.String(), Type.Null()]),
    unpacked: Type.Record(Type.String(), Type.String()),
  }),
);

const firstGame = "manor";
/** Shipped for New pack to copy, not to be played. */
export const starterName = "starter";

/** One folder has one name, by whichever link it is reached. */
function canonical(folder: string): Promise<string> {
  return realpath(folder).catch(() => folder);
}

async function packFoldersIn(parent: string): Promise<string[]> {
  const entries = await readdir(parent).catch(() => []);
  const names = entries
    .filter((entry) => !entry.isFile() && !isClutter(entry.name))
    .map(({ name }) => name)
    .sort(
      (one, other) =>
        Number(other === firstGame) - Number(one === firstGame) ||
        (one < other ? -1 : 1),
    );
  return Promise.all(
    names.map(async (name) =>
      canonical(await findPackFolder(join(parent, name))),
    ),
  );
}

function entryOf(folder: string, shipped: boolean): ShelfEntry {
  // The app may be moved, and its own games with it.
  const key = digest(shipped ? basename(folder) : folder).slice(0, 16);
  return { key, folder, shipped };
}

/** Which folders are in the library, and which of them is selected. */
export class Shelf {
  private refusedZips: readonly string[] = [];
  private kept: ShelfEntry | null = null;

  private constructor(
    private readonly shippedFolder: string,
    private readonly games: string,
    private readonly choices: StoredRecord<Choices>,
  ) {}

  static async open(
    shippedFolder: string,
    dataDirectory: string,
  ): Promise<Shelf> {
    const nothing: Choices = {
      added: [],
      hidden: [],
      selected: null,
      unpacked: {},
    };
    const file = join(dataDirectory, "library.json");
    const choices = await StoredRecord.open(file, StoredChoices, nothing);
    return new Shelf(shippedFolder, join(dataDirectory, "games"), choices);
  }

  /** It is made, so that the player finds where to put games. */
  async gamesFolder(): Promise<string> {
    await mkdir(this.games, { recursive: true }).catch(() => undefined);
    return canonical(this.games);
  }

  /** The shipped games, those in `games/`, then the added ones. The first stands in for a selection that is gone. */
  async list(): Promise<ShelfList> {
    const { added, hidden, selected } = this.choices.values;
    const shipped = (await packFoldersIn(this.shippedFolder)).filter(
      (folder) => basename(folder) !== starterName,
    );
    const placed = await this.placed();
    const kept = this.kept?.key === selected ? [this.kept.folder] : [];
    const shown = placed.filter((folder) => !hidden.includes(folder));
    const entries = [...new Set([...shipped, ...shown, ...added, ...kept])].map(
      (folder) => entryOf(folder, shipped.includes(folder)),
    );
    return {
      entries,
      selected:
        entries.find(({ key }) => key === selected) ?? entries[0] ?? null,
    };
  }

  /** Selects the folder, and adds it unless it is listed already. */
  async add(path: string): Promise<void> {
    const folder = await canonical(path);
    const listed = (await this.list()).entries.find(
      (entry) => entry.folder === folder,
    );
    const { added } = this.choices.values;
    await this.remember({
      added: listed ? added : [...added, folder],
      selected: (listed ?? entryOf(folder, false)).key,
    });
  }

  async select(key: string): Promise<void> {
    if (await this.find(key)) {
      await this.remember({ selected: key });
    }
  }

  /** A shipped game stays. */
  async remove(key: string): Promise<void> {
    const entry = await this.find(key);
    if (!entry || entry.shipped) {
      return;
    }
    this.kept = this.kept?.key === key ? null : this.kept;
    const placed = await this.placed();
    const { added, hidden } = this.choices.values;
    await this.remember({
      added: added.filter((folder) => folder !== entry.folder),
      hidden: placed.filter(
        (folder) => folder === entry.folder || hidden.includes(folder),
      ),
    });
  }

  /** While it is selected, a game that is being played stays listed even if its folder goes, which may come back. */
  keepListed(entry: ShelfEntry): void {
    this.kept = entry;
  }

  /** These zips in `games/` are listed, so that the player learns what is wrong with them. */
  showRefusedZips(paths: readonly string[]): void {
    this.refusedZips = paths;
  }

  unpackedFrom(zipStamp: string): string | undefined {
    return this.choices.values.unpacked[zipStamp];
  }

  noteUnpacked(zipStamp: string, folder: string): Promise<void> {
    const { unpacked, hidden } = this.choices.values;
    return this.remember({
      unpacked: { ...unpacked, [zipStamp]: folder },
      // Another game may have had this name before.
      hidden: hidden.filter((other) => other !== folder),
    });
  }

  settled(): Promise<void> {
    return this.choices.settled();
  }

  private async placed(): Promise<string[]> {
    return [...(await packFoldersIn(this.games)), ...this.refusedZips];
  }

  private async find(key: string): Promise<ShelfEntry | undefined> {
    return (await this.list()).entries.find((entry) => entry.key === key);
  }

  /** A disk that cannot be written to must not keep anyone from playing. */
  private async remember(change: Partial<Choices>): Promise<void> {
    const written = await this.choices.change(change);
    if (!written.ok) {
      console.warn(written.reason);
    }
  }
}

import { readdir, realpath } from "node:fs/promises";
import { basename, join } from "node:path";
import { Type } from "typebox";
import { digest } from "../../engine/node/digest.ts";
import { findPackFolder, isClutter } from "../../engine/node/pack-folder.ts";
import { StoredRecord } from "../stored-record.ts";

/** A folder that the library lists, whatever it holds now. */
export interface ShelfEntry {
  /** Fit to be a host name. */
  readonly key: string;
  readonly folder: string;
  readonly shipped: boolean;
}

interface Choices {
  readonly added: string[];
  /** Folders under `games/` that the player took off the list. */
  readonly hidden: string[];
  readonly selected: string | null;
}

const StoredChoices = Type.Partial(
  Type.Object({
    added: Type.Array(Type.String()),
    hidden: Type.Array(Type.String()),
    selected: Type.Union([Type.String(), Type.Null()]),
  }),
);

const firstGame = "manor";

/** One folder has one name, by whichever link it is reached. */
function canonical(folder: string): Promise<string> {
  return realpath(folder).catch(() => folder);
}

async function packFoldersIn(parent: string): Promise<string[]> {
  const entries = await readdir(parent, { withFileTypes: true }).catch(
    () => [],
  );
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
  private constructor(
    private readonly shippedFolder: string,
    private readonly gamesFolder: string,
    private readonly choices: StoredRecord<Choices>,
  ) {}

  static async open(
    shippedFolder: string,
    dataDirectory: string,
  ): Promise<Shelf> {
    const nothing: Choices = { added: [], hidden: [], selected: null };
    const file = join(dataDirectory, "library.json");
    const choices = await StoredRecord.open(file, StoredChoices, nothing);
    return new Shelf(shippedFolder, join(dataDirectory, "games"), choices);
  }

  /** The shipped games, those in `games/`, then the added ones. The first stands in for a selection that is gone. */
  async list(): Promise<{
    entries: ShelfEntry[];
    selected: ShelfEntry | null;
  }> {
    const { added, hidden, selected } = this.choices.values;
    const shipped = await packFoldersIn(this.shippedFolder);
    const placed = await packFoldersIn(this.gamesFolder);
    const shown = placed.filter((folder) => !hidden.includes(folder));
    const entries = [...new Set([...shipped, ...shown, ...added])].map(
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
    const placed = await packFoldersIn(this.gamesFolder);
    const { added, hidden } = this.choices.values;
    await this.remember({
      added: added.filter((folder) => folder !== entry.folder),
      hidden: placed.filter(
        (folder) => folder === entry.folder || hidden.includes(folder),
      ),
    });
  }

  settled(): Promise<void> {
    return this.choices.settled();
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

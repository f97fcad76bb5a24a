import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { jsonReader } from "../game/json-reader.ts";
import type { Pack } from "../pack/schema.ts";
import { refuse, type Result } from "../rules/result.ts";
import { digest } from "./digest.ts";
import { causeOf } from "./file-error.ts";
import {
  GameIdentity,
  hasSameName,
  hasSameWorld,
  identityOf,
} from "./game-identity.ts";
import { holdsPack } from "./pack-folder.ts";
import { readdir, readText } from "./quick-reads.ts";
import {
  clearTemporaries,
  previousVersionOf,
  writeFileSafely,
} from "./write-file-safely.ts";

const parseIdentity = jsonReader(GameIdentity);

interface Candidate {
  readonly path: string;
  /** Null if its record is missing or damaged. */
  readonly known: GameIdentity | null;
}

async function readIdentity(file: string): Promise<GameIdentity | null> {
  return parseIdentity(await readText(file).catch(() => ""));
}

async function readCandidate(path: string): Promise<Candidate> {
  const file = join(path, "game.json");
  const known =
    (await readIdentity(file)) ?? (await readIdentity(previousVersionOf(file)));
  return { path, known };
}

/** One game's folder under `saves/`. docs/saves.md has the table of when two packs are one game. */
export class SaveFolder {
  private path: string | null = null;
  private isCleared = false;
  private identity: GameIdentity;

  constructor(
    readonly root: string,
    packFolder: string,
    private pack: Pack,
  ) {
    this.identity = identityOf(packFolder, pack);
  }

  /** Null until something has been saved for the game, by this process or another. */
  async find(): Promise<string | null> {
    this.path ??= await this.recognise(await this.candidates());
    return this.path;
  }

  /** Makes the folder if need be, and words a failure for the player. */
  async change<Value>(
    write: (folder: string) => Promise<Value>,
  ): Promise<Result<Value>> {
    try {
      const folder = await this.make();
      if (!this.isCleared) {
        this.isCleared = true;
        await clearTemporaries(folder);
      }
      return { ok: true, value: await write(folder) };
    } catch (error) {
      return refuse(
        "unwritable",
        `Writing to ${this.root} failed: ${causeOf(error)}.`,
      );
    }
  }

  private async make(): Promise<string> {
    const found = await this.find();
    if (found !== null) {
      return found;
    }
    const taken = new Set((await this.candidates()).map(({ path }) => path));
    let path = this.firstChoice();
    for (let number = 2; taken.has(path); number++) {
      path = `${this.firstChoice()}-${number}`;
    }
    await this.record(path);
    this.path = path;
    return path;
  }

  /** The pack is edited during play. It stays the same game unless its id, name and world all change at once. */
  async follow(pack: Pack): Promise<void> {
    const path = await this.find();
    const known = path === null ? null : (await readCandidate(path)).known;
    this.pack = pack;
    this.identity = identityOf(this.identity.folder, pack);
    if (
      path !== null &&
      known?.folder === this.identity.folder &&
      (known.id === pack.game.id ||
        hasSameName(known, pack) ||
        hasSameWorld(known, pack))
    ) {
      await this.adopt({ path, known });
    } else {
      // A copy must not take the original's saves with it.
      this.path = null;
    }
  }

  private firstChoice(): string {
    const { id, folder } = this.identity;
    const suffix = digest(JSON.stringify([id, folder])).slice(0, 8);
    // Only characters that mean the same on every file system.
    const prefix = id.slice(0, 40).replace(/[^\w-]/g, "_");
    return join(this.root, `${prefix}-${suffix}`);
  }

  private async candidates(): Promise<Candidate[]> {
    const entries = await readdir(this.root).catch(() => []);
    const names = entries.map(({ name }) => name);
    return Promise.all(
      names.sort().map((name) => readCandidate(join(this.root, name))),
    );
  }

  private async recognise(candidates: Candidate[]): Promise<string | null> {
    const { pack, identity } = this;
    const sameId = candidates.flatMap(({ path, known }) =>
      known?.id === identity.id
        ? [
            {
              path,
              known,
              here: known.folder === identity.folder,
              name: hasSameName(known, pack),
              world: hasSameWorld(known, pack),
            },
          ]
        : [],
    );
    const own =
      sameId.find(({ here, name }) => here && name) ??
      sameId.find(({ here, world }) => here && world) ??
      candidates.find(
        ({ path, known }) => !known && path.startsWith(this.firstChoice()),
      );
    if (own) {
      return this.adopt(own);
    }
    const namesakes = sameId
      .filter(({ name }) => name)
      .sort((one, other) => Number(other.world) - Number(one.world));
    for (const namesake of namesakes) {
      if (!(await holdsPack(namesake.known.folder))) {
        return this.adopt(namesake);
      }
      // A copy leaves the record alone, so it parts from the original once it becomes another game.
      if (namesake.world) {
        return namesake.path;
      }
    }
    return null;
  }

  /** Keeps the record in step with the pack, so that edits and moves never add up to another game. */
  private async adopt({ path, known }: Candidate): Promise<string> {
    if (!isDeepStrictEqual(known, this.identity)) {
      // Saves on a full or read-only disk must still be listed and loaded.
      await this.record(path).catch(() => undefined);
    }
    return path;
  }

  private record(path: string): Promise<void> {
    return writeFileSafely(
      join(path, "game.json"),
      JSON.stringify(this.identity),
    );
  }
}

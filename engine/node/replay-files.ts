import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, open, readdir, readFile, rm, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import {
  lastMarkIn,
  parseReel,
  type Reel,
  type ReplayCard,
  type ReplayStore,
} from "../game/replay/reel.ts";
import { refuse, type Result } from "../rules/result.ts";
import { causeOf } from "./file-error.ts";
import type { SaveFolder } from "./save-folder.ts";
import { appendWhole } from "./write-file-safely.ts";

export const replayExtension = "qhreplay";
const suffix = `.${replayExtension}`;
const mostMegabytes = 256;
/** A file ends with a mark, unless a crash has cut it. */
const tailBytes = 8192;

/** The text of a replay, and what it holds. `game` is the id of the pack that is to play it. */
export async function readReplay(
  path: string,
  game: string,
): Promise<Result<{ reel: Reel; text: string }>> {
  try {
    const stats = await stat(path);
    if (!stats.isFile() || stats.size > mostMegabytes * 1024 * 1024) {
      return refuse(
        "damaged",
        `A replay is an ordinary file of at most ${mostMegabytes} MB.`,
      );
    }
    const text = new TextDecoder().decode(await readFile(path));
    const reel = parseReel(text, game);
    return reel.ok ? { ok: true, value: { reel: reel.value, text } } : reel;
  } catch (error) {
    return refuse(
      "unreadable",
      `The replay cannot be read: ${causeOf(error)}.`,
    );
  }
}

async function cardOf(path: string): Promise<ReplayCard> {
  const markFrom = async (start: number): Promise<ReplayCard["mark"]> =>
    lastMarkIn(await text(createReadStream(path, { start })));
  const mark = await stat(path)
    .then(
      async ({ size }) =>
        (await markFrom(Math.max(0, size - tailBytes))) ?? markFrom(0),
    )
    .catch(() => null);
  return { id: basename(path, suffix), mark };
}

/** One game's replays, in a folder beside its saves. */
export class ReplayFiles implements ReplayStore {
  constructor(private readonly folder: SaveFolder) {}

  async list(): Promise<ReplayCard[]> {
    const folder = await this.find();
    const cards: ReplayCard[] = [];
    for (const name of await readdir(folder).catch(() => [])) {
      if (name.endsWith(suffix)) {
        cards.push(await cardOf(join(folder, name)));
      }
    }
    return cards.sort(
      (one, other) => (other.mark?.savedAt ?? 0) - (one.mark?.savedAt ?? 0),
    );
  }

  async pathOf(id: string): Promise<string> {
    return join(await this.find(), basename(id) + suffix);
  }

  append(id: string, lines: string): Promise<Result> {
    return this.folder.change(async () => {
      await mkdir(await this.find(), { recursive: true });
      const file = await open(await this.pathOf(id), "a");
      // The line break comes first, to part these lines from one that a crash cut short.
      await appendWhole(file, `\n${lines}`).finally(() => file.close());
      return null;
    });
  }

  remove(id: string): Promise<Result> {
    return this.folder.change(async () => {
      await rm(await this.pathOf(id), { force: true });
      return null;
    });
  }

  async import(path: string, game: string): Promise<Result> {
    const replay = await readReplay(path, game);
    return replay.ok ? this.append(randomUUID(), replay.value.text) : replay;
  }

  /** It need not exist. */
  private async find(): Promise<string> {
    return join((await this.folder.find()) ?? this.folder.root, "replays");
  }
}

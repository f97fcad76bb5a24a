import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { cardOf, type Slot, type SlotCard } from "../game/saves/slot.ts";
import { thinnedOut } from "../game/saves/thinning.ts";
import { earlierFolder, readSlot } from "./slot-files.ts";
import { amendFile } from "./write-file-safely.ts";

interface Copy {
  /** The file's name without `.json`, which holds the other two so that no file need be read. */
  readonly name: string;
  readonly number: number;
  readonly turn: number;
}

const copyName = /^((\d+)-(\d+))\.json$/;

/** Oldest first. */
async function copiesIn(series: string): Promise<Copy[]> {
  const files = await readdir(series).catch(() => []);
  return files
    .flatMap((file) => {
      const [, name, number, turn] = copyName.exec(file) ?? [];
      return name === undefined
        ? []
        : { name, number: Number(number), turn: Number(turn) };
    })
    .sort((one, other) => one.number - other.number);
}

/** Adds an autosave's text to its series, unless no turn has passed, and thins the series out. */
export async function keepEarlier(
  folder: string,
  id: string,
  turn: number,
  text: string,
): Promise<void> {
  const series = earlierFolder(folder, id);
  const copies = await copiesIn(series);
  const last = copies.at(-1);
  if (last?.turn === turn) {
    return;
  }
  const number = (last?.number ?? 0) + 1;
  const name = `${number}-${turn}`;
  await mkdir(series, { recursive: true });
  await amendFile(join(series, `${name}.json`), text);
  const kept = thinnedOut([...copies.map((copy) => copy.number), number]);
  for (const copy of copies.filter((each) => !kept.includes(each.number))) {
    await rm(join(series, `${copy.name}.json`));
  }
}

/** Newest first, without the copy of the turn that the slot itself opens. */
export async function listEarlier(
  folder: string,
  { id, save }: Slot,
): Promise<SlotCard[]> {
  const copies = (await copiesIn(earlierFolder(folder, id))).reverse();
  const slots = await Promise.all(
    copies
      .filter(({ turn }, index) => index > 0 || turn !== save?.summary.turn)
      .map(({ name }) => readSlot(folder, `${id}~${name}`)),
  );
  return slots.flatMap((slot) => (slot ? cardOf(slot) : []));
}

import { basename } from "node:path";
import { cardOf, newestFirst, type SlotCard } from "../game/saves/slot.ts";
import { stat } from "./quick-reads.ts";
import { readSlot, slotFile, slotIds } from "./slot-files.ts";
import { UntouchedFiles } from "./untouched-files.ts";

/** Enough to keep the disk busy, and far below any limit on open files. */
const readsAtOnce = 32;

/** By a game's folder. They outlast its stores, of which each request has its own. */
const keptCards = new Map<string, UntouchedFiles<SlotCard | null>>();

async function readCard(folder: string, id: string): Promise<SlotCard | null> {
  const slot = await readSlot(folder, id);
  return slot && cardOf(slot);
}

/** The slots in a game's folder, newest first. A sound save is parsed only once. */
export async function listCards(folder: string): Promise<SlotCard[]> {
  const ids = await slotIds(folder);
  const kept =
    keptCards.get(folder) ??
    new UntouchedFiles((path) => readCard(folder, basename(path, ".json")));
  keptCards.set(folder, kept);
  kept.keepOnly([...ids].map((id) => slotFile(folder, id)));

  const waiting = ids.values();
  const cards: SlotCard[] = [];
  const readers = Array.from({ length: readsAtOnce }, async () => {
    for (const id of waiting) {
      const real = slotFile(folder, id);
      const stats = await stat(real).catch(() => null);
      const known = stats && (await kept.read({ real, stats }));
      // A card with a problem depends on more than that one file.
      const card = known?.problem === null ? known : await readCard(folder, id);
      if (card) {
        cards.push(card);
      }
    }
  });
  await Promise.all(readers);
  return cards.sort(newestFirst);
}

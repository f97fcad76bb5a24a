import { randomUUID } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { Type } from "typebox";
import { lineOf } from "../game/json-lines.ts";
import { jsonReader } from "../game/json-reader.ts";
import type { HistoryEntry } from "../game/reply.ts";
import {
  HistoryLine,
  parseSave,
  type Save,
} from "../game/saves/save-format.ts";
import type { SaveStore } from "../game/saves/save-store.ts";
import {
  cardOf,
  freeLabel,
  isAutosave,
  refusalToOpen,
  type SlotCard,
} from "../game/saves/slot.ts";
import type { Pack } from "../pack/schema.ts";
import { limits } from "../rules/limits.ts";
import { refuse, type Result } from "../rules/result.ts";
import { causeOf } from "./file-error.ts";
import {
  GameIdentity,
  hasSameName,
  hasSameWorld,
  identityOf,
} from "./game-identity.ts";

const mostMegabytes = 64;
export const mostExportBytes = mostMegabytes * 1024 * 1024;
const tooLarge = `It is larger than the ${mostMegabytes} MB that an exported save may be.`;
const damaged = "It is damaged, or is not an exported save.";

/** An exported file is two lines: the save as a slot holds it, and then this. */
const parseEnclosure = jsonReader(
  Type.Object({ game: GameIdentity, history: Type.Array(HistoryLine) }),
);

/** The text of a file that holds a slot with its transcript and undo history. */
export async function exportSave(
  store: SaveStore,
  pack: Pack,
  id: string,
): Promise<Result<{ label: string; text: string }>> {
  const slot = await store.read(id);
  if (!slot?.save) {
    return refusalToOpen(slot);
  }
  const { save } = slot;
  const label = isAutosave(id)
    ? `${save.label}, ${save.summary.place}`
    : save.label;
  const history = await store.readHistory(save.playthrough);
  const text = [
    { ...save, label },
    // Where the pack lies on this computer is nobody else's business.
    { game: identityOf("", pack), history: history.slice(0, save.entries) },
  ]
    .map(lineOf)
    .join("");
  return Buffer.byteLength(text) > mostExportBytes
    ? refuse("tooLarge", `“${label}” was not exported. ${tooLarge}`)
    : { ok: true, value: { label, text } };
}

async function readText(path: string): Promise<Result<string>> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) {
      return refuse("damaged", damaged);
    }
    return stats.size > mostExportBytes
      ? refuse("tooLarge", tooLarge)
      : { ok: true, value: await readFile(path, "utf8") };
  } catch (error) {
    return refuse("unreadable", `It cannot be read: ${causeOf(error)}.`);
  }
}

/** What is nested very deeply can be parsed, but not written again. */
function isShallow(value: unknown, levels: number): boolean {
  return (
    typeof value !== "object" ||
    value === null ||
    (levels > 0 &&
      Object.values(value).every((part) => isShallow(part, levels - 1)))
  );
}

function parseExport(
  text: string,
  pack: Pack,
): Result<{ save: Save; history: readonly HistoryEntry[] }> {
  const [first = "", second = ""] = text.split("\n", 2);
  const save = parseSave(first);
  if (!save.ok && save.code === "tooNew") {
    return save;
  }
  const enclosure = parseEnclosure(second);
  if (
    !save.ok ||
    !enclosure ||
    enclosure.history.length > save.value.entries ||
    !isShallow([save, enclosure], limits.nesting)
  ) {
    return refuse("damaged", damaged);
  }
  const { game, history } = enclosure;
  const { id, title } = pack.game;
  if (
    game.id !== id ||
    !(hasSameName(game, pack) || hasSameWorld(game, pack))
  ) {
    const reason = `It is a save of another game, “${game.title.slice(0, 100)}”, and the selected game is “${title}”.`;
    return refuse("otherGame", reason);
  }
  return { ok: true, value: { save: save.value, history } };
}

async function addSlot(
  store: SaveStore,
  pack: Pack,
  path: string,
): Promise<Result<SlotCard>> {
  const text = await readText(path);
  const parsed = text.ok ? parseExport(text.value, pack) : text;
  if (!parsed.ok) {
    return parsed;
  }
  const id = `save-${randomUUID()}`;
  const save: Save = {
    ...parsed.value.save,
    label: freeLabel(await store.list(), parsed.value.save.label),
    // A date in the future would hold on to Continue.
    savedAt: Math.min(parsed.value.save.savedAt, Date.now()),
    playthrough: randomUUID(),
  };
  const appended = await store.appendHistory(
    save.playthrough,
    0,
    parsed.value.history,
  );
  const written = appended.ok ? await store.write(id, save) : appended;
  return written.ok
    ? {
        ok: true,
        value: cardOf({ id, save, savedAt: save.savedAt, problem: null }),
      }
    : written;
}

/** Adds an exported file as a new named save with a history of its own, so nothing is replaced. */
export async function importSave(
  store: SaveStore,
  pack: Pack,
  path: string,
): Promise<Result<SlotCard>> {
  const added = await addSlot(store, pack, path);
  return added.ok
    ? added
    : refuse(
        added.code,
        `“${basename(path)}” was not imported. ${added.reason}`,
      );
}

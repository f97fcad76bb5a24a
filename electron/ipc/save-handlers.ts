import type { BrowserWindow } from "electron";
import { exportSave, importSave } from "../../engine/node/save-transfer.ts";
import { exportFile } from "../../engine/node/write-file-safely.ts";
import { done } from "../../engine/rules/result.ts";
import type { Library } from "../library/library.ts";
import type { Playing } from "../playing.ts";
import { askWhatToImport, askWhereToExport } from "../window/dialogs.ts";
import type { Handlers } from "./requests.ts";
import { savedGame } from "./saved-game.ts";

/** The requests of the Load screen. */
export function saveHandlers(
  window: BrowserWindow,
  library: Library,
  playing: Playing,
): Handlers<
  | "listSlots"
  | "listEarlier"
  | "renameSave"
  | "deleteSave"
  | "exportSave"
  | "importSave"
> {
  const { selected, withGame } = savedGame(library, playing);

  return {
    async listSlots() {
      const game = await selected();
      return game.ok ? game.value.store.list() : [];
    },
    async listEarlier(slot) {
      const game = await selected();
      return game.ok ? game.value.store.earlier(slot) : [];
    },
    renameSave: (slot, label) =>
      withGame(({ store }) => store.rename(slot, label)),
    deleteSave: (slot) => withGame(({ store }) => store.remove(slot)),
    exportSave: (slot) =>
      withGame<string | null>(async ({ store, pack }) => {
        const file = await exportSave(store, pack, slot);
        if (!file.ok) {
          return file;
        }
        const { label, text } = file.value;
        const path = await askWhereToExport(
          window,
          "save",
          `${pack.game.id} ${label}`,
        );
        return path === null ? done : exportFile(path, text);
      }),
    async importSave() {
      const path = await askWhatToImport(window, "save");
      return path === null
        ? done
        : withGame(({ store, pack }) => importSave(store, pack, path));
    },
  };
}

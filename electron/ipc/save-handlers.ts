import type { BrowserWindow } from "electron";
import { exportSave, importSave } from "../../engine/node/save-transfer.ts";
import { exportFile } from "../../engine/node/write-file-safely.ts";
import type { Result } from "../../engine/rules/result.ts";
import type { Library, OpenGame } from "../library/library.ts";
import type { Playing } from "../playing.ts";
import { askForSaveFile, askWhereToExportSave } from "../window/dialogs.ts";
import type { Handlers } from "./requests.ts";

const cancelled = { ok: true, value: null } as const;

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
  /** The selected game, with the last turn among its saves. */
  async function selected(): Promise<Result<OpenGame>> {
    await playing.flush();
    return library.openSelected();
  }

  async function withGame<Value>(
    use: (game: OpenGame) => Promise<Result<Value>>,
  ): Promise<Result<Value>> {
    const game = await selected();
    return game.ok ? use(game.value) : game;
  }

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
        const path = await askWhereToExportSave(
          window,
          `${pack.game.id} ${label}`,
        );
        return path === null ? cancelled : exportFile(path, text);
      }),
    async importSave() {
      const path = await askForSaveFile(window);
      return path === null
        ? cancelled
        : withGame(({ store, pack }) => importSave(store, pack, path));
    },
  };
}

import type { BrowserWindow } from "electron";
import { readReplay } from "../../engine/node/replay-files.ts";
import { exportFile } from "../../engine/node/write-file-safely.ts";
import { done } from "../../engine/rules/result.ts";
import type { Library } from "../library/library.ts";
import type { Playing } from "../playing.ts";
import { askWhatToImport, askWhereToExport } from "../window/dialogs.ts";
import type { Handlers } from "./requests.ts";
import { savedGame } from "./saved-game.ts";

export function replayHandlers(
  window: BrowserWindow,
  library: Library,
  playing: Playing,
): Handlers<
  | "listReplays"
  | "watchReplay"
  | "seekReplay"
  | "viewReplayAs"
  | "deleteReplay"
  | "exportReplay"
  | "importReplay"
> {
  const { selected, withGame } = savedGame(library, playing);
  return {
    async listReplays() {
      const game = await selected();
      return game.ok ? game.value.store.replays.list() : [];
    },
    watchReplay: (id) => withGame(() => playing.watch(id)),
    seekReplay: (tick) => playing.screening?.seek(tick),
    viewReplayAs: (seat) => playing.screening?.viewAs(seat),
    deleteReplay: (id) => withGame(({ store }) => store.replays.remove(id)),
    exportReplay: (id) =>
      withGame<string | null>(async ({ store, pack }) => {
        const file = await readReplay(
          await store.replays.pathOf(id),
          pack.game.id,
        );
        if (!file.ok) {
          return file;
        }
        const { reel, text } = file.value;
        const path = await askWhereToExport(
          window,
          "replay",
          `${pack.game.id} ${reel.last.title}`,
        );
        return path === null ? done : exportFile(path, text);
      }),
    async importReplay() {
      const path = await askWhatToImport(window, "replay");
      return path === null
        ? done
        : withGame(({ store, pack }) =>
            store.replays.import(path, pack.game.id),
          );
    },
  };
}

import type { BrowserWindow } from "electron";
import { refuse, type Result } from "../../engine/rules/result.ts";
import { askToQuitUnsaved } from "./dialogs.ts";

/** Every way to quit closes the window first, so this one hook covers them all. */
export function saveBeforeClosing(
  window: BrowserWindow,
  save: () => Promise<Result>,
  holdGame: (task: () => Promise<void>) => Promise<void>,
): void {
  let closing: Promise<void> | null = null;

  async function close(): Promise<void> {
    const saved = await save().catch((error: unknown) =>
      refuse("fault", String(error)),
    );
    if (saved.ok || (await askToQuitUnsaved(window, saved.reason))) {
      window.destroy();
    }
    closing = null;
  }

  window.on("close", (event) => {
    event.preventDefault();
    closing ??= holdGame(close);
  });
}

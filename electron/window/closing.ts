import { app, type BrowserWindow } from "electron";
import { refuse, type Result } from "../../engine/rules/result.ts";
import { askToQuitUnsaved } from "./dialogs.ts";

export interface Closing {
  /** Returns whether it has asked the player something first. If they agree, it quits the app itself. */
  readonly ask: () => boolean;
  readonly save: () => Promise<Result>;
  readonly holdGame: (task: () => Promise<void>) => Promise<void>;
}

/** Every way to quit closes the window first, so this one hook covers them all. */
export function guardClosing(
  window: BrowserWindow,
  { ask, save, holdGame }: Closing,
): void {
  let closing: Promise<void> | null = null;
  // After a signal, a shutdown or a script's `app.quit()`, nobody may be there to answer.
  let isQuitting = false;

  async function close(): Promise<void> {
    const saved = await save().catch((error: unknown) =>
      refuse("fault", String(error)),
    );
    if (saved.ok || (await askToQuitUnsaved(window, saved.reason))) {
      window.destroy();
    }
    closing = null;
    isQuitting = false;
  }

  app.on("before-quit", () => (isQuitting = true));
  window.on("close", (event) => {
    event.preventDefault();
    if (isQuitting || !ask()) {
      closing ??= holdGame(close);
    }
  });
}

import { app } from "electron";
import { askAfterRepeatedCrashes } from "./dialogs.ts";
import type { AppWindow } from "./window.ts";

/** In milliseconds, on top of the time that Chromium takes to call a page unresponsive. */
const patience = 5_000;
/** So many crashes within so many milliseconds are taken to have one cause, which reloading will not cure. */
const tooMany = { crashes: 3, within: 5 * 60_000 };

/** Brings back a page that has crashed or hangs. The game lives in this process, so none of it is lost. */
export class Recovery {
  private crashTimes: number[] = [];
  private isGameOwed = false;

  constructor(private readonly window: AppWindow) {
    const page = window.frame.webContents;
    let deadline: NodeJS.Timeout | undefined;
    const reprieve = (): void => {
      clearTimeout(deadline);
      deadline = undefined;
    };
    page.on("unresponsive", () => {
      deadline ??= setTimeout(() => page.forcefullyCrashRenderer(), patience);
    });
    page.on("responsive", reprieve);
    window.onPageGone(reprieve);
    page.on("render-process-gone", () => {
      // Chromium must finish with the dead process before a new page is loaded.
      setImmediate(() => void this.recover());
    });
  }

  /** True once after each crash, for the page that should go back into the game. */
  claimGame(): boolean {
    const owed = this.isGameOwed;
    this.isGameOwed = false;
    return owed;
  }

  private async recover(): Promise<void> {
    const { frame } = this.window;
    if (frame.isDestroyed()) {
      return;
    }
    const now = performance.now();
    this.crashTimes = [...this.crashTimes, now].filter(
      (time) => now - time < tooMany.within,
    );
    this.isGameOwed = this.crashTimes.length < tooMany.crashes;
    if (this.isGameOwed || (await askAfterRepeatedCrashes(frame))) {
      this.window.load();
    } else {
      app.quit();
    }
  }
}

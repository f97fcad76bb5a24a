import type { Settings } from "../../electron/channels.ts";

/** The player's settings. A change shows at once, without waiting for the disk. */
export class Preferences {
  current: Settings;
  readonly #warn: (reason: string) => void;

  constructor(settings: Settings, warn: (reason: string) => void) {
    this.current = $state.raw(settings);
    this.#warn = warn;
  }

  /** Shows a change without storing it, as during a drag. */
  preview(change: Partial<Settings>): void {
    this.current = { ...this.current, ...change };
  }

  async change(change: Partial<Settings>): Promise<void> {
    this.preview(change);
    const result = await window.questhold.request("changeSettings", change);
    if (!result.ok) {
      this.#warn(result.reason);
    }
  }
}

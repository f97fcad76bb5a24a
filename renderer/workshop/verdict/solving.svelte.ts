import type { Solution } from "../../../electron/channels.ts";
import type { SolveProgress } from "../../../engine/solver/verdict.ts";

/** The search for the running game's verdict. */
export class Solving {
  /** The last one found. It stays on show while the next is looked for. */
  solution = $state.raw<Solution | null>(null);
  isRunning = $state(false);
  progress = $state.raw<SolveProgress | null>(null);
  /** Why the last search gave no verdict. */
  failure = $state<string | null>(null);
  #searches = 0;

  async run(): Promise<void> {
    const search = ++this.#searches;
    this.isRunning = true;
    this.progress = null;
    const stopListening = window.questhold.on(
      "setSolveProgress",
      (progress) => {
        this.progress = progress;
      },
    );
    const found = await window.questhold
      .request("solve")
      .finally(stopListening);
    if (search === this.#searches) {
      this.isRunning = false;
      this.solution = found.ok ? found.value : null;
      this.failure = found.ok ? null : found.reason;
    }
  }

  cancel(): void {
    void window.questhold.request("cancelSolving");
  }
}

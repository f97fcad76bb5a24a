import type { WorkshopView } from "../../engine/game/views.ts";
import type { Diagnostic } from "../../engine/pack/diagnostic.ts";
import { hasError } from "./problem-count.ts";

export const parts = ["State", "Rooms", "Trace"] as const;
export type Part = (typeof parts)[number];

/** What came of reading the running game's files again. */
export interface Reload {
  readonly problems: readonly Diagnostic[];
  readonly broken: boolean;
  /** Milliseconds since 1970. */
  readonly at: number;
}

/** The author's pane. It outlasts a visit to the menu, and a change between story and settlement. */
export class Workshop {
  open = $state(false);
  part = $state<Part>("State");
  /** Null until the files change. */
  reload = $state.raw<Reload | null>(null);
  view = $state.raw<WorkshopView | null>(null);
  #asked = false;
  #stale = false;
  #fetching: Promise<void> | null = null;

  toggle(): void {
    this.open = !this.open;
    this.#asked = this.open;
  }

  /** True once after the author opens the pane. A broken edit opens it too, but must leave the focus alone. */
  takeFocus(): boolean {
    const asked = this.#asked;
    this.#asked = false;
    return asked;
  }

  report(problems: readonly Diagnostic[]): void {
    const broken = hasError(problems);
    this.reload = { problems, broken, at: Date.now() };
    this.open ||= broken;
  }

  /** A large view is slow to fetch, so the calls made meanwhile share one more fetch. */
  refresh(): void {
    this.#stale = true;
    this.#fetching ??= this.#fetch();
  }

  async refreshed(): Promise<void> {
    await this.#fetching;
  }

  async #fetch(): Promise<void> {
    try {
      while (this.#stale) {
        this.#stale = false;
        this.view = await window.questhold.request("getWorkshop");
      }
    } finally {
      this.#fetching = null;
    }
  }
}

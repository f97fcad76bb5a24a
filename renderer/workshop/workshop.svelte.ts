import { SvelteSet } from "svelte/reactivity";
import type { Diagnostic } from "../../engine/pack/diagnostic.ts";
import type { Listing } from "./listing.svelte.ts";
import { hasError } from "./problem-count.ts";
import { Solving } from "./verdict/solving.svelte.ts";

export const parts = ["State", "Rooms", "Trace", "Verdict"] as const;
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
  readonly solving = new Solving();
  /** Those that are on screen. */
  readonly listings = new SvelteSet<Listing>();
  #asked = false;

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

  refresh(): void {
    for (const listing of this.listings) {
      listing.refresh();
    }
  }

  async refreshed(): Promise<void> {
    await Promise.all([...this.listings].map((listing) => listing.refreshed()));
  }
}

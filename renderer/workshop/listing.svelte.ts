import { untrack } from "svelte";
import type { WorkshopList, WorkshopView } from "../../engine/game/views.ts";
import { watch } from "../shell/watching.svelte.ts";
import type { Workshop } from "./workshop.svelte.ts";

interface Subject {
  readonly workshop: Workshop;
  readonly lists: readonly WorkshopList[];
  readonly pageSize?: number;
  readonly except?: string;
}

/** The first pages of some of the game's lists, under one filter. It lives as long as the component that makes it. */
export class Listing {
  filter = $state("");
  view = $state.raw<WorkshopView | null>(null);
  readonly #subject: () => Subject;
  readonly #pages: Partial<Record<WorkshopList, number>> = {};
  #stale = false;
  #fetching: Promise<void> | null = null;

  constructor(subject: () => Subject) {
    this.#subject = subject;
    $effect(() => {
      const { listings } = subject().workshop;
      untrack(() => listings.add(this));
      return () => listings.delete(this);
    });
    watch(
      () => this.filter,
      () => this.refresh(),
    );
  }

  get isEmpty(): boolean {
    const totals = Object.values(this.view?.totals ?? {});
    return this.view !== null && totals.every((total) => total === 0);
  }

  rest(list: WorkshopList): { total: number; onmore: () => void } {
    return {
      total: this.view?.totals[list] ?? 0,
      onmore: () => {
        this.#pages[list] = (this.#pages[list] ?? 1) + 1;
        this.refresh();
      },
    };
  }

  /** The calls made during a fetch share one more. */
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
        const { lists, pageSize = 30, except } = this.#subject();
        const counts = Object.fromEntries(
          lists.map((list) => [list, pageSize * (this.#pages[list] ?? 1)]),
        );
        const query = { filter: this.filter, counts, except };
        this.view = await window.questhold.request("getWorkshop", query);
      }
    } finally {
      this.#fetching = null;
    }
  }
}

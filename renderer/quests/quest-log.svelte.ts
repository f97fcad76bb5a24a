import { SvelteMap } from "svelte/reactivity";
import type { QuestEntry, QuestView } from "../../engine/game/views.ts";

/** The listed quests, put together from views that carry only what changed. */
export class QuestLog {
  tracked = $state<string | null>(null);
  accepted = $state(0);
  limit = $state(0);
  readonly #entries = new SvelteMap<string, QuestEntry>();

  /** In the pack's order. */
  readonly quests = $derived(
    [...this.#entries.values()].sort((a, b) => a.order - b.order),
  );

  apply(view: QuestView): void {
    if (view.whole) {
      this.#entries.clear();
    }
    for (const id of view.removed) {
      this.#entries.delete(id);
    }
    for (const quest of view.quests) {
      this.#entries.set(quest.id, quest);
    }
    this.tracked = view.tracked;
    this.accepted = view.accepted;
    this.limit = view.limit;
  }
}

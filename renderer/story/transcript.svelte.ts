import type { Excerpt } from "../../electron/channels.ts";
import type { StyledText } from "../../engine/game/views.ts";

/** The most replies that are in the document at once. Even the shortest fill several screens. */
const shownCount = 60;
/** Replies leave in batches, because each time all the others move and are painted again. */
const batch = 20;

export interface ShownReply {
  readonly index: number;
  readonly text: StyledText;
  /** Just printed, and so to be read out; not brought back by scrolling or loading. */
  readonly fresh: boolean;
}

/**
 * The few replies that are drawn, so that a turn costs the same however long the game
 * has run. The main process keeps them all, and is asked when the player looks back.
 */
export class Transcript {
  shown = $state.raw<readonly ShownReply[]>([]);
  onappend: ((reply: ShownReply) => void) | null = null;
  #omitted: number;
  #replies: StyledText[];
  #recalled: Promise<void> | undefined;
  readonly #fetchAll: () => Promise<readonly StyledText[]>;

  constructor(
    { omitted, replies }: Pick<Excerpt, "omitted" | "replies">,
    fetchAll: () => Promise<readonly StyledText[]>,
  ) {
    this.#omitted = omitted;
    this.#replies = [...replies];
    this.#fetchAll = fetchAll;
    this.showNewest();
  }

  get length(): number {
    return this.#omitted + this.#replies.length;
  }

  /** The index of the first reply that is drawn. */
  get start(): number {
    return this.shown[0]?.index ?? 0;
  }

  get showsNewest(): boolean {
    return this.start + this.shown.length === this.length;
  }

  /** Every reply. From then on any of them can be shown. */
  async recall(): Promise<readonly StyledText[]> {
    await (this.#recalled ??= this.#fetchOmitted());
    return this.#replies;
  }

  findLastIndex(test: (text: StyledText) => boolean): number {
    return this.#omitted + Math.max(0, this.#replies.findLastIndex(test));
  }

  append(text: StyledText): void {
    if (!this.showsNewest) {
      this.showNewest();
    }
    const reply = { index: this.length, text, fresh: true };
    this.#replies.push(text);
    if (!this.#recalled && this.#replies.length > shownCount) {
      this.#replies.shift();
      this.#omitted += 1;
    }
    const leaving = this.shown.length < shownCount ? 0 : batch;
    this.shown = [...this.shown.slice(leaving), reply];
    this.onappend?.(reply);
  }

  showNewest(): void {
    this.#showFrom(this.length);
  }

  showAround(index: number): void {
    this.#showFrom(index - shownCount / 2);
  }

  /** Draws some earlier or later replies in place of those at the other end. */
  slide(direction: -1 | 1): void {
    this.#showFrom(this.start + direction * batch);
  }

  async #fetchOmitted(): Promise<void> {
    if (this.#omitted > 0) {
      const all = await this.#fetchAll();
      this.#replies = all.slice(0, this.#omitted).concat(this.#replies);
      this.#omitted = 0;
    }
  }

  #showFrom(wanted: number): void {
    const start = Math.max(
      this.#omitted,
      Math.min(wanted, this.length - shownCount),
    );
    this.shown = this.#replies
      .slice(start - this.#omitted, start - this.#omitted + shownCount)
      .map((text, offset) => ({ index: start + offset, text, fresh: false }));
  }
}

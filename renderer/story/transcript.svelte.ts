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
 * Every reply of the playthrough as plain data, and the few that are drawn,
 * so that a turn costs the same however long the game has run.
 */
export class Transcript {
  shown = $state.raw<readonly ShownReply[]>([]);
  onappend: ((reply: ShownReply) => void) | null = null;
  readonly #replies: StyledText[];

  constructor(replies: readonly StyledText[]) {
    this.#replies = [...replies];
    this.showNewest();
  }

  get replies(): readonly StyledText[] {
    return this.#replies;
  }

  /** The index of the first reply that is drawn. */
  get start(): number {
    return this.shown[0]?.index ?? 0;
  }

  get showsNewest(): boolean {
    return this.start + this.shown.length === this.#replies.length;
  }

  append(text: StyledText): void {
    if (!this.showsNewest) {
      this.showNewest();
    }
    const reply = { index: this.#replies.length, text, fresh: true };
    this.#replies.push(text);
    const leaving = this.shown.length < shownCount ? 0 : batch;
    this.shown = [...this.shown.slice(leaving), reply];
    this.onappend?.(reply);
  }

  showNewest(): void {
    this.#showFrom(this.#replies.length);
  }

  showAround(index: number): void {
    this.#showFrom(index - shownCount / 2);
  }

  /** Draws some earlier or later replies in place of those at the other end. */
  slide(direction: -1 | 1): void {
    this.#showFrom(this.start + direction * batch);
  }

  #showFrom(wanted: number): void {
    const start = Math.max(
      0,
      Math.min(wanted, this.#replies.length - shownCount),
    );
    this.shown = this.#replies
      .slice(start, start + shownCount)
      .map((text, offset) => ({ index: start + offset, text, fresh: false }));
  }
}

import { flushSync } from "svelte";
import { rangeOf, type Match } from "./search.ts";
import type { ShownReply, Transcript } from "./transcript.svelte.ts";

/** Pixels that may lie below the view without counting as more to read: less than the pane's padding. */
const slack = 8;

interface Place {
  readonly reply: number;
  readonly share: number;
  readonly width: number;
}

/**
 * The player's place in the story pane. A new reply scrolls in only until its
 * first line reaches the top, so that no text goes by unread.
 */
export class Reader {
  /** There is text below the view. */
  more = $state(false);
  readonly transcript: Transcript;
  #pane: HTMLElement | null = null;
  /** The reply that is kept in view while things change size; null once the player scrolls away. */
  #pinned: number | null = null;
  #sizes: ResizeObserver | null = null;
  /** A reply has come that no frame has yet brought into view. */
  #isDue = false;
  /** Where this class last left the pane. Any other position is the player's doing. */
  #top = 0;
  /** What was at the top of the view then, to be found again when another width breaks the lines anew. */
  #place: Place | null = null;

  constructor(transcript: Transcript) {
    this.transcript = transcript;
  }

  readonly attach = (pane: HTMLElement): (() => void) => {
    this.#pane = pane;
    this.#pinned = this.transcript.findLastIndex(
      // The way back from a scenario begins with the room.
      ([first]) => first?.style === "input" || first?.style === "room",
    );
    this.transcript.onappend = (reply) => this.#follow(reply);
    const sizes = new ResizeObserver(() => {
      this.#isDue = false;
      this.#settle();
    });
    this.#sizes = sizes;
    for (const element of [pane, ...pane.children]) {
      sizes.observe(element);
    }
    return () => {
      sizes.disconnect();
      this.#pane = null;
      this.transcript.onappend = null;
      this.transcript.showNewest();
    };
  };

  readonly scrolled = (): void => {
    const pane = this.#pane;
    if (pane === null || this.#isDue || pane.scrollTop === this.#top) {
      return;
    }
    const margin = pane.clientHeight;
    if (pane.scrollTop < this.#top) {
      if (pane.scrollTop < margin && this.transcript.start > 0) {
        void this.#lookBack(pane);
      }
    } else if (below(pane) < margin && !this.transcript.showsNewest) {
      this.#slide(pane, 1);
    }
    this.#letGo(pane);
  };

  turnPage(direction: -1 | 1): void {
    // A quick reader may be ahead of the frame that brings the newest reply into view.
    if (this.#isDue) {
      this.#settle();
    }
    const pane = this.#pane;
    if (pane) {
      this.#letGo(pane);
      // The overlap keeps a line or two, and whatever lay under the More button.
      pane.scrollBy({ top: direction * pane.clientHeight * 0.8 });
    }
  }

  /** Shows the next page, or the newest reply if the player has gone far back. */
  readOn(): void {
    if (this.transcript.showsNewest) {
      this.turnPage(1);
    } else {
      this.transcript.showNewest();
      this.#pin(this.transcript.length - 1);
    }
  }

  /** Scrolls a match into view, and returns the range of its words. */
  reveal(match: Match): Range | null {
    this.transcript.showAround(match.reply);
    flushSync();
    const pane = this.#pane;
    const paragraph = this.#elementOf(match.reply)?.children[match.paragraph];
    if (!pane || !paragraph) {
      return null;
    }
    const range = rangeOf(paragraph, match);
    const view = pane.getBoundingClientRect();
    pane.scrollTop +=
      range.getBoundingClientRect().top - view.top - view.height / 2;
    this.#letGo(pane);
    return range;
  }

  #follow({ index, text }: ShownReply): void {
    const answersPlayer = text[0]?.style === "input";
    const caughtUp = !this.more && !this.#isDue;
    this.#pin(answersPlayer || caughtUp ? index : this.#pinned);
  }

  /** Waits for the frame, so that a reply and the views that follow it are laid out once. */
  #pin(index: number | null): void {
    this.#pinned = index;
    if (this.#pane && !this.#isDue) {
      this.#isDue = true;
      // Observing anew brings a report after the next layout, even if no size has changed.
      this.#sizes?.unobserve(this.#pane);
      this.#sizes?.observe(this.#pane);
    }
  }

  #settle(): void {
    const pane = this.#pane;
    if (pane === null) {
      return;
    }
    if (this.#pinned !== null) {
      pane.scrollTop = this.#elementOf(this.#pinned)?.offsetTop ?? 0;
    } else if (this.#place) {
      const { reply, share, width } = this.#place;
      const element = this.#elementOf(reply);
      if (element && element.offsetWidth !== width) {
        pane.scrollTop = element.offsetTop + share * element.offsetHeight;
      }
    }
    this.#note(pane);
  }

  async #lookBack(pane: HTMLElement): Promise<void> {
    await this.transcript.recall();
    // A reply may have come meanwhile, or another scroll have done this.
    if (pane === this.#pane && pane.scrollTop < pane.clientHeight) {
      this.#slide(pane, -1);
      this.#note(pane);
    }
  }

  #slide(pane: HTMLElement, direction: -1 | 1): void {
    const kept = this.#elementOf(
      this.transcript.shown.at(direction < 0 ? 0 : -1)?.index ?? 0,
    );
    const before = (kept?.offsetTop ?? 0) - pane.scrollTop;
    this.transcript.slide(direction);
    flushSync();
    pane.scrollTop = (kept?.offsetTop ?? 0) - before;
  }

  #letGo(pane: HTMLElement): void {
    this.#pinned = null;
    this.#note(pane);
  }

  #note(pane: HTMLElement): void {
    this.#top = pane.scrollTop;
    this.#place = this.#pinned === null ? this.#placeIn(pane) : null;
    this.more = below(pane) > slack || !this.transcript.showsNewest;
  }

  #placeIn(pane: HTMLElement): Place | null {
    const topmost = [
      ...pane.querySelectorAll<HTMLElement>("[data-reply]"),
    ].find((reply) => reply.offsetTop + reply.offsetHeight > this.#top);
    return topmost
      ? {
          reply: Number(topmost.dataset.reply),
          share: (this.#top - topmost.offsetTop) / (topmost.offsetHeight || 1),
          width: topmost.offsetWidth,
        }
      : null;
  }

  #elementOf(index: number): HTMLElement | null | undefined {
    return this.#pane?.querySelector<HTMLElement>(`[data-reply="${index}"]`);
  }
}

function below(pane: HTMLElement): number {
  return pane.scrollHeight - pane.clientHeight - pane.scrollTop;
}

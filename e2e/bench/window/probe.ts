/** What a benchmark does inside a page, ours or the blank one. Times are milliseconds. */
export interface Probe {
  /** When the first prompt was painted, since 1970. Null if the probe came too late to know. */
  prompted(): Promise<number | null>;
  /** From the next Enter to the end of the paint that shows its reply. */
  timeReply(): Promise<number>;
  /** Enters lines a few at a time, and lets their replies be painted. */
  play(lines: readonly string[]): Promise<void>;
  /** The status bar and the story, as far as they are drawn. */
  text(): string;
}

/** This runs in the page from its source text, so it can use nothing around it. It presses Continue, or else begins a game. */
export function makeProbe(): Probe {
  const typeAhead = 20;
  const field = (): HTMLInputElement | null =>
    document.querySelector("input[aria-label=Command]");
  const newestReply = (): Element | null | undefined =>
    document.querySelector("[role=log]")?.lastElementChild;
  const button = (label: string): HTMLButtonElement | undefined =>
    [...document.querySelectorAll("button")].find(
      (each) => each.textContent.trim() === label && !each.disabled,
    );

  function until(holds: () => unknown): Promise<void> {
    return new Promise((resolve) => {
      const look = (): void => {
        if (holds()) {
          observer.disconnect();
          resolve();
        }
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { childList: true, subtree: true });
      look();
    });
  }

  /** A task that is posted from a frame's callback runs once that frame is laid out and painted. */
  function painted(): Promise<number> {
    return new Promise((resolve) => {
      requestAnimationFrame(() => {
        const note = (): void => resolve(performance.now());
        void scheduler.postTask(note, { priority: "user-blocking" });
      });
    });
  }

  function answered(): Promise<void> {
    const before = newestReply();
    return until(() => newestReply() !== before);
  }

  async function enterGame(): Promise<number | null> {
    const isInTime = field() === null;
    await until(() => field() ?? button("New game"));
    if (button("Continue")) {
      button("Continue")?.click();
    } else if (!field()) {
      button("New game")?.click();
      await until(() => button("Begin"));
      button("Begin")?.click();
    }
    await until(() => field() && newestReply());
    let time: number;
    do {
      time = await painted();
    } while (
      document.activeElement !== field() ||
      document.fonts.status !== "loaded"
    );
    return isInTime ? performance.timeOrigin + time : null;
  }

  const prompted = enterGame();
  return {
    prompted: () => prompted,
    async timeReply() {
      let pressed = NaN;
      addEventListener("keydown", ({ timeStamp }) => (pressed = timeStamp), {
        capture: true,
        once: true,
      });
      await answered();
      return (await painted()) - pressed;
    },
    async play(lines) {
      const input = field();
      for (let next = 0; next < lines.length; next += typeAhead) {
        const reply = answered();
        for (const line of lines.slice(next, next + typeAhead)) {
          Object.assign(input ?? {}, { value: line });
          input?.dispatchEvent(new Event("input", { bubbles: true }));
          input?.dispatchEvent(
            new KeyboardEvent("keydown", { key: "Enter", bubbles: true }),
          );
        }
        await reply;
        do {
          await painted();
        } while (document.querySelector("[aria-busy=true]"));
      }
    },
    text: () => document.body.innerText,
  };
}

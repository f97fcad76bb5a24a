import type { Play } from "../saves/saver.ts";
import { canBeWon, type Counsel } from "./counsel.ts";
import type { Past } from "./past.ts";

/** Milliseconds. The reply is drawn first, and a run of quick turns is one question. */
const pause = 400;

/** Tells the player, once, when a turn has made the game unwinnable. No turn waits for it. */
export class DeadEndWatch {
  private play: Play | null = null;
  /** Grows whenever an answer that is on its way may have become untrue. */
  private version = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isAsking = false;
  /** The fatal step that has been told of. */
  private told: Past["steps"][number] | undefined;

  constructor(
    private readonly counsel: Counsel,
    private readonly isWanted: () => boolean,
  ) {}

  noteTurn(play: Play): void {
    this.rest();
    this.play = play;
    this.askSoon();
  }

  /** Says nothing until after the next turn. */
  rest(): void {
    this.version += 1;
    this.play = null;
    clearTimeout(this.timer);
  }

  /** The player has heard of the dead end that lies so many steps back. */
  noteTold({ steps }: Past, count: number): void {
    this.told = steps.at(-count);
  }

  private askSoon(): void {
    if (this.play && !this.isAsking && this.isWanted()) {
      const { play } = this;
      this.timer = setTimeout(() => void this.ask(play), pause);
    }
  }

  private async ask(play: Play): Promise<void> {
    const { version } = this;
    this.isAsking = true;
    try {
      await this.warnIfLost(play, () => version === this.version);
    } finally {
      this.isAsking = false;
    }
    if (version !== this.version) {
      this.askSoon();
    }
  }

  private async warnIfLost(
    { pack, game }: Play,
    isCurrent: () => boolean,
  ): Promise<void> {
    if (!canBeWon(pack) || game.isSettlement() || game.hud().ending) {
      return;
    }
    const isLost = await this.counsel.isLost(pack, game.snapshot());
    if (!isCurrent()) {
      return;
    }
    if (!isLost) {
      this.told = undefined;
      return;
    }
    const past = game.past();
    if (this.told && past.steps.includes(this.told)) {
      return;
    }
    const { stepsToSafety: count } = await this.counsel.consult(
      pack,
      { type: "undoDeadEnd" },
      past,
    );
    if (count && isCurrent() && this.isWanted()) {
      this.noteTold(past, count);
      game.hint((hints) => hints.tellDeadEnd());
    }
  }
}

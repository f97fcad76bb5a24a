import type {
  Hosting,
  Invitation,
  MatchView,
} from "../../electron/channels.ts";
import type { Result } from "../../engine/rules/result.ts";
import { SharedPace } from "./shared-pace.svelte.ts";

/** The part of the shell that a match moves about. */
interface Stage {
  readonly go: (place: "game" | "menu") => void;
  warn(text: string): void;
  putAway(): void;
}

/** The window's place in a shared match, if it has one. */
export class Match {
  view = $state.raw<MatchView | null>(null);
  readonly pace = new SharedPace();

  /** The game on show is this match. */
  readonly isSeated = $derived(this.view?.isSeated ?? false);
  readonly #phase = $derived(this.view?.room?.phase);
  readonly #hasEnded = $derived(this.view?.status === "ended");
  /** Leaving it would give up a seat. */
  readonly isLive = $derived(
    !this.#hasEnded && (this.#phase === "lobby" || this.#phase === "playing"),
  );
  readonly isInLobby = $derived(
    this.isLive && !this.isSeated && this.#phase === "lobby",
  );
  readonly isRunning = $derived(
    this.view?.status === "connected" &&
      this.#phase === "playing" &&
      !this.pace.paused,
  );
  /** The host is gone before the match is decided. */
  readonly isCutShort = $derived(
    this.isSeated && this.#hasEnded && this.#phase !== "over",
  );

  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
    window.questhold.on("setMatch", (view) => this.#show(view));
  }

  host(hosting: Hosting): Promise<void> {
    return this.#enter(() => window.questhold.request("hostMatch", hosting));
  }

  join(invitation: Invitation): Promise<void> {
    return this.#enter(() => window.questhold.request("joinMatch", invitation));
  }

  async leave(): Promise<void> {
    const { view } = this;
    if (view) {
      if (view.isSeated) {
        this.#stage.putAway();
      }
      await window.questhold.request("leaveMatch");
    }
  }

  async #enter(request: () => Promise<Result>): Promise<void> {
    await this.leave();
    const result = await request();
    if (!result.ok) {
      this.#stage.warn(result.reason);
    }
  }

  #show(view: MatchView | null): void {
    const wasInLobby = this.isInLobby;
    this.view = view;
    this.pace.follow(view);
    if (view?.farewell && !view.isSeated) {
      // One who was never let in keeps the form, with what they typed.
      if (wasInLobby) {
        this.#stage.go("menu");
      }
      this.#stage.warn(view.farewell.reason);
    } else if (this.isInLobby && !wasInLobby) {
      this.#stage.go("game");
    }
  }
}

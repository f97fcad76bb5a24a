import type { MatchView } from "../../electron/channels.ts";
import { Pace, type Speed } from "../settlement/controls/pace.svelte.ts";
import { askHost } from "./ask-host.ts";

/** The pace of a shared match, which changes only when the host says so. */
export class SharedPace extends Pace {
  paused = $state(false);
  speed = $state<Speed>(1);
  #isLeader = $state(false);

  follow(view: MatchView | null): void {
    const speed = view?.room?.phase === "playing" ? view.room.speed : 1;
    this.paused = speed === 0;
    this.speed = speed || this.speed;
    this.#isLeader = view !== null && view.room?.leader === view.seat;
  }

  togglePause(): void {
    askHost({ type: "pace", speed: this.paused ? this.speed : 0 });
  }

  run(speed: Speed): void {
    askHost({ type: "pace", speed });
  }

  allows(speed: Speed): boolean {
    return this.#isLeader || speed === this.speed;
  }
}

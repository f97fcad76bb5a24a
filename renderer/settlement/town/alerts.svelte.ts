import type { Alert } from "../../../engine/settlement/view.ts";

const mostShown = 3;
const shownMilliseconds = 12_000;

/** What the player has lately been called to look at. */
export class Alerts {
  /** From the oldest. */
  shown = $state.raw<readonly Alert[]>([]);
  /** It can be gone to even after it has left the screen. */
  last: Alert | undefined;

  raise(alert: Alert): void {
    const others = this.shown.filter(({ text }) => text !== alert.text);
    this.last = alert;
    this.shown = [...others, alert].slice(-mostShown);
    setTimeout(() => {
      this.shown = this.shown.filter((other) => other !== alert);
    }, shownMilliseconds);
  }
}

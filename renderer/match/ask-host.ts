import type { Plea } from "../../engine/game/network/protocol.ts";

/** A refusal comes back as a line in the chat. */
export function askHost(plea: Plea): void {
  void window.questhold.request("askHost", plea);
}

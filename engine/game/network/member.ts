import type { Connection } from "./connection.ts";
import type { Occupant } from "./protocol.ts";

/** Someone who has a seat. Their token lets them come back to it. */
export interface Member {
  readonly token: string;
  readonly name: string;
  readonly isBot: boolean;
  seat: number;
  isReady: boolean;
  presence: Occupant["presence"];
  connection: Connection | null;
  /** When their connection was lost, by the host's timer. */
  droppedAt: number;
  /** The highest id among the moves that have been taken from them. */
  received: number;
}

/** One line that cannot move a cursor or turn the text around it backwards. */
export function tidyText(text: string): string {
  return text
    .replace(/[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "")
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();
}

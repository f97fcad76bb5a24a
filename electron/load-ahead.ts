import { isDeepStrictEqual } from "node:util";
import { holdOutput, type SessionIO } from "../engine/game/saves/held-io.ts";
import type { Session } from "../engine/game/saves/session.ts";
import type { SlotCard } from "../engine/game/saves/slot.ts";
import type { Library, OpenGame } from "./library/library.ts";

/** A save that is loaded unseen while the start menu is drawn, so that Continue has nothing left to do. */
export interface LoadedAhead {
  readonly session: Session;
  readonly opened: OpenGame;
  /** Whether loading the slot now would come to the same. */
  standsFor(slot: string): Promise<boolean>;
  /** Sends the page what the load would have. */
  show(): void;
}

/** Null if it cannot be loaded. The player hears why if they ask for it. */
export async function loadAhead(
  card: SlotCard,
  library: Library,
  io: SessionIO,
  sessionFor: (opened: OpenGame, io: SessionIO) => Session,
): Promise<LoadedAhead | null> {
  // Loading a finished game would count its ending as found.
  const game =
    card.summary?.ending === null &&
    (await library.openSelected({ inUse: false }));
  if (!game || !game.ok) {
    return null;
  }
  const opened = game.value;
  const output = holdOutput(io);
  const session = sessionFor(opened, output.io);
  if (!(await session.load(card.id)).ok) {
    return null;
  }
  return {
    session,
    opened,
    async standsFor(slot) {
      const cards = slot === card.id ? await opened.store.list() : [];
      return (
        cards.some((now) => isDeepStrictEqual(now, card)) &&
        library.claim(opened)
      );
    },
    show: () => output.release(),
  };
}

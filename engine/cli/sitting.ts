import type { SessionIO } from "../game/saves/held-io.ts";
import type { Session } from "../game/saves/session.ts";
import type { SaveStore } from "../game/saves/save-store.ts";
import type { Pack } from "../pack/schema.ts";
import type { Terminal } from "./terminal.ts";

/** What a run of `play` has to hand, whether a person or a script gives the commands. */
export interface Sitting {
  readonly terminal: Terminal;
  readonly pack: Pack;
  readonly store: SaveStore;
  /** Aborted when the process is asked to stop. */
  readonly interrupted: AbortSignal;
  /** Runs `use` with a session, and writes what is left unsaved however that ends. */
  withSession(
    io: SessionIO,
    use: (session: Session) => Promise<void>,
  ): Promise<void>;
  newGame(session: Session, playerName: string): Promise<unknown>;
}

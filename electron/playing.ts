import { randomInt, randomUUID } from "node:crypto";
import { Queue } from "../engine/game/saves/queue.ts";
import { Session, type SessionIO } from "../engine/game/saves/session.ts";
import type { Result } from "../engine/rules/result.ts";
import type { Library } from "./library/library.ts";

/** The game in the window. Each one started or loaded gets a fresh session, on the pack as it is now. */
export class Playing {
  private current: Session | null = null;
  private readonly calls = new Queue();

  constructor(
    private readonly library: Library,
    private readonly io: SessionIO,
    private readonly seed: number | null,
  ) {}

  start(playerName: string, tutorial: boolean): Promise<Result> {
    const seed = this.seed ?? randomInt(2 ** 31);
    return this.replace((session) =>
      session.start({ playerName, seed, tutorial }),
    );
  }

  load(slot: string): Promise<Result> {
    return this.replace((session) => session.load(slot));
  }

  /** Null before the first game. It waits for one that is being started. */
  session(): Promise<Session | null> {
    return this.calls.add(() => this.current);
  }

  async flush(): Promise<Result> {
    return (await this.session())?.flush() ?? { ok: true, value: null };
  }

  /** After a refusal the game before goes on. */
  private replace(
    begin: (session: Session) => Promise<Result>,
  ): Promise<Result> {
    return this.calls.add(async () => {
      await this.current?.flush();
      const game = await this.library.openSelected();
      if (!game.ok) {
        return game;
      }
      const session = new Session({
        ...game.value,
        io: this.io,
        linkNouns: true,
        now: Date.now,
        newId: randomUUID,
      });
      const begun = await begin(session);
      if (begun.ok) {
        this.current = session;
      }
      return begun;
    });
  }
}

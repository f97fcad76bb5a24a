import type { SolverRequest } from "../reply.ts";
import type { Play } from "../saves/saver.ts";
import { answer } from "./answer.ts";
import type { Counsel } from "./counsel.ts";
import { DeadEndWatch } from "./dead-end-watch.ts";

/** Puts a session's questions to the solver, and sees that no answer comes after it has become untrue. */
export class Consultations {
  /** Grows with all that can make a hint untrue while it is worked out. */
  private version = 0;
  private play: Play | null = null;
  private isLeft = false;
  private readonly deadEnds: DeadEndWatch;

  constructor(
    private readonly counsel: Counsel,
    warns: () => boolean,
    private readonly answered: () => void,
  ) {
    this.deadEnds = new DeadEndWatch(counsel, warns);
  }

  /** A game has begun, or has been carried over to an edited pack. */
  follow(play: Play): void {
    this.play = play;
    this.deadEnds.rest();
    this.noteChange();
  }

  noteTurn(play: Play): void {
    this.deadEnds.noteTurn(play);
  }

  noteChange(): void {
    this.version += 1;
  }

  leave(): void {
    this.isLeft = true;
    this.deadEnds.rest();
  }

  /** If play goes on meanwhile, the hint is for where it has got to. */
  async hint(play: Play): Promise<void> {
    const { version } = this;
    const tell = await this.consult(play, { type: "hint" });
    if (this.isLeft || play !== this.play) {
      return;
    }
    if (version === this.version) {
      tell();
    } else if (!play.game.isSettlement() && !play.game.hud().ending) {
      await this.hint(play);
    }
  }

  /** Gives the function that answers the request. */
  async consult(
    { pack, game }: Play,
    request: SolverRequest,
  ): Promise<() => void> {
    const past = game.past();
    this.deadEnds.rest();
    const finding = await this.counsel.consult(pack, request, past);
    return () => {
      answer(game, request, finding);
      if (finding.stepsToSafety) {
        this.deadEnds.noteTold(past, finding.stepsToSafety);
      }
      this.answered();
    };
  }
}

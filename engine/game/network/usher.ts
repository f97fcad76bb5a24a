import { refuse, type Refusal } from "../../rules/result.ts";
import type { Timer } from "../clock.ts";
import type { Broadcast } from "./broadcast.ts";
import type { Connection } from "./connection.ts";
import type { Crier } from "./crier.ts";
import { notLeader, type Lobby } from "./lobby.ts";
import type { Member } from "./member.ts";
import type { Hello, Request } from "./protocol.ts";

const full = refuse("full", "Every seat in this match is taken.");
const replaced = refuse(
  "replaced",
  "Your seat was taken up from another connection.",
);
const removed = refuse(
  "removed",
  "The leader has removed you from this match.",
);

export interface UsherOptions {
  readonly timer: Timer;
  readonly newToken: () => string;
  /** Undefined in the lobby. */
  readonly broadcast: () => Broadcast | undefined;
  readonly heard: (member: Member, request: Request) => void;
  /** Everyone has left an undecided match for good. */
  readonly deserted: () => void;
}

/** Gives seats to those who are let in, holds them after a drop, and frees them. */
export class Usher {
  private isClosed = false;

  constructor(
    private readonly lobby: Lobby,
    private readonly crier: Crier,
    private readonly options: UsherOptions,
  ) {}

  admit(connection: Connection, hello: Hello): Refusal | null {
    const { lobby, crier, options } = this;
    const broadcast = options.broadcast();
    const isBot = hello.edition === undefined;
    const known = lobby.holderOf(hello.token);
    if (known && known.isBot !== isBot) {
      return refuse(
        "token",
        "A seat is taken back as it was first taken: as a player, or as a bot.",
      );
    }
    const member =
      known ??
      lobby.enrol(
        hello.name,
        options.newToken(),
        isBot,
        (seat) => broadcast?.isPlayable(seat) ?? true,
      );
    if (!member) {
      return full;
    }
    const { connection: before, presence, token, received } = member;
    member.connection = connection;
    member.presence = "here";
    before?.end(replaced);
    connection.admit({
      heard: (request) => options.heard(member, request),
      ended: () => {
        if (member.connection === connection && !this.isClosed) {
          this.drop(member);
        }
      },
    });
    connection.send({ type: "welcome", token, received });
    // The room tells a peer its seat, so it must come before the state.
    crier.showRoom(member);
    broadcast?.welcome(member, presence === "away");
    crier.announce(`${member.name} ${known ? "is back" : "has joined"}.`);
    connection.checkOn(received);
    return null;
  }

  /** For good: the token is void, and the seat is free. */
  dismiss(member: Member, deed = "has left", refusal?: Refusal): void {
    const { lobby, crier, options } = this;
    const broadcast = options.broadcast();
    const { connection } = member;
    member.connection = null;
    connection?.end(refusal);
    lobby.dismiss(member);
    if (broadcast) {
      broadcast.standIn(member);
      broadcast.setClock();
    } else {
      lobby.askAgain();
    }
    crier.announce(`${member.name} ${deed}.`);
    crier.showRoom();
    if (lobby.members.length === 0 && broadcast?.contest.isOver() === false) {
      options.deserted();
    }
  }

  remove(asker: Member, seat: number): Refusal | null {
    const member = this.lobby.at(seat);
    if (asker !== this.lobby.leader()) {
      return notLeader;
    }
    if (member) {
      this.dismiss(member, "was removed", removed);
    }
    return null;
  }

  close(refusal: Refusal): void {
    this.isClosed = true;
    this.lobby.present().forEach(({ connection }) => connection?.end(refusal));
  }

  private drop(member: Member): void {
    const broadcast = this.options.broadcast();
    member.connection = null;
    if (broadcast && !broadcast.contest.isOver()) {
      member.presence = "held";
      member.droppedAt = this.options.timer.now();
      broadcast.setClock();
      this.crier.announce(
        `${member.name} has lost the connection. Their seat is held.`,
      );
      this.crier.showRoom();
    } else {
      this.dismiss(member);
    }
  }
}

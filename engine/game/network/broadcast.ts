import { refuse, type Refusal } from "../../rules/result.ts";
import { Clock, type Timer } from "../clock.ts";
import type { Contest } from "../contest/contest.ts";
import { Feeds } from "./feeds.ts";
import { notLeader, type Lobby } from "./lobby.ts";
import type { Member } from "./member.ts";
import type { Begin, Request } from "./protocol.ts";
import { Referee } from "./referee.ts";
import { networkLimits, type Speed } from "./terms.ts";

export interface BroadcastListener {
  announce(text: string): void;
  advanced(ticks: number): void;
  ended(): void;
}

/** The host's side of a match that has begun: its pace, its turns, and who comes and goes. */
export class Broadcast {
  speed: Speed = 0;
  readonly referee: Referee;
  private readonly feeds: Feeds;
  private readonly clock: Clock;
  /** What a pause goes back to. */
  private runningSpeed: Speed = 1;

  /** Without `beginning`, the contest comes from a save. */
  constructor(
    readonly contest: Contest,
    beginning: Begin | undefined,
    private readonly lobby: Lobby,
    private readonly timer: Timer,
    private readonly listener: BroadcastListener,
  ) {
    this.referee = new Referee(contest);
    this.feeds = new Feeds(contest, timer);
    this.clock = new Clock((ticks) => this.run(ticks), timer);
    for (const member of lobby.members) {
      if (beginning) {
        this.feeds.begin(member, beginning);
      } else {
        this.feeds.catchUp(member);
      }
      this.noteArrival(member);
    }
  }

  isPlayable(seat: number): boolean {
    return this.contest.contender(seat)?.isUndecided() ?? false;
  }

  /** Returns whether the match goes on. */
  run(ticks: number): boolean {
    const { contest, listener } = this;
    if (contest.isOver()) {
      return false;
    }
    const turn = this.referee.turn(ticks);
    if (turn.until > turn.tick || turn.deeds.length > 0) {
      this.feeds.publish(this.lobby.members, turn);
      listener.advanced(turn.until - turn.tick);
    }
    if (contest.isOver()) {
      listener.ended();
    }
    return !contest.isOver();
  }

  /** A member has a new connection. An AI has had the seat of one who `wasAway`. */
  welcome(member: Member, wasAway: boolean): void {
    this.feeds.catchUp(member);
    if (wasAway) {
      this.noteArrival(member);
    }
    this.setClock();
  }

  /** An AI takes the member's seat. */
  standIn(member: Member): void {
    member.presence = "away";
    this.referee.schedule({ seat: member.seat, move: { type: "depart" } });
  }

  resync(member: Member): void {
    this.feeds.catchUp(member);
  }

  /** The seat is the sender's own, whatever the move says. One that is sent again after a drop counts once. */
  take(
    member: Member,
    { move, id, tick }: Request & { type: "move" },
  ): Refusal | null {
    if (id !== undefined && id <= member.received) {
      return null;
    }
    member.received = id ?? member.received;
    if (this.contest.isOver()) {
      return refuse("over", "The match is over.");
    }
    const { seat, isBot } = member;
    const { wording } = this.contest.nearest(seat);
    this.referee.schedule(
      { seat, move },
      tick ?? this.contest.settlement.tick,
      (refusal) => {
        if (isBot) {
          const why = refusal && {
            code: refusal.code,
            reason: wording.of(refusal),
          };
          member.connection?.send({ type: "result", id, ok: !refusal, ...why });
        }
      },
    );
    if (this.speed === 0) {
      this.run(0);
    }
    return null;
  }

  /** Moves that have been taken are played, so that the last save has them. */
  stop(): void {
    this.setSpeed(0);
    this.run(0);
  }

  /** Anyone may pause and go on. Only the leader sets the speed. */
  pace(member: Member, wanted: Speed): Refusal | null {
    const isLeader = member === this.lobby.leader();
    if (this.contest.isOver()) {
      return null;
    }
    if (!isLeader && !this.isPlayable(member.seat)) {
      return refuse("seatIsOut", "You are out of this match.");
    }
    if (
      !isLeader &&
      wanted !== 0 &&
      this.speed !== 0 &&
      wanted !== this.speed
    ) {
      return notLeader;
    }
    const speed = isLeader || wanted === 0 ? wanted : this.runningSpeed;
    if (speed !== this.speed) {
      const deed =
        speed === 0
          ? "paused the match"
          : this.speed === 0
            ? "resumed the match"
            : `set the speed to ${speed}×`;
      this.listener.announce(`${member.name} ${deed}.`);
    }
    this.setSpeed(speed);
    this.run(0);
    return null;
  }

  /** Call about once a second. */
  checkOn(): void {
    const { lobby } = this;
    const present = lobby.present();
    const roundTrips = present.map(
      ({ connection }) => connection?.roundTrip ?? 0,
    );
    this.referee.allowFor(Math.max(0, ...roundTrips), this.speed);
    for (const member of lobby.members) {
      this.feeds.serve(member);
      const isOverdue =
        this.timer.now() - member.droppedAt >= networkLimits.holdTime;
      if (member.presence === "held" && isOverdue && present.length > 0) {
        this.standIn(member);
        this.listener.announce(
          `An AI plays for ${member.name} until they are back.`,
        );
      }
    }
  }

  /** It stands still while nobody is connected. */
  setClock(): void {
    this.clock.setSpeed(this.lobby.present().length > 0 ? this.speed : 0);
  }

  setSpeed(speed: Speed): void {
    this.speed = speed;
    this.runningSpeed = speed || this.runningSpeed;
    this.setClock();
  }

  private noteArrival({ seat, name }: Member): void {
    this.referee.schedule({ seat, move: { type: "arrive", name } });
  }
}

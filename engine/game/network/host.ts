import type { Pack } from "../../pack/schema.ts";
import { refuse, type Refusal } from "../../rules/result.ts";
import type { Timer } from "../clock.ts";
import { foundContest, restoreContest } from "../contest/assembly.ts";
import type { Contest } from "../contest/contest.ts";
import { survey } from "../skirmish/survey.ts";
import { Broadcast } from "./broadcast.ts";
import { Crier } from "./crier.ts";
import { editionOf } from "./edition.ts";
import type { Fixture } from "./fixtures.ts";
import type { Link } from "./link.ts";
import { Lobby } from "./lobby.ts";
import { tidyText, type Member } from "./member.ts";
import type { ChatLine, Request, Room } from "./protocol.ts";
import { Reception } from "./reception.ts";
import { rosterOf } from "./roster.ts";
import type { Speed } from "./terms.ts";
import { Usher } from "./usher.ts";

export interface HostListener {
  said(line: ChatLine): void;
  begun(contest: Contest): void;
  advanced(ticks: number): void;
  /** The match is decided, or everyone has left it for good. */
  ended(): void;
}

export interface HostOptions {
  readonly pack: Pack;
  /** A saved one must have been tried on the pack. */
  readonly fixture: Fixture;
  readonly code: string;
  /** How many must be present before it begins. */
  readonly quorum: number;
  /** To begin with; 1 if left out. */
  readonly speed?: Speed;
  readonly timer: Timer;
  /** Not to be guessed. */
  readonly newToken: () => string;
  readonly listener?: HostListener;
}

/** Runs one match for whoever connects, from its lobby to its end. It trusts none of them. */
export class Host {
  /** Undefined in the lobby. */
  broadcast: Broadcast | undefined;
  private readonly lobby: Lobby;
  private readonly crier: Crier;
  private readonly usher: Usher;
  private readonly reception: Reception;
  private stopChecking: () => void = () => undefined;

  constructor(private readonly options: HostOptions) {
    const { pack, fixture, code, timer, newToken, listener } = options;
    this.lobby = new Lobby(pack, fixture);
    this.crier = new Crier(
      this.lobby,
      () => this.room(),
      (line) => listener?.said(line),
    );
    this.usher = new Usher(this.lobby, this.crier, {
      timer,
      newToken,
      broadcast: () => this.broadcast,
      heard: (member, request) => this.hear(member, request),
      deserted: () => listener?.ended(),
    });
    this.reception = new Reception({
      code,
      timer,
      edition: editionOf(pack),
      knows: (token) => this.lobby.holderOf(token) !== undefined,
      admit: (connection, hello) => this.usher.admit(connection, hello),
    });
    this.checkOnAll();
  }

  accept(link: Link): void {
    this.reception.accept(link);
  }

  room(): Room {
    const { fixture, quorum } = this.options;
    return rosterOf(
      this.lobby,
      this.broadcast,
      fixture.saved !== undefined,
      quorum,
    );
  }

  close(): void {
    const refusal = refuse("closed", "The host has closed the match.");
    this.stopChecking();
    this.broadcast?.stop();
    this.reception.close(refusal);
    this.usher.close(refusal);
  }

  private hear(member: Member, request: Request): void {
    const refusal = this.carryOut(member, request);
    if (refusal) {
      const { code, reason } = refusal;
      member.connection?.send({ type: "refused", code, reason });
    }
    if (request.type !== "move") {
      this.crier.showRoom();
      this.beginIfReady();
    }
  }

  private carryOut(member: Member, request: Request): Refusal | null {
    const { lobby, broadcast } = this;
    const notBegun = refuse("notBegun", "The match has not begun.");
    switch (request.type) {
      case "ready":
      case "sit":
      case "team":
      case "arrange":
        return broadcast
          ? refuse("begun", "The match has begun.")
          : lobby.change(member, request);
      case "move":
        return broadcast ? broadcast.take(member, request) : notBegun;
      case "pace":
        return broadcast ? broadcast.pace(member, request.speed) : notBegun;
      case "resync":
        broadcast?.resync(member);
        return null;
      case "chat":
        this.crier.say({
          from: { seat: member.seat, name: member.name },
          text: tidyText(request.text),
        });
        return null;
      case "remove":
        return this.usher.remove(member, request.seat);
      case "leave":
        this.usher.dismiss(member);
        return null;
      case "hello":
      case "pong":
        return null;
    }
  }

  private beginIfReady(): void {
    const { lobby } = this;
    const { pack, fixture, quorum, timer, listener } = this.options;
    const { members } = lobby;
    if (
      this.broadcast ||
      members.length < quorum ||
      !members.every(({ isReady }) => isReady)
    ) {
      return;
    }
    const { saved } = fixture;
    const beginning = lobby.beginning();
    const { seed, skirmish, people } = beginning;
    const verdict = saved ? undefined : survey(pack, skirmish, seed);
    if (verdict?.ok === false) {
      lobby.askAgain();
      this.crier.announce(verdict.reason);
    } else {
      const contest = saved
        ? restoreContest(pack, saved)
        : foundContest(pack, seed, skirmish, people);
      this.crier.announce("The match has begun.");
      listener?.begun(contest);
      this.broadcast = new Broadcast(
        contest,
        saved ? undefined : beginning,
        lobby,
        timer,
        {
          announce: (text) => this.crier.announce(text),
          advanced: (ticks) => listener?.advanced(ticks),
          ended: () => this.finish(contest),
        },
      );
      this.broadcast.setSpeed(this.options.speed ?? 1);
    }
    this.crier.showRoom();
  }

  private finish(contest: Contest): void {
    const winners = contest.winners().map((seat) => contest.names[seat]);
    this.crier.announce(
      winners.length > 0
        ? `The match is won by ${winners.join(", ")}.`
        : "The match is over.",
    );
    this.crier.showRoom();
    this.options.listener?.ended();
  }

  private checkOnAll(): void {
    this.stopChecking = this.options.timer.after(1000, () => this.checkOnAll());
    this.reception.checkOn();
    for (const { connection, received } of this.lobby.present()) {
      connection?.checkOn(received);
    }
    this.broadcast?.checkOn();
    this.crier.showRoom();
  }
}

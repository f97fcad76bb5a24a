import type { Pack } from "../../pack/schema.ts";
import { refuse, type Refusal } from "../../rules/result.ts";
import type { Timer } from "../clock.ts";
import { foundContest, restoreContest } from "../contest/assembly.ts";
import type { Contest } from "../contest/contest.ts";
import { survey } from "../skirmish/survey.ts";
import { Broadcast } from "./broadcast.ts";
import type { Connection } from "./connection.ts";
import { editionOf } from "./edition.ts";
import type { Fixture } from "./fixtures.ts";
import type { Link } from "./link.ts";
import { Lobby, notLeader } from "./lobby.ts";
import { tidyText, type Member } from "./member.ts";
import type { ChatLine, Hello, Request, Room } from "./protocol.ts";
import { Reception } from "./reception.ts";
import { rosterOf } from "./roster.ts";
import type { Speed } from "./terms.ts";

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

const full = refuse("full", "Every seat in this match is taken.");
const replaced = refuse(
  "replaced",
  "Your seat was taken up from another connection.",
);
const removed = refuse(
  "removed",
  "The leader has removed you from this match.",
);

/** Runs one match for whoever connects, from its lobby to its end. It trusts none of them. */
export class Host {
  /** Undefined in the lobby. */
  broadcast: Broadcast | undefined;
  private readonly lobby: Lobby;
  private readonly reception: Reception;
  private stopChecking: () => void = () => undefined;
  private sentRoom = "";
  private isClosed = false;

  constructor(private readonly options: HostOptions) {
    const { pack, fixture, code, timer } = options;
    this.lobby = new Lobby(pack, fixture);
    this.reception = new Reception({
      code,
      timer,
      edition: editionOf(pack),
      knows: (token) => this.holderOf(token) !== undefined,
      admit: (connection, hello) => this.admit(connection, hello),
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
    this.isClosed = true;
    this.stopChecking();
    this.broadcast?.setSpeed(0);
    this.reception.close(refusal);
    this.lobby.present().forEach(({ connection }) => connection?.end(refusal));
  }

  private holderOf(token: string | undefined): Member | undefined {
    return this.lobby.members.find((member) => member.token === token);
  }

  private admit(connection: Connection, hello: Hello): Refusal | null {
    const { lobby, broadcast } = this;
    const isBot = hello.edition === undefined;
    const known = this.holderOf(hello.token);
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
        this.options.newToken(),
        isBot,
        (seat) => broadcast?.isPlayable(seat) ?? true,
      );
    if (!member) {
      return full;
    }
    const before = member.connection;
    member.connection = connection;
    before?.end(replaced);
    connection.admit({
      heard: (request) => this.hear(member, request),
      ended: () => {
        if (member.connection === connection && !this.isClosed) {
          this.drop(member);
        }
      },
    });
    const { token, received } = member;
    connection.send({ type: "welcome", token, received });
    // The room tells a peer its seat, so it must come before the state.
    connection.send({ type: "room", you: member.seat, room: this.room() });
    broadcast?.welcome(member);
    member.presence = "here";
    this.announce(`${member.name} ${known ? "is back" : "has joined"}.`);
    this.showRoom();
    connection.checkOn(received);
    return null;
  }

  private drop(member: Member): void {
    member.connection = null;
    if (this.broadcast && !this.broadcast.contest.isOver()) {
      member.presence = "held";
      member.droppedAt = this.options.timer.now();
      this.broadcast.setClock();
      this.announce(
        `${member.name} has lost the connection. Their seat is held.`,
      );
      this.showRoom();
    } else {
      this.dismiss(member, "has left");
    }
  }

  /** For good: the token is void, and the seat is free. */
  private dismiss(member: Member, deed: string, refusal?: Refusal): void {
    const { lobby, broadcast } = this;
    const { connection } = member;
    member.connection = null;
    connection?.end(refusal);
    lobby.dismiss(member);
    broadcast?.standIn(member);
    broadcast?.setClock();
    if (!broadcast) {
      lobby.askAgain();
    }
    this.announce(`${member.name} ${deed}.`);
    this.showRoom();
    if (lobby.members.length === 0 && broadcast?.contest.isOver() === false) {
      this.options.listener?.ended();
    }
  }

  private hear(member: Member, request: Request): void {
    const refusal = this.carryOut(member, request);
    if (refusal) {
      const { code, reason } = refusal;
      member.connection?.send({ type: "refused", code, reason });
    }
    if (request.type !== "move") {
      this.showRoom();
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
        broadcast?.take(member, request);
        return broadcast ? null : notBegun;
      case "pace":
        return broadcast ? broadcast.pace(member, request.speed) : notBegun;
      case "resync":
        broadcast?.resync(member);
        return null;
      case "chat":
        this.say({
          from: { seat: member.seat, name: member.name },
          text: tidyText(request.text),
        });
        return null;
      case "remove":
        return this.remove(member, request.seat);
      case "leave":
        this.dismiss(member, "has left");
        return null;
      case "hello":
      case "pong":
        return null;
    }
  }

  private remove(asker: Member, seat: number): Refusal | null {
    const member = this.lobby.at(seat);
    if (asker !== this.lobby.leader()) {
      return notLeader;
    }
    if (member) {
      this.dismiss(member, "was removed", removed);
    }
    return null;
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
      this.announce(verdict.reason);
    } else {
      const contest = saved
        ? restoreContest(pack, saved)
        : foundContest(pack, seed, skirmish, people);
      this.announce("The match has begun.");
      listener?.begun(contest);
      this.broadcast = new Broadcast(
        contest,
        saved ? undefined : beginning,
        lobby,
        timer,
        {
          announce: (text) => this.announce(text),
          advanced: (ticks) => listener?.advanced(ticks),
          ended: () => this.finish(contest),
        },
      );
      this.broadcast.setSpeed(this.options.speed ?? 1);
    }
    this.showRoom();
  }

  private finish(contest: Contest): void {
    const winners = contest.winners().map((seat) => contest.names[seat]);
    this.announce(
      winners.length > 0
        ? `The match is won by ${winners.join(", ")}.`
        : "The match is over.",
    );
    this.showRoom();
    this.options.listener?.ended();
  }

  private checkOnAll(): void {
    this.stopChecking = this.options.timer.after(1000, () => this.checkOnAll());
    this.reception.checkOn();
    for (const { connection, received } of this.lobby.present()) {
      connection?.checkOn(received);
    }
    this.broadcast?.checkOn();
    this.showRoom();
  }

  private announce(text: string): void {
    this.say({ from: null, text });
  }

  private say(line: ChatLine): void {
    if (line.text !== "") {
      this.options.listener?.said(line);
      for (const { connection } of this.lobby.members) {
        connection?.send({ type: "chat", ...line });
      }
    }
  }

  /** Unless nothing has changed. */
  private showRoom(): void {
    const room = this.room();
    const text = JSON.stringify(room);
    if (text !== this.sentRoom) {
      this.sentRoom = text;
      for (const { connection, seat } of this.lobby.members) {
        connection?.send({ type: "room", you: seat, room });
      }
    }
  }
}

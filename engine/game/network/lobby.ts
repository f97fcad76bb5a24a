import type { Pack } from "../../pack/schema.ts";
import { refuse, type Refusal } from "../../rules/result.ts";
import type { Skirmish } from "../skirmish/skirmish.ts";
import { judgeSkirmish } from "../skirmish/survey.ts";
import type { Fixture } from "./fixtures.ts";
import { tidyText, type Member } from "./member.ts";
import type { Begin, Request } from "./protocol.ts";

export type LobbyRequest = Extract<
  Request,
  { type: "ready" | "sit" | "team" | "arrange" }
>;

export const notLeader = refuse("notLeader", "Only the leader can do that.");

/** Who sits where, and what they have agreed to play. */
export class Lobby {
  /** In the order in which they came. */
  readonly members: Member[] = [];
  skirmish: Skirmish;
  /** The seats that are kept for AIs. */
  closed: number[];

  constructor(
    private readonly pack: Pack,
    private readonly fixture: Fixture,
  ) {
    this.skirmish = this.seeded(fixture.skirmish);
    this.closed = [...(fixture.closed ?? [])];
  }

  present(): Member[] {
    return this.members.filter(({ connection }) => connection);
  }

  /** Whoever has been here longest. */
  leader(): Member | undefined {
    return this.members.find(({ presence }) => presence !== "away");
  }

  holderOf(token: string | undefined): Member | undefined {
    return this.members.find((member) => member.token === token);
  }

  at(seat: number): Member | undefined {
    return this.members.find((member) => member.seat === seat);
  }

  /** Seats a newcomer, in a saved match where they sat before. Undefined if no seat is free. */
  enrol(
    typed: string,
    token: string,
    isBot: boolean,
    isPlayable: (seat: number) => boolean,
  ): Member | undefined {
    const name = this.freeName(tidyText(typed) || "Player");
    const free = this.openSeats().filter(
      (seat) => !this.at(seat) && isPlayable(seat),
    );
    const former = this.fixture.saved?.entrants.find(
      ({ seat, playerName }) => playerName === name && free.includes(seat),
    );
    const seat = former?.seat ?? free[0];
    if (seat === undefined) {
      return undefined;
    }
    const member: Member = {
      token,
      name,
      isBot,
      seat,
      isReady: false,
      presence: "away",
      connection: null,
      droppedAt: 0,
      received: 0,
    };
    this.members.push(member);
    return member;
  }

  dismiss(member: Member): void {
    this.members.splice(this.members.indexOf(member), 1);
  }

  change(member: Member, request: LobbyRequest): Refusal | null {
    const { skirmish, closed } = this;
    switch (request.type) {
      case "ready":
        member.isReady = request.ready;
        return null;
      case "sit":
        if (this.at(request.seat) || !this.openSeats().includes(request.seat)) {
          return refuse("seatTaken", "That seat is not free.");
        }
        member.seat = request.seat;
        this.askAgain();
        return null;
      case "team": {
        const seats = skirmish.seats.map((seat, index) =>
          index === member.seat ? { ...seat, team: request.team } : seat,
        );
        return this.arrange({ ...skirmish, seats }, closed);
      }
      case "arrange":
        return member === this.leader()
          ? this.arrange(request.skirmish, request.closed)
          : notLeader;
    }
  }

  /** Nobody is taken to have agreed to a match that has changed. */
  askAgain(): void {
    for (const member of this.members) {
      member.isReady = false;
    }
  }

  /** All that a peer needs to lay out a new match. */
  beginning(): Begin {
    const people = this.openSeats().map((seat) => ({
      seat,
      playerName: this.at(seat)?.name ?? `Player ${seat + 1}`,
    }));
    const { seed } = this.fixture;
    return { type: "begin", seed, skirmish: this.skirmish, people };
  }

  private arrange(
    skirmish: Skirmish,
    closed: readonly number[],
  ): Refusal | null {
    if (this.fixture.saved) {
      return refuse("resumed", "A saved match keeps its map, seats and teams.");
    }
    const ousted = this.members.find(
      ({ seat }) => seat >= skirmish.seats.length || closed.includes(seat),
    );
    const verdict = ousted
      ? refuse("seatTaken", `${ousted.name} has seat ${ousted.seat + 1}.`)
      : judgeSkirmish(this.pack, skirmish);
    // The other faults may be mended by the next change, and are told when all are ready.
    if (
      !verdict.ok &&
      verdict.code !== "noRoom" &&
      verdict.code !== "noRival"
    ) {
      return verdict;
    }
    this.skirmish = this.seeded(skirmish);
    this.closed = [...skirmish.seats.keys()].filter((seat) =>
      closed.includes(seat),
    );
    this.askAgain();
    return null;
  }

  /** With its seed spelt out, so that everyone can see the map. */
  private seeded(skirmish: Skirmish): Skirmish {
    if (this.fixture.saved) {
      return skirmish;
    }
    const written = this.pack.scenarios.find(
      ({ id }) => id === skirmish.scenario,
    );
    const seed = skirmish.seed ?? written?.seed ?? this.fixture.seed;
    return { ...skirmish, seed };
  }

  private openSeats(): number[] {
    return [...this.skirmish.seats.keys()].filter(
      (seat) => !this.closed.includes(seat),
    );
  }

  private freeName(wanted: string): string {
    let name = wanted;
    for (
      let number = 2;
      this.members.some((one) => one.name === name);
      number++
    ) {
      name = `${wanted} ${number}`;
    }
    return name;
  }
}

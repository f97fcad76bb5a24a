import type { Pack } from "../../pack/schema.ts";
import { refuse, type Refusal } from "../../rules/result.ts";
import { ticksPerSecond } from "../../settlement/records.ts";
import type { Timer } from "../clock.ts";
import { foundContest, restoreContest } from "../contest/assembly.ts";
import type { Contest } from "../contest/contest.ts";
import type { Move } from "../contest/deed.ts";
import { survey } from "../skirmish/survey.ts";
import { editionOf } from "./edition.ts";
import type { Link } from "./link.ts";
import type { Begin, ChatLine, Notice, Plea, Room, Turn } from "./protocol.ts";
import { protocolVersion } from "./terms.ts";
import { Uplink } from "./uplink.ts";

const linesKept = 200;
/** No host runs so many ticks in one turn, and a peer that tried would hang. */
const longestTurn = 60 * ticksPerSecond;

/** A player's place in a shared match. */
export interface PeerView {
  readonly status: "connecting" | "connected" | "reconnecting" | "ended";
  /** Why it has ended. */
  readonly farewell: Refusal | null;
  readonly seat: number;
  readonly room: Room | null;
  /** The last lines, numbered from the first that this peer heard. */
  readonly chat: readonly (ChatLine & { readonly number: number })[];
}

export interface PeerListener {
  changed(view: PeerView): void;
  /** The match has begun, or has been replaced by the host's own state. */
  seated(contest: Contest, seat: number): void;
  advanced(ticks: number): void;
}

export interface PeerOptions {
  readonly pack: Pack;
  readonly name: string;
  readonly code: string;
  /** From an earlier connection to the same match. */
  readonly token?: string;
  readonly dial: () => Link;
  readonly timer: Timer;
  readonly listener: PeerListener;
}

/** A player's copy of a match, kept in step with the host's turns. */
export class Peer {
  view: PeerView = {
    status: "connecting",
    farewell: null,
    seat: 0,
    room: null,
    chat: [],
  };
  contest: Contest | undefined;
  /** How often its state has differed from the host's. */
  desyncs = 0;
  private readonly uplink: Uplink;
  /** False while it waits for the host's state. */
  private isInStep = false;
  /** The ticks that the listener has not heard of, or null if there was no turn. */
  private unreported: number | null = null;

  constructor(private readonly options: PeerOptions) {
    const { pack, name, code, token, dial, timer } = options;
    const edition = editionOf(pack);
    const hello = {
      type: "hello",
      protocol: protocolVersion,
      name,
      code,
      token,
      edition,
    } as const;
    this.uplink = new Uplink(
      { hello, dial, timer },
      {
        heard: (notice) => this.hear(notice),
        settled: () => this.report(),
        interrupted: () => this.show({ status: "reconnecting" }),
        ended: (farewell) => this.end(farewell),
      },
    );
  }

  /** It gets this seat back, also after a restart. */
  get token(): string | undefined {
    return this.uplink.token;
  }

  give(move: Move): void {
    if (this.view.status !== "ended") {
      this.note(
        this.uplink.give(move, this.contest?.settlement.tick ?? 0)?.reason,
      );
    }
  }

  ask(plea: Plea): void {
    this.note(this.uplink.send(plea)?.reason);
  }

  /** Gives up the seat. */
  leave(): void {
    this.uplink.send({ type: "leave" });
    this.disconnect();
  }

  /** The host holds the seat. */
  disconnect(): void {
    if (this.view.status !== "ended") {
      this.end(refuse("left", "You have left the match."));
    }
  }

  private hear(notice: Notice): void {
    const { pack } = this.options;
    if (notice.type === "welcome") {
      this.isInStep = false;
      this.show({ status: "connected" });
    } else if (notice.type === "room") {
      this.show({ room: notice.room, seat: notice.you });
    } else if (notice.type === "chat") {
      this.addLine({ from: notice.from, text: notice.text });
    } else if (notice.type === "refused") {
      this.note(notice.reason);
    } else if (notice.type === "begin") {
      this.take(() => this.layOut(notice));
    } else if (notice.type === "snapshot") {
      this.take(() => restoreContest(pack, notice.snapshot));
    } else if (
      notice.type === "turn" &&
      this.isInStep &&
      !this.follow(notice)
    ) {
      this.isInStep = false;
      this.desyncs++;
      this.uplink.send({ type: "resync" });
      this.note(
        "Your game differed from the host's, and takes over the host's state.",
      );
    }
  }

  private layOut({ seed, skirmish, people }: Begin): Contest | undefined {
    const { pack } = this.options;
    return survey(pack, skirmish, seed).ok
      ? foundContest(pack, seed, skirmish, people)
      : undefined;
  }

  private take(assemble: () => Contest | undefined): void {
    const { seat } = this.view;
    let contest: Contest | undefined;
    try {
      contest = assemble();
    } catch {
      // Whatever a host's data breaks, it must end only the match.
    }
    if (!contest?.contender(seat)) {
      this.end(
        refuse("malformed", "The host sent a match that cannot be played."),
      );
      return;
    }
    this.contest = contest;
    this.isInStep = true;
    this.unreported = null;
    this.options.listener.seated(contest, seat);
  }

  /** Returns whether it still agrees with the host. */
  private follow({ tick, deeds, until, hash }: Turn): boolean {
    const { contest } = this;
    if (contest?.settlement.tick !== tick || until - tick > longestTurn) {
      return false;
    }
    try {
      deeds.forEach((deed) => contest.play(deed));
      contest.run(until - tick);
    } catch {
      // A state that is corrupt enough breaks the rules before it fails a hash.
      return false;
    }
    this.unreported = (this.unreported ?? 0) + until - tick;
    return (
      contest.settlement.tick === until &&
      (hash === undefined || hash === contest.hash())
    );
  }

  /** Turns that came together are shown once. */
  private report(): void {
    const ticks = this.unreported;
    this.unreported = null;
    if (ticks !== null && this.isInStep) {
      this.options.listener.advanced(ticks);
    }
  }

  private end(farewell: Refusal): void {
    this.uplink.close();
    this.report();
    this.show({ status: "ended", farewell });
  }

  private note(text: string | undefined): void {
    if (text !== undefined) {
      this.addLine({ from: null, text });
    }
  }

  private addLine(line: ChatLine): void {
    const { chat } = this.view;
    const number = (chat.at(-1)?.number ?? 0) + 1;
    this.show({ chat: [...chat.slice(1 - linesKept), { ...line, number }] });
  }

  private show(change: Partial<PeerView>): void {
    this.view = { ...this.view, ...change };
    this.options.listener.changed(this.view);
  }
}

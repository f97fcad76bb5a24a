import { ticksPerSecond } from "../../settlement/records.ts";
import type { Timer } from "../clock.ts";
import type { Contest } from "../contest/contest.ts";
import { lineOf } from "../json-lines.ts";
import { BotViewer } from "./bot-view.ts";
import type { Member } from "./member.ts";
import type { Begin, Turn } from "./protocol.ts";
import { networkLimits } from "./terms.ts";

const ticksBetweenViews = ticksPerSecond / 2;

interface Feed {
  /** It waits for the state, and is sent nothing of the match meanwhile. */
  isBehind: boolean;
  viewer?: BotViewer;
}

/** Tells each member of the match: a player every turn, and a bot its view. */
export class Feeds {
  private readonly feeds = new WeakMap<Member, Feed>();
  /** By seat, so that leaving and joining again gains nothing. */
  private readonly caughtUpAt = new Map<number, number>();

  constructor(
    private readonly contest: Contest,
    private readonly timer: Timer,
  ) {}

  /** For a match that has not had a turn yet. Players lay it out themselves. */
  begin(member: Member, beginning: Begin): void {
    if (member.isBot) {
      this.catchUp(member);
    } else {
      member.connection?.send(beginning);
      this.feeds.set(member, { isBehind: false });
    }
  }

  /** Sends the whole state. That costs the host, so one who has just had it waits. */
  catchUp(member: Member): void {
    this.feeds.set(member, { isBehind: true });
    this.serve(member);
  }

  /** Sends the state if the member has waited long enough for it. */
  serve(member: Member): void {
    const { connection, isBot, seat } = member;
    const feed = this.feeds.get(member);
    const now = this.timer.now();
    if (
      !connection ||
      !feed?.isBehind ||
      now - (this.caughtUpAt.get(seat) ?? -Infinity) <
        networkLimits.snapshotTime
    ) {
      return;
    }
    const viewer = isBot ? new BotViewer(this.contest, seat) : undefined;
    this.feeds.set(member, { isBehind: false, viewer });
    this.caughtUpAt.set(seat, now);
    if (viewer) {
      connection.send(viewer.start());
      connection.send(viewer.view());
    } else {
      connection.send({ type: "snapshot", snapshot: this.contest.snapshot() });
    }
  }

  publish(members: readonly Member[], turn: Turn): void {
    const line = lineOf(turn);
    const periodOf = (tick: number): number =>
      Math.floor(tick / ticksBetweenViews);
    const isViewDue =
      periodOf(turn.until) > periodOf(turn.tick) || turn.hash !== undefined;
    for (const member of members) {
      const feed = this.feeds.get(member);
      if (!feed || feed.isBehind) {
        continue;
      }
      if (!feed.viewer) {
        member.connection?.sendLine(line);
      } else if (isViewDue) {
        member.connection?.send(feed.viewer.view());
      }
    }
  }
}

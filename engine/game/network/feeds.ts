import { ticksPerSecond } from "../../settlement/records.ts";
import type { Timer } from "../clock.ts";
import type { Contest } from "../contest/contest.ts";
import { BotViewer } from "./bot-view.ts";
import { lineOf } from "../saves/json-lines.ts";
import type { Member } from "./member.ts";
import type { Begin, Turn } from "./protocol.ts";
import { networkLimits } from "./terms.ts";

const ticksBetweenViews = ticksPerSecond / 2;

interface Feed {
  /** It waits for the state, and is sent nothing of the match meanwhile. */
  isBehind: boolean;
  /** By the timer. */
  caughtUpAt: number;
  viewer?: BotViewer;
}

/** Tells each member of the match: a player every turn, and a bot its view. */
export class Feeds {
  private readonly feeds = new WeakMap<Member, Feed>();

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
      this.feeds.set(member, { isBehind: false, caughtUpAt: -Infinity });
    }
  }

  /** Sends the whole state. That costs the host, so one who has just had it waits. */
  catchUp(member: Member): void {
    const { caughtUpAt = -Infinity } = this.feeds.get(member) ?? {};
    this.feeds.set(member, { isBehind: true, caughtUpAt });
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
      now - feed.caughtUpAt < networkLimits.snapshotTime
    ) {
      return;
    }
    const viewer = isBot ? new BotViewer(this.contest, seat) : undefined;
    this.feeds.set(member, { isBehind: false, caughtUpAt: now, viewer });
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

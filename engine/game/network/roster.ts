import type { Broadcast } from "./broadcast.ts";
import type { Lobby } from "./lobby.ts";
import type { Member } from "./member.ts";
import type { Occupant, Room } from "./protocol.ts";

/** In milliseconds. Finer, and the room would be sent again every second. */
const roundTripStep = 10;

function occupantOf({
  name,
  isBot,
  isReady,
  presence,
  connection,
}: Member): Occupant {
  const steps = Math.round((connection?.roundTrip ?? 0) / roundTripStep);
  return { name, isBot, isReady, presence, roundTrip: steps * roundTripStep };
}

export function rosterOf(
  lobby: Lobby,
  broadcast: Broadcast | undefined,
  isResumed: boolean,
  quorum: number,
): Room {
  const { skirmish, closed } = lobby;
  const isOver = broadcast?.contest.isOver();
  return {
    phase: broadcast ? (isOver ? "over" : "playing") : "lobby",
    skirmish,
    isResumed,
    closed,
    occupants: skirmish.seats.map((_, seat) => {
      const member = lobby.at(seat);
      return member ? occupantOf(member) : null;
    }),
    leader: lobby.leader()?.seat ?? null,
    quorum,
    speed: broadcast?.speed ?? 0,
    delay: broadcast?.referee.delay ?? 0,
    winners: (isOver && broadcast?.contest.winners()) || [],
  };
}

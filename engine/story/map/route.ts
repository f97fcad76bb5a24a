import type { Story } from "../story.ts";
import { doorOf, type Way } from "../world/exits.ts";

export interface Leg {
  readonly direction: string;
  readonly to: string;
}

function isOpen({ world }: Story, way: Way): boolean {
  const door = doorOf(world, way);
  return (
    way.passable &&
    !(door && world.is(door, "locked") && !world.carriedKey(door))
  );
}

function search(
  story: Story,
  goal: string,
  usable: (way: Way) => boolean,
): Leg[] | null {
  const { world, exits } = story;
  const arrivals = new Map<string, { from: string; direction: string } | null>([
    [world.room().id, null],
  ]);
  // A Map's iterator also visits what is added on the way, which makes it the queue.
  for (const from of arrivals.keys()) {
    for (const way of exits.all(world.room(from))) {
      if (way.to !== undefined && !arrivals.has(way.to) && usable(way)) {
        arrivals.set(way.to, { from, direction: way.direction });
      }
    }
    if (arrivals.has(goal)) {
      const legs: Leg[] = [];
      let to = goal;
      for (
        let arrival = arrivals.get(to);
        arrival;
        arrival = arrivals.get(to)
      ) {
        legs.push({ direction: arrival.direction, to });
        to = arrival.from;
      }
      return legs.reverse();
    }
  }
  return null;
}

/**
 * The shortest way through visited rooms. If every way is blocked it is the
 * shortest of those, so that the player walks up to the obstacle and learns of it.
 */
export function findRoute(story: Story, goal: string): Leg[] | null {
  const isKnown = ({ to = "" }: Way): boolean => story.world.visited.get(to);
  return (
    search(story, goal, (way) => isKnown(way) && isOpen(story, way)) ??
    search(story, goal, isKnown)
  );
}

/** Where the shortest open way to a room leaves the visited ones. */
export function findWayOnward(
  story: Story,
  goal: string,
): { from: string; direction: string } | undefined {
  const { world } = story;
  const legs = search(story, goal, (way) => isOpen(story, way)) ?? [];
  const index = legs.findIndex(({ to }) => !world.visited.get(to));
  const leg = legs[index];
  const from = legs[index - 1]?.to ?? world.room().id;
  return leg && { from, direction: leg.direction };
}

import { player, type Item, type Person, type Room } from "../schema.ts";

/** An item, a person or the player. */
export interface Thing
  extends Omit<Item, "location">, Omit<Person, "location"> {
  readonly kind: "item" | "person" | "player";
  /** Its position in the pack. Lists are in this order, so they read the same after undo and load. */
  readonly order: number;
  /** Where it starts: nowhere, one place, or several rooms. */
  readonly homes: readonly string[];
}

export interface Cast {
  readonly start: string;
  readonly rooms: readonly Room[];
  readonly items: readonly Item[];
  readonly npcs: readonly Person[];
}

/** A door stands in the rooms on both sides of each exit that names it. */
function roomsByDoor(rooms: readonly Room[]): Map<string, string[]> {
  const sides = new Map<string, string[]>();
  for (const { id, exits = {} } of rooms) {
    for (const { door, to = id } of Object.values(exits).flat()) {
      if (door !== undefined) {
        sides.set(door, [...(sides.get(door) ?? []), id, to]);
      }
    }
  }
  return sides;
}

export function gatherThings(
  { start, rooms, items, npcs }: Cast,
  self: string,
): Map<string, Thing> {
  const doors = roomsByDoor(rooms);
  const things = new Map<string, Thing>();
  things.set(player, {
    id: player,
    name: self,
    kind: "player",
    order: 0,
    homes: [start],
  });
  for (const item of items) {
    const sides = doors.get(item.id);
    const homes = sides
      ? [...new Set([...(item.location ?? []), ...sides])]
      : (item.location ?? []);
    things.set(item.id, {
      // These come first, since adding keys to a bare copy is twenty times slower.
      kind: "item",
      order: things.size,
      ...item,
      homes: item.worn && homes.length === 0 ? [player] : homes,
      fixed:
        item.fixed === true ||
        item.scenery === true ||
        sides !== undefined ||
        homes.length > 1,
      openable: item.openable ?? (sides !== undefined || item.locked === true),
      wearable: item.wearable ?? item.worn,
      worn:
        item.worn === true &&
        homes.every(
          (home) => home === player || npcs.some(({ id }) => id === home),
        ),
      enterable: item.enterable ?? item.vehicle,
    });
  }
  for (const person of npcs) {
    const home = person.location ?? person.route?.[0];
    const homes = home === undefined ? [] : [home];
    things.set(person.id, {
      kind: "person",
      order: things.size,
      ...person,
      homes,
    });
  }
  return things;
}

export function isPortable(thing: Thing): boolean {
  return thing.kind === "item" && !thing.fixed;
}

export function isHolder(thing: Thing): boolean {
  return (
    thing.container === true ||
    thing.supporter === true ||
    thing.vehicle === true
  );
}

/** Whether an id or tag from a rule means this thing. */
export function answersTo(thing: Thing, name: string): boolean {
  return thing.id === name || (thing.tags?.includes(name) ?? false);
}

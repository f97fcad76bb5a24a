import type {
  MapPosition,
  MapRoom,
  RoomMapView,
} from "../../engine/game/views.ts";
import { isJoinedByLine } from "./course.ts";
import { boxAround, overlap, type Box } from "./sheet.ts";

interface Entry {
  readonly room: MapRoom;
  /** The cells that the room and its lines span. */
  readonly reach: Box;
}

/** The visited rooms, indexed by id and by cell. */
export class Atlas {
  readonly #rooms = new Map<string, MapRoom>();
  readonly #floors = new Map<number, Map<string, Entry>>();

  apply({ whole, rooms, removed }: RoomMapView): void {
    if (whole) {
      this.#rooms.clear();
      this.#floors.clear();
    }
    for (const id of removed) this.#remove(id);
    for (const room of rooms) this.#rooms.set(room.id, room);
    for (const room of rooms) {
      const joined = room.exits
        .map(({ to }) => this.room(to))
        .filter((to) => to !== undefined)
        .filter((to) => isJoinedByLine(room, to));
      const entry = { room, reach: boxAround([room, ...joined]) };
      const floor = this.#floors.get(room.floor) ?? new Map<string, Entry>();
      this.#floors.set(room.floor, floor.set(keyOf(room), entry));
    }
  }

  room(id: string | null): MapRoom | undefined {
    return id === null ? undefined : this.#rooms.get(id);
  }

  isTaken(cell: MapPosition): boolean {
    return this.#floors.get(cell.floor)?.has(keyOf(cell)) ?? false;
  }

  /** From the lowest up. */
  floors(): number[] {
    return [...this.#floors.keys()].sort((a, b) => a - b);
  }

  /** In the order of their discovery. */
  roomsOn(floor: number): MapRoom[] {
    return this.#entriesOn(floor).map(({ room }) => room);
  }

  /** The rooms that lie in a box of cells or have a line through it, and the room `also`. */
  roomsReaching(floor: number, box: Box, also?: string): MapRoom[] {
    return this.#entriesOn(floor)
      .filter(({ room, reach }) => overlap(reach, box) || room.id === also)
      .map(({ room }) => room);
  }

  #entriesOn(floor: number): Entry[] {
    return [...(this.#floors.get(floor)?.values() ?? [])];
  }

  #remove(id: string): void {
    const room = this.#rooms.get(id);
    if (!room) return;
    this.#rooms.delete(id);
    const floor = this.#floors.get(room.floor);
    floor?.delete(keyOf(room));
    if (floor?.size === 0) this.#floors.delete(room.floor);
  }
}

function keyOf({ x, y }: MapPosition): string {
  return `${x},${y}`;
}

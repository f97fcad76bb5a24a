import { Agenda } from "../../rules/agenda.ts";
import type { Room } from "../schema.ts";
import type { Story, StoryContent } from "../story.ts";
import type { MapPosition, MapRoom, RoomMapView } from "../view.ts";

/** Makes the views of the map, at a cost that follows what changed. */
export class RoomMap {
  private readonly agenda: Agenda<string>;
  /** Every room that has ever been visited, with its latest view if the map shows it. */
  private readonly views = new Map<string, MapRoom | null>();
  /** The rooms that were looked at since the last `changes`, with whether the map showed them then. */
  private readonly unsent = new Map<string, boolean>();
  private positions: Map<string, MapPosition | undefined> | undefined;
  private lastCurrent = "";

  constructor(
    private readonly story: Story,
    private readonly content: Pick<StoryContent, "rooms" | "layout">,
  ) {
    this.agenda = new Agenda(story.rules.state);
  }

  add(room: string): void {
    if (!this.views.has(room)) {
      this.views.set(room, null);
      this.agenda.add(room);
    }
  }

  whole(): RoomMapView {
    const { world } = this.story;
    const visited = [...world.visited.differences.keys()];
    visited.forEach((id) => this.add(id));
    this.refresh();
    const rooms = visited.flatMap((id) => this.views.get(id) ?? []);
    return {
      kind: "rooms",
      whole: true,
      rooms,
      removed: [],
      current: world.room().id,
    };
  }

  /** What differs from the last call, or null. */
  changes(): RoomMapView | null {
    const rooms: MapRoom[] = [];
    const removed: string[] = [];
    this.refresh();
    for (const [id, wasShown] of this.unsent) {
      const view = this.views.get(id);
      if (view) {
        rooms.push(view);
      } else if (wasShown) {
        removed.push(id);
      }
    }
    this.unsent.clear();
    const current = this.story.world.room().id;
    const same =
      rooms.length + removed.length === 0 && current === this.lastCurrent;
    this.lastCurrent = current;
    return same
      ? null
      : { kind: "rooms", whole: false, rooms, removed, current };
  }

  private refresh(): void {
    for (const watch of this.agenda.takeDue()) {
      const id = watch.subject;
      this.unsent.set(id, this.unsent.get(id) ?? Boolean(this.views.get(id)));
      this.views.set(
        id,
        watch.check((room) => this.viewOf(room)),
      );
    }
  }

  /** Only the exits that could lead there are asked how they stand. */
  private leadsTo(room: Room, goal: string): boolean {
    const { exits } = this.story;
    for (const [direction, alternatives] of exits.written(room)) {
      if (
        alternatives.some(({ to }) => to === goal) &&
        exits.way(room, direction)?.to === goal
      ) {
        return true;
      }
    }
    return false;
  }

  private viewOf(id: string): MapRoom | null {
    const { world, exits, names } = this.story;
    if (!world.visited.get(id)) {
      return null;
    }
    const room = world.room(id);
    const { x, y, floor } = this.positionOf(id);
    return {
      id,
      name: names.bare(room),
      x,
      y,
      floor,
      exits: exits.listed(room).map(({ direction, to }) => {
        const known = to !== undefined && world.visited.get(to);
        const oneWay = known && !this.leadsTo(world.room(to), id);
        return { direction, to: known ? to : null, oneWay };
      }),
    };
  }

  private positionOf(id: string): MapPosition {
    if (!this.positions) {
      const layout = this.content.layout();
      this.positions = new Map(
        this.content.rooms.map((room, index) => [room.id, layout[index]]),
      );
    }
    return this.positions.get(id) ?? { x: 0, y: 0, floor: 0 };
  }
}

import { Agenda } from "../../rules/agenda.ts";
import type { Story, StoryContent } from "../story.ts";
import type { MapPosition, MapRoom, RoomMapView } from "../view.ts";

/** Makes the views of the map, at a cost that follows what changed. */
export class RoomMap {
  private readonly agenda: Agenda<string>;
  /** Every room that has ever been visited, with whether the map shows it now. */
  private readonly shown = new Map<string, boolean>();
  private positions: Map<string, MapPosition | undefined> | undefined;
  private lastCurrent = "";

  constructor(
    private readonly story: Story,
    private readonly content: Pick<StoryContent, "rooms" | "layout">,
  ) {
    this.agenda = new Agenda(story.rules.state);
  }

  add(room: string): void {
    if (!this.shown.has(room)) {
      this.shown.set(room, false);
      this.agenda.add(room);
    }
  }

  whole(): RoomMapView {
    const { world } = this.story;
    const rooms = [...world.visited.differences.keys()].flatMap(
      (id) => this.viewOf(id) ?? [],
    );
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
    for (const watch of this.agenda.takeDue()) {
      const view = watch.check((id) => this.viewOf(id));
      if (view) {
        rooms.push(view);
      } else if (this.shown.get(watch.subject)) {
        removed.push(watch.subject);
      }
      this.shown.set(watch.subject, view !== null);
    }
    const current = this.story.world.room().id;
    const same =
      rooms.length + removed.length === 0 && current === this.lastCurrent;
    this.lastCurrent = current;
    return same
      ? null
      : { kind: "rooms", whole: false, rooms, removed, current };
  }

  private viewOf(id: string): MapRoom | null {
    const { world, exits, names } = this.story;
    if (!world.visited.get(id)) {
      return null;
    }
    const room = world.room(id);
    return {
      id,
      name: names.bare(room),
      ...this.positionOf(id),
      exits: exits.listed(room).map(({ direction, to }) => {
        const known = to !== undefined && world.visited.get(to);
        const oneWay =
          known && !exits.listed(world.room(to)).some((back) => back.to === id);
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

import { addToGroup } from "../../rules/groups.ts";
import type { State, Table } from "../../rules/state.ts";
import { player, type ItemState, type Room } from "../schema.ts";
import {
  answersTo,
  gatherThings,
  isPortable,
  type Cast,
  type Thing,
} from "./things.ts";

export const offStage = "";
/** The place of scenery and doors that are still in all their several rooms. */
const atHome = "*";
/** Past this many things of a kind, it is quicker to go through those at hand. */
const fewThings = 32;
const none: readonly Thing[] = [];

function startPlace(thing: Thing | undefined): string {
  const { homes = [] } = thing ?? {};
  return homes.length > 1 ? atHome : (homes[0] ?? offStage);
}

function thingAt(
  place: string,
  things: ReadonlyMap<string, Thing>,
): Thing | undefined {
  return things.get(place);
}

function isOther(thing: Thing): boolean {
  return thing.kind !== "player";
}

function takesRoom(thing: Thing): boolean {
  return isOther(thing) && !thing.scenery;
}

/** A room was asked for that does not exist. */
export class OutOfPlace extends Error {}

/** Where everything is, and in what state. */
export class World {
  readonly rooms: ReadonlyMap<string, Room>;
  readonly things: ReadonlyMap<string, Thing>;
  /** The player, and whatever might be carried with something in it. The solver narrows this, and so has fewer cases. */
  carriers: ReadonlyMap<string, Thing>;
  /** Those of the carriers that could ever have something in them. The solver narrows these too. */
  bearers: ReadonlyMap<string, Thing>;
  readonly visited: Table<boolean>;
  private readonly places: Table<string>;
  private readonly states: Record<ItemState, Table<boolean>>;
  private readonly contentsByHolder: Table<readonly Thing[]>;
  /** Derived, so that a rule about one room sleeps while the player walks through others. */
  private readonly currentRoom: Table<string>;
  /** Which room the player is in while their seat stands in several. */
  private readonly seatRoom: Table<string>;
  private readonly kinds = new Map<(thing: Thing) => boolean, Thing[]>();
  private readonly tagged = new Map<string, Thing[]>();

  constructor(
    private readonly state: State,
    private readonly cast: Cast,
    self: string,
  ) {
    this.rooms = new Map(cast.rooms.map((room) => [room.id, room]));
    this.things = gatherThings(cast, self);
    this.carriers = this.things;
    this.bearers = this.things;
    const startContents = new Map<string, Thing[]>();
    for (const thing of this.things.values()) {
      for (const home of thing.kind === "player" ? [] : thing.homes) {
        addToGroup(startContents, home, thing);
      }
      for (const tag of new Set(thing.tags)) {
        addToGroup(this.tagged, tag, thing);
      }
    }
    this.contentsByHolder = state.table("contents", {
      start: (id) => startContents.get(id) ?? none,
    });
    this.currentRoom = state.table("room", { start: () => cast.start });
    this.visited = state.marks("visited", (id) => this.rooms.has(id));
    this.seatRoom = state.texts("seatRoom");
    this.places = state.table("place", {
      start: (id) => startPlace(this.things.get(id)),
      accepts: (id, place): place is string =>
        this.things.has(id) && typeof place === "string" && this.isPlace(place),
      nameOfLost: (id, place) => (this.things.has(id) ? String(place) : id),
      changed: (id, before, after) => {
        this.reindex(this.thing(id), before, after);
      },
    });
    const itemState = (name: ItemState): Table<boolean> =>
      state.table(name, {
        start: (id) => this.things.get(id)?.[name] ?? false,
        accepts: (id, value): value is boolean =>
          this.things.has(id) && typeof value === "boolean",
      });
    this.states = {
      open: itemState("open"),
      locked: itemState("locked"),
      switchedOn: itemState("switchedOn"),
      worn: itemState("worn"),
    };
  }

  /** For ids that the pack's checks vouch for. */
  thing(id: string): Thing {
    const thing = this.things.get(id);
    if (!thing) {
      throw new Error(`The pack has no item or person "${id}".`);
    }
    return thing;
  }

  room(
    id = this.state.supposition ? this.locate() : this.currentRoom.get(),
  ): Room {
    const room = this.rooms.get(id);
    if (!room) {
      throw new OutOfPlace(`The pack has no room "${id}".`);
    }
    return room;
  }

  isPlayerIn(room: string): boolean {
    if (!this.state.supposition) {
      return this.currentRoom.is("", room);
    }
    const outermost = this.outermost(this.thing(player));
    return outermost.homes.length > 1
      ? this.locate() === room
      : this.isAt(outermost, room);
  }

  /** In pack order, things of a kind: at least those in the player's room or hands. `isOfKind` must not change. */
  nearby(isOfKind: (thing: Thing) => boolean): readonly Thing[] {
    const all = this.allOf(isOfKind);
    return all.length <= fewThings || this.state.supposition
      ? all
      : [...this.within(this.room().id), ...this.within(player)]
          .filter(isOfKind)
          .sort((first, second) => first.order - second.order);
  }

  /** How many things with the id or tag the player has, or how many in all, up to `enough`. */
  countCarried(name: string | undefined, enough: number): number {
    const named = name === undefined ? this.allOf(isOther) : this.named(name);
    const candidates =
      named.length <= fewThings || this.state.supposition
        ? named
        : this.within(player).filter(
            (thing) => name === undefined || answersTo(thing, name),
          );
    return this.places.count(candidates, this.isCarried, enough);
  }

  /** Whether it holds as many things as it can. Scenery takes no room. */
  isFull(holder: Thing): boolean {
    const { id, capacity } = holder;
    if (capacity === undefined) {
      return false;
    }
    const candidates = this.state.supposition
      ? this.allOf(takesRoom)
      : this.contents(id).filter(takesRoom);
    const isInside = (thing: Thing): boolean => this.isAt(thing, id);
    return this.places.count(candidates, isInside, capacity) === capacity;
  }

  /** The things with this id or tag. */
  named(name: string): readonly Thing[] {
    const thing = this.things.get(name);
    const tagged = this.tagged.get(name) ?? none;
    return thing && !tagged.includes(thing) ? [thing, ...tagged] : tagged;
  }

  /** The rooms or the holder that it is directly in. */
  placesOf(thing: Thing): readonly string[] {
    return this.expand(thing, this.places.get(thing.id));
  }

  isAt(thing: Thing, place: string): boolean {
    return (
      this.places.is(thing.id, place) ||
      (thing.homes.includes(place) && this.places.is(thing.id, atHome))
    );
  }

  /** What it is directly in, on or carried by, unless that is a room. */
  holderOf(id: string, among = this.things): Thing | undefined {
    return this.places.ask(id, thingAt, among);
  }

  /** Its holder, that one's holder, and so on outwards, or as far as `last`. */
  holdersOf(id: string, last?: string, among = this.things): Thing[] {
    const holders: Thing[] = [];
    // A save from before the pack was edited can hold a ring, until `mend` has run.
    for (
      let holder = this.holderOf(id, among);
      holder && !holders.includes(holder);
      holder = holder.id === last ? undefined : this.holderOf(holder.id, among)
    ) {
      holders.push(holder);
    }
    return holders;
  }

  /** The rooms that it is in, however deeply. */
  private roomsOf(thing: Thing): readonly string[] {
    return this.placesOf(this.outermost(thing));
  }

  /** Whether it stands directly in the player's room. */
  standsHere(thing: Thing): boolean {
    // The same answer either way. The solver has fewer cases if it first settles what has fewer
    // places, while a rule that reads the player's room would wake at every step.
    return this.state.supposition && isPortable(thing)
      ? this.isAt(thing, this.room().id)
      : this.placesOf(thing).some((room) => this.isPlayerIn(room));
  }

  /** What is directly in a room or holder, besides the player. */
  contents(holder: string): readonly Thing[] {
    return this.state.supposition
      ? this.allOf(isOther).filter((thing) => this.isAt(thing, holder))
      : this.contentsByHolder.get(holder);
  }

  /** The contents at every depth, not looking into holders that `entered` turns down. */
  within(
    holder: string,
    entered: (thing: Thing) => boolean = () => true,
    found: Thing[] = [],
  ): Thing[] {
    for (const thing of this.contents(holder)) {
      found.push(thing);
      if (this.contents(thing.id).length > 0 && entered(thing)) {
        this.within(thing.id, entered, found);
      }
    }
    return found;
  }

  /** Held, worn, or inside something held. */
  readonly isCarried = (thing: Thing): boolean =>
    this.holdersOf(thing.id, player, this.carriers).at(-1)?.kind === "player";

  /** The things of a kind that are in it, however deeply. */
  inside(holder: Thing, isOfKind: (thing: Thing) => boolean): Thing[] {
    if (!this.state.supposition) {
      return this.within(holder.id).filter(isOfKind);
    }
    return this.allOf(isOfKind).filter(
      (thing) =>
        this.bearers.has(holder.id) &&
        this.holdersOf(thing.id, holder.id, this.carriers).includes(holder),
    );
  }

  /** The key to its lock, if the player has it and it is not locked away. */
  carriedKey({ key }: Thing): Thing | undefined {
    const thing = this.things.get(key ?? "");
    return thing &&
      this.isCarried(thing) &&
      !this.holdersOf(thing.id, player).some(
        (holder) => this.isShut(holder) && this.is(holder, "locked"),
      )
      ? thing
      : undefined;
  }

  isHeld(thing: Thing): boolean {
    return this.places.is(thing.id, player);
  }

  is(thing: Thing, state: ItemState): boolean {
    const alwaysOpen =
      state === "open" && thing.container === true && !thing.openable;
    return alwaysOpen || this.states[state].get(thing.id);
  }

  /** Whether it shuts its contents away. Things on top of a supporter are never shut away. */
  isShut(thing: Thing): boolean {
    const encloses = thing.container === true || !thing.supporter;
    return thing.openable === true && encloses && !this.is(thing, "open");
  }

  set(thing: Thing, state: ItemState, value: boolean): void {
    this.states[state].set(thing.id, value);
  }

  /** The bare change of place. Rules and verbs go through `moveThing`. */
  place(thing: Thing, place: string): void {
    const seat = thing.kind === "player" ? this.things.get(place) : undefined;
    if (seat && this.roomsOf(seat).length > 1) {
      this.seatRoom.set("", this.room().id);
    }
    this.places.set(thing.id, place);
  }

  /** After a load, brings back whatever an edit of the pack has left in no place at all. */
  mend(): void {
    for (const id of [...this.places.differences.keys()]) {
      if (this.holdersOf(id).some((holder) => holder.id === id)) {
        this.places.write(id, this.room().id);
      }
    }
    if (
      !this.roomsOf(this.thing(player)).some((room) => this.rooms.has(room))
    ) {
      this.places.write(player, this.cast.start);
    }
  }

  private allOf(isOfKind: (thing: Thing) => boolean): readonly Thing[] {
    let all = this.kinds.get(isOfKind);
    if (!all) {
      all = [...this.things.values()].filter(isOfKind);
      this.kinds.set(isOfKind, all);
    }
    return all;
  }

  private outermost(thing: Thing): Thing {
    return this.holdersOf(thing.id).at(-1) ?? thing;
  }

  /** The player's room, from where they or their seat stand; "" while undo or a load is halfway. */
  private locate(): string {
    const rooms = this.roomsOf(this.thing(player));
    const remembered = rooms.length > 1 ? this.seatRoom.get() : undefined;
    return rooms.find((id) => id === remembered) ?? rooms[0] ?? "";
  }

  private isPlace(place: string): boolean {
    return (
      place === offStage ||
      place === atHome ||
      this.rooms.has(place) ||
      this.things.has(place)
    );
  }

  private expand(thing: Thing, place: string): readonly string[] {
    if (place === atHome) {
      return thing.homes;
    }
    return place === offStage ? [] : [place];
  }

  private reindex(thing: Thing, before: string, after: string): void {
    const { contentsByHolder } = this;
    if (thing.kind !== "player") {
      for (const holder of this.expand(thing, before)) {
        contentsByHolder.set(
          holder,
          this.contents(holder).filter((other) => other !== thing),
        );
      }
      for (const holder of this.expand(thing, after)) {
        const contents = this.contents(holder);
        const position =
          contents.findLastIndex((other) => other.order < thing.order) + 1;
        contentsByHolder.set(holder, contents.toSpliced(position, 0, thing));
      }
    }
    const room = this.locate();
    if (this.rooms.has(room)) {
      this.currentRoom.set("", room);
    }
  }
}

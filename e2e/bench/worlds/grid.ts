import { stringify } from "yaml";
import { hash } from "../../../engine/rules/hash.ts";

export interface GridItem {
  readonly id: string;
  readonly adjective: string;
  readonly noun: string;
  readonly description: string;
}

export interface GridRoom {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** By direction, the id of a room. */
  readonly exits: Readonly<Record<string, string>>;
  readonly items: readonly GridItem[];
}

const words = (text: string): string[] => text.split(" ");
const adjectives = words(
  "red blue green black white brass iron silver wooden stone old cracked heavy small painted dusty",
);
const nouns = words(
  "key lamp coin book cup rope bell knife hat ring bottle candle spoon feather flute comb shell mask brush glove",
);
const moods = words(
  "Quiet Narrow Cold Bright Ruined Vaulted Damp Windy Hidden Crooked",
);
const places = words(
  "Hall Cellar Gallery Yard Chapel Kitchen Study Garden Attic Passage Forge",
);

function pick(list: readonly string[], number: number): string {
  return list[number % list.length] ?? "";
}

function itemOf(number: number): GridItem {
  const adjective = pick(adjectives, Math.floor(number / nouns.length));
  const noun = pick(nouns, number * 7);
  const description = `It is a ${noun}, ${adjective} and much handled, and bears the number ${number}.`;
  return { id: `item${number}`, adjective, noun, description };
}

/** A square of about so many rooms, each joined to its neighbours and with two items. The first is the north-west corner. */
export function gridRooms(count: number): GridRoom[] {
  const side = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, number) => {
    const neighbours = {
      north: number - side,
      south: number + side,
      west: number % side === 0 ? -1 : number - 1,
      east: number % side === side - 1 ? -1 : number + 1,
    };
    const place = pick(places, number);
    return {
      id: `room${number}`,
      name: `${pick(moods, number)} ${place} ${number}`,
      description: `Dust lies thick on the floor of this ${place.toLowerCase()}, and the light comes from somewhere above. A mason has cut the number ${number} into the wall.`,
      exits: Object.fromEntries(
        Object.entries(neighbours)
          .filter(([, other]) => other >= 0 && other < count)
          .map(([direction, other]) => [direction, `room${other}`]),
      ),
      items: [itemOf(2 * number), itemOf(2 * number + 1)],
    };
  });
}

/** The files of a pack, by name. */
export function gridPack(rooms: readonly GridRoom[]): Record<string, string> {
  const yaml = (value: unknown): string => stringify(value, { lineWidth: 0 });
  return {
    "game.yaml": yaml({ id: "grid", title: "The Grid", start: rooms[0]?.id }),
    "rooms.yaml": yaml(
      rooms.map(({ id, name, description, exits }) => ({
        id,
        name,
        description,
        exits,
      })),
    ),
    "items.yaml": yaml(
      rooms.flatMap((room) =>
        room.items.map(({ id, adjective, noun, description }) => ({
          id,
          name: `${adjective} ${noun}`,
          description,
          location: room.id,
        })),
      ),
    ),
  };
}

const mostCarried = 5;

/** A wander in which every command succeeds and names one thing, so that any parser takes it alike. */
export function gridCommands(
  rooms: readonly GridRoom[],
  count: number,
  seed = 1,
): string[] {
  const byId = new Map(
    rooms.map((room) => [
      room.id,
      { exits: room.exits, items: [...room.items] },
    ]),
  );
  let here = byId.get(rooms[0]?.id ?? "");
  const carried: GridItem[] = [];
  let draws = 0;
  const random = (below: number): number => hash(`${seed} ${draws++}`) % below;

  /** The noun alone where that is enough, and null if two things have one name. */
  function nameOf(item: GridItem | undefined): string | null {
    const alike = [...carried, ...(here?.items ?? [])].filter(
      ({ noun }) => noun === item?.noun,
    );
    if (
      !item ||
      alike.filter(({ adjective }) => adjective === item.adjective).length > 1
    ) {
      return null;
    }
    return alike.length === 1 && random(2) === 0
      ? item.noun
      : `${item.adjective} ${item.noun}`;
  }

  function handle(
    verbs: string,
    from: GridItem[],
    to?: GridItem[],
  ): string | null {
    const position = random(from.length || 1);
    const name = nameOf(from[position]);
    if (name !== null) {
      to?.push(...from.splice(position, 1));
    }
    return name && `${pick(verbs.split("|"), random(6))} ${name}`;
  }

  function next(): string | null {
    const lying = here?.items ?? [];
    const share = random(100);
    if (share < 40) {
      const exits = Object.entries(here?.exits ?? {});
      const [direction = "", to = ""] = exits[random(exits.length)] ?? [];
      here = byId.get(to);
      return pick(
        [direction.charAt(0), direction, `go ${direction}`],
        random(3),
      );
    }
    if (share < 55) {
      return carried.length < mostCarried
        ? handle("take|get|pick up the", lying, carried)
        : null;
    }
    if (share < 70) {
      return handle("drop", carried, lying);
    }
    if (share < 85) {
      return handle("x|examine|look at the", [...lying, ...carried]);
    }
    return pick(words("look l look i inventory wait"), random(6));
  }

  const commands: string[] = [];
  while (commands.length < count) {
    commands.push(...[next() ?? []].flat());
  }
  return commands;
}

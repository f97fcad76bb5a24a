import { Dice } from "./dice.ts";
import { filesOf, type PackFiles, type Written } from "./written-pack.ts";

interface Room extends Written {
  readonly id: string;
  readonly exits: Written;
}

/** One lock: its key's id, the open room that it is in, and the room behind it. */
interface Site {
  readonly number: number;
  readonly key: string;
  readonly room: Room;
  readonly vault: Room;
}

/** A game under construction. Lock 1 is the one that planted faults concern. */
interface Plan {
  readonly dice: Dice;
  readonly open: readonly Room[];
  readonly finale: Room;
  readonly sites: readonly Site[];
  readonly items: Written[];
  readonly quests: Written[];
}

function addItem(plan: Plan, noun: string, site: Site, keys: Written): string {
  const id = `${noun}${site.number}`;
  plan.items.push({ id, name: `${noun} ${site.number}`, ...keys });
  return id;
}

function join({ room, vault }: Site, keys: Written): void {
  room.exits.up = { to: vault.id, ...keys };
  vault.exits.down = { to: room.id, ...keys };
}

function addDoor(plan: Plan, site: Site): void {
  const door = addItem(plan, "door", site, { locked: true, key: site.key });
  join(site, { door });
}

function addGem(plan: Plan, site: Site): Written {
  const keys = { location: site.vault.id, tags: ["gem"] };
  return { hasItem: addItem(plan, "gem", site, keys) };
}

function addLever(plan: Plan, site: Site): Written {
  const flag = `pulled${site.number}`;
  addItem(plan, "lever", site, {
    location: site.vault.id,
    fixed: true,
    reactions: { verb: "pull", say: "Clunk.", do: { setFlag: flag } },
  });
  return { flag };
}

function addKeyhole(plan: Plan, site: Site, ...effects: Written[]): Written {
  const flag = `opened${site.number}`;
  addItem(plan, "padlock", site, {
    location: site.room.id,
    fixed: true,
    reactions: {
      verb: "use",
      with: site.key,
      say: "The key turns, and sticks.",
      do: [{ removeItem: site.key }, { setFlag: flag }, ...effects],
    },
  });
  join(site, { when: { flag }, blocked: "A padlock holds the hatch." });
  return { flag };
}

function addQuest(plan: Plan, objectives: Written[]): Written[] {
  plan.quests.push({
    id: "locks",
    title: "Locks",
    autoStart: true,
    objectives,
  });
  return [{ questIs: { quest: "locks", state: "done" } }];
}

interface Style {
  /** Writes the locks, and returns the conditions that hold once all are dealt with. */
  write(plan: Plan): Written[];
  /** Those conditions open a last exit. Otherwise they are the ending's own. */
  readonly hasLastExit?: true;
}

/** The same game as different authors would write it. */
const styles = {
  gems: {
    hasLastExit: true,
    write: (plan) =>
      plan.sites.map((site) => {
        addDoor(plan, site);
        return addGem(plan, site);
      }),
  },
  levers: {
    write: (plan) =>
      plan.sites.map((site) => {
        addDoor(plan, site);
        return addLever(plan, site);
      }),
  },
  keyholes: {
    hasLastExit: true,
    write: (plan) => plan.sites.map((site) => addKeyhole(plan, site)),
  },
  passes: {
    write: (plan) =>
      plan.sites.map((site) => {
        // The way out asks for the key too, or it could be left inside.
        join(site, { when: { hasItem: site.key }, blocked: "It needs a key." });
        return addLever(plan, site);
      }),
  },
  counter: {
    write(plan) {
      for (const site of plan.sites) {
        addKeyhole(plan, site, { addCounter: "opened" });
      }
      return [{ counter: { id: "opened", atLeast: plan.sites.length } }];
    },
  },
  events: {
    write(plan) {
      for (const site of plan.sites) {
        addDoor(plan, site);
        addGem(plan, site);
      }
      const count = plan.sites.length;
      return addQuest(plan, [{ text: "Find gems", event: "take:gem", count }]);
    },
  },
  objectives: {
    write: (plan) =>
      addQuest(
        plan,
        plan.sites.map((site) => {
          addDoor(plan, site);
          const completion = { visited: site.vault.id };
          return { text: `See vault ${site.number}`, completion };
        }),
      ),
  },
} satisfies Record<string, Style>;

export type LockStyle = keyof typeof styles;
export const lockStyles = Object.keys(styles).filter(
  (name): name is LockStyle => name in styles,
);

export const plantedKinds = ["edibleKey", "pit", "well", "chute"] as const;
export type Planted = (typeof plantedKinds)[number];

export interface LocksOptions {
  /** In all. There must be more than twice as many as locks. */
  readonly rooms: number;
  readonly locks: number;
  readonly seed: number;
  readonly style: LockStyle;
  /** The one dead end. Without this there is none. */
  readonly planted?: Planted;
}

function newRoom(noun: string, number: number): Room {
  return { id: `${noun}${number}`, name: `${noun} ${number}`, exits: {} };
}

/** A grid in which each room opens to the west, the north or both. */
function layOut(count: number, dice: Dice): Room[] {
  const width = Math.ceil(Math.sqrt(count));
  const rooms = Array.from({ length: count }, (_, at) => newRoom("hall", at));
  for (const [at, room] of rooms.entries()) {
    const west = at % width > 0 ? rooms[at - 1] : undefined;
    const north = rooms[at - width];
    const way = dice.pick(["west", "west", "north", "north", "both"]);
    if (west && (!north || way !== "north")) {
      room.exits.west = west.id;
      west.exits.east = room.id;
    }
    if (north && (!west || way !== "west")) {
      room.exits.north = north.id;
      north.exits.south = room.id;
    }
  }
  return rooms;
}

function planSites(open: readonly Room[], locks: number, dice: Dice): Site[] {
  const free = new Set(open);
  return Array.from({ length: locks }, (_, at) => {
    const room = dice.pick([...free]);
    free.delete(room);
    const number = at + 1;
    return {
      number,
      key: `key${number}`,
      room,
      vault: newRoom("vault", number),
    };
  });
}

/** Returns the conditions of the winning ending. */
function addFinale(
  { dice, open, finale, items }: Plan,
  goal: Written[],
  isChute: boolean,
): Written[] {
  const room = dice.pick(open);
  room.exits.down = { to: finale.id, when: goal, blocked: "It is sealed." };
  if (!isChute) {
    finale.exits.up = room.id;
    return [{ inRoom: finale.id }];
  }
  items.push({ id: "crown", name: "crown", location: dice.pick(open).id });
  return [{ inRoom: finale.id }, { hasItem: "crown" }];
}

/** A game whose locks can be opened in any order, with keys that lie in the open, and whose win needs them all. */
export function locksGame(options: LocksOptions): PackFiles {
  const { rooms, locks, seed, planted } = options;
  const style: Style = styles[options.style];
  const dice = new Dice(seed);
  const finale = newRoom("sanctum", 1);
  const pit = newRoom("pit", 1);
  const hasFinale = style.hasLastExit ?? planted === "chute";
  const extras = [
    ...(hasFinale ? [finale] : []),
    ...(planted === "pit" ? [pit] : []),
  ];
  const open = layOut(rooms - locks - extras.length, dice);
  const sites = planSites(open, locks, dice);
  const plan: Plan = { dice, open, finale, sites, items: [], quests: [] };
  for (const site of sites) {
    addItem(plan, "key", site, {
      location: dice.pick(open).id,
      ...(planted === "edibleKey" && site.number === 1 && { edible: true }),
    });
  }
  const goal = style.write(plan);
  const when = hasFinale ? addFinale(plan, goal, planted === "chute") : goal;
  if (planted === "pit") {
    dice.pick(open).exits.southeast = pit.id;
  } else if (planted === "well") {
    plan.items.push({
      id: "well",
      name: "well",
      location: dice.pick(open).id,
      fixed: true,
      reactions: { verb: "throw", with: "key1", do: { removeItem: "key1" } },
    });
  }
  return filesOf({
    game: { id: "locks", title: "Locks", start: "hall0" },
    rooms: [...open, ...sites.map(({ vault }) => vault), ...extras],
    items: plan.items,
    quests: plan.quests,
    endings: [{ id: "won", win: true, when }],
  });
}

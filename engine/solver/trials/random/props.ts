import type { Draft } from "./draft.ts";

const wings = [
  ["cellar", "down", "up"],
  ["garden", "north", "south"],
  ["study", "east", "west"],
] as const;

export function addRooms(draft: Draft): void {
  const { dice, rooms, passages } = draft;
  rooms.push({ id: "hall", name: "Hall", exits: {} });
  for (const [id, there, back] of wings.slice(
    0,
    dice.pick([1, 1, 1, 2, 2, 3]),
  )) {
    const from = dice.pick(rooms);
    const room = { id, name: id, exits: {} };
    const exit = { to: id };
    const alternatives = [exit];
    from.exits[there] = alternatives;
    passages.push({ from, direction: there, exit, alternatives });
    if (dice.percent(82)) {
      Object.assign(room.exits, { [back]: [{ to: from.id }] });
    }
    rooms.push(room);
    draft.events.push(`enter:${id}`);
  }
  draft.mishaps.push({ movePlayer: draft.room() });
}

/** The thing that every pack has. */
export function addCoin(draft: Draft): void {
  const { dice } = draft;
  const coin = draft.addItem("coin", {
    location: dice.pick([draft.room(), "hall", "player"]),
    tags: ["metal"],
    ...dice.maybe(20, {
      aliases: ["penny"],
      article: "one",
      description: "It is worn thin.",
      listing: "A coin glints here.",
    }),
    ...dice.maybe(10, { text: "One crown." }),
  });
  if (dice.percent(15)) {
    coin.edible = true;
  }
  draft.facts.push(
    dice.pick([
      { inRoom: draft.room() },
      { visited: draft.room() },
      { itemAt: { item: "coin", place: dice.pick([draft.room(), "here"]) } },
      { carrying: { atMost: dice.between(0, 1) } },
    ]),
    dice.pick([
      { hasItem: "coin" },
      { hasItem: "coin" },
      { hasItem: "metal" },
      { present: "coin" },
      { carrying: { tag: "metal", atLeast: 1 } },
    ]),
  );
}

function addState(draft: Draft, item: string, state: string): void {
  draft.facts.push({ itemIs: { item, state } });
  draft.mishaps.push({ setItem: { item, state, value: false } });
}

/** Fixed, unless the pack can bear another thing that moves. */
function footing(draft: Draft, portableChance: number): object {
  const { dice } = draft;
  const moves = draft.hasRoomForPortable() && dice.percent(portableChance);
  return {
    location: draft.room(),
    ...(!moves && dice.pick([{ fixed: true }, { scenery: true }])),
  };
}

function addHolder(draft: Draft): void {
  const { dice } = draft;
  const content = dice.pick(draft.portables());
  const lid = dice.pick([
    { container: true },
    { container: true, openable: true },
    { container: true, openable: true, open: true },
    { container: true, openable: true, transparent: true },
    { container: true, locked: true, key: "coin" },
    { supporter: true },
  ]);
  draft.addItem("box", {
    ...footing(draft, 40),
    ...lid,
    ...dice.maybe(25, { capacity: 1 }),
  });
  draft.mishaps.push({ removeItem: "box" });
  if (lid.openable ?? lid.locked) {
    addState(draft, "box", "open");
    draft.mishaps.push({ setItem: { item: "box", state: "locked" } });
  }
  if (dice.percent(40) && !content.worn && content.id !== lid.key) {
    content.location = "box";
    draft.facts.push({ hasItem: content.id });
  } else {
    draft.facts.push({ itemAt: { item: content.id, place: "box" } });
  }
}

function addSeat(draft: Draft): void {
  const { dice } = draft;
  draft.addItem("cart", {
    ...footing(draft, 10),
    ...dice.pick([
      { vehicle: true },
      { enterable: true, supporter: true },
      { enterable: true, container: true, openable: true },
    ]),
  });
  draft.facts.push({ playerIn: "cart" });
}

function addDarkness(draft: Draft): void {
  const { dice } = draft;
  const room = dice.pick(draft.rooms.slice(1));
  room.dark = dice.percent(75) ? true : [{ not: draft.fact() }];
  const lamp = draft.hasRoomForPortable()
    ? draft.addItem("lamp", { location: dice.pick(["hall", draft.room()]) })
    : dice.pick(draft.portables());
  lamp.light = true;
  if (dice.percent(45)) {
    Object.assign(lamp, { switchable: true, switchedOn: dice.percent(50) });
    addState(draft, lamp.id, "switchedOn");
  }
  if (dice.percent(25)) {
    draft.react(room, {
      verb: "any",
      exceptVerbs: ["go", "look"],
      when: { hasLight: false },
      do: draft.mishap(),
    });
  }
  draft.facts.push(dice.pick([{ hasLight: true }, { hasItem: "coin" }]));
}

function addClothing(draft: Draft): void {
  const { dice } = draft;
  const worn = dice.percent(35);
  const garment = draft.hasRoomForPortable()
    ? draft.addItem("boots", { location: draft.room(), plural: true })
    : dice.pick(draft.portables());
  Object.assign(
    garment,
    { wearable: true },
    worn && { worn, location: "player" },
  );
  addState(draft, garment.id, "worn");
}

function addLever(draft: Draft): void {
  draft.addItem("lever", {
    location: [...new Set([draft.room(), draft.room()])],
    fixed: true,
    switchable: true,
  });
  addState(draft, "lever", "switchedOn");
}

function addDoor(draft: Draft): void {
  const { dice } = draft;
  const { exit, from } = dice.pick(draft.passages);
  const beyond = draft.rooms.find(({ id }) => id === exit.to);
  const waysBack = Object.values(beyond?.exits ?? {})
    .flat()
    .filter(({ to }) => to === from.id && dice.percent(80));
  for (const side of [exit, ...waysBack]) {
    side.door = "gate";
  }
  const key = draft.portable();
  draft.addItem("gate", {
    fixed: true,
    ...dice.pick([{ locked: true, key }, { locked: true, key }, { key }, {}]),
  });
  draft.mishaps.push({
    if: {
      when: { not: { itemIs: { item: "gate", state: "open" } } },
      then: { setItem: { item: "gate", state: "locked" } },
      else: { setItem: { item: "gate", state: "open", value: false } },
    },
  });
  draft.facts.push({ inRoom: exit.to });
}

function addCompanion(draft: Draft): void {
  const { dice } = draft;
  const person = draft.person();
  Object.assign(
    person,
    dice.pick([
      { follows: true },
      { follows: [draft.fact()] },
      { route: [person.location, draft.room(), draft.room()] },
      { route: [person.location, draft.room()] },
    ]),
  );
  draft.facts.push(
    dice.pick([
      { present: person.id },
      { itemAt: { item: person.id, place: draft.room() } },
      { itemAt: { item: draft.portable(), place: person.id } },
    ]),
  );
}

function addRing(draft: Draft): void {
  if (draft.hasRoomForPortable()) {
    draft.addItem("ring", { location: draft.room(), tags: ["metal"] });
    draft.facts.push(
      draft.dice.pick([
        { hasItem: "ring" },
        { carrying: { tag: "metal", atLeast: 2 } },
      ]),
    );
  }
}

/** The things that a pack may have besides the coin, each at most once. */
export const props: readonly ((draft: Draft) => void)[] = [
  addHolder,
  addSeat,
  addDarkness,
  addClothing,
  addLever,
  addDoor,
  addCompanion,
  addRing,
];

import { Document, isCollection, isSeq } from "yaml";
import { gridRooms, type GridRoom } from "./grid.ts";

/** How an author lays out a pack's YAML. */
export interface Writing {
  /** How many files hold the rooms, and as many the items. */
  readonly files: number;
  /** With `flow`, each entry stands in braces on a line of its own. */
  readonly style: "block" | "flow";
}

const roomsPerErrand = 20;

/** A person who wants a room's first item, with the quest to bring it and a trigger that remarks on it. */
function errandOf(
  { id: room, items: [item] }: GridRoom,
  number: number,
): { npc: object; quest: object; trigger: object } {
  const person = `keeper${number}`;
  const flag = `asked${number}`;
  return {
    npc: {
      id: person,
      name: `keeper ${number}`,
      location: room,
      description: "A stooped figure with a ring of keys.",
      dialogue: [
        {
          id: "greeting",
          text: "“I have mislaid something.”",
          choices: [
            { text: "What was it?", next: "what", do: { setFlag: flag } },
            { text: "Goodbye." },
          ],
        },
        { id: "what", entry: false, text: `“A ${item?.noun}, I think.”` },
      ],
    },
    quest: {
      id: `errand${number}`,
      title: `Errand ${number}`,
      offered: true,
      objectives: [{ text: "Find it", completion: { hasItem: item?.id } }],
    },
    trigger: {
      id: `remark${number}`,
      when: [{ flag }, { hasItem: item?.id }],
      say: "Somewhere a key turns.",
    },
  };
}

function yamlOf(value: unknown, style: Writing["style"]): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  for (const entry of isSeq(document.contents) ? document.contents.items : []) {
    if (isCollection(entry)) {
      entry.flow = style === "flow";
    }
  }
  return document.toString({ lineWidth: 0 });
}

/**
 * The files of a game on the grid, with a person, a quest and a trigger for
 * every twentieth room. Carrying the last room's item back to the first wins it.
 */
export function sagaPack(
  roomCount: number,
  { files, style }: Writing = { files: 1, style: "block" },
): Record<string, string> {
  const rooms = gridRooms(roomCount);
  const errands = rooms
    .filter((_, number) => number % roomsPerErrand === roomsPerErrand - 1)
    .map(errandOf);
  const pack: Record<string, unknown> = {
    "game.yaml": { id: "saga", title: "The Saga", start: rooms[0]?.id },
    "npcs.yaml": errands.map(({ npc }) => npc),
    "quests.yaml": errands.map(({ quest }) => quest),
    "triggers.yaml": errands.map(({ trigger }) => trigger),
    "endings.yaml": [
      {
        id: "home",
        title: "Home",
        win: true,
        text: "It is back where it belongs.",
        when: [
          { inRoom: rooms[0]?.id },
          { hasItem: rooms.at(-1)?.items.at(-1)?.id },
        ],
      },
    ],
  };
  const size = Math.ceil(roomCount / files);
  for (let start = 0; start < roomCount; start += size) {
    const part = rooms.slice(start, start + size);
    pack[`rooms/${start}.yaml`] = part.map(
      ({ id, name, description, exits }) => ({ id, name, description, exits }),
    );
    pack[`items/${start}.yaml`] = part.flatMap((room) =>
      room.items.map(({ id, adjective, noun, description }) => ({
        id,
        name: `${adjective} ${noun}`,
        description,
        location: room.id,
      })),
    );
  }
  return Object.fromEntries(
    Object.entries(pack).map(([name, value]) => [name, yamlOf(value, style)]),
  );
}

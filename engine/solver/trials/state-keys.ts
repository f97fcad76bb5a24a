import type { Pack } from "../../pack/schema.ts";
import type { SavedState, State } from "../../rules/state.ts";
import { entriesWithin } from "./entries-within.ts";

/** How far past its highest bound a growing number is still told apart. */
const margin = 2;

interface Slot {
  readonly position: number;
  readonly cap: number;
  readonly codes: Map<unknown, number>;
}

function numbersIn(part: unknown): number[] {
  return entriesWithin([part]).flatMap(([, value]) =>
    typeof value === "number" ? value : [],
  );
}

/** A number that is never lessened behaves alike once it is past all that it is compared with. */
function capOf(additions: unknown[], bounds: unknown): number {
  return numbersIn(additions).some((amount) => amount < 0)
    ? Infinity
    : Math.max(0, ...numbersIn(bounds)) + margin;
}

/** Names states: a character for each saved value that a rule can read. */
export class StateKeys {
  private readonly slots = new Map<string, Map<string, Slot | null>>();
  private readonly entries: [string, unknown][];
  private size = 0;

  constructor(
    private readonly pack: Pack,
    private readonly unread: readonly string[],
  ) {
    this.entries = entriesWithin(pack);
  }

  of(saved: SavedState): string {
    let key = "";
    for (const [table, values] of Object.entries(saved)) {
      for (const [id, value] of Object.entries(values)) {
        key = this.with(key, table, id, value);
      }
    }
    return key;
  }

  /** The key now, given what it was at a mark. */
  after(before: string, { journal }: State, mark: number): string {
    let key = before;
    for (const { table, id } of journal.slice(mark)) {
      key = this.with(key, table.name, id, table.differences.get(id));
    }
    return key;
  }

  /** An undefined value is the one that the game starts with. */
  private with(key: string, table: string, id: string, value: unknown): string {
    const slot = this.slot(table, id);
    if (!slot) {
      return key;
    }
    const { position, cap, codes } = slot;
    const plain =
      typeof value === "object"
        ? JSON.stringify(value)
        : typeof value === "number"
          ? Math.min(value, cap)
          : value;
    const code = codes.get(plain) ?? codes.size;
    codes.set(plain, code);
    // The start is a space, so that slots found later leave earlier keys as they are.
    return (
      key.slice(0, position).padEnd(position) +
      (code === 0 ? " " : String.fromCharCode(0x4000 + code)) +
      key.slice(position + 1)
    ).trimEnd();
  }

  private slot(table: string, id: string): Slot | null {
    let slots = this.slots.get(table);
    if (!slots) {
      slots = new Map();
      this.slots.set(table, slots);
    }
    let slot = slots.get(id);
    if (slot === undefined) {
      const isUnread =
        this.unread.includes(table) ||
        (table === "visited" && !this.valuesOf("visited").includes(id));
      slot = isUnread
        ? null
        : {
            position: this.size++,
            cap: this.cap(table, id),
            codes: new Map([[undefined, 0]]),
          };
      slots.set(id, slot);
    }
    return slot;
  }

  private cap(table: string, id: string): number {
    const naming = (key: string): unknown[] =>
      this.valuesOf(key).filter((argument) =>
        entriesWithin(argument).some(([, value]) => value === id),
      );
    if (table === "xp") {
      return capOf(this.valuesOf("addXp"), this.pack.game.levels);
    }
    return table === "counter"
      ? capOf(naming("addCounter"), naming("counter"))
      : Infinity;
  }

  private valuesOf(wanted: string): unknown[] {
    return this.entries.flatMap(([key, value]) =>
      key === wanted ? [value] : [],
    );
  }
}

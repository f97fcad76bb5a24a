import type { Dice } from "../dice.ts";
import type { Written } from "../written-pack.ts";

export interface Owner extends Written {
  readonly id: string;
  reactions?: Written[];
}

export interface DraftRoom extends Owner {
  readonly exits: Record<string, Written[]>;
}

/** An exit, and the list of alternatives that it is in. */
export interface Passage {
  readonly from: DraftRoom;
  readonly direction: string;
  readonly exit: Written;
  readonly alternatives: Written[];
}

/** A random pack while it is being written. Each part leaves facts and mishaps for later rules to use. */
export class Draft {
  readonly game: Owner = { id: "trial", title: "Trial", start: "hall" };
  readonly counters: Written = {};
  readonly rooms: DraftRoom[] = [];
  readonly passages: Passage[] = [];
  readonly items: Owner[] = [];
  readonly npcs: Owner[] = [];
  readonly quests: Owner[] = [];
  readonly triggers: Written[] = [];
  readonly endings: Owner[] = [];
  /** Conditions that play may bring about. The later, the more they depend on. */
  readonly facts: Written[] = [];
  /** Effects that may undo a fact. */
  readonly mishaps: Written[] = [];
  /** Events that play may send. */
  readonly events: string[] = [];
  private names = 0;

  constructor(readonly dice: Dice) {}

  fresh(stem: string): string {
    return `${stem}${++this.names}`;
  }

  room(): string {
    return this.dice.pick(this.rooms).id;
  }

  portables(): Owner[] {
    return this.items.filter((item) => !item.fixed && !item.scenery);
  }

  portable(): string {
    return this.dice.pick(this.portables()).id;
  }

  /** Each thing that can be moved multiplies the states. */
  hasRoomForPortable(): boolean {
    return this.items.length < 4 && this.portables().length < 2;
  }

  addItem(id: string, keys: Written): Owner {
    const item = { id, name: id, ...keys };
    this.items.push(item);
    if (this.portables().includes(item)) {
      this.events.push(`take:${id}`);
      this.mishaps.push(
        { removeItem: id },
        { moveItem: { item: id, to: this.dice.pick([this.room(), "here"]) } },
      );
    }
    return item;
  }

  /** The one person, who is made when first needed. */
  person(): Owner {
    const [known] = this.npcs;
    if (known) {
      return known;
    }
    const person = {
      id: "cook",
      name: "cook",
      location: this.room(),
      tags: ["staff"],
    };
    this.npcs.push(person);
    this.events.push("talk:cook");
    this.mishaps.push({ moveNpc: { npc: "cook" } });
    return person;
  }

  react(owner: Owner, reaction: Written): void {
    owner.reactions = [...(owner.reactions ?? []), reaction];
  }

  /** Mostly the latest fact, so that rules form a chain. */
  fact(): Written {
    return this.dice.pick(
      this.dice.percent(65) ? this.facts.slice(-1) : this.facts,
    );
  }

  /** A fact, often with something more: a second one, or one that must not hold. */
  need(): Written[] {
    const { dice } = this;
    const fact = this.fact();
    const others = this.facts.filter((one) => one !== fact);
    if (others.length === 0 || dice.percent(50)) {
      return [fact];
    }
    const other = dice.pick(others);
    return dice.pick([
      [fact, other],
      [{ all: [other, fact] }],
      [{ any: [fact, other] }],
      [fact, { not: other }],
      [fact, { not: other }],
    ]);
  }

  /** A losing ending, which is made when first needed. */
  loss(): Owner {
    const known = this.endings.find(({ id }) => id === "lost");
    const ending = known ?? { id: "lost" };
    if (!known) {
      this.endings.push(ending);
    }
    return ending;
  }

  mishap(): Written {
    return this.dice.percent(12)
      ? { end: this.loss().id }
      : this.dice.pick(this.mishaps);
  }
}

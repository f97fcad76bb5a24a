import type { Pack } from "../pack/schema.ts";
import { QuestLog } from "../quests/log.ts";
import { QuestUpdater } from "../quests/update.ts";
import { questVocabulary } from "../quests/vocabulary.ts";
import type { Catalogue } from "../rules/catalogue.ts";
import { gameMessages, type GameMessage } from "../rules/messages.ts";
import { Rules } from "../rules/rules.ts";
import type { Trigger } from "../rules/schema.ts";
import { Triggers } from "../rules/triggers.ts";
import { Census } from "../settlement/census.ts";
import { settlementVocabulary } from "../settlement/vocabulary.ts";
import { Guide } from "../tutorial/guide.ts";
import type { Skirmish } from "./skirmish/skirmish.ts";
import { modeOf, type TriggerMode } from "./scenario/trigger-modes.ts";

export interface Identity {
  readonly playerName: string;
  readonly seed: number;
  /** The game is this one match. */
  readonly skirmish?: Skirmish;
  /** The player's, in a match that is shared. Otherwise they have the first. */
  readonly seat?: number;
}

/** The features that stories and settlements share, wired to each other. A pack without a story has only these. */
export class Core {
  readonly rules: Rules;
  readonly messages: Catalogue<GameMessage>;
  readonly triggers: Triggers;
  readonly log: QuestLog;
  readonly quests: QuestUpdater;
  readonly census: Census;
  readonly guide: Guide;
  private readonly triggerModes = new Map<Trigger, TriggerMode>();

  constructor(
    readonly pack: Pack,
    readonly identity: Identity,
  ) {
    const { counters = {}, levels = [], questLog = {} } = pack.game;
    const { messages = {} } = pack.messages;
    this.rules = new Rules({
      ...identity,
      counters,
      levels,
      endings: pack.endings,
      messages,
    });
    this.messages = this.rules.catalogue(gameMessages);
    this.triggers = new Triggers(this.rules, pack.triggers, (trigger) =>
      this.isAsleep(trigger),
    );
    this.log = new QuestLog(this.rules, pack.quests, questLog, this);
    this.rules.learn(this.log, questVocabulary);
    this.quests = new QuestUpdater(this.log);
    this.census = new Census(
      this.rules.state,
      pack.scenarios,
      identity.seat ?? 0,
    );
    this.rules.learn(this.census, settlementVocabulary);
    this.guide = new Guide(this.rules);
  }

  /** Without a story there are no rooms, so everyone is at hand. */
  isPresent(person: string): boolean {
    return this.pack.npcs.some(({ id }) => id === person);
  }

  nameOf(person: string): string {
    return person;
  }

  /** Only the taking of a thing has a source. */
  sourcesOf(event: string): string[] {
    const name = /^take:(.*)$/su.exec(event)?.[1];
    const { items, npcs } = this.pack;
    return name === undefined
      ? []
      : [...items, ...npcs]
          .filter(({ id, tags }) => id === name || tags?.includes(name))
          .map(({ id }) => id);
  }

  /** Shows what the rules have just done to the world. No rule depends on this. */
  settle(): void {
    this.log.retrack();
  }

  /** After the rules have run: closes a conversation that has run out. */
  tidy(): void {
    // Without a story nobody talks.
  }

  /** After a scenario: the player arrives wherever it has moved them. */
  comeBack(): void {
    // Without a story there are no rooms.
  }

  private isAsleep(trigger: Trigger): boolean {
    const { game, scenarios } = this.pack;
    if (game.start === undefined || scenarios.length === 0) {
      return false;
    }
    const mode = this.triggerModes.get(trigger) ?? modeOf(trigger);
    this.triggerModes.set(trigger, mode);
    return mode !== "both" && (mode === "story") === this.census.isAway();
  }
}

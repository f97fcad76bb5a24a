import type { Pack } from "../pack/schema.ts";
import { QuestLog } from "../quests/log.ts";
import { QuestUpdater } from "../quests/update.ts";
import { movesOf } from "../quests/viewer.ts";
import { questVocabulary } from "../quests/vocabulary.ts";
import type { Catalogue } from "../rules/catalogue.ts";
import { gameMessages, type GameMessage } from "../rules/messages.ts";
import { Rules } from "../rules/rules.ts";
import { Triggers } from "../rules/triggers.ts";
import { Story, type StoryHost } from "../story/story.ts";
import { isPresent } from "../story/world/sight.ts";
import type { Thing } from "../story/world/things.ts";
import { Guide } from "../tutorial/guide.ts";

export interface Identity {
  readonly playerName: string;
  readonly seed: number;
}

/** Whether any condition in this part of a pack asks if the person has the item. */
function testsPlace(part: unknown, item: string, place: string): boolean {
  if (typeof part !== "object" || part === null) {
    return false;
  }
  const isThatTest =
    "item" in part &&
    part.item === item &&
    "place" in part &&
    part.place === place;
  return (
    isThatTest ||
    Object.values(part).some((inner) => testsPlace(inner, item, place))
  );
}

/** The features of one playthrough, wired to each other. None of them imports another. */
export class Features {
  readonly rules: Rules;
  readonly messages: Catalogue<GameMessage>;
  readonly triggers: Triggers;
  readonly log: QuestLog;
  readonly quests: QuestUpdater;
  readonly story: Story;
  readonly guide: Guide;

  constructor(
    readonly pack: Pack,
    readonly identity: Identity,
  ) {
    const { game } = pack;
    const { start } = game;
    if (start === undefined) {
      throw new Error(
        `“${game.title}” has no story: its game.yaml names no start.`,
      );
    }
    const { counters = {}, levels = [] } = game;
    const { messages = {}, ...words } = pack.messages;
    this.rules = new Rules({
      ...identity,
      counters,
      levels,
      endings: pack.endings,
      messages,
    });
    this.messages = this.rules.catalogue(gameMessages);
    this.triggers = new Triggers(this.rules, pack.triggers);
    const { rooms, items, npcs } = pack;
    this.story = new Story(
      this.rules,
      { start, rooms, items, npcs, reactions: game.reactions, ...words },
      this.storyHost(),
    );
    const { world, names, lexicon } = this.story;
    this.log = new QuestLog(this.rules, pack.quests, game.questLog ?? {}, {
      isPresent: (person) => isPresent(world, world.thing(person)),
      nameOf: (person) => names.the(world.thing(person)).text,
    });
    this.rules.learn(this.log, questVocabulary);
    this.quests = new QuestUpdater(this.log);
    this.guide = new Guide(this.rules, pack.tutorial, (word) =>
      lexicon.actionOf(word),
    );
  }

  private storyHost(): StoryHost {
    return {
      isGiftWanted: (item: Thing, person: Thing) =>
        [item.id, ...(item.tags ?? [])].some((name) =>
          this.quests.awaits(`give:${name}`),
        ) || testsPlace(this.pack, item.id, person.id),
      quests: () =>
        [...this.log.plans.values()].map((plan) => ({
          id: plan.id,
          title: this.log.title(plan),
          listed: this.log.isListed(plan),
          moves: movesOf(this.log.progress(plan.id)),
        })),
    };
  }
}

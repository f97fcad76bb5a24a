import type { Pack } from "../pack/schema.ts";
import { movesOf } from "../quests/viewer.ts";
import { arriveIfMoved, noticeLight } from "../story/describe.ts";
import { Lexicon } from "../story/parser/lexicon.ts";
import { Story, type StoryHost } from "../story/story.ts";
import { isPresent } from "../story/world/sight.ts";
import { Core, type Identity } from "./core.ts";

/** Each item and place that some `itemAt` in this part of a pack asks about, joined by a space. */
function testedPlaces(part: unknown, found = new Set<string>()): Set<string> {
  if (typeof part === "object" && part !== null) {
    if ("item" in part && "place" in part) {
      found.add(`${String(part.item)} ${String(part.place)}`);
    }
    for (const inner of Object.values(part)) {
      testedPlaces(inner, found);
    }
  }
  return found;
}

const lexicons = new WeakMap<Pack, Lexicon>();

/** It is costly, and all games of a pack can share it. */
function lexiconOf(pack: Pack): Lexicon {
  const { rooms, items, npcs, game, messages } = pack;
  const lexicon =
    lexicons.get(pack) ??
    new Lexicon({ ...messages, rooms, items, npcs, reactions: game.reactions });
  lexicons.set(pack, lexicon);
  return lexicon;
}

/** The shared features with a story wired to them. None of them imports another. */
export class Features extends Core {
  readonly story: Story;

  constructor(pack: Pack, identity: Identity, start: string) {
    super(pack, identity);
    const { rooms, items, npcs, game } = pack;
    this.story = new Story(
      this.rules,
      {
        start,
        rooms,
        items,
        npcs,
        reactions: game.reactions,
        lexicon: lexiconOf(pack),
        layout: () => pack.layout,
      },
      this.storyHost(),
    );
  }

  override isPresent(person: string): boolean {
    return isPresent(this.story.world, this.story.world.thing(person));
  }

  override nameOf(person: string): string {
    return this.story.names.the(this.story.world.thing(person)).text;
  }

  override settle(): void {
    super.settle();
    if (!this.census.isAway()) {
      noticeLight(this.story);
    }
  }

  override tidy(): void {
    this.story.conversation.tidy();
  }

  override comeBack(): void {
    arriveIfMoved(this.story);
  }

  private storyHost(): StoryHost {
    const { rooms, items, npcs, game, quests, triggers, endings } = this.pack;
    const content = [rooms, items, npcs, game, quests, triggers, endings];
    let tested: Set<string> | undefined;
    return {
      isCounted: (event) => this.quests.isCounted(event),
      isAway: () => this.census.isAway(),
      isGiftWanted: (item, person) =>
        (tested ??= testedPlaces(content)).has(`${item.id} ${person.id}`) ||
        [item.id, ...(item.tags ?? [])].some((name) =>
          this.quests.awaits(`give:${name}`),
        ),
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

export function coreOf(pack: Pack, identity: Identity): Core {
  return pack.game.start === undefined
    ? new Core(pack, identity)
    : new Features(pack, identity, pack.game.start);
}

import type { Pack } from "../pack/schema.ts";
import { movesOf } from "../quests/viewer.ts";
import { noticeSurroundings } from "../story/describe.ts";
import { Story, type StoryHost } from "../story/story.ts";
import { isPresent } from "../story/world/sight.ts";
import { Core, type Identity } from "./core.ts";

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

/** The shared features with a story wired to them. None of them imports another. */
export class Features extends Core {
  readonly story: Story;

  constructor(pack: Pack, identity: Identity, start: string) {
    super(pack, identity);
    const { rooms, items, npcs, game } = pack;
    const { verbs, directions, words } = pack.messages;
    this.story = new Story(
      this.rules,
      {
        start,
        rooms,
        items,
        npcs,
        reactions: game.reactions,
        verbs,
        directions,
        words,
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
    if (!this.census.settlement) {
      noticeSurroundings(this.story);
      this.story.conversation.tidy();
    }
  }

  private storyHost(): StoryHost {
    const { rooms, items, npcs, game, quests, triggers, endings } = this.pack;
    return {
      isGiftWanted: (item, person) =>
        [item.id, ...(item.tags ?? [])].some((name) =>
          this.quests.awaits(`give:${name}`),
        ) ||
        testsPlace(
          [rooms, items, npcs, game, quests, triggers, endings],
          item.id,
          person.id,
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

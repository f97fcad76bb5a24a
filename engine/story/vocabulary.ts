import { Type } from "typebox";
import { bounds, ceilingOf, isWithin } from "../rules/bounds.ts";
import { Mapping, Reference } from "../rules/fields.ts";
import { entriesFor, type Vocabulary } from "../rules/vocabulary.ts";
import { itemStates, player } from "./schema.ts";
import type { Story } from "./story.ts";
import { movePlayer, moveThing, noticeMove } from "./world/movement.ts";
import { hasLight, isPresent } from "./world/sight.ts";
import { isHolder, type Thing } from "./world/things.ts";
import { offStage, type World } from "./world/world.ts";

const { condition, effect } = entriesFor<Story>();
const writes = { writes: true };
const here = "here";
const State = Type.Enum(itemStates);
const Item = Reference(["item"]);
const ChangedItem = Reference(["item"], undefined, writes);

function resolvePlace(world: World, place: string): string {
  return place === here && !world.rooms.has(here) ? world.room().id : place;
}

function moveTo(story: Story, id: string, place: string): void {
  const { world } = story;
  const thing = world.thing(id);
  const carriesPlayer = world.holdersOf(player).includes(thing);
  const before = carriesPlayer ? world.room() : undefined;
  moveThing(story, thing, resolvePlace(world, place));
  if (before) {
    noticeMove(story, before);
  }
}

/** The contents go into the new item, or fall out if it holds nothing. */
function replace(story: Story, old: Thing, fresh: Thing): void {
  const { world } = story;
  const places = world.placesOf(old);
  const place = places.find((one) => world.isPlayerIn(one)) ?? places[0];
  const wasWorn = world.is(old, "worn");
  if (place !== undefined) {
    moveTo(story, fresh.id, place);
    world.set(fresh, "worn", wasWorn && fresh.wearable === true);
    for (const content of world.contents(old.id)) {
      moveTo(story, content.id, isHolder(fresh) ? fresh.id : place);
    }
  }
  moveTo(story, old.id, offStage);
}

export const storyVocabulary: Vocabulary<Story> = {
  conditions: {
    hasItem: condition(
      Reference(
        ["item", "tag"],
        "The item, or one with the tag, is held, worn or inside something held.",
      ),
      ({ world }, name) => world.countCarried(name, 1) > 0,
    ),
    carrying: condition(
      Mapping(
        { tag: Type.Optional(Reference(["tag", "item"])), ...bounds },
        {
          shorthand: "tag",
          description: "The player has so many things with the tag, or in all.",
        },
      ),
      ({ world }, range) =>
        isWithin(
          world.countCarried(range.tag, Math.max(0, ceilingOf(range))),
          range,
        ),
    ),
    hasLight: condition(
      Type.Boolean({
        description:
          "A shining light is carried, or is on the player's vehicle.",
      }),
      ({ world }, wanted) => hasLight(world) === wanted,
    ),
    inRoom: condition(
      Reference(["room"], "The player is in the room."),
      ({ world }, room) => world.isPlayerIn(room),
    ),
    playerIn: condition(
      Reference(["item"], "The player is in or on the item."),
      ({ world }, id) => world.holdersOf(player).includes(world.thing(id)),
    ),
    visited: condition(
      Reference(["room"], "The room's first description has been shown."),
      ({ world }, room) => world.visited.get(room),
    ),
    present: condition(
      Reference(
        ["item", "person"],
        "It is carried, or in the player's room and not shut away.",
      ),
      ({ world }, id) => isPresent(world, world.thing(id)),
    ),
    itemAt: condition(
      Mapping(
        {
          item: Reference(["item", "person"]),
          place: Reference(["room", "item", "person"], undefined, {
            also: [player, here],
          }),
        },
        { description: "The item or person is directly in that place." },
      ),
      ({ world }, { item, place }) =>
        world.isAt(world.thing(item), resolvePlace(world, place)),
    ),
    itemIs: condition(
      Mapping(
        { item: Item, state: State },
        {
          description: "The item is `open`, `locked`, `switchedOn` or `worn`.",
        },
      ),
      ({ world }, { item, state }) => world.is(world.thing(item), state),
    ),
  },
  effects: {
    giveItem: effect(
      Reference(["item"], "Puts the item in the player's hands.", writes),
      (story, item) => {
        moveTo(story, item, player);
      },
    ),
    removeItem: effect(
      Reference(["item", "person"], "Takes the item or person off stage."),
      (story, item) => {
        moveTo(story, item, offStage);
      },
    ),
    moveItem: effect(
      Mapping(
        {
          item: ChangedItem,
          to: Reference(["room", "item", "person"], undefined, {
            also: [player, here],
          }),
        },
        {
          description:
            "Moves the item to a room, item, person, `player` or `here`.",
        },
      ),
      (story, { item, to }) => {
        moveTo(story, item, to);
      },
    ),
    replaceItem: effect(
      Mapping(
        { item: Item, with: ChangedItem },
        {
          description:
            "Puts another item in its place, and passes its contents on.",
        },
      ),
      (story, swap) => {
        replace(
          story,
          story.world.thing(swap.item),
          story.world.thing(swap.with),
        );
      },
    ),
    setItem: effect(
      Mapping(
        { item: Item, state: State, value: Type.Optional(Type.Boolean()) },
        {
          description:
            "Sets one of the item's states; to true if no value is given.",
        },
      ),
      (story, { item, state, value = true }) => {
        const thing = story.world.thing(item);
        if (
          state === "worn" &&
          value &&
          story.world.holderOf(item)?.kind !== "person"
        ) {
          moveTo(story, item, player);
        }
        story.world.set(thing, state, value);
      },
    ),
    movePlayer: effect(
      Reference(["room"], "Moves the player, and shows the room.", writes),
      (story, room) => {
        movePlayer(story, room);
      },
    ),
    talk: effect(
      Mapping(
        {
          person: Reference(["person"]),
          line: Type.Optional(Reference(["line"])),
        },
        {
          shorthand: "person",
          description:
            "Opens the person's dialogue, wherever they are: that line, or the first that applies.",
        },
      ),
      (story, { person, line }) => {
        story.conversation.call(story.world.thing(person), line);
      },
    ),
    moveNpc: effect(
      Mapping(
        {
          npc: Reference(["person"], undefined, writes),
          to: Type.Optional(
            Reference(["room", "item"], undefined, { also: [here] }),
          ),
        },
        {
          description:
            "Moves the person to a room or `here`; without `to`, off stage.",
        },
      ),
      (story, { npc, to = offStage }) => {
        moveTo(story, npc, to);
      },
    ),
  },
};

import { entriesWithin } from "../entries-within.ts";
import type { Written } from "../written-pack.ts";
import type { Draft, Owner } from "./draft.ts";

/** Writes a rule by which the player brings effects about, if the conditions hold. */
type Deed = (draft: Draft, rule: { when?: Written[]; do: Written[] }) => void;

const verbs = ["rub", "push", "examine", "use", "smell", "zap", "open", "eat"];

function around(draft: Draft): Owner {
  return draft.dice.pick([draft.game, ...draft.rooms]);
}

function once({ dice }: Draft): object {
  return dice.maybe(30, { once: true });
}

const onThing: Deed = (draft, rule) => {
  const { dice } = draft;
  const item = dice.pick(draft.items);
  const reaction = { verb: dice.pick(verbs), ...rule, ...once(draft) };
  if (dice.percent(65)) {
    draft.react(item, { ...reaction, say: "Something gives." });
  } else {
    draft.react(around(draft), { ...reaction, item: item.id });
  }
};

const onPair: Deed = (draft, rule) => {
  const { dice } = draft;
  const tool = dice.pick([draft.portable(), draft.portable(), "metal"]);
  const others = [...draft.items, ...draft.npcs].filter(
    ({ id }) => id !== tool,
  );
  const target = others.length > 0 ? dice.pick(others) : draft.person();
  const isTurned =
    draft.npcs.includes(target) && tool !== "metal" && dice.percent(40);
  const owner = draft.items.find(({ id }) => isTurned && id === tool);
  draft.react(owner ?? target, {
    verb: draft.npcs.includes(target)
      ? dice.pick(["give", "show", "use"])
      : dice.pick(["use", "use", "put", "tie", "throw", "zap"]),
    with: owner ? "staff" : tool,
    ...rule,
    ...once(draft),
  });
};

const afterHandling: Deed = (draft, rule) => {
  const { dice } = draft;
  draft.react(dice.pick(draft.portables()), {
    verb: dice.pick(["take", "take", "drop", ["drop", "put"], "examine"]),
    after: true,
    ...dice.maybe(30, { quiet: true }),
    ...rule,
    ...once(draft),
  });
};

const onAnything: Deed = (draft, rule) => {
  const { dice } = draft;
  draft.react(dice.pick([...draft.items, ...draft.rooms]), {
    verb: "any",
    ...dice.maybe(70, { exceptVerbs: ["go", dice.pick(["take", "look"])] }),
    ...dice.maybe(25, { after: true }),
    ...dice.maybe(60, { once: true }),
    ...rule,
  });
};

const onBareVerb: Deed = (draft, rule) => {
  const verb = draft.dice.pick(["pray", "wait", "jump", "zap", "look"]);
  draft.react(around(draft), { verb, ...rule, ...once(draft) });
};

const onWords: Deed = (draft, rule) => {
  const { dice } = draft;
  const verb = dice.pick(["say", "say", "type", "ask", "set"]);
  const listener =
    verb === "ask"
      ? draft.person()
      : dice.pick([...draft.items, ...(verb === "set" ? [] : [around(draft)])]);
  const words = dice.pick([
    "plugh",
    "471",
    ...(verb === "ask" ? ["coin"] : []),
  ]);
  draft.react(listener, { verb, words, ...rule, ...once(draft) });
};

const onOrder: Deed = (draft, rule) => {
  draft.react(draft.person(), {
    ordered: true,
    ...draft.dice.pick([
      { verb: "go", direction: "north" },
      { verb: "take", item: draft.portable() },
      { verb: "dance" },
    ]),
    ...rule,
    ...once(draft),
  });
};

const onGoing: Deed = (draft, rule) => {
  const { dice } = draft;
  const { from, direction } = dice.pick(draft.passages);
  draft.react(from, {
    verb: "go",
    direction: dice.pick([direction, direction, "southwest"]),
    ...dice.pick([
      { after: true },
      { once: true },
      { after: true, once: true },
    ]),
    ...rule,
  });
};

const onExit: Deed = (draft, rule) => {
  const { dice } = draft;
  const { exits } = dice.pick(draft.rooms);
  const direction = dice.pick(["northeast", "in", "chute"]);
  exits[direction] = [
    { ...dice.maybe(70, { to: draft.room() }), say: "You slip by.", ...rule },
    ...(exits[direction] ?? []),
  ];
};

/** A rule that opens the dialogue from afar, which may be the only way to it. */
function addCall(draft: Draft, person: Owner): void {
  const { dice } = draft;
  const hasMore = entriesWithin(person).some(([key]) => key === "next");
  const talk = {
    person: person.id,
    ...(hasMore && dice.maybe(50, { line: "more" })),
  };
  if (dice.percent(40)) {
    delete person.location;
  }
  if (dice.percent(50)) {
    draft.triggers.push({ when: { inRoom: draft.room() }, do: { talk } });
  } else {
    draft.react(around(draft), { verb: "shout", do: { talk }, ...once(draft) });
  }
}

const inDialogue: Deed = (draft, rule) => {
  const { dice } = draft;
  const person = draft.person();
  if (person.dialogue) {
    onOrder(draft, rule);
    return;
  }
  const choice = { text: "Help me.", ...rule, ...once(draft) };
  const blunder = { text: "Be off.", say: "Hm.", do: draft.mishap() };
  const choices = [choice, dice.pick([blunder, "Nothing."])];
  person.dialogue = dice.pick([
    [{ text: "Here.", ...rule, ...once(draft) }, "Good day."],
    [{ text: "Yes?", choices, ...once(draft) }],
    [
      {
        text: "Yes?",
        choices: [{ text: "A word.", next: "more", ...once(draft) }],
      },
      { id: "more", entry: false, text: "Go on.", choices },
    ],
  ]);
  if (dice.percent(40)) {
    addCall(draft, person);
  }
};

const byTrigger: Deed = (draft, rule) => {
  const { dice } = draft;
  const when = rule.when ?? [dice.pick(draft.facts)];
  draft.triggers.push({
    ...rule,
    when,
    ...dice.pick([
      {},
      { say: "A bell rings." },
      { delay: dice.between(1, 3) },
      { delay: dice.between(1, 2) },
      { repeat: true },
      { repeat: true, delay: 1 },
      { everyTurn: true },
      { when: [...when, { chance: 40 }] },
    ]),
  });
};

const deeds = [
  ...[onThing, onThing, onPair, onPair, afterHandling, onAnything, onBareVerb],
  ...[onWords, onOrder, onGoing, onExit, inDialogue, inDialogue],
  ...[byTrigger, byTrigger, byTrigger],
];

/** The conditions are chosen first, so that a rule does not wait for its own effects. */
export function addDeed(
  draft: Draft,
  effects: () => Written[],
  conditionChance = 75,
): void {
  const { dice } = draft;
  const luck = dice.percent(7) ? [{ chance: dice.pick([0, 50, 50, 100]) }] : [];
  const when = [
    ...(dice.percent(conditionChance) ? draft.need() : []),
    ...luck,
  ];
  const rule = { ...(when.length > 0 && { when }), do: effects() };
  dice.pick(deeds)(draft, rule);
}

import type {
  ObjectiveView,
  QuestEntry,
  QuestMove,
  QuestState,
  QuestView,
} from "../game/views.ts";
import { inertLine } from "./inert.ts";
import type { Typesetter } from "./typesetter.ts";

/** In the order of the log. */
const states: Record<QuestState, { rank: number; mark: string; word: string }> =
  {
    ready: { rank: 1, mark: "!", word: "ready to hand in" },
    active: { rank: 2, mark: "•", word: "active" },
    open: { rank: 3, mark: "?", word: "offered" },
    failed: { rank: 4, mark: "✗", word: "failed" },
    done: { rank: 5, mark: "✓", word: "done" },
  };
const trackedState = { rank: 0, mark: "▸", word: "active, tracked" };

const moveWords: Record<QuestMove, string> = {
  accept: "accept",
  track: "track",
  handIn: "hand in",
  abandon: "abandon",
  retry: "retry",
};

const indent = "    ";

function objectiveLine(
  { text, count, target, optional }: ObjectiveView,
  typesetter: Typesetter,
): string {
  return typesetter.wrap(
    inertLine(text) +
      (target > 1 ? ` (${count}/${target})` : "") +
      (optional ? " (optional)" : ""),
    `${indent}[${count >= target ? "x" : " "}] `,
  );
}

function entryLines(
  quest: QuestEntry,
  tracked: boolean,
  typesetter: Typesetter,
): string[] {
  const { bold, dim } = typesetter.ink;
  const { mark, word } = tracked ? trackedState : states[quest.state];
  const title = inertLine(quest.title);
  if (quest.state === "done") {
    return [dim(typesetter.wrap(title, `  ${mark} `))];
  }
  const stage =
    quest.state === "active" && quest.stages > 1
      ? `, stage ${quest.stage} of ${quest.stages}`
      : "";
  const commands = quest.moves
    .filter((move) => !(tracked && move === "track"))
    .map((move) => `“${moveWords[move]} ${title}”`)
    .join(" or ");
  const aside = (text: string | null): string[] =>
    text ? [typesetter.wrap(inertLine(text), indent)] : [];
  return [
    typesetter.wrap(`${bold(title)} (${word}${stage})`, `  ${mark} `),
    ...aside(quest.description),
    ...quest.objectives.map((goal) => objectiveLine(goal, typesetter)),
    ...aside(quest.note),
    ...aside(commands && `Type ${commands}.`).map(dim),
  ];
}

export function questLog(view: QuestView, typesetter: Typesetter): string {
  if (view.quests.length === 0) {
    return "You have no quests.";
  }
  const rankOf = ({ id, state }: QuestEntry): number =>
    (id === view.tracked ? trackedState : states[state]).rank;
  const places =
    view.accepted > 0 ? ` (${view.accepted} of ${view.limit} accepted)` : "";
  return [
    typesetter.ink.bold("Quests") + places,
    ...view.quests
      .toSorted(
        (one, other) => rankOf(one) - rankOf(other) || one.order - other.order,
      )
      .flatMap((quest) =>
        entryLines(quest, quest.id === view.tracked, typesetter),
      ),
  ].join("\n");
}

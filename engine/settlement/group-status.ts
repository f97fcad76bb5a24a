import { remark, type Remark, type Wording } from "./remarks.ts";

const mostLines = 3;
const mostFoes = 3;

/** Each different text and how often it comes, the commonest first. */
function tallied(texts: readonly string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const text of texts) {
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  return [...counts].sort(([, one], [, other]) => other - one);
}

/** A line for each thing that most of a group are doing, with how many. All who fight share one. */
export function groupStatus(
  remarks: readonly Remark[],
  wording: Wording,
): string {
  const foes = tallied(
    remarks.flatMap(({ code, values }) =>
      code === "fighting" && typeof values?.foe === "string"
        ? [values.foe]
        : [],
    ),
  ).map(([name]) => name);
  const fighting = remark("fighting", {
    foe: foes.slice(0, mostFoes).join(", "),
  });
  const lines = tallied(
    remarks.map((one) => wording.of(one.code === "fighting" ? fighting : one)),
  );
  return lines
    .slice(0, mostLines)
    .map(([status, count]) =>
      lines.length > 1 ? wording.say("someOfGroup", { status, count }) : status,
    )
    .join("\n");
}

import { expect, test } from "vitest";
import { packOf, play } from "../../../game/test-game.ts";
import { plainSearch } from "../plain-search.ts";
import { mediumStories } from "./medium.ts";
import { smallStories } from "./small.ts";

test.each([...smallStories, ...mediumStories])(
  "the solution wins: $title",
  ({ files, solution }) => {
    const game = play(files);
    game.type(...solution.split(". "));
    expect(game.report.ending).toBe("won");
  },
);

test.each(smallStories)(
  "the plain search confirms the case: $title",
  ({ files, causes, outOfReach = [] }) => {
    const pack = packOf(files);
    const { hasDeadEnd, endings, quests, fateAfter } = plainSearch(pack);
    expect(hasDeadEnd).toBe(causes.length > 0);
    const ids = [...pack.endings, ...pack.quests].map(({ id }) => id);
    expect(
      ids.filter((id) => ![...endings, ...quests].includes(id)).sort(),
    ).toEqual(outOfReach);
    for (const { example } of causes) {
      const commands = example.split(". ");
      expect(fateAfter({ commands: commands.slice(0, -1) })).toBe("alive");
      expect(fateAfter({ commands })).toBe("dead");
    }
  },
);

import { join } from "node:path";
import { expect, test } from "vitest";
import { TestGame } from "../engine/game/test-game.ts";
import { readPack } from "../engine/node/read-pack.ts";

const { pack } = await readPack(join(import.meta.dirname, "valley"));

/** A player who picks a choice by its words, and may give a scenario's outcome. */
class Reeve extends TestGame {
  constructor() {
    super(pack, { textOnly: true, takesOutcomes: () => true });
  }

  get town() {
    return this.game.standing().players[0];
  }

  /** A line with a capital letter begins a choice. Any other is typed. */
  play(...lines) {
    for (const line of lines) {
      const number = this.hud.choices.findIndex((one) => one.startsWith(line));
      const answer = this.type(/^[A-Z]/.test(line) ? `${number + 1}` : line);
      expect(this.reply.understood, `${line}: ${answer}`).toBe(true);
      expect(/^[a-z]/.test(line) || number >= 0, line).toBe(true);
    }
    return this;
  }

  land(cargo = "The planks") {
    return this.play("talk to hob", cargo, "take rope", "n", "n").play(
      "tie rope to bell",
      "ring bell",
    );
  }

  goToMarket(answer) {
    return this.play("s", "talk to quill", "Then who", "e")
      .play("talk to aldith", answer)
      .play("w", "n", "ring bell");
  }

  /** Ends on the beach, with Goody Marl waiting for a word. */
  hearWarning() {
    return this.play("s", "s", "talk to marl", "Why", "We are not");
  }

  ink() {
    return this.play("s", "talk to quill", "Ink it").report.ending;
  }
}

test("the whole campaign is played out, with a save in each scenario", () => {
  const reeve = new Reeve();
  const answer = (choice) => {
    reeve.play("wait").reload();
    reeve.play(choice, "wait");
  };
  reeve.land();
  answer("Give her a loaf");
  reeve.goToMarket("Harrow stands alone");
  answer("Give him lunch");
  reeve.hearWarning().play("Is this your note", "talk to hob", "Get up");
  reeve.play("n", "e", "talk to aldith", "You owe me a cheese");
  reeve.play("w", "n", "lift hearthstone", "ring bell");
  expect(reeve.town.units).toMatchObject({ rider: 4, spearman: 5, archer: 5 });
  answer("Come and collect");
  expect(reeve.ink()).toBe("chartered");
  expect(reeve.hud.level.title).toBe("Mayor");
}, 120_000);

test("what Hob is told changes The Landing", () => {
  const [planks, corn, cousin] = ["The planks", "The seed", "Perrin"].map(
    (cargo) => new Reeve().land(cargo).town,
  );
  expect(planks.stock).toMatchObject({ wood: 100, food: 40 });
  expect(corn.stock).toMatchObject({ wood: 60, food: 90 });
  expect([planks.units.worker, cousin.units.worker]).toEqual([6, 7]);
});

test.each([
  ["Both names", { workers: 11, gold: 0 }, "win", "both_names"],
  ["Harrow stands", { workers: 8, gold: 60 }, "win", "chartered"],
  ["Both names", { workers: 11, gold: 0 }, "lose", "smaller_letters"],
])("“%s” starts Market Day with %j, and to %s leads to %s", (...row) => {
  const [answer, start, outcome, ending] = row;
  const reeve = new Reeve().land().play("win scenario").goToMarket(answer);
  const { units, stock } = reeve.town;
  expect({ workers: units.worker, gold: stock.gold }).toEqual(start);
  reeve.play(`${outcome} scenario`).hearWarning().play("Rest there");
  expect(reeve.play("n", "n", "ring bell", "win scenario").ink()).toBe(ending);
});

test("a lost hall can be fought for again, or given up", () => {
  const again = ["lose scenario", "n", "n", "ring bell"];
  const reeve = new Reeve().land().play(...again, "win scenario");
  reeve.goToMarket("Both names").play("lose scenario").hearWarning();
  reeve.play("Rest there", "n", "n", "ring bell", ...again);
  expect(reeve.hud.settlement.scenario).toBe("reckoning");
  reeve.play("lose scenario", "talk to hob", "Launch", "For good");
  expect(reeve.report.ending).toBe("back_to_the_boat");
});

import { suggestedName } from "../../game/game.ts";
import type { Session } from "../../game/saves/session.ts";
import { latestOf } from "../../game/saves/slot.ts";
import type { Result } from "../../rules/result.ts";
import { inertLine } from "../inert.ts";
import type { Sitting } from "../sitting.ts";
import type { Typesetter } from "../typesetter.ts";
import { endingSummary } from "./ending-summary.ts";
import { choose, describeSlot, type MenuEntry } from "./menu.ts";
import type { Prompt } from "./prompt.ts";
import { statusLine } from "./status-line.ts";

export type ScreenName = "menu" | "restart" | "load" | "save" | "play" | "quit";

/** What the player can be asked. Each screen gives the name of the next. */
export class Screens {
  private summarisedEnding: string | null = null;

  constructor(
    private readonly sitting: Sitting,
    private readonly session: Session,
    private readonly prompt: Prompt,
    private readonly typesetter: Typesetter,
  ) {}

  async menu(): Promise<ScreenName> {
    const { title, author, description } = this.sitting.pack.game;
    const { typesetter, session } = this;
    this.prompt.show(
      [
        typesetter.say(title, "banner"),
        author && typesetter.say(`by ${author}`, "note"),
        description && typesetter.say(description.trim()),
      ]
        .filter(Boolean)
        .join("\n"),
    );

    await session.flush();
    const cards = await this.sitting.store.list();
    const latest = latestOf(cards);
    const entries: MenuEntry<() => ScreenName | Promise<ScreenName>>[] = [
      { name: "New game", value: () => "restart" },
    ];
    const { game } = session;
    if (game) {
      const resume = (): ScreenName => {
        game.look();
        return "play";
      };
      entries.unshift({ name: "Continue", value: resume });
    } else if (latest) {
      // After a finished game, Enter starts a new one.
      entries.splice(latest.summary?.ending === null ? 0 : 1, 0, {
        name: "Continue",
        detail: describeSlot(latest),
        value: () => this.loadSlot(latest.id),
      });
    }
    if (cards.length > 0) {
      entries.push({ name: "Load", value: () => "load" });
    }
    entries.push({ name: "Quit", value: () => "quit" });
    return (await choose(entries, this.prompt, typesetter))?.() ?? "quit";
  }

  async restart(): Promise<ScreenName> {
    const suggested =
      this.session.game?.hud().playerName ?? suggestedName(this.sitting.pack);
    const name = await this.prompt.ask(`Name [${inertLine(suggested)}]: `);
    if (name === null) {
      return "quit";
    }
    this.sitting.terminal.stdout.write("\n");
    await this.sitting.newGame(this.session, name.trim() || suggested);
    return "play";
  }

  async load(): Promise<ScreenName> {
    await this.session.flush();
    const cards = await this.sitting.store.list();
    const entries = cards.map((card) => ({
      name: card.kind === "auto" ? "Autosave" : card.label,
      detail: describeSlot(card),
      value: (): ScreenName | Promise<ScreenName> => this.loadSlot(card.id),
    }));
    entries.push({ name: "Back", detail: "", value: () => this.back() });
    return (await choose(entries, this.prompt, this.typesetter))?.() ?? "quit";
  }

  async save(): Promise<ScreenName> {
    const label = await this.prompt.ask("Save as (Enter to cancel): ");
    if (label === null) {
      return "quit";
    }
    if (label.trim()) {
      this.warnIfRefused(await this.session.save(label));
    }
    return "play";
  }

  async play(): Promise<ScreenName> {
    const { game } = this.session;
    if (!game) {
      return "menu";
    }
    const hud = game.hud();
    if (hud.ending && hud.ending.id !== this.summarisedEnding) {
      const found = await this.session.endingsFound();
      this.prompt.show(endingSummary(hud, hud.ending, found, this.typesetter));
    }
    this.summarisedEnding = hud.ending?.id ?? null;

    const status = statusLine(hud, this.typesetter);
    this.sitting.terminal.stdout.write(`${status}\n`);
    const text = await this.prompt.ask("> ", (line) => game.complete(line));
    if (text === null) {
      return "quit";
    }
    const { navigation } = await this.session.submit({ type: "line", text });
    return navigation ?? "play";
  }

  private back(): ScreenName {
    return this.session.game ? "play" : "menu";
  }

  private async loadSlot(id: string): Promise<ScreenName> {
    this.sitting.terminal.stdout.write("\n");
    this.warnIfRefused(await this.session.load(id));
    return this.back();
  }

  private warnIfRefused(result: Result): void {
    if (!result.ok) {
      this.prompt.show(this.typesetter.say(result.reason, "warning"));
    }
  }
}

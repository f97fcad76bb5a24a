import type { SlotCard } from "../../electron/channels.ts";
import type { Result } from "../../engine/rules/result.ts";
import type { Shell } from "../shell/shell.svelte.ts";

/** The selected game's saves, and what the Load screen does to them. */
export class Slots {
  /** Null until they have been read. */
  cards = $state.raw<readonly SlotCard[] | null>(null);
  readonly #shell: Shell;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  async read(): Promise<void> {
    this.cards = await window.questhold.request("listSlots");
  }

  load({ id }: SlotCard): Promise<void> {
    return this.#shell.loadGame(id);
  }

  async rename({ id }: SlotCard, label: string): Promise<Result> {
    const result = await window.questhold.request("renameSave", id, label);
    if (result.ok) {
      await this.#changed(`Renamed to “${label.trim()}”.`);
    }
    return result;
  }

  async delete({ id, kind, label }: SlotCard): Promise<void> {
    const result = await window.questhold.request("deleteSave", id);
    if (result.ok) {
      await this.#changed(
        kind === "auto" ? "Deleted the autosave." : `Deleted “${label}”.`,
      );
    } else {
      this.#shell.warn(result.reason);
    }
  }

  async export({ id }: SlotCard): Promise<void> {
    const result = await window.questhold.request("exportSave", id);
    if (!result.ok) {
      this.#shell.warn(result.reason);
    } else if (result.value !== null) {
      this.#shell.tell(`Exported to ${result.value}`);
    }
  }

  /** Gives the new slot, if there is one. */
  async import(): Promise<SlotCard | null> {
    const result = await window.questhold.request("importSave");
    if (!result.ok) {
      this.#shell.warn(result.reason);
      return null;
    }
    if (result.value) {
      await this.#changed(`Imported as “${result.value.label}”.`);
    }
    return result.value;
  }

  async #changed(text: string): Promise<void> {
    await this.read();
    this.#shell.tell(text);
    // Continue may lead elsewhere now.
    void this.#shell.refreshLibrary();
  }
}

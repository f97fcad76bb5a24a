import type { SavedChange, State } from "../../rules/state.ts";
import { spanText } from "../../rules/styled-text.ts";
import type { HistoryEntry } from "../reply.ts";

interface Step {
  readonly line: string;
  readonly mark: number;
}

/** The typed lines that changed something, which undo takes back one at a time. */
export class UndoHistory {
  private readonly steps: (Step & { changes: readonly SavedChange[] })[] = [];
  private current: Step = { line: "", mark: 0 };
  private undid = 0;

  constructor(private readonly state: State) {}

  /** Rebuilds the steps of an earlier sitting. */
  recall(entries: readonly HistoryEntry[]): void {
    for (const { text, undid = 0, changes = [], advanced } of entries) {
      if (advanced) {
        this.clear();
      }
      const [oldest] = undid > 0 ? this.steps.splice(-undid) : [];
      if (oldest) {
        this.state.forget(oldest.mark);
      }
      if (changes.length > 0) {
        this.steps.push({
          line: spanText(text[0]?.spans ?? []),
          mark: this.state.mark(),
          changes,
        });
        this.state.recall(changes);
      }
    }
  }

  clear(): void {
    this.steps.length = 0;
    this.state.forget(0);
    this.begin("");
  }

  begin(line: string): void {
    this.current = { line, mark: this.state.mark() };
    this.undid = 0;
  }

  /** Ends the line. What it returns belongs in the line's `HistoryEntry`. */
  finish(): Omit<HistoryEntry, "text"> {
    const { current, undid } = this;
    const changes = this.state.changesSince(current.mark);
    if (changes.length === 0) {
      return undid > 0 ? { undid } : {};
    }
    this.steps.push({ line: current.line, mark: current.mark, changes });
    return undid > 0 ? { undid, changes } : { changes };
  }

  /** The values that each step replaced, oldest first. */
  changes(): (readonly SavedChange[])[] {
    return this.steps.map(({ changes }) => changes);
  }

  canUndo(): boolean {
    return this.steps.length > 0;
  }

  /** Returns the line that was taken back: this one's own beginning, if it has changed anything yet. */
  undo(): string | undefined {
    const ownChanges = this.state.mark() > this.current.mark;
    const step = ownChanges ? this.current : this.steps.pop();
    if (step) {
      this.state.rollBack(step.mark);
      this.undid += Number(!ownChanges);
      this.current = { ...this.current, mark: step.mark };
    }
    return step?.line;
  }
}

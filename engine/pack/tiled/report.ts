import { error, warning, type Diagnostic } from "../diagnostic.ts";
import { placeOf, type Spot } from "../source-text.ts";
import { MapFault } from "./fault.ts";

/** A map's messages. A mistake that is met many times, as through a tile or a template, is told once. */
export class Report {
  private readonly byMessage = new Map<string, Diagnostic>();

  error(spot: Spot, message: string): void {
    this.add(error(placeOf(spot), message));
  }

  warn(spot: Spot, message: string): void {
    this.add(warning(placeOf(spot), message));
  }

  /** Runs a step, and gives nothing if it meets a fault. */
  attempt<Result>(step: () => Result): Result | undefined {
    try {
      return step();
    } catch (problem) {
      if (!(problem instanceof MapFault)) {
        throw problem;
      }
      this.add(problem.diagnostic);
      return undefined;
    }
  }

  diagnostics(): Diagnostic[] {
    return [...this.byMessage.values()];
  }

  hasErrors(): boolean {
    return this.diagnostics().some(({ severity }) => severity === "error");
  }

  private add(diagnostic: Diagnostic): void {
    if (!this.byMessage.has(diagnostic.message)) {
      this.byMessage.set(diagnostic.message, diagnostic);
    }
  }
}

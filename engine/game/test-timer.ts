import type { Timer } from "./clock.ts";

/** Time that passes only when a test says so. */
export class TestTimer implements Timer {
  private time = 0;
  private readonly calls = new Set<{ at: number; call: () => void }>();

  constructor(private readonly lateness = 0) {}

  get waiting(): number {
    return this.calls.size;
  }

  now(): number {
    return this.time;
  }

  after(delay: number, call: () => void): () => void {
    const entry = { at: this.time + delay + this.lateness, call };
    this.calls.add(entry);
    return () => this.calls.delete(entry);
  }

  /** The thread is busy, so no call is made. */
  block(milliseconds: number): void {
    this.time += milliseconds;
  }

  pass(milliseconds: number): void {
    const end = this.time + milliseconds;
    // A set's iterator also visits what is added on the way.
    for (const entry of this.calls) {
      if (entry.at <= end) {
        this.calls.delete(entry);
        this.time = Math.max(this.time, entry.at);
        entry.call();
      }
    }
    this.time = Math.max(this.time, end);
  }
}

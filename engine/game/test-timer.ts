import type { Timer } from "./clock.ts";

interface Call {
  readonly at: number;
  readonly call: () => void;
}

/** Time that passes only when a test says so. */
export class TestTimer implements Timer {
  private time = 0;
  private readonly calls = new Set<Call>();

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
    for (let next = this.next(); next && next.at <= end; next = this.next()) {
      this.calls.delete(next);
      this.time = Math.max(this.time, next.at);
      next.call();
    }
    this.time = Math.max(this.time, end);
  }

  private next(): Call | undefined {
    let first: Call | undefined;
    for (const call of this.calls) {
      first = first && first.at <= call.at ? first : call;
    }
    return first;
  }
}

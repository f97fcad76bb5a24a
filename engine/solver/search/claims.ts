import type { Budget } from "../model/budget.ts";

/** How two states differ: by variable, the value in the one that is known to be winnable, and in the other. */
export type Gap = readonly (readonly [
  variable: number,
  theirs: number,
  ours: number,
])[];

interface Claim {
  /** Whether it holds if every claim that it leans on does. */
  readonly check: () => boolean;
  leansOn: readonly Claim[];
  readonly dependants: Set<Claim>;
  status: "unchecked" | "standing" | "refuted";
}

/**
 * Claims that may lean on each other, also in circles. Each is believed until
 * its check fails; then those that leant on it are checked again. What still
 * stands when nothing is left to check is true.
 */
export class Claims {
  /** While this is false, only claims that stand can be leant on. */
  isLastResort = true;
  private leaning: Claim[] = [];
  private readonly byGap = new Map<string, Claim>();
  private readonly queue = new Set<Claim>();
  private readonly tasks = new Set<Claim>();

  constructor(
    private readonly checkGap: (gap: Gap) => boolean,
    /** For following who leans on whom, which grows with the square of the claims. */
    private readonly budget: Budget,
  ) {}

  /** Work that leans on claims, and is done again whenever one of them falls. */
  add(work: () => void): void {
    const task = this.make(() => {
      work();
      return true;
    });
    this.tasks.add(task);
    this.queue.add(task);
  }

  leanOn(gap: Gap): boolean {
    const key = gap.join();
    let claim = this.byGap.get(key);
    if (!claim && this.isLastResort) {
      claim = this.make(() => this.checkGap(gap));
      this.byGap.set(key, claim);
    }
    const isCredible =
      claim !== undefined &&
      claim.status !== "refuted" &&
      (this.isLastResort || claim.status === "standing");
    if (claim && isCredible) {
      this.leaning.push(claim);
    }
    return isCredible;
  }

  /** One way of arguing. If it fails, what it leant on is let go. */
  attempt(argue: () => boolean): boolean {
    const { length } = this.leaning;
    const holds = argue();
    if (!holds) {
      this.leaning.length = length;
    }
    return holds;
  }

  /** Only if the claims that stand will not do are new ones made. */
  sparingly(argue: () => boolean): boolean {
    this.isLastResort = false;
    const holds = this.attempt(argue);
    this.isLastResort = true;
    return holds || this.attempt(argue);
  }

  settle(): void {
    for (const claim of this.queue) {
      this.queue.delete(claim);
      if (this.isNeeded(claim)) {
        this.examine(claim);
      }
    }
  }

  private examine(claim: Claim): void {
    this.leaning = [];
    claim.status = "standing";
    const holds = claim.check();
    for (const earlier of claim.leansOn) {
      earlier.dependants.delete(claim);
    }
    claim.leansOn = holds ? [...new Set(this.leaning)] : [];
    for (const other of claim.leansOn) {
      other.dependants.add(claim);
    }
    if (holds) {
      this.awaken(claim);
      return;
    }
    claim.status = "refuted";
    for (const dependant of claim.dependants) {
      dependant.status = "unchecked";
      this.queue.add(dependant);
    }
  }

  /** Queues whatever a claim leans on, however indirectly, that was passed over while nobody needed it. */
  private awaken(claim: Claim): void {
    const reached = new Set(claim.leansOn);
    for (const other of reached) {
      this.budget.spend(1 + other.leansOn.length);
      if (other.status === "unchecked") {
        this.queue.add(other);
      } else {
        other.leansOn.forEach((next) => reached.add(next));
      }
    }
  }

  /** Whether a task leans on it through claims that stand. */
  private isNeeded(claim: Claim): boolean {
    const reached = new Set([claim]);
    for (const one of reached) {
      if (this.tasks.has(one)) {
        return true;
      }
      this.budget.spend(1 + one.dependants.size);
      for (const dependant of one.dependants) {
        if (dependant.status === "standing") {
          reached.add(dependant);
        }
      }
    }
    return false;
  }

  private make(check: () => boolean): Claim {
    return { check, leansOn: [], dependants: new Set(), status: "unchecked" };
  }
}

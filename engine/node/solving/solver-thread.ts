import { Worker } from "node:worker_threads";
import { Queue } from "../../game/queue.ts";
import { refuse, type Refusal, type Result } from "../../rules/result.ts";
import type { SolveProgress, Verdict } from "../../solver/verdict.ts";
import type { Message, Question } from "./questions.ts";

export interface ThreadOptions {
  readonly workerFile: string | URL;
  /** The pack, as JSON. */
  readonly json: string;
  /** Beyond this the worker dies, and the app lives. */
  readonly megabytes: number;
  /** Milliseconds without a question, after which the worker's memory is given back. */
  readonly idleLife: number;
  readonly onProgress?: (progress: SolveProgress) => void;
}

type Answer = Result<Message>;

export const stopped: Refusal = refuse("stopped", "The search was stopped.");

function failure(error: Error): Refusal {
  return "code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY"
    ? refuse("outOfMemory", "The search ran out of memory.")
    : refuse("failed", `The search failed: ${error.message}`);
}

/** A worker that exists only while it is of use, and answers one question at a time. */
export class SolverThread {
  private readonly questions = new Queue();
  private worker: Worker | null = null;
  private settle: ((answer: Answer) => void) | null = null;
  private idleTimer: NodeJS.Timeout | undefined;
  private stops = 0;

  constructor(private readonly options: ThreadOptions) {}

  ask(question: Question): Promise<Answer> {
    const { stops } = this;
    return this.questions.add(() =>
      stops === this.stops ? this.put(question) : stopped,
    );
  }

  async solve(): Promise<Result<Verdict>> {
    const answer = await this.ask({ type: "solve" });
    if (!answer.ok) {
      return answer;
    }
    const { verdict } = answer.value;
    return verdict ? { ok: true, value: verdict } : stopped;
  }

  /** Ends the questions asked so far. A later one starts another worker. */
  stop(): void {
    this.stops += 1;
    this.retire(stopped);
  }

  private async put(question: Question): Promise<Answer> {
    clearTimeout(this.idleTimer);
    const worker = (this.worker ??= this.start());
    worker.ref();
    const answer = await new Promise<Answer>((resolve) => {
      this.settle = resolve;
      worker.postMessage(question);
    });
    worker.unref();
    this.idleTimer = setTimeout(
      () => this.retire(stopped),
      this.options.idleLife,
    ).unref();
    return answer;
  }

  private start(): Worker {
    const { workerFile, json, megabytes, onProgress } = this.options;
    const worker = new Worker(workerFile, {
      workerData: json,
      resourceLimits: {
        maxOldGenerationSizeMb: megabytes,
        maxYoungGenerationSizeMb: 16,
      },
    });
    // A worker that has been retired may still have last words.
    const whileCurrent =
      <Value>(hear: (value: Value) => void) =>
      (value: Value): void => {
        if (worker === this.worker) {
          hear(value);
        }
      };
    const hear = (message: Message): void =>
      message.progress
        ? onProgress?.(message.progress)
        : this.settle?.({ ok: true, value: message });
    return worker
      .on("message", whileCurrent(hear))
      .on(
        "error",
        whileCurrent((error: Error) => this.retire(failure(error))),
      )
      .on(
        "exit",
        whileCurrent(() => this.retire(stopped)),
      );
  }

  private retire(answer: Answer): void {
    void this.worker?.terminate();
    this.worker = null;
    this.settle?.(answer);
  }
}

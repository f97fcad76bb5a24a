import { EventEmitter } from "node:events";
import type { Readable, Writable } from "node:stream";

interface Message<Value = unknown> {
  readonly id?: number;
  readonly method?: string;
  readonly params?: unknown;
  readonly result?: Value;
  readonly error?: { readonly message: string };
}

const parseMessage: <Value>(text: string) => Message<Value> = JSON.parse;

/**
 * Chromium's DevTools protocol over `--remote-debugging-pipe`. Playwright would hold
 * the app back while it attaches, and switch on agents that cost time and memory.
 */
export class DevTools extends EventEmitter {
  private readonly waiting = new Map<number, (reply: string) => void>();
  private lastId = 0;

  constructor(
    private readonly input: Writable,
    output: Readable,
  ) {
    super();
    let rest = "";
    output.setEncoding("utf8").on("data", (chunk: string) => {
      const texts = (rest + chunk).split("\0");
      rest = texts.pop() ?? "";
      for (const text of texts) {
        const message = parseMessage(text);
        if (message.id === undefined) {
          this.emit(message.method ?? "", message.params);
        } else {
          this.waiting.get(message.id)?.(text);
          this.waiting.delete(message.id);
        }
      }
    });
    output.on("close", () => {
      for (const answer of this.waiting.values()) {
        answer(JSON.stringify({ error: { message: "The app has ended." } }));
      }
    });
  }

  send<Value = unknown>(
    method: string,
    params: object = {},
    sessionId?: string,
  ): Promise<Value> {
    if (this.input.destroyed) {
      return Promise.reject(new Error(`${method}: The app has ended.`));
    }
    const id = ++this.lastId;
    this.input.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) => {
      this.waiting.set(id, (reply) => {
        const { result, error } = parseMessage<Value>(reply);
        if (result !== undefined) {
          resolve(result);
        } else {
          reject(new Error(`${method}: ${error?.message}`));
        }
      });
    });
  }
}

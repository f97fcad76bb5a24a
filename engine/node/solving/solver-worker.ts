import { Session } from "node:inspector";
import { parentPort, workerData } from "node:worker_threads";
import { consult } from "../../game/hints/counsel.ts";
import type { Pack } from "../../pack/schema.ts";
import { Adviser } from "../../solver/adviser.ts";
import { solve } from "../../solver/solve.ts";
import type { Message, Question } from "./questions.ts";

/** The text is of a pack that has been checked. */
const parsePack: (json: string) => Pack = JSON.parse;

function send(message: Message): void {
  parentPort?.postMessage(message);
}

/** Learning leaves several times its result as garbage, which the small questions that follow would never get collected. */
function releaseMemory(): void {
  const session = new Session();
  session.connect();
  session.post("HeapProfiler.collectGarbage", () => {
    // Disconnecting from within the answer would hang the thread.
    setImmediate(() => session.disconnect());
  });
}

const pack = parsePack(String(workerData));
let adviser: Adviser | undefined;
parentPort?.on("message", (question: Question) => {
  if (question.type === "solve") {
    send({
      verdict: solve(pack, { onProgress: (progress) => send({ progress }) }),
    });
    return;
  }
  if (!adviser) {
    adviser = new Adviser(pack);
    setImmediate(releaseMemory);
  }
  send(
    question.type === "isLost"
      ? { isLost: adviser.prospect(question.snapshot) === "lost" }
      : { finding: consult(adviser, pack, question.request, question.past) },
  );
});

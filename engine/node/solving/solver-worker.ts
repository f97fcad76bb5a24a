import { parentPort, workerData } from "node:worker_threads";
import { consult } from "../../game/hints/counsel.ts";
import type { Pack } from "../../pack/schema.ts";
import { Adviser } from "../../solver/adviser.ts";
import { solve } from "../../solver/solve.ts";
import { releaseMemory } from "../release-memory.ts";
import type { Message, Question } from "./questions.ts";

/** The text is of a pack that has been checked. */
const parsePack: (json: string) => Pack = JSON.parse;

function send(message: Message): void {
  parentPort?.postMessage(message);
}

const pack = parsePack(String(workerData));
let adviser: Adviser | undefined;
parentPort?.on("message", (question: Question) => {
  if (question.type === "solve") {
    const verdict = solve(pack, {
      onProgress: (progress) => send({ progress }),
    });
    // The worker is ended as soon as it has answered.
    void releaseMemory().then(() => send({ verdict }));
    return;
  }
  if (!adviser) {
    adviser = new Adviser(pack);
    // The first question has it learn the game, which leaves several times its result as garbage.
    setImmediate(() => void releaseMemory());
  }
  send(
    question.type === "isLost"
      ? { isLost: adviser.prospect(question.snapshot) === "lost" }
      : { finding: consult(adviser, pack, question.request, question.past) },
  );
});

/** Runs tasks one after another, in the order in which they were added. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<Value>(task: () => Value | Promise<Value>): Promise<Value> {
    const result = this.last.then(task, task);
    this.last = result;
    return result;
  }
}

/** Runs asynchronous steps one at a time, in the order in which they were added. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<Value>(step: () => Value | Promise<Value>): Promise<Value> {
    const done = this.#last.then(step, step);
    this.#last = done;
    return done;
  }
}

/** Runs pieces of asynchronous work one after another, whether or not each succeeds. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();

  take<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const turn = this.#last.then(work);
    this.#last = turn.catch(() => {});
    return turn;
  }
}

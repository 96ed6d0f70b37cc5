import { Listeners } from '../../base/listeners.ts';

/** A value that elements can `watch`. */
export class Observable<Value> {
  readonly #listeners = new Listeners<Value>();
  #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    this.#value = value;
    this.#listeners.tell(value);
  }

  /** Gives a function that stops the listening. */
  onChange(listener: (value: Value) => void): () => void {
    return this.#listeners.add(listener);
  }
}

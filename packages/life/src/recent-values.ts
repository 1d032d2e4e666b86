/** Remembers values that are dear to make. When it is full, it forgets them all and starts again. */
export class RecentValues<Value> {
  readonly #capacity: number;
  readonly #values: Map<string, Value> = new Map();

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(key: string, make: () => Value): Value {
    if (this.#values.has(key)) return this.#values.get(key) as Value;
    const value = make();
    if (this.#values.size === this.#capacity) this.#values.clear();
    this.#values.set(key, value);
    return value;
  }
}

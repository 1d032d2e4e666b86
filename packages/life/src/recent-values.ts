/** Remembers a few values that are dear to make. When it is full, the one that has been there longest goes. */
export class RecentValues<Value> {
  readonly #capacity: number;
  readonly #values: Map<string, Value> = new Map();

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(key: string, make: () => Value): Value {
    if (this.#values.has(key)) return this.#values.get(key) as Value;
    const value = make();
    if (this.#values.size === this.#capacity) {
      const [oldest] = this.#values.keys();
      this.#values.delete(oldest);
    }
    this.#values.set(key, value);
    return value;
  }
}

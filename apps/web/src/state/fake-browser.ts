// For the tests: a tab's history and storage, put in the place of the browser's.
import { vi } from 'vitest';

/** As with `localStorage`, its keys are its own properties. */
export class FakeStorage {
  [key: string]: unknown;
  readonly #quota: number;

  /** The quota is in characters. */
  constructor(quota: number = Infinity) {
    this.#quota = quota;
  }

  getItem(key: string): unknown {
    return this[key] ?? null;
  }

  setItem(key: string, value: string): void {
    const size = Object.values({ ...this, [key]: value }).join('').length;
    if (size > this.#quota) throw new DOMException('', 'QuotaExceededError');
    this[key] = value;
  }

  removeItem(key: string): void {
    delete this[key];
  }
}

/** It stands for `history` and `location`, and for the window as the target of events. */
export class FakeTab extends EventTarget {
  readonly entries: { state: unknown; hash: string }[];
  index = 0;
  /** When the page changed the address. */
  readonly addressTimes: number[] = [];

  constructor(hash: string) {
    super();
    this.entries = [{ state: null, hash }];
    vi.stubGlobal('history', this);
    vi.stubGlobal('location', this);
    vi.stubGlobal('sessionStorage', new FakeStorage());
    vi.stubGlobal('addEventListener', this.addEventListener.bind(this));
    vi.stubGlobal('removeEventListener', this.removeEventListener.bind(this));
  }

  get state(): unknown {
    return this.entries[this.index].state;
  }

  get hash(): string {
    return this.entries[this.index].hash;
  }

  pushState(state: unknown, _title: string, hash: string): void {
    this.entries.splice(++this.index, Infinity, { state: structuredClone(state), hash });
  }

  replaceState(state: unknown, _title: string, hash?: string): void {
    if (hash) this.addressTimes.push(Date.now());
    Object.assign(this.entries[this.index], { state: structuredClone(state), hash: hash ?? this.hash });
  }
}

/** The least time between two changes of the address. Browsers refuse more than a few in a second. */
const INTERVAL_MS = 400;

/** Makes a fragment, and gives the step that writes it. */
type Packing = () => Promise<() => void>;

/** `busy` is from the start of packing to the end of the rest after it. `next` is what was asked for meanwhile. */
type State = { name: 'idle' } | { name: 'busy'; next?: Packing };

/** Paces the changes of the address: one at a time, in order, and always ending with the latest. */
export class Address {
  #state: State = { name: 'idle' };

  change(packing: Packing): void {
    if (this.#state.name === 'busy') this.#state = { name: 'busy', next: packing };
    else void this.#write(packing);
  }

  async #write(packing: Packing): Promise<void> {
    this.#state = { name: 'busy' };
    (await packing())();
    setTimeout(() => this.#endRest(), INTERVAL_MS);
  }

  #endRest(): void {
    const next = this.#state.name === 'busy' && this.#state.next;
    this.#state = { name: 'idle' };
    if (next) this.change(next);
  }
}

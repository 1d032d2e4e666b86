import { messageOf } from '../ui/message-of';
import { Address } from './address';
import { addEntry, type Entry, replaceEntry } from './entry';
import { isEdit, readState, type StateFormat, type Versioned, workIn } from './format';
import { formatLink, parseLink } from './link';
import { newId, type Piece, Shelf } from './shelf';

const OTHER_TAB = 'This work was changed in another tab. Both versions are kept, under Recent work.';
const KEPT_WORK = 'The work that this browser kept';

/** A piece of work as this tab has it. */
interface Held<State> {
  id: string;
  state: State;
  /** What the teacher's link held, if the work came from one. */
  handout?: Versioned;
  /** What this tab last gave to the shelf or took from it. An example or a link has none until it changes. */
  kept?: Piece;
}

/** A desk is `away` while another page is shown, and `opening` while it unpacks a link. Only an `open` one changes. */
type Phase<State> = { name: 'away' } | { name: 'opening' } | { name: 'open'; held: Held<State> };

/** A world's work in hand in this tab. It keeps the address, the history and the shelf in step with it. */
export class Desk<State> {
  readonly shelf: Shelf;
  readonly #world: string;
  readonly #format: StateFormat<State>;
  readonly #example: State;
  readonly #warn: (message: string) => void;
  readonly #address = new Address();
  #phase: Phase<State> = { name: 'away' };
  /** The last work in hand of any kind, and the last that was no handout, to which the menu leads. */
  #last: Held<State> | undefined;
  #own: Held<State> | undefined;
  readonly #onStorage = ({ key }: StorageEvent): void => {
    if (this.#phase.name !== 'open' || key !== this.shelf.keyOf(this.id)) return;
    const { held } = this.#phase;
    if (this.#isChangedElsewhere(held)) this.#keep(held, false);
  };

  constructor(world: string, format: StateFormat<State>, warn: (message: string) => void) {
    this.shelf = new Shelf(world);
    this.#example = format.example();
    this.#world = world;
    this.#format = format;
    this.#warn = warn;
  }

  get id(): string {
    return this.#last?.id ?? '';
  }

  get state(): State {
    return this.#last?.state ?? this.#example;
  }

  /** Whether the work in hand is a handout on which something has been done. */
  get canRestart(): boolean {
    return Boolean(this.#last?.handout && this.#last.kept?.edited);
  }

  /** Takes up the work that the history's present entry stands for, until `leave` is called. */
  async open(): Promise<void> {
    const opening: Phase<State> = { name: 'opening' };
    this.#phase = opening;
    const [outcome] = await Promise.allSettled([this.#heldAt(history.state, location.hash)]);
    if (this.#phase !== opening) return;
    if (outcome.status === 'rejected') this.#warn(`${messageOf(outcome.reason)} Your own work is untouched.`);
    const held = (outcome.status === 'fulfilled' && outcome.value) || this.#resumed();
    this.#hold(held);
    this.#writeEntry(held);
    // The bare address stays for the example, so that a bookmark of it leads to the latest work.
    if (held.state !== this.#example) this.#refreshAddress(held);
    addEventListener('storage', this.#onStorage);
  }

  leave(): void {
    this.#phase = { name: 'away' };
    removeEventListener('storage', this.#onStorage);
  }

  update(state: State): void {
    if (this.#phase.name !== 'open' || state === this.state) return;
    this.#keep({ ...this.#phase.held, state }, isEdit(this.#format, this.state, state));
  }

  begin(state: State): void {
    if (this.#phase.name !== 'open') return;
    const held = this.#fresh(state);
    this.pushEntry(held.id);
    this.#keep(held, false);
  }

  /** Begins the handout in hand anew. What was done on it stays on the shelf. */
  restart(): void {
    if (this.#last?.handout) this.begin(readState(this.#format, this.#last.handout, KEPT_WORK));
  }

  /** Adds an entry to the history for a piece. If it is one from the shelf, `open` then takes it up. */
  pushEntry(id: string): void {
    addEntry({ id }, `#${this.#world}`);
  }

  fragmentOf(state: State): Promise<string> {
    return formatLink(this.#world, { version: this.#format.version, data: state });
  }

  /** The state in stored data, unless it is damaged or too new. */
  stateIn(stored: Versioned): State | undefined {
    try {
      return readState(this.#format, stored, KEPT_WORK);
    } catch {
      return undefined;
    }
  }

  /** The work that an entry or its link stands for. A new entry that only names the world stands for none. */
  async #heldAt(entry: Entry | null, fragment: string): Promise<Held<State> | undefined> {
    const refused = entry?.refused;
    if (refused && refused.time >= (this.shelf.get(refused.id)?.time ?? 0)) this.#shelve(refused);
    const piece = entry && this.shelf.get(entry.id);
    if (piece) return this.#takenUp(piece);
    const link = await parseLink(fragment);
    if (!link) return entry ? this.#fresh(this.#example, entry.id) : undefined;
    const state = readState(this.#format, link, 'This link');
    const begun = !entry && this.#begunOn(state);
    return begun ? this.#takenUp(begun) : this.#fresh(state, entry?.id);
  }

  /** The latest work on a handout. */
  #begunOn(state: State): Piece | undefined {
    if (!this.#format.isHandout?.(state)) return undefined;
    const wanted = JSON.stringify(state);
    return this.shelf.list().find(({ handout }) => handout && JSON.stringify(this.stateIn(handout)) === wanted);
  }

  /**
   * Where the menu leads: to this tab's own work, or else to the latest on the shelf, or else to the example. A handout
   * comes only before the example, and only on arriving at the site, so that it never hides the rest of its world.
   */
  #resumed(): Held<State> {
    if (this.#own && !this.#own.kept) return this.#own;
    const isOwn = (piece: Piece): boolean => {
      const state = this.stateIn(piece);
      return state === undefined || !this.#format.isHandout?.(state);
    };
    const pieces = this.shelf.list();
    const piece =
      pieces.find(({ id }) => id === this.#own?.id) ?? pieces.find(isOwn) ?? (this.#last ? undefined : pieces.at(0));
    try {
      if (piece) return this.#takenUp(piece);
    } catch (error) {
      this.#warn(`${messageOf(error)} It stays under Recent work.`);
    }
    return this.#fresh(this.#example);
  }

  #fresh(state: State, id: string = newId()): Held<State> {
    const handout = this.#format.isHandout?.(state) ? { version: this.#format.version, data: state } : undefined;
    return { id, state, handout };
  }

  #takenUp(piece: Piece): Held<State> {
    return { id: piece.id, state: readState(this.#format, piece, KEPT_WORK), handout: piece.handout, kept: piece };
  }

  #hold(held: Held<State>): void {
    this.#phase = { name: 'open', held };
    this.#last = held;
    if (!this.#format.isHandout?.(held.state)) this.#own = held;
  }

  #isChangedElsewhere({ id, kept }: Held<State>): boolean {
    const stored = this.shelf.get(id);
    if (!stored) return false;
    if (!kept) return stored.edited;
    if (JSON.stringify(stored.data) === JSON.stringify(kept.data)) return false;
    const [theirs, ours] = [stored, kept].map((piece) => JSON.stringify(workIn(this.#format, this.stateIn(piece))));
    return theirs !== ours;
  }

  /** Shelves the work. If another tab has changed its piece, that is left to it, and this version becomes a new one. */
  #keep(work: Held<State>, isEdited: boolean): void {
    const forks = this.#isChangedElsewhere(work);
    const { state, handout } = work;
    const id = forks ? newId() : work.id;
    const edited = isEdited || Boolean(work.kept?.edited);
    const kept = this.shelf.revised({
      id,
      title: this.#format.title(state),
      time: Date.now(),
      edited,
      version: this.#format.version,
      data: state,
      handout,
    });
    const held = { id, state, handout, kept };
    this.#hold(held);
    this.#shelve(kept);
    // A refused piece outlasts a reload only in the entry, so that cannot wait for the address.
    if (forks || this.shelf.isRefused(id)) this.#writeEntry(held);
    if (forks) this.#warn(OTHER_TAB);
    this.#refreshAddress(held);
  }

  #shelve(piece: Piece): void {
    const wasRefused = this.shelf.isRefused(piece.id);
    try {
      this.shelf.put(piece);
    } catch (error) {
      if (!wasRefused) this.#warn(messageOf(error));
    }
  }

  /** Writes the history's present entry, and its address if one is given. */
  #writeEntry({ id, kept }: Held<State>, fragment?: string): void {
    replaceEntry({ id, refused: this.shelf.isRefused(id) ? kept : undefined }, fragment);
  }

  #refreshAddress({ id, state }: Held<State>): void {
    this.#address.change(async () => {
      // Work that is too large for a link is still on the shelf, or in the entry.
      const fragment = await this.fragmentOf(state).catch(() => `#${this.#world}`);
      return (): void => {
        const phase = this.#phase;
        const isStillShown = phase.name === 'open' && phase.held.id === id && history.state?.id === id;
        if (isStillShown) this.#writeEntry(phase.held, fragment);
      };
    });
  }
}

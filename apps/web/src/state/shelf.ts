import { LabError } from '@lab/core';
import { boolean, number, object, optional, safeParse, string, unknown } from 'valibot';
import type { Versioned } from './format';

/** One piece of work, as the browser keeps it. */
export interface Piece extends Versioned {
  id: string;
  /** What its world calls it, with a number if that is taken. */
  title: string;
  /** What the visitor has called it instead. */
  name?: string;
  /** When it last changed, in milliseconds since 1970. */
  time: number;
  /** Whether the visitor has changed or named it. Only what they merely looked at is ever dropped unasked. */
  edited: boolean;
  /** What the teacher's link held, if the work came from one. */
  handout?: Versioned;
}

const VERSIONED = { version: number(), data: unknown() };
const PIECE = object({
  id: string(),
  title: string(),
  name: optional(string()),
  time: number(),
  edited: boolean(),
  handout: optional(object(VERSIONED)),
  ...VERSIONED,
});

/** The version of the keys and of a piece's own fields. Its `version` field is that of the world's state. */
const LAYOUT_VERSION = 1;
/** How many pieces that were only opened are kept for each world. */
export const MOST_ONLY_OPENED = 5;

let hasAskedToPersist = false;

/** Without this a browser may clear a site's storage, as Safari does after seven days. Firefox asks the visitor. */
function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // A site without HTTPS has no `storage`.
  navigator.storage?.persist().catch(() => {});
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

function parsePiece(json: string | null): Piece | undefined {
  try {
    const { success, output } = safeParse(PIECE, JSON.parse(json ?? ''));
    return success ? output : undefined;
  } catch {
    return undefined;
  }
}

function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

/**
 * A world's recent work in `localStorage`. Each piece has a key of its own, so that neither a link nor a second tab
 * overwrites other work. What the storage refuses stays in memory for as long as the page is open.
 */
export class Shelf {
  readonly #prefix: string;
  readonly #refused = new Map<string, Piece>();

  constructor(world: string) {
    this.#prefix = `lab/${LAYOUT_VERSION}/${world}/`;
  }

  keyOf(id: string): string {
    return this.#prefix + id;
  }

  /** The piece, unless it is gone or cannot be read. */
  get(id: string): Piece | undefined {
    return this.#refused.get(id) ?? parsePiece(this.#stored((storage) => storage.getItem(this.keyOf(id))) ?? null);
  }

  /** Whether the piece is only in memory. */
  isRefused(id: string): boolean {
    return this.#refused.has(id);
  }

  /** The pieces, latest first. */
  list(): Piece[] {
    return this.#ids()
      .flatMap((id) => this.get(id) ?? [])
      .sort((a, b) => b.time - a.time);
  }

  /** A piece's next version as it is to be stored. It keeps its name, stays edited, and has a title of its own. */
  revised(piece: Piece): Piece {
    const former = this.get(piece.id);
    const edited = piece.edited || Boolean(former?.edited);
    const keepsTitle = former?.edited && former.title.replace(/ \(\d+\)$/, '') === piece.title;
    const title = keepsTitle ? former.title : edited ? this.#freeTitle(piece) : piece.title;
    return { ...piece, title, name: former?.name, edited };
  }

  /** Stores a piece. Throws if it could only be kept in memory. */
  put(piece: Piece): void {
    try {
      this.#store(piece);
      this.#refused.delete(piece.id);
    } catch (cause) {
      this.#refused.set(piece.id, piece);
      const outcome = 'so this work lasts only while the tab is open. Download it or copy its link to keep it.';
      const trouble = isFull(cause) ? `full, ${outcome} Deleting under Recent work makes room.` : `blocked, ${outcome}`;
      throw new LabError('storage', `The browser's storage is ${trouble}`, { cause });
    }
    if (piece.edited) askToPersist();
  }

  /** An empty name gives the title back. Throws as `put` does. */
  rename(id: string, name: string): void {
    const piece = this.get(id);
    if (piece) this.put({ ...piece, name: name.trim() || undefined, edited: true });
  }

  remove(id: string): void {
    this.#refused.delete(id);
    this.#stored((storage) => storage.removeItem(this.keyOf(id)));
  }

  #store(piece: Piece): void {
    const [key, json] = [this.keyOf(piece.id), JSON.stringify(piece)];
    if (!piece.edited && localStorage.getItem(key) === null) this.#dropOnlyOpened(MOST_ONLY_OPENED - 1, piece);
    try {
      localStorage.setItem(key, json);
    } catch (error) {
      if (!isFull(error) || !piece.edited) throw error;
      this.#dropOnlyOpened(0, piece);
      localStorage.setItem(key, json);
    }
  }

  #dropOnlyOpened(mostKept: number, spared: Piece): void {
    const opened = this.list().filter(({ id, edited }) => !edited && id !== spared.id);
    for (const { id } of opened.slice(mostKept)) this.remove(id);
  }

  #freeTitle({ id, title }: Piece): string {
    const taken = new Set(this.list().flatMap((other) => (other.edited && other.id !== id ? other.title : [])));
    let free = title;
    for (let number = 2; taken.has(free); number++) free = `${title} (${number})`;
    return free;
  }

  #ids(): string[] {
    const keys = this.#stored((storage) => Object.keys(storage)) ?? [];
    const stored = keys.filter((key) => key.startsWith(this.#prefix)).map((key) => key.slice(this.#prefix.length));
    return [...new Set([...stored, ...this.#refused.keys()])];
  }

  /** Uses the storage, which counts as empty where it is blocked. `put` is what tells the visitor of that. */
  #stored<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(localStorage);
    } catch {
      return undefined;
    }
  }
}

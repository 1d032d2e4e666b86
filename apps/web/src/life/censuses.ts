import { formatSearchResult, parseSearchResult, type SearchOptions, type SearchResult } from '@lab/life/search';
import { readState, type StateFormat } from '../state/format';
import { newId, type Piece, Shelf } from '../state/shelf';
import { attempt, messageOf } from '../ui/message-of';
import { warn } from '../ui/notices';
import { counted } from './numbers';
import { SoupSearch } from './panels/soup-search';

/** A stored census is the text that `lab life search` saves. */
const FORMAT: Pick<StateFormat<SearchResult>, 'version' | 'read'> = {
  version: 1,
  read: (data) => parseSearchResult(String(data)),
};

export function soupsOf({ soups, symmetry, rule }: SearchResult): string {
  return `${counted(soups, symmetry === 'C1' ? 'soup' : `${symmetry} soup`)} of ${rule}`;
}

/**
 * The visitor's soup searches. They are kept apart from the patterns, so that opening one, or a step back, neither
 * stops a search nor hides its census.
 */
export class Censuses {
  readonly shelf: Shelf = new Shelf('life-search');
  readonly search: SoupSearch = new SoupSearch(() => this.onChange?.());
  onChange: (() => void) | undefined;
  #shown: { id: string; result: SearchResult } | undefined;

  constructor() {
    const [latest] = this.shelf.list();
    if (latest) this.show(latest);
  }

  get shown(): { id: string; result: SearchResult } | undefined {
    return this.#shown;
  }

  show(piece: Piece): void {
    try {
      this.#shown = { id: piece.id, result: readState(FORMAT, piece, 'The soup search that was kept') };
    } catch (error) {
      warn(messageOf(error));
    }
    this.onChange?.();
  }

  /** Shows a census that came with a pattern, or what has become of it since it first came. */
  adopt(text: string): void {
    if (this.search.running) return;
    try {
      const result = readState(FORMAT, { version: 1, data: text }, 'The soup search of this pattern');
      const id = JSON.stringify([result.rule, result.ranges, result.symmetry]);
      const piece = this.shelf.get(id);
      if (piece) this.show(piece);
      else this.#keep(id, result);
    } catch (error) {
      warn(messageOf(error));
    }
  }

  /** The census that was shown stays on the shelf. */
  begin(options: SearchOptions): void {
    const id = newId();
    this.search.run(options, undefined, (result) => this.#keep(id, result));
  }

  /** Adds the next soups to the census that is shown. */
  goOn(soups: number): void {
    const last = this.#shown?.result.ranges.at(-1);
    if (!this.#shown || !last) return;
    const { id, result } = this.#shown;
    const options = {
      soups,
      prefix: last.prefix,
      first: last.first + last.soups,
      rule: result.rule,
      symmetry: result.symmetry,
    };
    this.search.run(options, result, (found) => this.#keep(id, found));
  }

  #keep(id: string, result: SearchResult): void {
    this.#shown = { id, result };
    this.onChange?.();
    if (result.soups < this.#soupsKeptIn(id)) return;
    const title = soupsOf(result);
    const data = formatSearchResult(result);
    const wasRefused = this.shelf.isRefused(id);
    try {
      this.shelf.put(this.shelf.revised({ id, title, time: Date.now(), edited: true, version: FORMAT.version, data }));
    } catch (error) {
      if (!wasRefused) warn(messageOf(error));
    }
  }

  /** Another tab may have gone further through the same soups. */
  #soupsKeptIn(id: string): number {
    const piece = this.shelf.get(id);
    return (piece && attempt(() => readState(FORMAT, piece, 'It')).value?.soups) ?? 0;
  }
}

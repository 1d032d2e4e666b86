import type { TreeBuilder } from '../cells/builder';
import { Cells } from '../cells/cells';
import { type Draft, malformed } from '../pattern/draft';
import { LIFE } from '../rules/rule';
import { builderFor } from './format';
import { addDrawnRow, type Symbols } from './picture-rows';

export const BITS: Symbols = { live: '1', dead: '0', expected: 'is not a cell; a matrix holds only 0 and 1' };

/** Collects the rows of a finite universe with dead edges. */
export class Board {
  readonly #builder: TreeBuilder;
  readonly #symbols: Symbols;
  #width: number | undefined;
  #height: number = 0;

  constructor(text: string, symbols: Symbols, width?: number) {
    this.#builder = builderFor(text);
    this.#symbols = symbols;
    this.#width = width;
  }

  addRow(row: string, line: number): void {
    this.#builder.line = line;
    addDrawnRow(this.#builder, row, 0, this.#height++, this.#symbols);
    this.#width ??= row.length;
    if (row.length !== this.#width) {
      throw malformed(`row ${this.#height} has a length of ${row.length}, but the board is ${this.#width} wide`, line);
    }
  }

  finish(comments: string[] = []): Draft {
    if (!this.#width || !this.#height) throw malformed('the board has no cells', this.#builder.line ?? 1);
    const cells = new Cells(this.#builder.build());
    return { cells, comments, rule: `${LIFE}:P${this.#width},${this.#height}` };
  }
}

// Patterns from a program's own cells or matrix, and a matrix from a pattern.
import { checkArgument, describeValue, LabError, ValueError } from '@lab/core';
import { type OptionSchemas, optionsParser, text, vastNumber } from '@lab/core/options';
import * as v from 'valibot';
import { TreeBuilder } from '../cells/builder';
import { type Area, areaBounds, type CellEntry, Cells } from '../cells/cells';
import { namesGrid } from '../rules/rule';
import { frameOf, type Pattern, toParsed } from './pattern';
import { gridToFill, PATTERN_OPTIONS, type PatternOptions, settle } from './settle';

/** A matrix takes eight bytes for each cell, where a window takes one. */
const MOST_MATRIX_CELLS: bigint = 2n ** 26n;

/** What may be said about a pattern besides its cells. */
export interface NewPatternOptions extends PatternOptions {
  /** What the pattern is called. */
  name?: string;
  /** Who found it. */
  author?: string;
  /** Lines of text that are saved with it. */
  comments?: readonly string[];
  /** The generation that the cells are in; 0 by default. */
  generation?: number | bigint;
}

const NEW_PATTERN_OPTIONS: OptionSchemas<NewPatternOptions> = {
  ...PATTERN_OPTIONS,
  name: text,
  author: text,
  comments: v.array(text, 'an array of strings'),
  generation: vastNumber(0),
};

const checkNewPatternOptions: (options: NewPatternOptions) => NewPatternOptions = optionsParser(NEW_PATTERN_OPTIONS);

/** A pattern of the cells in a list of `[x, y]` or `[x, y, state]`, or in a `Cells`. Its rule is Life by default. */
export function patternFromCells(cells: Iterable<CellEntry>, options: NewPatternOptions = {}): Pattern {
  const { name, author, comments = [], generation = 0, ...rest } = checkNewPatternOptions(options);
  const remarks = { name, author, comments: [...comments], generation: BigInt(generation) };
  return settle({ ...remarks, cells: Cells.from(cells), isPlaced: true }, rest);
}

function isRow(row: unknown): boolean {
  return Array.isArray(row) || (ArrayBuffer.isView(row) && 'length' in row);
}

function matrixCells(matrix: readonly ArrayLike<number | boolean>[]): Cells {
  const builder = new TreeBuilder();
  for (const [y, row] of matrix.entries()) {
    checkArgument(isRow(row), `row ${y} of the matrix`, 'an array of states', row);
    if (row.length !== matrix[0].length) {
      throw new ValueError(`row ${y} of the matrix has a length of ${row.length}, and row 0 of ${matrix[0].length}`);
    }
    for (let x = 0; x < row.length; x++) {
      const state = typeof row[x] === 'boolean' ? Number(row[x]) : row[x];
      if (typeof state !== 'number' || state !== (state & 255)) {
        throw new ValueError(`row ${y}, column ${x} must be a state from 0 to 255, not ${describeValue(state)}`);
      }
      builder.addRun(x, y, 1, state);
    }
  }
  return new Cells(builder.build());
}

/**
 * A pattern of rows of states, or of true and false. On the infinite plane, which is the default, `matrix[y][x]` is the
 * cell (x, y). On a grid the matrix is centred, and with `wrap` and no `grid` it fills a torus of its own size.
 */
export function patternFromMatrix(
  matrix: readonly ArrayLike<number | boolean>[],
  options: NewPatternOptions = {},
): Pattern {
  checkArgument(Array.isArray(matrix as unknown), 'the matrix', 'an array of rows', matrix);
  const given = checkNewPatternOptions(options);
  const cells = matrixCells(matrix);
  const size = { width: matrix[0]?.length ?? 0, height: matrix.length };
  if (size.width === 0) throw new ValueError('the matrix needs a row with at least one cell');
  const grid = gridToFill(size, given);
  if (!grid && !namesGrid(given.rule ?? '')) return patternFromCells(cells, given);
  return patternFromCells(cells.translate(-(size.width >> 1), -(size.height >> 1)), { ...given, grid });
}

/** The states in an area, as an array for each row. The area is the pattern's grid by default, or else its bounds. */
export function patternToMatrix(pattern: Pattern, area?: Area): number[][] {
  const parsed = toParsed(pattern);
  const bounds = area === undefined ? frameOf(parsed) : areaBounds(area);
  if (bounds.width * bounds.height > MOST_MATRIX_CELLS) {
    throw new LabError('too-large', `a matrix of ${bounds.width}x${bounds.height} is past the limit of 2^26 cells`);
  }
  const states = parsed.cells.window(bounds);
  const width = Number(bounds.width);
  return Array.from({ length: Number(bounds.height) }, (_, y) => [...states.subarray(y * width, (y + 1) * width)]);
}

import { finish, LabError, portion, ValueError, type Work, type WorkOptions } from '@lab/core';
import { findCopies, type Template } from '../algebra/copies';
import { ORIENTATIONS, type Orientation } from '../algebra/orientation';
import { turn } from '../algebra/turn';
import { repeatedOver } from '../algebra/wrap';
import { type Bounds, encloses, widen } from '../cells/bounds';
import type { Cells } from '../cells/cells';
import { gridBounds, isPlainTorus } from '../grids/grid';
import type { Notify } from '../pattern/draft';
import { withoutMarks } from '../pattern/live-cells';
import { checkNoticeOptions, type NoticeOptions } from '../pattern/notices';
import { type ParsedPattern, type Pattern, toPublic } from '../pattern/pattern';
import { runnable } from '../pattern/settle';
import { onGrid } from '../rules/parsed-rule';
import { periodOf } from './phases';

const MOST_FOUND = 1_000_000;
/** Over all the needle's phases. */
const MOST_NEEDLE_CELLS = 500_000;
const WIDEST_NEEDLE: bigint = 2n ** 20n;

/** A copy of the needle. Advancing the needle by `phase`, and then turning it, gives these cells. */
export interface Found {
  /** The top left corner of the box around the copy. */
  x: bigint;
  y: bigint;
  orientation: Orientation;
  phase: number;
}

/** The needle in one phase and orientation. */
interface Variant extends Template, Pick<Found, 'orientation' | 'phase'> {
  /** How far its anchor lies from the left of its box. */
  indent: bigint;
}

function borderOf(cells: Int32Array): Int32Array {
  const seen = new Set<string>();
  for (let at = 0; at < cells.length; at += 3) seen.add(`${cells[at]},${cells[at + 1]}`);
  const border: number[] = [];
  for (let at = 0; at < cells.length; at += 3) {
    for (let place = 0; place < 9; place++) {
      const [x, y] = [cells[at] + (place % 3) - 1, cells[at + 1] + Math.floor(place / 3) - 1];
      if (!seen.has(`${x},${y}`)) border.push(x, y, 0);
      seen.add(`${x},${y}`);
    }
  }
  return Int32Array.from(border);
}

function variantOf(cells: Cells, bounds: Bounds, phase: number, orientation: Orientation): Variant {
  const list = [...turn(cells, orientation)];
  const [[left, top]] = list;
  const places = Int32Array.from(list.flatMap(([x, y, state]) => [Number(x - left), Number(y - top), state]));
  let border: Int32Array | undefined;
  const findBorder = (): Int32Array => {
    border ??= borderOf(places);
    return border;
  };
  return { cells: places, border: findBorder, indent: left - bounds.x, phase, orientation };
}

/** Each different look of the needle, by its earliest phase, and how far any of them reaches from its anchor. */
function* variantsOf(needle: ParsedPattern, notify?: Notify): Work<{ variants: Variant[]; reach: number }> {
  const byCells = new Map<string, Variant>();
  let reach = 0;
  let cellsSeen = 0;
  let phase = 0;
  const checkSize = ({ population, bounds }: Cells): void => {
    if (
      cellsSeen + Number(population) <= MOST_NEEDLE_CELLS &&
      (!bounds || bounds.width + bounds.height <= WIDEST_NEEDLE)
    )
      return;
    throw new LabError('too-large', 'the needle is past the limit of 500,000 cells in all its phases, or 2^20 across');
  };
  checkSize(needle.cells);
  for (const cells of (yield* periodOf(needle, 'the needle', notify)).phases) {
    checkSize(cells);
    const { bounds, population } = cells;
    cellsSeen += Number(population);
    for (const orientation of bounds ? ORIENTATIONS : []) {
      const variant = variantOf(cells, bounds as Bounds, phase, orientation);
      if (!byCells.has(variant.cells.join())) byCells.set(variant.cells.join(), variant);
    }
    reach = Math.max(reach, Number(bounds?.width ?? 0), Number(bounds?.height ?? 0));
    phase++;
    yield 1;
  }
  return { variants: [...byCells.values()], reach };
}

/** `findPattern` as a generator that yields its progress. */
export function* findingPattern(needle: Pattern, haystack: Pattern, options: NoticeOptions = {}): Work<Found[]> {
  const { onNotice } = checkNoticeOptions(options);
  const { cells, rule } = withoutMarks(runnable(haystack));
  const sought = runnable(toPublic({ ...withoutMarks(runnable(needle)), rule: onGrid(rule, null) }));
  if (!sought.cells.bounds) throw new ValueError('the needle has no cells to look for');
  const { variants, reach } = yield* portion(variantsOf(sought, onNotice), 0, 0.1);

  // A copy may lie across the edges of a torus, so the cells are laid out with a margin of their own repeats.
  const { grid } = rule;
  const board = isPlainTorus(grid) ? gridBounds(grid, cells.bounds) : undefined;
  const searched =
    grid && board ? repeatedOver(cells, grid.width, grid.height, widen(board, BigInt(reach + 1))) : cells;
  const { count, list } = yield* portion(findCopies(searched, variants, reach), 0.1, 1);
  if (count > MOST_FOUND) {
    const about = Number.isSafeInteger(count) && !board ? count : `about ${count.toPrecision(3)}`;
    throw new LabError('too-large', `there are ${about} copies, and the limit is a million; crop the pattern first`);
  }
  return list()
    .map(({ template, x, y }): Found => {
      const { indent, orientation, phase } = variants[template];
      return { x: x - indent, y, orientation, phase };
    })
    .filter(({ x, y }) => !board || encloses(board, { x, y, width: 1n, height: 1n }))
    .sort((a, b) => Number(a.y - b.y) || Number(a.x - b.x));
}

/**
 * Each copy of the needle that has dead cells all around it, in any orientation and phase, in reading order. The
 * needle's phases are those that it has under the haystack's rule.
 */
export function findPattern(needle: Pattern, haystack: Pattern, options: NoticeOptions & WorkOptions = {}): Found[] {
  return finish(findingPattern(needle, haystack, options), options);
}

import { LabError, quote } from '@lab/core';
import { hasRightToLeft, type Mark, PENCIL, type Point, path, stroke, text } from '@lab/sheet';
import { languageOf } from '../languages/language';
import { cellsOf } from '../letters';
import { type Grid, type Position, type Puzzle, pathOf, spareCells } from '../puzzle';
import type { Area, Block, Style } from './style';

/** Where a grid is drawn: its top left corner, and the side of a cell. */
interface Frame extends Point {
  cell: number;
}

/** How the answers are marked. A book's are grey, since it is printed in black ink. */
export type Answers = 'none' | 'color' | 'grey';

const LARGEST_CELL = 48;
/** The size of a letter over the side of its cell: as a rule, and at the most, which large print may need. */
const LETTER_SHARE = 0.58;
const TIGHTEST_SHARE = 0.8;
/** In small cells, as a book's solutions have, a letter keeps to this size for as long as it takes no more than this share. */
const SMALL_SIZE = 8;
const SMALL_SHARE = 0.68;
/** A letter that takes more of its cell than this runs into the loops of a solution. */
const LOOPED_SHARE = 0.73;
/** The share of a cell's width that a wide letter may take. */
const WIDEST_SHARE = 0.9;
const SMALLEST_LEGIBLE_SIZE = 5;
const THINNEST_LINE = 0.3;
const LOOP_COLORS: string[] = ['#d1495b', '#00798c', '#d98e04', '#3d5a98', '#4c9141', '#8e4a9e'];

function centerOf({ x, y, cell }: Frame, { row, column }: Position): Point {
  return { x: x + (column + 0.5) * cell, y: y + (row + 0.5) * cell };
}

/** The edges between the shape and what is outside it: for a rectangle, its frame. */
function outline(grid: Grid, { x, y, cell }: Frame): string {
  const isCell = (row: number, column: number): boolean => Boolean(grid[row]?.[column]);
  let edges = '';
  for (let row = 0; row <= grid.length; row++) {
    for (let column = 0; column <= grid[0].length; column++) {
      const left = x + column * cell;
      const top = y + row * cell;
      if (isCell(row, column) !== isCell(row - 1, column)) edges += path`M${left} ${top}H${left + cell}`;
      if (isCell(row, column) !== isCell(row, column - 1)) edges += path`M${left} ${top}V${top + cell}`;
    }
  }
  return edges;
}

function letterSize(cell: number): number {
  return Math.max(LETTER_SHARE * cell, Math.min(SMALL_SIZE, SMALL_SHARE * cell));
}

/** How far under a cell's centre a letter stands, in ems. Arabic and Hebrew letters are lower than capitals. */
function baselineDrop(cell: string): number {
  return hasRightToLeft(cell) ? 0.23 : 0.36;
}

function gridMarks(grid: Grid, frame: Frame, style: Style): Mark[] {
  const { measure } = style;
  const leastSize = frame.cell < leastCell(grid, style) ? 0 : style.leastSize;
  const letters = grid.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      if (cell === '') return [];
      const { x, y } = centerOf(frame, { row, column });
      const size = Math.max(leastSize, Math.min(letterSize(frame.cell), (WIDEST_SHARE * frame.cell) / measure(cell)));
      return text(cell, x, y + baselineDrop(cell) * size, size, { align: 'middle' });
    }),
  );
  return [stroke(outline(grid, frame), Math.min(1.2, frame.cell / 10)), ...letters];
}

/** A loop round each answer, as a solver would draw it. The outlines tell them apart in black and white too. */
function loopMarks(answers: Position[][], frame: Frame, colors: string[]): Mark[] {
  const radius = 0.39 * frame.cell;
  return answers.map((cells, index) => {
    const from = centerOf(frame, cells[0]);
    const to = centerOf(frame, cells[cells.length - 1]);
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    // This offset leads from the word's middle line to one side of the loop. Each end is two quarter circles.
    const dx = radius * Math.sin(angle);
    const dy = -radius * Math.cos(angle);
    const turn = (x: number, y: number): string => path`A${radius} ${radius} 0 0 1 ${x} ${y}`;
    const sides = [
      path`M${from.x + dx} ${from.y + dy}L${to.x + dx} ${to.y + dy}`,
      turn(to.x - dy, to.y + dx) + turn(to.x - dx, to.y - dy),
      path`L${from.x - dx} ${from.y - dy}`,
      turn(from.x + dy, from.y - dx) + turn(from.x + dx, from.y + dy),
    ];
    const color = colors[index % colors.length];
    return stroke(`${sides.join('')}Z`, Math.max(THINNEST_LINE, frame.cell / 28), { stroke: color, tint: color });
  });
}

/** A line under each of these cells. */
function underlineMarks(cells: Position[], frame: Frame): Mark[] {
  return cells.map((position) => {
    const { x, y } = centerOf(frame, position);
    return stroke(path`M${x - 0.22 * frame.cell} ${y + 0.33 * frame.cell}h${0.44 * frame.cell}`, frame.cell / 20);
  });
}

/** The first spare cells in reading order, as many as the message has letters. */
function messageCells(puzzle: Puzzle, answers: Position[][]): Position[] {
  return spareCells(puzzle, answers.flat()).slice(0, cellsOf(puzzle.message || '', languageOf(puzzle)).length);
}

function answerMarks(puzzle: Puzzle, answers: Answers, frame: Frame): Mark[] {
  if (answers === 'none') return [];
  const paths = (puzzle.key ?? []).map(pathOf);
  const loops = loopMarks(paths, frame, answers === 'grey' ? [PENCIL] : LOOP_COLORS);
  return [...loops, ...underlineMarks(puzzle.message ? messageCells(puzzle, paths) : [], frame)];
}

/** The smallest cell that holds each of a grid's letters in the least size of type. */
export function leastCell(grid: Grid, { leastSize, measure }: Style): number {
  if (leastSize === 0) return 0;
  const widest = [...new Set(grid.flat())].reduce((most, cell) => Math.max(most, measure(cell)), 0);
  return leastSize * Math.max(1 / TIGHTEST_SHARE, widest / WIDEST_SHARE);
}

function cellIn(grid: Grid, { width, height }: Area): number {
  return Math.min(width / grid[0].length, height / grid.length);
}

/** Whether a grid fits an area in the least size of type. Only large print goes so far as to crowd the letters for it. */
export function fitsIn(grid: Grid, area: Area, style: Style): boolean {
  const cell = cellIn(grid, area);
  return cell >= leastCell(grid, style) && (style.isLargePrint || LOOPED_SHARE * cell >= style.leastSize);
}

function noRoom({ grid, title }: Puzzle, answers: Answers, { width, height }: Area, least: number): LabError {
  const what = `the ${grid[0].length}x${grid.length} ${answers === 'grey' ? 'solution' : 'grid'}${title ? ` of ${quote(title)}` : ''}`;
  if (height < least || least === 0)
    return new LabError('no-room', `the text leaves no room for ${what}; shorten it, or use larger paper`);
  const most = `${Math.floor(width / least)}x${Math.floor(height / least)}`;
  const remedy = answers === 'grey' ? 'fewer solutions on a page' : 'a smaller grid';
  const fault = `${what} is too large for large print, which has room for ${most}`;
  return new LabError('no-room', `${fault}; use ${remedy} or larger paper`);
}

/** The grid, as large as it can be in an area, and centred across it. */
export function gridBlock(
  puzzle: Puzzle,
  answers: Answers,
  area: Area,
  style: Style,
  largestCell: number = LARGEST_CELL,
): Block {
  const { grid } = puzzle;
  const cell = Math.min(largestCell, cellIn(grid, area));
  const least = leastCell(grid, style);
  if (cell <= 0 || (style.isLargePrint && cell < least))
    throw noRoom(puzzle, answers, area, style.isLargePrint ? least : 0);
  if (cell < least || letterSize(cell) < SMALLEST_LEGIBLE_SIZE) {
    const size = `${grid[0].length}x${grid.length}`;
    const fault = least > 0 ? `under the ${style.leastSize} points that printers ask for` : 'too small to read';
    style.onNotice?.(
      answers === 'grey'
        ? `the solutions of ${size} grids are ${fault}; put fewer on a page, or use larger paper`
        : `at ${size} the letters are ${fault} without enlarging the page`,
    );
  }
  const marksAt = (y: number): Mark[] => {
    const frame = { x: area.x + (area.width - cell * grid[0].length) / 2, y, cell };
    return [...answerMarks(puzzle, answers, frame), ...gridMarks(grid, frame, style)];
  };
  return { height: cell * grid.length, marksAt };
}

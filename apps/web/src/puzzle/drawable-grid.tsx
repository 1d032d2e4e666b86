import type { Grid, Line, Position } from '@lab/puzzle/ui/page';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useFinger } from '../grids/use-finger';
import { isSameCell, useGridCursor } from '../ui/grid-cursor';
import { LetterGrid, type LetterGridProps } from './letter-grid';

/** A drag that comes within so many pixels of the frame's edge scrolls the grid. */
const EDGE = 16;
const EIGHTH_TURN = Math.PI / 4;

/** The line in one of the eight directions that comes nearest to a cell, since a finger seldom keeps to a diagonal. */
function straightLine(grid: Grid, from: Position, towards: Position): Line {
  const [down, right] = [towards.row - from.row, towards.column - from.column];
  const angle = Math.round(Math.atan2(down, right) / EIGHTH_TURN) * EIGHTH_TURN;
  const after = (steps: number): Position => ({
    row: from.row + steps * Math.round(Math.sin(angle)),
    column: from.column + steps * Math.round(Math.cos(angle)),
  });
  let steps = Math.max(Math.abs(down), Math.abs(right));
  while (grid[after(steps).row]?.[after(steps).column] === undefined) steps--;
  return { from, to: after(steps) };
}

/** How far a pointer is into the edge at either end of a span. */
function overreach(at: number, start: number, end: number): number {
  return Math.min(0, at - start - EDGE) + Math.max(0, at - end + EDGE);
}

function scrollAlong(frame: HTMLElement, { clientX, clientY }: PointerEvent): void {
  const { left, right, top, bottom } = frame.getBoundingClientRect();
  frame.scrollBy(overreach(clientX, left, right), overreach(clientY, top, bottom));
}

/** A grid on which a line is drawn by a drag, by a tap on each end, or by Enter on each end. */
export function DrawableGrid({ onLine, ...shown }: LetterGridProps & { onLine(line: Line): void }): JSX.Element {
  const { grid, loops } = shown;
  const cursor = useGridCursor(grid.length, grid[0].length);
  const [start, setStart] = useState<Position>();
  /** The press of a pointer that is still down, and the cell that it has reached. */
  const press = useRef<{ from: Position; reached: Position; isFirst: boolean }>();
  const drawing = start && grid[start.row]?.[start.column] !== undefined && straightLine(grid, start, cursor.at);
  const { frame, touches, chooser } = useFinger('Marks words', grid.length, grid[0].length);

  function finish(from: Position, towards: Position): void {
    setStart(undefined);
    onLine(straightLine(grid, from, towards));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') setStart(undefined);
    if (cursor.obey(event) || (event.key !== ' ' && event.key !== 'Enter')) return;
    event.preventDefault();
    if (start) finish(start, cursor.at);
    else setStart(cursor.at);
  }

  function onPointerDown(event: JSX.TargetedPointerEvent<HTMLTableElement>): void {
    const cell = cursor.cellAt(event);
    if (!cell || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    press.current = { from: cell, reached: cell, isFirst: !start };
    cursor.moveTo(cell);
    if (!start) setStart(cell);
  }

  function onPointerMove(event: PointerEvent): void {
    if (press.current && frame.current) scrollAlong(frame.current, event);
    const cell = (start || press.current) && cursor.cellAt(event);
    if (!cell || isSameCell(cursor.at, cell)) return;
    cursor.moveTo(cell);
    if (!press.current) return;
    // A drag is a line of its own, even if a tap before it had begun another.
    press.current = { ...press.current, reached: cell, isFirst: true };
    setStart(press.current.from);
  }

  function onPointerUp(): void {
    if (!press.current) return;
    const { from, reached, isFirst } = press.current;
    if (!isSameCell(from, reached)) finish(from, reached);
    else if (start && !isFirst) finish(start, reached);
  }

  function onPointerCancel(): void {
    if (press.current?.isFirst) setStart(undefined);
  }

  return (
    <>
      <LetterGrid
        {...shown}
        {...{ cursor, frame, onKeyDown, onPointerDown, onPointerMove, onPointerUp, onPointerCancel }}
        loops={drawing ? [...loops, { ...drawing, look: 'drawing' }] : loops}
        role="grid"
        aria-activedescendant={cursor.idOf(cursor.at)}
        {...touches}
        onLostPointerCapture={() => {
          press.current = undefined;
        }}
      />
      {chooser}
    </>
  );
}

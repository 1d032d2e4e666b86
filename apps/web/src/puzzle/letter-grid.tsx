import type { Grid, Line, Placement, Position } from '@lab/puzzle/ui/page';
import { pathOf } from '@lab/puzzle/ui/page';
import type { JSX, Ref, TableHTMLAttributes } from 'preact';
import { ColumnNumbers } from '../ui/column-numbers';
import { type GridCursor, isSameCell } from '../ui/grid-cursor';

/** A line round a word. Its `look` is one or more classes of puzzle.css. */
export interface Loop extends Line {
  look: string;
}

export interface LetterGridProps {
  grid: Grid;
  loops: Loop[];
  /** Cells to ring, such as the start of a word that is hinted at. */
  ringed?: Position[];
  /** Whether the rows and columns show their numbers. */
  isNumbered?: boolean;
}

interface TableProps extends Omit<TableHTMLAttributes<HTMLTableElement>, 'cursor'> {
  cursor?: GridCursor;
  /** Gets the box in which a large grid scrolls. */
  frame?: Ref<HTMLDivElement>;
}

const HUES = 6;
/** The thickness of a loop, in cells. */
const LOOP_WIDTH = 0.78;

/** The look of a word's loop and of its entry in a list. */
export function hueOf(index: number): string {
  return `puzzle-hue-${index % HUES}`;
}

export function lineOf(placement: Placement): Line {
  const path = pathOf(placement);
  return { from: path[0], to: path[path.length - 1] };
}

function LoopShape({ from, to, look }: Loop): JSX.Element {
  const [down, right] = [to.row - from.row, to.column - from.column];
  const degrees = (Math.atan2(down, right) * 180) / Math.PI;
  return (
    <rect
      class={look}
      x={-LOOP_WIDTH / 2}
      y={-LOOP_WIDTH / 2}
      width={Math.hypot(down, right) + LOOP_WIDTH}
      height={LOOP_WIDTH}
      rx={LOOP_WIDTH / 2}
      transform={`translate(${from.column + 0.5} ${from.row + 0.5}) rotate(${degrees})`}
    />
  );
}

/** A grid as a table, with loops drawn under its letters. */
export function LetterGrid(props: LetterGridProps & TableProps): JSX.Element {
  const { grid, loops, ringed = [], isNumbered, cursor, frame, ...table } = props;
  const rings = ringed.map((cell) => ({ from: cell, to: cell, look: 'ring' }));
  return (
    <div
      ref={frame}
      class={`puzzle-frame ${isNumbered ? 'numbered' : ''}`}
      style={{ '--rows': grid.length, '--columns': grid[0].length }}
    >
      <div class="puzzle-grid" dir="ltr">
        <svg viewBox={`0 0 ${grid[0].length} ${grid.length}`} aria-hidden="true">
          {[...loops, ...rings].map((loop, index) => (
            <LoopShape key={index} {...loop} />
          ))}
        </svg>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: A large grid scrolls, which a keyboard must reach. */}
        <table aria-label="Letters" tabIndex={0} translate={false} {...table}>
          {isNumbered && <ColumnNumbers count={grid[0].length} />}
          <tbody>
            {grid.map((letters, row) => (
              <tr key={row}>
                {isNumbered && <th scope="row">{row}</th>}
                {letters.map((letter, column) => (
                  <td
                    key={column}
                    id={cursor?.idOf({ row, column })}
                    class={isSameCell(cursor?.at, { row, column }) ? 'cursor' : undefined}
                  >
                    {letter}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

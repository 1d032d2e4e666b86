import { destinationOf, type Motion, type Move, PIECE_COLORS, type ReadonlyBoard } from '@lab/boardgame';
import type { JSX, Ref, TableHTMLAttributes } from 'preact';
import { ColumnNumbers } from '../ui/column-numbers';
import { type Cell, type GridCursor, isSameCell } from '../ui/grid-cursor';
import { type Played, useMotion } from './use-motion';

interface PiecesProps extends Omit<TableHTMLAttributes<HTMLTableElement>, 'cursor'> {
  board: ReadonlyBoard;
  /** The move that led to this board, which is then shown in motion. */
  played?: Played;
  /** A move to point out. */
  suggested?: Move;
  /** The piece that is picked up. */
  held?: Cell;
  cursor?: GridCursor;
  /** Gets the box in which a large board scrolls. */
  frame?: Ref<HTMLDivElement>;
}

interface Effect {
  name: string;
  /** Where a gliding piece starts, in cells from its place. */
  offset?: Record<'--down' | '--right', number>;
}

/** The effects on pieces by `row column`. */
function effectsOf(motion: Motion | undefined, suggested: Move | undefined): Map<string, Effect> {
  if (motion?.kind === 'square') return new Map(motion.cells.map((cell) => [cell.join(' '), { name: 'going' }]));
  if (motion) {
    return new Map(
      motion.paths.map(({ from, to }) => [
        to.join(' '),
        { name: 'gliding', offset: { '--down': from[0] - to[0], '--right': from[1] - to[1] } },
      ]),
    );
  }
  if (!suggested) return new Map();
  return new Map([
    [`${suggested.row} ${suggested.column}`, { name: `suggested towards-${suggested.direction}` }],
    [destinationOf(suggested).join(' '), { name: 'suggested' }],
  ]);
}

/** The board as a table, with its rows and columns numbered as hints name them. */
export function Pieces({ board, played, suggested, held, cursor, frame, ...table }: PiecesProps): JSX.Element {
  const moving = useMotion(played);
  const shown = moving?.motion.board ?? board;
  const effects = effectsOf(moving?.motion, suggested);

  function cellOf(piece: string, cell: Cell): JSX.Element {
    const effect = effects.get(`${cell.row} ${cell.column}`);
    const isHeld = isSameCell(held, cell);
    return (
      // biome-ignore lint/a11y/useAriaPropsSupportedByRole: A piece is held only in a table with the role grid.
      <td
        key={cell.column}
        id={cursor?.idOf(cell)}
        class={isSameCell(cursor?.at, cell) ? 'cursor' : undefined}
        aria-selected={isHeld || undefined}
      >
        {piece in PIECE_COLORS ? (
          // A new key gives a new element, which starts its animation afresh.
          <span
            key={effect && moving?.index}
            class={`board-piece ${effect?.name ?? ''}`}
            style={{ '--piece': PIECE_COLORS[piece], ...effect?.offset }}
          >
            {piece}
          </span>
        ) : (
          <span class="unseen">blank</span>
        )}
      </td>
    );
  }

  return (
    <div ref={frame} class="board-frame" style={{ '--rows': shown.length, '--columns': shown[0].length }}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: A large board scrolls, which a keyboard must reach. */}
      <table class="board-table" aria-label="Board" tabIndex={0} {...table}>
        <ColumnNumbers count={shown[0].length} />
        <tbody>
          {shown.map((pieces, row) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {pieces.map((piece, column) => cellOf(piece, { row, column }))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

import { PIECE_COLORS } from '@lab/boardgame';
import type { JSX } from 'preact';
import type { BoardState } from './state';

const MAX_SIDE = 12;

/** The top left of the board as it was dealt, faint where it has been cleared. */
export function Thumbnail({ state: { game } }: { state: BoardState }): JSX.Element {
  const rows = game.start.board.slice(0, MAX_SIDE).map((pieces) => pieces.slice(0, MAX_SIDE));
  return (
    <svg viewBox={`0 0 ${rows[0].length} ${rows.length}`} aria-hidden="true">
      {rows.flatMap((pieces, row) =>
        pieces.map((piece, column) => (
          <rect
            key={`${row} ${column}`}
            x={column + 0.05}
            y={row + 0.05}
            width={0.9}
            height={0.9}
            rx={0.2}
            fill={PIECE_COLORS[piece] ?? 'none'}
            opacity={game.board[row][column] in PIECE_COLORS ? 1 : 0.3}
          />
        )),
      )}
    </svg>
  );
}

import type { JSX } from 'preact';
import type { WorldCard } from '../shell/world';

const ROWS = ['BCAADB', 'DBAACD', 'CDBCBC'];
const FILLS: Record<string, string> = { A: 'currentColor', B: 'var(--blue)', C: 'var(--orange)', D: 'var(--green)' };

function Picture(): JSX.Element {
  return (
    <svg viewBox="-12 -6 144 72" aria-hidden="true" font-size="10" font-weight="700" text-anchor="middle">
      {ROWS.flatMap((pieces, row) =>
        [...pieces].map((piece, column) => (
          <g
            key={`${row} ${column}`}
            transform={`translate(${20 * column} ${20 * row})`}
            opacity={piece === 'A' ? 1 : 0.45}
          >
            <rect x="1" y="1" width="18" height="18" rx="4" fill={FILLS[piece]} />
            <text x="10" y="13.6" fill="var(--on-accent)">
              {piece}
            </text>
          </g>
        )),
      )}
    </svg>
  );
}

export const boardCard: WorldCard = {
  id: 'board',
  name: 'Matching',
  summary:
    'Swap pieces into squares until the board is clear. Every deal can be won, and there is a new board for everyone each day.',
  Picture,
  load: () => import('./world'),
};

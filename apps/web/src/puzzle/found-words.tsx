import type { Grid, Placement } from '@lab/puzzle/ui/page';
import type { JSX } from 'preact';
import { hueOf, LetterGrid, lineOf } from './letter-grid';

interface FoundWordsProps {
  grid: Grid | undefined;
  found: Placement[];
  isNumbered?: boolean;
}

/** A larger table would hold the page up. */
const MAX_SHOWN_SIDE = 60;

/** A grid with a loop round each find. */
export function FoundWords({ grid, found, isNumbered }: FoundWordsProps): JSX.Element {
  if (!grid || Math.max(grid.length, grid[0].length) > MAX_SHOWN_SIDE)
    return <p class="hint">This grid is too large to show here.</p>;
  return (
    <LetterGrid
      isNumbered={isNumbered}
      grid={grid}
      loops={found.map((placement, index) => ({ ...lineOf(placement), look: hueOf(index) }))}
    />
  );
}

import { LabError } from '@lab/core';
import type { Cells } from '../cells/cells';

/** Receives a sentence about something that was assumed, or that a format cannot keep. */
export type Notify = (message: string) => void;

/** What a file says, before its rule is checked and its cells are put on the grid. */
export interface Draft {
  cells: Cells;
  comments: string[];
  name?: string;
  author?: string;
  generation?: bigint;
  rule?: string;
  ruleLine?: number;
  /** A rule file that follows the cells. */
  embeddedRule?: { name: string; text: string; firstLine: number };
  /** Turns each state that the rule lacks into state 1, where other formats refuse it. */
  forgivesStates?: boolean;
  /** The file gives the cells' positions. If not, they start at (0, 0) and are placed by `size`. */
  isPlaced?: boolean;
  /** The width and height that an RLE header claims. */
  size?: [width: number, height: number];
  /** The line where each state above 1 first appears. */
  stateLines?: Map<number, number>;
}

export function malformed(message: string, line?: number): LabError {
  return new LabError('malformed-pattern', message, { line });
}

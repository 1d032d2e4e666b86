// Christopher Langton's ant (1986). It turns right on a white square and left on a black one, changes the square's
// colour, and steps forward. States 0 and 1 are the squares, 2 to 5 an ant on white and 6 to 9 an ant on black.
import { AT, lookupRule } from '../../lookup-rule';
import { VON_NEUMANN } from '../../neighbourhood';
import type { Automaton } from '../../parsed-rule';

const HEADINGS: string[] = ['north', 'east', 'south', 'west'];
/** For each heading, the neighbour from which an ant arrives with it. */
const ARRIVES_FROM: number[] = [AT.S, AT.W, AT.N, AT.E];
const ANT_ON_WHITE = 2;
const ANT_ON_BLACK = 6;

/** The heading of the ant in a cell once it has turned, if the cell holds one. */
function leavesWith(state: number): number | undefined {
  if (state < ANT_ON_WHITE) return undefined;
  return state < ANT_ON_BLACK ? (state - ANT_ON_WHITE + 1) % 4 : (state - ANT_ON_BLACK + 3) % 4;
}

function next(cells: Uint8Array): number {
  const state = cells[AT.CENTRE];
  const isBlackNext = state < ANT_ON_WHITE ? state === 1 : state < ANT_ON_BLACK;
  const arriving = [0, 1, 2, 3].filter((heading) => leavesWith(cells[ARRIVES_FROM[heading]]) === heading);
  // Ants that step onto the same square cancel each other.
  if (arriving.length !== 1) return Number(isBlackNext);
  return (isBlackNext ? ANT_ON_BLACK : ANT_ON_WHITE) + arriving[0];
}

export function langtonsAnt(): Automaton {
  const ants = ['white', 'black'].flatMap((square) => HEADINGS.map((heading) => `ant on ${square}, facing ${heading}`));
  const legend = { names: ['white', 'black', ...ants], colors: ['#fcfcfa', '#17263c', ...ants.map(() => '#e8301d')] };
  return lookupRule({ name: 'Langtons-Ant', states: 10, neighbours: VON_NEUMANN, next, legend }, false);
}

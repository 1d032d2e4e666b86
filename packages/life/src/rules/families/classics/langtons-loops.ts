// The self-reproducing loop of C. G. Langton, "Self-reproduction in cellular automata", Physica D 10 (1984).
import { AT, lookupRule } from '../../lookup-rule';
import { VON_NEUMANN } from '../../neighbourhood';
import type { Automaton } from '../../parsed-rule';

/**
 * The transitions that change a cell, by its state and then by its next state. Each four digits are the neighbours
 * clockwise, starting from any of them. In every other case the cell stays as it is.
 */
const CHANGES: Record<number, string>[] = [
  {
    1: '0007 1232 1242 1262 1272 1275 1422 1432 1442 1472 1625 1722 1752 1762 1772 2527',
    2: '0001 0011 0012 0013 0021 0026 0027 0062 0072 0102 0232 0522',
    3: '0006',
    5: '0052 0212 1252 1725',
  },
  {
    0: '0271',
    2: '1152',
    3: '0226',
    4: '0024 0124 0224 0242 0264 1124 1224 1242 2224 2243 2324',
    5: '2425 2527',
    6: '0202 0262',
    7: '0007 0027 0127 0227 0232 0267 0272 0542 1127 1227 1272 2227 2254 2327 2426',
  },
  { 0: '0025 0252', 1: '0007 0232 0552 1126', 3: '0042 0207', 5: '0057 0572', 6: '0032 0321 0322', 7: '0051' },
  { 0: '0122', 1: '0004 0042 0102 0251', 2: '0002 0062', 6: '0007' },
  { 0: '0112 0122 0125 0212 0252', 1: '0222 0322', 6: '0232' },
  { 0: '0052 0222 1222', 2: '0002 0023 0027 0202 0212 0215 0272 1212 1242 1272', 4: '0224' },
  { 0: '0212', 1: '0001 0002 1213', 5: '1212 1222' },
  { 0: '0112 0122 0125 0212 0272', 1: '0222 0225 0232', 5: '0252' },
];

export function langtonsLoops(): Automaton {
  const changes = new Map<string, number>();
  for (const [state, byResult] of CHANGES.entries()) {
    for (const [result, rings] of Object.entries(byResult)) {
      for (const ring of rings.split(' ')) {
        for (let turn = 0; turn < 4; turn++)
          changes.set(state + ring.slice(turn) + ring.slice(0, turn), Number(result));
      }
    }
  }
  const next = (cells: Uint8Array): number => {
    const key = [AT.CENTRE, AT.N, AT.E, AT.S, AT.W].map((place) => cells[place]).join('');
    return changes.get(key) ?? cells[AT.CENTRE];
  };
  const legend = {
    names: [
      'empty',
      'core',
      'sheath',
      'turning',
      'signal to turn',
      'signal to part',
      'signal to sprout',
      'signal to extend',
    ],
    colors: ['#14161c', '#3f6fe8', '#d9453c', '#3ddc5a', '#ffe04a', '#e36be8', '#f4f6fa', '#47e0e8'],
  };
  return lookupRule({ name: 'Langtons-Loops', states: 8, neighbours: VON_NEUMANN, next, legend }, false);
}

// Investigator: the base rule among fixed cells that count as alive, kill their neighbours or force births.
import { type BaseRule, type Marking, setOf } from './marking';

const STATES = 21;
/** These pairs swap in every generation. The other states above 1 never change. */
const PARTNERS: Record<number, number> = { 6: 7, 7: 6, 10: 11, 11: 10, 12: 13, 13: 12, 19: 20, 20: 19 };

function next(state: number, beside: number, cells: Uint8Array, lives: BaseRule): number {
  if (state > 1) return PARTNERS[state] ?? state;
  if (state === 1 && beside & setOf(2, 3, 6, 7, 14, 16)) return 0;
  if (state === 0 && beside & setOf(8, 9, 12, 13, 14)) return 1;
  if (state === 0 && beside & setOf(15, 16) && !(beside & setOf(1))) return 0;
  const alive = setOf(1, 2, 4, 6, 8, 10, 12, 15, 16) | (state === 0 ? setOf(17, 19) : setOf(18, 20));
  return Number(lives(cells, (each) => (alive & (1 << each)) !== 0));
}

export const investigator: Marking = {
  word: 'Investigator',
  states: STATES,
  disturbing: /* @__PURE__ */ Array.from({ length: STATES - 2 }, (_, index) => index + 2),
  legend: { names: ['empty', 'alive'], colors: ['#14161c', '#3ddc5a'] },
  next,
};

import { expect, test } from 'vitest';
import { SYMMETRIES } from '../pattern/symmetry';
import { toShape } from './clusters';
import { readSearchRule } from './search-rule';
import { soupMaker } from './seeded-soup';
import { SoupPlane } from './soup-plane';

function historyOf(plane, soup, lastStep) {
  plane.loadSoup(soup);
  const populations = [0, 2, ...Array(60).fill(12), 30, lastStep, 8].map((step) => plane.advance(step));
  return { populations, cells: toShape(plane.cells()).map(String).sort() };
}

test.each(['B3/S23', 'B36/S125', 'B2n3-q/S23'])('under %s, half of a symmetric soup runs as the whole does', (rule) => {
  const plane = new SoupPlane(readSearchRule(rule));
  for (const symmetry of SYMMETRIES) {
    const soupOf = soupMaker(symmetry);
    for (let seed = 0; seed < 6; seed++) {
      const soup = soupOf(`fold_${seed}`);
      expect(Boolean(soup.mirror)).toBe(symmetry !== 'C1' && symmetry !== 'D2_x');
      const whole = historyOf(plane, { ...soup, mirror: undefined }, seed);
      expect(historyOf(plane, soup, seed), `${symmetry} ${seed}`).toEqual(whole);
    }
  }
  plane.release();
});

import { Random } from '@lab/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePattern } from '../index';

const GAPS = ['\n', ' ', '\u00a0', '\n#C é 😀 3o\n', '$'];

test('a long body of any tokens reads as a plain count of them', () => {
  const property = fc.property(
    fc.nat(),
    fc.constantFrom(0, 0.4, 1),
    fc.constantFrom(0, 0.001, 0.1),
    (seed, counted, gapped) => {
      const random = new Random(seed);
      const expected = [];
      let [body, x, y] = ['', 0, 0];
      while (body.length < 40_000) {
        const count = random.random() < counted ? random.randint(1, random.choice([9, 9, 9, 40])) : undefined;
        const symbol = random.choice('bo');
        const gap = random.random() < gapped ? random.choice(GAPS) : '';
        body += `${count ?? ''}${symbol}${gap}`;
        for (let step = 0; step < (count ?? 1); step++, x++) if (symbol === 'o') expected.push(`${x},${y},1`);
        if (gap === '$') [x, y] = [0, y + 1];
      }
      expect([...parsePattern(`x = 1, y = 1\n${body}!`).cells].join(' ') === expected.join(' ')).toBe(true);
      expect(() => parsePattern(`x = 1, y = 1\n${body}z!`)).toThrow(`line ${body.split('\n').length + 1}:`);
    },
  );
  fc.assert(property, { seed: 11, numRuns: 25 });
});

test('the longest runs fill a whole window, wherever it starts among them', () => {
  for (const lead of ['', 'o', 'b'.repeat(15), 'o'.repeat(31)]) {
    const { cells } = parsePattern(`x = 1, y = 1\n${lead}${'9o'.repeat(30_000)}!`);
    const alive = lead.replaceAll('b', '').length + 270_000;
    expect([cells.population, cells.bounds.width]).toEqual([BigInt(alive), BigInt(alive)]);
  }
});

import { expect, test } from 'vitest';
import { parsePattern } from '../index';
import { listCells } from '../testing/plain';

test('a board centres its cells, and a count may run over a line', () => {
  const pattern = parsePattern(
    '#MCell 4.20\n#GAME Generations\n#RULE 345/2/4\n#BOARD 30x20\n#WRAP 1\n#D Hello\n#L A1\n#L 0.C$B',
  );
  expect(pattern).toMatchObject({ rule: '345/2/4:T30,20', comments: ['Hello'] });
  expect(listCells(pattern)).toEqual([
    [-6, -1, 1],
    [5, -1, 3],
    [-6, 0, 2],
  ]);
});

test('other games are refused by name, and faults by line', () => {
  expect(() => parsePattern('#MCell 4.20\n#GAME Cyclic CA\n#L A')).toThrow('"Cyclic CA"');
  expect(() => parsePattern('#MCell 4.20\n#L A\n#D x\n#L ?')).toThrow('line 4');
});

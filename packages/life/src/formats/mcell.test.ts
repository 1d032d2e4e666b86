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

test('the first of #GOLLY and #RULE names the rule, and states that it lacks become 1', () => {
  const pattern = parsePattern('#MCell 4\n#GAME Rules table\n#GOLLY WireWorld\n#RULE 0,3,1,1\n#L CDaA');
  expect([pattern.rule, listCells(pattern).map(([, , state]) => state)]).toEqual(['WireWorld', [3, 1, 1]]);
});

test('Larger than Life takes its board, and states go past 24', () => {
  const rule = 'R10,C255,M1,S2..3,B3..3,NM';
  const pattern = parsePattern(`#MCell 4\n#GAME Larger than Life\n#RULE ${rule}\n#BOARD 9x50\n#WRAP 1\n#L aAjN`);
  expect([pattern.rule, listCells(pattern).map(([, , state]) => state)]).toEqual([`${rule}:T20,50`, [25, 254]]);
});

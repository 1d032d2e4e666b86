import { expect, test } from 'vitest';
import { parseListTable } from './table';

test('a list is a table only if its columns could have roles', () => {
  expect(parseListTable('otter\nheron\nnewt')).toBeUndefined();
  expect(parseListTable('otter, heron, newt')).toBeUndefined();
  expect(parseListTable('chat,cat\nchien,dog')?.roles).toEqual(['word', 'word']);
  expect(parseListTable('otter: a mammal of the river')?.roles).toEqual(['word', 'clue']);
});

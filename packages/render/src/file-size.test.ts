import { expect, test } from 'vitest';
import { readFileSize } from './file-size';

test.each([
  ['500kB', 500_000],
  [' 500 KB ', 500_000],
  ['256KiB', 262_144],
  ['8M', 8_000_000],
  ['8.2mb', 8_200_000],
  ['.5GB', 500_000_000],
  ['900', 900],
  ['900 bytes', 900],
])('%s is %i bytes', (text, bytes) => expect(readFileSize(text)).toBe(bytes));

test.each(['', '0', '-1k', 'kB', '1,5MB', '5 pages', '1e99'])('"%s" is refused', (text) => {
  expect(() => readFileSize(text)).toThrow(expect.objectContaining({ option: 'maxSize' }));
});

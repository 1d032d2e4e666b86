import { expect, test, vi } from 'vitest';
import { LabError, quote, ValueError } from './errors';

test('an error from another copy of the class is still a LabError', async () => {
  vi.resetModules();
  const copy = await import('./errors');
  expect(copy.LabError).not.toBe(LabError);
  expect(new copy.ValueError('no') instanceof LabError).toBe(true);
  expect(new LabError('other', 'no') instanceof ValueError).toBe(false);
  expect(new Error('no') instanceof LabError).toBe(false);
});

test('the line opens the message', () => {
  expect(new LabError('bad', 'oops', { line: 3 })).toMatchObject({ code: 'bad', line: 3, message: 'line 3: oops' });
});

test('quotes are short and hold no control characters', () => {
  expect(quote('a\x1b[2Jbcdef', 4)).toBe('"a\\u001b[2…"');
});

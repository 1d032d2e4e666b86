import { ValueError } from '@lab/core';
import { expect, test } from 'vitest';
import { blamingFlags, UsageError } from './usage';

const failing = (error) => () =>
  blamingFlags(() => {
    throw error;
  });

test('a complaint about flags becomes wrong usage, and a bug stays a bug', () => {
  expect(blamingFlags(() => 7)).toBe(7);
  expect(failing(new ValueError('too wide'))).toThrow(new UsageError('too wide'));
  expect(failing(new ValueError('too wide'))).toThrow(UsageError);
  expect(failing(new TypeError('oops'))).toThrow(TypeError);
});

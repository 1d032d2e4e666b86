import { randomSeed } from '@lab/core';
import { Option } from 'commander';
import { parseWholeNumber } from './arguments';
import { note } from './output';

export function seedOption(): Option {
  return new Option('--seed <number>', 'repeat the random choices of an earlier run').argParser(parseWholeNumber);
}

/** The seed that was asked for or a fresh one, announced so that the run can be repeated. */
export function chooseSeed(asked: number | undefined): number {
  const seed = asked ?? randomSeed();
  note(`Seed: ${seed}`);
  return seed;
}

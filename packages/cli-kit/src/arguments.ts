import { capitalize, readCount } from '@lab/core';
import { InvalidArgumentError, Option } from 'commander';

export interface Size {
  width: number;
  height: number;
}

/** A flag's count, written in any way that `readCount` takes. */
export function parseCount(text: string): bigint {
  try {
    return readCount(text);
  } catch (error) {
    throw new InvalidArgumentError(`${capitalize((error as Error).message)}.`);
  }
}

/** A count, as `parseCount` reads it, that fits a `number`. */
export function parseWholeNumber(text: string): number {
  const count = Number(parseCount(text));
  if (!Number.isSafeInteger(count)) throw new InvalidArgumentError('That number is too large.');
  return count;
}

export function wholeNumberBetween(low: number, high: number): (text: string) => number {
  return (text: string): number => {
    const count = parseWholeNumber(text);
    if (count < low || count > high) throw new InvalidArgumentError(`Choose a number from ${low} to ${high}.`);
    return count;
  };
}

/** `WxH`, or one number for a square. */
export function parseSize(text: string): Size {
  const match = /^(\d{1,15})(?:\s*[x\xd7]\s*(\d{1,15}))?$/i.exec(text.trim());
  if (!match) throw new InvalidArgumentError('Write a size as width x height, such as 20x15.');
  return { width: Number(match[1]), height: Number(match[2] ?? match[1]) };
}

/** A flag that takes one of some names, which may be typed with capitals and accents, as `Vigenère` is. */
export function choice(flags: string, description: string, names: readonly string[]): Option {
  const option = new Option(flags, description).choices(names);
  const choose = option.parseArg as (name: string) => string;
  return option.argParser((name) => choose(name.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '')));
}

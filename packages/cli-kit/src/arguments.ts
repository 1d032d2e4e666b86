import { InvalidArgumentError } from 'commander';

const MAX_COUNT_DIGITS = 1000;

export interface Size {
  width: number;
  height: number;
}

const GROUPED_DIGITS = /^\d{1,3}([,_]\d{3})+$/;
const POWER = /^(\d+)\^(\d+)$/;
const DECIMAL_WITH_EXPONENT = /^(\d+)(?:\.(\d+))?(?:e\+?(\d+))?$/i;

/** Refuses a count by its order of magnitude, before any time goes into working it out. */
function checkMagnitude(powerOfTen: number): void {
  if (powerOfTen > MAX_COUNT_DIGITS) throw new InvalidArgumentError(`The limit is 1e${MAX_COUNT_DIGITS}.`);
}

/** A count written `1000000`, `1,000,000`, `1e6`, `2.5e6` or `2^20`. */
export function parseCount(text: string): bigint {
  const power = POWER.exec(text);
  if (power) {
    const [, base, exponent] = power;
    checkMagnitude(Math.log10(Number(base)) * Number(exponent));
    return BigInt(base) ** BigInt(exponent);
  }
  const ungrouped = GROUPED_DIGITS.test(text) ? text.replace(/[,_]/g, '') : text;
  const [, whole, decimals = '', exponent = '0'] = DECIMAL_WITH_EXPONENT.exec(ungrouped) ?? [];
  const zerosToAdd = Number(exponent) - decimals.length;
  if (whole === undefined || zerosToAdd < 0) {
    throw new InvalidArgumentError('Write a whole number such as 1000, 1e6 or 2^20.');
  }
  checkMagnitude(whole.length - 1 + Number(exponent));
  return BigInt(whole + decimals) * 10n ** BigInt(zerosToAdd);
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

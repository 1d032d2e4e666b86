import { InvalidArgumentError } from 'commander';

const MAX_COUNT_DIGITS = 1000;

export interface Size {
  width: number;
  height: number;
}

/** A count written `1000000`, `1,000,000`, `1e6`, `2.5e6` or `2^20`. */
export function parseCount(text: string): bigint {
  const plain = /^\d{1,3}([,_]\d{3})+$/.test(text) ? text.replace(/[,_]/g, '') : text;
  const power = /^(\d+)\^(\d+)$/.exec(plain);
  const [, whole, decimals = '', exponent = '0'] = /^(\d+)(?:\.(\d+))?(?:e\+?(\d+))?$/i.exec(plain) ?? [];
  if (!power && (whole === undefined || decimals.length > Number(exponent))) {
    throw new InvalidArgumentError('Write a whole number such as 1000, 1e6 or 2^20.');
  }
  const digits = power ? Math.log10(Number(power[1])) * Number(power[2]) : whole.length - 1 + Number(exponent);
  if (digits > MAX_COUNT_DIGITS) throw new InvalidArgumentError(`The limit is 1e${MAX_COUNT_DIGITS}.`);
  if (power) return BigInt(power[1]) ** BigInt(power[2]);
  return BigInt(whole + decimals) * 10n ** BigInt(Number(exponent) - decimals.length);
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
  const match = /^(\d{1,15})(?:\s*[x×]\s*(\d{1,15}))?$/i.exec(text.trim());
  if (!match) throw new InvalidArgumentError('Write a size as width x height, such as 20x15.');
  return { width: Number(match[1]), height: Number(match[2] ?? match[1]) };
}

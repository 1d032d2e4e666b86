import { LabError, quote } from '@lab/core';

export type Rgb = [red: number, green: number, blue: number];

const NAMED: Map<string, string> = new Map(
  Object.entries({
    black: '000',
    white: 'fff',
    gray: '808080',
    grey: '808080',
    silver: 'c0c0c0',
    red: 'f00',
    maroon: '800000',
    orange: 'ffa500',
    gold: 'ffd700',
    yellow: 'ff0',
    olive: '808000',
    lime: '0f0',
    green: '008000',
    teal: '008080',
    cyan: '0ff',
    aqua: '0ff',
    blue: '00f',
    navy: '000080',
    purple: '800080',
    magenta: 'f0f',
    fuchsia: 'f0f',
    pink: 'ffc0cb',
    brown: 'a52a2a',
  }),
);

/** CSS's `color-mix(in srgb, A 30%, B)`, whose colours may be mixtures themselves. */
function parseMixture(color: string): Rgb | undefined {
  const inside = /^color-mix\(in srgb, (.*)\)$/.exec(color)?.[1];
  for (const { 0: separator, 1: percent, index } of inside?.matchAll(/ (\d+(?:\.\d+)?)%, /g) ?? []) {
    const [first, second] = [inside?.slice(0, index) ?? '', inside?.slice(index + separator.length) ?? ''];
    if (first.split('(').length !== first.split(')').length) continue;
    const [share, other] = [Math.min(1, Number(percent) / 100), parseColor(second)];
    return parseColor(first).map((value, channel) => Math.round(value * share + other[channel] * (1 - share))) as Rgb;
  }
  return undefined;
}

export function parseColor(color: string): Rgb {
  const mixture = parseMixture(color);
  if (mixture) return mixture;
  const digits = NAMED.get(color.toLowerCase()) ?? /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(color)?.[1];
  if (!digits)
    throw new LabError(
      'invalid-color',
      `${quote(color)} is not a colour known here; write one like #1b2a41, or ${[...NAMED.keys()].join(', ')}`,
    );
  const value = Number.parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function isDark([red, green, blue]: Rgb): boolean {
  return 0.299 * red + 0.587 * green + 0.114 * blue < 140;
}

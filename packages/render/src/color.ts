import { LabError, quote } from '@lab/core';
import { type Colord, colord, extend } from 'colord';
import cssNames from 'colord/plugins/names';

export type Rgb = [red: number, green: number, blue: number];

/** Room for some thirty nested mixtures. It bounds their depth, and the time that any one colour takes. */
const MAX_LENGTH = 1000;
/** Hex digits may come without their `#`, which a shell would take for the start of a comment. */
const BARE_HEX = /^([\da-f]{3}|[\da-f]{6})$/i;
const MIXTURE = /^color-mix\(in srgb, (.*)\)$/;
/** What stands between the two colours of a mixture: the share of the first. */
const SHARE = / (\d+(?:\.\d+)?)%, /g;
/** A brightness, from 0 to 1. */
const DARK_BELOW = 0.55;

function hasBalancedBrackets(text: string): boolean {
  return text.split('(').length === text.split(')').length;
}

function mix(first: Rgb, second: Rgb, shareOfFirst: number): Rgb {
  return first.map((value, channel) => Math.round(value * shareOfFirst + second[channel] * (1 - shareOfFirst))) as Rgb;
}

/** Reads CSS's `color-mix(in srgb, A 30%, B)`, which colord does not know. A and B may be mixtures themselves. */
function parseMixture(color: string, option: string | undefined): Rgb | undefined {
  const parts = MIXTURE.exec(color)?.[1];
  if (parts === undefined) return undefined;
  for (const { 0: separator, 1: percent, index } of parts.matchAll(SHARE)) {
    const first = parts.slice(0, index);
    // A share inside open brackets belongs to an inner mixture.
    if (!hasBalancedBrackets(first)) continue;
    const second = parts.slice(index + separator.length);
    return mix(parseColor(first, option), parseColor(second, option), Math.min(1, Number(percent) / 100));
  }
  return undefined;
}

function readColor(color: string): Colord {
  // colord adds a plugin only once, however often it is asked.
  extend([cssNames]);
  return colord(BARE_HEX.test(color) ? `#${color}` : color);
}

/**
 * Reads a background, which may also be wholly see-through. Its colour then tells what the picture is meant to lie on:
 * white for `transparent`, and black for `#00000000`.
 */
export function parseBackground(color: string, option?: string): { color: Rgb; isTransparent: boolean } {
  if (color.toLowerCase() === 'transparent') return { color: [255, 255, 255], isTransparent: true };
  const { r: red, g: green, b: blue, a: opacity } = readColor(color.slice(0, MAX_LENGTH)).toRgb();
  if (opacity === 0) return { color: [red, green, blue], isTransparent: true };
  return { color: parseColor(color, option), isTransparent: false };
}

/** Reads an opaque CSS colour: hex digits, a name, `rgb()`, `hsl()` or a mixture. An error names the `option`. */
export function parseColor(color: string, option?: string): Rgb {
  if (color.length > MAX_LENGTH) {
    throw new LabError('too-large', `the colour ${quote(color)} is longer than the limit of ${MAX_LENGTH} characters`, {
      option,
    });
  }
  const mixture = parseMixture(color, option);
  if (mixture) return mixture;
  const parsed = readColor(color);
  if (!parsed.isValid()) {
    const advice = 'write one like #1b2a41, or a CSS name such as navy';
    throw new LabError('invalid-color', `${quote(color)} is not a colour known here; ${advice}`, { option });
  }
  const { r: red, g: green, b: blue, a: opacity } = parsed.toRgb();
  if (opacity < 1) {
    throw new LabError(
      'invalid-color',
      `${quote(color)} is see-through, and must be opaque; only the background can be transparent`,
      {
        option,
      },
    );
  }
  return [red, green, blue];
}

function toColord([r, g, b]: Rgb): Colord {
  return colord({ r, g, b });
}

/** Whether white writing shows better on the colour than black. */
export function isDark(color: Rgb): boolean {
  return toColord(color).brightness() < DARK_BELOW;
}

export function toHex(color: Rgb): string {
  return toColord(color).toHex();
}

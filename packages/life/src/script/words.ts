// The words of a script, and the values that they spell.
import { colord, extend } from 'colord';
import cssNames from 'colord/plugins/names';
import type { Velocity } from './script';

const OPENING = /(?<!\S)\[\[(?!\S)/g;
/** A text ends at a quote that a blank follows, or else with its line. */
const WORD = /"(?:.*?"(?!\S)|.*)|\S+/g;
const DECIMAL = /^([+-]?)(?=\.?\d)(\d{0,18})(?:\.(\d{0,18}))?$/;
const COMMAND = /^[A-Z][A-Z\d]*$/;
const LARGEST_ZOOM = 256;
const SMALLEST_ZOOM = 1e-6;
const LONGEST_TEXT = 1000;

/** A command's value is missing or out of range. */
export class BadValue extends Error {}

export function hasScript(comments: readonly string[]): boolean {
  return comments.some((comment) => comment.search(OPENING) >= 0);
}

/** The words between each `[[` and its `]]`, which may be lines apart. */
function wordsIn(text: string): string[] {
  const [opening, word] = [new RegExp(OPENING), new RegExp(WORD)];
  const words: string[] = [];
  while (opening.test(text)) {
    word.lastIndex = opening.lastIndex;
    let found = word.exec(text);
    for (; found && found[0] !== ']]'; found = word.exec(text)) if (found[0] !== '[[') words.push(found[0]);
    opening.lastIndex = found ? word.lastIndex : text.length;
  }
  return words;
}

type Fraction = [numerator: bigint, denominator: bigint];

function decimalOf(word: string): Fraction | undefined {
  const [whole, sign, units, places = ''] = DECIMAL.exec(word) ?? [];
  return whole ? [BigInt(`${sign}0${units}${places}`), 10n ** BigInt(places.length)] : undefined;
}

/** Reads the likes of `3`, `-.25` and `-1/3`. The denominator is above 0. */
function fractionOf(word: string = ''): Fraction | undefined {
  const [above, below = '1', ...more] = word.split('/', 3);
  const [top, bottom] = [decimalOf(above), decimalOf(below)];
  return top && bottom && bottom[0] > 0n && more.length === 0 ? [top[0] * bottom[1], top[1] * bottom[0]] : undefined;
}

/** Hands out a script's words in turn. A method that reads a value throws `BadValue` if it is not there. */
export class Words {
  readonly #words: string[];
  #at: number = 0;

  constructor(comments: readonly string[]) {
    this.#words = wordsIn(comments.join('\n'));
  }

  get next(): string | undefined {
    return this.#words[this.#at];
  }

  get isAtNumber(): boolean {
    return fractionOf(this.next) !== undefined;
  }

  get isAtText(): boolean {
    return this.next?.startsWith('"') ?? false;
  }

  word(): string {
    if (this.next === undefined) throw new BadValue();
    return this.#words[this.#at++];
  }

  /** Takes the next word only if it is this one. */
  takes(word: string): boolean {
    const isThere = this.next === word;
    if (isThere) this.#at++;
    return isThere;
  }

  /** Passes this many words, and then all up to the next command or text. */
  skipValues(count: number): void {
    this.#at += count;
    const isValue = (word: string): boolean => !COMMAND.test(word) || word === 'OFF' || word === 'FIXED';
    while (this.next !== undefined && !this.isAtText && isValue(this.next)) this.#at++;
  }

  number(least: number, most: number): number {
    const [top, bottom] = this.#fraction();
    const value = Number(top) / Number(bottom);
    if (value < least || value > most) throw new BadValue();
    return value;
  }

  count(least: bigint): bigint {
    const [top, bottom] = this.#fraction();
    if (top % bottom !== 0n || top / bottom < least) throw new BadValue();
    return top / bottom;
  }

  /** A zoom of -4 is four cells to a pixel. */
  zoom(most: number = LARGEST_ZOOM): number {
    const given = this.number(-1 / SMALLEST_ZOOM, most);
    if (given > -1 && given < SMALLEST_ZOOM) throw new BadValue();
    return given < 0 ? -1 / given : given;
  }

  velocity(): Velocity {
    const [[x, perX], [y, perY]] = [this.#fraction(), this.#fraction()];
    return { x: x * perY, y: y * perX, per: perX * perY };
  }

  /** In it, `\n` breaks the line. */
  text(): string {
    if (!this.isAtText) throw new BadValue();
    const text = this.word().slice(1).replace(/"$/, '').slice(0, LONGEST_TEXT);
    return text.replace(/\p{Cc}/gu, ' ').replaceAll('\\n', '\n');
  }

  /** Reads red, green and blue, `#rrggbb` or a CSS name. */
  color(): string {
    // colord adds a plugin only once, however often it is asked.
    extend([cssNames]);
    const channel = (): number => this.number(0, 255);
    const color = colord(this.isAtNumber ? { r: channel(), g: channel(), b: channel() } : this.word());
    if (!color.isValid() || color.alpha() < 1) throw new BadValue();
    return color.toHex();
  }

  #fraction(): Fraction {
    const fraction = fractionOf(this.next);
    if (!fraction) throw new BadValue();
    this.#at++;
    return fraction;
  }
}

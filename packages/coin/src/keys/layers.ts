// The layers that `crack` can undo and `encrypt` cannot make. Each is plain data, so that a key file can hold it.
import * as v from 'valibot';
import { SIDE, SQUARE_LETTERS } from '../ciphers/parts/square';
import { blocksOf, runsOf } from '../ciphers/parts/whole-text';
import { CIPHER_LETTERS, placesOf, wrap } from '../notations/letters/letter-table';
import { FROM_MORSE, plainMorse } from '../notations/morse';
import { UNKNOWN_CHARACTER } from '../notations/notation';
import { SHAPES, sourcesOf } from './routes';

/** The ways to cut a text of dots, dashes, slashes and blanks into words, and those into codes. */
export const MORSE_GAPS = {
  /** Blanks part the codes, and a slash or two blanks the words. */
  blanks: (text: string): string[][] => text.split(/\s*\/[\s/]*| {2,}/).map((word) => word.split(/\s+/)),
  /** Slashes part the codes, and a slash with a blank or a second slash the words. */
  slashes: (text: string): string[][] => text.split(/\/\s+\/?|\/{2,}/).map((word) => word.split(/[\s/]+/)),
  /** The blanks mean nothing. */
  'slashes-alone': (text: string): string[][] =>
    text
      .replace(/\s+/g, '')
      .split(/(?<=\/)\//)
      .map((word) => word.split('/')),
} as const;
/** Older tables of Morse code have this one too. */
const MORSE_CH = '----';
const LAST_PRINTED = 126;

interface Kind<Schema extends v.GenericSchema> {
  schema: Schema;
  undo(text: string, layer: v.InferOutput<Schema>): string;
}

function kind<const Entries extends v.ObjectEntries>(
  entries: Entries,
  undo: Kind<v.ObjectSchema<Entries, undefined>>['undo'],
): Kind<v.ObjectSchema<Entries, undefined>> {
  return { schema: v.object(entries), undo };
}

const letters = (count: string): v.GenericSchema<string> => v.pipe(v.string(), v.regex(new RegExp(`^[a-z]${count}$`)));
const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const isOrder = (order: number[]): boolean => order.length >= 2 && order.every((_, line) => order.includes(line));

/** Changes each letter from A to Z, given its place in the alphabet and its index in the text. Case is kept. */
function changingLetters(text: string, change: (place: number, index: number) => string): string {
  return text.replace(/[a-z]/gi, (letter, index: number) => {
    const changed = change(CIPHER_LETTERS.indexOf(letter.toLowerCase()), index);
    return letter < 'a' ? changed.toUpperCase() : changed;
  });
}

const KINDS = {
  'letters-only': kind({}, (text) => text.replace(/[^a-z]+/gi, '')),
  'no-blanks': kind({}, (text) => text.replace(/\s+/g, '')),
  'reversed-words': kind({}, (text) => text.replace(/[\p{L}\p{N}]+/gu, (word) => [...word].reverse().join(''))),

  /** Digits that were run together are parted into twos. */
  'digit-pairs': kind({}, (text) => runsOf(2)(text).join(' ')),
  /** Each run of a sign is written as its length. */
  tallies: kind({ sign: v.string() }, (text, { sign }) =>
    text.replace(/(\S)\1*|\s+/gu, (run, first) => (first === sign ? String([...run].length) : '')),
  ),

  /** What is not listed stays as it is. */
  replacements: kind({ pairs: v.array(v.tuple([v.string(), v.string()])) }, (text, { pairs }) => {
    const table = new Map(pairs);
    return text.replace(/./gu, (character) => table.get(character) ?? character);
  }),

  /** `signs` has the dot, the dash and, if there is one, the sign between codes. */
  'morse-signs': kind(
    { signs: v.string(), gaps: v.picklist(Object.keys(MORSE_GAPS) as (keyof typeof MORSE_GAPS)[]) },
    (text, { signs, gaps }) => {
      const roles = new Map([['/', '/'], ...Array.from(signs, (sign, at) => [sign, '.-/'[at]] as const)]);
      const usual = plainMorse(text.trim().toLowerCase()).replace(/\S/gu, (sign) => roles.get(sign) ?? '?');
      const read = (code: string): string =>
        code === MORSE_CH ? 'ch' : code && (FROM_MORSE.get(code) ?? UNKNOWN_CHARACTER);
      // An empty word is kept, since a transposition under the code may have put two spaces together.
      const words = MORSE_GAPS[gaps](usual).map((codes) => codes.map(read).join(''));
      return words.join(' ').trimEnd();
    },
  ),

  /** Each `width` signs are a place in `alphabet` or, with none, a character's code. A slash parts words. */
  bits: kind(
    { one: v.string(), width: v.picklist([5, 7, 8]), alphabet: v.optional(v.string()) },
    (text, { one, width, alphabet }) => {
      const read = (run: string): string => {
        const value = [...run].reduce((sum, sign) => 2 * sum + Number(sign === one), 0);
        return alphabet === undefined ? String.fromCharCode(value) : (alphabet[value] ?? UNKNOWN_CHARACTER);
      };
      const words = text.toLowerCase().split('/');
      return words.map((word) => runsOf(width)(word).map(read).join('')).join(' ');
    },
  ),

  'character-codes': kind({ base: v.picklist([10, 16]) }, (text, { base }) => {
    const numbers = base === 10 ? (text.match(/\d+/g) ?? []) : runsOf(2)(text.replace(/0x|[,:]/gi, ''));
    const codes = numbers.map((number) => Number.parseInt(number, base));
    return codes.map((code) => (code <= LAST_PRINTED ? String.fromCharCode(code) : UNKNOWN_CHARACTER)).join('');
  }),

  'shifted-codes': kind({ shift: upTo(LAST_PRINTED), movesSpace: v.boolean() }, (text, { shift, movesSpace }) => {
    const first = movesSpace ? 32 : 33;
    return text.replace(movesSpace ? /[ -\x7f]/g : /[!-~]/g, (character) =>
      String.fromCharCode(first + wrap(character.charCodeAt(0) - first - shift, LAST_PRINTED + 1 - first)),
    );
  }),

  /** `square` has a character for each row and column. Signs that are no labels are passed over. */
  coordinates: kind({ rows: v.string(), columns: v.string(), square: v.string() }, (text, layer) => {
    const [rows, columns] = [[...layer.rows], [...layer.columns]];
    const labels = [...text.toLowerCase()].filter((sign) => rows.includes(sign) || columns.includes(sign));
    const read = ([row, column]: string[]): string =>
      rows.includes(row) && columns.includes(column)
        ? (layer.square[columns.length * rows.indexOf(row) + columns.indexOf(column)] ?? UNKNOWN_CHARACTER)
        : UNKNOWN_CHARACTER;
    return blocksOf(labels, 2).map(read).join('');
  }),

  /** It moves every character but the line breaks at the end. */
  route: kind(
    {
      shape: v.picklist(SHAPES),
      order: v.pipe(v.array(v.number()), v.maxLength(255), v.check(isOrder)),
      offset: upTo(510),
    },
    (text, route) => {
      const characters = [...text.replace(/\n+$/, '')];
      return Array.from(sourcesOf(route, characters.length), (source) => characters[source]).join('');
    },
  ),

  /** The keyword advances on blanks and marks too. */
  'running-vigenere': kind({ keyword: letters('+') }, (text, { keyword }) => {
    const [shifts, start] = [placesOf(keyword), text.length - text.trimStart().length];
    return changingLetters(text, (place, at) => CIPHER_LETTERS[wrap(place - shifts[(at - start) % shifts.length])]);
  }),

  /** The alphabets take turns. Each has the plain letters for A to Z. */
  'mixed-alphabets': kind({ alphabets: v.pipe(v.array(letters('{26}')), v.nonEmpty()) }, (text, { alphabets }) => {
    let turn = 0;
    return changingLetters(text, (place) => alphabets[turn++ % alphabets.length][place]);
  }),

  /** The squares of the first and the second letter of a pair. The two plain ones are in alphabetical order. */
  'four-square': kind({ squares: v.tuple([letters('{25}'), letters('{25}')]) }, (text, { squares }) => {
    const read = (pair: string): string => {
      const [first, second] = squares.map((square, at) => square.indexOf(pair[at]));
      return first < 0 || second < 0 ? UNKNOWN_CHARACTER : fourSquarePair(first, second);
    };
    return runsOf(2)(text.toLowerCase()).map(read).join('');
  }),
};

type Name = keyof typeof KINDS;

/** A layer that is no cipher of the `CIPHER_NAMES`, such as Morse code in other signs. */
export type OtherLayer = { [Each in Name]: { cipher: Each } & v.InferOutput<(typeof KINDS)[Each]['schema']> }[Name];

/** The plain letters for a cell of each of the two keyed squares. */
export function fourSquarePair(first: number, second: number): string {
  const across = (second % SIDE) - (first % SIDE);
  return SQUARE_LETTERS[first + across] + SQUARE_LETTERS[second - across];
}

export function isOtherLayer(layer: { cipher?: unknown }): layer is OtherLayer {
  return typeof layer?.cipher === 'string' && Object.hasOwn(KINDS, layer.cipher);
}

export function schemaOf({ cipher }: OtherLayer): v.GenericSchema<unknown, object> {
  return KINDS[cipher].schema;
}

export function undoOtherLayer(text: string, layer: OtherLayer): string {
  return (KINDS[layer.cipher] as Kind<v.GenericSchema>).undo(text, layer);
}

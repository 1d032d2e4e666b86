// The method of the ciphers that rewrite a text as a whole, so that a symbol need not stand where its letter did.
import { groupDigits, LabError, quote } from '@lab/core';
import * as v from 'valibot';
import type { Ciphertext } from '../../notations/ciphertext';
import { faultReporter } from '../../notations/faults';
import { grouper } from '../../notations/groups';
import { LETTERS } from '../../notations/letters/letters';
import { type DecryptOptions, type Decryptor, UNKNOWN_CHARACTER } from '../../notations/notation';
import type { Cipher, Link } from './cipher';
import { ALPHABET_FIELD, type Lettered, lettered, lettersOf, withoutAccents } from './cipher-letters';

const MAX_LENGTH = 2_000_000;
/** No cipher here writes more than so many characters for one. */
const MAX_GROWTH = 10;

/** A key that is its settings. */
export type SettingsKey<Name extends string, Settings> = { cipher: Name } & Settings & Lettered;
export type WholeText<Name extends string, Settings extends object> = Cipher<
  Name,
  Settings,
  SettingsKey<Name, Settings>
>;
/** Is told of each thing that decrypting will not give back, as a phrase such as "writes J as I". */
export type Lose = (what: string) => void;

/** What sets one such cipher apart. */
interface Rules<Name extends string, Settings extends object, Key = SettingsKey<Name, Settings>> {
  name: Name;
  fields: WholeText<Name, Settings>['fields'];
  /** Whether it works on the letters from a to z in every language. */
  hasOwnLetters?: boolean;
  /** Whether its blanks mean something, so that it cannot be written in groups. */
  needsBlanks?: boolean;
  /** It is given a text with no blanks at either end. */
  encode(text: string, key: Key, lose: Lose): string;
  /** The symbols of a ciphertext; by default each character but the blanks. */
  symbolsOf?(ciphertext: string): string[];
  /** A symbol as a cell has it, if that is not in capitals. */
  show?(symbol: string): string;
  /** For each symbol, what the reading has in its place: any number of characters, or `undefined` if it is unreadable. */
  decode(symbols: string[], key: Key): (string | undefined)[];
}

/** A text without the characters that match a pattern. */
export function dropping(text: string, unwanted: RegExp, lose: Lose): string {
  const dropped = [...new Set(text.match(unwanted))].join('');
  if (/\s/.test(dropped)) lose('drops the spaces');
  if (/[^\s\p{L}\p{N}]/u.test(dropped)) lose('drops the marks');
  if (/\p{N}/u.test(dropped)) lose('drops the digits');
  const [letter] = dropped.match(/\p{L}/u) ?? [];
  if (letter) lose(`drops letters such as ${letter}`);
  return text.replace(unwanted, '');
}

/** A text in small letters, of which only those in `kept` have accents. */
export function simplified(text: string, kept: string, lose: Lose): string {
  const simple = withoutAccents(text, kept);
  if (text !== text.toLowerCase()) lose('has no capitals');
  if (simple !== text.toLowerCase()) lose('drops the accents');
  return simple;
}

/** A text in the characters of an alphabet alone. `merged` has the letters that are written as others. */
export function spelledIn(alphabet: string, text: string, lose: Lose, merged: Record<string, string> = {}): string {
  let simple = simplified(text, alphabet, lose);
  for (const [letter, standIn] of Object.entries(merged)) {
    if (simple.includes(letter)) lose(`writes ${letter.toUpperCase()} as ${standIn.toUpperCase()}`);
    simple = simple.replaceAll(letter, standIn);
  }
  return dropping(simple, new RegExp(`[^${alphabet}]`, 'gu'), lose);
}

/** Some characters with enough fillers after them to make whole blocks. */
export function filled(characters: string[], blockSize: number, lose: Lose): string[] {
  const lacking = (blockSize - (characters.length % blockSize)) % blockSize;
  if (lacking > 0) lose('fills the last block with X');
  return characters.concat(Array(lacking).fill('x'));
}

export function blocksOf<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** Returns a function that cuts a text into runs of so many characters, whatever its blanks. */
export function runsOf(size: number): (text: string) => string[] {
  return (text: string): string[] => text.replace(/\s+/g, '').match(new RegExp(`.{1,${size}}`, 'gu')) ?? [];
}

/** Holds back every piece, and rewrites the text at its end. */
export function holdingBack(
  name: string,
  rewrite: (text: string) => string,
  limit: number = MAX_GROWTH * MAX_LENGTH,
): Decryptor {
  let held = '';
  return {
    write(piece: string): string {
      held += piece;
      if (held.length <= limit) return '';
      throw new LabError('too-large', `${name} takes a text of up to ${groupDigits(MAX_LENGTH)} characters`);
    },
    end: (): string => rewrite(held),
  };
}

/** As `holdingBack`, but the blanks at either end of the text stay where they are. */
function atTheEnd(name: string, limit: number, rewrite: (text: string) => string): Decryptor {
  const rewriteInside = (whole: string): string => {
    const start = whole.length - whole.trimStart().length;
    const text = whole.trim();
    return whole.slice(0, start) + rewrite(text) + whole.slice(start + text.length);
  };
  return holdingBack(name, rewriteInside, limit);
}

/** The schema of a key that holds its settings, each checked by its field. */
function keySchemaOf<Name extends string, Settings extends object>(
  fields: WholeText<Name, Settings>['fields'],
  keyOf: WholeText<Name, Settings>['keyOf'],
): WholeText<Name, Settings>['keySchema'] {
  return v.pipe(
    v.looseObject(ALPHABET_FIELD),
    v.rawTransform(({ dataset: { value }, addIssue }) => {
      const settings: Record<string, unknown> = {};
      for (const name of Object.keys(fields)) {
        const { schema, draw } = fields[name as keyof Settings];
        if (!draw && value[name] === undefined) continue;
        const { output, issues } = v.safeParse(schema(lettersOf(value)), value[name]);
        if (issues) addIssue({ message: `the key's "${name}" must be ${issues[0].message}` });
        settings[name] = output;
      }
      return keyOf(settings as Settings, lettersOf(value));
    }),
  );
}

/** All of a cipher but its wording and its sheet. */
export function wholeText<Name extends string, Settings extends object>(
  rules: Rules<Name, Settings>,
): Omit<WholeText<Name, Settings>, 'title' | 'summary' | 'instruction' | 'workingSpace'> {
  type Key = SettingsKey<Name, Settings>;
  const { name, fields, hasOwnLetters, needsBlanks, encode, decode, symbolsOf = runsOf(1) } = rules;
  const keyOf = (settings: Settings, alphabet?: string): Key => {
    const parts = Object.entries(settings).filter(([part, value]) => part in fields && value !== undefined);
    return { cipher: name, ...Object.fromEntries(parts), ...(!hasOwnLetters && lettered(alphabet)) } as Key;
  };
  const decryptor = (key: Key, options: DecryptOptions): Decryptor => {
    const reportFault = faultReporter(options);
    return atTheEnd(name, MAX_GROWTH * MAX_LENGTH, (text) => {
      const symbols = symbolsOf(text);
      const unreadable = (at: number): string => {
        reportFault('not-in-key', `symbol ${at + 1}, ${quote(symbols[at])}, cannot be read as ${name} with this key`);
        return UNKNOWN_CHARACTER;
      };
      return decode(symbols, key)
        .map((reading, at) => reading ?? unreadable(at))
        .join('');
    });
  };
  return {
    name,
    fields,
    notation: LETTERS,
    grouping: needsBlanks ? 'never' : 'itself',
    keyOf,
    keySchema: keySchemaOf(fields, keyOf),
    partsOf: () => new Map(),
    crackers: [],
    decryptor,

    encryptor: (key, { groups, onNotice }) =>
      atTheEnd(name, MAX_LENGTH, (text) => {
        const losses = new Set<string>();
        const written = encode(text, key, (what) => losses.add(what));
        const list = [...losses].join(', ').replace(/, (?!.*,)/, ' and ');
        if (list !== '') onNotice?.(`${name} ${list}, so the text will not come back exactly`);
        return groups === undefined ? written : grouper(groups)(written);
      }),

    preview({ source }: Ciphertext, key: Key, length: number): string {
      const { write, end } = decryptor(key, { lenient: true });
      return (write(source) + end()).slice(0, length);
    },

    lineUp({ source }: Ciphertext, key: Key, length: number): Link[] {
      const symbols = symbolsOf(source.trim());
      const readings = decode(symbols, key);
      const start = Array.from(source.slice(0, source.length - source.trimStart().length), (text) => ({ text }));
      const cells = symbols.slice(0, length).map((symbol, at): Link => {
        const text = symbol.trim() === '' ? '·' : (rules.show?.(symbol) ?? symbol.toUpperCase());
        if (readings[at] === ' ' && needsBlanks) return { text: ' ' };
        return { text, symbol: `#${at + 1}`, letter: readings[at]?.toLowerCase(), part: `#${at + 1}` };
      });
      return [...start, ...cells];
    },
  };
}

// The notations in which a fixed code stands for each character: Morse, bits and character codes.
import { BACON_LETTERS } from '../ciphers/bacon';
import { runsOf } from '../ciphers/parts/whole-text';
import type { Language } from '../language/language';
import { explainedShare, plainLead } from '../language/plainness';
import { CIPHER_LETTERS } from '../notations/letters/letter-table';
import { FROM_MORSE, plainMorse } from '../notations/morse';
import { UNKNOWN_CHARACTER } from '../notations/notation';
import { Grams } from './grams';
import { cheapest, type Peel, peelWith, range, stepFor } from './peel';
import { placesIn } from './statistics';

/** So large a share of a text's codes must be valid. */
const VALID_SHARE = 0.95;
/** Fewer codes than this may be anything, unless they are in their usual signs. */
const FEWEST_CODES = 12;
const FEWEST_USUAL_CODES = 3;
/** No text in a language costs so many nats for each letter. */
const UNREADABLE = 3.2;
/** A shift of character codes is judged on so many characters. */
const JUDGED_LENGTH = 300;

/** The signs of a text in order, without its blanks and any that are too rare to be more than slips. */
export function signsOf(text: string): string[] {
  const counts = new Map<string, number>();
  for (const sign of text.replace(/\s+/g, '')) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  return [...counts.keys()].filter((sign) => (counts.get(sign) as number) > text.length / 500).sort();
}

function unreadShare(text: string): number {
  return (text.split(UNKNOWN_CHARACTER).length - 1) / Math.max(1, text.replace(/\s+/g, '').length);
}

/** The peel with the key of the table's cipher, if that reads the text in the same way. */
function withTableKey(peel: Peel, cipher: 'morse' | 'bacon' | 'binary', text: string): Peel {
  const usual = peelWith({ cipher }, text, 0);
  return usual.text.trim() === peel.text.trim() ? usual : peel;
}

/** The ways to cut a text of dots, dashes, slashes and blanks into words, and those into codes. */
const MORSE_LAYOUTS: ((text: string) => string[][])[] = [
  (text: string): string[][] => text.split(/\s*\/[\s/]*| {2,}/).map((word) => word.split(/\s+/)),
  (text: string): string[][] => text.split(/\/\s+\/?|\/{2,}/).map((word) => word.split(/[\s/]+/)),
  (text: string): string[][] =>
    text
      .replace(/\s+/g, '')
      .split(/(?<=\/)\//)
      .map((word) => word.split('/')),
];

/** Morse code in any two signs, with blanks or a third sign between its codes. */
export function morseLayer(given: string): Peel | undefined {
  const text = plainMorse(given.trim().toLowerCase());
  const signs = signsOf(text);
  if (signs.length < 2 || signs.length > 3) return undefined;
  const pairs = signs.flatMap((dot) => signs.filter((dash) => dash !== dot).map((dash) => [dot, dash]));
  const isUsual = ([dot, dash]: string[]): boolean => dot === '.' && dash === '-';
  const readings = pairs.flatMap(([dot, dash]) => {
    const roles = new Map([...signs.map((sign) => [sign, '/'] as const), [dot, '.'], [dash, '-']]);
    const usual = text.replace(/\S/gu, (sign) => roles.get(sign) ?? (sign === '/' ? sign : '?'));
    return MORSE_LAYOUTS.map((layout) => {
      const words = layout(usual).map((codes) => codes.filter((code) => code !== ''));
      const read = words.map((codes) => codes.map((code) => FROM_MORSE.get(code) ?? UNKNOWN_CHARACTER).join(''));
      // An empty word is kept, since a transposition under the code may have put two spaces together.
      const reading = read.join(' ').trimEnd();
      // A wrong cut gives many words of one letter, and the wrong dot gives rare marks.
      const oddness = (reading.match(/[^a-z\d ]|(?<!\S)\S(?!\S)/g)?.length ?? 0) / Math.max(1, words.flat().length);
      const cutCodes = layout === MORSE_LAYOUTS[2] ? 0 : (usual.match(/[.-]\s+[.-]/g)?.length ?? 0);
      const isRegrouped = cutCodes > 0 && runsLookAlike(usual);
      const cost = 4 * unreadShare(reading) + oddness + Number(isRegrouped) - Number(isUsual([dot, dash])) / 10;
      return { signs: [dot, dash], reading, cost, codes: words.flat().length };
    });
  });
  const best = cheapest(readings, ({ cost }) => cost) as (typeof readings)[number];
  const fewest = isUsual(best.signs) ? FEWEST_USUAL_CODES : FEWEST_CODES;
  if (best.codes < fewest || unreadShare(best.reading) > 1 - VALID_SHARE) return undefined;
  const step = stepFor({ cipher: 'morse' }, `dot ${best.signs[0]}, dash ${best.signs[1]}`);
  return withTableKey({ step, text: best.reading, keyCost: 0 }, 'morse', given);
}

/** Whether a text is in groups of one length, so that its blanks mean nothing. */
function runsLookAlike(text: string): boolean {
  const runs = text.split(/\s+/).slice(0, -1);
  return runs.length >= FEWEST_CODES && runs.every(({ length }) => length === runs[0].length);
}

function asCharacters(codes: number[]): string | undefined {
  const isPrinted = (code: number): boolean => (code >= 32 && code < 127) || [9, 10, 13].includes(code);
  if (codes.length < FEWEST_USUAL_CODES || !codes.every(isPrinted)) return undefined;
  const text = codes.map((code) => String.fromCharCode(code)).join('');
  return text.replace(/[^a-z ]+/gi, '').length > 0.8 * text.length ? text : undefined;
}

function codePeel(text: string, key: string): Peel {
  const explanation = 'Character codes. Each character is written as its number in ASCII.';
  return { step: { cipher: 'character-codes', key, explanation }, text, keyCost: 0 };
}

/** Two signs in groups of five for a letter, or of seven or eight for a character. */
export function bitLayer(given: string, language: Language): Peel | undefined {
  const text = given.toLowerCase();
  const signs = [...new Set(text.replace(/[\s/]+/g, ''))].sort();
  if (signs.length !== 2) return undefined;
  const peels = [signs, signs.toReversed()].flatMap(([zero, one]): Peel[] => {
    const key = `0 is ${zero}, 1 is ${one}`;
    const valuesIn = (some: string, width: number): number[] =>
      runsOf(width)(some).map((run) => [...run].reduce((value, sign) => 2 * value + Number(sign === one), 0));
    const words = text.split('/').map((word) => valuesIn(word, 5));
    const fewest = ['01', 'ab'].includes(zero + one) ? FEWEST_USUAL_CODES : FEWEST_CODES;
    const lettersBy = (cipher: 'bacon' | 'binary', alphabet: string, note: string = ''): Peel => {
      const read = words.map((values) => values.map((value) => alphabet[value] ?? UNKNOWN_CHARACTER).join(''));
      return withTableKey({ step: stepFor({ cipher }, key + note), text: read.join(' '), keyCost: 0 }, cipher, given);
    };
    const letters = [
      lettersBy('binary', CIPHER_LETTERS),
      lettersBy('bacon', BACON_LETTERS),
      lettersBy('binary', ` ${CIPHER_LETTERS}`, ', A is 1'),
    ];
    const characters = [8, 7].map((width) => asCharacters(valuesIn(text, width)));
    return [
      ...characters.flatMap((each) => (each ? codePeel(each, key) : [])),
      ...letters.filter((peel) => words.flat().length >= fewest && unreadShare(peel.text) <= 1 - VALID_SHARE),
    ];
  });
  // Under a further cipher none is plain, and the first is taken that has a letter for every code.
  const costOf = ({ step, text: read }: Peel): number => {
    const gaps = step.cipher === 'character-codes' ? 0 : read.split(/[ \ufffd]/).length / read.length;
    return gaps + Math.min(UNREADABLE, Grams.of(language).cost(placesIn(read)));
  };
  return cheapest(peels, costOf);
}

/** Numbers in decimal or hexadecimal that are the codes of a text. */
export function characterCodeLayer(text: string, language: Language): Peel | undefined {
  const decimal = /^[\d\s,;-]+$/.test(text) ? asCharacters((text.match(/\d+/g) ?? []).map(Number)) : undefined;
  const digits = text.replace(/0x|[\s,:]+/gi, '');
  const pairs = /^[\da-f]+$/i.test(digits) && digits.length % 2 === 0 ? runsOf(2)(digits) : [];
  const hexadecimal = asCharacters(pairs.map((pair) => Number.parseInt(pair, 16)));
  // Numbers that merely stand for letters may lie among the codes of letters too, but then none is a space.
  const isText = (read?: string): read is string => !!read && (read.includes(' ') || plainLead(read, language) > 0);
  if (isText(decimal)) return codePeel(decimal, 'decimal');
  return isText(hexadecimal) ? codePeel(hexadecimal, 'hexadecimal') : undefined;
}

/** Every character, marks too, moved along ASCII by the same number of places. The space may have been left out. */
export function codeShiftLayer(text: string, language: Language): Peel | undefined {
  const opening = text.slice(0, JUDGED_LENGTH);
  const isOdd = opening.replace(/[a-z\s.,'"]+/gi, '').length > opening.length / 20;
  if (!isOdd || /[^\s!-\x7f]/.test(opening)) return undefined;
  const shifted = (some: string, [first, shift]: number[]): string =>
    some.replace(first === 32 ? /[ -\x7f]/g : /[!-~]/g, (character) =>
      String.fromCharCode(first + ((character.charCodeAt(0) - first + 127 - first - shift) % (127 - first))),
    );
  const keys = [32, 33].flatMap((first) => range(1, 126 - first).map((shift) => [first, shift]));
  const costOf = (read: string): number => 6 * read.replace(/[a-z ]+/g, '').length - plainLead(read, language);
  const key = cheapest(keys, (each) => costOf(shifted(opening, each))) as number[];
  const read = shifted(opening, key);
  const isPlain = plainLead(read, language) > 5 + read.length / 2 && explainedShare(read, true, language) > 0.99;
  if (!isPlain || costOf(read) >= costOf(opening)) return undefined;
  const explanation =
    'Shifted character codes. Each character, marks too, moves on by the same number of places in ASCII.';
  const step = { cipher: 'shifted-codes', shift: key[1], key: `shift ${key[1]}`, explanation };
  return { step, text: shifted(text, key), keyCost: Math.log(keys.length) };
}

import { boundedReplacer } from '../bounded-replacer';
import { faultReporter, refusingPlainText } from '../faults';
import { completeKey, HIDES_LETTERS, symbolChooser } from '../letters/letter-keys';
import { wrap } from '../letters/letter-table';
import {
  type DecryptOptions,
  type Decryptor,
  type Encryptor,
  type Layout,
  type Notation,
  type SymbolTable,
  UNKNOWN_CHARACTER,
  type Writing,
} from '../notation';
import { countSigns, FEWEST_SIGNS } from '../symbols/glyphs';
import { detectJoiner, MAX_DIGITS, numberPattern, PATTERN_REACH, USUAL_JOINER } from './joiners';

const FULL_WIDTH_ZERO = 0xff10;

function numberEncryptor(table: SymbolTable, { random, alphabet }: Writing): Encryptor {
  // Numbers are always written in the usual way, so a joiner that was found in another text is not kept.
  delete table.joiner;
  const stock = Array.from(alphabet, (_, place) => String(place + 1));
  completeKey(table.symbols, stock, random, alphabet);
  const numberFor = symbolChooser(table.symbols);
  const digitsOrCharacter = new RegExp(`\\d{1,${MAX_DIGITS}}|[^]`, 'g');
  let isAfterNumber = false;
  let previous = '';
  let beforePrevious = '';
  const encipher = (part: string): string => {
    const number = numberFor(part);
    // A hyphen of the text gets a joiner before it too, so that it is not taken for one.
    const needsJoiner = number !== undefined || part === USUAL_JOINER || (part === ']' && beforePrevious === '[');
    const joiner = isAfterNumber && needsJoiner ? USUAL_JOINER : '';
    beforePrevious = previous;
    previous = part;
    isAfterNumber = number !== undefined;
    return joiner + (number ?? (part[0] >= '0' && part[0] <= '9' ? `[${part}]` : part));
  };
  return { write: (piece: string): string => piece.replace(digitsOrCharacter, encipher) };
}

function numberDecryptor({ symbols, joiner }: SymbolTable, options: DecryptOptions): Decryptor {
  const reportFault = faultReporter(options);
  let line = 1;
  let hasNumbers = false;
  const replacer = boundedReplacer(numberPattern(joiner), PATTERN_REACH, ({ 0: whole, groups = {} }) => {
    if (whole === '\n') line++;
    if (groups.number === undefined) return groups.digits ?? whole;
    hasNumbers = true;
    const letter = symbols.get(String(Number(groups.number)));
    if (letter === undefined) reportFault('not-in-key', `the number ${groups.number} is not in the key`, line);
    return (letter ?? UNKNOWN_CHARACTER) + (groups.slash ? ' ' : '');
  });
  return refusingPlainText(replacer, () => hasNumbers, 'numbers', options);
}

/** Digits that stand for themselves become full-width ones as items, which tells them from the numbers. */
function widened(text: string): string[] {
  return [...text.replace(/\d/g, (digit) => String.fromCharCode(FULL_WIDTH_ZERO + Number(digit)))];
}

function splitNumbers(text: string, limit: number, { joiner }: Layout): string[] {
  const items: string[] = [];
  const addMarks = (marks: string): void => {
    for (const mark of widened(marks.slice(0, limit))) items.push(mark);
  };
  let done = 0;
  for (const { 0: whole, index, groups = {} } of text.matchAll(numberPattern(joiner))) {
    if (items.length >= limit) return items;
    addMarks(text.slice(done, index));
    if (groups.number === undefined) addMarks(groups.digits ?? whole);
    else items.push(String(Number(groups.number)));
    if (groups.slash) items.push(' ');
    done = index + whole.length;
  }
  addMarks(text.slice(done));
  return items;
}

function parseNumber(written: string): string | undefined {
  return /^\d{1,3}$/.test(written) ? String(Number(written)) : undefined;
}

function layoutOf(opening: string): Layout {
  const joiner = detectJoiner(opening);
  return joiner === undefined ? {} : { joiner };
}

function looksLikeNumbers(opening: string): boolean {
  const { letters, strange } = countSigns(opening);
  if ((opening.match(/\d{1,2}/g)?.length ?? 0) < Math.max(FEWEST_SIGNS, 2 * letters, 4 * strange)) return false;
  // A year could not stand for a letter.
  return splitNumbers(opening, opening.length, layoutOf(opening)).filter(parseNumber).length >= FEWEST_SIGNS;
}

/** Each letter is written as a number. Blanks and marks stay as they are. */
export const NUMBERS: Notation = {
  ...HIDES_LETTERS,
  name: 'numbers',
  terms: { symbol: 'number', validSymbol: 'number from 0 to 999', meaning: 'letter' },
  keepsCase: false,
  maxTextLength: 100_000_000,
  encryptor: numberEncryptor,
  decryptor: numberDecryptor,
  split: splitNumbers,
  showMark: (item: string): string => item.replace(/[０-９]/, (digit) => digit.normalize('NFKC')),

  recognises: looksLikeNumbers,
  placeOf: (symbol: string): number => wrap(Number(symbol) - 1),
  parseSymbol: parseNumber,
  layoutOf,
};

// The notations in which a fixed code stands for each character: Morse, bits and character codes.
import { BACON_LETTERS } from '../ciphers/bacon';
import type { Layer } from '../keys/chain';
import { MORSE_GAPS } from '../keys/layers';
import type { CipherName } from '../keys/table';
import type { Language } from '../language/language';
import { explainedShare, plainLead } from '../language/plainness';
import { CIPHER_LETTERS } from '../notations/letters/letter-table';
import { plainMorse } from '../notations/morse';
import { UNKNOWN_CHARACTER } from '../notations/notation';
import { undoLayer } from '../texts/decrypt';
import { Grams } from './grams';
import { cheapest, type Peel, peelOf, peelWith, range, stepFor } from './peel';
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

export function unreadShare(text: string): number {
  return (text.split(UNKNOWN_CHARACTER).length - 1) / Math.max(1, text.replace(/\s+/g, '').length);
}

/** The peel with the key of the table's cipher, if that reads the text in the same way. */
function withTableKey(peel: Peel, text: string): Peel {
  if (peel.step.cipher === 'character-codes') return peel;
  const usual = peelWith({ cipher: peel.step.cipher as CipherName }, text);
  return usual.text.trim() === peel.text.trim() ? usual : peel;
}

/** Morse code in any two signs, with blanks or a third sign between its codes. */
export function morseLayer(given: string): Peel | undefined {
  const text = plainMorse(given.trim().toLowerCase());
  const signs = signsOf(text);
  if (signs.length < 2 || signs.length > 3) return undefined;
  const pairs = signs.flatMap((dot) => signs.filter((dash) => dash !== dot).map((dash) => [dot, dash]));
  const isRegrouped = runsLookAlike(text);
  const readings = pairs.flatMap(([dot, dash]) =>
    (Object.keys(MORSE_GAPS) as (keyof typeof MORSE_GAPS)[]).map((gaps) => {
      const layer = { cipher: 'morse-signs', signs: [...new Set([dot, dash, ...signs])].join(''), gaps } as const;
      const peel = peelOf(given, [layer], stepFor({ cipher: 'morse' }, `dot ${dot}, dash ${dash}`));
      const codes = peel.text.replaceAll(' ', '').length;
      // A wrong cut gives many words of one letter, and the wrong dot gives rare marks.
      const oddness = (peel.text.match(/[^a-z\d ]|(?<!\S)\S(?!\S)/g)?.length ?? 0) / Math.max(1, codes);
      const isUsual = dot === '.' && dash === '-';
      const isCutWrongly = isRegrouped && gaps !== 'slashes-alone';
      const cost = 4 * unreadShare(peel.text) + oddness + Number(isCutWrongly) - Number(isUsual) / 10;
      return { peel, cost, isEnough: codes >= (isUsual ? FEWEST_USUAL_CODES : FEWEST_CODES) };
    }),
  );
  const { peel, isEnough } = cheapest(readings, ({ cost }) => cost) as (typeof readings)[number];
  return isEnough && unreadShare(peel.text) <= 1 - VALID_SHARE ? withTableKey(peel, given) : undefined;
}

/** Whether a text is in groups of one length, so that its blanks mean nothing. */
function runsLookAlike(text: string): boolean {
  const runs = text.split(/\s+/).slice(0, -1);
  return runs.length >= FEWEST_CODES && runs.every(({ length }) => length === runs[0].length);
}

/** The peel by character codes, if they give printed characters that are mostly letters. */
function codePeel(ciphertext: string, layer: Layer, key: string): Peel[] {
  const explanation = 'Character codes. Each character is written as its number in ASCII.';
  const peel = peelOf(ciphertext, [layer], { cipher: 'character-codes', key, explanation });
  const { text } = peel;
  const isPrinted = text.length >= FEWEST_USUAL_CODES && /^[ -~\t\r\n]*$/.test(text);
  return isPrinted && text.replace(/[^a-z ]+/gi, '').length > 0.8 * text.length ? [peel] : [];
}

/** Two signs in groups of five for a letter, or of seven or eight for a character. */
export function bitLayer(text: string, language: Language): Peel | undefined {
  const bits = text.toLowerCase().replace(/[\s/]+/g, '');
  const signs = [...new Set(bits)].sort();
  if (signs.length !== 2) return undefined;
  const peels = [signs, signs.toReversed()].flatMap(([zero, one]): Peel[] => {
    const key = `0 is ${zero}, 1 is ${one}`;
    const fewest = ['01', 'ab'].includes(zero + one) ? FEWEST_USUAL_CODES : FEWEST_CODES;
    const lettersBy = (cipher: 'bacon' | 'binary', alphabet: string, note: string = ''): Peel =>
      peelOf(text, [{ cipher: 'bits', one, width: 5, alphabet }], stepFor({ cipher }, key + note));
    const letters = [
      lettersBy('binary', CIPHER_LETTERS),
      lettersBy('bacon', BACON_LETTERS),
      lettersBy('binary', ` ${CIPHER_LETTERS}`, ', A is 1'),
    ];
    return [
      ...([8, 7] as const).flatMap((width) => codePeel(text, { cipher: 'bits', one, width }, key)),
      ...letters.filter((peel) => [...bits].length >= 5 * fewest && unreadShare(peel.text) <= 1 - VALID_SHARE),
    ];
  });
  // Under a further cipher none is plain, and the first is taken that has a letter for every code.
  const costOf = ({ step, text: read }: Peel): number => {
    const gaps = step.cipher === 'character-codes' ? 0 : read.split(/[ \ufffd]/).length / read.length;
    return gaps + Math.min(UNREADABLE, Grams.of(language).cost(placesIn(read)));
  };
  const best = cheapest(peels, costOf);
  return best && withTableKey(best, text);
}

/** Numbers in decimal or hexadecimal that are the codes of a text. */
export function characterCodeLayer(text: string, language: Language): Peel | undefined {
  const digits = text.replace(/0x|[\s,:]+/gi, '');
  const isHexadecimal = digits.length % 2 === 0 && !/[^\da-f]/i.test(digits);
  const peels = [
    ...(/^[\d\s,;-]+$/.test(text) ? codePeel(text, { cipher: 'character-codes', base: 10 }, 'decimal') : []),
    ...(isHexadecimal ? codePeel(text, { cipher: 'character-codes', base: 16 }, 'hexadecimal') : []),
  ];
  // Numbers that merely stand for letters may lie among the codes of letters too, but then none is a space.
  return peels.find(({ text: read }) => read.includes(' ') || plainLead(read, language) > 0);
}

/** Every character, marks too, moved along ASCII by the same number of places. The space may have been left out. */
export function codeShiftLayer(text: string, language: Language): Peel | undefined {
  const opening = text.slice(0, JUDGED_LENGTH);
  const isOdd = opening.replace(/[a-z\s.,'"]+/gi, '').length > opening.length / 20;
  if (!isOdd || /[^\s!-\x7f]/.test(opening)) return undefined;
  const layers = [true, false].flatMap((movesSpace) =>
    range(1, movesSpace ? 94 : 93).map((shift) => ({ cipher: 'shifted-codes', shift, movesSpace }) as const),
  );
  const costOf = (read: string): number => 6 * read.replace(/[a-z ]+/g, '').length - plainLead(read, language);
  const layer = cheapest(layers, (each) => costOf(undoLayer(opening, each))) as (typeof layers)[number];
  const read = undoLayer(opening, layer);
  const isPlain = plainLead(read, language) > 5 + read.length / 2 && explainedShare(read, true, language) > 0.99;
  if (!isPlain || costOf(read) >= costOf(opening)) return undefined;
  const explanation =
    'Shifted character codes. Each character, marks too, moves on by the same number of places in ASCII.';
  const step = { cipher: layer.cipher, shift: layer.shift, key: `shift ${layer.shift}`, explanation };
  return peelOf(text, [layer], step, Math.log(layers.length));
}

/** Runs of one to six of a sign, as in the tap code of prisoners. */
export function tallyLayer(text: string): Peel | undefined {
  const signs = signsOf(text);
  if (signs.length > 2) return undefined;
  const explanation = 'Tallies. Each number is written as so many signs.';
  const peels = signs.map((sign) =>
    peelOf(text, [{ cipher: 'tallies', sign }], { cipher: 'tallies', key: '', explanation }),
  );
  const isTally = (peel: Peel): boolean =>
    /^[1-6]+$/.test(peel.text) &&
    peel.text.length >= 2 * FEWEST_CODES &&
    peel.text.replace(/[12]+/g, '').length > peel.text.length / 3;
  return peels.find(isTally);
}

/** Numbers of two digits that were run together, and then cut into groups that part some of them. */
export function digitPairLayer(text: string): Peel | undefined {
  const digits = text.replace(/\s+/g, '');
  const isCut = runsLookAlike(text.trim()) && text.trim().search(/\s/) % 2 === 1 && text.trim().search(/\s/) > 1;
  if (!isCut || /\D/.test(digits) || digits.length % 2 === 1) return undefined;
  const explanation = 'Pairs of digits. Each number has two digits, and the gaps between the numbers were left out.';
  return peelOf(text, [{ cipher: 'digit-pairs' }], { cipher: 'digit-pairs', key: '', explanation });
}

// How well a text reads as it stands, by its letters alone.

import { LETTER_COUNT } from '../notations/letters/letter-table';
import { EMPTY_CONTEXT } from './contexts';
import type { Language } from './language';
import { type LetterModel, UNITS_PER_NAT } from './letter-model';

/** Only so many characters at the start of a text are looked at. */
const JUDGED_LENGTH = 400_000;
/** A stretch of this length is gibberish if it costs more nats for each character than any run of names does. */
const STRETCH = 32;
const GIBBERISH_COST = 4;
/** Prose has up to about this many digits for each letter. */
const USUAL_DIGITS = 0.25;
/** What a character of a language costs if its neighbours are ignored, in nats. */
const SHUFFLED_COST = 2.85;
/** What a blank between two words costs by chance, in nats. */
const BLANK_COST = 1.7;
/** A letter of another script, or a sign that touches a letter and is no punctuation. */
const ODD_SIGN =
  /[^\P{L}\p{Script=Latin}]|(?<=\p{L})[\p{S}#@\\{}]|[\p{S}#@\\{}](?=\p{L})|(?<=\p{L})[\d*_&%](?=\p{L})/gu;

/** The cost in nats of each character of a folded text. */
function costsOf(folded: string, model: LetterModel, { alphabet }: Language): Float32Array {
  const codes = alphabet.encode(folded);
  const costs = new Float32Array(codes.length);
  for (let at = 0, context = EMPTY_CONTEXT; at < codes.length; at++) {
    const next = alphabet.classOfCode[codes[at]];
    costs[at] = model.cost(context, next) / UNITS_PER_NAT;
    context = model.contexts.advance(context, next);
  }
  return costs;
}

function sumOf(costs: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < costs.length; at++) sum += costs[at];
  return sum;
}

/** The words of a text, with `gap` between them. */
function wordsOf(text: string, gap: string, { alphabet }: Language): string {
  return alphabet
    .fold(text.slice(0, JUDGED_LENGTH))
    .replace(/\P{L}+/gu, gap)
    .trim();
}

/** By how many nats the words of a text are likelier in a language than as letters drawn at random. */
export function plainLead(text: string, language: Language): number {
  const words = wordsOf(text, ' ', language);
  if (words === '') return 0;
  const letters = words.replaceAll(' ', '').length;
  const byChance = letters * Math.log(LETTER_COUNT) + (words.length - letters + 1) * BLANK_COST;
  return byChance - sumOf(costsOf(` ${words} `, language.spaced(), language).subarray(1));
}

function readingCosts(reading: string, hasSpaces: boolean, language: Language): Float32Array {
  return costsOf(
    wordsOf(reading, hasSpaces ? ' ' : '', language),
    hasSpaces ? language.spaced() : language.unspaced(),
    language,
  );
}

/** By how many nats for each character a reading is likelier than its letters would be in any order. */
export function fitOf(reading: string, hasSpaces: boolean, language: Language): number {
  const costs = readingCosts(reading, hasSpaces, language);
  return SHUFFLED_COST - sumOf(costs) / costs.length || 0;
}

/**
 * The share of a reading that is explained. A key is found from a sample of the symbols, so it says nothing of a
 * passage under another key, or of digits and signs that were taken for marks.
 */
export function explainedShare(reading: string, hasSpaces: boolean, language: Language): number {
  const text = reading.slice(0, JUDGED_LENGTH).replace(/[´`]/g, "'");
  const costs = readingCosts(text, hasSpaces, language);
  let gibberish = 0;
  for (let end = STRETCH; end <= costs.length; end += STRETCH) {
    if (sumOf(costs.subarray(end - STRETCH, end)) > GIBBERISH_COST * STRETCH) gibberish += STRETCH;
  }
  const letters = text.replace(/\P{L}+/gu, '').length;
  const digits = Math.max(0, text.replace(/\D+/g, '').length - STRETCH / 4 - USUAL_DIGITS * letters);
  const oddSigns = text.match(ODD_SIGN)?.filter((sign) => !language.alphabet.isLetter(sign.toLowerCase())) ?? [];
  const signs = digits + oddSigns.length;
  return (1 - gibberish / Math.max(1, costs.length)) * (1 - signs / Math.max(1, letters + signs));
}

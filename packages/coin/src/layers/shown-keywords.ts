// The keyword that shows in a key: in a mixed alphabet or a square, which may be known only in part, or in an order.
import { keyedPlaces, keywordBehind, UNKNOWN_PLACE } from '../ciphers/parts/alphabets';
import { columnOrder } from '../ciphers/parts/transposition';
import type { KeySettings } from '../keys/table';
import type { Language } from '../language/language';
import { likelyKeywords } from '../language/likely-keywords';
import { CIPHER_LETTERS, LETTER_COUNT, lettersAt, placesOf, wrap } from '../notations/letters/letter-table';
import { cheapest, range, type Step, stepFor } from './peel';

/** So many known letters must be in order after a keyword, or they might be so by chance. */
const FEWEST_IN_ORDER = 9;
/** A substitution shows its keyword only if so many of its letters are known. */
const FEWEST_KNOWN = 15;
/** In nats: what a common word costs as a key, and each letter of any other keyword. */
const WORD_COST = 12;
const LETTER_COST = 3;
/** An alphabet whose keyword costs more than this is better told letter by letter. */
const MOST_ALPHABET_COST = 40;
const J: number = CIPHER_LETTERS.indexOf('j');

export interface Shown {
  keyword: string;
  /** The letter with which the rest of the alphabet starts, if that is not the first that is left. */
  onward?: string;
  /** The whole alphabet or square. */
  row: string;
  keyCost: number;
}

/** The likeliest common word that passes a test. */
function likeliestWord(language: Language, fits: (word: number[], number: number) => boolean): string | undefined {
  const { words, costs } = likelyKeywords(language);
  let best = -1;
  for (let at = 0; at < words.length; at++) if ((best < 0 || costs[at] < costs[best]) && fits(words[at], at)) best = at;
  return best < 0 ? undefined : lettersAt(words[best]);
}

function turned(row: string, places: number): string {
  return row.slice(places) + row.slice(0, places);
}

function filled(keyword: string, alphabet: string): string {
  return [...new Set((alphabet.includes('j') ? keyword : keyword.replaceAll('j', 'i')) + alphabet)].join('');
}

/** Whether a row may start with a word's letters. It is asked of every common word, so it builds nothing. */
function mayOpen(word: number[], row: number[]): boolean {
  let [used, at] = [0, 0];
  for (const letter of word) {
    // A square may have I for it.
    if (letter === J) break;
    if ((used >> letter) & 1) continue;
    if (row[at] !== letter && row[at] !== UNKNOWN_PLACE) return false;
    used |= 1 << letter;
    at++;
  }
  return true;
}

/** The keyword of a row whose rest is in the order of `alphabet`. An unknown letter is any other character. */
function keywordBefore(row: string, alphabet: string, language: Language): Shown | undefined {
  const known = placesOf(row, alphabet);
  const stem = keywordBehind(known, row.length - FEWEST_IN_ORDER)?.map((place) => alphabet[place]);
  const inOrder = stem && known.slice(stem.length).filter((place) => place !== UNKNOWN_PLACE).length;
  if (!stem || (inOrder as number) < FEWEST_IN_ORDER) return undefined;
  const places = placesOf(row);
  const agrees = (letter: string, at: number): boolean => known[at] === UNKNOWN_PLACE || row[at] === letter;
  const fits = (word: number[]): boolean =>
    word.length >= stem.length && mayOpen(word, places) && [...filled(lettersAt(word), alphabet)].every(agrees);
  const word = stem.length > 0 ? likeliestWord(language, fits) : undefined;
  const keyword = word ?? stem.join('');
  const keyCost = Math.min(word ? WORD_COST : Number.POSITIVE_INFINITY, LETTER_COST * stem.length);
  return { keyword, row: filled(keyword, alphabet), keyCost };
}

/** The simplest keyword that gives one of some rows. The other letters follow it from the first on, or from any other. */
export function keywordOf(rows: string[], alphabet: string, language: Language): Shown | undefined {
  const shown = rows.flatMap((row) =>
    range(0, alphabet.length - 1).flatMap((first): Shown[] => {
      const found = keywordBefore(row, turned(alphabet, first), language);
      if (!found || first === 0) return found ? [found] : [];
      const stem = new Set(found.keyword).size;
      const onward = found.row[stem];
      // Setters mostly go on from the keyword's last letter.
      const isUsual =
        found.keyword !== '' &&
        found.row === filled(found.keyword, turned(alphabet, alphabet.indexOf(found.row[stem - 1])));
      return [{ ...found, onward, keyCost: found.keyCost + (isUsual ? 1 : LETTER_COST + 1) }];
    }),
  );
  return cheapest(shown, ({ keyCost }) => keyCost);
}

function describeShown({ keyword, onward }: Shown): string {
  if (keyword === '') return `in order${onward ? ` from ${onward.toUpperCase()}` : ''}`;
  return `keyword ${keyword}${onward ? `, and then the other letters from ${onward.toUpperCase()} on` : ''}`;
}

/** A square as it is told: by its keyword, or else row by row. */
export function describeSquare(row: string, shown: Shown | undefined): string {
  const rows = row.toUpperCase().match(new RegExp(`.{${Math.sqrt(row.length)}}`, 'g')) ?? [row.toUpperCase()];
  return shown ? describeShown(shown) : rows.join(' ');
}

/** A common word whose letters, with their repeats or without, put some columns in an order. */
export function keywordOfOrder(order: number[], language: Language): string | undefined {
  const ranks = (word: number[]): boolean =>
    word.length === order.length &&
    word[order[0]] <= word[order[1]] &&
    `${columnOrder(lettersAt(word))}` === `${order}`;
  return likeliestWord(language, ranks);
}

function slidKeyword(cipher: 'k1' | 'k2', row: string, language: Language): (KeySettings & Shown)[] {
  return range(0, LETTER_COUNT - 1).flatMap((shift) => {
    const shown = keywordBefore(turned(row, shift), CIPHER_LETTERS, language);
    return shown ? [{ ...shown, cipher, shift, keyCost: shown.keyCost + (shift === 0 ? 0 : LETTER_COST + 2) }] : [];
  });
}

/** Under K3 each letter moves on by the same number of places in the keyed alphabet. */
function k3Step(pairs: number[][], language: Language): Step | undefined {
  const shiftOf = (places: Uint8Array, row: number, pair: number[]): number =>
    wrap(places[row + pair[0]] - places[row + pair[1]]);
  const all = likelyKeywords(language).places();
  const keyword = likeliestWord(language, (_, number) =>
    pairs.every((pair) => shiftOf(all, number * LETTER_COUNT, pair) === shiftOf(all, number * LETTER_COUNT, pairs[0])),
  );
  if (!keyword) return undefined;
  return stepFor({ cipher: 'k3', keyword, shift: shiftOf(keyedPlaces([placesOf(keyword)]), 0, pairs[0]) });
}

/** The keyed alphabet behind a substitution, which gives the plain letter of some small letters. */
export function keyedAlphabetStep(substitution: ReadonlyMap<string, string>, language: Language): Step | undefined {
  const pairs = [...substitution].map((pair) => placesOf(pair)).filter((pair) => !pair.includes(UNKNOWN_PLACE));
  if (pairs.length < FEWEST_KNOWN) return undefined;
  const [plainRow, cipherRow] = [0, 1].map((side) =>
    Array.from(
      CIPHER_LETTERS,
      (_, at) => CIPHER_LETTERS[pairs.find((pair) => pair[side] === at)?.[1 - side] ?? -1] ?? '?',
    ),
  );
  const unslid = keywordOf([cipherRow.join('')], CIPHER_LETTERS, language);
  const best = cheapest<KeySettings & Shown>(
    [
      ...(unslid ? [{ ...unslid, cipher: 'keyword' as const }] : []),
      ...slidKeyword('k2', cipherRow.join(''), language),
      ...slidKeyword('k1', plainRow.join(''), language),
    ],
    ({ keyCost }) => keyCost,
  );
  // K3 leaves long runs in order too, which may pass for a long keyword of another kind.
  const k3 = !best || best.keyCost > 2 * WORD_COST ? k3Step(pairs, language) : undefined;
  const isShort = best !== undefined && best.keyword !== '' && best.keyCost <= MOST_ALPHABET_COST;
  return k3 ?? (isShort ? stepFor(best, best.onward && describeShown(best)) : undefined);
}

/** A step by a keyword whose letters take turns, under a common word that does the same, if it has no such keyword itself. */
export function withWordShown(step: Step, language: Language): Step {
  const { cipher, keyword = '' } = step;
  const places = placesOf(keyword);
  const wordLike = (isAlike: (letter: number, place: number) => boolean): string | undefined =>
    likeliestWord(language, (word) => word.length === places.length && word.every((l, at) => isAlike(l, places[at])));
  if (cipher === 'porta') {
    const word = wordLike((letter, place) => letter >> 1 === place >> 1);
    return word ? stepFor({ cipher, keyword: word }) : step;
  }
  const mayBeVariant = cipher === 'vigenere' && step.key === `keyword ${keyword}` && places.length > 3;
  const word = mayBeVariant && wordLike((letter, place) => wrap(letter + place) === 0);
  if (!word || wordLike((letter, place) => letter === place)) return step;
  return { ...step, key: `${step.key}, which is variant Beaufort under the keyword ${word}` };
}

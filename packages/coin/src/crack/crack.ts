import { checkCount } from '../arguments';
import { type CipherKind, type Ciphertext, readCiphertext, readWith } from '../cipher/ciphertext';
import { decrypt } from '../cipher/decrypt';
import { type Key, UNKNOWN_CHARACTER } from '../cipher/key';
import { Segmenter } from '../model/segmenter';
import { fold } from '../model/tokens';
import { CHARACTERS } from './characters';
import { parseHints, searchWithHints } from './hints';
import { type Guess, takeSample } from './sample';
import { type Verdict, weigh } from './verdict';

const ALTERNATIVE_LENGTH = 2000;
const SEGMENTED_LENGTH = 200_000;
/** Less confidence than this brings a warning. */
const CONFIDENT = 0.8;

export interface CrackOptions {
  /** Pairs such as `Q=e`, `QXZ=the` or `0c00000OC2=e`, and words that the text is known to hold. */
  hints?: readonly string[];
  /** Told from the text's looks if absent. */
  kind?: CipherKind;
  /** How many other readings to return at most; 5 if absent. */
  alternatives?: number;
  /** Hears of damaged coins, and of text among the coins that was passed over. */
  onNotice?: (message: string) => void;
  /** Hears roughly what share is done, before each search. Known words take many searches. */
  onProgress?: (fraction: number) => void;
  /** Looked at before each search. */
  signal?: AbortSignal;
}

export interface Alternative {
  /** The first 2,000 characters. */
  plaintext: string;
  key: Key;
  /** Its share among all the readings that were found. */
  probability: number;
}

export interface CrackResult {
  kind: CipherKind;
  /** One character for each of the cipher's. */
  plaintext: string;
  /** For unspaced text, the first 200,000 letters with the words parted. */
  segmented?: string;
  key: Key;
  /** From 0 to 1: the share of the symbols that is expected to be right. */
  confidence: number;
  /** The coins or cipher letters whose reading is a guess. */
  unsure: string[];
  warning: string | null;
  alternatives: Alternative[];
}

function warningFor({ english, accuracy }: Verdict, length: number): string | null {
  if (english * accuracy >= CONFIDENT) return null;
  if (english >= 0.5) return 'several readings fit this text, so this one may be wrong; a hint or more text would help';
  const doubt = length < 50 ? 'this text is too short to tell, or is not' : 'this text does not look like';
  return `${doubt} English in a substitution cipher; the reading is probably wrong`;
}

function segment(plaintext: string): string {
  const letters = plaintext.replace(/[^a-z]/gi, '').slice(0, SEGMENTED_LENGTH);
  let end = 0;
  const words = new Segmenter(letters.length).split(letters.toLowerCase()).map(({ length }) => {
    end += length;
    return letters.slice(end - length, end);
  });
  return words.join(' ');
}

function holdsWord(ciphertext: Ciphertext, key: Key, word: string): boolean {
  const tidy = (text: string): string =>
    ciphertext.kind === 'unspaced'
      ? fold(text).replace(/[^a-z]/g, '')
      : ` ${fold(text)
          .replace(/[^a-z0]+/g, ' ')
          .trim()} `;
  return tidy(readWith(ciphertext, key)).includes(tidy(word));
}

/** Recovers English from coins or a cryptogram with no key. The same text always gives the same result. */
export function crack(text: string, options: CrackOptions = {}): CrackResult {
  const { hints = [], kind, alternatives = 5, onNotice, onProgress, signal } = options;
  if (!Array.isArray(hints)) throw new TypeError('the hints must be a list of strings');
  checkCount('alternatives', alternatives, 0);
  const ciphertext = readCiphertext(text, kind);
  const cipher = ciphertext.kind === 'coins' ? 'coins' : 'letters';
  const names = [...ciphertext.counts.keys()];
  if (names.length === 0) {
    const warning = `this text holds no ${kind === 'coins' ? 'coins' : 'coins and no letters from A to Z'}, so there is nothing to crack`;
    const key: Key = { cipher, symbols: new Map() };
    return { kind: ciphertext.kind, plaintext: text, key, confidence: 0, unsure: [], warning, alternatives: [] };
  }
  const sample = takeSample(ciphertext);
  const known = parseHints(hints, sample, ciphertext.counts);
  const keyOf = (guess: Guess): Key => {
    const meaning = (name: string, symbol: number): string =>
      known.pairs.get(name) ?? (symbol < sample.names.length ? CHARACTERS[guess[symbol]] : UNKNOWN_CHARACTER);
    return { cipher, symbols: new Map(names.map((name, symbol) => [name, meaning(name, symbol)])) };
  };
  const reveals = (guess: Guess, word: string): boolean => holdsWord(ciphertext, keyOf(guess), word);
  const candidates = searchWithHints(sample, known, reveals, (fraction) => {
    onProgress?.(fraction);
    signal?.throwIfAborted();
  });
  const verdict = weigh(sample, candidates);
  const [chosen, ...others] = verdict.readings;
  const key = keyOf(chosen.guess);
  const plaintext = decrypt(text, key, { lenient: true, onNotice });
  const isUnsure = (name: string, symbol: number): boolean => verdict.unsure.has(name) || symbol >= sample.names.length;
  return {
    kind: ciphertext.kind,
    plaintext,
    ...(ciphertext.kind === 'unspaced' && { segmented: segment(plaintext) }),
    key,
    confidence: Math.round(verdict.english * verdict.accuracy * 1000) / 1000,
    unsure: names.filter((name, symbol) => isUnsure(name, symbol) && !known.pairs.has(name)),
    warning: warningFor(verdict, sample.length),
    alternatives: others.slice(0, alternatives).map(({ guess, probability }) => ({
      plaintext: readWith(ciphertext, keyOf(guess), ALTERNATIVE_LENGTH),
      key: keyOf(guess),
      probability: Number(probability.toPrecision(3)),
    })),
  };
}

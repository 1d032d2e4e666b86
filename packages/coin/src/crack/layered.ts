// Puts the layers that were undone together with what the cracker made of the text under them.
import { coordinatesOf, SQUARE_LETTERS } from '../ciphers/parts/square';
import { checkChain } from '../keys/key-file';
import { describeSettings } from '../keys/settings';
import { symbolsOf } from '../keys/table';
import type { Language } from '../language/language';
import { squareStep } from '../layers/coordinates';
import { type Peel, type Step, stepFor } from '../layers/peel';
import type { Chain } from '../layers/scene';
import { keyedAlphabetStep, withWordShown } from '../layers/shown-keywords';
import { countsOf, placesIn } from '../layers/statistics';
import { CONFIDENT } from './confidence';
import { unframed } from './frame';
import type { Cracked, Solution } from './result';

/** In nats for each letter: a reading that costs more than the first is partly wrong, and at the second wholly. */
const [SOUND, BROKEN] = [2.45, 3.2];
/** These searches judge by letters alone, so a rare part of the key may be wrong where all else is right. */
const MOST_CONFIDENCE = 0.89;
/** A key that cost more nats than this to find has such parts. */
const LARGE_KEY = 30;
/** So many characters of a reading are looked at for the letters that it has. */
const SHOWING_LENGTH = 20_000;

/** The plain letter of each symbol, in small letters, that the cracker has met and is sure of. */
function surePairs({ key, unsure, plaintext }: Cracked): Map<string, string> {
  const opening = plaintext.slice(0, SHOWING_LENGTH).toLowerCase();
  const sure = [...symbolsOf(key)].filter(([symbol, letter]) => !unsure.includes(symbol) && opening.includes(letter));
  return new Map(sure.map(([symbol, letter]) => [symbol.toLowerCase(), letter]));
}

/** The keyword that shows in a substitution: that of a square if its symbols are rows and columns, or of an alphabet. */
function keywordStep(cracked: Cracked, language: Language): Step | undefined {
  if (cracked.confidence < CONFIDENT) return undefined;
  const pairs = surePairs(cracked);
  if (cracked.key.cipher === 'letters') return keyedAlphabetStep(pairs, language);
  const cells = Array.from(SQUARE_LETTERS, (_, cell) => String(coordinatesOf(cell)));
  if (pairs.size === 0 || ![...symbolsOf(cracked.key).keys()].every((symbol) => cells.includes(symbol)))
    return undefined;
  return squareStep(cells.map((cell) => pairs.get(cell) ?? '?').join(''), language);
}

/** The steps of the peels, and then that of the cracker's key. A substitution under a square is the mixing of that square. */
function stepsOf(cracked: Cracked, peels: Peel[], language: Language): Step[] {
  const steps = peels.map(({ step }) => step);
  const symbols = [...symbolsOf(cracked.key)].sort((a, b) => (a[1] < b[1] ? -1 : Number(a[1] > b[1])));
  // Layers that only move the letters may lie between the two.
  const lettersOf = ({ text }: Peel): string => countsOf(placesIn(text)).join();
  const square = peels.findIndex((peel) => peel.stepUnder && lettersOf(peel) === lettersOf(peels[peels.length - 1]));
  const mixed = symbols.length > 0 && peels[square]?.stepUnder?.(surePairs(cracked), language);
  if (mixed) return steps.with(square, mixed);
  if (describeSettings(cracked).includes(',')) {
    // The cracker takes the letters after a keyword to start from A, and so may have found too long a keyword.
    const shown = cracked.cipher === 'keyword' ? keywordStep(cracked, language) : undefined;
    const isSimpler =
      shown && shown.key !== `keyword ${shown.keyword}` && `${shown.keyword}`.length < `${cracked.keyword}`.length + 2;
    return [...steps, isSimpler ? shown : stepFor(cracked)];
  }
  return [
    ...steps,
    keywordStep(cracked, language) ?? stepFor(cracked, symbols.map((pair) => pair.join('=')).join(' ')),
  ];
}

/** How far the layers themselves are to be trusted. */
function trustIn({ cost, lead, peels }: Chain): number {
  const trust = Math.min(1, (BROKEN - cost) / (BROKEN - SOUND)) / (1 + Math.exp(-lead / 2));
  return Math.min(trust, peels.some(({ keyCost }) => keyCost > LARGE_KEY) ? MOST_CONFIDENCE : 1);
}

/** `cracked` is the result for `text`, which is what the last of the peels left. */
export function layered(cracked: Cracked, text: string, peels: Peel[], language?: Language, chain?: Chain): Solution {
  const isPlain = cracked.plaintext === text;
  const undone = isPlain || !language ? peels.map(({ step }) => step) : stepsOf(cracked, peels, language);
  const steps = undone.map((step) => (language ? withWordShown(step, language) : step));
  if (peels.length === 0) return { ...cracked, steps };
  const doubt = peels.find((peel) => peel.doubt)?.doubt;
  const trust = Math.min(chain ? trustIn(chain) : 1, doubt ? CONFIDENT - 0.01 : 1);
  const confidence = Math.floor(1000 * Math.min(cracked.confidence, trust)) / 1000;
  const ownWarning = doubt ?? 'part of this reading may be wrong';
  const warning = (isPlain ? null : cracked.warning) ?? (confidence < CONFIDENT ? ownWarning : null);
  const { found } = peels[peels.length - 1];
  const layers = [...peels.flatMap((peel) => peel.layers), ...(isPlain ? [] : [cracked.key])];
  const told = { confidence, warning, steps, chain: checkChain({ layers, plainLines: [0, 0] }) };
  if (!isPlain || !found) return { ...cracked, ...told, inner: unframed(text) };
  const { kind, plaintext, segmented } = cracked;
  const { ciphertext, ...keyed } = found;
  const result = { kind, plaintext, ...(segmented && { segmented }), ...keyed, unsure: [], alternatives: [] };
  return { ...result, language: cracked.language, ...told, inner: unframed(ciphertext) };
}

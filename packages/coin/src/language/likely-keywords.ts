import { keyedPlaces } from '../ciphers/parts/alphabets';
import { isWordCode } from './alphabet';
import { type Language, once } from './language';

/** Only words that cost less than this many nats are tried, which leaves some 30,000. */
const MAX_COST = 13.5;
const SHORTEST = 3;
/** Hardly any keyword costs less than so many nats. */
export const LEAST_KEYWORD_COST: number = 8;

/** The words that someone might choose as a keyword, each as the places of its letters, and the cost of each choice. */
export interface Keywords {
  words: number[][];
  costs: Float64Array;
  /** Their `keyedPlaces`. */
  places(): Uint8Array;
}

const KEYWORDS: WeakMap<Language, Keywords> = new WeakMap();

function listKeywords({ alphabet, words: wordModel }: Language): Keywords {
  const model = wordModel();
  const isLetter = (code: number): boolean => isWordCode(code) && alphabet.classOfCode[code] < alphabet.letters.length;
  const words: number[][] = [];
  const weights: number[] = [];
  model.vocabulary.forEach((token, codes) => {
    const cost = model.loneCost(token);
    if (cost > MAX_COST || codes.length < SHORTEST || !codes.every(isLetter)) return;
    words.push(codes.map((code) => alphabet.classOfCode[code]));
    // A keyword is picked for being striking, so the common words are not as far ahead as in running text.
    weights.push(Math.exp(-cost / 2));
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const costs = Float64Array.from(weights).map((weight) => Math.log(total / weight));
  return { words, costs, places: once(() => keyedPlaces(words)) };
}

export function likelyKeywords(language: Language): Keywords {
  if (!KEYWORDS.has(language)) KEYWORDS.set(language, listKeywords(language));
  return KEYWORDS.get(language) as Keywords;
}

// Here a token is a string with one character for each of its codes, so that tokens sort as the vocabulary needs them.
import { type Alphabet, DIGIT, isWordCode } from '../../src/language/alphabet';
import { isLoneSpace, PAUSE, RARE_WORD, STOP, tokenEnd } from '../../src/language/tokens';
import { LENGTH_OFFSET } from '../../src/language/vocabulary';
import type { Discounts } from '../../src/language/weights';
import type { StoredWords } from '../../src/language/word-model';
import { toUnits } from './letters';
import type { WordList } from './sources';

type Counts = Map<string, number>;
/** For each token, how often each other token followed it. */
type Pairs = Map<string, Counts>;

const MAX_TOKEN_LENGTH = 24;
/** A token that followed only one other and is in no list is as often a misprint as a word, so it counts for less. */
const DOUBTFUL_TOKEN_WEIGHT = 0.3;
/** A discount stays this far from 0 and from the count that it is taken from, however odd a small text's counts are. */
const DISCOUNT_MARGIN = 0.1;

export interface TrainedWords {
  tables: StoredWords & { tokens: Uint8Array };
  discounts: Discounts;
  /** The tokens that are plain words, in the language's own letters. */
  words: string[];
}

function add(counts: Counts, token: string, amount: number): void {
  counts.set(token, (counts.get(token) ?? 0) + amount);
}

function asTokenText(codes: Uint8Array): string {
  return Buffer.from(codes).toString('latin1');
}

function startsWithLetter(token: string): boolean {
  return isWordCode(token.charCodeAt(0)) && token.charCodeAt(0) !== DIGIT;
}

function countPairs(texts: string[], alphabet: Alphabet): Pairs {
  const pairs: Pairs = new Map();
  for (const folded of texts) {
    const codes = alphabet.encode(folded.replace(/ +/g, ' '));
    const text = asTokenText(codes);
    // The first token of a text follows nothing, so it is counted in a map that is not kept.
    let followers: Counts = new Map();
    for (let start = 0, end = 0; start < codes.length; start = end) {
      end = tokenEnd(codes, start, codes.length);
      if (isLoneSpace(codes, start, end)) continue;
      const token = text.slice(start, end);
      add(followers, token, 1);
      followers = pairs.get(token) ?? new Map();
      pairs.set(token, followers);
    }
  }
  return pairs;
}

/**
 * The discounts for pairs seen once, twice and more often, from how many pairs were seen one to four times. This is the
 * estimate of Chen and Goodman, "An Empirical Study of Smoothing Techniques for Language Modeling" (1998).
 */
function estimateDiscounts(pairs: Pairs): Discounts {
  // Each starts at one, so that no division below is by zero.
  const pairsSeen = [1, 1, 1, 1, 1];
  for (const followers of pairs.values()) {
    for (const count of followers.values()) {
      if (count < pairsSeen.length) pairsSeen[count]++;
    }
  }
  const scale = pairsSeen[1] / (pairsSeen[1] + 2 * pairsSeen[2]);
  const discountFor = (count: number): number => {
    const discount = count - ((count + 1) * scale * pairsSeen[count + 1]) / pairsSeen[count];
    return Math.min(count - DISCOUNT_MARGIN, Math.max(DISCOUNT_MARGIN, discount));
  };
  return { once: discountFor(1), twice: discountFor(2), often: discountFor(3) };
}

/** How likely each token is to end a novel pair: by how many different tokens it has followed, and by the lists. */
function novelProbabilities(pairs: Pairs, lists: WordList[]): Counts {
  const leaderCounts: Counts = new Map();
  for (const followers of pairs.values()) {
    for (const token of followers.keys()) add(leaderCounts, token, 1);
  }
  for (const [token, count] of leaderCounts) {
    if (count === 1 && !lists.some(({ weights }) => weights.has(token))) leaderCounts.set(token, DOUBTFUL_TOKEN_WEIGHT);
  }
  const ownShare = lists.reduce((rest, { share }) => rest - share, 1);
  const probabilities: Counts = new Map();
  for (const { weights, share } of [{ weights: leaderCounts, share: ownShare }, ...lists]) {
    const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
    for (const [token, weight] of weights) add(probabilities, token, (share * weight) / total);
  }
  return probabilities;
}

/** What followed the words that were seen only once. It is the best guide to what follows a word never seen. */
function followersOfRareWords(pairs: Pairs): Counts {
  const merged: Counts = new Map();
  for (const [token, followers] of pairs) {
    if (followers.size !== 1 || !startsWithLetter(token)) continue;
    const [[follower, count]] = followers;
    if (count === 1) add(merged, follower, 1);
  }
  return merged;
}

/** Seven bits to a byte, low bits first, with the top bit set if more bytes follow. */
function packNumbers(numbers: number[]): Uint8Array {
  const bytes: number[] = [];
  for (let rest of numbers) {
    for (; rest >= 128; rest >>>= 7) bytes.push(128 | (rest & 127));
    bytes.push(rest);
  }
  return Uint8Array.from(bytes);
}

/** The lines that a `Vocabulary` is made from. */
function packTokens(tokens: string[]): Uint8Array {
  const lines = tokens.map((token, id) => {
    let shared = 0;
    while (id > 0 && token[shared] === tokens[id - 1][shared]) shared++;
    return `${String.fromCharCode(LENGTH_OFFSET + shared)}${token.slice(shared)}\n`;
  });
  return Buffer.from(lines.join(''), 'latin1');
}

function packPairs(tokens: string[], pairs: Pairs): Pick<StoredWords, 'followers' | 'pairCounts'> {
  const ids = new Map(tokens.map((token, id) => [token, id]));
  const steps: number[] = [];
  const pairCounts: number[] = [];
  for (const token of tokens) {
    const followers = [...(pairs.get(token) ?? [])]
      .filter(([follower]) => ids.has(follower))
      .map(([follower, count]) => ({ id: ids.get(follower) as number, count }))
      .sort((a, b) => a.id - b.id);
    steps.push(followers.length);
    let previousId = 0;
    for (const { id, count } of followers) {
      steps.push(id - previousId);
      pairCounts.push(count);
      previousId = id;
    }
  }
  return { followers: packNumbers(steps), pairCounts: packNumbers(pairCounts) };
}

/** The tokens that are made of letters alone, spelt in those letters. */
function plainWords(tokens: string[], alphabet: Alphabet): string[] {
  const letterOf = new Map(Array.from(alphabet.letters, (letter) => [asTokenText(alphabet.encode(letter)), letter]));
  const spellings = tokens.map((token) => Array.from(token, (code) => letterOf.get(code)));
  return spellings.filter((letters) => !letters.includes(undefined)).map((letters) => letters.join(''));
}

/** Trains a vocabulary and a word model on folded texts and word lists. */
export function trainWords(texts: string[], wordLists: WordList[], alphabet: Alphabet): TrainedWords {
  const lists = wordLists.map(({ weights, share }) => ({
    weights: new Map([...weights].map(([word, weight]) => [asTokenText(alphabet.encode(word)), weight])),
    share,
  }));
  const pairs = countPairs(texts, alphabet);
  const discounts = estimateDiscounts(pairs);
  const novel = novelProbabilities(pairs, lists);
  pairs.set(RARE_WORD, followersOfRareWords(pairs));
  // The word model needs these three tokens, whether or not the texts have them.
  for (const token of [RARE_WORD, STOP, PAUSE]) add(novel, token, 0);
  const tokens = [...novel.keys()].filter((token) => token.length <= MAX_TOKEN_LENGTH).sort();
  const tables = {
    tokens: packTokens(tokens),
    novelCosts: Uint8Array.from(tokens, (token) => toUnits(novel.get(token) ?? 0)),
    ...packPairs(tokens, pairs),
  };
  return { tables, discounts, words: plainWords(tokens, alphabet) };
}

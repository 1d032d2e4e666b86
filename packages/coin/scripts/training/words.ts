import { RARE_WORD, tokenEnd } from '../../src/model/tokens';
import { toUnits } from './letters';

type Counts = Map<string, number>;

export interface WordList {
  weights: Counts;
  /** Its part in the probability of a token in a new pair. The texts have the rest. */
  share: number;
}

const MAX_TOKEN_LENGTH = 24;

function add(counts: Counts, token: string, amount: number): void {
  counts.set(token, (counts.get(token) ?? 0) + amount);
}

function countPairs(texts: string[]): Map<string, Counts> {
  const pairs = new Map<string, Counts>();
  for (const spaced of texts) {
    const text = spaced.replace(/ +/g, ' ');
    const codes = Buffer.from(text, 'latin1');
    let followers: Counts = new Map();
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = tokenEnd(codes, start, text.length);
      const token = text.slice(start, end);
      if (token === ' ') continue;
      add(followers, token, 1);
      followers = pairs.get(token) ?? new Map();
      pairs.set(token, followers);
    }
  }
  return pairs;
}

/** How likely each token is in a new pair: by how many different tokens it has followed, and by the lists. */
function novelProbabilities(pairs: Map<string, Counts>, lists: WordList[]): Counts {
  const leaders: Counts = new Map();
  for (const followers of pairs.values()) for (const token of followers.keys()) add(leaders, token, 1);
  for (const [token, count] of leaders) {
    // What was seen once and is in no list is as often a misprint as a word.
    if (count === 1 && !lists.some(({ weights }) => weights.has(token))) leaders.set(token, 0.3);
  }
  const ownShare = lists.reduce((rest, { share }) => rest - share, 1);
  const probabilities: Counts = new Map();
  for (const { weights, share } of [{ weights: leaders, share: ownShare }, ...lists]) {
    const total = [...weights.values()].reduce((sum, weight) => sum + weight);
    for (const [token, weight] of weights) add(probabilities, token, (share * weight) / total);
  }
  return probabilities;
}

/** What followed the words that were seen only once: the best guide to what follows a word never seen. */
function followersOfRareWords(pairs: Map<string, Counts>): Counts {
  const merged: Counts = new Map();
  for (const [token, followers] of pairs) {
    const [[follower, count] = ['', 0]] = followers;
    if (followers.size === 1 && count === 1 && /^[a-z]/.test(token)) add(merged, follower, 1);
  }
  return merged;
}

function packNumbers(numbers: number[]): Uint8Array {
  const bytes: number[] = [];
  for (let rest of numbers) {
    for (; rest >= 128; rest >>>= 7) bytes.push(128 | (rest & 127));
    bytes.push(rest);
  }
  return Uint8Array.from(bytes);
}

function packTokens(tokens: string[]): Uint8Array {
  const lines = tokens.map((token, id) => {
    let shared = 0;
    while (id > 0 && token[shared] === tokens[id - 1][shared]) shared++;
    return `${String.fromCharCode(32 + shared)}${token.slice(shared)}\n`;
  });
  return Buffer.from(lines.join(''), 'latin1');
}

/** The sorted tokens, and the files of a `Vocabulary` and a `WordModel`. */
export function trainWords(texts: string[], lists: WordList[]): [string[], Record<string, Uint8Array>] {
  const pairs = countPairs(texts);
  const novel = novelProbabilities(pairs, lists);
  pairs.set(RARE_WORD, followersOfRareWords(pairs));
  novel.set(RARE_WORD, 0);
  const tokens = [...novel.keys()].filter((token) => token.length <= MAX_TOKEN_LENGTH).sort();
  const ids = new Map(tokens.map((token, id) => [token, id]));
  const steps: number[] = [];
  const pairCounts: number[] = [];
  for (const token of tokens) {
    const followers = [...(pairs.get(token) ?? [])]
      .map(([follower, count]) => ({ id: ids.get(follower) ?? -1, count }))
      .filter(({ id }) => id >= 0)
      .sort((a, b) => a.id - b.id);
    steps.push(followers.length);
    followers.forEach(({ id, count }, index) => {
      steps.push(id - (followers[index - 1]?.id ?? 0));
      pairCounts.push(count);
    });
  }
  const files = {
    tokens: packTokens(tokens),
    novelCosts: Uint8Array.from(tokens, (token) => toUnits(novel.get(token) ?? 0)),
    followers: packNumbers(steps),
    pairCounts: packNumbers(pairCounts),
  };
  return [tokens, files];
}
